// Tiled's and LDtk's files, from their text to their tiles and walls. tests/python/test_levels.py checks the geometry.
#include <gtest/gtest.h>

#include "mazepath/files.hpp"
#include "mazepath/mazepath.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

// Each holds 0,1,2 above 0,0,3, with the 2 flipped and the 3 turned.
constexpr std::array<std::array<const char*, 2>, 4> packed_layers{
    {{"", "AAAAAAEAAAACAACAAAAAAAAAAAADAAAQ"},
     {"zlib", "eJxjYGBgYARiJgaGBgYoYGZgEAAABugAlw=="},
     {"gzip", "H4sIAAAAAAACA2NgYGBgBGImBoYGBihgZmAQAACYTm7uGAAAAA=="},
     {"zstd", "KLUv/SAYwQAAAAAAAAEAAAACAACAAAAAAAAAAAADAAAQ"}}};

std::string tmx(const std::string& layers, const std::string& attributes = R"(width="3" height="2")") {
    return R"(<?xml version="1.0"?><map tilewidth="8" )" + attributes +
           R"(><tileset firstgid="1" source="absent.tsx"/>)" + layers + "</map>";
}

std::string packed_tmx(const std::string& method, const std::string& data, const std::string& size) {
    return tmx(
        R"(<layer name="a"><data encoding="base64" compression=")" + method + "\">\n  " + data + "\n</data></layer>",
        size);
}

