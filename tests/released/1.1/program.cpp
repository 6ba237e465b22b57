// Frozen for release 1.1: this file is never edited. If it fails, mend the library.
//
// It uses every public C++ name that the release added, and checks only what the compatibility promise covers.
// Designated initializers pin the order of fields. Its one argument is an empty scratch folder.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <fstream>
#include <initializer_list>
#include <iostream>
#include <limits>
#include <mazepath/files.hpp>
#include <mazepath/links.hpp>
#include <mazepath/map_query.hpp>
#include <mazepath/map_solver.hpp>
#include <mazepath/mazepath.hpp>
#include <mazepath/message.hpp>
#include <mazepath/option.hpp>
#include <mazepath/place.hpp>
#include <mazepath/sliced_search.hpp>
#include <mazepath/tiles.hpp>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <type_traits>
#include <unordered_set>
#include <utility>
#include <vector>

#define CHECK(...) must_hold((__VA_ARGS__), __LINE__, #__VA_ARGS__)
#define ERROR_OF(...) error_of([&] { static_cast<void>(__VA_ARGS__); })

namespace {

namespace fs = std::filesystem;
namespace mp = mazepath;
using mp::ErrorCode, mp::Map, mp::MapSolver, mp::Moves, mp::Place, mp::Point;
using Places = std::vector<Place>;
using Costs = std::vector<double>;
using Indexes = std::vector<std::size_t>;

constexpr double inf = std::numeric_limits<double>::infinity();
int failures = 0;

void must_hold(bool holds, int line, const char* text) {
    if (holds) return;
    std::cerr << "program.cpp:" << line << ": failed: " << text << '\n';
    ++failures;
}

// Where nothing is thrown it gives a code that no check expects.
template <class Work>
mp::Error error_of(const Work& work) {
    try {
        work();
    } catch (const mp::Error& error) {
        return mp::Error(error.message(), error.code());
    }
    return mp::Error(mp::Error("nothing was thrown").message(), ErrorCode::out_of_threads);
}

template <class Write>
std::string written(const Write& write) {
    std::ostringstream out;
    write(out);
    return out.str();
}

// Later enumerators come after these.
template <class Enum>
constexpr bool numbered_from_zero(std::initializer_list<Enum> values) {
    int number = 0;
    return std::ranges::all_of(values, [&](Enum value) { return static_cast<int>(value) == number++; });
}

bool about(double a, double b) { return std::abs(a - b) < 1e-6; }
bool holds(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

Map sample(const std::string& text, const mp::ReadOptions& options = {}) {
    std::istringstream input(text);
    return mp::read_map(input, options);
}

// The hook has one path from S to G.
Map hook() { return sample("S#.G\n.#.#\n....\n"); }
Map yard() { return {mp::Grid(3, 3)}; }
double cost_to(Place goal, const Map& map, const mp::MapRules& rules = {}) {
    return MapSolver(map, rules).distance({}, goal);
}

void check_enumerators() {
    using enum mp::Option;
    CHECK(numbered_from_zero({costs,     wall,           invert,       threshold,  wall_colour,   unknown,  world,
                              moves,     cut_corners,    step_cost,    radius,     cell_size,     start,    goal,
                              max_cost,  nearest,        fewest_turns, smooth,     sources,       corridor, path_form,
                              algorithm, max_expansions, index,        index_size, threads,       size,     seed,
                              style,     loops,          density,      format,     floors,        arrows,   keys,
                              links,     heights,        hex_layout,   offset,     diagonal_cost, wrap,     max_climb,
                              max_drop,  hiking,         turn_cost,    heading,    break_walls,   letters,  tiles,
                              layer,     level,          tile_costs,   unit,       inflate,       avoid,    snap,
                              via,       any_order,      max_cost_m}));
    using enum ErrorCode;
    CHECK(
        numbered_from_zero({bad_input, too_large, outside, on_wall, near_wall, unknown_ends, unsupported, not_an_index,
                            damaged_index, wrong_index, file, out_of_threads, stopped, out_of_states, map_edited}));
    CHECK(
        numbered_from_zero({mp::HexLayout::odd_r, mp::HexLayout::even_r, mp::HexLayout::odd_q, mp::HexLayout::even_q}));
    CHECK(numbered_from_zero({mp::Heading::up, mp::Heading::left, mp::Heading::down, mp::Heading::right}));
    CHECK(numbered_from_zero({mp::Wrap::x, mp::Wrap::y, mp::Wrap::xy}));
    CHECK(numbered_from_zero({mp::FieldLayer::costs, mp::FieldLayer::flow, mp::FieldLayer::sources}));
    CHECK(Moves{1} == Moves::hex && Moves{2} == Moves::knight && Moves{3} == Moves::offsets);
    CHECK(Moves{6} == Moves::six && Moves{16} == Moves::sixteen && Moves{18} == Moves::eighteen);
    CHECK(Moves{26} == Moves::twenty_six && to_string(Moves::six) == "6" && to_string(Moves::hex) == "hex");
    CHECK(mp::max_threads >= 1024 && mp::Tiles::max_kinds >= 65536);
}

void check_places_and_errors() {
    const Place place{.x = 1, .y = 2, .z = 3};
    CHECK(place + place - Place{2, 4, 5} == Place{0, 0, 1} && mp::to_place(place.flat()) == Place{1, 2});
    CHECK(to_string(place) == "1,2,3" && to_string(Place{1, 2}, true) == "1,2,0" && mp::to_string({3, 7}) == "3,7");
    CHECK(Place{9, 9, 0} < place && *std::set<Point>{{0, 1}, {5, 0}}.begin() == Point{5, 0});
    CHECK(std::unordered_set<Place>{place}.contains(place) && std::unordered_set<Point>{{1, 2}}.contains({1, 2}));
    const mp::Error error = ERROR_OF(cost_to({1, 0}, hook()));
    CHECK(error.code() == ErrorCode::on_wall && error.place() == Place{1, 0} && error.message().text() == error.what());
    CHECK(ERROR_OF(cost_to({9, 0}, hook())).code() == ErrorCode::outside &&
          ERROR_OF(sample("S..\n.G\n...\n")).line() == 2U);
    CHECK(ERROR_OF(cost_to({}, yard(), {.moves = Moves::eight, .diagonal_cost = 3})).option() ==
          mp::Option::diagonal_cost);
    CHECK(ERROR_OF(mp::read_map("missing.txt")).file() == "missing.txt" && mp::Stopped().code() == ErrorCode::stopped);
}

void check_rules() {
    const mp::MapRules every{.moves = Moves::four,
                             .cut_corners = mp::CutCorners::never,
                             .step_cost = mp::StepCost::enter,
                             .radius = 0,
                             .world = false,
                             .cell_size = {},
                             .hex_layout = {},
                             .offsets = {},
                             .diagonal_cost = {},
                             .wrap = {},
                             .max_climb = inf,
                             .max_drop = inf,
                             .hiking = false,
                             .turn_cost = 0.5,
                             .heading = mp::Heading::up,
                             .break_walls = 0,
                             .tile_costs = "",
                             .unit = 1,
                             .inflate = {}};
    const mp::CellSize size{.x = 2, .y = 3, .z = 1, .latitude = {}};
    CHECK(cost_to({2, 2}, yard(), every) == 5 && cost_to({2, 2}, yard(), {.cell_size = size}) == 10);
    CHECK(!size.is_square() && size != mp::CellSize{} && cost_to({2, 2}, yard(), {.wrap = mp::Wrap::xy}) == 2);
    CHECK(cost_to({2, 2}, yard(), {.moves = Moves::eight, .diagonal_cost = 1.5}) == 3);
    CHECK(cost_to({2, 2}, yard(), {.offsets = {{1, 1}}}) == 2 &&
          cost_to({2, 2}, yard(), {.moves = Moves::knight}) == 4);
    CHECK(cost_to({1, 1}, yard(), {.hex_layout = mp::HexLayout::even_r}) == 1);
    CHECK(cost_to({2, 2}, yard(), {.inflate = mp::Inflation{.reach = 1, .scale = 0, .weight = 3}}) == 13);
    CHECK(ERROR_OF(cost_to({2, 2}, yard(), {.unit = 2})).code() == ErrorCode::near_wall);
    CHECK(cost_to({3, 0}, hook(), {.break_walls = 1}) == 3);
    Map hill{mp::Grid(3, 1)};
    hill.set_heights({3, 1, 1}, {0, 2, 1});
    CHECK(cost_to({2, 0}, hill, {.max_climb = 1}) == inf && cost_to({2, 0}, hill, {.max_drop = 0.5}) == inf);
    CHECK(about(cost_to({1, 0}, hill, {.hiking = true}), 0.6 * std::exp(3.5 * 2.05)));
}

void check_queries() {
    const Map map = hook();
    MapSolver solver(map, {}, 2);
    static_assert(!std::is_constructible_v<MapSolver, Map> && std::is_move_assignable_v<MapSolver>);
    mp::MapQuery query{.starts = {},
                       .goals = {},
                       .goal_edges = {},
                       .goal_centre = false,
                       .max_cost = 7,
                       .nearest = false,
                       .fewest_turns = false,
                       .smooth = false,
                       .path_form = mp::PathForm::turns,
                       .algorithm = mp::Algorithm::astar,
                       .max_expansions = 0,
                       .sources = false,
                       .corridor = false,
                       .goal_keys = false,
                       .letters = true,
                       .avoid = {},
                       .snap = false,
                       .via = {},
                       .any_order = false,
                       .max_cost_m = inf};
    const mp::MapResult wanted{.status = mp::Status::found,
                               .cost = 7,
                               .steps = 7,
                               .start = {},
                               .goal = {3, 0},
                               .path = {{0, 0}, {0, 2}, {2, 2}, {2, 0}, {3, 0}},
                               .waypoints = {},
                               .algorithm = mp::Algorithm::astar,
                               .expanded = 0,
                               .cost_m = {},
                               .letters = "DDRRUUR",
                               .leaps = {},
                               .order = {},
                               .smooth_length_m = {}};
    const mp::MapResult result = solver.find_path(query, {});
    CHECK(result.found() && result.has_path() && result.path == wanted.path && result.letters == wanted.letters);
    CHECK(result.goal == wanted.goal && result.steps == 7 && !result.cost_m && result.flat().cost == 7);
    CHECK(!solver.find_starts(query).empty() && !solver.find_ends(query).empty() &&
          query.flat().goals[0] == Point{3, 0});
    CHECK(query.add_goal("bottom") && !query.add_goal("nowhere") && solver.find_path(query).cost == 2);
    CHECK(solver.find_path({.via = {{2, 2}, {0, 2}}, .any_order = true}).order == Indexes{1, 0});
    CHECK(!solver.find_path({.avoid = {{1, 2}}}).found() &&
          solver.find_path({.goals = {{1, 0}}, .snap = true}).cost == 0);
    CHECK(solver.find_path({0, 0}, {2, 2}).cost == 4 &&
          solver.distances(Places{{0, 0}}, Places{{0, 2}, {3, 0}}, {.max_cost = 5}, {}) == Costs{2, inf});
    CHECK(solver.moves() == Moves::four && solver.seen_map().count_walls() == 3 && !solver.world());
    CHECK(solver.count_regions() == 1 && solver.is_walkable(result.path) && !solver.is_usable({1, 0}));
    CHECK(solver.nearest_usable({1, 0}, {}) == Place{} && solver.are_connected({0, 0}, {3, 0}, {}));
    CHECK(!solver.has_line_of_sight({0, 0}, {2, 0}) &&
          !MapSolver(map, {.radius = 0.5}).warnings().at(0).text().empty());

    const std::vector<mp::MapTrip> trips{{.start = {0, 0}, .goal = {3, 0}}, {{0, 0}, {1, 0}}};
    CHECK(solver.find_paths(trips, {}, {}).at(1).status == mp::Status::blocked);
    Costs costs;
    const MapSolver::Preparation prepare = [&](std::size_t, const mp::MapResult& answer, double) {
        return [&costs, cost = answer.cost] { costs.push_back(cost); };
    };
    solver.stream(trips, {}, prepare, {});
    mp::MapRoutes routes = solver.routes({}, mp::RouteKind::shortest, {});
    CHECK(costs == Costs{7, inf} && routes.shortest_cost() == 7 && routes.count(5, {}).count == "1");
    CHECK(routes.next({}).cost == 7 && !routes.next().found());

    const mp::MapTrace trace = solver.record({.algorithm = mp::Algorithm::dfs}, 1, {});
    const mp::MapEvent event{.kind = mp::EventKind::enter, .place = {}, .cost = 0};
    const std::array traces{trace, mp::MapTrace{.events = {event}, .cut = false, .result = result}};
    CHECK(trace.cut && trace.events.size() == 1 && trace.result.cost == 7 && solver.step_numbers().has_value());
    const mp::Drawing drawing{.map = map, .rules = {}, .ends = query, .result = &result, .field = nullptr};
    CHECK(!drawing.text({}).empty() && drawing.image(1000).width > 0);
    CHECK(holds(written([&](auto& out) { drawing.write_svg(out, "title"); }), "<svg"));
    CHECK(holds(written([&](auto& out) { drawing.write_replay(out, traces, "title"); }), "<html"));
    solver.use_index(solver.build_index(0, {}));
    CHECK(solver.find_path().algorithm == mp::Algorithm::index && solver.distance({0, 0}, {3, 0}) == 7);
}

void check_fields_and_grids() {
    Map map{mp::Grid(3, 1, Costs{1, 2, 5})};
    MapSolver solver(map);
    const mp::Field field = solver.field({.goals = {{0, 0}}, .sources = true}, {});
    CHECK(field.toward_goals && field.costs == Costs{0, 1, 3} && field.sources.at(2) == 0 &&
          field.cost_at({2, 0}) == 3);
    CHECK(field.size() == Place{3, 1, 1} && field.next_at({2, 0}) == Place{1, 0} && mp::Field::no_source == -1);
    CHECK(field.path_to({1, 0}) == Places{{0, 0}, {1, 0}} && field.path_from({1, 0}) == Places{{1, 0}, {0, 0}});
    CHECK(solver.field({.starts = {{0, 0}}, .goals = {{2, 0}}, .corridor = true}).costs == Costs{7, 7, 7});
    const mp::Field own{.flow = {},
                        .sources = {},
                        .floors = 0,
                        .other_steps = {{2, 1}},
                        .link_steps = {{4, {5, 0}}},
                        .toward_goals = false};
    CHECK(own.step(mp::Field::no_flow + 1, 0) == Place{2, 1} && own.step(mp::Field::by_link, 4) == Place{5, 0});
    const mp::MapReachedCell wanted{.place = {1, 0}, .cost = 2, .step = {-1, 0}};
    const mp::MapReachedCell last = solver.reach({.starts = {{0, 0}}, .max_cost = 2}, {}).back();
    CHECK(last.place == wanted.place && last.cost == wanted.cost && last.step == wanted.step);

    using State = mp::SlicedSearch::State;
    mp::SlicedSearch search = solver.begin_search({});
    CHECK(search.state() == State::running && search.advance(99, {}) == State::done && search.result().cost == 7);
    search = solver.begin_search({});
    const mp::Index index = mp::Index::build(map.grid);
    map.set_cost({1, 0}, 3);
    CHECK(search.state() == State::edited && ERROR_OF(search.result()).code() == ErrorCode::map_edited);
    CHECK(index.updated(map.grid, mp::Rules{}).distance({0, 0}, {2, 0}) == 8);

    const mp::Grid grid(3, 1, std::vector<std::uint8_t>{0, 0, 1});
    mp::Solver plain(grid, {.radius = 0, .cell_size = {2, 2}, .unit = 1}, 2);
    CHECK(plain.field(Point{0, 0}, inf, {}).costs == Costs{0, 2, inf} && plain.has_line_of_sight({0, 0}, {1, 0}));
    CHECK(plain.are_connected({0, 0}, {1, 0}, {}));
}

void check_maps() {
    const Map own{.grid = mp::Grid(3, 3),
                  .doubt_about_ends = "",
                  .files = {},
                  .false_gaps = {},
                  .centre = Point{2, 0},
                  .centre_is_goal = false,
                  .doubt_about_walls = "",
                  .crs = {.keys = {}, .numbers = {}, .text = "", .wkt = "LOCAL_CS[\"a\"]"},
                  .hex_layout = mp::HexLayout::odd_r,
                  .links = mp::Links{},
                  .heights = {},
                  .arrows = "",
                  .keys = "",
                  .tiles = {},
                  .has_water = false,
                  .first_tile = {}};
    CHECK(mp::find_centre(own) == std::vector<Point>{{2, 0}} && mp::to_wkt(own.crs) == own.crs.wkt);
    CHECK(MapSolver(own).find_path({.starts = {{0, 0}}, .goal_centre = true}).cost == 2 &&
          mp::to_wkt(mp::CoordinateSystem{}).empty());
    const Map vault = sample("a@A>$\n", {.ends = {},
                                         .control = {},
                                         .threshold = {},
                                         .wall_colour = "",
                                         .floors = false,
                                         .arrows = true,
                                         .keys = true,
                                         .tiles = false,
                                         .layer = "",
                                         .level = ""});
    CHECK(vault.keys.at(0) == 'a' && vault.arrows.at(3) == '>' && MapSolver(vault).find_path().cost == 5);
    CHECK(MapSolver(vault).find_path({.goal_keys = true}).cost == 1);

    Map cube{mp::Grid(2, 4)};
    cube.split_into_floors(2);
    CHECK(cube.size() == Place{2, 2, 2} && cube.contains({1, 1, 1}) && cube.index({1, 0, 1}) == 5);
    const mp::Frame frame{.world = {}, .floor_rows = 2};
    CHECK(cube.frame.has_floors() && frame.unfolded({1, 0, 1}) == Point{1, 3} &&
          frame.folded({1, 3}) == Place{1, 0, 1});
    CHECK(about(cost_to({1, 1, 1}, cube, {.moves = Moves::twenty_six}) * cost_to({1, 1, 1}, cube), std::sqrt(27)));
    const mp::Link link{.from = {0, 0, 0}, .to = {1, 1, 1}, .cost = 0.5};
    cube.add_link(link);
    CHECK(cube.links.list() == std::vector{link} && MapSolver(cube).find_path({}, link.to).leaps == Indexes{1});
    CHECK(cube.remove_link(link.from, link.to) && cube.links.empty());
    std::istringstream links("sx,sy,sz,gx,gy,gz,cost,both\n0,0,0,1,1,1,2,1\n");
    mp::read_links(links, cube, std::nullopt);
    cube.set_open({1, 0, 1}, false);
    CHECK(cube.links.size() == 2 && cost_to({1, 1, 1}, cube) == 2 && cube.cost({1, 0, 1}) == inf);
    std::istringstream trips("0,0,0,1,0,1\n# a remark\n");
    mp::TripReader reader(trips, cube, std::nullopt);
    const mp::TripLine line{
        .decimals = 0, .start_floor = 2, .goal_floor = 3, .positions = std::array<mp::Position, 2>{}};
    CHECK(reader.next().value_or(line).goal() == Place{1, 0, 1} && line.start().z == 2);
    CHECK(!reader.next() && reader.remarks() == 1);
    const Map tower = mp::generate_map(
        {.width = 5, .height = 5, .outer_wall = true, .floors = 3, .moves = Moves::four, .hex_layout = {}}, {});
    const std::string text = written([&](auto& out) { mp::write_map(out, tower, mp::TextFormat::text, {}); });
    CHECK(sample(text, {.floors = true}).size() == Place{5, 5, 3} && MapSolver(tower).find_path().found());
}

void check_tiles() {
    mp::Tiles tiles;
    tiles.floors = mp::Tiles::Floors{.listed = {7}, .are_the_others = true};
    tiles.append(std::vector<mp::Tile>{0, 7, mp::no_tile});
    CHECK(!tiles.empty() && tiles.size() == 3 && tiles[1] == 7 && !tiles.floors.include(7) && mp::tile_name(7) == "7");
    Map map{mp::Grid(3, 1)};
    map.set_tiles(std::move(tiles));
    map.set_tile({2, 0}, mp::symbol_tile('~'));
    CHECK(map.tile({2, 0}) == (1 << 30) + '~' && cost_to({2, 0}, map, {.tile_costs = "0-7=2,~=5"}) == 7);
    Map cover{mp::Grid(2, 1, Costs{4, 9})};
    cover.costs_to_tiles();
    CHECK(cover.tile({1, 0}) == 9 && sample(".~\n", {.tiles = true}).tile({1, 0}) == mp::symbol_tile('~'));
}

void check_rasters(const fs::path& folder) {
    const mp::World world{.resolution = 2,
                          .origin = {10, 20},
                          .yaw = 0,
                          .height = 1,
                          .row_height = 3,
                          .degrees = false,
                          .is_raster = true};
    const std::array<double, 6> transform{10, 2, 0, 23, 0, -3};
    CHECK(world.transform() == transform && world.cell_size() == mp::CellSize{2, 3} && world.cell_width(0) == 2);
    Map map{.grid = mp::Grid(3, 1, Costs{1, 2, 5}), .frame = {.world = mp::World::from_transform(transform, 1, false)}};
    CHECK(map.place_at({15, 21}) == Place{2, 0} && map.position_of({2, 0}).y == 21.5);
    MapSolver solver(map, {.world = true});
    const mp::MapResult result = solver.find_path({.starts = {{0, 0}}, .goals = {{2, 0}}, .smooth = true});
    CHECK(result.cost_m == 14 && result.smooth_length_m == 4 && !solver.find_path({.max_cost_m = 13}).found());
    CHECK(holds(written([&](auto& out) { mp::write_geojson(out, map, result); }), "LineString"));
    const mp::Field field = solver.field({.starts = {{0, 0}}});
    std::ofstream(folder / "flow.asc") << written(
        [&](auto& out) { mp::write_ascii_grid(out, map, field, mp::FieldLayer::flow); });
    CHECK(mp::read_map(folder / "flow.asc", {.costs = true}).cost({1, 0}) == 180);
    mp::OutputFile file(folder / "costs.tif");
    mp::write_geotiff(file.stream(), map, field, mp::FieldLayer::costs);
    CHECK(fs::exists(file.temporary_path()) && !file.descriptor());
    file.commit();
    std::ofstream(folder / "links.csv") << "11,21,15,21\n";
    mp::read_heights(folder / "costs.tif", map, {});
    mp::read_links(folder / "links.csv", map, world);
    CHECK(map.heights == Costs{0, 2, 7} && map.links.list().at(0).to == Place{2, 0} && map.files.size() == 2);
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::cerr << "usage: program EMPTY_FOLDER\n";
        return 2;
    }
    check_enumerators();
    check_places_and_errors();
    check_rules();
    check_queries();
    check_fields_and_grids();
    check_maps();
    check_tiles();
    check_rasters(argv[1]);
    if (failures != 0) return 1;
    std::cout << "The C++ program of release 1.1 works.\n";
} catch (const std::exception& error) {
    std::cerr << "program.cpp: threw: " << error.what() << '\n';
    return 1;
}
