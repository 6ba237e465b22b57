#include "draw/grid_drawing.hpp"

#include <cmath>

#include "map/map_ref.hpp"
#include "map/polyline.hpp"

namespace mazepath::detail::draw {

GridDrawing::GridDrawing(const Drawing& original)
    : original_(original.map), map_(numbered_as_grid(original.map)), drawing_{map_, original.rules, original.ends} {
    MapQuery& ends = drawing_.ends;
    for (std::vector<Place>* places : {&ends.starts, &ends.goals, &ends.via, &ends.avoid}) convert(*places);
    for (std::vector<Place>& area : ends.avoid_areas) convert(area);
    if (original.result != nullptr) drawing_.result = &(result_ = converted(*original.result));
    if (original.field != nullptr) drawing_.field = &(field_ = converted(*original.field));
    for (const MapResult& path : original.network) network_.push_back(converted(path));
    drawing_.network = network_;
    for (const std::vector<Place>& path : original.agents) convert(agents_.emplace_back(path));
    drawing_.agents = agents_;
}

MapTrace GridDrawing::converted(MapTrace trace) const {
    for (MapEvent& event : trace.events) convert(event.place);
    for (Segment& segment : trace.segments) {
        convert(segment.from);
        convert(segment.to);
    }
    trace.result = converted(std::move(trace.result));
    return trace;
}

void GridDrawing::convert(Place& place) const { place = to_place(MapRef(original_).to_grid("the point", place)); }

void GridDrawing::convert(Vertex& vertex) const { vertex = shifted(vertex, Point{} - original_.frame.first_tile); }

void GridDrawing::convert(std::vector<Place>& places) const {
    for (Place& place : places) convert(place);
}

MapResult GridDrawing::converted(MapResult result) const {
    if (!result.has_path()) return result;
    convert(result.start);
    convert(result.goal);
    convert(result.path);
    convert(result.waypoints);
    for (Vertex& vertex : result.line) convert(vertex);
    return result;
}

// Of the flow, a drawing shows only where it ends. The plan refuses a field with no cells.
Field GridDrawing::converted(const Field& field) const {
    if (field.size() != original_.size() || field.costs.size() != count_cells(field.size())) return {};
    Field turned{.width = map_.grid.width(), .height = map_.grid.height(), .toward_goals = field.toward_goals};
    turned.costs.assign(count_cells(turned.size()), HUGE_VAL);
    turned.flow.assign(turned.costs.size(), Field::no_flow);
    each_cell(original_, [&](Place place) {
        const std::size_t index = original_.index(place);
        convert(place);
        turned.costs[map_.index(place)] = field.costs[index];
        if (index < field.flow.size()) turned.flow[map_.index(place)] = field.flow[index];
    });
    return turned;
}

}  // namespace mazepath::detail::draw
