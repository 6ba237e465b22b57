// Fields and lines at any angle on costs and in volumes: against closed forms, and against paths of steps.
#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

#include "support/geometry.hpp"
#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

Map map_of(Place size, const std::function<double(Place)>& cost_at) {
    Map map{.grid = Grid(size.x, std::int64_t{size.y} * size.z)};
    if (size.z > 1) map.split_into_floors(size.z);
    detail::each_place(size, [&](Place place) { map.set_cost(place, cost_at(place)); });
    return map;
}

double apart(Vertex a, Vertex b, const CellSize& cell = {}) {
    return std::hypot((a.x - b.x) * cell.x, (a.y - b.y) * cell.y, (a.z - b.z) * cell.z);
}

// The relative errors of the cells that are more than 20 cells from the start.
void expect_errors(const Field& field, Place start, const std::function<double(Vertex)>& truth, double mean,
                   double worst) {
    std::vector<double> errors;
    detail::each_place(field.size(), [&](Place place) {
        if (std::isfinite(field.cost_at(place)) && apart(centre_of(place), centre_of(start)) > 20)
            errors.push_back(std::abs(field.cost_at(place) / truth(centre_of(place)) - 1));
    });
    ASSERT_GT(errors.size(), field.costs.size() / 8);
    EXPECT_LT(std::reduce(errors.begin(), errors.end()) / static_cast<double>(errors.size()), mean);
    EXPECT_LT(std::ranges::max(errors), worst);
}

// It cuts the line at every boundary of a cell. Where the line passes from a cell to one that shares no face with it,
// the cells between them must be joined by faces.
double true_cost(const Map& map, std::span<const Vertex> line, const CellSize& cell = {}) {
    const std::function<bool(Place, Place)> are_joined = [&](Place from, Place to) {
        const Place gap = to - from;
        const auto leads_on = [&](Place step) { return step != Place{} && are_joined(from + step, to); };
        return std::isfinite(map.cost(from)) &&
               (from == to || leads_on({gap.x}) || leads_on({0, gap.y}) || leads_on({0, 0, gap.z}));
    };
    double sum = 0;
    std::optional<Place> last;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vertex from = line[i - 1];
        const Vertex to = line[i];
        std::vector<double> cuts{0, 1};
        for (const auto axis : {&Vertex::x, &Vertex::y, &Vertex::z}) {
            const auto [low, high] = std::minmax(from.*axis, to.*axis);
            for (auto edge = std::lround(low); edge < std::lround(high); ++edge)
                cuts.push_back((static_cast<double>(edge) + 0.5 - from.*axis) / (to.*axis - from.*axis));
        }
        std::ranges::sort(cuts);
        for (std::size_t k = 1; k < cuts.size(); ++k) {
            if (cuts[k] - cuts[k - 1] < 1e-13) continue;
            const auto along = [&](double Vertex::*axis) {
                return static_cast<int>(std::lround(std::lerp(from.*axis, to.*axis, (cuts[k] + cuts[k - 1]) / 2)));
            };
            const Place place{along(&Vertex::x), along(&Vertex::y), along(&Vertex::z)};
            if (!are_joined(std::exchange(last, place).value_or(place), place)) return HUGE_VAL;
            sum += map.cost(place) * (cuts[k] - cuts[k - 1]) * apart(from, to, cell);
        }
    }
    return sum;
}

TEST(Eikonal, AConeIsWithinItsStatedError) {
    for (const CellSize& cell : {CellSize{}, CellSize{30, 30}, CellSize{2, 1}, CellSize{0.25, 1}}) {
        for (const int side : {45, 301}) {
            SCOPED_TRACE(testing::PrintToString(std::tuple(cell.x, side)));
            const Map map = map_of({side, side, 1}, [](Place) { return 3; });
            const Place start{side / 2, side / 2};
            const Field field = MapSolver(map, {.moves = Moves::any, .cell_size = cell}).field({.starts = {start}});
            expect_errors(
                field, start, [&](Vertex at) { return 3 * apart(at, centre_of(start), cell); }, 0.005, 0.02);
        }
    }
}

