"""What searches give back: plain values, whose arrays no later query touches."""

import dataclasses
import enum
import html
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._pictures import encode_png
from ._types import Goal, Point, Start

DIRECTIONS: tuple[tuple[int, int], ...] = _core.directions
"""The (row, column) step that each code in `Field.flow` stands for."""

# The question behind an answer: the map or the array, whether an array holds costs, and the ends.
Source: TypeAlias = tuple[_core.Map | NDArray[Any], bool, Start, Goal]


def _map_of(source: Source) -> _core.Map:
    maze, costs, _, _ = source
    return maze if isinstance(maze, _core.Map) else _core.Map.from_array(maze, costs)


class _Answer:
    """Compares and pickles by its public fields. The maze, kept only to be drawn in a notebook, stays behind."""

    __slots__ = ()

    def _values(self: Any) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self.__match_args__ if name != "_source")

    def _compared(self) -> tuple[Any, ...]:
        return self._values()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._values()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return all(map(np.array_equal, self._compared(), other._compared()))


@dataclasses.dataclass(slots=True, eq=False)
class Result(_Answer):
    """The answer to a query. It is true if it has a path.

    status: "found", "nearest", "no_path" or "limit"; in a batch, "blocked" for an end on a wall or off the grid.
    cost: Infinity where there is no path.
    start, goal: The two ends of the path, or None.
    path: Of shape (points, 2), from start to goal, so `array[tuple(path.T)]` is its cells. Empty if there is none.
    waypoints: Under `smooth=True`, the ends of straight segments at any angle that obey the same rules.
    expanded: The cells, or jump points, that the search expanded. Comparing results ignores it.
    """

    status: Literal["found", "nearest", "no_path", "limit", "blocked"]
    cost: float
    steps: int
    start: tuple[int, int] | None
    goal: tuple[int, int] | None
    path: NDArray[np.int32] = dataclasses.field(repr=False)
    waypoints: NDArray[np.int32] | None = dataclasses.field(repr=False)
    algorithm: str
    expanded: int
    _source: Source | None = dataclasses.field(default=None, repr=False)

    @property
    def found(self) -> bool:
        """Whether a goal was reached."""
        return self.status == "found"

    def _compared(self) -> tuple[Any, ...]:
        # `expanded` comes last, and is lower where the solver already knew that a region is sealed off.
        return self._values()[:-1]

    def __bool__(self) -> bool:
        return self.start is not None

    def _scene(self, compiled: _core.Map) -> _core.Scene:
        start, goal = self._source[2:] if self._source else (None, None)
        return _core.Scene(compiled, start, goal, self, None)

    def _repr_png_(self) -> bytes | None:
        return encode_png(self._scene(_map_of(self._source)).image()) if self._source else None


@dataclasses.dataclass(slots=True, eq=False)
class Field(_Answer):
    """The cost from some starts to every cell, and the way back. Both arrays have the grid's shape.

    costs: Infinity where nothing arrives.
    flow: The index in `DIRECTIONS` of each cell's next step toward its start; 8 where there is none.
    """

    costs: NDArray[np.float64]
    flow: NDArray[np.uint8] = dataclasses.field(repr=False)
    _source: Source | None = dataclasses.field(default=None, repr=False)

    def path_to(self, point: Point) -> NDArray[np.int32]:
        """A shortest path from the nearest start to `point`, as in `Result.path`. Empty if nothing arrives."""
        return _core.path_to(self.costs, self.flow, point)

    def _scene(self, compiled: _core.Map) -> _core.Scene:
        return _core.Scene(compiled, None, None, None, self)

    def _repr_png_(self) -> bytes | None:
        return encode_png(self._scene(_map_of(self._source)).image()) if self._source else None


class EventKind(enum.IntEnum):
    """`dfs` and `backtrack` enter and leave cells, and improve their best path. The others discover and settle."""

    ENTER = 0
    LEAVE = 1
    IMPROVE = 2
    DISCOVER = 3
    SETTLE = 4


@dataclasses.dataclass(slots=True, eq=False)
class Trace(_Answer):
    """What a search did, step by step. A notebook plays it.

    kinds, cells, costs: For each event, its `EventKind`, its (row, column), and the cost that the cell then had.
    cut: Whether the search went on after the last event kept.
    result: The outcome of the whole search.
    """

    kinds: NDArray[np.uint8] = dataclasses.field(repr=False)
    cells: NDArray[np.int32] = dataclasses.field(repr=False)
    costs: NDArray[np.float64] = dataclasses.field(repr=False)
    cut: bool
    result: Result

    def _scene(self, compiled: _core.Map) -> _core.Scene:
        return self.result._scene(compiled)

    def _repr_html_(self) -> str | None:
        if not self.result._source:
            return None
        page = html.escape(self._scene(_map_of(self.result._source)).replay([self], "").decode())
        return f'<iframe srcdoc="{page}" sandbox="allow-scripts" style="width:100%;height:640px;border:0"></iframe>'
