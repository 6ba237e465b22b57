// Collects the cells of tables, symbol mazes and arrays, so that a cell means the same in each format.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/read.hpp"
#include "read/text/end_marks.hpp"
#include "read/text/grid_rows.hpp"
#include "read/text/legend.hpp"
#include "read/text/scanner.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::inline text {

/// Takes cells from left to right, and rows from the top. It throws `InputError` without a line number.
class CellSink {
public:
    CellSink(Scanner& scanner, const ReadOptions& options, ShortRows short_rows = ShortRows::refuse);

    /// The field is a number, a word for a number, a symbol, or empty.
    void add_field(std::string_view field);
    void add_number(double number);
    void add_symbol(char32_t symbol);
    /// A cell with no data is a wall under any options.
    void add_wall() { add(Meaning::wall); }
    /// Each symbol is a cell.
    void add_symbols(std::string_view text);
    /// The fast path for "0 1 1 0", with any one separator. For any other text it adds nothing and returns false.
    bool add_bits(std::string_view text, char separator);
    void end_row();

    [[nodiscard]] GridRows& rows() { return rows_; }
    [[nodiscard]] const DecimalMarks& decimal_marks() const { return decimal_marks_; }
    /// With `ReadOptions::tiles`, the map's costs are the kinds of tile, ready for `Map::costs_to_tiles`.
    [[nodiscard]] Map finish(const std::string& format);

private:
    void add(Meaning meaning, double cost = 1);
    void add_tile(Tile tile) { add(Meaning::cost, static_cast<std::uint32_t>(tile)); }
    void add_number_tile(double number);
    void add_symbol_tile(char32_t symbol);
    [[nodiscard]] Point next_cell() const {
        return {static_cast<std::int32_t>(walls_.size() + costs_.size()), rows_.height()};
    }
    void add_signs(Map& map) const;
    template <class Ask>
    bool add_possible_end(char32_t symbol, const Ask& ask_legend);

    Scanner* scanner_;
    ReadOptions options_;
    bool has_costs_;
    Legend legend_;
    EndMarks marks_;
    DecimalMarks decimal_marks_;
    GridRows rows_;
    /// The current row is in one of these two vectors.
    std::vector<std::uint8_t> walls_;
    std::vector<double> costs_;
    std::vector<std::pair<Point, char>> signs_;
    std::vector<double> heights_;
    /// Cached answers of the legend for the bytes, and for the numbers 0 and 1, that are simply open or a wall.
    std::array<Meaning, 256> plain_bytes_{};
    std::array<Meaning, 2> plain_bits_{Meaning::unseen, Meaning::unseen};
};

}  // namespace mazepath::detail::read::inline text
