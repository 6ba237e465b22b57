// Looking up a cell of a field, and following its flow.
#include "mazepath/field.hpp"

#include <algorithm>
#include <cmath>

#include "map/bounds.hpp"
#include "mazepath/error.hpp"

namespace mazepath {
namespace {

std::size_t checked_index(const Field& field, Place place) {
    detail::require_inside("the cell", place, field.size(), field.floors > 0, field.first_tile);
    return detail::index_of(place - to_place(field.first_tile), field.size());
}

Place after_step(const Field& field, Place place, Place step) {
    const Place first = to_place(field.first_tile);
    const Place offset = place - first + step;
    return first + Place{detail::wrapped(offset.x, field.width), detail::wrapped(offset.y, field.height), offset.z};
}

}  // namespace

Place Field::step(std::uint8_t code, std::size_t index) const {
    if (code < no_flow) return to_place(directions[code]);
    if (code == by_link) return link_steps.contains(index) ? link_steps.at(index) : Place{};
    return code > no_flow && code - no_flow <= std::ssize(other_steps) ? other_steps[code - no_flow - 1] : Place{};
}

void Field::set_step(std::size_t index, Place step) {
    const auto usual = std::ranges::find(directions, step, to_place);
    const auto other = std::ranges::find(other_steps, step);
    if (usual != directions.end() || step == Place{}) {
        flow[index] = static_cast<std::uint8_t>(usual - directions.begin());
    } else if (other != other_steps.end()) {
        flow[index] = static_cast<std::uint8_t>(no_flow + 1 + (other - other_steps.begin()));
    } else {
        flow[index] = by_link;
        link_steps[index] = step;
    }
}

double Field::cost(Point p) const { return cost_at(to_place(p)); }

double Field::cost_at(Place place) const { return costs[checked_index(*this, place)]; }

std::optional<Point> Field::next(Point p) const {
    const std::optional<Place> place = next_at(to_place(p));
    return place ? std::optional(place->flat()) : std::nullopt;
}

std::optional<Place> Field::next_at(Place place) const {
    const std::size_t index = checked_index(*this, place);
    detail::require_flow(!flow.empty());
    if (flow[index] == no_flow) return std::nullopt;
    return after_step(*this, place, step(flow[index], index));
}

std::vector<Place> Field::path_to(Place place) const { return detail::follow_flow(*this, costs, flow, place); }

std::vector<Place> Field::path_from(Place place) const {
    std::vector<Place> path = path_to(place);
    std::ranges::reverse(path);
    return path;
}

void detail::require_flow(bool has_flow) {
    if (has_flow) return;
    throw UnsupportedError(Message{"a field has no flow under ", Option::keys, ", ", Option::turn_cost, " or ",
                                   Option::break_walls,
                                   ", where the next step depends on the agent's state; ask for a path"});
}

std::vector<Place> detail::follow_flow(const Field& rest, std::span<const double> costs,
                                       std::span<const std::uint8_t> flow, Place last) {
    require_flow(!flow.empty());
    if (costs.size() != count_cells(rest.size()) || flow.size() != costs.size()) {
        throw InputError("a field needs a cost and a flow for each of its cells");
    }
    std::vector<Place> path;
    for (Place cell = last; std::isfinite(costs[checked_index(rest, cell)]);) {
        path.push_back(cell);
        const std::size_t index = checked_index(rest, cell);
        const Place step = rest.step(flow[index], index);
        if (step == Place{}) break;
        if (path.size() > flow.size()) throw InputError("the field's flow goes round in a circle");
        cell = after_step(rest, cell, step);
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace mazepath
