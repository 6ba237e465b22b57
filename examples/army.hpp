// A game's pathfinding: 1,000 units of two kinds and two sizes run errands on a Tiled level whose doors open and shut.
#pragma once

#include <array>
#include <deque>
#include <mazepath/mazepath.hpp>
#include <optional>
#include <random>
#include <vector>

namespace army {

enum Tile : std::uint8_t { grass = 1, road, forest, water, wall, bridge, open_door, shut_door };

struct Unit {
    /// Soldiers, carts, boats and ships, in that order.
    std::size_t type = 0;
    mazepath::Place place{};
    /// The cells that are still to come, with the next one last.
    std::vector<mazepath::Place> way{};
};

class Army {
public:
    /// A frame's searches make at most so many expansions, and beginning one counts as 300.
    static constexpr std::int64_t budget = 7500;

    explicit Army(mazepath::Map& level) : level_(level) {
        for (const char* costs : {"1=1.5,2=1,3=4,6-7=1,else=wall", "4=1,6=1,else=wall"}) {
            for (const std::uint64_t size : {1, 2}) {
                solvers_.emplace_back(
                    level, mazepath::MapRules{.moves = mazepath::Moves::eight, .tile_costs = costs, .unit = size}, 1);
            }
        }
        for (mazepath::Place cell; cell.y < level.size().y; ++cell.y) {
            for (cell.x = 0; cell.x < level.size().x; ++cell.x) {
                if (level.tile(cell) == open_door) doors_.push_back(cell);
            }
        }
        for (std::size_t i = 0; i < 1000; ++i) {
            const std::size_t type = std::array{0, 0, 0, 0, 0, 0, 1, 2, 2, 3}.at(i % 10);
            units_.push_back({type, random_place(type)});
            waiting_.push_back(i);
        }
    }

    void play_frame() {
        if (++frame_ % 90 == 0) swing_doors();
        for (std::size_t i = frame_ % 6; i < units_.size(); i += 6) step(i);
        for (std::int64_t left = budget; left > 0 && !waiting_.empty();) left -= plan(left);
    }

    [[nodiscard]] const std::vector<Unit>& units() const { return units_; }
    [[nodiscard]] int arrivals() const { return arrivals_; }

private:
    mazepath::Place random_place(std::size_t type) {
        for (;;) {
            const mazepath::Place place{static_cast<int>(random_() % level_.size().x),
                                        static_cast<int>(random_() % level_.size().y)};
            if (solvers_[type].is_usable(place)) return place;
        }
    }

    // The doors of the left and the right half take turns. Each edit reaches all four solvers.
    void swing_doors() {
        for (const mazepath::Place door : doors_)
            level_.set_tile(door, (2 * door.x < level_.size().x) == (frame_ % 180 == 0) ? shut_door : open_door);
    }

    void step(std::size_t number) {
        Unit& unit = units_[number];
        if (unit.way.empty()) return;
        if (solvers_[unit.type].is_walkable(std::array{unit.place, unit.way.back()})) {
            unit.place = unit.way.back();
            unit.way.pop_back();
            arrivals_ += unit.way.empty() ? 1 : 0;
        } else {
            unit.way.clear();
        }
        if (unit.way.empty()) waiting_.push_back(number);
    }

    // Works on the errand of the unit that has waited longest, and returns what that took of the budget.
    std::int64_t plan(std::int64_t most) {
        Unit& unit = units_[waiting_.front()];
        if (!search_ || search_->state() == mazepath::SlicedSearch::State::edited) {
            // A door may have shut on the unit, and `snap` steps it aside.
            search_ = solvers_[unit.type].begin_search(
                {.starts = {unit.place}, .goals = {random_place(unit.type)}, .snap = true});
            spent_ = 0;
            return 300;
        }
        if (search_->advance(most) == mazepath::SlicedSearch::State::running) {
            spent_ += most;
            return most;
        }
        const mazepath::MapResult result = search_->result();
        search_.reset();
        if (result.found()) {
            unit.place = result.start;
            unit.way.assign(result.path.rbegin(), result.path.rend() - 1);
        }
        if (unit.way.empty()) waiting_.push_back(waiting_.front());
        waiting_.pop_front();
        return std::max<std::int64_t>(static_cast<std::int64_t>(result.expanded) - spent_, 0);
    }

    mazepath::Map& level_;
    std::vector<mazepath::MapSolver> solvers_;
    std::vector<mazepath::Place> doors_;
    std::vector<Unit> units_;
    std::deque<std::size_t> waiting_;
    std::optional<mazepath::SlicedSearch> search_;
    std::int64_t spent_ = 0;
    std::mt19937 random_{1};
    std::size_t frame_ = 0;
    int arrivals_ = 0;
};

}  // namespace army
