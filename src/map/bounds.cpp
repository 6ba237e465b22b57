#include "map/bounds.hpp"

#include <string>

#include "mazepath/error.hpp"

namespace mazepath::detail::inline map {

void refuse_outside(std::string_view what, Place place, Place size, bool has_floors, Point first) {
    Message message{std::string(what) + " ", place, " is outside the map"};
    if (has_floors) message += {Message::Floors{}};
    if (place.z != 0 && !has_floors) throw OutsideError(message += {", which has only floor 0"});
    throw OutsideError(message += {"; ", Message::AxisOrder{}, ", from ", to_place(first), " to ",
                                   to_place(first) + size - Place{1, 1, 1}});
}

}  // namespace mazepath::detail::inline map
