// Breadth-first search over the rooms of a lattice, from both ends, with no branch that depends on the maze.
//
// A room is a byte: its state, and either its doors or the way that it was entered. A table turns the doors
// into the up to three entries for the next level, which are always written and then counted in. Whole
// levels are expanded, on the side whose frontier is smaller, so the first room that both sides enter lies
// on a shortest path. O(cells), with a small constant.
#include "search/flood/lattice.hpp"

#include <algorithm>
#include <cstring>

#include "core/simd.hpp"

namespace mazepath::detail::search::flood {
namespace {

// A room's byte is  state(2) doors(4) 00  until it is entered, then  state(2) 0000 direction(2).
// A wall is 0. An entry of a level is  room(30) direction(2).
constexpr unsigned state_bits = 0xc0;
constexpr unsigned door_bits = 0x3c;
constexpr unsigned unseen = 0xc0;
constexpr std::array<unsigned, 2> entered_by{0x40, 0x80};

using Entries = Four<std::uint32_t>;

bool is_room(Point p, Point first_room) { return (p.x - first_room.x) % 2 == 0 && (p.y - first_room.y) % 2 == 0; }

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
        const std::uint32_t around = (row[i - 1] | row[i] << 8U | row[i + 1] << 16U) >> first.x;
        const std::uint32_t doors =
            even_bits_to_bytes(above[i] >> first.x) << up | even_bits_to_bytes(around >> 7U) << left |
            even_bits_to_bytes(below[i] >> first.x) << down | even_bits_to_bytes(around >> 9U) << right;
        const std::uint32_t open = even_bits_to_bytes(around >> 8U);
        const std::uint32_t four = (doors << 2U | unseen * 0x01010101U) & ((open << 8U) - open);
        std::memcpy(rooms + 4 * i, &four, sizeof four);
    }
}

}  // namespace

class Lattice::Run {
public:
    Run(Lattice& lattice, const Search& search, Point first_room)
        : rooms_(lattice.rooms_.data()),
          across_(lattice.rooms_across_),
          search_(search),
          first_room_(first_room),
          offsets_{0 - across_, 0 - 1U, across_, 1},
          frontiers_{lattice.levels_.data(), &lattice.levels_[1]},
          spare_(&lattice.levels_[2]) {
        for (unsigned i = 0; i < exits_.size(); ++i) {
            const Direction came = i & 3U;
            for (DirectionSet doors = i >> 2U & ~(1U << opposite(came)); doors != 0;) {
                const Direction direction = take_first(doors);
                exits_[i][exit_counts_[i]++] = 4 * offsets_[direction] + direction - came;
            }
        }
    }

    Polyline find_path() {
        const Bits& usable = search_.usable();
        for (Point first = first_room_; first.y < usable.height(); first.y += 2) {
            describe_rooms(usable, first, rooms_ + room_at(first));
        }
        for (const unsigned side : {0U, 1U}) {
            if (const std::optional<std::uint32_t> shared = seed(side)) return join(side, *shared << 2U, 0);
        }
        while (!frontiers_[0]->empty() && !frontiers_[1]->empty()) {
            const unsigned side = frontiers_[1]->size() < frontiers_[0]->size() ? 1 : 0;
            if (2.0 * (depths_[0] + depths_[1]) > search_.max_cost) return {};
            if (!search_.meter.spend(frontiers_[side]->size())) return {};
            if (const std::optional<std::uint32_t> met = expand(side)) return join(side, *met, depths_[side] + 1);
        }
        return {};
    }

private:
    [[nodiscard]] std::span<const Point> ends(unsigned side) const {
        return side == 0 ? search_.starts : search_.goals.points();
    }

    // Enters the rooms at or beside one side's ends. Returns one that the other side has entered, if any.
    std::optional<std::uint32_t> seed(unsigned side) {
        Buffer<std::uint32_t>& frontier = *frontiers_[side];
        frontier.clear();
        for (const Point end : ends(side)) {
            const Point door{(end.x - first_room_.x) & 1, (end.y - first_room_.y) & 1};
            for (const std::uint32_t room : {room_at(end - door), room_at(end + door)}) {
                const unsigned byte = rooms_[room];
                if (byte == entered_by[1 - side]) return room;
                if (byte < unseen) continue;
                rooms_[room] = static_cast<std::uint8_t>(entered_by[side]);
                frontier.make_room(4);
                for (Direction way = 0; way < 4; ++way) {
                    frontier.push_if((byte & 4U << way) != 0, (room + offsets_[way]) << 2U | way);
                }
            }
        }
        return std::nullopt;
    }

