// A picture of at most two colours, held as one bit a pixel.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "mazepath/detail/bits.hpp"
#include "mazepath/read.hpp"
#include "picture/pixels.hpp"

namespace mazepath::detail::picture {

struct TwoTone {
    Bits bits;
    /// The colours of clear and of set bits.
    std::array<Colour, 2> colours{};
    /// Whether the file says that each pixel is a cell. Nothing is then inferred from the shape of the walls.
    bool holds_cells = false;
};

/// Where the pixels of a decoded row belong. An interlaced picture gives every `step`th pixel at a time.
struct RowPlace {
    Point first{};
    std::int32_t step = 1;
};

/// Packs rows as they are decoded, and takes memory only for the rows that have come.
class TwoTonePacker {
public:
    TwoTonePacker(std::int32_t width, int channels) : picture_{.bits = Bits(width, 0, false)}, channels_(channels) {}

    /// Returns false, and does not add the row, if the row has a third colour.
    [[nodiscard]] bool add(RowPlace place, std::span<const std::uint8_t> row);
    [[nodiscard]] TwoTone take() { return std::move(picture_); }

private:
    [[nodiscard]] bool compare(std::span<const std::uint8_t> row);

    TwoTone picture_;
    int channels_;
    /// The two colours, as the bytes of a pixel.
    std::array<std::uint32_t, 2> keys_{};
    /// For each pixel of the row, whether it has the first colour.
    std::vector<std::uint8_t> is_first_;
};

/// Nothing if the image has more than two colours.
[[nodiscard]] std::optional<TwoTone> pack(const Image& image);

/// The same picture with a byte a channel.
[[nodiscard]] Image unpack(const TwoTone& picture, int channels);
/// The same, with as few channels as the colours need. Throws `InputError` if that image would be too large.
[[nodiscard]] Image unpack(const TwoTone& picture);

/// Gives the same map as `read_picture` does for the same pixels.
[[nodiscard]] Map read_two_tone(TwoTone picture, const ReadOptions& options);

}  // namespace mazepath::detail::picture
