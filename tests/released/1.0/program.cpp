// Frozen for release 1.0: this file is never edited. If it fails, mend the library.
//
// It uses every public C++ name of that release, in the forms that users write, and checks only what the
// compatibility promise covers. Its one argument is an empty scratch folder.

// Users' own headers declare the types without including ours.
namespace mazepath {
class Batch;
class BlockedError;
class Error;
class FileError;
class Grid;
class Index;
class InputError;
class OutputFile;
class OutsideError;
class Routes;
class Solver;
class Stopped;
class TripReader;
class UnsupportedError;
struct AlgorithmInfo;
struct Control;
struct Event;
struct Field;
struct Frame;
struct GenerateOptions;
struct Image;
struct IndexOptions;
struct Map;
struct Point;
struct Position;
struct Query;
struct ReadOptions;
struct Result;
struct RosSettings;
struct RouteCount;
struct Rules;
struct TextOptions;
struct Trace;
struct Trip;
struct TripLine;
struct World;
}  // namespace mazepath

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iostream>
#include <limits>
#include <mazepath/algorithm.hpp>
#include <mazepath/batch.hpp>
#include <mazepath/classic.hpp>
#include <mazepath/control.hpp>
#include <mazepath/draw.hpp>
#include <mazepath/error.hpp>
#include <mazepath/field.hpp>
#include <mazepath/files.hpp>
#include <mazepath/frame.hpp>
#include <mazepath/generate.hpp>
#include <mazepath/grid.hpp>
#include <mazepath/image.hpp>
#include <mazepath/index.hpp>
#include <mazepath/map.hpp>
#include <mazepath/mazepath.hpp>
#include <mazepath/output_file.hpp>
#include <mazepath/point.hpp>
#include <mazepath/query.hpp>
#include <mazepath/read.hpp>
#include <mazepath/regions.hpp>
#include <mazepath/result.hpp>
#include <mazepath/ros.hpp>
#include <mazepath/routes.hpp>
#include <mazepath/rules.hpp>
#include <mazepath/solver.hpp>
#include <mazepath/trace.hpp>
#include <mazepath/trips.hpp>
#include <memory>
#include <numbers>
#include <optional>
#include <set>
#include <span>
#include <sstream>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_set>
#include <utility>
#include <vector>

// The release has no hash and no order for points, so users wrote their own. Theirs must stay in force.
template <>
struct std::hash<mazepath::Point> {
    std::size_t operator()(const mazepath::Point& p) const noexcept { return p.x * 1000 + p.y; }
};

namespace mazepath {
// Right to left, so that no other order can pass for it.
// NOLINTNEXTLINE(misc-use-internal-linkage): users declare it in a header
constexpr bool operator<(const Point& a, const Point& b) { return a.x != b.x ? a.x > b.x : a.y < b.y; }
}  // namespace mazepath

#define CHECK(...) must_hold((__VA_ARGS__), __LINE__, #__VA_ARGS__)
#define CHECK_THROWS(Type, ...) CHECK(ends_in<Type>([&] { static_cast<void>(__VA_ARGS__); }))

