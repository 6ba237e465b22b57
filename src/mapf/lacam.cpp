// Lazy constraints addition search (LaCAM; Okumura, 2023): depth-first search over configurations, which each have a
// node for every agent.
//
// A configuration has too many successors to list, so each visit makes just one, with PIBT. That one is nearly always
// progress. Later visits fix the moves of the first agent, then of the first two, and so on, in every way. In the end
// they thus make every successor, and the search is complete.
#include "mapf/lacam.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <numeric>
#include <unordered_set>

#include "mapf/groups.hpp"
#include "mapf/pibt.hpp"

namespace mazepath::detail::mapf {
namespace {

struct Configuration {
    std::vector<Node> nodes;
    std::vector<Agent> order{};
    const Configuration* parent = nullptr;
    // For the next visit, the number of the move of each of the first agents in the order. They count up like digits.
    std::vector<std::uint32_t> choices{};
    // Each agent's moves are numbered from this one on, so that the search does not always try one direction first.
    std::uint32_t first_move = 0;

    [[nodiscard]] bool is_exhausted() const { return choices.size() > nodes.size(); }
};

struct SameNodes {
    std::size_t operator()(const Configuration* configuration) const { return hash_of(configuration->nodes); }
    bool operator()(const Configuration* one, const Configuration* other) const { return one->nodes == other->nodes; }
};

// Plans a group of agents, and numbers them from 0.
class Lacam {
public:
    Lacam(Instance& instance, std::span<const DistanceTable> guides, std::span<const Agent> group, Pibt& pibt,
          TableMaker& maker)
        : instance_(instance), group_(group), pibt_(pibt), maker_(maker), by_rank_(group.size()) {
        Configuration first;
        for (const Agent agent : group) {
            first.nodes.push_back(instance.starts[agent]);
            goals_.push_back(instance.goals[agent]);
            tables_.push_back(guides.empty() ? &instance.tables[agent] : &guides[agent]);
        }
        std::iota(by_rank_.begin(), by_rank_.end(), 0);
        std::ranges::stable_sort(by_rank_, std::greater(), [&](Agent agent) { return instance.alone(group[agent]); });
        first.order = by_rank_;
        seen_.insert(&configurations_.emplace_back(std::move(first)));
        stack_.push_back(&configurations_.front());
    }

    Status run(std::uint64_t bytes, Effort& effort) {
        const std::uint64_t bytes_each = 200 + group_.size() * (sizeof(Node) + sizeof(Agent));
        while (configurations_.back().nodes != goals_) {
            while (!stack_.empty() && stack_.back()->is_exhausted()) stack_.pop_back();
            if (stack_.empty()) return Status::no_path;
            if (effort.is_spent()) return Status::limit;
            if (configurations_.size() * bytes_each + stack_.size() * 16 > bytes) throw OverBudget();
            effort.spend(group_.size() + 2);
            Configuration& visited = *stack_.back();
            if (make_successor(visited)) go_on_from(visited, effort);
        }
        return Status::found;
    }

    void write_paths(std::vector<Path>& paths) const {
        std::vector<const Configuration*> backward;
        for (const Configuration* at = &configurations_.back(); at != nullptr; at = at->parent) backward.push_back(at);
        for (Agent agent = 0; agent < group_.size(); ++agent) {
            const auto has_arrived = [&](const Configuration* at) { return at->nodes[agent] == goals_[agent]; };
            const auto arrived = std::ranges::find_if_not(backward, has_arrived) - 1;
            Path& path = paths[group_[agent]];
            path.resize(backward.end() - arrived);
            std::transform(arrived, backward.end(), path.rbegin(), [&](const auto* at) { return at->nodes[agent]; });
        }
    }

private:
    // The least value of its guide that an agent has reached, and the steps since then.
    struct Progress {
        Tick least = never;
        int idle = 0;
    };

    [[nodiscard]] std::span<const Node> steps_of(const Configuration& from, std::size_t rank) const {
        return instance_.roadmap.next(from.nodes[from.order[rank]]);
    }

    bool make_successor(Configuration& from) {
        pibt_.begin(from.nodes, tables_);
        std::size_t fixed = 0;
        for (; fixed < from.choices.size(); ++fixed) {
            const Agent agent = from.order[fixed];
            const std::span steps = steps_of(from, fixed);
            const std::size_t move = (from.choices[fixed] + from.first_move) % (steps.size() + 1);
            if (!pibt_.fix(agent, move < steps.size() ? steps[move] : from.nodes[agent])) break;
        }
        const bool is_made = fixed == from.choices.size() && pibt_.finish(from.order);
        count_up(from, std::min(fixed + 1, from.choices.size()));
        return is_made;
    }

