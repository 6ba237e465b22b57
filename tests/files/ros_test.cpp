// ROS occupancy maps: Nav2's rules, and the YAML file that gives their settings.
#include "mazepath/ros.hpp"

#include <gtest/gtest.h>

#include <locale>

#include "mazepath/files.hpp"
#include "support/grids.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

Grid cells(const RosSettings& settings, const ReadOptions& options = {}) {
    return read_ros({.width = 6, .height = 1, .channels = 1, .pixels = {0, 100, 150, 204, 205, 255}}, settings, options)
        .grid;
}

TEST(Ros, ThresholdsDecideAndIncludeTheirOwnValue) {
    EXPECT_EQ(cells({.free_thresh = 0.196}), drawn({"#####."}));
    EXPECT_EQ(cells({.free_thresh = 0.2}), drawn({"###.#."}));
    EXPECT_EQ(cells({.occupied_thresh = 1}, {.unknown_open = true}), drawn({"#....."}));
    EXPECT_EQ(cells({.negate = true}), drawn({".#####"}));
}

TEST(Ros, TheUnexploredGreyOfASavedMapIsUnknownAtAnyThreshold) {
    const Image saved{.width = 4, .height = 1, .channels = 1, .pixels = {0, 205, 250, 254}};
    for (const double free_thresh : {0.1, 0.196, 0.25, 0.6}) {
        EXPECT_EQ(read_ros(saved, {.free_thresh = free_thresh}).grid, drawn({"##.."}));
        EXPECT_EQ(read_ros(saved, {.free_thresh = free_thresh}, {.unknown_open = true}).grid, drawn({"#..."}));
    }
    EXPECT_EQ(read_ros(saved, {.mode = "scale"}).grid, drawn({"#..."}));
}

TEST(Ros, AnOccupancyOf99IsAWall) {
    const Image raw{.width = 3, .height = 1, .channels = 1, .pixels = {98, 99, 100}};
    EXPECT_EQ(read_ros(raw, {.mode = "raw"}, {.unknown_open = true}).grid, drawn({".##"}));
    const Image scaled{.width = 3, .height = 1, .channels = 1, .pixels = {5, 3, 0}};
    EXPECT_EQ(read_ros(scaled, {.occupied_thresh = 1, .free_thresh = 0, .mode = "scale"}).grid, drawn({".##"}));
}

TEST(Ros, PartialOccupancyIsOpenInTheOtherModes) {
    EXPECT_EQ(cells({.mode = "Scale"}), drawn({"#....."}));
    EXPECT_EQ(cells({.mode = "raw"}), drawn({".#####"}));
    EXPECT_EQ(cells({.mode = "raw"}, {.unknown_open = true}), drawn({".#...."}));
    EXPECT_THROW(cells({.mode = "binary"}), InputError);
    EXPECT_THROW(cells({.resolution = 0}), InputError);
}

TEST(Ros, TransparentCellsAreUnknown) {
    const Image image{.width = 3, .height = 1, .channels = 2, .pixels = {255, 255, 255, 254, 0, 0}};
    EXPECT_EQ(read_ros(image, {}).grid, drawn({".##"}));
    EXPECT_EQ(read_ros(image, {}, {.unknown_open = true}).grid, drawn({"..."}));
}

class RosYaml : public testing::Test {
protected:
    [[nodiscard]] Map read(const std::string& lines) const {
        box_.write("room.pgm", "P2 2 2 255 0 254 205 254");
        box_.write("room.yaml", "occupied_thresh: 0.65\r\nfree_thresh: 0.196\r\nnegate: false\r\n" + lines);
        return read_map(box_.path("room.yaml"));
    }
    [[nodiscard]] std::string refusal(const std::string& lines) const {
        try {
            return read(lines).format;
        } catch (const Error& error) {
            return error.what();
        }
    }

private:
    Sandbox box_;
};

TEST_F(RosYaml, GivesThePictureItsPlaceInMetres) {
    const Map map = read("image: room.pgm\nresolution: 0.5\norigin: [-1, 2, 0]\n");
    EXPECT_EQ(map.grid, drawn({"#.", "#."}));
    EXPECT_EQ(map.moves, Moves::eight);
    EXPECT_EQ(map.frame.world.value_or(World{}).to_cell({-0.25, 2.25}), (Point{1, 1}));
}

TEST_F(RosYaml, TheFirstOfARepeatedKeyCounts) {
    const Map map = read("image: room.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nresolution: 7\nnegate: 1\n");
    EXPECT_EQ(map.grid, drawn({"#.", "#."}));
    EXPECT_EQ(map.frame.world.value_or(World{}).resolution, 0.5);
}

TEST_F(RosYaml, LinesMayEndInAnyWay) {
    EXPECT_EQ(refusal("image: room.pgm\rresolution: 0.5\r\norigin: [0, 0, 0]\r"), "ROS occupancy map");
}

TEST_F(RosYaml, NumbersIgnoreTheProgramsLocale) {
    struct DecimalComma : std::numpunct<char> {
        DecimalComma() : numpunct(1) {}  // no locale deletes it

    protected:
        [[nodiscard]] char do_decimal_point() const override { return ','; }
    };
    static DecimalComma comma;
    const std::locale before = std::locale::global({std::locale::classic(), &comma});
    const std::string format = refusal("image: room.pgm\nresolution: 0.5\norigin: [-1.5, +2, 1e-3]\n");
    std::locale::global(before);
    EXPECT_EQ(format, "ROS occupancy map");
}

TEST_F(RosYaml, MistakesAreNamed) {
    EXPECT_PRED2(contains, refusal("image: room.pgm\norigin: [0, 0, 0]"), "has no resolution");
    EXPECT_PRED2(contains, refusal("image: room.pgm\nresolution: 1\norigin: [0, 0]"), "line 6: the value of origin");
    EXPECT_PRED2(contains, refusal("image: room.pgm\nresolution: 0,5"), "line 5: the value of resolution");
    EXPECT_PRED2(contains, refusal("image:\nresolution: 1"), "has no image");
    EXPECT_PRED2(contains, refusal("image: gone.pgm\nresolution: 1\norigin: [0, 0, 0]"), "gone.pgm: cannot open");
    EXPECT_PRED2(contains, refusal("image: " + std::string(5000, '[')), "not valid");
}

}  // namespace
}  // namespace mazepath::test
