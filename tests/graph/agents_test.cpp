// Tiles, units, inflation, avoided cells, stops and slices, mixed with every other rule and with edits. The oracle gets
// a plain map, in which each of those is worked out cell by cell as the manual says.
#include <gtest/gtest.h>

#include <algorithm>

#include "graph/puzzle.hpp"

namespace mazepath::test {
namespace {

using Places = std::vector<Place>;

constexpr std::array tile_prices{1.0, 1.0, 2.5, 0.25, HUGE_VAL};

// A puzzle, with rules for an agent.
Puzzle agent_puzzle(Random& random) {
    Puzzle puzzle(random);
    MapRules& rules = puzzle.rules;
    const auto draws = [&](const char* feature, int one_in) {
        return between(random, 1, one_in) == 1 && !puzzle.features.emplace_back(feature).empty();
    };
    if (between(random, 0, 2) == 0) {
        puzzle.map = {.grid = random_grid(random, between(random, 4, 14), between(random, 4, 14), 8)};
        rules = {.moves = between(random, 0, 2) == 0 ? Moves::four : Moves::eight,
                 .cut_corners = rules.cut_corners,
                 .step_cost = rules.step_cost,
                 .radius = rules.radius};
        puzzle.features = {"flat"};
    }
    if (draws("tiles", 3)) {
        std::vector<Tile> kinds(detail::count_cells(puzzle.map.size()));
        for (Tile& kind : kinds) kind = between(random, 0, 9) % 6 % 5;
        Tiles tiles;
        tiles.append(kinds);
        puzzle.map.set_tiles(std::move(tiles));
        rules.tile_costs = "else=wall,0-3=1,2=2.5,3=0.25";
    }
    if (rules.moves == Moves::hex || rules.break_walls > 0) return puzzle;
    if (draws("unit", 4)) rules.unit = 2 + between(random, 0, 3) / 3;
    const bool fills_volume =
        rules.moves == Moves::six || rules.moves == Moves::eighteen || rules.moves == Moves::twenty_six;
    if (!fills_volume && draws("inflate", 4))
        rules.inflate = {between(random, 1, 6) / 2.0, between(random, 0, 3) / 2.0, between(random, 1, 3) * 1.0};
    return puzzle;
}

// The plain map that a query sees.
class Flattener {
public:
    Flattener(const Puzzle& puzzle, const MapQuery& query)
        : puzzle_(puzzle), map_(puzzle.map), rules_(puzzle.rules), avoided_(query.avoid) {
        for (const Place start : query.starts) {
            each_near(start, [&](Place cell, double distance) {
                if (distance <= rules_.radius) std::erase(avoided_, cell);
            });
        }
    }

    [[nodiscard]] Puzzle plain() const {
        Puzzle plain = puzzle_;
        plain.map.tiles = {};
        plain.rules.radius = 0;
        detail::each_place(map_.size(), [&](Place place) { plain.map.set_cost(place, cost(place)); });
        return plain;
    }

private:
    // Each cell around the unit, which may be off the map, with its distance from the unit.
    template <class Visit>
    void each_near(Place place, Visit visit) const {
        const CellSize cell = rules_.cell_size.value_or(CellSize{});
        const int last = static_cast<int>(rules_.unit) - 1;
        const int far = rules_.inflate || rules_.radius > 0 ? 6 : 0;
        const auto wrapped = [&](int at, int size, Wrap axis) {
            return rules_.wrap == axis || rules_.wrap == Wrap::xy ? (at + 9 * size) % size : at;
        };
        for (int y = -far; y <= last + far; ++y) {
            for (int x = -far; x <= last + far; ++x) {
                visit({wrapped(place.x + x, map_.size().x, Wrap::x), wrapped(place.y + y, map_.size().y, Wrap::y),
                       place.z},
                      std::hypot(std::max({-x, x - last, 0}) * cell.x, std::max({-y, y - last, 0}) * cell.y));
            }
        }
    }

    [[nodiscard]] double bare_cost(Place place) const {
        if (!map_.contains(place) || std::ranges::count(avoided_, place) > 0) return HUGE_VAL;
        if (rules_.tile_costs.empty()) return map_.cost(place);
        return map_.tiles.is_shut(map_.index(place)) ? HUGE_VAL : tile_prices.at(map_.tile(place));
    }

    [[nodiscard]] double cost(Place place) const {
        double to_wall = HUGE_VAL;
        each_near(place, [&](Place cell, double distance) {
            if (distance < to_wall && std::isinf(bare_cost(cell))) to_wall = distance;
        });
        if (to_wall <= rules_.radius) return HUGE_VAL;
        if (!rules_.inflate || to_wall > rules_.inflate->reach) return bare_cost(place);
        return bare_cost(place) *
               (1 + rules_.inflate->weight * std::exp(-rules_.inflate->scale * (to_wall - rules_.radius)));
    }

    const Puzzle& puzzle_;
    const Map& map_;
    const MapRules& rules_;
    Places avoided_;
};

class AgentTrial {
public:
    AgentTrial(const Puzzle& puzzle, MapSolver& solver, Random& random)
        : puzzle_(puzzle),
          solver_(solver),
          random_(random),
          query_(random_query()),
          plain_(Flattener(puzzle, query_).plain()) {}

