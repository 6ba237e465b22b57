// The structure of Tiled's and LDtk's files. tests/python/test_levels.py checks the geometry.
#include "levels.hpp"

namespace mazepath::test {
namespace {

// Each holds 0,1,2 above 0,0,3, with the 2 flipped and the 3 turned.
constexpr std::array<std::array<const char*, 2>, 4> packed_layers{
    {{"", "AAAAAAEAAAACAACAAAAAAAAAAAADAAAQ"},
     {"zlib", "eJxjYGBgYARiJgaGBgYoYGZgEAAABugAlw=="},
     {"gzip", "H4sIAAAAAAACA2NgYGBgBGImBoYGBihgZmAQAACYTm7uGAAAAA=="},
     {"zstd", "KLUv/SAYwQAAAAAAAAEAAAACAACAAAAAAAAAAAADAAAQ"}}};

std::string packed_tmx(const std::string& method, const std::string& data, const std::string& size) {
    return tmx(
        R"(<layer name="a"><data encoding="base64" compression=")" + method + "\">\n  " + data + "\n</data></layer>",
        size);
}

TEST_F(Levels, EveryEncodingOfTiledGivesTheSameTiles) {
    for (const auto& [method, data] : packed_layers) {
        EXPECT_EQ(tiles(packed_tmx(method, data, R"(width="3" height="2")")), "012/003/") << method;
        EXPECT_EQ(
            tiles(
                R"({"infinite": false, "layers": [{"type": "tilelayer", "width": 3, "height": 2, "encoding": "base64", "compression": ")" +
                std::string(method) + R"(", "data": ")" + data + R"("}]})"),
            "012/003/")
            << method;
    }
    EXPECT_EQ(
        tiles("\xef\xbb\xbf" + tmx("<layer><data encoding='csv'>\r\n0,1,2147483650,\r\n0,0,3\r\n</data></layer>")),
        "012/003/");
    EXPECT_EQ(
        tiles(tmx("<layer><data><tile/><tile gid='1'/><tile gid='2'/><tile/><tile/><tile gid='3'/></data></layer>")),
        "012/003/");
}

TEST_F(Levels, DataOfTheWrongSizeIsRefused) {
    for (const auto& [method, data] : packed_layers) {
        EXPECT_PRED2(contains, tiles(packed_tmx(method, data, R"(width="2" height="1")")), "past its size of 2 tiles");
        EXPECT_PRED2(contains, tiles(packed_tmx(method, data, R"(width="3" height="3")")), "short of its size");
        EXPECT_PRED2(contains, tiles(packed_tmx(method, std::string(data).substr(0, 16), R"(width="3" height="2")")),
                     "damaged");
        EXPECT_PRED2(contains, tiles(packed_tmx(method, data, R"(width="30000" height="30000")")), "past the limit");
    }
    EXPECT_PRED2(contains, tiles(tmx("<layer>")), "line 1: the level's XML is not valid");
    EXPECT_PRED2(contains, tiles(R"({"tiledversion": "1", "layers": [)"), "JSON is not valid");
    std::string deep;
    for (int i = 0; i < 300; ++i) deep = "<group>" + deep + "</group>";
    EXPECT_PRED2(contains, tiles(tmx(deep)), "nested past the limit");
}

TEST_F(Levels, ALayerIsChosenByItsNameItsGroupOrItsNumber) {
    const auto layer = [](const std::string& name, char tile) {
        return "<layer name='" + name + "'><data encoding='csv'>" + tile + "</data></layer>";
    };
    const std::string level =
        tmx(layer("sky", '1') + "<group name='a'>" + layer("mud", '2') +
                "<objectgroup name='x'/></group><group name='b'>" + layer("mud", '3') + layer("ice", '4') + "</group>",
            "width='1' height='1'");
    EXPECT_EQ(tiles(level, {.layer = "ice"}) + tiles(level, {.layer = "b/mud"}) + tiles(level, {.layer = "2"}),
              "4/3/2/");
    EXPECT_EQ(tiles(level, {.layer = "a"}) + tiles(level, {.layer = "mud,sky"}), "2/3/");
    for (const char* name : {"", "sky,fog"})
        EXPECT_PRED2(contains, tiles(level, {.layer = name}), "1 'sky', 2 'a/mud', 3 'b/mud', 4 'b/ice', 5 'a/x'");
    EXPECT_TRUE(read(level, {.invert = true, .layer = "sky"}).grid.is_open({0, 0}));
    EXPECT_TRUE(read(level, {.wall = "2,3", .layer = "sky"}).grid.is_open({0, 0}));
    EXPECT_FALSE(read(level, {.layer = "sky"}).grid.is_open({0, 0}));
    EXPECT_PRED2(contains, tiles("0 1\n0 0\n", {.layer = "sky"}), "does not work with --layer");
}

