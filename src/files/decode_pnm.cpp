// Decodes PBM, PGM and PPM, plain and raw. stb_image reads only two of the six, and ignores their maximum value.
#include <algorithm>
#include <charconv>

#include "files/codecs.hpp"

namespace mazepath::detail::files {
namespace {

class PnmDecoder {
public:
    explicit PnmDecoder(std::string_view bytes) : kind_(bytes.at(1) - '0'), rest_(bytes.substr(2)) {}

    Image decode() {
        Image image{.width = number(), .height = number(), .channels = kind_ % 3 == 0 ? 3 : 1};
        const bool is_bitmap = kind_ % 3 == 1;
        most_ = is_bitmap ? 1 : number();
        if (most_ < 1 || most_ > 65535) refuse_damaged("PNM", "its maximum value is not 1 to 65535");
        check_claimed_size("PNM", image.width, image.height, rest_.size() * (kind_ == 4 ? 8 : 1));
        if (kind_ > 3) take(1);  // one white space ends the header

        std::vector<std::uint8_t> levels(most_ + 1);
        for (int i = 0; i <= most_; ++i) levels[i] = static_cast<std::uint8_t>((i * 255 + most_ / 2) / most_);
        if (is_bitmap) std::ranges::reverse(levels);

        image.pixels.resize(offset_of(image, {0, image.height}));
        const std::size_t length = offset_of(image, {0, 1});
        for (std::size_t row = 0; row < image.pixels.size(); row += length) {
            const std::string_view raw = take(raw_bytes(length));
            for (std::size_t i = 0; i < length; ++i) {
                const int value = kind_ > 3 ? raw_sample(raw, i) : number(is_bitmap ? 1 : std::string_view::npos);
                if (value > most_) refuse_damaged("PNM", "a value is above its maximum");
                image.pixels[row + i] = levels[value];
            }
        }
        return image;
    }

private:
    [[nodiscard]] std::size_t raw_bytes(std::size_t samples) const {
        if (kind_ <= 3) return 0;
        if (kind_ == 4) return (samples + 7) / 8;
        return most_ > 255 ? 2 * samples : samples;
    }

    [[nodiscard]] int raw_sample(std::string_view raw, std::size_t i) const {
        const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(raw[at]); };
        if (kind_ == 4) return (byte(i / 8) >> (7 - i % 8)) & 1;
        return most_ > 255 ? byte(2 * i) * 256 + byte(2 * i + 1) : byte(i);
    }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) refuse_damaged("PNM", cut_off);
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    // The next number, after white space and comments.
    std::int32_t number(std::size_t most_digits = std::string_view::npos) {
        const auto skip_space = [&] { take(rest_.find_first_not_of(" \t\r\n\v\f")); };
        for (skip_space(); rest_.starts_with('#'); skip_space()) take(rest_.find_first_of("\r\n"));
        std::int32_t value = 0;
        const std::string_view digits = rest_.substr(0, most_digits);
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error != std::errc{} || value < 0) refuse_damaged("PNM", "a number is missing or too large");
        take(end - digits.data());
        return value;
    }

    int kind_;
    int most_ = 1;
    std::string_view rest_;
};

}  // namespace

Image decode_pnm(std::string_view bytes) { return PnmDecoder(bytes).decode(); }

}  // namespace mazepath::detail::files
