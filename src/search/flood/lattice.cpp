// Breadth-first search over the rooms of a lattice, from both ends, with no branch that depends on the maze.
//
// A room is a byte: its state, and either its doors or the direction in which it was entered. A table turns the doors
// into the up to three entries for the next level, which are always written, and counted only if they are real. Whole
// levels are expanded, on the side whose frontier is smaller, so the first room that both sides enter lies on a
// shortest path. O(cells), with a small constant.
//
// Two steps from a room lead to a room or to a post. Open posts, and the rooms at their corners, leave the table's
// loop and are entered one by one.
#include "search/flood/lattice.hpp"

#include <algorithm>
#include <cstring>
#include <optional>
#include <utility>

#include "base/simd.hpp"
#include "map/polyline.hpp"

namespace mazepath::detail::search::flood {
namespace {

// A room's byte is  state(2) doors(4) 00  until it is entered, then  state(2) 000 direction(3).
// It is 0 for a wall, and for a room beside an open post; so is a post's until it is entered.
// An entry of a level is  room(30) direction(2).
constexpr unsigned state_bits = 0xc0;
constexpr unsigned door_bits = 0x3c;
constexpr unsigned unseen = 0xc0;
constexpr std::array<unsigned, 2> entered_by{0x40, 0x80};

using Entries = Four<std::uint32_t>;

// The ends that are doors if `doors` is true, and otherwise the other ends.
std::vector<Point> ends_of_kind(std::span<const Point> ends, Point first_room, bool doors) {
    std::vector<Point> kept;
    for (const Point end : ends) {
        if (((end.x + end.y + first_room.x + first_room.y) % 2 != 0) == doors) kept.push_back(end);
    }
    return kept;
}

Point double_step(Direction direction) { return directions[direction] * (is_diagonal(direction) ? 1 : 2); }

// Bits 0, 2, 4 and 6, each to the bottom of its own byte:
//   . d . c . b . a  ->  0000000d 0000000c 0000000b 0000000a
std::uint32_t even_bits_to_bytes(std::uint32_t bits) { return ((bits & 0x55U) * 0x41041U) & 0x01010101U; }

// Four rooms from each byte of a row. The loop is plain so that compilers turn it into vector code.
void describe_rooms(const Bits& usable, Point first, std::uint8_t* MAZEPATH_RESTRICT rooms) {
    const std::uint8_t* const above = usable.row(first.y - 1);
    const std::uint8_t* const row = usable.row(first.y);
    const std::uint8_t* const below = usable.row(first.y + 1);
    const std::ptrdiff_t bytes = usable.stride() / 8;
    for (std::ptrdiff_t i = 0; i < bytes; ++i) {
        const auto three = [&](const std::uint8_t* of) -> std::uint32_t {
            return (of[i - 1] | of[i] << 8U | of[i + 1] << 16U) >> first.x;
        };
        const std::uint32_t around = three(row);
        const std::uint32_t posts = three(above) | three(below);
        const std::uint32_t doors =
            even_bits_to_bytes(above[i] >> first.x) << up | even_bits_to_bytes(around >> 7U) << left |
            even_bits_to_bytes(below[i] >> first.x) << down | even_bits_to_bytes(around >> 9U) << right;
        const std::uint32_t plain = even_bits_to_bytes(around >> 8U & ~(posts >> 7U | posts >> 9U));
        const std::uint32_t four = (doors << 2U | unseen * 0x01010101U) & ((plain << 8U) - plain);
        std::memcpy(rooms + 4 * i, &four, sizeof four);
    }
}

}  // namespace

class Lattice::Run {
public:
    /// On each side, either all the ends are doors or none of them is.
    using Ends = std::array<std::span<const Point>, 2>;

    Run(Lattice& lattice, const Search& search, Point first_room, Ends ends)
        : lattice_(lattice),
          rooms_(lattice.rooms_.data()),
          across_(lattice.rooms_across_),
          search_(search),
          // Two steps lead to a diagonal neighbour if either cell between is open.
          double_steps_(search.usable(), {.moves = Moves::eight, .cut_corners = CutCorners::one_wall}),
          first_room_(first_room),
          ends_(ends),
          offsets_{0 - across_, 0 - 1U, across_, 1},
          frontiers_{lattice.levels_.data(), &lattice.levels_[1]},
          next_(&lattice.levels_[2]) {
        for (unsigned i = unseen; i < exits_.size(); ++i) {
            const Direction came = i & 3U;
            for (DirectionSet doors = (i & door_bits) >> 2U & ~(1U << opposite(came)); doors != 0;) {
                const Direction direction = take_first(doors);
                exits_[i][exit_counts_[i]++] = 4 * offsets_[direction] + direction - came;
            }
        }
    }

