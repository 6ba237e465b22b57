#include "keywords.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <span>
#include <string>

#include "mazepath/control.hpp"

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

template <class Setting, class Value>
bool set(Setting& setting, Value given) {
    setting = std::move(given);
    return true;
}

std::optional<Inflation> to_inflation(nb::handle value) {
    if (value.is_none()) return std::nullopt;
    if (std::vector<double> numbers; nb::try_cast(value, numbers) && (numbers.size() == 2 || numbers.size() == 3))
        return Inflation{numbers[0], numbers[1], numbers.size() == 3 ? numbers[2] : Inflation().weight};
    refuse_value(option_info(Option::inflate).keyword, "(reach, scale) or (reach, scale, weight)", value);
}

// A mapping becomes the list that the library reads.
std::string to_tile_costs(nb::handle value) {
    if (std::string list; value.is_none() || (nb::try_cast(value, list) && !list.empty())) return list;
    if (!nb::hasattr(value, "items"))
        refuse_value(option_info(Option::tile_costs).keyword, "a dict such as {0: 1, 3: 'wall'}, or '0=1'", value);
    const auto text_of = [](nb::handle item) { return nb::cast<std::string>(nb::str(item)); };
    std::string list;
    for (const nb::handle entry : value.attr("items")()) {
        const nb::object tiles = entry[0];
        const bool is_run = PyRange_Check(tiles.ptr()) && nb::len(tiles) > 0 && tiles.attr("step").equal(nb::int_(1));
        list += is_run ? text_of(tiles[0]) + '-' + text_of(tiles[nb::len(tiles) - 1]) : text_of(tiles);
        list += '=' + (text_of(entry[1]) == "inf" ? "wall" : text_of(entry[1])) + ',';
    }
    if (list.empty()) refuse_value(option_info(Option::tile_costs).keyword, "at least one tile", value);
    return list;
}

// To the library, no offsets mean the usual moves.
std::vector<Place> to_offsets(nb::handle value) {
    std::vector<Place> offsets = to_places("offsets", value, std::nullopt);
    if (offsets.empty()) refuse_value(option_info(Option::offset).keyword, "at least one step", value);
    return offsets;
}

bool read_rule(Option option, nb::handle value, MapRules& rules) {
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
            return set(rules.world, to_flag(option, value));
        case Option::hex_layout:
            return set(rules.hex_layout, to_optional_choice<HexLayout>(option, value));
        case Option::offset:
            return set(rules.offsets, to_offsets(value));
        case Option::diagonal_cost:
            return set(rules.diagonal_cost, to_number(option, value));
        case Option::wrap:
            return set(rules.wrap, to_optional_choice<Wrap>(option, value));
        case Option::max_climb:
            return set(rules.max_climb, to_number(option, value));
        case Option::max_drop:
            return set(rules.max_drop, to_number(option, value));
        case Option::hiking:
            return set(rules.hiking, to_flag(option, value));
        case Option::turn_cost:
            return set(rules.turn_cost, to_number(option, value));
        case Option::heading:
            return set(rules.heading, to_optional_choice<Heading>(option, value));
        case Option::break_walls:
            return set(rules.break_walls, to_whole(option, value, 0));
        case Option::tile_costs:
            return set(rules.tile_costs, to_tile_costs(value));
        case Option::unit:
            return set(rules.unit, to_whole(option, value));
        case Option::inflate:
            return set(rules.inflate, to_inflation(value));
        default:
            return false;
    }
}

bool read_option(Option option, nb::handle value, PointForm form, MapQuery& query) {
    const auto places = [&] {
        return value.is_none() ? std::vector<Place>() : to_places(option_info(option).keyword, value, form);
    };
    switch (option) {
        case Option::max_cost:
            return set(query.max_cost, to_number(option, value));
        case Option::snap_within:
            return set(query.snap_within, value.is_none() ? std::nullopt : std::optional(to_number(option, value)));
        case Option::nearest:
            return set(query.nearest, to_flag(option, value));
        case Option::fewest_turns:
            return set(query.fewest_turns, to_flag(option, value));
        case Option::smooth:
            return set(query.smooth, to_flag(option, value));
        case Option::letters:
            return set(query.letters, to_flag(option, value));
        case Option::snap:
            return set(query.snap, to_flag(option, value));
        case Option::any_order:
            return set(query.any_order, to_flag(option, value));
        case Option::path_form:
            return set(query.path_form, static_cast<PathForm>(to_choice(option, value)));
        case Option::algorithm:
            return set(query.algorithm, to_algorithm(value));
        case Option::max_expansions:
            return set(query.max_expansions, to_whole(option, value));
        case Option::avoid:
            return set(query.avoid, places());
        case Option::via:
            return set(query.via, places());
        default:
            return false;
    }
}