    // False if no cell is usable.
    bool run() {
        MapQuery snapped = query_;
        snapped.snap = true;
        for (Places* ends : {&query_.starts, &query_.goals, &query_.via}) {
            for (Place& end : *ends) end = nearest_usable(plain_, end);
        }
        if (!plain_.is_usable(query_.starts[0])) return false;
        check_stops(snapped);
        plain_.stops.clear();
        // The cells under the unit are now those of its new start.
        plain_ = Flattener(puzzle_, query_).plain();
        if (!std::ranges::all_of(points(), [&](Place point) { return plain_.is_usable(point); })) return false;
        check_slices();
        query_.avoid.clear();
        plain_ = Flattener(puzzle_, query_).plain();
        check_table();
        check_field_toward();
        return true;
    }

private:
    Places random_places(int least, int most) {
        Places places(between(random_, least, most));
        for (Place& place : places) place = puzzle_.random_place(random_);
        return places;
    }

    MapQuery random_query() {
        return {.starts = random_places(1, 1),
                .goals = random_places(1, 1),
                .avoid = random_places(0, 3),
                .via = random_places(0, 3)};
    }

    [[nodiscard]] Places points() const {
        Places all = query_.via;
        all.insert(all.end(), {query_.starts[0], query_.goals[0]});
        return all;
    }

    static Place nearest_usable(const Puzzle& plain, Place place) {
        std::pair best(HUGE_VAL, place);
        detail::each_place(plain.map.size(), [&](Place cell) {
            if (plain.is_usable(cell))
                best = std::min(best, {std::round(plain.straight_distance(cell, place) * 1e6), cell});
        });
        return best.second;
    }

    [[nodiscard]] double cost_between(Place start, Place goal) const {
        const std::map<Place, double> costs = plain_.costs_from({start});
        return costs.contains(goal) ? costs.at(goal) : HUGE_VAL;
    }

    void expect_path(const MapResult& result, double cost) const {
        ASSERT_PRED2(is_close, result.cost, cost);
        if (std::isinf(cost)) return;
        EXPECT_PRED2(is_close, plain_.cost_of(result.path), cost);
        EXPECT_TRUE(result.path.front() == query_.starts[0] && result.path.back() == query_.goals[0]);
    }

    void check_stops(MapQuery query) {
        plain_.stops = query_.via;
        expect_path(solver_.find_path(query), cost_between(query_.starts[0], query_.goals[0]));
        query.any_order = true;
        if (plain_.rules.turn_cost > 0 || plain_.rules.break_walls > 0 || !plain_.map.keys.empty()) {
            if (!query.via.empty()) {
                EXPECT_THROW(std::ignore = solver_.find_path(query), UnsupportedError);
            }
            return;
        }
        double best = HUGE_VAL;
        std::ranges::sort(plain_.stops);
        do {
            best = std::min(best, cost_between(query_.starts[0], query_.goals[0]));
        } while (std::next_permutation(plain_.stops.begin(), plain_.stops.end()));
        const MapResult result = solver_.find_path(query);
        for (std::size_t i = 0; i < result.order.size(); ++i) plain_.stops[i] = query_.via[result.order[i]];
        expect_path(result, best);
    }

    void check_slices() {
        SlicedSearch search =
            solver_.begin_search({.starts = query_.starts, .goals = query_.goals, .avoid = query_.avoid});
        for (std::uint64_t spent = 5; search.advance(5) == SlicedSearch::State::running; spent += 5) {
            const MapResult so_far = search.result();
            ASSERT_LE(so_far.expanded, spent);
            if (spent > 20) continue;
            ASSERT_PRED2(is_close, plain_.cost_of(so_far.path), so_far.cost);
            std::ignore =
                solver_.find_path({.starts = query_.goals, .goals = query_.starts, .avoid = query_.via, .snap = true});
        }
        expect_path(search.result(), cost_between(query_.starts[0], query_.goals[0]));
    }

    void check_table() {
        const Places all = points();
        const std::vector<double> table = solver_.distances(all, all);
        for (std::size_t i = 0; i < table.size(); i += 3) {
            const double cost = cost_between(all[i / all.size()], all[i % all.size()]);
            EXPECT_PRED2(is_close, table[i], cost);
            EXPECT_EQ(solver_.are_connected(all[i / all.size()], all[i % all.size()]), std::isfinite(cost));
        }
        const Place any = puzzle_.random_place(random_);
        EXPECT_EQ(solver_.nearest_usable(any), nearest_usable(plain_, any));
    }

    void check_field_toward() {
        const Field field = solver_.field({.goals = query_.goals});
        for (const Place point : points()) {
            const double cost = cost_between(point, query_.goals[0]);
            ASSERT_PRED2(is_close, field.cost_at(point), cost);
            if (!field.flow.empty() && std::isfinite(cost)) {
                EXPECT_PRED2(is_close, plain_.cost_of(field.path_from(point)), cost);
            }
        }
    }

    const Puzzle& puzzle_;
    MapSolver& solver_;
    Random& random_;
    MapQuery query_;
    Puzzle plain_;
};

class Agents : public testing::TestWithParam<int> {};

TEST_P(Agents, EveryAnswerIsTheOraclesAcrossEdits) {
    constexpr int puzzles = 60;
    Random random(GetParam());
    int trials = 0;
    for (int number = 0; number < puzzles && !HasFailure(); ++number) {
        Puzzle puzzle = agent_puzzle(random);
        SCOPED_TRACE("puzzle " + std::to_string(number) + ' ' + testing::PrintToString(puzzle.features));
        MapSolver solver(puzzle.map, puzzle.rules, 1 + number % 2);
        for (int round = 0; round < 2; ++round) {
            trials += AgentTrial(puzzle, solver, random).run() ? 1 : 0;
            puzzle.map.set_open(puzzle.random_place(random), between(random, 0, 1) == 0);
            if (!puzzle.map.tiles.empty()) puzzle.map.set_tile(puzzle.random_place(random), between(random, 0, 4));
        }
    }
    EXPECT_GT(trials, puzzles);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Agents, testing::Range(0, 6));

}  // namespace
}  // namespace mazepath::test
