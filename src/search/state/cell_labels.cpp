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

void CellLabels::release_rows_up_to(std::int32_t y) {
    constexpr Cell stretch = 1U << 18U;
    const Cell first = layout_.cell({0, y}) / stretch * stretch;
    const Cell end = layout_.cell({0, y + 1}) / stretch * stretch;
    inverted_keys_.release(first, end);
    parents_.release(first, end);
}

void CellLabels::expect_full_use() const {
    inverted_keys_.expect_full_use();
    parents_.expect_full_use();
}

std::vector<Point> CellLabels::path_to(Cell cell) const {
    std::vector<Point> path{layout_.point(cell)};
    for (Direction back = parent_direction(cell); back != at_start;
         back = parent_direction(layout_.cell(path.back()))) {
        path.push_back(path.back() + directions[back]);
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
