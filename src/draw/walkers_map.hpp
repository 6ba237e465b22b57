// The cells that a drawing shows, where its walker has tiles' costs or cells to avoid.
#pragma once

#include "map/tile_prices.hpp"
#include "mazepath/draw.hpp"

namespace mazepath::detail::draw {

/// Returns `use(drawing)`, for a drawing whose map has both in its grid.
template <class Use>
auto on_walkers_map(const Drawing& drawing, Use use) {
    if (drawing.rules.tile_costs.empty() && drawing.ends.avoid.empty()) return use(drawing);
    Map map = drawing.map;
    if (!drawing.rules.tile_costs.empty()) map.grid = TilePrices(drawing.rules.tile_costs).grid_of(drawing.map);
    for (const Place cell : drawing.ends.avoid) map.set_open(cell, false);
    return use(Drawing{map, drawing.rules, drawing.ends, drawing.result, drawing.field});
}

/// A drawing's stops, in the order in which its path visits them.
inline std::vector<Place> stops_of(const Drawing& drawing) {
    if (drawing.result == nullptr || drawing.result->order.size() != drawing.ends.via.size()) return drawing.ends.via;
    std::vector<Place> stops;
    stops.reserve(drawing.ends.via.size());
    for (const std::size_t stop : drawing.result->order) stops.push_back(drawing.ends.via.at(stop));
    return stops;
}

}  // namespace mazepath::detail::draw
