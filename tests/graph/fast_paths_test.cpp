// Every fast path of `auto` against Dijkstra's algorithm, on maps that are large and winding enough to take it. On the
// small, open maps of the puzzles most are never taken, or their first estimates are already right.
#include "search/state/fast_paths.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "mazepath/generate.hpp"
#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

using detail::search::FastPath;

struct Family {
    std::string name;
    /// Each must be taken at least `least_uses` times.
    std::vector<FastPath> takes;
    int maps;
    int queries;
    std::function<Map(Random&, MapRules&)> make;
    bool seeks_border = false;
    bool uses_index = false;
};

constexpr std::uint64_t least_uses = 10;

void PrintTo(const Family& family, std::ostream* out) { *out << family.name; }  // NOLINT(readability-identifier-naming)

Place open_place(Random& random, const Map& map) {
    for (const Place size = map.size();;) {
        const Place place{between(random, 0, size.x - 1), between(random, 0, size.y - 1),
                          between(random, 0, size.z - 1)};
        if (std::isfinite(map.cost(place))) return place;
    }
}

Map maze(Random& random, int side, Style style, double loops = 0) {
    return {.grid = generate({.width = side, .height = side, .seed = random(), .style = style, .loops = loops})};
}

Map with_costs(Random& random, Map map) {
    detail::each_place(map.size(), [&](Place place) {
        if (std::isfinite(map.cost(place))) map.set_cost(place, between(random, 4, 40) / 4.0);
    });
    return map;
}

Map with_links(Random& random, Map map, int most) {
    for (int left = between(random, 2, most); left > 0; --left)
        map.add_link({open_place(random, map), open_place(random, map), between(random, 0, 8) / 2.0});
    return map;
}

Map magnified(const Map& map, int scale) {
    Map large{.grid = Grid(std::int64_t{map.grid.width()} * scale, std::int64_t{map.grid.height()} * scale)};
    detail::each_place(large.size(), [&](Place place) {
        large.grid.set_open({place.x, place.y}, map.grid.is_open({place.x / scale, place.y / scale}));
    });
    return large;
}

Map with_heights(Random& random, Map map) {
    detail::each_place(map.size(),
                       [&](Place place) { map.heights.push_back(place.x / 9.0 + between(random, 0, 9) / 40.0); });
    return map;
}

Map with_floors(Map map, int floors) {
    map.split_into_floors(floors);
    return map;
}

Moves four_or_eight(Random& random) { return between(random, 0, 1) == 0 ? Moves::four : Moves::eight; }

std::vector<Family> families() {
    return {
        {"Mazes",
         {FastPath::flood, FastPath::lattice},
         8,
         12,
         [](Random& random, MapRules& rules) {
             rules.moves = four_or_eight(random);
             return maze(random, 201, static_cast<Style>(between(random, 0, 3)), between(random, 0, 2) / 500.0);
         }},
        {"Rooms",
         {FastPath::lattice},
         4,
         12,
         [](Random& random, MapRules& /*rules*/) { return maze(random, 301, Style::rooms); }},
        {"WideCorridors",
         {FastPath::rectangles},
         4,
         12,
         [](Random& random, MapRules& /*rules*/) { return magnified(maze(random, 41, Style::wilson, 0.02), 9); }},
        {"RoomsWithDiagonals",
         {FastPath::jump_points, FastPath::kept_jumps},
         6,
         20,
         [](Random& random, MapRules& rules) {
             rules = {.moves = Moves::eight, .cut_corners = static_cast<CutCorners>(between(random, 0, 2))};
             return maze(random, 151, Style::rooms, 0.05);
         }},
        {"Rubble",
         {FastPath::bucket_astar},
         6,
         12,
         [](Random& random, MapRules& rules) {
             rules = {.moves = Moves::eight, .cut_corners = static_cast<CutCorners>(between(random, 0, 2))};
             return Map{.grid = random_grid(random, 200, 200, 28)};
         }},
        {"Islands",
         {FastPath::known_components},
         6,
         40,
         [](Random& random, MapRules& rules) {
             rules.moves = four_or_eight(random);
             return Map{.grid = random_grid(random, 60, 60, 42)};
         }},
        {"WaysOut",
         {FastPath::reversed, FastPath::no_detour},
         20,
         12,
         [](Random& random, MapRules& rules) {
             rules.moves = four_or_eight(random);
             return Map{.grid = random_grid(random, 301, 301, 15)};
         },
         true},
        {"Terrain",
         {FastPath::tile_sweep, FastPath::swept_field, FastPath::table_from_field},
         10,
         8,
         [](Random& random, MapRules& rules) {
             rules = {.moves = four_or_eight(random), .step_cost = static_cast<StepCost>(between(random, 0, 1))};
             return with_costs(random, {.grid = random_grid(random, 130, 100, between(random, 0, 20))});
         }},
        {"IndexedWithFreeAndVastCosts",
         {FastPath::without_landmarks},
         6,
         12,
         [](Random& random, MapRules& rules) {
             rules.moves = four_or_eight(random);
             Map map = with_costs(random, {.grid = random_grid(random, 60, 60, 10)});
             for (int i = 0; i < 1500; ++i)
                 map.set_cost(open_place(random, map), std::pow(10, between(random, 0, 100)));
             map.set_cost({1, 1}, 0);
             return map;
         },
         false,
         true},
        {"MazesWithLinks",
         {FastPath::link_router, FastPath::leg_searched_again, FastPath::kept_leg, FastPath::link_field},
         40,
         60,
         [](Random& random, MapRules& rules) {
             rules.moves = four_or_eight(random);
             const Map map = maze(random, 41, static_cast<Style>(between(random, 0, 3)), between(random, 0, 1) / 20.0);
             return with_links(random, between(random, 0, 2) == 0 ? with_costs(random, map) : map, 16);
         }},
        {"FloorsWithStairs",
         {FastPath::link_router, FastPath::leg_searched_again},
         20,
         40,
         [](Random& random, MapRules& rules) {
             rules.moves = four_or_eight(random);
             return with_links(random, with_floors({.grid = random_grid(random, 24, 72, 30)}, 3), 40);
         }},
        {"WindingHexagonsAndJumps",
         {FastPath::both_ends},
         8,
         8,
         [](Random& random, MapRules& rules) {
             rules = {.moves = between(random, 0, 1) == 0 ? Moves::hex : Moves::sixteen,
                      .hiking = between(random, 0, 1) == 0};
             Map map = with_heights(random, maze(random, 151, Style::kruskal, 0.05));
             detail::each_place(map.size(),
                                [&](Place /*place*/) { map.arrows += between(random, 0, 400) == 0 ? '>' : ' '; });
             return map;
         }},
        {"Hikes",
         {FastPath::height_heuristic},
         8,
         10,
         [](Random& random, MapRules& rules) {
             rules = {
                 .moves = std::array{Moves::four, Moves::eight, Moves::sixteen, Moves::hex}.at(between(random, 0, 3)),
                 .hiking = true};
             return with_heights(random, {.grid = random_grid(random, 60, 60, 10)});
         }},
        {"Volumes",
         {FastPath::tile_sweep, FastPath::swept_field, FastPath::successor_pruning},
         10,
         6,
         [](Random& random, MapRules& rules) {
             rules = {.moves = Moves::twenty_six, .cut_corners = static_cast<CutCorners>(2 * between(random, 0, 1))};
             const Map map =
                 with_floors({.grid = random_grid(random, 30, 20 * 20, between(random, 0, 1) == 0 ? 2 : 30)}, 20);
             return between(random, 0, 1) == 0 ? map : with_costs(random, map);
         }},
    };
}

