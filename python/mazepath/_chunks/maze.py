"""Checks a chunked maze and its rules, and finds how far the rules look, without reading a chunk."""

import functools
import math
from typing import Any

import dask.array
import numpy as np
from numpy.typing import NDArray

from .. import _core
from .._arrays import as_cells
from .._axes import Layout, aligned, is_xarray, only_variable, without_band
from .._grid import Grid
from .._options import Rules
from .._rasters import Raster, decoded, unread_raster
from .._sites import has_features
from .._solver import Solver
from .._warn import warn
from .boxes import Box, Cell, Tiling
from .window import Setting

_LOCAL_RULES = frozenset(
    {"moves", "cut_corners", "step_cost", "radius", "world", "cell_size", "unit", "inflate", "hex_layout", "offsets"}
    | {"diagonal_cost", "wrap", "max_climb", "max_drop", "hiking"}
)


def _raster_of(what: str, array: Any) -> Raster:
    """The values are a Dask array, whose chunks are masked where there is no data."""
    array = only_variable(array)
    raster = unread_raster(array) if is_xarray(array) else Raster(array, _core.RasterFacts(), Layout({}))
    if not isinstance(raster.values, dask.array.Array | np.ndarray):
        raise ValueError(f"{what} takes a Dask array, a NumPy array, or an xarray array of either")
    values: Any = dask.array.asanyarray(raster.values)
    if values.ndim not in (2, 3) or not values.size > 0:
        raise ValueError(f"{what} needs two or three axes of known sizes above 0, but has the shape {values.shape}")
    if is_xarray(array):
        decode = functools.partial(decoded, attrs=array.attrs, encoding=array.encoding)
        values = values.map_blocks(decode, meta=np.empty((0,) * values.ndim, values.dtype))
    return raster._replace(values=values)


def _numbers(values: NDArray[Any], factor: float = 1) -> NDArray[Any]:
    floats = np.ma.asarray(values, np.result_type(values.dtype, np.float32) if factor == 1 else np.float64)
    return np.asarray(floats.filled(np.nan) * factor)


def _cells(values: NDArray[Any], costs: bool, invert: bool) -> NDArray[Any]:
    cells = as_cells(values, costs, invert)
    return _numbers(cells) if costs else cells


def _are_missing(values: NDArray[Any]) -> NDArray[np.bool_]:
    return np.asarray(~np.isfinite(_numbers(values)))


