// What the fuzzers share: the entry point, the choice of options, and what must hold of any map or message.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "mazepath/read.hpp"

namespace fuzz {

/// Each fuzzer defines this. It may throw `InputError`, or `FileError` for a missing file, and nothing else.
void run(std::string_view bytes);

inline void require(bool condition) {
    if (!condition) std::abort();
}

inline void require_printable(std::string_view text) {
    require(std::ranges::none_of(text, [](unsigned char c) { return c < ' ' || c == 0x7f; }));
}

/// Takes a byte off the front; 0 if there is none.
inline std::uint8_t take_byte(std::string_view& bytes) {
    if (bytes.empty()) return 0;
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
}

/// A seed starts with '0' for the defaults, or '1' for costs. 'p' adds floors, '@' arrows and keys, and ' ' tiles.
inline mazepath::ReadOptions take_options(std::string_view& bytes) {
    constexpr std::array<const char*, 4> walls{"", "0", "#X", "2,3"};
    const std::uint8_t byte = take_byte(bytes);
    return {.costs = (byte & 1) != 0,
            .wall = walls[byte >> 1 & 3],
            .invert = (byte & 8) != 0,
            .unknown_open = byte >= 128,
            .floors = (byte & 0x50) == 0x50,
            .arrows = (byte & 0x60) == 0x40,
            .keys = (byte & 0x60) == 0x40,
            .tiles = (byte & 0x70) == 0x20};
}

/// Takes a width and a number of channels; the rest are the pixels.
inline mazepath::Image take_image(std::string_view bytes) {
    const std::int32_t width = 1 + take_byte(bytes) % 80;
    const std::int32_t channels = 1 + take_byte(bytes) % 4;
    const std::int32_t row = width * channels;
    const std::int32_t height = static_cast<std::int32_t>(bytes.size()) / row;
    bytes.remove_suffix(bytes.size() % row);
    return {width, height, channels, {bytes.begin(), bytes.end()}};
}

/// The ends that a map offers are open cells, and what it says of itself is safe to print.
inline void check(const mazepath::Map& map) {
    require_printable(map.title);
    for (const std::string& note : map.notes) require_printable(note);
    mazepath::Query query;
    require_printable(find_ends(map, query));
    require(!query.starts.empty() && !query.goals.empty());
    for (const auto& ends : {query.starts, query.goals}) {
        for (const mazepath::Point end : ends) require(map.grid.is_open(map.frame.to_grid(end)));
    }
}

}  // namespace fuzz

// libFuzzer fixes the name, and each fuzzer includes this once.
// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        fuzz::run({reinterpret_cast<const char*>(data), size});
    } catch (const mazepath::InputError& error) {
        fuzz::require_printable(error.what());
    } catch (const mazepath::FileError& error) {
        fuzz::require_printable(error.what());
    }
    return 0;
}