std::string ldtk_level(const std::string& name, const std::string& numbers) {
    return R"({"identifier": ")" + name + R"(", "layerInstances": [
        {"__identifier": "things", "__type": "Entities", "__cWid": 2, "__cHei": 1},
        {"__identifier": "walls", "__type": "IntGrid", "__cWid": 2, "__cHei": 1, "intGridCsv": [)" +
           numbers + "]}]}";
}

std::string tile_layer(const std::string& name, const std::string& numbers) {
    return "<layer name='" + name + "'><data encoding='csv'>" + numbers + "</data></layer>";
}

// Tile 1 is grass, 2 collides, 3 is water, and 4 has a shape.
std::string town(const std::string& layers) {
    return "<map width='4' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' tilewidth='8' tileheight='8'>"
           "<tile id='0' type='grass'/><tile id='1'><properties><property name='isSolid' "
           "value='true'/></properties></tile>"
           "<tile id='2' class='water'><properties><property name='depth' value='2'/></properties></tile>"
           "<tile id='3'><objectgroup><object x='2' y='2' width='1' height='1'/></objectgroup></tile></tileset>" +
           layers + "</map>";
}

class Levels : public testing::Test {
protected:
    [[nodiscard]] Map read(const std::string& text, const ReadOptions& options = {}) const {
        box.write("level", text);
        return read_map(box.path("level"), options);
    }

    // The tiles with a slash after each row, or the message.
    [[nodiscard]] std::string tiles(const std::string& text, const ReadOptions& options = {}) const {
        try {
            const Map map = read(text, options);
            std::string rows;
            for (std::size_t i = 0; i < map.tiles.size(); ++i)
                rows += tile_name(map.tiles[i]) + ((i + 1) % map.size().x == 0 ? "/" : "");
            return rows;
        } catch (const Error& error) {
            return error.what();
        }
    }

    // The walls with a slash after each row, or the message.
    [[nodiscard]] std::string walls(const std::string& text, const ReadOptions& options = {},
                                    const Rules& rules = {}) const {
        try {
            const Map map = read(text, options);
            const MapSolver solver(map, rules);
            std::string rows;
            detail::each_cell(map, [&](Place place) {
                rows += solver.is_usable(place) ? '.' : '#';
                if (!map.contains(place + Place{1})) rows += '/';
            });
            return rows;
        } catch (const Error& error) {
            return error.what();
        }
    }

    Sandbox box;
};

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

TEST_F(Levels, WhatALevelSaysCollidesIsUsedAcrossItsLayers) {
    const std::string ground = tile_layer("Ground", "1,1,3,1");
    const std::string crate = "<object x='24' y='0' width='8' height='8'";
    EXPECT_EQ(walls(town(ground + tile_layer("Props", "2,4,1,0"))), "##../");
    EXPECT_EQ(walls(town(ground + tile_layer("Collision Layer", "1,0,0,0"))), "#.../");
    EXPECT_EQ(walls(town(ground + "<group name='WALLS'><objectgroup>" + crate + "/></objectgroup></group>")), "...#/");
    EXPECT_EQ(walls(town(tile_layer("A", "1,0,0,0") + "<objectgroup>" + crate + " class='solid'/></objectgroup>")),
              "#..#/");
    EXPECT_EQ(walls(town(tile_layer("A", "1,2,0,3"))), ".#../");
    EXPECT_PRED2(contains, walls(town(ground + tile_layer("Wall shadows", "1,0,0,0"))),
                 "does not say what collides; give --layer the name or the number of each layer of walls: 1 'Ground'");
    EXPECT_EQ(
        walls(town(ground + tile_layer("Props", "1,0,0,0") + "<objectgroup name='Doors'>" + crate + "/></objectgroup>"),
              {.layer = "Ground,Props,Doors"}),
        "#..#/");
}

TEST_F(Levels, TilesAndObjectsAreNamedByTheirClassesAndProperties) {
    const std::string level =
        town(tile_layer("Ground", "1,1,3,1") + tile_layer("Props", "2,0,0,0") +
             "<objectgroup><object name='gate' x='24' y='0' width='8' height='8'/></objectgroup>");
    EXPECT_EQ(walls(level, {.wall = "Water"}) + walls(level, {.wall = "depth:2,gate"}), "#.#./#.##/");
    EXPECT_EQ(walls(level, {}, {.tile_costs = "water=wall,else=1"}), "#.#./");
    EXPECT_EQ(walls(level, {}, {.tile_costs = "isSolid=9,grass=wall,3=1"}), ".#.#/");
    EXPECT_PRED2(contains, walls(level, {.wall = "lava"}),
                 "give one of 'depth:2', 'grass', 'isSolid', 'water'; the objects are 'gate'");
    EXPECT_PRED2(contains, walls(level, {}, {.tile_costs = "lava=1"}), "has 'lava', and no tile has that class");
    EXPECT_EQ(read(level).areas_of("Gate"), (std::vector<std::vector<Place>>{{{3, 0}}}));
}

TEST_F(Levels, AMissingTilesetIsAnErrorOnlyWhereItIsNeeded) {
    const std::string ground = tile_layer("Ground", "1,1,1,1,1,2");
    EXPECT_EQ(walls(tmx(ground + tile_layer("Walls", "0,1,0,0,0,0"))), ".#./.../");
    for (const std::string& message : {walls(tmx(ground + ground)), walls(tmx(ground), {.wall = "water"}),
                                       walls(tmx(ground), {}, {.tile_costs = "water=2"})})
        EXPECT_PRED2(contains, message, "absent.tsx is missing");
    box.write("absent.tsx", R"({"tileproperties": {"1": {"walkable": false}}})");
    EXPECT_EQ(walls(tmx(ground + ground)), ".../..#/");
    EXPECT_EQ(read(tmx(ground)).files.size(), 2);
    box.write("absent.tsx", "<tileset>");
    EXPECT_PRED2(contains, walls(tmx(ground)), "absent.tsx: line 1");
}

TEST_F(Levels, AnObjectTakesFromItsTemplateWhatItDoesNotSay) {
    const std::string level =
        tmx("<objectgroup name='walls'><object template='crate.tx' x='8' y='0' height='16'/></objectgroup>");
    EXPECT_PRED2(contains, walls(level), "template crate.tx is missing");
    box.write("crate.tx", "<template><object name='crate' width='16' height='8'/></template>");
    EXPECT_EQ(walls(level), ".##/.##/");
    EXPECT_EQ(read(level).areas_of("crate")[0].size(), 4);
}

TEST_F(Levels, NoPathCrossesACollisionLineAlongAnEdge) {
    const std::string fence =
        "<objectgroup name='collisions'><object x='8' y='0'><polyline points='0,0 0,16 16,16'/></object></objectgroup>";
    EXPECT_EQ(walls(tmx(fence)), ".#./.#./");
    EXPECT_EQ(walls(tmx(tile_layer("walls", "1,0,0,0,0,0") + fence)), "#../.#./");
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

TEST_F(Levels, AGroupOfIntGridValuesSaysWhichAreWalls) {
    for (const std::string layer : {"Collisions", "Land"}) {
        const std::string project = R"({"jsonVersion": "1.5", "defs": {"layers": [{"uid": 1,
            "intGridValuesGroups": [{"uid": 1, "identifier": "walls"}, {"uid": 2, "identifier": "liquids"}],
            "intGridValues": [{"value": 1, "identifier": "dirt", "groupUid": 1}, {"value": 2, "identifier": "ladder"},
                              {"value": 3, "groupUid": 2}, {"value": 4, "identifier": "solid"}]}]},
            "levels": [{"layerInstances": [{"__type": "IntGrid", "layerDefUid": 1, "__cWid": 5, "__cHei": 1,
                                            "intGridCsv": [0, 1, 2, 3, 4], "__identifier": ")" +
                                    layer + R"("}]}]})";
        EXPECT_EQ(walls(project), ".#..#/") << layer;
        EXPECT_EQ(walls(project, {.tiles = true}, {.tile_costs = "liquids=wall,else=1"}), ".#.##/") << layer;
    }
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

