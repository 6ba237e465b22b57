// Turns a scene into SVG. Whatever would need too many shapes is embedded as pixels, which limits the file's size.
#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <span>

#include "draw/markup.hpp"
#include "draw/scene.hpp"

namespace mazepath {
namespace detail::draw {
namespace {

constexpr std::int64_t max_shape_cells = 100'000;
constexpr std::size_t max_stroke_points = 1'000'000;
// libxml2, which librsvg and ImageMagick read with, refuses an attribute of 10 MB.
constexpr std::int32_t max_strip_pixels = 1 << 19;
constexpr std::size_t max_piece_points = 100'000;

// Two decimals at most, whatever the stream's locale.
std::string number(double value) {
    std::array<char, 32> text{};
    const double rounded = std::round(value * 100) / 100;
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), rounded, std::chars_format::general, 8).ptr};
}

std::string attribute(std::string_view name, const std::string& value) {
    return std::string(" ").append(name).append("=\"").append(value).append("\"");
}

std::string attribute(std::string_view name, double value) { return attribute(name, number(value)); }

std::string attribute(std::string_view name, Rgb colour) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const std::uint8_t channel : colour) text.append({digits[channel / 16], digits[channel % 16]});
    return attribute(name, text);
}

// libxml2 also refuses to buffer 10 MB of input. Only a long run of text, such as these spaces, is sure to empty its
// buffer.
void end_element(std::ostream& out, bool is_long) { out << "\"/>" << std::string(is_long ? 8192 : 0, ' ') << '\n'; }

// One path for each colour.
void write_rectangles(std::ostream& out, const std::vector<Rectangle>& rectangles) {
    std::map<Rgb, std::string> outlines;
    for (const auto& [corner, size, colour] : rectangles) {
        outlines[colour] +=
            'M' + to_string(corner) + 'h' + number(size.x) + 'v' + number(size.y) + 'h' + number(-size.x) + 'z';
    }
    out << "<g shape-rendering=\"crispEdges\">\n";
    for (const auto& [colour, outline] : outlines) {
        out << "<path" << attribute("fill", colour) << attribute("d", outline) << "/>\n";
    }
    out << "</g>\n";
}

// A rectangle for each run of one colour in a row. Each tile of the scene must be one cell.
std::vector<Rectangle> background_rectangles(const Scene& scene) {
    std::vector<Rectangle> rectangles;
    std::vector<Rgb> row(scene.across.count);
    for (std::int32_t y = 0; y < scene.down.count; ++y) {
        scene.background(y, row);
        for (std::int32_t x = 0, end = 0; x < scene.across.count; x = end) {
            while (end < scene.across.count && row[end] == row[x]) ++end;
            const Point corner{scene.across.edge(x), scene.down.edge(y)};
            const Point beyond{scene.across.edge(end), scene.down.edge(y + 1)};
            if (row[x] != paper) rectangles.push_back({corner, beyond - corner, row[x]});
        }
    }
    return rectangles;
}

// The strips overlap, or their blurred edges would show as seams.
void write_pixels(std::ostream& out, const Image& image) {
    constexpr std::int32_t overlap = 8;
    const std::int32_t rows = std::max(1, max_strip_pixels / image.width);
    const std::ptrdiff_t row_bytes = std::ptrdiff_t{image.width} * image.channels;
    for (std::int32_t y = 0; y < image.height; y += rows) {
        Image strip{image.width, std::min(rows + overlap, image.height - y), image.channels};
        const auto first = image.pixels.begin() + y * row_bytes;
        strip.pixels.assign(first, first + strip.height * row_bytes);
        out << "<image" << attribute("y", y) << attribute("width", strip.width) << attribute("height", strip.height)
            << " href=\"data:image/png;base64," << base64(inline_png(strip));
        end_element(out, rows < image.height);
    }
}

void write_stroke(std::ostream& out, const Stroke& stroke, std::span<const Spot> points) {
    const auto pair = [](Spot s) { return number(s.x) + ',' + number(s.y); };
    out << "<path" << attribute("stroke", stroke.colour) << attribute("stroke-width", stroke.width)
        << (stroke.opacity < 1 ? attribute("opacity", stroke.opacity) : "") << " d=\"M" << pair(points.front());
    if (points.size() == 1) out << "h0";
    // Steps are taken between rounded points, so that the rounding errors do not add up.
    const auto rounded = [](Spot s) { return Spot{std::round(s.x * 100) / 100, std::round(s.y * 100) / 100}; };
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Spot step = rounded(points[i]) - rounded(points[i - 1]);
        if (step.y == 0) {
            out << 'h' << number(step.x);
        } else {
            out << (step.x == 0 ? 'v' + number(step.y) : 'l' + pair(step));
        }
    }
    end_element(out, points.size() > max_piece_points / 10);
}