class ChunkedMaze:
    """`layers` holds the cells, and any heights and start costs, as Dask arrays with the same chunks."""

    def __init__(self, maze: Any, costs: bool, invert: bool, heights: Any, start_costs: Any, rules: Rules) -> None:
        self.rules: dict[str, Any] = {name: rule for name, rule in rules.items() if rule is not None}
        if others := self.rules.keys() - _LOCAL_RULES:
            raise ValueError(f"{min(others)} does not work on a chunked maze; remove it, or search in memory")
        self.costs, invert = _core.to_flag("costs", costs), _core.to_flag("invert", invert)
        self.given = without_band(only_variable(maze))
        raster = _raster_of("the maze", maze)
        self.shape: Cell = raster.values.shape
        chunks = dask.array.asanyarray(raster.values).chunks
        self.sizes = tuple(tuple(size for size in axis if size) for axis in chunks)
        as_cells(np.zeros((1, 1), raster.values.dtype), self.costs, invert)  # It refuses other types than numbers.

        self.layers: dict[str, Any] = {}
        if heights is not maze:
            self._add("cells", raster, raster, _cells, self.costs, invert)
        elif self.costs or invert:
            raise ValueError("the maze holds the heights, and all ground costs 1; leave out costs and invert")
        else:
            self._add("cells", raster, raster, _are_missing)
        if start_costs is not None:
            numbers = _raster_of("start_costs", start_costs)
            if numbers.values.dtype.kind not in "iuf":
                raise ValueError("start_costs takes a number for each cell; for a mask pass da.where(mask, 0, np.nan)")
            self._add("start_costs", numbers, raster, _numbers)
        if heights is not None:
            model = _raster_of("heights", heights)
            self._add("heights", model, raster, _numbers, model.facts.height_unit()[0])
            raster = raster if is_xarray(self.given) else model  # The heights may say how large a cell is.

        self.stand_in = self._stand_in(raster)
        self.world = self.stand_in.placing()[0]
        self.unit = self._try_rules()
        self.tiling = Tiling(self.sizes, self._wraps())

    def _add(self, name: str, raster: Raster, maze: Raster, convert: Any, *arguments: object) -> None:
        values: Any = aligned(name, raster.values, raster.layout, maze.layout)
        if values.shape != self.shape:
            raise ValueError(f"{name} needs the maze's shape, {self.shape}, and not {values.shape}")
        self.layers[name] = values.rechunk(self.sizes).map_blocks(convert, *arguments, meta=values._meta)

    def _stand_in(self, raster: Raster) -> _core.Map:
        """A map of a few cells that lies in the world as the whole maze does."""
        cells = np.zeros((2,) * len(self.shape))
        if self.costs:
            cells += np.arange(1, 3)
        compiled = _core.Map.from_array(cells, self.costs)
        if "heights" in self.layers:
            compiled.set_heights(cells.shape, np.zeros(cells.size))
        if raster.why_unplaced:
            warn(f"the array's place in the world is left out: {raster.why_unplaced}")
        raster.facts.place_as(compiled, *self.shape[-2:])
        return compiled

    def _try_rules(self) -> str:
        """Refuses rules that a field in memory refuses, and returns the unit of the costs."""
        compiled = self.stand_in.copy()
        if self.world:
            compiled.set_world(self.world._of_rows(0, 2))
        Solver(Grid._of(compiled), **self.rules)
        if self.rules.get("world") and "unit" in self.rules and self.world and self.world._has_unequal_rows:
            raise ValueError("unit does not work on a chunked maze whose rows differ in size; remove it")
        of_one_cell = {name: rule for name, rule in self.rules.items() if name not in ("radius", "unit")}
        return Solver(Grid._of(compiled), **of_one_cell).field((0,) * len(self.shape)).unit

    def _wraps(self) -> list[bool]:
        spans_globe = self.world is not None and self.world._spans_globe(self.shape[-1])
        wrap = self.rules.get("wrap", "x" if spans_globe else "none")
        wraps = {"y": wrap in ("y", "xy"), "x": wrap in ("x", "xy")}
        if wraps["y"] and self.world and self.world._has_unequal_rows:
            raise ValueError("wrap along y does not work on a chunked maze whose rows differ in size; remove it")
        if self.rules.get("moves") == "hex" or "hex_layout" in self.rules:
            axis, name = ("x", "columns") if self.rules.get("hex_layout", "").endswith("q") else ("y", "rows")
            if wraps[axis] and self.shape[-1 if axis == "x" else -2] % 2:
                raise ValueError(f"wrap on hexagons needs an even number of {name}")
        return [False, *wraps.values()][-len(self.shape) :]

    def cells_of(self, what: str, points: Any) -> list[Cell]:
        """The cells of one point or of several."""
        if isinstance(points, str) or has_features(points) or getattr(points, "dtype", None) == np.dtype(bool):
            raise ValueError(f"on a chunked maze, {what} takes points; give a field any other starts as start_costs")
        cells = [tuple(cell) for cell in _core.to_cells(what, points, self.stand_in, self.rules).tolist()]
        if not cells:
            raise ValueError(f"{what} holds no point")
        for cell in cells:
            if self.tiling.folded(cell) != cell:
                raise IndexError(f"the {what} {cell} is outside the maze, whose shape is {self.shape}")
        return cells

    def reverse(self) -> None:
        """Gives each step the cost of the opposite step, so that a field from the goals is the field toward them."""
        is_symmetric = self.rules.get("step_cost") == "average" or self.rules.get("moves") == "any"
        if (self.costs or "inflate" in self.rules) and not is_symmetric:
            raise ValueError("on a chunked maze with costs or inflate, a field toward a goal needs step_cost='average'")
        if "heights" in self.layers:
            self.layers["heights"] = -self.layers["heights"]
        if "offsets" in self.rules:
            self.rules["offsets"] = -np.array(self.rules["offsets"])

    @property
    def body(self) -> int:
        """How many cells from an agent's own cell can decide whether it may stand there, and at what cost."""
        sides = np.atleast_1d(self.rules.get("cell_size", 1))[-2:]
        is_in_world = self.rules.get("world") or (self.rules.get("hiking") and "cell_size" not in self.rules)
        if self.world and is_in_world:
            sides = np.array(self.world._cell_sides)
        reach = max(self.rules.get("radius", 0), self.rules.get("inflate", [0])[0]) / sides.min()
        unit = self.rules.get("unit", 0) / (sides.min() if self.rules.get("world") else 1)
        return min(math.ceil(reach + unit + 1), max(self.shape)) if reach + unit else 0

    @property
    def step(self) -> int:
        """The greatest distance along an axis between the cells that one step of the search uses."""
        if "offsets" in self.rules:
            return int(np.abs(self.rules["offsets"]).max())
        return 2 if self.rules.get("moves") in (16, "knight", "any") else 1

    def frame_of(self, box: Box) -> Box:
        """The box and a ring around it. The frame begins at even coordinates, so that hexagons keep their layout."""
        low, high = self.tiling.widened(box, [1] * len(self.shape))
        return Box(tuple(index - index % 2 for index in low), high)

    def setting(self) -> Setting:
        rules = self.rules | {"wrap": "none"}
        if self.world and not rules.keys() & {"moves", "offsets", "hex_layout"}:
            rules["moves"] = 8
        return Setting(self.costs, rules, self.world)
