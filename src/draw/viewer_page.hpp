// The replay page, which cmake/viewer.cmake assembles from web/viewer/.
#pragma once

#include <string_view>

namespace mazepath::detail::draw {

/// HTML in which "{{title}}" and "{{data}}" are still to be filled in.
[[nodiscard]] std::string_view viewer_page();

}  // namespace mazepath::detail::draw
