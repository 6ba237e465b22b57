// The few facts about a TIFF that GDAL does not report: two tags, and where each page is. GDAL opens a page by its
// number too, but then reads all the pages before it each time.
#pragma once

#include <cstdint>
#include <istream>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace mazepath::detail::files::gis {

class TiffDirectories {
public:
    explicit TiffDirectories(std::unique_ptr<std::istream> tiff) : tiff_(std::move(tiff)) {}

    /// The first page's orientation, as `upright` takes it.
    [[nodiscard]] int orientation() { return static_cast<int>(tag(first(), 274).value_or(1)); }
    /// The number of slices in the first page, of which GDAL would read only one.
    [[nodiscard]] std::int64_t depth() { return static_cast<std::int64_t>(tag(first(), 32997).value_or(1)); }

    /// The offset of each page's directory. Masks and overviews are no pages.
    [[nodiscard]] std::vector<std::uint64_t> pages() {
        constexpr std::uint64_t kind_tag = 254;
        std::vector<std::uint64_t> pages;
        std::set<std::uint64_t> seen{0};
        for (std::uint64_t at = first(); seen.insert(at).second && *tiff_; at = number(entry(at, count(at)), word_)) {
            if (pages.empty() || (tag(at, kind_tag).value_or(0) & 0b101U) == 0) pages.push_back(at);
        }
        tiff_->clear();
        return pages;
    }

private:
    std::uint64_t number(std::uint64_t at, int bytes) {
        std::uint64_t number = 0;
        tiff_->seekg(static_cast<std::streamoff>(at));
        for (int i = 0; i < bytes; ++i) number |= (tiff_->get() & 0xffULL) << 8 * (is_big_endian_ ? bytes - 1 - i : i);
        return number;
    }
    std::uint64_t first() { return number(word_, word_); }
    std::uint64_t count(std::uint64_t directory) { return number(directory, word_ == 8 ? 8 : 2); }
    // An entry has a tag and a type of two bytes each, and then a count and a value.
    [[nodiscard]] std::uint64_t entry(std::uint64_t directory, std::uint64_t index) const {
        return directory + (word_ == 8 ? 8 : 2) + index * (4 + 2 * word_);
    }
    // Tags are in rising order, and the type 3 has two bytes.
    std::optional<std::uint64_t> tag(std::uint64_t directory, std::uint64_t wanted) {
        for (std::uint64_t i = 0, entries = count(directory); i < entries && *tiff_; ++i) {
            const std::uint64_t at = entry(directory, i);
            if (number(at, 2) > wanted) break;
            if (number(at, 2) == wanted) return number(at + 4 + word_, number(at + 2, 2) == 3 ? 2 : 4);
        }
        return std::nullopt;
    }

    std::unique_ptr<std::istream> tiff_;
    bool is_big_endian_ = tiff_->peek() == 'M';
    // BigTIFF has offsets and counts of eight bytes.
    int word_ = number(2, 2) == 43 ? 8 : 4;
};

}  // namespace mazepath::detail::files::gis