TEST(Eikonal, AConeInAVolumeIsWithinItsStatedError) {
    const Map map = map_of({47, 47, 47}, [](Place) { return 1; });
    const Place start{23, 23, 23};
    for (const CellSize& cell : {CellSize{}, CellSize{0.5, 0.5, 2}, CellSize{3, 2, 1}}) {
        const Field field = MapSolver(map, {.moves = Moves::any, .cell_size = cell}).field({.starts = {start}});
        expect_errors(
            field, start, [&](Vertex at) { return apart(at, centre_of(start), cell); }, 0.015, 0.04);
    }
}

TEST(Eikonal, RowsOfUnequalSizeGiveGreatCircles) {
    const Grid grid(201, 201);
    const World world = World::from_transform({0, 0.1, 0, 60.05, 0, -0.1}, 201, true);
    const Solver solver(grid, {.moves = Moves::any, .cell_size = world.cell_size()});
    // On WGS 84, from 60° N 0° E to 40° N 20° E. Lambert's formula for long lines gives this to a few metres.
    constexpr double metres = 2'623'305;
    EXPECT_NEAR(solver.field({.starts = {{0, 0}}}).cost({200, 200}), metres, 0.002 * metres);
    EXPECT_NEAR(solver.find_path({0, 0}, {200, 200}).cost, metres, 0.0002 * metres);
}

TEST(Eikonal, LinesRefractAtABoundary) {
    const Map map = map_of({161, 121, 1}, [](Place place) { return place.y < 50 ? 2 : 1; });
    const Place start{40, 20};
    const auto least_over = [](const std::function<double(double)>& cost_through) {
        double low = -200;
        double width = 600;
        for (int round = 0; round < 70; ++round, width *= 2.0 / 3)
            low += cost_through(low + width / 3) > cost_through(low + 2 * width / 3) ? width / 3 : 0;
        return cost_through(low);
    };
    const auto truth = [&](Vertex at) {
        if (at.y > 49.5)
            return least_over([&](double x) { return 2 * apart({40, 20}, {x, 49.5}) + apart({x, 49.5}, at); });
        // A head wave runs along the cheap side, and leaves it at the critical angle.
        const double depth = 29.5 + 49.5 - at.y;
        const double along = std::abs(at.x - 40);
        return std::min(2 * apart({40, 20}, at),
                        along > depth / std::numbers::sqrt3 ? along + depth * std::numbers::sqrt3 : HUGE_VAL);
    };
    const MapSolver solver(map, {.moves = Moves::any});
    expect_errors(solver.field({.starts = {start}}), start, truth, 0.005, 0.02);
    for (const Place goal : {Place{150, 110}, Place{10, 70}, Place{155, 40}, Place{70, 5}}) {
        const MapResult result = solver.find_path(start, goal);
        EXPECT_NEAR(result.cost, truth(centre_of(goal)), 2e-4 * result.cost) << to_string(goal);
        EXPECT_LE(result.steps, 4) << to_string(goal);
        EXPECT_FALSE(result.exact);
    }
}

TEST(Eikonal, TheWayRoundAWallPassesItsCorners) {
    // One cell of another cost keeps the exact search out of it.
    const Map map = map_of({141, 121, 1}, [](Place p) {
        if (p == Place{}) return 2.0;
        return p.x >= 60 && p.x < 70 && p.y < 80 ? HUGE_VAL : 1;
    });
    const Place start{20, 30};
    const auto truth = [&](Vertex at) {
        const Vertex from = centre_of(start);
        const Vertex first{59.5, 79.5};
        const Vertex second{69.5, 79.5};
        if (at.x < 60 || (at.y - from.y) * (first.x - from.x) >= (first.y - from.y) * (at.x - from.x))
            return apart(from, at);
        return apart(from, first) + (at.y > 79 ? apart(first, at) : 10 + apart(second, at));
    };
    const MapSolver solver(map, {.moves = Moves::any});
    expect_errors(solver.field({.starts = {start}}), start, truth, 0.007, 0.02);
    const MapResult result = solver.find_path(start, {120, 10});
    EXPECT_NEAR(result.cost, truth({120, 10}), 0.02);
    EXPECT_EQ(result.steps, 3);
}

