// Decodes BMP and GIF with stb_image.
#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <new>

#include "files/codecs.hpp"

#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#ifndef __clang_analyzer__  // its code is not ours to lint
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

namespace mazepath::detail::files {
namespace {

// stb_image makes up zeros past the end of a file, so we note whether it asked for any.
struct Feed {
    std::string_view rest;
    bool ran_dry = false;

    static int read(void* self, char* out, int wanted) {
        Feed& feed = *static_cast<Feed*>(self);
        feed.ran_dry = feed.ran_dry || feed.rest.empty();
        const std::size_t count = feed.rest.copy(out, wanted);
        feed.rest.remove_prefix(count);
        return static_cast<int>(count);
    }
    static void skip(void* self, int count) {
        std::string_view& rest = static_cast<Feed*>(self)->rest;
        rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
    }
    static int at_end(void* self) { return static_cast<Feed*>(self)->rest.empty() ? 1 : 0; }
};

Image decode(std::string_view format, std::string_view bytes, std::size_t most_pixels_a_byte) {
    const stbi_io_callbacks callbacks{Feed::read, Feed::skip, Feed::at_end};
    Image image;
    Feed header{bytes};
    errno = 0;  // stb_image does not say of every failed allocation that it was one
    if (stbi_info_from_callbacks(&callbacks, &header, &image.width, &image.height, &image.channels) == 0) {
        if (errno == ENOMEM) throw std::bad_alloc();
        refuse_damaged(format, header.ran_dry ? cut_off : "it is damaged, or compressed in a way that is not read");
    }
    // A BMP that is stored from the top down has a negative height.
    check_claimed_size(format, image.width, std::abs(std::int64_t{image.height}), bytes.size() * most_pixels_a_byte);

    Feed feed{bytes};
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_callbacks(&callbacks, &feed, &image.width, &image.height, &image.channels, 0), stbi_image_free);
    if (!pixels && errno == ENOMEM) throw std::bad_alloc();
    if (feed.ran_dry) refuse_damaged(format, cut_off);
    if (!pixels) refuse_damaged(format, stbi_failure_reason());
    image.pixels.assign(pixels.get(), pixels.get() + offset_of(image, {0, image.height}));
    return image;
}

}  // namespace

Image decode_bmp(std::string_view bytes) { return decode("BMP", bytes, 8); }

// A code of 12 bits stands for at most 4096 pixels.
Image decode_gif(std::string_view bytes) { return decode("GIF", bytes, 4096 * 8 / 12); }

}  // namespace mazepath::detail::files
