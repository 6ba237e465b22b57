// Decodes BMP, GIF, JPEG, PNM and WebP, and grey pictures of costs, with GraphicsMagick.
#include <magick/api.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "files/codecs.hpp"
#include "files/shared_library.hpp"
#include "mazepath/detail/file_kind.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::files {
namespace {

using read::text::contains;

// The library is kept to one thread and to memory: it runs no program, and opens no file or address.
struct Magick {
    SharedLibrary library{MAZEPATH_MAGICK};
    MAZEPATH_IMPORT(InitializeMagickEx);
    MAZEPATH_IMPORT(SetMagickResourceLimit);
    MAZEPATH_IMPORT(MagickSetConfirmAccessHandler);
    MAZEPATH_IMPORT(GetExceptionInfo);
    MAZEPATH_IMPORT(DestroyExceptionInfo);
    MAZEPATH_IMPORT(CloneImageInfo);
    MAZEPATH_IMPORT(DestroyImageInfo);
    MAZEPATH_IMPORT(AllocateImage);
    MAZEPATH_IMPORT(DestroyImageList);
    MAZEPATH_IMPORT(PingBlob);
    MAZEPATH_IMPORT(BlobToImage);
    MAZEPATH_IMPORT(GetImageProfile);
    MAZEPATH_IMPORT(SetImageProfile);
    MAZEPATH_IMPORT(GetImageAttribute);
    MAZEPATH_IMPORT(TransformColorspace);
    MAZEPATH_IMPORT(IsGrayImage);
    MAZEPATH_IMPORT(DispatchImage);

    Magick() {
        InitializeMagickEx(nullptr, MAGICK_OPT_NO_SIGNAL_HANDER, nullptr);
        SetMagickResourceLimit(DiskResource, 0);
        SetMagickResourceLimit(ThreadsResource, 1);
        MagickSetConfirmAccessHandler(
            [](ConfirmAccessMode, const char*, ExceptionInfo*) -> MagickPassFail { return MagickFail; });
    }
};

const Magick& magick() {
    static const Magick loaded;
    return loaded;
}

/// A picture's frames or pages, in GraphicsMagick's form.
using Frames = std::unique_ptr<::Image, void (*)(::Image*)>;

Frames owned(::Image* frames) { return {frames, magick().DestroyImageList}; }

/// The worst error or warning from the calls that received this object.
struct DecoderError : ExceptionInfo {
    DecoderError() : ExceptionInfo{} { magick().GetExceptionInfo(this); }
    DecoderError(const DecoderError&) = delete;
    DecoderError& operator=(const DecoderError&) = delete;
    ~DecoderError() { destroy_(this); }

private:
    void (*destroy_)(ExceptionInfo*) = magick().DestroyExceptionInfo;
};

// GraphicsMagick takes memory for a progressive JPEG before it tells the size, so that is looked up here.
void check_claimed_size(std::string_view jpeg) {
    const auto byte = [&](std::size_t at) { return at < jpeg.size() ? static_cast<std::uint8_t>(jpeg[at]) : 0; };
    const auto number = [&](std::size_t at) -> std::int64_t { return byte(at) * 256 + byte(at + 1); };
    for (std::size_t at = 2; (at = jpeg.find_first_not_of('\xff', jpeg.find('\xff', at))) < jpeg.size();
         at += 1 + number(at + 1)) {
        if (byte(at) < 0xc0 || byte(at) > 0xc2) continue;
        const std::int64_t pixels = number(at + 6) * number(at + 4);
        if (pixels > 0) check_picture_size(number(at + 6), number(at + 4));
        // A block of 64 pixels takes at least a bit.
        if (pixels > std::ssize(jpeg) * 8 * 64) refuse_damaged("JPEG", cut_off);
        return;
    }
}

class RasterDecoder {
public:
    RasterDecoder(std::string_view format, std::string_view bytes) : format_(format), bytes_(bytes) {
        if (format == "JPEG") check_claimed_size(bytes);
        header_ = load(magick().PingBlob);
        check_picture_size(static_cast<std::int64_t>(header_->columns), static_cast<std::int64_t>(header_->rows));
    }

    [[nodiscard]] const ::Image& header() const { return *header_; }
    [[nodiscard]] Frames pixels() const { return load(magick().BlobToImage); }

    // The channels that `map` lists.
    [[nodiscard]] Image channels(const ::Image& frame, const std::string& map) const {
        Image image{static_cast<std::int32_t>(frame.columns), static_cast<std::int32_t>(frame.rows),
                    static_cast<std::int32_t>(map.size())};
        image.pixels.resize(offset_of(image, {0, image.height}));
        DecoderError error;
        if (magick().DispatchImage(&frame, 0, 0, frame.columns, frame.rows, map.c_str(), CharPixel, image.pixels.data(),
                                   &error) == MagickFail)
            refuse(error);
        return image;
    }

    // Red, green, blue and alpha, of 16 bits each.
    void read_deep_row(const ::Image& frame, std::int32_t y, std::vector<std::array<std::uint16_t, 4>>& row) const {
        row.resize(frame.columns);
        DecoderError error;
        if (magick().DispatchImage(&frame, 0, y, frame.columns, 1, "RGBA", ShortPixel, row.data(), &error) ==
            MagickFail)
            refuse(error);
    }

private:
    [[nodiscard]] Frames load(decltype(&::BlobToImage) call) const {
        const std::unique_ptr<ImageInfo, void (*)(ImageInfo*)> info(magick().CloneImageInfo(nullptr),
                                                                    magick().DestroyImageInfo);
        // A file name such as "BMP:" forces GraphicsMagick to use that decoder.
        (std::string(format_) + ':').copy(info->filename, sizeof info->filename - 1);
        format_.copy(info->magick, sizeof info->magick - 1);
        info->subrange = 1;
        DecoderError error;
        Frames frames = owned(call(info.get(), bytes_.data(), bytes_.size(), &error));
        if (!frames || !is_harmless(error)) refuse(error);
        return frames;
    }

