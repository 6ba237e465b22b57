// Breadth-first search on one array of step counts, with no branch that depends on the walls. The flow is read from the
// counts afterwards, row by row.
//
// A lone start's direct cells are labelled first, row by row. On open ground that leaves few cells for the search,
// whose front is slow because it crosses the rows.
#include "search/fields/breadth_first.hpp"

#include <algorithm>
#include <cmath>

#include "base/pages.hpp"
#include "search/fields/direct_cells.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::fields {
namespace {

class BreadthFirst {
public:
    explicit BreadthFirst(const Search& search)
        : search_(search),
          size_(search.terrain.size()),
          stride_(search.usable().stride() | 8U),
          labels_(stride_ * (size_.y + 4) + 32) {
        labels_.expect_full_use();
    }

    Field run() {
        DirectCells cells(search_.usable());
        if (search_.starts.size() == 1 && cells.spread_from(search_.starts[0]) > size_.y / 2)
            note_fast_path(FastPath::no_detour);
        for (std::int32_t y = 0; y < size_.y; ++y) label_row(cells, y);
        for (const Point start : search_.starts) {
            if (std::exchange(row(start.y)[start.x], 1) != 1) add_to_waiting(start);
        }
        spread();
        return read_field();
    }

private:
    // A reached cell's label is its count of steps plus 1.
    using Label = std::uint32_t;
    static constexpr Label wall = 0;
    static constexpr Label unreached = ~Label{0};
    // How far ahead in the front a cell's memory is asked for.
    static constexpr std::size_t lead = 12;
    static constexpr std::size_t few = 8;

    static bool is_reached(Label label) { return static_cast<std::int32_t>(label) > 0; }
    [[nodiscard]] Cell number_of(Point cell) const { return static_cast<Cell>((cell.y + 2) * stride_ + cell.x); }
    [[nodiscard]] Label* row(std::int32_t y) const { return &labels_[number_of({0, y})]; }

    // It writes whole words of labels, and so may write walls over the beginning of the next row.
    void label_row(const DirectCells& cells, std::int32_t y) {
        static constexpr auto bits = [] {
            std::array<DirectCells::Word, 32> all{};
            for (std::size_t i = 0; i < all.size(); ++i) all[i] = 1U << i;
            return all;
        }();
        if (y % 256 == 255) search_.budget.poll();
        const Point start = search_.starts.empty() ? Point{} : search_.starts[0];
        for (std::int32_t first = 0; first < size_.x; first += 32) {
            const DirectCells::Word usable = cells.usable(first / 32, y);
            const DirectCells::Word direct = cells.direct(first / 32, y);
            Label* const labels = row(y) + first;
            for (std::int32_t i = 0; i < 32; ++i) {
                const Label label = 1 + std::abs(y - start.y) + std::abs(first + i - start.x);
                const Label other = (usable & bits[i]) != 0 ? unreached : wall;
                labels[i] = (direct & bits[i]) != 0 ? label : other;
            }
            for (DirectCells::Word borders = cells.borders(first / 32, y); borders != 0; borders &= borders - 1)
                add_to_waiting({first + std::countr_zero(borders), y});
        }
    }

    void add_to_waiting(Point cell) {
        const Label label = labels_[number_of(cell)];
        if (label > waiting_.size()) waiting_.resize(label);
        waiting_[label - 1].push_back(number_of(cell));
    }

    void spread() {
        std::vector<Cell> front;
        std::vector<Cell> next;
        std::size_t count = 0;
        for (Label steps = 0; (count > 0 || steps < waiting_.size()) && steps < search_.max_cost; ++steps) {
            const std::span joining = steps < waiting_.size() ? std::span(waiting_[steps]) : std::span<Cell>();
            if (const std::size_t room = 4 * (count + joining.size()) + lead; room > front.size()) {
                front.resize(2 * room, number_of({}));
                next.resize(2 * room, number_of({}));
            }
            for (const Cell cell : joining) front[count++] = cell;
            std::ignore = search_.budget.spend(count);
            count = count < few ? expand_few(front.data(), count, steps + 2, next.data())
                                : expand(front.data(), count, steps + 2, next.data());
            front.swap(next);
        }
    }

