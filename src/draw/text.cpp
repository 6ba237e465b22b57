// Mazes as terminal text: blocks for walls, or box-drawing lines where they are thin.
#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "draw/cost_scale.hpp"
#include "draw/plan.hpp"
#include "map/polyline.hpp"

namespace mazepath {
namespace detail::draw {
namespace {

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

// Lays a plan's grid out in characters. A cell is `cell_width` wide, and a thin upright wall is one character wide.
class Sheet {
public:
    Sheet(const Plan& plan, int cell_width) : plan_(plan), cell_width_(cell_width) {
        // Shifted rows of hexagons are indented by half a cell. Shifted columns need two lines for each cell.
        if (!plan.hexagons()) return;
        hexagons_ = *plan.hexagons();
        indent_ = hexagons_.shifts_rows() ? cell_width / 2 : 0;
        lines_per_cell_ = hexagons_.shifts_rows() ? 1 : 2;
    }

    [[nodiscard]] bool fits(const TextOptions& options) const {
        const std::int64_t cells = plan_.size().x;
        const std::int64_t thin_walls = plan_.grid().width() - cells;
        return cells * cell_width_ + thin_walls + indent_ <= options.columns &&
               std::int64_t{plan_.grid().height()} * lines_per_cell_ <= options.lines;
    }

    // `label_of` takes a point of the grid and its width. It returns an empty label for a wall or a bare open cell.
    template <class MakeLabel>
    [[nodiscard]] std::string draw(bool colour, MakeLabel label_of) const {
        const Grid& grid = plan_.grid();
        std::string text;
        for (std::int32_t line = 0; line < (grid.height() + 1) * lines_per_cell_ - 1; ++line) {
            text.append(static_cast<std::size_t>(indent_) * hexagons_.shift({0, line}), ' ');
            for (std::int32_t x = 0; x < grid.width(); ++x) {
                const int width = plan_.has_thin_walls() && x % 2 == 0 ? 1 : cell_width_;
                const std::int32_t own_line = line - (lines_per_cell_ - 1) * hexagons_.shift({x, 0});
                const Point p{x, own_line < 0 ? -1 : own_line / lines_per_cell_};
                Label label;
                if (own_line % lines_per_cell_ == 0 && grid.contains(p))
                    label = plan_.is_between_panels(p) ? title_at(p) : label_of(p, width);
                text += label.text.empty() ? repeated(bare(p), width) : styled(label, colour);
            }
            while (text.ends_with(' ')) text.pop_back();
            text += '\n';
        }
        return text;
    }

private:
    // The part of a panel's title that lies in a cell above the panel.
    [[nodiscard]] Label title_at(Point cell) const {
        std::string title;
        for (const Panel& panel : plan_.panels()) {
            const std::size_t first = static_cast<std::size_t>(cell.x - panel.corner.x) * cell_width_;
            if (cell.y + 1 == panel.corner.y && first < panel.title.size()) title = panel.title.substr(first);
        }
        title.resize(cell_width_, ' ');
        return {title};
    }

