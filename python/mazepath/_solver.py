"""One path, a solver for many, and batches on all cores."""

import math
from collections.abc import Iterator
from typing import Any, Literal, Unpack, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._answers import Field, Reach, Result, Source, Trace
from ._arrays import advising_dask, as_cells
from ._field import find_field
from ._grid import Maze, as_grid, as_grid_with, moves_of
from ._index import Index
from ._keywords import FEATURES, AllKeywords, FieldKeywords
from ._layers import start_costs_of
from ._options import Limits, Options, Rules
from ._sites import positions_of
from ._types import Edge, Goal, Point, Points, Progress, Start

_NEED_A_GRID = FEATURES | {"tile_costs", "avoid"}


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
        and bottom-right corners, or the gaps in the outer wall. On a raster, anything with `__geo_interface__` stands
        for the cells that it touches, here and in `via` and `avoid`. On a level, so does the name or the class of
        objects.
    costs: The array holds the costs of the cells. NaN, infinite, negative and masked cells are walls.
    invert: 1 and True are open, and 0 is a wall.
    options: See `Rules` for how the agent moves, `Options` for limits and the form of the answer, and `Features` for
        links, heights, arrows and keys.

    No path is a status. An end off the grid raises IndexError, and other bad input ValueError.
    """
    if not isinstance(maze, np.ndarray) or maze.dtype.kind == "U" or not _NEED_A_GRID.isdisjoint(options):
        with advising_dask(maze):
            compiled = as_grid_with(maze, costs, invert, options)._map
            return Result(*_core.solve_map(compiled, start, goal, options), (compiled, False, start, goal, options))
    costs = _core.to_flag("costs", costs)
    cells = as_cells(maze, costs, _core.to_flag("invert", invert))
    return Result(*_core.solve_array(cells, costs, start, goal, options), (cells, costs, start, goal, options))


def field(
    maze: Maze,
    start: Start | Edge | ArrayLike = None,
    *,
    costs: bool = False,
    invert: bool = False,
    sources: bool = False,
    corridor: bool = False,
    goal: Goal = None,
    start_costs: ArrayLike | None = None,
    threads: int | None = None,
    **keywords: Unpack[FieldKeywords],
) -> Field:
    """A field in one call. The keywords are those of `solve`, `Solver` and `Solver.field`."""
    with advising_dask(maze):
        rules: dict[str, Any] = dict(keywords)
        grid = as_grid_with(maze, costs, invert, rules)
        query = {name: rules.pop(name) for name in rules.keys() & Limits.__annotations__}
        query.update(start=start, goal=goal, start_costs=start_costs, sources=sources, corridor=corridor)
        solver = Solver(grid, threads=threads, **cast(Rules, rules))
        return find_field(solver._solver, solver._map, solver._rules, query)


class SlicedSearch:
    """A search that is spread over a game's frames, from `Solver.begin_search`. Many may be under way at once."""

    __slots__ = ("_search", "_source")

    def __init__(self, search: _core.SlicedSearch, source: Source) -> None:
        self._search, self._source = search, source

    @property
    def state(self) -> Literal["running", "done", "edited"]:
        """The state is "edited" once an edit of the grid can change the answer. The search must then be begun again."""
        return self._search.advance(0)

    def advance(self, budget: int) -> Literal["running", "done", "edited"]:
        """Goes on for at most so many expansions, and returns the `state`."""
        return self._search.advance(budget)

    def result(self) -> Result:
        """Once the search is done, a path as cheap as `find_path` gives. Until then the best path so far, as "nearest".

        Raises RuntimeError in the state "edited".
        """
        return Result(*self._search.result(), self._source)


