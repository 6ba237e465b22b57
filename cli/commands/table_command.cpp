// mazepath table: the cost between each two of many sites, and their paths.
#include <algorithm>
#include <cmath>
#include <iostream>

#include "base/locate.hpp"
#include "base/threads.hpp"
#include "commands/commands.hpp"
#include "mazepath/trips.hpp"
#include "options/map_options.hpp"
#include "options/table_input.hpp"
#include "output/console.hpp"
#include "output/field_formats.hpp"

namespace mazepath::cli::commands {
namespace {

constexpr const char* table_examples = R"(  mazepath table level.map depots.csv
  mazepath table office.yaml desks.csv --world --radius 0.2 --snap --json
  mazepath table slope.tif huts.geojson --costs --world -o network.gpkg
  mazepath table level.map depots.csv --index level.index)";

// The table of this many points takes 800 MB.
constexpr std::size_t most_points = 10'000;
// A layer is held in memory, and has a path for each pair.
constexpr std::size_t most_points_with_paths = 300;

// A spreadsheet would run a name such as "=1+1" as a formula, unless an apostrophe comes first.
void write_name(detail::TextWriter& text, std::string_view name) {
    const std::size_t first = name.find_first_not_of(' ');
    text << (first < name.size() && name.find_first_of("=+-@") == first ? "\"'" : "\"");
    for (const char letter : name) letter == '"' ? text << "\"\"" : text << letter;
    text << '"';
}

void print_csv(std::ostream& out, const Field& table, std::span<const Site> named) {
    detail::TextWriter text(out);
    if (!named.empty()) text << "from";
    for (const Site& site : named) write_name(text << ',', site.name);
    if (!named.empty()) text << '\n';
    for (std::size_t i = 0; i < table.costs.size(); ++i) {
        if (!named.empty() && i % table.width == 0) {
            write_name(text, named[i / table.width].name);
            text << ',';
        }
        if (std::isfinite(table.costs[i])) text << table.costs[i];
        text << ((i + 1) % table.width == 0 ? '\n' : ',');
    }
    text.flush();
}

class TableCommand {
public:
    explicit TableCommand(Options& options) {
        options.describe("Find the cost between every pair of points, on all cores.", table_examples);
        map_options_.declare(options, {.use = detail::Feature::table, .index = true, .threads = true});
        options.argument("POINTS", points_, "A CSV of x,y[,z], or a vector file. Give - for standard input.");
        options.flag("--json", json_, "Print JSON instead of CSV. Both have one row for each start.");
        destination_.declare(
            options, {geojson_format, geopackage_format, png_format, svg_format},
            "Also write the path of every pair, as one .geojson or .gpkg layer, or a .png or .svg picture.");
        options.lead_with({"--costs", "--moves", "--world", "--json", "--output"});
    }

    Exit run() {
        if (points_ == "-" || !is_vector_file(points_)) input_.emplace(points_, map_options_.path());
        return map_options_.with_map([&](const Map& map) { return answer(map); }, &destination_, json_);
    }

private:
    Exit answer(const Map& map) {
        const MapSolver solver = map_options_.solver(map);
        const MapQuery options = map_options_.query(map);
        detail::about_file(input_name(points_), [&] { input_ ? read_points(*input_, map) : read_features(map); });
        const auto count = static_cast<std::int32_t>(sites_.size());
        // A field of this size has the same rows as the table.
        const Field table{.width = count, .height = count, .costs = find_costs(solver, options)};
        if (destination_.is_wanted())
            destination_.write_network(drawing_of(map, options), find_paths(solver, options, table));
        const std::span<const Site> named = input_ ? std::span<const Site>() : sites_;
        json_ ? write_field_json(std::cout, table, false, named, {}) : print_csv(destination_.report(), table, named);
        return Exit::done;
    }

    [[nodiscard]] std::size_t most() const { return destination_.is_wanted() ? most_points_with_paths : most_points; }

    void read_points(TableInput& input, const Map& map) {
        destination_.protect(std::array{points_});
        for (const auto& [place, line, name] :
             detail::read_places(input.stream(), map, map_options_.world(map), most())) {
            sites_.push_back({name.empty() ? std::to_string(sites_.size() + 1) : name, {place}});
            lines_.push_back(line);
        }
    }

    void read_features(const Map& map) {
        SiteLayer layer = read_sites(points_, map);
        destination_.protect(layer.files);
        sites_ = std::move(layer.sites);
        if (sites_.empty()) throw InputError("the layer has no feature");
        if (sites_.size() > most()) {
            throw InputError(Message{"the features are past the limit of " + std::to_string(most()) + "; give fewer"},
                             ErrorCode::too_large);
        }
        for (Site& site : sites_) {
            site.cells = detail::centred_on(std::move(site.cells), map, map_options_.side(map));
            if (site.cells.empty()) throw InputError("the feature '" + site.name + "' is outside the map; remove it");
        }
    }

    [[nodiscard]] std::vector<double> find_costs(const MapSolver& solver, MapQuery query) const {
        for (const Site& site : sites_) query.start_areas.push_back(site.cells);
        query.goal_areas = query.start_areas;
        try {
            return solver.distances(query, Progress("Routing").control());
        } catch (InputError& error) {
            const auto bad = std::ranges::find(sites_, error.place(), [](const Site& site) { return site.cells[0]; });
            if (bad == sites_.end() || error.code() == ErrorCode::bad_input) throw;
            detail::locate(error, {input_ ? Message::Part(Message::Line{lines_[bad - sites_.begin()]})
                                          : "the feature '" + bad->name + "'"});
            detail::locate(error, {Message::File{input_name(points_)}});
            throw;
        }
    }

    // The sites are numbered like stops.
    [[nodiscard]] Drawing drawing_of(const Map& map, const MapQuery& options) const {
        Drawing drawing{map, map_options_.rules(), {.avoid = options.avoid, .avoid_areas = options.avoid_areas}};
        for (const Site& site : sites_) drawing.ends.via.push_back(site.cells[site.cells.size() / 2]);
        return drawing;
    }

    // The way back may differ, so each pair has two paths.
    [[nodiscard]] std::vector<NamedPath> find_paths(const MapSolver& solver, const MapQuery& options,
                                                    const Field& table) const {
        std::vector<NamedPath> paths(table.costs.size());
        const auto find = [&](unsigned /*worker*/, std::size_t pair, const Control& control) {
            const Site& from = sites_[pair / sites_.size()];
            const Site& to = sites_[pair % sites_.size()];
            if (&from == &to || std::isinf(table.costs[pair])) return detail::Delivery();
            MapQuery query = options;
            query.start_areas = {from.cells};
            query.goal_areas = {to.cells};
            paths[pair] = {.result = solver.find_path(query, control), .from = from.name, .to = to.name};
            return detail::Delivery();
        };
        detail::run_in_order(paths.size(), detail::thread_count(map_options_.threads()), find,
                             Progress("Finding the paths").control());
        return paths;
    }

    MapOptions map_options_;
    Destination destination_;
    std::string points_;
    bool json_ = false;
    // Only a plain table has an input, and the number of each site's line.
    std::optional<TableInput> input_;
    std::vector<std::uint64_t> lines_;
    std::vector<Site> sites_;
};

}  // namespace

Action table_command(Options& options) { return action_of<TableCommand>(options); }

}  // namespace mazepath::cli::commands
