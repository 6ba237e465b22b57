// Each kind of picture file gives its pixels, or a refusal if it is cut off or claims too much.
#include "files/codecs.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <sstream>

#include "mazepath/files.hpp"
#include "mazepath/generate.hpp"
#include "support/grids.hpp"
#include "support/messages.hpp"
#include "support/sandbox.hpp"

namespace mazepath::test {
namespace {

namespace files = detail::files;

using namespace std::string_literals;
using Bytes = std::vector<std::uint8_t>;

template <class Pixels>
std::string png_of(const Pixels& pixels) {
    std::ostringstream output;
    write_png(output, pixels);
    return output.str();
}

std::string refusal(const std::filesystem::path& path) {
    return message_of<Error>([&] { return read_map(path); });
}

Image decoded(const std::string& file) {
    const Sandbox box;
    box.write("picture", file);
    files::Source source(box.path("picture"));
    return files::decode_picture(source).value_or(files::Picture{}).to_image();
}

std::string little_endian(std::uint64_t value, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

// One strip of grey samples. `tags` add to or replace those of a picture of two by two bytes.
std::string tiff(const std::string& samples, std::map<int, std::size_t> tags = {}) {
    tags.insert({{256, 2}, {257, 2}, {258, 8}, {262, 1}, {273, 8}, {279, samples.size()}});
    std::string file = "II*\0"s + little_endian(8 + samples.size(), 4) + samples + little_endian(tags.size(), 2);
    for (const auto& [tag, value] : tags) file += little_endian(tag, 2) + "\3\0\1\0\0\0"s + little_endian(value, 4);
    return file + little_endian(0, 4);
}

template <class Sample>
std::string bytes_of(const std::vector<Sample>& samples) {
    return {reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(Sample)};
}

// Two by two pixels: black and white over white and black.
std::string bmp() {
    return "BM\x2a\0\0\0\0\0\0\0\x1a\0\0\0\x0c\0\0\0\2\0\2\0\1\0\x18\0"s +
           "\xff\xff\xff\0\0\0\0\0\0\0\0\xff\xff\xff\0\0"s;
}
std::string gif() { return "GIF89a\2\0\2\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\2\0\2\0\0\2\3\x44\x02\x05\0;"s; }

std::string webp() {
    return "RIFF\x20\x00\x00\x00WEBPVP8L\x13\x00\x00\x00\x2f\x01\x40\x00\x00\x0f\x30\xff\xf3\x3f\xff\xf3\x1f\x78\x58\x81\x88\xfe\x47\x00"s;
}

// Eight by eight pixels of middle grey: one block, whose only codes are "no change" and "end of block".
std::string jpeg(const std::string& size = "\0\x08\0\x08"s) {
    const std::string one_code = "\1"s + std::string(16, '\0');
    return "\xff\xd8\xff\xdb\0\x43\0"s + std::string(64, '\1') + "\xff\xc0\0\x0b\x08"s + size + "\1\1\x11\0"s +
           "\xff\xc4\0\x14\0"s + one_code + "\xff\xc4\0\x14\x10"s + one_code +
           "\xff\xda\0\x08\1\1\0\0\x3f\0\x3f\xff\xd9"s;
}

TEST(Png, AGridReadsBackTheSameInEveryColourType) {
    const Sandbox box;
    for (const int width : {9, 63, 64, 65}) {
        const Grid grid = generate({.width = width, .height = 21});
        box.write("maze", png_of(grid));
        EXPECT_EQ(read_map(box.path("maze")).grid, grid);
        for (int channels = 1; channels <= 4; ++channels) {
            Image image{.width = width, .height = 21, .channels = channels};
            for (int i = 0; i < width * 21; ++i) {
                image.pixels.insert(image.pixels.end(), channels, grid.is_open({i % width, i / width}) ? 255 : 0);
                if (channels % 2 == 0) image.pixels.back() = 255;
            }
            box.write("maze", png_of(image));
            EXPECT_EQ(read_map(box.path("maze")).grid, grid);
            EXPECT_EQ(read_picture(image).grid, grid);
        }
    }
}

TEST(Png, AnyGridReadsBackWhateverItLooksLike) {
    const Sandbox box;
    Random random(1);
    for (int round = 0; round < 4000; ++round) {
        const int width = between(random, 1, 24);
        const int height = between(random, 1, 24);
        const Grid grid = random_grid(random, width, height, round % 101);
        box.write("maze", png_of(grid));
        ASSERT_EQ(read_map(box.path("maze")).grid, grid);
    }
}

TEST(Png, ALateThirdColourLosesNoEarlierRow) {
    const Image image{.width = 2, .height = 3, .channels = 2, .pixels = {1, 2, 1, 2, 3, 4, 1, 2, 3, 4, 5, 6}};
    std::istringstream input(png_of(image));
    EXPECT_EQ(files::decode_png(input).to_image().pixels, image.pixels);
}

TEST(Pnm, AllSixKindsAreScaledToTheirMaximum) {
    EXPECT_EQ(decoded("P1\n# note\n3 1\n101").pixels, (Bytes{0, 255, 0}));
    EXPECT_EQ(decoded("P2 3 1 5\r\n0 2 5").pixels, (Bytes{0, 102, 255}));
    EXPECT_EQ(decoded("P3 2 1 15 15 0 1 0 0 0\n").pixels, (Bytes{255, 0, 17, 0, 0, 0}));
    EXPECT_EQ(decoded("P4 2 2\n\x80\x40").pixels, (Bytes{0, 255, 255, 0}));
    EXPECT_EQ(decoded("P5 2 1 65535\n\x80\x80\0\x80"s).pixels, (Bytes{128, 0}));
    EXPECT_EQ(decoded("P6 2 1 255\n\n #abc").pixels, (Bytes{'\n', ' ', '#', 'a', 'b', 'c'}));
    EXPECT_EQ(decoded("P5 2 1 255#note\nab").pixels, (Bytes{'a', 'b'}));
}

TEST(Codecs, ATitleIsNoSignature) {
    const Sandbox box;
    for (const std::string title : {"BMX track", "P1 maze", "P2", "GIF8"}) {
        box.write("maze", title + "\n#####\nS   E\n#####\n#####\n");
        EXPECT_EQ(read_map(box.path("maze")).title, title);
    }
}

TEST(Codecs, LibrariesGiveThePixels) {
    const Bytes chequers{0, 255, 255, 0};
    EXPECT_EQ(decoded(bmp()).pixels, chequers);
    EXPECT_EQ(decoded(gif()).pixels, chequers);
    EXPECT_EQ(decoded(tiff(bytes_of(chequers))).pixels, chequers);
    EXPECT_EQ(decoded(webp()).pixels, chequers);
    EXPECT_EQ(decoded(jpeg()).pixels, Bytes(64, 128));
    EXPECT_EQ(decoded(jpeg().insert(71, 32, '\0')).pixels, Bytes(64, 128));
}

TEST(Files, AJpegMayBePaddedBeforeItsEnd) {
    EXPECT_EQ(decoded(jpeg().insert(jpeg().size() - 2, 500, '\0')).pixels, Bytes(64, 128));
    EXPECT_EQ(decoded(jpeg().insert(jpeg().size() - 2, std::string(500, '\0') + "\xff\xff")).pixels, Bytes(64, 128));
    EXPECT_THROW(decoded(jpeg().insert(jpeg().size() - 2, "these bytes are pixels that the decoder never reached")),
                 InputError);
}

TEST(Tiff, DeepNumbersAreStretchedOverTheGreys) {
    EXPECT_EQ(decoded(tiff(bytes_of<float>({300, 1320, 504, NAN}), {{258, 32}, {339, 3}})).pixels,
              (Bytes{0, 255, 51, 0}));
    EXPECT_EQ(decoded(tiff(bytes_of<std::int32_t>({-9, 9, 9, -9}), {{258, 32}, {339, 2}})).pixels,
              (Bytes{0, 255, 255, 0}));
    EXPECT_EQ(decoded(tiff(bytes_of<std::uint16_t>({0, 1, 1, 1}), {{258, 16}, {262, 0}})).pixels,
              (Bytes{255, 0, 0, 0}));
    EXPECT_EQ(decoded(tiff(bytes_of<std::int8_t>({-9, 9, 9, 9}), {{339, 2}})).pixels, (Bytes{0, 255, 255, 255}));
    EXPECT_THROW(decoded(tiff(bytes_of<std::uint16_t>({0, 1}), {{258, 16}, {257, 90}})), InputError);
}

TEST(Gif, AFrameLiesOnItsScreenUpToALimit) {
    EXPECT_EQ(decoded(gif().replace(6, 1, "\3")).pixels, (Bytes{0, 255, 255, 255, 0, 0, 255, 255, 0, 255, 0, 0}));
    const Sandbox box;
    box.write("vast", gif().replace(6, 4, "0000"));
    EXPECT_PRED2(contains, refusal(box.path("vast")), "screen is past the limit");
}

TEST(Svg, ItIsDrawnAtItsOwnSizeOrElseEnlarged) {
    const auto svg = [](const std::string& size) {
        return "<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg' " + size +
               "><rect width='1' height='1' fill='#f00'/></svg>";
    };
    EXPECT_EQ(decoded(svg("width='2' height='1'")).pixels, (Bytes{255, 0, 0, 255, 0, 0, 0, 0}));
    EXPECT_EQ(decoded(svg("viewBox='0 0 10 5'")).height, 500);
    EXPECT_THROW(decoded(svg("width='40000' height='1'")), InputError);
    EXPECT_THROW(decoded(svg("width='2' height='1'").substr(0, 100)), InputError);
}

TEST(Codecs, APictureIsTurnedUpright) {
    const std::string quarter_turn = "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0"s;
    const Image photo = decoded(jpeg("\0\3\0\5"s).insert(2, "\xff\xe1\0\x22"s + "Exif\0\0"s + quarter_turn));
    EXPECT_EQ((Point{photo.width, photo.height}), (Point{3, 5}));
    const std::string png = png_of(Image{.width = 2, .height = 2, .channels = 1, .pixels = {'a', 'b', 'c', 'd'}});
    EXPECT_EQ(
        bytes_of(
            decoded(std::string(png).insert(33, "\0\0\0\x1a"s + "eXIf" + quarter_turn + "\xd6\x67\x4b\x69"s)).pixels),
        "cadb");
    std::size_t orientation = 0;
    for (const char* upright : {"abcd", "badc", "dcba", "cdab", "acbd", "cadb", "dbca", "bdac"}) {
        EXPECT_EQ(bytes_of(decoded(tiff("abcd", {{274, ++orientation}})).pixels), upright);
    }
}

TEST(Codecs, EveryCutIsRefused) {
    const Sandbox box;
    for (const std::string& file :
         {png_of(generate()), jpeg(), bmp(), gif(), webp(), "P5 4 4 255\n0123456789abcdef"s}) {
        // BMP ends in padding, and GIF in a trailer, which hold no pixels.
        for (std::size_t length = 18; length + 2 < file.size(); ++length) {
            box.write("cut", file.substr(0, length));
            EXPECT_PRED2(contains, refusal(box.path("cut")), "cannot be decoded") << file.substr(0, 3) << length;
        }
    }
}

TEST(Codecs, ATinyFileThatClaimsAVastSizeIsRefused) {
    const Sandbox box;
    for (const std::string& file : {"P5 16000 16000 255\nx"s, jpeg("\x3e\x01\x3e\x01"), bmp().replace(18, 4, "0000")}) {
        box.write("vast", file);
        EXPECT_PRED2(contains, refusal(box.path("vast")), "cannot be decoded");
    }
    box.write("vast", jpeg("\xf0\xf0\xf0\xf0"));
    EXPECT_PRED2(contains, refusal(box.path("vast")), "past the limit");
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
    const Sandbox box;
    box.write("photo", "%PDF-1.4\n");
    EXPECT_PRED2(contains, refusal(box.path("photo")), "photo: the PDF picture cannot be decoded");
    EXPECT_PRED2(contains, refusal(box.path("absent")), "absent: cannot open");
    EXPECT_PRED2(contains, refusal(box.path(".")), "a folder");
}

}  // namespace
}  // namespace mazepath::test
