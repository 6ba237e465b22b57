// Labels all the corners if their labels fit, and otherwise halves the core until they do.
#include "index/build.hpp"

#include <algorithm>

#include "index/corners.hpp"
#include "index/hierarchy.hpp"
#include "index/labels.hpp"

namespace mazepath::detail {
namespace {

// Labels are seldom shorter than this on a map where they might not fit, so it is no use to try with less room.
constexpr std::uint64_t short_label = 10;

std::uint64_t room_for_entries(Budget budget, std::uint64_t used) {
    const std::uint64_t total = std::min(budget.most, std::max(budget.usual, used + used / 2));
    return (total - used) / (sizeof(LabelEntry) + sizeof(TreeStep));
}

}  // namespace

Tables build_tables(const Bits& usable, Moves moves, Budget budget, Workers& workers) {
    const Corners corners(usable, moves);
    const std::size_t count = corners.points().size();
    workers.report(0, count);
    std::uint64_t link_bytes = std::uint64_t{Tiles(usable.width(), usable.height()).size()} * sizeof(std::uint32_t);
    if (link_bytes + count * (sizeof(Point) + sizeof(Link) + sizeof(Arc)) > budget.most) return {};

    std::optional<Lists<Link>> links = link_cells(corners, budget.most / sizeof(Link), workers);
    if (!links) return {};
    link_bytes += links->items.size() * sizeof(Link);
    std::optional<Graph> graph = join_corners(corners, budget.most / sizeof(Arc), workers);
    if (!graph) return {};

    Hierarchy hierarchy(corners.points(), std::move(*graph));
    for (std::size_t max_core = count; link_bytes + hierarchy.bytes() <= budget.most;) {
        const std::uint64_t room = room_for_entries(budget, link_bytes + hierarchy.bytes());
        if (hierarchy.core_size() > std::min<std::uint64_t>(max_core, room / short_label)) {
            hierarchy.contract_some(workers);
            workers.report(count - hierarchy.core_size(), count);
            continue;
        }
        Tables tables = hierarchy.tables();
        if (std::optional<Labelling> labelling = label_core(hierarchy.core_graph(), tables.corners, room, workers)) {
            tables.labels = std::move(labelling->labels);
            tables.steps = std::move(labelling->steps);
            tables.links = std::move(*links);
            const std::vector<std::uint32_t> numbers = hierarchy.numbers();
            for (Link& link : tables.links.items) link.corner = numbers[link.corner];
            return tables;
        }
        max_core = hierarchy.core_size() / 2;
    }
    return {};
}

}  // namespace mazepath::detail
