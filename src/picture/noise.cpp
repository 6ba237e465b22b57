// Tells from a sample that a picture holds only noise. Trying every threshold and filter on it would take seconds.
#include <cmath>
#include <numeric>

#include "picture/ink.hpp"

namespace mazepath::detail::picture {
namespace {

// Whether one channel of the samples correlates with that of the pixels a `step` away.
bool correlates(const Image& image, const ColourSurvey& survey, int channel, Point step) {
    double sum = 0;
    double squares = 0;
    double products = 0;
    for (const Sample& sample : survey.samples) {
        const Point other{(sample.at.x + step.x) % image.width, (sample.at.y + step.y) % image.height};
        const double here = sample.colour.at(channel);
        const double there = composited(colour_at(image, other), survey.backdrop).at(channel);
        sum += (here + there) / 2;
        squares += (here * here + there * there) / 2;
        products += here * there;
    }
    const double chance = sum * sum / static_cast<double>(survey.samples.size());
    // This is six standard errors of a full survey.
    return std::abs(products - chance) > 0.03 * (squares - chance);
}

// Shorter steps would find the blur of JPEG. No pitch of a maze hides its walls from all these steps.
bool is_white_noise(const Image& image, const ColourSurvey& survey) {
    for (const std::int32_t length : {3, 4, 6}) {
        for (int channel = 0; channel < 3; ++channel) {
            if (correlates(image, survey, channel, {length, 0}) || correlates(image, survey, channel, {0, length}))
                return false;
        }
    }
    return true;
}

// Whether `measure` gives the samples the skewness and the kurtosis of a normal distribution, or one value for all.
bool is_normal(const ColourSurvey& survey, const std::function<double(const Sample&)>& measure) {
    std::vector<double> values(survey.samples.size());
    std::ranges::transform(survey.samples, values.begin(), measure);
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double variance = 0;
    double third = 0;
    double fourth = 0;
    for (const double value : values) {
        const double square = (value - mean) * (value - mean);
        variance += square / count;
        third += square * (value - mean) / count;
        fourth += square * square / count;
    }
    return std::abs(third) <= 0.1 * variance * std::sqrt(variance) &&
           std::abs(fourth - 3 * variance * variance) <= 0.25 * variance * variance;
}

// Blurring makes noise normal, with all its sums and differences. Walls that a threshold can tell from the corridors
// are not normal once the grain is smoothed, and differences show that under any lighting.
bool is_blurred_noise(const Image& image, const ColourSurvey& survey) {
    constexpr std::int32_t reach = 32;
    // A small picture has too few independent samples, and is quick to try.
    if (std::min(image.width, image.height) < 1000) return false;
    if (!is_normal(survey, [](const Sample& sample) { return brightness(sample.colour); })) return false;
    // Walls may differ from the corridors in brightness, or only in hue.
    for (const std::array<int, 3> weights : {std::array{1, 1, 1}, {1, -1, 0}, {0, 1, -1}}) {
        const auto smoothed_at = [&](const Sample& sample, Point step) {
            const Point corner =
                Point{sample.at.x % (image.width - reach), sample.at.y % (image.height - reach)} + step;
            int sum = 0;
            for (std::int32_t i = 0; i < 9; ++i) {
                const Colour colour = composited(colour_at(image, corner + Point{i % 3, i / 3}), survey.backdrop);
                sum = std::inner_product(weights.begin(), weights.end(), colour.begin(), sum);
            }
            return sum;
        };
        if (!is_normal(survey, [&](const Sample& sample) { return smoothed_at(sample, {}); })) return false;
        for (const Point step : {Point{5, 3}, Point{17, reach - 3}}) {
            const auto slope = [&](const Sample& sample) {
                return smoothed_at(sample, step) - smoothed_at(sample, {});
            };
            if (!is_normal(survey, slope)) return false;
        }
    }
    return true;
}

}  // namespace

bool is_pure_noise(const Image& image, const ColourSurvey& survey) {
    return !survey.is_flat() && (is_white_noise(image, survey) || is_blurred_noise(image, survey));
}

}  // namespace mazepath::detail::picture
