#include "mapf/instance.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "base/threads.hpp"
#include "mapf/effort.hpp"

namespace mazepath::detail::mapf {

Instance::Instance(const Roadmap& given_roadmap, std::span<const MapTrip> trips) : roadmap(given_roadmap) {
    using Owners = std::unordered_map<Node, std::size_t>;
    const auto add = [&](std::string_view end, Place place, std::vector<Node>& nodes, Owners& owners) {
        const std::size_t agent = nodes.size();
        nodes.push_back(roadmap.usable_node_of(end, place, agent));
        const auto [owner, is_new] = owners.emplace(nodes.back(), agent);
        if (is_new) return;
        throw InputError(roadmap.about(end, place, agent) +=
                         {" is also that of ", Message::Agent{owner->second}, "; each agent needs a cell of its own"});
    };
    Owners start_owners;
    Owners goal_owners;
    for (const MapTrip& trip : trips) {
        add("start", trip.start, starts, start_owners);
        add("goal", trip.goal, goals, goal_owners);
    }
}

void Instance::make_tables(std::uint64_t bytes, std::size_t wanted_blocks, unsigned threads, const Control& control) {
    // A third is kept for the bands of long paths, which cover more than their share.
    coverage = {wanted_blocks, blocks_within(roadmap, bytes / 3 * 2, size())};
    // A thread is worth starting for a few milliseconds' work, and must have room for its scratch.
    const std::uint64_t nodes = std::min(wanted_blocks, roadmap.open_blocks().size()) * Roadmap::block_size * size();
    const auto workers =
        static_cast<unsigned>(std::min<std::uint64_t>({threads, 1 + (nodes >> 19U), 1 + bytes / 64 / roadmap.size()}));
    std::vector<std::optional<TableMaker>> makers(workers);
    tables.resize(size());
    const auto make = [&](unsigned worker, std::size_t agent, const Control& /*control*/) -> Delivery {
        TableMaker& maker = makers[worker] ? *makers[worker] : makers[worker].emplace(roadmap);
        tables[agent] = maker.make(goals[agent], std::span(starts).subspan(agent, 1), coverage);
        return [&, agent] {
            table_bytes += tables[agent].bytes();
            if (table_bytes > bytes) throw OverBudget();
            if (tables[agent][starts[agent]] != never) return;
            throw InputError(roadmap.about("goal", roadmap.place(goals[agent]), agent) +=
                             {" cannot be reached from the start ", roadmap.place(starts[agent]), ", even alone"});
        };
    };
    run_in_order(size(), workers, make, control);
}

std::int64_t Instance::cost_alone() const {
    std::int64_t cost = 0;
    for (Agent agent = 0; agent < size(); ++agent) cost += alone(agent);
    return cost;
}

}  // namespace mazepath::detail::mapf
