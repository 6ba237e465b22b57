// The names by which a level says that something collides.
#pragma once

#include <string_view>

namespace mazepath::detail::read::levels {

/// Whether a name is one such as "Walls", "isSolid" or "collision-line 2". "Wall shadows" is not. A property that is
/// not true comes as NAME:VALUE.
[[nodiscard]] bool means_collision(std::string_view name);

}  // namespace mazepath::detail::read::levels
