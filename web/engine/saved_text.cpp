// The text files in which the live page saves a maze.
#include <algorithm>
#include <cmath>

#include "base/text_writer.hpp"
#include "known_ends.hpp"
#include "mazepath/draw.hpp"

using namespace mazepath;
using namespace mazepath::c;

namespace {

char sign_at(const Map& map, const MapQuery& ends, Place place) {
    if (std::ranges::count(ends.starts, place) > 0) return map.keys.empty() ? 'S' : '@';
    if (std::ranges::count(ends.goals, place) > 0) return map.keys.empty() ? 'G' : '$';
    for (const std::string* signs : {&map.keys, &map.arrows}) {
        if (!signs->empty() && (*signs)[map.index(place)] != ' ') return (*signs)[map.index(place)];
    }
    return '.';
}

// Writes symbols, or a table of costs in which a sign stands for a cost of 1. A sign on a cell of any other cost is
// left out, and counted in `lost_signs`.
std::string text_of(const Map& map, const MapQuery& ends, std::int32_t& lost_signs) {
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
        if (needs_number && sign != '.') ++lost_signs;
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

mazepath_code mazepath_web_text(const mazepath_map* handle, const mazepath_rules* rules, const mazepath_query* query,
                                int32_t* lost_signs, const mazepath_bytes** text) {
    return answer(text, [&] {
        Map priced = *handle->map;
        priced.grid = MapSolver(*handle->map, {.tile_costs = to_cpp(rules).tile_costs}).seen_grid();
        *lost_signs = 0;
        return new_bytes(text_of(priced, with_known_ends(*handle->map, rules, query), *lost_signs));
    });
}

mazepath_code mazepath_web_links(const mazepath_map* handle, const mazepath_bytes** table) {
    return answer(table, [&] { return new_bytes(links_of(*handle->map)); });
}
}
