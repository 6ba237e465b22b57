// A few lines for people: how a map was read, and what a search found.
#pragma once

#include <optional>
#include <string>

#include "mazepath/map.hpp"
#include "mazepath/result.hpp"

namespace mazepath::cli {

/// `ends` says how the missing ends were found.
[[nodiscard]] std::string describe_reading(const Map& map, const std::string& ends);

/// The query and the result are in the user's coordinates.
[[nodiscard]] std::string describe_result(const Query& query, const Result& result, double seconds,
                                          const std::optional<World>& metres);

}  // namespace mazepath::cli