void write_shapes(std::ostream& out, const Scene& scene) {
    if (!scene.rectangles.empty()) write_rectangles(out, scene.rectangles);
    out << "<g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n";
    for (const Stroke& stroke : scene.strokes) {
        std::span<const Spot> rest = stroke.points;
        for (; rest.size() > max_piece_points; rest = rest.subspan(max_piece_points - 1)) {
            write_stroke(out, stroke, rest.first(max_piece_points));
        }
        write_stroke(out, stroke, rest);
    }
    out << "</g>\n<g font-family=\"Helvetica,Arial,sans-serif\" font-weight=\"bold\" text-anchor=\"middle\">\n";
    for (const Caption& caption : scene.captions) {
        out << "<text" << attribute("x", caption.centre.x) << attribute("y", caption.centre.y + caption.height / 2)
            << attribute("font-size", caption.height / 0.72) << attribute("fill", caption.colour) << '>' << caption.text
            << "</text>\n";
    }
    out << "</g>\n";
}

bool is_crowded(const Scene& scene) {
    std::size_t points = 0;
    for (const Stroke& stroke : scene.strokes) points += stroke.points.size();
    return points > max_stroke_points;
}

void write_hexagons(std::ostream& out, const Scene& scene) {
    std::map<Rgb, std::string> outlines;
    std::vector<Rgb> row(scene.across.count);
    for (std::int32_t y = 0; y < scene.down.count; ++y) {
        scene.background(y, row);
        for (std::int32_t x = 0; x < scene.across.count; ++x) {
            std::string& outline = outlines[row[x]] += 'M';
            for (const Spot corner : hexagon(scene, {x, y})) outline += number(corner.x) + ',' + number(corner.y) + ' ';
            outline.back() = 'z';
        }
    }
    outlines.erase(bare_paper);
    for (const auto& [colour, outline] : outlines) {
        out << "<path" << attribute("fill", colour) << attribute("stroke", rim_of(colour)) << attribute("d", outline)
            << "/>\n";
    }
}

void write_scene(std::ostream& out, const Scene& scene, std::string_view title) {
    out << "<svg xmlns=\"http://www.w3.org/2000/svg\"" << attribute("width", std::round(scene.size.x / scene.unit))
        << attribute("height", std::round(scene.size.y / scene.unit))
        << attribute("viewBox", "0 0 " + number(scene.size.x) + ' ' + number(scene.size.y)) << " role=\"img\">\n<title>"
        << escaped(title) << "</title>\n";
    if (is_crowded(scene)) {
        write_pixels(out, paint(scene));
    } else if (scene.is_photo || std::max(scene.across.shrink, scene.down.shrink) > 1 ||
               std::int64_t{scene.across.count} * scene.down.count > max_shape_cells / (scene.hexagons ? 4 : 1)) {
        write_pixels(out, paint_background(scene));
        write_shapes(out, scene);
    } else {
        out << R"(<rect width="100%" height="100%")" << attribute("fill", paper) << "/>\n";
        scene.hexagons ? write_hexagons(out, scene) : write_rectangles(out, background_rectangles(scene));
        write_shapes(out, scene);
    }
    out << "</svg>\n";
}

// Whether the picture is only walls and open cells of one flat map, with at most one line over them.
bool is_simple(const Plan& plan) {
    const Map& map = plan.drawing().map;
    return plan.field() == nullptr && plan.picture() == nullptr && !plan.grid().has_costs() && !plan.has_floors() &&
           !plan.shows_heights() && plan.has_square_steps() && map.links.empty() && map.arrows.empty() &&
           map.keys.empty() && plan.result().leaps.empty() && plan.drawing().network.empty() &&
           plan.drawing().agents.empty();
}

// The scene with as many pixels along a side as an SVG has room for.
Scene svg_scene(const Plan& plan) {
    if (is_simple(plan) && std::max(plan.grid().width(), plan.grid().height()) <= full_detail) {
        Scene scene = plan_scene(plan, full_detail);
        if (!is_crowded(scene)) return scene;
    }
    return plan_scene(plan, colour_detail);
}

}  // namespace
}  // namespace detail::draw

void Drawing::write_svg(std::ostream& out, std::string_view title) const {
    using namespace detail::draw;
    write_scene(out, svg_scene(Plan(*this)), title);
}

}  // namespace mazepath
