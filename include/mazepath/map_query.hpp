// What a `MapSolver` is asked, and what it answers. Fields mean what those of `Rules`, `Query`, `Result` and `Trace`
// do, with places for points. `flat` gives those structs, without the floors, as the drawing functions take them.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "mazepath/field.hpp"
#include "mazepath/place.hpp"
#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "mazepath/rules.hpp"
#include "mazepath/trace.hpp"

namespace mazepath {

struct MapRules {
    /// By default, those that the map's format implies.
    std::optional<Moves> moves{};
    CutCorners cut_corners = CutCorners::never;
    StepCost step_cost = StepCost::enter;
    /// In cells, or under `world` in metres.
    double radius = 0;
    /// Measure steps with the cells of the map's `Frame::world`. Costs are then in widths of a cell: on longitude and
    /// latitude, of one in the row of the path's start, or for a field and a limit in that of the first start.
    bool world = false;
    /// Not with `world`. Costs, their limit and the radius are in its unit.
    std::optional<CellSize> cell_size{};
};

/// The starts, the goals or both may be left out, and then come from the map.
struct MapQuery {
    std::vector<Place> starts{};
    std::vector<Place> goals{};
    std::vector<Edge> goal_edges{};
    /// Adds the goals of `find_centre`.
    bool goal_centre = false;

    /// In cells, under `world` too.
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

    /// Adds the goal of this name: an edge's, or "centre". False if there is none.
    bool add_goal(std::string_view name);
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
    /// Under `MapRules::world`, the cost in metres.
    std::optional<double> cost_m{};

    [[nodiscard]] bool found() const { return status == Status::found; }
    [[nodiscard]] bool has_path() const { return found() || status == Status::nearest; }
    [[nodiscard]] Result flat() const;
};

struct MapReachedCell {
    Place place{};
    double cost = 0;
    std::uint8_t flow = Field::no_flow;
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

    [[nodiscard]] Trace flat() const;
};

}  // namespace mazepath
