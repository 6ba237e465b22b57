#include "option_structs.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <sstream>

namespace mazepath::c {
namespace {

void set_defaults(mazepath_read_options& options) { options.threshold = -1; }

void set_defaults(mazepath_generate_options& options) {
    const GenerateOptions usual;
    options.density = usual.density;
    options.width = static_cast<std::int32_t>(usual.width);
    options.height = static_cast<std::int32_t>(usual.height);
    options.outer_wall = usual.outer_wall;
}

void set_defaults(mazepath_rules& rules) {
    rules.max_climb = rules.max_drop = HUGE_VAL;
    rules.diagonal_cost = rules.cell_size[0] = rules.inflate[0] = NAN;
    rules.cell_size[2] = 1;
    rules.inflate[2] = Inflation().weight;
    rules.unit = 1;
}

void set_defaults(mazepath_query& query) {
    query.max_cost = query.reserved = HUGE_VAL;
    query.snap_within = NAN;
}

template <class Options>
void write_defaults(Options* options, std::size_t size) {
    if (options == nullptr) return;
    Options usual{};
    set_defaults(usual);
    usual.size = size;
    std::memset(options, 0, size);
    std::memcpy(options, &usual, std::min(size, sizeof usual));
}

// Where each struct ends in the first release that has it. No sound program gives less.
constexpr std::size_t least_size(const mazepath_read_options* /*kind*/) {
    return offsetof(mazepath_read_options, tiles) + 1;
}
constexpr std::size_t least_size(const mazepath_generate_options* /*kind*/) {
    return offsetof(mazepath_generate_options, outer_wall) + 1;
}
constexpr std::size_t least_size(const mazepath_rules* /*kind*/) { return offsetof(mazepath_rules, hiking) + 1; }
constexpr std::size_t least_size(const mazepath_query* /*kind*/) { return offsetof(mazepath_query, corridor) + 1; }

// The fields that the caller's release did not have keep their defaults.
template <class Options>
Options completed(const Options* given) {
    Options options{};
    set_defaults(options);
    if (given == nullptr) return options;
    if (given->size < least_size(given) || given->size > sizeof options) {
        throw InputError(
            "a struct of options is not filled by its mazepath_default_ function with the struct's sizeof, or is of a "
            "later release");
    }
    std::memcpy(&options, given, given->size);
    return options;
}

std::string text_or_empty(const char* text) { return text != nullptr ? text : ""; }

// The index of a name among the option's choices.
template <class Choice>
std::optional<Choice> chosen(Option option, const char* name) {
    if (name == nullptr) return std::nullopt;
    const OptionInfo& info = option_info(option);
    if (const std::optional<std::size_t> index = info.find_choice(name)) return static_cast<Choice>(*index);
    std::string listed;
    for (const std::string_view choice : info.choices) listed.append(listed.empty() ? "" : ", ").append(choice);
    throw InputError(Message{option, " takes one of " + listed + ", not '" + std::string(name).substr(0, 40) + "'"});
}

std::optional<Moves> chosen_moves(const char* name) {
    const std::optional<std::size_t> index = chosen<std::size_t>(Option::moves, name);
    return index ? std::optional(detail::named_moves.at(*index)) : std::nullopt;
}

}  // namespace

std::vector<Place> to_cpp(mazepath_places places) {
    const std::span given = items_at(places.items, places.count);
    std::vector<Place> converted(given.size());
    std::ranges::transform(given, converted.begin(), [](mazepath_place place) { return to_cpp(place); });
    return converted;
}

ReadOptions to_cpp(const mazepath_read_options* options) {
    const mazepath_read_options given = completed(options);
    ReadOptions converted{.costs = given.costs,
                          .wall = text_or_empty(given.wall),
                          .invert = given.invert,
                          .unknown_open = chosen<int>(Option::unknown, given.unknown) == 1,
                          .wall_colour = text_or_empty(given.wall_colour),
                          .floors = given.floors,
                          .arrows = given.arrows,
                          .keys = given.keys,
                          .tiles = given.tiles,
                          .layer = text_or_empty(given.layer),
                          .level = text_or_empty(given.level)};
    if (given.threshold >= 0) converted.threshold = given.threshold;
    for (const Place end : to_cpp(given.ends)) converted.ends.push_back(end.flat());
    return converted;
}

GenerateOptions to_cpp(const mazepath_generate_options* options) {
    const mazepath_generate_options given = completed(options);
    return {.width = given.width,
            .height = given.height,
            .seed = given.seed,
            .style = chosen<Style>(Option::style, given.style).value_or(GenerateOptions().style),
            .loops = given.loops,
            .density = given.density,
            .outer_wall = given.outer_wall,
            .floors = given.floors,
            .moves = chosen_moves(given.moves).value_or(Moves::four),
            .hex_layout = chosen<HexLayout>(Option::hex_layout, given.hex_layout)};
}

MapRules to_cpp(const mazepath_rules* rules) {
    const mazepath_rules given = completed(rules);
    MapRules converted{
        .moves = chosen_moves(given.moves),
        .cut_corners = chosen<CutCorners>(Option::cut_corners, given.cut_corners).value_or(CutCorners::never),
        .step_cost = chosen<StepCost>(Option::step_cost, given.step_cost).value_or(StepCost::enter),
        .radius = given.radius,
        .world = given.world,
        .hex_layout = chosen<HexLayout>(Option::hex_layout, given.hex_layout),
        .offsets = to_cpp(given.offsets),
        .wrap = chosen<Wrap>(Option::wrap, given.wrap),
        .max_climb = given.max_climb,
        .max_drop = given.max_drop,
        .hiking = given.hiking,
        .turn_cost = given.turn_cost,
        .heading = chosen<Heading>(Option::heading, given.heading),
        .break_walls = given.break_walls,
        .tile_costs = text_or_empty(given.tile_costs),
        .unit = given.unit};
    if (!std::isnan(given.diagonal_cost)) converted.diagonal_cost = given.diagonal_cost;
    if (!std::isnan(given.cell_size[0]))
        converted.cell_size = {given.cell_size[0], given.cell_size[1], given.cell_size[2]};
    if (!std::isnan(given.inflate[0])) converted.inflate = {given.inflate[0], given.inflate[1], given.inflate[2]};
    return converted;
}

unsigned threads_of(const mazepath_rules* rules) { return completed(rules).threads; }

MapQuery to_cpp(const mazepath_query* query) {
    const mazepath_query given = completed(query);
    if (given.reserved != HUGE_VAL)
        throw InputError(Message{"a query's reserved field is set; a limit is ", Option::max_cost});
    MapQuery converted{
        .starts = to_cpp(given.starts),
        .goals = to_cpp(given.goals),
        .max_cost = given.max_cost,
        .nearest = given.nearest,
        .fewest_turns = given.fewest_turns,
        .smooth = given.smooth,
        .path_form = chosen<PathForm>(Option::path_form, given.path_form).value_or(PathForm::cells),
        .algorithm = given.algorithm != nullptr ? parse_algorithm(given.algorithm) : Algorithm::automatic,
        .max_expansions = given.max_expansions,
        .sources = given.sources,
        .corridor = given.corridor,
        .letters = given.letters,
        .avoid = to_cpp(given.avoid),
        .snap = given.snap,
        .via = to_cpp(given.via),
        .any_order = given.any_order};
    if (!std::isnan(given.snap_within)) converted.snap_within = given.snap_within;
    if (given.named_goals == nullptr) return converted;
    std::istringstream names(given.named_goals);
    for (std::string name; std::getline(names >> std::ws, name, ',');) {
        if (!converted.add_goal(name)) chosen<int>(Option::goal, name.c_str());
    }
    return converted;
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
