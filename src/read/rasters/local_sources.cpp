// Keeps GDAL to local files. It opens the sources of a virtual raster, and the masks and overviews beside any raster,
// with whichever driver claims them. So each of those is looked at first.
#include <map>
#include <set>

#include "base/locate.hpp"
#include "mazepath/detail/rasters.hpp"
#include "read/levels/elements.hpp"
#include "read/rasters/virtual_raster.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail {
namespace read::rasters {
namespace {

namespace fs = std::filesystem;

// ERS, GRIB, ISIS3, NITF, PCIDSK, PDS and PDS4 are left out, since such a file can name or hold a data set of any
// driver.
// clang-format off
constexpr std::array local_drivers{
    "VRT", "GTiff", "COG", "HFA", "netCDF", "HDF4", "HDF4Image", "HDF5", "HDF5Image", "BAG", "Zarr", "GPKG",
    "PNG", "JPEG", "JP2OpenJPEG", "GIF", "BIGGIF", "BMP", "PNM", "WEBP", "FITS",
    "AIG", "AAIGrid", "GRASSASCIIGrid", "ISG", "GSAG", "GSBG", "GS7BG", "GXF", "ZMap", "XYZ", "USGSDEM", "JDEM",
    "DTED", "SRTMHGT", "SIGDEM", "ACE2", "BT", "HF2", "Leveller", "Terragen", "GTX", "BYN", "LCP", "LAN", "RMF",
    "ENVI", "EHdr", "GenBin", "RST", "SAGA", "ILWIS", "PCRaster", "RRASTER", "NWT_GRD", "NWT_GRC",
    "ISIS2", "VICAR", "ISCE", "ROI_PAC", "SNODAS", "KEA", "OpenFileGDB"};
// clang-format on

constexpr auto settings = std::to_array<std::array<const char*, 2>>({
    {"CPL_VSIL_CURL_ALLOWED_FILENAME", "none"},
    {"GDAL_VRT_ENABLE_PYTHON", "NO"},
    {"GDAL_PAM_ENABLED", "YES"},
    // One big read would pad a short file with zeros.
    {"GDAL_ONE_BIG_READ", "NO"},
    {"GTIFF_REPORT_COMPD_CS", "YES"},
    {"AAIGRID_DATATYPE", "Float64"},
    {"GRASSASCIIGRID_DATATYPE", "Float64"},
});

[[noreturn]] void refuse_virtual(const std::string& what) {
    throw InputError("the virtual raster " + what + ", and only local data is read; if you trust it, copy it to a " +
                     "file with gdal_translate");
}

// A variable is named as NETCDF:"file":name. A file's name must not look like that, or like XML, to GDAL.
fs::path source_named(const Element& source, const fs::path& folder) {
    std::string_view name = source.text;
    if ((name.starts_with("NETCDF:\"") || name.starts_with("HDF5:\"")) && std::ranges::count(name, '"') == 2)
        name = name.substr(0, name.rfind('"')).substr(name.find('"') + 1);
    fs::path path = path_of_source(source, name, folder);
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

// Finds the masks and overviews beside rasters. GDAL matches their names in any case.
class SidecarFinder {
public:
    std::vector<fs::path> beside(const fs::path& raster) {
        std::error_code missing;
        const auto [folder, is_new] = folders_.try_emplace(fs::absolute(raster, missing).parent_path());
        for (auto entry = is_new ? fs::directory_iterator(folder->first, missing) : fs::directory_iterator();
             entry != fs::directory_iterator(); entry.increment(missing)) {
            const std::string name = entry->path().filename().string();
            if (is_one_of(to_lower(entry->path().extension().string()), std::array{".msk", ".ovr", ".aux"}))
                folder->second.emplace(to_lower(name), name);
        }
        std::vector<fs::path> found;
        const std::string name = raster.filename().string();
        for (const std::string& wanted :
             {name + ".msk", name + ".ovr", name + ".aux", raster.stem().string() + ".aux"}) {
            // The usual spelling is tried even if the folder cannot be listed.
            std::set<std::string> spellings{wanted};
            for (auto [at, end] = folder->second.equal_range(to_lower(wanted)); at != end; ++at)
                spellings.insert(at->second);
            for (const std::string& spelling : spellings) {
                const fs::path file = raster.parent_path() / spelling;
                // Other programs write .aux files too, so those need not be rasters.
                if (wanted.ends_with(".aux") ? is_virtual(file) : fs::exists(file, missing)) found.push_back(file);
            }
        }
        return found;
    }

private:
    std::map<fs::path, std::multimap<std::string, std::string>> folders_;
};

}  // namespace
}  // namespace read::rasters

std::span<const char* const> local_raster_drivers() { return read::rasters::local_drivers; }

std::span<const std::array<const char*, 2>> gdal_settings() { return read::rasters::settings; }

std::vector<std::filesystem::path> local_sources(const std::filesystem::path& raster, const XmlParser& parse_xml) {
    using namespace read::rasters;
    std::error_code missing;
    std::vector<fs::path> files{raster};
    std::set<fs::path> seen{fs::weakly_canonical(raster, missing)};
    SidecarFinder sidecars;
    for (std::size_t i = 0; i < files.size(); ++i) {
        std::vector<fs::path> more = sidecars.beside(files[i]);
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

void refuse_overview_file(const std::string& name) {
    if (name.empty()) return;
    throw InputError("the raster's metadata names the overviews " + read::text::quote(name) +
                     ", and only local data is read; if you trust it, copy it to a file with gdal_translate");
}

}  // namespace mazepath::detail