    // Enters one level of rooms. Returns the entry that meets the other side, if one does.
    std::optional<std::uint32_t> expand(unsigned side) {
        const std::span<const std::uint32_t> level(frontiers_[side]->begin(), frontiers_[side]->size());
        spare_->clear();
        std::uint32_t* next = spare_->make_room(3 * level.size() + 1);
        std::uint8_t* const rooms = rooms_;
        const unsigned mine = entered_by[side];
        const unsigned theirs = entered_by[1 - side];
        for (const std::uint32_t entry : level) {
            const unsigned byte = rooms[entry >> 2U];
            if ((byte & state_bits) == theirs) [[unlikely]]
                return entry;
            const unsigned came = entry & 3U;
            const unsigned fresh = 0U - static_cast<unsigned>(byte >= unseen);
            rooms[entry >> 2U] = static_cast<std::uint8_t>(byte ^ ((byte ^ (mine | came)) & fresh));
            const unsigned pattern = (byte & door_bits) | came;
            const Entries onward = exits_[pattern] + entry;
            std::memcpy(next, &onward, sizeof onward);
            next += exit_counts_[pattern];
        }
        spare_->keep_up_to(next);
        std::swap(frontiers_[side], spare_);
        ++depths_[side];
        return std::nullopt;
    }

    // The path through the room of `entry`, which `side` reached at `depth` and the other side had entered.
    MAZEPATH_NOINLINE Polyline join(unsigned side, std::uint32_t entry, std::uint32_t depth) {
        depths_[side] = depth;
        Polyline path(std::size_t{depths_[0]} + depths_[1] + 3);
        for (const unsigned walker : {0U, 1U}) {
            const std::ptrdiff_t outward = walker == 0 ? -1 : 1;
            std::uint32_t room = entry >> 2U;
            Direction came = (walker == side ? entry : rooms_[room]) & 3U;
            Point at = point_of(room);
            Point* out = &path[depths_[0] + 1];
            *out = at;
            for (std::uint32_t left_over = depths_[walker]; left_over > 0; --left_over) {
                room -= offsets_[came];
                at = at - directions[came] - directions[came];
                *(out += outward) = at;
                came = rooms_[room] & 3U;
            }
            out[outward] = *std::ranges::find_if(
                ends(walker), [&](Point end) { return std::abs(end.x - at.x) + std::abs(end.y - at.y) <= 1; });
        }
        return path;
    }

    // Rooms are numbered row by row, with a spare row above and below. The last of a row is always a wall.
    [[nodiscard]] std::uint32_t room_at(Point p) const {
        const Point from_first = p - first_room_;
        return static_cast<std::uint32_t>(from_first.y / 2 + 1) * across_ +
               static_cast<std::uint32_t>(from_first.x / 2);
    }
    [[nodiscard]] Point point_of(std::uint32_t room) const {
        return first_room_ +
               Point{static_cast<std::int32_t>(room % across_ * 2), static_cast<std::int32_t>(room / across_ * 2) - 2};
    }

    std::uint8_t* rooms_;
    std::uint32_t across_;
    const Search& search_;
    Point first_room_;
    std::array<std::uint32_t, 4> offsets_;
    std::array<Buffer<std::uint32_t>*, 2> frontiers_;
    Buffer<std::uint32_t>* spare_;
    std::array<std::uint32_t, 2> depths_{};
    // By doors and direction of entry: what to add to an entry to get those that follow it.
    std::array<Entries, 64> exits_{};
    std::array<std::uint8_t, 64> exit_counts_{};
};

std::optional<Point> find_lattice(const Search& search) {
    for (const Point first_room : {Point{1, 1}, Point{0, 0}, Point{0, 1}, Point{1, 0}}) {
        const auto are_alike = [&](std::span<const Point> ends) {
            return std::ranges::all_of(ends,
                                       [&](Point p) { return is_room(p, first_room) == is_room(ends[0], first_room); });
        };
        if (are_alike(search.starts) && are_alike(search.goals.points()) &&
            posts_are_walls(search.usable(), first_room)) {
            return first_room;
        }
    }
    return std::nullopt;
}

Lattice::Lattice(const Layout& layout)
    : rooms_across_(layout.stride() / 2 + 1),
      rooms_(std::size_t{rooms_across_} * (static_cast<std::size_t>(layout.height() + 1) / 2 + 2)) {
    rooms_.expect_full_use();
}

Polyline Lattice::run(const Search& search, Point first_room) {
    // A lattice that starts a row lower may end a row sooner than the last one searched here.
    std::fill_n(&rooms_[rooms_.size() - 2 * std::size_t{rooms_across_}], rooms_across_, 0);
    return run_on(search.processor, [&] { return Run(*this, search, first_room).find_path(); });
}

}  // namespace mazepath::detail::search::flood
