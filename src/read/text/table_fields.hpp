// Splits a line of a table into fields, and reads numbers as programs and spreadsheets write them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazepath::detail::read::inline text {

using Fields = std::vector<std::string_view>;

/// The first of semicolon, tab, comma and bar that `line` has between its fields; otherwise a space.
char separator_of(std::string_view line);

/// Fields lose their quotes and the blanks around them. A space as `separator` stands for any run of blanks.
void split(std::string_view line, char separator, Fields& fields);
Fields split(std::string_view line, char separator);

/// Whether the last field's quotes are still open, or some field goes on after its quotes.
enum class Quotes : std::uint8_t { closed, open, stray };
Quotes check_quotes(std::string_view record, char separator);

/// Whether the field starts with what a spreadsheet shows for a failed formula, such as #DIV/0!.
bool is_error_value(std::string_view field);

/// Whether the fields are `from`, `from + 1` and so on in plain digits, as programs number columns and rows.
bool counts_up(std::span<const std::string_view> fields, std::size_t from);

/// Accepts only plain digits.
std::optional<std::int32_t> parse_count(std::string_view text);
/// Takes a decimal point or comma, true and false as 1 and 0, and the words for a missing value as NaN.
std::optional<double> parse_number(std::string_view text);
/// Accepts a count, also in the spellings of a table of floats: 3.0 or 3E+00.
std::optional<std::int32_t> parse_whole(std::string_view text);

/// Watches a file's numbers for a comma or point that may group thousands instead of starting decimals.
class DecimalMarks {
public:
    /// Throws `InputError` once the file has used both marks.
    void see(std::string_view number);
    /// Throws `InputError` if every comma so far could also group thousands. If the separator is a semicolon, a comma
    /// never groups thousands.
    void require_unambiguous(char separator) const;
    [[nodiscard]] bool has_commas() const { return !with_comma_.empty(); }

private:
    std::string with_comma_;
    std::string with_point_;
    bool comma_is_decimal_ = false;
};

}  // namespace mazepath::detail::read::inline text
