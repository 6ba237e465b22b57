#include "support/maps.hpp"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <random>

#include "mazepath/files.hpp"
#include "mazepath/generate.hpp"
#include "mazepath/solver.hpp"
#include "mazepath/trips.hpp"

namespace bench {
namespace {

using namespace mazepath;
namespace fs = std::filesystem;

GameMap with_random_trips(const std::string& name, const Grid& grid) {
    const std::vector<Trip> trips = random_trips(grid, 300);
    const Solver solver(grid, {.moves = Moves::eight});
    std::vector<double> costs(trips.size());
    std::ranges::transform(trips, costs.begin(), [&](Trip trip) { return solver.distance(trip.start, trip.goal); });
    return with_files(name, grid, trips, costs);
}

GameMap from_files(const fs::path& file, const fs::path& scenario) {
    const Map read = read_map(file);
    GameMap map{file.stem().string(), read.grid, {}, fs::absolute(file), fs::absolute(scenario)};
    std::ifstream input(scenario);
    TripReader reader(input, read);
    while (const std::optional<TripLine> line = reader.next()) {
        const Trip trip{{line->start.x, line->start.y}, {line->goal.x, line->goal.y}};
        if (line->length != 0.0 || trip.start == trip.goal) map.trips.push_back(trip);
    }
    return map;
}

}  // namespace

GameMap with_files(const std::string& name, const Grid& grid, std::vector<Trip> trips,
                   const std::vector<double>& costs) {
    GameMap map{name, grid, std::move(trips), scratch_folder() / (name + ".map"),
                scratch_folder() / (name + ".map.scen")};
    std::ofstream map_file(map.map_file);
    write_text(map_file, grid, TextFormat::movingai);
    std::ofstream scenario(map.scenario_file);
    scenario << "version 1\n" << std::setprecision(12);
    for (std::size_t i = 0; const auto& [start, goal] : map.trips) {
        scenario << "0\t" << name << ".map\t" << grid.width() << '\t' << grid.height() << '\t' << start.x << '\t'
                 << start.y << '\t' << goal.x << '\t' << goal.y << '\t' << costs.at(i++) << '\n';
    }
    return map;
}

const fs::path& scratch_folder() {
    static const struct Folder {
        fs::path path = fs::temp_directory_path() / ("mazepath-bench-" + std::to_string(std::random_device()()));
        Folder() { fs::create_directory(path); }
        ~Folder() {
            std::error_code ignored;
            fs::remove_all(path, ignored);
        }
    } folder;
    return folder.path;
}

std::vector<GameMap> game_maps(const fs::path& folder) {
    std::vector<GameMap> maps;
    if (folder.empty()) {
        maps.push_back(with_random_trips("corridors", generate({.width = 511, .height = 511})));
        maps.push_back(with_random_trips("wide-maze", magnified(generate({.width = 63, .height = 63}), 8)));
        maps.push_back(with_random_trips("rooms", generate({.width = 511, .height = 511, .style = Style::rooms})));
        maps.push_back(
            with_random_trips("blocks", magnified(generate({.width = 85, .height = 85, .style = Style::rubble}), 12)));
        maps.push_back(with_random_trips(
            "rubble", generate({.width = 511, .height = 511, .style = Style::rubble, .density = 0.2})));
        return maps;
    }
    for (const fs::path& file : files_in(folder, ".map")) {
        const fs::path scenario = file.string() + ".scen";
        if (fs::exists(scenario)) maps.push_back(from_files(file, scenario));
    }
    return maps;
}

std::vector<Trip> random_trips(const Grid& grid, std::size_t count) {
    std::mt19937_64 random(1);
    const auto open_cell = [&] {
        for (;;) {
            const Point cell{static_cast<int>(random() % grid.width()), static_cast<int>(random() % grid.height())};
            if (grid.is_open(cell)) return cell;
        }
    };
    const Solver solver(grid);
    std::vector<Trip> trips;
    while (trips.size() < count) {
        const Trip trip{open_cell(), open_cell()};
        if (solver.find_path(trip.start, trip.goal).found()) trips.push_back(trip);
    }
    return trips;
}

Grid magnified(const Grid& grid, int factor) {
    Grid large(std::int64_t{grid.width()} * factor, std::int64_t{grid.height()} * factor);
    for (int y = 0; y < large.height(); ++y) {
        for (int x = 0; x < large.width(); ++x) large.set_open({x, y}, grid.is_open({x / factor, y / factor}));
    }
    return large;
}

std::vector<fs::path> files_in(const fs::path& folder, const std::string& extension) {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == extension) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace bench
