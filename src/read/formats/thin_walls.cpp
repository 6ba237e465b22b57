// Reads drawings whose walls lie between the cells: +--+, micromouse o---o, and box-drawing characters.
// The posts stand on a lattice, whose pitch the first lines show. W×H cells become a grid of (2W+1)×(2H+1).
#include <algorithm>
#include <numeric>

#include "read/formats/formats.hpp"
#include "read/text/grid_rows.hpp"
#include "read/text/legend.hpp"
#include "read/text/page.hpp"

namespace mazepath::detail::read::formats {
namespace {

constexpr bool is_box(char32_t c) { return c >= 0x2500 && c < 0x2580; }
constexpr bool is_flat(char32_t c) { return c == '-' || is_among(c, U"=─━═—"); }
constexpr bool is_upright(char32_t c) { return c == '|' || is_among(c, U"│┃║"); }
constexpr bool is_post(char32_t c) { return c == '+' || (is_box(c) && !is_flat(c) && !is_upright(c)); }
constexpr bool is_dot(char32_t c) { return is_among(c, U".*·•"); }
constexpr bool reaches_down(char32_t c) { return is_among(c, U"│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬"); }
constexpr bool reaches_up(char32_t c) { return is_among(c, U"│└┘├┤┴┼╵╰╯┃┗┛┣┫┻╋╹║╚╝╠╣╩╬"); }

[[noreturn]] void refuse_drawing(const std::string& cause, Message place = {}) {
    throw InputError(place += {cause + "; correct the drawing, or name the walls with ", Option::wall,
                               " to read each symbol as a cell"});
}

bool is_drawn(std::string_view line) {
    return !has_digit(line) &&
           (contains(line, "|") || contains(line, "+-") || std::ranges::any_of(decode(line), is_box));
}

struct DrawnLine {
    std::string text;
    std::uint64_t number = 0;
};

class Drawing {
public:
    // Finds the lattice of the posts.
    explicit Drawing(std::vector<DrawnLine> lines) : lines_(std::move(lines)) {
        const auto is_blank_line = [](const DrawnLine& line) { return line.text.empty(); };
        lines_.erase(lines_.begin(), std::ranges::find_if_not(lines_, is_blank_line));
        while (!lines_.empty() && is_blank_line(lines_.back())) lines_.pop_back();
        if (lines_between_posts() <= 1) std::erase_if(lines_, is_blank_line);
        down_ = lines_between_posts();
        std::vector<std::u32string> top;
        for (std::size_t y = 0; y < std::min<std::size_t>(lines_.size(), 64); ++y)
            top.push_back(decode(lines_[y].text));
        const auto has_any = [&](auto test) {
            return std::ranges::any_of(top, [&](const auto& line) { return std::ranges::any_of(line, test); });
        };
        for (const std::u32string& line : top) indent_ = std::min(indent_, line.find_first_not_of(' '));
        // Where no post is a +, the letter o is a post. Otherwise it is part of a route.
        const char32_t letter_post = has_any(is_post) ? '+' : 'o';
        for (const std::u32string& line : top) {
            for (std::size_t x = indent_; x < line.size(); ++x) {
                const bool is_dot_post = is_dot(line[x]) && x > 0 && is_flat(line[x - 1]);
                if (!is_post(line[x]) && line[x] != letter_post && !is_upright(line[x]) && !is_dot_post) continue;
                across_ = std::gcd(across_, x - indent_);
                width_ = std::max(width_, x - indent_ + 1);
            }
        }
        if (across_ < 2 || down_ == 0 || (down_ == 1 && !has_any(reaches_down)))
            refuse_drawing("the posts and walls of this drawing are not evenly spaced");
    }

    Map read(const Control& control) {
        std::int64_t given = 0;
        for (const DrawnLine& line : lines_) given += std::ssize(line.text);
        check_padding(std::ssize(lines_) * static_cast<std::int64_t>(width_), given);
        if ((lines_.size() - 1) % down_ != 0 || decode(lines_.back().text).size() + across_ < indent_ + width_)
            throw InputError("the drawing ends without its bottom wall; the file may be cut off");
        Map map{.grid = Grid(static_cast<std::int64_t>(width_ / across_ * 2 + 1),
                             static_cast<std::int64_t>((lines_.size() - 1) / down_ * 2 + 1)),
                .frame = {.thin_walls = true},
                .format = "thin-wall drawing",
                .notes = {"points and steps count cells, not characters"}};
        Bits open = map.grid.bits();
        for (std::size_t y = 0; y < lines_.size(); ++y) {
            control.poll(y, lines_.size());
            about_line(lines_[y].number, [&] { draw_line(y, open); });
        }
        map.grid = Grid(std::move(open));
        take_marks(map);
        return map;
    }

private:
    [[nodiscard]] std::size_t lines_between_posts() const {
        std::size_t pitch = 0;
        for (std::size_t y = 0; y < std::min<std::size_t>(lines_.size(), 64); ++y) {
            const std::string_view line = trim(lines_[y].text);
            if (line.starts_with('o') ||
                std::ranges::any_of(decode(line), [](char32_t c) { return is_flat(c) || is_post(c); }))
                pitch = std::gcd(pitch, y);
        }
        return pitch;
    }

