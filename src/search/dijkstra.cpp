// Dijkstra's algorithm (1959) on a bucket queue, for any rules and costs.
//
// When a bucket has been worked through, all its cells have their final costs, so the best goal met in it
// is the best of all. O(cells) for costs of a usual range, and O(cells log cells) for any.
#include <cstring>
#include <type_traits>

#include "search/bucket_queue.hpp"
#include "search/costs.hpp"
#include "search/plain.hpp"

namespace mazepath::detail {
namespace {

auto bucket_numbering(const Grid& /*grid*/, UniformCosts /*costs*/) {
    return [](Key key) { return key / straight_length; };
}

template <StepCost rule>
auto bucket_numbering(const Grid& grid, CellCosts<rule> /*costs*/) {
    // As narrow as the cheap steps, but wide enough that the usual ones stay within the ring.
    const TypicalCosts typical = sample_costs(grid);
    const double scale = 1 / std::clamp(std::max(typical.low, typical.middle / 12), 1e-300, 1e300);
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

template <class Costs, class Observer>
class Dijkstra {
public:
    Dijkstra(const Search& search, Labels& labels, const Costs& costs, const Observer& observer, bool stops_at_goal)
        : search_(search),
          labels_(labels),
          neighbours_(search.terrain.neighbours()),
          costs_(costs),
          observer_(observer),
          limit_(Costs::limit(search.max_cost)),
          queue_(bucket_numbering(search.terrain.grid(), costs)),
          stops_at_goal_(stops_at_goal) {}

    Polyline run() {
        for (const Point start : search_.starts) reach(search_.usable().cell(start), 0, nowhere);
        Stack<Cell> bucket;
        do {
            if (!expand_all({bucket.data(), bucket.size()}) || !expand_late()) return {};
        } while (best_key_ == unreached && queue_.advance(bucket));
        return best_key_ == unreached ? Polyline{} : labels_.path_to(best_goal_);
    }

private:
    // A branch that depends on the costs is mispredicted half the time. So cells are expanded some at a time,
    // in passes that write every candidate and count in those that pass their test.
    bool expand(std::span<const Cell> queued) {
        std::array<Cell, group_size> cells;
        std::size_t count = 0;
        for (const Cell cell : queued) {
            prefetch(cell);
            cells[count] = cell;
            count += labels_.settle(cell) ? 1 : 0;
        }
        if (!search_.meter.spend(count)) return false;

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

    bool expand_late() {
        auto& late = queue_.late();
        while (!late.empty() && late.top().first < best_key_) {
            const Cell cell = late.top().second;
            late.pop();
            if (!expand({&cell, 1})) return false;
        }
        return true;
    }

    void prefetch(Cell cell) const {
        for (const Cell row : {neighbours_.step(cell, up), cell, neighbours_.step(cell, down)}) {
            labels_.prefetch(row);
            if constexpr (!std::is_same_v<Costs, UniformCosts>) __builtin_prefetch(&costs_.costs[row]);
        }
    }

    DirectionSet improving_steps(Cell cell) {
        const Key key = labels_.key(cell);
        observer_.note(EventKind::settle, cell, Costs::cost(key));
        if (stops_at_goal_ && search_.goals.contains(cell) && key < best_key_) {
            best_key_ = key;
            best_goal_ = cell;
        }
        FourKeys better{};
#pragma GCC unroll 3
        for (const std::int32_t y : {-1, 0, 1}) {
            const auto bit = [y](std::int32_t x) { return std::int64_t{1} << direction_of({x, y}); };
            const Cell first = (y == 0 ? cell : neighbours_.step(cell, y < 0 ? up : down)) - 1;
            FourKeys offered;
            FourKeys known;
            costs_.after_steps(key, cell, first, y == 0, offered);
            labels_.load_keys(first, known);
            better |= (offered < known) & FourKeys{bit(-1), bit(0), bit(1), 0};
        }
        return static_cast<DirectionSet>(better[0] | better[1] | better[2]) & neighbours_.steps_from(cell);
    }

    void reach(Cell cell, Key key, Direction way_back) {
        if (key > limit_ || key >= labels_.key(cell)) return;
        labels_.set(cell, key, way_back);
        queue_.push(cell, key);
        observer_.note(EventKind::discover, cell, Costs::cost(key));
    }

    const Search& search_;
    Labels& labels_;
    Neighbours neighbours_;
    Costs costs_;
    Observer observer_;
    Key limit_;
    BucketQueue<decltype(bucket_numbering(std::declval<Grid>(), std::declval<Costs>()))> queue_;
    bool stops_at_goal_;
    Key best_key_ = unreached;
    Cell best_goal_ = 0;
};

Polyline run(const Search& search, Labels& labels, bool stops_at_goal) {
    labels.clear();
    return with_costs(search.terrain, [&](const auto& costs) {
        if (search.recorder != nullptr) return Dijkstra(search, labels, costs, *search.recorder, stops_at_goal).run();
        return run_on(search.processor, [&] { return Dijkstra(search, labels, costs, Silent{}, stops_at_goal).run(); });
    });
}

}  // namespace

Polyline dijkstra(const Search& search, Labels& labels) { return run(search, labels, true); }

void label_all_within(const Search& search, Labels& labels) { run(search, labels, false); }

}  // namespace mazepath::detail
