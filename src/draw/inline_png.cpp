// Each row is stored as its difference from the row above, or else from the pixel to its left, which leaves
// runs of zeros. Deflate's fixed codes (RFC 1951) are then enough, with repeats of only the previous byte.
#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
#include <string_view>

#include "draw/colours.hpp"
#include "draw/markup.hpp"

namespace mazepath::detail::draw {
namespace {

using Bytes = std::vector<std::uint8_t>;

void append_big_endian(Bytes& bytes, std::uint32_t value) {
    for (const int shift : {24, 16, 8, 0}) bytes.push_back(static_cast<std::uint8_t>(value >> shift));
}

class ZlibStream {
public:
    ZlibStream() { put_bits(0b011, 3); }  // The last block, with fixed codes.

    void write(std::span<const std::uint8_t> data) {
        for (const std::uint8_t byte : data) {
            sum_ += byte;
            sum_of_sums_ += sum_;
        }
        sum_ %= 65521;
        sum_of_sums_ %= 65521;
        for (std::size_t at = 0; at < data.size();) {
            std::uint32_t run = 0;
            while (at > 0 && run < 257 && at + run < data.size() && data[at + run] == data[at - 1]) ++run;
            if (run >= 3) {
                put_repeat(run);
                at += run;
            } else {
                put_symbol(data[at++]);
            }
        }
    }

    [[nodiscard]] Bytes finish() && {
        put_symbol(256);
        put_bits(0, 7);
        append_big_endian(bytes_, static_cast<std::uint32_t>(sum_of_sums_ << 16 | sum_));
        return std::move(bytes_);
    }

private:
    void put_bits(std::uint32_t value, int count) {
        pending_ |= value << pending_count_;
        for (pending_count_ += count; pending_count_ >= 8; pending_count_ -= 8, pending_ >>= 8) {
            bytes_.push_back(static_cast<std::uint8_t>(pending_));
        }
    }

    // Unlike the rest of the stream, a Huffman code is written highest bit first.
    void put_code(std::uint32_t code, int count) {
        std::uint32_t reversed = 0;
        for (int i = 0; i < count; ++i) reversed = reversed << 1 | (code >> i & 1);
        put_bits(reversed, count);
    }

    void put_symbol(std::uint32_t symbol) {
        if (symbol < 144) return put_code(0x30 + symbol, 8);
        if (symbol < 256) return put_code(0x190 + symbol - 144, 9);
        if (symbol < 280) return put_code(symbol - 256, 7);
        put_code(0xc0 + symbol - 280, 8);
    }

    // Repeats the previous byte 3 to 257 times.
    void put_repeat(std::uint32_t length) {
        const std::uint32_t excess = length - 3;
        const int extra_bits = std::max(29 - std::countl_zero(excess), 0);
        put_symbol(257 + 4 * extra_bits + (excess >> extra_bits));
        put_bits(excess & ((1U << extra_bits) - 1), extra_bits);
        put_code(0, 5);
    }

    Bytes bytes_{0x78, 0x01};
    std::uint32_t pending_ = 0;
    int pending_count_ = 0;
    std::uint64_t sum_ = 1;
    std::uint64_t sum_of_sums_ = 0;
};

void append_chunk(Bytes& png, std::string_view type, const Bytes& data) {
    append_big_endian(png, static_cast<std::uint32_t>(data.size()));
    const std::size_t first = png.size();
    png.insert(png.end(), type.begin(), type.end());
    png.insert(png.end(), data.begin(), data.end());
    std::uint32_t crc = ~0U;
    for (const std::uint8_t byte : std::span(png).subspan(first)) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
    }
    append_big_endian(png, ~crc);
}

Rgb colour_at(std::span<const std::uint8_t> pixels, std::size_t i) {
    return {pixels[3 * i], pixels[3 * i + 1], pixels[3 * i + 2]};
}

// The one colour that the image has besides paper, if there is no other.
std::optional<Rgb> only_ink(const Image& image) {
    Rgb found = paper;
    for (std::size_t i = 0; i < image.pixels.size() / 3; ++i) {
        const Rgb colour = colour_at(image.pixels, i);
        if (colour == paper || colour == found) continue;
        if (found != paper) return std::nullopt;
        found = colour;
    }
    return found;
}

Bytes ink_bits(std::span<const std::uint8_t> pixels) {
    Bytes bits((pixels.size() / 3 + 7) / 8);
    for (std::size_t x = 0; x < pixels.size() / 3; ++x) {
        if (colour_at(pixels, x) != paper) bits[x / 8] |= static_cast<std::uint8_t>(0x80 >> x % 8);
    }
    return bits;
}

Bytes filtered(const Bytes& row, const Bytes& above, std::size_t pixel_bytes) {
    constexpr std::uint8_t from_left = 1;
    constexpr std::uint8_t from_above = 2;
    Bytes line(row.size() + 1);
    line[0] = row == above ? from_above : from_left;
    for (std::size_t i = 0; i < row.size() && line[0] == from_left; ++i) {
        line[i + 1] = static_cast<std::uint8_t>(row[i] - (i >= pixel_bytes ? row[i - pixel_bytes] : 0));
    }
    return line;
}

}  // namespace

std::vector<std::uint8_t> inline_png(const Image& image) {
    const std::optional<Rgb> single = only_ink(image);
    ZlibStream stream;
    Bytes above;
    const std::size_t row_bytes = static_cast<std::size_t>(image.width) * 3;
    for (std::int32_t y = 0; y < image.height; ++y) {
        const auto pixels = std::span(image.pixels).subspan(y * row_bytes, row_bytes);
        Bytes row = single ? ink_bits(pixels) : Bytes(pixels.begin(), pixels.end());
        stream.write(filtered(row, above, single ? 1 : 3));
        above = std::move(row);
    }

    Bytes header;
    append_big_endian(header, image.width);
    append_big_endian(header, image.height);
    // Bits a sample, then 3 for a palette or 2 for RGB, then the only methods that PNG has.
    for (const int field : {single ? 1 : 8, single ? 3 : 2, 0, 0, 0})
        header.push_back(static_cast<std::uint8_t>(field));

    Bytes png{0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    append_chunk(png, "IHDR", header);
    if (single) append_chunk(png, "PLTE", {paper[0], paper[1], paper[2], (*single)[0], (*single)[1], (*single)[2]});
    append_chunk(png, "IDAT", std::move(stream).finish());
    append_chunk(png, "IEND", {});
    return png;
}

}  // namespace mazepath::detail::draw
