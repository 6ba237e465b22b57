// write_cases COUNT SEED: prints random questions, one JSON object a line, each with the C++ library's answer. It fails
// if that is not the oracle's. Options are drawn whether or not they go together, so refusals are compared too.
#include <iostream>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/option_table.hpp"
#include "mazepath/option.hpp"
#include "support/puzzle.hpp"

namespace mazepath {
// Inline, so that the JSON library finds the function by its argument.
inline namespace {

void to_json(nlohmann::json& json, Place place) { json = {place.x, place.y, place.z}; }

}  // namespace

namespace test {
namespace {

using Json = nlohmann::json;

class Case {
public:
    explicit Case(Random& random) : random_(random), puzzle_(agent_puzzle(random)) {
        keep_what_one_file_holds();
        if (puzzle_.rules.run)
            puzzle_.rules.run->most = std::min(puzzle_.rules.run->most, 40.0);  // JSON has no infinity
        draw_query();
    }

    [[nodiscard]] Json to_json() {
        Json json{{"size", map_.size()},
                  {"has_floors", map_.frame.has_floors()},
                  {"cells", cells()},
                  {"read", read_options()},
                  {"heights", map_.heights},
                  {"world", puzzle_.rules.world ? Json{puzzle_.cell_size().x, puzzle_.cell_size().y} : Json()},
                  {"rules", rules()},
                  {"starts", query_.starts},
                  {"goals", query_.goals},
                  {"named_goals", named_goals_},
                  {"options", options()},
                  {"ask", ask_},
                  {"index", uses_index_},
                  {"links", Json::array()}};
        for (const Link& link : map_.links.list()) json["links"].push_back({link.from, link.to, link.cost});
        try {
            json["answer"] = answer();
        } catch (const InputError&) {
            json["answer"] = "refused";
        }
        return json;
    }

private:
    bool one_in(int count) { return between(random_, 1, count) == 1; }
    template <class Items>
    auto one_of(const Items& items) {
        return items[between(random_, 0, static_cast<int>(items.size()) - 1)];
    }

    std::vector<Place> random_places(int least, int most) {
        std::vector<Place> places(between(random_, least, most));
        for (Place& place : places) {
            place = puzzle_.random_place(random_);
            if (!one_in(20)) place = puzzle_.plain(query_).nearest_usable(place);
        }
        return places;
    }

    [[nodiscard]] bool has_costs() const { return map_.grid.has_costs() || puzzle_.rules.world; }

    // A file has one symbol or number for each cell. One with a place in the world is a flat grid of costs.
    void keep_what_one_file_holds() {
        if (!map_.tiles.empty() || map_.frame.has_floors()) {
            puzzle_.rules.world = false;
            map_.frame.world.reset();
        }
        if (!map_.tiles.empty() || has_costs()) map_.arrows = map_.keys = "";
        detail::each_place(map_.size(), [&](Place place) {
            const std::size_t i = map_.index(place);
            const bool is_wall = std::isinf(map_.cost(place));
            if (!map_.keys.empty() && is_wall) map_.keys[i] = ' ';
            if (!map_.arrows.empty() && (is_wall || (!map_.keys.empty() && map_.keys[i] != ' '))) map_.arrows[i] = ' ';
        });
    }

    void draw_query() {
        ask_ = one_of(std::array{"path", "path", "path", "field", "table"});
        if (one_in(4)) query_.avoid = random_places(1, 3);
        query_.snap = one_in(3);
        if (one_in(8)) query_.snap_within = between(random_, 0, 8) / 2.0;
        if (one_in(6)) query_.max_cost = between(random_, 0, 12) + 0.2501;
        query_.starts = random_places(1, one_in(3) ? 3 : 1);
        query_.goals = random_places(1, one_in(3) ? 3 : 1);
        uses_index_ = ask_ != "field" && one_in(8);
        if (ask_ == "table") query_.goals = query_.starts;
        if (ask_ == "path") draw_path_options();
        if (ask_ != "field") return;
        query_.sources = one_in(8);
        query_.corridor = one_in(8);
        if (!query_.corridor) (one_in(2) ? query_.starts : query_.goals).clear();
    }

