// Opens a file and hands it to the reader of its format.
#include <fstream>
#include <iostream>

#include "mazepath/files.hpp"

namespace mazepath {

Map read_map(const std::filesystem::path& path, const ReadOptions& options) {
    if (path == "-") return read_map(std::cin, options);
    std::ifstream input(path, std::ios::binary);
    if (!input) throw FileError(path.string() + ": cannot open");
    return read_map(input, options);
}

}  // namespace mazepath