namespace {

namespace fs = std::filesystem;
namespace mp = mazepath;
using mp::Point;
using Points = std::vector<Point>;

constexpr double inf = std::numeric_limits<double>::infinity();
constexpr double root2 = std::numbers::sqrt2;
int failures = 0;

void must_hold(bool holds, int line, const char* text) {
    if (holds) return;
    std::cerr << "program.cpp:" << line << ": failed: " << text << '\n';
    ++failures;
}

template <class Exception, class Work>
bool ends_in(const Work& work) {
    try {
        work();
    } catch (const Exception&) {
        return true;
    } catch (...) {
        return false;
    }
    return false;
}

bool about(double a, double b) { return std::abs(a - b) < 1e-9; }

// An empty optional gives defaults, which then fail their checks.
template <class Value>
Value held_by(const std::optional<Value>& optional) {
    return optional.value_or(Value{});
}

mp::Map sample_map(const std::string& text, const mp::ReadOptions& options = {}) {
    std::istringstream input(text);
    return mp::read_map(input, options);
}

// The hook has one path from S to G.
constexpr const char* hook_text = "S#.G\n.#.#\n....\n";
mp::Grid hook_grid() { return sample_map(hook_text).grid; }
Points hook_cells() { return {{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}, {3, 0}}; }
Points hook_turns() { return {{0, 0}, {0, 2}, {2, 2}, {2, 0}, {3, 0}}; }
mp::Query hook_query() { return {{{0, 0}}, {{3, 0}}}; }

// Later enumerators come after these.
template <class Enum>
constexpr bool numbered_from_zero(std::initializer_list<Enum> values) {
    int number = 0;
    return std::ranges::all_of(values, [&](Enum value) { return static_cast<int>(value) == number++; });
}

void check_enumerators() {
    CHECK(static_cast<int>(mp::Moves::four) == 4 && static_cast<int>(mp::Moves::eight) == 8);
    CHECK(numbered_from_zero({mp::Algorithm::automatic, mp::Algorithm::flood, mp::Algorithm::bfs,
                              mp::Algorithm::dijkstra, mp::Algorithm::astar, mp::Algorithm::jps, mp::Algorithm::dfs,
                              mp::Algorithm::backtrack, mp::Algorithm::index}));
    CHECK(numbered_from_zero({mp::CutCorners::never, mp::CutCorners::one_wall, mp::CutCorners::always}));
    CHECK(numbered_from_zero({mp::StepCost::enter, mp::StepCost::average}));
    CHECK(numbered_from_zero({mp::Edge::top, mp::Edge::bottom, mp::Edge::left, mp::Edge::right, mp::Edge::border}));
    CHECK(numbered_from_zero({mp::PathForm::cells, mp::PathForm::turns, mp::PathForm::none}));
    CHECK(numbered_from_zero(
        {mp::Status::found, mp::Status::nearest, mp::Status::no_path, mp::Status::limit, mp::Status::blocked}));
    CHECK(numbered_from_zero({mp::EventKind::enter, mp::EventKind::leave, mp::EventKind::improve,
                              mp::EventKind::discover, mp::EventKind::settle}));
    CHECK(numbered_from_zero({mp::RouteKind::shortest, mp::RouteKind::all}));
    CHECK(numbered_from_zero({mp::Style::backtracker, mp::Style::kruskal, mp::Style::prim, mp::Style::wilson,
                              mp::Style::rooms, mp::Style::rubble}));
    CHECK(numbered_from_zero({mp::TextFormat::text, mp::TextFormat::classic, mp::TextFormat::movingai}));
    CHECK(mp::to_string(mp::Status::found) == "found" && to_string(mp::Status::nearest) == "nearest");
    CHECK(to_string(mp::Status::no_path) == "no_path" && to_string(mp::Status::limit) == "limit");
    CHECK(to_string(mp::Status::blocked) == "blocked");
}

void check_points() {
    static_assert(Point{1, 2} + Point{3, 4} * 2 - Point{1, 1} == Point{.x = 6, .y = 9});
    static_assert(Point{} == Point{0, 0} && Point{1, 2} != Point{2, 1} && std::is_trivially_copyable_v<Point>);
    const auto [x, y] = Point{3, 7};
    CHECK(x == 3 && y == 7 && std::max(x, std::int32_t{5}) == 5);
    CHECK(mp::to_string(Point{3, -7}) == "3,-7" && mp::to_string({3, 7}) == "3,7" && to_string(Point{}) == "0,0");

    const auto [start, goal] = mp::Trip{{1, 2}, {3, 4}};
    const mp::Trip trip{.start = {1, 2}, .goal = {3, 4}};
    CHECK(start == trip.start && goal == trip.goal && goal.y == 4 && mp::Trip{}.goal == Point{});
    const auto [east, north] = mp::Position{1.5, 2.5};
    const mp::Position position{.x = 1.5, .y = 2.5};
    CHECK(east == position.x && north == position.y && mp::Position{}.x == 0 && mp::Position{}.y == 0);

    const std::unordered_set<Point> hashed{{1, 2}, {2, 1}, {1, 2}};
    CHECK(hashed.size() == 2 && hashed.contains({2, 1}) && std::hash<Point>{}({1, 2}) == 1002);
    const std::set<Point> ordered{{1, 1}, {2, 2}, {0, 0}};
    CHECK(*ordered.begin() == Point{2, 2} && Point{2, 2} < Point{1, 1});
}

// Each struct is built by name and by position, and the defaults are those of the release.
void check_rules_struct() {
    constexpr mp::Rules named{.moves = mp::Moves::eight,
                              .cut_corners = mp::CutCorners::always,
                              .step_cost = mp::StepCost::average,
                              .radius = 1.5};
    CHECK(named == mp::Rules{mp::Moves::eight, mp::CutCorners::always, mp::StepCost::average, 1.5});
    CHECK(mp::Rules{} == mp::Rules{mp::Moves::four, mp::CutCorners::never, mp::StepCost::enter, 0});
    CHECK(named != mp::Rules{} && mp::Rules{mp::Moves::eight}.radius == 0);
}

void check_query_struct() {
    const mp::Query named{.starts = {{1, 2}},
                          .goals = {{3, 4}, {5, 6}},
                          .goal_edges = {mp::Edge::left},
                          .max_cost = 9,
                          .nearest = true,
                          .fewest_turns = false,
                          .smooth = true,
                          .path_form = mp::PathForm::turns,
                          .algorithm = mp::Algorithm::bfs,
                          .max_expansions = 7};
    const mp::Query placed{{{1, 2}}, {{3, 4}, {5, 6}},    {mp::Edge::left},   9, true, false,
                           true,     mp::PathForm::turns, mp::Algorithm::bfs, 7};
    for (const mp::Query& q : {named, placed}) {
        CHECK(q.starts == Points{{1, 2}} && q.goals.size() == 2 && q.goal_edges == std::vector{mp::Edge::left});
        CHECK(q.max_cost == 9 && q.nearest && !q.fewest_turns && q.smooth && q.path_form == mp::PathForm::turns);
        CHECK(q.algorithm == mp::Algorithm::bfs && q.max_expansions == 7);
    }
    const mp::Query q;
    CHECK(q.starts.empty() && q.goals.empty() && q.goal_edges.empty() && q.max_cost == inf && q.max_expansions == 0);
    CHECK(!q.nearest && !q.fewest_turns && !q.smooth);
    CHECK(q.path_form == mp::PathForm::cells && q.algorithm == mp::Algorithm::automatic);
}

void check_result_struct() {
    const mp::Result named{.status = mp::Status::nearest,
                           .cost = 2.5,
                           .steps = 2,
                           .start = {1, 2},
                           .goal = {3, 4},
                           .path = {{1, 2}, {3, 4}},
                           .waypoints = {{5, 6}},
                           .algorithm = mp::Algorithm::astar,
                           .expanded = 8};
    const mp::Result placed{mp::Status::nearest,  2.5, 2, {1, 2}, {3, 4}, {{1, 2}, {3, 4}}, {{5, 6}},
                            mp::Algorithm::astar, 8};
    for (const mp::Result& r : {named, placed}) {
        CHECK(r.status == mp::Status::nearest && r.cost == 2.5 && r.steps == 2 && !r.found() && r.has_path());
        CHECK(r.start == Point{1, 2} && r.goal == Point{3, 4} && r.path.size() == 2 && r.waypoints == Points{{5, 6}});
        CHECK(r.algorithm == mp::Algorithm::astar && r.expanded == 8);
    }
    const mp::Result r;
    CHECK(r.status == mp::Status::no_path && r.cost == inf && r.steps == 0 && r.path.empty() && !r.has_path());
}

void check_trace_structs() {
    const mp::Event event{.kind = mp::EventKind::settle, .cell = {1, 2}, .cost = 3};
    const mp::Trace named{.events = {event}, .cut = true, .result = {.steps = 4}};
    const mp::Trace placed{{{mp::EventKind::settle, {1, 2}, 3}}, true, {mp::Status::found, 4, 4}};
    for (const mp::Trace& t : {named, placed}) {
        const mp::Event& e = t.events.at(0);
        CHECK(e.kind == mp::EventKind::settle && e.cell == Point{1, 2} && e.cost == 3 && t.cut && t.result.steps == 4);
    }
    CHECK(mp::Event{}.kind == mp::EventKind::enter && mp::Event{}.cost == 0 && !mp::Trace{}.cut);
}

void check_map_struct() {
    const auto picture = std::make_shared<const mp::Image>();
    const mp::Map named{.grid = mp::Grid(4, 3),
                        .starts = {{1, 2}},
                        .goals = {{3, 0}},
                        .frame = {.thin_walls = true},
                        .moves = mp::Moves::eight,
                        .format = "f",
                        .title = "t",
                        .notes = {"n"},
                        .picture = picture,
                        .corners_are_ends = false,
                        .gaps = Points{{0, 1}},
                        .swap_option = "s",
                        .doubt_about_ends = "d"};
    const mp::Map placed{{4, 3}, {{1, 2}},       {{3, 0}}, {true}, mp::Moves::eight, "f", "t", {"n"}, picture,
                         false,  Points{{0, 1}}, "s",      "d"};
    for (const mp::Map& m : {named, placed}) {
        CHECK(m.grid.width() == 4 && m.starts == Points{{1, 2}} && m.goals == Points{{3, 0}} && m.frame.thin_walls);
        CHECK(m.moves == mp::Moves::eight && m.format == "f" && m.title == "t" && m.notes.at(0) == "n");
        CHECK(m.picture == picture && !m.corners_are_ends && m.gaps == Points{{0, 1}});
        CHECK(m.swap_option == "s" && m.doubt_about_ends == "d");
    }
    const mp::Map m{mp::Grid(4, 3)};
    CHECK(m.moves == mp::Moves::four && m.corners_are_ends && !m.gaps && !m.picture && !m.frame.thin_walls);
}

void check_reading_structs() {
    for (const mp::ReadOptions& o :
         {mp::ReadOptions{.costs = true, .wall = "x", .invert = false, .unknown_open = true, .ends = {{1, 2}}},
          mp::ReadOptions{true, "x", false, true, {{1, 2}}}}) {
        CHECK(o.costs && o.wall == "x" && !o.invert && o.unknown_open && o.ends == Points{{1, 2}});
    }
    const mp::RosSettings named{.resolution = 0.5,
                                .origin = {1, 2},
                                .yaw = 3,
                                .negate = true,
                                .occupied_thresh = 0.9,
                                .free_thresh = 0.1,
                                .mode = "raw"};
    for (const mp::RosSettings& s : {named, mp::RosSettings{0.5, {1, 2}, 3, true, 0.9, 0.1, "raw"}}) {
        CHECK(s.resolution == 0.5 && s.origin.y == 2 && s.yaw == 3 && s.negate && s.occupied_thresh == 0.9);
        CHECK(s.free_thresh == 0.1 && s.mode == "raw");
    }
    const mp::RosSettings s;
    CHECK(s.resolution == 0.05 && s.yaw == 0 && !s.negate && s.occupied_thresh == 0.65 && s.free_thresh == 0.25);
    CHECK(s.mode == "trinary");
    for (const mp::TripLine& t : {mp::TripLine{.trip = {{1, 2}, {3, 4}}, .line = 5, .length = 6.5, .decimals = 1},
                                  mp::TripLine{{{1, 2}, {3, 4}}, 5, 6.5, 1}}) {
        CHECK(t.trip.goal == Point{3, 4} && t.line == 5 && t.length == 6.5 && t.decimals == 1);
    }
    for (const mp::Image& i : {mp::Image{.width = 3, .height = 2, .channels = 1, .pixels = {1, 2, 3, 4, 5, 6}},
                               mp::Image{3, 2, 1, {1, 2, 3, 4, 5, 6}}}) {
        CHECK(i.width == 3 && i.height == 2 && i.channels == 1 && i.pixels.at(5) == 6);
    }
    CHECK(mp::Image{}.width == 0 && mp::Image{}.channels == 3 && !mp::TripLine{}.length);
}

void check_option_structs() {
    const mp::GenerateOptions named{.width = 9,
                                    .height = 7,
                                    .seed = 3,
                                    .style = mp::Style::prim,
                                    .loops = 0.5,
                                    .density = 0.1,
                                    .outer_wall = false};
    for (const mp::GenerateOptions& o : {named, mp::GenerateOptions{9, 7, 3, mp::Style::prim, 0.5, 0.1, false}}) {
        CHECK(o.width == 9 && o.height == 7 && o.seed == 3 && o.style == mp::Style::prim && o.loops == 0.5);
        CHECK(o.density == 0.1 && !o.outer_wall);
    }
    const mp::GenerateOptions usual;
    CHECK(usual.width == 41 && usual.height == 21 && usual.seed == 0 && usual.style == mp::Style::backtracker);
    CHECK(usual.loops == 0 && usual.density == 0.25 && usual.outer_wall);
    for (const mp::IndexOptions& o : {mp::IndexOptions{.max_bytes = 900, .threads = 2}, mp::IndexOptions{900, 2}}) {
        CHECK(o.max_bytes == 900 && o.threads == 2);
    }
    CHECK(mp::IndexOptions{}.max_bytes == 0 && mp::IndexOptions{}.threads == 0);
    for (const mp::TextOptions& o :
         {mp::TextOptions{.columns = 80, .lines = 24, .colour = true}, mp::TextOptions{80, 24, true}}) {
        CHECK(o.columns == 80 && o.lines == 24 && o.colour);
    }
    CHECK(mp::TextOptions{}.columns == 120 && mp::TextOptions{}.lines == 200 && !mp::TextOptions{}.colour);
}

class InheritingError : public mp::InputError {
public:
    using InputError::InputError;
};

class ForwardingError : public mp::Error {
public:
    explicit ForwardingError(const std::string& text) : Error(text) {}
};

template <class Exception, class Base>
void check_exception() {
    const std::string text = "mine";
    CHECK(Exception("mine").what() == text && Exception(text).what() == text);
    CHECK(ends_in<Exception>([] { throw Exception("mine"); }));
    CHECK(ends_in<Base>([&] { throw Exception{text}; }));
    static_assert(std::is_nothrow_copy_constructible_v<Exception>);
}

void check_errors() {
    check_exception<mp::Error, std::runtime_error>();
    check_exception<mp::InputError, mp::Error>();
    check_exception<mp::OutsideError, mp::InputError>();
    check_exception<mp::BlockedError, mp::InputError>();
    check_exception<mp::UnsupportedError, mp::InputError>();
    check_exception<mp::FileError, mp::Error>();
    check_exception<InheritingError, mp::InputError>();
    check_exception<ForwardingError, mp::Error>();
    CHECK(ends_in<mp::Error>([] { throw mp::Stopped(); }));

    const mp::Grid grid = hook_grid();
    mp::Solver solver(grid, {.moves = mp::Moves::eight});
    CHECK_THROWS(mp::OutsideError, solver.find_path({0, 0}, {4, 0}));
    CHECK_THROWS(mp::BlockedError, solver.find_path({1, 0}, {3, 0}));
    CHECK_THROWS(mp::UnsupportedError,
                 solver.find_path({.starts = {{0, 0}}, .goals = {{3, 0}}, .algorithm = mp::Algorithm::bfs}));
}

void check_control() {
    const std::stop_source source;
    std::uint64_t seen = 0;
    const mp::Control placed{source.get_token(), [&](std::uint64_t done, std::uint64_t total) { seen = done + total; }};
    placed.poll(3, 40);
    CHECK(seen == 43 && placed.stop.stop_possible() && placed.progress && !mp::Control{}.progress);

    // This search would take far too long to finish.
    const mp::Grid grid(30, 30);
    const mp::Query endless{.starts = {{0, 0}}, .goals = {{29, 29}}, .algorithm = mp::Algorithm::backtrack};
    mp::Solver solver(grid);
    const auto stop = [&](std::uint64_t, std::uint64_t) { source.request_stop(); };
    CHECK_THROWS(mp::Stopped, solver.find_path(endless, {.stop = source.get_token(), .progress = stop}));
    CHECK_THROWS(mp::Stopped, placed.poll(0, 0));
    const auto fail = [](std::uint64_t, std::uint64_t) { throw std::domain_error("mine"); };
    CHECK_THROWS(std::domain_error, solver.find_path(endless, {.progress = fail}));
    CHECK(solver.find_path({0, 0}, {29, 29}).cost == 58);
}

void check_grid() {
    static_assert(mp::Grid::max_cells >= std::int64_t{1} << 31 && mp::Grid::max_side >= std::int64_t{1} << 26);
    mp::Grid::check_size(mp::Grid::max_side, 1);
    CHECK_THROWS(mp::InputError, mp::Grid::check_size(mp::Grid::max_side + 1, 1));
    CHECK_THROWS(mp::InputError, mp::Grid(-1, 3));

    mp::Grid grid{4, 3};
    CHECK(grid.width() == 4 && grid.height() == 3 && grid.count_open() == 12 && !grid.has_costs());
    CHECK(grid.contains({3, 2}) && !grid.contains({4, 0}) && !grid.is_open({-1, 0}) && grid != hook_grid());
    grid.set_open({1, 0}, false);
    grid.set_wall_row(1, std::array<std::uint8_t, 4>{0, 1, 0, 255});
    CHECK(grid == hook_grid() && grid.is_open({0, 0}) && grid.cost({0, 0}) == 1 && grid.cost({1, 0}) == inf);
    CHECK(mp::count_regions(grid) == 1 && mp::count_regions(grid, {.radius = 1}) == 0);
    CHECK(mp::classic_path(grid) == Points{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {3, 2}});

    mp::Grid copy = grid;
    copy.set_cost({1, 0}, 2.5);
    copy.set_cost_row(2, std::vector<double>{0, -1, inf, 4});
    CHECK(copy.has_costs() && copy.cost({1, 0}) == 2.5 && copy.cost({0, 2}) == 0 && copy.cost({3, 2}) == 4);
    CHECK(!copy.is_open({1, 2}) && !copy.is_open({2, 2}) && mp::count_regions(copy) == 2 && !grid.has_costs());
    CHECK(mp::classic_path(copy).empty());
    CHECK_THROWS(mp::OutsideError, grid.set_open({4, 0}, true));
    CHECK_THROWS(mp::OutsideError, grid.set_cost({0, 3}, 1));
}

void check_algorithm_table() {
    const std::span<const mp::AlgorithmInfo> table = mp::algorithms();
    CHECK(table.front().algorithm == mp::Algorithm::automatic && table.front().name == "auto");
    const auto row = [&](std::string_view name) {
        const auto found = std::ranges::find(table, name, &mp::AlgorithmInfo::name);
        return found == table.end() ? mp::AlgorithmInfo{} : *found;
    };
    const mp::AlgorithmInfo astar = row("astar");
    CHECK(astar.algorithm == mp::Algorithm::astar && !astar.summary.empty() && astar.default_max_expansions == 0);
    CHECK(astar.four_moves && astar.eight_moves && astar.cut_corners && astar.costs);
    CHECK(!row("bfs").eight_moves && row("dfs").default_max_expansions == 100'000'000);

    const mp::AlgorithmInfo named{.algorithm = mp::Algorithm::bfs,
                                  .name = "n",
                                  .summary = "s",
                                  .four_moves = true,
                                  .eight_moves = false,
                                  .cut_corners = true,
                                  .costs = false,
                                  .default_max_expansions = 5};
    for (const mp::AlgorithmInfo& i :
         {named, mp::AlgorithmInfo{mp::Algorithm::bfs, "n", "s", true, false, true, false, 5}}) {
        CHECK(i.name == "n" && i.summary == "s" && i.four_moves && !i.eight_moves && i.cut_corners && !i.costs);
        CHECK(i.algorithm == mp::Algorithm::bfs && i.default_max_expansions == 5);
    }
}

void check_algorithms() {
    const mp::Grid grid = hook_grid();
    const std::array<std::pair<mp::Algorithm, const char*>, 7> names{{{mp::Algorithm::flood, "flood"},
                                                                      {mp::Algorithm::bfs, "bfs"},
                                                                      {mp::Algorithm::dijkstra, "dijkstra"},
                                                                      {mp::Algorithm::astar, "astar"},
                                                                      {mp::Algorithm::jps, "jps"},
                                                                      {mp::Algorithm::dfs, "dfs"},
                                                                      {mp::Algorithm::backtrack, "backtrack"}}};
    for (const auto& [algorithm, name] : names) {
        const mp::Rules rules{algorithm == mp::Algorithm::jps ? mp::Moves::eight : mp::Moves::four};
        CHECK(mp::parse_algorithm(name) == algorithm && mp::to_string(algorithm) == name);
        CHECK(mp::supports(algorithm, rules, false));
        const mp::Result result =
            mp::Solver(grid, rules).find_path({.starts = {{0, 0}}, .goals = {{3, 0}}, .algorithm = algorithm});
        CHECK(result.path == hook_cells() && result.algorithm == algorithm);
    }
    CHECK(mp::parse_algorithm(std::string("auto")) == mp::Algorithm::automatic);
    CHECK(to_string(mp::Algorithm::automatic) == "auto" && to_string(mp::Algorithm::index) == "index");
    CHECK(mp::supports(mp::Algorithm::dijkstra, {}, true));
    CHECK(!mp::supports(mp::Algorithm::bfs, {.moves = mp::Moves::eight}, false));
    CHECK_THROWS(mp::InputError, mp::parse_algorithm("no such algorithm"));
}

template <class Object>
constexpr bool moves_safely = std::is_nothrow_move_constructible_v<Object>&& std::is_nothrow_move_assignable_v<Object>;
static_assert(moves_safely<mp::Solver> && moves_safely<mp::Batch> && moves_safely<mp::Routes> &&
              moves_safely<mp::TripReader>);

// Moves an object out and back in.
template <class Object>
void move_around(Object& object) {
    Object other(std::move(object));
    object = std::move(other);
}

void check_solver() {
    mp::Grid grid = hook_grid();
    mp::Solver solver(grid);
    move_around(solver);
    const mp::Result result = solver.find_path({0, 0}, {3, 0});
    CHECK(result.status == mp::Status::found && result.found() && result.has_path() && result.cost == 7);
    CHECK(result.steps == 7 && result.start == Point{0, 0} && result.goal == Point{3, 0});
    CHECK(result.path == hook_cells() && result.waypoints.empty());
    CHECK(solver.find_path({.x = 0, .y = 2}, {.x = 3, .y = 2}).cost == 3);
    CHECK(solver.find_path(hook_query(), {}).cost == 7 && solver.find_path(Point{}, Point{}).steps == 0);
    CHECK(solver.is_walkable(result.path) && solver.is_walkable(hook_turns()));
    CHECK(solver.is_usable({0, 0}) && !solver.is_usable({1, 0}) && !solver.is_usable({9, 9}));

    grid.set_open({1, 2}, false);
    CHECK(!solver.is_walkable(result.path) && solver.is_walkable({result.path.data(), 3}));
    CHECK(!solver.is_walkable({result.path.begin(), result.path.end()}));
    const mp::Result none = solver.find_path(hook_query());
    CHECK(none.status == mp::Status::no_path && none.cost == inf && none.path.empty() && !none.found());
}

void check_rules() {
    const mp::Grid hook = hook_grid();
    const mp::Grid pinch = sample_map(".#\n#.\n").grid;
    const auto cost = [](const mp::Grid& grid, const mp::Rules& rules, Point goal) {
        return mp::Solver(grid, rules).find_path({0, 0}, goal).cost;
    };
    CHECK(cost(hook, {mp::Moves::eight, mp::CutCorners::never}, {3, 0}) == 7);
    CHECK(about(cost(hook, {mp::Moves::eight, mp::CutCorners::one_wall}, {3, 0}), 1 + 3 * root2));
    CHECK(cost(pinch, {mp::Moves::eight, mp::CutCorners::one_wall}, {1, 1}) == inf);
    CHECK(about(cost(pinch, {mp::Moves::eight, mp::CutCorners::always}, {1, 1}), root2));

    const mp::Grid slope = sample_map("1,2,5\n", {.costs = true}).grid;
    CHECK(cost(slope, {}, {2, 0}) == 7 && cost(slope, {.step_cost = mp::StepCost::average}, {2, 0}) == 5);
    const mp::Grid yard(5, 5);
    mp::Solver wide(yard, {.radius = 1});
    CHECK(!wide.is_usable({0, 2}) && wide.find_path({1, 1}, {3, 3}).cost == 4);
}

void check_queries() {
    const mp::Grid grid = hook_grid();
    mp::Solver solver(grid, {});
    CHECK(solver.find_path({.starts = {{0, 0}, {2, 2}}, .goals = {{3, 0}, {0, 1}}}).goal == Point{0, 1});
    const auto to = [&](mp::Edge edge) { return solver.find_path({.starts = {{2, 1}}, .goal_edges = {edge}}); };
    CHECK(to(mp::Edge::top).goal == Point{2, 0} && to(mp::Edge::bottom).goal == Point{2, 2});
    CHECK(to(mp::Edge::left).cost == 3 && to(mp::Edge::right).cost == 2 && to(mp::Edge::border).cost == 1);

    const Points starts{{0, 0}};
    const Points goals{{3, 0}};
    CHECK(solver.find_path({starts, goals}).cost == 7 && solver.find_path({starts, goals, {}, 7}).found());
    CHECK(solver.find_path({.starts = starts, .goals = goals, .max_cost = 6}).status == mp::Status::no_path);
    CHECK(solver.find_path({.starts = starts, .goals = goals, .path_form = mp::PathForm::turns}).path == hook_turns());
    const mp::Result bare = solver.find_path({.starts = starts, .goals = goals, .path_form = mp::PathForm::none});
    CHECK(bare.path.empty() && bare.steps == 7);
    const mp::Result smooth = solver.find_path({.starts = starts, .goals = goals, .smooth = true});
    CHECK(smooth.waypoints.at(0) == starts[0] && smooth.waypoints.back() == goals[0]);
    const mp::Result near = solver.find_path({.starts = goals, .goals = {{1, 0}}, .nearest = true});
    CHECK(near.status == mp::Status::nearest && near.goal == Point{2, 0} && near.cost == 1);
    const mp::Query brief{.starts = starts, .goals = goals, .algorithm = mp::Algorithm::bfs, .max_expansions = 1};
    CHECK(solver.find_path(brief).status == mp::Status::limit);

    const mp::Grid notch = sample_map("...\n...\n#..\n").grid;
    const mp::Result straight =
        mp::Solver(notch).find_path({.starts = starts, .goals = {{2, 2}}, .fewest_turns = true});
    CHECK(straight.path == Points{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}});
}

