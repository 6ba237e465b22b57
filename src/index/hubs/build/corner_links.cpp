// Links each cell to the few corners that its shortest paths need.
//
// Some shortest path from a cell takes trunk steps as early as it can, and leaves a branch only where a wall
// beside that branch ends (Harabor and Grastien, 2011). So a cell links to the first tangent corner on each
// trunk, and on each branch before it, unless the branch runs into a dead end with no such opening. That
// drops the many corners of a ragged wall that merely faces the cell. The cells are found backward, from
// each corner, in time proportional to their number.
#include <algorithm>
#include <atomic>
#include <numeric>
#include <utility>

#include "index/hubs/build/corners.hpp"
#include "index/hubs/legs.hpp"

namespace mazepath::detail::index::hubs::build {
namespace {

struct TileLink {
    std::uint32_t tile;
    Link link;
};

// Whether a wall beside a branch ends at `from` or after it.
bool has_opening(const Bits& usable, Point from, Point branch) {
    const Point side{branch.y, branch.x};
    for (Point p = from; usable.test(p); p = p + branch) {
        if (usable.test(p + side) && !usable.test(p + side - branch)) return true;
        if (usable.test(p - side) && !usable.test(p - side - branch)) return true;
    }
    return false;
}

class Linker {
public:
    Linker(const Corners& corners, Tiles tiles) : corners_(corners), tiles_(tiles) {}

    // Returns how many links it added.
    std::size_t link(std::uint32_t corner) {
        cells_.resize(tiles_.size());
        const Point at = corners_.points()[corner];
        for (const Sector sector : corners_.sectors()) {
            const Bits& clear = corners_.clear(sector);
            if (clear.test(at)) continue;
            mark_trunk(at, sector);
            if (!clear.test(at - sector.branch) || !has_opening(corners_.usable(), at, sector.branch)) continue;
            for (Point fork = at - sector.branch; clear.test(fork); fork = fork - sector.branch) {
                mark_trunk(fork, sector);
            }
        }
        for (const std::uint32_t tile : touched_) {
            const auto cells = std::bit_cast<Mask>(std::exchange(cells_[tile], 0));
            links_.push_back({tile, {.cells = cells, .skipped_hubs = {}, .corner = corner}});
        }
        const std::size_t added = touched_.size();
        touched_.clear();
        return added;
    }

    [[nodiscard]] const std::vector<TileLink>& links() const { return links_; }

private:
    // Marks the cells whose trunk arrives at `fork`.
    void mark_trunk(Point fork, Sector sector) {
        const Bits& clear = corners_.clear(sector);
        const Point back = Point{} - sector.trunk;
        for (Point p = fork;; p = p + back) {
            std::uint64_t& cells = cells_[tiles_.of(p)];
            if (cells == 0) touched_.push_back(tiles_.of(p));
            cells |= std::uint64_t{1} << Tiles::bit(p);
            if (!clear.test(p + back) || !can_step(corners_.usable(), p, back)) return;
        }
    }

    const Corners& corners_;
    Tiles tiles_;
    std::vector<std::uint64_t> cells_;
    std::vector<std::uint32_t> touched_;
    std::vector<TileLink> links_;
};

}  // namespace

std::optional<Lists<Link>> link_cells(const Corners& corners, std::uint64_t max_links, BuildThreads& workers) {
    const Tiles tiles(corners.usable().width(), corners.usable().height());
    std::vector<Linker> linkers(workers.size(), Linker(corners, tiles));
    std::atomic<std::uint64_t> count = 0;
    workers.for_each(corners.points().size(), 64, [&](unsigned worker, std::size_t corner) {
        if (count <= max_links) count += linkers[worker].link(static_cast<std::uint32_t>(corner));
    });
    if (count > max_links) return std::nullopt;

    Lists<Link> links{.starts = std::vector<std::uint32_t>(tiles.size() + 1), .items = std::vector<Link>(count)};
    for (const Linker& linker : linkers) {
        for (const TileLink& found : linker.links()) ++links.starts[found.tile];
    }
    std::partial_sum(links.starts.begin(), links.starts.end(), links.starts.begin());
    for (const Linker& linker : linkers) {
        for (const TileLink& found : linker.links()) links.items[--links.starts[found.tile]] = found.link;
    }
    // Sorting makes the file independent of which worker found each link.
    workers.for_each(tiles.size(), 1024, [&](unsigned, std::size_t tile) {
        std::ranges::sort(links.items.begin() + links.starts[tile], links.items.begin() + links.starts[tile + 1], {},
                          &Link::corner);
    });
    return links;
}

}  // namespace mazepath::detail::index::hubs::build
