#include "files/tiff_file.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <vector>

#include "files/codecs.hpp"
#include "mazepath/grid.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::files {
namespace {

using Widen = std::function<void(const std::uint8_t* samples, std::span<double> numbers)>;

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

// Samples that do not fill whole bytes follow each other from the highest bit down.
Widen packed_widener(int bits) {
    return [bits](const std::uint8_t* samples, std::span<double> numbers) {
        std::uint64_t held = 0;
        int count = 0;
        for (double& number : numbers) {
            for (; count < bits; count += 8) held = held << 8U | *samples++;
            count -= bits;
            number = static_cast<double>(held >> count & ((std::uint64_t{1} << bits) - 1));
        }
    };
}

Widen widener(int format, int bits) {
    if (format == SAMPLEFORMAT_UINT && bits < 32 && bits % 8 != 0) return packed_widener(bits);
    if (format == SAMPLEFORMAT_IEEEFP && (bits == 32 || bits == 64)) return bits == 32 ? widen<float> : widen<double>;
    if (format == SAMPLEFORMAT_INT || format == SAMPLEFORMAT_UINT) {
        if (bits == 8) return whole_widener<std::int8_t>(format);
        if (bits == 16) return whole_widener<std::int16_t>(format);
        if (bits == 32) return whole_widener<std::int32_t>(format);
        if (bits == 64) return whole_widener<std::int64_t>(format);
    }
    throw InputError("this TIFF's kind of number, of " + std::to_string(bits) +
                     " bits, is not read; save it with whole numbers of 16 bits, or floats of 32");
}

std::streambuf& rewound(std::streambuf& bytes) {
    bytes.pubseekpos(0, std::ios::in);
    return bytes;
}

}  // namespace

TiffFile::TiffFile(std::streambuf& bytes) : tiff_(open_tiff(rewound(bytes), "r", failure_)) {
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

void TiffFile::turn_page() {
    if (libtiff().TIFFReadDirectory(tiff_.get()) == 0) refuse();
}

// How libtiff hands over a tag that is not its own depends on what else in the process has declared it.
std::pair<const void*, std::size_t> TiffFile::find_tag(std::uint32_t tag, TIFFDataType type) const {
    const TIFFField* const field = libtiff().TIFFFindField(tiff_.get(), tag, TIFF_ANY);
    if (field == nullptr || libtiff().TIFFFieldDataType(field) != type) return {};
    const void* values = nullptr;
    std::uint32_t count = 0;  // 16 bits fill its low half
    if (libtiff().TIFFFieldSetGetCountSize(field) > 0) {
        libtiff().TIFFGetField(tiff_.get(), tag, &count, &values);
    } else if (type == TIFF_ASCII && libtiff().TIFFGetField(tiff_.get(), tag, &values) != 0) {
        return {values, std::strlen(static_cast<const char*>(values))};
    }
    return {values, count};
}

std::string TiffFile::text_tag(std::uint32_t tag) const {
    const std::span<const char> text = array_tag<char>(tag, TIFF_ASCII);
    return {text.begin(), std::ranges::find(text, '\0')};
}

double TiffFile::no_data() const {
    const double value = read::text::parse_number(read::text::trim(text_tag(no_data_tag))).value_or(std::nan(""));
    if (small_tag(TIFFTAG_SAMPLEFORMAT) != SAMPLEFORMAT_IEEEFP || small_tag(TIFFTAG_BITSPERSAMPLE) != 32) return value;
    // The largest float is often spelled with too few digits.
    constexpr double largest = std::numeric_limits<float>::max();
    return std::abs(value) > largest * (1 - 1e-5) ? std::copysign(largest, value) : static_cast<float>(value);
}

void TiffFile::read_data(const RowVisit& visit) const {
    const double gap = no_data();
    const double no_number = std::nan("");
    read_rows(text_tag(no_data_tag).empty() ? 0 : no_number, [&](std::int32_t y, std::span<double> numbers) {
        for (double& number : numbers) number = number == gap ? no_number : number;
        visit(y, numbers);
    });
}

void TiffFile::read_rows(double missing, const RowVisit& visit) const {
    const std::int64_t bands = small_tag(TIFFTAG_SAMPLESPERPIXEL);
    const int bits = small_tag(TIFFTAG_BITSPERSAMPLE);
    const Widen to_numbers = widener(small_tag(TIFFTAG_SAMPLEFORMAT), bits);
    // A strip is a tile as wide as the picture.
    const bool is_tiled = libtiff().TIFFIsTiled(tiff_.get()) != 0;
    const auto read_tile = is_tiled ? libtiff().TIFFReadEncodedTile : libtiff().TIFFReadEncodedStrip;
    const std::int64_t columns = is_tiled ? large_tag(TIFFTAG_TILEWIDTH) : width();
    const std::int64_t rows = std::min(height(), large_tag(is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP));
    Grid::check_size(columns, rows);
    const std::int64_t across = (width() + columns - 1) / columns;
    const std::int64_t row_bytes = (columns * bands * bits + 7) / 8;
    // The buffer is not initialised, so that a false size takes no memory.
    const auto tiles = std::make_unique_for_overwrite<std::uint8_t[]>(across * rows * row_bytes);  // NOLINT(*-c-arrays)
    std::vector<double> numbers;
    for (std::int64_t y = 0; y < height(); ++y) {
        for (std::int64_t i = 0; i < across; ++i) {
            const auto tile = static_cast<std::uint32_t>(y / rows * across + i);
            std::uint8_t* const bytes = &tiles[i * rows * row_bytes];
            const std::int64_t size = std::min(rows, height() - y) * row_bytes;
            const bool is_missing = libtiff().TIFFGetStrileByteCount(tiff_.get(), tile) == 0 &&
                                    libtiff().TIFFGetStrileOffset(tiff_.get(), tile) == 0;
            if (y % rows == 0 && !is_missing && read_tile(tiff_.get(), tile, bytes, size) < size) refuse();
            numbers.resize(width() * bands);
            const std::span<double> part =
                std::span(numbers).subspan(i * columns * bands, std::min(columns, width() - i * columns) * bands);
            if (is_missing) std::ranges::fill(part, missing);
            if (!is_missing) to_numbers(bytes + y % rows * row_bytes, part);
        }
        visit(static_cast<std::int32_t>(y), numbers);
    }
}

void TiffFile::refuse() const { refuse_damaged("TIFF", failure_.empty() ? cut_off : failure_); }

}  // namespace mazepath::detail::files
