// A flat grid with four moves, as the textbook's searches see it.
#include <algorithm>

#include "search/textbook/textbook.hpp"

namespace mazepath::detail::search::textbook {
namespace {

class FlatMaze {
public:
    struct Step {
        Cell to;
        Direction back;
    };
    using Path = Polyline;

    FlatMaze(const Search& search, CellLabels& labels, const std::array<Point, 4>& order)
        : search_(search), usable_(search.usable()), labels_(labels) {
        for (std::size_t i = 0; i < order.size(); ++i)
            offsets_[i] = {usable_.offset(order[i]), opposite(direction_of(order[i]))};
    }

    [[nodiscard]] std::vector<Step> starts() const {
        std::vector<Step> steps(search_.starts.size());
        std::ranges::transform(search_.starts, steps.begin(), [&](Point start) {
            return Step{usable_.cell(start), at_start};
        });
        return steps;
    }
    [[nodiscard]] bool is_goal(Cell cell) const { return search_.goals.contains(cell); }
    [[nodiscard]] static unsigned directions(Cell /*cell*/) { return 4; }
    [[nodiscard]] std::optional<Step> step(Cell cell, unsigned direction) const {
        const Step next{cell + offsets_[direction].to, offsets_[direction].back};
        return usable_.test(next.to) ? std::optional(next) : std::nullopt;
    }

    [[nodiscard]] Key count(Cell cell) const { return labels_.key(cell); }
    void label(Step step, Key count) { labels_.set(step.to, count, step.back); }
    [[nodiscard]] Path path_to(Cell cell) const { return labels_.path_to(cell); }
    [[nodiscard]] Point node(Step step) const { return usable_.point(step.to); }

    [[nodiscard]] double max_steps() const { return search_.max_cost; }
    [[nodiscard]] ExpansionBudget& budget() const { return search_.budget; }
    void note(EventKind kind, Cell cell, Key count) const {
        if (search_.recorder != nullptr) search_.recorder->note(kind, cell, count);
    }

private:
    const Search& search_;
    const Bits& usable_;
    CellLabels& labels_;
    // The steps out of cell 0.
    std::array<Step, 4> offsets_{};
};

}  // namespace

std::array<Point, 4> steps_in_order(Algorithm algorithm, std::string_view letters) {
    if (letters.empty()) letters = algorithm == Algorithm::backtrack ? "URLD" : "ULDR";
    std::array<Point, 4> steps;
    std::ranges::transform(letters, steps.begin(), [](char letter) {
        return directions.at(std::string_view("uldr").find(static_cast<char>(letter | ' ')));
    });
    return steps;
}

Polyline run_on_grid(const Search& search, CellLabels& labels, Algorithm algorithm) {
    labels.clear();
    FlatMaze maze(search, labels, steps_in_order(algorithm, search.directions));
    return run_on(maze, algorithm);
}

}  // namespace mazepath::detail::search::textbook
