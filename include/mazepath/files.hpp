// Reads maps from files, pictures included. Link `mazepath::files`.
#pragma once

#include <filesystem>

#include "mazepath/read.hpp"

namespace mazepath {

/// Reads a file of any format, known by its content; "-" is standard input. Throws `FileError` or
/// `InputError`, with the file's name at the start of the message.
[[nodiscard]] Map read_map(const std::filesystem::path& path, const ReadOptions& options = {});

}  // namespace mazepath
