// Reads tables of places: the queries of a batch, one at a time, links, and lists of points.
#pragma once

#include <array>
#include <cstdint>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mazepath/map.hpp"

namespace mazepath {

/// One line of a file of queries.
struct TripLine {
    /// In the user's cells. An end may be off the map.
    Place start{};
    Place goal{};
    /// The line's number, from 1.
    std::uint64_t line = 0;
    /// The optimal length that a scenario gives, and how many decimals it is written with. A length of 0 between
    /// different ends means that there is no path.
    std::optional<double> length{};
    int decimals = 0;
    /// The start and the goal as they were written, if the table holds positions in the world.
    std::optional<std::array<Position, 2>> positions{};
    /// The text in the column "name", "label" or "id", if the table has one.
    std::string name{};
};

/// Reads a Moving AI scenario, or a table of sx,sy,gx,gy with or without a title and a row of column names.
/// It holds only a few lines at a time.
class TripReader {
public:
    /// With `metres`, a table's numbers are positions in that world. If the map has floors, a table has the columns
    /// sx,sy,sz,gx,gy,gz and a scenario is a .3dscen file. Throws `InputError` if the whole file is unusable, such as a
    /// scenario for a map of another size.
    TripReader(std::istream& input, const Map& map, const std::optional<World>& metres = {});
    TripReader(TripReader&& other) noexcept;
    TripReader& operator=(TripReader&& other) noexcept;
    ~TripReader();

    [[nodiscard]] bool is_scenario() const;
    /// The number of comment lines, which start with #, skipped so far.
    [[nodiscard]] std::uint64_t remarks() const;

    /// The next query, or nothing at the end of the input. A malformed line throws an `InputError` with its number and
    /// the cause. The next call then continues with the following line.
    [[nodiscard]] std::optional<TripLine> next();

private:
    class State;
    std::unique_ptr<State> state_;
};

/// Adds the links in a table, which has the same form as a table of queries. If the table names all its columns, it may
/// also have the columns `cost` (default 1) and `both` (default 0). Any other column of numbers is an error, unless it
/// is a label such as `id`. On an error it throws `InputError` with the line and the cause, and adds no links.
void read_links(std::istream& input, Map& map, const std::optional<World>& metres = {});

namespace detail {

struct PlaceLine {
    Place place{};
    /// The line's number, from 1.
    std::uint64_t line = 0;
    std::string name{};
};

/// Reads a table with the columns x,y[,z]. A place may be off the map. More than `most` places are an error.
[[nodiscard]] std::vector<PlaceLine> read_places(std::istream& input, const Map& map,
                                                 const std::optional<World>& metres, std::size_t most);

}  // namespace detail
}  // namespace mazepath
