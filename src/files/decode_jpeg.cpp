// Decodes JPEG with libjpeg, the right way up.
#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <new>
#include <vector>

#include "files/codecs.hpp"
#include "files/exif.hpp"

// These need <cstdio> before them, and each other in this order.
#include <jpeglib.h>
//
#include <jerror.h>

namespace mazepath::detail::files {
namespace {

class JpegDecoder {
public:
    JpegDecoder() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = fail;
        errors_.emit_message = warn;
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }

    Image decode(std::string_view bytes) {
        call([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
            jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xffff);
            jpeg_read_header(&jpeg_, TRUE);
        });
        const Point stored{static_cast<std::int32_t>(jpeg_.image_width), static_cast<std::int32_t>(jpeg_.image_height)};
        // A block of 64 pixels takes at least a bit.
        check_claimed_size("JPEG", stored.x, stored.y, bytes.size() * 8 * 64);
        const Orientation turn = orientation();
        call([&] { jpeg_start_decompress(&jpeg_); });

        Image image{.width = turn.swap_axes ? stored.y : stored.x,
                    .height = turn.swap_axes ? stored.x : stored.y,
                    .channels = std::min(jpeg_.output_components, 3)};
        image.pixels.resize(offset_of(image, {0, image.height}));
        std::vector<std::uint8_t> row(static_cast<std::size_t>(stored.x) * jpeg_.output_components);
        for (std::int32_t y = 0; y < stored.y; ++y) {
            JSAMPROW samples = row.data();
            call([&] { jpeg_read_scanlines(&jpeg_, &samples, 1); });
            if (jpeg_.out_color_space == JCS_CMYK) cmyk_to_rgb(row);
            place_row(row, y, turn, image);
        }
        call([&] { jpeg_finish_decompress(&jpeg_); });
        return image;
    }

private:
    // libjpeg's errors come back by `longjmp`, which skips destructors, so `calls` must own nothing.
    template <class Calls>
    void call(const Calls& calls) {
        if (setjmp(escape_) != 0) {
            if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
            refuse_damaged("JPEG", errors_.msg_code == JWRN_JPEG_EOF ? cut_off : failure_.data());
        }
        calls();
    }

    static void fail(j_common_ptr jpeg) {
        JpegDecoder& self = *static_cast<JpegDecoder*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, self.failure_.data());
        std::longjmp(self.escape_, 1);
    }

    // After most warnings libjpeg makes up pixels. Cameras do leave a few stray bytes between segments.
    static void warn(j_common_ptr jpeg, int level) {
        const int code = jpeg->err->msg_code;
        const bool harmless = code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL ||
                              (code == JWRN_EXTRANEOUS_DATA && jpeg->err->msg_parm.i[0] < 16);
        if (level < 0 && !harmless) fail(jpeg);
    }

    [[nodiscard]] Orientation orientation() const {
        constexpr std::string_view label{"Exif\0\0", 6};
        for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
            const std::string_view segment(reinterpret_cast<const char*>(marker->data), marker->data_length);
            if (segment.starts_with(label)) return exif_orientation(segment.substr(label.size()));
        }
        return {};
    }

    // In place. Files store each ink inverted, as Photoshop first did.
    static void cmyk_to_rgb(std::vector<std::uint8_t>& row) {
        for (std::size_t x = 0; x < row.size() / 4; ++x) {
            const int black = row[4 * x + 3];
            for (int i = 0; i < 3; ++i) row[3 * x + i] = static_cast<std::uint8_t>(row[4 * x + i] * black / 255);
        }
    }

    static void place_row(const std::vector<std::uint8_t>& row, std::int32_t y, Orientation turn, Image& image) {
        const auto offset = [&](std::int32_t x) {
            const Point p = turn.swap_axes ? Point{y, x} : Point{x, y};
            return offset_of(
                image, {turn.mirror_x ? image.width - 1 - p.x : p.x, turn.mirror_y ? image.height - 1 - p.y : p.y});
        };
        const std::size_t channels = image.channels;
        const std::size_t length = (turn.swap_axes ? image.height : image.width) * channels;
        const std::size_t step = offset(1) - offset(0);  // wraps around where it goes backward
        std::uint8_t* const pixels = image.pixels.data();
        if (step == channels) {
            std::copy_n(row.data(), length, pixels + offset(0));
            return;
        }
        for (std::size_t from = 0, to = offset(0); from < length; from += channels, to += step) {
            for (std::size_t i = 0; i < channels; ++i) pixels[to + i] = row[from + i];
        }
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf escape_{};
    std::array<char, JMSG_LENGTH_MAX> failure_{};
};

}  // namespace

Image decode_jpeg(std::string_view bytes) { return JpegDecoder().decode(bytes); }

}  // namespace mazepath::detail::files