void check_fields() {
    static_assert(mp::Field::no_flow == 8 && mp::directions[0] == Point{0, -1});
    CHECK(Points(mp::directions.begin(), mp::directions.begin() + 8) ==
          Points{{0, -1}, {-1, 0}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, 1}, {1, -1}});
    const mp::Grid grid = hook_grid();
    mp::Solver solver(grid);
    const Point p{0, 0};
    const mp::Field field = solver.field({&p, 1});
    CHECK(field.width == 4 && field.height == 3);
    CHECK(field.costs == std::vector<double>{0, inf, 6, 7, 1, inf, 5, inf, 2, 3, 4, 5});
    CHECK(field.flow == std::vector<std::uint8_t>{8, 8, 2, 1, 0, 8, 2, 8, 0, 1, 1, 1});
    CHECK(field.cost({3, 0}) == 7 && field.next({3, 0}) == Point{2, 0} && !field.next(p) && !field.next({1, 0}));
    CHECK_THROWS(mp::OutsideError, field.cost({4, 0}));
    CHECK_THROWS(mp::OutsideError, field.next({4, 0}));
    CHECK(solver.field(Points{p, {3, 0}}).cost({2, 1}) == 2 && solver.field({{p, Point{3, 0}}}).cost({2, 1}) == 2);
    CHECK(solver.field(std::array{p}, 2).cost({1, 2}) == inf && solver.field({&p, 1}, 3, {}).cost({1, 2}) == 3);

    for (const mp::Field& f : {mp::Field{.width = 2, .height = 1, .costs = {0, 4}, .flow = {mp::Field::no_flow, 1}},
                               mp::Field{2, 1, {0, 4}, {8, 1}}}) {
        CHECK(f.width == 2 && f.height == 1 && f.cost({1, 0}) == 4 && f.next({1, 0}) == p);
    }
}

