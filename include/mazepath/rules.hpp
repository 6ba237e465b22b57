// How an agent may move.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mazepath {

/// A `Solver` takes four or eight, and a `MapSolver` any.
enum class Moves : std::uint8_t {
    four = 4,
    eight = 8,
    six = 6,  ///< Through a volume, as are the next two.
    eighteen = 18,
    twenty_six = 26,
    sixteen = 16,  ///< Eight, and the knight's through open cells.
    hex = 1,
    knight = 2,
    offsets = 3,  ///< Those of `MapRules::offsets`.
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

struct Rules {
    Moves moves = Moves::four;
    CutCorners cut_corners = CutCorners::never;
    StepCost step_cost = StepCost::enter;
    /// A cell is usable if its centre is at least this far from every wall's square and from the grid's edge. The
    /// others count as walls. Under `CutCorners::never`, no point of a path or of a smoothed line is nearer than this.
    double radius = 0;
    CellSize cell_size{};
    /// The agent covers so many cells each way. Its point is the top-left one, whose cost it pays, and points where it
    /// does not fit count as walls. The radius is kept from the centres of all those cells.
    std::uint64_t unit = 1;

    friend bool operator==(const Rules&, const Rules&) = default;
};

namespace detail {

/// In the order of their names among the option's choices.
inline constexpr std::array named_moves{Moves::four,       Moves::eight,   Moves::six, Moves::eighteen,
                                        Moves::twenty_six, Moves::sixteen, Moves::hex, Moves::knight};

}  // namespace detail
}  // namespace mazepath
