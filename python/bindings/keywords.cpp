#include "keywords.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <string>

#include "mazepath/control.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/read.hpp"

namespace mazepath::python {
namespace {

using detail::option_info;
using detail::OptionInfo;
using detail::OptionKind;

[[noreturn]] void refuse_value(std::string_view keyword, const std::string& takes, nb::handle value) {
    throw nb::value_error((std::string(keyword) + " takes " + takes + ", not " + shown(value)).c_str());
}

// A name such as "8" is given as a number.
detail::Choice to_choice(const OptionInfo& info, nb::handle value) {
    std::string name;
    if (int count = 0; nb::try_cast(value, count)) name = std::to_string(count);
    if (std::string_view word; nb::try_cast(value, word) && word >= "a") name = word;
    if (const std::optional<detail::Choice> choice = info.find_choice(name)) return *choice;
    std::string listed;
    for (const std::string_view choice : info.choices) {
        const char* const quote = choice >= "a" ? "'" : "";
        listed.append(listed.empty() ? "one of " : ", ").append(quote).append(choice).append(quote);
    }
    refuse_value(info.keyword, listed, value);
}

std::vector<double> to_numbers(const OptionInfo& info, nb::handle value) {
    std::vector<double> numbers;
    if (nb::try_cast(value, numbers) && (numbers.size() == 2 || numbers.size() == 3)) return numbers;
    refuse_value(info.keyword, "two or three numbers", value);
}

// One number gives every side. Several numbers are in the order of an array's axes.
std::vector<double> to_cell_size(const OptionInfo& info, nb::handle value) {
    if (double side = 0; nb::try_cast(value, side)) return {side, side, side};
    std::vector<double> sides = to_numbers(info, value);
    std::ranges::reverse(sides);
    return sides;
}

std::string to_string(std::string_view keyword, nb::handle value) {
    if (!nb::isinstance<nb::str>(value) && PyIndex_Check(value.ptr()) == 0) refuse_value(keyword, "a string", value);
    return nb::cast<std::string>(nb::str(value));
}

// A mapping becomes the list that the library reads.
std::string to_tile_costs(nb::handle value) {
    if (std::string list; nb::try_cast(value, list) && !list.empty()) return list;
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

detail::OptionValue to_value(const OptionInfo& info, nb::handle value, PointForm form) {
    switch (info.kind) {
        case OptionKind::flag:
            return to_flag(info.keyword, value);
        case OptionKind::number:
            return to_number(info.keyword, value);
        case OptionKind::whole:
            return to_whole(info.keyword, value, info.least);
        case OptionKind::choice:
            return to_choice(info, value);
        case OptionKind::text:
            if (info.is_list && (nb::isinstance<nb::list>(value) || nb::isinstance<nb::tuple>(value))) {
                std::string list;
                for (const nb::handle item : value) list += (list.empty() ? "" : ",") + to_string(info.keyword, item);
                return list;
            }
            return info.option == Option::tile_costs ? to_tile_costs(value) : to_string(info.keyword, value);
        case OptionKind::numbers:
            return info.option == Option::cell_size ? to_cell_size(info, value) : to_numbers(info, value);
        case OptionKind::places:
            break;
    }
    std::vector<Place> places = to_places(info.keyword, value, form);
    // To the library, no offsets would mean the usual moves.
    if (places.empty() && info.option == Option::offset) refuse_value(info.keyword, "at least one step", value);
    return places;
}

// Returns false if `Owner` has no such keyword. None leaves the default.
template <class Owner>
bool read_keyword(nb::handle key, nb::handle value, Owner& owner, PointForm form = std::nullopt) {
    const detail::OptionRow<Owner>* const row = detail::find_option<Owner>(nb::cast<std::string_view>(key));
    if (row != nullptr && !value.is_none()) row->store(owner, to_value(*row, value, form));
    return row != nullptr;
}

[[noreturn]] void refuse_keyword(nb::handle key) {
    const bool is_rule = detail::find_option<Rules>(nb::cast<std::string_view>(key)) != nullptr;
    throw nb::type_error(
        ("unexpected keyword argument " + shown(key) + (is_rule ? "; rules are given when the object is made" : ""))
            .c_str());
}

// A drawing reads the keywords again, and would find an iterator empty.
nb::object kept(const nb::dict& keywords, nb::handle key, nb::handle value) {
    if (PyIter_Check(value.ptr()) == 0) return nb::borrow(value);
    nb::object items = nb::tuple(value);
    keywords[key] = items;
    return items;
}

}  // namespace

template <class Owner>
Owner from_keywords(const nb::dict& keywords) {
    Owner owner;
    for (const auto [key, value] : keywords) {
        if (!read_keyword(key, kept(keywords, key, value), owner)) refuse_keyword(key);
    }
    return owner;
}

template Rules from_keywords(const nb::dict&);
template ReadOptions from_keywords(const nb::dict&);
template GenerateOptions from_keywords(const nb::dict&);

Rules placing_rules(const nb::dict& keywords) {
    Rules rules;
    for (const char* name : {"world", "unit"}) read_keyword(nb::str(name), keywords.get(name, nb::none()), rules);
    return rules;
}

MapQuery to_query(nb::handle start, nb::handle goal, PointForm form, const nb::dict& keywords, MapRules* rules) {
    if (rules != nullptr && form.world != nullptr) form = {*form.owner, placing_rules(keywords)};
    MapQuery query = to_ends(start, goal, form);
    for (const auto [key, given] : keywords) {
        const nb::object value = kept(keywords, key, given);
        const auto name = nb::cast<std::string_view>(key);
        // An avoided cell is where it is given, and not where the agent has its centre.
        PointForm own = form;
        if (name == "avoid") own.side = 1;
        const std::optional<Areas> areas = name == "via" || name == "avoid" ? to_areas(name, value, own) : std::nullopt;
        if (areas && name == "via") query.via_areas = *areas;
        if (areas && name == "avoid") query.avoid_areas = *areas;
        if (!areas && !(rules != nullptr && read_keyword(key, value, *rules)) && !read_keyword(key, value, query, own))
            refuse_keyword(key);
    }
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

unsigned to_threads(nb::handle value) {
    const std::uint64_t threads = value.is_none() ? 0 : to_whole("threads", value);
    if (threads > max_threads) refuse_value("threads", "at most " + std::to_string(max_threads), value);
    return static_cast<unsigned>(threads);
}

// A list or a name would count as true, or as false if it is empty, and its contents would be ignored.
bool to_flag(std::string_view keyword, nb::handle value) {
    if (PyBool_Check(value.ptr()) || value.is_none()) return value.ptr() == Py_True;
    if (PyNumber_Check(value.ptr()) == 0 || !nb::getattr(value, "ndim", nb::int_(0)).equal(nb::int_(0)))
        refuse_value(keyword, "True or False", value);
    return bool(nb::bool_(value));
}

double to_number(std::string_view keyword, nb::handle value) {
    if (double number = 0; nb::try_cast(value, number) && number >= 0) return number;
    refuse_value(keyword, "a number of 0 or more", value);
}

std::uint64_t to_whole(std::string_view keyword, nb::handle value, std::uint64_t least) {
    std::uint64_t number = 0;
    if (nb::try_cast(value, number) && number >= least) return number;
    refuse_value(keyword, "a whole number of " + std::to_string(least) + " or more", value);
}

std::size_t to_choice(Option option, nb::handle value) { return to_choice(option_info(option), value).index; }

}  // namespace mazepath::python
