#include "files/tiff_file.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <vector>

#include "files/codecs.hpp"
#include "files/shared_library.hpp"

namespace mazepath::detail::files {
namespace {

struct Libtiff {
    SharedLibrary library{MAZEPATH_TIFF};
    MAZEPATH_IMPORT(TIFFOpenOptionsAlloc);
    MAZEPATH_IMPORT(TIFFOpenOptionsFree);
    MAZEPATH_IMPORT(TIFFOpenOptionsSetErrorHandlerExtR);
    MAZEPATH_IMPORT(TIFFOpenOptionsSetWarningHandlerExtR);
    MAZEPATH_IMPORT(TIFFClientOpenExt);
    MAZEPATH_IMPORT(TIFFClose);
    MAZEPATH_IMPORT(TIFFGetFieldDefaulted);
    MAZEPATH_IMPORT(TIFFLastDirectory);
    MAZEPATH_IMPORT(TIFFIsTiled);
    MAZEPATH_IMPORT(TIFFReadEncodedStrip);
    MAZEPATH_IMPORT(TIFFReadEncodedTile);
};

const Libtiff& libtiff() {
    static const Libtiff loaded;
    return loaded;
}

int note_failure(TIFF* /*file*/, void* failure, const char* /*module*/, const char* format, va_list values) {
    std::array<char, 200> text{};
    std::vsnprintf(text.data(), text.size(), format, values);
    *static_cast<std::string*>(failure) = text.data();
    return 1;
}

using Widen = void (*)(const std::uint8_t* samples, std::span<double> numbers);

template <class Sample>
void widen(const std::uint8_t* samples, std::span<double> numbers) {
    for (double& number : numbers) {
        Sample sample{};
        std::memcpy(&sample, samples, sizeof sample);
        number = static_cast<double>(sample);
        samples += sizeof sample;
    }
}

template <class Signed>
Widen whole_widener(int format) {
    return format == SAMPLEFORMAT_INT ? widen<Signed> : widen<std::make_unsigned_t<Signed>>;
}

Widen widener(int format, int bits) {
    if (format == SAMPLEFORMAT_IEEEFP && bits >= 32) return bits == 32 ? widen<float> : widen<double>;
    if (format == SAMPLEFORMAT_INT || format == SAMPLEFORMAT_UINT) {
        if (bits == 8) return whole_widener<std::int8_t>(format);
        if (bits == 16) return whole_widener<std::int16_t>(format);
        if (bits == 32) return whole_widener<std::int32_t>(format);
        if (bits == 64) return whole_widener<std::int64_t>(format);
    }
    throw InputError("this TIFF's kind of number, of " + std::to_string(bits) +
                     " bits, is not read; save it with whole numbers of 16 bits, or floats of 32");
}

}  // namespace

TiffFile::TiffFile(std::string_view bytes) : bytes_(bytes), tiff_(nullptr, libtiff().TIFFClose) {
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(libtiff().TIFFOpenOptionsAlloc(),
                                                                               libtiff().TIFFOpenOptionsFree);
    if (!options) throw std::bad_alloc();
    libtiff().TIFFOpenOptionsSetErrorHandlerExtR(options.get(), note_failure, &failure_);
    libtiff().TIFFOpenOptionsSetWarningHandlerExtR(options.get(), note_failure, &failure_);
    const auto read = [](thandle_t handle, void* out, tmsize_t size) {
        TiffFile& file = *static_cast<TiffFile*>(handle);
        const std::size_t count =
            file.bytes_.copy(static_cast<char*>(out), size, std::min(file.position_, file.bytes_.size()));
        file.position_ += count;
        return static_cast<tmsize_t>(count);
    };
    const auto seek = [](thandle_t handle, toff_t offset, int from) -> toff_t {
        TiffFile& file = *static_cast<TiffFile*>(handle);
        if (from != SEEK_CUR) file.position_ = from == SEEK_END ? file.bytes_.size() : 0;
        return file.position_ += offset;
    };
    const auto size = [](thandle_t handle) -> toff_t { return static_cast<TiffFile*>(handle)->bytes_.size(); };
    tiff_.reset(libtiff().TIFFClientOpenExt(
        "", "r", this, read, read, seek, [](thandle_t) { return 0; }, size, nullptr, nullptr, options.get()));
    if (!tiff_) refuse();
}

int TiffFile::small_tag(std::uint32_t tag) const {
    std::uint16_t value = 0;
    libtiff().TIFFGetFieldDefaulted(tiff_.get(), tag, &value);
    return value;
}

std::int64_t TiffFile::large_tag(std::uint32_t tag) const {
    std::uint32_t value = 0;
    libtiff().TIFFGetFieldDefaulted(tiff_.get(), tag, &value);
    return value;
}

bool TiffFile::has_more_pages() const { return libtiff().TIFFLastDirectory(tiff_.get()) == 0; }

void TiffFile::read_numbers(const std::function<void(Point, std::span<const double>)>& visit) const {
    const int bits = small_tag(TIFFTAG_BITSPERSAMPLE);
    const Widen to_numbers = widener(small_tag(TIFFTAG_SAMPLEFORMAT), bits);
    // A strip is a tile as wide as the picture.
    const bool is_tiled = libtiff().TIFFIsTiled(tiff_.get()) != 0;
    const auto read_tile = is_tiled ? libtiff().TIFFReadEncodedTile : libtiff().TIFFReadEncodedStrip;
    const std::int64_t columns = is_tiled ? large_tag(TIFFTAG_TILEWIDTH) : width();
    const std::int64_t rows = std::min(height(), large_tag(is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP));
    check_picture_size(columns, rows);
    const std::int64_t row_bytes = columns * bits / 8;
    // Left unfilled, so that a size that is a lie takes no memory.
    const auto tile = std::make_unique_for_overwrite<std::uint8_t[]>(rows * row_bytes);  // NOLINT(*-c-arrays)
    std::vector<double> numbers;
    std::uint32_t count = 0;
    for (std::int64_t top = 0; top < height(); top += rows) {
        const std::int64_t used_rows = std::min(rows, height() - top);
        for (std::int64_t left = 0; left < width(); left += columns) {
            if (read_tile(tiff_.get(), count++, tile.get(), used_rows * row_bytes) < used_rows * row_bytes) refuse();
            numbers.resize(std::min(columns, width() - left));
            for (std::int64_t row = 0; row < used_rows; ++row) {
                to_numbers(&tile[row * row_bytes], numbers);
                visit({static_cast<std::int32_t>(left), static_cast<std::int32_t>(top + row)}, numbers);
            }
        }
    }
}

void TiffFile::refuse() const { refuse_damaged("TIFF", failure_.empty() ? cut_off : failure_); }

}  // namespace mazepath::detail::files
