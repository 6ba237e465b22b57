#include "keywords.hpp"

#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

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
    std::string name;
    if (int count = 0; nb::try_cast(value, count)) name = std::to_string(count);
    if (std::string_view word; nb::try_cast(value, word) && word >= "a") name = word;
    if (const std::optional<std::size_t> choice = info.find_choice(name)) return named_moves.at(*choice);
    refuse_value(info.keyword, "4 or 8, or 6, 18, 26, 16, 'hex' or 'knight'", value);
}

template <class Choice>
std::optional<Choice> to_optional_choice(Option option, nb::handle value) {
    return value.is_none() ? std::nullopt : std::optional(static_cast<Choice>(to_choice(option, value)));
}

Algorithm to_algorithm(nb::handle value) {
    std::vector<std::string_view> names;
    for (const AlgorithmInfo& info : algorithms()) names.push_back(info.name);
    return algorithms()[index_among(names, Option::algorithm, value)].algorithm;
}

std::optional<CellSize> to_cell_size(nb::handle value) {
    if (value.is_none()) return std::nullopt;
    if (double side = 0; nb::try_cast(value, side)) return CellSize{side, side, side};
    if (std::vector<double> sides; nb::try_cast(value, sides) && (sides.size() == 2 || sides.size() == 3))
        return CellSize{sides.back(), sides[sides.size() - 2], sides.size() == 3 ? sides[0] : 1};
    refuse_value(option_info(Option::cell_size).keyword,
                 "a number, or (a row's height, a column's width), with any floor's height first", value);
}

bool read_rule(Option option, nb::handle value, MapRules& rules) {
    const auto set = [](auto& rule, auto given) {
        rule = std::move(given);
        return true;
    };
    switch (option) {
        case Option::moves:
            return set(rules.moves, to_moves(value));
        case Option::cut_corners:
            return set(rules.cut_corners, static_cast<CutCorners>(to_choice(option, value)));
        case Option::step_cost:
            return set(rules.step_cost, static_cast<StepCost>(to_choice(option, value)));
        case Option::radius:
            return set(rules.radius, to_number(option, value));
        case Option::cell_size:
            return set(rules.cell_size, to_cell_size(value));
        case Option::world:
            return set(rules.world, bool(nb::bool_(value)));
        case Option::hex_layout:
            return set(rules.hex_layout, to_optional_choice<HexLayout>(option, value));
        case Option::offset:
            return set(rules.offsets, to_places("offsets", value, std::nullopt));
        case Option::diagonal_cost:
            return set(rules.diagonal_cost, to_number(option, value));
        case Option::wrap:
            return set(rules.wrap, to_optional_choice<Wrap>(option, value));
        case Option::max_climb:
            return set(rules.max_climb, to_number(option, value));
        case Option::max_drop:
            return set(rules.max_drop, to_number(option, value));
        case Option::hiking:
            return set(rules.hiking, bool(nb::bool_(value)));
        case Option::turn_cost:
            return set(rules.turn_cost, to_number(option, value));
        case Option::heading:
            return set(rules.heading, to_optional_choice<Heading>(option, value));
        case Option::break_walls:
            return set(rules.break_walls, to_whole(option, value, 0));
        default:
            return false;
    }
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
    } else if (option == Option::letters) {
        query.letters = bool(nb::bool_(value));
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

MapQuery to_query(nb::handle start, nb::handle goal, bool floors, const nb::dict& keywords, MapRules* rules) {
    MapQuery query = to_ends(start, goal, floors);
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
