// The stages of planning: distance tables, a first plan, and then a cheaper plan or the proof that there is none.
#include "mazepath/mapf.hpp"

#include <algorithm>
#include <utility>

#include "base/threads.hpp"
#include "mapf/joint_search.hpp"
#include "mapf/lacam.hpp"
#include "mapf/lazy_cbs.hpp"
#include "mapf/lns.hpp"
#include "mapf/traffic.hpp"

namespace mazepath {
namespace detail::mapf {
namespace {

// The bounds on the work of each stage where no time is given.
constexpr std::uint64_t work_for_first_plan = 50'000'000;
constexpr std::uint64_t work_to_polish = 50'000;
constexpr std::uint64_t work_for_proof = 600'000'000;
// The most agents for which a proof is tried unasked.
constexpr Agent few_agents = 50;

class Stages {
public:
    Stages(const Map& map, const Rules& rules, const MapfOptions& options, const Control& control)
        : options_(options), outer_(control), roadmap_(map, rules) {}

    MapfPlan run(std::span<const MapTrip> trips) {
        try {
            within_limits([&] { plan(trips); });
        } catch (const Stopped&) {
            if (!has_plan_) throw;
            plan_.reason = {"the search was stopped before it proved the plan the cheapest"};
        }
        if (has_plan_) within_limits([&] { give_paths(); });
        return std::move(plan_);
    }

private:
    template <class Work>
    void within_limits(const Work& work) {
        try {
            work();
        } catch (const OverBudget&) {
            plan_.reason = {"the search needs more memory; plan fewer agents, or raise ", Option::memory};
        } catch (const std::bad_alloc&) {
            plan_.reason = {"the process is out of memory; plan fewer agents, or lower ", Option::memory};
        } catch (const Error& error) {
            if (error.code() != ErrorCode::out_of_threads) throw;
            plan_.reason = error.message();
        }
    }

    void plan(std::span<const MapTrip> trips) {
        if (trips.size() > max_agents) {
            plan_.reason = {"the agents are past the limit of " + std::to_string(max_agents) + "; plan fewer"};
            return;
        }
        // The searches keep some scratch for each node. The tables get half of the rest, and each stage the other half.
        const std::uint64_t fixed = roadmap_.most_bytes() + 24 * std::uint64_t{roadmap_.size()};
        if (fixed > options_.max_bytes) throw OverBudget();
        bytes_ = (options_.max_bytes - fixed) / 2;
        roadmap_.catch_up(control_);
        Instance instance(roadmap_, trips);
        instance.make_tables(bytes_, wanted_blocks(), thread_count(options_.threads), control_);
        plan_.lower_bound = instance.cost_alone();
        if (!find_some_plan(instance) || is_cheapest()) return;
        if (seconds_ > 0) within_limits([&] { spread_traffic(instance); });
        refine(instance);
    }

    // Tries to prove a plan the cheapest, and spends the rest of the time or the work on improving it. A proof is worth
    // a try for any small group, since it also finds the plans in which agents must make room for each other.
    void refine(const Instance& instance) {
        const auto allowed = [&](double share) {
            if (options_.seconds) return Allowance{.seconds = seconds_left() * share};
            return Allowance{options_.exact ? work_for_proof : work_to_polish}.part(share);
        };
        const double share_for_proof = options_.exact ? 0.9 : 0.3;
        plan_.reason = {"the plan is not proved the cheapest; plan fewer agents, or give more ", Option::seconds};
        if (options_.exact || instance.size() <= few_agents)
            within_limits([&] { prove(instance, allowed(share_for_proof)); });
        improve_for(instance, allowed(options_.seconds ? 1 : 1 - share_for_proof), bytes_);
    }

    [[nodiscard]] std::size_t wanted_blocks() const {
        if (options_.exact) return roadmap_.open_blocks().size();
        return seconds_ > 0 ? Coverage::wide : Coverage::narrow;
    }

    bool find_some_plan(Instance& instance) {
        const std::uint64_t work = work_for_first_plan + 20 * static_cast<std::uint64_t>(plan_.lower_bound);
        Effort effort({work, seconds_left()}, control_);
        FirstPlan first = find_first_plan(instance, bytes_, effort);
        work_of_first_plan_ = effort.work();
        paths_ = std::move(first.paths);
        has_plan_ = first.status == Status::found;
        if (has_plan_) return true;
        plan_.status = first.status;
        const std::size_t others = first.stuck.size() - 1;
        plan_.reason = {first.status == Status::no_path ? "" : "no plan was found for ", Message::Agent{first.stuck[0]},
                        " and the " + (others == 1 ? "other agent" : std::to_string(others) + " other agents"),
                        " in its part of the map"};
        plan_.reason += first.status == Status::no_path
                            ? Message{" cannot get past each other"}
                            : Message{"; plan fewer agents, or give more ", Option::seconds};
        return false;
    }

