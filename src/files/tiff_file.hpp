// A page of a TIFF, read with libtiff for its numbers at their full depth.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "files/tiff_calls.hpp"
#include "mazepath/point.hpp"

namespace mazepath::detail::files {

class TiffFile {
public:
    /// Opens the first page. `bytes` must be able to seek, and must outlive this object. Throws `InputError` for a
    /// damaged file, as `read_rows` does.
    explicit TiffFile(std::streambuf& bytes);
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;
    ~TiffFile() = default;

    /// A tag of 16 bits, or of 32, or its default.
    [[nodiscard]] int small_tag(std::uint32_t tag) const;
    [[nodiscard]] std::int64_t large_tag(std::uint32_t tag) const;
    /// Each is empty if the tag is missing, or of another type.
    [[nodiscard]] std::span<const double> doubles_tag(std::uint32_t tag) const {
        return array_tag<double>(tag, TIFF_DOUBLE);
    }
    [[nodiscard]] std::span<const std::uint16_t> shorts_tag(std::uint32_t tag) const {
        return array_tag<std::uint16_t>(tag, TIFF_SHORT);
    }
    [[nodiscard]] std::string text_tag(std::uint32_t tag) const;

    [[nodiscard]] std::int64_t width() const { return large_tag(TIFFTAG_IMAGEWIDTH); }
    [[nodiscard]] std::int64_t height() const { return large_tag(TIFFTAG_IMAGELENGTH); }
    [[nodiscard]] bool has_more_pages() const;
    /// Requires `has_more_pages()`.
    void turn_page();

    /// GDAL's no-data value, rounded as the samples hold it. NaN if there is none.
    [[nodiscard]] double no_data() const;

    using RowVisit = std::function<void(std::int32_t y, std::span<double> numbers)>;
    /// Visits each row in turn. A cell's bands must be interleaved. A tile that the file leaves out is filled with
    /// `missing`.
    void read_rows(double missing, const RowVisit& visit) const;
    /// The same, with NaN where there is no data.
    void read_data(const RowVisit& visit) const;

private:
    template <class Value>
    [[nodiscard]] std::span<const Value> array_tag(std::uint32_t tag, TIFFDataType type) const {
        const auto [values, count] = find_tag(tag, type);
        return {static_cast<const Value*>(values), count};
    }
    [[nodiscard]] std::pair<const void*, std::size_t> find_tag(std::uint32_t tag, TIFFDataType type) const;
    [[noreturn]] void refuse() const;

    std::string failure_;
    TiffHandle tiff_;
};

}  // namespace mazepath::detail::files