    void draw_line(std::size_t y, Bits& open) {
        std::u32string line = decode(lines_[y].text);
        if (line.find_first_not_of(' ') < indent_) refuse_drawing("this line starts left of the maze");
        if (line.erase(0, indent_).size() > width_) refuse_drawing("this line goes on to the right of the maze");
        line.resize(width_, ' ');
        const bool has_posts = y % down_ == 0;
        for (std::size_t x = 0; x < width_; ++x) {
            const Point cell{static_cast<std::int32_t>(x / across_), static_cast<std::int32_t>(y / down_)};
            const bool is_on_lattice = x % across_ == 0;
            const Point at = cell + cell + Point{is_on_lattice ? 0 : 1, has_posts ? 0 : 1};
            if (has_posts && x % across_ > 1 && is_flat(line[x]) != is_flat(line[x - 1]))
                refuse_drawing("a wall stops between two posts");
            if (has_posts && is_on_lattice && is_mark(line[x])) refuse_drawing(quote(line[x]) + " stands on a post");
            // With no line between the posts, their arms draw the upright walls.
            if (down_ == 1 && is_on_lattice && y > 0 && reaches_down(above_[x]) && reaches_up(line[x]))
                open.set(at - Point{0, 1}, false);
            if (has_posts ? is_on_lattice || is_flat(line[x]) : is_on_lattice && is_upright(line[x])) {
                open.set(at, false);
            } else if (line[x] != ' ' && !is_dot(line[x])) {
                add_mark(line[x], {std::min(cell.x, open.width() / 2 - 1), std::min(cell.y, open.height() / 2 - 1)},
                         lines_[y].number);
            }
        }
        above_ = std::move(line);
    }

    // A mark in a gap of the wall stands for the cell beside it.
    void add_mark(char32_t symbol, Point cell, std::uint64_t line) {
        if (is_flat(symbol) || is_upright(symbol) || is_post(symbol) || symbol < ' ' ||
            legend_.add(symbol_tile(symbol), cell, line) == Legend::most_symbols)
            refuse_drawing(quote(symbol) + " is out of place in a drawing of thin walls");
    }

    // Numbers, arrows and symbols that repeat are a route, if they follow each other from cell to cell.
    void take_marks(Map& map) const {
        const auto is_route = [](const Symbol& symbol) {
            const char32_t c = to_lower(symbol.character());
            return is_digit(c) || is_among(c, U"^v<>") || (symbol.cells.size() > 1 && !is_among(c, U"segf"));
        };
        std::vector<Symbol> marks = legend_.symbols();
        std::vector<Point> route;
        for (Symbol& symbol : marks) {
            symbol.role = Role::unknown;
            if (is_route(symbol)) route.insert(route.end(), symbol.cells.begin(), symbol.cells.end());
        }
        if (route.size() > 2 &&
            (std::ranges::any_of(marks, &Symbol::is_common) || count_touching(route) == route.size())) {
            std::erase_if(marks, is_route);
            map.notes.emplace_back("the route that is drawn in is skipped");
        }
        if (const Symbol* const unknown = mark_ends(marks, false, map)) {
            refuse_drawing(unknown->name + " is neither an end nor part of a route",
                           {Message::Line{unknown->line}, ": "});
        }
    }

    std::vector<DrawnLine> lines_;
    /// The distance from post to post, in symbols and in lines.
    std::size_t across_ = 0;
    std::size_t down_ = 0;
    std::size_t indent_ = not_found;
    std::size_t width_ = 0;
    std::u32string above_;
    Legend legend_{{}};
};

}  // namespace

std::optional<Map> read_thin_walls(std::string_view /*head*/, Scanner& scanner, const ReadOptions& options) {
    Page page(scanner, options);
    const std::vector<std::string>& rows = page.rows();
    const auto is_block = [](char c) { return is_among(c, U"#%X"); };
    if (!options.wall.empty() || rows.empty() || 3 * std::ranges::count_if(rows, is_drawn) < std::ssize(rows) ||
        3 * std::ranges::count_if(rows[0], is_block) >= std::ssize(rows[0]))
        return {};
    refuse_options(options, "a thin-wall drawing", {Option::costs, Option::invert, Option::floors});
    const auto is_title = [&](std::string_view line) {
        return is_prose(line, options) || (has_digit(line) && !contains(line, "|"));
    };
    page.take_preamble({is_title, [](std::string_view /*line*/) { return std::size_t{0}; }});
    std::vector<DrawnLine> lines;
    std::int64_t bytes = 0;
    page.read_body([&](std::string_view line) {
        lines.push_back({std::string(trim_end(line)), scanner.line()});
        check_padding(std::ssize(lines) * 16, bytes += std::ssize(line));
        if (bytes > std::int64_t{1} << 30)
            throw InputError(Message{"the drawing is past the limit of 1 GiB"}, ErrorCode::too_large);
    });
    Map map = Drawing(std::move(lines)).read(options.control);
    page.finish(map);
    return map;
}

}  // namespace mazepath::detail::read::formats
