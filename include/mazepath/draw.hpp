// Shows a maze with its path, its field or its search: as terminal text, pixels, SVG or a replay page.
//
// A `Drawing` serves any map, and the functions before it a flat one. Queries, results, fields and traces are in the
// user's coordinates. Of a query only the ends are used, and it may have none. A path may be cells or turning points. A
// point that is off the map throws `OutsideError`, and a field of another size `InputError`. A title may be any bytes.
#pragma once

#include <cstdint>
#include <ostream>
#include <span>
#include <string>
#include <string_view>

#include "mazepath/field.hpp"
#include "mazepath/image.hpp"
#include "mazepath/map.hpp"
#include "mazepath/map_query.hpp"
#include "mazepath/query.hpp"
#include "mazepath/result.hpp"
#include "mazepath/trace.hpp"

namespace mazepath {

struct TextOptions {
    /// A drawing that needs more columns or lines than these is not made.
    int columns = 120;
    int lines = 200;
    /// Adds ANSI colours to the same characters.
    bool colour = false;
};

/// The maze with its ends and path, as lines of UTF-8. Empty if it does not fit.
[[nodiscard]] std::string draw_text(const Map& map, const Query& query, const Result& result,
                                    const TextOptions& options = {});
/// The maze with each cell's step number or cost. Empty if it does not fit.
[[nodiscard]] std::string draw_text(const Map& map, const Field& field, const TextOptions& options = {});

/// The walls and ends as the search sees them, whatever picture they were read from.
[[nodiscard]] Image draw_image(const Map& map, const Query& query);
/// The ends and the path, over the map's picture if it has one.
[[nodiscard]] Image draw_image(const Map& map, const Query& query, const Result& result);
/// A heat map with a legend, and on a small maze each cell's step number or cost.
[[nodiscard]] Image draw_image(const Map& map, const Field& field);

/// The same drawings as SVG.
void write_svg(std::ostream& out, const Map& map, const Query& query, std::string_view title);
void write_svg(std::ostream& out, const Map& map, const Query& query, const Result& result, std::string_view title);
void write_svg(std::ostream& out, const Map& map, const Field& field, std::string_view title);

/// One self-contained HTML page that plays the traces side by side.
void write_replay(std::ostream& out, const Map& map, const Query& query, std::span<const Trace> traces,
                  std::string_view title);

/// A map of any shape, with what a `MapSolver` found on it under these rules. Hexagons are drawn as such, floors side
/// by side, a large volume as three projections, links as arcs, and keys in the colours of their doors. Stops are
/// numbered from 1 as they are visited, avoided cells are walls, and tiles have their costs.
struct Drawing {
    const Map& map;
    MapRules rules{};
    MapQuery ends{};
    /// With neither of these, it shows the walls that a search sees.
    const MapResult* result = nullptr;
    const Field* field = nullptr;

    /// Each is as its namesake above.
    [[nodiscard]] std::string text(const TextOptions& options = {}) const;
    [[nodiscard]] Image image(std::int32_t max_side = 1 << 30) const;
    void write_svg(std::ostream& out, std::string_view title) const;
    void write_replay(std::ostream& out, std::span<const MapTrace> traces, std::string_view title) const;
};

namespace detail {

/// What a replay page plays, as JSON. If it `may_crop`, a large map is cut down to where the searches went.
[[nodiscard]] std::string recording(const Drawing& given, std::span<const MapTrace> traces, bool may_crop);

}  // namespace detail
}  // namespace mazepath
