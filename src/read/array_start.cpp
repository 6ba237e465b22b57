// Each token is reduced to a letter, which makes the shapes of arrays short patterns.
#include "read/array_start.hpp"

#include <algorithm>
#include <sstream>

#include "read/fields.hpp"
#include "read/page.hpp"
#include "read/text.hpp"

namespace mazepath::detail::reading {
namespace {

using Kind = Token::Kind;

// The first bytes of a file, a letter a token.
struct Outline {
    std::string letters;
    /// Whether each token is a [ or a {, since a ( may as well belong to a call.
    std::vector<bool> is_list;
    /// The lists that start a line, or are assigned.
    std::vector<std::size_t> statements;

    Outline(std::string_view head, const ReadOptions& options) {
        std::istringstream input{std::string(without_cut_end(head))};
        Scanner scanner(input);
        Token token;
        for (next_token(scanner, token); token.kind != Kind::end; next_token(scanner, token)) {
            is_list.push_back(token.kind == Kind::open && !token.text.ends_with('('));
            if (is_list.back() && (token.starts_line || letters.ends_with('='))) statements.push_back(letters.size());
            letters += letter_of(token, options);
        }
    }
};

}  // namespace

std::optional<ArrayStart> find_array(std::string_view head, const ReadOptions& options) {
    const bool has_c_lines = head.find(R"(\n")") != std::string_view::npos;
    if (!has_c_lines && head.find_first_of("[{(") == std::string_view::npos) return {};
    const Outline outline(head, options);
    std::string cells = outline.letters;
    std::ranges::replace(cells, 's', 'c');
    // After a closing bracket, a list of strings is a later row of cells.
    std::size_t strings = outline.letters.find("[ss");
    if (strings != std::string::npos && strings > 1 && cells.compare(strings - 2, 2, "c]") == 0 &&
        cells.find("[[c") < strings)
        strings = std::string::npos;
    // Wide rows come first, since programs also hold lists of pairs.
    for (const std::size_t at :
         {cells.find("[[ccc"), strings, cells.find("[[cc"), cells.find("[[c]"), cells.find("[[[[[")}) {
        // An array of three dimensions starts at its outer bracket, so that it is refused.
        if (at != std::string::npos) return ArrayStart{at > 0 && outline.is_list[at - 1] ? at - 1 : at};
    }
    for (const std::size_t at : outline.statements) {
        if (outline.letters.compare(at, 3, "[s]") == 0) return ArrayStart{at};
        if (outline.letters.compare(at, 3, "[cc") == 0) return ArrayStart{at, true};
    }
    // C joins strings that follow each other.
    if (const std::size_t at = outline.letters.find("=sss"); has_c_lines && at != std::string::npos)
        return ArrayStart{at};
    return {};
}

char letter_of(const Token& token, const ReadOptions& options) {
    if (token.kind == Kind::open) return '[';
    if (token.kind == Kind::close) return ']';
    if (token.kind == Kind::assign) return '=';
    if (token.kind != Kind::word && token.kind != Kind::string) return 'w';
    const auto starts_symbol = [](char byte) { return (byte & 0xc0) != 0x80; };
    if (std::ranges::count_if(token.text, starts_symbol) == 1) return 'c';
    if (token.kind == Kind::string) return options.wall.empty() && is_prose(token.text, options) ? 'w' : 's';
    return parse_number(without_suffix(token.text)) ? 'c' : 'w';
}

std::string_view without_suffix(std::string_view word) {
    return word.ends_with('f') && has_digit(word) ? word.substr(0, word.size() - 1) : word;
}

}  // namespace mazepath::detail::reading
