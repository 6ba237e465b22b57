// What the command needs to know of its standard streams, which each system tells in its own way.
#pragma once

#include <cstdint>
#include <optional>

namespace mazepath::cli::inline output {

enum class Stream : std::uint8_t { input, output, error };

/// Makes them quick and binary, and a file past its size limit a failed write, like one on a full disk.
void prepare_streams();

[[nodiscard]] bool is_terminal(Stream stream);
/// Of the terminal that standard output is.
[[nodiscard]] std::optional<int> terminal_width();

}  // namespace mazepath::cli::inline output
