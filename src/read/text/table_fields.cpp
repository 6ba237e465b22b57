// Fields and numbers.
#include "read/text/table_fields.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "base/from_chars.hpp"
#include "mazepath/error.hpp"
#include "read/text/characters.hpp"

namespace mazepath::detail::read::inline text {
namespace {

// The position of the closing quote of the field that starts `text`, or of the field's start if it is not quoted. Two
// quotes in a row stand for one.
std::size_t quotes_end(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size() && text[at] == ' ') ++at;
    while (at < text.size() && text[at] == '"') {
        at = text.find('"', at + 1);
        if (at != not_found) ++at;
    }
    return at;
}

// Where the field that starts `text` ends. A separator between quotes is part of the field.
std::size_t field_end(std::string_view text, char separator) {
    std::size_t at = std::min(quotes_end(text), text.size());
    while (at < text.size() && text[at] != separator && (separator != ' ' || text[at] != '\t')) ++at;
    return at;
}

std::string_view unquoted(std::string_view field) {
    field = trim(field);
    if (field.size() >= 2 && field.front() == '"' && field.back() == '"')
        return trim(field.substr(1, field.size() - 2));
    return field;
}

std::optional<double> parse_plain(std::string_view text) {
    double number = 0;
    const auto [end, error] = detail::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return {};
    return number;
}

std::optional<double> parse_hex(std::string_view digits) {
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
    if (error != std::errc{} || end != digits.data() + digits.size()) return {};
    return number;
}

std::optional<double> parse_word(std::string_view text) {
    constexpr std::array<std::string_view, 5> missing{"na", "n/a", "#n/a", "none", "null"};
    const std::string word = to_lower(text);
    if (word == "true" || word == "false") return word == "true" ? 1 : 0;
    if (std::ranges::find(missing, word) != missing.end()) return std::numeric_limits<double>::quiet_NaN();
    for (const std::string_view module : {"np.", "numpy.", "math."}) {
        if (word.starts_with(module)) return parse_plain(text.substr(module.size()));
    }
    return {};
}

}  // namespace

char separator_of(std::string_view line) {
    const auto parts_fields = [&](char separator) {
        const Fields fields = split(line, separator);
        // Two numbers in one field show that blanks are the separator, and that this character ends the row or starts
        // decimals.
        const auto is_two_numbers = [](std::string_view field) {
            const std::size_t space = field.find(' ');
            return space != not_found && is_digit(field[space - 1]) && is_digit(field[space + 1]) && is_digit(field[0]);
        };

        return fields.size() > 1 && std::ranges::count_if(fields, is_two_numbers) * 4 < std::ssize(fields);
    };
    for (const char separator : {';', '\t', ',', '|'}) {
        if (line.find(separator) != not_found && parts_fields(separator)) return separator;
    }
    return ' ';
}

void split(std::string_view line, char separator, Fields& fields) {
    fields.clear();
    while (true) {
        if (separator == ' ') line = trim(line);
        if (separator == ' ' && line.empty()) return;
        const std::size_t end = field_end(line, separator);
        fields.push_back(unquoted(line.substr(0, end)));
        if (end == line.size()) return;
        line.remove_prefix(end + 1);
    }
}

Fields split(std::string_view line, char separator) {
    Fields fields;
    split(line, separator, fields);
    return fields;
}

Quotes check_quotes(std::string_view record, char separator) {
    while (contains(record, "\"")) {
        const std::size_t closed = quotes_end(record);
        if (closed == not_found) return Quotes::open;
        const std::size_t end = field_end(record, separator);
        const bool is_quoted = closed > 0 && record[closed - 1] == '"';
        if (is_quoted && !trim(record.substr(closed, end - closed)).empty()) return Quotes::stray;
        record.remove_prefix(std::min(end + 1, record.size()));
    }
    return Quotes::closed;
}

bool is_error_value(std::string_view field) {
    if (field.starts_with("Err:") || field.starts_with("#N/A")) return true;
    // A word in any language, as in #REF!, #DIV/0! and #NAME?.
    const std::size_t end = field.find_first_of("!?");
    return field.starts_with('#') && end > 3 && end < field.find_first_of(" \t,;#.", 1);
}

bool counts_up(std::span<const std::string_view> fields, std::size_t from) {
    return std::ranges::all_of(fields, [&](std::string_view field) { return field == std::to_string(from++); });
}

std::optional<std::int32_t> parse_count(std::string_view text) {
    std::int32_t count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error != std::errc{} || end != text.data() + text.size() || count < 0) return {};
    return count;
}

std::optional<std::int32_t> parse_whole(std::string_view text) {
    const double number = has_digit(text) ? parse_number(text).value_or(-1) : -1;
    if (!(number >= 0 && number < 0x1p31) || number != static_cast<std::int32_t>(number)) return {};
    return static_cast<std::int32_t>(number);
}

std::optional<double> parse_number(std::string_view text) {
    if (const std::optional<double> number = parse_plain(text)) return number;
    if (!has_digit(text)) return parse_word(text);
    if (text.starts_with("0x")) return parse_hex(text.substr(2));
    constexpr std::string_view typeset_minus = "\u2212";
    std::string plain(text.substr(text.starts_with('+') ? 1 : 0));
    if (plain.starts_with(typeset_minus)) plain.replace(0, typeset_minus.size(), "-");
    std::ranges::replace(plain, ',', '.');
    return parse_plain(plain);
}

void DecimalMarks::see(std::string_view number) {
    const std::size_t comma = number.find(',');
    if (comma != not_found) {
        const bool may_group = number.size() - comma == 4 && comma > 0 && comma <= 3 && number[0] != '0';
        comma_is_decimal_ = comma_is_decimal_ || !may_group;
        if (with_comma_.empty()) with_comma_ = number;
    } else if (with_point_.empty() && number.find('.') != not_found && has_digit(number)) {
        with_point_ = number;
    }
    if (!with_comma_.empty() && !with_point_.empty()) {
        throw InputError(quote(with_comma_) + " has a comma and " + quote(with_point_) +
                         " a point, so one may group thousands; save the numbers with one decimal mark and no groups");
    }
}

void DecimalMarks::require_unambiguous(char separator) const {
    if (with_comma_.empty() || comma_is_decimal_ || separator == ';') return;
    throw InputError("the comma in " + quote(with_comma_) +
                     " may start decimals or group thousands; save the numbers with decimal points and no groups");
}

}  // namespace mazepath::detail::read::inline text
