"""A field in one call, from points, a mask or an edge."""

import warnings
from typing import Any, Unpack, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._answers import Field
from ._grid import Grid, Maze, as_grid_with
from ._keywords import FieldKeywords
from ._options import Limits, Rules
from ._sites import areas_of, cells_of_mask
from ._solver import Solver
from ._types import Edge, Goal, Start

_EDGES: dict[str, list[Any]] = {
    "top": [np.s_[..., 0, :]],
    "bottom": [np.s_[..., -1, :]],
    "left": [np.s_[..., 0]],
    "right": [np.s_[..., -1]],
    "border": [np.s_[..., [0, -1], :], np.s_[..., [0, -1]]],
}


def _mask_of_edge(edge: str, shape: tuple[int, ...]) -> NDArray[np.bool_]:
    if edge not in _EDGES:
        raise ValueError(f"starts are points, a mask, or one of {', '.join(map(repr, _EDGES))}, not {edge!r}")
    mask = np.zeros(shape, bool)
    for line in _EDGES[edge]:
        mask[line] = True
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
        The cells of a mask or an edge are numbered in reading order. Vector features and a level's objects are
        numbered as given.
    goal: As `start`. The cells of a mask are numbered in reading order too.
    """
    rules: dict[str, Any] = dict(keywords)
    grid = as_grid_with(maze, costs, invert, rules)
    limits = cast(Limits, {name: rules.pop(name) for name in rules.keys() & Limits.__annotations__})
    solver = Solver(grid, threads=threads, **cast(Rules, rules))
    if start is None and (mask := cells_of_mask(goal, grid._map)) is not None:
        return _from_cells(solver, grid, "goal", mask.tolist(), sources=sources, corridor=corridor, **limits)
    is_name = isinstance(start, str) and start not in _EDGES and bool(grid._map.level()[0])
    if start is None or is_name or areas_of("start", start, grid._map) is not None:
        return solver.field(cast(Start, start), sources=sources, corridor=corridor, goal=goal, **limits)
    marked = cells_of_mask(_mask_of_edge(start, grid.shape) if isinstance(start, str) else start, grid._map)
    cells = _core.to_cells("start", start if marked is None else marked, grid._map, rules).tolist()
    return _from_cells(solver, grid, "start", cells, sources=sources, corridor=corridor, goal=goal, **limits)


def _from_cells(solver: Solver, grid: Grid, end: str, cells: list[list[int]], **keywords: Any) -> Field:
    """The solver refuses a cell off the grid, and the cells if none is usable, so those are passed on."""
    snaps = keywords.get("snap") or keywords.get("snap_within") is not None
    kept = [i for i, cell in enumerate(cells) if snaps or solver.is_usable(cell) or not _is_inside(cell, grid)]
    if 0 < len(kept) < len(cells):
        warnings.warn(
            f"{len(cells) - len(kept)} of {len(cells)} {end}s are on a wall or on no data, and are skipped",
            stacklevel=3,
        )
    keywords[end] = [cells[i] for i in kept] or cells
    result = solver.field(**keywords)
    if result.sources is not None and len(kept) < len(cells):
        result.sources = np.array([*kept, -1], np.int32)[result.sources]
    return result


def _is_inside(cell: list[int], grid: Grid) -> bool:
    first = (0, *grid._map.first_tile())[-len(cell) :]
    return all(0 <= index - low < size for index, low, size in zip(cell, first, grid.shape, strict=True))
