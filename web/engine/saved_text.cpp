// Writes the file in which the live page saves a maze. docs/formats.md specifies it.
#include <algorithm>
#include <cmath>

#include "base/option_table.hpp"
#include "base/text_writer.hpp"
#include "known_ends.hpp"

using namespace mazepath;
using namespace mazepath::c;

namespace {

class SavedMazeWriter {
public:
    SavedMazeWriter(const Map& map, std::string& saved) : map_(map), text_(saved) {}

    void write(Moves moves, const MapQuery& ends, std::string_view rules) {
        text_ << "mazepath maze 1\n";
        write_walls();
        for (const Place start : ends.starts) text_ << "start " << name_of(start) << '\n';
        for (const Place goal : ends.goals) text_ << "goal " << name_of(goal) << '\n';
        for (const Link& link : map_.links.list())
            text_ << "link " << name_of(link.from) << ' ' << name_of(link.to) << ' ' << link.cost << '\n';
        if (moves != (map_.frame.has_floors() ? Moves::six : Moves::four))
            text_ << "moves " << to_string(moves) << '\n';
        if (map_.hex_layout != HexLayout::odd_r)
            text_ << "hex_layout " << detail::choice_name(Option::hex_layout, map_.hex_layout) << '\n';
        text_ << rules;
        if (!map_.grid.is_plain()) write_costs();
        write_signs("keys", map_.keys);
        write_signs("arrows", map_.arrows);
        (text_ << "end\n").flush();
    }

private:
    [[nodiscard]] std::string name_of(Place place) const { return to_string(place, map_.frame.has_floors()); }

    template <class WriteCell>
    void write_rows(Place size, WriteCell write_cell) {
        detail::each_place(size, [&](Place place) {
            if (place.z > 0 && place.flat() == Point{}) text_ << '\n';
            write_cell(place);
            if (place.x + 1 == size.x) text_ << '\n';
        });
    }

    void write_walls() {
        const Grid& grid = map_.grid;
        const Place size = map_.frame.has_floors() ? map_.size() : to_place(map_.size().flat());
        text_ << (map_.frame.thin_walls ? "thin_walls " : "cells ") << name_of(size) << '\n';
        write_rows(map_.frame.thin_walls ? Place{grid.width(), grid.height(), 1} : map_.size(),
                   [&](Place place) { text_ << (grid.is_open(map_.frame.unfolded(place)) ? '.' : '#'); });
    }

    void write_costs() {
        text_ << "costs\n";
        write_rows(map_.size(), [&](Place place) {
            if (place.x > 0) text_ << ',';
            std::isinf(map_.cost(place)) ? text_ << '#' : text_ << map_.cost(place);
        });
    }

    void write_signs(std::string_view name, const std::string& signs) {
        if (signs.empty()) return;
        text_ << name << '\n';
        write_rows(map_.size(), [&](Place place) {
            const char sign = signs[map_.index(place)];
            text_ << (sign == ' ' ? '.' : sign);
        });
    }

    const Map& map_;
    detail::TextWriter text_;
};

// The cells with the costs that a path between these ends pays. A path that has both ends on water has costs of its
// own.
Grid priced_cells(const Map& map, const std::string& tile_costs, const MapQuery& ends) {
    if (tile_costs.empty() && !map.report.other_tile_costs.empty() && !ends.starts.empty()) {
        const MapSolver other(map, {.tile_costs = map.report.other_tile_costs});
        const auto is_usable = [&](Place end) { return other.is_usable(end); };
        if (std::ranges::all_of(ends.starts, is_usable) && std::ranges::all_of(ends.goals, is_usable))
            return other.seen_grid();
    }
    return MapSolver(map, {.tile_costs = tile_costs}).seen_grid();
}

}  // namespace

extern "C" {

// `other_rules` has a line for each of the `rules`, except for the moves and the tiles' costs.
mazepath_code mazepath_web_text(const mazepath_map* handle, const mazepath_rules* rules, const mazepath_query* query,
                                const char* other_rules, const mazepath_bytes** text) {
    return answer(text, [&] {
        const Rules given = to_cpp(rules);
        Map priced = *handle->map;
        const MapQuery ends = with_known_ends(*handle->map, rules, query);
        priced.grid = priced_cells(*handle->map, given.tile_costs, ends);
        const Moves moves = given.moves.value_or(priced.moves);
        std::string saved;
        SavedMazeWriter(priced, saved).write(moves, ends, other_rules);
        return new_bytes(std::move(saved));
    });
}

// Returns the rules of a saved maze, a line for each, and takes them from the map. The page then keeps them.
mazepath_code mazepath_web_take_rules(mazepath_map* handle, const mazepath_bytes** lines) {
    return answer(lines, [&] {
        std::string text;
        for (const auto& [keyword, value] : std::exchange(handle->map->report.saved_rules, {}))
            text.append(keyword).append(" ").append(value).append("\n");
        return new_bytes(std::move(text));
    });
}
}
