#include "read/levels/elements.hpp"

#include <algorithm>
#include <cmath>

#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::levels {
namespace {

std::string list_choices(std::span<const Named> choices) {
    constexpr std::size_t most = 40;
    std::string list;
    for (std::size_t i = 0; i < std::min(choices.size(), most); ++i)
        list += (i > 0 ? ", " : "") + std::to_string(i + 1) + " '" + excerpt(choices[i].name, 80) + "'";
    return choices.size() > most ? list + " and so on" : list;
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

const Named& choose(std::span<const Named> choices, const std::string& wanted, const std::string& noun, Option option) {
    if (choices.empty()) throw InputError("the file has no " + noun + "; add one in its editor");
    const auto matching = [&](auto test) {
        std::vector<const Named*> matches;
        for (const Named& choice : choices) {
            if (wanted.empty() || test(choice.name)) matches.push_back(&choice);
        }
        return matches;
    };
    std::vector<const Named*> matches = matching([&](const std::string& name) { return name == wanted; });
    if (matches.empty()) matches = matching([&](const std::string& name) { return name.ends_with('/' + wanted); });
    if (matches.size() == 1) return *matches[0];
    const std::size_t number = parse_count(wanted).value_or(0);
    if (number >= 1 && number <= choices.size()) return choices[number - 1];

    const std::string count = matches.empty() ? "no " + noun : count_of(matches.size(), noun);
    throw InputError(Message{"the file has " + count + (wanted.empty() ? "" : " named " + quote(wanted)) + "; give ",
                             option, " the name or the number of one: " + list_choices(choices)});
}

}  // namespace mazepath::detail::read::levels
