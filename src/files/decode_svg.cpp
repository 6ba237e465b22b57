// Draws SVG with librsvg. librsvg is given no base address, so it follows no link to another file.
#include <librsvg/rsvg.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>

#include "files/codecs.hpp"
#include "files/shared_library.hpp"

namespace mazepath::detail::files {
namespace {

struct Rsvg {
    SharedLibrary library{MAZEPATH_RSVG};
    MAZEPATH_IMPORT(rsvg_handle_new_from_data);
    MAZEPATH_IMPORT(rsvg_handle_set_dpi);
    MAZEPATH_IMPORT(rsvg_handle_get_intrinsic_size_in_pixels);
    MAZEPATH_IMPORT(rsvg_handle_get_intrinsic_dimensions);
    MAZEPATH_IMPORT(rsvg_handle_render_document);
    MAZEPATH_IMPORT(cairo_image_surface_create_for_data);
    MAZEPATH_IMPORT(cairo_create);
    MAZEPATH_IMPORT(cairo_destroy);
    MAZEPATH_IMPORT(cairo_surface_destroy);
    MAZEPATH_IMPORT(g_error_free);
    MAZEPATH_IMPORT(g_object_unref);

    void check(GError* error) const {
        const std::unique_ptr<GError, void (*)(GError*)> owned(error, g_error_free);
        if (owned)
            refuse_damaged("SVG", std::string_view(owned->message).substr(0, std::strcspn(owned->message, "\n")));
    }
};

// Cairo keeps a pixel as one number, with its colour multiplied by its alpha.
void to_rgba(std::vector<std::uint8_t>& pixels) {
    for (std::size_t at = 0; at < pixels.size(); at += 4) {
        std::uint32_t argb = 0;
        std::memcpy(&argb, &pixels[at], 4);
        const std::uint32_t alpha = argb >> 24U;
        for (unsigned i = 0; i < 3 && alpha > 0; ++i) {
            pixels[at + i] = static_cast<std::uint8_t>(((argb >> (16 - 8 * i) & 255U) * 255 + alpha / 2) / alpha);
        }
        pixels[at + 3] = static_cast<std::uint8_t>(alpha);
    }
}

}  // namespace

Picture decode_svg(std::string_view bytes) {
    static const Rsvg rsvg;
    GError* error = nullptr;
    const std::unique_ptr<RsvgHandle, void (*)(void*)> handle(
        rsvg.rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes.data()), bytes.size(), &error),
        rsvg.g_object_unref);
    rsvg.check(error);
    rsvg.rsvg_handle_set_dpi(handle.get(), 96);

    RsvgRectangle area{};
    std::string note;
    if (rsvg.rsvg_handle_get_intrinsic_size_in_pixels(handle.get(), &area.width, &area.height) == FALSE) {
        RsvgRectangle view{};
        rsvg.rsvg_handle_get_intrinsic_dimensions(handle.get(), nullptr, nullptr, nullptr, nullptr, nullptr, &view);
        // The drawing's units may be whole cells, whose walls would then be thinner than a pixel.
        const int scale = static_cast<int>(std::max(1.0, 1000 / std::max({view.width, view.height, 1.0})));
        area = {0, 0, view.width * scale, view.height * scale};
        note = "the SVG has no size, and a unit of its viewBox is drawn as " + std::to_string(scale) + " px";
    }
    if (!(area.width >= 1 && area.height >= 1)) throw InputError("the SVG has no size; give it a width and a height");
    constexpr double longest = 32767;
    if (std::max(area.width, area.height) > longest) {
        throw InputError(Message{"the SVG is past the limit of 32,767 pixels a side; lower its width and height"},
                         ErrorCode::too_large);
    }
    Image image{static_cast<std::int32_t>(std::lround(area.width)), static_cast<std::int32_t>(std::lround(area.height)),
                4};
    check_picture_size(image.width, image.height);
    image.pixels.resize(offset_of(image, {0, image.height}));

    area = {0, 0, static_cast<double>(image.width), static_cast<double>(image.height)};
    cairo_surface_t* const surface = rsvg.cairo_image_surface_create_for_data(
        image.pixels.data(), CAIRO_FORMAT_ARGB32, image.width, image.height, 4 * image.width);
    cairo_t* const canvas = rsvg.cairo_create(surface);
    rsvg.rsvg_handle_render_document(handle.get(), canvas, &area, &error);
    rsvg.cairo_destroy(canvas);
    rsvg.cairo_surface_destroy(surface);
    rsvg.check(error);
    to_rgba(image.pixels);
    return {std::move(image), note};
}

}  // namespace mazepath::detail::files