TEST_F(Levels, ALevelWithoutItsProjectIsRefusedIfItsValuesMayDiffer) {
    const auto alone = [](const std::string& numbers) {
        return R"({"__header__": {"app": "LDtk"}, )" + ldtk_level("Cave", numbers).substr(1);
    };
    EXPECT_PRED2(contains, walls(alone("1, 2")), "give the .ldtk file and --level Cave, or give --wall");
    EXPECT_EQ(walls(alone("1, 2"), {.wall = "1"}), "#./");
    EXPECT_EQ(walls(alone("1, 2"), {.tiles = true}, {.tile_costs = "1=1,2=wall"}), ".#/");
    EXPECT_EQ(walls(alone("0, 2")), ".#/");
}

TEST_F(Levels, ATileObjectAmongDiamondsBlocksTheCellThatItStandsOn) {
    const auto level = [](const std::string& shape, const std::string& offset, const std::string& position) {
        return "<map width='3' height='3' tilewidth='64' tileheight='32' " + shape +
               "><tileset firstgid='1' tilewidth='64' tileheight='64'>" + offset +
               "</tileset><objectgroup name='walls'><object gid='1' " + position + "/></objectgroup></map>";
    };
    for (const char* offset : {"", "<tileoffset x='0' y='16'/>"})
        EXPECT_EQ(walls(level("orientation='isometric'", offset, "x='64' y='64'")), ".../.#./.../") << offset;
    EXPECT_EQ(walls(level("orientation='staggered' staggerindex='odd'", "", "x='96' y='48'")), ".../.#./.../");
}

std::string property(const std::string& name, const std::string& value) {
    return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
}

// A row of the tiles 1, 2 and 0, of which only the first has a description.
std::string row_with(const std::string& tile, const std::string& layer, const std::string& more = "") {
    return "<map width='3' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' tilewidth='8' tileheight='8'>"
           "<tile id='0'>" +
           tile + "</tile></tileset>" + tile_layer(layer, "1,2,0") + more + "</map>";
}

TEST_F(Levels, ACollisionPropertyMayBeANumberOrAMemberOfAClass) {
    for (const std::string& tile :
         {property("walkable", "0"), property("collides", "2"), property("solid", "1.0"),
          "<properties><property name='body' type='class'>" + property("solid", "true") + "</property></properties>"})
        EXPECT_EQ(walls(row_with(tile, "A")), "#../") << tile;
    EXPECT_EQ(
        walls(R"({"tiledversion": "1.10", "width": 2, "height": 1, "layers": [{"type": "tilelayer", "data": [1, 2]}],
        "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "properties": [
            {"name": "body", "type": "class", "value": {"physics": {"solid": true}}}]}]}]})"),
        "#./");
}

