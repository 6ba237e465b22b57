// Reads the arguments that give points: cells, positions, masks, vector features and the names of objects.
#pragma once

#include <nanobind/nanobind.h>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "mazepath/map.hpp"
#include "mazepath/query.hpp"

namespace mazepath::python {

namespace nb = nanobind;

struct SharedMap;
using Areas = std::vector<std::vector<Place>>;

/// Which points an argument takes.
struct PointForm {
    PointForm(bool has_floors) : floors(has_floors) {}
    /// Accepts points with or without a floor.
    PointForm(std::nullopt_t /*either*/) {}
    /// Accepts the map's points and masks, its objects' names, and a `Position` or vector features if it has a world.
    PointForm(const SharedMap& shared, const Rules& rules = {});

    std::optional<bool> floors;
    const World* world = nullptr;
    const SharedMap* owner = nullptr;
    /// Under `world=True`, floats could be a position as well as a cell, and are refused.
    bool is_under_world = false;
    /// As `World::for_agent` takes it.
    std::uint64_t side = 1;
};

/// `what` names the argument in the message of a `ValueError`.
Place to_place(std::string_view what, nb::handle point, PointForm form);
/// Refuses a container whose items are not the points that it stands for: a mapping, or what `np.nonzero` gives.
void require_points(std::string_view what, nb::handle points, PointForm form);
/// The cells of each vector feature, of each of a level's objects, or of a mask. Nothing for any other argument.
std::optional<Areas> to_areas(std::string_view what, nb::handle points, PointForm form);
/// Reads one point or many, or all the cells of `to_areas`. The names of goals are allowed among them if there is a
/// `query` to add them to.
std::vector<Place> to_places(std::string_view what, nb::handle points, PointForm form, MapQuery* query = nullptr);
/// An area for each point or vector feature.
Areas to_sites(std::string_view what, nb::handle points, PointForm form);
/// Pairs each start with its goal.
std::vector<MapTrip> to_trips(nb::handle starts, nb::handle goals, PointForm form);
/// Leaves the starts or the goals empty for None.
MapQuery to_ends(nb::handle start, nb::handle goal, PointForm form);

}  // namespace mazepath::python
