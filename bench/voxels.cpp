// Queries through a volume with 26 moves, against textbook A*. A folder has .3dmap files, each with a .3dscen.
#include <algorithm>
#include <array>
#include <cstdio>
#include <fstream>
#include <numbers>
#include <random>

#include "mazepath/files.hpp"
#include "mazepath/solver.hpp"
#include "mazepath/trips.hpp"
#include "support/maps.hpp"
#include "support/report.hpp"
#include "support/textbook_graph.hpp"
#include "support/timing.hpp"

namespace {

using namespace mazepath;
using State = bench::TextbookGraph::State;

// A byte a voxel, with walls all round.
class TextbookVolume {
public:
    explicit TextbookVolume(const Map& map)
        : size_(map.size() + Place{2, 2, 2}), open_(detail::count_cells(size_)), graph_(open_.size()) {
        detail::each_place(map.size(),
                           [&](Place place) { open_[state_of(place)] = std::isfinite(map.cost(place)) ? 1 : 0; });
        detail::each_place({3, 3, 3}, [&](Place corner) {
            const Place step = corner - Place{1, 1, 1};
            if (step == Place{}) return;
            Move& move = moves_.emplace_back(Move{state_of(step) - state_of({}), std::hypot(step.x, step.y, step.z)});
            detail::each_place({1 + std::abs(step.x), 1 + std::abs(step.y), 1 + std::abs(step.z)}, [&](Place part) {
                if (part != Place{})
                    move.box.push_back(state_of({part.x * step.x, part.y * step.y, part.z * step.z}) - state_of({}));
            });
        });
    }

    double search(MapTrip trip) {
        const auto steps = [&](State state, const auto& visit) {
            for (const Move& move : moves_) {
                if (std::ranges::all_of(move.box, [&](State delta) { return open_[state + delta] != 0; }))
                    visit(state + move.delta, move.length);
            }
        };
        const auto estimate = [&](State state) {
            const auto number = static_cast<int>(state);
            const std::array gaps{std::abs(number % size_.x - 1 - trip.goal.x),
                                  std::abs(number / size_.x % size_.y - 1 - trip.goal.y),
                                  std::abs(number / size_.x / size_.y - 1 - trip.goal.z)};
            const auto [least, most] = std::ranges::minmax(gaps);
            const int middle = gaps[0] + gaps[1] + gaps[2] - least - most;
            return least * std::numbers::sqrt3 + (middle - least) * std::numbers::sqrt2 + (most - middle);
        };
        return graph_.search(
            {state_of(trip.start)}, [goal = state_of(trip.goal)](State state) { return state == goal; }, steps,
            estimate);
    }

private:
    struct Move {
        State delta;
        double length;
        std::vector<State> box{};
    };

    [[nodiscard]] State state_of(Place place) const {
        return static_cast<State>(detail::index_of(place + Place{1, 1, 1}, size_));
    }

    Place size_;
    std::vector<std::uint8_t> open_;
    std::vector<Move> moves_;
    bench::TextbookGraph graph_;
};

// `lengths` are the published ones, if there are any.
void compare_voxels(const std::string& name, const Map& map, const std::vector<MapTrip>& trips,
                    const std::vector<double>& lengths) {
    TextbookVolume textbook(map);
    MapSolver solver(map, {.moves = Moves::twenty_six});
    std::array<double, 2> sums{};
    for (std::size_t i = 0; i < trips.size(); ++i) {
        std::array<double, 2> costs{};
        sums[0] += bench::best_seconds(1, [&] { costs[0] = textbook.search(trips[i]); });
        sums[1] += bench::best_seconds(1, [&] { costs[1] = solver.find_path(trips[i].start, trips[i].goal).cost; });
        bench::require_same(costs[1], costs[0], name);
        if (!lengths.empty() && std::abs(costs[1] - lengths[i]) > 1e-5)
            throw Error(name + ": a published length differs");
    }
    const double to_ms = 1e3 / static_cast<double>(trips.size());
    std::printf("| %s | %zu | %.2f | %.2f | %.1f× |\n", name.c_str(), trips.size(), sums[0] * to_ms, sums[1] * to_ms,
                sums[0] / sums[1]);
}

void compare_on_slabs() {
    constexpr int side = 160;
    Map map{.grid = Grid(side, std::int64_t{side} * side)};
    map.split_into_floors(side);
    std::mt19937 random(1);
    const auto any_place = [&](int room) {
        return Place{static_cast<int>(random() % room), static_cast<int>(random() % room),
                     static_cast<int>(random() % room)};
    };
    for (int i = 0; i < 150; ++i) {
        const Place corner = any_place(side - 40);
        detail::each_place(std::array<Place, 3>{{{2, 40, 40}, {40, 2, 40}, {40, 40, 2}}}.at(i % 3),
                           [&](Place place) { map.set_open(corner + place, false); });
    }
    std::vector<MapTrip> trips;
    while (trips.size() < 40) {
        const MapTrip trip{any_place(side), any_place(side)};
        if (std::isfinite(map.cost(trip.start) + map.cost(trip.goal))) trips.push_back(trip);
    }
    compare_voxels("slabs in 160³", map, trips, {});
}

void benchmark(const bench::Arguments& arguments) {
    std::puts("| Volume | Queries | Textbook A*, ms | mazepath, ms | Ratio |\n| --- | --- | --- | --- | --- |");
    compare_on_slabs();
    if (arguments.folder.empty()) return;
    for (const std::filesystem::path& file : bench::files_in(arguments.folder, ".3dmap")) {
        const Map map = read_map(file);
        std::ifstream scenario(std::filesystem::path(file).replace_extension(".3dscen"));
        TripReader reader(scenario, map);
        std::vector<MapTrip> trips;
        std::vector<double> lengths;
        while (const std::optional<TripLine> line = reader.next()) {
            trips.push_back({line->start, line->goal});
            lengths.push_back(line->length.value_or(0));
        }
        compare_voxels(file.stem().string(), map, trips, lengths);
    }
}

}  // namespace

int main(int argc, char** argv) { return bench::run(argc, argv, benchmark); }
