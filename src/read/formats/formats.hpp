// The formats that need no codec: for each, a test of a file's first bytes, and its reader.
#pragma once

#include <string_view>

#include "mazepath/read.hpp"
#include "read/text/scanner.hpp"

namespace mazepath::detail::read::formats {

bool is_npy(std::string_view head, const ReadOptions& options);
Map read_npy(Scanner& scanner, const ReadOptions& options);

/// Formats that are recognised only so that the error can name them.
bool is_foreign(std::string_view head, const ReadOptions& options);
Map refuse_foreign(Scanner& scanner, const ReadOptions& options);

bool is_saved_maze(std::string_view head, const ReadOptions& options);
Map read_saved_maze(Scanner& scanner, const ReadOptions& options);

bool is_ascii_raster(std::string_view head, const ReadOptions& options);
Map read_ascii_raster(Scanner& scanner, const ReadOptions& options);

bool is_moving_ai(std::string_view head, const ReadOptions& options);
Map read_moving_ai(Scanner& scanner, const ReadOptions& options);

bool is_voxel_map(std::string_view head, const ReadOptions& options);
Map read_voxel_map(Scanner& scanner, const ReadOptions& options);

bool is_long_string(std::string_view head, const ReadOptions& options);
Map read_long_string(Scanner& scanner, const ReadOptions& options);

bool is_pasted_array(std::string_view head, const ReadOptions& options);
Map read_pasted_array(Scanner& scanner, const ReadOptions& options);

bool is_thin_walls(std::string_view head, const ReadOptions& options);
Map read_thin_walls(Scanner& scanner, const ReadOptions& options);

bool is_table(std::string_view head, const ReadOptions& options);
Map read_table(Scanner& scanner, const ReadOptions& options);

/// Any other text.
Map read_symbols(Scanner& scanner, const ReadOptions& options);

}  // namespace mazepath::detail::read::formats
