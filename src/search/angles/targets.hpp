// Lower bounds on the distance to the nearest of some ends.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "map/box.hpp"
#include "search/angles/bypass.hpp"
#include "search/angles/cone_scanner.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::angles {

/// The starts or the goals of a search, and a few discs that cover them. If the ends are few, each disc is one end.
class Targets {
public:
    explicit Targets(Ruler ruler) : ruler_(ruler) {}

    /// The cells must outlive their use.
    MAZEPATH_NOINLINE void assign(std::span<const Point> cells) {
        cells_ = cells;
        constexpr std::size_t most = 16;
        discs_.clear();
        for (const std::size_t share = (cells.size() + most - 1) / most; !cells.empty();) {
            const std::span some = cells.first(std::min(share, cells.size()));
            const Box box = Box::around(some);
            discs_.push_back({box.low + box.high + Point{1, 1}, ruler_(box.high - box.low)});
            cells = cells.subspan(some.size());
        }
    }

    [[nodiscard]] std::size_t size() const { return cells_.size(); }
    /// An end's centre.
    Point operator[](std::size_t end) const { return centre_of(cells_[end]); }

    [[nodiscard]] double distance_from(Point at) const {
        double least = HUGE_VAL;
        for (const Disc& disc : discs_) least = std::min(least, ruler_(disc.centre - at) - disc.radius);
        return least;
    }

    /// Whether a line of at most `length` may lead from the origin through the cone to an end. The shortest such line
    /// bends at the cone's nearest distance, in the cone's direction that is nearest to the end's.
    [[nodiscard]] bool may_reach(Point origin, Point quadrant, const Cone& cone, double length) const {
        const double near = ruler_(cone.low) * std::max(2 * cone.row - 1, 0) / cone.low.y;
        return std::ranges::any_of(discs_, [&](const Disc& disc) {
            const Point end = mirrored(disc.centre - origin, quadrant);
            const auto length_along = [&](Point edge) {
                const double share = near / ruler_(edge);
                return near + ruler_.measure(end.x - edge.x * share, end.y - edge.y * share);
            };
            const bool is_ahead = cross(cone.high, end) >= 0 && cross(end, cone.low) >= 0;
            const double least = is_ahead ? ruler_(end) : std::min(length_along(cone.low), length_along(cone.high));
            return least * (1 - 1e-9) <= length + disc.radius;
        });
    }

private:
    struct Disc {
        Point centre;
        double radius;
    };

    Ruler ruler_;
    std::span<const Point> cells_;
    std::vector<Disc> discs_;
};

/// Among thinly scattered walls a point sees thousands of corners, of which a path needs few. So once a scan has grown
/// long, it skips the cones through which no line of `length` leads to a target.
struct Horizon {
    const Targets& targets;
    double length;
    /// If this is set, a scan from a corner also skips the turns that `needless_slope` rules out.
    const PointBehind* behind = nullptr;
    bool is_long = false;
    bool has_cut = false;

    [[nodiscard]] bool admits(const Scanner& scanner, Point origin, Point quadrant, const Cone& cone) {
        constexpr std::uint64_t short_scan = 4096;
        is_long = scanner.rows() > short_scan;
        if (!is_long || targets.may_reach(origin, quadrant, cone, length)) return true;
        has_cut = true;
        note_fast_path(FastPath::horizon);
        return false;
    }
};

}  // namespace mazepath::detail::search::angles