void check_traces() {
    const mp::Grid grid = hook_grid();
    mp::Solver solver(grid);
    const auto shows = [](const mp::Trace& trace, mp::EventKind kind, Point cell) {
        return std::ranges::any_of(trace.events, [&](const mp::Event& e) { return e.kind == kind && e.cell == cell; });
    };
    const mp::Trace deep = solver.record({.starts = {{0, 0}}, .goals = {{3, 0}}, .algorithm = mp::Algorithm::dfs});
    CHECK(!deep.cut && deep.result.path == hook_cells() && shows(deep, mp::EventKind::enter, {0, 1}));
    CHECK(shows(deep, mp::EventKind::leave, {3, 2}) && shows(deep, mp::EventKind::improve, {3, 0}));
    CHECK(held_by(std::as_const(solver).step_numbers()).cost({2, 1}) == 5);

    const mp::Query query{.starts = {{0, 0}}, .goals = {{3, 0}}, .algorithm = mp::Algorithm::bfs};
    const mp::Trace broad = solver.record(query, 1000, {});
    CHECK(shows(broad, mp::EventKind::discover, {0, 1}) && shows(broad, mp::EventKind::settle, {0, 1}));
    CHECK(!solver.step_numbers());
    const mp::Trace cut = solver.record(query, 2);
    CHECK(cut.cut && cut.events.size() == 2 && cut.result.cost == 7);
}

