#include "search/sweep/swept_field.hpp"

#include <atomic>
#include <mutex>
#include <thread>

#include "base/threads.hpp"
#include "search/sweep/sweep.hpp"

namespace mazepath::detail::search::sweep {
namespace {

// A wavefront has work for few threads, since two threads never work on adjacent tiles.
unsigned workers_for(Point size, unsigned threads) {
    const Point tiles = count_tiles(size);
    return std::clamp(static_cast<unsigned>(std::min(tiles.x, tiles.y)) / 5, 1U, thread_count(threads));
}

// Going to sleep would take longer than any thread holds the lock.
void lock_awake(std::unique_lock<std::mutex>& lock) {
    while (!lock.try_lock()) std::this_thread::yield();
}

template <class Value>
std::vector<Value> one_for_each_cell(Point size, Value value, const ExpansionBudget& budget) {
    std::vector<Value> values;
    reserve_for_full_use(values, static_cast<std::size_t>(size.x) * size.y);
    for (std::int32_t y = 0; y < size.y; ++y) {
        if (y % 256 == 255) budget.poll();
        values.insert(values.end(), size.x, value);
    }
    return values;
}

}  // namespace

bool may_sweep_field(const Terrain& terrain) {
    const CostPlane::Range range = terrain.costs().range();
    return Sweep::supports(terrain) && range.high < range.low * 0x1p36;
}

std::vector<double> swept_costs(const Search& search, unsigned threads) {
    const Point size = search.terrain.size();
    std::vector<double> costs = one_for_each_cell(size, infinity, search.budget);
    TileStates tiles(size);
    Wavefront front(search, tiles, TileCosts::row_by_row(costs.data(), size), nullptr);
    std::mutex mutex;
    unsigned busy = 0;
    std::uint64_t uncounted = 0;
    bool has_lost = false;
    run_on_threads(workers_for(size, threads), [&](unsigned worker, const std::stop_token& stop) {
        Wavefront::Visit visit(search);
        std::unique_lock lock(mutex);
        while (!has_lost && !stop.stop_requested()) {
            const bool has_tile = front.take(visit);
            if (!has_tile && busy == 0) return;
            busy += has_tile ? 1 : 0;
            const std::uint64_t cells = worker == 0 ? std::exchange(uncounted, 0) : 0;
            lock.unlock();
            if (worker == 0) std::ignore = search.budget.spend(cells);
            has_tile ? front.relax(visit) : std::this_thread::yield();
            lock_awake(lock);
            if (!has_tile) continue;
            front.finish(visit);
            --busy;
            uncounted += visit.new_cells;
            has_lost = has_lost || front.is_losing();
        }
    });
    return has_lost ? std::vector<double>() : std::move(costs);
}

std::vector<std::uint8_t> flow_of(const Search& search, std::vector<double>& costs, unsigned threads) {
    const Point size = search.terrain.size();
    const Point tiles = count_tiles(size);
    const TileCosts view = TileCosts::row_by_row(costs.data(), size);
    const auto is_on_grid = [&](Point tile) { return Box{{}, tiles - Point{1, 1}}.contains(tile); };
    std::vector<std::uint8_t> flow = one_for_each_cell(size, Field::no_flow, search.budget);
    // Up to this cost, every step shows in the sum, and so cannot be taken for its reverse.
    const StepLengths& lengths = search.terrain.lengths();
    const double highest = search.terrain.costs().range().low * 0x1p50 *
                           std::min(lengths.least({1, 0}, Moves::four), lengths.least({0, 1}, Moves::four));
    std::atomic<bool> is_sound = true;
    std::atomic<std::int32_t> next_row = 0;
    run_on_threads(workers_for(size, threads), [&](unsigned worker, const std::stop_token& stop) {
        Relaxer relaxer(search.terrain, search.processor);
        Plane plane;
        for (Point tile; !stop.stop_requested() && (tile.y = next_row++) < tiles.y;) {
            if (worker == 0) search.budget.poll();
            for (tile.x = 0; tile.x < tiles.x; ++tile.x) {
                if (tile.x + 1 < tiles.x) view.prefetch_tile(tile + Point{1, 0});
                const double greatest = run_on(search.processor, [&] {
                    view.load(tile, plane, is_on_grid);
                    return plane.greatest_up_to(search.max_cost);
                });
                if (greatest > highest) is_sound = false;
                if (greatest > 0) relaxer.find_flow(origin_of(tile), plane, flow);
            }
        }
    });
    return is_sound ? std::move(flow) : std::vector<std::uint8_t>();
}

}  // namespace mazepath::detail::search::sweep
