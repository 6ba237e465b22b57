// Reads maps from files, pictures included, and writes PNG. Link `mazepath::files`.
#pragma once

#include <filesystem>
#include <ostream>

#include "mazepath/read.hpp"

namespace mazepath {

/// Reads a file of any format, known by its content; "-" is standard input. Throws `FileError` or
/// `InputError`, with the file's name at the start of the message.
[[nodiscard]] Map read_map(const std::filesystem::path& path, const ReadOptions& options = {});

/// Writes 8 bits a channel. A write that fails shows in the state of `output`. Throws `InputError` if the
/// pixels do not match the image's size.
void write_png(std::ostream& output, const Image& image);

/// Writes one bit a cell, with black walls and no costs.
void write_png(std::ostream& output, const Grid& grid);

}  // namespace mazepath
