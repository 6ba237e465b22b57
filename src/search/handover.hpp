// Decides, while a search runs, whether another search would do better on this map.
#pragma once

#include <optional>

#include "mazepath/algorithm.hpp"
#include "search/flood/flood.hpp"
#include "search/state/fast_paths.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search {

/// Estimates for the whole grid, made in O(1) from a sample of its rows. They affect only the choice of a search.
struct Survey {
    double open_cells = 0;
    /// The number of rectangles that `Rectangles` would find.
    double rectangles = 0;
    /// Of the four cells at the top left, the one whose counterparts in every other row and column are least often
    /// open. In a drawn maze those are the posts between walls.
    Point first_post;
    bool has_open_posts = false;
};

/// The choice depends on counts and never on the clock, so that a query always gets the same answer.
class Handover {
public:
    Handover(const Search& search, Algorithm algorithm)
        : search_(search), algorithm_(algorithm), first_count_(search.budget.count()) {}

    /// The number of expansions before `choose` is first called.
    [[nodiscard]] std::uint64_t switch_threshold() const;
    /// The search that should take over, if any. `flood` matters only if that is the running search.
    [[nodiscard]] std::optional<FastPath> choose(flood::Flood::Progress flood);

    void note_that_sweep_gave_up() { may_sweep_ = false; }

    /// The arguments of `Lattice::run` and `Rectangles::run`.
    [[nodiscard]] Point first_post() { return survey().first_post; }
    [[nodiscard]] std::int64_t rectangle_limit();

private:
    [[nodiscard]] std::optional<FastPath> on_costs() const;
    [[nodiscard]] std::optional<FastPath> after_flood(flood::Flood::Progress flood);
    [[nodiscard]] std::optional<FastPath> after_jps();
    [[nodiscard]] bool is_worth_reversing() const;
    [[nodiscard]] bool starts_at_goal() const;
    const Survey& survey();

    const Search& search_;
    Algorithm algorithm_;
    std::uint64_t first_count_;
    std::optional<Survey> survey_;
    bool has_diagonals_ = false;
    bool may_sweep_ = true;
};

}  // namespace mazepath::detail::search