TEST_F(Levels, AnInfiniteMapsChunksAreJoinedWithHexagonsInStep) {
    const std::string shape = "infinite='1' orientation='hexagonal' staggeraxis='x' staggerindex='even'";
    const std::string level =
        tmx("<layer><data encoding='csv'><chunk x='-1' y='0' width='2' height='1'>1,2</chunk><chunk x='1' y='1' "
            "width='1' height='1'>3</chunk></data></layer>",
            shape);
    EXPECT_EQ(tiles(level), "0120/0003/");
    const Map map = read(level);
    EXPECT_TRUE(map.frame.first_tile == (Point{-2, 0}) && map.moves == Moves::hex &&
                map.hex_layout == HexLayout::even_q);
    EXPECT_EQ(
        tiles(
            R"({"infinite": true, "layers": [{"type": "group", "layers": [{"type": "tilelayer", "chunks": [{"x": 1, "y": 0, "width": 2, "height": 1, "data": [4, 5]}]}]}]})"),
        "045/");
}

TEST_F(Levels, LdtksLevelsMayBeInWorldsOrInFilesOfTheirOwn) {
    box.write("cave.ldtkl", ldtk_level("Cave", "5, 6"));
    const std::string project =
        R"({"__header__": {"app": "LDtk"}, "levels": [], "worlds": [{"identifier": "Top", "levels": [)" +
        ldtk_level("Hall", "0, 2") +
        R"(, {"identifier": "Cave", "layerInstances": null, "externalRelPath": "cave.ldtkl"}, {"identifier": "Lost", "externalRelPath": "lost.ldtkl"}]}]})";
    EXPECT_EQ(tiles(project, {.level = "Hall"}) + tiles(project, {.layer = "walls", .level = "Top/Cave"}) +
                  tiles(ldtk_level("Cave", "7, 8")),
              "02/56/78/");
    EXPECT_EQ(read(project, {.level = "Cave"}).files.size(), 2);
    EXPECT_PRED2(contains, tiles(project), "1 'Top/Hall', 2 'Top/Cave'");
    EXPECT_PRED2(contains, tiles(project, {.level = "Lost"}), "lost.ldtkl");
    EXPECT_PRED2(contains, tiles(project, {.layer = "sky", .level = "Hall"}),
                 "named 'sky'; give --layer the name or the number of one: 1 'walls', 2 'things'");
}

TEST_F(Levels, AnObjectTakesFromItsTemplateWhatItDoesNotSay) {
    const std::string level =
        tmx("<objectgroup name='walls'><object template='crate.tx' x='8' y='0' height='16'/></objectgroup>");
    EXPECT_PRED2(contains, walls(level), "template crate.tx is missing");
    box.write("crate.tx", "<template><object name='crate' width='16' height='8'/></template>");
    EXPECT_EQ(walls(level), ".##/.##/");
    EXPECT_EQ(read(level).areas_of("crate")[0].size(), 4);
}

TEST_F(Levels, LdtkHasEntitiesNamedValuesAndLayersOfSeveralSizes) {
    const std::string project =
        R"({"jsonVersion": "1.5", "defs": {"entities": [{"uid": 9, "resizableX": true}], "layers": [
        {"uid": 1, "intGridValues": [{"value": 1, "identifier": "rock"}, {"value": 2, "identifier": "water"}]},
        {"uid": 2, "intGridValues": [{"value": 1, "identifier": "swamp"}]}]}, "levels": [{"layerInstances": [
        {"__identifier": "Things", "__type": "Entities", "__cWid": 2, "__cHei": 1, "__gridSize": 16, "entityInstances": [
          {"__identifier": "Player", "__grid": [0, 0], "px": [8, 16], "__pivot": [0.5, 1], "width": 24, "height": 24},
          {"__identifier": "Door", "defUid": 9, "__grid": [1, 0], "px": [24, 0], "width": 8, "height": 16}]},
        {"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 1, "__cWid": 4, "__cHei": 2, "__gridSize": 8,
         "intGridCsv": [1, 2, 0, 0, 0, 0, 0, 0]},
        {"__identifier": "Land", "__type": "IntGrid", "layerDefUid": 2, "__cWid": 2, "__cHei": 1, "__gridSize": 16,
         "intGridCsv": [0, 1]}]}]})";
    EXPECT_EQ(walls(project), "##../..../");
    EXPECT_EQ(walls(project, {.wall = "rock,Door"}), "#..#/...#/");
    EXPECT_EQ(walls(project, {.tiles = true}, {.tile_costs = "swamp=wall,water=2,else=1"}), "#.##/..##/");
    EXPECT_EQ(walls(project, {.layer = "Land"}), ".#/");
    EXPECT_EQ(read(project).areas_of("player"), (std::vector<std::vector<Place>>{{{1, 1}}}));
    EXPECT_EQ(read(project).areas_of("Door"), (std::vector<std::vector<Place>>{{{3, 0}, {3, 1}}}));
}

