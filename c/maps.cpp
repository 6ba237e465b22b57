// Making, reading and editing maps.
#include <algorithm>
#include <fstream>
#include <sstream>

#include "base/locate.hpp"
#include "handles.hpp"
#include "mazepath/ros.hpp"
#include "mazepath/trips.hpp"

#ifdef MAZEPATH_HAS_FILES
#include "mazepath/detail/file_kind.hpp"
#include "mazepath/files.hpp"
#endif

using namespace mazepath;
using namespace mazepath::c;

namespace {

// The floors' rows follow each other.
std::int64_t count_rows(mazepath_place size) {
    detail::check_size(size.x, size.y, size.z);
    return std::int64_t{size.y} * std::max(size.z, 1);
}

template <class Cell>
std::span<const Cell> cells_at(const Cell* first, mazepath_place size) {
    return items_at(first, static_cast<std::size_t>(size.x * count_rows(size)));
}

Map map_with_floors(Grid grid, std::int32_t floors) {
    Map map{.grid = std::move(grid)};
    if (floors != 0) map.split_into_floors(floors);
    return map;
}

template <class Cell>
Map map_of_cells(mazepath_place size, const Cell* cells) {
    return map_with_floors(Grid(size.x, count_rows(size), cells_at(cells, size)), size.z);
}

Map map_of_tiles(mazepath_place size, const Tile* kinds) {
    Map map = map_with_floors(Grid(size.x, count_rows(size)), size.z);
    Tiles tiles;
    tiles.append(cells_at(kinds, size));
    map.set_tiles(std::move(tiles));
    return map;
}

OccupancyGrid occupancy_of(const mazepath_occupancy& grid) {
    return {grid.width,       grid.height, grid.resolution,
            {grid.x, grid.y}, grid.yaw,    cells_at(grid.data, {grid.width, grid.height, 0})};
}

struct OwnedPlaces : mazepath_places {
    explicit OwnedPlaces(const std::vector<std::vector<Place>>& areas) : mazepath_places{} {
        for (const std::vector<Place>& area : areas) own.insert(own.end(), area.begin(), area.end());
        static_cast<mazepath_places&>(*this) = lent(own);
    }

    std::vector<Place> own;
};

// Without mazepath::files, text must be UTF-8 already.
std::string decoded(std::string bytes) {
#ifdef MAZEPATH_HAS_FILES
    if (detail::is_plain_text(std::string_view(bytes).substr(0, 1U << 16U)))
        return std::string(TextDecoder().decode(bytes, true));
#endif
    return bytes;
}

Map read_path(const std::filesystem::path& path, const ReadOptions& options) {
#ifdef MAZEPATH_HAS_FILES
    return read_map(path, options);
#else
    std::ifstream file(path, std::ios::binary);
    if (!file) throw FileError(Message{Message::File{path.string()}, ": cannot read"});
    return detail::about_file(path.string(), [&] { return read_map(file, options); });
#endif
}

}  // namespace

mazepath_map::mazepath_map(Map contents) : map(std::make_shared<Map>(std::move(contents))) {
    for (const std::string& note : map->notes) notes += note + '\n';
    info = {.size = {map->size().x, map->size().y, map->frame.has_floors() ? map->size().z : 0},
            .format = map->format.c_str(),
            .title = map->title.c_str(),
            .notes = notes.c_str(),
            .doubt_about_walls = map->doubt_about_walls.c_str(),
            .thin_walls = map->frame.thin_walls,
            .has_world = map->frame.world.has_value(),
            .first_tile = to_c(to_place(map->frame.first_tile))};
}

mazepath_code mazepath_read_map(const char* path, const mazepath_read_options* options, mazepath_map** map) {
    return answer_with_map(
        map, [&] { return read_path(reinterpret_cast<const char8_t*>(&required(path)), to_cpp(options)); });
}

mazepath_code mazepath_parse_map(const void* bytes, size_t count, const mazepath_read_options* options,
                                 mazepath_map** map) {
    return answer_with_map(map, [&] {
        std::istringstream input(decoded(text_at(bytes, count)));
        return read_map(input, to_cpp(options));
    });
}

mazepath_code mazepath_read_picture(const uint8_t* pixels, int32_t width, int32_t height, int32_t channels,
                                    const mazepath_read_options* options, mazepath_map** map) {
    return answer_with_map(map,
                           [&] { return read_picture(image_at(pixels, width, height, channels), to_cpp(options)); });
}