void check_batches() {
    mp::Grid grid = hook_grid();
    const std::vector<mp::Trip> trips{{{0, 0}, {3, 0}}, {{0, 0}, {1, 0}}, {{0, 0}, {0, 2}}};
    mp::Batch batch(grid);
    move_around(batch);
    const std::vector<mp::Result> results = batch.find_paths(trips);
    CHECK(results.size() == 3 && results[0].path == hook_cells() && results[1].status == mp::Status::blocked);
    CHECK(batch.find_paths({trips.data(), 1}, {.path_form = mp::PathForm::turns}).at(0).path == hook_turns());
    CHECK(mp::Batch(grid, {}, 2).find_paths(trips, {}, {}).at(2).cost == 2);
    CHECK(mp::Batch(grid, {mp::Moves::eight, mp::CutCorners::one_wall}).find_paths(trips).at(0).steps == 4);
    const mp::Index index = mp::Index::build(grid);
    CHECK(mp::Batch(index).find_paths(trips).at(0).cost == 7 && mp::Batch(index, 2).find_paths(trips).at(2).cost == 2);

    using Arrivals = std::vector<std::pair<std::size_t, double>>;
    Arrivals arrivals;
    const auto prepare = [&](std::size_t i, const mp::Result& result, double /*seconds*/) {
        return [&arrivals, i, cost = result.cost] { arrivals.emplace_back(i, cost); };
    };
    batch.stream(trips, {}, prepare);
    grid.set_open({1, 0}, true);
    const mp::Batch::Preparation preparation = [&](std::size_t i, mp::Result&& result, double seconds) {
        return mp::Batch::Delivery(prepare(i, result, seconds));
    };
    batch.stream(trips, {.max_cost = 2}, preparation, {});
    CHECK(arrivals == Arrivals{{0, 7}, {1, inf}, {2, 2}, {0, inf}, {1, 1}, {2, 2}});
}

