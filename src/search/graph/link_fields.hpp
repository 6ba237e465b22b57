// The costs between a link's end and every cell. They are worked out for an end once the searches to it, or from it,
// have taken as long as that would. From then on no leg there is searched unless it is on the best route.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "map/terrain.hpp"
#include "mazepath/control.hpp"
#include "mazepath/result.hpp"

namespace mazepath::detail::search::graph {

class LinkFields {
public:
    /// Paths leave a link's exit `forward`, and reach its entrance `backward`.
    using End = std::pair<Point, Travel>;

    /// The grid must outlive it.
    LinkFields(const Grid& grid, const GridRules& rules) : grid_(grid), rules_(rules) {}

    /// To be called after an edit of the grid.
    void forget() { ends_.clear(); }
    void note_search(End end, const Result& search, const Control& control);

    /// No path between the two costs less.
    [[nodiscard]] double least_cost(Point from, Point to) const;

private:
    struct Known {
        std::uint64_t work = 0;
        std::vector<float> costs;
    };

    const Grid& grid_;
    GridRules rules_;
    std::map<End, Known> ends_;
};

}  // namespace mazepath::detail::search::graph
