#include "output/destination.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <iostream>
#include <utility>

#include "output/console.hpp"
#include "output/signals.hpp"

namespace mazepath::cli::inline output {

std::string title_of(const Map& map) {
    if (!map.title.empty()) return map.title;
    return map.files.front() == "-" ? "standard input" : std::filesystem::path(map.files.front()).filename().string();
}

void Destination::declare(Options& options, std::vector<Format> formats, const std::string& help) {
    formats_ = std::move(formats);
    options.option("-o,--output", "FILE", path_, help + " Give - for standard output.");
    if (formats_.size() == 1) return;
    for (const Format& format : formats_) format_names_.push_back(format.name);
    detail::OptionInfo format = detail::option_info(Option::format);
    format.choices = format_names_;
    format.usual = "by the extension, or the first of these";
    options.option(format,
                   [this](const detail::OptionValue& chosen) { format_ = std::get<detail::Choice>(chosen).index; });
}

void Destination::open(std::span<const std::string> inputs, bool prints_data) {
    if (!is_wanted() && format_) throw InputError("--format needs a file to write; add -o FILE, or -o -");
    if (!is_wanted()) return;
    protect(inputs);
    if (path_ != "-") {
        // Opening creates and removes a trial file, and a signal in between would leave that file behind. Opening a
        // pipe creates no file but waits for a reader, so signals must then get through.
        std::error_code missing;
        const SignalScope delay = std::filesystem::is_fifo(path_, missing) ? SignalScope([] {}) : delay_signals();
        file_ = std::make_unique<detail::OutputFile>(path_);
    }
    if (!format_) format_ = format_by_name();
    if (!is_standard_output()) return;
    if (prints_data) throw InputError("-o takes standard output, so nothing else can be printed; give it a file");
    if (formats_[*format_].is_binary && is_terminal(Stream::output)) {
        throw InputError("this output is not text, and standard output is a terminal; redirect it, or give -o a file");
    }
}

std::size_t Destination::format_by_name() const {
    std::string extension = std::filesystem::path(path_).extension().string();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    std::vector<std::string_view> known;
    for (std::size_t i = 0; i < formats_.size(); ++i) {
        if (formats_[i].extension.empty()) continue;
        if (formats_[i].extension == extension) return i;
        known.push_back(formats_[i].extension);
    }
    if (formats_.size() == 1 || is_standard_output()) return 0;
    std::string listed;
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (i > 0) listed += i + 1 < known.size() ? ", " : " or ";
        listed += known[i];
    }
    throw InputError(Message{Message::File{path_}, ": unknown extension; use " + listed + ", or give --format"});
}

void Destination::protect(std::span<const std::string> inputs) const {
    const auto is_this = [this](const std::string& input) {
        std::error_code missing;
        return std::filesystem::equivalent(path_ == "-" ? "/dev/stdout" : path_, input == "-" ? "/dev/stdin" : input,
                                           missing);
    };
    if (!is_wanted() || std::ranges::none_of(inputs, is_this)) return;
    throw FileError(
        Message{Message::File{name()}, ": this is an input, and will not be overwritten; give -o another name"});
}

std::string Destination::name() const { return path_ == "-" ? "standard output" : path_; }

std::ostream& Destination::report() const { return is_standard_output() ? std::cerr : std::cout; }

void Destination::write(const std::function<void(std::ostream&)>& write_all) {
    const SignalScope removal = remove_on_signal(file_ ? file_->temporary_path() : "");
    if (was_interrupted()) throw Stopped();
    write_all(file_ ? file_->stream() : std::cout);
    if (file_) return file_->commit();
    flush_output();
}

void Destination::write_raster(const std::function<void(std::ostream&)>& write_all, const Sidecars& sidecars,
                               std::span<const std::string> inputs) {
    // A pipe or a device has no sidecar files.
    const bool is_stream = !file_ || file_->temporary_path().empty();
    if (is_stream && !sidecars.projection && !sidecars.metadata.empty())
        throw UnsupportedError("a GeoTIFF holds this coordinate system only in a second file; give -o a file's name");
    if (is_stream) return write(write_all);
    write_with_sidecars(path_, sidecars, inputs, [&] { write(write_all); });
}

void Destination::write_picture(const Drawing& drawing) {
    write([&](std::ostream& out) {
        if (format() == svg_format.name) return drawing.write_svg(out, title_of(drawing.map));
        write_png(out, drawing.image());
    });
}

void Destination::write_layer(const Map& map, std::span<const NamedPath> paths) {
    if (format() == geojson_format.name) return write([&](std::ostream& out) { write_geojson(out, map, paths); });
    // Users expect a GeoPackage to keep its other layers, as it does in a GIS.
    for (const std::string& layer :
         file_ && !file_->temporary_path().empty() ? layer_names(path_) : std::vector<std::string>()) {
        if (layer == "paths") continue;
        throw FileError(
            Message{Message::File{path_}, ": its layer '" + layer + "' would be lost; give -o another name"});
    }
    write([&](std::ostream& out) { write_geopackage(out, map, paths); });
}

void Destination::write_network(Drawing drawing, std::vector<NamedPath> paths) {
    for (NamedPath& path : paths) path.side = detail::centred_side(drawing.map, drawing.rules);
    if (is_layer()) return write_layer(drawing.map, paths);
    std::vector<MapResult> results;
    results.reserve(paths.size());
    for (NamedPath& path : paths) results.push_back(std::move(path.result));
    drawing.network = results;
    write_picture(drawing);
}

}  // namespace mazepath::cli::inline output
