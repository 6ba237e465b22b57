// A drawing of a level whose frame renumbers its cells, with everything in the coordinates of the grid.
#pragma once

#include "mazepath/draw.hpp"

namespace mazepath::detail::draw {

class GridDrawing {
public:
    /// The original must outlive this object. Throws `OutsideError` for a place that is off the map.
    explicit GridDrawing(const Drawing& original);
    GridDrawing(const GridDrawing&) = delete;
    GridDrawing& operator=(const GridDrawing&) = delete;
    ~GridDrawing() = default;

    [[nodiscard]] const Drawing& drawing() const { return drawing_; }
    [[nodiscard]] MapTrace converted(MapTrace trace) const;

private:
    void convert(Place& place) const;
    void convert(Vertex& vertex) const;
    void convert(std::vector<Place>& places) const;
    [[nodiscard]] MapResult converted(MapResult result) const;
    [[nodiscard]] Field converted(const Field& field) const;

    const Map& original_;
    Map map_;
    MapResult result_;
    Field field_;
    std::vector<MapResult> network_;
    std::vector<std::vector<Place>> agents_;
    Drawing drawing_;
};

}  // namespace mazepath::detail::draw
