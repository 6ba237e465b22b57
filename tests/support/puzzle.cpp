#include "support/puzzle.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <numbers>
#include <set>
#include <utility>

namespace mazepath::test {
namespace {

struct Walker {
    Place place;
    /// 0,0,0 where the next turn is free.
    Place heading{};
    std::set<char> keys{};
    std::uint64_t broken = 0;
    std::size_t stops = 0;
    /// The steps since the last turn, as far as the limits tell them apart.
    int run = 0;

    friend bool operator<(const Walker& a, const Walker& b) {
        return std::tie(a.place, a.heading, a.keys, a.broken, a.stops, a.run) <
               std::tie(b.place, b.heading, b.keys, b.broken, b.stops, b.run);
    }
};

using Options = std::vector<std::pair<Walker, double>>;

class Referee {
public:
    explicit Referee(const Puzzle& puzzle)
        : map_(puzzle.map),
          rules_(puzzle.rules),
          stops_(puzzle.stops),
          brushing_(puzzle.brushing),
          moves_(rules_.moves.value_or(Moves::four)),
          cell_(puzzle.cell_size()) {}

    [[nodiscard]] bool is_usable(Place place) const { return !is_wall(place); }

    [[nodiscard]] Walker at_start(Place start) const {
        constexpr std::array<Place, 4> headings{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
        Walker walker{start, rules_.heading ? headings.at(static_cast<std::size_t>(*rules_.heading)) : Place{}};
        if (std::islower(letter(start)) != 0) walker.keys.insert(letter(start));
        return with_stops_made(walker);
    }

    [[nodiscard]] Options next(const Walker& from) const {
        Options options;
        for (const Place offset : offsets(from.place)) {
            const Place to = around(from.place + offset);
            if (!map_.contains(to) || !allows(from.place, offset)) continue;
            const double cost = price(from.place, offset) + turning(from.heading, offset);
            const std::optional<int> run = run_after(from, offset);
            auto walker = entered(from, to, rules_.turn_cost > 0 || has_runs() ? offset : Place{});
            if (!run || !walker) continue;
            walker->run = *run;
            options.emplace_back(*walker, cost);
        }
        for (const Link& link : links_) {
            if (link.from != from.place || !may_stop(from) || !is_usable(link.from) || !is_usable(link.to)) continue;
            if (const auto walker = entered(from, link.to, {})) options.emplace_back(*walker, link.cost);
        }
        return options;
    }

    [[nodiscard]] bool has_runs() const { return rules_.slide || rules_.run; }
    // Nothing if the step is forbidden.
    [[nodiscard]] std::optional<int> run_after(const Walker& from, Place offset) const {
        if (!has_runs()) return 0;
        const RunLimits limits = rules_.run.value_or(RunLimits{});
        if (from.run == 0 || offset != from.heading) {
            const bool turns_round = rules_.run && from.run > 0 && offset + from.heading == Place{};
            return may_stop(from) && !turns_round ? std::optional(1) : std::nullopt;
        }
        if (from.run + 1 > limits.most) return std::nullopt;
        return std::isfinite(limits.most) || from.run < limits.least ? from.run + 1 : from.run;
    }
    [[nodiscard]] bool may_stop(const Walker& walker) const {
        if (walker.run == 0) return true;
        return walker.run >= rules_.run.value_or(RunLimits{}).least &&
               (!rules_.slide || is_wall(around(walker.place + walker.heading)));
    }

    // A place as a position on paper.
    [[nodiscard]] std::array<double, 3> position(Place place) const {
        if (moves_ != Moves::hex) return {place.x * cell_.x, place.y * cell_.y, place.z * cell_.z};
        const auto layout = static_cast<int>(rules_.hex_layout.value_or(HexLayout::odd_r));
        const int line = layout < 2 ? place.y : place.x;
        const double along = (layout < 2 ? place.x : place.y) + (std::abs(line + layout) % 2) / 2.0;
        return {along * cell_.x, line * std::numbers::sqrt3 / 2 * cell_.x, place.z * cell_.z};
    }

    [[nodiscard]] double apart(Place a, Place b) const {
        return std::hypot(position(a)[0] - position(b)[0], position(a)[1] - position(b)[1],
                          position(a)[2] - position(b)[2]);
    }

    [[nodiscard]] bool wraps(Wrap axis) const { return rules_.wrap == axis || rules_.wrap == Wrap::xy; }

    static std::vector<Place> box(Place low, Place high) {
        std::vector<Place> places;
        for (int z = low.z; z <= high.z; ++z) {
            for (int y = low.y; y <= high.y; ++y) {
                for (int x = low.x; x <= high.x; ++x) places.push_back({x, y, z});
            }
        }
        return places;
    }

private:
    [[nodiscard]] Place around(Place place) const {
        const Place size = map_.size();
        return {wraps(Wrap::x) ? (place.x + 9 * size.x) % size.x : place.x,
                wraps(Wrap::y) ? (place.y + 9 * size.y) % size.y : place.y, place.z};
    }
    [[nodiscard]] bool is_wall(Place place) const { return !map_.contains(place) || std::isinf(map_.cost(place)); }
    [[nodiscard]] char letter(Place place) const { return map_.keys.empty() ? ' ' : map_.keys[map_.index(place)]; }
    [[nodiscard]] double rate(Place place) const { return is_wall(around(place)) ? 1 : map_.cost(around(place)); }
    [[nodiscard]] bool jumps() const {
        return moves_ == Moves::hex || moves_ == Moves::knight || moves_ == Moves::offsets;
    }
    [[nodiscard]] double rise(Place from, Place offset) const {
        return map_.heights.empty() ? 0
                                    : map_.heights[map_.index(around(from + offset))] - map_.heights[map_.index(from)];
    }
    static int squared(Place offset) { return offset.x * offset.x + offset.y * offset.y + offset.z * offset.z; }

    [[nodiscard]] std::vector<Place> offsets(Place from) const {
        if (moves_ == Moves::offsets) return rules_.offsets;
        static const std::map<Moves, std::set<int>> lengths{
            {Moves::four, {1}},        {Moves::eight, {1, 2}},         {Moves::six, {1}},
            {Moves::eighteen, {1, 2}}, {Moves::twenty_six, {1, 2, 3}}, {Moves::sixteen, {1, 2, 5}},
            {Moves::knight, {5}}};
        const int floors = moves_ == Moves::six || moves_ == Moves::eighteen || moves_ == Moves::twenty_six ? 1 : 0;
        std::vector<Place> all = box({floors - 2, floors - 2, -floors}, {2 - floors, 2 - floors, floors});
        std::erase_if(all, [&](Place offset) {
            return moves_ == Moves::hex ? std::abs(apart(from, from + offset) / cell_.x - 1) > 0.01
                                        : !lengths.at(moves_).contains(squared(offset));
        });
        return all;
    }

    static std::array<Place, 2> crossed(Place knights) {
        if (std::abs(knights.x) == 2) return {{{knights.x / 2, 0}, {knights.x / 2, knights.y}}};
        return {{{0, knights.y / 2}, {knights.x, knights.y / 2}}};
    }

    [[nodiscard]] bool allows(Place from, Place offset) const {
        const char arrow = map_.arrows.empty() ? ' ' : map_.arrows[map_.index(from)];
        const std::map<char, bool> follows{{' ', true},
                                           {'^', offset.x == 0 && offset.y < 0},
                                           {'v', offset.x == 0 && offset.y > 0},
                                           {'<', offset.y == 0 && offset.x < 0},
                                           {'>', offset.y == 0 && offset.x > 0}};
        if (!follows.at(arrow) || (arrow != ' ' && offset.z != 0)) return false;
        const auto is_steep = [&](double up) { return up > rules_.max_climb || -up > rules_.max_drop; };
        if (is_steep(rise(from, offset))) return false;
        if (jumps()) return true;
        if (brushing_.contains({from, offset})) return false;
        const auto is_shut = [&](Place near) {
            return near != Place{} && near != offset && !is_usable(around(from + near));
        };
        const auto is_ridge = [&](Place near) {
            return is_steep(rise(from, near)) || is_steep(rise(from, offset) - rise(from, near));
        };
        if (squared(offset) == 5)
            return std::ranges::none_of(crossed(offset), is_shut) && std::ranges::none_of(crossed(offset), is_ridge);
        const auto walls =
            std::ranges::count_if(box({std::min(offset.x, 0), std::min(offset.y, 0), std::min(offset.z, 0)},
                                      {std::max(offset.x, 0), std::max(offset.y, 0), std::max(offset.z, 0)}),
                                  is_shut);
        return rules_.cut_corners == CutCorners::always || walls <= static_cast<int>(rules_.cut_corners);
    }

    [[nodiscard]] double price(Place from, Place offset) const {
        double length = jumps() ? cell_.x : apart({}, offset);
        if (rules_.diagonal_cost && squared(offset) == 2) length = *rules_.diagonal_cost * cell_.x;
        if (rules_.hiking) {
            const auto seconds = [&](double up) {
                return length / 2 / (6 * std::exp(-3.5 * std::abs(up / (length / 2) + 0.05)) / 3.6);
            };
            double halfway = rise(from, offset) / 2;
            if (!jumps() && squared(offset) == 5)
                halfway = (rise(from, crossed(offset)[0]) + rise(from, crossed(offset)[1])) / 2;
            length = seconds(halfway) + seconds(rise(from, offset) - halfway);
        }
        double sum = 0;
        int paid = 0;
        const auto pay = [&](Place near) {
            sum += rate(from + near);
            ++paid;
        };
        pay(offset);
        if (rules_.step_cost == StepCost::average) pay({});
        if (!jumps() && squared(offset) == 5) std::ranges::for_each(crossed(offset), pay);
        return length * sum / paid;
    }

    [[nodiscard]] double turning(Place heading, Place offset) const {
        if (heading == Place{}) return 0;
        const double angle =
            std::atan2(heading.x * offset.y - heading.y * offset.x, heading.x * offset.x + heading.y * offset.y);
        return std::abs(angle) / (std::numbers::pi / 2) * rules_.turn_cost;
    }

    [[nodiscard]] std::optional<Walker> entered(Walker walker, Place to, Place heading) const {
        walker.broken += is_usable(to) ? 0 : 1;
        const bool is_locked =
            std::isupper(letter(to)) != 0 && !walker.keys.contains(static_cast<char>(std::tolower(letter(to))));
        if (walker.broken > rules_.break_walls || is_locked) return std::nullopt;
        if (std::islower(letter(to)) != 0) walker.keys.insert(letter(to));
        return with_stops_made({to, heading, walker.keys, walker.broken, walker.stops});
    }

    [[nodiscard]] Walker with_stops_made(Walker walker) const {
        while (walker.stops < stops_.size() && stops_[walker.stops] == walker.place) ++walker.stops;
        return walker;
    }

    const Map& map_;
    const MapRules& rules_;
    const std::vector<Place>& stops_;
    const std::set<std::pair<Place, Place>>& brushing_;
    Moves moves_;
    CellSize cell_;
    std::vector<Link> links_ = map_.links.list();
};

}  // namespace

bool Puzzle::is_usable(Place place) const { return Referee(*this).is_usable(place); }

std::map<Place, double> Puzzle::costs_from(const std::vector<Place>& starts, bool all_keys) const {
    const Referee referee(*this);
    std::set<char> keys(map.keys.begin(), map.keys.end());
    std::erase_if(keys, [](char letter) { return std::islower(letter) == 0; });
    std::multimap<double, Walker> frontier;
    for (const Place start : starts) frontier.emplace(0, referee.at_start(start));
    std::set<Walker> settled;
    std::map<Place, double> costs;
    while (!frontier.empty()) {
        const auto [cost, walker] = *frontier.begin();
        frontier.erase(frontier.begin());
        if (!settled.insert(walker).second) continue;
        if (referee.is_usable(walker.place) && referee.may_stop(walker) && walker.stops == stops.size() &&
            (!all_keys || walker.keys == keys))
            costs.emplace(walker.place, cost);
        for (const auto& [next, price] : referee.next(walker)) frontier.emplace(cost + price, next);
    }
    return costs;
}

double Puzzle::cost_of(const std::vector<Place>& path) const {
    const Referee referee(*this);
    std::map<Walker, double> walkers{{referee.at_start(path.at(0)), 0}};
    for (std::size_t i = 1; i < path.size(); ++i) {
        for (const auto& [walker, cost] : std::exchange(walkers, {})) {
            for (const auto& [next, price] : referee.next(walker)) {
                if (next.place == path[i] && (!walkers.contains(next) || cost + price < walkers[next]))
                    walkers[next] = cost + price;
            }
        }
    }
    double least = HUGE_VAL;
    for (const auto& [walker, cost] : walkers)
        least = walker.stops == stops.size() && referee.may_stop(walker) ? std::min(least, cost) : least;
    return least;
}

double Puzzle::length_of(const std::vector<Place>& path) const {
    const Referee referee(*this);
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) length += referee.apart(path[i - 1], path[i]);
    return length;
}

CellSize Puzzle::cell_size() const {
    if (!rules.world) return rules.cell_size.value_or(CellSize{});
    const World world = map.frame.world.value_or(World{});
    return {world.resolution, world.row_height.value_or(world.resolution), world.resolution};
}

double Puzzle::straight_distance(Place a, Place b) const {
    const Referee referee(*this);
    const Place copies{referee.wraps(Wrap::x) ? 1 : 0, referee.wraps(Wrap::y) ? 1 : 0};
    double least = HUGE_VAL;
    for (const Place copy : Referee::box(Place{} - copies, copies))
        least = std::min(least, referee.apart(a, b + Place{copy.x * map.size().x, copy.y * map.size().y}));
    return least;
}

}  // namespace mazepath::test
