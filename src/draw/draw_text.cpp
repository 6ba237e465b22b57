// Mazes as terminal text: blocks for walls, or box-drawing lines where they are thin.
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <unordered_map>
#include <utility>

#include "draw/cost_scale.hpp"
#include "draw/marked_points.hpp"
#include "draw/plan.hpp"
#include "draw/walkers_map.hpp"
#include "map/polyline.hpp"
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

std::string styled(const Label& label, bool colour) {
    return colour && !label.style.empty() ? std::string(label.style) + label.text + "\x1b[0m" : label.text;
}

// Lays a grid out in characters. A cell is `cell_width` wide, and a thin upright wall one character.
class Sheet {
public:
    Sheet(const Map& map, int cell_width) : map_(&map), cell_width_(cell_width) {}

    [[nodiscard]] bool fits(const TextOptions& options) const {
        const std::int64_t cells = map_->frame.size(map_->grid).x;
        const std::int64_t thin_walls = map_->grid.width() - cells;
        if (is_hex() && cell_width_ == 1) return false;
        return cells * cell_width_ + thin_walls + indent() <= options.columns &&
               std::int64_t{map_->grid.height()} * lines_a_cell() <= options.lines;
    }

    // `label` is given a point and its width, and returns nothing to show a wall or the bare floor.
    template <class MakeLabel>
    [[nodiscard]] std::string draw(bool colour, MakeLabel label) const {
        std::string text;
        const detail::Hexagons hexagons{map_->hex_layout};
        for (std::int32_t line = 0; line < (map_->grid.height() + 1) * lines_a_cell() - 1; ++line) {
            text.append(static_cast<std::size_t>(indent()) * hexagons.shift({0, line}), ' ');
            for (std::int32_t x = 0; x < map_->grid.width(); ++x) {
                const int width = map_->frame.thin_walls && x % 2 == 0 ? 1 : cell_width_;
                const std::int32_t own_line = line - (lines_a_cell() - 1) * hexagons.shift({x, 0});
                const Point cell{x, own_line < 0 ? -1 : own_line / lines_a_cell()};
                const Label shown =
                    own_line % lines_a_cell() == 0 && map_->grid.contains(cell) ? label(cell, width) : Label{};
                text += shown.text.empty() ? repeated(bare(cell), width) : styled(shown, colour);
            }
            while (text.ends_with(' ')) text.pop_back();
            text += '\n';
        }
        return text;
    }

private:
    // Shifted rows of hexagons are indented by half a cell. Shifted columns need two lines for each cell.
    [[nodiscard]] bool is_hex() const { return map_->moves == Moves::hex && !map_->frame.thin_walls; }
    [[nodiscard]] int lines_a_cell() const {
        return is_hex() && !detail::Hexagons{map_->hex_layout}.shifts_rows() ? 2 : 1;
    }
    [[nodiscard]] int indent() const { return is_hex() && lines_a_cell() == 1 ? cell_width_ / 2 : 0; }