    void draw_path_options() {
        if (one_in(5)) query_.via = random_places(1, 3);
        query_.any_order = !query_.via.empty() && one_in(2);
        query_.nearest = one_in(6);
        query_.fewest_turns = one_in(12);
        query_.smooth = one_in(12);
        query_.letters = one_in(12);
        if (one_in(4)) query_.path_form = PathForm::turns;
        if (one_in(5)) query_.algorithm = one_of(algorithms()).algorithm;
        if (one_in(detail::is_textbook(query_.algorithm) ? 3 : 60)) query_.directions = "RDLU";
        if (one_in(15)) query_.max_expansions = between(random_, 1, 30);
        if (one_in(8)) query_.add_goal(named_goals_.emplace_back(one_of(detail::option_info(Option::goal).choices)));
    }

    // In reading order: a tile, a cost or null, or a symbol.
    [[nodiscard]] Json cells() const {
        Json cells;
        detail::each_place(map_.size(), [&](Place place) {
            if (!map_.tiles.empty()) return cells.push_back(map_.tile(place));
            if (has_costs()) return cells.push_back(map_.cost(place));
            char symbol = std::isinf(map_.cost(place)) ? '#' : '.';
            for (const std::string& plane : {map_.arrows, map_.keys})
                symbol = !plane.empty() && plane[map_.index(place)] != ' ' ? plane[map_.index(place)] : symbol;
            cells.push_back(std::string(1, symbol));
        });
        return cells;
    }

    [[nodiscard]] Json read_options() const {
        return {{"tiles", !map_.tiles.empty()},
                {"costs", map_.tiles.empty() && has_costs()},
                {"floors", map_.frame.has_floors()},
                {"arrows", !map_.arrows.empty()},
                {"keys", !map_.keys.empty()}};
    }

    // Each of these leaves out a value that is the default.
    template <class Value>
    static void put(Json& json, Option option, const Value& value, const Value& usual = {}) {
        if (value != usual) json[detail::option_info(option).keyword] = value;
    }
    template <class Choice>
    static void put_choice(Json& json, Option option, std::optional<Choice> choice) {
        if (choice) put(json, option, detail::option_info(option).choices[static_cast<std::size_t>(*choice)]);
    }

    [[nodiscard]] Json rules() const {
        const MapRules& rules = puzzle_.rules;
        Json json = Json::object();
        if (rules.moves != Moves::offsets) json["moves"] = to_string(rules.moves.value_or(Moves::four));
        put_choice(json, Option::cut_corners, std::optional(rules.cut_corners));
        put_choice(json, Option::step_cost, std::optional(rules.step_cost));
        put_choice(json, Option::hex_layout, rules.hex_layout);
        put_choice(json, Option::wrap, rules.wrap);
        put_choice(json, Option::heading, rules.heading);
        put(json, Option::world, rules.world);
        put(json, Option::radius, rules.radius);
        put(json, Option::offset, rules.offsets);
        put(json, Option::diagonal_cost, rules.diagonal_cost.value_or(0));
        put(json, Option::max_climb, rules.max_climb, HUGE_VAL);
        put(json, Option::max_drop, rules.max_drop, HUGE_VAL);
        put(json, Option::hiking, rules.hiking);
        put(json, Option::turn_cost, rules.turn_cost);
        put(json, Option::break_walls, rules.break_walls);
        put(json, Option::slide, rules.slide);
        if (rules.run) json["run"] = {rules.run->least, rules.run->most};
        put(json, Option::tile_costs, rules.tile_costs);
        put(json, Option::unit, rules.unit.value_or(0));
        if (rules.cell_size) json["cell_size"] = {rules.cell_size->x, rules.cell_size->y, rules.cell_size->z};
        if (rules.inflate) json["inflate"] = {rules.inflate->reach, rules.inflate->scale, rules.inflate->weight};
        return json;
    }

    [[nodiscard]] Json options() const {
        Json json = Json::object();
        put(json, Option::max_cost, query_.max_cost, HUGE_VAL);
        put(json, Option::avoid, query_.avoid);
        put(json, Option::snap, query_.snap);
        put(json, Option::snap_within, query_.snap_within.value_or(-1), -1.0);
        put(json, Option::via, query_.via);
        put(json, Option::any_order, query_.any_order);
        put(json, Option::nearest, query_.nearest);
        put(json, Option::fewest_turns, query_.fewest_turns);
        put(json, Option::smooth, query_.smooth);
        put(json, Option::letters, query_.letters);
        put(json, Option::direction_order, query_.directions);
        put(json, Option::sources, query_.sources);
        put(json, Option::corridor, query_.corridor);
        put(json, Option::algorithm, to_string(query_.algorithm), to_string(Algorithm::automatic));
        put(json, Option::max_expansions, query_.max_expansions);
        if (query_.path_form == PathForm::turns) json["path_form"] = "turns";
        return json;
    }

