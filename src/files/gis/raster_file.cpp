#include "files/gis/raster_file.hpp"

#include <cmath>
#include <fstream>
#include <sstream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "files/codecs.hpp"
#include "files/gis/coordinate_system.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::files::gis {
namespace {

std::string text_or_empty(const char* text) { return text != nullptr ? text : ""; }

// The band's no-data value, rounded as its samples hold it.
std::optional<double> no_data_of(GDALRasterBandH band) {
    int has_value = 0;
    const double value = gdal().GDALGetRasterNoDataValue(band, &has_value);
    if (has_value == 0) return std::nullopt;
    return gdal().GDALGetRasterDataType(band) == GDT_Float32 && std::abs(value) < 1e38 ? static_cast<float>(value)
                                                                                       : value;
}

Element parse_virtual(const std::filesystem::path& file) {
    return parse_xml(Source(file).read_all(), "virtual raster");
}

std::string item_of(GDALMajorObjectH owner, const std::string& name, const char* domain = nullptr) {
    return text_or_empty(gdal().GDALGetMetadataItem(owner, name.c_str(), domain));
}

std::string driver_of(const Handle& dataset) {
    return gdal().GDALGetDriverShortName(gdal().GDALGetDatasetDriver(dataset.get()));
}

// The facts that say what a band's stored numbers mean.
RasterFacts sample_facts(const Handle& dataset, GDALRasterBandH band) {
    return {.driver = driver_of(dataset),
            .bits = gdal().GDALGetDataTypeSizeBits(gdal().GDALGetRasterDataType(band)),
            .scale = gdal().GDALGetRasterScale(band, nullptr),
            .offset = gdal().GDALGetRasterOffset(band, nullptr),
            .no_data = no_data_of(band)};
}

MetadataItem metadata_of(GDALRasterBandH band) {
    return [band](const std::string& name) { return item_of(band, name); };
}

// Returns null if no local driver reads the data set. `file` is the file that holds it, or empty for bytes in memory.
Handle open_raster(const std::string& address, const std::filesystem::path& file) {
    Handle dataset = open_dataset(address, GDAL_OF_RASTER, local_raster_drivers());
    if (!dataset) return nullptr;
    if (gdal().GDALGetRasterCount(dataset.get()) > 0) {
        GDALRasterBandH band = gdal().GDALGetRasterBand(dataset.get(), 1);
        if (hides_invalid_samples(sample_facts(dataset, band), metadata_of(band)))
            dataset = open_dataset(address, GDAL_OF_RASTER, std::array{"netCDF"}, "HONOUR_VALID_RANGE=NO");
    }
    if (!dataset) return nullptr;
    void* const raster = dataset.get();
    refuse_overview_file(item_of(raster, "OVERVIEW_FILE", "OVERVIEWS"));
    double bits = 0;
    for (int number = 1; number <= gdal().GDALGetRasterCount(raster); ++number)
        bits += gdal().GDALGetDataTypeSizeBits(gdal().GDALGetRasterDataType(gdal().GDALGetRasterBand(raster, number)));
    require_all_samples(driver_of(dataset), file,
                        bits / 8 * gdal().GDALGetRasterXSize(raster) * gdal().GDALGetRasterYSize(raster),
                        [&](const std::string& name) { return item_of(raster, name, "ENVI"); });
    return dataset;
}

}  // namespace

RasterFile::RasterFile(const std::filesystem::path& path, std::string bytes) : path_(path) {
    if (path.empty()) {
        if (read::text::contains(std::string_view(bytes).substr(0, 1024), "<VRTDataset"))
            throw InputError("a virtual raster names other files, and so must be read by its path");
        open(memory_.emplace(std::move(bytes)).name());
        return;
    }
    sources_ = local_sources(path, parse_virtual);
    for (const std::filesystem::path& source : sources_) {
        if (open_raster(std::filesystem::absolute(source).string(), source)) continue;
        refuse_with_cause("it refers to " + read::text::quote(source.string()) + ", which is not a local raster",
                          "if you trust it, copy it to a file with gdal_translate");
    }
    open(name());
}

RasterFile::~RasterFile() {
    dataset_.reset();
#ifdef __GLIBC__
    // The blocks that GDAL cached would otherwise count toward the peak of the search.
    malloc_trim(0);
#endif
}

void RasterFile::open(const std::string& address) {
    gaps_.clear();
    dataset_ = open_raster(address, path_);
    quiet_.require_no_fetch();
    if (dataset_) return;
    refuse_with_cause("the file cannot be decoded as a raster",
                      "check it with gdalinfo, or convert it with gdal_translate");
}

std::vector<RasterFile::Part> RasterFile::parts() const {
    std::vector<Part> parts;
    char* const* items = gdal().GDALGetMetadata(dataset_.get(), "SUBDATASETS");
    for (; items != nullptr && *items != nullptr; ++items) {
        const std::string item = *items;
        const std::size_t equals = item.find('=');
        if (item.substr(0, equals).ends_with("_NAME"))
            parts.push_back({item.substr(item.rfind(':') + 1), item.substr(equals + 1)});
    }
    return parts;
}

std::vector<GDALRasterBandH> RasterFile::bands(bool with_alpha) const {
    std::vector<GDALRasterBandH> bands;
    for (int number = 1; number <= gdal().GDALGetRasterCount(dataset_.get()); ++number) {
        GDALRasterBandH band = gdal().GDALGetRasterBand(dataset_.get(), number);
        if (with_alpha || number == 1 || gdal().GDALGetRasterColorInterpretation(band) != GCI_AlphaBand)
            bands.push_back(band);
    }
    return bands;
}

