// Ends that a file gives as numbers, in a header or in code, and the names that they go by.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mazepath/map.hpp"

namespace mazepath::detail::read::inline text {

enum class End : std::uint8_t { start, goal };
enum class Axis : std::uint8_t { column, row };

/// Takes the name of an end, such as "entrance", off the front of a `plain_name`.
std::optional<End> take_end_name(std::string_view& name);
std::optional<Axis> axis_named(std::string_view name);

struct WrittenEnds {
    /// Where the ends were found, for messages. An example is "the header".
    std::string source;
    /// As written, with the first number in x.
    std::optional<Point> start{};
    std::optional<Point> goal{};
    bool row_may_lead = true;
    bool column_may_lead = true;
    /// How the user says that ends are written. The row leads only if the file leaves that open.
    Numbering numbering{};

    /// Sets the ends of `map` if exactly one interpretation puts them on open cells, and otherwise its
    /// `doubt_about_ends`.
    void apply(Map& map) const;
};

}  // namespace mazepath::detail::read::inline text
