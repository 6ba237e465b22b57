// Conflict-driven clause learning, for a caller that adds variables and clauses during the search and makes the
// decisions. The methods are those of Eén and Sörensson, "An extensible SAT-solver" (2003).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mapf/effort.hpp"

namespace mazepath::detail::mapf {

/// A variable or its negation.
struct Literal {
    std::uint32_t code = 0;

    [[nodiscard]] std::uint32_t variable() const { return code / 2; }
    [[nodiscard]] Literal operator~() const { return {code ^ 1U}; }
    friend auto operator<=>(Literal, Literal) = default;
};

/// The clauses must be satisfiable.
class SatSolver {
public:
    /// It is true from the beginning.
    static constexpr Literal truth{0};

    SatSolver();

    [[nodiscard]] Literal add_variable();
    /// Any of its literals may be assigned. The solver goes back as far as is needed to take the clause into account,
    /// and learns from it if it is false. It may later forget a clause that is `implied` by what the caller knows.
    void add_clause(std::vector<Literal> literals, bool is_implied = false);

    /// Assigns all that the clauses imply, and learns from each conflict.
    void propagate(Effort& effort);
    /// Begins a new level. The literal must be unassigned.
    void decide(Literal literal);
    /// Undoes all the decisions, and forgets the less useful clauses if there are many.
    void restart();
    /// The decisions from which a true literal follows.
    [[nodiscard]] std::vector<Literal> decisions_behind(Literal literal);

    [[nodiscard]] bool is_true(Literal literal) const { return is_true_[literal.code] != 0; }
    [[nodiscard]] bool is_false(Literal literal) const { return is_true(~literal); }
    /// How much the variable has had to do with recent conflicts, and the value that it last had.
    [[nodiscard]] double activity(Literal literal) const { return variables_[literal.variable()].activity; }
    [[nodiscard]] bool was_true(Literal literal) const { return variables_[literal.variable()].last == literal; }
    [[nodiscard]] std::uint64_t conflicts() const { return conflicts_; }
    [[nodiscard]] std::uint64_t bytes() const {
        return 128 * variables_.size() + 80 * clauses_.size() + 4 * literal_count_;
    }

private:
    static constexpr std::uint32_t no_clause = ~std::uint32_t{0};

    struct Variable {
        double activity = 0;
        Literal last{};
        std::uint32_t level = 0;
        std::uint32_t reason = no_clause;
        bool is_seen = false;
    };
    // The first two literals are watched. A clause that implies a literal has it first.
    struct Clause {
        std::vector<Literal> literals;
        bool is_implied;
        std::uint64_t last_used;
    };
    struct Watch {
        std::uint32_t clause;
        // While this literal is true, so is the clause.
        Literal blocker;
    };

    [[nodiscard]] Variable& of(Literal literal) { return variables_[literal.variable()]; }
    [[nodiscard]] std::uint32_t level() const { return static_cast<std::uint32_t>(level_begins_.size()); }
    void assign(Literal literal, std::uint32_t reason);
    void go_back_to(std::uint32_t kept_level);
    void watch(std::uint32_t clause);
    [[nodiscard]] std::uint32_t visit_watches(Literal falsified);
    [[nodiscard]] std::vector<Literal> analyse(std::uint32_t conflict);
    void drop_redundant(std::vector<Literal>& learned);
    void bump(Variable& variable);
    void forget_clauses();

    std::vector<Variable> variables_;
    std::vector<std::uint8_t> is_true_;
    std::vector<std::vector<Watch>> watches_;
    std::vector<Clause> clauses_;
    std::vector<Literal> trail_;
    std::vector<std::size_t> level_begins_;
    std::size_t propagated_ = 0;
    double increment_ = 1;
    std::uint64_t conflicts_ = 0;
    std::uint64_t literal_count_ = 0;
    std::size_t implied_count_ = 0;
    std::size_t most_implied_ = 4000;
};

}  // namespace mazepath::detail::mapf
