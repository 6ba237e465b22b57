// The table that knows each kind of picture by its first bytes.
#include "files/codecs.hpp"

#include <array>
#include <cctype>

namespace mazepath::detail::files {
namespace {

using namespace std::string_view_literals;

struct Codec {
    std::string_view name;
    bool (*matches)(std::string_view head);
    /// Null for a format that we only name.
    Picture (*decode)(Source& source);
};

bool has_at(std::string_view head, std::size_t offset, std::string_view magic) {
    return head.size() >= offset && head.substr(offset).starts_with(magic);
}

bool is_pnm(std::string_view head) {
    const std::size_t size = head.find_first_not_of(" \t\r\n", 2);
    return size > 2 && size < head.size() && head[0] == 'P' && head[1] >= '1' && head[1] <= '6' &&
           (head[size] == '#' || std::isdigit(static_cast<unsigned char>(head[size])) != 0);
}

template <Image (*Decode)(std::string_view)>
Picture whole(Source& source) {
    return Decode(source.read_all());
}

constexpr std::array<Codec, 9> codecs{{
    {"PNG", [](std::string_view head) { return head.starts_with("\x89PNG"); },
     [](Source& source) { return decode_png(source.stream()); }},
    {"JPEG", [](std::string_view head) { return head.starts_with("\xff\xd8\xff"); }, whole<decode_jpeg>},
    {"BMP", [](std::string_view head) { return head.starts_with("BM") && has_at(head, 15, "\0\0\0"sv); },
     whole<decode_bmp>},
    {"GIF", [](std::string_view head) { return head.starts_with("GIF87a") || head.starts_with("GIF89a"); },
     whole<decode_gif>},
    {"PNM", is_pnm, whole<decode_pnm>},
    {"WebP", [](std::string_view head) { return head.starts_with("RIFF") && has_at(head, 8, "WEBP"); }, nullptr},
    {"TIFF", [](std::string_view head) { return head.starts_with("II*\0"sv) || head.starts_with("MM\0*"sv); }, nullptr},
    {"HEIC or AVIF", [](std::string_view head) { return head.starts_with('\0') && has_at(head, 4, "ftyp"); }, nullptr},
    {"PDF", [](std::string_view head) { return head.starts_with("%PDF-"); }, nullptr},
}};

}  // namespace

std::optional<Picture> decode_picture(Source& source) {
    for (const Codec& codec : codecs) {
        if (!codec.matches(source.head())) continue;
        if (codec.decode == nullptr) throw InputError(std::string(codec.name) + " is not read; save it as PNG or JPEG");
        return codec.decode(source);
    }
    return std::nullopt;
}

}  // namespace mazepath::detail::files
