// Search on costs, a tile at a time.
#pragma once

#include <optional>
#include <vector>

#include "core/pages.hpp"
#include "search/state/search.hpp"
#include "search/sweep/plane.hpp"

namespace mazepath::detail::search::sweep {

class Sweep {
public:
    explicit Sweep(const Layout& layout);

    /// False for costs that could be 0, or add up to infinity. Either hides the way back.
    [[nodiscard]] static bool serves(const Terrain& terrain);

    /// Nothing if it gave up: on winding ground, a search from cell to cell is quicker.
    [[nodiscard]] std::optional<Polyline> run(const Search& search);

private:
    /// All zeros until the search first arrives.
    struct Tile {
        Plane* costs;
        /// The lowest and highest estimates among the offers that it has not yet taken up.
        double least;
        double greatest;
        bool is_waiting;
        bool is_loaded;
    };

    class Run;

    std::size_t tiles_across_;
    ZeroPages<Tile> tiles_;
    std::vector<std::uint32_t> used_tiles_;
    ZeroPages<Plane> planes_;  // in the order of `used_tiles_`
};

}  // namespace mazepath::detail::search::sweep
