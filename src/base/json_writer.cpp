#include "base/json_writer.hpp"

namespace mazepath::detail::inline base {

void JsonWriter::value(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    start_value() << '"';
    for (const char character : text) {
        const auto code = static_cast<unsigned char>(character);
        // Escaping < keeps the text from ending a <script> that holds it.
        if (code < ' ' || character == '<') {
            out_ << "\\u00" << hex[code / 16] << hex[code % 16];
            continue;
        }
        if (character == '"' || character == '\\') out_ << '\\';
        out_ << character;
    }
    out_ << '"';
}

}  // namespace mazepath::detail::inline base
