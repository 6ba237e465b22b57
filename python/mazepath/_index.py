"""The index: built once, then answers in microseconds."""

from typing import Self, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._grid import Grid, Maze, as_grid
from ._reading import contents
from ._results import Result
from ._types import FilePath, PathForm, Point, Points, Progress, Rules


class Index:
    """Exact shortest paths on a grid that has no costs and does not change, under one set of `Rules`.

    It keeps its own copy of the cells, and any number of threads may use it at once. `max_bytes` bounds its size;
    a smaller index is slower, and as exact. It is built on every core unless `threads` says otherwise, and
    `progress(done, total)` is called now and then.
    """

    __slots__ = ("_index", "_map")

    def __init__(
        self,
        maze: Maze,
        *,
        max_bytes: int | None = None,
        threads: int | None = None,
        progress: Progress = None,
        **rules: Unpack[Rules],
    ) -> None:
        self._hold(_core.Index.build(as_grid(maze)._map, max_bytes, threads, progress, rules))

    def _hold(self, compiled: _core.Index) -> Self:
        self._index, self._map = compiled, compiled.map()
        return self

    @classmethod
    def load(cls, file: FilePath, maze: Maze) -> Self:
        """Reads what `save` or the command wrote. Raises ValueError if it is damaged, or is not of this maze."""
        compiled = as_grid(maze)._map
        with contents(file) as data:
            return cls.__new__(cls)._hold(_core.Index.read(data, compiled))

    def save(self, file: FilePath) -> None:
        """Writes the file whole or not at all."""
        _core.write_file(file, self._index.written)

    @property
    def rules(self) -> Rules:
        """Its moves and radius."""
        return {"moves": self._index.moves(), "radius": self._index.radius()}

    @property
    def nbytes(self) -> int:
        """The size of its file, which is also about its size in memory."""
        return self._index.bytes()

    def matches(self, maze: Maze) -> bool:
        """Whether `maze` is, cell for cell, the one that was indexed."""
        return self._index.matches(as_grid(maze)._map)

    def find_path(self, start: Point, goal: Point, *, path_form: PathForm = "cells") -> Result:
        """A shortest path."""
        return Result(*self._index.find_path(start, goal, path_form), (self._map, False, start, goal))

    def find_paths(self, starts: Points, goals: Points, *, path_form: PathForm = "cells") -> list[Result]:
        """The result for each start and its goal, in order. One with a bad end has the status "blocked"."""
        source = (self._map, False, None, None)
        return [Result(*values, source) for values in self._index.find_paths(starts, goals, path_form)]

    def distance(self, start: Point, goal: Point) -> float:
        """The cost of a shortest path, or infinity."""
        return self._index.distance(start, goal)

    def distances(self, starts: Points, goals: Points, *, progress: Progress = None) -> NDArray[np.float64]:
        """The table of distances, with a row for each start and a column for each goal."""
        return self._index.distances(starts, goals, progress)

    def __repr__(self) -> str:
        return f"<mazepath.Index of shape {self._map.shape()}, {self._index.moves()} moves, {self.nbytes} bytes>"

    def __getstate__(self) -> tuple[bytes, Grid]:
        return self._index.written(), Grid._of(self._map)

    def __setstate__(self, state: tuple[bytes, Grid]) -> None:
        data, grid = state
        self._hold(_core.Index.read(data, grid._map))
