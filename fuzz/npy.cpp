// Fuzzes the .npy reader. The first line is the header, whose length is filled in here.
#include <sstream>

#include "fuzz.hpp"

void fuzz::run(std::string_view bytes) {
    const mazepath::ReadOptions options = take_options(bytes);
    const char version = static_cast<char>(take_byte(bytes) % 4);
    std::string length(version == 1 ? 2 : 4, '\0');
    length[0] = static_cast<char>(bytes.find('\n') + 1);
    std::istringstream input(std::string("\x93NUMPY") + version + '\0' + length + std::string(bytes));
    check(read_map(input, options));
}