class Solver:
    """Answers queries on one grid under one set of `Rules`, and keeps its memory from one to the next.

    The grid may be edited between queries. Threads that share a solver take turns, so give each its own.
    A field on costs uses every core unless `threads` says otherwise.
    """

    __slots__ = ("_map", "_rules", "_solver")

    def __init__(self, maze: Maze, *, threads: int | None = None, **rules: Unpack[Rules]) -> None:
        self._map = as_grid(maze, rules)._map
        self._rules: dict[str, Any] = dict(rules)
        self._solver = _core.Solver(self._map, threads, self._rules)

    def _source(self, start: Start, goal: Goal, options: Limits) -> Source:
        return self._map, False, start, goal, self._rules | options

    def find_path(self, start: Start = None, goal: Goal = None, **options: Unpack[Options]) -> Result:
        """A shortest path, with the ends and the `Options` as in `solve`."""
        return Result(*self._solver.find_path(start, goal, options), self._source(start, goal, options))

    def begin_search(self, start: Start = None, goal: Goal = None, **options: Unpack[Options]) -> SlicedSearch:
        """As `find_path`, but to be advanced a little at a time. It refuses `via`, `smooth` and `fewest_turns`."""
        return SlicedSearch(_core.SlicedSearch(self._solver, start, goal, options), self._source(start, goal, options))

    def distances(
        self, starts: Points, goals: Points, *, progress: Progress = None, **limits: Unpack[Limits]
    ) -> NDArray[np.float64]:
        """The table of costs, with a row for each start and a column for each goal. It uses all the threads."""
        return self._solver.distances(starts, goals, progress, limits)

    def field(
        self,
        start: Start | Edge | ArrayLike = None,
        *,
        goal: Goal = None,
        start_costs: ArrayLike | None = None,
        sources: bool = False,
        corridor: bool = False,
        **limits: Unpack[Limits],
    ) -> Field:
        """The cost from the nearest start to each cell that is within the `Limits`.

        start: One (row, column) or several, a bool array of the maze's shape, or "top", "bottom", "left", "right" or
            "border". Those on a wall or on no data are skipped with a warning, and keep their numbers in
            `Field.sources`. The cells of a mask or an edge are numbered in reading order. Vector features and a
            level's objects are numbered as given. An integer array of the maze's shape is a label image: the cells
            that are not 0 or masked are the starts, and `Field.sources` holds their labels. A tie goes to the lowest.
        goal: In place of `start`, for agents: the cost of going from each cell to a goal, and the flow that does so.
        start_costs: An array or a raster of the grid's shape. Each finite number makes its cell a start with that cost,
            which may be negative. In `Field.sources`, these cells are numbered in reading order after any `start`.
        sources: Also give `Field.sources`.
        corridor: Each cell holds the cost of the best path through it from a start to a goal.
        """
        query = dict(limits, start=start, goal=goal, start_costs=start_costs, sources=sources, corridor=corridor)
        return find_field(self._solver, self._map, self._rules, query)

    def reach(
        self,
        start: Start = None,
        max_cost: float = math.inf,
        *,
        goal: Goal = None,
        start_costs: ArrayLike | None = None,
        **limits: Any,
    ) -> Reach:
        """The cells that `field` reaches, such as an agent's range.

        The time does not grow with the grid, except with `start_costs` or `moves="any"`.
        """
        numbers = start_costs_of(start_costs, self._map)
        return Reach(*self._solver.reach(start, goal, numbers, {"max_cost": max_cost, **limits}))

    def record(
        self, start: Start = None, goal: Goal = None, *, max_events: int = 1_000_000, **options: Unpack[Options]
    ) -> Trace:
        """As `find_path`, keeping the first `max_events` events of the search."""
        kinds, cells, costs, cut, result, keys, segments = self._solver.record(start, goal, max_events, options)
        return Trace(kinds, cells, costs, cut, Result(*result, self._source(start, goal, options)), keys, segments)

    def step_numbers(self) -> Field | None:
        """The step numbers that the last query left in the cells, if it was depth-first, on a flat grid."""
        arrays = self._solver.step_numbers()
        return None if arrays is None else Field(*arrays, (self._map, False, None, None, self._rules))

    def is_walkable(self, path: Points) -> bool:
        """Whether a path, as cells, turning points or waypoints, is legal on the grid as it is now.

        It may also be any line through `Position`s. Under `world=True`, rows of floats are such positions, so it takes
        `Result.path_m` and `Result.poses` too. Under `moves="any"`, cells may have fractional coordinates. Under both
        rules, pairs of floats could be either, and are refused.
        """
        path = list(path) if isinstance(path, Iterator) else path
        is_at_any_angle = (self._rules.get("moves") or moves_of(self._map)) == "any"
        if (line := positions_of(path, bool(self._rules.get("world")), may_be_cells=is_at_any_angle)) is not None:
            return self._solver.are_positions_walkable(line)
        if is_at_any_angle and (points := np.array(path, float, order="C", ndmin=2)).size > 0:
            return self._solver.is_line_walkable(points)
        return self._solver.is_walkable(path)

    def is_usable(self, point: Point) -> bool:
        """Whether a cell is on the grid, open, and clear of walls by the unit and the radius."""
        return self._solver.is_usable(point)

    def nearest_usable(self, point: Point) -> tuple[int, ...] | None:
        """The usable cell that is nearest in a straight line, if there is any."""
        return self._solver.nearest_usable(point)

    def has_line_of_sight(self, start: Point, goal: Point) -> bool:
        """Whether the line between two cells' centres crosses only usable cells."""
        return self._solver.has_line_of_sight(start, goal)

    def are_connected(self, start: Point, goal: Point) -> bool:
        """Whether there is a path. Under four or eight moves it takes no time once the component is known."""
        return self._solver.are_connected(start, goal)


class Batch:
    """Answers many queries at once, on a grid under one set of `Rules` or from an `Index`.

    It uses every core unless `threads` says otherwise. The answers do not depend on the number of threads.
    The grid may be edited between calls.
    """

    __slots__ = ("_map", "_rules", "_solver")

    def __init__(self, maze: Maze | Index, *, threads: int | None = None, **rules: Unpack[Rules]) -> None:
        if isinstance(maze, Index) and rules:
            raise ValueError("an index has its own rules; give them when it is built")
        self._rules: dict[str, Any] = maze._rules if isinstance(maze, Index) else dict(rules)
        if isinstance(maze, Index):
            self._map, self._solver = maze._map, _core.Solver(maze._index, threads)
        else:
            self._map = as_grid(maze, rules)._map
            self._solver = _core.Solver(self._map, threads, self._rules)

    def find_paths(
        self, starts: Points, goals: Points, *, progress: Progress = None, **options: Unpack[Options]
    ) -> list[Result]:
        """The result for each start and its goal, in order. One with a bad end has the status "blocked".

        `progress(done, total)` is called now and then.
        """
        starts, goals = (list(ends) if isinstance(ends, Iterator) else ends for ends in (starts, goals))
        answers = self._solver.find_paths(starts, goals, progress, options)
        source = (self._map, False, None, None, self._rules | options)
        results = [Result(*values, source) for values in answers]
        if any(result.status == "no_path" for result in results):  # An explanation needs the ends of its own query.
            cells = (_core.to_cells("an end", ends, self._map, self._rules).tolist() for ends in (starts, goals))
            for result, start, goal in zip(results, *cells, strict=True):
                result._source = (self._map, False, start, goal, source[4])
        return results
