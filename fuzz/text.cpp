// Fuzzes the recognition and the readers of all text formats.
#include <sstream>

#include "fuzz.hpp"

void fuzz::run(std::string_view bytes) {
    const mazepath::ReadOptions options = take_options(bytes);
    std::istringstream input{std::string(bytes)};
    check(read_map(input, options));
}
