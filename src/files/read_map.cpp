// Opens a file and hands it to the reader of its format.
#include <utility>

#include "files/codecs.hpp"
#include "files/source.hpp"
#include "mazepath/files.hpp"

namespace mazepath {
namespace {

Map read_file(const std::filesystem::path& path, const ReadOptions& options) {
    detail::Source source(path);
    if (!source.head().starts_with("\x89PNG")) return read_map(source.stream(), options);
    detail::Picture picture = detail::decode_png(source.stream());
    if (auto* const image = std::get_if<Image>(&picture)) return read_picture(std::move(*image), options);
    return detail::read_two_tone(std::get<detail::TwoTone>(std::move(picture)), options);
}

}  // namespace

Map read_map(const std::filesystem::path& path, const ReadOptions& options) {
    const std::string name = path == "-" ? "standard input" : path.string();
    try {
        return read_file(path, options);
    } catch (const InputError& error) {
        throw InputError(name + ": " + error.what());
    } catch (const FileError& error) {
        throw FileError(name + ": " + error.what());
    }
}

}  // namespace mazepath
