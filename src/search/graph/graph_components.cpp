#include "search/graph/graph_components.hpp"

#include <numeric>
#include <vector>

namespace mazepath::detail::search::graph {

std::int64_t count_components(GridGraph& graph) {
    std::vector<Cell> parents(graph.usable().size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root_of = [&](Cell cell) {
        while (parents[cell] != cell) cell = parents[cell] = parents[parents[cell]];
        return cell;
    };
    std::int64_t count = 0;
    each_place(graph.size(), [&](Place place) {
        const Cell cell = graph.cell(place);
        if (!graph.usable().test(cell)) return;
        ++count;
        Cell root = root_of(cell);
        const auto join = [&](Cell other) {
            other = parents[other] == root ? root : root_of(other);
            if (other == root) return;
            parents[std::max(root, other)] = std::min(root, other);
            root = std::min(root, other);
            --count;
        };
        const Around around = graph.around(place, cell);
        for (StepSet steps = around.free_steps(around.table.all); steps != 0; steps &= steps - 1)
            join(cell + around.deltas[std::countr_zero(steps)]);
        graph.each_link(place, [&](Place to, double /*cost*/) { join(graph.cell(to)); });
    });
    return count;
}

}  // namespace mazepath::detail::search::graph
