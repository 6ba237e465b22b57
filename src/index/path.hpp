// Turns the way that a query found into a path.
#pragma once

#include <vector>

#include "index/end.hpp"
#include "index/lookup.hpp"

namespace mazepath::detail {

/// Gathers the path's corners, then writes it out. Throws `InputError` if damaged tables give a path that
/// does not have the promised number of steps. It borrows the thread's scratch memory: use one at a time.
class PathWriter {
public:
    PathWriter(const Lookup& lookup, std::int64_t steps);

    void across(Point start, Point meeting, Point goal);
    void through_hub(const End& start, WayToHub way_out, const End& goal, WayToHub way_back);

    [[nodiscard]] std::vector<Point> cells() const;
    [[nodiscard]] std::vector<Point> turns() const;

private:
    struct Scratch;

    void add(Point point);
    void add_way(const End& end, WayToHub way);
    void add_inside(Via via);

    const Lookup& lookup_;
    std::size_t steps_;
    Scratch& scratch_;
    /// Each is reached from the one before it, trunk first.
    Point* first_;
    Point* last_;
    Point* limit_;
};

}  // namespace mazepath::detail
