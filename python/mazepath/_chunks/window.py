"""Solves the window around one chunk. This is what the workers run."""

import dataclasses
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .. import _core
from .._answers import Field
from .._grid import Grid
from .._solver import Solver
from .boxes import Box, Cell, Patch, minus

Layers: TypeAlias = Mapping[str, Patch]
"""The cells of a box, and any heights and start costs, by name."""


class Setting(NamedTuple):
    """What all the windows of a maze share."""

    costs: bool
    rules: Mapping[str, Any]
    world: _core.World | None


class Solved(NamedTuple):
    """The parts of a window that were asked for, and whether any start or seed was usable."""

    costs: list[NDArray[np.float64]]
    borders: Sequence[Layers]
    has_begun: bool


@dataclasses.dataclass
class Window:
    """A search from `starts` and `seeds`, which are the costs that other windows have found.

    The maze is known in `borders`, and in the `chunk` whose arrays the methods take. Every other cell of the `frame` is
    a wall. Walls never make a path cheaper, so no cost is ever too low.
    """

    setting: Setting
    frame: Box
    chunk: Box
    borders: Sequence[Layers]
    starts: Sequence[Cell]
    seeds: Sequence[Patch]
    max_cost: float = math.inf

    def solve(self, rims: Sequence[Box], borders: Sequence[Box], **arrays: NDArray[Any]) -> Solved:
        """The costs in the `rims`, and the chunk's own arrays in the `borders`."""
        field, seeds = self._search(arrays)
        # A start that is unusable only for lack of a neighbour's cells must still cause that neighbour to be read.
        seeds[self._indexes(self.starts)] = np.minimum(seeds[self._indexes(self.starts)], 0)
        parts = [rim.slices_in(self.frame) for rim in rims]
        costs = [np.minimum(field.costs[part] if field else np.inf, seeds[part]) for part in parts]
        own = self._layers(arrays)
        cells = [{name: own[name].cut(border).copy() for name in own} for border in borders]
        return Solved(costs, cells, field is not None)

    def costs(self, **arrays: NDArray[Any]) -> NDArray[np.float64]:
        """The chunk's part of the field."""
        field = self._search(arrays)[0]
        return field.costs[self.chunk.slices_in(self.frame)].copy() if field else np.full(self.chunk.shape, np.inf)

    def path_to(self, ends: Sequence[Cell], **arrays: NDArray[Any]) -> NDArray[np.int64]:
        """The path from a start or a seed to the cheapest of the ends."""
        field = self._search(arrays)[0]
        assert field
        cell = ends[int(field.costs[self._indexes(ends)].argmin())]
        return np.add(field.path_to(minus(cell, self.frame.low)), self.frame.low)

    def is_usable(self, cell: Cell, **arrays: NDArray[Any]) -> bool:
        return self._solver(arrays).is_usable(minus(cell, self.frame.low))

    def _indexes(self, cells: Sequence[Cell]) -> tuple[NDArray[np.intp], ...]:
        return tuple((np.array(cells, int).reshape(-1, len(self.frame.low)) - self.frame.low).T)

    def _layers(self, arrays: Mapping[str, NDArray[Any]]) -> Layers:
        return {name: Patch(self.chunk, values) for name, values in arrays.items()}

    def _pasted(self, name: str, arrays: Mapping[str, NDArray[Any]], elsewhere: float) -> NDArray[Any]:
        patches = [layers[name] for layers in (self._layers(arrays), *self.borders) if name in layers]
        values = np.full(self.frame.shape, elsewhere, np.result_type(*(patch.values.dtype for patch in patches)))
        for box, part in (patch.cut(self.frame) for patch in patches):
            values[box.slices_in(self.frame)] = part
        return values

    def _solver(self, arrays: Mapping[str, NDArray[Any]]) -> Solver:
        costs, rules, world = self.setting
        try:
            compiled = _core.Map.from_array(self._pasted("cells", arrays, np.nan if costs else 1), costs)
        except ValueError as error:
            raise ValueError(f"counting from the cell {self.frame.low}: {error}") from None
        if "heights" in arrays:
            compiled.set_heights(self.frame.shape, self._pasted("heights", arrays, np.nan).astype(float).ravel())
        if world:
            compiled.set_world(world._of_rows(self.frame.low[-2], self.frame.shape[-2]))
        return Solver(Grid._of(compiled), threads=1, **rules)

    def _search(self, arrays: Mapping[str, NDArray[Any]]) -> tuple[Field | None, NDArray[np.float64]]:
        """The field, unless nothing in the window can begin one, and the start costs that it began with."""
        solver, seeds = self._solver(arrays), np.full(self.frame.shape, np.inf)
        own = [Patch(self.chunk, arrays["start_costs"])] if "start_costs" in arrays else []
        for box, values in (*own, *self.seeds):
            part = seeds[box.slices_in(self.frame)]
            np.minimum(part, values, out=part, where=np.isfinite(values))
        starts = np.column_stack(self._indexes(self.starts))
        starts = starts[solver._solver.are_usable(starts)]
        seeded = np.column_stack(np.unravel_index(np.flatnonzero(seeds < np.inf), seeds.shape))
        has_seeds = solver._solver.are_usable(seeded).any()
        if not len(starts) and not has_seeds:
            return None, seeds
        ends: dict[str, Any] = {"start": starts if len(starts) else None, "start_costs": seeds if has_seeds else None}
        return solver.field(**ends, max_cost=self.max_cost), seeds
