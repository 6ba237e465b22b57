// A cube of a volume, copied into the cache, whose costs are made as low as its own steps allow.
//
// A row is lowered from the nine rows around it, all its cells at once, and then along itself. Only rows beside one
// that has changed are relaxed, in four orders in turn, until none is left.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/simd.hpp"
#include "search/graph/grid_graph.hpp"

namespace mazepath::detail::search::graph {

class Cube {
public:
    static constexpr std::int32_t side = 16;
    /// For each floor, a bit for each row.
    using Rows = std::array<std::uint32_t, side>;

    /// The graph must have six, 18 or 26 moves, and edges that do not wrap.
    explicit Cube(const GridGraph& graph);

    /// `labels` is indexed by cell. The cube may reach beyond the map.
    void load(Place corner, const double* labels);
    /// `lowered` are the rows that steps have not yet been taken from. Returns how many rows it relaxed.
    std::uint64_t relax(const Rows& lowered);
    /// The rows that `relax` may have lowered.
    [[nodiscard]] const Rows& changed() const { return changed_; }
    [[nodiscard]] const double* labels(std::int32_t y, std::int32_t z) const { return &labels_[at(y, z)]; }
    /// The step by which each cell of a row has its cost; `no_step` if there is none.
    [[nodiscard]] std::array<double, side> step_ids(std::int32_t y, std::int32_t z, double no_step) const;

private:
    // The cube is padded with infinities, so that no step needs a check.
    static constexpr std::ptrdiff_t a_row = side + 4;
    static constexpr std::ptrdiff_t a_floor = a_row * (side + 2);
    static constexpr std::ptrdiff_t at(std::int32_t y, std::int32_t z) {
        return (z + 1) * a_floor + (y + 1) * a_row + 4;
    }

    using Cells = std::array<double, a_floor*(side + 2) + 4>;

    /// A step, as the cell that it enters sees it.
    struct Entrance {
        std::ptrdiff_t from;
        double rate;
        double step_id;
        /// The other cells that must be open.
        std::vector<std::ptrdiff_t> beside;
    };

    template <class Take>
    void each_offer(std::ptrdiff_t row, const Entrance& entrance, Take take) const;
    bool relax_row(std::int32_t y, std::int32_t z, std::uint32_t sources);
    void lower_along(std::ptrdiff_t row);
    void note_lowered(std::int32_t y, std::int32_t z);

    alignas(32) Cells labels_{};
    /// Infinity for a wall.
    alignas(32) Cells costs_{};
    const GridGraph& graph_;
    /// Indexed by the row that the steps come from, in a square of three by three.
    std::array<std::vector<Entrance>, 9> entrances_;
    /// For each row and a ring around them, which rows of that square have been lowered since the row was last relaxed.
    std::array<std::array<std::uint16_t, side + 2>, side + 2> waiting_{};
    Rows changed_{};
    std::uint32_t other_rows_ = 0;
    bool pays_for_leaving_;
    // 1, or 0 where a backward step pays only for the cell that it leaves.
    double entering_share_;
    bool has_walls_ = false;
};

}  // namespace mazepath::detail::search::graph