TEST_F(Levels, ShapesPastTheLimitsAreRefused) {
    std::string zigzag;
    std::string boxes;
    for (int i = 0; i < 10'000; ++i) {
        zigzag += std::to_string(i) + ",0 " + std::to_string(i) + ",32000 ";
        boxes += "<object width='1e6' height='1e6'><ellipse/></object>";
    }
    const std::string size = "width='4000' height='4000'";
    EXPECT_PRED2(
        contains,
        walls(tmx("<objectgroup name='walls'><object><polygon points='" + zigzag + "'/></object></objectgroup>", size)),
        "past the limit of 33554432 cells along the edges");
    EXPECT_PRED2(contains, walls(tmx("<objectgroup>" + boxes + "</objectgroup>")),
                 "past the limit of 4000000 vertices");
    EXPECT_PRED2(contains, walls(tmx("<objectgroup><object x='1e300'/></objectgroup>")),
                 "'x' is not a number within the limit");
}

TEST_F(Levels, TextHoldsTilesWhenAskedTo) {
    const ReadOptions options{.tiles = true};
    EXPECT_EQ(tiles("Units,mm\nMy level\n12,-1,\n0,7,3\n", options), "12-10/073/");
    EXPECT_EQ(tiles("grass\nwater\n", options), "'g''r''a''s''s'/'w''a''t''e''r'/");
    EXPECT_EQ(tiles("w;t\nq;w\n", options), "'w''t'/'q''w'/");
    EXPECT_EQ(tiles("[[1, 20], [3, 4]]", options), "120/34/");
    EXPECT_EQ(tiles("## #\n#\n# ##\n", options), "'#''#'' ''#'/'#'' '' '' '/'#'' ''#''#'/");
    EXPECT_EQ(read("S~G\n~~~\n", options).goals, (std::vector<Point>{{2, 0}}));
    EXPECT_TRUE(read("S~G\nS~G\n", options).starts.empty());
    EXPECT_PRED2(contains, tiles("1,2.5\n1,1\n", options), "whole number");
}

TEST_F(Levels, OddSizesOfHexagonsAndDiamondsAreRoundedAsInTiled) {
    const auto cell_at = [&](const std::string& shape, const std::string& position) {
        const Map map = read("<map width='40' height='40' staggerindex='odd' tilewidth='15' tileheight='13' " + shape +
                             "><objectgroup name='walls'><object name='it' " + position + "/></objectgroup></map>");
        return map.areas_of("it").at(0).at(0);
    };
    // Each position is the centre of the cell in Tiled.
    EXPECT_EQ(cell_at("orientation='staggered' staggeraxis='y'", "x='427' y='186'"), (Place{30, 30}));
    EXPECT_EQ(cell_at("orientation='hexagonal' staggeraxis='y' hexsidelength='6'", "x='427' y='276'"), (Place{30, 30}));
    EXPECT_EQ(cell_at("orientation='hexagonal' staggeraxis='x' hexsidelength='7'", "x='337' y='366'"), (Place{30, 30}));
}

TEST_F(Levels, ALevelInAFileOfItsOwnFindsItsProject) {
    std::filesystem::create_directory(box.path("game"));
    box.write("game.ldtk",
              R"({"defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 2, "identifier": "wall"}]}]}})");
    box.write("game/cave.ldtkl", R"({"__header__": {"app": "LDtk"}, "layerInstances": [{"__type": "IntGrid",
        "__identifier": "Land", "layerDefUid": 1, "__cWid": 2, "__cHei": 1, "intGridCsv": [1, 2]}]})");
    const Map map = read_map(box.path("game/cave.ldtkl"));
    EXPECT_TRUE(map.grid.is_open({0, 0}));
    EXPECT_FALSE(map.grid.is_open({1, 0}));
}

}  // namespace
}  // namespace mazepath::test
