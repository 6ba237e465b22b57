// What the textbook's searches need of a maze. Its steps all cost the same, so the searches count them.
#pragma once

#include <concepts>
#include <optional>

#include "mazepath/trace.hpp"
#include "search/state/cell_labels.hpp"
#include "search/state/expansion_budget.hpp"

namespace mazepath::detail::search::textbook {

/// A `Step` is an arrival in the cell `to`, and knows where it came from.
template <class Type>
concept Maze = requires(Type maze, Cell cell, unsigned direction, typename Type::Step step, Key count) {
    { maze.starts().front() } -> std::convertible_to<typename Type::Step>;
    { maze.is_goal(cell) } -> std::same_as<bool>;
    // The directions are numbered in the order in which they are to be tried. A blocked one gives no step.
    { maze.directions(cell) } -> std::same_as<unsigned>;
    { maze.step(cell, direction) } -> std::same_as<std::optional<typename Type::Step>>;
    // A cell's count of steps is `unreached` until the cell is labelled.
    { maze.count(cell) } -> std::same_as<Key>;
    maze.label(step, count);
    // The path that the labels give, and one node of such a path.
    { maze.path_to(cell) } -> std::same_as<typename Type::Path>;
    maze.node(step);
    { maze.max_steps() } -> std::same_as<double>;
    { maze.budget() } -> std::same_as<ExpansionBudget&>;
    maze.note(EventKind::enter, cell, count);
};

/// An entry of a depth-first search's stack.
template <class Step>
struct Visit {
    Step step;
    /// How many directions the search has tried from the step's cell.
    unsigned tried = 0;
};

}  // namespace mazepath::detail::search::textbook
