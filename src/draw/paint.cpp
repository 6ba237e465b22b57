// Turns a scene into pixels.
#include <algorithm>
#include <cstring>

#include "draw/glyphs.hpp"
#include "draw/scene.hpp"

namespace mazepath {
namespace detail::draw {
namespace {

std::uint8_t* pixel_at(Image& image, Point p) {
    return &image.pixels[(static_cast<std::size_t>(p.y) * image.width + p.x) * 3];
}

void fill(Image& image, const Rectangle& rectangle) {
    for (std::int32_t y = 0; y < rectangle.size.y; ++y) {
        std::uint8_t* pixel = pixel_at(image, rectangle.corner + Point{0, y});
        for (std::int32_t x = 0; x < rectangle.size.x; ++x) pixel = std::ranges::copy(rectangle.colour, pixel).out;
    }
}

// Leaves the mean colour of each tile in a row of tiles at the start of `row`.
void tile_colours(const Scene& scene, std::int32_t tile_y, std::vector<Rgb>& row) {
    const Axis& across = scene.across;
    if (across.shrink == 1 && scene.down.shrink == 1) return scene.background(tile_y, row);
    std::vector<std::array<std::uint64_t, 3>> sums(across.tiles());
    const auto columns = [&](std::int32_t tile) {
        return std::min(across.shrink, across.count - tile * across.shrink);
    };
    const std::int32_t rows = std::min(scene.down.shrink, scene.down.count - tile_y * scene.down.shrink);
    for (std::int32_t y = 0; y < rows; ++y) {
        scene.background(tile_y * scene.down.shrink + y, row);
        const Rgb* colour = row.data();
        for (std::int32_t tile = 0; tile < std::ssize(sums); ++tile) {
            std::array<std::uint64_t, 3> sum = sums[tile];
            for (const Rgb* const end = colour + columns(tile); colour != end; ++colour) {
                sum = {sum[0] + (*colour)[0], sum[1] + (*colour)[1], sum[2] + (*colour)[2]};
            }
            sums[tile] = sum;
        }
    }
    for (std::int32_t tile = 0; tile < std::ssize(sums); ++tile) {
        const auto cells = static_cast<std::uint64_t>(columns(tile)) * rows;
        for (std::size_t i = 0; i < 3; ++i) row[tile][i] = static_cast<std::uint8_t>(sums[tile][i] / cells);
    }
}

// The pixels from `low` up to but not including `high`.
struct Bounds {
    Point low;
    Point high;
};

Bounds bounds_of(std::span<const Spot> points, double reach, const Image& image) {
    Spot low = points.front();
    Spot high = low;
    for (const Spot p : points) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y)};
    }
    const auto pixel = [&](Spot s) {
        return Point{std::clamp(static_cast<std::int32_t>(s.x), 0, image.width),
                     std::clamp(static_cast<std::int32_t>(s.y), 0, image.height)};
    };
    return {pixel(low - Spot{reach, reach}), pixel(high + Spot{reach + 1, reach + 1})};
}

// How much of each pixel a stroke covers. A stroke's segments overlap, so all are covered before any is blended.
class Coverage {
public:
    Coverage(const Stroke& stroke, const Image& image)
        : radius_(stroke.width / 2),
          bounds_(bounds_of(stroke.points, radius_ + 1, image)),
          size_(bounds_.high - bounds_.low),
          shares_(static_cast<std::size_t>(size_.x) * size_.y) {
        Spot from = stroke.points.front();
        for (const Spot to : stroke.points) {
            // A long slanting segment is cut up, since its own rectangle is mostly empty.
            const int pieces = 1 + static_cast<int>(length(to - from) / (16 + 4 * radius_));
            const Spot piece = (to - from) * (1.0 / pieces);
            for (int i = 0; i < pieces; ++i) cover(from + piece * i, piece, image);
            from = to;
        }
    }

