// Above its rows a file may have titles, then a header of sizes and ends, then titles again.
#include "read/text/page.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "read/text/legend.hpp"
#include "read/text/table_fields.hpp"
#include "read/text/written_ends.hpp"

namespace mazepath::detail::read::inline text {
namespace {

std::string_view without_ending(std::string_view line, std::string_view ending) {
    return line.substr(0, line.size() - (line.ends_with(ending) ? ending.size() : 0));
}

std::u32string symbols_of(std::string_view line) {
    std::u32string symbols = decode(line);
    std::erase_if(symbols, [](char32_t c) { return is_among(c, U" \t,;\""); });
    return symbols;
}

bool is_floor(char32_t symbol) { return symbol == '0' || is_usual_open(symbol); }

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

bool is_prose(std::string_view line, const ReadOptions& options) {
    if (std::ranges::all_of(line, [](unsigned char byte) { return byte < 'A'; })) return false;
    const std::u32string walls = decode(options.wall);
    const std::u32string symbols = decode(line);
    if (contains(line, replacement_character)) return true;
    // Words have many different letters, and a row repeats a few.
    std::u32string letters;
    for (const char32_t c : symbols) {
        if (is_any_letter(c) && letters.size() <= 4 && !is_among(c, letters)) letters += c;
    }
    if (letters.size() <= 4 && std::ranges::count_if(symbols, is_any_letter) >= 2 * std::ssize(letters)) return false;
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

Page::Page(Scanner& scanner, const ReadOptions& options) : scanner_(&scanner), options_(&options) {
    std::string_view head;
    for (std::size_t size = Scanner::block; size < 4 * Scanner::max_line; size *= 4) {
        head = scanner.head(size);
        is_whole_file_ = head.size() < size;
        if (!is_whole_file_) head = head.substr(0, head.find_last_of("\r\n") + 1);
        if (is_whole_file_ || head.size() > size - size / 4) break;
    }
    for (Scanner lines(head); const auto line = lines.next_line();) lines_.emplace_back(is_fence(*line) ? "" : *line);
    take_line_ending();
    const auto is_filled = [](const std::string& line) { return !trim(line).empty(); };
    const auto last = std::find_if(lines_.rbegin(), lines_.rend(), is_filled);
    const auto above = last == lines_.rend() ? last : std::find_if(last + 1, lines_.rend(), is_filled);
    if (is_whole_file_ && above != lines_.rend() && closes_maze(*last, *above, lines_.rend() - above))
        closing_line_ = std::exchange(*last, "");
    if (closing_line_.size() > 4 && lines_[0] == closing_line_) lines_[0].clear();

    std::string last_numbers;
    for (std::size_t i = 0; i < lines_.size() && rows_.size() < 64; ++i) {
        if (is_empty_row(lines_[i]) || is_prose(lines_[i], options)) continue;
        (rows_.empty() && !header_numbers(lines_[i]).empty() ? last_numbers : rows_.emplace_back()) = lines_[i];
    }
    if (rows_.empty() && !last_numbers.empty()) rows_.push_back(last_numbers);
}

// `cat -e` prints "$" or "^M$" at the end of every line.
void Page::take_line_ending() {
    const std::string_view ending = !lines_.empty() && lines_[0].ends_with("^M$") ? "^M$" : "$";
    const auto fits = [&](const std::string& line) {
        return !contains(without_ending(line, ending), "$") &&
               (line.ends_with(ending) || line.empty() || &line == &lines_.back());
    };
    if (lines_.size() < 3 || !lines_[1].ends_with(ending) || contains(options_->wall, "$") ||
        !std::ranges::all_of(lines_, fits))
        return;
    line_ending_ = ending;
    for (std::string& line : lines_) line.resize(without_ending(line, ending).size());
}

// Whether a file's last line is not a row, but only closes the maze. It must repeat one symbol. That symbol is new, or
// it stands alone below the outer wall.
bool Page::closes_maze(std::string_view line, std::string_view above, std::size_t lines_above) const {
    const std::u32string symbols = line == "-1" ? U"1" : symbols_of(line);
    const std::u32string wall = symbols_of(above);
    if (!options_->wall.empty() || options_->tiles || options_->costs || wall.size() < 3 || lines_above < 3 ||
        symbols.empty() || symbols.find_first_not_of(symbols[0]) != not_found || is_mark(symbols[0]) ||
        is_sign(symbols[0], *options_))
        return false;
    const auto is_wall = [&](std::string_view row) {
        const std::u32string cells = symbols_of(row);
        return !is_floor(wall[0]) && !row.starts_with(' ') && !contains(trim(row), "  ") &&
               4 * std::ranges::count(cells, wall[0]) >= 3 * std::max(std::ssize(cells), std::ssize(wall));
    };
    const auto rows = std::span(lines_).first(lines_above);
    const bool is_below_wall = is_wall(above) && std::ranges::count_if(rows, is_wall) >= 2 && line[0] != ' ';
    if (is_below_wall && symbols.size() == 1) return true;
    const auto has_symbol = [&, text = encode(symbols.substr(0, 1))](const std::string& row) {
        return contains(row, text) && !(is_below_wall && row == line);
    };
    if (symbols[0] == wall[0] || is_digit(symbols[0]) || std::ranges::any_of(rows, has_symbol)) return false;
    if (is_below_wall || is_usual_wall(symbols[0])) return is_below_wall || symbols.size() == 1;
    return !is_floor(symbols[0]) || is_digit(wall[0]) || symbols.size() != wall.size();
}

char32_t Page::wall_among_spaces() const {
    std::u32string all;
    for (const std::string& row : rows_) all += decode(trim(row).substr(0, trim(row).find(' ', 256)));
    const std::size_t spaces = std::erase(all, ' ');
    std::erase_if(all, is_mark);
    if (options_->costs || options_->tiles || spaces == 0 || all.empty()) return 0;
    std::ranges::sort(all);
    const char32_t wall = all[all.size() / 2];
    const std::size_t count = std::erase(all, wall);
    if (8 * all.size() > count ||
        std::ranges::any_of(all, [](char32_t c) { return is_floor(c) || is_among(c, U",;\t"); }))
        return 0;
    const std::string name = encode({&wall, 1});
    const bool has_run =
        std::ranges::any_of(rows_, [&](const std::string& row) { return contains(row, name + name + name); });
    const bool is_likely = is_digit(wall) ? has_run : options_->wall.empty() && (has_run || !is_floor(wall));
    return is_likely || contains(options_->wall, name) ? wall : 0;
}

void Page::take_preamble(RowTests tests) {
    tests_ = std::move(tests);
    take_titles();
    take_header();
    if (!header_.empty()) take_titles();
    while (scanner_->line() < body_ && scanner_->next_line()) {
    }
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
        std::string above;
        while (const std::optional<std::string_view> whole = scanner_->next_line()) {
            // The lines that were in view have lost their decoration already.
            const bool was_in_view = scanner_->line() <= lines_.size();
            std::string line(was_in_view ? lines_[scanner_->line() - 1] : without_ending(*whole, line_ending_));
            if (is_fence(*whole) || (options_->floors && separates_floors(line))) continue;
            const bool is_last = !was_in_view && from_first_word(scanner_->head(16)).empty();
            if (is_last && closes_maze(line, above, lines_.size())) closing_line_ = std::exchange(line, "");
            read(line);
            count_line(trim(line).empty());
            if (!is_empty_row(line)) scanner_->found_data();
            above = std::move(line);
        }
        options_->floors ? static_cast<void>(separates_floors("")) : count_line(true);
    });
}

// Whether a line separates two floors. An empty line does, and so does the title of a floor.
bool Page::separates_floors(std::string_view line) {
    if (!is_empty_row(line)) return block_rows_ == 0 && blocks_ > 0 && tests_.is_title(line);
    // A spreadsheet saves the empty line between two floors as a line of separators.
    const bool may_be_row = tests_.has_empty_cells && !trim(line).empty();
    if (may_be_row && has_blank_lines_) return false;
    if (may_be_row && block_rows_ == 0)
        throw InputError("this empty row may be walls, or a gap between floors; delete it, or write NaN in its cells");
    const std::uint64_t height = block_height_;
    count_line(true);
    if (are_blocks_equal_) return true;
    throw InputError("floor " + std::to_string(blocks_ - 1) + " ends after " + count_of(block_height_, "row") +
                     ", and those above have " + std::to_string(height) + "; make all the floors the same size");
}

void Page::count_line(bool is_empty) {
    if (!is_empty) ++block_rows_;
    if (!is_empty || block_rows_ == 0) return;
    are_blocks_equal_ = (blocks_++ == 0 || block_rows_ == block_height_) && are_blocks_equal_;
    block_height_ = std::exchange(block_rows_, 0);
}

void Page::finish(Map& map) const {
    if (!header_.empty()) apply_header(header_, header_line_, numbering_of(*options_), map);
    if (options_->floors) map.split_into_floors(static_cast<std::int64_t>(blocks_));
    if (!options_->floors && blocks_ > 1 && block_height_ > 1 && are_blocks_equal_) {
        const std::string blocks = count_of(blocks_, "block") + " of equal size";
        // If a space is an open cell, the empty lines were read as rows.
        if (blocks_ * block_height_ == static_cast<std::uint64_t>(map.size().y)) {
            throw InputError(Message{"empty lines divide the rows into " + blocks + "; add ", Option::floors,
                                     " if they are floors, or delete those lines if they are one maze"});
        }
        map.notes.push_back("the empty lines between " + blocks + " are rows; --floors keeps the blocks apart");
    }
    if (!line_ending_.empty()) map.notes.push_back("the " + quote(line_ending_) + " that ends each line is skipped");
    if (!closing_line_.empty()) map.notes.push_back("the closing line " + quote(closing_line_) + " is skipped");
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

// If there is nothing but titles, they are rows after all, and the reader will say what is wrong with them.
void Page::take_titles() {
    const auto is_row = [this](const std::string& line) {
        return !is_empty_row(line) && (!header_numbers(line).empty() || !tests_.is_title(line));
    };
    const std::size_t row = body_ + (std::ranges::find_if(body(), is_row) - body().begin());
    for (std::size_t i = body_; i < row && row < lines_.size(); ++i) {
        if (is_empty_row(lines_[i])) continue;
        titles_.push_back(lines_[i]);
        body_ = i + 1;
    }
}

void Page::take_header() {
    std::vector<std::size_t> filled;
    for (std::size_t i = body_; i < lines_.size(); ++i) {
        if (!is_empty_row(lines_[i])) filled.push_back(i);
    }
    const auto line = [&](std::size_t n) -> const std::string& { return lines_[filled[n]]; };
    while (header_.size() < 4 && header_.size() + 1 < filled.size() && !header_numbers(line(header_.size())).empty())
        header_.push_back(header_numbers(line(header_.size())));
    if (header_.empty()) return;

    // Lines that cannot be rows are the header. In a narrow maze, others are too if the sizes then fit. With tiles, any
    // number may be a cell, so a line that can be a row is never a header.
    const std::size_t width = tests_.width(line(header_.size()));
    std::size_t least = header_.size();
    while (least > 0 && width > 0 && tests_.width(line(least - 1)) == width) --least;
    for (; header_.size() > least; header_.pop_back()) {
        const Point size{static_cast<std::int32_t>(width), static_cast<std::int32_t>(filled.size() - header_.size())};
        if (options_->tiles || !is_whole_file_ || size == Point{1, 1} || !header_fits(header_, size)) continue;
        if (!tests_.has_empty_cells) break;
        throw InputError(Message{Message::Line{filled[least] + 1},
                                 ": these numbers may be the size of the table, or a row of it; "
                                 "delete the line, or write them with decimal points if they are cells"});
    }
    header_line_ = {filled[0] + 1};
    if (!header_.empty()) body_ = filled[header_.size() - 1] + 1;
}

}  // namespace mazepath::detail::read::inline text
