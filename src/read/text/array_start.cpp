// The first tokens of a file are written as a string, a letter a token (see `letter_of`), in which the start of an
// array is a short pattern to search for:
//   maze = [[0, 1, 0], ...     w=[[ccc]     rows of cells
//   maze = ["#.#", "...", ...  w=[ss        rows as strings
//   int maze[] = {0, 1, ...    ww[]=[cc     one flat list
#include "read/text/array_start.hpp"

#include <algorithm>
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
            // A ( may as well belong to a call.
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

    // One string in a list, or a flat list of cells. These are common in any code, so only a statement counts.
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
};

}  // namespace

std::optional<ArrayStart> find_array(std::string_view head, const ReadOptions& options) {
    const bool has_c_lines = head.find(R"(\n")") != not_found;
    if (!has_c_lines && head.find_first_of("[{(") == not_found) return std::nullopt;
    const TokenLetters tokens(head, options);
    if (const std::optional<ArrayStart> rows = tokens.find_rows()) return rows;
    if (const std::optional<ArrayStart> list = tokens.find_single_list()) return list;
    return has_c_lines ? tokens.find_joined_strings() : std::nullopt;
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
    return word.ends_with('f') && has_digit(word) ? word.substr(0, word.size() - 1) : word;
}

}  // namespace mazepath::detail::read::inline text
