// Remembers the connected components that searches have failed to leave, so that the next such query is answered at
// once.
//
// A component is a set of cells with one number, which no step leaves. Blocking a cell keeps that true, though the set
// may no longer be connected. Opening a cell keeps it true unless the cell touches open cells with another number, and
// then the components around it are forgotten.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "base/pages.hpp"
#include "map/terrain.hpp"
#include "search/state/expansion_budget.hpp"

namespace mazepath::detail::search::inline state {

class Components {
public:
    explicit Components(const Terrain& terrain);

    /// Call after a cell has become usable or unusable.
    void patch(Point changed);

    /// Some components. The set is valid until the next `patch` or `explore`.
    struct Set {
        const std::uint32_t* numbers;
        std::vector<std::uint32_t> members;  // sorted

        [[nodiscard]] bool contains(Cell cell) const { return std::ranges::binary_search(members, numbers[cell]); }
    };

    /// Exactly the cells that can be reached from `cells`. O(their area), unless they are known already.
    Set explore(std::span<const Point> cells, const ExpansionBudget& budget);

    /// Whether all of `cells` lie in known components that hold none of `others`.
    [[nodiscard]] bool are_enclosed(std::span<const Point> cells, std::span<const Point> others) const;

private:
    enum class State : std::uint8_t { forgotten, closed, closed_and_connected };

    [[nodiscard]] Set components_of(std::span<const Point> cells) const;
    void fill(Cell seed, std::uint32_t number, const ExpansionBudget& budget);

    const Bits& usable_;
    bool joins_diagonally_;
    ZeroPages<std::uint32_t> numbers_;
    std::vector<State> states_{State::forgotten};
};

}  // namespace mazepath::detail::search::inline state
