// SVG, the replay's data, and the text and pixels inside them. web/test plays the page itself.
#include "draw/markup.hpp"

#include <gtest/gtest.h>
#include <png.h>

#include <algorithm>
#include <locale>
#include <sstream>

#include "maps.hpp"
#include "mazepath/draw.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

using namespace detail::draw;

std::string svg_of(const Drawing& drawing) {
    std::ostringstream out;
    drawing.write_svg(out, "a<b");
    return out.str();
}

std::string replay_of(const Map& map, const MapQuery& ends, const std::vector<MapTrace>& traces) {
    struct Grouping : std::numpunct<char> {
    protected:
        std::string do_grouping() const override { return "\1"; }
    };
    std::ostringstream out;
    out.imbue(std::locale(out.getloc(), new Grouping));
    Drawing{.map = map, .ends = ends}.write_replay(out, traces, "</title>{{data}}");
    return out.str();
}

TEST(Markup, EscapesWhatIsNotPlainText) {
    EXPECT_EQ(escaped("<a b=\"c\">&'"), "&#60;a b=&#34;c&#34;&#62;&#38;&#39;");
    EXPECT_EQ(escaped("é迷🙂"), "é迷🙂");
    // A control, a lone byte, a cut character, an overlong '<', a surrogate, a non-character, past Unicode, C1.
    for (const std::string_view bad : {"\x1b", "\xe9", "\xe8\xbf", "\xc0\xbc", "\xed\xa0\x80", "\xef\xbf\xbf",
                                       "\xf4\x90\x80\x80", "\xc2\x9b", "\x7f"}) {
        const std::string replaced = escaped(bad);
        EXPECT_EQ(replaced, std::string(std::max<std::size_t>(replaced.size(), 1), '?'));
        EXPECT_EQ(escaped(std::string(bad) + "x"), replaced + "x");
    }
}

TEST(Markup, PadsBase64) {
    const std::array<std::uint8_t, 3> bytes{0xfb, 0xff, 0x01};
    EXPECT_EQ(base64(bytes), "+/8B");
    EXPECT_EQ(base64(std::span(bytes).first(2)), "+/8=");
    EXPECT_EQ(base64(std::span(bytes).first(1)), "+w==");
}

TEST(InlinePng, IsReadBackByLibpng) {
    Random random(6);
    for (int round = 0; round < 60; ++round) {
        Image image{.width = between(random, 1, 400), .height = between(random, 1, 5)};
        const std::size_t size = static_cast<std::size_t>(image.width) * image.height * 3;
        while (image.pixels.size() < size) {
            const int grey = round % 2 == 0 ? between(random, 0, 255) : 255 - 200 * between(random, 0, 1);
            const auto run = static_cast<std::size_t>(between(random, 1, 1 + round * round / 4));
            image.pixels.insert(image.pixels.end(), 3 * run, static_cast<std::uint8_t>(grey));
        }
        image.pixels.resize(size);

        const std::vector<std::uint8_t> file = inline_png(image);
        png_image png{};
        png.version = PNG_IMAGE_VERSION;
        ASSERT_TRUE(png_image_begin_read_from_memory(&png, file.data(), file.size())) << png.message;
        png.format = PNG_FORMAT_RGB;
        std::vector<std::uint8_t> pixels(size);
        ASSERT_TRUE(png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr)) << png.message;
        ASSERT_EQ(png.warning_or_error, 0U) << png.message;
        ASSERT_EQ(pixels, image.pixels) << round;
    }
}

TEST(Svg, IsShapesForASmallMaze) {
    const MapResult result = block_path();
    const std::string svg = svg_of({.map = block_maze(), .result = &result});
    EXPECT_TRUE(contains(svg, "<title>a&#60;b</title>")) << svg;
    EXPECT_TRUE(contains(svg, R"(d="M112,16h48v48h-48zM16,64h48v48h-48zM112,112h48v48h-48z")")) << svg;
    EXPECT_TRUE(contains(svg, R"(d="M40,40h48v48h96v48")")) << svg;
    EXPECT_TRUE(contains(svg, ">S</text>") && contains(svg, ">G</text>")) << svg;
}

