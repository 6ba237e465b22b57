#include "search/graph/volume_sweep.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <queue>

#include "search/graph/cube.hpp"
#include "search/state/fast_paths.hpp"

namespace mazepath::detail::search::graph {
namespace {

class VolumeSweep {
public:
    VolumeSweep(const GridGraph& graph, const Task& task, StateLabels& labels)
        : graph_(graph),
          task_(task),
          labels_(labels),
          cube_(std::make_unique<Cube>(graph)),
          count_(block_of(graph.size() - Place{1, 1, 1}) + Place{1, 1, 1}),
          blocks_(count_cells(count_)),
          bound_(task.max_cost) {
        labels.restart(graph.usable(), 1, false);
        labels.hold_all();
        for (const Place start : task.starts) note_lowered(start, cost_at(start) = 0);
    }

    /// Returns false if the sweep gives up.
    bool spread(ExpansionBudget& budget) {
        // Rough times in nanoseconds: to relax a row, to copy a cube, and for `best_first` to settle a cell.
        constexpr std::int64_t a_row = 50;
        constexpr std::int64_t a_copy = 10'000;
        constexpr std::int64_t a_cell = 400;
        std::int64_t time_saved = 200 * a_copy;
        for (std::size_t visits = 0; !queue_.empty() && time_saved > 0; ++visits) {
            const auto [key, place] = queue_.top();
            queue_.pop();
            if (blocks_[index_of(place, count_)].key() != key) continue;
            const Block block = std::exchange(blocks_[index_of(place, count_)], {});
            if (block.least > bound_) continue;
            const auto [rows, cells] = run_on(best_processor(), [&, corner = corner_of(place)] {
                cube_->load(corner, &labels_.costs[StateLabels::block]);
                const std::uint64_t swept = cube_->relax(block.lowered);
                return std::pair(swept, store(corner));
            });
            time_saved += cells * a_cell - static_cast<std::int64_t>(rows) * a_row - a_copy;
            std::ignore = budget.spend(cells);
            if (!task_.goals.empty() && visits % (1 + task_.goals.size() / 64) == 0)
                bound_ = std::min(bound_, cost_at(best_goal()));
        }
        return queue_.empty();
    }

    void finish_field(const ExpansionBudget& budget) {
        each_place(count_, [&](Place block) {
            if (block.x == 0) budget.poll();
            find_step_ids(block);
        });
        for (double& cost : labels_.costs) cost = cost <= bound_ ? cost : HUGE_VAL;
    }

    std::optional<Slot> finish_path() {
        const Place goal = best_goal();
        if (cost_at(goal) > bound_ || std::isinf(cost_at(goal))) return std::nullopt;
        std::optional<Place> block;
        for (Place at = goal;;) {
            if (std::exchange(block, block_of(at)) != block_of(at)) find_step_ids(block_of(at));
            const std::uint8_t step_id = labels_.step_ids[slot_of(at)];
            if (step_id == StateLabels::as_start) return slot_of(goal);
            at = at + graph_.stencil().at(at).steps[step_id].back;
        }
    }

private:
    static constexpr std::int32_t inside = Cube::side - 2;

    // The inside of a cube, and those of its cells that were lowered since it was last relaxed.
    struct Block {
        Cube::Rows lowered{};
        double least = HUGE_VAL;
        double greatest = 0;

        // A cube that the front has only just touched would soon be relaxed again.
        [[nodiscard]] double key() const { return least / 2 + greatest / 2; }
    };

    static Place block_of(Place place) { return {place.x / inside, place.y / inside, place.z / inside}; }
    static Place corner_of(Place block) {
        return Place{block.x * inside, block.y * inside, block.z * inside} - Place{1, 1, 1};
    }
    [[nodiscard]] Slot slot_of(Place place) const { return StateLabels::block + graph_.cell(place); }
    [[nodiscard]] double& cost_at(Place place) const { return labels_.costs[slot_of(place)]; }
    [[nodiscard]] Place best_goal() const {
        return std::ranges::min(task_.goals, {}, [&](Place goal) { return cost_at(goal); });
    }

    void mark(Place place, double least, double greatest) {
        const Place owner = block_of(place);
        Block& block = blocks_[index_of(owner, count_)];
        const Place within = place - corner_of(owner);
        block.lowered[within.z] |= 1U << within.y;
        block.least = std::min(block.least, least);
        block.greatest = std::max(block.greatest, greatest);
    }

    void note_lowered(Place place, double cost) {
        mark(place, cost, cost);
        queue_.emplace(blocks_[index_of(block_of(place), count_)].key(), block_of(place));
    }

