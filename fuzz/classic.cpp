// Fuzzes the reader of the classic exercise's input.
#include <sstream>

#include "fuzz.hpp"

void fuzz::run(std::string_view bytes) {
    std::istringstream input{std::string(bytes)};
    const mazepath::Grid grid = mazepath::read_classic(input);
    require(std::int64_t{grid.width()} * grid.height() < std::ssize(bytes));
}
