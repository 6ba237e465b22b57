// Counts components a row at a time. Each run of open cells adds a component, and each union of two removes one. Only
// the runs of the row above are kept, in a union-find forest that is renumbered after each row.
#include <algorithm>
#include <numeric>

#include "map/terrain.hpp"

namespace mazepath::detail::inline map {
namespace {

struct OpenRun {
    std::int32_t begin = 0;
    std::int32_t end = 0;
    std::uint32_t region = 0;
};

// A run begins or ends wherever a cell differs from the one to its left. The padding ends the last run.
void find_runs(const Bits& open, std::int32_t y, std::uint32_t first_region, std::vector<OpenRun>& runs) {
    runs.clear();
    bool is_in_run = false;
    for (std::int32_t x = 0; x <= open.width(); x += 64) {
        const std::uint64_t cells = open.window(open.cell({x, y}));
        for (std::uint64_t changes = cells ^ (cells << 1 | (is_in_run ? 1 : 0)); changes != 0; changes &= changes - 1) {
            const std::int32_t at = x + std::countr_zero(changes);
            if (at > open.width()) return;
            if (is_in_run) {
                runs.back().end = at;
            } else {
                runs.push_back({at, at, first_region + static_cast<std::uint32_t>(runs.size())});
            }
            is_in_run = !is_in_run;
        }
    }
}

std::uint32_t root_of(std::vector<std::uint32_t>& parents, std::uint32_t region) {
    while (parents[region] != region) region = parents[region] = parents[parents[region]];
    return region;
}

}  // namespace

std::int64_t count_components(const Terrain& terrain) {
    const Bits& open = terrain.usable();
    // The slack is 1 if runs that meet only at a corner are joined.
    const std::int32_t slack = terrain.joins_corners() ? 1 : 0;
    std::int64_t count = 0;
    std::vector<OpenRun> above;
    std::vector<OpenRun> runs;
    std::vector<std::uint32_t> parents;
    for (std::int32_t y = 0; y < open.height(); ++y) {
        const auto first = static_cast<std::uint32_t>(above.size());
        find_runs(open, y, first, runs);
        count += std::ssize(runs);
        parents.resize(above.size() + runs.size());
        std::iota(parents.begin(), parents.end(), 0);
        for (auto upper = above.begin(), lower = runs.begin(); upper != above.end() && lower != runs.end();) {
            if (upper->begin < lower->end + slack && lower->begin < upper->end + slack) {
                const std::uint32_t a = root_of(parents, upper->region);
                const std::uint32_t b = root_of(parents, lower->region);
                // The larger number is a run of this row, so no root is lost when the row above is dropped.
                parents[std::min(a, b)] = std::max(a, b);
                if (a != b) --count;
            }
            ++(upper->end < lower->end ? upper : lower);
        }
        for (OpenRun& run : runs) run.region = root_of(parents, run.region) - first;
        std::swap(above, runs);
    }
    return count;
}

}  // namespace mazepath::detail::inline map
