// The engines for lines at any angle.
#pragma once

#include <memory>

#include "search/grid_engine.hpp"

namespace mazepath::detail::search::angles {

/// Its cells and their components are those of a grid engine. It makes no fields.
class LineEngine : public GridEngine {
public:
    /// `steps` are the rules of that grid engine.
    LineEngine(const MapRef& map, GridRules steps, Algorithm name) : GridEngine(map, std::move(steps)), name_(name) {}

    [[nodiscard]] Algorithm algorithm_for(Algorithm /*wanted*/) const override { return name_; }
    [[nodiscard]] std::vector<double> distances(const Problem& problem, const Control& control) override;

private:
    Algorithm name_;
};

/// The engine for these rules. Its results bear the name `index` if it stands in for one.
[[nodiscard]] std::unique_ptr<LineEngine> make_engine(const MapRef& map, const GridRules& rules, bool is_index = false);

/// The engine for an agent with a radius.
[[nodiscard]] std::unique_ptr<LineEngine> make_clearance_engine(const MapRef& map, const GridRules& rules,
                                                                Algorithm name);

/// Whether a line of an agent without a radius is legal. Its vertices must lie on the grid, and are rounded to a
/// 1,024th of a cell.
[[nodiscard]] bool is_line_open(const Bits& open, std::span<const Vertex> line);

}  // namespace mazepath::detail::search::angles
