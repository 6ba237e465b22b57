#include "search/state/components.hpp"

#include <algorithm>
#include <bit>

#include "map/bit_scan.hpp"

namespace mazepath::detail::search::inline state {

Components::Components(const Terrain& terrain)
    : usable_(terrain.usable()), joins_diagonally_(terrain.joins_corners()), numbers_(usable_.size()) {}

void Components::patch(Point changed) {
    const Cell cell = usable_.cell(changed);
    std::uint32_t& number = numbers_[cell];
    if (!usable_.test(cell)) {
        states_[number] = std::min(states_[number], State::closed);
        number = 0;
        return;
    }
    for (const Point step : std::span(directions).first(joins_diagonally_ ? 8 : 4)) {
        const Cell next = cell + usable_.offset(step);
        if (number == 0 && usable_.test(next)) number = numbers_[next];
    }
    for (const Point step : std::span(directions).first(joins_diagonally_ ? 8 : 4)) {
        const Cell next = cell + usable_.offset(step);
        if (usable_.test(next) && numbers_[next] != number)
            states_[number] = states_[numbers_[next]] = State::forgotten;
    }
}

Components::Set Components::explore(std::span<const Point> cells, const ExpansionBudget& budget) {
    if (states_.size() > usable_.size() / 4) {
        numbers_ = ZeroPages<std::uint32_t>(usable_.size());
        states_.resize(1);
    }
    for (const Point p : cells) {
        const Cell cell = usable_.cell(p);
        if (!usable_.test(cell) || states_[numbers_[cell]] == State::closed_and_connected) continue;
        // Until the fill is done neither number can be trusted, and it may be stopped.
        states_[numbers_[cell]] = State::forgotten;
        states_.push_back(State::forgotten);
        fill(cell, static_cast<std::uint32_t>(states_.size() - 1), budget);
        states_.back() = State::closed_and_connected;
    }
    return components_of(cells);
}

// Numbers a whole run of a row at a time, and seeds the runs that touch it above and below.
void Components::fill(Cell seed, std::uint32_t number, const ExpansionBudget& budget) {
    const Cell reach = joins_diagonally_ ? 1 : 0;
    std::vector<Cell> seeds{seed};
    for (std::uint32_t unpolled = 0; !seeds.empty();) {
        if (unpolled > 1U << 20U) {
            budget.poll();
            unpolled = 0;
        }
        Cell first = seeds.back();
        seeds.pop_back();
        if (numbers_[first] == number) continue;
        const Cell end = first + ones_after(usable_.bytes(), first) + 1;
        first -= ones_before(usable_.bytes(), first);
        unpolled += end - first;
        std::fill(&numbers_[first], &numbers_[end], number);
        for (const Cell shift : {usable_.stride(), 0 - usable_.stride()}) {
            const Cell stop = end + shift + reach;
            for (Cell at = first + shift - reach; at < stop; at += 56) {
                const std::uint64_t open = usable_.window(at) & ((std::uint64_t{1} << std::min(stop - at, 56U)) - 1);
                for (std::uint64_t heads = open & ~(open << 1U); heads != 0; heads &= heads - 1) {
                    const Cell head = at + std::countr_zero(heads);
                    if (numbers_[head] != number) seeds.push_back(head);
                }
            }
        }
    }
}

bool Components::are_enclosed(std::span<const Point> cells, std::span<const Point> others) const {
    const Set components = components_of(cells);
    return std::ranges::none_of(components.members, [&](auto number) { return states_[number] == State::forgotten; }) &&
           std::ranges::none_of(others, [&](Point other) { return components.contains(usable_.cell(other)); });
}

Components::Set Components::components_of(std::span<const Point> cells) const {
    Set set{.numbers = numbers_.data(), .members = {}};
    for (const Point p : cells) set.members.push_back(numbers_[usable_.cell(p)]);
    std::ranges::sort(set.members);
    return set;
}

}  // namespace mazepath::detail::search::inline state
