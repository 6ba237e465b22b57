// Building, storing and querying an index.
#include "bytes.hpp"
#include "points.hpp"
#include "shared_solver.hpp"

namespace mazepath::python {
namespace {

using namespace nb::literals;

void build_index(SharedIndex* self, SharedMap& own, nb::handle max_bytes, nb::handle threads, nb::handle progress,
                 const nb::dict& keywords) {
    const auto rules = from_keywords<Rules>(keywords);
    const MapSolver solver(own.map, rules, to_threads(threads));
    warn(solver.warnings());
    const std::uint64_t most = max_bytes.is_none() ? 0 : to_whole("max_bytes", max_bytes);
    without_gil([&](Work& work) { new (self) SharedIndex(own, solver.build_index(most, work.control()), rules); },
                progress);
}

// Returns `use(grid)`, with the grid that an index under these rules holds.
template <class Use>
auto with_seen_grid(const Map& map, const MapRules& rules, Use use) {
    if (rules.tile_costs.empty() && !rules.inflate) return use(map.grid);
    return use(MapSolver(map, rules).seen_grid());
}

// If there are no keywords, the rules come from the file.
void read_index(SharedIndex* self, SharedMap& own, const nb::bytes& data, const nb::dict& keywords) {
    const std::string_view bytes = view_of(data);
    std::optional<MapRules> given = !keywords.empty() ? std::optional(from_keywords<Rules>(keywords)) : std::nullopt;
    // A stored radius of less than a cell is known to be in cells, and so must not be taken for a mistake.
    if (given && !given->world && !given->cell_size) given->cell_size = CellSize{};
    without_gil([&](Work& work) {
        const Index index = with_seen_grid(own.map, given.value_or(MapRules()), [&](const Grid& grid) {
            const Index stored = Index::read(BytesInput(bytes, work).stream());
            // The tiles' default walls would be mistaken for edits of the tiles that have costs.
            if (!given && !own.map.tiles.empty() && !stored.matches(grid)) {
                throw InputError(Message{"the index is not of these tiles as they are; give the ", Option::tile_costs,
                                         " that it was built with"},
                                 ErrorCode::wrong_index);
            }
            return stored.updated(grid);
        });
        MapRules rules = given.value_or(index.rules());
        rules.wrap = rules.wrap.value_or(Wrap::none);  // An index never wraps, even on a raster that spans the globe.
        new (self) SharedIndex(own, index, rules);
    });
}

void update_index(SharedIndex* self, SharedMap& own, const SharedIndex& built) {
    const auto update = [&](const Grid& grid) { return built.index.updated(grid); };
    without_gil([&](Work&) { new (self) SharedIndex(own, with_seen_grid(own.map, built.rules, update), built.rules); });
}

nb::dict keywords_of(const SharedIndex& shared) {
    const Rules rules = shared.index.rules();
    nb::dict keywords;
    const Moves moves = shared.solver.moves();
    keywords["moves"] = moves == Moves::any ? to_text(to_string(moves)) : nb::int_(static_cast<int>(moves));
    keywords["radius"] = detail::with_saved_rules(shared.own.map, shared.rules).radius;
    const auto add_choice = [&](Option option, std::size_t choice) {
        const detail::OptionInfo& info = detail::option_info(option);
        if (choice != 0) keywords[to_text(info.keyword)] = to_text(info.choices[choice]);
    };
    add_choice(Option::cut_corners, static_cast<std::size_t>(rules.cut_corners));
    add_choice(Option::step_cost, static_cast<std::size_t>(rules.step_cost));
    if (shared.rules.world) keywords["world"] = true;
    if (!shared.rules.world && rules.cell_size && rules.cell_size != CellSize{})
        keywords["cell_size"] = nb::make_tuple(rules.cell_size->y, rules.cell_size->x);
    const Map& map = shared.own.map;
    if (map.frame.world && map.frame.world->spans_globe(map.size().x)) keywords["wrap"] = "none";
    if (rules.unit) {
        keywords["unit"] =
            shared.rules.world && shared.rules.unit ? nb::cast(*shared.rules.unit) : nb::cast(std::lround(*rules.unit));
    }
    if (!shared.rules.tile_costs.empty()) keywords["tile_costs"] = to_text(shared.rules.tile_costs);
    if (const std::optional<Inflation>& inflate = shared.rules.inflate)
        keywords["inflate"] = nb::make_tuple(inflate->reach, inflate->scale, inflate->weight);
    return keywords;
}

nb::bytes bytes_of(const SharedIndex& shared) {
    return bytes_written([&](std::ostream& out) { without_gil([&](Work&) { shared.index.write(out); }); });
}

double look_up_distance(SharedIndex& shared, nb::handle start, nb::handle goal) {
    const Place from = to_place("start", start, shared.form());
    const Place to = to_place("goal", goal, shared.form());
    return without_gil([&](Work&) { return shared.solver.distance(from, to); });
}

}  // namespace

void bind_index(nb::module_& module) {
    nb::class_<SharedIndex>(module, "Index")
        .def("__init__", build_index, "map"_a, "max_bytes"_a.none(), "threads"_a.none(), "progress"_a.none(),
             "keywords"_a, nb::keep_alive<1, 2>())
        .def("__init__", read_index, "map"_a, "data"_a, "keywords"_a, nb::keep_alive<1, 2>())
        .def("__init__", update_index, "map"_a, "built"_a, nb::keep_alive<1, 2>())
        .def("written", bytes_of)
        .def("size", [](const SharedIndex& shared) { return shared.index.bytes(); })
        .def("rules", keywords_of)
        .def("matches",
             [](const SharedIndex& shared, SharedMap& other) {
                 const auto matches = [&](const Grid& grid) { return shared.index.matches(grid); };
                 return other.reading([&](Work&) { return with_seen_grid(other.map, shared.rules, matches); });
             })
        .def("find_path", search_path<SharedIndex>, "start"_a.none(), "goal"_a.none(), "keywords"_a)
        .def("distance", look_up_distance)
        .def("distances", search_distances<SharedIndex>, "starts"_a, "goals"_a, "progress"_a.none(), "keywords"_a);
}

}  // namespace mazepath::python
