// The cells along the edges of a grid.
#pragma once

#include "mazepath/query.hpp"

namespace mazepath::detail {

/// A border's corners are visited twice.
template <class Visit>
void for_each_cell_of(Edge edge, std::int32_t width, std::int32_t height, Visit visit) {
    const auto includes = [edge](Edge side) { return edge == side || edge == Edge::border; };
    for (std::int32_t x = 0; x < width && includes(Edge::top); ++x) visit(Point{x, 0});
    for (std::int32_t x = 0; x < width && includes(Edge::bottom); ++x) visit(Point{x, height - 1});
    for (std::int32_t y = 0; y < height && includes(Edge::left); ++y) visit(Point{0, y});
    for (std::int32_t y = 0; y < height && includes(Edge::right); ++y) visit(Point{width - 1, y});
}

}  // namespace mazepath::detail
