// Reads a raster's sidecar files, such as .prj and .aux.xml.
#include <fstream>
#include <sstream>

#include "mazepath/detail/rasters.hpp"
#include "mazepath/detail/read_plan.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail {
namespace {

// Nothing if there is no such file.
std::optional<std::string> text_beside(const std::filesystem::path& path) {
    if (std::error_code missing; !std::filesystem::is_regular_file(path, missing)) return std::nullopt;
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw FileError(Message{Message::File{path.string()}, ": cannot read"});
    return (std::ostringstream() << file.rdbuf()).str();
}

void add_projection(std::filesystem::path path, Map& map, World& world) {
    for (const char* ending : {".prj", ".PRJ"}) {
        const std::optional<std::string> text = text_beside(path.replace_extension(ending));
        if (!text) continue;
        map.files.push_back(path.string());
        // ESRI's older form is a table, and not well-known text (WKT).
        if (read::text::contains(*text, "[")) map.crs.wkt = *text;
        std::erase_if(map.crs.wkt, [](char c) { return c == '\r' || c == '\n'; });
        world.degrees = is_in_degrees(map.crs) || read::text::contains(text->substr(0, 40), "GEOGRAPHIC");
        return;
    }
    if (!world.degrees)
        map.notes.emplace_back("with no .prj file, its coordinates count as lengths and not as degrees");
}

[[noreturn]] void refuse_sidecar(const std::string& what, const std::string& ending) {
    throw InputError(what + " in the " + ending + " file beside it; make one file of both with gdal_translate -of COG");
}

void apply_sidecars(const std::filesystem::path& path, Map& map) {
    const bool has_place = map.frame.world.has_value();
    if (has_place && map.format.ends_with("ASCII grid")) add_projection(path, map, *map.frame.world);
    if (std::error_code missing; std::filesystem::is_regular_file(path.string() + ".msk", missing))
        refuse_sidecar("its cells with no data are marked", ".msk");
    const std::string more = text_beside(path.string() + ".aux.xml").value_or("");
    const auto has = [&](std::string_view tag) { return read::text::contains(more, tag); };
    if (has("<NoDataValue")) refuse_sidecar("its cells with no data are marked", ".aux.xml");
    if (has("<Scale") && !map.heights.empty()) refuse_sidecar("the scale of its heights is", ".aux.xml");
    if (has("<GeoTransform") && has_place) refuse_sidecar("its place is", ".aux.xml");
    if (!has("<SRS") || !has_place) return;
    if (map.crs.keys.empty() && map.crs.wkt.empty()) refuse_sidecar("its coordinate system is", ".aux.xml");
    // ArcGIS repeats the raster's own system there.
    map.notes.emplace_back("the coordinate system in the .aux.xml file is not read");
}

}  // namespace

void finish_reading(const ReadPlan& plan, const std::filesystem::path& path, const ReadOptions& options, Map& map) {
    if (plan.reader == Reader::raster && options.tiles) {
        map.costs_to_tiles();
        map.notes.front() = "samples are kinds of tile";
    }
    if (plan.reader == Reader::raster || (plan.reader == Reader::stream && map.frame.world)) apply_sidecars(path, map);
}

}  // namespace mazepath::detail
