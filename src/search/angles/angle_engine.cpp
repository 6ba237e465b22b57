#include "search/angles/angle_engine.hpp"

#include <algorithm>
#include <optional>

#include "map/cost_limit.hpp"
#include "search/angles/corner_search.hpp"
#include "search/costs/path_costs.hpp"

namespace mazepath::detail::search::angles {
namespace {

// An end with ends all around it is needless, unless the other ends include it: a line to it passes a nearer one.
std::vector<Point> rim_of(std::vector<Point> ends, std::vector<Point> others) {
    std::ranges::sort(ends);
    std::ranges::sort(others);
    std::vector<Point> rim;
    std::ranges::copy_if(ends, std::back_inserter(rim), [&](Point end) {
        const auto is_end = [&](Point step) { return std::ranges::binary_search(ends, end + step); };
        return !std::ranges::all_of(directions, is_end) || std::ranges::binary_search(others, end);
    });
    return rim;
}

class ExactEngine final : public LineEngine {
public:
    // The base engine only says what is connected, for which the size of a cell makes no difference.
    ExactEngine(const MapRef& map, const GridRules& rules, Algorithm name)
        : LineEngine(map, {}, name), cell_width_(rules.cell_size.x), ruler_{rules.cell_size.y / rules.cell_size.x} {}

    [[nodiscard]] const Bits& usable() override { return map_.grid.bits(); }

    [[nodiscard]] Trace find_path(const Problem& problem, const Control& control) override {
        Trace trace{.result = {.algorithm = algorithm_for({})}};
        if (problem.goals.empty()) return trace;
        ExpansionBudget budget(problem.max_expansions, control);
        // A search of four moves is far quicker at finding that there is no path.
        bool is_connected = false;
        budget.offer_handover(has_failed_ ? 16 : 2048, [&] {
            const Problem ends{{.starts = problem.starts, .goals = problem.goals, .path_form = PathForm::none}};
            is_connected = is_connected || GridEngine::find_path(ends, control).result.found();
            return !is_connected;
        });

        const double cell_cost = map_.grid.costs().range().scale();
        const double longest = CostLimit(problem.max_cost).highest(cell_width_ * cell_cost);
        // A replay and a limit go by a solver's first search, whatever came before it.
        std::optional<CornerSearch> own;
        if (problem.max_events || problem.max_expansions > 0) {
            own.emplace(usable(), ruler_, recorder(trace, problem.max_events, cell_width_ * cell_cost));
            budget.withdraw_handover();
        }
        const std::vector<Point> points = run(own ? *own : kept_search(), problem, longest, budget);
        has_failed_ = points.empty() && std::isinf(longest);
        Result& result = trace.result;
        result.expanded = budget.count();
        if (!points.empty()) {
            set_line(result, points, ruler_, cell_width_, problem.path_form);
            result.cost = costs::require_finite(result.length * cell_cost);
        } else if (budget.hit_limit()) {
            result.status = Status::limit;
        }
        return trace;
    }

    [[nodiscard]] bool is_walkable(std::span<const Point> path) override {
        std::vector<Vertex> line(path.size());
        std::ranges::transform(path, line.begin(), to_vertex);
        return std::ranges::all_of(path, [&](Point cell) { return map_.grid.is_open(cell); }) &&
               is_line_open(usable(), line);
    }

private:
    static std::vector<Point> run(CornerSearch& search, const Problem& problem, double longest,
                                  ExpansionBudget& budget) {
        if (problem.starts.size() + problem.goals.size() <= directions.size())
            return search.run(problem.starts, problem.goals, longest, budget);
        return search.run(rim_of(problem.starts, problem.goals), rim_of(problem.goals, problem.starts), longest,
                          budget);
    }

    CornerSearch& kept_search() {
        // The mark is cleared until the end, so that a patch that throws leaves no stale search in use.
        const Journal& journal = map_.grid.journal();
        if (!search_ || !journal.replay(std::exchange(seen_, {}), [&](Point cell) { search_->patch(cell); }))
            search_ = std::make_unique<CornerSearch>(usable(), ruler_);
        seen_ = journal.now();
        return *search_;
    }

    static CornerSearch::Listener recorder(Trace& trace, std::optional<std::size_t> max_events, double scale) {
        if (!max_events) return {};
        return [&trace, max_events, scale](EventKind kind, Point from, Point to, double cost) {
            trace.cut = trace.events.size() == max_events;
            if (trace.cut) return;
            trace.events.push_back({kind, cell_at(to), cost * scale});
            trace.segments.push_back({vertex_at(from), vertex_at(to)});
        };
    }

    double cell_width_;
    Ruler ruler_;
    std::unique_ptr<CornerSearch> search_;
    Journal::Mark seen_;
    bool has_failed_ = false;
};

}  // namespace

std::vector<double> LineEngine::distances(const Problem& problem, const Control& control) {
    std::vector<double> costs;
    Problem one{{.max_cost = problem.max_cost, .path_form = PathForm::none}};
    for (const Point start : problem.starts) {
        for (const Point goal : problem.goals) {
            control.poll(0, 0);
            one.starts = {start};
            one.goals = {goal};
            costs.push_back(find_path(one, control).result.cost);
        }
    }
    return costs;
}

std::unique_ptr<LineEngine> make_engine(const MapRef& map, const GridRules& rules, bool is_index) {
    const Algorithm name = is_index ? Algorithm::index : Algorithm::astar;
    if (rules.radius > 0) return make_clearance_engine(map, rules, name);
    return std::make_unique<ExactEngine>(map, rules, name);
}

bool is_line_open(const Bits& open, std::span<const Vertex> line) {
    constexpr int bits = 10;
    constexpr std::int64_t width = 1 << bits;
    const auto fine = [](Vertex vertex) {
        return FinePoint(std::llround((vertex.x + 0.5) * width), std::llround((vertex.y + 0.5) * width));
    };
    // The open cells that touch a point, one bit for each quadrant around it.
    const auto open_around = [&](FinePoint at) {
        unsigned cells = 0;
        for (unsigned i = 0; i < 4; ++i) {
            const Point cell{static_cast<std::int32_t>((at.x - i % 2) >> bits),
                             static_cast<std::int32_t>((at.y - i / 2) >> bits)};
            cells |= open.contains(cell) && open.test(cell) ? 1U << i : 0;
        }
        return cells;
    };
    for (std::size_t i = 0; i < line.size(); ++i) {
        const unsigned cells = open_around(fine(line[i]));
        if (cells == 0 || cells == 0b0110 || cells == 0b1001) return false;
        if (i > 0 && !is_in_sight(open, fine(line[i - 1]), fine(line[i]), bits)) return false;
    }
    return !line.empty();
}

}  // namespace mazepath::detail::search::angles
