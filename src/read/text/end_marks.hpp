// The symbols that mark a maze's ends in text: the usual letters, or else two that each occur once.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mazepath/map.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::read::inline text {

constexpr bool is_mark(char32_t symbol) { return is_among(to_lower(symbol), U"segfabp"); }

class EndMarks {
public:
    /// Notes an open cell. False once there are too many of its symbol to be ends.
    bool add(char32_t symbol, Point at);

    /// Notes a symbol that has no meaning unless it turns out to be one of two that each occur once. Throws
    /// `refusal` if it cannot be, and otherwise keeps it for `settle`. `line` is 0 in a file without lines.
    void add_stranger(char32_t symbol, Point at, const InputError& refusal, std::uint64_t line);

    /// Sets the ends of `map`, and says so in its notes. `dots_are_food` says that '.' is not simply the floor.
    /// `refuse`, if given, throws for a letter that is left with no meaning.
    void settle(Map& map, bool dots_are_food, const std::function<void(char32_t)>& refuse) const;
    /// The same where any letter may be terrain, so that only one that occurs once is an end.
    void settle_among_tiles(Map& map) const;

private:
    [[nodiscard]] bool has(char32_t symbol) const { return points_.contains(symbol); }
    [[nodiscard]] std::u32string rarest(std::u32string_view symbols) const;
    [[nodiscard]] std::u32string lone_symbols() const;
    std::u32string take_letters(Map& map, bool dots_are_food) const;
    void take(std::u32string_view symbols, const std::string& role, std::vector<Point>& ends, Map& map) const;

    /// By symbol, with letters in lower case.
    std::map<char32_t, std::vector<Point>> points_;
    int strangers_ = 0;
    std::optional<InputError> first_refusal_;
};

}  // namespace mazepath::detail::read::inline text
