// The symbols that mark a maze's ends in text: the usual letters, or else two symbols that each occur once.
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
    /// Records an open cell. Returns false once the symbol has occurred too often to mark ends.
    bool add(char32_t symbol, Point at);

    /// Records an unknown symbol, which is valid only if it turns out to be one of two symbols that each occur once.
    /// Throws `refusal` if that is already impossible, and otherwise keeps it for `apply`. `line` is 0 in a file
    /// without lines.
    void add_unknown(char32_t symbol, Point at, const InputError& refusal, std::uint64_t line);

    /// Sets the ends of `map`, and says so in its notes. `dots_are_food` says that '.' is more than an open cell.
    /// `refuse`, if given, throws for a letter that is left with no meaning.
    void apply(Map& map, bool dots_are_food, const std::function<void(char32_t)>& refuse) const;
    /// The same for a map of tiles. Any letter may be terrain there, so only a letter that occurs once is an end.
    void apply_to_tiles(Map& map) const;

private:
    [[nodiscard]] bool has(char32_t symbol) const { return points_.contains(symbol); }
    [[nodiscard]] std::u32string rarest(std::u32string_view symbols) const;
    [[nodiscard]] std::u32string lone_symbols() const;
    std::u32string take_letters(Map& map, bool dots_are_food) const;
    void take(std::u32string_view symbols, const std::string& role, std::vector<Point>& ends, Map& map) const;

    /// By symbol, with letters in lower case.
    std::map<char32_t, std::vector<Point>> points_;
    int unknown_count_ = 0;
    std::optional<InputError> first_refusal_;
};

}  // namespace mazepath::detail::read::inline text
