#include "map/agent_rules.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/option_table.hpp"
#include "map/terrain.hpp"
#include "map/tile_prices.hpp"

namespace mazepath::detail::inline map {
namespace {

// Each kind of moves is a feature, but for offsets, which are an option.
Features::Member feature_of(Moves moves) {
    constexpr std::array in_order{Moves::four,       Moves::eight, Moves::sixteen, Moves::six, Moves::eighteen,
                                  Moves::twenty_six, Moves::hex,   Moves::knight,  Moves::any};
    if (moves == Moves::offsets) return Option::offset;
    const auto found = std::ranges::find(in_order, moves);
    if (found == in_order.end()) throw InputError(Message{Option::moves, " has an unknown value"});
    return static_cast<Feature>(static_cast<int>(Feature::four) + (found - in_order.begin()));
}

Moves chosen_moves(const Map& map, const Rules& given) {
    if (given.moves) return *given.moves;
    if (!given.offsets.empty()) return Moves::offsets;
    if (given.hex_layout) return Moves::hex;
    return map.moves == Moves::eight && (given.slide || given.run) ? Moves::four : map.moves;
}

Wrap chosen_wrap(const MapRef& map, const Rules& given) {
    const bool spans_globe = map.frame.world && map.frame.world->spans_globe(map.grid.width());
    return given.wrap.value_or(spans_globe ? Wrap::x : Wrap::none);
}

bool has_world_in_metres(const Map& map) { return map.frame.world && !map.frame.world->is_in_pixels; }

// A walking time needs true lengths, whatever the user's coordinates are.
bool measures_in_world(const Map& map, const Rules& given) {
    return given.world || (given.hiking && has_world_in_metres(map) && !given.cell_size);
}

// The size that the user states, or else the size that the file states.
CellSize stated_cell_size(const Map& map, const Rules& given) {
    if (given.hiking && !given.cell_size && map.cell_size && map.cell_unit != "m") {
        throw InputError(Message{Option::hiking, " needs the size of a cell in metres, which the map does not give; ",
                                 "give ", Option::cell_size, ", or resample the map to an even grid with gdalwarp"});
    }
    const CellSize own = map.cell_size.value_or(CellSize{});
    CellSize size = given.cell_size.value_or(own);
    if (size.z == HUGE_VAL) size.z = own.z;
    return size;
}

CellSize chosen_cell_size(const Map& map, const Rules& given) {
    if (!measures_in_world(map, given)) return stated_cell_size(map, given);
    if (!map.frame.world) {
        throw InputError(Message{Option::world,
                                 " needs a ROS map, a raster with a place in the world, or a level that is ",
                                 "neither hexagonal nor staggered; remove it, or give ", Option::cell_size});
    }
    if (given.cell_size)
        throw InputError(Message{Option::world, " does not work with ", Option::cell_size, "; remove one of them"});
    CellSize size = map.frame.world->cell_size();
    size.z = size.x;
    return size;
}

GridRules grid_rules(const Map& map, const Rules& given, Moves moves) {
    GridRules rules{moves == Moves::eight || moves == Moves::any ? moves : Moves::four,
                    given.cut_corners,
                    given.step_cost,
                    given.radius,
                    chosen_cell_size(map, given),
                    unit_in_cells(map, given)};
    if (!map.frame.has_floors()) rules.cell_size.z = 1;
    // A smoothed line that cut a post's corner would turn in a doorway, which is not one of the user's cells.
    if (map.frame.thin_walls) rules.cut_corners = CutCorners::never;
    return checked_rules(rules);
}

Features features_of(const Map& map, const AgentRules& rules) {
    const Rules& given = rules.given;
    const CellSize& size = rules.grid.cell_size;
    Features features{feature_of(rules.moves)};
    features.add(Option::offset, !given.offsets.empty());
    features.add(Feature::offsets_across_floors, std::ranges::any_of(given.offsets, &Place::z));
    features.add(Feature::any_in_volume, rules.moves == Moves::any && map.frame.has_floors());
    features.add(Option::hex_layout, given.hex_layout.has_value());
    features.add(Option::cut_corners, given.cut_corners != CutCorners::never);
    features.add(Feature::one_wall, given.cut_corners == CutCorners::one_wall);
    features.add(Option::radius, given.radius > 0);
    features.add(Option::unit, rules.grid.unit > 1);
    features.add(Option::inflate, given.inflate.has_value());
    const bool is_in_world = measures_in_world(map, given);
    features.add(Option::cell_size, !is_in_world && size != CellSize{});
    features.add(is_in_world ? Feature::oblong_world : Feature::oblong_cell_size,
                 size.x != size.y || (size.x != size.z && rules.moves == Moves::six));
    features.add(Feature::unequal_rows, !size.rows.empty());
    features.add(Option::diagonal_cost, given.diagonal_cost.has_value());
    features.add(Feature::long_diagonals, rules.moves == Moves::eight && given.diagonal_cost != 1);
    features.add(Option::wrap, given.wrap && rules.wraps());
    features.add(Feature::globe, !given.wrap && rules.wraps());
    features.add(Option::max_climb, std::isfinite(given.max_climb));
    features.add(Option::max_drop, std::isfinite(given.max_drop));
    features.add(Option::hiking, given.hiking);
    features.add(Option::turn_cost, given.turn_cost > 0);
    features.add(Option::break_walls, given.break_walls > 0);
    features.add(Option::slide, given.slide);
    features.add(Option::run, given.run.has_value());
    features.add(Feature::thin_walls, map.frame.thin_walls);
    features.add(Feature::staggered, map.frame.stagger.has_value());
    features.add(Feature::several_floors, map.frame.has_floors());
    features.add(Option::arrows, !map.arrows.empty());
    features.add(Option::keys, !map.keys.empty());
    features.add(Option::heights, !map.heights.empty());
    return features;
}

void check_ranges(const Rules& given) {
    const auto is_step = [](Place offset) {
        const auto fits = [](std::int32_t length) { return length >= -Grid::max_side && length <= Grid::max_side; };
        return offset != Place{} && fits(offset.x) && fits(offset.y) && fits(offset.z);
    };
    if ((given.moves == Moves::offsets && given.offsets.empty()) || given.offsets.size() > max_offsets ||
        !std::ranges::all_of(given.offsets, is_step)) {
        throw InputError(
            Message{Option::offset, " takes 1 to 64 steps, each to another cell within the limit of a map's size"});
    }
    if (const double length = given.diagonal_cost.value_or(1); !(length >= 1 && length <= 2))
        throw InputError(Message{Option::diagonal_cost, " must be from 1 to 2"});
    for (const auto& [option, value] : {std::pair{Option::max_climb, given.max_climb},
                                        {Option::max_drop, given.max_drop},
                                        {Option::turn_cost, given.turn_cost}}) {
        if (!(value >= 0) || (option == Option::turn_cost && std::isinf(value)))
            throw InputError(Message{option, " must be a number of 0 or more"});
    }
    const auto [least, most] = given.run.value_or(RunLimits{});
    if (!(least >= 1 && least <= most && std::isfinite(least) && least == std::floor(least) &&
          most == std::floor(most)))
        throw InputError(Message{Option::run, " takes two whole numbers of 1 or more, the lower first, as in 4,10"});
    const auto [reach, scale, weight] = given.inflate.value_or(Inflation{});
    if (!(reach >= 0 && scale >= 0 && weight >= 0 && std::isfinite(reach + scale + weight)))
        throw InputError(Message{Option::inflate, " takes a reach, a scale and a weight, each a number of 0 or more"});
}

// Throws for a rule that needs another rule, or something that the map lacks.
void check_needs(const MapRef& map, const AgentRules& rules) {
    const Rules& given = rules.given;
    const auto require_for = [&](Features features, bool is_met, const char* need, Option option) {
        if (is_met || !rules.features.has_any(features)) return;
        for (const Features::Member feature : features.list()) {
            if (rules.features.has(feature)) throw InputError(name_of(feature) += {need, option});
        }
    };
    if (given.heading && given.turn_cost == 0) throw InputError(Message{Option::heading, " needs ", Option::turn_cost});
    if (!given.tile_costs.empty()) {
        require_tiles(map.rest);
        std::ignore = TilePrices(given.tile_costs, map.rest.tiles);
    }
    require_for(height_rules, !map.rest.heights.empty(), " needs ", Option::heights);
    require_for({Feature::six, Feature::eighteen, Feature::twenty_six, Feature::offsets_across_floors},
                map.frame.has_floors(), " changes floor, and this map has no floors; a text file needs ",
                Option::floors);
    if (has_world_in_metres(map.rest) && !measures_in_world(map.rest, given) && !given.cell_size) {
        const char* const is_small = " is in cells, and is less than one cell; for metres add ";
        require_for({Option::radius}, given.radius >= 1, is_small, Option::world);
        require_for({Option::inflate}, given.inflate.value_or(Inflation{}).reach >= 1, is_small, Option::world);
    }
    if (!rules.hexagons) return;
    const bool shifts_rows = rules.hexagons->shifts_rows();
    if (shifts_rows ? rules.wraps_y() && map.size().y % 2 != 0 : rules.wraps_x() && map.size().x % 2 != 0) {
        throw InputError(
            Message{Option::wrap, " on hexagons needs an even number of ", shifts_rows ? "rows" : "columns"});
    }
}

}  // namespace

AgentRules::AgentRules(const MapRef& map, Rules rules)
    : given(with_saved_rules(map.rest, std::move(rules))),
      moves(chosen_moves(map.rest, given)),
      wrap(chosen_wrap(map, given)),
      grid(grid_rules(map.rest, given, moves)) {
    if (moves == Moves::hex) hexagons = {given.hex_layout.value_or(map.rest.hex_layout)};
    check_ranges(given);
    features = features_of(map.rest, *this);
    validate(features);
    check_needs(map, *this);
    if (!given.inflate) return;
    const double width = grid.cell_size.x;
    // Sizes are typed in decimal, so a whole number of cells comes out of the division slightly off.
    inflation = {given.inflate->reach / width * (1 + 1e-12), given.inflate->scale * width, given.inflate->weight};
}

Features AgentRules::features_on(const MapRef& map) const {
    Features all = features;
    all.add(Option::links, !map.links.empty());
    all.add(given.tile_costs.empty() ? Feature::varied_costs : Feature::varied_tile_costs,
            !inflation && map.grid.costs().range().is_varied());
    all.add(Feature::any_on_costs,
            moves == Moves::any && all.has_any({Feature::varied_costs, Feature::varied_tile_costs, Option::inflate,
                                                Feature::unequal_rows}));
    return all;
}

}  // namespace mazepath::detail::inline map

