"""Spreads a field from chunk to chunk, and keeps only the costs near their edges.

A chunk is solved in a window that overlaps its neighbours. Two windows that overlap share a rim, which holds the lowest
costs that either has found there. When a chunk is first read, it leaves its borders for the windows of its neighbours.
Until then its cells are walls to them, so a chunk is read only when the search comes near it.

A cell whose cost falls puts in the queue the chunk that owns it, and each unread chunk whose window holds it. A window
holds all the cells that matter to any step that touches its chunk, and neighbours never run together. So the last of a
step's chunks to be read sees the whole step, and the costs are final once the queue is empty. The chunk with the lowest
new cost goes first, as in Dijkstra's algorithm.

The client holds all the state. A task depends only on the maze's chunks, so Dask can run it again on any worker.
"""

import collections
import dataclasses
import functools
import math
import uuid
import warnings
from collections.abc import Callable, Collection, Sequence
from typing import Any

import numpy as np
from dask.delayed import delayed
from distributed import Client, as_completed
from numpy.typing import NDArray

from .boxes import Box, Cell, Chunk, Neighbour, Patch
from .maze import ChunkedMaze
from .window import Layers, Solved, Window

_ROUNDING = 1e-12
_STRAIGHT_REACH = 24
"""Under moves="any", a start gives straight-line costs to the cells that are up to so far away along each axis."""
_OVERLAP = 128
"""A window overlaps by at least a chunk's side divided by this, so that it holds most paths along a chunk's edge."""


@dataclasses.dataclass
class Rim:
    """The costs where two windows overlap, and for each cost the number of the solve that found it."""

    costs: NDArray[np.float64]
    numbers: NDArray[np.int32]


