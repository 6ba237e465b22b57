#include <algorithm>
#include <array>

#include "support/puzzle.hpp"

namespace mazepath::test {
namespace {

class PuzzleMaker {
public:
    PuzzleMaker(Puzzle& puzzle, Random& random, bool is_large)
        : puzzle_(puzzle), map_(puzzle.map), rules_(puzzle.rules), random_(random), is_large_(is_large) {}

    void make() {
        constexpr std::array kinds{Moves::four, Moves::four,     Moves::four,       Moves::eight,      Moves::eight,
                                   Moves::six,  Moves::eighteen, Moves::twenty_six, Moves::twenty_six, Moves::sixteen,
                                   Moves::hex,  Moves::knight,   Moves::offsets};
        rules_.moves = moves_ = kinds.at(pick(kinds.size()));
        puzzle_.features.emplace_back(to_string(moves_));
        add_cells();
        add_steps();
        add_ground();
        if (!is_large_) add_loads();
        if (rules_.break_walls == 0 && !is_volume() && moves_ != Moves::hex && has("radius", 5))
            rules_.radius = std::array{0.3, 0.45, 0.75, 1.2}.at(pick(4));
        for (int left = has("links", 3) ? between(random_, 1, pick(4) == 0 ? 30 : 5) : 0; left > 0; --left)
            map_.add_link({puzzle_.random_place(random_), puzzle_.random_place(random_), pick(8) / 2.0});
    }

private:
    int pick(std::size_t count) { return between(random_, 0, static_cast<int>(count) - 1); }
    bool has(const char* feature, int one_in) {
        if (pick(one_in) > 0) return false;
        puzzle_.features.emplace_back(feature);
        return true;
    }
    [[nodiscard]] bool is_among(std::initializer_list<Moves> kinds) const {
        return std::ranges::count(kinds, moves_) > 0;
    }
    [[nodiscard]] bool is_volume() const { return is_among({Moves::six, Moves::eighteen, Moves::twenty_six}); }

    void add_cells() {
        const int floors = is_volume() || has("floors", 4) ? between(random_, 1, is_large_ && is_volume() ? 18 : 5) : 0;
        const int grain = moves_ == Moves::hex ? 2 : 1;
        const int least = !is_large_ ? 1 : (is_volume() ? 10 : 30) / grain;
        const int most = is_large_ ? 3 * least + 2 : (floors > 0 ? 7 : 12) / grain;
        map_.grid = random_grid(random_, grain * between(random_, least, most),
                                grain * between(random_, least, most) * std::max(floors, 1),
                                pick(4) * pick(is_large_ ? 7 : 13));
        constexpr std::array<double, 8> costs{1, 2, 3.5, 9, 0.1, 0, 1e-7, 4e6};
        const int kinds = has("costs", 2) ? between(random_, 2, is_large_ ? 5 : 8) : 0;
        for (Point p; kinds > 0 && p.y < map_.grid.height(); ++p.y) {
            for (p.x = 0; p.x < map_.grid.width(); ++p.x) {
                if (map_.grid.is_open(p)) map_.grid.set_cost(p, costs.at(pick(kinds)));
            }
        }
        if (floors > 0) map_.split_into_floors(floors);
    }

    void add_steps() {
        rules_.cut_corners = static_cast<CutCorners>(is_volume() ? 2 * pick(2) : pick(3));
        rules_.step_cost = static_cast<StepCost>(pick(2));
        if (moves_ == Moves::hex) rules_.hex_layout = static_cast<HexLayout>(pick(4));
        for (int left = moves_ == Moves::offsets ? between(random_, 1, 7) : 0; left > 0; --left) {
            const Place offset{between(random_, -3, 3), between(random_, -3, 3)};
            rules_.offsets.push_back(offset == Place{} ? Place{1} : offset);
        }
        if (moves_ == Moves::eight && has("diagonal cost", 3)) {
            rules_.diagonal_cost = 1 + pick(5) / 4.0;
        } else if (!is_among({Moves::hex, Moves::knight, Moves::offsets}) && has("cell size", 4)) {
            rules_.cell_size = {0.5 + pick(3), 0.5 + pick(3), 0.5 + pick(3)};
        }
        if (!rules_.cell_size && has("world", 4)) {
            rules_.world = true;
            map_.frame.world = World{.resolution = 0.5 + 0.75 * pick(3), .height = map_.size().y, .is_raster = true};
            if (!rules_.diagonal_cost && !is_among({Moves::hex, Moves::knight, Moves::offsets}) && pick(2) == 0)
                map_.frame.world->row_height = 0.75;
        }
        if (has("wrap", 4)) rules_.wrap = static_cast<Wrap>(pick(3));
    }

    void add_ground() {
        const std::size_t cells = detail::count_cells(map_.size());
        for (std::size_t left = has("arrows", 5) ? cells : 0; left > 0; --left)
            map_.arrows += "^<v>            "[pick(16)];
        if (is_volume() || !has("heights", 4)) return;
        for (std::size_t i = 0; i < cells; ++i) map_.heights.push_back(pick(9) / 4.0 - 1);
        if (pick(2) == 0) rules_.max_climb = pick(6) / 4.0;
        if (pick(2) == 0) rules_.max_drop = pick(8) / 4.0;
        rules_.hiking = has("hiking", 2);
    }

    void add_loads() {
        if (is_among({Moves::four, Moves::eight}) && has("turns", 4)) {
            rules_.turn_cost = std::array{0.5, 3.0, 1000.0}.at(pick(3));
            if (pick(2) == 0) rules_.heading = static_cast<Heading>(pick(4));
        }
        if (is_among({Moves::four, Moves::six, Moves::hex, Moves::knight, Moves::offsets})) {
            for (std::size_t left = has("keys", 4) ? detail::count_cells(map_.size()) : 0; left > 0; --left)
                map_.keys += "abzAABBZZ                               "[pick(40)];
            if (has("break", 4)) rules_.break_walls = between(random_, 1, 3);
        }
        if (moves_ == Moves::four && has("run", 4)) {
            const double least = between(random_, 1, 3);
            rules_.run = {least, least + std::array{0.0, 1.0, 3.0, 20.0, HUGE_VAL}.at(pick(5))};
        }
        const bool only_walls_block = map_.keys.empty() && map_.arrows.empty() && rules_.break_walls == 0 &&
                                      std::isinf(rules_.max_climb) && std::isinf(rules_.max_drop);
        rules_.slide = moves_ == Moves::four && only_walls_block && has("slide", 2);
    }

    Puzzle& puzzle_;
    Map& map_;
    MapRules& rules_;
    Random& random_;
    bool is_large_;
    Moves moves_ = Moves::four;
};

}  // namespace

Puzzle::Puzzle(Random& random, bool is_large) { PuzzleMaker(*this, random, is_large).make(); }

Place Puzzle::random_place(Random& random) const {
    return {between(random, 0, map.size().x - 1), between(random, 0, map.size().y - 1),
            between(random, 0, map.size().z - 1)};
}

}  // namespace mazepath::test