TEST_F(Levels, AFalseCollisionPropertyOverridesWhatIsInherited) {
    const std::string open = property("collides", "false");
    const std::string shape = "<objectgroup><object width='4' height='4'/></objectgroup>";
    for (const std::string& tile : {open, open + shape, property("collides", "0"), property("walkable", "true")}) {
        for (const char* layer : {"A", "Walls"}) EXPECT_EQ(walls(row_with(tile, layer)), ".#./") << tile << layer;
    }
    const std::string solid = property("solid", "true");
    const auto with_object = [&](const std::string& layer, const std::string& attributes, const std::string& inside) {
        return walls(row_with(solid, "A",
                              "<objectgroup name='" + layer + "'><object x='16' width='8' height='8' " + attributes +
                                  ">" + inside + "</object></objectgroup>"));
    };
    for (const auto& [layer, attributes] : {std::pair{"Walls", ""}, {"B", "class='wall'"}, {"B", "gid='1' y='8'"}})
        EXPECT_EQ(with_object(layer, attributes, "") + with_object(layer, attributes, open), "#.#/#../") << attributes;
    const std::string roof = "<group name='Walls'><layer>" + open + "<data encoding='csv'>0,2,2</data></layer></group>";
    EXPECT_EQ(walls(row_with(solid, "A", roof)), "#../");
}

TEST_F(Levels, TheExampleInTheWarningOnAMapOfWallsOpensATile) {
    const auto with_example = [&](const std::string& text, const std::string& costs) {
        const Map map = read(text, {.tiles = !costs.empty()});
        const std::string warning = MapSolver(map, {.tile_costs = costs}).warnings().at(0).text();
        return walls(text, {.tiles = true}, {.tile_costs = warning.substr(warning.rfind(' ') + 1)});
    };
    EXPECT_EQ(with_example(town(tile_layer("A", "3,3,5,5")), ""), "..##/");
    EXPECT_EQ(with_example("~~#\n##~\n", "else=wall"), "..#/##./");
}

TEST_F(Levels, AScaledTileObjectScalesItsOffsetAndMayKeepItsAspect) {
    const auto with = [&](const std::string& attributes, const std::string& inside, const std::string& size) {
        return walls(
            "<map width='4' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' tilewidth='8' "
            "tileheight='8' " +
            attributes + ">" + inside + "</tileset><objectgroup name='walls'><object gid='1' y='8' " + size +
            "/></objectgroup></map>");
    };
    for (const std::string tile :
         {"", "<tile id='0'><objectgroup><object width='8' height='8'/></objectgroup></tile>"}) {
        EXPECT_EQ(with("", "<tileoffset x='8' y='0'/>" + tile, "width='16' height='8'"), "..##/") << tile;
        EXPECT_EQ(with("fillmode='preserve-aspect-fit'", tile, "width='24' height='8'"), ".#../") << tile;
    }
}

TEST_F(Levels, AnObjectsOwnShapeReplacesItsTemplates) {
    box.write("a.tx", "<template><object><polygon points='0,0 24,0 24,16 0,16'/></object></template>");
    EXPECT_EQ(walls(tmx("<objectgroup name='walls'><object template='a.tx' x='4' y='4'><polyline points='0,0 "
                        "8,0'/></object></objectgroup>")),
              "##./.../");
}

TEST_F(Levels, NamedWallsAddToTheTilesThatCollide) {
    const std::string level = town(tile_layer("A", "1,2,3,4"));
    EXPECT_EQ(walls(level, {.wall = "water"}), ".###/");
    EXPECT_EQ(walls(level, {.wall = "3"}), "..#./");
    EXPECT_EQ(read(level, {.wall = "3"}).notes.back(),
              "the colliding tiles of the layer 'A' that are not listed are open");
}

TEST_F(Levels, ATileOfAShiftedLayerTakesOneCell) {
    for (const auto& [offset, expected] : {std::pair{"-2", ".#./.../"}, {"3", ".#./.../"}, {"4", ".../..#/"}}) {
        EXPECT_EQ(walls(tmx("<layer offsetx='" + std::string(offset) + "' offsety='" + offset +
                            "'><data encoding='csv'>0,1,0,0,0,0</data></layer>")),
                  expected)
            << offset;
    }
}

}  // namespace
}  // namespace mazepath::test
