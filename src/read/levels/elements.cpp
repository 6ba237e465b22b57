#include "read/levels/elements.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::levels {
namespace {

double checked_real(std::string_view text, const std::string& what) {
    const double number = parse_number(text).value_or(NAN);
    if (std::abs(number) <= 1e12) return number;
    throw InputError("the level's " + what + " is not a number within the limit; save it again");
}

}  // namespace

const Element* child(const Element& parent, std::string_view name) {
    const auto found = std::ranges::find(parent.children, name, &Element::name);
    return found != parent.children.end() ? &*found : nullptr;
}

std::string_view text_of(const Element& parent, std::string_view name) {
    const Element* const found = child(parent, name);
    return found != nullptr ? std::string_view(found->text) : "";
}

std::int32_t number_of(const Element& parent, std::string_view name) {
    const double number = parse_number(text_of(parent, name)).value_or(0.5);
    if (number == std::floor(number) && std::abs(number) < 0x1p30) return static_cast<std::int32_t>(number);
    throw InputError("the level's " + quote(name) +
                     " is missing, or is not a whole number within the limit; save it again");
}

double real_of(const Element& parent, std::string_view name, double otherwise) {
    return child(parent, name) != nullptr ? checked_real(text_of(parent, name), quote(name)) : otherwise;
}

double length_of(const Element& parent, std::string_view name, double otherwise) {
    const double length = real_of(parent, name, otherwise);
    if (length >= 1e-3) return length;
    throw InputError("the level's " + quote(name) + " is not a size above 0; save it again");
}

Position pair_in(std::string_view text) {
    const std::size_t comma = std::min(text.find(','), text.size());
    const std::string what = "point " + quote(text);
    return {checked_real(text.substr(0, comma), what),
            checked_real(text.substr(std::min(comma + 1, text.size())), what)};
}

std::vector<const Element*> children_of(const Element& parent, std::string_view name, std::string_view other_name) {
    std::vector<const Element*> found;
    for (const Element& item : parent.children) {
        if (item.name == name || (!other_name.empty() && item.name == other_name)) found.push_back(&item);
    }
    return found;
}

void add_property(std::string_view name, std::string_view value, std::vector<std::string>& tags) {
    constexpr std::array<std::string_view, 3> true_words{"true", "1", "yes"};
    constexpr std::size_t longest_value = 40;
    if (name.empty() || value.empty() || value.size() > longest_value) return;
    tags.push_back(std::string(name) + (is_one_of(to_lower(value), true_words) ? "" : ':' + std::string(value)));
}

}  // namespace mazepath::detail::read::levels