    Polyline find_path(double max_cost) {
        const Bits& usable = search_.usable();
        for (Point first = first_room_; first.y < usable.height(); first.y += 2) {
            describe_rooms(usable, first, rooms_ + number_of(first));
        }
        for (const unsigned side : {0U, 1U}) {
            seed(side);
            if (const std::optional<Step> met = expand(side)) return join(side, *met);
        }
        while (frontiers_[0]->size() != 0 && frontiers_[1]->size() != 0) {
            const unsigned side = frontiers_[1]->size() < frontiers_[0]->size() ? 1 : 0;
            if (2.0 * (levels_done_[0] + levels_done_[1] - 1) > max_cost) return {};
            if (!search_.budget.spend(frontiers_[side]->size())) return {};
            if (const std::optional<Step> met = expand(side)) return join(side, *met);
        }
        return {};
    }

private:
    // The first level is the ends, or the cells beside those that are doors.
    void seed(unsigned side) {
        Level& level = *frontiers_[side];
        level.entries.clear();
        level.steps.clear();
        for (const Point end : ends_[side]) {
            for (const Point step : {Point{}, Point{0, -1}, Point{-1, 0}, Point{0, 1}, Point{1, 0}}) {
                const Point from_first = end + step - first_room_;
                if ((from_first.x + from_first.y) % 2 == 0) level.steps.push_back({end + step, up});
            }
        }
    }

    // Enters one level. Returns the step that meets the other side, if one does.
    std::optional<Step> expand(unsigned side) {
        Level& level = *frontiers_[side];
        next_->entries.clear();
        next_->steps.clear();
        enter_plain_rooms(level, entered_by[side]);
        for (const Step step : level.steps) {
            if (!enter(step, side)) return step;
        }
        std::swap(frontiers_[side], next_);
        ++levels_done_[side];
        return std::nullopt;
    }

    // Enters the rooms that the table handles, and adds the remaining entries to the level's steps.
    void enter_plain_rooms(Level& level, unsigned mine) {
        std::uint32_t* next = next_->entries.make_room(3 * level.entries.size() + 1);
        std::uint8_t* const rooms = rooms_;
        for (const std::uint32_t entry : std::span(level.entries.begin(), level.entries.size())) {
            const unsigned byte = rooms[entry >> 2U];
            if ((byte & mine) == 0) [[unlikely]] {
                set_aside(level, entry);
                continue;
            }
            const unsigned came = entry & 3U;
            const unsigned fresh = 0U - static_cast<unsigned>(byte >= unseen);
            rooms[entry >> 2U] = static_cast<std::uint8_t>(byte ^ ((byte ^ (mine | came)) & fresh));
            const unsigned pattern = byte | came;
            const Entries following = exits_[pattern] + entry;
            std::memcpy(next, &following, sizeof following);
            next += exit_counts_[pattern];
        }
        next_->entries.keep_up_to(next);
    }

    MAZEPATH_NOINLINE void set_aside(Level& level, std::uint32_t entry) const {
        // A step off the left edge arrives in the wall at the end of the row above.
        const std::uint32_t room = entry >> 2U;
        const Point from_first{static_cast<std::int32_t>(room % across_),
                               static_cast<std::int32_t>(room / across_) - 1};
        level.steps.push_back({first_room_ + from_first * 2, entry & 3U});
    }

    // Returns false if the other side has already entered that room or post.
    bool enter(Step step, unsigned side) {
        if (!search_.terrain.is_usable(step.to)) return true;
        std::uint8_t& byte = byte_of(step.to);
        if ((byte & state_bits) == entered_by[1 - side]) return false;
        if ((byte & state_bits) == entered_by[side]) return true;
        const std::uint32_t number = number_of(step.to);
        DirectionSet exits = double_steps_.steps_from(search_.usable().cell(step.to));
        if (levels_done_[side] > 0) exits &= ~(1U << opposite(step.came));
        if (is_post(step.to)) {
            lattice_.entered_posts_.push_back(number);
        } else {
            next_->entries.make_room(4);
            for (Direction direction = 0; direction < 4; ++direction) {
                next_->entries.push_if((exits & 1U << direction) != 0,
                                       (number + offsets_[direction]) << 2U | direction);
            }
            exits &= ~15U;
        }
        byte = static_cast<std::uint8_t>(entered_by[side] | step.came);
        while (exits != 0) {
            const Direction direction = take_first(exits);
            next_->steps.push_back({step.to + double_step(direction), direction});
        }
        return true;
    }

