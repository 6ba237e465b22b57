#include "option_structs.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <utility>

#include "option_fields.hpp"

namespace mazepath::c {
namespace {

using detail::OptionInfo;

detail::Choice chosen(const OptionInfo& info, const std::string& name) {
    if (const std::optional<detail::Choice> choice = info.find_choice(name)) return *choice;
    std::string listed;
    for (const std::string_view choice : info.choices) listed.append(listed.empty() ? "" : ", ").append(choice);
    throw InputError(Message{info.option, " takes one of " + listed + ", not '" + name.substr(0, 40) + "'"});
}

// A field that is not given is NULL, NaN or -1. A number with a default holds that default instead.
template <class Options>
void set_defaults(Options& options) {
    each_field(options, []<class Field>(const auto& row, Field& field) {
        if constexpr (std::is_arithmetic_v<Field>) {
            const double usual = row.usual_number();
            field = static_cast<Field>(std::isnan(usual) && std::is_integral_v<Field> ? -1 : usual);
        } else if constexpr (std::is_array_v<Field>) {
            field[0] = NAN;
            if (row.option != Option::run) field[2] = row.option == Option::inflate ? Inflation().weight : CellSize().z;
        }
    });
    if constexpr (std::is_same_v<Options, mazepath_query>) options.reserved = HUGE_VAL;
    if constexpr (std::is_same_v<Options, mazepath_rules>) options.unit = 1;
}

void set_defaults(mazepath_mapf_options& options) {
    options.seconds = NAN;
    options.max_bytes = MapfOptions().max_bytes;
}

template <class Row, class Field>
std::optional<detail::OptionValue> value_of(const Row& row, const Field& field) {
    if constexpr (std::is_arithmetic_v<Field>) {
        if (static_cast<double>(field) == row.usual_number()) return std::nullopt;
    }
    if constexpr (std::is_same_v<Field, bool>) {
        return field;
    } else if constexpr (std::is_same_v<Field, double>) {
        if (!std::isnan(field) || !std::isnan(row.usual_number())) return field;
    } else if constexpr (std::is_integral_v<Field>) {
        if (std::cmp_greater_equal(field, 0)) return static_cast<std::uint64_t>(field);
        if (!std::isnan(row.usual_number())) throw InputError(Message{row.option, " must not be negative"});
    } else if constexpr (std::is_array_v<Field>) {
        if (!std::isnan(field[0])) return std::vector<double>(std::begin(field), std::end(field));
    } else if constexpr (std::is_same_v<Field, mazepath_places>) {
        if (field.count > 0) return to_cpp(field);
    } else if (field != nullptr) {
        if (row.kind == detail::OptionKind::choice) return chosen(row, field);
        return std::string(field);
    }
    return std::nullopt;
}

template <class Owner, class Options>
Owner converted(Options given) {
    Owner owner;
    each_field(given, [&](const detail::OptionRow<Owner>& row, const auto& field) {
        if (const std::optional<detail::OptionValue> value = value_of(row, field)) row.store(owner, *value);
    });
    return owner;
}

// The size of each struct in the first release that has it. No correct program gives a smaller size.
constexpr std::size_t least_size(const mazepath_read_options* /*kind*/) {
    return offsetof(mazepath_read_options, tiles) + 1;
}
constexpr std::size_t least_size(const mazepath_generate_options* /*kind*/) {
    return offsetof(mazepath_generate_options, outer_wall) + 1;
}
constexpr std::size_t least_size(const mazepath_rules* /*kind*/) { return offsetof(mazepath_rules, hiking) + 1; }
constexpr std::size_t least_size(const mazepath_query* /*kind*/) { return offsetof(mazepath_query, corridor) + 1; }
constexpr std::size_t least_size(const mazepath_mapf_options* /*kind*/) {
    return offsetof(mazepath_mapf_options, exact) + 1;
}

// The fields that the caller's release did not have keep their defaults.
template <class Options>
Options completed(const Options* given) {
    static const Options usual = [] {
        Options blank{};
        set_defaults(blank);
        return blank;
    }();
    Options options = usual;
    if (given == nullptr) return options;
    if (given->size < least_size(given) || given->size > sizeof options) {
        throw InputError(
            "a struct of options is not filled by its mazepath_default_ function with the struct's sizeof, or is of a "
            "later release");
    }
    std::memcpy(&options, given, given->size);
    return options;
}

template <class Options>
void write_defaults(Options* options, std::size_t size) {
    if (options == nullptr) return;
    auto usual = completed<Options>(nullptr);
    usual.size = size;
    std::memset(options, 0, size);
    std::memcpy(options, &usual, std::min(size, sizeof usual));
}

}  // namespace

std::vector<Place> to_cpp(mazepath_places places) {
    const std::span given = items_at(places.items, places.count);
    std::vector<Place> converted(given.size());
    std::ranges::transform(given, converted.begin(), [](mazepath_place place) { return to_cpp(place); });
    return converted;
}

ReadOptions to_cpp(const mazepath_read_options* options) { return converted<ReadOptions>(completed(options)); }

GenerateOptions to_cpp(const mazepath_generate_options* options) {
    return converted<GenerateOptions>(completed(options));
}

Rules to_cpp(const mazepath_rules* rules) {
    const mazepath_rules given = completed(rules);
    auto made = converted<Rules>(given);
    if (made.unit || given.unit == 1) return made;
    if (given.world)
        throw InputError("`unit` counts cells, and so does not work with `world`; give a length as `unit_size`");
    made.unit = given.unit;
    return made;
}

unsigned threads_of(const mazepath_rules* rules) { return completed(rules).threads; }

MapQuery to_cpp(const mazepath_query* query, const Map& map) {
    const mazepath_query given = completed(query);
    if (given.reserved != HUGE_VAL)
        throw InputError(Message{"a query's reserved field is set; a limit is ", Option::max_cost});
    auto made = converted<MapQuery>(given);
    made.starts = to_cpp(given.starts);
    made.goals = to_cpp(given.goals);
    const std::span start_costs = items_at(given.start_costs.items, given.start_costs.count);
    made.start_costs.assign(start_costs.begin(), start_costs.end());
    for (auto [list, areas] : {std::pair{given.named_starts, &made.start_areas},
                               {given.named_goals, &made.goal_areas},
                               {given.named_via, &made.via_areas}}) {
        for (std::string_view rest = list != nullptr ? list : ""; !rest.empty();) {
            const std::size_t end = std::min(rest.find(','), rest.size());
            const std::string name(rest.substr(0, end).substr(std::min(rest.find_first_not_of(' '), end)));
            rest.remove_prefix(std::min(end + 1, rest.size()));
            if (areas == &made.goal_areas && made.add_goal(name)) continue;
            if (areas == &made.goal_areas && map.objects.empty()) chosen(detail::option_info(Option::goal), name);
            std::ranges::move(map.areas_of(name), std::back_inserter(*areas));
        }
    }
    return made;
}

MapfOptions to_cpp(const mazepath_mapf_options* options, const mazepath_rules* rules) {
    const mazepath_mapf_options given = completed(options);
    return {.seconds = std::isnan(given.seconds) ? std::nullopt : std::optional(given.seconds),
            .exact = given.exact,
            .max_bytes = given.max_bytes,
            .threads = threads_of(rules)};
}

}  // namespace mazepath::c

void mazepath_default_read_options(mazepath_read_options* options, size_t size) {
    mazepath::c::write_defaults(options, size);
}

void mazepath_default_generate_options(mazepath_generate_options* options, size_t size) {
    mazepath::c::write_defaults(options, size);
}

void mazepath_default_rules(mazepath_rules* rules, size_t size) { mazepath::c::write_defaults(rules, size); }

void mazepath_default_query(mazepath_query* query, size_t size) { mazepath::c::write_defaults(query, size); }

void mazepath_default_mapf_options(mazepath_mapf_options* options, size_t size) {
    mazepath::c::write_defaults(options, size);
}
