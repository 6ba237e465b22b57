#include "search/graph/movement.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "map/geo_keys.hpp"
#include "map/terrain.hpp"
#include "search/graph/stencil.hpp"

namespace mazepath::detail::search::graph {
namespace {

const World& world_of(const Map& map) {
    if (map.frame.world) return *map.frame.world;
    throw InputError(Message{Option::world, " needs a ROS map, an ASCII grid, or a GeoTIFF that is read with ",
                             Option::costs, " and holds its own position, not in a .tfw file; leave it out, or give ",
                             Option::cell_size});
}

void require_metres(const Map& map) {
    if (!has_other_lengths(map.crs)) return;
    throw InputError(Message{Option::hiking, " needs metres on the ground, and this raster is in another unit or in ",
                             "Web Mercator; take it to UTM with gdalwarp, with its heights in metres"});
}

Message named(Moves moves) {
    if (moves == Moves::offsets) return {Option::offset};
    return {Message::Setting(Option::moves, std::string(to_string(moves)))};
}

Moves chosen_moves(const Map& map, const MapRules& given) {
    if (given.hex_layout && !given.offsets.empty()) refuse_together({Option::hex_layout}, {Option::offset});
    if (!given.hex_layout && given.offsets.empty()) return given.moves.value_or(map.moves);
    const Moves implied = given.hex_layout ? Moves::hex : Moves::offsets;
    if (given.moves.value_or(implied) == implied) return implied;
    refuse_together(named(given.moves.value_or(implied)), {given.hex_layout ? Option::hex_layout : Option::offset});
}

bool changes_floor(const Movement& movement) {
    return movement.fills_volume() || std::ranges::any_of(movement.given.offsets, &Place::z);
}

void require(bool holds, const Message& message) {
    if (!holds) throw InputError(message);
}

void check_values(const Map& map, const Movement& movement) {
    const MapRules& given = movement.given;
    const auto is_step = [](Place offset) {
        return offset != Place{} &&
               std::ranges::all_of(std::array{offset.x, offset.y, offset.z}, [](std::int32_t length) {
                   return length >= -Grid::max_side && length <= Grid::max_side;
               });
    };
    if (to_string(movement.moves) == "offsets") {
        require(
            !given.offsets.empty() && given.offsets.size() <= max_steps && std::ranges::all_of(given.offsets, is_step),
            {Option::offset, " takes 1 to 64 steps, each to another cell within the limit of a map's size"});
    }
    if (given.diagonal_cost)
        require(*given.diagonal_cost >= 1 && *given.diagonal_cost <= 2, {Option::diagonal_cost, " is from 1 to 2"});
    for (const auto& [option, value] : {std::pair{Option::max_climb, given.max_climb},
                                        {Option::max_drop, given.max_drop},
                                        {Option::turn_cost, given.turn_cost}}) {
        if (!(value >= 0) || (option == Option::turn_cost && std::isinf(value)))
            throw InputError(Message{option, " must be a number of 0 or more"});
    }
    if (given.inflate) {
        const auto [reach, scale, weight] = *given.inflate;
        require(reach >= 0 && scale >= 0 && weight >= 0 && std::isfinite(reach + scale + weight),
                {Option::inflate, " takes a reach, a scale and a weight, each a number of 0 or more"});
    }
    if (given.heading) require(given.turn_cost > 0, {Option::heading, " needs ", Option::turn_cost});
    if (changes_floor(movement)) {
        require(map.frame.has_floors(),
                named(movement.moves) +=
                {" changes floor, and this map has no floors; a text file needs ", Option::floors});
    }
    if (movement.hexagons && (movement.hexagons->shifts_rows() ? movement.wraps_y() : movement.wraps_x())) {
        require((movement.hexagons->shifts_rows() ? map.size().y : map.size().x) % 2 == 0,
                {Option::wrap, " on hexagons needs an even number of ",
                 movement.hexagons->shifts_rows() ? "rows" : "columns"});
    }
}

Option height_rule(const MapRules& given) {
    if (given.hiking) return Option::hiking;
    return std::isfinite(given.max_climb) ? Option::max_climb : Option::max_drop;
}

void check_pairs(const Map& map, const Movement& movement) {
    const MapRules& given = movement.given;
    const Moves moves = movement.moves;
    const auto moves_refuse = [&](bool clashes, const Message::Setting& other) {
        if (clashes) refuse_together(named(moves), {other});
    };
    const bool has_diagonals = moves != Moves::four && moves != Moves::six && !movement.counts_steps();
    const bool is_sized = given.cell_size || (movement.world && !movement.flat.cell_size.is_square());
    const Option sizer = given.cell_size ? Option::cell_size : Option::world;
    moves_refuse(has_diagonals && !map.keys.empty(), Option::keys);
    moves_refuse(has_diagonals && given.break_walls > 0, Option::break_walls);
    moves_refuse(given.turn_cost > 0 && moves != Moves::four && moves != Moves::eight, Option::turn_cost);
    moves_refuse(given.diagonal_cost && moves != Moves::eight, Option::diagonal_cost);
    moves_refuse(is_sized && movement.counts_steps(), sizer);
    moves_refuse(movement.minds_heights() && changes_floor(movement), height_rule(given));
    moves_refuse(given.cut_corners == CutCorners::one_wall && changes_floor(movement) && has_diagonals,
                 {Option::cut_corners, "one-wall"});
    if (is_sized && given.diagonal_cost) refuse_together({Option::diagonal_cost}, {sizer});
    if (movement.minds_heights() && map.heights.empty())
        throw InputError(Message{height_rule(given), " needs ", Option::heights});
}

void check_body(const Map& map, const Movement& movement) {
    const MapRules& given = movement.given;
    for (const auto& [option, length] :
         {std::pair{Option::radius, given.radius}, {Option::inflate, given.inflate.value_or(Inflation{}).reach}}) {
        if (length > 0 && length < 1 && map.frame.world && !given.world && !given.cell_size)
            throw InputError(
                Message{option, " is in cells, and is less than one cell; for metres add ", Option::world});
    }
    const bool keeps_distance = given.radius > 0 || given.inflate;
    const Option keeper = given.radius > 0 ? Option::radius : Option::inflate;
    if (keeps_distance && (movement.hexagons || changes_floor(movement)))
        refuse_together(named(movement.moves), {keeper});
    if (given.unit > 1 && movement.hexagons) refuse_together(named(movement.moves), {Option::unit});
    if ((keeps_distance || given.unit > 1) && given.break_walls > 0)
        refuse_together({Option::break_walls}, {keeps_distance ? keeper : Option::unit});
    if (given.inflate && movement.flat.cell_size.latitude)
        refuse_together({"longitude and latitude"}, {Option::inflate});
}

void check_thin_walls(const Map& map, const Movement& movement) {
    const auto refuse_if = [](bool is_given, const Message& rule) {
        if (is_given) refuse_together({"a thin-wall maze"}, rule);
    };
    refuse_if(movement.moves != Moves::four, named(movement.moves));
    refuse_if(movement.given.wrap.has_value(), {Option::wrap});
    refuse_if(movement.given.break_walls > 0, {Option::break_walls});
    refuse_if(movement.given.inflate.has_value(), {Option::inflate});
    refuse_if(!map.heights.empty(), {Option::heights});
    refuse_if(!map.arrows.empty(), {Option::arrows});
    refuse_if(!map.keys.empty(), {Option::keys});
}

Rules flat_rules(const Map& map, const MapRules& given, Moves moves) {
    Rules rules{moves == Moves::eight ? moves : Moves::four, given.cut_corners, given.step_cost, given.radius,
                given.cell_size.value_or(CellSize{}),        given.unit};
    if (given.world && given.cell_size) {
        throw InputError(
            Message{Option::world, " takes the map's own cell size; leave out that or ", Option::cell_size});
    }
    if (given.world) rules.cell_size = world_of(map).cell_size();
    if (given.world && !rules.cell_size.latitude) rules.cell_size.z = rules.cell_size.x;
    if (!map.frame.has_floors()) rules.cell_size.z = 1;
    return checked_rules(map.frame.to_grid(rules));
}

}  // namespace

Movement::Movement(const Map& map, MapRules rules)
    : given(std::move(rules)), moves(chosen_moves(map, given)), flat(flat_rules(map, given, moves)) {
    if (moves == Moves::hex) hexagons = {given.hex_layout.value_or(map.hex_layout)};
    if (given.world) world = world_of(map);
    if (given.world && given.hiking) require_metres(map);
    if (map.frame.thin_walls) check_thin_walls(map, *this);
    check_values(map, *this);
    check_pairs(map, *this);
    check_body(map, *this);
    if (!given.inflate) return;
    const double width = flat.cell_size.x;
    // Sizes are typed in decimal, so a whole number of cells comes out of the division slightly off.
    inflation = {given.inflate->reach / width * (1 + 1e-12), given.inflate->scale * width, given.inflate->weight};
}

std::vector<Message> Movement::idle_rules() const {
    const Body body = body_under(flat);
    const double half_cell = std::min(1.0, body.row_height) / 2;
    if (!inflation || inflation->reach >= std::max(body.radius, half_cell) + half_cell) return {};
    return {Message{Option::inflate, " reaches no usable cell, and has no effect"}};
}

bool Movement::minds_heights() const {
    return given.hiking || std::isfinite(given.max_climb) || std::isfinite(given.max_drop);
}

std::optional<Message> Movement::beyond_floor_search(const Map& map) const {
    if (moves != flat.moves) return named(moves);
    if (given.diagonal_cost) return Message{Option::diagonal_cost};
    if (given.wrap) return Message{Option::wrap};
    if (minds_heights()) return Message{height_rule(given)};
    if (const std::optional<Option> agent_state = carries(map)) return Message{*agent_state};
    if (!map.arrows.empty()) return Message{Option::arrows};
    return std::nullopt;
}

std::optional<Message> Movement::beyond_flat_search(const Map& map) const {
    if (map.frame.has_floors()) return Message{"a map with floors"};
    if (!map.links.empty()) return Message{"a map with links"};
    return beyond_floor_search(map);
}

void refuse_together(Message one, const Message& other) {
    throw UnsupportedError(((one += {" cannot serve "}) += other) += {"; leave it out"});
}

}  // namespace mazepath::detail::search::graph
