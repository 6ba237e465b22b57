#include "search/graph/distance_bound.hpp"

#include <cmath>
#include <map>

namespace mazepath::detail::search::graph {
namespace {

using Weights = DistanceBound::Weights;

// The weights must keep `offset`, weighted, at or below `length`.
struct Face {
    Weights offset;
    double length;
};

double dot(const Weights& a, const Weights& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

Weights cross(const Weights& a, const Weights& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

std::vector<Face> faces_of(const Stencil& stencil, const DistanceBound& distance_bound) {
    std::map<Place, double> lengths;
    for (Place from; from.x < std::ssize(stencil.tables()); from = from + Place{1, 1}) {
        for (const Step& step : stencil.at(from).steps) {
            double& least = lengths
                                .emplace(magnitudes(distance_bound.on_lattice(from + step.offset) -
                                                    distance_bound.on_lattice(from)),
                                         step.length)
                                .first->second;
            least = std::min(least, step.length);
        }
    }
    const Place reach = stencil.reach();
    std::vector<Face> faces{{{-1, 0, 0}, 0}, {{0, -1, 0}, 0}, {{0, 0, -1}, 0}};
    faces.push_back({{reach.x == 0 ? 1.0 : 0, reach.y == 0 ? 1.0 : 0, reach.z == 0 ? 1.0 : 0}, 0});
    for (const auto& [offset, length] : lengths)
        faces.push_back({{1.0 * offset.x, 1.0 * offset.y, 1.0 * offset.z}, length});
    return faces;
}

// By Cramer's rule. Returns nothing unless the three faces meet in a point that the other faces allow.
std::optional<Weights> corner_of(const Face& a, const Face& b, const Face& c, std::span<const Face> faces) {
    const std::array normals{cross(b.offset, c.offset), cross(c.offset, a.offset), cross(a.offset, b.offset)};
    const double volume = dot(a.offset, normals[0]);
    if (volume == 0) return std::nullopt;
    Weights corner{};
    for (std::size_t i = 0; i < 3; ++i)
        corner[i] = (a.length * normals[0][i] + b.length * normals[1][i] + c.length * normals[2][i]) / volume;
    const auto is_kept = [&](const Face& face) { return dot(face.offset, corner) <= face.length * (1 + 0x1p-48); };
    return std::ranges::all_of(faces, is_kept) ? std::optional(corner) : std::nullopt;
}

bool outweighs(const Weights& a, const Weights& b) {
    return std::ranges::equal(a, b, [](double one, double other) { return one >= other * (1 - 1e-9); });
}

}  // namespace

DistanceBound::DistanceBound(const GridGraph& graph)
    : rules_(graph.rules()), hexagons_(rules_.hexagons), rows_(rules_.grid.cell_size) {
    constexpr std::int32_t never = 1 << 30;
    const auto round_by = [&](Place whole) { return on_lattice(whole) - on_lattice({}); };
    period_ = {rules_.wraps_x() ? round_by({graph.size().x, 0}).x : never,
               rules_.wraps_y() ? round_by({0, graph.size().y}).y : never, never};

    const std::vector<Face> faces = faces_of(graph.stencil(), *this);
    const auto count = static_cast<std::int32_t>(faces.size());
    each_place({count, count, count}, [&](Place three) {
        if (three.x >= three.y || three.y >= three.z) return;
        const std::optional<Weights> corner = corner_of(faces[three.x], faces[three.y], faces[three.z], faces);
        if (!corner || std::ranges::any_of(corners_, [&](const Weights& kept) { return outweighs(kept, *corner); }))
            return;
        std::erase_if(corners_, [&](const Weights& kept) { return outweighs(*corner, kept); });
        corners_.push_back(*corner);
    });
}

Extent DistanceBound::extent(std::span<const Place> places) const {
    Extent all = extent(places.front());
    for (const Place place : places) all.include(extent(place));
    return all;
}

double DistanceBound::distance(const Extent& from, Place to) const {
    Weights sides{rows_.row(to.y)[right] * rows_.scale(), rows_.row(to.y)[down] * rows_.scale(),
                  rules_.grid.cell_size.z};
    if (hexagons_) {
        sides[0] *= hexagons_->shifts_rows() ? 0.5 : Hexagons::line_gap;
        sides[1] *= hexagons_->shifts_rows() ? Hexagons::line_gap : 0.5;
    }
    Weights gap = gaps(from, extent(to));
    std::ranges::transform(gap, sides, gap.begin(), std::multiplies());
    return std::sqrt(dot(gap, gap));
}

}  // namespace mazepath::detail::search::graph
