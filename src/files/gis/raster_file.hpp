// A raster that GDAL has opened: its bands, its samples, its pages, and the facts about it.
#pragma once

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <istream>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "files/gis/gdal_calls.hpp"
#include "mazepath/detail/file_kind.hpp"
#include "mazepath/detail/rasters.hpp"
#include "mazepath/read.hpp"

namespace mazepath::detail::files::gis {

/// Every function throws `InputError` for a file that is damaged. Only the thread that made the object may use it.
class RasterFile {
public:
    /// Opens a file or a folder, once it is known to refer to nothing but local files. With no path, it opens `bytes`.
    explicit RasterFile(const std::filesystem::path& path, std::string bytes = "");
    RasterFile(const RasterFile&) = delete;
    RasterFile& operator=(const RasterFile&) = delete;
    ~RasterFile();

    /// A data set inside the file: a variable, or a page of a TIFF.
    struct Part {
        std::string name{};
        /// GDAL opens the part by this text.
        std::string address;
    };
    /// Empty if the file is just one data set.
    [[nodiscard]] std::vector<Part> parts() const;
    /// From now on, the other functions are about this part.
    void open_part(const Part& part) { open(part.address); }

    [[nodiscard]] std::int64_t width() const { return gdal().GDALGetRasterXSize(dataset_.get()); }
    [[nodiscard]] std::int64_t height() const { return gdal().GDALGetRasterYSize(dataset_.get()); }
    /// An alpha band is the mask of the others.
    [[nodiscard]] std::vector<GDALRasterBandH> bands(bool with_alpha = false) const;
    /// An item of the metadata, or an empty string.
    [[nodiscard]] std::string item(const std::string& name, const char* domain = nullptr) const;
    [[nodiscard]] RasterFacts facts(GDALRasterBandH band) const;
    /// The name by which GDAL opens the file itself, and its bytes.
    [[nodiscard]] std::string name() const {
        return memory_ ? memory_->name() : std::filesystem::absolute(path_).string();
    }
    [[nodiscard]] std::unique_ptr<std::istream> bytes() const;
    /// Every file that was opened.
    [[nodiscard]] std::vector<std::string> files() const;

    /// Whether a mask or an alpha band says which of the band's cells have data.
    [[nodiscard]] bool has_mask(GDALRasterBandH band) const { return !gaps_of(band).masks.empty(); }
    /// Fills `row` with the band's samples as they are stored. Rows are read fastest from the top down.
    void read_samples(GDALRasterBandH band, std::int32_t y, std::vector<double>& row) const;
    /// The same, after the band's scale and offset. A cell with no data is NaN.
    void read_row(GDALRasterBandH band, std::int32_t y, std::vector<double>& row) const;

private:
    // A cell has no data if its sample is in one of the ranges, if a mask has a zero there, or if the patches say so.
    struct Gaps {
        // Only those of the band's stored numbers.
        RasterFacts facts{};
        std::vector<std::array<double, 2>> ranges{};
        std::vector<GDALRasterBandH> masks{};
        std::vector<Patch> patches{};
    };

    void open(const std::string& address);
    [[nodiscard]] const Gaps& gaps_of(GDALRasterBandH band) const;

    QuietGdal quiet_;
    std::filesystem::path path_;
    std::optional<MemoryFile> memory_;
    std::vector<std::filesystem::path> sources_;
    Handle dataset_;
    mutable std::map<GDALRasterBandH, Gaps> gaps_;
};

/// The least and the greatest of some finite numbers.
struct Extremes {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;

    void include(std::span<const double> numbers) {
        for (const double number : numbers) {
            if (std::isfinite(number)) std::tie(low, high) = std::pair(std::min(low, number), std::max(high, number));
        }
    }
};

[[nodiscard]] bool is_white_at_zero(const RasterFile& page);
[[nodiscard]] bool has_palette(const RasterFile& page, GDALRasterBandH band);

/// The tags of the first page, for a TIFF of this many pages.
[[nodiscard]] TiffPages tags_of(const RasterFile& file, std::int64_t pages);
/// Returns nothing unless `is_tiff_stack` says that the pages are floors. The file is then still at its first page.
[[nodiscard]] std::optional<Map> read_tiff_stack(RasterFile& file, const ReadOptions& options);

}  // namespace mazepath::detail::files::gis
