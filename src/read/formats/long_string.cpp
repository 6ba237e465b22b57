// Reads a maze that a program holds in one string of several lines, or that stands in a Markdown fence.
#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "read/formats/formats.hpp"
#include "read/text/characters.hpp"
#include "read/text/page.hpp"

namespace mazepath::detail::read::formats {
namespace {

// The longest such string without prose, which rules out docstrings. Empty if there is none.
std::string_view find_string(std::string_view head, const ReadOptions& options) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> quotes{
        {{R"(""")", R"(""")"}, {"'''", "'''"}, {"`", "`"}, {"R\"(", ")\""}}};
    std::string_view longest;
    for (const auto& [opener, closer] : quotes) {
        if (options.wall.find(opener[0]) != not_found) continue;
        for (std::size_t at = head.find(opener); at != not_found; at = head.find(opener, at + closer.size())) {
            const std::size_t first = at + opener.size();
            at = head.find(closer, first);
            if (at == not_found) break;
            const std::string_view text = head.substr(first, at - first);
            // A drawing may use these symbols too, but not after = or ( or another backtick.
            const std::string_view before = head.substr(0, first - opener.size());
            const std::size_t last = before.find_last_not_of(" r");
            const bool is_value = last != not_found && std::string_view("=(`").find(before[last]) != not_found;
            if (is_value && text.size() > longest.size() && text.find('\n') != not_found && !is_prose(text, options)) {
                longest = text;
            }
        }
    }
    return longest;
}

// The code's indentation is no part of the maze.
std::string without_indent(std::string_view text) {
    std::size_t indent = not_found;
    std::vector<std::string> lines;
    std::istringstream input{std::string(text)};
    for (std::string line; std::getline(input, line);) {
        if (line.find_first_not_of(" \t\r\\") == not_found) line.clear();
        indent = std::min(indent, line.find_first_not_of(" \t"));
        lines.push_back(line);
    }
    std::string result;
    for (const std::string& line : lines) result += line.substr(std::min(indent, line.size())) + '\n';
    return result;
}

}  // namespace

bool is_long_string(std::string_view head, const ReadOptions& options) {
    return head.size() < Scanner::block && !find_string(head, options).empty();
}

Map read_long_string(Scanner& scanner, const ReadOptions& options) {
    const std::string_view head = scanner.head(Scanner::block);
    const std::string_view text = find_string(head, options);
    // Empty lines keep the numbers in messages true.
    const auto lines_above = std::ranges::count(head.substr(0, text.data() - head.data()), '\n');
    std::istringstream input(std::string(lines_above, '\n') + without_indent(text));
    Map map = read_map(input, options);
    map.notes.emplace_back("the text around the quotes is skipped");
    return map;
}

}  // namespace mazepath::detail::read::formats
