#include "read/levels/elements.hpp"

#include <algorithm>
#include <cmath>

#include "read/choose_layer.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::levels {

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

const Named& choose(std::span<const Named> choices, const std::string& wanted, const std::string& noun, Option option) {
    std::vector<std::string> names(choices.size());
    std::ranges::transform(choices, names.begin(), &Named::name);
    return choices[choose_by_name(names, wanted, noun, option)];
}

}  // namespace mazepath::detail::read::levels
