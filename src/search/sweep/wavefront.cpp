#include "search/sweep/wavefront.hpp"

#include <utility>

#include "map/cost_limit.hpp"

namespace mazepath::detail::search::sweep {

TileStates::State& TileStates::use(Point tile) {
    if (!std::exchange((*this)[tile].is_used, true)) used_.push_back(tile);
    return (*this)[tile];
}

void TileStates::clear() {
    for (const Point tile : used_) (*this)[tile] = {};
    used_.clear();
}

Wavefront::Wavefront(const Search& search, TileStates& tiles, TileCosts costs, const costs::Estimator* estimator)
    : search_(search), tiles_(tiles), costs_(costs), estimator_(estimator) {
    tiles.clear();
    Plane unreached;
    unreached.fill(infinity);
    for (const Point start : search.starts) {
        if (!std::exchange(tiles.use(tile_of(start)).is_ready, true)) costs.save(tile_of(start), unreached);
        costs[start] = 0;
        queue({tile_of(start), remaining(start), remaining(start), all_lines});
    }
}

// A tile's priority is halfway between its offers. With a lower priority key, the tile would often be visited again
// when its other neighbours catch up. But landmarks leave few tiles to visit, and most of those neighbours are never
// visited.
double Wavefront::priority_of(const Offer& offer) const {
    return search_.landmarks != nullptr ? offer.least : (offer.least + offer.greatest) / 2;
}

bool Wavefront::take(Visit& visit, double bound) {
    bool is_taken = false;
    for (; !is_taken && !queue_.empty(); queue_.pop()) {
        const Entry& entry = queue_.top();
        TileStates::State& state = tiles_[entry.tile];
        if (!state.is_waiting || entry.estimate != priority_of(state.offer)) continue;
        if (std::ranges::any_of(directions, [&](Point step) { return tiles_[entry.tile + step].is_busy; })) {
            passed_over_.push_back(entry);
            continue;
        }
        state.is_waiting = false;
        // Rounding makes equal paths differ a little, and in open areas there are a great many.
        is_taken = state.is_busy = state.offer.least + state.offer.least * 0x1p-46 < bound;
        if (is_taken) visit.taken = std::exchange(state.offer, {});
    }
    for (const Entry& entry : passed_over_) queue_.push(entry);
    passed_over_.clear();
    return is_taken;
}

void Wavefront::relax(Visit& visit) const {
    const Point tile = visit.taken.tile;
    costs_.prefetch_tile(tile);
    const std::int32_t cells = visit.relaxer.load(origin_of(tile));
    run_on(search_.processor,
           [&] { costs_.load(tile, visit.costs, [&](Point other) { return tiles_[other].is_ready; }); });
    Relaxer::Offers offers;
    visit.rows_swept = visit.relaxer.relax(visit.costs, visit.taken.lines, offers);
    visit.new_cells = std::exchange(tiles_[tile].is_ready, true) ? 0 : cells;
    visit.offers.clear();
    run_on(search_.processor, [&] {
        costs_.save(tile, visit.costs);
        for (Direction side = 0; side < 4; ++side) make_offers(visit, side, offers[side]);
    });
}

void Wavefront::make_offers(Visit& visit, Direction side, std::span<const double> offered) const {
    const Point along = side % 2 == 0 ? Point{1, 0} : Point{0, 1};
    const Point first = side < down ? Point{} : directions[side] * (plane_side - 1);
    // The two ends belong to the neighbours across the corners.
    for (const std::int32_t part : {-1, 0, 1}) {
        const Box ring = TileCosts::part_toward({part, 0});
        Offer offer{visit.taken.tile + directions[side] + along * part, infinity, 0, {}};
        offer.lines[side % 2] = side < down ? 1U << (plane_side - 1) : 1U;
        for (std::int32_t i = ring.low.x; i <= ring.high.x; ++i) {
            const Point p = first + along * i;
            if (offered[i] >= visit.costs[p.y][p.x]) continue;
            const double estimate = offered[i] + remaining(origin_of(visit.taken.tile) + p);
            offer.least = std::min(offer.least, estimate);
            offer.greatest = std::max(offer.greatest, estimate);
        }
        if (offer.least < infinity) visit.offers.push_back(offer);
    }
}

void Wavefront::finish(const Visit& visit) {
    // In units of the time to sweep a row: the time for Dijkstra's algorithm to settle a cell, and for a visit's other
    // work.
    constexpr std::int32_t rows_a_cell = 3;
    constexpr std::int32_t rows_a_visit = 150;
    credit_ += visit.new_cells - (visit.rows_swept + rows_a_visit) / rows_a_cell;
    tiles_[visit.taken.tile].is_busy = false;
    for (const Offer& offer : visit.offers) queue(offer);
}

void Wavefront::queue(const Offer& offer) {
    if (offer.least > with_tolerance(search_.max_cost)) return;
    TileStates::State& state = tiles_.use(offer.tile);
    const Offer known = state.is_waiting ? state.offer : offer;
    state.offer = {offer.tile,
                   std::min(known.least, offer.least),
                   std::max(known.greatest, offer.greatest),
                   {state.offer.lines[0] | offer.lines[0], state.offer.lines[1] | offer.lines[1]}};
    if (std::exchange(state.is_waiting, true) && priority_of(known) == priority_of(state.offer)) return;
    const Point gap = search_.goals.box().gap(origin_of(offer.tile) + Point{plane_side / 2, plane_side / 2});
    queue_.push(
        {priority_of(state.offer), search_.terrain.lengths().least(gap, search_.terrain.rules().moves), offer.tile});
}

}  // namespace mazepath::detail::search::sweep
