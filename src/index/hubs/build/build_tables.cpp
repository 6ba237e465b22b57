// Labels all the corners if their labels fit, and otherwise shrinks the core until they do.
#include "index/hubs/build/build_tables.hpp"

#include <algorithm>

#include "index/hubs/build/corners.hpp"
#include "index/hubs/build/hierarchy.hpp"
#include "index/hubs/build/hub_labels.hpp"

namespace mazepath::detail::index::hubs::build {
namespace {

// Labels are seldom shorter than this on a map where they might not fit, so labelling is not tried with less room.
constexpr std::uint64_t short_label = 16 * (sizeof(LabelEntry) + sizeof(TreeStep));

// The limit on the average number of links in a tile. With more, as among thinly scattered walls, a search is faster
// than the tables.
std::uint64_t useful_links(Moves moves) { return moves == Moves::any ? 1024 : 128; }

std::uint64_t room_for_labels(Budget budget, std::uint64_t used) {
    const std::uint64_t total = std::min(budget.most, std::max(budget.usual, used + used / 2));
    return total - used;
}

}  // namespace

Tables build_tables(const Bits& usable, Moves moves, Budget budget, BuildThreads& workers) {
    const auto made = moves == Moves::any ? make_line_corners(usable) : make_step_corners(usable, moves);
    const Corners& corners = *made;
    const std::size_t count = corners.points().size();
    workers.report(0, count);
    const Tiles tiles(usable.width(), usable.height());
    std::uint64_t link_bytes = std::uint64_t{tiles.size()} * sizeof(std::uint32_t);
    if (link_bytes + count * (sizeof(Point) + sizeof(Link) + sizeof(Arc)) > budget.most) return {};

    const std::uint64_t max_links = std::min(budget.most / sizeof(Link), useful_links(moves) * tiles.size() + 10'000);
    std::optional<Lists<Link>> links = link_cells(corners, max_links, workers);
    if (!links) return {};
    link_bytes += links->items.size() * sizeof(Link);
    std::optional<Graph> graph = join_corners(corners, budget.most / sizeof(Arc), workers);
    if (!graph) return {};

    Hierarchy hierarchy(corners, std::move(*graph));
    for (std::uint64_t label_bytes = short_label; link_bytes + hierarchy.bytes() <= budget.most;) {
        const std::uint64_t room = room_for_labels(budget, link_bytes + hierarchy.bytes());
        if (hierarchy.core_size() * label_bytes > room) {
            hierarchy.contract_some(workers);
            workers.report(count - hierarchy.core_size(), count);
            continue;
        }
        Tables tables = hierarchy.tables();
        if (const std::optional<std::uint64_t> needed = label_core(hierarchy, moves, room, workers, tables)) {
            label_bytes = *needed;
            continue;
        }
        tables.links = std::move(*links);
        const std::vector<std::uint32_t> numbers = hierarchy.numbers();
        for (Link& link : tables.links.items) link.corner = numbers[link.corner];
        prune_labels(tables, tiles, moves, workers);
        return tables;
    }
    return {};
}

}  // namespace mazepath::detail::index::hubs::build
