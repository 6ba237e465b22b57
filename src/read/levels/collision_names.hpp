// The names and properties by which a level says that something collides.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazepath::detail::read::levels {

/// Whether a name is one such as "Walls", "isSolid" or "collision-line 2". "Wall shadows" is not.
[[nodiscard]] bool means_collision(std::string_view name);

/// Whether something collides, by the first of these lists that says so or denies it. A property that is not plainly
/// true comes as NAME:VALUE. Within one list, a tag that says that it collides wins.
[[nodiscard]] std::optional<bool> collision_in(std::initializer_list<std::vector<std::string>> lists);

}  // namespace mazepath::detail::read::levels
