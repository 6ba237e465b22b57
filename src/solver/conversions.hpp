// Between the places that users give and get, and the points that the flat engines work with.
#pragma once

#include <span>
#include <vector>

#include "mazepath/frame.hpp"
#include "mazepath/map_query.hpp"
#include "mazepath/message.hpp"

namespace mazepath::detail::solver {

[[nodiscard]] std::vector<Place> to_places(std::span<const Point> points, const Frame& frame = {});

/// The form in which to ask an engine for the path of a query. For every cell it is asked for the turns,
/// which `to_user` fills in, so that a long path is never held both as points and as places.
[[nodiscard]] PathForm engine_form(const MapQuery& query, const Frame& frame);

/// An engine's answer for the user, as the query wants it.
[[nodiscard]] MapResult to_user(Result result, const Frame& frame, const MapQuery& query);
[[nodiscard]] MapTrace to_user(Trace trace, const Frame& frame, const MapQuery& query);
[[nodiscard]] double to_user(double cost, const Frame& frame);
[[nodiscard]] Message to_user(const Message& message, const Frame& frame);

}  // namespace mazepath::detail::solver
