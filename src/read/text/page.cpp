// Above its rows a file may have titles, then a header of sizes and ends, then titles again.
#include "read/text/page.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>
#include <utility>

#include "read/text/legend.hpp"
#include "read/text/table_fields.hpp"
#include "read/text/written_ends.hpp"

namespace mazepath::detail::read::inline text {
namespace {

std::vector<std::string> split_lines(std::string_view head) {
    std::istringstream input{std::string(head)};
    Scanner scanner(input);
    std::vector<std::string> lines;
    while (const auto line = scanner.next_line()) lines.emplace_back(is_fence(*line) ? "" : *line);
    return lines;
}

// As in "# Start: 3, 4", or a line of numbers that is long enough to hold both ends.
bool may_give_ends(const std::string& title) {
    const std::string name = plain_name(title);
    std::string_view rest = name;
    if (take_end_name(rest)) return has_digit(rest);
    const auto starts_number = [](char before, char c) { return !is_digit(before) && is_digit(c); };
    const std::string padded = ' ' + title;
    const int numbers =
        std::transform_reduce(padded.begin(), padded.end() - 1, padded.begin() + 1, 0, std::plus(), starts_number);
    return numbers >= 4 && std::ranges::all_of(name, is_digit) && !contains(name, "0123") && !contains(name, "1234");
}

}  // namespace

std::string_view without_cut_end(std::string_view head) {
    if (head.size() < Scanner::block) return head;
    for (const std::string_view ends : {"\r\n", " \t,;"}) {
        const std::size_t end = head.find_last_of(ends);
        if (end != std::string_view::npos && end > head.size() / 2) return head.substr(0, end);
    }
    while (head.size() > 1 && (head.back() & 0xc0) == 0x80) head.remove_suffix(1);
    return head.substr(0, head.size() - 1);
}

bool is_prose(std::string_view line, const ReadOptions& options) {
    const std::u32string walls = decode(options.wall);
    const std::u32string symbols = decode(line);
    // Any word may be a run of keys or tiles, unless its line has separators and no symbol for a wall or an open cell.
    const auto may_be_cells = [&](std::string_view separators) {
        return trim(line).find_first_of(separators) == not_found || symbols.find_first_of(U"#.█" + walls) != not_found;
    };
    if (options.tiles && may_be_cells(" \t,;:")) return false;
    const bool may_have_keys = may_be_cells(" ");
    const auto is_foreign = [&](char32_t c) {
        return !is_usual_symbol(c) && !is_among(c, walls) && !(is_sign(c, options) && (may_have_keys || !options.keys));
    };
    for (auto end = symbols.begin(); end != symbols.end();) {
        const auto begin = std::find_if(end, symbols.end(), is_any_letter);
        end = std::find_if_not(begin, symbols.end(), is_any_letter);
        const std::u32string_view word(begin, end);
        if (word.empty() || word.find_first_not_of(word[0]) == std::u32string_view::npos) continue;
        if (std::ranges::any_of(word, is_foreign) && !parse_number(encode(word))) return true;
    }
    return false;
}

std::vector<std::string> likely_rows(std::string_view head, const ReadOptions& options) {
    constexpr std::size_t enough = 64;
    std::vector<std::string> rows;
    std::string last_number_line;
    for (std::string& line : split_lines(without_cut_end(head))) {
        if (rows.size() == enough) break;
        if (is_empty_row(line) || is_prose(line, options)) continue;
        if (rows.empty() && SizeHeader::may_hold(line)) {
            last_number_line = std::move(line);
        } else {
            rows.push_back(std::move(line));
        }
    }
    if (rows.empty() && !last_number_line.empty()) rows.push_back(last_number_line);
    return rows;
}

std::optional<char> wall_digit_among_spaces(std::span<const std::string> rows, const ReadOptions& options) {
    std::string all;
    for (const std::string& row : rows) all += row + '\n';
    const auto digit = std::ranges::find_if(all, is_digit);
    if (options.costs || options.tiles || digit == all.end() || !contains(all, " ")) return {};
    const auto fits = [&](char c) { return c == *digit || c == ' ' || c == '\n' || is_mark(c); };
    const bool is_wall = contains(options.wall, {&*digit, 1}) || contains(all, std::string(3, *digit));
    return is_wall && std::ranges::all_of(all, fits) ? std::optional(*digit) : std::nullopt;
}

Page::Page(Scanner& scanner, bool has_floors) : scanner_(&scanner), has_floors_(has_floors) {
    for (std::size_t size = Scanner::block;; size *= 4) {
        const std::string_view head = scanner.head(size);
        is_whole_file_ = head.size() < size;
        const std::size_t whole_lines = is_whole_file_ ? head.size() : head.find_last_of("\r\n") + 1;
        if (is_whole_file_ || whole_lines > size - size / 4 || size >= Scanner::max_line) {
            head_ = head.substr(0, whole_lines);
            break;
        }
    }
    lines_ = split_lines(head_);
}

void Page::take_preamble(const RowTests& tests) {
    is_title_ = tests.is_title;
    take_titles(tests);
    take_header(tests);
    if (!header_.empty()) take_titles(tests);
    while (scanner_->line() < body_ && scanner_->next_line()) {
    }
    has_empty_cells_ = tests.has_empty_cells;
    const auto ends_gap = [](const std::string& above, const std::string& line) {
        return above.empty() && !line.empty();
    };
    const auto rows = std::span(lines_).subspan(first_body_line().number - 1);
    has_blank_lines_ = std::ranges::adjacent_find(rows, ends_gap) != rows.end();
}

Message::Line Page::first_body_line() const {
    std::size_t line = body_;
    while (line < lines_.size() && trim(lines_[line]).empty()) ++line;
    return {line + 1};
}

void Page::read_body(const std::function<void(std::string_view)>& read) {
    scanner_->locating([&] {
        while (const std::optional<std::string_view> line = scanner_->next_line()) {
            if (is_fence(*line) || (has_floors_ && separates_floors(*line))) continue;
            read(*line);
            blocks_.add(trim(*line).empty());
            if (!is_empty_row(*line)) scanner_->found_data();
        }
        has_floors_ ? static_cast<void>(separates_floors("")) : blocks_.add(true);
    });
}

// Whether a line separates two floors. An empty line does, and so does the title of a floor.
bool Page::separates_floors(std::string_view line) {
    if (!is_empty_row(line)) return blocks_.rows == 0 && blocks_.count > 0 && is_title_(line);
    // A spreadsheet saves the empty line between two floors as a line of separators.
    if (has_empty_cells_ && !trim(line).empty()) {
        if (has_blank_lines_) return false;
        if (blocks_.rows == 0) {
            throw InputError(
                "this empty row may be walls, or a gap between floors; delete it, or write NaN in its cells");
        }
    }
    const std::uint64_t height = blocks_.height;
    blocks_.add(true);
    if (blocks_.are_equal) return true;
    throw InputError("floor " + std::to_string(blocks_.count - 1) + " ends after " + count_of(blocks_.height, "row") +
                     ", and those above have " + std::to_string(height) + "; make all the floors the same size");
}

void Page::finish(Map& map, const ReadOptions& options) const {
    header_.apply(map, numbering_of(options));
    if (has_floors_) map.split_into_floors(static_cast<std::int64_t>(blocks_.count));
    if (!has_floors_ && blocks_.count > 1 && blocks_.height > 1 && blocks_.are_equal) {
        const std::string blocks = count_of(blocks_.count, "block") + " of equal size";
        // If a space is an open cell, the empty lines were read as rows.
        if (blocks_.count * blocks_.height == static_cast<std::uint64_t>(map.size().y)) {
            throw InputError(Message{"empty lines divide the rows into " + blocks + "; add ", Option::floors,
                                     " if they are floors, or delete those lines if they are one maze"});
        }
        map.notes.push_back("the empty lines between " + blocks + " are rows; --floors keeps the blocks apart");
    }
    if (titles_.empty()) return;
    const std::string_view title = titles_[0];
    const std::size_t begin = std::min(title.find_first_not_of(" \t,;\"#/"), title.size());
    const std::string_view rest = title.substr(begin);
    map.title = excerpt(rest.substr(0, rest.find_last_not_of(" \t,;\"") + 1), 80);
    map.notes.push_back(count_of(titles_.size(), "line") + " of text above the maze skipped");
    const auto naming = std::ranges::find_if(titles_, may_give_ends);
    if (naming != titles_.end() && map.starts.empty() && map.goals.empty()) {
        map.report.doubt_about_ends = quote(*naming) + " may give the row or the column first";
    }
}

void Page::Blocks::add(bool is_empty_line) {
    if (!is_empty_line) ++rows;
    if (!is_empty_line || rows == 0) return;
    are_equal = are_equal && (count == 0 || rows == height);
    height = std::exchange(rows, 0);
    ++count;
}

void Page::take_titles(const RowTests& tests) {
    std::vector<std::string> titles;
    std::size_t after = body_;
    for (std::size_t i = body_; i < lines_.size(); ++i) {
        if (is_empty_row(lines_[i])) continue;
        if (SizeHeader::may_hold(lines_[i]) || !tests.is_title(lines_[i])) {
            titles_.insert(titles_.end(), titles.begin(), titles.end());
            body_ = after;
            return;
        }
        titles.push_back(lines_[i]);
        after = i + 1;
    }
    // Nothing but titles: they are rows after all, and the reader will say what is wrong with them.
}

void Page::take_header(const RowTests& tests) {
    std::vector<std::size_t> filled;
    for (std::size_t i = body_; i < lines_.size(); ++i) {
        if (!is_empty_row(lines_[i])) filled.push_back(i);
    }
    const auto line = [&](std::size_t n) -> const std::string& { return lines_[filled[n]]; };
    std::size_t most = 0;
    while (most < SizeHeader::most_lines && most + 1 < filled.size() && SizeHeader::may_hold(line(most))) ++most;
    if (most == 0) return;

    // Lines that cannot be rows are the header. In a narrow maze, others are too if the sizes then fit.
    const std::size_t width = tests.width(line(most));
    std::size_t least = most;
    while (least > 0 && width > 0 && tests.width(line(least - 1)) == width) --least;
    const auto first_lines = [&](std::size_t count) {
        SizeHeader header;
        for (std::size_t n = 0; n < count; ++n) header.add(line(n), filled[n] + 1);
        return header;
    };
    const auto fits = [&](std::size_t count) {
        const Point size{static_cast<std::int32_t>(width), static_cast<std::int32_t>(filled.size() - count)};
        return is_whole_file_ && size != Point{1, 1} && first_lines(count).fits(size);
    };
    std::size_t count = tests.has_tiles ? least : most;
    while (count > least && !fits(count)) --count;
    if (tests.has_empty_cells && count > least) {
        throw InputError(Message{Message::Line{filled[least] + 1},
                                 ": these numbers may be the size of the table, or a row of it; "
                                 "delete the line, or write them with decimal points if they are cells"});
    }
    header_ = first_lines(count);
    if (count > 0) body_ = filled[count - 1] + 1;
}

}  // namespace mazepath::detail::read::inline text
