// Hexagons, links, turn costs and heights on 1024², each against a textbook A* that is written for that rule alone.
#include <algorithm>
#include <array>
#include <cstdio>
#include <numbers>

#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "support/awkward_maps.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/textbook_graph.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;
using State = bench::TextbookGraph::State;

constexpr int side = 1024;

// Its cells are numbered in rows of `side + 2`, with walls all round.
class TextbookRules {
public:
    explicit TextbookRules(const Map& map)
        : costs_(std::size_t{pitch} * pitch, HUGE_VAL), heights_(costs_.size()), exits_(costs_.size()) {
        detail::each_place(map.size(), [&](Place place) {
            costs_[cell_of(place.flat())] = map.cost(place);
            if (!map.heights.empty()) heights_[cell_of(place.flat())] = map.heights[map.index(place)];
        });
        for (const Link& link : map.links.list()) exits_[cell_of(link.from.flat())] = cell_of(link.to.flat());
        least_ = std::ranges::min(costs_);
    }

    double hexagons(Trip trip) {
        const auto steps = [&](State cell, const auto& visit) {
            const int shift = point_of(cell).y % 2;
            for (const int delta : {-1, 1, shift - pitch - 1, shift - pitch, shift + pitch - 1, shift + pitch}) {
                if (costs_[cell + delta] < HUGE_VAL) visit(cell + delta, costs_[cell + delta]);
            }
        };
        return search(trip, steps, [&](State cell) {
            const Point at = point_of(cell);
            const int rows = std::abs(at.y - trip.goal.y);
            return least_ *
                   std::max(rows, (rows + std::abs(2 * (at.x - trip.goal.x) + at.y % 2 - trip.goal.y % 2)) / 2);
        });
    }

    // A link may lead anywhere, so there is no estimate.
    double links(Trip trip) {
        const auto steps = [&](State cell, const auto& visit) {
            for (const int delta : straight) {
                if (costs_[cell + delta] < HUGE_VAL) visit(cell + delta, costs_[cell + delta]);
            }
            if (exits_[cell] != 0) visit(exits_[cell], 1);
        };
        return search(trip, steps, [](State) { return 0; });
    }

    double turns(Trip trip, double turn_cost) {
        const auto steps = [&](State state, const auto& visit) {
            for (State heading = 0; heading < 4; ++heading) {
                const State to = state / 4 + straight[heading];
                const int quarters = std::array{0, 1, 2, 1}[(heading - state) % 4];
                if (costs_[to] < HUGE_VAL) visit(4 * to + heading, costs_[to] + quarters * turn_cost);
            }
        };
        const auto estimate = [&](State state) {
            const Point gap = point_of(state / 4) - trip.goal;
            return least_ * (std::abs(gap.x) + std::abs(gap.y));
        };
        const State first = 4 * cell_of(trip.start);
        return graph_.search(
            {first, first + 1, first + 2, first + 3},
            [goal = cell_of(trip.goal)](State state) { return state / 4 == goal; }, steps, estimate);
    }

    // With eight moves. Where there is a limit on climbing, a step costs its length and not its time.
    double slopes(Trip trip, double max_climb) {
        const bool is_hiking = std::isinf(max_climb);
        const auto steps = [&](State cell, const auto& visit) {
            for (const Point step : directions) {
                const State to = cell + step.y * pitch + step.x;
                const double rise = heights_[to] - heights_[cell];
                if (costs_[to] + costs_[cell + step.x] + costs_[to - step.x] == HUGE_VAL || rise > max_climb) continue;
                const double length = step.x * step.y != 0 ? std::numbers::sqrt2 : 1;
                visit(to, costs_[to] * length * (is_hiking ? 0.6 * std::exp(3.5 * std::abs(rise / length + 0.05)) : 1));
            }
        };
        return search(trip, steps, [&](State cell) {
            const Point gap = point_of(cell) - trip.goal;
            const auto [fewer, more] = std::ranges::minmax({std::abs(gap.x), std::abs(gap.y)});
            return least_ * (is_hiking ? 0.6 : 1) * (more + (std::numbers::sqrt2 - 1) * fewer);
        });
    }

private:
    static constexpr int pitch = side + 2;
    static constexpr std::array straight{-pitch, -1, pitch, 1};

    static State cell_of(Point point) { return (point.y + 1) * pitch + point.x + 1; }
    static Point point_of(State cell) {
        return {static_cast<int>(cell % pitch) - 1, static_cast<int>(cell / pitch) - 1};
    }

    template <class Steps, class Estimate>
    double search(Trip trip, Steps steps, Estimate estimate) {
        return graph_.search(
            {cell_of(trip.start)}, [goal = cell_of(trip.goal)](State cell) { return cell == goal; }, steps, estimate);
    }

    std::vector<double> costs_;
    std::vector<double> heights_;
    std::vector<State> exits_;
    double least_ = 1;
    bench::TextbookGraph graph_{std::size_t{4} * pitch * pitch};
};

