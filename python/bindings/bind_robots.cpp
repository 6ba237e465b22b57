// Live occupancy grids, and paths as poses.
#include <nanobind/stl/array.h>

#include "bindings.hpp"
#include "keywords.hpp"
#include "mazepath/poses.hpp"
#include "mazepath/ros.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

using Data = Array<std::int8_t, 2>;
// The resolution, and the x, y and yaw of the origin.
using Placing = std::array<double, 4>;

OccupancyGrid to_occupancy(const Data& data, const Placing& placing) {
    const auto side = [&](std::size_t axis) { return static_cast<std::int64_t>(data.shape(axis)); };
    return {side(1), side(0), placing[0], {placing[1], placing[2]}, placing[3], {data.data(), data.size()}};
}

nb::object map_from_occupancy(const Data& data, const Placing& placing, int occupied, nb::handle unknown) {
    const OccupancyOptions options{occupied, to_choice(Option::unknown, unknown) == 1};
    return make_map([&](Work&) { return read_occupancy(to_occupancy(data, placing), options); });
}

std::size_t apply_occupancy(SharedMap& shared, const Data& data, const Placing& placing) {
    std::size_t edits = 0;
    shared.edit([&] { edits = update_occupancy(shared.map, to_occupancy(data, placing)); });
    return edits;
}

World agent_world(const SharedMap& shared, const nb::dict& keywords) {
    return shared.map.world().for_agent(detail::centred_side(shared.map, placing_rules(keywords)));
}

nb::object poses_of(nb::handle result, const World& world, double spacing) {
    std::vector<Pose> poses = poses_along(to_result(result, false), world, spacing);
    const std::size_t count = poses.size();
    return to_array<double>(std::move(poses), {count, 3});
}

}  // namespace

void bind_robots(nb::module_& module) {
    module.def("read_occupancy", map_from_occupancy);
    module.def("update_occupancy", apply_occupancy);
    module.def("agent_world", agent_world);
    module.def("poses_along", poses_of);
}

}  // namespace mazepath::python
