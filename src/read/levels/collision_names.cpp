#include "read/levels/collision_names.hpp"

#include <array>

#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail::read::levels {
namespace {

// In lower case, and without the s of a plural. A capital after a small letter starts a word.
std::vector<std::string> words_of(std::string_view name) {
    const auto is_part = [](unsigned char c) { return is_letter(c) || c >= 0x80; };
    std::vector<std::string> words;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (!is_part(name[i])) continue;
        if (i == 0 || !is_part(name[i - 1]) || (name[i] <= 'Z' && name[i - 1] >= 'a')) words.emplace_back();
        words.back() += to_lower(name.substr(i, 1));
    }
    for (std::string& word : words) {
        if (word.ends_with('s')) word.pop_back();
    }
    return words;
}

// Whether the name has one of these words, and besides those only words that add nothing.
template <std::size_t Count>
bool says_only(std::string_view name, const std::array<std::string_view, Count>& wanted) {
    constexpr auto fillers = std::to_array<std::string_view>({"i", "ha", "layer", "level", "object", "tile", "line",
                                                              "box", "boxe", "shape", "area", "map", "mask", "static"});
    std::vector<std::string> words = words_of(name);
    std::erase_if(words, [&](const std::string& word) { return is_one_of(word, fillers); });
    return !words.empty() &&
           std::ranges::all_of(words, [&](const std::string& word) { return is_one_of(word, wanted); });
}

std::optional<bool> truth_of(const std::string& value) {
    if (value == "false" || value == "no") return false;
    const std::optional<double> number = has_digit(value) ? parse_number(value) : std::nullopt;
    return number ? std::optional(*number != 0) : std::nullopt;
}

std::optional<bool> collision_in_tag(std::string_view tag) {
    constexpr auto passing = std::to_array<std::string_view>({"walkable", "passable"});
    const std::size_t colon = tag.find(':');
    const std::optional<bool> truth = colon == not_found ? true : truth_of(to_lower(tag.substr(colon + 1)));
    if (!truth || means_collision(tag.substr(0, colon))) return truth;
    return says_only(tag.substr(0, colon), passing) ? std::optional(!*truth) : std::nullopt;
}

}  // namespace

bool means_collision(std::string_view name) {
    constexpr auto blocking =
        std::to_array<std::string_view>({"collide", "collider", "collidable", "collision", "solid", "wall", "obstacle",
                                         "blocked", "blocker", "blocking", "impassable", "unwalkable"});
    return says_only(name, blocking);
}

std::optional<bool> collision_in(std::initializer_list<std::vector<std::string>> lists) {
    std::optional<bool> collides;
    for (const std::vector<std::string>& tags : lists) {
        // No answer is less than false, and false is less than true.
        for (const std::string& tag : tags) collides = std::max(collides, collision_in_tag(tag));
        if (collides) break;
    }
    return collides;
}

}  // namespace mazepath::detail::read::levels
