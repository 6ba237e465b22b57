// Finds the places where a wall is broken, through which a path would be wrong.
#pragma once

#include <optional>

#include "picture/outline.hpp"

namespace mazepath::detail::picture {

/// The connected parts of the floor that are more than specks.
[[nodiscard]] std::int64_t count_rooms(Mask ink, std::int64_t corridor);

/// Whether `more`, which holds all of `ink`, joins pieces of wall that `ink` leaves apart.
[[nodiscard]] bool joins_pieces(const Outline& outline, const Mask& ink, const Mask& more);

/// `ink` with the hairline cracks in its walls filled, if there are any and no part of the floor needs them.
[[nodiscard]] std::optional<Mask> mend_cracks(const Outline& outline, const Mask& ink);

}  // namespace mazepath::detail::picture
