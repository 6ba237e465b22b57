// The refusals of grids and rules that an index cannot serve.
#include "index/index_limits.hpp"

#include <cmath>
#include <string>

#include "base/text_writer.hpp"
#include "map/terrain.hpp"

namespace mazepath::detail::index {
namespace {

std::string spelled(double number) {
    std::string text;
    (TextWriter(text) << number).flush();
    return text;
}

Message as_options(const Rules& rules) {
    Message options{Message::Setting(Option::moves, std::to_string(static_cast<int>(rules.moves)))};
    const auto add_choice = [&](Option option, std::size_t choice) {
        if (choice != 0) options += {" ", Message::Setting(option, std::string(option_info(option).choices[choice]))};
    };
    add_choice(Option::cut_corners, static_cast<std::size_t>(rules.cut_corners));
    add_choice(Option::step_cost, static_cast<std::size_t>(rules.step_cost));
    if (rules.radius != 0) options += {" ", Message::Setting(Option::radius, spelled(rules.radius))};
    if (rules.unit != 1) options += {" ", Message::Setting(Option::unit, std::to_string(rules.unit))};
    if (rules.cell_size.latitude) return options += {" ", Option::world};
    if (rules.cell_size == CellSize{}) return options;
    return options +=
           {" ", Message::Setting(Option::cell_size, spelled(rules.cell_size.x) + ',' + spelled(rules.cell_size.y))};
}

[[noreturn]] void refuse_index(Message message) { throw InputError(std::move(message), ErrorCode::wrong_index); }

}  // namespace

Rules indexable_rules(const Rules& rules, bool is_weighted) {
    Rules kept = checked_rules(rules);
    if (rules.moves == Moves::four) kept.cut_corners = CutCorners::never;
    if (!is_weighted) kept.step_cost = StepCost::enter;
    kept.cell_size.z = 1;
    return kept;
}

void require_same_grid(const Grid& indexed, const Grid& given, Edits allowed) {
    if (indexed.is_plain() && given.is_plain() && indexed.bits() == given.bits()) return;
    if (indexed.width() != given.width() || indexed.height() != given.height()) {
        refuse_index({"the index is of another map, of ", Message::Size{indexed.width(), indexed.height()},
                      " cells and not ", Message::Size{given.width(), given.height()}, "; build one for this map"});
    }
    // Inflated costs depend on the rules' scale in their last digits. The landmarks' bounds leave room for far more.
    constexpr double rounding = 1e-9;
    std::int64_t changed = 0;
    Point first;
    for (Point p; p.y < given.height(); ++p.y) {
        for (p.x = 0; p.x < given.width(); ++p.x) {
            const double rise = given.cost(p) == indexed.cost(p) ? 0 : given.cost(p) - indexed.cost(p);
            if ((allowed == Edits::none ? rise != 0 : rise < -rounding * given.cost(p)) && changed++ == 0) first = p;
        }
    }
    if (changed == 0) return;
    std::string difference = std::to_string(changed) + (changed == 1 ? " cell differs" : " cells differ");
    if (allowed != Edits::none) difference += " by being open or cheaper";
    if (changed > 1 + std::int64_t{given.width()} * given.height() / 16) {
        refuse_index({"the index is of another map of the same size (" + difference +
                          "); build one for this map, with the same ",
                      Option::tile_costs, " and ", Option::inflate, " if any"});
    }
    refuse_index({"the map was edited after the index was built (" + difference + ", starting at ", to_place(first),
                  "); build the index again"});
}

void require_same_rules(const Rules& indexed, const Rules& given) {
    if (given == indexed) return;
    const double scale = given.cell_size.x / indexed.cell_size.x;
    const auto is_scaled = [&](double length, double before) {
        return std::abs(length - before * scale) <= 1e-13 * length;
    };
    Rules unscaled = given;
    unscaled.radius = indexed.radius;
    unscaled.cell_size = indexed.cell_size;
    if (unscaled == indexed && !given.cell_size.latitude && !indexed.cell_size.latitude &&
        is_scaled(given.cell_size.y, indexed.cell_size.y) && is_scaled(given.radius, indexed.radius))
        return;
    Message message{"the index was built for other rules, "};
    ((message += as_options(indexed)) += {" and not "}) += as_options(given);
    refuse_index(message += {"; use those, or build the index again"});
}

}  // namespace mazepath::detail::index
