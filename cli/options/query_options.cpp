#include "options/query_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/typed_numbers.hpp"
#include "output/console.hpp"

namespace mazepath::cli::inline options {
namespace {

Place parse_place(Option end, const std::string& text, const Map& map, const std::optional<World>& world) {
    const std::string flag = detail::option_info(end).flag();
    if (world) {
        const std::vector<double> metres = detail::parse_coordinates<double>(text, ',');
        if (metres.size() == 2 && std::isfinite(metres[0]) && std::isfinite(metres[1]))
            return to_place(world->to_cell({metres[0], metres[1]}));
        throw InputError(flag + " takes X,Y in the map's coordinates under --world, as in 1.5,-2, not '" + text + "'");
    }
    const std::vector<std::int32_t> cell = detail::parse_coordinates<std::int32_t>(text, ',');
    if (cell.empty()) {
        throw InputError(
            flag + (map.report.numbering.is_row_first ? " takes a row and a column" : " takes a column and a row") +
            ", as in 3,7" + (end == Option::goal ? ", or top, bottom, left, right, border, centre or keys" : "") +
            ", not '" + text + "'" +
            (text.find('.') != std::string::npos ? "; for map coordinates or metres add --world" : ""));
    }
    if (map.frame.has_floors() != (cell.size() == 3)) {
        throw InputError(flag + " " + text +
                         (cell.size() == 3
                              ? " has three coordinates, and this map has no floors; give X,Y, or for text add --floors"
                              : " has two coordinates, and this map has floors; give X,Y,Z"));
    }
    return map.report.numbering.read({cell[0], cell[1], cell.size() == 3 ? cell[2] : 0}, cell.size() == 3);
}

// No point and no name of a goal has a letter after a dot, or a slash.
bool names_file(const std::string& text) {
    const std::size_t dot = text.rfind('.');
    const bool has_extension = dot != std::string::npos && dot + 1 < text.size() && text[dot + 1] >= 'A';
    return detail::parse_coordinates<double>(text, ',').empty() &&
           (has_extension || text.find('/') != std::string::npos);
}

// On a level, any word is taken for an object's name, so that a wrong one gets the list of names.
bool names_object(Option option, const std::string& text, const Map& map) {
    if (!detail::parse_coordinates<double>(text, ',').empty() || (option == Option::goal && MapQuery().add_goal(text)))
        return false;
    const auto has_it = [&](const MapObject& object) { return detail::is_named(object, text); };
    const bool is_word = !text.empty() && text.find_first_of("0123456789+-.,") != 0 && !names_file(text);
    return std::ranges::any_of(map.objects, has_it) || (is_word && !map.report.layers.empty());
}

bool names_sites(Option option, const std::string& text, const Map& map) {
    return names_file(text) || names_object(option, text, map);
}

SiteLayer objects_named(const std::string& name, const Map& map) {
    std::vector<std::vector<Place>> areas = map.areas_of(name);
    SiteLayer layer;
    for (const MapObject& object : map.objects) {
        if (detail::is_named(object, name)) {
            layer.sites.push_back(
                {printable(object.name.empty() ? name : object.name), std::move(areas[layer.sites.size()])});
        }
    }
    return layer;
}

void add_sites(Option option, std::span<const Site> sites, MapQuery& query) {
    for (const Site& site : sites) {
        if (option == Option::avoid) query.avoid_areas.push_back(site.cells);
        if (option == Option::start) query.start_areas.push_back(site.cells);
        if (option == Option::goal) query.goal_areas.push_back(site.cells);
        if (option == Option::via) query.via_areas.push_back(site.cells);
    }
}

// A layer of barriers or of destinations often covers more than the map, but a stop cannot be left out.
void check_off_map(Option option, const std::string& file, std::span<const Site> sites) {
    const auto is_off = [](const Site& site) { return site.cells.empty(); };
    const auto count = std::ranges::count_if(sites, is_off);
    if (option == Option::avoid && count < std::ssize(sites)) return;
    const Message::File name{file};
    if (option != Option::avoid && sites.empty()) throw InputError(Message{name, ": the layer has no feature"});
    if (count == 0) return;
    const std::string first = "'" + std::ranges::find_if(sites, is_off)->name + "'";
    if (option == Option::via || (option != Option::avoid && count == std::ssize(sites)))
        throw InputError(Message{name, ": the feature " + first + " is outside the map"});
    print_error({"warning: ", name,
                 fmt::format(": skipping {} of {} features outside the map, such as {}", count, sites.size(), first)});
}

}  // namespace

std::string name_at(std::span<const Site> sites, Place place) {
    std::pair<double, const Site*> nearest{HUGE_VAL, nullptr};
    for (const Site& site : sites) {
        for (const Place cell : site.cells)
            nearest = std::min(nearest, {std::hypot(cell.x - place.x, cell.y - place.y), &site});
    }
    return nearest.second != nullptr ? nearest.second->name : "";
}

std::vector<Point> QueryOptions::typed_cells(detail::Numbering numbering) const {
    std::vector<Point> cells;
    for (const auto& [option, texts] : places_) {
        for (const std::string& text : texts) {
            const std::vector<std::int32_t> cell = detail::parse_coordinates<std::int32_t>(text, ',');
            if (option != Option::avoid && !cell.empty())
                cells.push_back(numbering.read({cell[0], cell[1]}, false).flat());
        }
    }
    return cells;
}

// An avoided cell is where it is given, and any other place is where the agent has its centre.
std::uint64_t QueryOptions::side_for(Option option) const { return option == Option::avoid ? 1 : side_; }

Place QueryOptions::place_of(Option option, const std::string& text, const Map& map) const {
    return parse_place(option, text, map, world_ ? std::optional(world_->for_agent(side_for(option))) : std::nullopt);
}

void QueryOptions::resolve_on(Map& map, const Rules& rules) {
    if (rules.world) world_ = map.frame.world;
    side_ = detail::centred_side(map, rules);
    for (const auto& entry : places_) {
        const auto& [option, texts] = entry;
        const auto is_layer = [&](const std::string& text) { return names_sites(entry.first, text, map); };
        if (std::ranges::none_of(texts, is_layer)) continue;
        std::vector<Site>& sites = sites_[option];
        for (const std::string& text : texts) {
            if (option == Option::goal && MapQuery().add_goal(text)) continue;
            if (!is_layer(text)) {
                // A typed point keeps its number among the sites. An avoided one is an agent, and so is no barrier.
                if (option != Option::avoid) sites.push_back({text, {place_of(option, text, map)}});
                continue;
            }
            SiteLayer layer = names_object(option, text, map) ? objects_named(text, map) : read_sites(text, map);
            for (Site& site : layer.sites)
                site.cells = detail::centred_on(std::move(site.cells), map, side_for(option));
            check_off_map(option, text, layer.sites);
            sites.insert(sites.end(), layer.sites.begin(), layer.sites.end());
            map.files.insert(map.files.end(), layer.files.begin(), layer.files.end());
        }
    }
}

std::span<const Site> QueryOptions::sites(Option option) const {
    const auto found = sites_.find(option);
    return found != sites_.end() ? found->second : std::span<const Site>();
}

void QueryOptions::declare_ends(Options& options) {
    for (const Option end : {Option::start, Option::goal}) options.places(detail::option_info(end), places_[end]);
}

void QueryOptions::declare(Options& options, detail::Feature use) {
    for (const detail::OptionRow<MapQuery>& row : detail::option_rows<MapQuery>()) {
        if (!detail::is_used_by(row.option, use)) continue;
        if (row.kind == detail::OptionKind::places) {
            options.places(row, places_[row.option]);
        } else if (row.option == Option::algorithm) {
            std::string help = "The search to run. Default: auto.";
            if (use == detail::Feature::path) help += " A list such as dfs,bfs compares them.";
            for (const AlgorithmInfo& info : mazepath::algorithms())
                help += fmt::format("\n  {:10} {}", info.name, info.summary);
            options.option(row.flag(), "NAME", algorithms_, help);
        } else {
            options.member(row, query_);
        }
        if (row.option == Option::path_form) options.flag("--no-path", no_path_, "The same as --path-form none.");
    }
}

MapQuery QueryOptions::query(const Map& map) const {
    MapQuery query = query_;
    query.algorithm = algorithms().front();
    if (no_path_) query.path_form = PathForm::none;
    for (const auto& [option, texts] : places_) {
        std::vector<Place> places;
        for (const std::string& text : texts) {
            if (option == Option::goal && query.add_goal(text)) continue;
            const bool is_site = option == Option::avoid ? names_sites(option, text, map) : sites_.contains(option);
            if (!is_site) places.push_back(place_of(option, text, map));
        }
        if (const auto* const row = detail::find_option<MapQuery>(detail::option_info(option).keyword)) {
            row->store(query, places);
        } else {
            (option == Option::start ? query.starts : query.goals) = std::move(places);
        }
        add_sites(option, sites(option), query);
    }
    return query;
}

std::vector<Algorithm> QueryOptions::algorithms() const {
    std::string names = algorithms_;
    std::erase(names, ' ');
    std::vector<Algorithm> listed;
    for (std::size_t first = 0, end = 0; first <= names.size(); first = end + 1) {
        end = std::min(names.find(',', first), names.size());
        const Algorithm algorithm = parse_algorithm(std::string_view(names).substr(first, end - first));
        if (std::ranges::count(listed, algorithm) == 0) listed.push_back(algorithm);
    }
    return listed;
}

std::string QueryOptions::name_of_end(Place place, const Map& map) const {
    for (const auto& [what, option] : {std::pair{"the start ", Option::start},
                                       {"the stop ", Option::via},
                                       {"the goal ", Option::goal},
                                       {"the avoided cell ", Option::avoid}}) {
        for (const Site& site : sites(option)) {
            if (std::ranges::count(site.cells, place) > 0) return what + ("'" + site.name + "'");
        }
        if (!world_ || !places_.contains(option) || sites_.contains(option)) continue;
        for (const std::string& text : places_.at(option)) {
            if (!MapQuery().add_goal(text) && place_of(option, text, map) == place) return what + text;
        }
    }
    return "";
}

}  // namespace mazepath::cli::inline options
