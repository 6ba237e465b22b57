// What a `MapSolver` is asked, and what it answers. Fields mean what those of `Rules`, `Query`, `Result` and `Trace`
// do, with places for points. `flat` gives those structs, for a flat map. docs/ has the rules in full.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/field.hpp"
#include "mazepath/option.hpp"
#include "mazepath/place.hpp"
#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "mazepath/rules.hpp"
#include "mazepath/trace.hpp"

namespace mazepath {

/// Which opposite edges are joined.
enum class Wrap : std::uint8_t { x, y, xy };

enum class Heading : std::uint8_t { up, left, down, right };

/// A usable cell at a distance d of at most `reach` from the nearest wall has its cost multiplied by
/// 1 + weight · exp(−scale · (d − radius)). The distance is between the cells' centres, in the radius's unit.
struct Inflation {
    double reach = 0;
    double scale = 0;
    double weight = 2;
};

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): designated initializers must keep to this order
struct MapRules {
    /// By default, those that the map's format implies.
    std::optional<Moves> moves{};
    CutCorners cut_corners = CutCorners::never;
    StepCost step_cost = StepCost::enter;
    /// In cells, or under `world` in metres.
    double radius = 0;
    /// Measure with the cells of the map's `Frame::world`. Every length is then in metres, and every cost in metres
    /// times the cells' costs.
    bool world = false;
    /// Not with `world`. Costs, their limit and the radius are in its unit.
    std::optional<CellSize> cell_size{};

    /// Each of these two stands for its kind of `moves`. An offset is a step of length 1, and there may be 64.
    std::optional<HexLayout> hex_layout{};
    std::vector<Place> offsets{};
    /// A diagonal's length under eight moves, from 1 to 2.
    std::optional<double> diagonal_cost{};
    std::optional<Wrap> wrap{};

    /// These three need `Map::heights`. Under `hiking` costs are seconds, and lengths and heights metres.
    double max_climb = std::numeric_limits<double>::infinity();
    double max_drop = std::numeric_limits<double>::infinity();
    bool hiking = false;

    /// For each quarter turn. The first step turns from the `heading`, and is free without one.
    double turn_cost = 0;
    std::optional<Heading> heading{};
    /// How many wall cells a path may enter, each as a cell of cost 1.
    std::uint64_t break_walls = 0;

    /// What each of `Map::tiles` costs, as in "0=1,3=2.5,10-19=wall" or ".=1,~=5,else=wall". Of two entries for a tile
    /// the later counts. A cost that the map itself has for a cell multiplies its tile's.
    std::string tile_costs{};
    std::uint64_t unit = 1;
    std::optional<Inflation> inflate{};
};

/// The starts, the goals or both may be left out, and then come from the map.
struct MapQuery {
    std::vector<Place> starts{};
    std::vector<Place> goals{};
    std::vector<Edge> goal_edges{};
    /// Adds the open cells nearest to the middle of the maze to the goals.
    bool goal_centre = false;

    double max_cost = std::numeric_limits<double>::infinity();
    bool nearest = false;
    bool fewest_turns = false;
    bool smooth = false;
    PathForm path_form = PathForm::cells;
    Algorithm algorithm = Algorithm::automatic;
    std::uint64_t max_expansions = 0;

    /// For a field: fill `Field::sources`, or make it the corridor from the starts to the goals.
    bool sources = false;
    bool corridor = false;

    /// Holding all of the map's keys is a goal.
    bool goal_keys = false;
    /// Fill `MapResult::letters`. It needs four moves.
    bool letters = false;

    /// Walls for this query alone, except the cells that the unit covers at a start. A query is fastest when most of
    /// its avoided cells were also avoided by the previous query.
    std::vector<Place> avoid{};
    /// An end or a stop that is not usable moves to the nearest usable cell within `snap_within`, and from an open cell
    /// only along a line that crosses no wall. Without such a cell, the query throws `BlockedError`.
    bool snap = false;
    /// Stops on the way: in this order, or under `any_order` up to 20 in the cheapest.
    std::vector<Place> via{};
    bool any_order = false;
    /// In the radius's unit. The default is two cells, or twice the radius or the unit if that is more. It implies
    /// `snap`.
    std::optional<double> snap_within{};

    /// Adds the goal of this name: an edge's, "centre" or "keys". False if there is none.
    bool add_goal(std::string_view name);
    [[nodiscard]] bool snaps() const { return snap || snap_within; }
    [[nodiscard]] Query flat() const;
};

struct MapTrip {
    Place start{};
    Place goal{};
};

struct MapResult {
    Status status = Status::no_path;
    double cost = std::numeric_limits<double>::infinity();
    std::int64_t steps = 0;
    Place start{};
    Place goal{};
    std::vector<Place> path{};
    std::vector<Place> waypoints{};
    Algorithm algorithm = Algorithm::automatic;
    std::uint64_t expanded = 0;
    /// A link adds nothing to it.
    double length = std::numeric_limits<double>::infinity();
    bool exact = false;
    /// U, D, L or R for each step, and * for a link.
    std::string letters{};
    /// The indexes of the places in `path` that a link or a wrapped edge leads to.
    std::vector<std::size_t> leaps{};
    /// The indexes of the query's stops, as they are visited.
    std::vector<std::size_t> order{};
    /// The farthest that `MapQuery::snap` moved an end or a stop.
    double snap_distance = 0;

    [[nodiscard]] bool found() const { return status == Status::found; }
    [[nodiscard]] bool has_path() const { return found() || status == Status::nearest; }
    [[nodiscard]] Result flat() const;
};

struct MapReachedCell {
    Place place{};
    double cost = 0;
    /// As `Field::step`.
    Place step{};
};

struct MapEvent {
    EventKind kind = EventKind::enter;
    Place place{};
    double cost = 0;
};

struct MapTrace {
    std::vector<MapEvent> events{};
    bool cut = false;
    MapResult result{};
};

struct Map;

namespace detail {

/// The rule under which a walker's way depends on more than its place, if any.
[[nodiscard]] std::optional<Option> carries(const Map& map, const MapRules& rules);

}  // namespace detail
}  // namespace mazepath
