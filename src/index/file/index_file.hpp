// The index file, whose layout is in docs/index.md.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <memory>
#include <span>

#include "index/hubs/index_tables.hpp"
#include "map/grid_rules.hpp"
#include "mazepath/grid.hpp"
#include "search/state/landmarks.hpp"

namespace mazepath::detail::index::file {

using hubs::Tables;

struct IndexFile {
    Grid grid;
    GridRules rules;
    /// `tables` and `landmarks` are never null. They measure in cell widths, so they are valid at any scale of the
    /// rules.
    std::shared_ptr<const Tables> tables = std::make_shared<Tables>();
    std::shared_ptr<const search::Landmarks> landmarks = std::make_shared<search::Landmarks>();
    /// Before version 3 a radius was measured to the centres of walls, so an older file's tables for a radius are
    /// invalid.
    bool has_outdated_tables = false;
};

[[nodiscard]] std::uint64_t file_bytes(const IndexFile& file);

void write_index(std::ostream& out, const IndexFile& file);

/// Throws `InputError`. Whatever the bytes were, no query on the result reads out of bounds or fails to end.
[[nodiscard]] IndexFile read_index(std::istream& in);

/// Any change within one aligned group of eight bytes changes the checksum.
[[nodiscard]] std::uint64_t checksum(std::span<const std::byte> bytes);

/// Whether every array index and cell in `tables` is in range, and no chain of indexes is a loop.
[[nodiscard]] bool is_sound(const Tables& tables, const Grid& grid);

}  // namespace mazepath::detail::index::file
