// The shortest line at any angle, by brute force: every pair of points is tested against every wall. It shares no code
// with the library's searches.
#pragma once

#include <span>
#include <vector>

#include "mazepath/grid.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::test {

class LineOracle {
public:
    explicit LineOracle(const Grid& grid, const CellSize& cell = {});

    /// Infinity if there is no line.
    [[nodiscard]] double length(std::span<const Point> starts, std::span<const Point> goals) const;
    [[nodiscard]] double length(Point start, Point goal) const { return length({&start, 1}, {&goal, 1}); }
    [[nodiscard]] double length_of(std::span<const Vertex> line) const;
    /// The coordinates must be whole or half numbers, on the grid.
    [[nodiscard]] bool is_clear(Vertex from, Vertex to) const;

private:
    // An open rectangle that no line may enter.
    struct Block {
        Vertex low;
        Vertex high;
    };

    [[nodiscard]] double distance(Vertex from, Vertex to) const;

    double width_;
    double height_;
    std::vector<Block> blocks_;
    // The points at which two walls touch and two open cells do, and those that one wall has to itself.
    std::vector<Vertex> pinches_;
    std::vector<Vertex> corners_;
};

}  // namespace mazepath::test
