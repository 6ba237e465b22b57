// Lays a map of any shape out on one flat sheet, which the flat drawings then take for a map of their own.
// Each panel of the sheet is a floor, or a view through a large volume.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "map/hexagons.hpp"
#include "mazepath/draw.hpp"

namespace mazepath::detail::draw {

struct Panel {
    /// Its first cell on the sheet.
    Point corner{};
    Point size{};
    std::int32_t Place::*across = &Place::x;
    std::int32_t Place::*down = &Place::y;
    /// Nothing where it shows all floors at once.
    std::optional<std::int32_t> floor{};
    std::string title{};

    [[nodiscard]] bool shows(Place place) const { return floor.value_or(place.z) == place.z; }
    [[nodiscard]] Point point(Place place) const { return corner + Point{place.*across, place.*down}; }
};

/// A key, a door or an arrow.
struct Sign {
    Point cell;
    char symbol;
    bool is_arrow;
};

/// A step that is not drawn as part of a line.
struct Leap {
    Point from;
    Point to;
    /// The way out of `from` if it goes round the map, and else 0,0.
    Point wraps{};
};

/// Its points are the sheet's, in the user's cells.
class Plan {
public:
    /// What the drawing refers to must outlive it.
    explicit Plan(const Drawing& drawing);

    [[nodiscard]] const Map& sheet() const { return own_sheet_ ? *own_sheet_ : map_; }
    [[nodiscard]] std::span<const Panel> panels() const { return panels_; }
    /// The sheet's costs then tell how much wall each line of sight meets, unless the map has costs.
    [[nodiscard]] bool projects() const { return !panels_.front().floor; }
    [[nodiscard]] bool is_between_panels(Point point) const;

    /// In the first panel that shows it. Throws `OutsideError`.
    [[nodiscard]] Point point(Place place) const;
    /// The starts and the goals, in each panel that shows them.
    [[nodiscard]] Query ends(const MapQuery& query, const MapResult* result) const;
    /// A projection has the least cost along each line of sight.
    [[nodiscard]] Field field(const Field& field) const;

    /// A path as lines through every cell, and the leaps between those.
    [[nodiscard]] std::vector<std::vector<Point>> lines(const MapResult& result) const;
    [[nodiscard]] std::vector<Leap> leaps(const MapResult& result) const;
    /// Both are empty in a projection.
    [[nodiscard]] std::vector<Leap> links() const;
    [[nodiscard]] std::vector<Sign> signs() const;

private:
    void lay_out_floors();
    void lay_out_projections();
    [[nodiscard]] Point extent() const;
    [[nodiscard]] Grid floors_side_by_side() const;
    [[nodiscard]] Grid projections() const;
    void add_cells_after(Place from, Place to, std::vector<Place>& cells) const;

    const Map& map_;
    std::vector<Place> offsets_;
    std::optional<Hexagons> hexagons_;
    std::vector<Panel> panels_;
    std::optional<Map> own_sheet_;
};

/// As `draw_text`.
[[nodiscard]] std::string plan_text(const Drawing& drawing, const TextOptions& options);

}  // namespace mazepath::detail::draw
