// Fuzzes the reading of a maze from decoded pixels.
#include "fuzz.hpp"

void fuzz::run(std::string_view bytes) {
    mazepath::ReadOptions options{.invert = take_byte(bytes) % 2 == 1};
    for (int ends = take_byte(bytes) % 3; ends > 0; --ends)
        options.ends.push_back({take_byte(bytes) - 1, take_byte(bytes) - 1});
    check(read_picture(take_image(bytes), options));
}