void check_index() {
    const mp::Grid grid = hook_grid();
    const mp::Index index = mp::Index::build(grid);
    CHECK(index.distance({0, 0}, {3, 0}) == 7 && index.find_path({0, 0}, {3, 0}).path == hook_cells());
    CHECK(index.find_path({0, 0}, {3, 0}, mp::PathForm::turns).path == hook_turns());
    CHECK(index.find_path(hook_query()).algorithm == mp::Algorithm::index);
    CHECK(index.find_path({.starts = {{0, 0}}, .goal_edges = {mp::Edge::right}}, {}).goal == Point{3, 2});
    CHECK(index.is_usable({0, 0}) && !index.is_usable({1, 0}));
    CHECK(index.grid() == grid && index.rules() == mp::Rules{} && index.matches(grid) && !index.matches({4, 3}));
    const Points starts{{0, 0}, {3, 2}};
    CHECK(index.distances(starts, Points{{3, 0}, {0, 2}}) == std::vector<double>{7, 2, 4, 3});
    CHECK(index.distances({starts.data(), 1}, {&starts[1], 1}, {}) == std::vector<double>{5});
    CHECK_THROWS(mp::OutsideError, index.distance({0, 0}, {4, 0}));
    CHECK_THROWS(mp::BlockedError, index.distance({0, 0}, {1, 0}));

    const mp::Grid yard(5, 5);
    mp::Index other = mp::Index::build(yard, {.moves = mp::Moves::eight, .radius = 1});
    CHECK(about(other.distance({1, 1}, {3, 3}), 2 * root2) && other.rules().radius == 1);
    other = index;
    CHECK(other.matches(grid) && mp::Index::build(grid, {}, {.max_bytes = 100'000}).bytes() <= 100'000);
    CHECK(mp::Index::build(grid, {}, {0, 1}, {}).distance({0, 0}, {3, 0}) == 7);
    CHECK_THROWS(mp::InputError, mp::Index::build(grid, {}, {.max_bytes = 1}));
}

void check_index_files(const fs::path& folder) {
    const mp::Grid grid = hook_grid();
    const mp::Rules eight{mp::Moves::eight};
    const mp::Index index = mp::Index::build(grid, eight);
    std::stringstream bytes;
    index.write(bytes);
    CHECK(bytes.str().size() == index.bytes() && mp::Index::read(bytes).rules() == eight);
    CHECK(mp::Index::read(bytes.seekg(0), grid).distance({0, 0}, {3, 0}) == 7);
    CHECK(mp::Index::read(bytes.seekg(0), grid, eight).matches(grid));
    CHECK_THROWS(mp::InputError, mp::Index::read(bytes.seekg(0), grid, mp::Rules{}));
    std::istringstream nonsense("this is no index at all");
    CHECK_THROWS(mp::InputError, mp::Index::read(nonsense));

    const fs::path file = folder / "hook.index";
    index.save(file);
    CHECK(mp::Index::load(file).grid() == grid && mp::Index::load(file.string(), grid).rules() == eight);
    CHECK(mp::Index::load(file.c_str(), grid, eight).matches(grid) && mp::Index::load(file, grid, {}).matches(grid));
    CHECK(mp::Index::load(file, grid, std::nullopt).matches(grid));
    CHECK_THROWS(mp::InputError, mp::Index::load(file, mp::Grid(4, 3)));
    CHECK_THROWS(mp::FileError, mp::Index::load(folder / "missing"));
    CHECK_THROWS(mp::FileError, index.save(file / "below a file"));
}

void check_routes() {
    static_assert(mp::Routes::default_max_expansions == 100'000'000);
    const mp::Grid ring = sample_map("...\n.#.\n...\n").grid;
    mp::Routes routes(ring, {}, {.starts = {{0, 0}}, .goals = {{2, 0}}}, mp::RouteKind::all);
    move_around(routes);
    CHECK(routes.shortest_cost() == 2 && routes.next().path == Points{{0, 0}, {1, 0}, {2, 0}});
    CHECK(routes.next({}).cost == 6 && routes.next().status == mp::Status::no_path);
    const auto [status, count] = routes.count();
    CHECK(status == mp::Status::found && count == "2");

    const mp::Grid yard(3, 3);
    const mp::Query across{{{0, 0}}, {{2, 2}}};
    CHECK(mp::Routes(yard, {}, across).count({}).count == "6");
    CHECK(mp::Routes(yard, {mp::Moves::eight}, across, mp::RouteKind::shortest, {}).count().count == "1");
    const mp::Routes all{yard, {}, across, mp::RouteKind::all};
    CHECK(all.count(std::nullopt, {}).count == "12" && all.count(5).status == mp::Status::limit);
    CHECK_THROWS(mp::BlockedError, mp::Routes(ring, {}, {.starts = {{1, 1}}, .goals = {{2, 0}}}));

    for (const mp::RouteCount& c :
         {mp::RouteCount{.status = mp::Status::limit, .count = "5"}, mp::RouteCount{mp::Status::limit, "5"}}) {
        CHECK(c.status == mp::Status::limit && c.count == "5");
    }
    CHECK(mp::RouteCount{}.status == mp::Status::no_path && mp::RouteCount{}.count == "0");
}

void check_reading() {
    std::istringstream input(hook_text);
    const mp::Map hook = mp::read_map(input);
    CHECK(hook.starts == Points{{0, 0}} && hook.goals == Points{{3, 0}} && hook.moves == mp::Moves::four);
    CHECK(hook.grid.count_open() == 9 && !hook.format.empty() && !hook.frame.world && !hook.picture);
    const mp::Map table = sample_map("Level 3\n0,1,0\n0,0,0\n");
    CHECK(table.title == "Level 3" && !table.notes.empty() && !table.swap_option.empty() && table.corners_are_ends);
    CHECK(table.doubt_about_ends.empty() && sample_map("1,0,1\n1,1,1\n", {.wall = "0"}).grid == table.grid);
    CHECK(sample_map("1,0,1\n1,1,1\n", {.invert = true}).grid == table.grid);
    const mp::Map game = sample_map("type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
    CHECK(game.grid == table.grid && game.moves == mp::Moves::eight && !game.corners_are_ends);
    std::istringstream exercise("2 3  0 1 0  0 0 0");
    CHECK(mp::read_classic(exercise) == table.grid);
    CHECK_THROWS(mp::InputError, sample_map(""));

    mp::Query query;
    const std::string how = mp::find_ends(table, query);
    CHECK(!how.empty() && query.starts == Points{{0, 0}} && query.goals == Points{{2, 1}});
    CHECK(mp::find_ends(table, query).empty());
    query = {};
    mp::find_starts(hook, query);
    CHECK(query.starts == hook.starts && query.goals.empty() && mp::find_starts(hook, query).empty());
    query = {};
    CHECK_THROWS(mp::InputError, mp::find_ends(sample_map("###\n#.#\n###\n"), query));
}

void check_thin_walls() {
    const mp::Map map = sample_map("+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n");
    const mp::Frame& frame = map.frame;
    CHECK(frame.thin_walls && map.grid.width() == 5 && frame.size(map.grid) == Point{2, 2});
    CHECK(frame.to_grid({1, 0}) == Point{3, 1} && frame.to_user(Point{3, 1}) == Point{1, 0});
    CHECK(frame.to_grid(3) == 6 && frame.to_grid(2.0) == 4 && frame.to_grid(mp::Rules{}) == mp::Rules{});

    const mp::Query query = frame.to_grid({.starts = map.starts, .goals = map.goals}, map.grid);
    CHECK(query.starts == Points{{1, 1}} && query.goals == Points{{1, 3}});
    mp::Solver solver(map.grid, frame.to_grid({.moves = map.moves}));
    const mp::Result result = frame.to_user(solver.find_path(query));
    CHECK(result.cost == 3 && result.path == Points{{0, 0}, {1, 0}, {1, 1}, {0, 1}});
    CHECK(frame.to_user(solver.field(query.starts)).costs == std::vector<double>{0, 1, 3, 2});
    CHECK(frame.to_user(solver.record(query)).result.path == result.path);
    CHECK_THROWS(mp::OutsideError, frame.to_grid(mp::Query{.starts = {{2, 0}}}, map.grid));
    CHECK(mp::Frame{}.to_grid(Point{1, 0}) == Point{1, 0});
}

void check_worlds() {
    const mp::Frame named{.thin_walls = false,
                          .world = mp::World{.resolution = 0.5, .origin = {1, 2}, .yaw = 0, .height = 2}};
    for (const mp::Frame& frame : {named, mp::Frame{false, mp::World{0.5, {1, 2}, 0, 2}}}) {
        const mp::World world = held_by(frame.world);
        CHECK(world.resolution == 0.5 && world.origin.x == 1 && world.yaw == 0 && world.height == 2);
        CHECK(world.to_cell({2.1, 2.9}) == Point{2, 0} && world.to_cells(1.5) == 3);
        CHECK(about(world.to_position({2, 0}).x, 2.25) && about(world.to_position({2, 0}).y, 2.75));
    }
    const mp::World turned{.yaw = std::numbers::pi / 2, .height = 1};
    CHECK(turned.resolution == 1 && turned.to_cell({-0.5, 2.5}) == Point{2, 0});

    // Free, unknown and occupied.
    const mp::Image image{3, 1, 1, {254, 128, 0}};
    const mp::Map map = mp::read_ros(image, {.resolution = 0.5, .origin = {1, 2}});
    CHECK(map.moves == mp::Moves::eight && map.grid.is_open({0, 0}) && map.grid.count_open() == 1);
    CHECK(held_by(map.frame.world).to_cell({1.6, 2.1}) == Point{1, 0});
    CHECK(mp::read_ros(image, {}, {.unknown_open = true}).grid.count_open() == 2);
    CHECK(mp::read_ros(image, {.negate = true}).grid.is_open({2, 0}));
    CHECK(mp::read_ros(image, {.free_thresh = 0.6}).grid.is_open({1, 0}));
    CHECK(mp::read_ros(image, {.mode = "scale"}).grid.is_open({1, 0}));
    CHECK(mp::read_ros(image, {.mode = "raw"}).grid.is_open({2, 0}));
    CHECK_THROWS(mp::InputError, mp::read_ros(image, {.resolution = -1}));
}

// A maze with a gap above and one below, 8 pixels a cell, in a margin of 40.
mp::Image sample_picture() {
    const mp::Grid maze = sample_map("#.#####\n#.....#\n#####.#\n#.....#\n#.#####\n#.....#\n#####.#\n").grid;
    mp::Image image{136, 136, 1};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Point cell{x / 8 - 5, y / 8 - 5};
            image.pixels.push_back(maze.contains(cell) && !maze.is_open(cell) ? 0 : 255);
        }
    }
    return image;
}

void check_pictures() {
    const mp::Map map = mp::read_picture(sample_picture());
    CHECK(map.grid.width() == 136 && map.grid.is_open({52, 52}) && !map.grid.is_open({44, 52}));
    CHECK(held_by(map.gaps).size() == 2 && map.picture && map.picture->height == 136 && !map.corners_are_ends);
    CHECK(!map.grid.is_open({52, 5}) && mp::read_picture(sample_picture(), {.ends = {{52, 5}}}).grid.is_open({52, 5}));
}

void check_trips() {
    std::istringstream table("0,0,3,0\n1,2\n2,1,0,2\n");
    mp::TripReader reader(table, {4, 3});
    move_around(reader);
    const mp::TripLine first = held_by(reader.next());
    CHECK(!std::as_const(reader).is_scenario() && first.trip.goal == Point{3, 0} && first.line == 1 && !first.length);
    CHECK_THROWS(mp::InputError, reader.next());
    CHECK(held_by(reader.next()).trip.start == Point{2, 1} && !reader.next());

    std::istringstream scenario("version 1\n0\thook.map\t4\t3\t0\t0\t3\t0\t7.00\n");
    mp::TripReader published(scenario, {4, 3}, std::nullopt);
    const mp::TripLine line = held_by(published.next());
    CHECK(published.is_scenario() && line.line == 2 && line.length == 7 && line.decimals == 2);
    std::istringstream metres("1.1,2.9,2.1,2.1\n");
    CHECK(held_by(mp::TripReader(metres, {3, 2}, mp::World{0.5, {1, 2}, 0, 2}).next()).trip.goal == Point{2, 1});
}

std::uint32_t fingerprint_of(const mp::Grid& grid) {
    std::uint32_t sum = 0;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) sum = (sum * 3 + (grid.is_open({x, y}) ? 1 : 2)) % 1'000'003;
    }
    return sum;
}

