// mazepath mapf: paths for many agents at once, with no collisions.
#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "base/locate.hpp"
#include "base/stopwatch.hpp"
#include "commands/commands.hpp"
#include "mazepath/mapf.hpp"
#include "mazepath/trips.hpp"
#include "options/map_options.hpp"
#include "options/table_input.hpp"
#include "output/console.hpp"
#include "output/summary.hpp"

namespace mazepath::cli::commands {
namespace {

constexpr const char* mapf_examples = R"(  mazepath mapf warehouse.map trips.csv -o plan.html
  mazepath mapf level.map level.scen --agents 500 --seconds 5 --json
  mazepath mapf depot.txt robots.csv --exact -o plan.png)";

// Calls an agent by the line of its trip, and writes places as that line does.
class TripSpelling : public NumberedSpelling {
public:
    TripSpelling(const Notation& notation, std::span<const std::uint64_t> lines)
        : NumberedSpelling(notation.numbering), notation_(notation), lines_(lines) {}

    [[nodiscard]] std::string agent(Message::Agent agent) const override {
        return "the agent on line " + std::to_string(lines_[agent.number]);
    }
    [[nodiscard]] std::string place(Place place, bool /*has_floors*/) const override {
        return describe_point(place, notation_);
    }
    [[nodiscard]] std::string axis_order(bool has_floors) const override {
        if (!notation_.metres) return NumberedSpelling::axis_order(has_floors);
        return "X,Y is in" + std::string(notation_.position_unit);
    }

private:
    const Notation& notation_;
    std::span<const std::uint64_t> lines_;
};

class MapfCommand {
public:
    explicit MapfCommand(Options& options) {
        options.describe("Plan many trips at once, so that no two agents collide.", mapf_examples);
        map_options_.declare(options, {.use = detail::Feature::many_agents, .query = false, .threads = true});
        options.argument("TRIPS", trips_path_,
                         "A Moving AI scenario, or a CSV of sx,sy[,sz],gx,gy[,gz]. Give - for standard input.");
        options.flag("--json", json_, "Print the plan as JSON, with each agent's cell at each tick.");
        destination_.declare(options, {replay_format, png_format, svg_format},
                             "Write an .html page that plays the plan, or a .png or .svg picture of it.");
        options.option(Option::agents, most_agents_);
        options.option(Option::seconds, options_.seconds);
        options.option(Option::exact, options_.exact);
        options.option(Option::memory, max_mb_);
        options.lead_with({"--agents", "--seconds", "--exact", "--max-mb", "--json", "--output", "--format"});
    }

    Exit run() {
        options_.threads = map_options_.threads();
        if (max_mb_) options_.max_bytes = bytes_of(*max_mb_);
        TableInput input(trips_path_, map_options_.path());
        return map_options_.with_map([&](const Map& map) { return answer(map, input); }, &destination_, json_);
    }

private:
    Exit answer(const Map& map, TableInput& input) {
        destination_.protect(std::array{trips_path_});
        detail::about_file(input.name(), [&] { read_trips(map, input); });
        const Notation notation = map_options_.notation(map);
        const TripSpelling spelling(notation, lines_);
        const detail::Stopwatch stopwatch;
        try {
            plan_ = mapf(map, trips_, map_options_.rules(), options_, Progress("Planning").control());
        } catch (const InputError& error) {
            const Message message = error.message();
            if (!std::holds_alternative<Message::Agent>(message.parts().front())) throw;
            throw InputError(Message{Message::File{input.name()}, ": " + message.text(spelling)}, error.code());
        }
        const double seconds = stopwatch.seconds();
        if (destination_.is_wanted() && !plan_.paths.empty()) draw(map);
        json_ ? print_json(seconds, notation) : print_text(map, seconds, notation);
        if (plan_.status == Status::found) return Exit::done;
        (json_ ? std::cerr : destination_.report())
            << (plan_.status == Status::limit ? "Stopped: " : "There is no plan: ") << plan_.reason.text(spelling)
            << ".\n";
        return plan_.status == Status::limit ? Exit::limit : Exit::no_path;
    }

    // One trip past the limit is enough for the library to refuse them.
    void read_trips(const Map& map, TableInput& input) {
        TripReader reader(input.stream(), map, map_options_.world(map));
        while (trips_.size() <= max_agents && trips_.size() != most_agents_) {
            const std::optional<TripLine> line = reader.next();
            if (!line) break;
            trips_.push_back({line->start, line->goal});
            lines_.push_back(line->line);
        }
        if (trips_.empty()) throw InputError("there is no trip");
        if (trips_.size() <= max_agents && most_agents_ > trips_.size())
            print_error({"warning: " + input.name() + " has only " + std::to_string(trips_.size()) + " trips"});
    }

    void draw(const Map& map) {
        const Drawing drawing{.map = map, .rules = map_options_.rules(), .agents = plan_.paths};
        if (destination_.format() != replay_format.name) return destination_.write_picture(drawing);
        destination_.write([&](std::ostream& out) { drawing.write_replay(out, {}, title_of(map)); });
    }

    void print_json(double seconds, const Notation& notation) const {
        write_json_line(std::cout, [&](detail::JsonWriter& json) {
            const auto write_paths = [&](std::string_view key, const Notation& as) {
                json.key(key).array(plan_.paths, [&](const auto& path) { write_json_places(json, path, as); });
            };
            json.key("status").value(to_string(plan_.status));
            plan_.paths.empty() ? json.key("cost").null() : json.key("cost").value(plan_.cost);
            plan_.paths.empty() ? json.key("makespan").null() : json.key("makespan").value(plan_.makespan);
            json.key("lower_bound").value(plan_.lower_bound);
            json.key("exact").value(plan_.exact);
            json.key("seconds").value(seconds, 3);
            write_paths("paths", notation.in_cells());
            if (notation.metres) write_paths("paths_m", notation);
        });
    }

    void print_text(const Map& map, double seconds, const Notation& notation) const {
        constexpr std::size_t most_listed = 10;
        std::ostream& out = destination_.report();
        out << describe_reading(map, "");
        if (plan_.paths.empty()) return;
        for (std::size_t agent = 0; agent < trips_.size() && trips_.size() <= most_listed; ++agent)
            out << list_points(fmt::format("Agent {}:", agent), plan_.paths[agent], notation);
        out << fmt::format("The last of {} agent{} arrives at tick {}. The arrival times add up to {}, and ",
                           trips_.size(), trips_.size() == 1 ? "" : "s", plan_.makespan, plan_.cost)
            << (plan_.exact ? "no plan has less.\n" : fmt::format("no plan has less than {}.\n", plan_.lower_bound))
            << fmt::format("Planning took {:.1f} ms.", seconds * 1000)
            << (plan_.exact || options_.exact || options_.seconds
                    ? "\n"
                    : " For a cheaper plan, give --seconds or --exact.\n");
        if (trips_.size() > most_listed && !destination_.is_wanted())
            out << "For the paths, use -o FILE.html or --json.\n";
    }

    MapOptions map_options_;
    Destination destination_;
    std::string trips_path_;
    bool json_ = false;
    std::optional<std::uint64_t> most_agents_;
    std::optional<double> max_mb_;
    MapfOptions options_;
    std::vector<MapTrip> trips_;
    std::vector<std::uint64_t> lines_;
    MapfPlan plan_;
};

}  // namespace

Action mapf_command(Options& options) { return action_of<MapfCommand>(options); }

}  // namespace mazepath::cli::commands
