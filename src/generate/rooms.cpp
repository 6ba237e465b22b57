// Rooms: splits the area in two by a wall with one door, and each part again until it is the size of a room.
#include "generate/carving.hpp"

namespace mazepath::detail::generate {
namespace {

// The sides of a room, in nodes.
constexpr std::int32_t smallest_room = 2;
constexpr std::int32_t largest_room = 6;

struct Area {
    std::int32_t x;
    std::int32_t y;
    std::int32_t columns;
    std::int32_t rows;
};

void clear_room(Carving& carving, const Area& room) {
    for (std::int32_t y = 0; y < room.rows; ++y) {
        for (std::int32_t x = 0; x < room.columns; ++x) {
            const Node node = carving.node(room.x + x, room.y + y);
            if (y + 1 < room.rows) carving.link(node, down);
            if (x + 1 < room.columns) carving.link(node, right);
        }
    }
}

}  // namespace

void carve_rooms(Carving& carving, Random& random, const Control& control) {
    const auto below = [&](std::int32_t bound) { return static_cast<std::int32_t>(random.below(bound)); };
    const auto split = [&](std::int32_t side) { return smallest_room + below(side - 2 * smallest_room + 1); };
    std::vector<Area> areas{{0, 0, carving.columns(), carving.rows()}};
    for (std::uint64_t rooms = 0, cleared = 0; !areas.empty();) {
        const Area area = areas.back();
        const auto [x, y, columns, rows] = area;
        areas.pop_back();
        if (std::max(columns, rows) <= largest_room) {
            clear_room(carving, area);
            cleared += std::uint64_t{1} * columns * rows;
            if (++rooms % 16384 == 0) control.poll(cleared, carving.count());
        } else if (columns > rows) {
            const std::int32_t part = split(columns);
            carving.link(carving.node(x + part, y + below(rows)), left);
            areas.push_back({x + part, y, columns - part, rows});
            areas.push_back({x, y, part, rows});
        } else {
            const std::int32_t part = split(rows);
            carving.link(carving.node(x + below(columns), y + part), up);
            areas.push_back({x, y + part, columns, rows - part});
            areas.push_back({x, y, columns, part});
        }
    }
}

}  // namespace mazepath::detail::generate