// The same options give the same maze, so a program may store only a seed.
void check_generate() {
    constexpr std::array<std::string_view, 6> names{"backtracker", "kruskal", "prim", "wilson", "rooms", "rubble"};
    constexpr std::array<std::uint32_t, 6> prints{509292, 956954, 446971, 153636, 683768, 660203};
    for (std::size_t i = 0; i < names.size(); ++i) {
        CHECK(mp::style_names.at(i) == names.at(i));
        CHECK(fingerprint_of(mp::generate({21, 15, 7, static_cast<mp::Style>(i)})) == prints.at(i));
    }
    const mp::Grid usual = mp::generate();
    CHECK(usual.width() == 41 && usual.height() == 21 && usual == mp::generate({}, {}));
    CHECK(mp::generate({.loops = 0.5}).count_open() > usual.count_open() && mp::generate({.seed = 1}) != usual);
    CHECK(mp::generate({.style = mp::Style::rubble, .density = 0, .outer_wall = false}).count_open() == 861);
    CHECK_THROWS(mp::InputError, mp::generate({.loops = 2}));
}

void check_writing_text() {
    const mp::Grid grid = hook_grid();
    std::stringstream text;
    std::stringstream classic;
    std::stringstream game;
    mp::write_text(text, grid);
    mp::write_text(classic, grid, mp::TextFormat::classic);
    mp::write_text(game, grid, mp::TextFormat::movingai, {});
    CHECK(text.str() == ".#..\n.#.#\n....\n" && mp::read_classic(classic) == grid);
    CHECK(game.str().starts_with("type octile") && mp::read_map(game).grid == grid);
}