    // Goes on to the next choices that differ within the first so many. After the last, one more agent is fixed.
    void count_up(Configuration& from, std::size_t digits) const {
        std::vector<std::uint32_t>& choices = from.choices;
        while (digits > 0 && choices[digits - 1] == steps_of(from, digits - 1).size()) --digits;
        std::ranges::fill(std::span(choices).subspan(digits), 0);
        if (digits > 0) {
            ++choices[digits - 1];
        } else {
            choices.push_back(0);
        }
    }

    void go_on_from(const Configuration& parent, Effort& effort) {
        Configuration& next = configurations_.emplace_back(Configuration{pibt_.to(), parent.order, &parent});
        const auto [known, is_new] = seen_.insert(&next);
        if (!is_new) {
            configurations_.pop_back();
            // A rare fresh start gets the search out of a dead end that is too large to exhaust.
            if (random_.below(1000) == 0) {
                stack_.push_back(&configurations_.front());
            } else if (*known != stack_.back()) {
                stack_.push_back(*known);
            }
            return;
        }
        next.first_move = random_.below(1U << 30U);
        // The agents that are on their goals go to the back, so that those who have travelled longest come first.
        const auto has_arrived = [&](Agent agent) { return next.nodes[agent] == goals_[agent]; };
        std::ranges::copy_if(by_rank_, std::remove_if(next.order.begin(), next.order.end(), has_arrived), has_arrived);
        drop_guides(next);
        if (can_reach_goals(next, effort)) {
            stack_.push_back(&next);
        } else {
            next.choices.resize(group_.size() + 1);
        }
    }

    // A guide is for the journey. An agent turns to its true distances once it arrives or is stuck.
    void drop_guides(const Configuration& at) {
        for (Agent agent = 0; agent < group_.size(); ++agent) {
            const DistanceTable* const own = &instance_.tables[group_[agent]];
            if (tables_[agent] == own) continue;
            const Tick left = (*tables_[agent])[at.nodes[agent]];
            Progress& progress = progress_[agent];
            progress = left < progress.least ? Progress{left, 0} : Progress{progress.least, progress.idle + 1};
            if (left == 0 || left == never || progress.idle > 100) tables_[agent] = own;
        }
    }

    bool can_reach_goals(const Configuration& from, Effort& effort) {
        for (Agent agent = 0; agent < group_.size(); ++agent) {
            DistanceTable& table = instance_.tables[group_[agent]];
            if (table[from.nodes[agent]] != never) continue;
            if (table.is_whole()) return false;
            const std::array starts{instance_.starts[group_[agent]], from.nodes[agent]};
            table = maker_.make(goals_[agent], starts, instance_.coverage);
            effort.spend(table.bytes() / 32);
            if (table[from.nodes[agent]] == never) return false;
        }
        return true;
    }

    Instance& instance_;
    std::span<const Agent> group_;
    Pibt& pibt_;
    TableMaker& maker_;
    std::vector<Node> goals_;
    std::vector<const DistanceTable*> tables_;
    std::vector<Progress> progress_{group_.size()};
    std::vector<Agent> by_rank_;
    std::deque<Configuration> configurations_;
    std::unordered_set<Configuration*, SameNodes, SameNodes> seen_;
    std::vector<Configuration*> stack_;
    Random random_{1};
};

}  // namespace

FirstPlan find_first_plan(Instance& instance, std::uint64_t bytes, Effort& effort,
                          std::span<const DistanceTable> guides) {
    std::vector<Path> paths(instance.size());
    Pibt pibt(instance.roadmap);
    TableMaker maker(instance.roadmap);
    for (const std::vector<Agent>& group : groups_by_component(instance)) {
        if (must_pass_in_corridor(instance, group)) return {Status::no_path, {}, group};
        Lacam lacam(instance, guides, group, pibt, maker);
        if (const Status status = lacam.run(bytes, effort); status != Status::found) return {status, {}, group};
        lacam.write_paths(paths);
    }
    return {Status::found, std::move(paths)};
}

}  // namespace mazepath::detail::mapf
