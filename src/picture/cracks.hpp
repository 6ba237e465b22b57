// Finds breaks in walls, through which a path would wrongly pass.
#pragma once

#include <optional>

#include "picture/outline.hpp"

namespace mazepath::detail::picture {

/// Counts the connected components of open pixels that are larger than specks.
[[nodiscard]] std::int64_t count_rooms(Mask ink, std::int64_t corridor);

/// Whether `more`, a superset of `ink`, joins pieces of wall that are separate in `ink`.
[[nodiscard]] bool joins_pieces(const Outline& outline, const Mask& ink, const Mask& more);

/// `ink` with the hairline cracks in its walls filled. Returns nothing if there are no cracks, or if filling them would
/// cut off some open area.
[[nodiscard]] std::optional<Mask> fill_cracks(const Outline& outline, const Mask& ink);

}  // namespace mazepath::detail::picture
