// What writing a file needs of POSIX. On other systems no path names a descriptor, and flushing is left to them.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <streambuf>

namespace mazepath::detail::inline base {

/// N for /dev/fd/N, under any name of that folder.
[[nodiscard]] std::optional<int> descriptor_named_by(const std::filesystem::path& path);

/// Writes on from where the descriptor stands; opening its path anew would start from 0. Null if it cannot be written.
[[nodiscard]] std::unique_ptr<std::streambuf> open_descriptor(int descriptor);

/// Without this, a power cut could keep a file's new name and lose its content.
[[nodiscard]] bool flush_to_disk(const std::filesystem::path& path);

}  // namespace mazepath::detail::inline base
