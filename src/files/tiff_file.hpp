// The first page of a TIFF, read with libtiff for its numbers at their full depth.
#pragma once

#include <tiffio.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "mazepath/point.hpp"

namespace mazepath::detail::files {

class TiffFile {
public:
    /// `bytes` must outlive it. Throws `InputError` for a damaged file, as `read_numbers` does.
    explicit TiffFile(std::string_view bytes);
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;
    ~TiffFile() = default;

    /// A tag of 16 bits, or its default.
    [[nodiscard]] int small_tag(std::uint32_t tag) const;
    [[nodiscard]] std::int64_t width() const { return large_tag(TIFFTAG_IMAGEWIDTH); }
    [[nodiscard]] std::int64_t height() const { return large_tag(TIFFTAG_IMAGELENGTH); }
    [[nodiscard]] bool has_more_pages() const;

    /// Shows each stretch of a row once, in no set order. The page must have one band.
    void read_numbers(const std::function<void(Point first, std::span<const double> numbers)>& visit) const;

private:
    [[nodiscard]] std::int64_t large_tag(std::uint32_t tag) const;
    [[noreturn]] void refuse() const;

    std::string_view bytes_;
    std::uint64_t position_ = 0;
    std::string failure_;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_;
};

}  // namespace mazepath::detail::files
