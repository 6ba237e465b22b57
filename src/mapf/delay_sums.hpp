// The agents' delays and sums of them, as literals of the form "at least k". An agent's delay is its arrival time less
// the time that it would take alone.
//
// The search assumes that each term of the total is at its lower bound. When it refutes that for some terms, their sum
// replaces them, with a bound that is higher by one (core-guided search; Morgado, Dodaro and Marques-Silva, 2014).
#pragma once

#include <vector>

#include "mapf/path.hpp"
#include "mapf/sat_solver.hpp"

namespace mazepath::detail::mapf {

class DelaySums {
public:
    DelaySums(SatSolver& solver, Agent agents);

    /// The first terms are the agents' delays.
    [[nodiscard]] Literal at_least(std::uint32_t term, Tick delay);
    /// The highest delay that the solver's assignment says an agent has at least.
    [[nodiscard]] Tick least(Agent agent) const;
    /// No plan has less delay in all.
    [[nodiscard]] std::int64_t lower_bound() const;

    /// Decides one assumption that is not yet true, or raises the lower bound if one is false. Returns false if all
    /// hold.
    bool assume_next();

private:
    struct Term {
        // It is proved that the term is at least this, and `above[i]` says that it is at least this + 1 + i.
        Tick base = 0;
        std::vector<Literal> above{};
        Tick lower_bound = 0;
        // The two terms of a sum.
        std::vector<std::uint32_t> parts{};
    };

    void add_literal(std::uint32_t term);
    void merge(const std::vector<Literal>& core);

    SatSolver& solver_;
    std::vector<Term> terms_;
    // The terms that are no part of another, each with the literal that says it is at its lower bound.
    std::vector<std::pair<std::uint32_t, Literal>> assumptions_;
};

}  // namespace mazepath::detail::mapf