    // Returns how many cells it reached for the first time.
    std::int64_t store(Place corner) {
        const Place own = block_of(corner + Place{1, 1, 1});
        std::array<double, 27> keys{};
        const auto each_neighbour = [&](const auto& visit) {
            each_place({3, 3, 3}, [&](Place near) {
                if (const Place block = own + near - Place{1, 1, 1}; is_inside(block, count_))
                    visit(block, blocks_[index_of(block, count_)].key(), keys[index_of(near, {3, 3, 3})]);
            });
        };
        each_neighbour([](Place /*block*/, double key, double& before) { before = key; });
        std::int64_t reached = 0;
        each_place({1, Cube::side, Cube::side}, [&](Place row) {
            if ((cube_->changed()[row.z] >> row.y & 1U) != 0) reached += store_row(corner, row);
        });
        each_neighbour([&](Place block, double key, double before) {
            if (key != before) queue_.emplace(key, block);
        });
        return reached;
    }

    std::int64_t store_row(Place corner, Place row) {
        const double* const costs = cube_->labels(row.y, row.z);
        const std::int32_t first = std::max(-corner.x, 0);
        const std::int32_t end = std::min(graph_.size().x - corner.x, Cube::side);
        double* const kept = &cost_at(corner + row);
        const auto note_part = [&](std::int32_t from, std::int32_t to) {
            double least = HUGE_VAL;
            double greatest = 0;
            for (std::int32_t x = std::max(from, first); x < std::min(to, end); ++x) {
                least = std::min(least, costs[x] < kept[x] ? costs[x] : HUGE_VAL);
                greatest = std::max(greatest, costs[x] < kept[x] ? costs[x] : 0);
            }
            if (least < HUGE_VAL) mark(corner + row + Place{from}, least, greatest);
        };
        note_part(0, 1);
        note_part(Cube::side - 1, Cube::side);
        if (!is_inside(row - Place{0, 1, 1}, {1, inside, inside})) note_part(1, Cube::side - 1);
        std::int64_t reached = 0;
        for (std::int32_t x = first; x < end; ++x) {
            reached += (kept[x] == HUGE_VAL ? 1 : 0) - (costs[x] == HUGE_VAL ? 1 : 0);
            kept[x] = costs[x];
        }
        return reached;
    }

    void find_step_ids(Place block) {
        const Place corner = corner_of(block);
        const Place room = graph_.size() - corner - Place{1, 1, 1};
        run_on(best_processor(), [&] {
            cube_->load(corner, &labels_.costs[StateLabels::block]);
            each_place({1, std::min(room.y, inside), std::min(room.z, inside)}, [&](Place row) {
                const std::array step_ids = cube_->step_ids(row.y + 1, row.z + 1, StateLabels::as_start);
                std::uint8_t* const kept = &labels_.step_ids[slot_of(corner + row + Place{1, 1, 1})];
                for (std::int32_t x = 0; x < std::min(room.x, inside); ++x)
                    kept[x] = static_cast<std::uint8_t>(step_ids[x + 1]);
            });
        });
    }

    const GridGraph& graph_;
    const Task& task_;
    StateLabels& labels_;
    std::unique_ptr<Cube> cube_;
    Place count_;
    std::vector<Block> blocks_;
    std::priority_queue<std::pair<double, Place>, std::vector<std::pair<double, Place>>, std::greater<>> queue_;
    // Cells that cost more than this are ignored.
    double bound_;
};

}  // namespace

bool may_sweep_volume(const GridGraph& graph) {
    const MapRef& map = graph.map();
    const AgentRules& rules = graph.rules();
    const auto [low, high] = map.grid.costs().range();
    const auto [shortest, longest] = std::ranges::minmax(graph.stencil().tables()[0].steps, {}, &Step::length);
    // Every step must show in any sum, or it could be taken for its reverse; and no sum may overflow.
    const bool are_sums_sound = high * longest.length < low * shortest.length * 0x1p24 && low > 1e-200 && high < 1e200;
    return rules.fills_volume() && !rules.wraps() && map.links.empty() && map.rest.arrows.empty() &&
           !rules.is_stateful() && are_sums_sound;
}

std::optional<Outcome> sweep_volume(const GridGraph& graph, const Task& task, StateLabels& labels,
                                    ExpansionBudget& budget) {
    VolumeSweep sweep(graph, task, labels);
    if (!sweep.spread(budget)) return std::nullopt;
    note_fast_path(FastPath::volume_sweep);
    if (!task.goals.empty()) return Outcome{sweep.finish_path()};
    sweep.finish_field(budget);
    return Outcome{};
}

}  // namespace mazepath::detail::search::graph