template <class Ask>
double ratio_for(const Map& map, const MapRules& rules, const std::vector<Trip>& trips, Ask ask) {
    TextbookRules textbook(map);
    const MapSolver solver(map, rules);
    std::array<double, 2> sums{};
    for (const Trip trip : trips) {
        std::array<double, 2> costs{};
        sums[0] += bench::best_seconds(1, [&] { costs[0] = ask(textbook, trip); });
        sums[1] += bench::best_seconds(
            1, [&] { costs[1] = solver.find_path(to_place(trip.start), to_place(trip.goal)).cost; });
        if (costs[0] != costs[1]) bench::require_same(costs[1], costs[0], "a rule");
    }
    return sums[0] / sums[1];
}

Map with_links(Map map, std::span<const Trip> links) {
    for (const Trip link : links) map.add_link({to_place(link.start), to_place(link.goal)});
    return map;
}

void compare_rules(const bench::NamedGrid& ground) {
    const Map flat{.grid = ground.grid};
    const Map hills = bench::with_hills(flat);
    std::vector<Trip> links = bench::random_trips(ground.grid, 110);
    const std::vector<Trip> trips(links.begin() + 100, links.end());
    std::printf("| %s |", ground.name.c_str());
    for (const double ratio :
         {ratio_for(flat, {.moves = Moves::hex}, trips,
                    [](auto&textbook, Trip trip) { return textbook.hexagons(trip); }),
          ratio_for(with_links(flat, std::span(links).first(100)), {}, trips,
                    [](auto&textbook, Trip trip) { return textbook.links(trip); }),
          ratio_for(flat, {.turn_cost = 3}, trips, [](auto&textbook, Trip trip) { return textbook.turns(trip, 3); }),
          ratio_for(hills, {.moves = Moves::eight, .max_climb = 0.2}, trips,
                    [](auto&textbook, Trip trip) { return textbook.slopes(trip, 0.2); }),
          ratio_for(hills, {.moves = Moves::eight, .hiking = true}, trips,
                    [](auto&textbook, Trip trip) { return textbook.slopes(trip, HUGE_VAL); })}) {
        std::printf(" %.1f× |", ratio);
    }
    std::puts("");
}

// Each time is for a new solver that answers so many queries.
void compare_few_links(const bench::NamedGrid& ground) {
    const std::size_t many = ground.grid.has_costs() ? 100 : 1000;
    const std::vector<Trip> trips = bench::random_trips(ground.grid, many + 4);
    const Map bare{.grid = ground.grid};
    const Map linked = with_links(bare, std::span(trips).last(4));
    std::printf("| %s |", ground.name.c_str());
    for (const Moves moves : {Moves::four, Moves::eight}) {
        for (const std::size_t share : {std::size_t{1}, many}) {
            const auto answer_on = [&](const Map& map) {
                std::optional<MapSolver> solver;
                for (std::size_t i = 0; i < std::max<std::size_t>(share, 20); ++i) {
                    if (i % share == 0) solver.emplace(map, MapRules{.moves = moves});
                    std::ignore = solver->find_path(to_place(trips[i].start), to_place(trips[i].goal));
                }
            };
            const std::array seconds = bench::best_seconds_in_turn(
                1, [&] { answer_on(bare); }, [&] { answer_on(linked); });
            std::printf(" %.1f |", seconds[1] / seconds[0]);
        }
    }
    std::puts("");
}

// Four mazes, with a stair from each to the next.
void compare_floors() {
    const Grid maze = generate({.width = side - 1, .height = side - 1, .style = Style::kruskal});
    Map tower{.grid = Grid(maze.width(), std::int64_t{4} * maze.height())};
    tower.split_into_floors(4);
    detail::each_place(tower.size(), [&](Place place) { tower.set_open(place, maze.is_open(place.flat())); });
    const std::array<Point, 2> ends{{{1, 1}, {side - 3, side - 3}}};
    for (int z = 0; z < 3; ++z) {
        tower.add_link(
            {{ends.at(1 - z % 2).x, ends.at(1 - z % 2).y, z}, {ends.at(1 - z % 2).x, ends.at(1 - z % 2).y, z + 1}});
    }
    const std::array seconds = bench::best_seconds_in_turn(
        5, [&] { std::ignore = Solver(maze).find_path(ends[0], ends[1]); },
        [&] {
            std::ignore = MapSolver(tower, {.moves = Moves::four}).find_path({1, 1, 0}, {1, 1, 3});
        });
    std::printf("\nA way through four floors takes %.1f times as long as through one flat maze.\n",
                seconds[1] / seconds[0]);
}

void benchmark(const bench::Arguments& /*arguments*/) {
    std::vector<bench::NamedGrid> maps{
        {"rubble", generate({.width = side, .height = side, .style = Style::rubble, .density = 0.2})},
        {"rooms", generate({.width = side, .height = side, .style = Style::rooms})},
        {"maze", generate({.width = side, .height = side, .style = Style::kruskal, .loops = 0.02})}};
    for (bench::NamedGrid& map : bench::cost_maps(side)) {
        if (map.name == "land_cover" || map.name == "noise") maps.push_back(std::move(map));
    }
    std::puts("| Map | Hexagons | 100 links | Turns | A climb limit | Hiking |\n| --- | --- | --- | --- | --- | --- |");
    std::ranges::for_each(maps, compare_rules);
    std::puts(
        "\n| With four links, over without | Four moves, one query | Many | Eight moves, one query | Many |\n| --- | "
        "--- "
        "| --- | --- | --- |");
    std::ranges::for_each(maps, compare_few_links);
    compare_floors();
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
