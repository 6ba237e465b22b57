// Looks for a rule under which a query that has no path would have one.
#include <cmath>
#include <utility>

#include "base/rounded.hpp"
#include "solver/pipeline.hpp"

namespace mazepath::detail::solver {
namespace {

// As the reader would make it under `invert`, if the map's walls are simply the cells that are not open.
std::optional<Map> inverted(const Map& map) {
    if (map.frame.thin_walls || map.picture || map.report.gaps || map.grid.has_costs() || !map.tiles.empty())
        return std::nullopt;
    Map other = map;
    each_place(map.size(), [&](Place place) { other.set_open(place, std::isinf(map.cost(place))); });
    for (const std::vector<Point>& marks : {map.starts, map.goals}) {
        for (const Point mark : marks) other.set_open(map.frame.folded(mark), true);
    }
    return other;
}

// The moves to try, from the smallest change on. Rules that do not suit the map are refused, and so give no path.
std::vector<Moves> moves_to_try(const MapRef& map, Moves moves) {
    const bool is_flat = moves == Moves::four || moves == Moves::eight || moves == Moves::any;
    if (map.frame.has_floors() && (is_flat || moves == Moves::six || moves == Moves::eighteen))
        return {is_flat ? Moves::six : moves, Moves::twenty_six};
    return {is_flat ? Moves::eight : moves};
}

}  // namespace

template <class Cell>
std::optional<Message> explain_no_path(const BasicSolver<Cell>& solver, const Pipeline& pipeline,
                                       BasicQuery<Cell> query, const Control& control) {
    query.nearest = query.fewest_turns = query.smooth = query.letters = false;
    query.path_form = PathForm::none;
    query.algorithm = Algorithm::automatic;
    query.directions.clear();
    if (solver.find_path(query, control).status != Status::no_path) return std::nullopt;
    const auto has_path = [&](const MapOf<Cell>& map, const Rules& rules) {
        try {
            return BasicSolver<Cell>(map, rules, pipeline.threads).find_path(query, control).found();
        } catch (const InputError&) {
            return false;
        }
    };
    const Rules& given = pipeline.rules.given;
    const auto& map = std::get<const MapOf<Cell>&>(std::tie(pipeline.map.grid, pipeline.map.rest));
    Rules other = given;
    if (solver.moves() == Moves::any && given.radius > 0) {
        other.radius = std::max(given.radius - pipeline.rules.grid.cell_size.x / 2, 0.0);
        if (has_path(map, other)) {
            return Message{
                "a line passes only a gap in which the centre of some cell has room for the radius; there is a path "
                "with ",
                Message::Setting(Option::radius, rounded(other.radius, 6))};
        }
        other = given;
    }
    for (const Moves other_moves : moves_to_try(pipeline.map, solver.moves())) {
        // Cutting corners only adds steps, so one search rules out both.
        other.moves = other_moves;
        other.cut_corners = CutCorners::always;
        if (!has_path(map, other)) continue;
        other.cut_corners = given.cut_corners;
        const Message::Setting new_moves(Option::moves, std::string(to_string(other_moves)));
        const Message::Setting new_corners(Option::cut_corners, "always");
        if (other_moves == solver.moves()) return Message{"there is a path with ", new_corners};
        if (has_path(map, other)) return Message{"there is a path with ", new_moves};
        return Message{"there is a path with ", new_moves, " and ", new_corners};
    }
    if constexpr (std::is_same_v<Cell, Place>) {
        if (const std::optional<Map> swapped = inverted(map); swapped && has_path(*swapped, given))
            return Message{"there is a path if walls and open cells are swapped, as ", Option::invert, " does"};
    }
    return std::nullopt;
}

template std::optional<Message> explain_no_path(const Solver&, const Pipeline&, Query, const Control&);
template std::optional<Message> explain_no_path(const MapSolver&, const Pipeline&, MapQuery, const Control&);

}  // namespace mazepath::detail::solver
