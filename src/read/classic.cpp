// Reads the textbook exercise's input. Like the textbook's program, it waits for nothing after the last cell.
#include <algorithm>
#include <cmath>
#include <utility>

#include "mazepath/read.hpp"
#include "read/fields.hpp"
#include "read/source.hpp"
#include "read/text.hpp"

namespace mazepath {
namespace {

using detail::count_of;
using detail::Source;

constexpr std::string_view spaces = " \t\n\r\v\f";

bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

std::optional<double> next_number(Source& source) {
    constexpr std::size_t longest = 100;
    while (is_space(source.peek())) source.get();
    std::string word;
    while (source.peek() != Source::end && !is_space(source.peek()) && word.size() <= longest) {
        word += static_cast<char>(source.get());
    }
    if (word.empty()) return {};
    if (word.size() == 1 && detail::is_digit(word[0])) return word[0] - '0';
    const std::optional<double> number = detail::parse_number(word);
    if (number && word.size() <= longest && word.find(',') == std::string::npos) return number;
    detail::require_text(word);
    throw InputError(detail::quote(word) + " is no number; give two sizes and then the cells, parted by white space");
}

std::int64_t next_size(Source& source) {
    const std::optional<double> size = next_number(source);
    if (!size) throw InputError("the input ends before its two sizes; give rows and columns, then the cells");
    if (*size != std::floor(*size)) throw InputError("a size must be a whole number");
    return static_cast<std::int64_t>(std::clamp(*size, -1e18, 1e18));
}

Grid read_grid(Source& source) {
    std::int64_t height = next_size(source);
    std::int64_t width = next_size(source);
    Grid::check_size(width, height);

    std::vector<bool> walls;
    // The lines show that the first size is the width if a new one starts after that many cells, and only then.
    bool width_came_first = true;
    std::int64_t column = 0;
    while (std::ssize(walls) < width * height) {
        const std::uint64_t line = source.line();
        const std::optional<double> cell = next_number(source);
        if (!cell) {
            throw InputError("the input ends after " + std::to_string(walls.size()) + " of its " +
                             count_of(width * height, "cell") + "; check the sizes, and part the cells by white space");
        }
        if (!walls.empty() && (source.line() != line) != (column == 0)) width_came_first = false;
        column = column + 1 == height ? 0 : column + 1;
        walls.push_back(*cell != 0);
    }
    if (source.arrived().find_first_not_of(spaces) != std::string_view::npos && next_number(source)) {
        throw InputError("the input goes on after its " + count_of(walls.size(), "cell") + "; check the sizes");
    }
    // One line shows nothing, since the whole input may be on it.
    if (width_came_first && width > 1) std::swap(width, height);

    Grid grid(width, height);
    std::vector<std::uint8_t> row(width);
    for (std::int32_t y = 0; y < height; ++y) {
        std::copy_n(walls.begin() + y * width, width, row.begin());
        grid.set_wall_row(y, row);
    }
    return grid;
}

}  // namespace

Grid read_classic(std::istream& input) {
    Source source(input);
    if (source.peek() == Source::end) throw InputError("the input is empty; give rows and columns, then the cells");
    return source.locating([&] { return read_grid(source); });
}

}  // namespace mazepath
