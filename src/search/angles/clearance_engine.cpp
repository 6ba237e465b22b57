// With a radius, the shortest line follows arcs around the corners of walls. This engine approaches it by pulling a
// smoothed path taut. Every change keeps the radius and shortens the line.
#include <algorithm>
#include <cmath>

#include "map/cost_limit.hpp"
#include "map/swath.hpp"
#include "search/angles/angle_engine.hpp"

namespace mazepath::detail::search::angles {
namespace {

Vertex between(Vertex from, Vertex to, double share) {
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

class Band {
public:
    Band(const Terrain& terrain, std::span<const Point> waypoints)
        : open_(terrain.grid().bits()), body_(terrain.body()), line_(waypoints.size()) {
        std::ranges::transform(waypoints, line_.begin(), to_vertex);
        // A smaller radius would be lost in rounding errors.
        body_.radius = std::max(body_.radius, 0.01);
    }

    void pull(const Control& control) {
        constexpr int most_rounds = 24;
        double before = length();
        for (int round = 0; round < most_rounds && line_.size() > 2; ++round) {
            std::vector<Vertex> pulled{line_.front()};
            for (std::size_t i = 1; i + 1 < line_.size(); ++i) {
                if (i % 256 == 1) control.poll(0, 0);
                add_bend(pulled, line_[i], line_[i + 1]);
            }
            pulled.push_back(line_.back());
            line_ = std::move(pulled);
            const double after = length();
            if (before - after < least_gain) break;
            before = after;
        }
    }

    [[nodiscard]] const std::vector<Vertex>& line() const { return line_; }
    // In cell widths.
    [[nodiscard]] double length() const {
        double sum = 0;
        for (std::size_t i = 1; i < line_.size(); ++i) sum += distance(line_[i - 1], line_[i]);
        return sum;
    }

private:
    // In cell widths. A corner is cut only if that saves so much.
    static constexpr double least_gain = 0.02;

    [[nodiscard]] double distance(Vertex from, Vertex to) const {
        const double across = to.x - from.x;
        const double along = (to.y - from.y) * body_.row_height;
        return std::sqrt(across * across + along * along);
    }
    [[nodiscard]] bool is_clear(Vertex from, Vertex to) const { return is_line_clear(open_, body_, from, to); }

    // The greatest share of `length` that `fits` is found to accept, by bisection to a hundredth of a cell.
    template <class Fits>
    static double furthest(double length, const Fits& fits) {
        double share = 0;
        double step = 0.5;
        while (step * length > 0.01) {
            share += fits(share + step) ? step : 0;
            step /= 2;
        }
        return share;
    }

    // A bend is dropped, or else slides along each of its two segments until the other touches a wall. What is left of
    // its tip is then cut off.
    void add_bend(std::vector<Vertex>& pulled, Vertex bend, Vertex next) const {
        const Vertex last = pulled.back();
        if (is_clear(last, next)) return;
        for (const auto& [toward, other] : {std::pair{last, next}, {next, last}}) {
            const auto fits = [&, from = toward, to = other](double share) {
                return is_clear(between(bend, from, share), to);
            };
            bend = between(bend, toward, furthest(distance(bend, toward), fits));
        }
        const double in = distance(last, bend);
        const double out = distance(bend, next);
        const double shorter = std::min(in, out);
        const auto cut = [&](double share) {
            return std::pair{between(bend, last, share * shorter / in), between(bend, next, share * shorter / out)};
        };
        const double share =
            furthest(shorter, [&](double tried) { return is_clear(cut(tried).first, cut(tried).second); });
        const auto [first, second] = cut(share);
        if (share > 0 && 2 * share * shorter - distance(first, second) >= least_gain) {
            pulled.insert(pulled.end(), {first, second});
        } else {
            pulled.push_back(bend);
        }
    }

    const Bits& open_;
    Body body_;
    std::vector<Vertex> line_;
};

GridRules with_moves(GridRules rules, Moves moves) {
    rules.moves = moves;
    return rules;
}

class ClearanceEngine final : public LineEngine {
public:
    ClearanceEngine(const MapRef& map, const GridRules& rules, Algorithm name)
        : LineEngine(map, with_moves(rules, Moves::eight), name), four_moves_(map, with_moves(rules, Moves::four)) {}

    // Paths of eight and of four moves may pass a wall on different sides, so both are tried.
    [[nodiscard]] Trace find_path(const Problem& problem, const Control& control) override {
        Problem smoothed = problem;
        smoothed.smooth = true;
        smoothed.max_cost = HUGE_VAL;
        smoothed.path_form = PathForm::none;
        Trace trace = GridEngine::find_path(smoothed, control);
        const Result eight = std::exchange(trace.result, {});
        Result& result =
            trace.result = {.status = eight.status,
                            .algorithm = algorithm_for({}) == Algorithm::index ? Algorithm::index : eight.algorithm,
                            .expanded = eight.expanded};
        if (!eight.found()) return trace;
        smoothed.max_events.reset();
        smoothed.max_expansions = 0;
        for (const Result& path : {eight, four_moves_.find_path(smoothed, control).result}) {
            Band band(terrain(), path.waypoints);
            band.pull(control);
            const double length = band.length() * terrain().lengths().scale();
            if (length >= result.length) continue;
            result.length = length;
            result.cost = length * map_.grid.costs().range().scale();
            result.steps = std::ssize(band.line()) - 1;
            result.start = path.start;
            result.goal = path.goal;
            if (problem.path_form != PathForm::none) result.line = band.line();
        }
        if (!CostLimit(problem.max_cost).allows(result.cost))
            result = {.algorithm = result.algorithm, .expanded = result.expanded};
        return trace;
    }

    [[nodiscard]] bool is_walkable(std::span<const Point> path) override {
        const Terrain& cells = terrain();
        const auto is_blocked = [&](Point from, Point to) {
            return !is_line_clear(cells.grid().bits(), cells.body(), to_vertex(from), to_vertex(to));
        };
        return !path.empty() && std::ranges::all_of(path, [&](Point cell) { return cells.is_usable(cell); }) &&
               std::ranges::adjacent_find(path, is_blocked) == path.end();
    }

private:
    GridEngine four_moves_;
};

}  // namespace

std::unique_ptr<LineEngine> make_clearance_engine(const MapRef& map, const GridRules& rules, Algorithm name) {
    return std::make_unique<ClearanceEngine>(map, rules, name);
}

}  // namespace mazepath::detail::search::angles
