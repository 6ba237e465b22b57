// The formats that keep walls cell by cell: for each, a test of a file's first bytes, and its reader.
#pragma once

#include <string_view>

#include "mazepath/read.hpp"
#include "read/text/scanner.hpp"

namespace mazepath::detail::read::cell_walls {

bool is_micromouse(std::string_view head, const ReadOptions& options);
Map read_micromouse(Scanner& scanner, const ReadOptions& options);

bool is_pyamaze(std::string_view head, const ReadOptions& options);
Map read_pyamaze(Scanner& scanner, const ReadOptions& options);

bool is_json_cells(std::string_view head, const ReadOptions& options);
Map read_json_cells(Scanner& scanner, const ReadOptions& options);

bool is_wall_bits(std::string_view head, const ReadOptions& options);
Map read_wall_bits(Scanner& scanner, const ReadOptions& options);

}  // namespace mazepath::detail::read::cell_walls
