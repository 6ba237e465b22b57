#include "options/rule_options.hpp"

#include "mazepath/error.hpp"
#include "options/numbers.hpp"

namespace mazepath::cli::inline options {

void RuleOptions::declare(Options& options) {
    options.group("Rules");
    options.choice(
        Option::moves, [this](std::size_t i) { rules_.moves = detail::named_moves.at(i); },
        "8 adds diagonals, 16 the knight's steps too; 6, 18 and 26 go through floors (default: by the map)");
    options.choice(
        Option::cut_corners, [this](std::size_t i) { rules_.cut_corners = static_cast<CutCorners>(i); },
        "A diagonal step may pass no wall (default), one, or between two");
    options.choice(
        Option::step_cost, [this](std::size_t i) { rules_.step_cost = static_cast<StepCost>(i); },
        "A step pays for the cell entered (default), or the mean of both");
    options.option(Option::radius, "R", rules_.radius,
                   "Keep at least R from every wall's square and from the map's edge");
    options.option(Option::cell_size, "DX,DY[,DZ]", cell_size_,
                   "Measure steps, costs and --radius with cells of this size");
    options.option(Option::tile_costs, "LIST", rules_.tile_costs,
                   "What each kind of tile costs, as in 0=1,3=2.5,10-19=wall or .=1,~=5,else=wall");
    options.option(Option::unit, "N", rules_.unit, "The walker covers NxN cells, and its point is the top-left one");
    options.option(Option::inflate, "R,SCALE[,WEIGHT]", inflate_,
                   "Within R of a wall, multiply costs by 1 + WEIGHT (2) * exp(-SCALE * (distance - radius))");

    options.group("Other rules");
    options.choice(
        Option::hex_layout, [this](std::size_t i) { rules_.hex_layout = static_cast<HexLayout>(i); },
        "Which rows of hexagons are shifted right, or columns down (default: odd-r)");
    options.option(Option::offset, "DX,DY[,DZ]", offsets_, "Only this step, of length 1; may be repeated");
    options.option(Option::diagonal_cost, "D", diagonal_cost_, "A diagonal's length, from 1 to 2");
    options.choice(
        Option::wrap, [this](std::size_t i) { rules_.wrap = static_cast<Wrap>(i); }, "Join opposite edges");
    options.option(Option::max_climb, "H", rules_.max_climb, "A step may rise by at most H");
    options.option(Option::max_drop, "H", rules_.max_drop, "A step may fall by at most H");
    options.flag(Option::hiking, rules_.hiking, "A step costs its walking time in seconds, by its slope");
    options.option(Option::turn_cost, "C", rules_.turn_cost, "Each quarter turn adds C");
    options.choice(
        Option::heading, [this](std::size_t i) { rules_.heading = static_cast<Heading>(i); },
        "Which way the walker faces at the start");
    options.option(Option::break_walls, "N", rules_.break_walls, "The path may enter up to N wall cells", 0);
}

MapRules RuleOptions::rules() const {
    MapRules rules = rules_;
    if (diagonal_cost_ >= 0) rules.diagonal_cost = diagonal_cost_;
    if (!cell_size_.empty()) {
        const std::vector<double> sides = parse_coordinates<double>(cell_size_, ',');
        if (sides.empty()) {
            throw InputError("--cell-size takes a cell's width and height, as in 30,30 or 0.5,1, not '" + cell_size_ +
                             "'");
        }
        rules.cell_size = {sides[0], sides[1], sides.size() == 3 ? sides[2] : 1};
    }
    if (!inflate_.empty()) {
        const std::vector<double> numbers = parse_coordinates<double>(inflate_, ',');
        if (numbers.empty())
            throw InputError("--inflate takes a reach and a scale, as in 0.55,3, not '" + inflate_ + "'");
        rules.inflate = {numbers[0], numbers[1], numbers.size() == 3 ? numbers[2] : Inflation().weight};
    }
    for (const std::string& text : offsets_) {
        const std::vector<std::int32_t> step = parse_coordinates<std::int32_t>(text, ',');
        if (step.empty()) throw InputError("--offset takes columns and rows, as in 1,0 or -2,1, not '" + text + "'");
        rules.offsets.push_back({step[0], step[1], step.size() == 3 ? step[2] : 0});
    }
    return rules;
}

}  // namespace mazepath::cli::inline options
