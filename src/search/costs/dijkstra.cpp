// Dijkstra's algorithm (1959) on a bucket queue, for any rules and costs.
//
// The frontier of a large search does not fit the processor's caches. So the grid is cut into bands of rows, each with
// its own queue, which take turns and run a few buckets ahead. Near a band's edge that settles some cells too soon, and
// they are expanded again when they improve. The search ends when no bucket can beat the best goal met. A recorded
// search has one band, so that a replay shows the textbook order.
#include "search/costs/dijkstra.hpp"

#include <cstring>

#include "search/costs/bucket_queue.hpp"
#include "search/costs/path_costs.hpp"

namespace mazepath::detail::search::costs {
namespace {

auto bucket_numbering(const Terrain& /*terrain*/, TypicalCosts /*typical*/, UniformCosts /*costs*/) {
    return [](Key key) { return key / straight_length; };
}

auto bucket_numbering(const Terrain& terrain, TypicalCosts typical, const CellCosts& /*costs*/) {
    // As narrow as the cheap steps, but wide enough that the usual ones stay within the ring.
    const double length = std::ranges::min(terrain.lengths().row(terrain.size().y / 2));
    const double scale = 1 / std::clamp(std::max(typical.low, typical.median / 12) * length, 1e-300, 1e300);
    return [scale](Key key) {
        return static_cast<std::uint64_t>(
            static_cast<std::int64_t>(std::min(std::bit_cast<double>(key) * scale, 0x1p62)));
    };
}

// The members of a `DirectionSet`, a byte each.
struct DirectionList {
    std::uint64_t directions = 0;
    std::size_t size = 0;
};

constexpr auto direction_lists = [] {
    std::array<DirectionList, 256> lists{};
    for (DirectionSet set = 0; set < lists.size(); ++set) {
        DirectionList& list = lists[set];
        for (DirectionSet rest = set; rest != 0;)
            list.directions |= std::uint64_t{take_first(rest)} << (8 * list.size++);
    }
    return lists;
}();

constexpr std::size_t group_size = 32;
// How many buckets a band may run ahead.
constexpr std::uint64_t lead = 24;

// A cell's band is its number shifted by this many bits. There are at most 64 bands, and only one where cheap cells
// would carry each correction far, or the limit keeps the frontier small.
int band_bits(const Search& search, TypicalCosts typical) {
    const auto all = static_cast<int>(std::bit_width(search.usable().size()));
    return all <= 17 || !typical.are_even || search.max_cost < 100 * typical.median ? all : std::max(17, all - 6);
}

// If `uses_heuristic`, cells are queued by A*'s estimate for eight moves.
template <class Costs, class Observer, bool uses_heuristic = false>
class Dijkstra {
public:
    Dijkstra(const Search& search, CellLabels& labels, const Costs& costs, const Observer& observer, bool stops_at_goal)
        : search_(search),
          labels_(labels),
          neighbours_(search.terrain.neighbours()),
          costs_(costs),
          observer_(observer),
          limit_(Costs::limit(search.max_cost)),
          typical_(search.terrain.is_weighted() ? sample_costs(search.terrain.grid()) : TypicalCosts{}),
          bucket_of_(bucket_numbering(search.terrain, typical_, costs)),
          band_bits_(uses_heuristic || Observer::listens ? 32 : band_bits(search, typical_)),
          bands_((std::uint64_t{search.usable().size()} >> band_bits_) + 1, Queue(bucket_of_)),
          stops_at_goal_(stops_at_goal) {}

    Polyline run() {
        for (const Point start : search_.starts) reach(search_.usable().cell(start), 0, at_start);
        for (;;) {
            std::uint64_t first = Queue::none;
            for (const Queue& band : bands_) first = std::min(first, band.first_bucket());
            if (first > last_useful_bucket_) break;
            for (Queue& band : bands_) {
                if (!work_through(band, first + lead)) return {};
            }
        }
        return best_key_ == unreached ? Polyline{} : labels_.path_to(best_goal_);
    }

private:
    using BucketOf = decltype(bucket_numbering(std::declval<Terrain>(), {}, std::declval<Costs>()));
    using Queue = BucketQueue<BucketOf>;

    bool work_through(Queue& band, std::uint64_t last_bucket) {
        while (expand_late(band)) {
            if (band.first_bucket() > std::min(last_bucket, last_useful_bucket_)) return true;
            band.advance(bucket_);
            if (!expand_all({bucket_.begin(), bucket_.size()})) break;
        }
        return false;
    }