    [[nodiscard]] std::string_view bare(Point p) const {
        const Grid& grid = map_->grid;
        if (grid.is_open(p) || !grid.contains(p)) return " ";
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

// What a point of the grid shows in place of its usual label, given that label and its width.
using Overlay = std::function<Label(Point, int width, Label usual)>;

// `cells` are the path's, on the grid.
std::string path_text(const Map& map, const draw::Ends& ends, const std::vector<Point>& cells,
                      const TextOptions& options, const Overlay& overlay) {
    // Cells look square at the first width.
    Sheet sheet(map, map.frame.thin_walls ? 3 : 2);
    if (!sheet.fits(options)) sheet = Sheet(map, 1);
    if (!sheet.fits(options)) return {};

    const auto marked = [&](const std::vector<Point>& points) {
        detail::Bits bits(map.grid.width(), map.grid.height(), false);
        for (const Point point : points) bits.set(point, true);
        return bits;
    };
    const detail::Bits starts = marked(ends.starts);
    const detail::Bits goals = marked(ends.goals);
    const detail::Bits path = marked(cells);
    const draw::Range costs = draw::cost_range(map.grid);
    return sheet.draw(options.colour, [&](Point p, int width) -> Label {
        if (starts.test(p)) return {centred("S", width), start_style};
        if (goals.test(p)) return {centred("G", width), goal_style};
        if (path.test(p))
            return overlay(p, width, {map.frame.thin_walls ? centred("•", width) : repeated("•", width), path_style});
        return overlay(p, width,
                       map.grid.is_open(p) ? cost_shade(log_shares(costs)(map.grid.cost(p)), width) : Label{});
    });
}

std::string field_text(const Map& map, const Field& field, const TextOptions& options, const Overlay& overlay) {
    draw::require_same_size(map, field);
    if (!Sheet(map, 2).fits(options)) return {};

    const Sheet sheet(map, draw::longest_number(field) + 1);
    if (!sheet.fits(options)) return {};
    return sheet.draw(options.colour, [&](Point p, int width) -> Label {
        const Point cell = map.frame.to_user(p);
        if (!map.grid.is_open(p) || map.frame.to_grid(cell) != p) return {};
        const double cost = field.cost(cell);
        if (!std::isfinite(cost)) return overlay(p, width, {repeated(" ", width - 1) + "·", faint_style});
        const std::string number = draw::short_number(cost);
        return {repeated(" ", width - static_cast<int>(number.size())) + number};
    });
}

// The titles of the panels, and for a path the signs, the stops and the ends of links too.
Overlay overlay_of(const draw::Plan& plan, bool has_signs, std::span<const Place> stops = {}) {
    std::unordered_map<Point, std::string> glyphs;
    for (const draw::Leap& link : has_signs ? plan.links() : std::vector<draw::Leap>())
        glyphs[link.from] = glyphs[link.to] = "○";
    for (const draw::Sign& sign : has_signs ? plan.signs() : std::vector<draw::Sign>()) glyphs[sign.cell] = sign.symbol;
    for (std::size_t i = 0; i < stops.size(); ++i) glyphs[plan.point(stops[i])] = i < 9 ? std::to_string(i + 1) : "+";
    return [&plan, glyphs = std::move(glyphs)](Point point, int width, Label usual) -> Label {
        const Point cell = plan.sheet().frame.to_user(point);
        if (plan.sheet().frame.to_grid(cell) != point) return usual;
        if (const auto glyph = glyphs.find(cell); glyph != glyphs.end())
            return {centred(glyph->second, width), usual.style};
        if (!plan.is_between_panels(cell)) return usual;
        std::string title;
        for (const draw::Panel& panel : plan.panels()) {
            const std::size_t first = static_cast<std::size_t>(cell.x - panel.corner.x) * width;
            if (cell.y + 1 == panel.corner.y && first < panel.title.size()) title = panel.title.substr(first);
        }
        title.resize(width, ' ');
        return {title};
    };
}

}  // namespace

std::string draw::plan_text(const Drawing& drawing, const TextOptions& options) {
    if (std::cmp_greater(count_cells(drawing.map.size()), std::int64_t{options.columns} * options.lines)) return {};
    const Plan plan(drawing);
    const Map& sheet = plan.sheet();
    if (plan.projects()) return {};
    if (drawing.field != nullptr)
        return field_text(sheet, plan.field(*drawing.field), options, overlay_of(plan, false));
    std::vector<Point> cells;
    for (const std::vector<Point>& line : plan.lines(drawing.result != nullptr ? *drawing.result : MapResult{})) {
        const std::vector<Point> on_grid = points_on_grid(sheet, line);
        std::ranges::copy(sheet.frame.thin_walls ? every_cell(on_grid) : on_grid, std::back_inserter(cells));
    }
    return path_text(sheet, ends_on_grid(sheet, plan.ends(drawing.ends, drawing.result), {}), cells, options,
                     overlay_of(plan, true, stops_of(drawing)));
}

}  // namespace mazepath
