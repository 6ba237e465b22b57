// Breadth-first search from both ends, with no branch that depends on the maze.
//
// A node is a byte, which holds its eight neighbours until it is entered, and then how it was entered. A table turns
// the neighbours into the entries for the next level, which are always written, and counted only if they are real.
// Whole levels are expanded, on the side whose frontier is smaller, so the first node that both sides enter lies on a
// shortest path. O(cells), with a small constant.
//
// Of several equally short paths, only the one that takes its vertical steps first is followed, as in jump point
// search. So a node in open ground is entered about once, and not from five sides.
#include "search/flood/lattice.hpp"

#include <algorithm>
#include <cstring>
#include <optional>
#include <utility>

#include "base/pages.hpp"
#include "base/simd.hpp"
#include "map/polyline.hpp"

namespace mazepath::detail::search::flood {
namespace {

// A node's byte is one of these:
//   0          a wall
//   1 to 16    entered: `first_code` of the side, plus the direction of the double step
//   above 16   not entered: a bit for each open straight neighbour, above a bit for each diagonal one that two steps
//              cannot reach
constexpr std::array<unsigned, 2> first_code{1, 9};
constexpr unsigned last_code = 16;

// An arrival is  direction(4) side(1) parity of the row(1), where the direction is `at_end` for a start or a goal.
// An entry of a level is  node(32) arrival(24) 00000000, so that its low half and a node's byte select an `Outcome`.
constexpr unsigned at_end = 8;
constexpr unsigned arrival_count = 4 * (at_end + 1);

constexpr std::uint64_t node_and_side = 0xffffffff00000200;

constexpr std::uint64_t entry_of(std::uint32_t node, Direction direction, unsigned side, std::int32_t y) {
    return std::uint64_t{node} << 32U | (direction << 2U | side << 1U | (y & 1U)) << 8U;
}

constexpr std::uint64_t even_bits = 0x5555555555555555;

bool is_node(Point p, Point node) { return (p.x + p.y + node.x + node.y) % 2 == 0; }

constexpr std::array<Point, 8> double_steps{{{0, -2}, {-2, 0}, {0, 2}, {2, 0}, {-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};

// The double steps that follow one in the direction `arrival`.
constexpr DirectionSet successors(unsigned arrival, unsigned byte) {
    if (byte <= last_code) return 0;
    const auto is_open = [&](Point p) { return p == Point{} || ((byte ^ 15U) >> (direction_of(p) ^ 4U) & 1U) != 0; };
    // After a horizontal step, a vertical one is needed only if it could not have come first.
    const auto may_follow = [&](Point last, Point at, Point step) {
        return step != Point{} - last && (last.x == 0 || step.y == 0 || !is_open(at - last + step));
    };
    Point last = arrival == at_end ? Point{} : directions[arrival];
    if (last.x != 0 && last.y != 0) last = is_open({-last.x, 0}) ? Point{last.x, 0} : Point{0, last.y};
    DirectionSet found = 0;
    for (const Point first : std::span(directions).first<4>()) {
        if (!is_open(first) || !may_follow(last, {}, first)) continue;
        found |= 1U << direction_of(first);
        for (const Point turn : {Point{first.y, first.x}, Point{-first.y, -first.x}}) {
            if (is_open(first + turn) && may_follow(first, first, turn)) found |= 1U << direction_of(first + turn);
        }
    }
    return found;
}

constexpr std::uint8_t meeting = 255;

const Outcome* outcome_table() {
    static const std::vector<Outcome> table = [] {
        std::vector<Outcome> made(std::size_t{arrival_count} * 256);
        for (unsigned i = 0; i < made.size(); ++i) {
            const unsigned byte = i % 256;
            const unsigned side_and_row = i / 256 % 4;
            const unsigned side = side_and_row / 2;
            const Direction direction = i / 1024;
            const DirectionSet next = side_and_row != 0 ? made[i - 256].steps / 2U : successors(direction, byte);
            made[i] = {static_cast<std::uint8_t>(byte > last_code ? first_code[side] + direction % 8 : byte),
                       byte - first_code[1 - side] < 8 ? meeting : static_cast<std::uint8_t>(std::popcount(next)),
                       static_cast<std::uint16_t>(2 * next + side_and_row % 2)};
        }
        return made;
    }();
    return table.data();
}

bool has_open_nodes(const Bits& usable, Point first) {
    const std::uint8_t* const row = usable.row(first.y);
    std::uint8_t open = 0;
    for (std::size_t i = 0; i < usable.stride() / 8; ++i) open |= row[i];
    return (open >> first.x & 0x55U) != 0;
}

// Swaps the bits of `mask` in `low` with those `distance` places higher in `high`.
void swap_between(std::uint64_t& high, std::uint64_t& low, std::uint64_t mask, unsigned distance) {
    const std::uint64_t differ = (high >> distance ^ low) & mask;
    low ^= differ;
    high ^= differ << distance;
}

// The bytes of the 32 nodes among the 64 cells at `cells`. Node n is byte n / 4 of word n % 4.
std::array<std::uint64_t, 4> describe_word(const std::uint8_t* cells, std::ptrdiff_t a_row, unsigned first_x) {
    // In each node's bit, whether the cell at this offset from it is open.
    const auto at = [&](int x, int y) {
        const std::uint8_t* const row = cells + y * a_row;
        const std::uint64_t word = load_word(row);
        if (x == 0) return word;
        return x < 0 ? word << 1U | load_word(row - 1) >> 7U : word >> 1U | load_word(row + 1) << 7U;
    };
    const std::uint64_t open = at(0, 0) & (at(0, -1) | at(-1, 0) | at(0, 1) | at(1, 0));
    const auto unreached = [&](int x, int y) { return ~(at(x, y) & (at(x, 0) | at(0, y))); };
    const auto of_nodes = [&](std::uint64_t bits) { return (bits & open) >> first_x & even_bits; };
    const auto pair = [&](std::uint64_t low, std::uint64_t high) { return of_nodes(low) | of_nodes(high) << 1U; };
    // Each word has two bits of every node. Transposing gives each node a byte of its own.
    std::array words{pair(unreached(-1, -1), unreached(-1, 1)), pair(unreached(1, 1), unreached(1, -1)),
                     pair(at(0, -1), at(-1, 0)), pair(at(0, 1), at(1, 0))};
    for (const unsigned i : {0U, 2U}) swap_between(words[i], words[i + 1], 0x3333333333333333, 2);
    for (const unsigned i : {0U, 1U}) swap_between(words[i], words[i + 2], 0x0f0f0f0f0f0f0f0f, 4);
    return words;
}

// The loops are plain so that compilers turn them into vector code.
void describe_nodes(const Bits& usable, Point first, std::uint8_t* MAZEPATH_RESTRICT nodes) {
    constexpr std::size_t chunk = 256;
    const std::size_t a_row = usable.stride() / 8;
    std::array<std::array<std::uint8_t, chunk>, 4> quarters;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    for (std::size_t done = 0; done < a_row; done += chunk) {
        const std::size_t bytes = std::min(chunk, a_row - done);
        const std::uint8_t* const cells = usable.row(first.y) + done;
        for (std::size_t i = 0; i < bytes; i += 8) {
            const auto words = describe_word(cells + i, static_cast<std::ptrdiff_t>(a_row), first.x);
            for (std::size_t k = 0; k < 4; ++k) std::memcpy(&quarters[k][i], &words[k], 8);
        }
        for (std::size_t i = 0; i < bytes; ++i) {
            for (std::size_t k = 0; k < 4; ++k) nodes[4 * (done + i) + k] = quarters[k][i];
        }
    }
}

}  // namespace

class Lattice::Run {
public:
    /// On each side, either all the ends are nodes or none of them is.
    using Ends = std::array<std::span<const Point>, 2>;

    Run(Lattice& lattice, const Search& search, Point node, Ends ends)
        : lattice_(lattice),
          nodes_(lattice.nodes_.get()),
          search_(search),
          node_(node),
          ends_(ends),
          frontiers_{lattice.levels_.data(), &lattice.levels_[1]},
          next_(&lattice.levels_[2]) {
        std::vector<Deltas>& deltas = lattice.deltas_;
        for (unsigned steps = 2; steps < deltas.size(); ++steps) {
            const Point from = first_in_row(static_cast<std::int32_t>(steps % 2)) + Point{2, 2};
            const Direction last = std::bit_width(steps / 2) - 1;
            const Point to = from + double_steps[last];
            const unsigned others = steps ^ 2U << last;
            deltas[steps] = deltas[others];
            deltas[steps].entries[std::popcount(others / 2)] = entry_of(number_of(to) - number_of(from), last, 0, to.y);
        }
    }

    Polyline find_path(double max_cost) {
        describe_map();
        for (const unsigned side : {0U, 1U}) {
            seed(side);
            if (const std::optional<std::uint64_t> met = expand(side)) return join(side, *met);
        }
        for (unsigned side = 0; size_of(0) != 0 && size_of(1) != 0;) {
            // In a narrow corridor the sides take turns, which lets the processor work on both at once.
            side ^= size_of(1 - side) <= size_of(side) + 8 ? 1U : 0U;
            if (2.0 * (levels_done_[0] + levels_done_[1] - 1) > max_cost) return {};
            if (!search_.budget.spend(size_of(side))) return {};
            if (const std::optional<std::uint64_t> met = expand(side)) return join(side, *met);
        }
        return {};
    }

private:
    // A double step may land on a wall, so walls surround each row that has open nodes. No other row is ever read.
    void describe_map() {
        const Bits& usable = search_.usable();
        const std::size_t across = lattice_.across_;
        std::array<bool, 2> follows_open_row{};
        for (std::int32_t y = 0; y < usable.height(); ++y) {
            const Point first = first_in_row(y);
            const bool is_open = has_open_nodes(usable, first);
            const bool has_row_above = std::exchange(follows_open_row[y % 2], is_open);
            if (!is_open) continue;
            std::uint8_t* const row = nodes_ + number_of(first);
            if (!has_row_above) std::fill_n(row - across, across, 0);
            describe_nodes(usable, first, row);
            std::fill_n(row + across - 1, 1 + across, 0);
        }
    }

    // The first level is the ends, or else the nodes beside them.
    void seed(unsigned side) {
        frontiers_[side]->clear();
        for (const Point end : ends_[side]) {
            for (const Point step : {Point{}, Point{0, -1}, Point{-1, 0}, Point{0, 1}, Point{1, 0}}) {
                const Point node = end + step;
                if (!is_node(node, node_) || !search_.terrain.is_usable(node)) continue;
                frontiers_[side]->push_back(entry_of(number_of(node), at_end, side, node.y));
            }
        }
    }

    // Enters one level. Returns the entry that meets the other side, if one does.
    std::optional<std::uint64_t> expand(unsigned side) {
        next_->clear();
        std::uint64_t* next = next_->make_room(8 * size_of(side));
        std::uint8_t* const nodes = nodes_;
        const Outcome* const outcomes = outcomes_;
        const Deltas* const deltas = lattice_.deltas_.data();
        for (const std::uint64_t entry : *frontiers_[side]) {
            std::uint8_t& byte = nodes[entry >> 32U];
            const Outcome outcome = outcomes[static_cast<std::uint32_t>(entry) | byte];
            byte = outcome.byte;
            const auto write = [&](std::size_t first) {
                Four<std::uint64_t> four;
                std::memcpy(static_cast<void*>(&four), &deltas[outcome.steps].entries[first], sizeof four);
                four = four + (entry & node_and_side);
                std::memcpy(next + first, &four, sizeof four);
            };
            write(0);
            if (outcome.count > 4) [[unlikely]] {
                if (outcome.count == meeting) return entry;
                write(4);
            }
            next += outcome.count;
        }
        next_->keep_up_to(next);
        std::swap(frontiers_[side], next_);
        ++levels_done_[side];
        return std::nullopt;
    }

    // One side's half of the path, which is written outward from the meeting.
    struct Half {
        Point at;
        Direction came = at_end;
        std::uint32_t levels = 0;
        Point* last = nullptr;
        Direction heading = at_end;
    };

    // The path through the entry of `side` that met the other side. Both halves are walked at once, since each step
    // waits for memory.
    MAZEPATH_NOINLINE Polyline join(unsigned side, std::uint64_t met) const {
        const auto number = static_cast<std::uint32_t>(met >> 32U);
        const auto half = [&](unsigned which) {
            const Direction came = which == side ? met >> 10U & 7U : nodes_[number] - first_code[which];
            return Half{point_of(number), came, levels_done_[which] - (which == side ? 0 : 1)};
        };
        Half first = half(0);
        Half second = half(1);
        const std::size_t room = 2 * (std::size_t{first.levels} + second.levels) + 3;
        Polyline path;
        reserve_for_full_use(path, room);
        path.resize(room);
        first.last = second.last = &path[2 * std::size_t{first.levels} + 1];
        *first.last = first.at;
        while (first.levels > 0 || second.levels > 0) {
            if (first.levels > 0) step_back(first, 0);
            if (second.levels > 0) step_back(second, 1);
        }
        *--first.last = end_beside(first.at, 0);
        *++second.last = end_beside(second.at, 1);
        path.resize(static_cast<std::size_t>(second.last - path.data()) + 1);
        path.erase(path.begin(), path.begin() + (first.last - path.data()));
        return path;
    }

    // Which steps are turns is hard to predict, so every cell is written, and only a turn is kept.
    void step_back(Half& half, unsigned side) const {
        const std::ptrdiff_t outward = side == 0 ? -1 : 1;
        // A diagonal is the steps came - 4 and came - 3. At least one order of them is open.
        const unsigned diagonal = half.came / 4;
        const Direction one = half.came % 4;
        const Direction other = (half.came + diagonal) % 4;
        const Direction step = search_.usable().test(half.at - directions[one]) ? one : other;
        half.last += step != half.heading ? outward : 0;
        *half.last = half.at - directions[step];
        half.last += outward * diagonal;
        *half.last = half.at = half.at - double_steps[half.came];
        half.heading = one ^ other ^ step;
        half.came = nodes_[number_of(half.at)] - first_code[side];
        --half.levels;
    }

    [[nodiscard]] Point end_beside(Point node, unsigned side) const {
        return *std::ranges::find_if(
            ends_[side], [&](Point end) { return std::abs(end.x - node.x) + std::abs(end.y - node.y) <= 1; });
    }

    [[nodiscard]] std::size_t size_of(unsigned side) const { return frontiers_[side]->size(); }
    [[nodiscard]] Point first_in_row(std::int32_t y) const { return {(node_.x + node_.y + y) % 2, y}; }

    // The nodes of even rows are numbered first. Both halves have a spare row above and below, and each row ends with
    // a wall.
    [[nodiscard]] std::uint32_t number_of(Point p) const {
        const auto y = static_cast<std::uint32_t>(p.y);
        return y % 2 * lattice_.odd_rows_from_ + (y / 2 + 1) * lattice_.across_ + static_cast<std::uint32_t>(p.x) / 2;
    }
    [[nodiscard]] Point point_of(std::uint32_t number) const {
        const std::uint32_t row = number % lattice_.odd_rows_from_ / lattice_.across_ - 1;
        return first_in_row(static_cast<std::int32_t>(2 * row + number / lattice_.odd_rows_from_)) +
               Point{static_cast<std::int32_t>(2 * (number % lattice_.across_)), 0};
    }

    Lattice& lattice_;
    std::uint8_t* nodes_;
    const Search& search_;
    Point node_;
    Ends ends_;
    std::array<Level*, 2> frontiers_;
    Level* next_;
    std::array<std::uint32_t, 2> levels_done_{};
    const Outcome* outcomes_ = outcome_table();
};

bool has_open_cells(const Bits& usable, Point first) {
    for (; first.y < usable.height(); first.y += 2) {
        if (has_open_nodes(usable, first)) return true;
    }
    return false;
}

Lattice::Lattice(const Layout& layout)
    : across_(layout.stride() / 2 + 1),
      odd_rows_from_(across_ * (static_cast<std::uint32_t>(layout.height() + 1) / 2 + 2)),
      nodes_(std::make_unique_for_overwrite<Bytes>(2 * std::size_t{odd_rows_from_})),
      deltas_(512) {
    expect_full_use(nodes_.get(), 2 * std::size_t{odd_rows_from_});
}

Polyline Lattice::run(const Search& search, Point node) {
    const auto ends_among = [&](std::span<const Point> ends, bool nodes) {
        std::vector<Point> kept;
        std::ranges::copy_if(ends, std::back_inserter(kept), [&](Point end) { return is_node(end, node) == nodes; });
        return kept;
    };
    // Any other cell is one step from the nodes, and a level is two. So each kind of start is tried with each kind of
    // goal.
    Polyline best;
    double max_cost = search.max_cost;
    for (const unsigned kinds : {0U, 1U, 2U, 3U}) {
        const std::vector<Point> starts = ends_among(search.starts, kinds % 2 == 0);
        const std::vector<Point> goals = ends_among(search.goals.points(), kinds / 2 == 0);
        if (starts.empty() || goals.empty()) continue;
        Polyline path = run_on(search.processor, [&] {
            return Run(*this, search, node, {starts, goals}).find_path(max_cost);
        });
        const auto steps = static_cast<double>(count_steps(path));
        if (path.empty() || steps > max_cost) continue;
        max_cost = steps - 1;
        best = std::move(path);
    }
    return best;
}

}  // namespace mazepath::detail::search::flood
