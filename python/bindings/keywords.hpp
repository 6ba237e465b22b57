// Keyword arguments, read into the library's structs. Those that a call leaves out keep the library's defaults.
#pragma once

#include <nanobind/nanobind.h>

#include <span>
#include <string_view>

#include "mazepath/map.hpp"
#include "mazepath/query.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::python {

namespace nb = nanobind;

/// Either may be null, where the call takes none of its keywords. Raises `TypeError` for an unknown keyword.
void read_keywords(const nb::dict& keywords, Rules* rules, Query* query);

/// The rules for the map's grid.
[[nodiscard]] Rules to_rules(const Map& map, const nb::dict& keywords, Query* query = nullptr);

/// A query in the user's coordinates, with its missing ends found, as the grid's.
[[nodiscard]] Query on_grid(const Map& map, Query query);

/// The threads that an argument asks for; 0, for every core, where it is None.
[[nodiscard]] unsigned to_threads(nb::handle value);

/// These raise a `ValueError` that gives `name`, what it takes, and what it got.
[[nodiscard]] double to_number(std::string_view name, nb::handle value);
[[nodiscard]] std::uint64_t to_whole(std::string_view name, nb::handle value, std::uint64_t least = 1);
/// The index of `value` in `choices`.
[[nodiscard]] std::size_t to_choice(std::string_view name, nb::handle value, std::span<const std::string_view> choices);

}  // namespace mazepath::python
