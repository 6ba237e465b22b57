// The letters that mark a maze's ends in text.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "mazepath/map.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::read::inline text {

constexpr bool is_mark(char32_t symbol) { return is_among(to_lower(symbol), U"segfabp"); }

class LetterMarks {
public:
    /// Notes a mark, or a '.' that may be Pac-Man's goal. False once there are too many of it to be ends.
    bool add(char32_t symbol, Point at);

    /// Sets the ends of `map`, and says so in its notes. `dots_are_food` says that '.' is not simply the floor.
    /// Returns the letters that are left with no meaning.
    std::u32string settle(Map& map, bool dots_are_food) const;

private:
    [[nodiscard]] bool has(char32_t symbol) const { return points_.contains(symbol); }
    [[nodiscard]] std::u32string rarest(std::u32string_view symbols) const;
    void take(std::u32string_view symbols, const std::string& role, std::vector<Point>& ends, Map& map) const;

    /// By lower-case letter.
    std::map<char32_t, std::vector<Point>> points_;
};

}  // namespace mazepath::detail::read::inline text