    // The path through a step of `side` to where the other side has been.
    MAZEPATH_NOINLINE Polyline join(unsigned side, Step met) {
        Polyline path;
        path.reserve(std::size_t{levels_done_[0]} + levels_done_[1] + 2);
        path.push_back(met.to);
        for (const unsigned half : {0U, 1U}) {
            Point at = met.to;
            Direction came = half == side ? met.came : byte_of(at) & 7U;
            for (std::uint32_t left_over = levels_done_[half] - (half == side ? 0 : 1); left_over > 0; --left_over) {
                const Point to = at - double_step(came);
                if (is_diagonal(came)) [[unlikely]]
                    path.push_back(search_.usable().test(Point{at.x, to.y}) ? Point{at.x, to.y} : Point{to.x, at.y});
                path.push_back(at = to);
                came = byte_of(at) & 7U;
            }
            path.push_back(*std::ranges::find_if(
                ends_[half], [&](Point end) { return std::abs(end.x - at.x) + std::abs(end.y - at.y) <= 1; }));
            if (half == 0) std::ranges::reverse(path);
        }
        return path;
    }

    // Rooms are numbered row by row, with a spare row above and below. The last of a row is always a wall.
    // A post has the number of the room above it and to its right.
    [[nodiscard]] std::uint32_t number_of(Point p) const {
        const Point from_first = p - first_room_;
        return static_cast<std::uint32_t>(from_first.y + 2) / 2 * across_ +
               static_cast<std::uint32_t>(from_first.x + 2) / 2 - (is_post(p) ? 0 : 1);
    }
    [[nodiscard]] bool is_post(Point p) const { return (p.y - first_room_.y) % 2 != 0; }
    std::uint8_t& byte_of(Point p) {
        if (!is_post(p)) return rooms_[number_of(p)];
        if (lattice_.posts_.size() == 0) lattice_.posts_ = ZeroPages<std::uint8_t>(lattice_.rooms_.size());
        return lattice_.posts_[number_of(p)];
    }

    Lattice& lattice_;
    std::uint8_t* rooms_;
    std::uint32_t across_;
    const Search& search_;
    Neighbours double_steps_;
    Point first_room_;
    Ends ends_;
    std::array<std::uint32_t, 4> offsets_;
    std::array<Level*, 2> frontiers_;
    Level* next_;
    std::array<std::uint32_t, 2> levels_done_{};
    // By an unseen room's byte and the direction of entry: what to add to an entry to get those that follow it.
    std::array<Entries, 256> exits_{};
    std::array<std::uint8_t, 256> exit_counts_{};
};

bool posts_are_walls(const Bits& usable, Point first_room) {
    const std::uint64_t posts = first_room.x == 0 ? 0xaaaaaaaaaaaaaaaa : 0x5555555555555555;
    const std::size_t bytes = usable.stride() / 8;
    for (std::int32_t y = 1 - first_room.y; y < usable.height(); y += 2) {
        const std::uint8_t* const row = usable.row(y);
        std::uint64_t open = 0;
        for (std::size_t i = 0; i + 8 <= bytes; i += 8) open |= load_word(row + i);
        open |= load_word(row + bytes / 8 * 8) & ((std::uint64_t{1} << (bytes % 8 * 8)) - 1);
        if ((open & posts) != 0) return false;
    }
    return true;
}

Lattice::Lattice(const Layout& layout)
    : rooms_across_(layout.stride() / 2 + 1),
      rooms_(std::size_t{rooms_across_} * (static_cast<std::size_t>(layout.height() + 1) / 2 + 2)) {
    rooms_.expect_full_use();
}

Polyline Lattice::run(const Search& search, Point first_room) {
    // A lattice that starts a row lower may end a row sooner than the last one searched here.
    std::fill_n(&rooms_[rooms_.size() - 2 * std::size_t{rooms_across_}], rooms_across_, 0);
    // A door is one step from the rooms, and a level is two. So each kind of start is tried with each kind of goal.
    Polyline best;
    double max_cost = search.max_cost;
    for (const unsigned kinds : {0U, 1U, 2U, 3U}) {
        const std::vector<Point> starts = ends_of_kind(search.starts, first_room, kinds % 2 != 0);
        const std::vector<Point> goals = ends_of_kind(search.goals.points(), first_room, kinds / 2 != 0);
        if (starts.empty() || goals.empty()) continue;
        for (const std::uint32_t post : entered_posts_) posts_[post] = 0;
        entered_posts_.clear();
        Polyline path = run_on(search.processor, [&] {
            return Run(*this, search, first_room, {starts, goals}).find_path(max_cost);
        });
        if (path.empty() || static_cast<double>(count_steps(path)) > max_cost) continue;
        max_cost = static_cast<double>(count_steps(path) - 1);
        best = std::move(path);
    }
    return best;
}

}  // namespace mazepath::detail::search::flood
