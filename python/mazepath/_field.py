"""A field in one call, from points, a mask or an edge."""

import warnings
from typing import Any, Unpack, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._grid import Maze, as_grid_with
from ._rasters import aligned
from ._results import Field
from ._solver import Solver
from ._types import Edge, FieldKeywords, Goal, Limits, Rules, Start

_EDGES: dict[str, list[Any]] = {
    "top": [np.s_[..., 0, :]],
    "bottom": [np.s_[..., -1, :]],
    "left": [np.s_[..., 0]],
    "right": [np.s_[..., -1]],
    "border": [np.s_[..., [0, -1], :], np.s_[..., [0, -1]]],
}


def _mask_of(starts: object, shape: tuple[int, ...]) -> NDArray[np.bool_] | None:
    if isinstance(starts, str):
        if starts not in _EDGES:
            raise ValueError(f"starts are points, a mask, or one of {', '.join(map(repr, _EDGES))}, not {starts!r}")
        mask = np.zeros(shape, bool)
        for line in _EDGES[starts]:
            mask[line] = True
        return mask
    if getattr(starts, "dtype", None) != np.dtype(bool):
        return None
    mask = np.ma.filled(np.ma.asarray(starts), False)
    mask = mask[0] if len(mask) == 1 and mask.ndim > len(shape) else mask
    if mask.shape != shape:
        raise ValueError(f"a mask of starts needs the maze's shape, {shape}, and not {mask.shape}")
    return mask


def field(
    maze: Maze,
    start: Start | Edge | ArrayLike = None,
    *,
    costs: bool = False,
    invert: bool = False,
    sources: bool = False,
    corridor: bool = False,
    goal: Goal = None,
    threads: int | None = None,
    **keywords: Unpack[FieldKeywords],
) -> Field:
    """The cost from the nearest start to every cell, or with a `goal` in their place from every cell to that.

    The keywords are those of `solve`, `Solver` and `Solver.field`.

    start: One (row, column) or several, a bool array of the maze's shape, or "top", "bottom", "left", "right" or
        "border". Those on a wall or on no data are skipped with a warning, and keep their numbers in `Field.sources`.
        The cells of a mask or an edge are numbered in reading order.
    """
    rules: dict[str, Any] = dict(keywords)
    grid = as_grid_with(maze, costs, invert, rules)
    limits = cast(Limits, {name: rules.pop(name) for name in rules.keys() & Limits.__annotations__})
    solver = Solver(grid, threads=threads, **cast(Rules, rules))
    if start is None:
        return solver.field(sources=sources, corridor=corridor, goal=goal, **limits)
    mask = _mask_of(aligned(start, grid._map), grid.shape)
    cells = (_core.to_cells(start, grid._map) if mask is None else np.argwhere(mask)).tolist()
    # A start off the grid is a mistake, as is having none left, and the solver says so.
    kept = [
        i
        for i, cell in enumerate(cells)
        if limits.get("snap") or solver.is_usable(cell) or not _is_inside(cell, grid.shape)
    ]
    if 0 < len(kept) < len(cells):
        warnings.warn(
            f"{len(cells) - len(kept)} of {len(cells)} starts are on a wall or on no data, and are skipped",
            stacklevel=2,
        )
    result = solver.field([cells[i] for i in kept] or cells, sources=sources, corridor=corridor, goal=goal, **limits)
    if result.sources is not None and len(kept) < len(cells):
        result.sources = np.array([*kept, -1], np.int32)[result.sources]
    return result


def _is_inside(cell: list[int], shape: tuple[int, ...]) -> bool:
    return all(0 <= index < size for index, size in zip(cell, shape, strict=True))
