// Reads the levels of Tiled and LDtk, once a front end has parsed their XML or JSON. For paths see files.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazepath/read.hpp"

namespace mazepath::detail {

/// A node of XML, JSON or YAML. Attributes and members are its children, and a null is left out. In JSON, each item of
/// a list is a child with the list's name, except that a list of numbers is one child with commas between the numbers.
struct Element {  // NOLINT(misc-no-recursion): copying it copies its children
    /// Front ends refuse deeper files.
    static constexpr std::size_t max_depth = 200;

    std::string name{};
    std::string text{};
    std::vector<Element> children{};
    /// The line in the file, from 1, or 0 if the parser does not tell.
    std::uint64_t line = 0;
};

/// The decoders that a host supplies to the reader of levels.
struct LevelCodecs {
    /// Unpacks "zlib", "gzip" or "zstd" data. It may stop once it has more than `size` bytes. It returns nothing if
    /// the data is damaged.
    std::function<std::optional<std::string>(const std::string& method, std::string_view packed, std::size_t size)>
        unpack{};
    /// Parses the XML or JSON file at this path, which is relative to the level's folder. It returns nothing if there
    /// is no such file, and throws if the file is damaged.
    std::function<std::optional<Element>(const std::string& path)> open{};
    /// The name of the level's folder, if it is known. LDtk names the folder of its levels after their project.
    std::string folder_name{};
};

/// "XML" or "JSON" for a file of Tiled or LDtk, and otherwise empty. `head` is the first 64 KiB.
[[nodiscard]] std::string_view level_syntax(std::string_view head);

/// Reads a level's walls, tiles and objects, by the rules of docs/games.md.
[[nodiscard]] Map read_level(const Element& root, const LevelCodecs& codecs, const ReadOptions& options = {});

}  // namespace mazepath::detail
