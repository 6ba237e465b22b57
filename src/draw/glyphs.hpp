// The few characters that pictures need, as pen strokes, so that pixels need no font.
#pragma once

#include <vector>

#include "draw/scene.hpp"

namespace mazepath::detail::draw {

[[nodiscard]] std::vector<Stroke> lettering(const Caption& caption);

}  // namespace mazepath::detail::draw
