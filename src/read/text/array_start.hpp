// Finds where an array starts among other code.
#pragma once

#include <optional>
#include <string_view>

#include "mazepath/read.hpp"
#include "read/text/tokens.hpp"

namespace mazepath::detail::read::inline text {

struct ArrayStart {
    /// The number of tokens before the array's bracket, or before the = of bare strings.
    std::size_t skipped = 0;
    /// The cells stand in one list, or in one list a line, and lines or semicolons end the rows.
    bool is_flat = false;
};

std::optional<ArrayStart> find_array(std::string_view head, const ReadOptions& options);

/// [ or ] for any bracket, c for a cell, s for a string that may be a row, = for an assignment, and w for the rest.
char letter_of(const Token& token, const ReadOptions& options);

/// A number without the f of C's 1.5f.
std::string_view without_suffix(std::string_view word);

}  // namespace mazepath::detail::read::inline text
