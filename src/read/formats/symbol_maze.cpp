// Reads mazes in which each symbol or digit is a cell. Most of the work is to tell what a space means.
#include <algorithm>

#include "read/formats/formats.hpp"
#include "read/text/cell_sink.hpp"
#include "read/text/page.hpp"

namespace mazepath::detail::read::formats {
namespace {

struct Spacing {
    /// Whether a space is an open cell. Otherwise spaces only indent the rows, or separate the cells.
    bool is_open_cell = false;
    /// A space stands between each two cells.
    bool is_between_cells = false;
    std::size_t indent = 0;
    /// Whether the maze has an outer wall. Spaces to its right and blank lines are then not part of the maze.
    bool is_walled = false;
};

// A spreadsheet quotes a column of rows, and a program ends each with a comma as well.
std::string_view unquoted(std::string_view line) {
    std::string_view row = trim(line);
    if (row.ends_with(',')) row.remove_suffix(1);
    const bool is_quoted = row.size() >= 2 && row.front() == '"' && row.back() == '"';
    return is_quoted ? row.substr(1, row.size() - 2) : line;
}

std::size_t count_symbols(std::u32string_view row) { return row.size() - std::ranges::count(row, ' '); }
std::size_t indent_of(std::u32string_view row) { return row.find_first_not_of(' '); }

class SpacingJudge {
public:
    SpacingJudge(const Page& page, const ReadOptions& options) : walls_(decode(options.wall)) {
        if (const char32_t wall = page.wall_among_spaces()) walls_ += wall;
        for (const std::string& line : page.body()) {
            std::u32string row = decode(trim_end(unquoted(line)));
            if (count_symbols(row) == 0) continue;
            indent_ = std::min(indent_, indent_of(row));
            width_ = std::max(width_, row.size());
            rows_.push_back(std::move(row));
        }
    }

    [[nodiscard]] Spacing judge() const {
        if (rows_.empty()) return {};
        const auto all_rows = [&](auto test) { return std::ranges::all_of(rows_, test); };
        const auto has_no_floor = [&](const std::u32string& row) {
            return std::ranges::all_of(row, [&](char32_t c) { return c == ' ' || is_wall(c) || is_mark(c); });
        };
        const auto is_unbroken = [](const std::u32string& row) { return row.find(' ', indent_of(row)) == not_found; };
        const auto is_aligned = [&](const std::u32string& row) { return indent_of(row) == indent_; };
        const auto is_full = [&](const std::u32string& row) { return count_symbols(row) == count_symbols(rows_[0]); };
        const auto is_apart = [](const std::u32string& row) {
            return std::ranges::adjacent_find(row, [](char32_t a, char32_t b) { return a != ' ' && b != ' '; }) ==
                   row.end();
        };
        const auto is_every_other = [&](const std::u32string& row) {
            for (std::size_t x = indent_ + 1; x < row.size(); x += 2) {
                if (row[x] != ' ') return false;
            }
            return true;
        };
        const bool has_other_floor = !is_wall(' ') && !all_rows(has_no_floor);
        if (has_other_floor && all_rows(is_unbroken) && (all_rows(is_aligned) || all_rows(is_full))) return {};
        if (has_other_floor && all_rows(is_apart) && (all_rows(is_full) || all_rows(has_single_spaces)))
            return {.is_between_cells = true};
        const bool is_spaced = all_rows(is_every_other) && is_walled(2);
        return {.is_open_cell = true,
                .is_between_cells = is_spaced,
                .indent = indent_,
                .is_walled = is_spaced || is_walled(1)};
    }

private:
    static bool has_single_spaces(const std::u32string& row) { return row.find(U"  ", indent_of(row)) == not_found; }

    [[nodiscard]] bool is_wall(char32_t c) const { return walls_.empty() ? is_usual_wall(c) : is_among(c, walls_); }

    // Most of the top and most of the left side are wall.
    [[nodiscard]] bool is_walled(std::size_t pitch) const {
        const std::size_t columns = (width_ - indent_ + pitch - 1) / pitch;
        const std::size_t top =
            std::ranges::count_if(rows_[0], [&](char32_t c) { return c != ' ' && !is_usual_open(c); });
        const std::size_t left = std::ranges::count_if(rows_, [&](const auto& row) { return is_wall(row[indent_]); });
        return columns >= 3 && 3 * top >= 2 * columns && 3 * left >= 2 * rows_.size();
    }

