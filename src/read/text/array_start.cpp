// The first tokens of a file are written as a string, a letter a token (see `letter_of`), in which the start of an
// array is a short pattern to search for:
//   maze = [[0, 1, 0], ...     w=[[ccc]     rows of cells
//   maze = ["#.#", "...", ...  w=[ss        rows as strings
//   int maze[] = {0, 1, ...    ww[]=[cc     one flat list
#include "read/text/array_start.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "read/text/characters.hpp"
#include "read/text/page.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::inline text {
namespace {

class TokenLetters {
public:
    TokenLetters(std::string_view head, const ReadOptions& options) {
        std::istringstream input{std::string(without_cut_end(head))};
        Scanner scanner(input);
        Token token;
        for (next_token(scanner, token); token.kind != Token::Kind::end; next_token(scanner, token)) {
            if (token.kind == Token::Kind::string && scanner.peek() == ':' && names_a_maze(plain_name(token.text))) {
                maze_keys_.push_back(letters_.size());
            }
            // A ( is not counted, because it may belong to a function call.
            is_list_.push_back(token.kind == Token::Kind::open && !token.text.ends_with('('));
            if (is_list_.back() && (token.starts_line || letters_.ends_with('='))) {
                statements_.push_back(letters_.size());
            }
            letters_ += letter_of(token, options);
        }
        strings_as_cells_ = letters_;
        std::ranges::replace(strings_as_cells_, 's', 'c');
    }

    // A list of lists or of strings. The patterns are in the order of likelihood: rows of three cells or more come
    // before pairs, since programs also hold lists of points. The last is an array too deep to show a cell soon.
    [[nodiscard]] std::optional<ArrayStart> find_rows() const {
        const std::string& cells = strings_as_cells_;
        for (const std::size_t at :
             {cells.find("[[ccc"), find_string_rows(), cells.find("[[cc"), cells.find("[[c]"), cells.find("[[[[[")}) {
            // With a third bracket before it, the array starts there, and the reader refuses its three dimensions.
            if (at != not_found) return ArrayStart{at > 0 && is_list_[at - 1] ? at - 1 : at};
        }
        return std::nullopt;
    }

    // Finds one string in a list, or a flat list of cells. These are common in any code, so only a list that starts a
    // line or is assigned counts.
    [[nodiscard]] std::optional<ArrayStart> find_single_list() const {
        for (const std::size_t at : statements_) {
            if (letters_.compare(at, 3, "[s]") == 0) return ArrayStart{at};
            if (letters_.compare(at, 3, "[cc") == 0) return ArrayStart{at, true};
        }
        return std::nullopt;
    }

    // Strings with no brackets around them, which C joins into one.
    [[nodiscard]] std::optional<ArrayStart> find_joined_strings() const {
        const std::size_t at = letters_.find("=sss");
        return at == not_found ? std::nullopt : std::optional(ArrayStart{at});
    }

    // Rows that stand under a key such as "maze".
    [[nodiscard]] std::optional<ArrayStart> find_named() const {
        for (const std::size_t key : maze_keys_) {
            const std::string_view value = std::string_view(letters_).substr(key + 1);
            if (value.starts_with("=[[c") || value.starts_with("=[[s") || value.starts_with("=[s"))
                return ArrayStart{.skipped = key + 2, .is_named = true};
        }
        return std::nullopt;
    }

    // Whether the array is not a list of points, and no other list is longer than a point or a colour.
    [[nodiscard]] bool is_only_table(ArrayStart start) const {
        std::size_t end = start.skipped + 1;
        for (int depth = 1; depth > 0 && end < letters_.size(); ++end) {
            if (letters_[end] == '[') ++depth;
            if (letters_[end] == ']') --depth;
        }
        const std::string_view array = std::string_view(letters_).substr(start.skipped);
        const std::string others = letters_.substr(0, start.skipped) + letters_.substr(end);
        return !array.starts_with("[[c]") && !array.starts_with("[[cc]") && !contains(others, "[ccccc");
    }

private:
    // A list of strings that directly follows a row of cells is one more such row, as in [[0, 1], ["10", "11"]].
    [[nodiscard]] std::size_t find_string_rows() const {
        const std::size_t at = letters_.find("[ss");
        const bool follows_row = at != not_found && at > 1 && strings_as_cells_.compare(at - 2, 2, "c]") == 0 &&
                                 strings_as_cells_.find("[[c") < at;
        return follows_row ? not_found : at;
    }

    std::string letters_;
    std::string strings_as_cells_;
    // For each token, whether it is a [ or a {.
    std::vector<bool> is_list_;
    // The places of the lists that start a line, or are assigned.
    std::vector<std::size_t> statements_;
    std::vector<std::size_t> maze_keys_;
};

}  // namespace

std::optional<ArrayStart> find_array(std::string_view head, const ReadOptions& options) {
    const bool has_c_lines = head.find(R"(\n")") != not_found;
    if (!has_c_lines && head.find_first_of("[{(") == not_found) return std::nullopt;
    const TokenLetters tokens(head, options);
    const bool is_json = is_json_object(head);
    std::optional<ArrayStart> start = is_json ? tokens.find_named() : std::nullopt;
    if (start) return start;
    start = tokens.find_rows();
    if (!start) start = tokens.find_single_list();
    if (!start && has_c_lines) start = tokens.find_joined_strings();
    if (is_json && (!start || !tokens.is_only_table(*start))) return ArrayStart{.is_doubtful = true};
    return start;
}

bool is_json_object(std::string_view head) {
    head = from_first_word(head);
    if (head.starts_with('[')) head = from_first_word(head.substr(1));
    if (!head.starts_with('{') || !from_first_word(head.substr(1)).starts_with('"')) return false;
    const std::size_t key_end = head.find('"', head.find('"') + 1);
    return key_end != not_found && from_first_word(head.substr(key_end + 1)).starts_with(':');
}

bool has_any_string(std::string_view head, std::initializer_list<std::string_view> words) {
    const auto is_quoted = [&](std::string_view word) { return contains(head, '"' + std::string(word) + '"'); };
    return std::ranges::any_of(words, is_quoted);
}

bool names_a_maze(std::string_view key) {
    constexpr std::array<std::string_view, 8> stems{"maze",   "grid",   "laby",    "board",
                                                    "layout", "matrix", "terrain", "cost"};
    constexpr std::array<std::string_view, 7> names{"map", "tilemap", "rows", "cells", "tiles", "data", "level"};
    return is_one_of(key, names) ||
           std::ranges::any_of(stems, [&](std::string_view stem) { return contains(key, stem); });
}

char letter_of(const Token& token, const ReadOptions& options) {
    if (token.kind == Token::Kind::open) return '[';
    if (token.kind == Token::Kind::close) return ']';
    if (token.kind == Token::Kind::assign) return '=';
    if (token.kind != Token::Kind::word && token.kind != Token::Kind::string) return 'w';
    const auto starts_symbol = [](char byte) { return (byte & 0xc0) != 0x80; };
    if (std::ranges::count_if(token.text, starts_symbol) == 1) return 'c';
    if (token.kind == Token::Kind::string) return options.wall.empty() && is_prose(token.text, options) ? 'w' : 's';
    return parse_number(without_suffix(token.text)) ? 'c' : 'w';
}

std::string_view without_suffix(std::string_view word) {
    return word.ends_with('f') && has_digit(word) && !word.starts_with("0x") ? word.substr(0, word.size() - 1) : word;
}

}  // namespace mazepath::detail::read::inline text
