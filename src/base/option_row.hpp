// The words in which option_table.cpp writes a row, and how a row stores a value in its member.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>

#include "base/option_table.hpp"
#include "mazepath/rules.hpp"

namespace mazepath::detail::inline base {

/// The first members of an `OptionInfo`, for an option whose value is a `Value`.
template <class Value>
struct Takes {
    OptionKind kind;
    std::string_view value_name{};
    std::string_view usual{};
    std::span<const std::string_view> choices{};
    std::uint64_t least = 0;
    bool is_list = false;
};

namespace takes {

inline constexpr Takes<bool> flag{OptionKind::flag};
/// A number of 0 or more.
constexpr Takes<double> number(std::string_view name, std::string_view usual = {}) {
    return {OptionKind::number, name, usual};
}
constexpr Takes<std::uint64_t> whole(std::uint64_t least, std::string_view usual = {}) {
    return {OptionKind::whole, "N", usual, {}, least};
}
constexpr Takes<Choice> choice(std::span<const std::string_view> names, std::string_view usual = {}) {
    return {OptionKind::choice, {}, usual, names};
}
constexpr Takes<std::string> text(std::string_view name, std::string_view usual = {}) {
    return {OptionKind::text, name, usual};
}
constexpr Takes<std::string> list(std::string_view name) { return {OptionKind::text, name, {}, {}, 0, true}; }
constexpr Takes<std::vector<double>> numbers(std::string_view names) { return {OptionKind::numbers, names}; }
constexpr Takes<std::vector<Place>> places(std::string_view name = "X,Y[,Z]",
                                           std::span<const std::string_view> names = {}) {
    return {OptionKind::places, name, {}, names};
}

}  // namespace takes

template <class Member, class Value>
void assign(Member& member, const Value& value) {
    if constexpr (std::is_same_v<Value, Choice>) {
        member = static_cast<Member>(value.index);
    } else {
        member = value;
    }
}
template <class Member, class Value>
void assign(std::optional<Member>& member, const Value& value);
void assign(Moves& moves, Choice choice);
inline void assign(std::int64_t& size, std::uint64_t value) {
    size = static_cast<std::int64_t>(std::min<std::uint64_t>(value, INT64_MAX));
}
inline void assign(CellSize& size, const std::vector<double>& sides) {
    // Infinity means that the third side was left out. A side that is given stays finite, so that it is checked.
    size = {sides[0], sides[1], sides.size() > 2 ? std::min(sides[2], std::numeric_limits<double>::max()) : HUGE_VAL};
}
inline void assign(Inflation& inflation, const std::vector<double>& numbers) {
    inflation = {numbers[0], numbers[1], numbers.size() > 2 ? numbers[2] : Inflation().weight};
}
inline void assign(RunLimits& limits, const std::vector<double>& numbers) {
    // A third number makes the limits invalid, except for the 0 that fills the array of C.
    limits = {numbers.size() > 2 && numbers[2] != 0 ? 0 : numbers[0], numbers[1]};
}
inline void assign(std::vector<Point>& points, const std::vector<Place>& places) {
    for (const Place place : places) points.push_back(place.flat());
}
template <class Member, class Value>
void assign(std::optional<Member>& member, const Value& value) {
    assign(member.emplace(), value);
}

/// A build that shows no help, and must be small, leaves the texts out.
#ifdef MAZEPATH_NO_HELP
inline constexpr bool has_help = false;
#else
inline constexpr bool has_help = true;
#endif

/// An option that a front end applies itself.
template <class Value>
constexpr OptionInfo option(Option which, std::string_view keyword, Takes<Value> value, std::string_view help,
                            std::optional<std::string_view> flag = {}) {
    return {which,
            keyword,
            value.kind,
            value.value_name,
            value.choices,
            value.least,
            has_help ? value.usual : "",
            has_help ? help : "",
            {},
            flag,
            value.is_list};
}

[[nodiscard]] const Rules& usual_rules();

template <class Owner, class Member>
Owner owner_of(Member Owner::*member);

/// An option that is this member of its struct.
template <auto Member, class Value, class Owner = decltype(owner_of(Member))>
constexpr OptionRow<Owner> option(Option which, std::string_view keyword, Takes<Value> value, std::string_view help,
                                  std::string_view label = {}, std::optional<std::string_view> flag = {}) {
    OptionInfo info = option(which, keyword, value, help, flag);
    info.label = has_help ? label : "";
    const auto store = [](Owner& owner, const OptionValue& given) { assign(owner.*Member, std::get<Value>(given)); };
    const auto usual_number = []() -> double {
        if constexpr (std::is_arithmetic_v<std::remove_reference_t<decltype(Owner().*Member)>>)
            return static_cast<double>(Owner().*Member);
        return NAN;
    };
    OptionRow<Owner> row{info, store, usual_number, nullptr};
    if constexpr (std::is_same_v<Owner, Rules>)
        row.has_default = [](const Rules& rules) { return rules.*Member == usual_rules().*Member; };
    return row;
}

}  // namespace mazepath::detail::inline base
