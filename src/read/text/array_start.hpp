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
    /// In a JSON document: its key says that it is the maze, or else it is not plain that it is.
    bool is_named = false;
    bool is_doubtful = false;
};

std::optional<ArrayStart> find_array(std::string_view head, const ReadOptions& options);

/// Whether it starts as a JSON object does, or a list of them.
bool is_json_object(std::string_view head);
/// Whether a key, as a `plain_name`, is one that mazes are kept under.
bool names_a_maze(std::string_view key);

/// [ or ] for any bracket, c for a cell, s for a string that may be a row, = for an assignment, and w for the rest.
char letter_of(const Token& token, const ReadOptions& options);

/// A number without the f of C's 1.5f.
std::string_view without_suffix(std::string_view word);

}  // namespace mazepath::detail::read::inline text
