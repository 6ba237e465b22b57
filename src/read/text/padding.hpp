// Limits how many cells a reader adds to pad short rows.
#pragma once

#include <cstdint>

#include "mazepath/error.hpp"

namespace mazepath::detail::read::inline text {

/// One long line and many short ones would otherwise make a huge maze of a small file.
inline void check_padding(std::int64_t all_cells, std::int64_t given_cells) {
    if (all_cells <= (std::int64_t{1} << 24) + 16 * given_cells) return;
    throw InputError(Message{"the rows are so much shorter than the longest that their padding is past the limit; "
                             "make all the rows equally long"},
                     ErrorCode::too_large);
}

}  // namespace mazepath::detail::read::inline text
