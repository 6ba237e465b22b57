// Finds where an array starts among other code.
#pragma once

#include <optional>
#include <string_view>

#include "mazepath/read.hpp"
#include "read/tokens.hpp"

namespace mazepath::detail::reading {

struct ArrayStart {
    /// The number of tokens before the array's bracket, or before the = of bare strings.
    std::size_t skipped = 0;
    /// The cells stand in one list, or in one list a line, and lines or semicolons end the rows.
    bool is_flat = false;
};

std::optional<ArrayStart> find_array(std::string_view head, const ReadOptions& options);

/// A bracket; c for a cell; s for a string that may be a row; = for an assignment; w for anything else.
char letter_of(const Token& token, const ReadOptions& options);

/// C writes 1.5f.
std::string_view without_suffix(std::string_view word);

}  // namespace mazepath::detail::reading
