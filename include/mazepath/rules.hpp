// How an agent may move.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/place.hpp"

namespace mazepath {

/// The steps that an agent may take from a cell.
enum class Moves : std::uint8_t {
    four = 4,         ///< Up, left, down and right.
    eight = 8,        ///< Four, and the diagonals.
    six = 6,          ///< In a volume: through the faces of a cube.
    eighteen = 18,    ///< In a volume: through its faces and edges.
    twenty_six = 26,  ///< In a volume: through its faces, edges and corners.
    sixteen = 16,     ///< Eight, and the knight's moves that cross only open cells.
    hex = 1,          ///< To the six neighbours of a hexagon.
    knight = 2,       ///< The jumps of a knight in chess.
    offsets = 3,      ///< The steps in `Rules::offsets`.
    any = 5,          ///< Straight lines at any angle. The path is `Result::line`.
};

/// A number, "hex", "knight", "any" or "offsets".
[[nodiscard]] std::string_view to_string(Moves moves);

/// For hexagons: whether the odd or even rows (r) are shifted right by half a cell, or the odd or even columns (q) are
/// shifted down.
enum class HexLayout : std::uint8_t { odd_r, even_r, odd_q, even_q };

/// How many of the two cells beside a diagonal step may be walls: none, one, or both.
enum class CutCorners : std::uint8_t { never, one_wall, always };

/// A step costs its length times the cost of the cell that it enters, or times the average cost of both cells.
enum class StepCost : std::uint8_t { enter, average };

/// The width and the height of the cells in one row.
struct RowSize {
    double width = 1;
    double height = 1;

    friend bool operator==(const RowSize&, const RowSize&) = default;
};

/// The size of a cell. A step's length is the Euclidean distance between the cells' centres. Costs and the radius are
/// in the same unit as these sizes.
struct CellSize {
    double x = 1;
    double y = 1;
    /// The distance between floors. In `Rules`, infinity means the distance in `Map::cell_size`, or else 1.
    double z = 1;
    /// If the size differs from row to row, as on a grid of longitude and latitude, this has the size of each row, and
    /// `x` and `y` are 1.
    std::vector<RowSize> rows{};

    [[nodiscard]] bool is_square() const { return x == y && rows.empty(); }

    friend bool operator==(const CellSize&, const CellSize&) = default;
};

/// Which opposite edges are joined.
enum class Wrap : std::uint8_t { x, y, xy, none };

enum class Heading : std::uint8_t { up, left, down, right };

/// Makes the cells near walls more expensive. If a usable cell's distance d from the nearest wall is at most `reach`,
/// its cost is multiplied by 1 + weight · exp(−scale · (d − radius)). The distance is between the cells' centres, in
/// the same unit as the radius.
struct Inflation {
    double reach = 0;
    double scale = 0;
    double weight = 2;

    friend bool operator==(const Inflation&, const Inflation&) = default;
};

/// The fewest and the most steps in one straight run. Both are whole numbers, except that `most` may be infinite.
struct RunLimits {
    double least = 1;
    double most = std::numeric_limits<double>::infinity();

    friend bool operator==(const RunLimits&, const RunLimits&) = default;
};

namespace detail {

/// A bit for each `Option` that a front end has set, even to its default. It never makes two sets of rules differ.
struct GivenOptions {
    std::uint64_t bits = 0;

    friend bool operator==(GivenOptions /*a*/, GivenOptions /*b*/) { return true; }
};

}  // namespace detail

/// docs/options.md says which rules work together.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are grouped by their subject
struct Rules {
    /// The default is `Map::moves`, and on a bare `Grid` it is four moves.
    std::optional<Moves> moves{};
    CutCorners cut_corners = CutCorners::never;
    StepCost step_cost = StepCost::enter;
    /// The agent's radius. A cell is usable if its centre is at least this far from every wall's square and from the
    /// map's edge. The other cells count as walls. Under `CutCorners::never`, every point of a path or of a smoothed
    /// line keeps this distance.
    double radius = 0;
    /// Take the size of a cell from the map's `Frame::world`. Every length is then in metres, or in a level's pixels,
    /// and every cost is such a length times the cells' costs.
    bool world = false;
    /// The size of a cell, as an alternative to `world`. The default is `Map::cell_size`.
    std::optional<CellSize> cell_size{};

    /// Setting a layout also makes the cells hexagons.
    std::optional<HexLayout> hex_layout{};
    /// Up to 64 steps, each of length 1, which replace the usual moves.
    std::vector<Place> offsets{};
    /// The length of a diagonal step under eight moves, from 1 to 2. The default is √2.
    std::optional<double> diagonal_cost{};
    /// By default only a raster that spans the globe wraps, along x.
    std::optional<Wrap> wrap{};

    /// The most that one step may rise or fall. These and `hiking` need `Map::heights`.
    double max_climb = std::numeric_limits<double>::infinity();
    double max_drop = std::numeric_limits<double>::infinity();
    /// A step costs its walking time in seconds, which depends on its slope. Heights are in metres, and so is
    /// `cell_size`. Without that, lengths are measured as under `world` if the map has a place in the world.
    bool hiking = false;

    /// The cost of each quarter turn.
    double turn_cost = 0;
    /// The direction that the agent faces at the start. Without it, the first step pays for no turn.
    std::optional<Heading> heading{};
    /// How many wall cells a path may enter. Each counts as a cell of cost 1.
    std::uint64_t break_walls = 0;

    /// The cost of each kind of tile in `Map::tiles`, as in "0=1,3=2.5,10-19=wall" or ".=1,~=5,else=wall". If a tile is
    /// listed twice, the later entry counts. If the map also has a cost for a cell, the two costs are multiplied.
    std::string tile_costs{};
    /// The agent's size: it covers a square of `unit` × `unit` cells. Its position is the top-left cell, and it pays
    /// that cell's cost. Positions where it does not fit count as walls. The radius is measured from the centre of
    /// every cell that it covers. Under `world`, this is a length, which is rounded up to whole cells, and a `Position`
    /// is the agent's centre. The default is one cell.
    std::optional<double> unit{};
    std::optional<Inflation> inflate{};

    /// The agent goes straight on until the next cell is a wall or off the map, and must come to rest on the goal.
    bool slide = false;
    /// Limits each straight run, the last included. The agent then never turns round.
    std::optional<RunLimits> run{};

    /// For the library's own use.
    detail::GivenOptions given{};

    friend bool operator==(const Rules&, const Rules&) = default;
};

using MapRules = Rules;

}  // namespace mazepath