class Search:
    """A search from some starts and from the maze's start costs. With goals, it stops once the cheapest is certain."""

    def __init__(
        self, client: Client, maze: ChunkedMaze, starts: Sequence[Cell], goals: Sequence[Cell], max_cost: float
    ) -> None:
        self.client, self.maze, self.tiling, self.setting = client, maze, maze.tiling, maze.setting()
        self.starts, self.max_cost = set(starts), max_cost
        self.solved: list[Chunk] = []
        """The chunk of each solve, in order."""
        self.arrival: tuple[float, int, Cell] | None = None
        """The cheapest goal so far: its cost, the number of the solve that found it, and its cell."""
        self._queue: dict[Chunk, float] = {}
        self._rims: dict[Chunk, dict[Neighbour, Rim]] = collections.defaultdict(dict)
        self._borders: dict[Chunk, list[Layers]] = collections.defaultdict(list)
        self._read: set[Chunk] = set()
        self._lowest, self._has_begun = 0.0, False
        self._goals: dict[Chunk, list[Cell]] = collections.defaultdict(list)
        for goal in goals:
            self._goals[self.tiling.chunk_of(goal)].append(goal)
        self._least_margins = self._find_least_margins()
        self._margins = [
            [max(margin, max(sizes) // _OVERLAP) for margin in margins]
            for margins, sizes in zip(self._least_margins, maze.sizes, strict=True)
        ]
        self._neighbours = functools.cache(self._find_neighbours)

    def run(self, progress: Callable[[int, int], object]) -> None:
        self._queue = dict.fromkeys(map(self.tiling.chunk_of, self.starts), 0.0)
        if "start_costs" in self.maze.layers:
            self._queue_start_costs()
        running: dict[Any, Chunk] = {}
        finished = as_completed(loop=self.client.loop)
        try:
            while True:
                threads = max(1, sum(self.client.nthreads().values()))
                while len(running) < threads and (chunk := self._next(running.values())) is not None:
                    del self._queue[chunk]
                    future = self._submit_solve(chunk)
                    running[future] = chunk
                    finished.add(future)
                waiting = sum(cost <= self.max_cost for cost in self._queue.values())
                progress(len(self.solved), len(self.solved) + len(running) + waiting)
                if not running:
                    break
                for future in finished.next_batch():
                    self._take(running.pop(future), future.result())
        finally:
            if self.client.status == "running":
                self.client.cancel(list(running))
        if not self._has_begun and not self._queue:
            raise ValueError("each finite number of start_costs is on a wall, or on a cell that the agent cannot use")

    def is_reached(self, chunk: Chunk) -> bool:
        return chunk in self._read

    def window(self, chunk: Chunk) -> Window:
        return self._window(
            chunk, self._widened(chunk, self._margins), [Patch(box, rim.costs) for box, rim in self.rims(chunk)]
        )

    def final_window(self, chunk: Chunk) -> Window:
        """Once the costs are final, a chunk needs only those just outside it, so this window is small to send."""
        box, seeds = self._widened(chunk, self._least_margins), []
        for other, rim in self._rims[chunk].items():
            if part := box & self.tiling.box(other.chunk).moved(other.shift):
                seeds.append(Patch(self._neighbours(chunk)[other], rim.costs).cut(part).copy())
        return self._window(chunk, box, seeds)

    def _window(self, chunk: Chunk, box: Box, seeds: Sequence[Patch]) -> Window:
        borders = [
            {name: patch.cut(box).copy() for name, patch in layers.items()}
            for layers in self._borders[chunk]
            if layers["cells"].box & box
        ]
        starts = [copy for start in self.starts for copy in self.tiling.copies_in(box, start)]
        frame = self.maze.frame_of(box)
        return Window(self.setting, frame, self.tiling.box(chunk), borders, starts, seeds, self.max_cost)

    def rims(self, chunk: Chunk) -> list[tuple[Box, Rim]]:
        return [(self._neighbours(chunk)[neighbour], rim) for neighbour, rim in self._rims[chunk].items()]

    def submit(self, chunk: Chunk, task: Callable[..., Any], *arguments: object) -> Any:
        """Runs a window's method on the chunk's arrays."""
        arrays = {name: layer.blocks[chunk] for name, layer in self.maze.layers.items()}
        call = delayed(functools.partial(task, *arguments), name=f"mazepath-{uuid.uuid4().hex}")
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            return self.client.compute(call(**arrays))

    def _find_least_margins(self) -> list[list[int]]:
        """For each axis and each chunk along it, the overlap that the rules need."""
        least = self.maze.step + 2 * self.maze.body
        margins = [[least] * len(sizes) for sizes in self.maze.sizes]
        if self.maze.rules.get("moves") == "any":
            reach = _STRAIGHT_REACH + least
            for start in self.starts:
                for chunk, _ in self.tiling.chunks_in(self.tiling.widened(Box.of_cell(start), [reach] * len(start))):
                    for axis, number in enumerate(chunk):
                        margins[axis][number] = reach
        return margins

    def _widened(self, chunk: Chunk, margins: list[list[int]]) -> Box:
        return self.tiling.widened(self.tiling.box(chunk), [axis[i] for axis, i in zip(margins, chunk, strict=True)])

    def _find_neighbours(self, chunk: Chunk) -> dict[Neighbour, Box]:
        """The box in which the chunk's window overlaps each other window."""
        box, itself = self._widened(chunk, self._margins), Neighbour(chunk, (0,) * len(chunk))
        near = self.tiling.chunks_in(self.tiling.widened(box, [*map(max, self._margins)]))
        overlaps = {other: box & self._widened(other.chunk, self._margins).moved(other.shift) for other in near}
        return {other: overlap for other, overlap in overlaps.items() if overlap and other != itself}

    def _queue_start_costs(self) -> None:
        layer = self.maze.layers["start_costs"]
        minima = layer.map_blocks(_lowest_finite, chunks=(1,) * layer.ndim, meta=np.empty((0,) * layer.ndim))
        lowest = self.client.compute(minima).result()
        if not self.starts and np.isinf(lowest).all():
            raise ValueError("start_costs has no finite number, so there is no start")
        self._lowest = min(0, lowest.min())
        for chunk in self.tiling.chunks():
            self._enqueue(chunk, lowest[chunk])

    def _enqueue(self, chunk: Chunk, cost: float) -> None:
        if cost < self._queue.get(chunk, math.inf):
            self._queue[chunk] = cost

    def _next(self, running: Collection[Chunk]) -> Chunk | None:
        busy = {other.chunk for chunk in running for other in self._neighbours(chunk)} | set(running)
        ready = [(cost, chunk) for chunk, cost in self._queue.items() if cost <= self.max_cost and chunk not in busy]
        return min(ready)[1] if ready else None

    def _new_borders(self, chunk: Chunk) -> dict[Neighbour, Box]:
        """The parts of an unread chunk that are in other windows."""
        others = () if chunk in self._read else self._neighbours(chunk)
        parts = {other: self.tiling.box(chunk) & self._neighbours(chunk)[other] for other in others}
        return {other: part for other, part in parts.items() if part}

    def _submit_solve(self, chunk: Chunk) -> Any:
        wanted = [*self._neighbours(chunk).values(), *map(Box.of_cell, self._goals[chunk])]
        return self.submit(chunk, self.window(chunk).solve, wanted, [*self._new_borders(chunk).values()])

    def _take(self, chunk: Chunk, solved: Solved) -> None:
        for other, layers in zip(self._new_borders(chunk), solved.borders, strict=True):
            shift = other.seeing(chunk).shift
            self._borders[other.chunk].append({name: patch.moved(shift) for name, patch in layers.items()})
        neighbours = self._neighbours(chunk)
        for (other, box), costs in zip(neighbours.items(), solved.costs, strict=False):
            self._lower_rim(chunk, other, Patch(box, costs))
        for goal, costs in zip(self._goals[chunk], solved.costs[len(neighbours) :], strict=True):
            if costs.item() < math.inf and costs.item() <= self.max_cost:
                self.arrival = min(self.arrival or (math.inf, 0, goal), (costs.item(), len(self.solved), goal))
                self.max_cost = self.arrival[0]
        self._has_begun |= solved.has_begun
        self._read.add(chunk)
        self.solved.append(chunk)

    def _lower_rim(self, chunk: Chunk, other: Neighbour, found: Patch) -> None:
        if np.isinf(found.values).all():
            return
        if other not in self._rims[chunk]:
            rim = Rim(np.full(found.box.shape, np.inf), np.zeros(found.box.shape, np.int32))
            self._rims[chunk][other] = self._rims[other.chunk][other.seeing(chunk)] = rim
        rim = self._rims[chunk][other]
        is_lower = found.values + _ROUNDING * (abs(found.values) - self._lowest) < rim.costs
        rim.costs[is_lower], rim.numbers[is_lower] = found.values[is_lower], len(self.solved)
        lowered = Patch(found.box, np.where(is_lower, found.values, np.inf))
        watched = self.tiling.box(other.chunk).moved(other.shift) if other.chunk in self._read else found.box
        if watched & found.box:
            self._enqueue(other.chunk, lowered.cut(watched).values.min())


def _lowest_finite(values: NDArray[Any]) -> NDArray[np.float64]:
    return np.full((1,) * values.ndim, values.min(initial=np.inf, where=np.isfinite(values)), float)
