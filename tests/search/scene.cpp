#include "search/scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "mazepath/generate.hpp"

namespace mazepath::test {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

double gap_to(const Oracle& oracle, const std::vector<Point>& goals, Point p) {
    const CellSize& size = oracle.rules().cell_size;
    double gap = infinity;
    for (const Point goal : goals)
        gap = std::min(gap, std::pow((goal.x - p.x) * size.x, 2) + std::pow((goal.y - p.y) * size.y, 2));
    return gap;
}

// The least squared distance to a goal within the budget, and the least cost at that distance.
std::pair<double, double> best_outcome(const Oracle& oracle, const Query& query, const std::vector<Point>& goals) {
    const std::vector<double> costs = oracle.costs_from(query.starts);
    std::pair best{infinity, infinity};
    for (const Point cell : query.nearest ? oracle.usable_cells() : goals) {
        const double cost = costs[oracle.index(cell)];
        if (std::isinf(cost) || cost > query.max_cost * (1 + 1e-14)) continue;
        best = std::min(best, {query.nearest ? gap_to(oracle, goals, cell) : 0, cost});
    }
    return best;
}

}  // namespace

Grid random_blocks(Random& random, int width, int height, int largest) {
    Grid grid(width, height);
    for (int blocks = between(random, 0, 2 * width * height / (largest * largest + 1)); blocks > 0; --blocks) {
        const Point corner = random_point(random, grid);
        const Point size{between(random, 1, largest), between(random, 1, largest)};
        for (int i = 0; i < size.x * size.y; ++i) {
            const Point cell = corner + Point{i % size.x, i / size.x};
            if (grid.contains(cell)) grid.set_open(cell, false);
        }
    }
    return grid;
}

Grid random_walls(Random& random) {
    constexpr std::array widths{1, 2, 7, 8, 9, 55, 56, 57, 63, 64, 65, 129};
    int width = random() % 2 == 0 ? widths.at(random() % widths.size()) : between(random, 1, 20);
    int height = between(random, 1, 18);
    if (random() % 3 == 0) std::swap(width, height);
    const int kind = between(random, 0, 3);
    if (kind == 0) return random_blocks(random, width, height, 7);
    if (kind == 1 && std::min(width, height) > 2) {
        return generate({.width = width, .height = height, .seed = random(), .loops = between(random, 0, 3) / 10.0});
    }
    return random_grid(random, width, height, between(random, 0, 45));
}

Grid random_lattice(Random& random, int side) {
    const Grid maze = generate({.width = side + between(random, 0, 17),
                                .height = side + between(random, 0, 3),
                                .seed = random(),
                                .style = static_cast<Style>(between(random, 0, 3)),
                                .loops = between(random, 0, 2) / 10.0});
    const Point crop{between(random, 0, 3), between(random, 0, 3)};
    Grid grid(maze.width() - crop.x - between(random, 0, 2), maze.height() - crop.y - between(random, 0, 2));
    for (int i = 0; i < grid.width() * grid.height(); ++i) {
        const Point cell{i % grid.width(), i / grid.width()};
        grid.set_open(cell, maze.is_open(cell + crop) && random() % 400 != 0);
    }
    return grid;
}

void add_flaws(Random& random, Grid& grid, int count) {
    for (; count > 0; --count) grid.set_open(random_point(random, grid), true);
}

void add_random_costs(Random& random, Grid& grid, int kind) {
    for (int i = 0; i < grid.width() * grid.height(); ++i) {
        const Point cell{i % grid.width(), i / grid.width()};
        const double share = between(random, 0, 9999) / 1e4;
        const std::array costs{std::floor(1 + share * 3), share * 10, share < 0.5 ? 0 : share,
                               std::pow(10, 24 * share - 12), share < 0.9 ? 1.0 : 500.0};
        if (grid.is_open(cell)) grid.set_cost(cell, costs.at(kind % costs.size()));
    }
}

