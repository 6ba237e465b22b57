// The path is an elastic band: the walls push it away, up to half a corridor's width, and tension smooths it.
//
// Invariant: a point is moved or removed only if the triangles that its two segments sweep hold no wall. So the band
// never crosses a wall, and never jumps over one to another route. The cost is two passes over the grid, and
// a fixed number over the path.
#include "draw/centre_line.hpp"

#include <algorithm>
#include <cstdint>

#include "map/polyline.hpp"
#include "mazepath/field.hpp"

namespace mazepath::detail::draw {
namespace {

constexpr int rounds = 80;

// How far each cell is from the nearest wall, as a chamfer distance: 5 for a straight step and 7 for a diagonal.
class WallDistance {
public:
    explicit WallDistance(const Bits& open) : open_(&open), fifths_(open.size(), far) {
        for (std::int32_t y = 0; y < open.height(); ++y) {
            for (std::int32_t x = 0; x < open.width(); ++x) relax({x, y}, -1);
        }
        for (std::int32_t y = open.height() - 1; y >= 0; --y) {
            for (std::int32_t x = open.width() - 1; x >= 0; --x) relax({x, y}, 1);
        }
    }

    // From the cell's centre to the wall's face. A point off the grid counts as the nearest cell.
    [[nodiscard]] double at(Point p) const {
        const Point inside{std::clamp(p.x, 0, open_->width() - 1), std::clamp(p.y, 0, open_->height() - 1)};
        return fifths_[open_->cell(inside)] / 5.0 - 0.5;
    }

    [[nodiscard]] double at(Spot s) const {
        const Point p{static_cast<std::int32_t>(std::floor(s.x)), static_cast<std::int32_t>(std::floor(s.y))};
        const auto along_row = [&](Point left) { return std::lerp(at(left), at(left + Point{1, 0}), s.x - p.x); };
        return std::lerp(along_row(p), along_row(p + Point{0, 1}), s.y - p.y);
    }

    // The distance in the middle of the corridor that holds `p`.
    [[nodiscard]] double ridge_above(Point p) const {
        while (true) {
            const Point uphill = p + std::ranges::max(directions, {}, [&](Point step) { return at(p + step); });
            if (at(uphill) < at(p) + 0.7) return at(p);
            p = uphill;
        }
    }

private:
    static constexpr std::uint16_t far = 60'000;

    // Looks at the four neighbours that the sweep has passed, which lie toward `back`.
    void relax(Point p, std::int32_t back) {
        const Cell cell = open_->cell(p);
        const auto beside = [&](Point step) { return fifths_[cell + open_->offset(step)]; };
        const int nearest = std::min({int{fifths_[cell]}, beside({back, 0}) + 5, beside({0, back}) + 5,
                                      beside({-1, back}) + 7, beside({1, back}) + 7});
        fifths_[cell] = static_cast<std::uint16_t>(open_->test(cell) ? nearest : 0);
    }

    const Bits* open_;
    std::vector<std::uint16_t> fifths_;
};

// Whether the rectangle around a triangle is all open.
bool is_clear(const Grid& grid, Spot a, Spot b, Spot c) {
    const auto cell = [](double at) { return static_cast<std::int32_t>(std::floor(at + 0.5)); };
    const auto [left, right] = std::minmax({a.x, b.x, c.x});
    const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
    for (std::int32_t y = cell(top - 0.1); y <= cell(bottom + 0.1); ++y) {
        for (std::int32_t x = cell(left - 0.1); x <= cell(right + 0.1); ++x) {
            if (!grid.is_open({x, y})) return false;
        }
    }
    return true;
}

// A diagonal step that brushes a wall could never move, so the band goes round that corner.
std::vector<Spot> slack_band(const Grid& grid, const std::vector<Point>& cells) {
    std::vector<Spot> band;
    const auto add = [&](Point p) { band.push_back({1.0 * p.x, 1.0 * p.y}); };
    Point from = cells.front();
    for (const Point to : cells) {
        const Point one_side{from.x, to.y};
        const Point other_side{to.x, from.y};
        if (grid.is_open(one_side) != grid.is_open(other_side)) add(grid.is_open(one_side) ? one_side : other_side);
        add(to);
        from = to;
    }
    return band;
}

// Points lie further apart where there is more room, so that wide corridors take no more rounds than narrow ones.
std::vector<Spot> respaced(const Grid& grid, const WallDistance& distance, double reach,
                           const std::vector<Spot>& band) {
    std::vector<Spot> spaced{band.front()};
    for (std::size_t i = 1; i < band.size(); ++i) {
        const Spot last = spaced.back();
        const double gap = std::max(1.5, std::min(distance.at(band[i]), reach) / 2);
        if (i + 1 < band.size() && length(band[i + 1] - last) < gap && is_clear(grid, last, band[i], band[i + 1])) {
            continue;
        }
        if (length(band[i] - last) > gap) spaced.push_back((last + band[i]) * 0.5);
        spaced.push_back(band[i]);
    }
    return spaced;
}

void ease(const Grid& grid, const WallDistance& distance, double reach, std::vector<Spot>& band) {
    for (std::size_t i = 1; i + 1 < band.size(); ++i) {
        const Spot before = band[i - 1];
        const Spot after = band[i + 1];
        const Spot along = after - before;
        const Spot sideways = Spot{-along.y, along.x} * (1 / std::max(length(along), 1e-9));

        const Spot taut = band[i] * 0.5 + (before + after) * 0.25;
        const double room = distance.at(taut);
        const double probe = std::max(1.0, std::min(room, reach) / 2);
        const double slope =
            (distance.at(taut + sideways * probe) - distance.at(taut - sideways * probe)) / (2 * probe);
        const Spot moved = taut + sideways * (slope * std::clamp(reach - room, 0.0, probe) * 0.8);
        if (is_clear(grid, before, band[i], moved) && is_clear(grid, band[i], moved, after)) band[i] = moved;
    }
}

// Half the median width of the corridors along a path.
double usual_reach(const WallDistance& distance, const std::vector<Point>& cells) {
    std::vector<double> ridges;
    for (std::size_t i = 0; i < cells.size(); i += cells.size() / 1000 + 1) {
        ridges.push_back(distance.ridge_above(cells[i]));
    }
    std::ranges::sort(ridges);
    // An open field is no corridor, and a path across it should stay about where it is.
    return std::min(ridges[ridges.size() / 2], 64.0);
}

}  // namespace

CentreLine centre_line(const Grid& grid, const std::vector<Point>& turns) {
    const std::vector<Point> cells = every_cell(turns);
    const WallDistance distance(grid.bits());
    const double reach = usual_reach(distance, cells);
    std::vector<Spot> band = slack_band(grid, cells);
    // Corridors one cell wide have no middle to move to.
    for (int round = 0; round < rounds && reach > 1; ++round) {
        ease(grid, distance, reach, band);
        band = respaced(grid, distance, reach, band);
    }
    return {std::move(band), std::max(1.0, 2 * reach)};
}

}  // namespace mazepath::detail::draw
