#include "draw/glyphs.hpp"

#include <array>
#include <string_view>

namespace mazepath::detail::draw {
namespace {

// One pen stroke, as pairs of hexadecimal x and y in a box 8 wide and 14 high. Its corners are rounded off,
// except at a point that is given twice.
struct GlyphStroke {
    char character;
    std::string_view points;
};

constexpr std::array<GlyphStroke, 37> pen_strokes{{
    {'0', "40 10 04 0a 1e 7e 8a 84 70 40"},
    {'1', "13 50 50 5e"},
    {'2', "03 10 70 83 76 0e 0e 8e"},
    {'3', "02 20 70 84 66 36 36 77 89 8c 6e 2e 0c"},
    {'4', "6e 60 60 0a 0a 8a"},
    {'5', "70 10 10 07 07 25 75 88 8c 6e 2e 0c"},
    {'6', "71 50 20 04 0b 2e 6e 8c 88 65 25 08"},
    {'7', "00 80 80 3e"},
    {'8', "46 15 01 30 50 81 75 46"},
    {'8', "46 17 0a 1e 7e 8a 77 46"},
    {'9', "1d 3e 6e 8a 83 60 20 02 06 29 69 86"},
    {'.', "4d 4e"},
    {'+', "08 88"},
    {'+', "44 4c"},
    {'-', "18 78"},
    {'e', "09 89 89 86 64 24 07 0b 2e 6e 7d"},
    {'c', "86 64 24 07 0b 2e 6e 8c"},
    {'g', "86 64 24 06 09 2b 6b 89"},
    {'g', "84 8d 6f 1f"},
    {'h', "00 0e"},
    {'h', "07 24 64 86 8e"},
    {'i', "44 4e"},
    {'i', "40 41"},
    {'o', "44 24 07 0b 2e 6e 8b 87 64 44"},
    {'s', "75 54 24 06 28 69 8c 6e 2e 0d"},
    {'t', "31 3c 4e 7e"},
    {'t', "04 74"},
    {'x', "04 8e"},
    {'x', "84 0e"},
    {'y', "04 4b"},
    {'y', "84 3d 0f"},
    {'z', "04 84 84 0e 0e 8e"},
    {'=', "06 86"},
    {'=', "0b 8b"},
    {'S', "82 60 20 02 05 37 57 89 8c 6e 2e 0c"},
    {'G', "82 60 10 04 0a 1e 7e 9b 98"},
    {'G', "58 98"},
}};

// Chaikin's corner cutting: each segment keeps its middle half.
std::vector<Spot> rounded_off(const std::vector<Spot>& line) {
    std::vector<Spot> curve{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        curve.push_back(line[i - 1] * 0.75 + line[i] * 0.25);
        curve.push_back(line[i - 1] * 0.25 + line[i] * 0.75);
    }
    curve.push_back(line.back());
    return curve;
}

double hex_digit(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

double advance(char character) { return character == '.' ? 6 : 12; }

}  // namespace

std::vector<Stroke> lettering(const Caption& caption) {
    constexpr double pen = 2;
    const double scale = caption.height / (14 + pen);
    double x = 0;
    for (const char character : caption.text) x -= advance(character) / 2;

    std::vector<Stroke> lines;
    for (const char character : caption.text) {
        const Spot origin{x + advance(character) / 2 - 4, -7};
        for (const auto& [owner, points] : pen_strokes) {
            if (owner != character) continue;
            std::vector<Spot> line;
            for (std::size_t i = 0; i < points.size(); i += 3) {
                line.push_back(caption.centre +
                               (origin + Spot{hex_digit(points[i]), hex_digit(points[i + 1])}) * scale);
            }
            lines.push_back({rounded_off(rounded_off(line)), pen * scale, caption.colour});
        }
        x += advance(character);
    }
    return lines;
}

}  // namespace mazepath::detail::draw
