"""What searches give back: plain values, whose arrays no later query touches."""

import dataclasses
import enum
import html
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core, _gis_output
from ._pictures import for_notebook
from ._types import FilePath, Goal, Point, Start

DIRECTIONS: tuple[tuple[int, int], ...] = _core.directions
"""The (row, column) step that each code in `Field.flow` stands for."""

# The query behind an answer: the map or the array, whether an array holds costs, the ends, and the keywords.
Source: TypeAlias = tuple[_core.Map | NDArray[Any], bool, Start, Goal, Mapping[str, object]]


def _map_of(source: Source | None) -> _core.Map:
    if source is None:
        raise ValueError("this answer has left its maze behind, and with it its place in the world")
    maze, costs, *_ = source
    return maze if isinstance(maze, _core.Map) else _core.Map.from_array(maze, costs)


def _keywords_of(source: Source | None) -> dict[str, object]:
    return dict(source[4]) if source else {}


def _picture_of(answer: "Result | Field") -> bytes | None:
    if not answer._source:
        return None
    compiled = _map_of(answer._source)
    return for_notebook(answer._scene(compiled), compiled.shape())


def _framed(replay: bytes) -> str:
    page = html.escape(replay.decode())
    return f'<iframe srcdoc="{page}" sandbox="allow-scripts" style="width:100%;height:640px;border:0"></iframe>'


class _Answer:
    """Compares and pickles by its public fields. The maze is kept for drawings and explanations, and is not pickled."""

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
    path: A row for each point, from start to goal, so `array[tuple(path.T)]` is its cells. Empty if there is none.
        Under `moves="any"`, it has the ends and the bends of the line as floats, and `steps` counts the segments.
    waypoints: Under `smooth=True`, the ends of straight segments at any angle that obey the same rules.
    expanded: The cells, or jump points, that the search expanded. Comparisons ignore it, `length` and `exact`.
    length: The plain length of the path, or of the line through the waypoints. A link adds nothing.
    exact: Whether there is a path, and it is proved to be a shortest one between its ends.
    letters: Under `letters=True`, U, D, L or R for each step, and * for a link.
    leaps: The indexes of the points in `path` that a link or a wrapped edge leads to.
    order: The numbers from 0 of the stops in `via`, as they are visited.
    snap_distance: The farthest that `snap` moved an end or a stop.
    """

    status: Literal["found", "nearest", "no_path", "limit", "blocked"]
    cost: float
    steps: int
    start: tuple[int, ...] | None
    goal: tuple[int, ...] | None
    path: NDArray[Any] = dataclasses.field(repr=False)
    waypoints: NDArray[np.int32] | None = dataclasses.field(repr=False)
    algorithm: str
    expanded: int
    length: float = dataclasses.field(repr=False)
    exact: bool = dataclasses.field(repr=False)
    letters: str = dataclasses.field(default="", repr=False)
    leaps: list[int] = dataclasses.field(default_factory=list, repr=False)
    order: list[int] = dataclasses.field(default_factory=list, repr=False)
    snap_distance: float = dataclasses.field(default=0, repr=False)
    _source: Source | None = dataclasses.field(default=None, repr=False)

    @property
    def path_m(self) -> NDArray[np.float64]:
        """The path as (x, y) in the map's `world`: the centres of its cells, or under `world=True` of the agent."""
        return _gis_output.to_positions(self._world(), self.path)

    @property
    def waypoints_m(self) -> NDArray[np.float64] | None:
        """The waypoints as (x, y) in the map's `world`."""
        return None if self.waypoints is None else _gis_output.to_positions(self._world(), self.waypoints)

    def poses(self, spacing: float = 0) -> NDArray[np.float64]:
        """A row of (x, y, yaw) for each pose along the waypoints, or else along the path, as for a nav_msgs/Path.

        Both ends and every turn are among them. Each straight part is divided evenly into pieces of at most `spacing`,
        or not at all if that is 0. A pose faces the next one, and the last keeps the direction of arrival.
        """
        return _core.poses_along(self, self._world(), spacing)

    def _world(self) -> _core.World:
        return _core.agent_world(_map_of(self._source), _keywords_of(self._source))

    @property
    def found(self) -> bool:
        """Whether a goal was reached."""
        return self.status == "found"

    def explain_no_path(self) -> str:
        """If there is no path, a rule under which there is one, or else an empty string. It takes a few searches."""
        if self.status != "no_path" or self._source is None:
            return ""
        try:
            return _core.explain_no_path(_map_of(self._source), *self._source[2:])
        except ValueError:  # An end has been blocked since.
            return ""

    def _compared(self) -> tuple[Any, ...]:
        # `expanded` is lower where the solver already knew the connected components. Old pickles lack the others.
        ignored = ("expanded", "length", "exact", "_source")
        return tuple(getattr(self, name) for name in self.__match_args__ if name not in ignored)

    def __bool__(self) -> bool:
        return self.start is not None

    def to_geojson(self) -> dict[str, Any]:
        """The path as a layer of one line, as `mazepath.to_geojson` gives it."""
        return to_geojson([self])

    def _scene(self, compiled: _core.Map) -> _core.Scene:
        start, goal, keywords = self._source[2:] if self._source else (None, None, {})
        return _core.Scene(compiled, start, goal, keywords, self, None)

    _repr_png_ = _picture_of


