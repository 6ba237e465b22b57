#include "mapf/roadmap.hpp"

#include <algorithm>
#include <cmath>

#include "base/locate.hpp"
#include "base/rounded.hpp"
#include "search/graph/edge_costs.hpp"

namespace mazepath::detail::mapf {
namespace {

// Unless the user has chosen the moves, agents cross only the sides of their cells.
AgentRules rules_for_many(const Map& map, Rules rules) {
    const Rules with_saved = with_saved_rules(map, rules);
    const bool is_chosen = rules.moves || !with_saved.offsets.empty() || with_saved.hex_layout;
    const Moves implied = with_saved.moves.value_or(map.moves);
    if (!is_chosen && (implied == Moves::eight || implied == Moves::sixteen || implied == Moves::any))
        rules.moves = with_saved.diagonal_cost ? Moves::eight : Moves::four;
    if (!is_chosen && (implied == Moves::eighteen || implied == Moves::twenty_six)) rules.moves = Moves::six;
    AgentRules checked(MapRef(map), std::move(rules));
    validate(checked.features | Features{Feature::many_agents});
    return checked;
}

}  // namespace

Roadmap::Roadmap(const Map& map, const Rules& rules)
    : map_(map),
      rules_(rules_for_many(map, rules)),
      cells_(MapRef(map), rules_, rules_.given.tile_costs, false),
      solver_(map, rules_.given, 1),
      blocks_{(map.size().x + 15) / 16, (map.size().y + 15) / 16, map.size().z} {}

std::uint64_t Roadmap::most_bytes() const {
    const std::uint64_t steps = search::graph::Stencil(MapRef(map_), rules_, Travel::forward).at({}).steps.size();
    const std::uint64_t edges = steps * count_cells(map_.size()) + map_.links.size();
    return sizeof(Node) * (6 * std::uint64_t{size()} + edges + (steps > 4 ? 3 * edges : 0));
}

bool Roadmap::catch_up(const Control& control) {
    const std::pair version{map_.grid.journal().now(), map_.links.version()};
    if (version == version_) return false;
    if (most_bytes() / sizeof(Node) > no_node) throw std::bad_alloc();
    cells_.catch_up({}, control);
    if (!graph_) graph_ = std::make_unique<search::graph::GridGraph>(cells_.map(), rules_);
    graph_->catch_up();
    validate(rules_.features_on(cells_.map()) | Features{Feature::many_agents});
    check_step_costs();

    is_usable_.assign(size(), false);
    next_ = {};
    const Place map_size = map_.size();
    for (Node node = 0; node < size(); ++node) {
        if (node % (1U << 20U) == 0) control.poll(0, 0);
        if (const Place cell = place(node); is_inside(cell, map_size, map_.frame.first_tile)) {
            is_usable_[node] = graph_->is_usable(graph_->vertex_of(cell));
            add_steps(cell);
        }
        next_.end_list();
    }
    previous_ = PaddedLists(static_cast<Node>(size()), [&](const auto& add) {
        for (Node from = 0; from < size(); ++from) {
            for (const Node to : is_usable(from) ? next(from) : std::span<const Node>()) add(to, from);
        }
    });
    list_blocks();
    version_ = version;
    return true;
}

void Roadmap::check_step_costs() const {
    const double step = cells_.map().grid.costs().range().scale() * graph_->stencil().shortest();
    for (const Link& link : map_.links.list()) {
        if (std::abs(link.cost - step) <= 1e-9 * step) continue;
        Message message{"the link from ", link.from, " to ", link.to, " in ", Option::links};
        if (map_.frame.has_floors()) message += {Message::Floors{}};
        throw UnsupportedError(message += {" costs " + rounded(link.cost, 6) + ", and a step costs " +
                                           rounded(step, 6) + "; for many agents they must cost the same"});
    }
}

void Roadmap::add_steps(Place from) {
    namespace graph = search::graph;
    const Place vertex = graph_->vertex_of(from);
    const auto add = [&](Place to) {
        if (to != vertex) next_.add(node(to_place(map_.frame.to_user(to.flat())) + Place{0, 0, to.z}));
    };
    const graph::Around around = graph_->around(vertex, graph_->cell(vertex));
    const graph::Slopes slopes(*graph_);
    for (auto left = around.free_steps(steps_along_arrows(*graph_, vertex, around)); left != 0; left &= left - 1) {
        const graph::Step& step = around.table.steps[std::countr_zero(left)];
        if (slopes.matter() && std::isinf(slopes.pace(vertex, around.table, step))) continue;
        const Place to = graph_->moved(vertex, step.offset);
        if (!graph_->is_doorway(to)) {
            add(to);
        } else if (graph_->is_usable(to + step.offset)) {
            add(to + step.offset);
        }
    }
    if (!map_.links.empty()) graph_->each_link(vertex, [&](Place to, double /*cost*/) { add(to); });
}

void Roadmap::list_blocks() {
    open_blocks_.clear();
    next_blocks_ = {};
    for (std::uint32_t block = 0; block < size() / block_size; ++block) {
        bool is_open = false;
        for (Node node = block * block_size; node < (block + 1) * block_size; ++node) {
            if (!is_usable(node)) continue;
            is_open = true;
            for (const Node to : next(node)) next_blocks_.add(to / block_size);
        }
        next_blocks_.end_list();
        if (is_open) open_blocks_.push_back(block);
    }
}

// Within a block, each square of 4 by 4 cells has consecutive numbers, so that its distances share a cache line.
Node Roadmap::node(Place place) const {
    const auto [x, y, z] = place - to_place(map_.frame.first_tile);
    const auto block = static_cast<Node>(index_of({x / 16, y / 16, z}, blocks_));
    return block * block_size + (y & 12) * 16 + (x & 12) * 4 + (y & 3) * 4 + (x & 3);
}

Place Roadmap::place(Node node) const {
    const auto block = static_cast<std::int32_t>(node / block_size);
    const auto rest = static_cast<std::int32_t>(node % block_size);
    return to_place(map_.frame.first_tile) +
           Place{block % blocks_.x * 16 + (rest / 4 & 12) + (rest & 3),
                 block / blocks_.x % blocks_.y * 16 + (rest / 16 & 12) + (rest / 4 & 3), block / blocks_.x / blocks_.y};
}

Message Roadmap::about(std::string_view end, Place place, std::size_t agent) const {
    Message message{Message::Agent{agent}, ": the " + std::string(end) + " ", place};
    return map_.frame.has_floors() ? message += {Message::Floors{}} : message;
}

Node Roadmap::node_of(std::string_view end, Place place, std::size_t agent) const {
    try {
        require_inside("the " + std::string(end), place, map_);
    } catch (OutsideError& error) {
        locate(error, {Message::Agent{agent}});
        throw;
    }
    return node(place);
}

Node Roadmap::usable_node_of(std::string_view end, Place place, std::size_t agent) const {
    const Node found = node_of(end, place, agent);
    if (is_usable(found)) return found;
    throw BlockedError(about(end, place, agent) += {" is on a wall; choose an open cell (", Message::AxisOrder{}, ")"});
}

Path Roadmap::shortest_path(Node start, Node goal) const {
    Path path;
    for (const Place cell : solver_.find_path(place(start), place(goal)).path) path.push_back(node(cell));
    return path;
}

}  // namespace mazepath::detail::mapf
