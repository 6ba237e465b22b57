// The stages of planning: distance tables, a first plan, and then a cheaper plan or the proof that there is none.
#include "mazepath/mapf.hpp"

#include <algorithm>
#include <cmath>

#include "base/threads.hpp"
#include "mapf/lacam.hpp"
#include "mapf/lazy_cbs.hpp"
#include "mapf/lns.hpp"

namespace mazepath {
namespace detail::mapf {
namespace {

// The bounds on the work of each stage where no time is given.
constexpr std::uint64_t work_for_first_plan = 100'000'000;
constexpr std::uint64_t work_to_polish = 30'000;
constexpr std::uint64_t work_for_proof = 500'000'000;

class Stages {
public:
    Stages(const Map& map, const Rules& rules, const MapfOptions& options, const Control& control)
        : options_(options), outer_(control), roadmap_(map, rules) {}

    MapfPlan run(std::span<const MapTrip> trips) {
        try {
            plan(trips);
        } catch (const std::bad_alloc&) {
            plan_.reason = {"the search ran out of memory; plan fewer agents, or raise ", Option::memory};
        } catch (const Stopped&) {
            if (!has_plan_) throw;
            plan_.reason = {"the search was stopped"};
        }
        if (has_plan_) give_paths();
        return std::move(plan_);
    }

private:
    void plan(std::span<const MapTrip> trips) {
        if (trips.size() > max_agents) {
            plan_.reason = {"the agents are past the limit of " + std::to_string(max_agents) + "; plan fewer"};
            return;
        }
        // The searches keep some scratch for each node. The tables get half of the rest, and each stage the other half.
        const std::uint64_t fixed = roadmap_.most_bytes() + 24 * std::uint64_t{roadmap_.size()};
        if (fixed > options_.max_bytes) throw std::bad_alloc();
        bytes_ = (options_.max_bytes - fixed) / 2;
        roadmap_.catch_up(control_);
        Instance instance(roadmap_, trips);
        instance.make_tables(bytes_ / 3 * 2, wanted_blocks(trips.size()), thread_count(options_.threads), control_);
        plan_.lower_bound = instance.cost_alone();
        if (!find_some_plan(instance) || is_cheapest()) return;
        if (options_.exact) {
            prove(instance);
        } else if (options_.seconds) {
            improve_for(instance, {.seconds = seconds_left()});
        } else if (std::cmp_less(cost_of(paths_), work_to_polish)) {
            improve_for(instance, {.work = work_to_polish});
        }
    }

    [[nodiscard]] std::size_t wanted_blocks(std::size_t agents) const {
        const std::size_t all = roadmap_.open_blocks().size();
        if (options_.exact && blocks_within(roadmap_, bytes_ / 3 * 2, agents) >= all) return all;
        return options_.exact || options_.seconds > 0 ? Coverage::wide : Coverage::narrow;
    }

    bool find_some_plan(Instance& instance) {
        Effort effort({work_for_first_plan + 20 * static_cast<std::uint64_t>(plan_.lower_bound), seconds_left()},
                      control_);
        FirstPlan first = find_first_plan(instance, bytes_, effort);
        paths_ = std::move(first.paths);
        has_plan_ = first.status == Status::found;
        if (has_plan_) return true;
        plan_.status = first.status;
        const std::size_t others = first.stuck.size() - 1;
        const Message group{
            Message::Agent{first.stuck.front()},
            others == 1 ? " and the other agent" : " and the " + std::to_string(others) + " other agents",
            " in its part of the map"};
        if (first.status == Status::no_path) {
            (plan_.reason = group) += {" cannot get past each other"};
        } else {
            ((plan_.reason = {"no plan was found for "}) += group) +=
                {"; plan fewer agents, or give more ", Option::seconds};
        }
        return false;
    }

    // Only a search that is timed anyway may depend on the timing of threads.
    void improve_for(const Instance& instance, Allowance allowance) {
        const std::uint64_t fit = bytes_ / bytes_to_improve(instance, paths_);
        const std::uint64_t threads =
            std::min<std::uint64_t>(fit, options_.seconds ? thread_count(options_.threads) : 1);
        if (threads > 0)
            improve(instance, paths_, plan_.lower_bound, allowance, static_cast<unsigned>(threads), control_);
    }

    // The search for a cheaper plan and the search for a higher bound take turns, which grow longer.
    void prove(const Instance& instance) {
        const Allowance whole = options_.seconds ? Allowance{.seconds = seconds_left()} : Allowance{work_for_proof};
        if (!instance.coverage.is_whole(roadmap_)) {
            improve_for(instance, whole.part(options_.seconds ? 1 : 0.01));
            throw std::bad_alloc();
        }
        LazyCbs prover(instance, bytes_ / 2);
        double turn = options_.seconds ? 0.001 / std::max(whole.seconds, 0.001) : 1e4 / work_for_proof;
        for (double left = 1; left > 0 && !is_cheapest();) {
            turn = std::min(2 * turn, left);
            left -= turn;
            improve_for(instance, whole.part(turn / 8));
            Effort effort(whole.part(turn * 7 / 8), control_);
            prover.run(paths_, plan_.lower_bound, effort);
        }
        plan_.reason = {"the plan is not proved the cheapest; plan fewer agents, or give more ", Option::seconds};
    }

    [[nodiscard]] bool is_cheapest() const { return cost_of(paths_) == plan_.lower_bound; }
    [[nodiscard]] double seconds_left() const { return std::max(seconds_ - stopwatch_.seconds(), 0.0); }

    void give_paths() {
        plan_.cost = cost_of(paths_);
        plan_.exact = is_cheapest();
        if (plan_.exact || !options_.exact) plan_.status = Status::found;
        if (plan_.status == Status::found) plan_.reason = {};
        for (Path& path : paths_) {
            plan_.makespan = std::max<std::int64_t>(plan_.makespan, arrival(path));
            std::vector<Place>& places = plan_.paths.emplace_back(path.size());
            std::ranges::transform(std::exchange(path, {}), places.begin(),
                                   [&](Node node) { return roadmap_.place(node); });
        }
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