    // A branch that depends on the costs is mispredicted half the time. So cells are expanded some at a time, in passes
    // that write every candidate and advance the count only for those that pass their test.
    bool expand(std::span<const Cell> queued) {
        std::array<Cell, group_size> cells;
        std::size_t count = 0;
        for (const Cell cell : queued) {
            cells[count] = cell;
            count += labels_.settle(cell) ? 1 : 0;
        }
        if (!search_.budget.spend(count)) return false;

        std::array<std::uint8_t, 8 * group_size + 8> steps;  // each is 8 × a place in `cells`, plus a direction
        std::size_t step_count = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const DirectionList& better = direction_lists[improving_steps(cells[i])];
            const std::uint64_t listed = better.directions + i * 0x0808080808080808;
            std::memcpy(&steps[step_count], &listed, sizeof listed);
            step_count += better.size;
        }
        for (const unsigned step : std::span(steps).first(step_count)) {
            const Cell cell = cells[step / 8];
            const Cell next = neighbours_.step(cell, step % 8);
            reach(next, costs_.after_step(labels_.key(cell), cell, next, step % 8), opposite(step % 8));
        }
        return true;
    }

    bool expand_all(std::span<const Cell> bucket) {
        for (std::size_t i = 0; i < bucket.size(); i += group_size) {
            if (!expand(bucket.subspan(i, std::min(group_size, bucket.size() - i)))) return false;
        }
        return true;
    }

    bool expand_late(Queue& band) {
        while (!band.late().empty()) {
            const auto [key, cell] = band.late().top();
            band.late().pop();
            if (key < best_key_ && !expand({&cell, 1})) return false;
        }
        return true;
    }

    DirectionSet improving_steps(Cell cell) {
        const Key key = labels_.key(cell);
        observer_.note(EventKind::settle, cell, Costs::cost(key));
        if (stops_at_goal_ && search_.goals.contains(cell) && key < best_key_) {
            best_key_ = key;
            best_goal_ = cell;
            last_useful_bucket_ = bucket_of_(key);
        }
        FourKeys better{};
        add_improving<-1>(cell, key, better);
        add_improving<0>(cell, key, better);
        add_improving<1>(cell, key, better);
        return static_cast<DirectionSet>(better[0] | better[1] | better[2]) & neighbours_.steps_from(cell);
    }

    // Sets the bit of each direction, toward the row `Y` below the cell's, in which a step would lower a label.
    template <std::int32_t Y>
    void add_improving(Cell cell, Key key, FourKeys& better) const {
        constexpr auto bit = [](std::int32_t x) { return std::int64_t{1} << direction_of({x, Y}); };
        const Cell first = (Y == 0 ? cell : neighbours_.step(cell, Y < 0 ? up : down)) - 1;
        FourKeys offered;
        FourKeys known;
        costs_.after_steps(key, cell, first, Y == 0, offered);
        labels_.load_keys(first, known);
        better = better | ((offered < known) & FourKeys{bit(-1), bit(0), bit(1), 0});
    }

    void reach(Cell cell, Key key, Direction parent_direction) {
        if (key > limit_ || key >= labels_.key(cell)) return;
        labels_.set(cell, key, parent_direction);
        if constexpr (uses_heuristic) {
            const Point gap = search_.goals.box().gap(search_.usable().point(cell));
            bands_.front().push_among_equals(cell, key + octile_length(gap, {}));
        } else {
            bands_[std::uint64_t{cell} >> band_bits_].push(cell, key);
        }
        observer_.note(EventKind::discover, cell, Costs::cost(key));
    }

    const Search& search_;
    CellLabels& labels_;
    Neighbours neighbours_;
    Costs costs_;
    Observer observer_;
    Key limit_;
    TypicalCosts typical_;
    BucketOf bucket_of_;
    int band_bits_;
    std::vector<Queue> bands_;
    Buffer<Cell> bucket_;
    bool stops_at_goal_;
    Key best_key_ = unreached;
    Cell best_goal_ = 0;
    std::uint64_t last_useful_bucket_ = Queue::none - 1;
};

Polyline run_dijkstra(const Search& search, CellLabels& labels, bool stops_at_goal) {
    labels.clear();
    return with_costs(search.terrain, [&](const auto& costs) {
        if (search.recorder != nullptr) return Dijkstra(search, labels, costs, *search.recorder, stops_at_goal).run();
        return run_on(search.processor, [&] { return Dijkstra(search, labels, costs, Silent{}, stops_at_goal).run(); });
    });
}

}  // namespace

Polyline dijkstra(const Search& search, CellLabels& labels) { return run_dijkstra(search, labels, true); }

Polyline bucket_astar(const Search& search, CellLabels& labels) {
    labels.clear();
    return run_on(search.processor,
                  [&] { return Dijkstra<UniformCosts, Silent, true>(search, labels, {}, {}, true).run(); });
}

void label_all_within(const Search& search, CellLabels& labels) { run_dijkstra(search, labels, false); }

}  // namespace mazepath::detail::search::costs
