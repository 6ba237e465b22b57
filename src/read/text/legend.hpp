// What each symbol and number of a file means: according to --wall, by the maze's shape, or by convention.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "mazepath/grid.hpp"
#include "mazepath/read.hpp"
#include "read/text/end_marks.hpp"

namespace mazepath::detail::read::inline text {

constexpr bool is_usual_wall(char32_t symbol) { return is_among(symbol, U"#Xx*%█⬛■"); }
constexpr bool is_usual_open(char32_t symbol) { return is_among(symbol, U" .-Oo⬜□·"); }
constexpr bool is_usual_symbol(char32_t c) { return is_usual_wall(c) || is_usual_open(c) || is_mark(c); }

inline bool is_sign(char32_t symbol, const ReadOptions& options) {
    return (options.arrows && is_among(symbol, U"^v<>")) ||
           (options.keys && (is_letter(symbol) || is_among(symbol, U"@$")));
}

/// The kind of a table's empty field.
inline constexpr Tile empty_cell = no_tile;

/// How much the walls look like a maze's corridors. With `possible`, the shape allows both readings, and convention
/// decides. With `doubtful`, the answers of the conventional reading cannot be trusted.
enum class Swap : std::uint8_t { no, possible, doubtful, yes };

/// `marks` are the cells of the rare symbols, and `given` are the user's ends. `has_open_border` says that one open
/// symbol fills most of the border.
[[nodiscard]] Swap judge_swap(const Grid& grid, std::span<const Point> marks, std::span<const Point> given,
                              bool has_open_border);

/// Whether the walls join the top-left corner to the bottom-right, while the open cells form no maze between two gaps.
[[nodiscard]] bool do_walls_look_like_paths(const Grid& grid);

class Legend {
public:
    static constexpr std::size_t most_symbols = 254;

    explicit Legend(const ReadOptions& options);

    /// Records a cell, and returns its symbol's place in `symbols`. Past `most_symbols`, it records no new symbol.
    std::size_t add(Tile kind, Point at, std::uint64_t line);
    [[nodiscard]] const std::vector<Symbol>& symbols() const { return symbols_; }
    /// Whether a number that is not among `symbols` is a wall. Throws `InputError` if the options do not say.
    [[nodiscard]] bool is_wall(double number) const;
    /// The role of a cell that code writes as `text`.
    [[nodiscard]] Role role_of(std::string_view text) const;

    /// Gives the symbols their final roles. `outer` is the place of the symbol that fills most of the border, if any.
    /// `draw` makes the grid that the roles describe at that moment.
    void choose_walls(std::size_t outer, const std::function<const Grid&()>& draw, Map& map);
    /// Gives `map` its ends and the notes on how it was read. Throws `InputError` if a symbol has no meaning.
    void explain(Map& map) const;

private:
    [[nodiscard]] Symbol new_symbol(Tile kind, char32_t character, std::uint64_t line) const;
    [[nodiscard]] Symbol* commonest(const std::function<bool(const Symbol&)>& test);
    void find_other_letters(std::size_t outer);
    void set_roles(Symbol* wall, Symbol* floor);
    [[nodiscard]] Swap judge(Symbol& first, Symbol& second, bool fills_border,
                             const std::function<const Grid&()>& draw);
    [[noreturn]] void refuse(const Symbol& symbol) const;

    ReadOptions options_;
    std::u32string wall_symbols_;
    std::vector<double> wall_numbers_;
    std::vector<Symbol> symbols_;
    bool has_outer_wall_ = false;
};

}  // namespace mazepath::detail::read::inline text