TEST(Eikonal, ASlantedTubeHasItsLength) {
    const Vertex first{4, 4, 4};
    const Vertex last{124, 60, 35};
    const Map map = map_of({129, 65, 40}, [&](Place place) {
        const Vertex at = centre_of(place);
        const double share = ((at.x - 4) * 120 + (at.y - 4) * 56 + (at.z - 4) * 31) / std::pow(apart(first, last), 2);
        return apart(at, {4 + 120 * share, 4 + 56 * share, 4 + 31 * share}) <= 3 ? 1 : HUGE_VAL;
    });
    const MapSolver solver(map, {.moves = Moves::any});
    EXPECT_EQ(solver.find_path({4, 4, 4}, {124, 60, 35}).line, (std::vector{first, last}));
    EXPECT_NEAR(solver.field({.starts = {{4, 4, 4}}}).cost_at({124, 60, 35}), 136, 0.02 * 136);
}

TEST(Eikonal, CatchmentsMeetOnTheBisector) {
    const Map map = map_of({240, 200, 1}, [](Place) { return 1; });
    for (const Place other : {Place{130, 104}, Place{200, 60}, Place{113, 140}}) {
        const std::vector<Place> starts{{100, 93}, other};
        const Field field = MapSolver(map, {.moves = Moves::any}).field({.starts = starts, .sources = true});
        detail::each_place(map.size(), [&](Place place) {
            const auto squared = [&](int i) { return std::pow(apart(centre_of(place), centre_of(starts[i])), 2); };
            const double past_bisector =
                (squared(0) - squared(1)) / (2 * apart(centre_of(starts[0]), centre_of(other)));
            if (std::abs(past_bisector) < 1.5) return;
            ASSERT_EQ(field.sources[map.index(place)], past_bisector > 0 ? 1 : 0)
                << to_string(place) << ' ' << past_bisector;
        });
    }
}

void check_field(Random& random, const Map& map, const Field& field, const Field& steps, const MapQuery& query) {
    detail::each_place(map.size(), [&](Place place) {
        const double cost = field.cost_at(place);
        ASSERT_EQ(std::isfinite(cost), std::isfinite(steps.cost_at(place))) << to_string(place);
        ASSERT_LE(cost, steps.cost_at(place) * (1 + 1e-11)) << to_string(place);
        ASSERT_EQ(field.sources[map.index(place)] != Field::no_source, std::isfinite(cost)) << to_string(place);
        if (std::isinf(cost) || between(random, 0, 30) > 0) return;
        const std::vector<Place> path = field.path_to(place);
        ASSERT_GT(std::ranges::count(query.starts, path.front()), 0) << to_string(place);
        std::vector<Vertex> line(path.size());
        std::ranges::transform(path, line.begin(), centre_of);
        ASSERT_LT(true_cost(map, line), HUGE_VAL) << to_string(place);
    });
}

void check_line(const Map& map, const Rules& rules, const MapResult& result, double steps_cost) {
    const CellSize cell = rules.cell_size.value_or(CellSize{});
    ASSERT_EQ(result.found(), std::isfinite(steps_cost));
    if (!result.found()) return;
    EXPECT_EQ(result.line.front(), centre_of(result.start));
    EXPECT_EQ(result.line.back(), centre_of(result.goal));
    EXPECT_LE(result.cost, steps_cost * (1 + 1e-11));
    EXPECT_NEAR(result.cost, true_cost(map, result.line, cell), 1e-9 * result.cost);
    EXPECT_TRUE(MapSolver(map, rules).is_walkable(std::span(result.line)));
    detail::each_place(rules.radius > 0 ? map.size() : Place{}, [&](Place wall) {
        for (std::size_t i = 1; i < result.line.size() && std::isinf(map.cost(wall)); ++i) {
            ASSERT_GE(distance_to_square(result.line[i - 1], result.line[i], wall.flat(), cell), rules.radius - 1e-6);
        }
    });
}

