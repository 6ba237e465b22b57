// What each symbol and number of a file means, by convention or according to --wall and --invert.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/read.hpp"
#include "read/text/end_marks.hpp"

namespace mazepath::detail::read::inline text {

constexpr bool is_usual_wall(char32_t symbol) { return is_among(symbol, U"#Xx*%█⬛■"); }
constexpr bool is_usual_open(char32_t symbol) { return is_among(symbol, U" .-Oo⬜□·"); }
constexpr bool is_usual_symbol(char32_t c) { return is_usual_wall(c) || is_usual_open(c) || is_mark(c); }

/// An arrow, a key, a door or an end that has its meaning from `ReadOptions::arrows` or `keys`.
inline bool is_sign(char32_t symbol, const ReadOptions& options) {
    return (options.arrows && is_among(symbol, U"^v<>")) ||
           (options.keys && (is_letter(symbol) || is_among(symbol, U"@$")));
}

/// `open` is 0 and `wall` is 1, as in a row of walls.
enum class Meaning : std::uint8_t { open, wall, mark, cost, sign, unseen };

/// Remembers the symbols that it has seen, so that it can throw `InputError` for a file that is ambiguous.
class Legend {
public:
    explicit Legend(const ReadOptions& options);

    Meaning of_symbol(char32_t symbol);
    Meaning of_number(double number);
    /// The meaning of an empty field in a table.
    Meaning of_nothing();

    /// Gives `map` its ends and the notes on how it was read.
    void explain(Map& map, const EndMarks& marks) const;

private:
    Meaning learn(char32_t symbol);
    Meaning wall(const std::string& name);
    Meaning open(const std::string& name);

    ReadOptions options_;
    std::u32string wall_symbols_;
    std::vector<double> wall_numbers_;
    std::map<char32_t, Meaning> symbols_;
    /// The names of what has been seen, before --invert.
    std::vector<std::string> walls_;
    std::vector<std::string> open_names_;
    bool has_numbers_ = false;
};

}  // namespace mazepath::detail::read::inline text
