"""Makes a lazy field, or a path, from the rims that a search has left."""

import dataclasses
import functools
import math
import uuid
from collections.abc import Sequence
from typing import Any, Literal

import dask.array
import numpy as np
from dask.highlevelgraph import HighLevelGraph
from numpy.typing import NDArray

from .. import _core
from .._axes import is_xarray
from .._extras import extra
from .._gis_output import to_positions
from .boxes import Box, Cell, Patch
from .search import Search
from .window import Window


@dataclasses.dataclass(eq=False)
class Path:
    """The answer of `find_path`. It is true if there is a path.

    status: "found" or "no_path".
    cost: Infinity where there is no path.
    path: A row for each cell, from start to goal. Empty if there is no path.
    path_m: The path as (x, y) in a raster's coordinates, or None if the maze has no place in the world.
    """

    status: Literal["found", "no_path"]
    cost: float
    path: NDArray[np.int64] = dataclasses.field(repr=False)
    path_m: NDArray[np.float64] | None = dataclasses.field(repr=False)

    def __bool__(self) -> bool:
        return self.status == "found"


def _costs(window: Window, names: Sequence[str], *arrays: NDArray[Any]) -> NDArray[np.float64]:
    return window.costs(**dict(zip(names, arrays, strict=True)))


def lazy_field(search: Search) -> Any:
    """Each chunk is solved once more from its final rims when it is asked for. An unreached chunk reads nothing."""
    maze, name = search.maze, f"mazepath-field-{uuid.uuid4().hex}"
    tasks: dict[Any, Any] = {}
    for chunk in maze.tiling.chunks():
        if search.is_reached(chunk):
            solve = functools.partial(_costs, search.final_window(chunk), list(maze.layers))
            tasks[name, *chunk] = (solve, *((layer.name, *chunk) for layer in maze.layers.values()))
        else:
            tasks[name, *chunk] = (functools.partial(np.full, maze.tiling.box(chunk).shape, np.inf),)
    graph = HighLevelGraph.from_collections(name, tasks, list(maze.layers.values()))
    costs = dask.array.Array(graph, name, maze.sizes, meta=np.empty((0,) * len(maze.shape)))
    return _placed_like(maze.given, costs, maze.unit) if is_xarray(maze.given) else costs


def _placed_like(given: Any, costs: Any, unit: str) -> Any:
    """As `Field.to_xarray`, it has NaN where nothing arrives."""
    attrs = {"_FillValue": np.nan} | ({"units": unit} if unit else {})
    attrs |= {name: given.attrs[name] for name in ("grid_mapping", "crs") if name in given.attrs}
    array = extra("xarray").DataArray(np.where(np.isinf(costs), np.nan, costs), given.coords, given.dims, attrs=attrs)
    array.encoding = {name: given.encoding[name] for name in ("grid_mapping",) if name in given.encoding}
    return array.rename(None)


def _trace(search: Search, cost: float, number: int, cell: Cell) -> list[NDArray[np.int64]]:
    """The parts of the path to a cell, the last part first. `number` is that of the solve that found the cell's cost.

    That solve is repeated from the seeds that are cheaper, or as cheap and older, so no run of free cells makes a loop.
    """
    parts: list[NDArray[np.int64]] = []
    while True:
        chunk = search.solved[number]
        window, rims = search.window(chunk), search.rims(chunk)
        window.max_cost = math.inf
        window.seeds = [
            Patch(box, np.where((rim.costs < cost) | (rim.numbers < number), rim.costs, np.inf)) for box, rim in rims
        ]
        part = search.submit(chunk, window.path_to, search.tiling.copies_in(window.frame, cell)).result()
        cell = tuple(part[0].tolist())
        if search.tiling.folded(cell) in search.starts:
            return [*parts, part]
        parts.append(part[1:])
        first = Box.of_cell(cell)
        cost, number = min(
            (seed.cut(first).values.item(), rim.numbers[first.slices_in(box)].item())
            for seed, (box, rim) in zip(window.seeds, rims, strict=True)
            if box & first
        )


def path_of(search: Search) -> Path:
    maze = search.maze
    parts = _trace(search, *search.arrival) if search.arrival else [np.empty((0, len(maze.shape)), np.int64)]
    path = np.concatenate(parts[::-1]) % maze.shape
    positions = to_positions(_core.agent_world(maze.stand_in, maze.rules), path) if maze.world else None
    if search.arrival is None:
        return Path("no_path", math.inf, path, positions)
    return Path("found", search.arrival[0], path, positions)
