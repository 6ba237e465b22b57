// Four-move search for rooms and wide corridors, a rectangle of open cells at a time.
#pragma once

#include <optional>
#include <vector>

#include "base/buffer.hpp"
#include "search/state/ring_queue.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search::flood {

class Rectangles {
public:
    explicit Rectangles(const Layout& layout);

    /// Returns nothing if the search gave up, after as much work as crossing `work_limit` small rectangles.
    [[nodiscard]] std::optional<Polyline> run(const Search& search, std::int64_t work_limit);

private:
    static constexpr std::uint32_t none = 0;

    /// An entry into a rectangle.
    struct Visit {
        Point at;
        std::uint32_t steps;
        std::uint32_t from;    // in `visits_`
        std::int32_t heading;  // 1 from above, -1 from below, 0 at a start
    };
    /// A visit that was expanded.
    struct Expansion {
        Point at;
        std::uint32_t steps;
        std::uint32_t from;
        std::uint32_t next_in_tile;
    };

    class Run;

    RingQueue<Visit, 2> queue_;
    std::vector<Expansion> visits_;
    std::size_t tiles_across_;
    // The latest expansion of a rectangle whose top left corner is in each tile.
    ZeroPages<std::uint32_t> latest_;
    Buffer<std::uint32_t> used_tiles_;
};

}  // namespace mazepath::detail::search::flood
