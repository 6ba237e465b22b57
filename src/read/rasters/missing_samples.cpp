// Tells which of a raster's samples are missing, where GDAL hands them over as ordinary numbers.
#include <cmath>
#include <sstream>

#include "mazepath/detail/rasters.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail {
namespace read::rasters {
namespace {

// GDAL lists several numbers as {1,2}.
std::vector<double> finite_numbers_in(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return is_among(c, U"{},"); }, ' ');
    std::istringstream words(text);
    std::vector<double> numbers;
    for (std::string word; words >> word;) {
        if (const double number = parse_number(word).value_or(HUGE_VAL); std::isfinite(number))
            numbers.push_back(number);
    }
    return numbers;
}

// The least and the greatest valid sample of a NetCDF variable. In a converted file they may be those of other numbers.
std::array<double, 2> valid_limits(const RasterFacts& facts, const MetadataItem& item) {
    if (facts.driver != "netCDF") return {-HUGE_VAL, HUGE_VAL};
    const std::vector<double> pair = finite_numbers_in(item("valid_range"));
    // A classic file stores unsigned bytes as signed ones.
    if (pair.size() == 2) return {pair[0], pair[1] < pair[0] ? pair[1] + 256 : pair[1]};
    return {parse_number(item("valid_min")).value_or(-HUGE_VAL), parse_number(item("valid_max")).value_or(HUGE_VAL)};
}

}  // namespace
}  // namespace read::rasters

std::vector<std::array<double, 2>> no_data_ranges(const RasterFacts& facts, const MetadataItem& item) {
    using read::rasters::finite_numbers_in;
    std::vector<std::array<double, 2>> ranges;
    if (const double gap = facts.no_data.value_or(NAN); !std::isnan(gap)) {
        // The largest float marks no data in many spellings.
        const double slack = std::abs(gap) > 1e38 && std::isfinite(gap) ? std::abs(gap) * 1e-5 : 0;
        ranges.push_back({gap - slack, gap + slack});
    }
    // The metadata has only eight digits of a float.
    const auto slack = [](double number) { return std::abs(number) * 1e-7 + 1e-300; };
    for (const double gap : finite_numbers_in(item("missing_value")))
        ranges.push_back({gap - slack(gap), gap + slack(gap)});
    // GDAL applies NetCDF's limits only as a pair.
    const auto [least, most] = read::rasters::valid_limits(facts, item);
    if (std::isfinite(most - least) && !hides_invalid_samples(facts, item)) return ranges;
    if (std::isfinite(least)) ranges.push_back({-HUGE_VAL, least - slack(least)});
    if (std::isfinite(most)) ranges.push_back({most + slack(most), HUGE_VAL});
    return ranges;
}

bool hides_invalid_samples(const RasterFacts& facts, const MetadataItem& item) {
    // Only bytes can lack a value for no data.
    const auto [least, most] = read::rasters::valid_limits(facts, item);
    return !facts.no_data && most - least < 255;
}

}  // namespace mazepath::detail
