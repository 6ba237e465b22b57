// A header does not say whether rows or columns come first. The maze below it shows the order, unless it is square.
#include "read/text/size_header.hpp"

#include <algorithm>
#include <charconv>

#include "read/text/characters.hpp"
#include "read/text/written_ends.hpp"

namespace mazepath::detail::read::inline text {
namespace {

// Nothing unless the line is one or two whole numbers, as in "8", "8 19", "8x19" or "(8, 19)".
std::vector<std::int32_t> parse_numbers(std::string_view line) {
    constexpr std::string_view filler = " \t,;\"()";
    const std::string_view filled = line.substr(0, line.find_last_not_of(filler) + 1);
    if (std::ranges::count_if(filled, [](char c) { return c == ',' || c == ';' || c == '\t'; }) > 1) return {};
    std::vector<std::int32_t> numbers;
    for (std::size_t at = line.find_first_not_of(filler); at < line.size(); at = line.find_first_not_of(filler, at)) {
        if (numbers.size() == 1 && line[at] == 'x') at = std::min(line.find_first_not_of(' ', at + 1), line.size() - 1);
        std::int32_t number = 0;
        const auto [end, error] = std::from_chars(&line[at], line.data() + line.size(), number);
        const bool is_packed_row = line[at] == '0' && end - &line[at] > 1;
        if (error != std::errc{} || number < 0 || is_packed_row || numbers.size() == 2) return {};
        numbers.push_back(number);
        at = end - line.data();
    }
    return numbers;
}

}  // namespace

bool SizeHeader::may_hold(std::string_view line) { return !parse_numbers(line).empty(); }

void SizeHeader::add(std::string_view line, std::uint64_t line_number) {
    if (empty()) first_line_ = line_number;
    lines_.push_back(parse_numbers(line));
}

bool SizeHeader::fits(Point size) const {
    const bool has_ends =
        lines_.size() == size_lines() + 2 && lines_[size_lines()].size() == 2 && lines_.back().size() == 2;
    if (lines_.size() != size_lines() && !has_ends) return false;
    const Numbers given = sizes();
    return given == Numbers{size.y} || given == Numbers{size.y, size.x} || given == Numbers{size.x, size.y};
}

void SizeHeader::apply(Map& map, Numbering numbering) const {
    if (empty()) return;
    const Point size = map.frame.size(map.grid);
    if (!fits(size)) {
        throw InputError(Message{Message::Line{first_line_},
                                 ": this is neither a row nor a header that fits the " + count_of(size.y, "row") +
                                     " of " + count_of(size.x, "cell") +
                                     " below it; the file may be cut off, or else " +
                                     "give the size and then, if at all, a line each for the start and the goal"});
    }
    const bool rows_may_lead = sizes()[0] == size.y;
    const bool columns_may_lead = sizes()[0] == size.x;
    const std::string order = rows_may_lead ? ", rows first" : ", columns first";
    map.notes.push_back("the header gives the size" + (rows_may_lead == columns_may_lead ? "" : order));
    if (lines_.size() == size_lines()) return;
    const Point start{lines_[size_lines()][0], lines_[size_lines()][1]};
    const Point goal{lines_.back()[0], lines_.back()[1]};
    WrittenEnds{"the header", start, goal, rows_may_lead, columns_may_lead, numbering}.apply(map);
}

std::size_t SizeHeader::size_lines() const {
    return lines_.size() > 1 && lines_[0].size() + lines_[1].size() == 2 ? 2 : 1;
}

SizeHeader::Numbers SizeHeader::sizes() const {
    return size_lines() == 2 ? Numbers{lines_[0][0], lines_[1][0]} : lines_[0];
}

}  // namespace mazepath::detail::read::inline text
