"""The index: built once, then answers in microseconds."""

import copy
import math
from typing import Any, Self, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._answers import Result
from ._files import contents, write_file
from ._grid import Grid, Maze, as_grid
from ._options import Limits, Options, Rules
from ._types import FilePath, Goal, Point, Points, Progress, Start


class Index:
    """Exact shortest paths on a grid that does not change, under one set of `Rules`.

    It keeps its own copy of the cells, and any number of threads may use it at once. `max_bytes` bounds its size;
    a smaller index is slower, but still exact. It is built on every core unless `threads` says otherwise, and
    `progress(done, total)` is called now and then.
    """

    __slots__ = ("_index", "_map", "_rules")

    def __init__(
        self,
        maze: Maze,
        *,
        max_bytes: int | None = None,
        threads: int | None = None,
        progress: Progress = None,
        **rules: Unpack[Rules],
    ) -> None:
        self._map = as_grid(maze, rules)._map.copy()
        self._index = _core.Index(self._map, max_bytes, threads, progress, rules)
        self._rules: dict[str, Any] = dict(rules)

    @classmethod
    def load(cls, file: FilePath, maze: Maze, **rules: Unpack[Rules]) -> Self:
        """Reads what `save` or the command wrote. Raises ValueError if it is damaged, or is not of this maze.

        The rules are the file's. It does not hold `tile_costs` or `inflate`, so with those give all the rules.
        """
        index, grid = cls.__new__(cls), copy.copy(as_grid(maze, rules))
        with contents(file) as data:
            index.__setstate__((data, grid, rules, True))
        return index

    def updated(self, maze: Maze) -> Self:
        """This index, after edits to the maze.

        An index on unequal costs stays valid when cells are blocked or made more expensive. Any other edit raises
        ValueError. It takes the time of a copy of the grid.
        """
        index = type(self).__new__(type(self))
        index._map = as_grid(maze, self.rules)._map.copy()
        index._index = _core.Index(index._map, self._index)
        index._rules = self._rules
        return index

    def save(self, file: FilePath) -> None:
        """Writes the file whole or not at all."""
        write_file(file, self._index.written, self._map)

    @property
    def rules(self) -> Rules:
        """The index's moves and radius, and any other rule that makes a difference."""
        return self._index.rules()

    @property
    def nbytes(self) -> int:
        """The size of the index's file, which is also about its size in memory."""
        return self._index.size()

    def matches(self, maze: Maze) -> bool:
        """Whether `maze` is, cell for cell, the one that was indexed."""
        return self._index.matches(as_grid(maze, self.rules)._map)

    def find_path(self, start: Start = None, goal: Goal = None, **options: Unpack[Options]) -> Result:
        """A shortest path, with the ends as in `solve`. Raises ValueError for `Options` that need a search."""
        return Result(
            *self._index.find_path(start, goal, options), (self._map, False, start, goal, self._rules | options)
        )

    def distance(self, start: Point, goal: Point) -> float:
        """The cost of a shortest path, or infinity."""
        return self._index.distance(start, goal)

    def distances(
        self, starts: Points, goals: Points, *, progress: Progress = None, **limits: Unpack[Limits]
    ) -> NDArray[np.float64]:
        """The table of distances, with a row for each start and a column for each goal."""
        return self._index.distances(starts, goals, progress, limits)

    def __repr__(self) -> str:
        return f"<mazepath.Index of shape {self._map.shape()}, {self.rules['moves']} moves, {self.nbytes} bytes>"

    def __getstate__(self) -> tuple[bytes, Grid, Rules, bool]:
        return self._index.written(), Grid._of(self._map), self.rules, True

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        data, grid, *rest = state
        rules = rest[0] if rest else {}  # pickles of version 1.0 have none
        if len(rest) < 2 and (world := grid.world):
            # Release 1.1 built the index in the map's own units, which the first seven values of a world describe.
            grid._map.set_world(_core.World(*world.__reduce__()[1][:7]))
            if rules.get("world") and rules.get("unit"):  # It counted cells.
                rules = {**rules, "unit": rules["unit"] * min(world.resolution, math.hypot(*world.transform[2::3]))}
        self._index, self._map = _core.Index(grid._map, data, rules), grid._map
        self._rules = dict(rules or self.rules)
