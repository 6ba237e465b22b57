// The first lines of a text maze, from which its layout is inferred before any row is read.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/read.hpp"
#include "read/text/scanner.hpp"
#include "read/text/size_header.hpp"

namespace mazepath::detail::read::inline text {

/// Drops the end of a file's head, which may be incomplete: the last line, or else the last word, or else the last
/// character.
std::string_view without_cut_end(std::string_view head);

/// Whether a line has a word that no row of cells would have.
bool is_prose(std::string_view line, const ReadOptions& options);

/// The first lines of `head` that are likely to be rows: not blank, not prose, and not a header.
std::vector<std::string> likely_rows(std::string_view head, const ReadOptions& options);

/// The digit that `rows` draw their walls with, if all else in them is spaces and marks.
std::optional<char> wall_digit_among_spaces(std::span<const std::string> rows, const ReadOptions& options);

/// How a format tells its rows from the lines above them.
struct RowTests {
    std::function<bool(std::string_view line)> is_title;
    /// The number of cells in a line, or 0 if it cannot be a row.
    std::function<std::size_t(std::string_view line)> width;
    /// With tiles, any number may be a cell, so a line that can be a row is never a header.
    bool has_tiles = false;
    /// Whether an empty field is a cell. A line of separators is then a row, and a header padded with separators may be
    /// a row too.
    bool has_empty_cells = false;
};

class Page {
public:
    /// Looks ahead in `scanner` by at least a few whole rows. With `has_floors`, the empty lines between blocks of rows
    /// are not part of the body.
    explicit Page(Scanner& scanner, bool has_floors = false);

    [[nodiscard]] std::string_view head() const { return head_; }

    /// Takes the titles and the header from the scanner.
    void take_preamble(const RowTests& tests);
    /// The lines in view that follow the preamble, and the last title above them.
    [[nodiscard]] std::span<const std::string> body() const { return std::span(lines_).subspan(body_); }
    [[nodiscard]] std::string_view last_title() const {
        return titles_.empty() ? "" : std::string_view(titles_.back());
    }

    /// The first line of the body that is not blank.
    [[nodiscard]] Message::Line first_body_line() const;

    /// Hands each line of the body to `read`, and gives any `InputError` its line's number.
    void read_body(const std::function<void(std::string_view line)>& read);

    /// Gives `map` its title, its floors and the header's ends. Throws `InputError` unless the header fits it.
    void finish(Map& map, const ReadOptions& options) const;

private:
    /// The runs of rows between empty lines.
    struct Blocks {
        void add(bool is_empty_line);

        std::uint64_t count = 0;
        std::uint64_t height = 0;
        std::uint64_t rows = 0;
        bool are_equal = true;
    };

    [[nodiscard]] bool separates_floors(std::string_view line);
    void take_titles(const RowTests& tests);
    void take_header(const RowTests& tests);

    Scanner* scanner_;
    bool has_floors_;
    /// Whether a line of separators may be a row of cells, and whether blank lines separate the floors.
    bool has_empty_cells_ = false;
    bool has_blank_lines_ = false;
    std::function<bool(std::string_view line)> is_title_;
    std::string head_;
    std::vector<std::string> lines_;
    bool is_whole_file_ = false;
    std::size_t body_ = 0;
    std::vector<std::string> titles_;
    SizeHeader header_;
    Blocks blocks_;
};

}  // namespace mazepath::detail::read::inline text
