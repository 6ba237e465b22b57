// The first lines of a text maze, from which its layout is inferred before any row is read.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/read.hpp"
#include "read/text/scanner.hpp"

namespace mazepath::detail::read::inline text {

/// Whether a line has a word that no row of cells would have.
bool is_prose(std::string_view line, const ReadOptions& options);

/// How a format tells its rows from the lines above them.
struct RowTests {
    std::function<bool(std::string_view line)> is_title;
    /// The number of cells in a line, or 0 if it cannot be a row.
    std::function<std::size_t(std::string_view line)> width;
    /// Whether an empty field is a cell. A line of separators is then a row, and a header padded with separators may be
    /// a row too.
    bool has_empty_cells = false;
};

class Page {
public:
    /// Looks ahead in `scanner` by at least a few whole rows, and takes nothing from it yet.
    Page(Scanner& scanner, const ReadOptions& options);

    /// The first lines that are likely to be rows: not blank, not prose, and not a header.
    [[nodiscard]] const std::vector<std::string>& rows() const { return rows_; }
    /// The symbol that those rows draw their walls with, if all else in them is spaces and rare marks. Otherwise 0.
    [[nodiscard]] char32_t wall_among_spaces() const;

    /// Takes the titles and the header from the scanner.
    void take_preamble(RowTests tests);
    /// The lines in view that follow the preamble, and the last title above them.
    [[nodiscard]] std::span<const std::string> body() const { return std::span(lines_).subspan(body_); }
    [[nodiscard]] std::string_view last_title() const {
        return titles_.empty() ? "" : std::string_view(titles_.back());
    }
    [[nodiscard]] bool has_header() const { return !header_.empty(); }
    /// The first line of the body that is not blank.
    [[nodiscard]] Message::Line first_body_line() const;

    /// Hands each line of the body to `read`, and gives any `InputError` its line's number. With `ReadOptions::floors`,
    /// the lines between floors are left out.
    void read_body(const std::function<void(std::string_view line)>& read);
    /// Gives `map` its title, its floors and the header's ends. Throws `InputError` unless the header fits it.
    void finish(Map& map) const;

private:
    void take_line_ending();
    [[nodiscard]] bool closes_maze(std::string_view line, std::string_view above, std::size_t lines_above) const;
    [[nodiscard]] bool separates_floors(std::string_view line);
    void count_line(bool is_empty);
    void take_titles();
    void take_header();

    Scanner* scanner_;
    const ReadOptions* options_;
    RowTests tests_;
    std::vector<std::string> lines_;
    std::vector<std::string> rows_;
    bool is_whole_file_ = false;
    std::size_t body_ = 0;
    std::vector<std::string> titles_;
    /// The header's lines of numbers, and where the first is.
    std::vector<std::vector<std::int32_t>> header_;
    Message::Line header_line_{};
    /// Decoration: what ends every line, and the line that closes the maze.
    std::string_view line_ending_;
    std::string closing_line_;
    /// The number of runs of rows between empty lines, and the heights of the last run and of the current one.
    std::uint64_t blocks_ = 0;
    std::uint64_t block_height_ = 0;
    std::uint64_t block_rows_ = 0;
    bool are_blocks_equal_ = true;
    bool has_blank_lines_ = false;
};

}  // namespace mazepath::detail::read::inline text
