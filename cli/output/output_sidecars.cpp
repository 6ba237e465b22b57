// A .prj file applies to every data set whose name differs only in its extension. Other sidecars have the raster's
// whole name, and so belong to that raster alone.
#include "output/output_sidecars.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <fstream>
#include <iterator>
#include <vector>

#include "base/output_file.hpp"
#include "mazepath/error.hpp"
#include "output/signals.hpp"

namespace mazepath::cli::inline output {
namespace {

namespace fs = std::filesystem;

// The formats that take their coordinate system from a .prj file alone, and those that never need one.
constexpr std::array with_projection_file{".asc", ".bil", ".bip",  ".bsq", ".bt",  ".dem", ".flt",
                                          ".grd", ".hdr", ".sdat", ".shp", ".txt", ".xyz"};
constexpr std::array without_projection_file{".geojson", ".gpkg", ".html", ".json", ".npy",
                                             ".svg",     ".tif",  ".tiff", ".yaml"};

bool has_extension(const fs::path& path, std::string_view lower_case) {
    return std::ranges::equal(path.extension().string(), lower_case, {},
                              [](unsigned char letter) { return std::tolower(letter); });
}

bool has_any_extension(const fs::path& path, std::span<const char* const> extensions) {
    return std::ranges::any_of(extensions, [&](const char* extension) { return has_extension(path, extension); });
}

// The other files whose names differ from that of `raster` only in the extension.
std::vector<fs::path> files_with_stem_of(const fs::path& raster) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(raster.has_parent_path() ? raster.parent_path() : ".", ignored)) {
        const fs::path path = fs::path(raster).replace_filename(entry.path().filename());
        if (path.stem() == raster.stem() && entry.is_regular_file(ignored) && !fs::equivalent(path, raster, ignored))
            files.push_back(path);
    }
    std::ranges::sort(files);
    return files;
}

bool holds_text(const fs::path& path, const std::string& text) {
    std::ifstream file(path, std::ios::binary);
    return std::equal(text.begin(), text.end(), std::istreambuf_iterator<char>(file), {});
}

[[noreturn]] void refuse_shared(const fs::path& projection_file, const std::string& cause) {
    throw FileError(Message{Message::File{projection_file.string()}, ": " + cause + "; give -o another name"});
}

void remove_sidecar(const fs::path& path) {
    std::error_code error;
    if (fs::is_regular_file(path, error) && !fs::remove(path, error))
        throw FileError(Message{Message::File{path.string()}, ": cannot remove: " + error.message()});
}

void write_sidecar(const fs::path& path, const std::string& text) {
    detail::OutputFile file(path);
    file.stream() << text;
    file.commit();
}

// The .prj file that must be written or removed. The path is empty if nothing must change.
fs::path outdated_projection_file(const fs::path& raster, const std::string& projection,
                                  std::span<const std::string> inputs) {
    if (has_extension(raster, ".prj")) return {};
    const auto is_input = [&](const fs::path& path) {
        std::error_code missing;
        return std::ranges::any_of(inputs,
                                   [&](const std::string& input) { return fs::equivalent(path, input, missing); });
    };
    std::vector<fs::path> others = files_with_stem_of(raster);
    const auto found = std::ranges::find_if(others, [](const fs::path& path) { return has_extension(path, ".prj"); });
    const bool exists = found != others.end();
    fs::path file = exists ? *found : fs::path(raster).replace_extension(".prj");
    if (exists ? is_input(file) || holds_text(file, projection) : projection.empty()) return {};

    // A .prj file that already exists may also belong to a format that is in neither list.
    std::erase_if(others, [&](const fs::path& path) {
        return exists ? path == file || has_any_extension(path, without_projection_file)
                      : !has_any_extension(path, with_projection_file);
    });
    if (!others.empty()) {
        refuse_shared(file, "this file gives the coordinate system of " + printable(others[0].filename().string()) +
                                " too, and will not be written");
    }
    if (std::error_code missing; exists && !fs::exists(raster, missing))
        refuse_shared(file, "this file gives another coordinate system, and will not be replaced");
    return file;
}

}  // namespace

void write_with_sidecars(const fs::path& raster, const Sidecars& sidecars, std::span<const std::string> inputs,
                         const std::function<void()>& write_raster) {
    const std::string projection = sidecars.projection.value_or("");
    const fs::path outdated = sidecars.projection ? outdated_projection_file(raster, projection, inputs) : fs::path();
    write_raster();
    const SignalScope delay = delay_signals();
    for (const char* ending : {".aux.xml", ".msk", ".ovr"}) remove_sidecar(raster.string() + ending);
    if (!sidecars.metadata.empty()) write_sidecar(raster.string() + ".aux.xml", sidecars.metadata);
    if (outdated.empty()) return;
    projection.empty() ? remove_sidecar(outdated) : write_sidecar(outdated, projection);
}

}  // namespace mazepath::cli::inline output
