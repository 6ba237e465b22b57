// Large neighbourhood search (Li and others, "Anytime multi-agent path finding via large neighborhood search", 2021),
// with annealing. Again and again it takes out the paths of a few agents, and plans them one after the other around all
// the rest. It keeps the new paths if they cost no more than the old ones, give or take a random allowance that shrinks
// to nothing as the time runs out.
//
// Each thread has its own copy of the plan. It offers its changes to the shared plan, which takes those that collide
// with nothing that other threads have changed meanwhile.
#include "mapf/lns.hpp"

#include <algorithm>
#include <mutex>

#include "base/threads.hpp"
#include "mapf/neighbourhood.hpp"
#include "mapf/sipp.hpp"

namespace mazepath::detail::mapf {
namespace {

// A list of agents that holds each at most once.
class AgentSet {
public:
    explicit AgentSet(std::size_t agents) : is_member_(agents) { members_.reserve(agents); }

    void add(Agent agent) {
        if (!is_member_[agent]) members_.push_back(agent);
        is_member_[agent] = true;
    }
    void clear() {
        for (const Agent agent : members_) is_member_[agent] = false;
        members_.clear();
    }
    [[nodiscard]] std::span<const Agent> members() const { return members_; }

private:
    std::vector<Agent> members_;
    std::vector<bool> is_member_;
};

struct Change {
    Agent agent = nobody;
    Path path{};
};

class SharedPlan {
public:
    SharedPlan(std::vector<Path>& best, unsigned workers)
        : best_(best), paths_(best), unsaved_(best.size()), unseen_(workers, unsaved_) {
        for (AgentSet& unseen : unseen_) {
            for (Agent agent = 0; agent < best.size(); ++agent) unseen.add(agent);
        }
    }

    // Lists the paths that a worker has not yet seen, and returns the cost of the best plan.
    std::int64_t fetch(unsigned worker, std::vector<Change>& changes) {
        const std::scoped_lock lock(mutex_);
        changes.clear();
        for (const Agent agent : unseen_[worker].members()) changes.push_back({agent, paths_[agent]});
        unseen_[worker].clear();
        return best_cost_;
    }

    bool offer(unsigned worker, std::span<const Change> changes) {
        const std::scoped_lock lock(mutex_);
        for (const Agent other : unseen_[worker].members()) {
            const auto clashes = [&](const Change& change) {
                return change.agent == other || first_collision(change.path, paths_[other]).tick != never;
            };
            if (std::ranges::any_of(changes, clashes)) return false;
        }
        for (const auto& [agent, path] : changes) {
            cost_ += arrival(path) - arrival(paths_[agent]);
            paths_[agent] = path;
            unsaved_.add(agent);
            for (AgentSet& unseen : unseen_) {
                if (&unseen != &unseen_[worker]) unseen.add(agent);
            }
        }
        if (cost_ < best_cost_) save();
        return true;
    }

private:
    // The room is taken first, so that the best plan stays whole if memory runs out.
    void save() {
        for (const Agent agent : unsaved_.members()) best_[agent].reserve(paths_[agent].size());
        for (const Agent agent : unsaved_.members()) best_[agent] = paths_[agent];
        unsaved_.clear();
        best_cost_ = cost_;
    }

    std::mutex mutex_;
    std::vector<Path>& best_;
    std::vector<Path> paths_;
    std::int64_t cost_ = cost_of(paths_);
    std::int64_t best_cost_ = cost_;
    // The agents whose paths may differ from those of the best plan, and from those of each worker.
    AgentSet unsaved_;
    std::vector<AgentSet> unseen_;
};

class Annealer {
public:
    Annealer(const Instance& instance, SharedPlan& shared, unsigned worker, Effort& effort)
        : instance_(instance), shared_(shared), worker_(worker), effort_(effort) {}

    void run(std::int64_t lower_bound) {
        while (!effort_.is_spent() && shared_.fetch(worker_, changes_) > lower_bound) {
            take_changes();
            replan(neighbourhood_.choose());
        }
    }

private:
    void take_changes() {
        for (const Change& change : changes_) {
            if (!paths_[change.agent].empty()) timetable_.remove(paths_[change.agent]);
        }
        for (auto& [agent, path] : changes_) {
            timetable_.add(agent, path);
            effort_.spend(path.size() / 2);
            paths_[agent] = std::move(path);
        }
    }

    // How much more the new paths may cost. The chance of each further tick falls as the effort is spent.
    Tick draw_allowance() {
        Tick ticks = 0;
        while (random_.chance(0.4 * (1 - effort_.share()))) ++ticks;
        return ticks;
    }

    void replan(std::span<const Agent> agents) {
        std::int64_t spare = draw_allowance();
        for (const Agent agent : agents) {
            spare += neighbourhood_.delay(agent);
            timetable_.remove(paths_[agent]);
            effort_.spend(paths_[agent].size());
        }
        for (const Agent agent : agents) {
            const auto latest = static_cast<Tick>(std::min<std::int64_t>(instance_.alone(agent) + spare, never - 2));
            Path path = search_.find_path(instance_.starts[agent], instance_.tables[agent], latest, effort_);
            if (path.empty()) break;
            spare -= arrival(path) - instance_.alone(agent);
            timetable_.add(agent, path);
            planned_.push_back({agent, std::move(path)});
        }
        if (planned_.size() == agents.size() && shared_.offer(worker_, planned_)) {
            for (auto& [agent, path] : planned_) paths_[agent] = std::move(path);
        } else {
            for (const Change& change : planned_) timetable_.remove(change.path);
            for (const Agent agent : agents) timetable_.add(agent, paths_[agent]);
        }
        planned_.clear();
    }

    const Instance& instance_;
    SharedPlan& shared_;
    unsigned worker_;
    Effort& effort_;
    Random random_{worker_};
    std::vector<Path> paths_{instance_.size()};
    Timetable timetable_{instance_.roadmap.size()};
    Sipp search_{instance_.roadmap, timetable_, random_};
    Neighbourhood neighbourhood_{instance_, paths_, timetable_, random_};
    std::vector<Change> changes_;
    std::vector<Change> planned_;
};

}  // namespace

void improve(const Instance& instance, std::vector<Path>& paths, std::int64_t lower_bound, Allowance allowance,
             unsigned threads, const Control& control) {
    SharedPlan shared(paths, threads);
    run_on_threads(threads, [&](unsigned worker, const std::stop_token& stop) {
        const Control own{stop, [&](std::uint64_t done, std::uint64_t total) {
                              if (worker == 0) control.poll(done, total);
                          }};
        Effort effort(allowance, own);
        Annealer(instance, shared, worker, effort).run(lower_bound);
    });
}

std::uint64_t bytes_to_improve(const Instance& instance, std::span<const Path> paths) {
    const auto steps = static_cast<std::uint64_t>(cost_of(paths));
    return sizeof(Annealer) + sizeof(std::vector<Timetable::Stay>) * instance.roadmap.size() +
           32 * std::min<std::uint64_t>(instance.roadmap.size(), 8 * steps) + 2 * sizeof(Timetable::Stay) * steps;
}

}  // namespace mazepath::detail::mapf
