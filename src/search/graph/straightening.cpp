// A line usually repeats one step. On hexagons, and where a diagonal step is as short as a straight one, shortest paths
// can also swing far to one side. There a line may have any direction, and takes the cells that are nearest to it.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "search/graph/graph_path.hpp"

namespace mazepath::detail::search::graph {
namespace {

class Straightener {
public:
    using Nodes = std::vector<GraphPath::Node>;

    Straightener(GridGraph& graph, const DistanceBound& distance_bound)
        : graph_(graph),
          distance_bound_(distance_bound),
          agent_(graph),
          hexagons_(graph.rules().hexagons),
          has_short_diagonals_(graph.rules().given.diagonal_cost == 1) {}

    [[nodiscard]] bool has_short_diagonals() const { return has_short_diagonals_; }

    /// Sets `line` to the straight path from the first of `nodes` to the last. Returns false if that path is blocked or
    /// costs more than `cost`.
    bool try_line(std::span<const GraphPath::Node> nodes, double cost, Nodes& line) {
        const Place whole = displacement(nodes);
        const std::int32_t count = count_steps(whole);
        AgentState agent_state = agent_.first_state(nodes.front().place);
        double left = with_tolerance(cost);
        Place gone;
        line.assign(1, nodes.front());
        for (std::int32_t i = 1; i <= count; ++i) {
            const Place from = line.back().place;
            const std::uint8_t step_id = step_nearest_to(from, gone, whole, 1.0 * i / count);
            const Place to = graph_.moved(from, graph_.stencil().at(from).steps[step_id].offset);
            if (i > 1 && step_id != line.back().step_id && !hexagons_ && !has_short_diagonals_) return false;
            left -= step_cost(graph_, from, step_id);
            if (left < 0 || !agent_.enter(from, to, false, agent_state)) return false;
            gone = gone + on_lattice(from, step_id);
            line.push_back({to, step_id});
        }
        return line.back().place == nodes.back().place;
    }

    /// Doubling the reach of a line and then halving it finds a long one from each point, as in smoothing.
    Nodes pull_taut(std::span<const GraphPath::Node> nodes) {
        Nodes pulled{nodes.front()};
        Nodes best;
        Nodes line;
        for (std::size_t from = 0, to = 1; to < nodes.size(); from = to++) {
            best = {nodes[from], nodes[to]};
            const auto reaches = [&](std::size_t further) {
                const std::size_t target = std::min(to + further, nodes.size() - 1);
                const auto part = nodes.subspan(from, target - from + 1);
                if (target == to || !try_line(part, cost_of_steps(part), line)) return false;
                std::swap(best, line);
                to = target;
                return true;
            };
            std::size_t further = 1;
            while (reaches(further)) further *= 2;
            for (further /= 2; further > 0; further /= 2) reaches(further);
            pulled.insert(pulled.end(), best.begin() + 1, best.end());
        }
        return pulled;
    }

private:
    [[nodiscard]] Place on_lattice(Place from, std::uint8_t step_id) const {
        return distance_bound_.on_lattice(from + graph_.stencil().at(from).steps[step_id].offset) -
               distance_bound_.on_lattice(from);
    }

    // The offset from the first node to the last, continuing across a wrapped edge.
    [[nodiscard]] Place displacement(std::span<const GraphPath::Node> nodes) const {
        Place sum;
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            const Place from = nodes[i - 1].place;
            sum = sum + (nodes[i].step_id == StateLabels::by_link
                             ? distance_bound_.on_lattice(nodes[i].place) - distance_bound_.on_lattice(from)
                             : on_lattice(from, nodes[i].step_id));
        }
        return sum;
    }

    [[nodiscard]] std::int32_t count_steps(Place whole) const {
        const Place size = magnitudes(whole);
        if (hexagons_) return std::max(hexagons_->shifts_rows() ? size.y : size.x, (size.x + size.y) / 2);
        return has_short_diagonals_ ? std::max(size.x, size.y) : std::gcd(std::gcd(size.x, size.y), size.z);
    }

    // The step that ends nearest to this share of the line. In a tie it keeps to the row or the column.
    [[nodiscard]] std::uint8_t step_nearest_to(Place from, Place gone, Place whole, double share) const {
        const std::vector<Step>& steps = graph_.stencil().at(from).steps;
        // The squared sides of a cell of the lattice, in proportion.
        double along_y = 1;
        if (hexagons_) along_y = hexagons_->shifts_rows() ? 3 : 1 / 3.0;
        std::tuple best(HUGE_VAL, 0, std::uint8_t{0});
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const auto step_id = static_cast<std::uint8_t>(i);
            const Place at = gone + on_lattice(from, step_id);
            const std::array miss{at.x - share * whole.x, at.y - share * whole.y, at.z - share * whole.z};
            const double squared = miss[0] * miss[0] + miss[1] * miss[1] * along_y + miss[2] * miss[2];
            const Place size = magnitudes(steps[i].offset);
            best = std::min(best, {std::floor(squared * 0x1p20 + 0.5), size.x + size.y + size.z, step_id});
        }
        return std::get<2>(best);
    }

    // Negative if the nodes include a link, so that no line replaces the link.
    double cost_of_steps(std::span<const GraphPath::Node> nodes) {
        double sum = 0;
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            if (nodes[i].step_id == StateLabels::by_link) return -1;
            sum += step_cost(graph_, nodes[i - 1].place, nodes[i].step_id);
        }
        return sum;
    }

    GridGraph& graph_;
    const DistanceBound& distance_bound_;
    Agent agent_;
    std::optional<Hexagons> hexagons_;
    bool has_short_diagonals_;
};

}  // namespace

void straighten(GridGraph& graph, const DistanceBound& distance_bound, const Task& task, GraphPath& path) {
    // Rules about turns already decide how straight a path is, and a line would pass by stops and keys.
    if (graph.rules().features.has_any({Option::turn_cost, Option::slide, Option::run}) || !task.stops.empty() ||
        task.goal_keys)
        return;
    Straightener straightener(graph, distance_bound);
    if (std::vector<GraphPath::Node> line; straightener.try_line(path.nodes, path.cost, line)) {
        path.nodes = std::move(line);
    } else if (straightener.has_short_diagonals()) {
        path.nodes = straightener.pull_taut(path.nodes);
    }
}

}  // namespace mazepath::detail::search::graph
