// Notices the damaged files that GDAL reads in part, with no error.
#include <algorithm>
#include <cmath>
#include <fstream>

#include "mazepath/detail/rasters.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail {
namespace read::rasters {
namespace {

// Reads the header of a classic NetCDF file, of version 1, 2 or 5. Past the end of the file every number is 0.
class ClassicHeader {
public:
    explicit ClassicHeader(const std::filesystem::path& path) : file_(path, std::ios::binary) {}

    // The offset at which the last sample ends, or 0 if the file has another format.
    double end_of_samples() {
        constexpr std::uint64_t cdf = 0x434446;
        if (number(3) != cdf) return 0;
        version_ = number(1);
        const std::uint64_t records = count();
        std::vector<double> dimensions;
        each_named([&] { dimensions.push_back(static_cast<double>(count())); });
        skip_attributes();
        double end = 0;
        double end_of_first_record = 0;
        double record_size = 0;
        double padded_size = 0;
        each_named([&] {
            double size = 1;
            bool has_records = false;
            for (std::uint64_t left = count(); left > 0 && file_; --left) {
                const std::uint64_t axis = count();
                const double length = axis < dimensions.size() ? dimensions[axis] : 1;
                has_records = has_records || length == 0;
                size *= std::max(length, 1.0);
            }
            skip_attributes();
            size *= static_cast<double>(size_of_type());
            count();  // This size is padded, and wrong for a large variable.
            double& last = has_records ? end_of_first_record : end;
            last = std::max(last, static_cast<double>(number(version_ == 1 ? 4 : 8)) + size);
            if (!has_records) return;
            // Records are padded unless there is only one such variable.
            padded_size += 4 * std::ceil(size / 4);
            record_size = record_size == 0 ? size : padded_size;
        });
        const bool is_streamed = records == (version_ == 5 ? UINT64_MAX : UINT32_MAX);
        if (records == 0 || is_streamed) return end;
        return std::max(end, end_of_first_record + static_cast<double>(records - 1) * record_size);
    }

private:
    std::uint64_t number(std::size_t bytes) {
        std::string digits(bytes, 0);
        file_.read(digits.data(), std::ssize(digits));
        std::uint64_t value = 0;
        for (const char digit : digits) value = value << 8U | static_cast<unsigned char>(digit);
        return value;
    }
    std::uint64_t count() { return number(version_ == 5 ? 8 : 4); }
    std::uint64_t size_of_type() {
        return std::array{0U, 1U, 1U, 2U, 4U, 4U, 8U, 1U, 2U, 4U, 8U, 8U}.at(number(4) % 12);
    }
    void skip_padded(std::uint64_t bytes) { file_.ignore(static_cast<std::streamsize>((bytes + 3) / 4 * 4)); }

    // A list has a tag and a count, and each of its entries starts with a name.
    template <class Read>
    void each_named(const Read& read_rest) {
        number(4);
        for (std::uint64_t left = count(); left > 0 && file_; --left) {
            skip_padded(count());
            read_rest();
        }
    }

    void skip_attributes() {
        each_named([&] {
            const std::uint64_t size = size_of_type();
            skip_padded(size * count());
        });
    }

    std::ifstream file_;
    std::uint64_t version_ = 1;
};

}  // namespace
}  // namespace read::rasters

void require_all_samples(const std::string& driver, const std::filesystem::path& file, double bytes,
                         const MetadataItem& item) {
    using namespace read::rasters;
    const auto number = [&](const char* name) { return read::text::parse_number(item(name)).value_or(0); };
    double end = 0;
    if (driver == "ENVI" && number("file_compression") == 0) end = number("header_offset") + bytes;
    if (driver == "netCDF") end = ClassicHeader(file).end_of_samples();
    if (std::error_code missing; static_cast<double>(std::filesystem::file_size(file, missing)) < end) {
        throw InputError(read::text::quote(file.filename().string()) +
                         " is shorter than its header says; it may be cut off, so download it again");
    }
}

bool reports_damage(std::string_view warning) {
    // These are the words of libtiff and libjpeg.
    const std::string text = read::text::to_lower(warning);
    return std::ranges::any_of(
        std::array{"at line", "corrupt jpeg", "premature end", "premature eo", "not enough data", "packbitsdecode"},
        [&](const char* sign) { return read::text::contains(text, sign); });
}

}  // namespace mazepath::detail
