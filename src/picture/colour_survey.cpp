// Statistics of a picture, taken from a sample of its pixels.
#include <cmath>
#include <numeric>
#include <random>
#include <utility>

#include "picture/ink.hpp"
#include "picture/mask.hpp"

namespace mazepath::detail::picture {
namespace {

// Transparent corridors must contrast with the walls. A transparent margin must look like the corridors.
int backdrop_for(const ColourSurvey& survey) {
    std::size_t clear = 0;
    std::size_t light = 0;
    std::size_t dark = 0;
    for (const Sample& sample : survey.samples) {
        if (!is_central(sample.at, survey.size)) continue;
        std::size_t& tone = brightness(sample.colour) > 150 ? light : dark;
        ++(sample.colour[3] < 32 ? clear : tone);
    }
    const bool is_floor_clear = 3 * clear > light + dark;
    const bool wants_black = is_floor_clear ? light > dark : dark > 2 * light;
    return wants_black ? 0 : 255;
}

}  // namespace

ColourSurvey survey_picture(Point size, const std::function<Colour(Point)>& colour_at) {
    // The samples are random, since a regular lattice could line up with the maze's own.
    std::mt19937 random;
    ColourSurvey survey{.size = size};
    survey.samples.resize(std::min<std::int64_t>(40'000, 4 * std::int64_t{size.x} * size.y));
    for (Sample& sample : survey.samples) {
        sample.at = {static_cast<std::int32_t>(random() % size.x), static_cast<std::int32_t>(random() % size.y)};
        sample.colour = colour_at(sample.at);
    }
    survey.backdrop = backdrop_for(survey);
    for (Sample& sample : survey.samples) sample.colour = composited(sample.colour, survey.backdrop);
    return survey;
}

int ColourSurvey::tile_of(Point p, int tiles) const {
    return static_cast<int>(std::int64_t{p.y} * tiles / size.y * tiles + std::int64_t{p.x} * tiles / size.x);
}

// Thin light lines skew the brightness upward. Each tile votes separately, so that uneven lighting does not matter.
bool ColourSurvey::has_light_lines() const {
    constexpr int tiles = 10;
    std::vector<std::vector<double>> levels(std::size_t{tiles} * tiles);
    for (const Sample& sample : samples) levels[tile_of(sample.at, tiles)].push_back(brightness(sample.colour));
    int lead = 0;
    for (const std::vector<double>& tile : levels) {
        if (tile.empty()) continue;
        const auto count = static_cast<double>(tile.size());
        const double mean = std::accumulate(tile.begin(), tile.end(), 0.0) / count;
        double variance = 0;
        double skew = 0;
        for (const double level : tile) {
            variance += (level - mean) * (level - mean) / count;
            skew += (level - mean) * (level - mean) * (level - mean) / count;
        }
        if (variance > 25) lead += skew > 0.3 * variance * std::sqrt(variance) ? 1 : -1;
    }
    return lead > 0;
}

bool ColourSurvey::is_flat() const {
    constexpr int tones = 3;
    constexpr std::ptrdiff_t tone_width = 5;
    std::array<std::size_t, 256> counts{};
    for (const Sample& sample : samples) ++counts.at(brightness(sample.colour));
    std::size_t covered = 0;
    for (int tone = 0; tone < tones; ++tone) {
        const std::ptrdiff_t peak = std::ranges::max_element(counts) - counts.begin();
        const std::ptrdiff_t low = std::clamp<std::ptrdiff_t>(peak - tone_width / 2, 0, 256 - tone_width);
        for (std::ptrdiff_t level = low; level < low + tone_width; ++level)
            covered += std::exchange(counts.at(level), 0);
    }
    return covered * 5 >= samples.size() * 4;
}

}  // namespace mazepath::detail::picture
