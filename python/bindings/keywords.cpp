#include "keywords.hpp"

#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <array>
#include <string>

#include "values.hpp"

namespace mazepath::python {
namespace {

// Each in the order of its enum.
constexpr std::array<std::string_view, 3> corner_names{"never", "one-wall", "always"};
constexpr std::array<std::string_view, 2> step_cost_names{"enter", "average"};
constexpr std::array<std::string_view, 3> path_form_names{"cells", "turns", "none"};

[[noreturn]] void refuse(std::string_view name, const std::string& takes, nb::handle value) {
    throw nb::value_error((std::string(name) + " takes " + takes + ", not " + shown(value)).c_str());
}

bool read_rule(std::string_view name, nb::handle value, Rules& rules) {
    if (name == "moves") {
        int moves = 0;
        if (!nb::try_cast(value, moves) || (moves != 4 && moves != 8)) refuse(name, "4 or 8", value);
        rules.moves = static_cast<Moves>(moves);
    } else if (name == "cut_corners") {
        rules.cut_corners = static_cast<CutCorners>(to_choice(name, value, corner_names));
    } else if (name == "step_cost") {
        rules.step_cost = static_cast<StepCost>(to_choice(name, value, step_cost_names));
    } else if (name == "radius") {
        rules.radius = to_number(name, value);
    } else {
        return false;
    }
    return true;
}

Algorithm to_algorithm(nb::handle value) {
    std::vector<std::string_view> names;
    for (const AlgorithmInfo& info : algorithms()) names.push_back(info.name);
    return algorithms()[to_choice("algorithm", value, names)].algorithm;
}

bool read_option(std::string_view name, nb::handle value, Query& query) {
    if (name == "max_cost") {
        query.max_cost = to_number(name, value);
    } else if (name == "nearest") {
        query.nearest = bool(nb::bool_(value));
    } else if (name == "fewest_turns") {
        query.fewest_turns = bool(nb::bool_(value));
    } else if (name == "smooth") {
        query.smooth = bool(nb::bool_(value));
    } else if (name == "path_form") {
        query.path_form = static_cast<PathForm>(to_choice(name, value, path_form_names));
    } else if (name == "algorithm") {
        query.algorithm = to_algorithm(value);
    } else if (name == "max_expansions") {
        query.max_expansions = to_whole(name, value);
    } else {
        return false;
    }
    return true;
}

}  // namespace

void read_keywords(const nb::dict& keywords, Rules* rules, Query* query) {
    for (const auto [key, value] : keywords) {
        const auto name = nb::cast<std::string_view>(key);
        if ((rules != nullptr && read_rule(name, value, *rules)) ||
            (query != nullptr && read_option(name, value, *query))) {
            continue;
        }
        Rules unused;
        const bool is_rule = read_rule(name, value, unused);
        throw nb::type_error(
            ("unexpected keyword argument " + shown(key) + (is_rule ? "; rules are given when the object is made" : ""))
                .c_str());
    }
}

Rules to_rules(const Map& map, const nb::dict& keywords, Query* query) {
    Rules rules{.moves = map.moves};
    read_keywords(keywords, &rules, query);
    return map.frame.to_grid(rules);
}

Query on_grid(const Map& map, Query query) {
    if (query.starts.empty() || (query.goals.empty() && query.goal_edges.empty())) find_ends(map, query);
    return map.frame.to_grid(std::move(query), map.grid);
}

unsigned to_threads(nb::handle value) {
    constexpr std::uint64_t most = 1024;
    const std::uint64_t threads = value.is_none() ? 0 : to_whole("threads", value);
    if (threads > most) refuse("threads", "at most " + std::to_string(most), value);
    return static_cast<unsigned>(threads);
}

double to_number(std::string_view name, nb::handle value) {
    double number = 0;
    if (!nb::try_cast(value, number) || !(number >= 0)) refuse(name, "a number of 0 or more", value);
    return number;
}

std::uint64_t to_whole(std::string_view name, nb::handle value, std::uint64_t least) {
    std::uint64_t number = 0;
    if (!nb::try_cast(value, number) || number < least)
        refuse(name, "a whole number of " + std::to_string(least) + " or more", value);
    return number;
}

std::size_t to_choice(std::string_view name, nb::handle value, std::span<const std::string_view> choices) {
    std::string_view text;
    const auto found = nb::try_cast(value, text) ? std::ranges::find(choices, text) : choices.end();
    if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
    std::string listed;
    for (const std::string_view choice : choices)
        listed.append(listed.empty() ? "one of '" : ", '").append(choice) += '\'';
    refuse(name, listed, value);
}

}  // namespace mazepath::python