std::string RasterFile::item(const std::string& name, const char* domain) const {
    return item_of(dataset_.get(), name, domain);
}

RasterFacts RasterFile::facts(GDALRasterBandH band) const {
    RasterFacts facts = sample_facts(dataset_, band);
    facts.has_control_points = gdal().GDALGetGCPCount(dataset_.get()) > 0;
    facts.has_coordinates = !item("X_DATASET", "GEOLOCATION").empty() || !item("LINE_OFF", "RPC").empty();
    facts.system = facts_of(gdal().GDALGetSpatialRef(dataset_.get()));
    facts.file = path_;
    facts.band_unit = text_or_empty(gdal().GDALGetRasterUnitType(band));
    std::array<double, 6> transform{};
    if (gdal().GDALGetGeoTransform(dataset_.get(), transform.data()) == CE_None &&
        transform != std::array<double, 6>{0, 1, 0, 0, 0, 1})
        facts.transform = transform;
    // GDAL reads a .prj file only for some formats, and only in some layouts.
    if (const std::string wkt = wkt_beside(facts); !wkt.empty()) facts.system = facts_of(parse_system(wkt).get());
    name_axis(facts, [&](const std::string& name) { return item(name); });
    return facts;
}

std::unique_ptr<std::istream> RasterFile::bytes() const {
    if (memory_) return std::make_unique<std::istringstream>(std::string(memory_->contents()));
    return std::make_unique<std::ifstream>(path_, std::ios::binary);
}

std::vector<std::string> RasterFile::files() const {
    std::vector<std::string> files = memory_ ? std::vector<std::string>() : files_of(dataset_);
    if (const std::filesystem::path file = projection_file_of(path_); !file.empty()) files.push_back(file.string());
    for (const std::filesystem::path& source : sources_) files.push_back(source.string());
    return files;
}

const RasterFile::Gaps& RasterFile::gaps_of(GDALRasterBandH band) const {
    if (const auto known = gaps_.find(band); known != gaps_.end()) return known->second;
    const RasterFacts facts = sample_facts(dataset_, band);
    Gaps gaps{.facts = facts,
              .ranges = no_data_ranges(facts, metadata_of(band)),
              .patches = mosaic_patches(path_, gdal().GDALGetBandNumber(band), parse_virtual)};
    if (const int flags = gdal().GDALGetMaskFlags(band);
        flags != GMF_NODATA && (flags & (GMF_ALL_VALID | GMF_ALPHA)) == 0)
        gaps.masks.push_back(gdal().GDALGetMaskBand(band));
    // GDAL takes alpha for the mask only with some types and numbers of bands, and only if there is no other mask.
    const std::vector<GDALRasterBandH> data = bands();
    std::ranges::copy_if(bands(true), std::back_inserter(gaps.masks),
                         [&](GDALRasterBandH other) { return !read::text::is_one_of(other, data); });
    return gaps_[band] = std::move(gaps);
}

void RasterFile::read_samples(GDALRasterBandH band, std::int32_t y, std::vector<double>& row) const {
    if (gdal().GDALDataTypeIsComplex(gdal().GDALGetRasterDataType(band)) != 0)
        throw InputError("the raster's samples are complex numbers; save the part that you mean");
    // GDAL would keep every block that it has decoded, up to a share of all memory.
    int block_width = 0;
    int block_height = 0;
    gdal().GDALGetBlockSize(band, &block_width, &block_height);
    if (y % (block_height * std::max(512 / block_height, 1)) == 0) gdal().GDALFlushCache(dataset_.get());

    const auto count = static_cast<int>(width());
    row.resize(count);
    gdal().CPLErrorReset();
    if (gdal().GDALRasterIO(band, GF_Read, 0, y, count, 1, row.data(), count, 1, GDT_Float64, 0, 0) != CE_None)
        refuse_with_cause("the file cannot be decoded", "it may be cut off, so download it again");
    quiet_.require_no_damage();
    // Before version 3.7, GDAL has no type for a signed byte.
    if (item_of(band, "PIXELTYPE", "IMAGE_STRUCTURE") == "SIGNEDBYTE") {
        for (double& number : row) number -= number > 127 ? 256 : 0;
    }
}

void RasterFile::read_row(GDALRasterBandH band, std::int32_t y, std::vector<double>& row) const {
    read_samples(band, y, row);
    const Gaps& gaps = gaps_of(band);
    require_clear_limits(gaps.facts, metadata_of(band), row);
    const double no_number = std::nan("");
    for (const auto [low, high] : gaps.ranges) {
        for (double& number : row) number = number >= low && number <= high ? no_number : number;
    }
    const double scale = gaps.facts.scale;
    const double offset = gaps.facts.offset;
    for (double& number : row) number = number * scale + offset;
    std::vector<double> mask;
    const auto apply_mask = [&] {
        for (std::size_t x = 0; x < mask.size(); ++x) row[x] = mask[x] > 0 ? row[x] : no_number;
    };
    for (const Patch& patch : gaps.patches) {
        if (y < patch.top || y >= patch.bottom) continue;
        mask.resize(row.size());
        for (std::int32_t x = patch.left; x < patch.right && x < std::ssize(mask); ++x)
            mask[x] = patch.has_data ? 1 : 0;
    }
    apply_mask();
    for (GDALRasterBandH mask_band : gaps.masks) {
        read_samples(mask_band, y, mask);
        apply_mask();
    }
}

}  // namespace mazepath::detail::files::gis
