#include "picture.hpp"

#include <cctype>
#include <filesystem>

#include "console.hpp"

namespace mazepath::cli {

std::string extension_of(const std::string& name) {
    std::string extension = std::filesystem::path(name).extension().string();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return extension;
}

Picture::Picture(const Inputs& inputs, const std::string& output, Kinds kinds, const std::string& other_extensions)
    : input_(inputs.path()), extension_(extension_of(output)) {
    const bool replays = kinds == Kinds::still_or_replay;
    if (!output.empty() && extension_ != ".png" && extension_ != ".svg" && !(replays && extension_ == ".html")) {
        throw InputError(output + ": unknown extension; use " + other_extensions +
                         (replays ? ".png, .svg or .html" : ".png or .svg"));
    }
    file_ = inputs.open_output(output);
}

void Picture::write_replay(const Map& map, const Query& query, std::span<const Trace> traces) {
    write([&](std::ostream& out) { mazepath::write_replay(out, map, query, traces, title(map)); });
}

void Picture::write(const std::function<void(std::ostream&)>& draw) { write_whole(*file_, draw); }

// A picture gets passed around, so it names no folder.
std::string Picture::title(const Map& map) const {
    if (!map.title.empty()) return map.title;
    return input_ == "-" ? "standard input" : std::filesystem::path(input_).filename().string();
}

}  // namespace mazepath::cli