bool is_whole(const mp::Image& image) {
    return image.width > 0 && std::ssize(image.pixels) == std::ptrdiff_t{image.width} * image.height * image.channels;
}

void check_drawing() {
    const mp::Map map = sample_map(hook_text);
    const mp::Query query = hook_query();
    mp::Solver solver(map.grid);
    const mp::Trace trace = solver.record(query);
    const mp::Result& result = trace.result;
    const mp::Field field = solver.field(query.starts);

    CHECK(!mp::draw_text(map, query, result).empty() && !mp::draw_text(map, {}, result, {.colour = true}).empty());
    CHECK(mp::draw_text(map, query, result, {.columns = 1}).empty() && !mp::draw_text(map, query, {}).empty());
    CHECK(!mp::draw_text(map, field).empty() && mp::draw_text(map, field, {.lines = 1}).empty());
    CHECK(is_whole(mp::draw_image(map, query)) && is_whole(mp::draw_image(map, {.starts = {{0, 0}}})));
    CHECK(is_whole(mp::draw_image(map, query, result)) && is_whole(mp::draw_image(map, {}, result)));
    CHECK(is_whole(mp::draw_image(map, field)) && is_whole(mp::draw_image({map.grid}, query)));
    CHECK_THROWS(mp::OutsideError, mp::draw_image(map, {.starts = {{9, 9}}}));

    std::array<std::ostringstream, 4> svgs;
    mp::write_svg(svgs[0], map, query, "title");
    mp::write_svg(svgs[1], map, {.starts = {{0, 0}}}, "");
    mp::write_svg(svgs[2], map, query, result, std::string("title"));
    mp::write_svg(svgs[3], map, field, {});
    for (const std::ostringstream& svg : svgs) CHECK(svg.str().find("<svg") != std::string::npos);
    std::array<std::ostringstream, 2> pages;
    mp::write_replay(pages[0], map, query, {&trace, 1}, "title");
    mp::write_replay(pages[1], map, query, std::vector{trace, trace}, "");
    for (const std::ostringstream& page : pages) CHECK(page.str().find("<html") != std::string::npos);
}

void check_files(const fs::path& folder) {
    const fs::path file = folder / "hook.txt";
    std::ofstream(file) << hook_text;
    CHECK(mp::read_map(file).grid == hook_grid() && mp::read_map(file.string()).starts == Points{{0, 0}});
    CHECK(mp::read_map(file.c_str(), {.wall = "#"}).grid == hook_grid());
    std::ifstream stream(file);
    CHECK(mp::read_map(stream, {}).grid == hook_grid());
    CHECK_THROWS(mp::FileError, mp::read_map(folder / "missing"));

    const mp::Grid maze = mp::generate();
    std::ofstream cells(folder / "cells.png", std::ios::binary);
    std::ofstream pixels(folder / "pixels.png", std::ios::binary);
    mp::write_png(cells, maze);
    mp::write_png(pixels, sample_picture());
    CHECK(cells.flush() && mp::read_map(folder / "cells.png").grid == maze);
    CHECK(pixels.flush() && mp::read_map(folder / "pixels.png").grid == mp::read_picture(sample_picture()).grid);
    CHECK_THROWS(mp::InputError, mp::write_png(pixels, {.width = 2, .height = 2}));
}

void check_output_files(const fs::path& folder) {
    const fs::path file = folder / "output.txt";
    {
        mp::OutputFile output(file);
        std::ostream& out = output.stream();
        out << "size=? end";
        CHECK(out.tellp() == 10);
        out.seekp(5) << 7;
        CHECK(out.tellp() == 6);
        output.stream().seekp(0, std::ios::end) << '!';
        CHECK(out.seekp(-1, std::ios::cur).tellp() == 10 && out.good() && !fs::exists(file));
        output.commit();
    }
    mp::OutputFile(file.string()).stream() << "never committed";
    std::ostringstream content;
    content << std::ifstream(file).rdbuf();
    CHECK(content.str() == "size=7 end!");
    CHECK_THROWS(mp::FileError, mp::OutputFile(file / "below a file"));
}

// An exception fails its own topic, and the others still run.
template <class Work>
void run_topic(const char* name, const Work& work) {
    try {
        work();
    } catch (const std::exception& error) {
        std::cerr << "program.cpp: " << name << " threw: " << error.what() << '\n';
        ++failures;
    }
}

}  // namespace

#define RUN(...) run_topic(#__VA_ARGS__, [&] { __VA_ARGS__; })

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: program EMPTY_FOLDER\n";
        return 2;
    }
    RUN(check_enumerators());
    RUN(check_points());
    RUN(check_rules_struct());
    RUN(check_query_struct());
    RUN(check_result_struct());
    RUN(check_trace_structs());
    RUN(check_map_struct());
    RUN(check_reading_structs());
    RUN(check_option_structs());
    RUN(check_errors());
    RUN(check_control());
    RUN(check_grid());
    RUN(check_algorithm_table());
    RUN(check_algorithms());
    RUN(check_solver());
    RUN(check_rules());
    RUN(check_queries());
    RUN(check_fields());
    RUN(check_traces());
    RUN(check_batches());
    RUN(check_index());
    RUN(check_index_files(argv[1]));
    RUN(check_routes());
    RUN(check_reading());
    RUN(check_thin_walls());
    RUN(check_worlds());
    RUN(check_pictures());
    RUN(check_trips());
    RUN(check_generate());
    RUN(check_writing_text());
    RUN(check_drawing());
    RUN(check_files(argv[1]));
    RUN(check_output_files(argv[1]));
    if (failures != 0) return 1;
    std::cout << "The C++ program of release 1.0 works.\n";
}
