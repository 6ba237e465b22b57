// Uses what the last release's manual shows of the C++ library. Its one argument is an empty scratch folder.
//
// The order of a struct's fields is not promised, so an initializer names several only where the manual does.

#include <cmath>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <limits>
#include <mazepath/draw.hpp>
#include <mazepath/files.hpp>
#include <mazepath/generate.hpp>
#include <mazepath/index.hpp>
#include <mazepath/mazepath.hpp>
#include <mazepath/read.hpp>
#include <mazepath/ros.hpp>
#include <mazepath/routes.hpp>
#include <set>
#include <sstream>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <type_traits>
#include <unordered_set>
#include <vector>

#define CHECK(...) must_hold((__VA_ARGS__), __LINE__, #__VA_ARGS__)
#define THROWN(Kind, ...) thrown<Kind>([&] { static_cast<void>(__VA_ARGS__); })
#define WRITTEN(...) written([&](std::ostream& out) { __VA_ARGS__; })

namespace {

namespace mp = mazepath;
using mp::Map, mp::MapSolver, mp::Moves, mp::Place, mp::Point, mp::Status;
using Costs = std::vector<double>;
using Places = std::vector<Place>;
using Points = std::vector<Point>;

constexpr double inf = std::numeric_limits<double>::infinity();
int failures = 0;

void must_hold(bool holds, int line, const char* text) {
    if (holds) return;
    std::cerr << "program.cpp:" << line << ": failed: " << text << '\n';
    ++failures;
}

template <class Kind, class Work>
Kind thrown(const Work& work) {
    try {
        work();
    } catch (const Kind& error) {
        return error;
    }
    throw std::logic_error("an error was not thrown");
}

template <class Write>
std::string written(const Write& write) {
    std::ostringstream out;
    write(out);
    return out.str();
}

bool about(double a, double b) { return std::abs(a - b) < 1e-6; }
bool holds(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

Map from_text(const std::string& text, const mp::ReadOptions& options = {}) {
    std::ofstream("map", std::ios::binary) << text;
    return mp::read_map("map", options);
}

// The hook has one path from S to G.
Map hook() { return from_text("S#.G\n.#.#\n....\n"); }
Map yard() { return {.grid = mp::Grid(3, 3)}; }
Map slope() { return {.grid = mp::Grid(3, 1, Costs{1, 2, 5})}; }

double cost_to(Place goal, const Map& map, const mp::MapRules& rules = {}) {
    return MapSolver(map, rules).find_path({.x = 0, .y = 0}, goal).cost;
}

void check_grids() {
    mp::Grid grid(5, 5);
    grid.set_open({.x = 1, .y = 0}, false);
    const mp::Solver solver(grid, {.moves = Moves::eight});
    const mp::Query trip{.starts = {{0, 0}}, .goals = {{2, 0}}, .path_form = mp::PathForm::turns};
    const mp::Result result = solver.find_path(trip);
    CHECK(result.status == Status::found && result.cost == 4 && result.steps == 4 && result.expanded > 0);
    CHECK(result.path == Points{{0, 0}, {0, 1}, {2, 1}, {2, 0}} && solver.is_walkable(result.path));
    CHECK(mp::Batch(grid).find_paths(std::vector<mp::Trip>{{{0, 0}, {4, 4}}}).at(0).cost == 8);
    mp::Routes routes(grid, mp::Rules{}, trip);
    CHECK(routes.next().cost == 4 && routes.next().status == Status::no_path);
    const mp::Solver carts(grid, {.moves = Moves::eight, .radius = 1.5});
    CHECK(about(carts.find_path({.x = 1, .y = 3}, {.x = 3, .y = 1}).cost, 2 + std::sqrt(2)));
    grid.set_cost({1, 1}, 1.5);
    CHECK(!grid.is_open({1, 0}) && solver.find_path(trip).cost == 4.5);
    CHECK(*std::set<Point>{{0, 1}, {5, 0}}.begin() == Point{5, 0} && std::unordered_set<Point>{{1, 2}}.size() == 1);

    // As in examples/recursive_backtrack.cpp.
    const Map map = hook();
    mp::Query ends;
    mp::find_ends(map, ends);
    ends = map.frame.to_grid(ends, map.grid);
    CHECK(to_string(ends.goals.front() + Point{0, 1}) == "3,1");
}

void check_indexes() {
    mp::Grid grid(3, 1, Costs{1, 2, 5});
    const Point start{0, 0};
    const Point goal{2, 0};
    const auto index = mp::Index::build(grid, {.moves = Moves::eight}, mp::IndexOptions{.max_bytes = 100'000});
    CHECK(index.distance(start, goal) == 7 && index.find_path(start, goal).path.size() == 3);
    CHECK(index.find_path(start, goal, mp::PathForm::turns).path == Points{start, goal});
    CHECK(index.distances(Points{start, goal}, Points{goal}) == Costs{7, 0});
    index.save("slope.index");
    std::istringstream bytes(WRITTEN(index.write(out)));
    CHECK(mp::Index::load("slope.index", grid).matches(grid) && mp::Index::read(bytes, grid).matches(grid));
    grid.set_cost({1, 0}, 3);
    CHECK(!index.matches(grid) && index.updated(grid).distance(start, goal) == 8);

    const Map map = slope();
    MapSolver solver(map, {.moves = Moves::eight});
    solver.use_index(solver.build_index());
    solver.use_index(mp::Index::load("slope.index"));
    CHECK(solver.find_path({0, 0}, {2, 0}).cost == 7);
}

void check_rules() {
    CHECK(cost_to({2, 0}, yard(), {.moves = Moves::hex, .wrap = mp::Wrap::x}) == 1);
    CHECK(cost_to({1, 1}, yard(), {.hex_layout = mp::HexLayout::even_r}) == 1);
    CHECK(cost_to({2, 2}, yard(), {.offsets = {{1, 1}}}) == 2 && cost_to({3, 0}, hook(), {.break_walls = 1}) == 3);
    CHECK(about(cost_to({2, 2}, yard(), {.cell_size = mp::CellSize{30, 20}}), 100));
    CHECK(cost_to({2, 2}, yard(), {.inflate = mp::Inflation{1, 0}}) == 10);
    CHECK(cost_to({2, 0}, slope(), {.step_cost = mp::StepCost::average}) == 5);
    mp::MapRules king{.moves = Moves::eight};
    king.cut_corners = mp::CutCorners::always;
    king.diagonal_cost = 1;
    CHECK(cost_to({3, 0}, hook(), king) == 4);
    mp::MapRules turning{.turn_cost = 3};
    turning.heading = mp::Heading::up;
    CHECK(cost_to({2, 0}, yard(), turning) == 5);

    Map hill{.grid = mp::Grid(3, 1, std::vector<std::uint8_t>{0, 0, 0})};
    hill.set_heights(hill.size(), {0, 2, 1});
    CHECK(cost_to({2, 0}, hill, {.max_climb = 1}) == inf && cost_to({2, 0}, hill, {.max_drop = 0.5}) == inf);
    std::ofstream("heights.csv") << "0,0,0\n";
    mp::read_heights("heights.csv", hill);
    CHECK(about(cost_to({1, 0}, hill, {.hiking = true}), 0.6 * std::exp(3.5 * 0.05)));

    Map cube{.grid = mp::Grid(2, 4)};
    cube.split_into_floors(2);
    const Place corner{.x = 1, .y = 1, .z = 1};
    cube.add_link({Place{}, corner, 0.5});
    CHECK(MapSolver(cube).find_path({}, corner).leaps == std::vector<std::size_t>{1});
    cube.remove_link({}, corner);
    CHECK(cost_to(corner, cube) == 3);
    std::ofstream("links.csv") << "0,0,0,1,1,1\n";
    mp::read_links("links.csv", cube);
    CHECK(cost_to(corner, cube) == 1);
}

void check_queries() {
    const Map map = hook();
    MapSolver solver(map, {}, 1);
    const mp::MapResult result = solver.find_path({.fewest_turns = true});
    CHECK(result.found() && result.cost == 7 && result.steps == 7 && result.path.size() == 8 && result.expanded > 0);
    CHECK(result.start == Place{0, 0} && result.goal == Place{3, 0} && solver.is_walkable(result.path));
    CHECK(solver.find_path({.letters = true}).letters == "DDRRUUR");
    CHECK(solver.find_path({.avoid = {{1, 2}}}).status == Status::no_path);
    CHECK(solver.find_path({.max_expansions = 1}).status == Status::limit);
    mp::MapQuery near{.starts = {{3, 0}}, .goals = {{1, 0}}};
    near.nearest = true;
    CHECK(solver.find_path(near).status == Status::nearest);
    const mp::MapResult stops = solver.find_path({.avoid = {{3, 2}}, .via = {{2, 2}, {0, 2}}, .any_order = true});
    CHECK(stops.order == std::vector<std::size_t>{1, 0});
    mp::MapQuery round{.starts = {{0, 0}}, .goals = {{1, 1}}, .smooth = true, .snap = true, .any_order = true};
    round.via.push_back({0, 2});
    solver.find_ends(round);
    CHECK(solver.find_path(round).waypoints == Places{{0, 0}, {0, 2}, {0, 1}});

    CHECK(solver.distances(Places{{0, 0}}, Places{{0, 2}, {3, 0}}) == Costs{2, 7} && solver.routes().next().cost == 7);
    CHECK(solver.find_paths(std::vector<mp::MapTrip>{{{0, 0}, {1, 0}}}).at(0).status == Status::blocked);
    CHECK(!solver.is_usable({1, 0}) && solver.nearest_usable({1, 1}) == Place{0, 1});
    CHECK(solver.are_connected({0, 0}, {3, 0}) && !solver.has_line_of_sight({0, 0}, {3, 0}));

    const mp::MapTrace trace = solver.record({.algorithm = mp::Algorithm::dfs});
    const mp::Drawing drawing{.map = map, .result = &trace.result};
    CHECK(trace.result.cost == 7 && !drawing.text().empty());
    CHECK(holds(WRITTEN(mp::write_png(out, mp::Drawing{map, {}, round, &result}.image())), "PNG"));
    CHECK(holds(WRITTEN(drawing.write_svg(out, "My maze")), "<svg"));
    CHECK(holds(WRITTEN(drawing.write_replay(out, {&trace, 1}, "My maze")), "<html"));
}

void check_fields_and_edits() {
    Map map = slope();
    MapSolver solver(map);
    const mp::Field rally = solver.field({.goals = {{0, 0}}});
    CHECK(rally.costs == Costs{0, 1, 3} && rally.flow.size() == 3 && rally.path_from({1, 0}) == Places{{1, 0}, {0, 0}});
    CHECK(solver.field().path_to({1, 0}) == Places{{0, 0}, {1, 0}});
    CHECK(solver.field({.starts = {{0, 0}, {2, 0}}, .sources = true}).sources.at(2) == 1);
    CHECK(solver.field({.starts = {{0, 0}}, .goals = {{2, 0}}, .corridor = true}).costs == Costs{7, 7, 7});
    const auto range = solver.reach({.starts = {{0, 0}}, .max_cost = 2});
    CHECK(range.size() == 2 && range.back().place == Place{1, 0} && range.back().cost == 2);

    using State = mp::SlicedSearch::State;
    mp::SlicedSearch search = solver.begin_search({.starts = {{0, 0}}, .goals = {{2, 0}}, .snap = true});
    CHECK(search.state() == State::running && search.advance(2000) == State::done && search.result().cost == 7);
    search = solver.begin_search({});
    map.set_cost({1, 0}, 3);
    CHECK(search.state() == State::edited && cost_to({2, 0}, map) == 8);
    map.set_open({1, 0}, false);
    CHECK(solver.find_path({0, 0}, {2, 0}).status == Status::no_path);

    Map level = from_text(R"(<map orientation="orthogonal" width="3" height="2" tilewidth="8">
        <layer name="ground" width="3" height="2"><data encoding="csv">1,1,1,1,1,1</data></layer></map>)",
                          {.layer = "ground"});
    level.set_tile({1, 0}, 2);
    CHECK(level.tile({1, 0}) == 2 && level.size().x == 3 && level.size().y == 2);
    CHECK(cost_to({1, 0}, level, {.moves = Moves::eight, .tile_costs = "1=1,2=3,else=wall", .unit = 2}) == 3);
}

void check_reading_and_writing() {
    CHECK(cost_to({2, 0}, from_text("1,0,1\n1,1,1\n", {.wall = "0"})) == 4);
    const mp::Image image{3, 3, 1, {0, 150, 0, 0, 255, 0, 0, 255, 0}};
    CHECK(image.width == 3 && image.height == 3 && image.pixels.size() == 9);
    for (const mp::ReadOptions& options : {mp::ReadOptions{.threshold = 100}, {.wall_colour = "black"}}) {
        const Map picture = mp::read_picture(image, options);
        CHECK(!picture.grid.is_open({0, 1}) && picture.grid.is_open({1, 1}));
    }
    CHECK(!mp::read_ros(image, {}).grid.is_open({1, 0}));
    std::istringstream trips("0,0,3,0\n");
    const Map map = hook();
    mp::TripReader reader(trips, map);
    CHECK(reader.next().has_value() && !reader.next().has_value());

    const mp::Grid maze = mp::generate({.seed = 7});
    const Map same = mp::generate_map({.seed = 7});
    CHECK(WRITTEN(mp::write_text(out, maze)) == WRITTEN(mp::write_map(out, same)));
    CHECK(MapSolver(same).find_path().steps == 86 && holds(WRITTEN(mp::write_png(out, maze)), "PNG"));
}

void check_rasters() {
    const Map map = from_text("ncols 3\nnrows 1\nxllcorner 10\nyllcorner 20\ncellsize 2\n1 2 5\n", {.costs = true});
    MapSolver solver(map, {.radius = 0.2, .world = true});
    const mp::MapResult result = solver.find_path(map.place_at({11, 21}), map.place_at(mp::Position{15, 21}));
    CHECK(result.cost == 14 && result.length == 4 && holds(WRITTEN(mp::write_geojson(out, map, result)), "LineString"));
    const mp::Field field = solver.field({.starts = {{0, 0}}});
    CHECK(cost_to({2, 0}, from_text(WRITTEN(mp::write_ascii_grid(out, map, field)), {.costs = true})) == 4 + 14);
    CHECK(cost_to({2, 0}, from_text(WRITTEN(mp::write_geotiff(out, map, field)), {.costs = true})) == 4 + 14);
}

void check_errors() {
    static_assert(std::is_base_of_v<mp::InputError, mp::OutsideError> &&
                  std::is_base_of_v<mp::InputError, mp::BlockedError> &&
                  std::is_base_of_v<mp::InputError, mp::UnsupportedError>);
    const Map map = hook();
    const auto blocked = THROWN(mp::BlockedError, cost_to({1, 0}, map));
    CHECK(blocked.code() == mp::ErrorCode::on_wall && blocked.place() == Place{1, 0} && holds(blocked.what(), "wall"));
    CHECK(THROWN(mp::OutsideError, cost_to({9, 0}, map)).place() == Place{9, 0});
    CHECK(THROWN(mp::InputError, from_text("S..\n.G\n...\n")).line() == 2U);
    CHECK(THROWN(mp::FileError, mp::read_map("missing.txt")).file() == "missing.txt");
    CHECK(THROWN(mp::Error, mp::Grid(1 << 20, 1 << 20)).code() == mp::ErrorCode::too_large);
    MapSolver eight(map, {.moves = Moves::eight});
    CHECK(THROWN(mp::UnsupportedError, eight.find_path({.algorithm = mp::Algorithm::bfs})).option().has_value());

    std::stop_source source;
    mp::Control control{.stop = source.get_token()};
    control.progress = [&](std::uint64_t, std::uint64_t) { source.request_stop(); };
    THROWN(mp::Stopped, mp::generate({.width = 100'001}, control));
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::cerr << "usage: program EMPTY_FOLDER\n";
        return 2;
    }
    std::filesystem::current_path(argv[1]);
    check_grids();
    check_indexes();
    check_rules();
    check_queries();
    check_fields_and_edits();
    check_reading_and_writing();
    check_rasters();
    check_errors();
    return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "program.cpp: threw: " << error.what() << '\n';
    return 1;
}
