// Joins the corners into a graph, and links the cells to them.
#include "index/hubs/build/corners.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <utility>

namespace mazepath::detail::index::hubs::build {
namespace {

struct TileLink {
    std::uint32_t tile;
    Link link;
};

// The links that one thread has found.
struct Linker {
    CellMarks marks;
    std::vector<TileLink> links{};

    // Returns how many links it added.
    std::size_t link(const Corners& corners, std::uint32_t corner) {
        marks.words.resize(marks.tiles.size());
        marks.touched.clear();
        corners.mark_cells(corners.points()[corner], marks);
        for (const std::uint32_t tile : marks.touched) {
            const auto cells = std::bit_cast<Mask>(std::exchange(marks.words[tile], 0));
            links.push_back({tile, {.cells = cells, .skipped_hubs = {}, .corner = corner}});
        }
        return marks.touched.size();
    }
};

}  // namespace

std::uint32_t Corners::number(Point corner) const {
    const auto found = std::ranges::lower_bound(points_.begin() + row_starts_[corner.y],
                                                points_.begin() + row_starts_[corner.y + 1], corner.x, {}, &Point::x);
    return static_cast<std::uint32_t>(found - points_.begin());
}

std::optional<Graph> join_corners(const Corners& corners, std::uint64_t max_edges, BuildThreads& workers) {
    Graph graph(corners.points().size());
    std::atomic<std::uint64_t> edges = 0;
    workers.for_each(graph.size(), 256, [&](unsigned, std::size_t corner) {
        if (edges > max_edges) return;
        graph[corner] = corners.forward_arcs(corners.points()[corner]);
        edges += graph[corner].size();
    });
    if (edges > max_edges) return std::nullopt;

    std::vector<std::size_t> forward_counts(graph.size());
    std::ranges::transform(graph, forward_counts.begin(), &std::vector<Arc>::size);
    for (std::uint32_t from = 0; from < graph.size(); ++from) {
        for (const Arc arc : std::span(graph[from]).first(forward_counts[from])) {
            graph[arc.to].push_back({.length = arc.length, .to = from, .via = 0});
        }
    }
    return graph;
}

std::optional<Lists<Link>> link_cells(const Corners& corners, std::uint64_t max_links, BuildThreads& workers) {
    const Tiles tiles(corners.usable().width(), corners.usable().height());
    std::vector<Linker> linkers(workers.size(), Linker{{tiles}});
    std::atomic<std::uint64_t> count = 0;
    workers.for_each(corners.points().size(), 64, [&](unsigned worker, std::size_t corner) {
        if (count <= max_links) count += linkers[worker].link(corners, static_cast<std::uint32_t>(corner));
    });
    if (count > max_links) return std::nullopt;

    Lists<Link> links{.starts = std::vector<std::uint32_t>(tiles.size() + 1), .items = std::vector<Link>(count)};
    for (const Linker& linker : linkers) {
        for (const TileLink& found : linker.links) ++links.starts[found.tile];
    }
    std::partial_sum(links.starts.begin(), links.starts.end(), links.starts.begin());
    for (const Linker& linker : linkers) {
        for (const TileLink& found : linker.links) links.items[--links.starts[found.tile]] = found.link;
    }
    // Sorting makes the file independent of which worker found each link.
    workers.for_each(tiles.size(), 1024, [&](unsigned, std::size_t tile) {
        std::ranges::sort(links.items.begin() + links.starts[tile], links.items.begin() + links.starts[tile + 1], {},
                          &Link::corner);
    });
    return links;
}

}  // namespace mazepath::detail::index::hubs::build
