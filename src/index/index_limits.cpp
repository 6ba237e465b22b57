// The refusals of grids and rules that an index cannot serve.
#include "index/index_limits.hpp"

#include <string>

#include "core/text_writer.hpp"
#include "grid/terrain.hpp"

namespace mazepath::detail::index {
namespace {

Message as_options(const Rules& rules) {
    Message options{Message::Setting(Option::moves, std::to_string(static_cast<int>(rules.moves)))};
    if (rules.radius == 0) return options;
    std::string radius;
    (TextWriter(radius) << rules.radius).flush();
    return options += {" ", Message::Setting(Option::radius, radius)};
}

[[noreturn]] void refuse_index(Message message) { throw InputError(std::move(message), ErrorCode::wrong_index); }

}  // namespace

void require_no_costs(const Grid& grid) {
    if (grid.is_plain()) return;
    throw UnsupportedError(Message{"an index cannot serve ", Option::costs, "; search this map without an index"});
}

Rules indexable_rules(const Rules& rules) {
    if (checked_rules(rules).moves == Moves::eight && rules.cut_corners != CutCorners::never) {
        throw UnsupportedError(
            Message{"an index cannot serve ", Option::cut_corners, "; leave that out, or search without an index"});
    }
    return {.moves = rules.moves, .radius = rules.radius};
}

void require_same_grid(const Grid& indexed, const Grid& given) {
    require_no_costs(given);
    if (indexed.bits() == given.bits()) return;
    if (indexed.width() != given.width() || indexed.height() != given.height()) {
        refuse_index({"the index is of another map, of ", Message::Size{indexed.width(), indexed.height()},
                      " cells and not ", Message::Size{given.width(), given.height()}, "; build one for this map"});
    }
    std::int64_t changed = 0;
    Point first;
    for (Point p; p.y < given.height(); ++p.y) {
        for (p.x = 0; p.x < given.width(); ++p.x) {
            if (indexed.is_open(p) != given.is_open(p) && changed++ == 0) first = p;
        }
    }
    const std::string difference = std::to_string(changed) + (changed == 1 ? " cell differs" : " cells differ");
    if (changed > 1 + std::int64_t{given.width()} * given.height() / 16) {
        refuse_index({"the index is of another map of the same size (" + difference + "); build one for this map"});
    }
    refuse_index({"the map was edited after the index was built (" + difference + ", starting at ", to_place(first),
                  "); build the index again"});
}

void require_same_rules(const Rules& indexed, const Rules& given) {
    if (indexable_rules(given) == indexed) return;
    Message message{"the index was built for other rules, "};
    ((message += as_options(indexed)) += {" and not "}) += as_options(given);
    refuse_index(message += {"; use those, or build the index again"});
}

}  // namespace mazepath::detail::index
