#include "mapf/sat_solver.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace mazepath::detail::mapf {

SatSolver::SatSolver() { assign(add_variable(), no_clause); }

Literal SatSolver::add_variable() {
    const Literal literal{static_cast<std::uint32_t>(is_true_.size())};
    variables_.push_back({.last = literal});
    is_true_.resize(is_true_.size() + 2);
    watches_.resize(is_true_.size());
    return literal;
}

// NOLINTNEXTLINE(misc-no-recursion): a learned clause is no conflict, so this is one call deep
void SatSolver::add_clause(std::vector<Literal> literals, bool is_implied) {
    std::erase_if(literals, [&](Literal literal) { return is_false(literal) && of(literal).level == 0; });
    if (literals.empty()) throw std::logic_error("the clauses contradict each other");
    // A literal that is always false gives a clause of one literal a second to watch.
    if (literals.size() == 1) literals.push_back(~truth);
    const auto falsified_at = [&](Literal literal) { return is_false(literal) ? of(literal).level : level() + 1; };
    std::ranges::stable_sort(literals, std::greater(), falsified_at);
    const Literal first = literals[0];
    const std::uint32_t second_level = falsified_at(literals[1]);
    const bool is_conflict = falsified_at(first) == second_level && is_false(first);
    const bool implies = second_level <= level() && !(is_true(first) && of(first).level <= second_level);

    const auto clause = static_cast<std::uint32_t>(clauses_.size());
    literal_count_ += literals.size();
    implied_count_ += static_cast<std::size_t>(is_implied);
    clauses_.push_back({std::move(literals), is_implied, conflicts_});
    watch(clause);
    if (!implies) return;
    go_back_to(second_level);
    if (is_conflict) {
        add_clause(analyse(clause), true);
    } else {
        assign(first, clause);
    }
}

void SatSolver::watch(std::uint32_t clause) {
    const std::vector<Literal>& literals = clauses_[clause].literals;
    watches_[literals[0].code].push_back({clause, literals[1]});
    watches_[literals[1].code].push_back({clause, literals[0]});
}

void SatSolver::assign(Literal literal, std::uint32_t reason) {
    Variable& variable = of(literal);
    variable.last = literal;
    variable.level = level();
    variable.reason = reason;
    is_true_[literal.code] = 1;
    trail_.push_back(literal);
}

void SatSolver::decide(Literal literal) {
    level_begins_.push_back(trail_.size());
    assign(literal, no_clause);
}

void SatSolver::go_back_to(std::uint32_t kept_level) {
    if (kept_level >= level()) return;
    for (; trail_.size() > level_begins_[kept_level]; trail_.pop_back()) is_true_[trail_.back().code] = 0;
    level_begins_.resize(kept_level);
    propagated_ = std::min(propagated_, trail_.size());
}

void SatSolver::propagate(Effort& effort) {
    while (propagated_ < trail_.size()) {
        const Literal falsified = ~trail_[propagated_++];
        effort.spend(1 + watches_[falsified.code].size() / 8);
        if (const std::uint32_t conflict = visit_watches(falsified); conflict != no_clause)
            add_clause(analyse(conflict), true);
    }
}

// Finds another literal to watch in each clause, or else assigns its last one. Returns a clause that is false.
std::uint32_t SatSolver::visit_watches(Literal falsified) {
    std::uint32_t conflict = no_clause;
    std::vector<Watch>& watches = watches_[falsified.code];
    std::size_t kept = 0;
    for (Watch watch : watches) {
        if (conflict == no_clause && !is_true(watch.blocker)) {
            std::vector<Literal>& literals = clauses_[watch.clause].literals;
            if (literals[0] == falsified) std::swap(literals[0], literals[1]);
            const Literal first = watch.blocker = literals[0];
            const auto is_open = [&](Literal literal) { return !is_false(literal); };
            const auto other =
                is_true(first) ? literals.end() : std::find_if(literals.begin() + 2, literals.end(), is_open);
            if (other != literals.end()) {
                std::swap(literals[1], *other);
                watches_[literals[1].code].push_back(watch);
                continue;
            }
            if (is_false(first)) conflict = watch.clause;
            if (!is_false(first) && !is_true(first)) assign(first, watch.clause);
        }
        watches[kept++] = watch;
    }
    watches.resize(kept);
    return conflict;
}

