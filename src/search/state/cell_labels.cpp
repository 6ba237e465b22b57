#include "search/state/cell_labels.hpp"

#include <algorithm>

namespace mazepath::detail::search::inline state {

void CellLabels::clear() {
    for (const Cell run : used_runs_) {
        std::fill_n(&inverted_keys_[std::size_t{run} * run_length], run_length, 0);
        run_is_used_[run] = false;
    }
    used_runs_.clear();
}

void CellLabels::expect_full_use() const {
    inverted_keys_.expect_full_use();
    ways_.expect_full_use();
}

std::vector<Point> CellLabels::path_to(Cell cell) const {
    std::vector<Point> path{layout_.point(cell)};
    for (Direction way = way_back(cell); way != at_start; way = way_back(layout_.cell(path.back()))) {
        path.push_back(path.back() + directions[way]);
    }
    std::ranges::reverse(path);
    return path;
}

void CellLabels::use_run(Cell run) {
    used_runs_.push_back(run);
    run_is_used_[run] = true;
    if (used_runs_.size() == run_is_used_.size() / 128) expect_full_use();
}

}  // namespace mazepath::detail::search::inline state
