// Keeps GDAL to local files. It opens the sources of a virtual raster, and the masks and overviews beside any raster,
// with whichever driver claims them. So each of those is looked at first.
#include <cstdlib>
#include <fstream>
#include <set>

#include "base/locate.hpp"
#include "mazepath/detail/rasters.hpp"
#include "read/levels/elements.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail {
namespace read::rasters {
namespace {

namespace fs = std::filesystem;

// clang-format off
constexpr std::array local_drivers{
    "VRT", "GTiff", "COG", "HFA", "netCDF", "HDF4", "HDF4Image", "HDF5", "HDF5Image", "BAG", "GRIB", "Zarr", "GPKG",
    "PNG", "JPEG", "JP2OpenJPEG", "GIF", "BIGGIF", "BMP", "PNM", "WEBP", "NITF", "FITS",
    "AIG", "AAIGrid", "GRASSASCIIGrid", "ISG", "GSAG", "GSBG", "GS7BG", "GXF", "ZMap", "XYZ", "USGSDEM", "JDEM",
    "DTED", "SRTMHGT", "SIGDEM", "ACE2", "BT", "HF2", "Leveller", "Terragen", "GTX", "BYN", "LCP", "LAN", "RMF",
    "ENVI", "EHdr", "GenBin", "ERS", "RST", "SAGA", "ILWIS", "PCRaster", "PCIDSK", "RRASTER", "NWT_GRD", "NWT_GRC",
    "ISIS2", "ISIS3", "PDS", "PDS4", "VICAR", "ISCE", "ROI_PAC", "SNODAS", "KEA", "OpenFileGDB"};
// clang-format on

constexpr auto settings = std::to_array<std::array<const char*, 2>>({
    {"CPL_VSIL_CURL_ALLOWED_FILENAME", "none"},
    {"GDAL_VRT_ENABLE_PYTHON", "NO"},
    {"GTIFF_REPORT_COMPD_CS", "YES"},
    {"AAIGRID_DATATYPE", "Float64"},
    {"GRASSASCIIGRID_DATATYPE", "Float64"},
});

[[noreturn]] void refuse_virtual(const std::string& what) {
    throw InputError("the virtual raster " + what + ", and only local data is read; if you trust it, copy it to a " +
                     "file with gdal_translate");
}

bool is_virtual(const fs::path& path) {
    std::string head(1024, 0);
    std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    return contains(head, "<VRTDataset");
}

// A variable is named as NETCDF:"file":name. A file's name must not look like that, or like XML, to GDAL.
fs::path source_named(const Element& source, const fs::path& folder) {
    std::string_view name = source.text;
    if ((name.starts_with("NETCDF:\"") || name.starts_with("HDF5:\"")) && std::ranges::count(name, '"') == 2)
        name = name.substr(0, name.rfind('"')).substr(name.find('"') + 1);
    const auto relative = std::ranges::find(source.children, "relativetovrt",
                                            [](const Element& attribute) { return to_lower(attribute.name); });
    const bool is_relative = relative != source.children.end() && std::strtol(relative->text.c_str(), nullptr, 10) != 0;
    fs::path path = is_relative ? folder / name : fs::path(name);
    std::error_code missing;
    if (name.find_first_of(":<", 2) == not_found && fs::exists(path, missing)) return path;
    throw InputError("the virtual raster's source " + quote(source.text) + " is not a local file; correct its name");
}

// NOLINTNEXTLINE(misc-no-recursion): the parser has limited the depth
void add_sources(const Element& element, const fs::path& folder, bool is_raw, std::vector<fs::path>& sources) {
    const std::string name = to_lower(element.name);
    const std::string text = to_lower(from_first_word(element.text));
    if (name == "pixelfunctioncode" || (name == "pixelfunctionlanguage" && text != "c")) refuse_virtual("has a script");
    if (name == "geoloctransformer" || name == "rpctransformer" || name == "verticalshiftgrids")
        refuse_virtual("is warped by further files");
    // Metadata may cite an address, and so may well-known text after its first word.
    const bool is_address = text.starts_with("/vsi") || contains(text.substr(0, text.find_first_of("[ ")), "://");
    if (is_address && !text.starts_with("/vsi") && name == "mdi") return;
    if (is_address && !contains(name, "xmlns") && !contains(name, "schema") && !text.starts_with("hdf5:\""))
        refuse_virtual("names " + quote(element.text));
    if (name == "sourcefilename" || name == "sourcedataset") {
        // The file of a raw band is only bytes, and no driver opens it.
        if (fs::path source = source_named(element, folder); !is_raw) sources.push_back(std::move(source));
    }
    const bool is_raw_band = levels::text_of(element, "subClass") == "VRTRawRasterBand" && name == "vrtrasterband";
    for (const Element& inner : element.children) add_sources(inner, folder, is_raw_band, sources);
}

}  // namespace
}  // namespace read::rasters

std::span<const char* const> local_raster_drivers() { return read::rasters::local_drivers; }

std::span<const std::array<const char*, 2>> gdal_settings() { return read::rasters::settings; }

std::vector<std::filesystem::path> local_sources(
    const std::filesystem::path& raster, const std::function<Element(const std::filesystem::path&)>& parse_xml) {
    using namespace read::rasters;
    std::error_code missing;
    std::vector<fs::path> files{raster};
    std::set<fs::path> seen{fs::weakly_canonical(raster, missing)};
    for (std::size_t i = 0; i < files.size(); ++i) {
        std::vector<fs::path> more;
        for (const char* ending : {".msk", ".MSK", ".ovr", ".OVR"}) {
            if (fs::exists(files[i].string() + ending, missing)) more.emplace_back(files[i].string() + ending);
        }
        const auto add_all = [&] {
            add_sources(parse_xml(files[i]), fs::canonical(files[i]).parent_path(), false, more);
        };
        if (is_virtual(files[i])) i == 0 ? add_all() : about_file(files[i].string(), add_all);
        for (const fs::path& file : more) {
            if (seen.insert(fs::weakly_canonical(file, missing)).second) files.push_back(file);
        }
    }
    files.erase(files.begin());
    return files;
}

}  // namespace mazepath::detail
