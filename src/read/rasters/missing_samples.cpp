// Tells which of a raster's samples are missing, where GDAL hands them over as ordinary numbers.
#include <cmath>
#include <sstream>

#include "mazepath/detail/rasters.hpp"
#include "mazepath/error.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail {
namespace read::rasters {
namespace {

using Range = std::array<double, 2>;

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

// The least and the greatest valid number of a NetCDF variable. In a converted file they may be those of other numbers.
Range stated_limits(const RasterFacts& facts, const MetadataItem& item) {
    if (facts.driver != "netCDF") return {-HUGE_VAL, HUGE_VAL};
    const std::vector<double> pair = finite_numbers_in(item("valid_range"));
    // A classic file stores unsigned bytes as signed ones.
    if (pair.size() == 2) return {pair[0], pair[1] < pair[0] ? pair[1] + 256 : pair[1]};
    return {parse_number(item("valid_min")).value_or(-HUGE_VAL), parse_number(item("valid_max")).value_or(HUGE_VAL)};
}

// The CF conventions give the limits as stored numbers, but some files give them unpacked. These are the stored limits
// of such a file, if it could be one. GDAL does not tell the limits' type, which would settle that.
std::optional<Range> limits_if_unpacked(const RasterFacts& facts, const MetadataItem& item) {
    const bool is_packed = facts.bits <= 16 && (facts.scale != 1 || facts.offset != 0);
    if (!is_packed) return std::nullopt;
    Range limits = stated_limits(facts, item);
    if (std::isinf(limits[0]) && std::isinf(limits[1])) return std::nullopt;
    for (double& limit : limits) {
        limit = std::round((limit - facts.offset) / facts.scale);
        if (std::isfinite(limit) && std::abs(limit) > std::exp2(facts.bits)) return std::nullopt;
    }
    std::ranges::sort(limits);
    return limits;
}

// A limit with a fraction cannot be a stored number.
Range valid_limits(const RasterFacts& facts, const MetadataItem& item) {
    const Range stated = stated_limits(facts, item);
    const bool are_whole = std::ranges::all_of(stated, [](double limit) { return limit == std::round(limit); });
    return are_whole ? stated : limits_if_unpacked(facts, item).value_or(stated);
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
    return (!facts.no_data && most - least < 255) || read::rasters::limits_if_unpacked(facts, item);
}

void require_clear_limits(const RasterFacts& facts, const MetadataItem& item, std::span<const double> samples) {
    const std::optional<read::rasters::Range> unpacked = read::rasters::limits_if_unpacked(facts, item);
    if (!unpacked) return;
    const read::rasters::Range stored = read::rasters::valid_limits(facts, item);
    const std::vector<double> missing = read::rasters::finite_numbers_in(item("missing_value"));
    for (const double sample : samples) {
        const auto is_within = [&](const auto& limits) { return sample >= limits[0] && sample <= limits[1]; };
        if (is_within(stored) || !is_within(*unpacked) || sample == facts.no_data || read::is_one_of(sample, missing))
            continue;
        throw InputError(
            "some samples are outside the variable's valid range as they are stored, but inside it once they are "
            "scaled; convert the file with gdal_translate, and add -oo HONOUR_VALID_RANGE=NO if they are valid");
    }
}

}  // namespace mazepath::detail
