// Dijkstra's algorithm (1959) on a bucket queue, for any rules and costs.
//
// When a bucket has been worked through, all its cells have their final costs, so the best goal met in it
// is the best of all. O(cells) for costs of a usual range, and O(cells log cells) for any.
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

template <unsigned moves, class Costs, class Observer>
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
        std::vector<Cell> bucket;
        do {
            if (!expand_all(bucket) || !expand_late()) return {};
        } while (best_key_ == unreached && queue_.advance(bucket));
        return best_key_ == unreached ? Polyline{} : labels_.path_to(best_goal_);
    }

private:
    bool expand_all(const std::vector<Cell>& bucket) {
        constexpr std::size_t lookahead = 6;
        for (std::size_t i = 0; i < bucket.size(); ++i) {
            prefetch(bucket[std::min(i + lookahead, bucket.size() - 1)]);
            if (!expand(bucket[i])) return false;
        }
        return true;
    }

    bool expand_late() {
        auto& late = queue_.late();
        while (!late.empty() && late.top().first < best_key_) {
            const Cell cell = late.top().second;
            late.pop();
            if (!expand(cell)) return false;
        }
        return true;
    }

    void prefetch(Cell cell) const {
        labels_.prefetch_around(cell);
        if constexpr (!std::is_same_v<Costs, UniformCosts>) {
            for (const Cell row : {neighbours_.step(cell, up), cell, neighbours_.step(cell, down)}) {
                __builtin_prefetch(&costs_.costs[row]);
            }
        }
    }

    bool expand(Cell cell) {
        if (!labels_.settle(cell)) return true;
        if (!search_.meter.spend()) return false;
        const Key key = labels_.key(cell);
        observer_.note(EventKind::settle, cell, Costs::cost(key));
        if (stops_at_goal_ && search_.goals.contains(cell) && key < best_key_) {
            best_key_ = key;
            best_goal_ = cell;
        }
        // Trying all the neighbours first, walls too, leaves one hard branch for the cell instead of eight.
        std::array<Key, moves> keys{};
        DirectionSet better = 0;
#pragma GCC unroll 8
        for (Direction direction = 0; direction < moves; ++direction) {
            const Cell next = neighbours_.step(cell, direction);
            keys[direction] = costs_.after_step(key, cell, next, direction);
            better |= static_cast<unsigned>(keys[direction] < labels_.key(next)) << direction;
        }
        for (better &= neighbours_.steps_from(cell); better != 0;) {
            const Direction direction = take_first(better);
            reach(neighbours_.step(cell, direction), keys[direction], opposite(direction));
        }
        return true;
    }

    void reach(Cell cell, Key key, Direction way_back) {
        if (key > limit_) return;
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
    return with_costs(search.terrain, [&]<class Costs>(const Costs& costs) {
        return search.observed([&]<class Observer>(const Observer& observer) {
            if (search.terrain.rules().moves == Moves::four && !Observer::listens) {
                return Dijkstra<4, Costs, Silent>(search, labels, costs, {}, stops_at_goal).run();
            }
            return Dijkstra<8, Costs, Observer>(search, labels, costs, observer, stops_at_goal).run();
        });
    });
}

}  // namespace

Polyline dijkstra(const Search& search, Labels& labels) { return run(search, labels, true); }

void label_all_within(const Search& search, Labels& labels) { run(search, labels, false); }

}  // namespace mazepath::detail
