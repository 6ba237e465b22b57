// One path on weighted terrain, a tile at a time.
#pragma once

#include <optional>

#include "search/sweep/wavefront.hpp"

namespace mazepath::detail::search::sweep {

class Sweep {
public:
    explicit Sweep(Point size);

    /// False for costs that could be 0, or add up to infinity. In either case the path cannot be traced back from the
    /// costs.
    [[nodiscard]] static bool supports(const Terrain& terrain);

    /// Returns nothing if the sweep gave up.
    [[nodiscard]] std::optional<Polyline> run(const Search& search);

private:
    [[nodiscard]] double cost_at(Point cell) const { return tiles_[tile_of(cell)].is_ready ? costs_[cell] : infinity; }
    [[nodiscard]] std::optional<Polyline> walk_back(const Terrain& terrain, Point goal) const;

    TileStates tiles_;
    ZeroPages<double> memory_;
    TileCosts costs_;
};

}  // namespace mazepath::detail::search::sweep
