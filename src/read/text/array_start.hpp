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
    /// The cells are in one list, or in one list for each line. Line ends or semicolons end the rows.
    bool is_flat = false;
    /// These two are for a JSON document. `is_named`: the array's key says that it is the maze. `is_doubtful`: it is
    /// not clear which array is the maze.
    bool is_named = false;
    bool is_doubtful = false;
};

std::optional<ArrayStart> find_array(std::string_view head, const ReadOptions& options);

/// Whether `head` starts like a JSON object, or like a list of objects.
bool is_json_object(std::string_view head);
/// Whether `head` contains one of `words` in double quotes.
bool has_any_string(std::string_view head, std::initializer_list<std::string_view> words);
/// Whether a key, given as a `plain_name`, is a usual name for a maze.
bool names_a_maze(std::string_view key);

/// [ or ] for any bracket, c for a cell, s for a string that may be a row, = for an assignment, and w for the rest.
char letter_of(const Token& token, const ReadOptions& options);

/// A number without the f of C's 1.5f.
std::string_view without_suffix(std::string_view word);

}  // namespace mazepath::detail::read::inline text