    // A narrow front waits for each label unless the processor guesses it, and in a corridor it mostly guesses right.
    std::size_t expand_few(const Cell* front, std::size_t count, Label label, Cell* const next) {
        const auto a_row = static_cast<Cell>(stride_);
        std::size_t found = 0;
        for (const Cell cell : std::span(front, count)) {
            for (const Cell neighbour : {cell - a_row, cell - 1, cell + 1, cell + a_row}) {
                if (labels_[neighbour] != unreached) continue;
                labels_[neighbour] = label;
                next[found++] = neighbour;
            }
        }
        return found;
    }

    // Writes every neighbour to `next`, and keeps those that are new. Returns their number.
    std::size_t expand(const Cell* front, std::size_t count, Label label, Cell* const next) {
        const auto a_row = static_cast<std::ptrdiff_t>(stride_);
        Label* const labels = labels_.data();
        Cell* end = next;
        for (std::size_t i = 0; i < count; ++i) {
            prefetch(labels + front[i + lead] - a_row);
            prefetch(labels + front[i + lead] + a_row);
            const std::ptrdiff_t cell = front[i];
            const std::array<std::ptrdiff_t, 4> around{cell - a_row, cell - 1, cell + 1, cell + a_row};
            std::array<Label, 4> old{};
            for (std::size_t k = 0; k < 4; ++k) old[k] = labels[around[k]];
            for (std::size_t k = 0; k < 4; ++k) labels[around[k]] = std::min(old[k], label);
            for (std::size_t k = 0; k < 4; ++k) {
                *end = static_cast<Cell>(around[k]);
                end += old[k] >> 31U;
            }
        }
        return end - next;
    }

    Field read_field() {
        Field field{.width = size_.x, .height = size_.y};
        reserve_for_full_use(field.costs, count_cells(field.size()));
        reserve_for_full_use(field.flow, count_cells(field.size()));
        std::vector<double> costs(size_.x);
        std::vector<std::uint8_t> flow(size_.x);
        for (std::int32_t y = 0; y < size_.y; ++y) {
            read_row(row(y), costs.data(), flow.data());
            field.costs.insert(field.costs.end(), costs.begin(), costs.end());
            field.flow.insert(field.flow.end(), flow.begin(), flow.end());
            // The labels' memory is released as a large field grows, so that both are never held in full at once.
            if (y % 1024 == 1023 && labels_.size() > 1U << 24U) labels_.release(0, number_of({0, y - 1}));
        }
        return field;
    }

    void read_row(const Label* labels, double* MAZEPATH_RESTRICT costs, std::uint8_t* MAZEPATH_RESTRICT flow) const {
        const auto a_row = static_cast<std::ptrdiff_t>(stride_);
        const std::ptrdiff_t width = size_.x;
        for (std::ptrdiff_t x = 0; x < width; ++x) {
            const auto steps = static_cast<std::int32_t>(labels[x] - 1);
            costs[x] = steps >= 0 ? steps : HUGE_VAL;
        }
        for (std::ptrdiff_t x = 0; x < width; ++x) {
            const Label before = labels[x] - 1;
            Direction step = labels[x + a_row] == before ? down : right;
            step = labels[x - 1] == before ? left : step;
            step = labels[x - a_row] == before ? up : step;
            flow[x] = static_cast<std::uint8_t>(is_reached(before) ? step : Field::no_flow);
        }
    }

    const Search& search_;
    Point size_;
    // It is no multiple of 16, so that the cells of a column do not compete for one set of the cache.
    std::size_t stride_;
    ZeroPages<Label> labels_;
    // By their steps, the labelled cells that the search has yet to expand.
    std::vector<std::vector<Cell>> waiting_;
};

}  // namespace

Field breadth_first_field(const Search& search) {
    return run_on(search.processor, [&] { return BreadthFirst(search).run(); });
}

}  // namespace mazepath::detail::search::fields
