// The live page's board: what it shows, and what a brush does to it.
#include <cmath>
#include <sstream>

#include "draw/recording.hpp"
#include "handles.hpp"
#include "known_ends.hpp"
#include "mazepath/draw.hpp"

using namespace mazepath;
using namespace mazepath::c;

extern "C" {

// The page edits and saves the grid, so its map numbers the cells as the grid does.
mazepath_code mazepath_web_board(const mazepath_map* handle, mazepath_map** board) {
    return answer_with_map(board, [&] {
        const Map& map = *handle->map;
        return map.frame.renumbers_cells() ? detail::numbered_as_grid(map) : map;
    });
}

// The recording has a trace for each algorithm. The algorithms' names are separated by commas.
mazepath_code mazepath_web_record(const mazepath_map* handle, const mazepath_rules* rules, const mazepath_query* query,
                                  const char* algorithms, size_t max_events, const mazepath_bytes** json) {
    return answer(json, [&] {
        const Map& map = *handle->map;
        MapQuery asked = with_known_ends(map, rules, query);
        std::vector<MapTrace> traces;
        std::istringstream names(algorithms);
        for (std::string name; std::getline(names, name, ',');) {
            asked.algorithm = parse_algorithm(name);
            const MapSolver solver(map, to_cpp(rules));
            traces.push_back(max_events > 0 ? solver.record(asked, max_events)
                                            : MapTrace{.result = solver.find_path(asked)});
        }
        return new_bytes(detail::draw::recording({map, to_cpp(rules), asked}, traces, false));
    });
}

// The pixels have three channels.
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

// `point` is a point of the grid, so in a thin-wall maze it may be a wall between cells. An infinite cost is a wall.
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
