// The header of PBM, PGM and PPM, whose signature alone could as well be a maze's title.
#pragma once

#include <cstddef>
#include <string_view>

namespace mazepath::detail::read {

/// The bytes up to the end of its last number, or 0 if this is no such picture.
[[nodiscard]] std::size_t pnm_header_size(std::string_view head);

}  // namespace mazepath::detail::read