    Json answer() {
        MapSolver solver(map_, puzzle_.rules);
        if (uses_index_) solver.use_index(solver.build_index());
        if (ask_ == "table") return solver.distances(query_.starts, query_.goals, query_);
        if (ask_ == "field") {
            const Field field = solver.field(query_);
            check_field(field);
            return field.costs;
        }
        const MapResult result = solver.find_path(query_);
        check_path(result);
        return {{"status", to_string(result.status)},
                {"cost", result.cost},
                {"length", result.length},
                {"exact", result.exact},
                {"snap_distance", result.snap_distance},
                {"path", result.path},
                {"waypoints", result.waypoints},
                {"letters", result.letters},
                {"leaps", result.leaps},
                {"order", result.order}};
    }

    // The oracle's cost from the cheapest of the starts to the cheapest of the goals.
    [[nodiscard]] double least_cost(const Puzzle& plain, std::vector<Place> starts,
                                    const std::vector<Place>& goals) const {
        std::erase_if(starts, [&](Place start) { return !plain.is_usable(start); });
        double least = HUGE_VAL;
        for (const auto& [place, cost] : plain.costs_from(starts)) {
            if (std::ranges::count(goals, place) > 0 && cost <= query_.max_cost) least = std::min(least, cost);
        }
        return least;
    }

    // The tests of map/ check where it moves to.
    [[nodiscard]] bool moves_an_end() const {
        const Puzzle plain = puzzle_.plain(query_);
        const auto are_usable = [&](const std::vector<Place>& ends) {
            return std::ranges::all_of(ends, [&](Place end) { return plain.is_usable(end); });
        };
        return (query_.snap || query_.snap_within) &&
               !(are_usable(query_.starts) && are_usable(query_.goals) && are_usable(query_.via));
    }

    static void require_same(double cost, double oracles) {
        if (!is_close(cost, oracles))
            throw std::logic_error("the cost is " + std::to_string(cost) + ", not " + std::to_string(oracles));
    }

    void check_path(const MapResult& result) const {
        if (result.status == Status::limit || moves_an_end() || (result.found() && !result.exact)) return;
        Puzzle plain = puzzle_.plain(query_);
        plain.stops = query_.via;
        for (std::size_t i = 0; i < result.order.size(); ++i) plain.stops[i] = query_.via[result.order[i]];
        // The tests of graph/ check which of the other goals, and which order of stops, is the best.
        const bool chose_goal = result.status == Status::nearest || (result.found() && !named_goals_.empty());
        if (result.status == Status::nearest && !plain.stops.empty()) return;
        require_same(result.cost,
                     least_cost(plain, query_.starts, chose_goal ? std::vector{result.goal} : query_.goals));
    }

    void check_field(const Field& field) {
        if (query_.corridor || moves_an_end()) return;
        const Puzzle plain = puzzle_.plain(query_);
        const Place cell = puzzle_.random_place(random_);
        // The tests of graph/ check what a field toward goals gives the avoided cells and the way out of them.
        if (!query_.goals.empty() && !query_.avoid.empty() && !plain.is_usable(cell)) return;
        if (!plain.is_usable(cell)) return require_same(field.cost_at(cell), HUGE_VAL);
        require_same(field.cost_at(cell), query_.goals.empty() ? least_cost(plain, query_.starts, {cell})
                                                               : least_cost(plain, {cell}, query_.goals));
    }

    Random& random_;
    Puzzle puzzle_;
    Map& map_ = puzzle_.map;
    MapQuery query_;
    std::vector<std::string> named_goals_;
    std::string ask_;
    bool uses_index_ = false;
};

}  // namespace
}  // namespace test
}  // namespace mazepath

int main(int count, char** words) {
    int number = 0;
    try {
        if (count != 3) throw std::invalid_argument("usage: write_cases COUNT SEED");
        mazepath::test::Random random(std::stoull(words[2]));
        for (; number < std::stoi(words[1]); ++number) std::cout << mazepath::test::Case(random).to_json() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "case " << number << ": " << error.what() << '\n';
        return 1;
    }
}
