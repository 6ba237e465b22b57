#include "read/choose_layer.hpp"

#include "mazepath/detail/rasters.hpp"
#include "read/text/characters.hpp"
#include "read/text/table_fields.hpp"

namespace mazepath::detail {
namespace read {

std::string list_choices(std::span<const std::string> names) {
    constexpr std::size_t most = 40;
    std::string list;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i) {
        list += (i > 0 ? ", " : "") + std::to_string(i + 1);
        if (!names[i].empty()) list += " '" + excerpt(names[i], 80) + "'";
    }
    return names.size() > most ? list + " and so on" : list;
}

std::size_t choose_by_name(std::span<const std::string> names, const std::string& wanted, const std::string& noun,
                           const Message::Part& how) {
    if (names.empty()) throw InputError("the file has no " + noun + "; add one in its editor");
    const auto matching = [&](auto test) {
        std::vector<std::size_t> matches;
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (wanted.empty() || test(names[i])) matches.push_back(i);
        }
        return matches;
    };
    std::vector<std::size_t> matches = matching([&](const std::string& name) { return name == wanted; });
    if (matches.empty()) matches = matching([&](const std::string& name) { return name.ends_with('/' + wanted); });
    if (matches.size() == 1) return matches[0];
    const std::size_t number = parse_count(wanted).value_or(0);
    if (number >= 1 && number <= names.size()) return number - 1;

    const std::string count = matches.empty() ? "no " + noun : count_of(matches.size(), noun);
    throw InputError(Message{"the file has " + count + (wanted.empty() ? "" : " named " + quote(wanted)) + "; give ",
                             how, " the name or the number of one: " + list_choices(names)});
}

std::set<std::size_t> choose_several(std::span<const std::string> names, std::string_view wanted,
                                     const std::string& noun, const Message::Part& how) {
    if (names.empty()) return {choose_by_name(names, "", noun, how)};
    const auto matching = [&](std::string_view name) {
        std::set<std::size_t> exact;
        std::set<std::size_t> in_groups;
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (name.empty() || names[i] == name) exact.insert(i);
            if (contains('/' + names[i] + '/', '/' + std::string(name) + '/')) in_groups.insert(i);
        }
        return exact.empty() ? in_groups : exact;
    };
    std::set<std::size_t> chosen = matching(wanted);
    if (!chosen.empty()) return chosen;
    for (std::size_t end = 0; !wanted.empty(); wanted.remove_prefix(std::min(end + 1, wanted.size()))) {
        // A name may itself have a comma.
        for (end = wanted.size(); end != not_found && end > 0 && matching(wanted.substr(0, end)).empty();)
            end = wanted.rfind(',', end - 1);
        if (end == not_found) end = std::min(wanted.find(','), wanted.size());
        const std::string name(trim(wanted.substr(0, end)));
        if (name.empty()) continue;
        chosen.merge(matching(name).empty() ? std::set{choose_by_name(names, name, noun, how)} : matching(name));
    }
    return chosen.empty() ? matching("") : chosen;
}

}  // namespace read

std::size_t choose_layer(std::span<const std::string> names, const std::string& wanted, const std::string& noun,
                         bool follows_file) {
    return read::choose_by_name(names, wanted, noun,
                                follows_file ? Message::Part("FILE:LAYER, with") : Message::Part(Option::layer));
}

std::pair<std::filesystem::path, std::string> split_layer(const std::filesystem::path& path) {
    const std::string name = path.string();
    std::error_code missing;
    for (std::size_t end = name.size(); end != std::string::npos && end > 0; end = name.rfind(':', end - 1)) {
        if (std::filesystem::exists(name.substr(0, end), missing))
            return {name.substr(0, end), name.substr(std::min(end + 1, name.size()))};
    }
    return {path, ""};
}

}  // namespace mazepath::detail
