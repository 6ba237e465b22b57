"""A field in one call, from points, a mask, a label image or an edge."""

import warnings
from typing import Any, Unpack, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._answers import Field
from ._arrays import advising_dask
from ._grid import Grid, Maze, as_grid_with
from ._keywords import FieldKeywords
from ._layers import labelled_cells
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
    start_costs: ArrayLike | None = None,
    threads: int | None = None,
    **keywords: Unpack[FieldKeywords],
) -> Field:
    """The cost from the nearest start to every cell, or with a `goal` in their place from every cell to that.

    The keywords are those of `solve`, `Solver` and `Solver.field`.

    start: One (row, column) or several, a bool array of the maze's shape, or "top", "bottom", "left", "right" or
        "border". Those on a wall or on no data are skipped with a warning, and keep their numbers in `Field.sources`.
        The cells of a mask or an edge are numbered in reading order. Vector features and a level's objects are
        numbered as given. An integer array of the maze's shape is a label image: the cells that are not 0 or masked
        are the starts, and `Field.sources` holds their labels. A tie goes to the lowest label.
    goal: As `start`. The cells of a mask are numbered in reading order too.
    """
    with advising_dask(maze):
        rules: dict[str, Any] = dict(keywords)
        grid = as_grid_with(maze, costs, invert, rules)
        query = {name: rules.pop(name) for name in rules.keys() & Limits.__annotations__}
        query.update(start=start, goal=goal, start_costs=start_costs, sources=sources, corridor=corridor)
        return _field_on(grid, Solver(grid, threads=threads, **cast(Rules, rules)), query)


def _field_on(grid: Grid, solver: Solver, query: dict[str, Any]) -> Field:
    compiled = grid._map
    end = "goal" if query["start"] is None and query["start_costs"] is None else "start"
    if end == "start" and (goals := labelled_cells(query["goal"], compiled)):
        query["goal"] = goals[0][solver._solver.are_usable(goals[0])]
    if labelled := labelled_cells(query[end], compiled):
        if query["sources"] and query["start_costs"] is not None:
            raise ValueError("the cells of start_costs have no labels for sources; leave out one of the three")
        return _from_cells(solver, grid, query, end, *labelled)
    cells = cells_of_mask(query[end], compiled) if end == "goal" else _cells_of_start(query[end], grid, solver)
    return solver.field(**query) if cells is None else _from_cells(solver, grid, query, end, cells)


def _cells_of_start(start: Any, grid: Grid, solver: Solver) -> NDArray[Any] | None:
    """None for a start that the solver numbers itself: the map's own, a level's objects, or vector features."""
    is_name = isinstance(start, str) and start not in _EDGES and bool(grid._map.level()[0])
    if start is None or is_name or areas_of("start", start, grid._map) is not None:
        return None
    marked = cells_of_mask(_mask_of_edge(start, grid.shape) if isinstance(start, str) else start, grid._map)
    return _core.to_cells("start", start, grid._map, solver._rules) if marked is None else marked


def _from_cells(
    solver: Solver, grid: Grid, query: dict[str, Any], end: str, cells: NDArray[Any], labels: NDArray[Any] | None = None
) -> Field:
    """The solver refuses a cell off the grid, and the cells if none is usable, so those are passed on."""
    kept = solver._solver.are_usable(cells) | ~_are_inside(cells, grid)
    if query.get("snap") or query.get("snap_within") is not None or not kept.any():
        kept[:] = True
    if skipped := len(cells) - np.count_nonzero(kept):
        warnings.warn(f"{skipped} of {len(cells)} {end}s are on a wall or on no data, and are skipped", stacklevel=4)
    query[end] = cells[kept]
    result = solver.field(**query)
    if result.sources is not None and (skipped or labels is not None):
        # The cells of start_costs are numbered after the others.
        numbers = np.arange(max(len(cells), result.sources.max() + skipped + 1), dtype=np.int32)
        numbers = np.delete(numbers if labels is None else labels, np.flatnonzero(~kept))
        result.sources = np.append(numbers, np.int32(-1))[result.sources]
    return result


def _are_inside(cells: NDArray[Any], grid: Grid) -> NDArray[np.bool_]:
    indexes = cells - (0, *grid._map.first_tile())[-len(grid.shape) :]
    return np.asarray(((indexes >= 0) & (indexes < grid.shape)).all(axis=1))
