// Which of a level's tiles and objects collide, and which cells they block.
#include "levels.hpp"

namespace mazepath::test {
namespace {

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

TEST_F(Levels, NoPathCrossesACollisionLineAlongAnEdge) {
    const std::string fence =
        "<objectgroup name='collisions'><object x='8' y='0'><polyline points='0,0 0,16 16,16'/></object></objectgroup>";
    EXPECT_EQ(walls(tmx(fence)), ".#./.#./");
    EXPECT_EQ(walls(tmx(tile_layer("walls", "1,0,0,0,0,0") + fence)), "#../.#./");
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
