// Encodes PNG row by row.
#include <string>

#include "files/png_calls.hpp"
#include "mazepath/detail/file_kind.hpp"
#include "mazepath/files.hpp"
#include "picture/pixels.hpp"

namespace mazepath {
namespace {

struct Rows {
    Point size;
    int depth;
    int colour_type;
    const std::uint8_t* first;
    std::size_t stride;
    bool are_cells = false;
};

void write_bytes(png_structp png, png_bytep bytes, std::size_t count) {
    static_cast<std::ostream*>(png_get_io_ptr(png))
        ->write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(count));
}

void write_rows(std::ostream& output, const Rows& rows) {
    detail::files::Png writer(detail::files::Png::Mode::write);
    const std::string chunk(detail::cells_chunk);
    const bool written = writer.attempt([&](png_structp png, png_infop info) {
        png_set_write_fn(png, &output, write_bytes, [](png_structp) {});
        png_set_IHDR(png, info, rows.size.x, rows.size.y, rows.depth, rows.colour_type, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        // Trying every filter and searching harder take several times as long, for a slightly smaller file.
        png_set_filter(png, PNG_FILTER_TYPE_BASE, rows.depth == 1 ? PNG_FILTER_NONE : PNG_FILTER_UP);
        png_set_compression_level(png, 2);
        png_write_info(png, info);
        if (rows.are_cells) png_write_chunk(png, reinterpret_cast<png_const_bytep>(chunk.c_str()), nullptr, 0);
        png_set_packswap(png);
        for (std::int32_t y = 0; y < rows.size.y; ++y) png_write_row(png, rows.first + y * rows.stride);
        png_write_end(png, nullptr);
    });
    if (!written) throw FileError(std::string("the PNG picture cannot be encoded: ") + writer.failure());
}

}  // namespace

void write_png(std::ostream& output, const Image& image) {
    detail::picture::check_image(image);
    constexpr std::array types{PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GRAY_ALPHA, PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGBA};
    write_rows(output, {.size = {image.width, image.height},
                        .depth = 8,
                        .colour_type = types.at(image.channels - 1),
                        .first = image.pixels.data(),
                        .stride = detail::picture::offset_of(image, {0, 1})});
}

void write_png(std::ostream& output, const Grid& grid) {
    write_rows(output, {.size = {grid.width(), grid.height()},
                        .depth = 1,
                        .colour_type = PNG_COLOR_TYPE_GRAY,
                        .first = grid.bits().row(0),
                        .stride = grid.bits().stride() / 8,
                        .are_cells = true});
}

}  // namespace mazepath
