// Fuzzes the reader of queries, which must get past each faulty line.
#include "mazepath/trips.hpp"

#include <sstream>

#include "fuzz.hpp"

void fuzz::run(std::string_view bytes) {
    const bool in_metres = take_byte(bytes) % 2 == 1;
    std::istringstream input{std::string(bytes)};
    mazepath::TripReader reader(input, {.grid = mazepath::Grid(30, 20)},
                                in_metres ? std::optional(mazepath::World{.height = 20}) : std::nullopt);
    for (std::size_t calls = 0;; ++calls) {
        require(calls <= bytes.size());
        try {
            if (!reader.next()) return;
        } catch (const mazepath::InputError& error) {
            require_printable(error.what());
        }
    }
}