TEST(Svg, NumbersAField) {
    const Field field{.width = 2, .height = 2, .costs = {0, 1, 37.5, 2}};
    const std::string svg = svg_of({.map = thin_maze(), .field = &field});
    EXPECT_TRUE(contains(svg, ">37.5</text>") && contains(svg, ">cost</text>")) << svg;
}

TEST(Svg, HoldsTheWallsOfALargeMazeAsPixels) {
    Random random(6);
    const Map map{.grid = random_grid(random, 3000, 100, 50)};
    const std::string svg = svg_of({map});
    EXPECT_TRUE(contains(svg, "<image "));
    EXPECT_LT(svg.size(), 3000U * 100 / 4);
}

// libxml2, and so librsvg and ImageMagick, stop at an attribute of 10 MB.
TEST(Svg, HoldsALargePhotoInSmallAttributes) {
    Random random(7);
    Image photo{.width = 2044, .height = 2044, .channels = 3};
    photo.pixels.resize(std::size_t{3} * photo.width * photo.height);
    std::ranges::generate(photo.pixels, [&] { return static_cast<std::uint8_t>(between(random, 0, 255)); });
    const Map map{.grid = Grid(2044, 2044), .picture = std::make_shared<const Image>(std::move(photo))};
    const MapResult no_path;
    const std::string svg = svg_of({.map = map, .result = &no_path});
    EXPECT_GT(svg.size(), 10'000'000U);
    std::istringstream parts(svg);
    for (std::string part; std::getline(parts, part, '"');) ASSERT_LT(part.size(), 3'000'000U);
    EXPECT_PRED2(contains, svg.substr(0, 3'000'000), std::string(8000, ' '));
}

TEST(Replay, HoldsTheMazeAndEachEvent) {
    const MapTrace trace{.events = {{EventKind::enter, {1, 0}, 0},
                                    {EventKind::enter, {1, 1}, 12.5},
                                    {EventKind::improve, {1, 1}, 12.5},
                                    {EventKind::leave, {1, 0}, 0}},
                         .result = {.status = Status::found,
                                    .cost = 2,
                                    .steps = 2,
                                    .path = {{1, 0}, {1, 2}},
                                    .algorithm = Algorithm::dfs,
                                    .expanded = 1234}};
    const std::string page = replay_of(block_maze(), {.starts = {{1, 0}}, .goal_edges = {Edge::left}}, {trace});
    EXPECT_TRUE(contains(page, "<h1>&#60;/title&#62;{{data}}</h1>"));
    EXPECT_TRUE(contains(
        page, R"({"size":[4,3],"hexLayout":"","panels":[[0,0]],"firstTile":[0,0],"stagger":[],)"
              R"("isRowFirst":false,"firstNumber":0,"projects":false,"revisits":false,)"
              R"("maxCost":null,"links":[],"signs":[],"corner":[0,0],"shown":[4,3],"thinWalls":false,"open":"6ws=",)"
              R"("shades":"","costRange":[null,null],"shadeCosts":[],"costs":"",)"
              R"("starts":[[1,0]],"goals":[[0,0],[0,2]],"traces":[{"events":[0,5,7,1],)"
              R"("costs":[0,12.5,12.5,0],"keys":[],"cells":[1,0,1,1],"sources":[],"path":[1,0,1,1,1,2],)"
              R"("line":[],"breaks":[],"corridor":1,"centreLine":[],"algorithm":"dfs",)"));
    EXPECT_TRUE(contains(page, R"("cut":false,"status":"found","cost":2,"steps":2,"expanded":1234}]}</script>)"));
}

TEST(Replay, HoldsOnlyTheSearchedPartOfAHugeMap) {
    const std::string page = replay_of({.grid = Grid(9000, 9000)}, {}, {{.events = {{EventKind::settle, {5000, 3}}}}});
    EXPECT_TRUE(contains(page, R"("corner":[4984,0],"shown":[33,20])"));
    EXPECT_LT(page.size(), viewer_page().size() + 10'000);
}

TEST(Replay, RefusesNoTraceAndAnotherMaps) {
    EXPECT_THROW(replay_of(block_maze(), {}, {}), InputError);
    EXPECT_THROW(replay_of(block_maze(), {}, {{.events = {{EventKind::settle, {4, 0}}}}}), OutsideError);
}

}  // namespace
}  // namespace mazepath::test
