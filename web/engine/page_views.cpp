// What the live page shows and saves.
#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/text_writer.hpp"
#include "handles.hpp"
#include "mazepath/draw.hpp"

using namespace mazepath;
using namespace mazepath::c;

namespace {

// With the ends that can be found, so that a maze is drawn even if it cannot be solved.
MapQuery with_known_ends(const Map& map, const mazepath_rules* rules, const mazepath_query* query) {
    MapQuery found = to_cpp(query);
    std::ignore = guarded([&] { MapSolver(map, to_cpp(rules)).find_ends(found); });
    return found;
}

char sign_at(const Map& map, const MapQuery& ends, Place place) {
    if (std::ranges::count(ends.starts, place) > 0) return map.keys.empty() ? 'S' : '@';
    if (std::ranges::count(ends.goals, place) > 0) return map.keys.empty() ? 'G' : '$';
    for (const std::string* signs : {&map.keys, &map.arrows}) {
        if (!signs->empty() && (*signs)[map.index(place)] != ' ') return (*signs)[map.index(place)];
    }
    return '.';
}

// Symbols, or a table of costs in which a sign stands for a cost of 1.
std::string text_of(const Map& map, const MapQuery& ends) {
    if (map.frame.thin_walls) return Drawing{.map = map, .ends = ends}.text({.columns = 1 << 30, .lines = 1 << 30});
    std::string saved;
    detail::TextWriter text(saved);
    const bool is_table = !map.grid.is_plain();
    detail::each_place(map.size(), [&](Place place) {
        if (place.z > 0 && place.flat() == Point{}) text << '\n';
        if (is_table && place.x > 0) text << ',';
        const double cost = map.cost(place);
        const char sign = std::isinf(cost) ? '#' : sign_at(map, ends, place);
        const bool needs_number = is_table && sign != '#' && (sign == '.' || cost != 1);
        needs_number ? text << cost : text << sign;
        if (place.x + 1 == map.size().x) text << '\n';
    });
    text.flush();
    return saved;
}

// The table that --links takes. Nothing if there are none.
std::string links_of(const Map& map) {
    if (map.links.empty()) return "";
    std::string saved = map.frame.has_floors() ? "sx,sy,sz,gx,gy,gz,cost\n" : "sx,sy,gx,gy,cost\n";
    detail::TextWriter text(saved);
    for (const Link& link : map.links.list()) {
        for (const Place end : {link.from, link.to}) {
            text << end.x << ',' << end.y << ',';
            if (map.frame.has_floors()) text << end.z << ',';
        }
        text << link.cost << '\n';
    }
    text.flush();
    return saved;
}

}  // namespace

extern "C" {

// With a trace for each of the algorithms, which commas part.
mazepath_code mazepath_web_record(const mazepath_map* handle, const mazepath_rules* rules, const mazepath_query* query,
                                  const char* algorithms, size_t max_events, const mazepath_bytes** json) {
    return answer(json, [&] {
        const Map& map = *handle->map;
        MapQuery asked = with_known_ends(map, rules, query);
        std::vector<MapTrace> traces;
        std::istringstream names(algorithms);
        for (std::string name; std::getline(names, name, ',');) {
            asked.algorithm = parse_algorithm(name);
            MapSolver solver(map, to_cpp(rules));
            traces.push_back(max_events > 0 ? solver.record(asked, max_events)
                                            : MapTrace{.result = solver.find_path(asked)});
        }
        return new_bytes(detail::recording({map, to_cpp(rules), asked}, traces, false));
    });
}

// Its pixels have three channels.
mazepath_code mazepath_web_picture(const mazepath_map* handle, const mazepath_rules* rules, const mazepath_query* query,
                                   int32_t* width, const mazepath_bytes** pixels) {
    return answer(pixels, [&] {
        const Map& map = *handle->map;
        const MapQuery ends = with_known_ends(map, rules, query);
        MapResult result;
        std::ignore = guarded([&] { result = MapSolver(map, to_cpp(rules)).find_path(ends); });
        const Image image = Drawing{map, to_cpp(rules), ends, &result}.image(4096);
        *width = image.width;
        return new_bytes({image.pixels.begin(), image.pixels.end()});
    });
}

mazepath_code mazepath_web_text(const mazepath_map* handle, const mazepath_rules* rules, const mazepath_query* query,
                                const mazepath_bytes** text) {
    return answer(text, [&] {
        const MapSolver solver(*handle->map, {.tile_costs = to_cpp(rules).tile_costs});
        return new_bytes(text_of(solver.seen_map(), with_known_ends(*handle->map, rules, query)));
    });
}

mazepath_code mazepath_web_links(const mazepath_map* handle, const mazepath_bytes** table) {
    return answer(table, [&] { return new_bytes(links_of(*handle->map)); });
}

// A point of the grid, which between thin walls may be one of those. An infinite cost is a wall.
mazepath_code mazepath_web_paint(mazepath_map* handle, mazepath_place point, double cost) {
    return guarded([&] {
        Map& map = *handle->map;
        const bool is_open = std::isfinite(cost);
        if (map.frame.thin_walls) return map.grid.set_open(to_cpp(point).flat(), is_open);
        if (is_open && (cost != 1 || map.grid.has_costs())) return map.set_cost(to_cpp(point), cost);
        map.set_open(to_cpp(point), is_open);
    });
}
}
