// Routes, against trying every walk.
#include "mazepath/routes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace mazepath::test {
namespace {

using Path = std::vector<Point>;

Query corner_to_corner(const Grid& grid) {
    return {.starts = {{0, 0}}, .goals = {{grid.width() - 1, grid.height() - 1}}};
}

RouteCount count(const Grid& grid, RouteKind kind, const GridRules& rules = {}) {
    return Routes(grid, rules, corner_to_corner(grid), kind).count();
}

std::vector<Path> sorted(std::vector<Path> paths) {
    std::ranges::sort(paths, [](const Path& a, const Path& b) {
        return std::ranges::lexicographical_compare(a, b,
                                                    [](Point p, Point q) { return p.y * 99 + p.x < q.y * 99 + q.x; });
    });
    return paths;
}

std::vector<Path> every_walk(const Oracle& oracle, const Query& query, int height) {
    std::vector<Path> walks;
    std::vector<Path> routes;
    for (const Point cell : oracle.usable_cells()) {
        if (std::ranges::count(query.starts, cell) > 0) walks.push_back({cell});
    }
    while (!walks.empty()) {
        const Path walk = walks.back();
        walks.pop_back();
        if (oracle.walk(walk) > query.max_cost) continue;
        if (std::ranges::count(query.goals, walk.back()) > 0 ||
            (!query.goal_edges.empty() && walk.back().y == height - 1)) {
            routes.push_back(walk);
            continue;
        }
        for (const Point cell : oracle.usable_cells()) {
            if (!oracle.step_cost(walk.back(), cell) || std::ranges::count(walk, cell) > 0) continue;
            walks.push_back(walk);
            walks.back().push_back(cell);
        }
    }
    return sorted(routes);
}

void expect_routes(Routes routes, const std::vector<Path>& expected, const Oracle& oracle, double shortest) {
    std::vector<Path> listed;
    for (Result route = routes.next(); route.found(); route = routes.next()) {
        EXPECT_NEAR(route.cost, oracle.walk(route.path).value_or(-1), 1e-9);
        EXPECT_EQ(route.cost == routes.shortest_cost(), route.cost < shortest + 1e-9);
        EXPECT_TRUE(!listed.empty() || route.cost == routes.shortest_cost());
        listed.push_back(route.path);
    }
    EXPECT_EQ(sorted(listed), expected);
    EXPECT_EQ(routes.next().status, Status::no_path);
    EXPECT_EQ(routes.count().count, std::to_string(expected.size()));
    EXPECT_EQ(routes.count().status, expected.empty() ? Status::no_path : Status::found);
}

TEST(Routes, AreThoseThatTryingEveryWalkFinds) {
    Random random(1);
    for (int i = 0; i < 600; ++i) {
        const GridRules rules{.moves = i % 2 == 0 ? Moves::four : Moves::eight,
                              .cut_corners = static_cast<CutCorners>(i % 3),
                              .radius = i % 5 == 0 ? 1.0 : 0.0};
        const int side = (rules.moves == Moves::four ? 4 : 3) + 2 * static_cast<int>(rules.radius);
        const Grid grid = random_grid(random, side, between(random, side - 2, side), rules.radius > 0 ? 3 : 20);
        const Oracle oracle(grid, rules);
        const std::vector<Point>& cells = oracle.usable_cells();
        if (cells.empty()) continue;
        const auto any_cell = [&] { return cells[random() % cells.size()]; };
        Query query{.starts = {any_cell()}, .goals = {any_cell()}};
        if (random() % 3 == 0) query.starts.push_back(any_cell());
        if (random() % 3 == 0) query.goals.push_back(any_cell());
        if (random() % 5 == 0) query.goal_edges = {Edge::bottom};
        if (random() % 3 == 0) query.max_cost = between(random, 0, 8);
        SCOPED_TRACE(testing::Message() << "case " << i << '\n' << grid);

        std::vector<Path> walks = every_walk(oracle, query, grid.height());
        double shortest = INFINITY;
        for (const Path& walk : walks) shortest = std::min(shortest, oracle.walk(walk).value_or(-1));
        expect_routes(Routes(grid, rules, query, RouteKind::all), walks, oracle, shortest);
        std::erase_if(walks, [&](const Path& walk) { return oracle.walk(walk) > shortest + 1e-9; });
        expect_routes(Routes(grid, rules, query), walks, oracle, shortest);
    }
}

TEST(Routes, CountsOfOpenGridsAreTheKnownOnes) {
    EXPECT_EQ(count(Grid(5, 5), RouteKind::all).count, "8512");
    // 198 choose 99, and with diagonals 199 choose 99.
    EXPECT_EQ(count(Grid(100, 100), RouteKind::shortest).count,
              "22750883079422934966181954039568885395604168260154104734000");
    EXPECT_EQ(count(Grid(200, 100), RouteKind::shortest, {.moves = Moves::eight}).count,
              "45274257328051640582702088538742081937252294837706668420660");
}

TEST(Routes, KeepComingWhereARouteCanWallItselfOff) {
    const Grid grid(30, 30);
    EXPECT_EQ(Routes(grid, {}, corner_to_corner(grid), RouteKind::all).count(500).count, "500");
}

TEST(Routes, StopAtTheirLimits) {
    const Grid grid(4, 4);
    Query query = corner_to_corner(grid);
    EXPECT_EQ(Routes(grid, {}, query, RouteKind::all).count(183).status, Status::limit);
    EXPECT_EQ(Routes(grid, {}, query, RouteKind::all).count(184).status, Status::found);

    query.max_expansions = 7;
    Routes routes(grid, {}, query, RouteKind::all);
    EXPECT_EQ(routes.next().steps, 6);
    EXPECT_EQ(routes.next().status, Status::limit);
    EXPECT_EQ(routes.count().status, Status::limit);
}

TEST(Routes, OutliveTheirGrid) {
    Routes routes(drawn({"..", "#."}), {}, {.starts = {{0, 0}}, .goals = {{1, 1}}});
    EXPECT_EQ(routes.next().path, (Path{{0, 0}, {1, 0}, {1, 1}}));
}

TEST(Routes, CanBeStopped) {
    const Grid grid(200, 200);
    std::stop_source source;  // NOLINT(misc-const-correctness): only libstdc++ 12 lets a const one stop
    source.request_stop();
    for (const RouteKind kind : {RouteKind::shortest, RouteKind::all}) {
        EXPECT_THROW((void)Routes(grid, {}, corner_to_corner(grid), kind).count({}, {.stop = source.get_token()}),
                     Stopped);
    }
}

TEST(Routes, RefuseWhatTheyCannotServe) {
    const Grid grid = drawn({"..#"});
    EXPECT_THROW(Routes(drawn({"12"}), {}, {.starts = {{0, 0}}, .goals = {{1, 0}}}), UnsupportedError);
    EXPECT_THROW(Routes(grid, {}, {.starts = {{0, 0}}, .goals = {{1, 0}}, .nearest = true}), UnsupportedError);
    EXPECT_THROW(Routes(grid, {}, {.starts = {{0, 0}}, .goals = {{2, 0}}}), BlockedError);
    EXPECT_THROW(Routes(grid, {}, {.starts = {{0, 1}}, .goals = {{1, 0}}}), OutsideError);
    EXPECT_THROW(Routes(grid, {}, {.starts = {{0, 0}}}), InputError);
}

}  // namespace
}  // namespace mazepath::test
