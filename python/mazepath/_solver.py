"""One path, a solver for many, and batches on all cores."""

import math
from typing import Unpack

import numpy as np

from . import _core
from ._arrays import as_cells
from ._features import FEATURES, take_features
from ._grid import Maze, as_grid, as_grid_with
from ._index import Index
from ._results import Field, Reach, Result, Trace
from ._types import AllKeywords, Goal, Options, Point, Points, Progress, Rules, Start


def solve(
    maze: Maze,
    start: Start = None,
    goal: Goal = None,
    *,
    costs: bool = False,
    invert: bool = False,
    **options: Unpack[AllKeywords],
) -> Result:
    """A shortest path through an array, a list of strings or a `Grid`. For many on one maze, a `Solver` is faster.

    maze: 1, True or a masked cell is a wall, and 0 is open. A 3D array has floors, and points (floor, row, column).
    start, goal: One (row, column) or several, of which the best pair wins. A goal may also be "top", "bottom",
        "left", "right", "border" or "centre". One that is left out comes from the file's marks, the open top-left
        and bottom-right corners, or the gaps in the outer wall.
    costs: The array holds the costs of the cells. NaN, infinite, negative and masked cells are walls.
    invert: 1 and True are open, and 0 is a wall.
    options: See `Rules` for how the walker moves, `Options` for limits and the form of the answer, and `Features` for
        links, heights, arrows and keys.

    No path is a status. An end off the grid raises IndexError, and other bad input ValueError.
    """
    if not isinstance(maze, np.ndarray) or maze.dtype.kind == "U" or not FEATURES.isdisjoint(options):
        compiled = as_grid_with(maze, costs, invert, take_features(options))._map
        return Result(*_core.solve_map(compiled, start, goal, options), (compiled, False, start, goal, options))
    cells, costs = as_cells(maze, costs, invert), bool(costs)
    return Result(*_core.solve_array(cells, costs, start, goal, options), (cells, costs, start, goal, options))


class Solver:
    """Answers queries on one grid under one set of `Rules`, and keeps its memory from one to the next.

    The grid may be edited between queries. Threads that share a solver take turns, so give each its own.
    A field on costs uses every core unless `threads` says otherwise.
    """

    __slots__ = ("_map", "_rules", "_solver")

    def __init__(self, maze: Maze, *, threads: int | None = None, **rules: Unpack[Rules]) -> None:
        self._map, self._rules = as_grid(maze)._map, rules
        self._solver = _core.Solver(self._map, threads, rules)

    def find_path(self, start: Start = None, goal: Goal = None, **options: Unpack[Options]) -> Result:
        """A shortest path, with the ends and the `Options` as in `solve`."""
        return Result(*self._solver.find_path(start, goal, options), (self._map, False, start, goal, self._rules))

    def field(
        self,
        start: Start = None,
        *,
        max_cost: float = math.inf,
        sources: bool = False,
        corridor: bool = False,
        goal: Goal = None,
    ) -> Field:
        """The cost from the nearest start to each cell that costs at most `max_cost`.

        sources: Also give `Field.sources`.
        corridor: Each cell holds the cost of the best path through it from a start to `goal`.
        """
        if goal is not None and not corridor:
            raise ValueError("a field's goal needs corridor=True")
        arrays = self._solver.field(start, goal, max_cost, bool(sources), bool(corridor))
        return Field(*arrays, (self._map, False, None, None, self._rules))

    def reach(self, start: Start, max_cost: float) -> Reach:
        """The cells that cost at most `max_cost`, such as a unit's range. Its time does not grow with the grid."""
        return Reach(*self._solver.reach(start, max_cost))

    def record(
        self, start: Start = None, goal: Goal = None, *, max_events: int = 1_000_000, **options: Unpack[Options]
    ) -> Trace:
        """As `find_path`, keeping the first `max_events` things that the search does."""
        kinds, cells, costs, cut, result = self._solver.record(start, goal, max_events, options)
        return Trace(kinds, cells, costs, cut, Result(*result, (self._map, False, start, goal, self._rules)))

    def step_numbers(self) -> Field | None:
        """The step numbers that the last query left in the cells, if it ran "dfs" or "backtrack"."""
        arrays = self._solver.step_numbers()
        return None if arrays is None else Field(*arrays, (self._map, False, None, None, self._rules))

    def is_walkable(self, path: Points) -> bool:
        """Whether a path, as cells or as turning points, is legal on the grid as it is now."""
        return self._solver.is_walkable(path)

    def is_usable(self, point: Point) -> bool:
        """Whether a cell is on the grid, open, and clear of walls by the radius."""
        return self._solver.is_usable(point)


class Batch:
    """Answers many queries at once, on a grid under one set of `Rules` or from an `Index`.

    It uses every core unless `threads` says otherwise. The answers do not depend on the number of threads.
    The grid may be edited between calls.
    """

    __slots__ = ("_map", "_rules", "_solver")

    def __init__(self, maze: Maze | Index, *, threads: int | None = None, **rules: Unpack[Rules]) -> None:
        if isinstance(maze, Index) and rules:
            raise ValueError("an index has its own rules; give them when it is built")
        self._rules = rules
        if isinstance(maze, Index):
            self._map, self._solver = maze._map, _core.Solver(maze._index, threads)
        else:
            self._map = as_grid(maze)._map
            self._solver = _core.Solver(self._map, threads, rules)

    def find_paths(
        self, starts: Points, goals: Points, *, progress: Progress = None, **options: Unpack[Options]
    ) -> list[Result]:
        """The result for each start and its goal, in order. One with a bad end has the status "blocked".

        `progress(done, total)` is called now and then.
        """
        source = (self._map, False, None, None, self._rules)
        return [Result(*values, source) for values in self._solver.find_paths(starts, goals, progress, options)]
