// The names of statuses.
#include "mazepath/result.hpp"

#include <array>

namespace mazepath {

std::string_view to_string(Status status) {
    constexpr std::array<std::string_view, 5> names{"found", "nearest", "no_path", "limit", "blocked"};
    return names.at(static_cast<std::size_t>(status));
}

}  // namespace mazepath
