#include "support/awkward_maps.hpp"

#include <array>
#include <cmath>

#include "mazepath/files.hpp"
#include "support/maps.hpp"

namespace bench {
namespace {

using namespace mazepath;

// In [0, 1), and always the same for a cell and a seed.
double chance(Point p, std::uint64_t seed = 0) {
    std::uint64_t bits = std::hash<Point>{}(p) + seed * 0x632be59bd9b4e019;
    for (int round = 0; round < 2; ++round) bits = (bits ^ bits >> 31U) * 0xbf58476d1ce4e5b9;
    return static_cast<double>(bits >> 11U) * 0x1p-53;
}

// Hills of every size, about -1 to 1. Each is `falloff` times as high as those twice as wide.
double relief(Point p, int side, double falloff) {
    double sum = 0;
    double height = 1;
    for (int span = side / 4; span >= 2; span /= 2, height *= falloff) {
        const Point corner{p.x / span, p.y / span};
        const auto along_row = [&](int y) {
            return std::lerp(chance(corner + Point{0, y}, span), chance(corner + Point{1, y}, span),
                             1.0 * (p.x % span) / span);
        };
        sum += height * (2 * std::lerp(along_row(0), along_row(1), 1.0 * (p.y % span) / span) - 1);
    }
    return sum;
}

template <class IsWall>
NamedGrid walls(const std::string& name, int side, IsWall is_wall) {
    Grid grid(side, side);
    for (Point p; p.y < side; ++p.y) {
        for (p.x = 0; p.x < side; ++p.x) {
            const bool is_near_end = std::max(p.x, p.y) < 2 || std::min(p.x, p.y) >= side - 2;
            if (!is_near_end && is_wall(p)) grid.set_open(p, false);
        }
    }
    return {name, grid};
}

template <class CostOf>
NamedGrid costs(const std::string& name, int side, CostOf cost_of) {
    Grid grid(side, side);
    for (Point p; p.y < side; ++p.y) {
        for (p.x = 0; p.x < side; ++p.x) grid.set_cost(p, static_cast<float>(cost_of(p)));
    }
    return {name, grid};
}

}  // namespace

std::vector<NamedGrid> awkward_walls(int side) {
    const auto is_pillar = [](Point p) { return p.x % 16 == 8 && p.y % 16 == 8; };
    // It forces a long way round, so that the estimates mislead.
    const auto is_fence = [side](Point p) { return p.x == side / 2 && p.y > side / 20; };
    return {walls("open", side, [](Point) { return false; }),
            walls("pillars", side, is_pillar),
            walls("dust", side, [](Point p) { return chance(p) < 0.002; }),
            walls("rubble", side, [](Point p) { return chance(p) < 0.2; }),
            walls("disc", side, [&](Point p) { return std::hypot(p.x - side / 2, p.y - side / 2) < 0.4 * side; }),
            walls("snake", side, [&](Point p) { return p.y % 4 == 2 && (p.y % 8 == 2 ? p.x > 2 : p.x < side - 3); }),
            walls("fenced pillars", side, [&](Point p) { return is_pillar(p) || is_fence(p); }),
            walls("fenced dust", side, [&](Point p) { return chance(p) < 0.002 || is_fence(p); }),
            walls("fenced rubble", side, [&](Point p) { return chance(p) < 0.2 || is_fence(p); }),
            walls("slanted snake", side, [&](Point p) {
                const int edge =
                    (p.x + p.y) / 4 % 2 == 0 ? std::min(p.x, side - 1 - p.y) : std::min(p.y, side - 1 - p.x);
                return (p.x + p.y) % 4 == 3 && edge > 2;
            })};
}

std::vector<NamedGrid> cost_maps(int side) {
    const auto steepness = [side](Point p) {
        const double here = relief(p, side, 0.6);
        return side / 12.0 *
               std::hypot(relief(p + Point{1, 0}, side, 0.6) - here, relief(p + Point{0, 1}, side, 0.6) - here);
    };
    const auto cover = [side](Point p) {
        constexpr std::array rates{1, 2, 3, 5, 8, 20, 100};
        return rates[std::clamp(static_cast<int>(3.3 + 3 * relief(p, side, 0.75)), 0, 6)];
    };
    return {costs("slopes", side, [&](Point p) { return 1 + steepness(p) * steepness(p); }),
            costs("land_cover", side, cover),
            costs("swamps", side, [&](Point p) { return relief(p, side, 0.65) > 0.45 ? 5 : 1; }),
            costs("noise", side, [](Point p) { return 1 + 9 * chance(p); }),
            costs("mostly_cheap", side, [](Point p) { return chance(p) < 0.4 ? 1 + 99 * chance(p, 1) : 1; }),
            costs("one_dear_cell", side,
                  [](Point p) {
                      return p == Point{5, 9} ? 5 : 1;
                  }),
            costs("free_patches", side, [&](Point p) { return relief(p, side, 0.8) > 0.3 ? 0 : chance(p); }),
            costs("twelve_powers", side, [](Point p) { return std::pow(10, 12 * chance(p)); })};
}

std::vector<NamedGrid> arrays_in(const std::filesystem::path& folder, bool costs) {
    std::vector<NamedGrid> grids;
    for (const std::filesystem::path& file : files_in(folder, ".npy")) {
        grids.push_back({file.stem().string(), read_map(file, {.costs = costs}).grid});
    }
    return grids;
}

std::vector<NamedGrid> cost_maps(const std::filesystem::path& folder, int side) {
    const std::filesystem::path costs = folder / std::to_string(side) / "costs";
    return !folder.empty() && is_directory(costs) ? arrays_in(costs, true) : cost_maps(side);
}

mazepath::Map with_hills(mazepath::Map map) {
    mazepath::detail::each_place(map.size(), [&](mazepath::Place p) {
        map.heights.push_back(9 * std::sin(p.x / 61.0) * std::cos(p.y / 47.0) + std::sin(p.x / 7.0 + p.y / 11.0));
    });
    return map;
}

}  // namespace bench
