// Mazes of hexagons, and of several floors.
#include <algorithm>
#include <utility>

#include "base/option_table.hpp"
#include "generate/carving.hpp"
#include "map/hexagons.hpp"

namespace mazepath {
namespace detail::generate {
namespace {

// Grows a tree from the entrance. A cell is opened only if it touches just one open cell, so there are no loops.
class HexGrower {
public:
    HexGrower(const GenerateOptions& options, HexLayout layout)
        : options_(options),
          hexagons_{layout},
          random_(options.seed),
          margin_(options.outer_wall ? 1 : 0),
          open_(static_cast<std::int32_t>(options.width), static_cast<std::int32_t>(options.height), false) {}

    Grid grow(const Control& control) && {
        std::vector<Point> growing{{margin_, 0}};
        open_.set(growing[0], true);
        for (std::uint64_t count = 0; !growing.empty(); ++count) {
            if (count % 4096 == 0) control.poll(count, 0);
            if (options_.style == Style::prim) std::swap(growing.back(), growing[random_.below(growing.size())]);
            const std::optional<Point> next = open_one_beside(growing.back());
            next ? growing.push_back(*next) : growing.pop_back();
        }
        open_exit();
        each_place({open_.width(), open_.height(), options_.loops > 0 ? 1 : 0}, [&](Place place) {
            if (is_within_wall(place.flat()) && random_.chance(options_.loops)) open_.set(place.flat(), true);
        });
        return Grid(std::move(open_));
    }

private:
    [[nodiscard]] bool is_within_wall(Point cell) const {
        return open_.contains(cell - Point{margin_, margin_}) && open_.contains(cell + Point{margin_, margin_});
    }
    [[nodiscard]] std::ptrdiff_t open_neighbours(Point cell) const {
        return std::ranges::count_if(hexagons_.steps(cell), [&](Point step) { return open_.test(cell + step); });
    }

    std::optional<Point> open_one_beside(Point cell) {
        std::vector<Point> candidates;
        for (const Point step : hexagons_.steps(cell)) {
            if (is_within_wall(cell + step) && !open_.test(cell + step) && open_neighbours(cell + step) == 1)
                candidates.push_back(cell + step);
        }
        if (candidates.empty()) return std::nullopt;
        const Point next = candidates[random_.below(candidates.size())];
        open_.set(next, true);
        return next;
    }

    // Opens cells from the bottom right until they meet the maze.
    void open_exit() {
        for (Point cell{open_.width() - 1 - margin_, open_.height() - 1}; !open_.test(cell);) {
            const bool has_met = open_neighbours(cell) > (cell.y == open_.height() - 1 ? 0 : 1);
            open_.set(cell, true);
            if (has_met) return;
            cell = cell - (cell.y > margin_ ? Point{0, 1} : Point{1, 0});
        }
    }

    const GenerateOptions& options_;
    Hexagons hexagons_;
    Random random_;
    std::int32_t margin_;
    Bits open_;
};

Grid generate_floor(const GenerateOptions& options, const Control& control) {
    // Hexagons can also take the four straight steps, so rooms and rubble need no change.
    if (!options.hex_layout || options.style == Style::rooms || options.style == Style::rubble)
        return mazepath::generate(options, control);
    check_options(options);
    if (options.style == Style::backtracker || options.style == Style::prim)
        return HexGrower(options, *options.hex_layout).grow(control);
    throw UnsupportedError(Message{"hexagons do not work with ",
                                   Message::Setting(Option::style, detail::choice_name(Option::style, options.style)),
                                   "; choose backtracker or prim"});
}

// The cells that can be reached from a floor's entrance.
Bits joined_cells(const Grid& floor, Point entrance, const Control& control) {
    Bits joined(floor.width(), floor.height(), false);
    joined.set(entrance, true);
    for (std::vector<Point> waiting{entrance}; !waiting.empty();) {
        const Point cell = waiting.back();
        waiting.pop_back();
        if (cell.x == entrance.x) control.poll(0, 0);
        for (const Point step : std::span(directions).first(4)) {
            if (!floor.is_open(cell + step) || joined.test(cell + step)) continue;
            joined.set(cell + step, true);
            waiting.push_back(cell + step);
        }
    }
    return joined;
}

// Opens a stair at one random cell that can be reached on both floors, and at a share of the other such cells.
void open_stairs(Map& map, std::int32_t slab, const Bits& above, const Bits& below, double loops, Random& random) {
    Place stair;
    std::uint64_t seen = 0;
    each_place({above.width(), above.height(), 1}, [&](Place place) {
        if (!above.test(place.flat()) || !below.test(place.flat())) return;
        if (random.below(++seen) == 0) stair = place;
        if (random.chance(loops / 10)) map.set_open(place + Place{0, 0, slab}, true);
    });
    map.set_open(stair + Place{0, 0, slab}, true);
}

Map generate_floors(GenerateOptions options, const Control& control) {
    check_options(options);
    check_size(options.width, options.height, options.floors);
    if (options.hex_layout) throw UnsupportedError("a new maze cannot have both floors and hexagons");
    const Place size{static_cast<std::int32_t>(options.width), static_cast<std::int32_t>(options.height),
                     static_cast<std::int32_t>(options.floors)};
    Map map{.grid = Grid(Bits(size.x, size.y * size.z, false))};
    map.split_into_floors(size.z);
    const std::int32_t margin = options.outer_wall ? 1 : 0;
    Random random(options.seed);
    Bits above;
    Place exit;
    for (std::int32_t z = 0; z < size.z; z += 2) {
        options.seed = random.bits();
        const Grid floor = mazepath::generate(options, control);
        Bits joined = joined_cells(floor, {margin, 0}, control);
        each_place({size.x, size.y, 1}, [&](Place place) {
            const bool is_gap = options.outer_wall && (place.y == 0 || place.y == size.y - 1);
            if (floor.is_open(place.flat())) exit = place + Place{0, 0, z};
            if (floor.is_open(place.flat()) && !is_gap) map.set_open(exit, true);
            if (is_gap) joined.set(place.flat(), false);
        });
        if (z > 0) open_stairs(map, z - 1, above, joined, options.loops, random);
        above = std::move(joined);
    }
    map.set_open({margin, 0}, true);
    for (; exit.z < size.z; ++exit.z) map.set_open(exit, true);
    return map;
}

}  // namespace
}  // namespace detail::generate

Map generate_map(const GenerateOptions& options, const Control& control) {
    if (options.moves != Moves::four && options.moves != Moves::hex)
        throw UnsupportedError(Message{"for a new maze ", Option::moves, " takes 4 or hex"});
    GenerateOptions maze = options;
    const HexLayout layout = maze.hex_layout.value_or(HexLayout::odd_r);
    if (maze.moves == Moves::hex) maze.hex_layout = layout;
    if (maze.floors != 0) return detail::generate::generate_floors(maze, control);
    return {.grid = detail::generate::generate_floor(maze, control),
            .moves = maze.hex_layout ? Moves::hex : Moves::four,
            .hex_layout = layout};
}

}  // namespace mazepath
