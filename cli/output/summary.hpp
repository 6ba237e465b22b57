// A few lines for people: how a map was read, and what a search found.
#pragma once

#include <string>

#include "output/answers.hpp"

namespace mazepath::cli::inline output {

/// Writes the place as a position if the notation has a world, and otherwise as a cell.
[[nodiscard]] std::string describe_point(Place point, const Notation& notation);
[[nodiscard]] std::string describe_point(Vertex vertex, const Notation& notation);

/// A line with the text and the first few points. `Spot` is `Place` or `Vertex`.
template <class Spot>
[[nodiscard]] std::string list_points(std::string text, const std::vector<Spot>& points, const Notation& notation);

/// As in 41x21, or 41x21x3.
[[nodiscard]] std::string describe_size(const Map& map);

/// `ends` says how the missing ends were found.
[[nodiscard]] std::string describe_reading(const Map& map, const std::string& ends);

/// A line with the names of the features along the path, or an empty string.
[[nodiscard]] std::string describe_names(const Answer& answer);

[[nodiscard]] std::string describe_result(const MapQuery& query, const MapResult& result, double seconds,
                                          const Notation& notation);

/// The possible causes of there being no path, or an empty string. `hint` comes from `explain_no_path`.
[[nodiscard]] std::string describe_hint(const Map& map, const MapQuery& query, const std::optional<Message>& hint);

}  // namespace mazepath::cli::inline output
