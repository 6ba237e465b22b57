// Plays 600 ticks of army.hpp, and draws the last: example_army fort.tmx army.png
#include "army.hpp"

#include <fstream>
#include <iostream>
#include <mazepath/files.hpp>

namespace {

using Colour = std::array<std::uint8_t, 3>;

mazepath::Image draw(const mazepath::Map& level, const army::Army& army) {
    constexpr int pitch = 8;
    constexpr std::array<Colour, 9> grounds{{{},
                                             {214, 229, 196},
                                             {240, 232, 212},
                                             {160, 196, 150},
                                             {178, 212, 234},
                                             {70, 76, 90},
                                             {205, 180, 140},
                                             {250, 214, 90},
                                             {150, 90, 20}}};
    mazepath::Image image{level.size().x * pitch, level.size().y * pitch, 3, {}};
    for (int i = 0; i < image.width * image.height; ++i) {
        const Colour colour = grounds.at(level.tile({i % image.width / pitch, i / image.width / pitch}));
        image.pixels.insert(image.pixels.end(), colour.begin(), colour.end());
    }
    const auto draw_unit = [&](mazepath::Place place, Colour colour) {
        constexpr int side = pitch - 2;
        for (int i = 0; i < side * side; ++i) {
            const std::size_t pixel = (place.y * pitch + 1 + i / side) * image.width + place.x * pitch + 1 + i % side;
            std::ranges::copy(colour, &image.pixels[3 * pixel]);
        }
    };
    for (const mazepath::Place boat : army.boats()) {
        if (level.tile(boat) != army::bridge) draw_unit(boat, {30, 110, 210});
    }
    for (const mazepath::Place soldier : army.soldiers()) draw_unit(soldier, {214, 70, 40});
    return image;
}

bool play(const char* level_file, const char* picture_file) {
    mazepath::Map level = mazepath::read_map(level_file, {.layer = "ground"});
    army::Army army(level);
    for (int tick = 0; tick < 600; ++tick) army.play_tick();
    std::ofstream picture(picture_file, std::ios::binary);
    mazepath::write_png(picture, draw(level, army));
    std::cout << army.soldiers().size() + army.boats().size() << " units ran " << army.arrivals() << " errands\n";
    return picture.flush().good();
}

}  // namespace

int main(int argc, char** argv) {
    try {
        if (argc == 3 && play(argv[1], argv[2])) return 0;
        std::cerr << "give a level, and a picture that can be written\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 1;
}
