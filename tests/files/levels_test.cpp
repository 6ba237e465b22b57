// Tiled's and LDtk's files, from their text to their tiles.
#include <gtest/gtest.h>

#include "mazepath/files.hpp"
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
    return R"({"identifier": ")" + name + R"(", "layerInstances": [{"__identifier": "things", "__type": "Entities"},
        {"__identifier": "walls", "__type": "IntGrid", "__cWid": 2, "__cHei": 1, "intGridCsv": [)" +
           numbers + "]}]}";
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
    for (const char* name : {"", "mud", "x"})
        EXPECT_PRED2(contains, tiles(level, {.layer = name}), "1 'sky', 2 'a/mud', 3 'b/mud', 4 'b/ice'");
    EXPECT_TRUE(read(level, {.invert = true, .layer = "sky"}).grid.is_open({0, 0}));
    EXPECT_TRUE(read(level, {.wall = "2,3", .layer = "sky"}).grid.is_open({0, 0}));
    EXPECT_FALSE(read(level, {.layer = "sky"}).grid.is_open({0, 0}));
    EXPECT_PRED2(contains, tiles("0 1\n0 0\n", {.layer = "sky"}), "leave out --layer");
}

TEST_F(Levels, AnInfiniteMapsChunksAreJoinedWithHexagonsInStep) {
    const std::string shape = "infinite='1' orientation='hexagonal' staggeraxis='x' staggerindex='even'";
    const std::string level =
        tmx("<layer><data encoding='csv'><chunk x='-1' y='0' width='2' height='1'>1,2</chunk><chunk x='1' y='1' "
            "width='1' height='1'>3</chunk></data></layer>",
            shape);
    EXPECT_EQ(tiles(level), "0120/0003/");
    const Map map = read(level);
    EXPECT_TRUE(map.first_tile == (Point{-2, 0}) && map.moves == Moves::hex && map.hex_layout == HexLayout::even_q);
    EXPECT_EQ(
        tiles(
            R"({"infinite": true, "layers": [{"type": "group", "layers": [{"type": "tilelayer", "chunks": [{"x": 1, "y": 0, "width": 2, "height": 1, "data": [4, 5]}]}]}]})"),
        "045/");
    EXPECT_PRED2(contains,
                 tiles(tmx("<layer><data encoding='csv'>0,0,0,0,0,0</data></layer>",
                           "width='3' height='2' orientation='staggered'")),
                 "staggered");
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
    EXPECT_PRED2(contains, tiles(project, {.layer = "things", .level = "Hall"}), "no IntGrid layer named 'things'");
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

}  // namespace
}  // namespace mazepath::test
