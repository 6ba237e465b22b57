#include "mazepath/poses.hpp"

#include <algorithm>
#include <cmath>

#include "map/polyline.hpp"
#include "mazepath/error.hpp"

namespace mazepath {
namespace {

bool goes_straight_on(Vertex before, Vertex at, Vertex after) {
    const Vertex in{at.x - before.x, at.y - before.y};
    const Vertex out{after.x - at.x, after.y - at.y};
    return in.x * out.y == in.y * out.x && in.x * out.x + in.y * out.y > 0;
}

}  // namespace

std::vector<Pose> poses_along(const MapResult& result, const World& world, double spacing) {
    constexpr double most_poses = 1e7;
    if (!(spacing >= 0)) throw InputError("the spacing of poses must be a number of 0 or more");
    const std::vector<Vertex> line = detail::vertices_of(result);
    if (line.empty() && result.has_path())
        throw InputError(Message{"the result holds no path; remove ", Option::path_form});
    const auto is_leap_to = [&](std::size_t i) { return std::ranges::binary_search(result.leaps, i); };
    std::vector<Pose> poses;
    for (std::size_t first = 0, last = 1; last < line.size(); first = last++) {
        while (last + 1 < line.size() && !is_leap_to(last) && !is_leap_to(last + 1) &&
               goes_straight_on(line[last - 1], line[last], line[last + 1]))
            ++last;
        const Position from = world.position_of(line[first]);
        const Position to = world.position_of(line[last]);
        const double length = std::hypot(to.x - from.x, to.y - from.y);
        if (length == 0) continue;
        const double pieces = spacing > 0 && !is_leap_to(last) ? std::max(std::ceil(length / spacing - 1e-9), 1.0) : 1;
        if (static_cast<double>(poses.size()) + pieces > most_poses) {
            throw InputError(Message{"the poses are past the limit of ten million; give a larger spacing"},
                             ErrorCode::too_large);
        }
        const double yaw = std::atan2(to.y - from.y, to.x - from.x);
        for (int piece = 0; piece < pieces; ++piece)
            poses.push_back({std::lerp(from.x, to.x, piece / pieces), std::lerp(from.y, to.y, piece / pieces), yaw});
    }
    if (line.empty()) return poses;
    const Position end = world.position_of(line.back());
    poses.push_back({end.x, end.y, poses.empty() ? 0 : poses.back().yaw});
    return poses;
}

}  // namespace mazepath
