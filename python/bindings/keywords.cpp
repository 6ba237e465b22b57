#include "keywords.hpp"

#include <nanobind/stl/pair.h>
#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <span>
#include <string>

#include "mazepath/control.hpp"
#include "values.hpp"

namespace mazepath::python {
namespace {

[[noreturn]] void refuse_value(std::string_view keyword, const std::string& takes, nb::handle value) {
    throw nb::value_error((std::string(keyword) + " takes " + takes + ", not " + shown(value)).c_str());
}

std::size_t index_among(std::span<const std::string_view> choices, Option option, nb::handle value) {
    std::string_view text;
    const auto found = nb::try_cast(value, text) ? std::ranges::find(choices, text) : choices.end();
    if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
    std::string listed;
    for (const std::string_view choice : choices)
        listed.append(listed.empty() ? "one of '" : ", '").append(choice) += '\'';
    refuse_value(option_info(option).keyword, listed, value);
}

Moves to_moves(nb::handle value) {
    const OptionInfo& info = option_info(Option::moves);
    int moves = 0;
    if (nb::try_cast(value, moves) && info.find_choice(std::to_string(moves))) return static_cast<Moves>(moves);
    std::string listed;
    for (const std::string_view choice : info.choices) listed.append(listed.empty() ? "" : " or ").append(choice);
    refuse_value(info.keyword, listed, value);
}

Algorithm to_algorithm(nb::handle value) {
    std::vector<std::string_view> names;
    for (const AlgorithmInfo& info : algorithms()) names.push_back(info.name);
    return algorithms()[index_among(names, Option::algorithm, value)].algorithm;
}

std::optional<CellSize> to_cell_size(nb::handle value) {
    if (value.is_none()) return std::nullopt;
    if (double side = 0; nb::try_cast(value, side)) return CellSize{side, side};
    if (std::pair<double, double> sides; nb::try_cast(value, sides)) return CellSize{sides.second, sides.first};
    refuse_value(option_info(Option::cell_size).keyword, "a number, or (a row's height, a column's width)", value);
}

bool read_rule(Option option, nb::handle value, MapRules& rules) {
    if (option == Option::moves) {
        rules.moves = to_moves(value);
    } else if (option == Option::cut_corners) {
        rules.cut_corners = static_cast<CutCorners>(to_choice(option, value));
    } else if (option == Option::step_cost) {
        rules.step_cost = static_cast<StepCost>(to_choice(option, value));
    } else if (option == Option::radius) {
        rules.radius = to_number(option, value);
    } else if (option == Option::cell_size) {
        rules.cell_size = to_cell_size(value);
    } else if (option == Option::world) {
        rules.world = bool(nb::bool_(value));
    } else {
        return false;
    }
    return true;
}

bool read_option(Option option, nb::handle value, MapQuery& query) {
    if (option == Option::max_cost) {
        query.max_cost = to_number(option, value);
    } else if (option == Option::nearest) {
        query.nearest = bool(nb::bool_(value));
    } else if (option == Option::fewest_turns) {
        query.fewest_turns = bool(nb::bool_(value));
    } else if (option == Option::smooth) {
        query.smooth = bool(nb::bool_(value));
    } else if (option == Option::path_form) {
        query.path_form = static_cast<PathForm>(to_choice(option, value));
    } else if (option == Option::algorithm) {
        query.algorithm = to_algorithm(value);
    } else if (option == Option::max_expansions) {
        query.max_expansions = to_whole(option, value);
    } else {
        return false;
    }
    return true;
}

}  // namespace

void read_keywords(const nb::dict& keywords, MapRules* rules, MapQuery* query) {
    for (const auto [key, value] : keywords) {
        const std::optional<Option> option = find_option(nb::cast<std::string_view>(key));
        MapRules unwanted;
        const bool is_rule = option && read_rule(*option, value, rules != nullptr ? *rules : unwanted);
        if (is_rule ? rules != nullptr : option && query != nullptr && read_option(*option, value, *query)) continue;
        throw nb::type_error(
            ("unexpected keyword argument " + shown(key) + (is_rule ? "; rules are given when the object is made" : ""))
                .c_str());
    }
}

MapRules to_rules(const nb::dict& keywords) {
    MapRules rules;
    read_keywords(keywords, &rules, nullptr);
    return rules;
}

MapQuery to_query(nb::handle start, nb::handle goal, const nb::dict& keywords, MapRules* rules) {
    MapQuery query = to_ends(start, goal);
    read_keywords(keywords, rules, &query);
    return query;
}

unsigned to_threads(nb::handle value) {
    const std::uint64_t threads = value.is_none() ? 0 : to_whole(Option::threads, value);
    if (threads > max_threads)
        refuse_value(option_info(Option::threads).keyword, "at most " + std::to_string(max_threads), value);
    return static_cast<unsigned>(threads);
}

double to_number(Option option, nb::handle value) {
    double number = 0;
    if (nb::try_cast(value, number) && number >= 0) return number;
    refuse_value(option_info(option).keyword, "a number of 0 or more", value);
}

std::uint64_t to_whole(std::string_view keyword, nb::handle value, std::uint64_t least) {
    std::uint64_t number = 0;
    if (nb::try_cast(value, number) && number >= least) return number;
    refuse_value(keyword, "a whole number of " + std::to_string(least) + " or more", value);
}

std::uint64_t to_whole(Option option, nb::handle value, std::uint64_t least) {
    return to_whole(option_info(option).keyword, value, least);
}

std::size_t to_choice(Option option, nb::handle value) {
    return index_among(option_info(option).choices, option, value);
}

}  // namespace mazepath::python
