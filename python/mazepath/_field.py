"""A field from points, a mask, a label image or an edge."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._answers import Field
from ._layers import labelled_cells, start_costs_of
from ._sites import areas_of, cells_of_mask
from ._warn import warn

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


def find_field(solver: _core.Solver, compiled: _core.Map, rules: Mapping[str, Any], query: dict[str, Any]) -> Field:
    """`query` has the arguments of `Solver.field`."""
    ends = {name: query.pop(name) for name in ("start", "goal")}
    start_costs = start_costs_of(query.pop("start_costs"), compiled)
    end = "goal" if ends["start"] is None and not start_costs.size else "start"
    if end == "start" and (goals := labelled_cells(ends["goal"], compiled)):
        ends["goal"] = goals[0][solver.are_usable(goals[0])]
    cells, labels = labelled_cells(ends[end], compiled) or (_cells_of(end, ends[end], compiled, rules), None)
    if labels is not None and query["sources"] and start_costs.size:
        raise ValueError("the cells of start_costs have no labels for sources; leave out one of the three")
    if cells is not None:
        snaps = query.get("snap") or query.get("snap_within") is not None
        kept = np.ones(len(cells), bool) if snaps else _are_kept(end, cells, solver, compiled)
        ends[end] = cells[kept]

    limits = {name: value for name, value in query.items() if name not in ("sources", "corridor")}
    arrays = solver.field(ends["start"], ends["goal"], start_costs, query)
    result = Field(*arrays, (compiled, False, None, None, {**rules, **limits}))
    if result.sources is not None and cells is not None and (labels is not None or not kept.all()):
        result.sources = _renumbered(result.sources, kept, labels)
    return result


def _cells_of(end: str, given: Any, compiled: _core.Map, rules: Mapping[str, Any]) -> NDArray[Any] | None:
    """None for ends that the solver numbers itself, such as the map's own, a level's objects, or vector features."""
    if end == "goal":
        return cells_of_mask(given, compiled)
    is_name = isinstance(given, str) and given not in _EDGES and bool(compiled.level()[0])
    if given is None or is_name or areas_of(end, given, compiled) is not None:
        return None
    marked = cells_of_mask(_mask_of_edge(given, compiled.shape()) if isinstance(given, str) else given, compiled)
    return _core.to_cells(end, given, compiled, dict(rules)) if marked is None else marked


def _are_kept(end: str, cells: NDArray[Any], solver: _core.Solver, compiled: _core.Map) -> NDArray[np.bool_]:
    """The solver refuses a cell off the grid, and the cells if none is usable, so those are passed on."""
    shape = compiled.shape()
    indexes = cells - (0, *compiled.first_tile())[-len(shape) :]
    kept = np.asarray(solver.are_usable(cells) | ((indexes < 0) | (indexes >= shape)).any(axis=1))
    if not kept.any():
        return ~kept
    if skipped := len(cells) - np.count_nonzero(kept):
        warn(f"{skipped} of {len(cells)} {end}s are on a wall or on no data, and are skipped")
    return kept


def _renumbered(sources: NDArray[Any], kept: NDArray[np.bool_], labels: NDArray[Any] | None) -> NDArray[Any]:
    """Gives each source its label, or its number before any cells were skipped. Those of start_costs come last."""
    skipped = np.flatnonzero(~kept)
    numbers = np.arange(max(len(kept), sources.max() + len(skipped) + 1), dtype=np.int32)
    return np.take(np.append(np.delete(numbers if labels is None else labels, skipped), np.int32(-1)), sources)
