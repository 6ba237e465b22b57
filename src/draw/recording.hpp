// The data that the replay page and the live page play.
#pragma once

#include <span>
#include <string>

#include "mazepath/draw.hpp"

namespace mazepath::detail::draw {

/// The JSON that web/viewer/data.js describes. With `may_crop`, a large map is cut down to where the searches went.
[[nodiscard]] std::string recording(const Drawing& drawing, std::span<const MapTrace> traces, bool may_crop);

}  // namespace mazepath::detail::draw