    void blend(Image& image, Rgb colour, double opacity) const {
        const std::uint8_t* share = shares_.data();
        for (std::int32_t y = bounds_.low.y; y < bounds_.high.y; ++y) {
            for (std::int32_t x = bounds_.low.x; x < bounds_.high.x; ++x, ++share) {
                if (*share == 0) continue;
                std::uint8_t* const pixel = pixel_at(image, {x, y});
                std::ranges::copy(mix({pixel[0], pixel[1], pixel[2]}, colour, opacity * *share / 255), pixel);
            }
        }
    }

private:
    void cover(Spot from, Spot run, const Image& image) {
        const Bounds near = bounds_of(std::array{from, from + run}, radius_, image);
        const Spot share_of_run = run * (1 / std::max(dot(run, run), 1e-12));
        for (std::int32_t y = near.low.y; y < near.high.y; ++y) {
            for (std::int32_t x = near.low.x; x < near.high.x; ++x) {
                const Spot offset = Spot{x + 0.5, y + 0.5} - from;
                const double distance = length(offset - run * std::clamp(dot(offset, share_of_run), 0.0, 1.0));
                std::uint8_t& share =
                    shares_[static_cast<std::size_t>(y - bounds_.low.y) * size_.x + x - bounds_.low.x];
                share =
                    std::max(share, static_cast<std::uint8_t>(255 * std::clamp(radius_ + 0.5 - distance, 0.0, 1.0)));
            }
        }
    }

    double radius_;
    Bounds bounds_;
    Point size_;
    std::vector<std::uint8_t> shares_;
};

void paint(Image& image, const std::vector<Stroke>& strokes) {
    for (const Stroke& stroke : strokes) Coverage(stroke, image).blend(image, stroke.colour, stroke.opacity);
}

// Neighbours overlap by half a pixel, so that no seam shows between two hexagons of one colour.
void paint_hexagon(Image& image, const std::array<Spot, 6>& corners, Rgb colour, Rgb rim_colour) {
    const Bounds near = bounds_of(corners, 1, image);
    std::array<Spot, 6> inward{};
    for (std::size_t i = 0; i < 6; ++i) {
        const Spot normal{corners[i].y - corners[(i + 1) % 6].y, corners[(i + 1) % 6].x - corners[i].x};
        inward[i] = normal * ((dot(normal, corners[(i + 3) % 6] - corners[i]) > 0 ? 1 : -1) / length(normal));
    }
    for (std::int32_t y = near.low.y; y < near.high.y; ++y) {
        for (std::int32_t x = near.low.x; x < near.high.x; ++x) {
            double depth = 2;
            for (std::size_t i = 0; i < 6; ++i)
                depth = std::min(depth, dot(inward[i], Spot{x + 0.5, y + 0.5} - corners[i]));
            std::uint8_t* const pixel = pixel_at(image, {x, y});
            const Rgb inside = mix(rim_colour, colour, std::clamp(depth, 0.0, 1.0));
            std::ranges::copy(mix({pixel[0], pixel[1], pixel[2]}, inside, std::clamp(depth + 1, 0.0, 1.0)), pixel);
        }
    }
}

}  // namespace

Image paint_background(const Scene& scene) {
    Image image{.width = scene.size.x, .height = scene.size.y};
    image.pixels.assign(static_cast<std::size_t>(image.width) * image.height * 3, paper[0]);
    const Axis& across = scene.across;
    std::vector<Rgb> row(across.count);
    for (std::int32_t y = 0; y < scene.down.tiles(); ++y) {
        tile_colours(scene, y, row);
        for (std::int32_t x = 0; scene.hexagons && x < across.count; ++x) {
            if (row[x] != bare_paper)
                paint_hexagon(image, hexagon(scene, {x, y}), row[x], scene.cell_size() >= 8 ? rim_of(row[x]) : row[x]);
        }
        if (scene.hexagons) continue;
        std::uint8_t* const first_line = pixel_at(image, {across.margin, scene.down.edge(y)});
        std::uint8_t* pixel = first_line;
        for (std::int32_t x = 0, tiles = across.tiles(); x < tiles; ++x) {
            for (std::int32_t i = x % 2 == 0 ? across.even : across.odd; i > 0; --i, pixel += 3) {
                std::memcpy(pixel, row[x].data(), 3);
            }
        }
        for (std::int32_t line = scene.down.edge(y) + 1; line < scene.down.edge(y + 1); ++line) {
            std::copy(first_line, pixel, pixel_at(image, {across.margin, line}));
        }
    }
    return image;
}

Image paint(const Scene& scene) {
    Image image = paint_background(scene);
    for (const Rectangle& rectangle : scene.rectangles) fill(image, rectangle);
    paint(image, scene.strokes);
    for (const Caption& caption : scene.captions) paint(image, lettering(caption));
    return image;
}

}  // namespace detail::draw

Image Drawing::image(std::int32_t max_side) const {
    using namespace detail::draw;
    return paint(plan_scene(Plan(*this), std::clamp(max_side, 1, full_detail)));
}

}  // namespace mazepath
