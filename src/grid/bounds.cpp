#include "grid/bounds.hpp"

#include <string>

#include "mazepath/error.hpp"

namespace mazepath::detail::inline grid {

void refuse_outside(std::string_view what, Place place, Point size) {
    Message message{std::string(what) + " ", place, " is outside the map"};
    if (place.z != 0) throw OutsideError(message += {", which has only floor 0"});
    throw OutsideError(message +=
                       {"; ", Message::AxisOrder{}, ", from ", Place{}, " to ", Place{size.x - 1, size.y - 1}});
}

}  // namespace mazepath::detail::inline grid
