// The one writer of JSON. It streams, so a long path or field takes no memory of its own.
#pragma once

#include <cmath>
#include <concepts>
#include <cstdint>
#include <string_view>

#include "base/text_writer.hpp"

namespace mazepath::detail::inline base {

/// The writer adds the commas. Each call writes one whole value, except `key`, which a value must follow.
class JsonWriter {
public:
    /// Whether a space follows each comma and colon.
    enum class Spacing : std::uint8_t { spaced, compact };

    explicit JsonWriter(TextWriter& out, Spacing spacing = Spacing::spaced) : out_(out), spacing_(spacing) {}

    JsonWriter& key(std::string_view name) {
        value(name);
        punctuate(':');
        needs_comma_ = false;
        return *this;
    }

    /// Text must be UTF-8.
    void value(std::string_view text) {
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
    void value(const char* text) { value(std::string_view(text)); }
    void value(bool flag) { start_value() << (flag ? "true" : "false"); }
    template <std::integral Whole>
    void value(Whole number) {
        start_value() << number;
    }
    /// Infinity and NaN are null.
    void value(double number) {
        if (!std::isfinite(number)) return null();
        start_value() << number;
    }
    /// Writes the number rounded to this many significant digits.
    void value(double number, int digits) {
        if (!std::isfinite(number)) return null();
        start_value().write_rounded(number, digits);
    }
    void null() { start_value() << "null"; }

    template <class WriteMembers>
    void object(const WriteMembers& write_members) {
        enclose('{', write_members, '}');
    }
    template <class WriteItems>
    void array(const WriteItems& write_items) {
        enclose('[', write_items, ']');
    }
    /// An array of what `write_item` writes for each of `items`.
    template <class Items, class WriteItem>
    void array(const Items& items, const WriteItem& write_item) {
        array([&] {
            for (const auto& item : items) write_item(item);
        });
    }
    /// An array of these values.
    template <class... Values>
    void tuple(const Values&... values) {
        array([&] { (value(values), ...); });
    }
    /// A fast path for a cell's coordinates, because a path may have millions of cells.
    void tuple(std::int32_t x, std::int32_t y) {
        if (spacing_ == Spacing::compact || !needs_comma_) return tuple<>(x, y);
        out_.write(',', ' ', '[', x, ',', ' ', y, ']');
    }

private:
    void punctuate(char mark) {
        out_ << mark;
        if (spacing_ == Spacing::spaced) out_ << ' ';
    }
    TextWriter& start_value() {
        if (needs_comma_) punctuate(',');
        needs_comma_ = true;
        return out_;
    }
    template <class Write>
    void enclose(char opener, const Write& write, char closer) {
        start_value() << opener;
        needs_comma_ = false;
        write();
        out_ << closer;
        needs_comma_ = true;
    }

    TextWriter& out_;
    Spacing spacing_;
    bool needs_comma_ = false;
};

}  // namespace mazepath::detail::inline base
