// Shows a maze with its path, field, search or agents: as terminal text, pixels, SVG or a replay page.
//
// Queries, results, fields and traces are in the user's coordinates. Only the ends, the stops and the avoided cells of
// a query are drawn, and it may have none. A path may list every cell or only its turning points. A point that is off
// the map throws `OutsideError`, and a field of another size throws `InputError`. A title may hold any bytes.
#pragma once

#include <cstdint>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/field.hpp"
#include "mazepath/image.hpp"
#include "mazepath/map.hpp"
#include "mazepath/result.hpp"
#include "mazepath/rules.hpp"
#include "mazepath/trace.hpp"

namespace mazepath {

struct TextOptions {
    /// The most columns and lines that the text may take.
    int columns = 120;
    int lines = 200;
    /// Adds ANSI colours. The characters stay the same.
    bool colour = false;
};

/// A map, with what a `MapSolver` found on it under `rules`. Hexagonal cells are drawn as hexagons, floors side by
/// side, a large volume as three projections, links as arcs, and keys in the colours of their doors. Stops are numbered
/// from 1 in the order of their visits. Avoided cells are drawn as walls, and tiles with their costs.
struct Drawing {
    const Map& map;
    MapRules rules{};
    MapQuery ends{};
    /// The path, which is drawn over the map's picture if the map has one. With neither a result nor a field, the
    /// drawing shows the walls as a search sees them, whatever picture they were read from.
    const MapResult* result = nullptr;
    /// A heat map with a legend. Text, and the picture of a small maze, show each cell's step number or cost.
    const Field* field = nullptr;
    /// More paths, such as those of a batch. A picture shows them as plain lines, and text leaves them out.
    std::span<const MapResult> network{};
    /// Each agent's cell at each tick, as in `MapfPlan::paths`. A picture gives each agent a colour, with a disc at its
    /// start and a square at its goal. Text leaves the agents out. An agent with no cell throws `InputError`.
    std::span<const std::vector<Place>> agents{};

    /// Lines of UTF-8 for a terminal, or an empty string if the drawing does not fit.
    [[nodiscard]] std::string text(const TextOptions& options = {}) const;
    /// RGB pixels. The maze takes at most `max_side` pixels along a side, not counting its margins and legend.
    [[nodiscard]] Image image(std::int32_t max_side = 1 << 30) const;
    /// The same picture as SVG.
    void write_svg(std::ostream& out, std::string_view title) const;
    /// One self-contained HTML page that plays the traces side by side. If there are none, it plays the agents.
    void write_replay(std::ostream& out, std::span<const MapTrace> traces, std::string_view title) const;
};

}  // namespace mazepath