    // In a jam, changing a few paths at a time is slow. So a fifth of the time goes to new plans with less traffic.
    void spread_traffic(Instance& instance) {
        const bool is_jammed = instance.size() > few_agents && cost_of(paths_) > plan_.lower_bound * 3 / 2;
        if (!is_jammed || instance.table_bytes > bytes_ / 2 || !Traffic::suits(instance)) return;
        Traffic traffic(instance);
        Effort routing({.seconds = seconds_left() / 5}, control_);
        for (int round = 0; round < 8; ++round) {
            traffic.reroute(routing);
            if (routing.is_spent()) return;
            Effort effort({2 * work_of_first_plan_}, control_);
            FirstPlan other = find_first_plan(instance, bytes_ / 2, effort, traffic.guides());
            if (other.status == Status::found && cost_of(other.paths) < cost_of(paths_))
                paths_ = std::move(other.paths);
        }
    }

    // Only a search that is timed anyway may depend on the timing of threads.
    void improve_for(const Instance& instance, Allowance allowance, std::uint64_t bytes) {
        const bool has_time = allowance.seconds > 0 || std::cmp_greater(allowance.work, cost_of(paths_));
        const unsigned wanted = options_.seconds ? thread_count(options_.threads) : 1;
        const auto threads =
            static_cast<unsigned>(std::min<std::uint64_t>(wanted, bytes / bytes_to_improve(instance, paths_)));
        if (has_time && threads > 0 && !is_cheapest())
            improve(instance, paths_, plan_.lower_bound, allowance, threads, control_);
    }

    // The search for a cheaper plan and the two searches for a higher bound take turns, which grow longer.
    void prove(const Instance& instance, Allowance whole) {
        if (!instance.coverage.is_whole(roadmap_)) throw OverBudget();
        JointSearch joint(instance, bytes_ / 4);
        LazyCbs cbs(instance, bytes_ / 2);
        const auto take_turn = [&](auto& prover, double share) {
            Effort effort(whole.part(share), control_);
            prover.run(paths_, plan_.lower_bound, effort);
            return std::min(effort.share(), 1.0) * share;
        };
        double turn = 0.001 / std::max(whole.seconds + 1e-7 * static_cast<double>(whole.work), 0.001);
        for (double left = 1; left > 0 && !is_cheapest();) {
            turn = std::min(2 * turn, left);
            left -= turn;
            improve_for(instance, whole.part(turn / 8), bytes_ / 4);
            take_turn(cbs, turn * 7 / 8 - take_turn(joint, turn * 3 / 8));
        }
    }

    [[nodiscard]] bool is_cheapest() const { return cost_of(paths_) == plan_.lower_bound; }
    [[nodiscard]] double seconds_left() const { return std::max(seconds_ - stopwatch_.seconds(), 0.0); }

    void give_paths() {
        std::vector<std::vector<Place>> paths;
        for (const Path& path : paths_) {
            std::ranges::transform(path, paths.emplace_back(path.size()).begin(),
                                   [&](Node node) { return roadmap_.place(node); });
        }
        plan_.paths = std::move(paths);
        plan_.cost = cost_of(paths_);
        for (const Path& path : paths_) plan_.makespan = std::max<std::int64_t>(plan_.makespan, arrival(path));
        plan_.exact = is_cheapest();
        if (options_.exact && !plan_.exact) return;
        plan_.status = Status::found;
        plan_.reason = {};
    }

    const MapfOptions& options_;
    Stopwatch stopwatch_;
    // Thirty years stand in for any longer time.
    double seconds_ = std::min(options_.seconds.value_or(0), 1e9);
    const Control& outer_;
    const Control control_{.progress = [this](std::uint64_t /*done*/, std::uint64_t /*total*/) {
        outer_.poll(static_cast<std::uint64_t>(1000 * stopwatch_.seconds()),
                    static_cast<std::uint64_t>(1000 * seconds_));
    }};
    Roadmap roadmap_;
    std::uint64_t bytes_ = 0;
    std::uint64_t work_of_first_plan_ = 0;
    bool has_plan_ = false;
    std::vector<Path> paths_;
    MapfPlan plan_{.status = Status::limit};
};

}  // namespace
}  // namespace detail::mapf

MapfPlan mapf(const Map& map, std::span<const MapTrip> trips, const Rules& rules, const MapfOptions& options,
              const Control& control) {
    if (!(options.seconds.value_or(0) >= 0))
        throw InputError(Message{Option::seconds, " must be a number of 0 or more"});
    return detail::mapf::Stages(map, rules, options, control).run(trips);
}

}  // namespace mazepath
