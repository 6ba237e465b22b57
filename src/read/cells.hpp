// Where the cells of tables, symbol mazes and arrays all go, so that a cell means the same in each.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/read.hpp"
#include "read/fields.hpp"
#include "read/legend.hpp"
#include "read/marks.hpp"
#include "read/rows.hpp"

namespace mazepath::detail::reading {

/// Takes cells from left to right, and rows from the top. Refusals are `InputError`s with no line number.
class Cells {
public:
    explicit Cells(const ReadOptions& options, ShortRows short_rows = ShortRows::refuse);

    /// A number, a word for one, a symbol, or nothing.
    void add_field(std::string_view field);
    void add_number(double number);
    void add_symbol(char32_t symbol);
    /// Each symbol is a cell.
    void add_symbols(std::string_view text);
    /// The fast way for "0 1 1 0", with any one separator. False, with nothing added, for any other text.
    bool add_bits(std::string_view text, char separator);
    void end_row();

    [[nodiscard]] Rows& rows() { return rows_; }
    [[nodiscard]] const DecimalMarks& decimal_marks() const { return decimal_marks_; }
    [[nodiscard]] Map finish(const std::string& format);

private:
    void add(Meaning meaning, double cost = 1);

    bool has_costs_;
    Legend legend_;
    Marks marks_;
    DecimalMarks decimal_marks_;
    Rows rows_;
    /// The row so far, in one of these two.
    std::vector<std::uint8_t> walls_;
    std::vector<double> costs_;
    /// The legend's answers for the bytes, and for the numbers 0 and 1, that are plain floor or wall.
    std::array<Meaning, 256> plain_bytes_{};
    std::array<Meaning, 2> plain_bits_{Meaning::unseen, Meaning::unseen};
};

}  // namespace mazepath::detail::reading
