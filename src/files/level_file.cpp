// Parses and unpacks the files of Tiled and LDtk, for `read_level`.
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <utility>

#include "base/locate.hpp"
#include "files/codecs.hpp"
#include "files/shared_library.hpp"
#include "mazepath/detail/level.hpp"

namespace mazepath::detail::files {
namespace {

void require_shallow(std::size_t depth) {
    if (depth <= Element::max_depth) return;
    throw InputError(Message{"the file is nested past the limit of " + std::to_string(Element::max_depth) + " deep"},
                     ErrorCode::too_large);
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
Element element_of(const pugi::xml_node& node, std::size_t depth) {
    require_shallow(depth);
    Element element{node.name(), node.child_value()};
    for (const pugi::xml_attribute& attribute : node.attributes())
        element.children.push_back({attribute.name(), attribute.value()});
    for (const pugi::xml_node& inner : node.children()) {
        if (inner.type() == pugi::node_element) element.children.push_back(element_of(inner, depth + 1));
    }
    return element;
}

// Builds elements straight from the parser's events.
class JsonElements final : public nlohmann::json::json_sax_t {
public:
    Element take() {
        std::vector<Element>& roots = open_.at(0).element.children;
        return roots.empty() ? Element() : std::move(roots[0]);
    }

    bool null() override { return true; }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override { return add_number(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) override { return add_number(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& text) override { return add_number(text); }
    bool string(std::string& text) override { return add(std::move(text)); }
    bool binary(binary_t& /*bytes*/) override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }

    bool key(std::string& name) override {
        open_.back().key = std::move(name);
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        require_shallow(open_.size());
        open_.push_back({.element = {open_.back().key}});
        return true;
    }

    bool end_object() override {
        open_[open_.size() - 2].element.children.push_back(std::move(open_.back().element));
        open_.pop_back();
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::string cause = error.what();
        throw InputError(
            Message{"the level's JSON is not valid (" + cause.substr(cause.find(' ') + 1, 160) + "); save it again"});
    }

private:
    struct Object {
        Element element{};
        std::string key{};
    };

    bool add(std::string text) {
        open_.back().element.children.push_back({open_.back().key, std::move(text)});
        return true;
    }

    bool add_number(const std::string& text) {
        std::vector<Element>& members = open_.back().element.children;
        if (members.empty() || members.back().name != open_.back().key) return add(text);
        (members.back().text += ',') += text;
        return true;
    }

    std::vector<Object> open_{1};
};

Element parse_level(const std::string& text) {
    if (text.find('<') < text.find('{')) return parse_xml(text, "level");
    JsonElements elements;
    nlohmann::json::sax_parse(text, &elements);
    return elements.take();
}

struct ZstdCalls {
    SharedLibrary library{MAZEPATH_ZSTD};
    MAZEPATH_IMPORT(ZSTD_decompress);
    MAZEPATH_IMPORT(ZSTD_getErrorCode);
};

// Unpacks at most one byte more than `size`. Returns nothing if the data is damaged.
std::optional<std::string> unpack(const std::string& method, std::string_view packed, std::size_t size) {
    std::string bytes(size + 1, 0);
    if (method == "zstd") {
        static const ZstdCalls zstd;
        const std::size_t filled = zstd.ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
        const ZSTD_ErrorCode code = zstd.ZSTD_getErrorCode(filled);
        if (code == ZSTD_error_no_error) bytes.resize(filled);
        if (code == ZSTD_error_no_error || code == ZSTD_error_dstSize_tooSmall) return bytes;
        return std::nullopt;
    }
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    if (inflateInit2(&stream, 32 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
    const bool is_sound = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
    inflateEnd(&stream);
    bytes.resize(stream.total_out);
    return is_sound ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace

Element parse_xml(const std::string& text, const std::string& what) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
    if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (parsed) return element_of(document.document_element(), 1);
    const std::uint64_t line = 1 + std::ranges::count(std::string_view(text).substr(0, parsed.offset), '\n');
    throw InputError(Message{Message::Line{line}, ": the " + what + "'s XML is not valid (" +
                                                      std::string(parsed.description()) + "); save it again"});
}

Map read_level_file(Source& source, const std::filesystem::path& folder, const ReadOptions& options) {
    std::vector<std::string> files;
    const auto open = [&](const std::string& name) -> std::optional<Element> {
        const std::string path = (folder / name).string();
        if (std::error_code missing; !std::filesystem::is_regular_file(path, missing)) return std::nullopt;
        files.push_back(path);
        try {
            return parse_level(Source(path).read_all());
        } catch (Error& error) {
            locate(error, {"its part ", Message::File{path}});
            throw;
        }
    };
    const std::string folder_name = std::filesystem::weakly_canonical(folder / ".").filename().string();
    Map map = read_level(parse_level(source.read_all()), {unpack, open, folder_name}, options);
    map.files = std::move(files);
    return map;
}

}  // namespace mazepath::detail::files
