// The units of length that files name.
#pragma once

#include <optional>
#include <string_view>

namespace mazepath::detail::read::rasters {

/// The metres in a unit such as "ft", "US survey foot", "µm" or "metres above sea level".
[[nodiscard]] std::optional<double> metres_in(std::string_view unit);

}  // namespace mazepath::detail::read::rasters