mazepath_code mazepath_map_of_walls(mazepath_place size, const uint8_t* walls, mazepath_map** map) {
    return answer_with_map(map, [&] { return map_of_cells(size, walls); });
}

mazepath_code mazepath_map_of_costs(mazepath_place size, const double* costs, mazepath_map** map) {
    return answer_with_map(map, [&] { return map_of_cells(size, costs); });
}

mazepath_code mazepath_map_of_tiles(mazepath_place size, const int32_t* tiles, mazepath_map** map) {
    return answer_with_map(map, [&] { return map_of_tiles(size, tiles); });
}

mazepath_code mazepath_generate(const mazepath_generate_options* options, mazepath_map** map) {
    return answer_with_map(map, [&] { return generate_map(to_cpp(options)); });
}

mazepath_code mazepath_copy_map(const mazepath_map* map, mazepath_map** copy) {
    return answer_with_map(copy, [&] { return *required(map).map; });
}

void mazepath_free_map(mazepath_map* map) { delete map; }

mazepath_code mazepath_read_occupancy(const mazepath_occupancy* grid, int32_t occupied, bool unknown_open,
                                      mazepath_map** map) {
    return answer_with_map(map, [&] {
        return read_occupancy(occupancy_of(required(grid)),
                              {occupied != 0 ? occupied : OccupancyOptions().occupied, unknown_open});
    });
}

mazepath_code mazepath_update_occupancy(mazepath_map* map, const mazepath_occupancy* grid, size_t* edits) {
    return answer(edits, [&] { return update_occupancy(*required(map).map, occupancy_of(required(grid))); });
}

const mazepath_map_info* mazepath_info(const mazepath_map* map) { return map != nullptr ? &map->info : nullptr; }

mazepath_code mazepath_cost(const mazepath_map* map, mazepath_place place, double* cost) {
    return answer(cost, [&] { return required(map).map->cost(to_cpp(place)); });
}

mazepath_code mazepath_tile(const mazepath_map* map, mazepath_place place, int32_t* tile) {
    return answer(tile, [&] { return required(map).map->tile(to_cpp(place)); });
}

mazepath_code mazepath_cells_of(const mazepath_map* map, const char* name, const mazepath_places** cells) {
    return answer(cells, [&] { return new OwnedPlaces(required(map).map->areas_of(&required(name))); });
}

void mazepath_free_places(const mazepath_places* places) { delete static_cast<const OwnedPlaces*>(places); }

mazepath_code mazepath_place_at(const mazepath_map* map, double x, double y, mazepath_place* place) {
    return answer(place, [&] { return to_c(required(map).map->place_at({x, y})); });
}

mazepath_code mazepath_position_of(const mazepath_map* map, mazepath_place place, double* position) {
    return guarded([&] { write_position(required(map).map->position_of(to_cpp(place)), position); });
}

mazepath_code mazepath_set_open(mazepath_map* map, mazepath_place place, bool open) {
    return guarded([&] { required(map).map->set_open(to_cpp(place), open); });
}

mazepath_code mazepath_set_cost(mazepath_map* map, mazepath_place place, double cost) {
    return guarded([&] { required(map).map->set_cost(to_cpp(place), cost); });
}

mazepath_code mazepath_set_tile(mazepath_map* map, mazepath_place place, int32_t tile) {
    return guarded([&] { required(map).map->set_tile(to_cpp(place), tile); });
}

mazepath_code mazepath_add_link(mazepath_map* map, mazepath_place from, mazepath_place to, double cost) {
    return guarded([&] { required(map).map->add_link({to_cpp(from), to_cpp(to), cost}); });
}

mazepath_code mazepath_remove_link(mazepath_map* map, mazepath_place from, mazepath_place to, bool* was_there) {
    return answer(was_there, [&] { return required(map).map->remove_link(to_cpp(from), to_cpp(to)); });
}

mazepath_code mazepath_read_links(mazepath_map* map, const void* bytes, size_t count) {
    return guarded([&] {
        std::istringstream input(decoded(text_at(bytes, count)));
        read_links(input, *required(map).map);
    });
}

mazepath_code mazepath_set_heights(mazepath_map* map, const double* heights, size_t count) {
    return guarded([&] {
        if (required(map).map.use_count() > 1)
            throw InputError("the map has a solver or a crowd; give it its heights before that is made");
        if (count != detail::count_cells(map->map->size())) throw InputError("a map needs one height for each cell");
        const std::span given = items_at(heights, count);
        map->map->set_heights(map->map->size(), {given.begin(), given.end()});
    });
}
