// The lines of numbers above a maze: its size, and perhaps a start and a goal.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "mazepath/map.hpp"

namespace mazepath::detail::read::inline text {

class SizeHeader {
public:
    static constexpr std::size_t most_lines = 4;

    /// Whether a line is just one or two whole numbers.
    static bool may_hold(std::string_view line);

    /// Adds a line for which `may_hold` is true.
    void add(std::string_view line, std::uint64_t line_number);
    [[nodiscard]] bool empty() const { return lines_.empty(); }

    /// Whether the header describes a maze of this size.
    [[nodiscard]] bool fits(Point size) const;
    /// Gives `map` the header's ends, and a note. Throws `InputError` unless the header fits the map.
    void apply(Map& map, Numbering numbering) const;

private:
    using Numbers = std::vector<std::int32_t>;

    [[nodiscard]] std::size_t size_lines() const;
    [[nodiscard]] Numbers sizes() const;

    std::vector<Numbers> lines_;
    std::uint64_t first_line_ = 0;
};

}  // namespace mazepath::detail::read::inline text