// Resolves a false clause with the reasons of its literals, until only one literal is of the current level.
std::vector<Literal> SatSolver::analyse(std::uint32_t conflict) {
    if (level() == 0) throw std::logic_error("the clauses contradict each other");
    ++conflicts_;
    std::vector<Literal> learned;
    std::size_t at = trail_.size();
    Literal last = ~truth;
    for (std::size_t open = 0; last == ~truth || open > 0; --open) {
        clauses_[conflict].last_used = conflicts_;
        for (const Literal literal : clauses_[conflict].literals) {
            Variable& variable = of(literal);
            if (literal == last || variable.level == 0 || std::exchange(variable.is_seen, true)) continue;
            bump(variable);
            open += static_cast<std::size_t>(variable.level == level());
            if (variable.level < level()) learned.push_back(literal);
        }
        while (!of(trail_[--at]).is_seen) {
        }
        last = trail_[at];
        of(last).is_seen = false;
        conflict = of(last).reason;
    }
    drop_redundant(learned);
    learned.push_back(~last);
    increment_ *= 1.05;
    return learned;
}

// A literal is redundant if its reason has only other literals of the clause. All of the clause's are marked as seen.
void SatSolver::drop_redundant(std::vector<Literal>& learned) {
    const std::vector<Literal> all = learned;
    const auto is_known = [&](Literal literal) { return of(literal).is_seen || of(literal).level == 0; };
    std::erase_if(learned, [&](Literal literal) {
        return of(literal).reason != no_clause && std::ranges::all_of(clauses_[of(literal).reason].literals, is_known);
    });
    for (const Literal literal : all) of(literal).is_seen = false;
}

void SatSolver::bump(Variable& variable) {
    variable.activity += increment_;
    if (variable.activity < 1e100) return;
    for (Variable& other : variables_) other.activity *= 1e-100;
    increment_ *= 1e-100;
}

std::vector<Literal> SatSolver::decisions_behind(Literal literal) {
    std::vector<Literal> decisions;
    of(literal).is_seen = true;
    for (std::size_t at = trail_.size(); at-- > 0;) {
        Variable& variable = of(trail_[at]);
        if (variable.is_seen && variable.level > 0) {
            if (variable.reason == no_clause) decisions.push_back(trail_[at]);
            for (const Literal cause :
                 variable.reason == no_clause ? std::span<Literal>() : clauses_[variable.reason].literals)
                of(cause).is_seen = true;
        }
        variable.is_seen = false;
    }
    return decisions;
}

void SatSolver::restart() {
    go_back_to(0);
    if (implied_count_ > most_implied_) forget_clauses();
}

// At level 0 no reason is needed any more, so the clauses can be numbered anew. A clause keeps its watched literals.
void SatSolver::forget_clauses() {
    std::vector<std::uint64_t> uses;
    for (const Clause& clause : clauses_) {
        if (clause.is_implied) uses.push_back(clause.last_used);
    }
    const auto median = uses.begin() + std::ssize(uses) / 2;
    std::ranges::nth_element(uses, median);
    std::erase_if(clauses_, [&](const Clause& clause) {
        return clause.is_implied && clause.literals.size() > 3 && clause.last_used < *median;
    });
    for (std::vector<Watch>& watches : watches_) watches.clear();
    literal_count_ = implied_count_ = 0;
    for (std::uint32_t clause = 0; clause < clauses_.size(); ++clause) {
        watch(clause);
        literal_count_ += clauses_[clause].literals.size();
        implied_count_ += static_cast<std::size_t>(clauses_[clause].is_implied);
    }
    most_implied_ = std::max(most_implied_ + 300, implied_count_ + implied_count_ / 2);
}

}  // namespace mazepath::detail::mapf
