#include "solver/areas.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace mazepath::detail::solver {

std::vector<std::int32_t> list_areas(std::string_view what, Areas& areas, std::vector<Point>& ends) {
    if (areas.empty()) return {};
    std::vector<std::int32_t> numbers(ends.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    auto number = static_cast<std::int32_t>(ends.size());
    for (const std::vector<Point>& area : std::exchange(areas, {})) {
        ends.insert(ends.end(), area.begin(), area.end());
        numbers.resize(ends.size(), number++);
    }
    if (ends.empty()) throw OutsideError(std::string(what) + " has no cell on the map");
    return numbers;
}

void drop_unusable(const Bits& usable, std::vector<Point>& ends, std::vector<std::int32_t>& numbers) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (kept > 0 && numbers[kept - 1] == numbers[i]) {
            if (!usable.test(ends[i])) continue;
            if (!usable.test(ends[kept - 1])) --kept;
        }
        ends[kept] = ends[i];
        numbers[kept++] = numbers[i];
    }
    ends.erase(ends.begin() + static_cast<std::ptrdiff_t>(kept), ends.begin() + std::ssize(numbers));
    numbers.resize(kept);
}

void list_stops(const Bits& usable, search::Problem& problem) {
    if (problem.via_areas.empty()) return;
    const std::size_t points = problem.via.size();
    for (std::vector<Point>& area : problem.via_areas) {
        if (area.empty()) throw OutsideError("the stop " + std::to_string(problem.via.size() + 1) + " is off the map");
        const Point first = area.front();
        std::erase_if(area, [&](Point cell) { return !usable.test(cell); });
        problem.via.push_back(area.empty() ? first : area.front());
    }
    problem.via_areas.insert(problem.via_areas.begin(), points, {});
}

void choose_stops(search::Engine& graph_engine, search::Problem& problem, const Control& control) {
    if (problem.via_areas.empty()) return;
    search::Problem whole = problem;
    problem.via_areas.clear();
    if (std::ranges::all_of(whole.via_areas, [](const auto& area) { return area.size() <= 1; })) return;
    for (std::size_t i = 0; i < whole.via.size(); ++i) {
        if (whole.via_areas[i].empty()) whole.via_areas[i] = {whole.via[i]};
        std::ranges::sort(whole.via_areas[i]);
    }
    whole.via.clear();
    whole.path_form = PathForm::cells;
    whole.max_expansions = 0;
    whole.max_events.reset();
    // A named algorithm takes no fast path, and none of those knows stops.
    whole.algorithm = graph_engine.algorithm_for(Algorithm::automatic);
    const Result result = graph_engine.find_path(whole, control).result;
    if (std::isinf(search::certain_cost(result))) return;
    auto at = result.path.begin();
    for (std::size_t i = 0; i < problem.via.size(); ++i) {
        at = std::find_if(at, result.path.end(),
                          [&](Point cell) { return std::ranges::binary_search(whole.via_areas[i], cell); });
        problem.via[i] = *at;
    }
}

}  // namespace mazepath::detail::solver