// Its first two cells differ in cost, which keeps the exact search out of it.
Map rough_map(Random& random, bool is_volume, int wall_percent) {
    constexpr std::array<double, 6> costs{1, 2.5, 9, 0.1, 0, 1e30};
    const int most = is_volume ? 18 : 66;
    const int kinds = between(random, 2, 6);
    const Place size{between(random, 3, most), between(random, 3, most), is_volume ? between(random, 2, most) : 1};
    return map_of(size, [&](Place place) {
        if (place.y + place.z == 0 && place.x < 2) return costs.at(place.x);
        return between(random, 0, 99) < wall_percent ? HUGE_VAL : costs.at(between(random, 0, kinds - 1));
    });
}

TEST(Eikonal, NothingLeaksAndNothingCostsMoreThanSteps) {
    Random random(1);
    for (int number = 0; number < 300 && !HasFailure(); ++number) {
        SCOPED_TRACE(number);
        const bool is_volume = number % 3 == 0;
        Rules rules{.moves = is_volume ? Moves::twenty_six : Moves::eight,
                    .step_cost = StepCost::average,
                    .radius = number % 6 == 1 ? between(random, 3, 12) / 10.0 : 0,
                    .cell_size = CellSize{1, number % 4 == 0 ? 2.5 : 1, number % 5 == 0 ? 0.4 : 1}};
        const int most_walls = is_volume ? 65 : 40;
        const Map map = rough_map(random, is_volume, rules.radius > 0 ? 3 : between(random, 0, most_walls));
        const MapSolver by_steps(map, rules);
        const auto any_cell = [&] {
            return by_steps.nearest_usable({between(random, 0, map.size().x - 1), between(random, 0, map.size().y - 1),
                                            between(random, 0, map.size().z - 1)});
        };
        if (!any_cell()) continue;
        const MapQuery query{.starts = {*any_cell(), *any_cell()}, .sources = true};
        const Field steps = by_steps.field(query);
        rules.moves = Moves::any;
        const MapSolver solver(map, rules);
        check_field(random, map, solver.field(query), steps, query);
        for (const Place goal : {*any_cell(), *any_cell()})
            check_line(map, rules, solver.find_path({.starts = query.starts, .goals = {goal}}), steps.cost_at(goal));
    }
}

TEST(Eikonal, TablesLimitsAndStartCostsFollowTheLineAndTheField) {
    const Map map =
        map_of({90, 70, 1}, [](Place place) { return 2 + std::sin(place.x / 9.0) * std::cos(place.y / 7.0); });
    const MapSolver solver(map, {.moves = Moves::any});
    const std::vector<Place> ends{{3, 4}, {80, 60}, {50, 9}};
    const double cost = solver.find_path(ends[0], ends[1]).cost;
    EXPECT_NEAR(solver.distances(ends, ends)[1], cost, 1e-3 * cost);
    EXPECT_TRUE(solver.find_path({.starts = {ends[0]}, .goals = {ends[1]}, .max_cost = cost}).found());
    EXPECT_EQ(solver.find_path({.starts = {ends[0]}, .goals = {ends[1]}, .max_cost = 0.99 * cost}).status,
              Status::no_path);
    EXPECT_THROW(std::ignore = solver.build_index(), UnsupportedError);

    const Field whole = solver.field({.starts = {ends[0]}});
    MapQuery rest{.start_costs = whole.costs};
    std::ranges::replace_if(
        rest.start_costs, [](double own) { return own > 40; }, NAN);
    EXPECT_TRUE(std::ranges::equal(solver.field(rest).costs, whole.costs, is_close));
    EXPECT_EQ(std::ssize(solver.reach({.starts = {ends[0]}, .max_cost = 40})),
              std::ranges::count_if(whole.costs, [](double own) { return own <= 40; }));
}

}  // namespace
}  // namespace mazepath::test