// Either may be null, where the call takes none of its keywords.
void read_keywords(const nb::dict& keywords, MapRules* rules, MapQuery* query, PointForm form) {
    for (const auto [key, given] : keywords) {
        // A drawing reads the keywords again, and would find an iterator empty.
        const nb::object value = PyIter_Check(given.ptr()) != 0 ? nb::tuple(given) : nb::borrow(given);
        if (!value.is(given)) keywords[key] = value;
        const std::optional<Option> option = find_option(nb::cast<std::string_view>(key));
        MapRules unwanted;
        const bool is_rule = option && read_rule(*option, value, rules != nullptr ? *rules : unwanted);
        if (is_rule ? rules != nullptr : option && query != nullptr && read_option(*option, value, form, *query))
            continue;
        throw nb::type_error(
            ("unexpected keyword argument " + shown(key) + (is_rule ? "; rules are given when the object is made" : ""))
                .c_str());
    }
}

}  // namespace

MapRules to_rules(const nb::dict& keywords) {
    MapRules rules;
    read_keywords(keywords, &rules, nullptr, std::nullopt);
    return rules;
}

MapQuery to_query(nb::handle start, nb::handle goal, PointForm form, const nb::dict& keywords, MapRules* rules) {
    if (rules != nullptr && form.world != nullptr)
        form.is_under_world = to_flag(Option::world, keywords.get("world", nb::none()));
    MapQuery query = to_ends(start, goal, form);
    read_keywords(keywords, rules, &query, form);
    return query;
}

Tile to_tile(nb::handle value) {
    if (nb::isinstance<nb::str>(value) && nb::len(value) == 1) {
        const char32_t symbol = PyUnicode_ReadChar(value.ptr(), 0);
        if (symbol < '0' || symbol > '9') return symbol_tile(symbol);
        return static_cast<Tile>(symbol - '0');
    }
    if (Tile number = 0; !nb::isinstance<nb::str>(value) && nb::try_cast(value, number) && number < symbol_tile(0))
        return number;
    refuse_value("a tile", "a whole number of up to nine digits, or one character", value);
}

Moves to_moves(nb::handle value) {
    const OptionInfo& info = option_info(Option::moves);
    std::string name;
    if (int count = 0; nb::try_cast(value, count)) name = std::to_string(count);
    if (std::string_view word; nb::try_cast(value, word) && word >= "a") name = word;
    if (const std::optional<std::size_t> choice = info.find_choice(name)) return detail::named_moves.at(*choice);
    refuse_value(info.keyword, "4 or 8, or 6, 18, 26, 16, 'hex' or 'knight'", value);
}

unsigned to_threads(nb::handle value) {
    const std::uint64_t threads = value.is_none() ? 0 : to_whole(Option::threads, value);
    if (threads > max_threads)
        refuse_value(option_info(Option::threads).keyword, "at most " + std::to_string(max_threads), value);
    return static_cast<unsigned>(threads);
}

// A list or a name would count as true, or as false if it is empty, and its contents would be ignored.
bool to_flag(std::string_view keyword, nb::handle value) {
    if (PyBool_Check(value.ptr()) || value.is_none()) return value.ptr() == Py_True;
    if (PyNumber_Check(value.ptr()) == 0 || !nb::getattr(value, "ndim", nb::int_(0)).equal(nb::int_(0)))
        refuse_value(keyword, "True or False", value);
    return bool(nb::bool_(value));
}

bool to_flag(Option option, nb::handle value) { return to_flag(option_info(option).keyword, value); }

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