// A plane of blank arrows leaves the costs as they are, and keeps the general search from every fast path.
double dijkstras_cost(Map map, const MapRules& rules, MapQuery query) {
    if (map.arrows.empty()) map.arrows.assign(detail::count_cells(map.size()), ' ');
    query.algorithm = Algorithm::dijkstra;
    return MapSolver(map, rules).find_path(query).cost;
}

void compare_path(Random& random, const Family& family, const Map& map, const MapRules& rules, MapSolver& kept) {
    MapQuery query{.starts = {open_place(random, map)}, .goals = {open_place(random, map)}};
    if (between(random, 0, 5) == 0) query.starts.push_back(open_place(random, map));
    if (between(random, 0, 5) == 0) query.goals.push_back(open_place(random, map));
    if (family.seeks_border) query = {.starts = query.starts, .goal_edges = {Edge::border}};
    if (between(random, 0, 5) == 0) query.max_cost = between(random, 0, 300) + 0.123;
    const MapResult result = kept.find_path(query);
    ASSERT_PRED2(is_close, result.cost, dijkstras_cost(map, rules, query));
    EXPECT_EQ(kept.is_walkable(result.path), result.found());
    EXPECT_TRUE(family.uses_index || result.path == MapSolver(map, rules).find_path(query).path);
}

void compare_field_and_table(Random& random, const Map& map, const MapRules& rules, MapSolver& kept) {
    std::vector<Place> points(12);
    std::ranges::generate(points, [&] { return open_place(random, map); });
    const Field field = kept.field({.starts = {points[0]}});
    const std::vector<double> row = kept.distances(std::span(points).first(1), points);
    for (std::size_t i = 0; i < points.size(); i += 4) {
        const double cost = dijkstras_cost(map, rules, {.starts = {points[0]}, .goals = {points[i + 3]}});
        EXPECT_PRED2(is_close, field.cost_at(points[i + 3]), cost);
        EXPECT_PRED2(is_close, row[i + 3], cost);
    }
}

class FastPaths : public testing::TestWithParam<Family> {};

TEST_P(FastPaths, GiveDijkstrasCostsFromNewAndKeptSolvers) {
    const Family& family = GetParam();
    Random random(1);
    detail::search::fast_paths_taken = {};
    for (int number = 0; number < family.maps && !HasFailure(); ++number) {
        SCOPED_TRACE(number);
        MapRules rules;
        Map map = family.make(random, rules);
        MapSolver kept(map, rules, 1);
        for (int round = 0; round < 2; ++round) {
            if (family.uses_index) kept.use_index(MapSolver(map, rules, 1).build_index());
            for (int i = 0; i < family.queries / 2; ++i) compare_path(random, family, map, rules, kept);
            compare_field_and_table(random, map, rules, kept);
            map.set_open(open_place(random, map), false);
            map.set_open({between(random, 0, map.size().x - 1), between(random, 0, map.size().y - 1)}, true);
        }
    }
    for (const FastPath path : family.takes) {
        EXPECT_GE(detail::search::fast_paths_taken.at(static_cast<std::size_t>(path)), least_uses)
            << static_cast<int>(path);
    }
}

INSTANTIATE_TEST_SUITE_P(Maps, FastPaths, testing::ValuesIn(families()), testing::PrintToStringParamName());

// Those from `horizon` on are for lines at any angle, and are tested in search/angles_test.cpp.
TEST(FastPathList, EachHasAFamilyOfMaps) {
    for (int path = 0; path < static_cast<int>(FastPath::horizon); ++path) {
        EXPECT_TRUE(std::ranges::any_of(families(), [&](const Family& family) {
            return std::ranges::count(family.takes, static_cast<FastPath>(path)) > 0;
        })) << path;
    }
}

}  // namespace
}  // namespace mazepath::test
