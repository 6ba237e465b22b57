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

enum class Moves : std::uint8_t {
    four = 4,
    eight = 8,
    six = 6,  ///< Through a volume, as are the next two.
    eighteen = 18,
    twenty_six = 26,
    sixteen = 16,  ///< Eight, and the knight's through open cells.
    hex = 1,
    knight = 2,
    offsets = 3,  ///< Those of `Rules::offsets`.
};

/// A number, "hex", "knight" or "offsets".
[[nodiscard]] std::string_view to_string(Moves moves);

/// Which rows are shifted right by half a cell, or which columns down.
enum class HexLayout : std::uint8_t { odd_r, even_r, odd_q, even_q };

/// How many walls a diagonal step may brush past: none, one, or two.
enum class CutCorners : std::uint8_t { never, one_wall, always };

/// A step pays its length times the cost of the cell entered, or times the mean of both cells.
enum class StepCost : std::uint8_t { enter, average };

/// A step's length is Euclidean in these sizes, and costs and the radius are in their unit.
struct CellSize {
    double x = 1;
    double y = 1;
    /// Between floors.
    double z = 1;
    /// The latitude of the grid's top edge. `x` and `y` are then degrees, with `y` negative where the rows run from
    /// south to north, and each row is measured in metres on WGS 84.
    std::optional<double> latitude{};

    [[nodiscard]] constexpr bool is_square() const { return x == y && !latitude; }

    friend bool operator==(const CellSize&, const CellSize&) = default;
};

/// Which opposite edges are joined.
enum class Wrap : std::uint8_t { x, y, xy };

enum class Heading : std::uint8_t { up, left, down, right };

/// A usable cell at a distance d of at most `reach` from the nearest wall has its cost multiplied by
/// 1 + weight · exp(−scale · (d − radius)). The distance is between the cells' centres, in the radius's unit.
struct Inflation {
    double reach = 0;
    double scale = 0;
    double weight = 2;

    friend bool operator==(const Inflation&, const Inflation&) = default;
};

/// docs/options.md says which rules work together.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are grouped by their subject
struct Rules {
    /// The default is what the map's format implies, and on a bare grid four.
    std::optional<Moves> moves{};
    CutCorners cut_corners = CutCorners::never;
    StepCost step_cost = StepCost::enter;
    /// A cell is usable if its centre is at least this far from every wall's square and from the map's edge. The other
    /// cells count as walls. Under `CutCorners::never`, no point of a path or of a smoothed line is nearer than this.
    double radius = 0;
    /// Measure with the cells of the map's `Frame::world`. Every length is then in metres, and every cost in metres
    /// times the cells' costs.
    bool world = false;
    /// Measure with cells of this size instead.
    std::optional<CellSize> cell_size{};

    /// A layout implies hexagons.
    std::optional<HexLayout> hex_layout{};
    /// Up to 64 steps, each of length 1, which replace the usual moves.
    std::vector<Place> offsets{};
    /// A diagonal's length under eight moves, from 1 to 2.
    std::optional<double> diagonal_cost{};
    std::optional<Wrap> wrap{};

    /// These three need `Map::heights`. Under `hiking`, costs are seconds, and lengths and heights are metres.
    double max_climb = std::numeric_limits<double>::infinity();
    double max_drop = std::numeric_limits<double>::infinity();
    bool hiking = false;

    /// The cost of each quarter turn. The first step turns from the `heading`, and is free without a heading.
    double turn_cost = 0;
    std::optional<Heading> heading{};
    /// How many wall cells a path may enter, each as a cell of cost 1.
    std::uint64_t break_walls = 0;

    /// What each of `Map::tiles` costs, as in "0=1,3=2.5,10-19=wall" or ".=1,~=5,else=wall". Of two entries for a tile,
    /// the later counts. If the map also has a cost for a cell, the two are multiplied.
    std::string tile_costs{};
    /// The agent covers so many cells each way. Its position is the top-left cell, whose cost it pays. Positions where
    /// it does not fit count as walls. The radius is kept from the centres of all the cells that it covers.
    std::uint64_t unit = 1;
    std::optional<Inflation> inflate{};

    friend bool operator==(const Rules&, const Rules&) = default;
};

using MapRules = Rules;

}  // namespace mazepath
