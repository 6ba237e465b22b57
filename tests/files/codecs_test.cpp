// Each kind of picture file gives its pixels, or a refusal if it is cut off or claims too much.
#include "files/codecs.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "files/exif.hpp"
#include "mazepath/files.hpp"
#include "mazepath/generate.hpp"
#include "support/grids.hpp"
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
    try {
        return "read as a " + read_map(path).format;
    } catch (const Error& error) {
        return error.what();
    }
}

// Two by two pixels: black and white over white and black.
std::string bmp() {
    return "BM\x2a\0\0\0\0\0\0\0\x1a\0\0\0\x0c\0\0\0\2\0\2\0\1\0\x18\0"s +
           "\xff\xff\xff\0\0\0\0\0\0\0\0\xff\xff\xff\0\0"s;
}
std::string gif() { return "GIF89a\2\0\2\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\2\0\2\0\0\2\3\x44\x02\x05\0;"s; }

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

TEST(Png, ALateThirdColourLosesNoEarlierRow) {
    const Image image{.width = 2, .height = 3, .channels = 2, .pixels = {1, 2, 1, 2, 3, 4, 1, 2, 3, 4, 5, 6}};
    std::istringstream input(png_of(image));
    EXPECT_EQ(std::get<Image>(files::decode_png(input)).pixels, image.pixels);
}

TEST(Pnm, AllSixKindsAreScaledToTheirMaximum) {
    EXPECT_EQ(files::decode_pnm("P1\n# note\n3 1\n101").pixels, (Bytes{0, 255, 0}));
    EXPECT_EQ(files::decode_pnm("P2 3 1 4\r\n0 2 4").pixels, (Bytes{0, 128, 255}));
    EXPECT_EQ(files::decode_pnm("P3 1 1 15 15 0 1").pixels, (Bytes{255, 0, 17}));
    EXPECT_EQ(files::decode_pnm("P4 2 2\n\x80\x40").pixels, (Bytes{0, 255, 255, 0}));
    EXPECT_EQ(files::decode_pnm("P5 2 1 65535\n\x80\0\0\x80"s).pixels, (Bytes{128, 0}));
    EXPECT_EQ(files::decode_pnm("P6 1 1 255\n\n #").pixels, (Bytes{'\n', ' ', '#'}));
    EXPECT_THROW((void)files::decode_pnm("P2 1 1 4 5"), InputError);
}

TEST(Codecs, LibrariesGiveThePixels) {
    EXPECT_EQ(files::decode_bmp(bmp()).pixels, (Bytes{0, 0, 0, 255, 255, 255, 255, 255, 255, 0, 0, 0}));
    EXPECT_EQ(files::colour_at(files::decode_gif(gif()), {1, 0}), (files::Colour{255, 255, 255, 255}));
    EXPECT_EQ(files::decode_jpeg(jpeg()).pixels, Bytes(64, 128));
}

TEST(Jpeg, APhotoIsTurnedUpright) {
    const std::string tiff = "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0"s;
    const files::Orientation turn = files::exif_orientation(tiff);
    EXPECT_TRUE(turn.swap_axes && turn.mirror_x && !turn.mirror_y);
    EXPECT_FALSE(files::exif_orientation(tiff.substr(0, 19)).swap_axes);
    const Image image = files::decode_jpeg(jpeg("\0\3\0\5"s).insert(2, "\xff\xe1\0\x1e"s + "Exif\0\0"s + tiff));
    EXPECT_EQ((Point{image.width, image.height}), (Point{3, 5}));
}

TEST(Codecs, EveryCutIsRefused) {
    const Sandbox box;
    for (const std::string& file : {png_of(generate()), jpeg(), bmp(), gif(), "P5 4 4 255\n0123456789abcdef"s}) {
        // BMP ends in padding, and GIF in a trailer, which hold no pixels.
        for (std::size_t length = 18; length + 2 < file.size(); ++length) {
            box.write("cut", file.substr(0, length));
            EXPECT_PRED2(contains, refusal(box.path("cut")), "cannot be decoded") << file.substr(0, 3) << length;
        }
    }
}

TEST(Codecs, ATinyFileThatClaimsAVastSizeIsRefused) {
    const Sandbox box;
    for (const std::string& file : {"P5 16000 16000 255\nx"s, jpeg("\x3e\x01\x3e\x01"), bmp().replace(18, 4, "0000"),
                                    gif().replace(6, 4, "0000")}) {
        box.write("vast", file);
        EXPECT_PRED2(contains, refusal(box.path("vast")), "cut off");
    }
    box.write("vast", "P4 99999 99999\n");
    EXPECT_PRED2(contains, refusal(box.path("vast")), "past the limit");
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
    const Sandbox box;
    box.write("photo", "RIFF....WEBP");
    EXPECT_PRED2(contains, refusal(box.path("photo")), "photo: WebP is not read");
    EXPECT_PRED2(contains, refusal(box.path("absent")), "absent: cannot open");
    EXPECT_PRED2(contains, refusal(box.path(".")), "a folder");
}

}  // namespace
}  // namespace mazepath::test
