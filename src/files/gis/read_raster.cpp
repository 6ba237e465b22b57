// Reads a band of a raster as costs or heights, and gives the map its place in the world.
#include <algorithm>

#include "files/codecs.hpp"
#include "files/gis/raster_file.hpp"

namespace mazepath::detail::files {
namespace gis {
namespace {

GDALRasterBandH choose_band(RasterFile& file, const ReadOptions& options) {
    std::string wanted = options.layer;
    const std::vector<RasterFile::Part> parts = file.parts();
    if (file.bands().empty() && !parts.empty()) {
        std::vector<std::string> names(parts.size());
        std::ranges::transform(parts, names.begin(), &RasterFile::Part::name);
        const std::size_t colon = std::min(wanted.find(':'), wanted.size());
        file.open_part(parts[choose_layer(names, wanted.substr(0, colon), "variable", options.heights)]);
        wanted.erase(0, colon + 1);
    }
    const std::vector<GDALRasterBandH> bands = file.bands();
    std::vector<std::string> names;
    for (GDALRasterBandH band : bands) {
        const char* const variable = gdal().GDALGetMetadataItem(band, "NETCDF_VARNAME", nullptr);
        names.emplace_back(variable != nullptr ? variable : gdal().GDALGetDescription(band));
    }
    if (!names.empty() && wanted.starts_with(names[0] + ':')) wanted.erase(0, names[0].size() + 1);
    return bands[choose_layer(names, wanted, "band", options.heights)];
}

Map read_band(const RasterFile& file, GDALRasterBandH band, const ReadOptions& options) {
    Grid::check_size(file.width(), file.height());
    std::vector<double> row;
    // The grid is allocated only once a row has been decoded, so that a false size usually takes no memory.
    file.read_row(band, 0, row);
    Map map{.grid = Grid(file.width(), file.height())};
    map.heights.reserve(options.heights ? count_cells(map.size()) : 0);
    for (std::int32_t y = 0; y < map.grid.height(); ++y) {
        options.control.poll(y, file.height());
        if (y > 0) file.read_row(band, y, row);
        if (options.heights) map.heights.insert(map.heights.end(), row.begin(), row.end());
        map.grid.set_cost_row(y, row);
    }
    return map;
}

void apply_facts(const RasterFile& file, const RasterFacts& facts, const ReadOptions& options, Map& map) {
    place_raster(facts, map);
    if (facts.driver == "GTiff") set_voxel_size(tags_of(file, 1), map);
    map.files = file.files();
    if (map.heights.empty() || options.keeps_unit) return;
    const HeightUnit unit = height_unit(facts);
    for (double& height : map.heights) height *= unit.metres;
    if (!unit.note.empty()) map.notes.push_back(unit.note);
}

}  // namespace
}  // namespace gis

Map read_raster(Source& source, std::string_view format, const ReadOptions& options) {
    gis::RasterFile file(source.path(), source.path().empty() ? source.read_all() : "");
    if (std::optional<Map> stack = format == "TIFF" ? gis::read_tiff_stack(file, options) : std::nullopt)
        return std::move(*stack);
    GDALRasterBandH band = gis::choose_band(file, options);
    const RasterFacts facts = file.facts(band);
    Map map = gis::read_band(file, band, options);
    describe_raster(facts, map);
    if (file.has_mask(band)) map.notes.emplace_back("masked cells are walls");
    gis::apply_facts(file, facts, options, map);
    return map;
}

Map read_placed_picture(Source& source, std::string_view format, const ReadOptions& options,
                        const std::function<Map(std::string bytes)>& decode) {
    std::string bytes = source.read_all();
    gis::RasterFile file(source.path(), source.path().empty() ? bytes : "");
    const RasterFacts facts = file.facts(file.bands().at(0));
    refuse_as_maze(facts);
    if (std::optional<Map> stack = format == "TIFF" ? gis::read_tiff_stack(file, options) : std::nullopt)
        return std::move(*stack);
    Map map = decode(std::move(bytes));
    if (map.size().x == file.width() && map.size().y == file.height()) gis::apply_facts(file, facts, options, map);
    return map;
}

void apply_sidecars(const std::filesystem::path& path, const ReadOptions& options, Map& map) {
    const gis::RasterFile file(path);
    GDALRasterBandH band = file.bands().at(0);
    RasterFacts facts = file.facts(band);
    if (!options.costs && !options.tiles && options.wall.empty() && !facts.system.wkt.empty()) refuse_as_maze(facts);
    // Our own reader knows more of GRASS's header than GDAL does.
    facts.transform = map.world().transform();
    if (map.world().degrees) facts.axis_unit = "degrees";
    if (facts.scale != 1 || facts.offset != 0 || file.has_mask(band)) {
        map = gis::read_band(file, band, options);
        describe_raster(facts, map);
    }
    gis::apply_facts(file, facts, options, map);
}

}  // namespace mazepath::detail::files
