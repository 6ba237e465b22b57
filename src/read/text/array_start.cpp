// The first tokens of a file are written as a string, a letter a token (see `letter_of`), in which the start of an
// array is a short pattern to search for:
//   maze = [[0, 1, 0], ...     w=[[ccc]     rows of cells
//   maze = ["#.#", "...", ...  w=[ss        rows as strings
//   int maze[] = {0, 1, ...    ww[]=[cc     one flat list
#include <algorithm>
#include <array>

#include "read/text/array_reader.hpp"
#include "read/text/characters.hpp"
#include "read/text/page.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::inline text {
namespace {

struct TokenLetters {
    TokenLetters(std::string_view head, const ReadOptions& options) {
        Scanner scanner(without_cut_end(head));
        Token token;
        for (next_token(scanner, token); token.kind != Token::Kind::end; next_token(scanner, token)) {
            if (token.kind == Token::Kind::string && scanner.peek() == ':' && names_a_maze(plain_name(token.text)))
                maze_keys.push_back(letters.size());
            // A ( is not counted, because it may belong to a function call.
            is_list.push_back(token.kind == Token::Kind::open && !token.text.ends_with('('));
            if (is_list.back() && (token.starts_line || letters.ends_with('='))) statements.push_back(letters.size());
            letters += letter_of(token, options);
        }
    }

    [[nodiscard]] bool has(std::size_t at, std::string_view pattern) const {
        return letters.compare(at, pattern.size(), pattern) == 0;
    }
    [[nodiscard]] bool has_short_rows(ArrayStart start) const {
        return has(start.skipped, "[[c]") || has(start.skipped, "[[cc]");
    }

    std::string letters;
    // For each token, whether it is a [ or a {.
    std::vector<bool> is_list;
    // The places of the lists that start a line or are assigned, and of the keys such as "maze".
    std::vector<std::size_t> statements;
    std::vector<std::size_t> maze_keys;
};

// A list of lists or of strings. The patterns are in the order of likelihood: rows of three cells or more come before
// pairs, since programs also hold lists of points. The last is an array too deep to show a cell soon.
std::optional<ArrayStart> find_rows(const TokenLetters& tokens) {
    std::string cells = tokens.letters;
    std::ranges::replace(cells, 's', 'c');
    // A list of strings that directly follows a row of cells is one more such row, as in [[0, 1], ["10", "11"]].
    std::size_t strings = tokens.letters.find("[ss");
    if (strings != not_found && strings > 1 && cells.compare(strings - 2, 2, "c]") == 0 && cells.find("[[c") < strings)
        strings = not_found;
    for (const std::size_t at : {cells.find("[[ccc"), strings, tokens.letters.find("[[s][s"), cells.find("[[cc"),
                                 cells.find("[[c]"), cells.find("[[[[[")}) {
        // With a third bracket before it, the array starts there, and the reader refuses its three dimensions.
        if (at != not_found) return ArrayStart{at > 0 && tokens.is_list[at - 1] ? at - 1 : at};
    }
    return std::nullopt;
}

// Finds one string in a list, or a flat list of cells. These are common in any code, so only a list that starts a line
// or is assigned counts. Much shorter lists may hold directions or sizes.
std::optional<ArrayStart> find_single_list(const TokenLetters& tokens) {
    std::optional<ArrayStart> best;
    for (const std::size_t at : tokens.statements) {
        const std::size_t cells =
            std::min<std::size_t>(tokens.letters.find_first_not_of('c', at + 1) - at - 1, uncounted_cells);
        if (!best && tokens.has(at, "[s]")) return ArrayStart{at};
        if (cells > (best ? 2 * best->flat_cells : 1)) best = {at, cells};
    }
    return best;
}

// Whether the array is not a list of points, and no other list is longer than a point or a colour.
bool is_only_table(const TokenLetters& tokens, ArrayStart start) {
    std::size_t end = start.skipped + 1;
    for (int depth = 1; depth > 0 && end < tokens.letters.size(); ++end)
        depth += (tokens.has(end, "[") ? 1 : 0) - (tokens.has(end, "]") ? 1 : 0);
    return !tokens.has_short_rows(start) &&
           !contains(std::string(tokens.letters).erase(start.skipped, end - start.skipped), "[ccccc");
}

}  // namespace

std::optional<ArrayStart> find_array(std::string_view head, const ReadOptions& options) {
    const bool has_c_lines = head.find(R"(\n")") != not_found;
    if (!has_c_lines && head.find_first_of("[{(") == not_found) return std::nullopt;
    const TokenLetters tokens(head, options);
    const bool is_json = is_json_object(head);
    for (const std::size_t key : tokens.maze_keys) {
        if (is_json && (tokens.has(key + 1, "=[[c") || tokens.has(key + 1, "=[[s") || tokens.has(key + 1, "=[s")))
            return ArrayStart{.skipped = key + 2, .is_named = true};
    }
    std::optional<ArrayStart> start = find_rows(tokens);
    // Short rows beside a long flat list are points or directions.
    const std::optional<ArrayStart> list = find_single_list(tokens);
    if (!start || (list && list->flat_cells > 8 && tokens.has_short_rows(*start))) start = list;
    // C joins strings that have no brackets around them.
    if (!start && has_c_lines && contains(tokens.letters, "=sss")) start = {tokens.letters.find("=sss")};
    return is_json && (!start || !is_only_table(tokens, *start)) ? ArrayStart{.is_doubtful = true} : start;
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