def to_geojson(results: Iterable[Result], names: Iterable[object] | None = None) -> dict[str, Any]:
    """A layer with a line for each result that has a path, or for its waypoints. `json.dump` writes it.

    The lines are in longitude and latitude on WGS 84, or in the maze's own coordinates if it has no coordinate system.
    `names` has a name for each result.
    """
    results, features = list(results), []
    for result, name in zip(results, [None] * len(results) if names is None else names, strict=True):
        properties = {key: getattr(result, key) for key in ("status", "cost", "steps", "length", "exact")}
        line = result.path if result.waypoints is None else result.waypoints
        if result and not len(line):
            raise ValueError("this result holds no line; leave out path_form='none'")
        if result:
            geometry = _gis_output.to_geometry(_map_of(result._source), line, _keywords_of(result._source))
            labelled = properties if name is None else {"name": str(name), **properties}
            features.append({"type": "Feature", "properties": labelled, "geometry": geometry})
    return {"type": "FeatureCollection", "features": features}


@dataclasses.dataclass(slots=True, eq=False)
class Field(_Answer):
    """The cost from some starts to every cell, and the direction back. The arrays have the grid's shape.

    costs: Infinity where nothing arrives.
    flow: The index in `DIRECTIONS` of each cell's next step toward its start; 8 where there is none. It is empty
        under keys, turn costs and broken walls, where the next step depends on the search state.
    sources: Under `sources=True`, the number from 0 of each cell's cheapest start, or its label in a label image. It
        is -1 where nothing arrives.
    steps: With floors or longer steps, this takes the place of `DIRECTIONS`.
    link_steps: For each cell whose flow is 255, by its flat index, the step back along the link that leads there.
    toward_goals: The costs are those of going from each cell to a goal, which takes the start's place in all of this.
    unit: The unit of the costs, such as "s", "cells", or "m * cost" for metres times the cells' costs.
    first_tile: The (row, column) at which the arrays begin, as on the map.
    """

    costs: NDArray[np.float64]
    flow: NDArray[np.uint8] = dataclasses.field(repr=False)
    sources: NDArray[np.int32 | np.int64] | None = dataclasses.field(default=None, repr=False)
    steps: NDArray[np.int32] | None = dataclasses.field(default=None, repr=False)
    link_steps: dict[int, tuple[int, ...]] = dataclasses.field(default_factory=dict, repr=False)
    toward_goals: bool = dataclasses.field(default=False, repr=False)
    unit: str = dataclasses.field(default="", repr=False)
    first_tile: tuple[int, ...] = dataclasses.field(default=(0, 0), repr=False)
    _source: Source | None = dataclasses.field(default=None, repr=False)

    def _compared(self) -> tuple[Any, ...]:
        return self._values()[:-2]  # Old pickles lack the unit and the first tile.

    def path_to(self, point: Point) -> NDArray[np.int32]:
        """A shortest path from the nearest start to `point`, as in `Result.path`. Empty if nothing arrives."""
        keywords = _keywords_of(self._source)
        if keywords.get("world") or isinstance(point, _core.Position):
            point = _core.to_cells("the cell", [point], _map_of(self._source), keywords)[0]
        return _core.path_to(self, point)

    def path_from(self, point: Point) -> NDArray[np.int32]:
        """The cells that the flow leads through from `point`: in a field toward goals, an agent's path."""
        return np.ascontiguousarray(self.path_to(point)[::-1])

    def _layer(self, layer: str) -> tuple[NDArray[np.float64], str]:
        values = {"costs": self.costs, "sources": self.sources}.get(layer)
        if values is None:
            raise ValueError(f"layer takes 'costs', or 'sources' if the field was made with them, not {layer!r}")
        return np.where(np.isinf(self.costs), np.nan, values), self.unit if layer == "costs" else ""

    def to_xarray(self, layer: Literal["costs", "sources"] = "costs") -> Any:
        """An xarray array that lies where the map does, with NaN where nothing arrives. It needs the extra "geo"."""
        return _gis_output.to_data_array(_map_of(self._source), *self._layer(layer))

    def write_geotiff(self, file: FilePath, layer: Literal["costs", "sources"] = "costs") -> None:
        """Writes a raster that lies where the map does, whole or not at all. It needs the extra "geo"."""
        _gis_output.write_geotiff(file, _map_of(self._source), *self._layer(layer))

    def _scene(self, compiled: _core.Map) -> _core.Scene:
        return _core.Scene(compiled, None, None, self._source[4] if self._source else {}, None, self)

    _repr_png_ = _picture_of


