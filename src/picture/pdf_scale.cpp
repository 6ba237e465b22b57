// Chooses the resolution of a PDF's page, from the walls and corridors of a fine drawing of it.
#include <cmath>

#include "mazepath/detail/file_kind.hpp"
#include "picture/ink.hpp"
#include "picture/outline.hpp"

namespace mazepath::detail {

int choose_pdf_scale(double width, double height, const std::function<Image(int)>& draw) {
    const auto fits = [&](int scale) {
        const double pixels_per_point = scale * 96.0 / 72;
        return std::max(width, height) * pixels_per_point < longest_canvas &&
               width * height * std::pow(pixels_per_point, 2) <= 0x1p26;
    };
    int fine = 4;
    while (fine > 1 && !fits(fine)) fine /= 2;
    const auto darkness = [](const picture::Colour& colour) { return 255 - picture::brightness(colour); };
    const picture::Mask ink = picture::Ink{picture::levels_of(draw(fine), darkness)}.stronger_than(96);
    const std::optional<picture::Walls> walls = find_walls(ink, picture::Strays::drop);
    if (!walls) return 1;
    // A wall must cover most of a pixel, and a corridor several.
    const double needed = fine * std::max(0.75 / wall_thickness(ink, walls->box), 4.0 / walls->corridor);
    int scale = 1;
    while (scale < needed && scale < 8 && fits(2 * scale)) scale *= 2;
    return scale;
}

std::string describe_pdf_page(std::uint64_t page, std::uint64_t pages, int scale) {
    return "page " + std::to_string(page) + " of " + std::to_string(pages) + " is drawn at " +
           std::to_string(96 * scale) + " pixels an inch";
}

}  // namespace mazepath::detail
