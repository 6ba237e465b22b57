// Pictures as pixels.
#include <gtest/gtest.h>

#include <limits>
#include <set>

#include "draw/scene.hpp"
#include "maps.hpp"
#include "mazepath/draw.hpp"

namespace mazepath::test {
namespace {

using namespace detail::draw;

Rgb pixel(const Image& image, Spot at) {
    const std::size_t i = (static_cast<std::size_t>(at.y) * image.width + static_cast<std::size_t>(at.x)) * 3;
    return {image.pixels.at(i), image.pixels.at(i + 1), image.pixels.at(i + 2)};
}

std::size_t count(const Image& image, Rgb colour) {
    std::size_t found = 0;
    for (std::size_t i = 0; i < image.pixels.size(); i += 3) {
        found += Rgb{image.pixels[i], image.pixels[i + 1], image.pixels[i + 2]} == colour ? 1U : 0U;
    }
    return found;
}

Image image_of(const Map& map, const MapResult& result) { return Drawing{.map = map, .result = &result}.image(); }

TEST(Image, AMapWithHeightsShowsWhichWayItsSlopesFace) {
    Map map{.grid = Grid(9, 1)};
    map.set_heights({9, 1, 1}, {0, 1, 2, 3, 4, 3, 2, 1, 0});
    const Drawing drawing{.map = map};
    const Plan plan(drawing);
    const Scene scene = plan_scene(plan, 1000);
    const auto green_at = [&](int x) { return pixel(drawing.image(), scene.place(Point{x, 0}))[1]; };
    EXPECT_GT(green_at(2), green_at(6) + 20);
    EXPECT_GT(green_at(3), green_at(1));
    EXPECT_EQ(scene.captions.front().text, "height");
}

Image heat_map_of(const Map& map, const Field& field) { return Drawing{.map = map, .field = &field}.image(); }

// Where the cells lie in `image_of`. The scene outlives its plan, so it cannot be painted.
Scene scene_of(const Map& map) {
    const MapResult no_path;
    return plan_scene(Plan({.map = map, .result = &no_path}), full_detail);
}

TEST(Image, ShowsWallsPathAndEnds) {
    const Map map = block_maze();
    const Image image = image_of(map, block_path());
    const Scene scene = scene_of(map);
    EXPECT_EQ(pixel(image, scene.place(Point{2, 0})), ink);
    EXPECT_EQ(pixel(image, scene.place(Point{0, 2})), paper);
    EXPECT_EQ(pixel(image, scene.place(Point{2, 1})), path_colour);
    EXPECT_EQ(pixel(image, scene.place(Spot{-0.3, 0})), start_colour);
    EXPECT_EQ(pixel(image, scene.place(Spot{3.3, 2})), goal_colour);
}

TEST(Image, DrawsCellsAndTurningPointsAlike) {
    const MapResult cells = along({{0, 0}, {1, 0}, {1, 1}, {2, 1}, {3, 1}, {3, 2}});
    EXPECT_EQ(image_of(block_maze(), cells).pixels, image_of(block_maze(), block_path()).pixels);
}

TEST(Image, DrawsWaypoints) {
    const Map map{.grid = Grid(5, 3)};
    MapResult result = along({{0, 0}, {4, 0}, {4, 2}});
    result.waypoints = {{0, 0}, {4, 2}};
    EXPECT_EQ(pixel(image_of(map, result), scene_of(map).place(Point{2, 1})), waypoint_colour);
}

TEST(Image, KeepsThinWallsThin) {
    const Map map = thin_maze();
    const Image image = image_of(map, along({{0, 0}, {1, 0}, {1, 1}, {0, 1}}));
    const Scene scene = scene_of(map);
    EXPECT_EQ(pixel(image, scene.place(Point{1, 2})), ink);
    EXPECT_EQ(pixel(image, scene.place(Spot{1, 1.84})), paper);
    EXPECT_EQ(pixel(image, scene.place(Point{3, 2})), path_colour);
}

TEST(Image, ShadesCostsEvenBesideAHugeOne) {
    Map map{.grid = drawn({"1591"})};
    map.grid.set_cost({3, 0}, 9999);
    const Image image = Drawing{map}.image();
    for (int x = 1; x < 4; ++x) {
        EXPECT_LT(pixel(image, scene_of(map).place(Point{x, 0}))[0] + 5,
                  pixel(image, scene_of(map).place(Point{x - 1, 0}))[0]);
    }
}

TEST(Image, ShowsThePictureUnderAResultButTheGridUnderTheEnds) {
    Map map{.grid = drawn({"#."})};
    map.picture = std::make_shared<Image>(Image{2, 1, 4, {10, 20, 30, 255, 0, 0, 0, 0}});
    const Image image = image_of(map, {});
    EXPECT_EQ(pixel(image, scene_of(map).place(Point{0, 0})), (Rgb{10, 20, 30}));
    EXPECT_EQ(pixel(image, scene_of(map).place(Point{1, 0})), paper);
    EXPECT_EQ(pixel(Drawing{map}.image(), scene_of(map).place(Point{0, 0})), ink);

    map.picture = std::make_shared<Image>(Image{2, 1, 3, {1, 2, 3}});
    EXPECT_THROW((void)image_of(map, {}), InputError);
}

TEST(Image, GivesEachCellAPixelUpToFullDetailAndThenShrinks) {
    EXPECT_EQ(scene_of({.grid = Grid(6001, 6001)}).across.pixels(), 6001);
    const Scene huge = scene_of({.grid = Grid(15001, 15001)});
    EXPECT_EQ(huge.across.pixels(), 5001);
    EXPECT_LT(huge.size.y, 5300);
}

TEST(Image, AveragesTheCellsThatShareAPixel) {
    const Map map{.grid = drawn({"#.##.", "..##."})};
    const Drawing drawing{map};
    const Plan plan(drawing);
    Scene scene = plan_scene(plan, full_detail);
    scene.across.shrink = scene.down.shrink = 2;
    const Image image = paint(scene);
    EXPECT_EQ(pixel(image, scene.place(Point{0, 0}))[0], (3 * paper[0] + ink[0]) / 4);
    EXPECT_EQ(pixel(image, scene.place(Point{2, 0})), ink);
    EXPECT_EQ(pixel(image, scene.place(Point{4, 0})), paper);
}

TEST(Image, DrawsASingleRowOrColumnOfAnyLength) {
    for (const Point last : {Point{0, 0}, Point{99'999, 0}, Point{0, 99'999}, Point{500, 0}}) {
        const Image image = image_of({.grid = Grid(last.x + 1, last.y + 1)}, along({{0, 0}, to_place(last)}));
        EXPECT_GE(std::min(image.width, image.height), 40) << last;
        EXPECT_LT(image.pixels.size(), 8'000'000U) << last;
        EXPECT_GT(count(image, start_colour), 100U) << last;
    }
}

TEST(HeatMap, ColoursAndNumbersEachCell) {
    const Map map{.grid = drawn({"...#."})};
    constexpr double unreached = std::numeric_limits<double>::infinity();
    const Field field{.width = 5, .height = 1, .costs = {0, 1, 20, unreached, unreached}};
    const Scene scene = plan_scene(Plan({.map = map, .field = &field}), full_detail);
    const Image image = heat_map_of(map, field);
    const std::array colours{heat_colour(0), heat_colour(0.05), heat_colour(1), ink, unreached_colour};
    for (int x = 0; x < 5; ++x) EXPECT_EQ(pixel(image, scene.place(Spot{1.0 * x, 0.4})), colours.at(x)) << x;
    EXPECT_EQ(pixel(image, scene.place(Spot{1.02, 0})), ink);

    std::string captions;
    for (const Caption& caption : scene.captions) captions += caption.text + ' ';
    EXPECT_EQ(captions, "cost 0 5 10 15 20 0 1 20 ");
}

TEST(HeatMap, MarksTheStartOfAFieldTooLargeToNumber) {
    const Map map{.grid = Grid(60, 1)};
    Field field{.width = 60, .height = 1, .costs = std::vector(60, 1.0)};
    field.costs[10] = field.costs[11] = 0;
    const auto marks = [&] {
        const Scene scene = plan_scene(Plan({.map = map, .field = &field}), full_detail);
        return std::ranges::count(scene.captions, "S", &Caption::text);
    };
    EXPECT_EQ(marks(), 2);
    // A flow tells the start from a cell that is reached at no cost.
    field.flow.assign(60, 1);
    field.flow[10] = Field::no_flow;
    EXPECT_EQ(marks(), 1);
}

TEST(HeatMap, DarkensSteadilySoThatNoHueIsNeeded) {
    const auto lightness = [](Rgb colour) { return 0.21 * colour[0] + 0.72 * colour[1] + 0.07 * colour[2]; };
    for (int i = 1; i <= 20; ++i) EXPECT_LT(lightness(heat_colour(i / 20.0)), lightness(heat_colour((i - 1) / 20.0)));
}

TEST(HeatMap, TakesAnyRangeOfCosts) {
    using Limits = std::numeric_limits<double>;
    for (const double cost : {0.0, Limits::denorm_min(), 1e-9, Limits::max(), Limits::infinity()}) {
        const Image image = heat_map_of({.grid = Grid(2, 1)}, Field{.width = 2, .height = 1, .costs = {0, cost}});
        EXPECT_GT(count(image, heat_colour(0)), 1000U) << cost;
    }
}

TEST(Glyphs, EachCharacterHasAShapeOfItsOwn) {
    const std::string characters = " 0123456789.+-ecostSG";
    const Map map{.grid = Grid(1, 1)};
    const Drawing drawing{map};
    const Plan plan(drawing);
    std::set<std::vector<std::uint8_t>> shapes;
    for (const char character : characters) {
        Scene scene = plan_scene(plan, full_detail);
        scene.captions.push_back({{character}, scene.place(Point{}), 12});
        shapes.insert(paint(scene).pixels);
    }
    EXPECT_EQ(shapes.size(), characters.size());
}

}  // namespace
}  // namespace mazepath::test
