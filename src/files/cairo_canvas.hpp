// Gives librsvg and Poppler a Cairo canvas to draw on.
#pragma once

#include <cairo.h>

#include <cmath>
#include <cstring>

#include "files/codecs.hpp"
#include "files/shared_library.hpp"
#include "mazepath/detail/file_kind.hpp"

namespace mazepath::detail::files {

/// `library` is one that links Cairo. `draw` must not throw. What it leaves alone is transparent.
template <class Draw>
Image draw_on_canvas(const SharedLibrary& library, double width, double height, const Draw& draw) {
    MAZEPATH_IMPORT(cairo_image_surface_create_for_data);
    MAZEPATH_IMPORT(cairo_create);
    MAZEPATH_IMPORT(cairo_destroy);
    MAZEPATH_IMPORT(cairo_surface_destroy);
    if (!(std::max(width, height) <= longest_canvas)) {
        throw InputError(Message{"the drawing is past the limit of 32,767 pixels a side; lower its width and height"},
                         ErrorCode::too_large);
    }
    Image image{static_cast<std::int32_t>(std::lround(width)), static_cast<std::int32_t>(std::lround(height)), 4};
    check_picture_size(image.width, image.height);
    image.pixels.resize(offset_of(image, {0, image.height}));
    cairo_surface_t* const surface = cairo_image_surface_create_for_data(image.pixels.data(), CAIRO_FORMAT_ARGB32,
                                                                         image.width, image.height, 4 * image.width);
    cairo_t* const canvas = cairo_create(surface);
    draw(canvas, image);
    cairo_destroy(canvas);
    cairo_surface_destroy(surface);
    // Cairo keeps a pixel as one number, with its colour multiplied by its alpha.
    for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
        std::uint32_t argb = 0;
        std::memcpy(&argb, &image.pixels[at], 4);
        const std::uint32_t alpha = argb >> 24U;
        for (unsigned i = 0; i < 3 && alpha > 0; ++i)
            image.pixels[at + i] = static_cast<std::uint8_t>(((argb >> (16 - 8 * i) & 255U) * 255 + alpha / 2) / alpha);
        image.pixels[at + 3] = static_cast<std::uint8_t>(alpha);
    }
    return image;
}

}  // namespace mazepath::detail::files
