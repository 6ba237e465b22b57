// Judges, while a search runs, whether another search would do better on this map.
#pragma once

#include <optional>

#include "mazepath/algorithm.hpp"
#include "search/flood/survey.hpp"
#include "search/state/search.hpp"

namespace mazepath::detail::search {

enum class Successor : std::uint8_t {
    none,
    /// The same search, from the goals to the starts.
    reversed,
    lattice,
    rectangles,
    sweep,
    bucket_astar,
    /// The search that would run without an index.
    without_landmarks
};

/// It goes by counts and never by the clock, so that a query always gets the same answer.
class Handover {
public:
    Handover(const Search& search, Algorithm algorithm)
        : search_(search), algorithm_(algorithm), first_count_(search.budget.count()) {}

    /// The expansions before it is first worth asking.
    [[nodiscard]] std::uint64_t switch_threshold() const;
    /// `fills` are those of `flood`, if that is what runs.
    [[nodiscard]] Successor choose(std::uint64_t fills);

    void note_that_sweep_gave_up() { may_sweep_ = false; }

    /// What the successors need.
    [[nodiscard]] Point first_room() { return survey().first_room; }
    [[nodiscard]] std::int64_t rectangle_limit();

private:
    [[nodiscard]] Successor on_costs() const;
    [[nodiscard]] Successor after_flood(std::uint64_t fills);
    [[nodiscard]] Successor after_jps();
    [[nodiscard]] bool is_worth_reversing() const;
    [[nodiscard]] bool starts_at_goal() const;
    const flood::Survey& survey();

    const Search& search_;
    Algorithm algorithm_;
    std::uint64_t first_count_;
    std::optional<flood::Survey> survey_;
    bool has_diagonals_ = false;
    bool may_sweep_ = true;
};

}  // namespace mazepath::detail::search