class Reach(NamedTuple):
    """The cells of a field that something reaches, in reading order: each one's point, its cost, and its step back."""

    cells: NDArray[np.int32]
    costs: NDArray[np.float64]
    steps: NDArray[np.int32]


class EventKind(enum.IntEnum):
    """Depth-first searches enter and leave cells, and improve their best path. The others discover and settle."""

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
    keys: For each event, the keys that the agent then holds, with the lowest bit for the key "a".
    segments: Under `moves="any"`, for each event, the two ends of the segment that leads to the corner of a wall.
    """

    kinds: NDArray[np.uint8] = dataclasses.field(repr=False)
    cells: NDArray[np.int32] = dataclasses.field(repr=False)
    costs: NDArray[np.float64] = dataclasses.field(repr=False)
    cut: bool
    result: Result
    keys: NDArray[np.uint32] | None = dataclasses.field(default=None, repr=False)
    segments: NDArray[np.float64] | None = dataclasses.field(default=None, repr=False)

    def _scene(self, compiled: _core.Map) -> _core.Scene:
        return self.result._scene(compiled)

    def _repr_html_(self) -> str | None:
        if not self.result._source:
            return None
        return _framed(self._scene(_map_of(self.result._source)).replay([self], ""))


@dataclasses.dataclass(slots=True, eq=False)
class Plan(_Answer):
    """Paths for many agents, with no collisions. It is false if there is no plan, and a notebook plays it.

    status: "found"; "no_path" if it is proved that there is no plan; or "limit". Under `exact=True`, a plan that is not
        proved the cheapest has the status "limit", and still has its paths.
    paths: For each agent, an array with its point at each tick until it arrives for good. Empty if there is no plan.
    cost, makespan: The sum of the arrival times, and the latest of them. Both are 0 if there is no plan.
    lower_bound: No plan costs less than this.
    exact: Whether there is a plan whose cost equals the lower bound.
    reason: Unless the status is "found", this says why.
    """

    status: Literal["found", "no_path", "limit"]
    paths: list[NDArray[np.int32]] = dataclasses.field(repr=False)
    cost: int
    makespan: int
    lower_bound: int
    exact: bool
    reason: str
    _source: Source | None = dataclasses.field(default=None, repr=False)

    def _compared(self) -> tuple[Any, ...]:
        status, paths, *rest = self._values()
        return status, len(paths), *rest, *paths

    def __bool__(self) -> bool:
        return self.status == "found" or bool(self.paths)

    def _scene(self, compiled: _core.Map) -> _core.Scene:
        return _core.Scene(compiled, None, None, _keywords_of(self._source), None, None, self.paths)

    def _repr_html_(self) -> str | None:
        return _framed(self._scene(_map_of(self._source)).replay([], "")) if self._source and self.paths else None