GridRules random_rules(Random& random) {
    return {.moves = random() % 2 == 0 ? Moves::four : Moves::eight,
            .cut_corners = static_cast<CutCorners>(std::max(0, between(random, -1, 2))),
            .step_cost = static_cast<StepCost>(between(random, 0, 1)),
            .radius = random() % 5 == 0 ? between(random, 0, 9) / 4.0 : 0};
}

GridRules with_random_cells(Random& random, GridRules rules) {
    static const std::array<CellSize, 6> sizes{
        {{},
         {0.5, 0.5},
         {0.5, 0.75},
         {2, 0.5},
         World::from_transform({0, 0.2, 0, 70, 0, -0.1}, 200, true).cell_size(),
         World::from_transform({0, 0.3, 0, -20, 0, 0.5}, 200, true).cell_size()}};
    rules.cell_size = sizes.at(random() % sizes.size());
    if (!rules.cell_size.rows.empty()) rules.radius = 0;
    return rules;
}

Query random_ends(Random& random, const Oracle& oracle) {
    const auto some_cells = [&] {
        std::vector<Point> cells(std::max(1, between(random, -3, 4)));
        for (Point& cell : cells) cell = oracle.usable_cells()[random() % oracle.usable_cells().size()];
        return cells;
    };
    Query query{.starts = some_cells(), .goals = some_cells()};
    if (random() % 6 == 0) query.goal_edges = {static_cast<Edge>(between(random, 0, 4))};
    if (!query.goal_edges.empty() && random() % 2 == 0) query.goals.clear();
    return query;
}

std::vector<Point> all_goals(const Grid& grid, const Query& query) {
    std::vector<Point> goals = query.goals;
    for (const Edge edge : query.goal_edges) {
        for (int i = 0; i < grid.width() * grid.height(); ++i) {
            const Point p{i % grid.width(), i / grid.width()};
            const std::array on{p.y == 0, p.y == grid.height() - 1, p.x == 0, p.x == grid.width() - 1};
            if (edge == Edge::border ? std::ranges::count(on, true) > 0 : on.at(static_cast<int>(edge)))
                goals.push_back(p);
        }
    }
    return goals;
}

bool is_close(double a, double b) { return a == b || std::abs(a - b) <= 1e-11 * std::min(a, b); }

int count_turns(const std::vector<Point>& cells) {
    int turns = 0;
    for (std::size_t i = 2; i < cells.size(); ++i)
        turns += cells[i] - cells[i - 1] != cells[i - 1] - cells[i - 2] ? 1 : 0;
    return turns;
}

testing::AssertionResult is_right(const Grid& grid, const Oracle& oracle, const Query& query, const Result& result) {
    const std::vector<Point> goals = all_goals(grid, query);
    const auto [gap, cost] = best_outcome(oracle, query, goals);
    const auto wrong = [&, best = cost](const char* what) {
        return testing::AssertionFailure()
               << what << ": " << to_string(result.algorithm) << " from " << query.starts[0] << " to " << goals[0]
               << " gave " << to_string(result.status) << ' ' << result.cost << " for " << best << grid;
    };
    if (std::isinf(cost))
        return result.status == Status::no_path && result.path.empty() ? testing::AssertionSuccess() : wrong("a path");
    if (result.status != (gap == 0 ? Status::found : Status::nearest)) return wrong("the status");
    if (!is_close(result.cost, cost)) return wrong("the cost");
    if (std::ranges::count(query.starts, result.start) == 0 || gap_to(oracle, goals, result.goal) != gap)
        return wrong("the ends");
    if (query.path_form == PathForm::none) return result.path.empty() ? testing::AssertionSuccess() : wrong("a path");
    const std::vector<Point> cells = query.path_form == PathForm::turns ? fill_in(result.path) : result.path;
    if (!is_close(oracle.walk(cells).value_or(-1), cost)) return wrong("the walk");
    if (cells.front() != result.start || cells.back() != result.goal || result.steps + 1 != std::ssize(cells))
        return wrong("the steps");
    if (query.path_form == PathForm::turns &&
        std::ssize(result.path) != count_turns(cells) + (cells.size() > 1 ? 2 : 1)) {
        return wrong("the turning points");
    }
    return testing::AssertionSuccess();
}

}  // namespace mazepath::test
