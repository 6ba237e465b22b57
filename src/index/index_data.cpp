#include "index/index_data.hpp"

#include <cmath>
#include <string>

#include "base/option_table.hpp"
#include "base/rounded.hpp"
#include "index/hubs/build/build_tables.hpp"
#include "index/hubs/hub_backend.hpp"
#include "index/landmarks/landmark_backend.hpp"

namespace mazepath::detail::index {
namespace {

// Inflated costs depend on the rules' scale in their last digits, and the sizes of rows on the library that projected
// them. The landmarks' bounds leave room for far more.
constexpr double rounding = 1e-8;

std::string spelled(double number) { return rounded(number, 15); }

Message as_options(const GridRules& rules) {
    Message options{Message::Setting(Option::moves, std::string(to_string(rules.moves)))};
    const auto add_choice = [&](Option option, std::size_t choice) {
        if (choice != 0) options += {" ", Message::Setting(option, choice_name(option, choice))};
    };
    add_choice(Option::cut_corners, static_cast<std::size_t>(rules.cut_corners));
    add_choice(Option::step_cost, static_cast<std::size_t>(rules.step_cost));
    if (rules.radius != 0) options += {" ", Message::Setting(Option::radius, spelled(rules.radius))};
    if (rules.unit != 1) options += {" ", Message::Setting(Option::unit, std::to_string(rules.unit))};
    if (!rules.cell_size.rows.empty()) return options += {" ", Option::world};
    if (rules.cell_size == CellSize{}) return options;
    return options +=
           {" ", Message::Setting(Option::cell_size, spelled(rules.cell_size.x) + ',' + spelled(rules.cell_size.y))};
}

[[noreturn]] void refuse_index(Message message) { throw InputError(std::move(message), ErrorCode::wrong_index); }

// `fixed` is the size of the index with empty tables.
hubs::build::Budget table_budget(std::uint64_t max_bytes, std::uint64_t fixed) {
    constexpr std::uint64_t usual = 60'000'000;
    constexpr std::uint64_t most = 1'000'000'000;
    // Array indexes in the tables have 32 bits.
    constexpr std::uint64_t addressable = 16'000'000'000;
    if (max_bytes == 0) return {.most = most - std::min(fixed, most), .usual = usual - std::min(fixed, usual)};
    if (max_bytes < fixed) {
        throw InputError(Message{"an index of this map takes at least " + std::to_string(fixed) + " bytes; raise ",
                                 Option::index_size});
    }
    const std::uint64_t room = std::min(max_bytes - fixed, addressable);
    return {.most = room, .usual = room};
}

// Resets the rules that make no difference to their defaults.
GridRules essential_rules(GridRules rules, bool is_on_costs) {
    if (rules.moves == Moves::four) rules.cut_corners = CutCorners::never;
    if (!is_on_costs) rules.step_cost = StepCost::enter;
    return rules;
}

}  // namespace

IndexData::IndexData(file::IndexFile contents)
    : file(std::move(contents)),
      backend(file.tables->empty() ? landmarks::make_backend(*file.landmarks, file.rules)
                                   : hubs::make_backend(*file.tables, terrain)) {}

IndexData::Shared IndexData::build(const Grid& grid, const GridRules& rules, std::uint64_t max_bytes, unsigned threads,
                                   const Control& control) {
    const bool is_on_costs = rules.moves != Moves::any && is_weighted(grid, rules);
    file::IndexFile file{grid.is_plain() ? Grid(grid.bits()) : grid, essential_rules(rules, is_on_costs)};
    const hubs::build::Budget budget = table_budget(max_bytes, file::file_bytes(file));
    const Terrain terrain(file.grid, file.rules);
    // Hub labels hold lines at any angle only for a point on square cells.
    const bool suits_hubs =
        rules.moves == Moves::any ? rules.radius == 0 && rules.cell_size.is_square() : !terrain.cuts_corners();
    if (is_on_costs) {
        file.landmarks =
            std::make_shared<search::Landmarks>(landmarks::place_landmarks(terrain, budget.most, threads, control));
    } else if (suits_hubs) {
        hubs::build::BuildThreads workers(threads, control);
        file.tables =
            std::make_shared<hubs::Tables>(hubs::build::build_tables(terrain.usable(), rules.moves, budget, workers));
    }
    return std::make_shared<IndexData>(std::move(file));
}

IndexData::Shared IndexData::with(const Grid& grid, const GridRules& rules) const {
    return std::make_shared<IndexData>(file::IndexFile{grid, rules, file.tables, file.landmarks});
}

void IndexData::require_valid_for(const MapRef& map) const {
    const Grid& indexed = file.grid;
    const Grid& given = map.grid;
    if (&indexed == &given || indexed == given) return;
    if (indexed.is_plain() && given.is_plain() && indexed.bits() == given.bits()) return;
    if (indexed.width() != given.width() || indexed.height() != given.height()) {
        refuse_index({"the index is of another map, of ", Message::Size{indexed.width(), indexed.height()},
                      " cells and not ", Message::Size{given.width(), given.height()}, "; build one for this map"});
    }
    std::int64_t changed = 0;
    Point first;
    for (Point p; p.y < given.height(); ++p.y) {
        for (p.x = 0; p.x < given.width(); ++p.x) {
            const double rise = given.cost(p) == indexed.cost(p) ? 0 : given.cost(p) - indexed.cost(p);
            if ((is_on_costs() ? rise < -rounding * given.cost(p) : rise != 0) && changed++ == 0) first = p;
        }
    }
    if (changed == 0) return;
    std::string difference = std::to_string(changed) + (changed == 1 ? " cell differs" : " cells differ");
    if (is_on_costs()) difference += " by being open or cheaper";
    if (changed > 1 + std::int64_t{given.width()} * given.height() / 16) {
        refuse_index({"the index is of another map of the same size (" + difference +
                          "); build one for this map, with the same ",
                      Option::tile_costs, " and ", Option::inflate, " if any"});
    }
    refuse_index({"the map was edited after the index was built (" + difference + ", starting at ", map.to_user(first),
                  "); build the index again"});
}

GridRules IndexData::matching_rules(const GridRules& rules) const {
    const GridRules& indexed = file.rules;
    const GridRules given = essential_rules(rules, is_on_costs());
    if (given == indexed) return given;
    const double scale = given.cell_size.x / indexed.cell_size.x;
    const auto is_scaled = [&](double length, double before) {
        return std::abs(length - before * scale) <= 1e-13 * length;
    };
    const auto is_same_row = [](RowSize a, RowSize b) {
        return std::abs(a.width / b.width - 1) <= rounding && std::abs(a.height / b.height - 1) <= rounding;
    };
    GridRules unscaled = given;
    unscaled.radius = indexed.radius;
    unscaled.cell_size = indexed.cell_size;
    if (unscaled == indexed && std::ranges::equal(given.cell_size.rows, indexed.cell_size.rows, is_same_row) &&
        is_scaled(given.cell_size.y, indexed.cell_size.y) && is_scaled(given.radius, indexed.radius))
        return given;
    Message message{"the index was built for other rules, "};
    ((message += as_options(indexed)) += {" and not "}) += as_options(given);
    refuse_index(message += {"; use those, or build the index again"});
}

}  // namespace mazepath::detail::index