    [[nodiscard]] std::string_view bare(Point p) const {
        const Grid& grid = plan_.grid();
        if (grid.is_open(p) || !grid.contains(p)) return " ";
        if (!plan_.has_thin_walls() || (p.x % 2 == 1 && p.y % 2 == 1)) return "█";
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

    const Plan& plan_;
    int cell_width_;
    Hexagons hexagons_{};
    int indent_ = 0;
    int lines_per_cell_ = 1;
};

std::string centred(std::string_view glyph, int width) {
    return repeated(" ", (width - 1) / 2).append(glyph).append(repeated(" ", width / 2));
}

Label cost_shade(double share, int width) {
    if (share < 1.0 / 3) return {};
    return {repeated(share < 2.0 / 3 ? "░" : "▒", width), faint_style};
}

// The characters of the links' ends, the signs and the stops, by their points on the grid.
std::unordered_map<Point, std::string> symbols_of(const Plan& plan) {
    std::unordered_map<Point, std::string> symbols;
    for (const Leap& link : plan.links()) symbols[plan.to_grid(link.from)] = symbols[plan.to_grid(link.to)] = "○";
    for (const Sign& sign : plan.signs()) symbols[plan.to_grid(sign.cell)] = sign.symbol;
    for (int number = 0; const Point stop : plan.stops())
        symbols[plan.to_grid(stop)] = ++number <= 9 ? std::to_string(number) : "+";
    return symbols;
}

// Marks one open cell in each column that a segment crosses, or in each row if it is steep.
void mark_segment(const Grid& grid, Vertex from, Vertex to, Bits& path) {
    const auto axis = std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? &Vertex::x : &Vertex::y;
    if (from.*axis > to.*axis) std::swap(from, to);
    for (auto at = static_cast<std::int32_t>(std::ceil(from.*axis)); at <= to.*axis && from != to; ++at) {
        const double share = (at - from.*axis) / (to.*axis - from.*axis);
        const auto cell = [&](double nudge) {
            return Point{static_cast<std::int32_t>(std::lround(std::lerp(from.x, to.x, share) + nudge)),
                         static_cast<std::int32_t>(std::lround(std::lerp(from.y, to.y, share) + nudge))};
        };
        const Point open = grid.is_open(cell(0.01)) ? cell(0.01) : cell(-0.01);
        if (grid.is_open(open)) path.set(open, true);
    }
}

Bits points_of_path(const Plan& plan) {
    Bits path(plan.grid().width(), plan.grid().height(), false);
    const std::span<const Vertex> vertices = plan.line(plan.result());
    for (std::size_t i = 1; i < vertices.size(); ++i) mark_segment(plan.grid(), vertices[i - 1], vertices[i], path);
    for (std::vector<Point>& line : plan.lines(plan.result(), PathForm::cells)) {
        for (Point& point : line) point = plan.to_grid(point);
        for (const Point point : plan.has_thin_walls() ? every_cell(line) : line) path.set(point, true);
    }
    return path;
}

std::string path_text(const Plan& plan, const TextOptions& options) {
    // Cells look square at this width. A narrower hexagon could not be shifted by half a cell.
    const int square_width = plan.has_thin_walls() ? 3 : 2;
    const Sheet sheet(plan, plan.hexagons() || Sheet(plan, square_width).fits(options) ? square_width : 1);
    if (!sheet.fits(options)) return {};

    const Grid& grid = plan.grid();
    Bits starts(grid.width(), grid.height(), false);
    Bits goals = starts;
    const Bits path = points_of_path(plan);
    const Ends ends = plan.ends(plan.result());
    for (const Point start : ends.starts) starts.set(plan.to_grid(start), true);
    for (const Point goal : ends.goals) goals.set(plan.to_grid(goal), true);
    const auto symbols = symbols_of(plan);
    const auto share_of = log_shares(cost_range(grid));
    return sheet.draw(options.colour, [&](Point p, int width) -> Label {
        if (starts.test(p)) return {centred("S", width), start_style};
        if (goals.test(p)) return {centred("G", width), goal_style};
        Label label = grid.is_open(p) ? cost_shade(share_of(grid.cost(p)), width) : Label{};
        if (path.test(p)) label = {plan.has_thin_walls() ? centred("•", width) : repeated("•", width), path_style};
        if (const auto symbol = symbols.find(p); symbol != symbols.end()) label.text = centred(symbol->second, width);
        return label;
    });
}

std::string field_text(const Plan& plan, const Field& field, const TextOptions& options) {
    const Sheet sheet(plan, longest_number(field) + 1);
    if (!sheet.fits(options)) return {};
    return sheet.draw(options.colour, [&](Point p, int width) -> Label {
        const Point cell = plan.to_cell(p);
        if (!plan.grid().is_open(p) || plan.to_grid(cell) != p) return {};
        const double cost = field.cost(cell);
        if (!std::isfinite(cost)) return {repeated(" ", width - 1) + "·", faint_style};
        const std::string number = short_number(cost);
        return {repeated(" ", width - static_cast<int>(number.size())) + number};
    });
}

}  // namespace
}  // namespace detail::draw

std::string Drawing::text(const TextOptions& options) const {
    using namespace detail::draw;
    // A map that cannot fit may be huge, so this check comes before any work on its cells.
    if (std::cmp_greater(detail::count_cells(map.size()), std::int64_t{options.columns} * options.lines)) return {};
    const Plan plan(*this);
    if (plan.projects()) return {};
    return plan.field() != nullptr ? field_text(plan, *plan.field(), options) : path_text(plan, options);
}

}  // namespace mazepath