    // After most warnings about a damaged file, GraphicsMagick invents the missing pixels.
    [[nodiscard]] bool is_harmless(const DecoderError& error) const {
        if (error.severity >= ErrorException) return false;
        const std::string_view reason = error.reason != nullptr ? error.reason : "";
        if (error.severity != CorruptImageWarning) return true;
        return format_ == "JPEG" && is_harmless_jpeg_warning(reason, bytes_);
    }

    [[noreturn]] void refuse(const DecoderError& error) const {
        const std::string_view reason = error.reason != nullptr ? error.reason : "it is damaged";
        if (error.severity % 100 == ResourceLimitError % 100 || error.severity % 100 == CacheError % 100 ||
            contains(reason, "nsufficient memory"))
            throw std::bad_alloc();
        if (format_ == "WebP" && contains(bytes_.substr(0, 64), "ANIM")) refuse_damaged(format_, "it is animated");
        refuse_damaged(format_, contains(reason, "end") || contains(reason, "Insufficient") ? cut_off : reason);
    }

    std::string_view format_;
    std::string_view bytes_;
    Frames header_{nullptr, nullptr};
};

int orientation_of(const ::Image& frame) {
    std::size_t size = 0;
    const unsigned char* const exif = magick().GetImageProfile(&frame, "EXIF", &size);
    return exif != nullptr ? exif_orientation({reinterpret_cast<const char*>(exif), size}) : frame.orientation;
}

// The first frame of a GIF may cover only a part of its screen.
Image on_screen(const Image& frame, const RectangleInfo& screen) {
    Image image{static_cast<std::int32_t>(screen.width), static_cast<std::int32_t>(screen.height), frame.channels};
    image.pixels.resize(offset_of(image, {0, image.height}));
    const Point corner{static_cast<std::int32_t>(screen.x), static_cast<std::int32_t>(screen.y)};
    for (std::int32_t y = 0; y < frame.height; ++y) {
        std::copy_n(&frame.pixels[offset_of(frame, {0, y})], offset_of(frame, {0, 1}),
                    &image.pixels[offset_of(image, corner + Point{0, y})]);
    }
    return image;
}

bool has_larger_screen(const ::Image& frame) {
    const RectangleInfo& screen = frame.page;
    const bool fits = screen.x + frame.columns <= screen.width && screen.y + frame.rows <= screen.height;
    return fits && screen.width * screen.height > frame.columns * frame.rows;
}

}  // namespace

int exif_orientation(std::string_view exif) {
    const Frames holder = owned(magick().AllocateImage(nullptr));
    if (!holder) throw std::bad_alloc();
    // JPEG has this prefix, and PNG and WebP mostly do not.
    const std::string prefix("Exif\0\0", 6);
    const std::string block = (exif.starts_with(prefix) ? "" : prefix) + std::string(exif);
    magick().SetImageProfile(holder.get(), "EXIF", reinterpret_cast<const unsigned char*>(block.data()), block.size());
    const ImageAttribute* const tag = magick().GetImageAttribute(holder.get(), "EXIF:Orientation");
    return tag != nullptr && tag->value != nullptr ? tag->value[0] - '0' : 1;
}

Grid decode_grey_costs(std::string_view format, std::string bytes) {
    tidy_pnm(bytes);
    const RasterDecoder decoder(format, bytes);
    const Frames frame = decoder.pixels();
    const double scale = greatest_sample(bytes) / 65535.0;
    Grid grid(static_cast<std::int64_t>(frame->columns), static_cast<std::int64_t>(frame->rows));
    std::vector<std::array<std::uint16_t, 4>> pixels;
    std::vector<double> costs(grid.width());
    for (std::int32_t y = 0; y < grid.height(); ++y) {
        decoder.read_deep_row(*frame, y, pixels);
        std::ranges::transform(pixels, costs.begin(), [&](const auto& pixel) -> double {
            const auto [red, green, blue, alpha] = pixel;
            if (frame->matte != 0 && alpha == 0) return -1;
            if (red == green && red == blue) return std::round(red * scale);
            throw InputError(Message{"the picture has several bands, of colour, and ", Option::costs,
                                     " needs one; save it in grey"});
        });
        grid.set_cost_row(y, costs);
    }
    return grid;
}

Picture decode_raster(std::string_view format, std::string_view bytes) {
    const RasterDecoder decoder(format, bytes);
    const ::Image& header = decoder.header();
    const bool needs_screen = format == "GIF" && has_larger_screen(header);
    if (needs_screen && header.page.width * header.page.height > (1U << 22U) + 4 * header.columns * header.rows) {
        throw InputError(Message{"the GIF's screen is past the limit for so small a frame; save the frame as PNG"},
                         ErrorCode::too_large);
    }

    const Frames frame = decoder.pixels();
    if (!IsRGBCompatibleColorspace(frame->colorspace) &&
        magick().TransformColorspace(frame.get(), RGBColorspace) == MagickFail)
        throw std::bad_alloc();
    DecoderError ignored;
    Image image = decoder.channels(*frame, std::string(magick().IsGrayImage(frame.get(), &ignored) != 0 ? "R" : "RGB") +
                                               (frame->matte != 0 || needs_screen ? "A" : ""));
    if (needs_screen) image = on_screen(image, frame->page);
    return upright({std::move(image)}, orientation_of(*frame));
}

}  // namespace mazepath::detail::files
