// In an open area a cell links to dozens of corners, whose labels mostly name the same hubs. The cell needs only its
// shortest path to each hub, and not even that if the path through an earlier hub is as short. An entry is skipped if
// no cell of its link needs it. What is left is little more than one label.
#include <algorithm>
#include <bit>

#include "index/hubs/build/hub_labels.hpp"
#include "index/hubs/legs.hpp"

namespace mazepath::detail::index::hubs::build {
namespace {

// A length for each cell of a tile.
using Lengths = std::array<Length, 64>;

// The subset of `cells` for which `holds(bit)` is true.
template <class Holds>
std::uint64_t cells_where(std::uint64_t cells, Holds holds) {
    std::uint64_t found = 0;
    for (; cells != 0; cells &= cells - 1) {
        const int bit = std::countr_zero(cells);
        found |= static_cast<std::uint64_t>(holds(bit)) << bit;
    }
    return found;
}

template <class Use>
void for_each_cell(std::uint64_t cells, Use use) {
    for (; cells != 0; cells &= cells - 1) use(std::countr_zero(cells));
}

class TilePruner {
public:
    TilePruner(Tables& tables, std::span<const std::uint32_t> hub_corners, Tiles tiles, Moves moves)
        : tables_(tables),
          hub_corners_(hub_corners),
          tiles_(tiles),
          moves_(moves),
          places_(hub_corners.size(), absent) {}

    void prune(std::uint32_t tile) {
        links_.clear();
        std::uint64_t linked = 0;
        for (std::uint32_t i = tables_.links.starts[tile]; i < tables_.links.starts[tile + 1]; ++i) {
            Link& link = tables_.links.items[i];
            if (link.corner >= tables_.labels.size()) continue;
            measure(tile, link);
            linked |= bits_of(link.cells);
        }
        for (const Reach& reach : links_) bound_hubs(reach, bits_of(reach.link->cells) == linked);
        for (const Reach& reach : links_) add_paths(reach);
        for (Hub& hub : hubs_) drop_covered_cells(hub);
        for (const Reach& reach : links_) mark(reach);
        for (const Hub& hub : hubs_) places_[hub.hub] = absent;
        hubs_.clear();
    }

private:
    struct Hub {
        std::uint32_t hub;
        // The cells that still need a path to this hub.
        std::uint64_t cells;
        Length least;
        // No cell of the tile is further from the hub. In an open area this rules out most entries for all cells at
        // once.
        Length bound;
        Lengths lengths;
    };
    // A link into the core, and its cells' lengths to the corner.
    struct Reach {
        Link* link;
        Length least;
        Length most;
        Lengths lengths;
    };

    void measure(std::uint32_t tile, Link& link) {
        Reach& reach = links_.emplace_back(Reach{&link, no_length, 0, {}});
        const Point corner = tables_.corners[link.corner];
        const Point first = tiles_.first_cell(tile);
        for_each_cell(bits_of(link.cells), [&](int bit) {
            reach.lengths[bit] = open_length(first + Point{bit % 8, bit / 8}, corner, moves_);
            reach.least = std::min(reach.least, reach.lengths[bit]);
            reach.most = std::max(reach.most, reach.lengths[bit]);
        });
    }

    void bound_hubs(const Reach& reach, bool has_every_cell) {
        for (const LabelEntry entry : tables_.labels[reach.link->corner]) {
            if (places_[entry.hub] == absent) {
                places_[entry.hub] = static_cast<std::uint32_t>(hubs_.size());
                hubs_.emplace_back(Hub{entry.hub, 0, no_length, no_length, {}}).lengths.fill(no_length);
            }
            Length& bound = hubs_[places_[entry.hub]].bound;
            if (has_every_cell) bound = std::min(bound, reach.most + entry.length);
        }
    }

    void add_paths(const Reach& reach) {
        const std::uint64_t cells = bits_of(reach.link->cells);
        for (const LabelEntry entry : tables_.labels[reach.link->corner]) {
            Hub& hub = hubs_[places_[entry.hub]];
            if (reach.least + entry.length > hub.bound) continue;
            hub.cells |= cells;
            hub.least = std::min(hub.least, reach.least + entry.length);
            for_each_cell(cells, [&](int bit) {
                hub.lengths[bit] = std::min(hub.lengths[bit], reach.lengths[bit] + entry.length);
            });
        }
    }

    void drop_covered_cells(Hub& hub) {
        Length most = 0;
        for_each_cell(hub.cells, [&](int bit) { most = std::max(most, hub.lengths[bit]); });
        for (const LabelEntry entry : tables_.labels[hub_corners_[hub.hub]]) {
            if (entry.hub >= hub.hub || hub.cells == 0) return;
            if (places_[entry.hub] == absent) continue;
            const Hub& earlier = hubs_[places_[entry.hub]];
            if (earlier.least + entry.length > most) continue;
            hub.cells =
                cells_where(hub.cells, [&](int bit) { return hub.lengths[bit] < earlier.lengths[bit] + entry.length; });
        }
    }

    void mark(const Reach& reach) {
        Link& link = *reach.link;
        const std::span<const LabelEntry> label = tables_.labels[link.corner];
        const std::size_t group = group_size(label.size(), moves_);
        std::uint64_t needed_groups = 0;
        for (std::size_t place = 0; place < std::min(label.size(), 64 * group); ++place) {
            Hub& hub = hubs_[places_[label[place].hub]];
            const bool may_be_needed = reach.least + label[place].length <= hub.bound;
            const std::uint64_t needing =
                cells_where(may_be_needed ? hub.cells & bits_of(link.cells) : 0,
                            [&](int bit) { return reach.lengths[bit] + label[place].length == hub.lengths[bit]; });
            hub.cells &= ~needing;
            needed_groups |= static_cast<std::uint64_t>(needing != 0) << (place / group);
        }
        link.skipped_hubs = std::bit_cast<Mask>(~needed_groups);
    }

    Tables& tables_;
    std::span<const std::uint32_t> hub_corners_;
    Tiles tiles_;
    Moves moves_;
    std::vector<Reach> links_;
    std::vector<Hub> hubs_;
    // Each hub's position in `hubs_`.
    std::vector<std::uint32_t> places_;
};

}  // namespace

void prune_labels(Tables& tables, Tiles tiles, Moves moves, BuildThreads& workers) {
    std::vector<std::uint32_t> hub_corners(tables.labels.size());
    for (std::uint32_t corner = 0; corner < tables.labels.size(); ++corner) {
        hub_corners[std::ranges::find(tables.labels[corner], Length{0}, &LabelEntry::length)->hub] = corner;
    }
    std::vector<TilePruner> pruners(workers.size(), TilePruner(tables, hub_corners, tiles, moves));
    workers.for_each(tiles.size(), 64, [&](unsigned worker, std::size_t tile) {
        pruners[worker].prune(static_cast<std::uint32_t>(tile));
    });
}

}  // namespace mazepath::detail::index::hubs::build
