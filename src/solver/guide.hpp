// Readies each query for the engines that suit it: the usual ones, or those of water or of avoided cells.
#pragma once

#include <atomic>
#include <memory>

#include "solver/engines.hpp"

namespace mazepath::detail::solver {

/// Engines that nothing else edits for as long as it is held.
using Lease = std::shared_ptr<Engines>;

/// What became of a query's ends.
struct Settlement {
    /// How the missing ones were found, and how far any moved.
    std::string how;
    double snap_distance = 0;
};

/// One thread uses it at a time, or with an index any number.
class Guide {
public:
    /// The map must outlive it, and its leases.
    Guide(const Map& map, const MapRules& rules, unsigned threads);

    [[nodiscard]] const Map& base() const { return base_; }
    [[nodiscard]] const search::graph::Movement& movement() const { return usual_->movement; }
    [[nodiscard]] Engines& usual(const Control& control = {}) const {
        usual_->catch_up({}, control);
        return *usual_;
    }

    /// Whether the usual engines can take the query as it is.
    [[nodiscard]] bool needs_no_settling(const MapQuery& query) const;
    /// Whether they answer a settled query with one search.
    [[nodiscard]] bool is_one_usual_search(const MapQuery& query) const;
    /// Throws for what is wrong with a query whatever its ends are.
    void check_options(const MapQuery& query) const;
    /// Fills in the ends, frees those under the unit from `avoid`, and snaps them.
    Settlement settle(MapQuery& query, EndFinder find_missing, const Control& control = {}) const;
    /// For a settled query, or for a leg of one. Throws for an end or a stop that is not usable.
    [[nodiscard]] Lease engines_for(const MapQuery& query, const Control& control = {}) const;
    /// Those of a query between these places, which need not be usable or on the map.
    [[nodiscard]] Lease engines_along(std::span<const Place> places) const;

private:
    // Engines that are made on first use, and again if they are asked for while lent out.
    struct Spare {
        Spare() = default;
        Spare(const Spare&) = delete;
        Spare& operator=(const Spare&) = delete;
        ~Spare() { delete idle.load(); }

        std::atomic<Engines*> idle = nullptr;
    };

    [[nodiscard]] bool aims_at_centre(const MapQuery& query) const;
    void drop_unusable_centres(MapQuery& query, std::span<const Place> given_goals) const;
    [[nodiscard]] bool is_water(std::span<const Place> places) const;
    [[nodiscard]] bool is_on_water(const MapQuery& query) const;
    [[nodiscard]] Lease lend(const MapQuery& query, const Control& control = {}) const;
    [[nodiscard]] Lease lend(bool on_water, std::span<const Place> avoided, const Control& control = {}) const;
    [[nodiscard]] bool is_under_unit(Place cell, Place start) const;
    void snap(MapQuery& query, Settlement& settlement, const Control& control) const;

    const Map& base_;
    Lease usual_;
    // Those for land with avoided cells, and those for water.
    std::shared_ptr<std::array<Spare, 2>> spares_ = std::make_shared<std::array<Spare, 2>>();
};

}  // namespace mazepath::detail::solver
