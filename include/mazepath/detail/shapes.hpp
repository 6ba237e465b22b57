// Converts between a map's cells and the points, lines and polygons of a vector layer.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "mazepath/map.hpp"
#include "mazepath/result.hpp"

namespace mazepath::detail {

using Line = std::vector<Position>;
/// Converts positions to another coordinate system, in place. A position that has no place there is not finite.
using Reprojection = std::function<void(std::span<Position>)>;

struct Shape {
    enum class Kind : std::uint8_t { points, lines, polygon };

    Kind kind = Kind::points;
    /// A polygon's parts are its outline and its holes.
    std::vector<Line> parts{};
};

/// The cells of the map that the shapes touch, in reading order. A polygon does not touch a cell that only borders on
/// it. `to_map` is empty if the shapes are in the map's own coordinates. Throws `InputError` if the map has no place in
/// the world, or a line cannot be converted.
[[nodiscard]] std::vector<Place> cells_touched(std::vector<Shape> shapes, const Map& map, const Reprojection& to_map);

/// Whether every position is a valid longitude and latitude.
[[nodiscard]] bool fit_degrees(std::span<const Shape> shapes);
/// Whether shapes that name no coordinate system are in longitude and latitude, and not in the map's coordinates.
[[nodiscard]] bool are_in_degrees(std::span<const Shape> shapes, const Map& map);

/// The line through these points of the map, in the map's coordinates or converted by `to_degrees`. It is cut where
/// it crosses the antimeridian, or else the edge of a raster that spans the globe. A map with no place in the world
/// lies where GIS programs show a plain picture, and so does a level. `side` is as in `World::for_agent`.
[[nodiscard]] std::vector<Line> lines_through(std::span<const Vertex> points, const Map& map,
                                              const Reprojection& to_degrees, std::uint64_t side = 1);

/// The map's world, or the place where GIS programs show a plain picture. Throws for a map with floors.
[[nodiscard]] World world_for_output(const Map& map);

}  // namespace mazepath::detail
