#include "search/graph/parts.hpp"

#include <numeric>
#include <vector>

namespace mazepath::detail::search::graph {

std::int64_t count_parts(Space& space) {
    std::vector<Cell> parents(space.usable().size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root_of = [&](Cell cell) {
        while (parents[cell] != cell) cell = parents[cell] = parents[parents[cell]];
        return cell;
    };
    std::int64_t count = 0;
    each_place(space.size(), [&](Place place) {
        const Cell cell = space.cell(place);
        if (!space.usable().test(cell)) return;
        ++count;
        Cell root = root_of(cell);
        const auto join = [&](Cell other) {
            other = parents[other] == root ? root : root_of(other);
            if (other == root) return;
            parents[std::max(root, other)] = std::min(root, other);
            root = std::min(root, other);
            --count;
        };
        const Around around = space.around(place, cell);
        for (StepSet steps = around.free_steps(around.table.all); steps != 0; steps &= steps - 1)
            join(cell + around.deltas[std::countr_zero(steps)]);
        space.each_link(place, [&](Place to, double /*cost*/) { join(space.cell(to)); });
    });
    return count;
}

}  // namespace mazepath::detail::search::graph
