// The baselines: searches as textbooks give them, on a byte a cell. Each returns a cost and builds its path.
#pragma once

#include <cstdint>
#include <vector>

#include "mazepath/grid.hpp"
#include "mazepath/query.hpp"

namespace bench {

class Textbook {
public:
    explicit Textbook(const mazepath::Grid& grid);

    /// Four moves, with an `int` a cell and `std::queue`.
    double bfs(mazepath::Trip trip);
    /// The same search to every cell. Returns the steps to each, or -1.
    [[nodiscard]] std::vector<int> bfs_field(mazepath::Point start, mazepath::Point goal = {-1, -1}) const;
    /// Eight moves, with the octile estimate and a binary heap.
    double astar(mazepath::Trip trip);
    /// Eight moves that pay the mean of two cells' costs, with a binary heap. It stops at the goal, if there is one.
    std::vector<double> dijkstra(mazepath::Point start, mazepath::Point goal = {-1, -1});

private:
    [[nodiscard]] bool is_open(int x, int y) const {
        return x >= 0 && y >= 0 && x < width_ && y < height_ && open_[y * width_ + x] != 0;
    }
    template <class Estimate>
    std::vector<double> best_first(mazepath::Trip trip, Estimate estimate);

    int width_;
    int height_;
    std::vector<std::uint8_t> open_;
    std::vector<double> costs_;
    std::vector<int> parents_;
    std::vector<mazepath::Point> path_;
};

}  // namespace bench
