// The decoders of picture files. Each throws `InputError` for a file that is damaged, cut off or oversized.
#pragma once

#include <istream>
#include <string>
#include <string_view>
#include <variant>

#include "mazepath/error.hpp"
#include "mazepath/image.hpp"
#include "read/picture/two_tone.hpp"

namespace mazepath::detail {

using Picture = std::variant<Image, TwoTone>;

/// Holds one bit a pixel for as long as the rows show only two colours.
[[nodiscard]] Picture decode_png(std::istream& input);

[[noreturn]] inline void refuse_damaged(std::string_view format, std::string_view cause) {
    throw InputError("the " + std::string(format) + " picture cannot be decoded (" + std::string(cause) +
                     "); save or download it again");
}

inline constexpr const char* cut_off = "the file is cut off";

}  // namespace mazepath::detail
