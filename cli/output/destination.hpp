// The file that -o names, and its format.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/output_file.hpp"
#include "mazepath/draw.hpp"
#include "mazepath/files.hpp"
#include "options/parser.hpp"
#include "output/output_sidecars.hpp"

namespace mazepath::cli::inline output {

struct Format {
    std::string_view name;
    /// Empty if only --format selects it.
    std::string_view extension;
    bool is_binary = false;
};

inline constexpr Format png_format{"png", ".png", true};
inline constexpr Format svg_format{"svg", ".svg"};
inline constexpr Format replay_format{"html", ".html"};
inline constexpr Format geojson_format{"geojson", ".geojson"};
inline constexpr Format geopackage_format{"gpkg", ".gpkg", true};

/// Pictures are often shared, so a title has only the file's name, without its folder.
[[nodiscard]] std::string title_of(const Map& map);

class Destination {
public:
    /// `usual_path` is the destination if -o names none.
    explicit Destination(std::string usual_path = "") : path_(std::move(usual_path)) {}

    /// Declares -o, and --format if there are several `formats`. The first is the default on standard output.
    void declare(Options& options, std::vector<Format> formats, const std::string& help);

    /// Refuses a bad name before the work starts. `inputs` are as in `protect`, and `prints_data` says that the command
    /// has other data for standard output.
    void open(std::span<const std::string> inputs, bool prints_data = false);
    /// Throws `FileError` if the destination is one of these input files. "-" is standard input.
    void protect(std::span<const std::string> inputs) const;

    [[nodiscard]] bool is_wanted() const { return !path_.empty(); }
    [[nodiscard]] std::string name() const;
    /// The format's name, once open. Empty if no output is wanted.
    [[nodiscard]] std::string_view format() const { return format_ ? formats_[*format_].name : ""; }
    /// The stream for human-readable text: standard output, or standard error if the destination is standard output.
    [[nodiscard]] std::ostream& report() const;

    /// Writes a file whole or not at all. A signal ends the process at once, and leaves no part of the file.
    void write(const std::function<void(std::ostream&)>& write_all);
    /// Writes a raster in the same way, and updates the files beside it. `sidecars` are as in `write_with_sidecars`.
    void write_raster(const std::function<void(std::ostream&)>& write_all, const Sidecars& sidecars,
                      std::span<const std::string> inputs);
    /// Writes SVG if that is the format, and otherwise PNG.
    void write_picture(const Drawing& drawing);
    /// Whether the format is GeoJSON or GeoPackage, and the function that writes those.
    [[nodiscard]] bool is_layer() const {
        return format() == geojson_format.name || format() == geopackage_format.name;
    }
    void write_layer(const Map& map, std::span<const NamedPath> paths);
    /// Writes the paths as a layer, or as a picture in which they are added to the drawing.
    void write_network(Drawing drawing, std::vector<NamedPath> paths);

private:
    [[nodiscard]] bool is_standard_output() const { return path_ == "-" || (file_ && file_->descriptor() == 1); }
    [[nodiscard]] std::size_t format_by_name() const;

    std::vector<Format> formats_;
    std::vector<std::string_view> format_names_;
    std::string path_;
    std::optional<std::size_t> format_;
    std::unique_ptr<detail::OutputFile> file_;
};

}  // namespace mazepath::cli::inline output
