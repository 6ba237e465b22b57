// A picture as shapes in pixel coordinates, which paint.cpp turns into pixels and svg.cpp into elements.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draw/colours.hpp"
#include "draw/plan.hpp"
#include "draw/spot.hpp"

namespace mazepath::detail::draw {

/// The most pixels along a side of the maze. A larger grid shares each pixel among several cells.
inline constexpr std::int32_t full_detail = 6144;
/// The same limit in an SVG of many colours. A coloured pixel takes 24 bits, where a wall or an open cell takes 1.
inline constexpr std::int32_t colour_detail = 2048;

/// Maps the grid's columns, or its rows, to pixels. A tile is `shrink` columns or rows that are drawn in one colour.
struct Axis {
    std::int32_t count = 0;
    std::int32_t shrink = 1;
    /// The pixels of even and of odd tiles, which differ where the even tiles are thin walls.
    std::int32_t even = 1;
    std::int32_t odd = 1;
    std::int32_t margin = 0;

    [[nodiscard]] std::int32_t tiles() const { return (count + shrink - 1) / shrink; }
    /// A tile's first pixel.
    [[nodiscard]] std::int32_t edge(std::int32_t tile) const {
        return margin + tile / 2 * (even + odd) + tile % 2 * even;
    }
    [[nodiscard]] std::int32_t pixels() const { return edge(tiles()) - margin; }
    [[nodiscard]] double centre(double index) const { return margin + (even + index * (even + odd)) / 2 / shrink; }
};

/// A line with round ends and corners. One point makes a disc.
struct Stroke {
    std::vector<Spot> points;
    double width = 1;
    Rgb colour = ink;
    double opacity = 1;
};

/// Text in a picture. It may use only the characters of glyphs.cpp, none of which is special in XML.
struct Caption {
    std::string text;
    Spot centre;
    /// The height of a digit.
    double height = 0;
    Rgb colour = ink;
};

struct Rectangle {
    Point corner;
    Point size;
    Rgb colour;
};

/// A number on a legend, at a share of the legend's length.
struct Tick {
    double share = 0;
    double value = 0;
};

/// The background is drawn first, then the rectangles, the strokes and the captions.
struct Scene {
    /// A blank scene, with `pitch` pixels from one of the user's cells to the next if `max_side` allows.
    Scene(const Plan& plan, std::int32_t pitch, std::int32_t max_side);

    [[nodiscard]] Spot place(Spot on_grid) const { return {across.centre(on_grid.x), down.centre(on_grid.y)}; }
    [[nodiscard]] Spot place(Point p) const;
    /// The pixels across a cell, without its thin walls. Less than 1 where cells share a pixel.
    [[nodiscard]] double cell_size() const;
    /// The pixels from the centre of a cell at the map's edge to just outside the map.
    [[nodiscard]] Spot past_edge(Point direction) const;

    /// A curved arrow.
    void add_arc(Spot from, Spot to, double width, Rgb colour);
    /// Labelled discs, large enough to find at any size of maze.
    void add_markers(const Plan& plan, std::span<const Point> cells, const std::string& label, Rgb colour);
    /// A bar of colours below the maze.
    void add_legend(const std::string& title, Rgb (*ramp)(double), std::span<const Tick> ticks);

    /// Set if the cells are drawn as hexagons. Hexagons of under three pixels are drawn as squares.
    std::optional<Hexagons> hexagons;
    Axis across;
    Axis down;
    Point size;
    /// How many pixels become one when the whole picture is fitted to a screen.
    double unit = 1;

    /// Gives the colour of each point in a row of the grid. The function refers to the plan.
    std::function<void(std::int32_t y, std::span<Rgb> row)> background;
    /// Whether the background is a picture that was read from a file.
    bool is_photo = false;
    std::vector<Rectangle> rectangles;
    std::vector<Stroke> strokes;
    std::vector<Caption> captions;
};

/// The pixels from one of the user's cells to the next that suit a map of this size.
[[nodiscard]] std::int32_t natural_pitch(const Plan& plan);

/// The whole picture. Each of these three scenes refers to the plan.
[[nodiscard]] Scene plan_scene(const Plan& plan, std::int32_t max_side);
/// Only the walls and costs, or the plan's picture.
[[nodiscard]] Scene wall_scene(const Plan& plan, std::int32_t max_side);
/// Only the heat map of the plan's field.
[[nodiscard]] Scene field_scene(const Plan& plan, const Field& field, std::int32_t max_side);

/// Shades the background by the heights of a flat map. `grid` has the walls and costs that are drawn.
void add_relief(Scene& scene, const Map& map, const Grid& grid);

/// Adds the path, the start and the goal of each of the drawing's agents.
void add_agents(Scene& scene, const Plan& plan);

/// The corners of a hexagonal cell.
[[nodiscard]] std::array<Spot, 6> hexagon(const Scene& scene, Point cell);

/// The background alone, on paper.
[[nodiscard]] Image paint_background(const Scene& scene);
[[nodiscard]] Image paint(const Scene& scene);

}  // namespace mazepath::detail::draw
