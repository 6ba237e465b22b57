// Recognises formats that mazepath does not read, so that no general reader mistakes a part of such a file for a maze.
#include <algorithm>

#include "mazepath/detail/file_kind.hpp"
#include "mazepath/detail/level.hpp"
#include "read/formats/formats.hpp"
#include "read/text/array_start.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::read::formats {
namespace {

// HTML is not refused, since a page may hold a pasted array.
const char* refusal_of_xml(std::string_view head) {
    const std::string_view start = from_first_word(head);
    const bool has_tag = start.starts_with('<') && start.size() > 2 && is_letter(start[1]) &&
                         (contains(head, "</") || contains(head, "/>"));
    const bool is_xml =
        has_tag || start.starts_with("<?xml") || start.starts_with("<!--") || start.starts_with("<!DOCTYPE");
    if (!is_xml || contains(head, "<html") || contains(head, "<script")) return nullptr;
    return "this is XML, in which mazepath knows no maze; save the rows alone as text";
}

const char* refusal_of_json(std::string_view head) {
    if (!is_json_object(head)) return nullptr;
    if (has_any_string(head, {"FeatureCollection"}) ||
        (has_any_string(head, {"coordinates"}) &&
         has_any_string(head, {"LineString", "MultiLineString", "Polygon", "MultiPolygon", "MultiPoint"}))) {
        return "this is GeoJSON, which holds shapes and no cells; make a raster of it, as gdal_rasterize does";
    }
    return nullptr;
}

const char* refusal_of(std::string_view head) {
    if (head.starts_with("PK\3\4")) {
        return contains(head, ".npy") ? "this is a .npz file of several arrays; save the maze's alone with numpy.save"
                                      : "this is a zip file or a workbook; unpack it, or save the sheet as CSV";
    }
    if (head.starts_with("%PDF-")) return "PDF is not read; save it as PNG or JPEG";
    if (head.starts_with('\0') && head.find("ftyp") == 4) return "HEIC or AVIF is not read; save it as PNG or JPEG";
    if (!picture_format(head).empty()) return "this is a picture, which needs a codec; read it by its path";
    if (!level_syntax(head).empty())
        return "this is a level of Tiled or LDtk, which needs a parser; read it by its path";
    const char* const refusal = refusal_of_xml(head);
    return refusal != nullptr ? refusal : refusal_of_json(head);
}

}  // namespace

bool is_foreign(std::string_view head, const ReadOptions& /*options*/) { return refusal_of(head) != nullptr; }

Map refuse_foreign(Scanner& scanner, const ReadOptions& /*options*/) {
    throw InputError(refusal_of(scanner.head(Scanner::block)));
}

}  // namespace mazepath::detail::read::formats
