// Keyword arguments, read into the library's structs. A keyword that is left out or None keeps its default.
#pragma once

#include <nanobind/nanobind.h>

#include <cstddef>
#include <cstdint>

#include "base/option_table.hpp"
#include "mazepath/query.hpp"
#include "points.hpp"
#include "values.hpp"

namespace mazepath::python {

namespace nb = nanobind;

/// These two raise `TypeError` for an unknown keyword. `Owner` is `Rules`, `ReadOptions` or `GenerateOptions`.
template <class Owner>
[[nodiscard]] Owner from_keywords(const nb::dict& keywords);
/// Reads the ends and the keywords. The keywords that are rules go into `rules`, or are refused if that is null.
[[nodiscard]] MapQuery to_query(nb::handle start, nb::handle goal, PointForm form, const nb::dict& keywords,
                                MapRules* rules = nullptr);

/// The value is a number, or a string of one character.
[[nodiscard]] Tile to_tile(nb::handle value);

/// The threads that an argument asks for; 0, for every core, where it is None.
[[nodiscard]] unsigned to_threads(nb::handle value);

/// These raise a `ValueError` that gives the keyword, what it takes, and what it got.
[[nodiscard]] bool to_flag(std::string_view keyword, nb::handle value);
[[nodiscard]] double to_number(std::string_view keyword, nb::handle value);
[[nodiscard]] std::uint64_t to_whole(std::string_view keyword, nb::handle value, std::uint64_t least = 1);
/// The index of `value` among the option's choices.
[[nodiscard]] std::size_t to_choice(Option option, nb::handle value);

/// Only the keywords that say where an agent is: `world` and `unit`. It ignores all the others.
Rules placing_rules(const nb::dict& keywords);

}  // namespace mazepath::python
