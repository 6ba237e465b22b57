#include "search/sweep/wavefront.hpp"

#include <thread>

#include "base/threads.hpp"
#include "map/cost_limit.hpp"
#include "search/graph/graph_path.hpp"

namespace mazepath::detail::search::sweep {
namespace {

// A front has room for few visits, since their tiles may not touch.
std::size_t visits_at_once(const Wave& wave, Place tiles) {
    const std::int32_t front = std::min(tiles.x, tiles.y) * (wave.graph.stencil().reach().z > 0 ? tiles.z : 1);
    return wave.goals.empty() ? std::clamp(front / 5, 1, 32) : 1;
}

std::unique_ptr<Relaxer> make_relaxer(const Wave& wave) {
    if (wave.is_at_any_angle) return make_eikonal_relaxer(wave.graph, wave.processor);
    return (wave.graph.stencil().reach().z > 0 ? make_cube_relaxer : make_square_relaxer)(wave.graph, wave.processor);
}

}  // namespace

Wavefront::Wavefront(const Wave& wave, TileStore& store)
    : wave_(wave),
      store_(store),
      tiling_(store.tiling()),
      tiles_(count_cells(tiling_.count)),
      visits_(visits_at_once(wave, tiling_.count)) {
    for (const Place goal : wave.goals) goals_[tiling_.tile_of(goal)].push_back(goal);
    for (const Link& link : wave.graph.links()) {
        const Place from = wave.graph.is_backward() ? link.to : link.from;
        link_ends_[tiling_.tile_of(from)].push_back(from);
    }
    for (auto& [tile, ends] : link_ends_) {
        std::ranges::sort(ends);
        ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    }
    for (std::size_t i = 0; i < wave.starts.size(); ++i) lower(wave.starts[i], wave.start_cost(i));
}

bool Wavefront::spread() {
    begin_visits();
    run_on_threads(std::min(thread_count(wave_.threads), static_cast<unsigned>(visits_.size() + 1) / 2),
                   [&](unsigned worker, const std::stop_token& stop) { work(worker, stop); });
    if (!wave_.budget.hit_limit()) std::ignore = wave_.budget.spend(uncounted_cells_);
    return !has_given_up_;
}

// A tile's priority is halfway between its estimates. With a lower key, the tile would often be visited again when its
// other neighbours catch up. But a close heuristic leaves few tiles to visit, and most of those neighbours are never
// visited.
double Wavefront::priority_of(const Offer& offer) const {
    return wave_.is_well_aimed ? offer.least : offer.least / 2 + offer.greatest / 2;
}

// The cells are the tile's own. Their costs become their estimates.
Wavefront::Offer Wavefront::offer_of(Place tile, std::span<Reached> cells) const {
    if (wave_.add_remaining) wave_.add_remaining(cells);
    const Place origin = tiling_.origin_of(tile);
    const double limit = with_tolerance(wave_.max_cost);
    Offer offer{tile};
    for (const auto& [cell, estimate] : cells) {
        if (estimate > limit) continue;
        offer.lines |= Lines::of(cell - origin);
        offer.least = std::min(offer.least, estimate);
        offer.greatest = std::max(offer.greatest, estimate);
    }
    return offer;
}

void Wavefront::queue(const Offer& offer) {
    if (offer.lines.empty()) return;
    Tile& tile = state_of(offer.tile);
    const double queued_at = tile.offer.lines.empty() ? NAN : priority_of(tile.offer);
    if (tile.offer.lines.empty()) tile.offer = offer;
    tile.offer.lines |= offer.lines;
    tile.offer.least = std::min(tile.offer.least, offer.least);
    tile.offer.greatest = std::max(tile.offer.greatest, offer.greatest);
    if (priority_of(tile.offer) != queued_at && !std::exchange(tile.is_set_aside, true)) changed_.push_back(offer.tile);
}

bool Wavefront::lower(Place cell, double cost) {
    if (!store_.lower(cell, cost)) return false;
    Reached reached{cell, cost};
    queue(offer_of(tiling_.tile_of(cell), {&reached, 1}));
    return true;
}

void Wavefront::work(unsigned worker, const std::stop_token& stop) {
    Tools tools{make_relaxer(wave_), Block(tiling_.shape, 0), std::vector<Reached>(std::size_t{cube.side} * cube.side)};
    std::unique_lock lock(mutex_);
    while (ended_ < begun_ && !has_given_up_ && !stop.stop_requested()) {
        Visit* const visit = assigned_ < begun_ ? &visits_[assigned_++ % visits_.size()] : nullptr;
        const std::uint64_t cells = worker == 0 ? std::exchange(uncounted_cells_, 0) : 0;
        lock.unlock();
        if (worker == 0 && !wave_.budget.spend(cells)) return;
        visit != nullptr ? relax(*visit, tools) : std::this_thread::yield();
        // Going to sleep would take longer than any thread holds the lock.
        while (!lock.try_lock()) std::this_thread::yield();
        if (visit != nullptr) visit->is_done = true;
        while (ended_ < begun_ && visits_[ended_ % visits_.size()].is_done) {
            finish(visits_[ended_++ % visits_.size()]);
            begin_visits();
        }
    }
}

// Begins visits to the best tiles that could lead to a cheaper goal, and are not beside another visit.
void Wavefront::begin_visits() {
    for (const Place tile : changed_) {
        Reached first{tiling_.first_cell(tile), 0};
        if (wave_.add_remaining) wave_.add_remaining({&first, 1});
        queue_.push({priority_of(state_of(tile).offer), first.cost, tile});
        state_of(tile).is_set_aside = false;
    }
    changed_.clear();
    for (; begun_ - ended_ < visits_.size() && parked_ < 2 * visits_.size() && !queue_.empty(); queue_.pop()) {
        const Entry& entry = queue_.top();
        Tile& tile = state_of(entry.tile);
        if (tile.offer.lines.empty() || tile.is_set_aside || entry.priority != priority_of(tile.offer)) continue;
        if (tile.visits_near > 0) {
            tile.is_set_aside = tile.is_parked = true;
            ++parked_;
            continue;
        }
        const Offer offer = std::exchange(tile.offer, {});
        // Rounding makes equal paths differ a little, and in open areas there are a great many.
        if (offer.least + offer.least * 0x1p-46 >= best_cost_) continue;
        Visit& visit = visits_[begun_++ % visits_.size()];
        visit.taken = offer;
        visit.is_done = false;
        tiling_.each_step_from(offer.tile, [&](Place step) { ++state_of(offer.tile + step).visits_near; });
    }
}

void Wavefront::relax(Visit& visit, Tools& tools) const {
    Relaxer& relaxer = *tools.relaxer;
    const Place tile = visit.taken.tile;
    store_.prefetch_tile(tile);
    relaxer.load(tiling_.origin_of(tile));
    store_.load(tile, relaxer.costs, wave_.processor);
    Relaxer::Outcome outcome = relaxer.relax(visit.taken.lines);
    visit.work = outcome.work;
    visit.reached_cells = relaxer.costs.count_finite(tiling_.ring, tiling_.part_of(tile).size, wave_.processor);
    visit.offers.clear();
    store_.save(tile, relaxer.costs, outcome.lowered, wave_.processor);
    tiling_.each_step_from(tile, [&](Place step) {
        if (!tiling_.can_step(step)) return;
        const Tiling::Part part = tiling_.part_of(tile, step);
        if (!outcome.lowered.meet(Lines::of(part.first, part.size))) return;
        visit.offers.push_back(offer_of(part.tile, store_.save_lowered(tile, part, relaxer.costs, tools.lowered)));
    });
    outcome.lowered |= visit.taken.lines;
    if (!store_.has_flow()) return;
    outcome.lowered &= Lines::of(tiling_.ring, tiling_.tile);
    relaxer.find_flow(outcome.lowered, tools.flow);
    store_.save_flow(tile, tools.flow, outcome.lowered, wave_.processor);
}

void Wavefront::finish(const Visit& visit) {
    const Place tile = visit.taken.tile;
    tiling_.each_step_from(tile, [&](Place step) {
        Tile& near = state_of(tile + step);
        if (--near.visits_near > 0 || !std::exchange(near.is_parked, false)) return;
        --parked_;
        changed_.push_back(tile + step);
    });
    const std::int32_t new_cells =
        visit.reached_cells - std::exchange(state_of(tile).reached_cells, visit.reached_cells);
    uncounted_cells_ += new_cells + 1;
    credit_ += new_cells - visit.work;
    has_given_up_ = has_given_up_ || (credit_ < 0 && !wave_.is_at_any_angle);
    for (const Offer& offer : visit.offers) queue(offer);
    if (const auto goals = goals_.find(tile); goals != goals_.end()) {
        for (const Place goal : goals->second) {
            if (store_.cost(goal) >= best_cost_) continue;
            best_cost_ = store_.cost(goal);
            best_goal_ = goal;
        }
    }
    leap_from(tile);
    std::erase_if(waiting_leaps_, [&](const Leap& leap) {
        if (state_of(tiling_.tile_of(leap.to)).visits_near > 0) return false;
        if (lower(leap.to, leap.cost)) leaps_.insert_or_assign(leap.to, leap);
        return true;
    });
}

void Wavefront::leap_from(Place tile) {
    graph::GridGraph& graph = wave_.graph;
    const auto offer = [&](Place from, Place to, std::uint8_t step_id, double price) {
        // A sum that overflowed would pass for a cell that cannot be reached.
        const double cost = store_.cost(from);
        if (cost < HUGE_VAL && price < HUGE_VAL)
            waiting_leaps_.push_back({from, to, step_id, std::min(cost + price, 1e307)});
    };
    if (const auto ends = link_ends_.find(tile); ends != link_ends_.end()) {
        for (const Place from : ends->second)
            graph.each_link(from, [&](Place to, double price) { offer(from, to, graph::StateLabels::by_link, price); });
    }
    const Place first = tiling_.first_cell(tile);
    const Place size = tiling_.part_of(tile).size;
    if (!graph.is_near_seam(first) && !graph.is_near_seam(first + size - Place{1, 1, 1})) return;
    each_place(size, [&](Place offset) {
        const Place from = first + offset;
        if (!graph.is_near_seam(from) || store_.cost(from) == HUGE_VAL) return;
        for (std::uint8_t step_id = 0; const graph::Step& step : graph.stencil().at(from).steps) {
            if (!is_inside(from + step.offset, graph.size()))
                offer(from, graph.moved(from, step.offset), step_id, step_cost(graph, from, step_id));
            ++step_id;
        }
    });
}

}  // namespace mazepath::detail::search::sweep
