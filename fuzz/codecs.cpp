// The parsers that we wrote for picture files: PNM, and the orientation in EXIF.
#include "files/codecs.hpp"

#include "files/exif.hpp"
#include "fuzz.hpp"

void fuzz::run(std::string_view bytes) {
    const std::string magic{'P', static_cast<char>('1' + take_byte(bytes) % 6)};
    (void)mazepath::detail::files::exif_orientation(bytes);
    const mazepath::Image image = mazepath::detail::files::decode_pnm(magic + std::string(bytes));
    require(image.pixels.size() == mazepath::detail::files::offset_of(image, {0, image.height}));
}