    std::u32string walls_;
    /// The rows in view, without the spaces that end them.
    std::vector<std::u32string> rows_;
    std::size_t indent_ = not_found;
    std::size_t width_ = 0;
};

bool is_mostly_digits(std::string_view line) {
    return has_digit(line) &&
           2 * static_cast<std::size_t>(std::ranges::count_if(line, is_digit)) >= count_symbols(decode(line));
}

// Whether a line holds sizes, a legend or a ruler. A run of 0 and 1 is a row even among symbols, and so is a run of the
// digits that are walls.
bool is_line_of_numbers(std::string_view line, std::string_view usual_row, const ReadOptions& options) {
    const auto is_foreign = [&](char c) {
        return is_digit(c) && !contains(usual_row, {&c, 1}) && !contains(options.wall, {&c, 1});
    };
    return is_mostly_digits(line) && std::ranges::any_of(line, is_foreign) &&
           trim(line).find_first_of(" \t,;23456789") != not_found;
}

RowTests row_tests(const Page& page, const ReadOptions& options) {
    const std::vector<std::string>& rows = page.rows();
    const std::u32string usual_row = rows.empty() ? U"" : decode(trim_end(unquoted(rows.back())));
    const bool is_of_symbols = !options.costs && 2 * std::ranges::count_if(rows, is_mostly_digits) <= std::ssize(rows);
    const auto is_title = [&options, usual_row, is_of_symbols](std::string_view line) {
        if (is_of_symbols && is_line_of_numbers(line, encode(usual_row), options)) return true;
        const std::u32string row = decode(trim_end(unquoted(line)));
        const auto is_shared = [&](char32_t c) { return c != ' ' && !is_mark(c) && is_among(c, usual_row); };
        const std::size_t shared = std::ranges::count_if(row, is_shared);
        if (row.size() == usual_row.size() && 2 * shared >= count_symbols(row)) return false;
        const bool is_underline =
            row.size() != usual_row.size() && shared == 0 && row.find_first_not_of(U"=-") == not_found;
        return is_underline || is_prose(line, options);
    };
    const bool is_packed = std::ranges::any_of(usual_row, is_digit);
    const auto width = [is_packed, wall = page.wall_among_spaces(), usual = usual_row.size()](std::string_view line) {
        const std::string_view row = trim(unquoted(line));
        if (is_digit(wall))
            return std::ranges::all_of(row, [&](char32_t c) { return !is_digit(c) || c == wall; }) ? usual : 0;
        return is_packed && row.find_first_of(" \t,;") == not_found ? row.size() : 0;
    };
    return {is_title, width};
}

void add_row(std::string_view row, const Spacing& spacing, CellSink& cells) {
    if (!spacing.is_between_cells) {
        cells.add_symbols(row);
    } else {
        const std::u32string symbols = decode(row);
        for (std::size_t x = 0; x < symbols.size(); ++x) {
            const bool is_cell =
                spacing.is_open_cell ? x >= spacing.indent && (x - spacing.indent) % 2 == 0 : symbols[x] != ' ';
            if (is_cell) {
                cells.add_symbol(symbols[x]);
            } else if (symbols[x] != ' ') {
                throw InputError(quote(symbols[x]) + " stands between two columns; line it up with the rows above");
            }
        }
    }
    cells.end_row();
}

}  // namespace

Map read_symbols(Scanner& scanner, const ReadOptions& options) {
    Page page(scanner, options);
    page.take_preamble(row_tests(page, options));
    const Spacing spacing = SpacingJudge(page, options).judge();
    const bool keeps_blanks = spacing.is_open_cell && !spacing.is_walled;

    CellSink cells(scanner, options, spacing.is_open_cell && !options.costs);
    std::size_t empty_lines = 0;
    page.read_body([&](std::string_view line) {
        std::string_view row = spacing.is_open_cell ? unquoted(line) : trim(unquoted(line));
        if (!keeps_blanks) row = trim_end(row);
        if (row.empty()) {
            // Between rows, an empty line is a row of open cells that an editor trimmed away.
            if (keeps_blanks && cells.size().y > 0) ++empty_lines;
            return;
        }
        for (; empty_lines > 0; --empty_lines) add_row(" ", spacing, cells);
        add_row(row, spacing, cells);
    });
    Map map = cells.finish(std::ranges::any_of(page.body(), has_digit) ? "packed digits" : "symbol maze");
    if (spacing.is_between_cells) map.notes.insert(map.notes.begin(), "cells are separated by spaces");
    if (spacing.indent > 0 && !spacing.is_between_cells)
        map.notes.emplace_back("the spaces that start each row are cells");
    page.finish(map);
    // Programming contests give the size and then packed digits, in which 1 is often open and may fill the border.
    if (page.has_header() && !map.report.swap_option.empty() && map.starts.empty() && map.goals.empty() &&
        map.report.doubt_about_ends.empty() && do_walls_look_like_paths(map.grid))
        map.report.doubt_about_ends = "1 may be the wall, or may be open";
    return map;
}

}  // namespace mazepath::detail::read::formats
