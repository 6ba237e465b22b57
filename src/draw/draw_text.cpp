// Mazes as terminal text: blocks for walls, or box-drawing lines where they are thin.
#include <algorithm>
#include <array>
#include <cmath>

#include "draw/cost_scale.hpp"
#include "draw/marked_points.hpp"
#include "grid/polyline.hpp"
#include "mazepath/draw.hpp"

namespace mazepath {
namespace {

namespace draw = detail::draw;

constexpr std::string_view path_style = "\x1b[1;38;5;208m";
constexpr std::string_view start_style = "\x1b[1;97;48;5;29m";
constexpr std::string_view goal_style = "\x1b[1;97;48;5;25m";
constexpr std::string_view faint_style = "\x1b[2m";

// What an open point of the grid shows.
struct Label {
    std::string text{};
    std::string_view style{};
};

std::string repeated(std::string_view glyph, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += glyph;
    return text;
}

// Lays a grid out in characters. A cell is `cell_width` wide, and a thin upright wall one character.
class Sheet {
public:
    Sheet(const Map& map, int cell_width) : map_(&map), cell_width_(cell_width) {}

    [[nodiscard]] bool fits(const TextOptions& options) const {
        const std::int64_t cells = map_->frame.size(map_->grid).x;
        const std::int64_t thin_walls = map_->grid.width() - cells;
        return cells * cell_width_ + thin_walls <= options.columns && map_->grid.height() <= options.lines;
    }

    // `label` is given a point and its width, and returns nothing to show a wall or the bare floor.
    template <class MakeLabel>
    [[nodiscard]] std::string draw(bool colour, MakeLabel label) const {
        std::string text;
        for (std::int32_t y = 0; y < map_->grid.height(); ++y) {
            for (std::int32_t x = 0; x < map_->grid.width(); ++x) {
                const int width = map_->frame.thin_walls && x % 2 == 0 ? 1 : cell_width_;
                const Label shown = label(Point{x, y}, width);
                if (shown.text.empty()) {
                    text += repeated(bare({x, y}), width);
                } else if (colour && !shown.style.empty()) {
                    text.append(shown.style).append(shown.text).append("\x1b[0m");
                } else {
                    text += shown.text;
                }
            }
            while (text.ends_with(' ')) text.pop_back();
            text += '\n';
        }
        return text;
    }

private:
    [[nodiscard]] std::string_view bare(Point p) const {
        const Grid& grid = map_->grid;
        if (grid.is_open(p)) return " ";
        if (!map_->frame.thin_walls || (p.x % 2 == 1 && p.y % 2 == 1)) return "█";
        if (p.x % 2 == 1) return "─";
        if (p.y % 2 == 1) return "│";
        // A post joins the walls beside it: one bit each for up, left, down and right.
        constexpr std::array<std::string_view, 16> posts{"·", "╵", "╴", "┘", "╷", "│", "┐", "┤",
                                                         "╶", "└", "─", "┴", "┌", "├", "┬", "┼"};
        unsigned arms = 0;
        for (unsigned i = 0; i < 4; ++i) {
            const Point beside = p + directions.at(i);
            if (grid.contains(beside) && !grid.is_open(beside)) arms |= 1U << i;
        }
        return posts.at(arms);
    }

    const Map* map_;
    int cell_width_;
};

std::string centred(std::string_view glyph, int width) {
    return repeated(" ", (width - 1) / 2).append(glyph).append(repeated(" ", width / 2));
}

Label cost_shade(double share, int width) {
    if (share < 1.0 / 3) return {};
    return {repeated(share < 2.0 / 3 ? "░" : "▒", width), faint_style};
}

}  // namespace

std::string draw_text(const Map& map, const Query& query, const Result& result, const TextOptions& options) {
    // Cells look square at the first width.
    Sheet sheet(map, map.frame.thin_walls ? 3 : 2);
    if (!sheet.fits(options)) sheet = Sheet(map, 1);
    if (!sheet.fits(options)) return {};

    const auto marked = [&](const std::vector<Point>& points) {
        detail::Bits bits(map.grid.width(), map.grid.height(), false);
        for (const Point point : points) bits.set(point, true);
        return bits;
    };
    const draw::Ends ends = draw::ends_on_grid(map, query, result);
    const std::vector<Point> turns = draw::points_on_grid(map, result.path);
    const detail::Bits starts = marked(ends.starts);
    const detail::Bits goals = marked(ends.goals);
    const detail::Bits path = marked(turns.empty() ? turns : detail::every_cell(turns));
    const draw::Range costs = draw::cost_range(map.grid);
    return sheet.draw(options.colour, [&](Point p, int width) -> Label {
        if (starts.test(p)) return {centred("S", width), start_style};
        if (goals.test(p)) return {centred("G", width), goal_style};
        if (path.test(p)) return {map.frame.thin_walls ? centred("•", width) : repeated("•", width), path_style};
        return map.grid.is_open(p) ? cost_shade(log_shares(costs)(map.grid.cost(p)), width) : Label{};
    });
}

std::string draw_text(const Map& map, const Field& field, const TextOptions& options) {
    draw::require_same_size(map, field);
    if (!Sheet(map, 2).fits(options)) return {};

    const Sheet sheet(map, draw::longest_number(field) + 1);
    if (!sheet.fits(options)) return {};
    return sheet.draw(options.colour, [&](Point p, int width) -> Label {
        const Point cell = map.frame.to_user(p);
        if (!map.grid.is_open(p) || map.frame.to_grid(cell) != p) return {};
        const double cost = field.cost(cell);
        if (!std::isfinite(cost)) return {repeated(" ", width - 1) + "·", faint_style};
        const std::string number = draw::short_number(cost);
        return {repeated(" ", width - static_cast<int>(number.size())) + number};
    });
}

}  // namespace mazepath