mazepath::Rules mazepath::detail::with_saved_rules(const Map& map, Rules rules) {
    for (const auto& [keyword, text] : map.report.saved_rules) {
        const OptionRow<Rules>* const row = find_option<Rules>(keyword);
        const std::optional<OptionValue> value = row != nullptr ? row->parse(text) : std::nullopt;
        if (!value) throw InputError(Message{"the map has the faulty rule '", keyword, " ", text, "'"});
        if (row->is_left_out(rules)) row->store(rules, *value);
    }
    return rules;
}

bool mazepath::detail::is_stateful(const Map& map, const Rules& given) {
    const Rules rules = with_saved_rules(map, given);
    return rules.turn_cost > 0 || rules.break_walls > 0 || rules.slide || rules.run || !map.keys.empty();
}

std::uint64_t mazepath::detail::unit_in_cells(const Map& map, const Rules& rules) {
    constexpr double max_unit = 1024;
    if (!rules.unit) return 1;
    double cells = *rules.unit;
    if (rules.world) {
        const CellSize size = chosen_cell_size(map, rules);
        double side = size.rows.empty() ? std::min(size.x, size.y) : HUGE_VAL;
        for (const RowSize row : size.rows) side = std::min({side, row.width, row.height});
        // Sizes are typed in decimal, so a whole number of cells comes out of the division slightly off.
        cells = std::ceil(cells / side * (1 - 1e-9));
    }
    if (cells >= 1 && cells <= max_unit && cells == std::floor(cells)) return static_cast<std::uint64_t>(cells);
    if (rules.world) throw InputError(Message{Option::unit, " must be a length above 0, and of at most 1024 cells"});
    Message message{Option::unit, " must be a whole number from 1 to 1024"};
    throw InputError(has_world_in_metres(map) ? message += {"; for metres add ", Option::world} : message);
}

std::vector<mazepath::Place> mazepath::detail::centred_on(std::vector<Place> area, const Map& map, std::uint64_t side) {
    const auto half = static_cast<std::int32_t>((side - 1) / 2);
    for (Place& cell : area) cell = cell - Place{half, half};
    std::erase_if(area, [&](Place cell) { return !map.contains(cell); });
    return area;
}

std::string mazepath::detail::length_unit(const Map& map, const Rules& rules) {
    if (!measures_in_world(map, rules)) {
        if (rules.cell_size) return "";
        return map.cell_size ? map.cell_unit : "cells";
    }
    if (map.world().is_in_pixels) return "px";
    return map.world().is_raster && map.crs.empty() ? "map units" : "m";
}
