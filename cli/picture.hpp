// The picture that -o names: PNG, SVG or a replay page, by its extension.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "inputs.hpp"
#include "mazepath/draw.hpp"
#include "mazepath/files.hpp"

namespace mazepath::cli {

/// The extension of a file's name in lower case, with its dot.
[[nodiscard]] std::string extension_of(const std::string& name);

class Picture {
public:
    enum class Kinds : std::uint8_t { still, still_or_replay };

    /// Opens `output` before the work starts; an empty name asks for no picture. The refusal of an unknown
    /// extension lists `other_extensions` too, as in ".csv, .json, ".
    Picture(const Inputs& inputs, const std::string& output, Kinds kinds, const std::string& other_extensions = "");

    [[nodiscard]] bool is_replay() const { return file_ && extension_ == ".html"; }

    /// Takes what `draw_image` takes. Does nothing unless a still picture was asked for.
    template <class... Subject>
    void write_still(const Map& map, const Subject&... subject) {
        if (!file_ || is_replay()) return;
        write([&](std::ostream& out) {
            if (extension_ == ".svg") return write_svg(out, map, subject..., title(map));
            write_png(out, draw_image(map, subject...));
        });
    }

    /// Only if `is_replay`.
    void write_replay(const Map& map, const Query& query, std::span<const Trace> traces);

private:
    void write(const std::function<void(std::ostream&)>& draw);
    [[nodiscard]] std::string title(const Map& map) const;

    std::string input_;
    std::string extension_;
    std::unique_ptr<OutputFile> file_;
};

}  // namespace mazepath::cli
