// Finds a level's objects by their names.
#include "map/names.hpp"
#include "mazepath/map.hpp"

namespace mazepath {

std::vector<std::vector<Place>> Map::areas_of(std::string_view name) const {
    std::vector<std::vector<Place>> areas;
    for (const MapObject& object : objects) {
        if (!detail::is_named(object, name)) continue;
        std::vector<Place>& cells = areas.emplace_back();
        for (const std::array<Point, 2>& run : object.runs) {
            detail::each_place(to_place(run[1] - run[0]) + Place{1, 1, 1},
                               [&](Place offset) { cells.push_back(to_place(run[0]) + offset); });
        }
    }
    if (!areas.empty()) return areas;
    throw InputError("no object has the name or the class " + detail::in_quotes(name) + "; " +
                     (objects.empty() ? "this map has no named objects, so give a cell"
                                      : "give one of " + detail::list_names(detail::object_names(*this))));
}

std::map<std::string, std::size_t> detail::object_names(const Map& map) {
    std::map<std::string, std::size_t> names;
    for (const MapObject& object : map.objects) {
        if (!object.name.empty()) ++names[object.name];
        if (!object.class_name.empty() && object.class_name != object.name) ++names[object.class_name];
    }
    return names;
}

bool detail::is_named(const MapObject& object, std::string_view name) {
    return !name.empty() && (is_same_name(object.name, name) || is_same_name(object.class_name, name));
}

}  // namespace mazepath
