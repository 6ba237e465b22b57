// The tables of legal steps, one for each rule.
#include "map/neighbours.hpp"

namespace mazepath::detail::inline map {
namespace {

constexpr Neighbours::Table make_table(Moves moves, CutCorners rule) {
    Neighbours::Table table{};
    for (unsigned pattern = 0; pattern < table.size(); ++pattern) {
        const auto is_open = [&](Point p) { return is_set_around(pattern, p); };
        for (Direction direction = 0; direction < static_cast<unsigned>(moves); ++direction) {
            const Point step = directions[direction];
            const bool passes = !is_diagonal(direction) || may_pass(rule, is_open({step.x, 0}), is_open({0, step.y}));
            if (passes && is_open(step)) table[pattern] |= static_cast<std::uint8_t>(1U << direction);
        }
    }
    return table;
}

constexpr Neighbours::Table four_moves = make_table(Moves::four, CutCorners::never);
constexpr std::array eight_moves{make_table(Moves::eight, CutCorners::never),
                                 make_table(Moves::eight, CutCorners::one_wall),
                                 make_table(Moves::eight, CutCorners::always)};

}  // namespace

Neighbours::Neighbours(const Bits& usable, const GridRules& rules)
    : usable_(&usable),
      table_(rules.moves == Moves::four ? &four_moves : &eight_moves.at(static_cast<std::size_t>(rules.cut_corners))) {
    for (Direction direction = 0; direction < 8; ++direction) {
        offsets_[direction] = usable.offset(directions[direction]);
    }
}

}  // namespace mazepath::detail::inline map
