"""Runs a batch, or searches a maze that is larger than memory, on a Dask cluster. It needs the `dask` extra."""

import collections
import itertools
import math
import sys
import threading
import uuid
from collections.abc import Generator, Iterable, Iterator
from typing import Any, Unpack

import numpy as np
from distributed import Client, Future, WorkerPlugin, get_worker

from . import _core
from ._answers import Result
from ._chunks.answers import Path, lazy_field, path_of
from ._chunks.ends import usable_ends
from ._chunks.maze import ChunkedMaze
from ._chunks.search import Search
from ._grid import Grid, Maze, as_grid
from ._index import Index
from ._keywords import RulesAndOptions
from ._options import Rules
from ._solver import Batch
from ._types import Point, Points, Progress

__all__ = ["Path", "field", "find_path", "find_paths"]


class _Job(WorkerPlugin):
    """A grid or an index, and how to search it.

    As a plugin it reaches each worker once, those that join later too. Scattered data would be gone with the last
    worker that held it.
    """

    def __init__(self, subject: Grid | Index, keywords: RulesAndOptions) -> None:
        self.subject = subject
        self.options: dict[str, Any] = {
            key: list(value) if isinstance(value, Iterator) else value for key, value in keywords.items()
        }
        self.rules = {key: self.options.pop(key) for key in keywords.keys() & Rules.__annotations__}
        self.batches: dict[int, Batch] = {}

    def answer(self, starts: Points, goals: Points) -> list[Result]:
        # Dask runs a task on each core, so each of its threads gets a batch of one thread.
        thread = threading.get_ident()
        if thread not in self.batches:
            self.batches[thread] = Batch(self.subject, threads=1, **self.rules)
        return self.batches[thread].find_paths(starts, goals, **self.options)


def _answer_chunk(job: str, starts: Points, goals: Points) -> list[Result]:
    plugin = get_worker().plugins[job]
    assert isinstance(plugin, _Job)
    return plugin.answer(starts, goals)


def find_paths(
    client: Client,
    maze: Maze | Index,
    starts: Iterable[Point],
    goals: Iterable[Point],
    *,
    chunk_size: int = 1000,
    **options: Unpack[RulesAndOptions],
) -> Generator[Result, None, None]:
    """Yields the result for each start and its goal, in order, as `Batch.find_paths` gives it.

    The queries go out `chunk_size` at a time, and only a few chunks for each thread of the cluster are under way at
    once, so `starts` and `goals` may be endless iterators. A lost worker's chunks are run again elsewhere.
    """
    if chunk_size < 1:
        raise ValueError(f"chunk_size takes a whole number of 1 or more, not {chunk_size}")
    subject = maze if isinstance(maze, Index) else as_grid(maze, options)
    _core.require_points("starts", starts, subject._map)
    _core.require_points("goals", goals, subject._map)
    job = _Job(subject, options)
    job.answer([], [])  # bad keywords fail here, before anything is sent
    job.batches.clear()
    return _stream(client, job, zip(starts, goals, strict=True), chunk_size)


def _stream(
    client: Client, job: _Job, trips: "zip[tuple[Point, Point]]", chunk_size: int
) -> Generator[Result, None, None]:
    name = f"mazepath-{uuid.uuid4().hex}"
    under_way: collections.deque[Future[list[Result]]] = collections.deque()
    client.register_plugin(job, name=name)
    try:
        while True:
            window = 4 * max(1, sum(client.nthreads().values()))
            while len(under_way) < window and (chunk := list(itertools.islice(trips, chunk_size))):
                starts, goals = (np.array(ends) for ends in zip(*chunk, strict=True))
                under_way.append(client.submit(_answer_chunk, name, starts, goals, pure=False))
            if not under_way:
                return
            yield from under_way.popleft().result()
    finally:
        if client.status == "running":
            client.cancel(list(under_way))
            client.unregister_worker_plugin(name)


def field(
    client: Client,
    maze: Any,
    start: Point | Points | None = None,
    *,
    goal: Point | Points | None = None,
    costs: bool = False,
    invert: bool = False,
    heights: Any = None,
    start_costs: Any = None,
    max_cost: float | None = None,
    progress: Progress = None,
    **rules: Unpack[Rules],
) -> Any:
    """The costs of `mazepath.field` for a chunked maze, as a lazy array with the same chunks.

    The search runs now, and reads only the chunks that it reaches. It keeps only the costs near their edges, from which
    a chunk of the result is computed when it is needed. A lost worker's chunks are solved again elsewhere.

    maze: A Dask array, which gives a Dask array with infinity where nothing arrives. Or an xarray array of one, which
        gives an xarray array in the same place with NaN there.
    start, goal: One point or several. On costs, a `goal` in place of the start needs `step_cost="average"`.
    heights, start_costs: Arrays like the maze. For an elevation model alone, pass the maze itself as the heights.
    progress: `progress(done, total)` counts the solves of chunks, and `total` grows as the search spreads. By default
        a terminal shows the count.
    rules: Those under which a step depends only on the cells near it. The others raise ValueError.
    """
    if (goal is None) == (start is None and start_costs is None):
        raise ValueError("a field is from start and start_costs, or toward goal; give one or the other")
    chunked = ChunkedMaze(maze, costs, invert, heights, start_costs, rules)
    if goal is not None:
        chunked.reverse()
    what, points = ("start", start) if goal is None else ("goal", goal)
    starts = [] if points is None else usable_ends(client, chunked, what, points)
    search = Search(client, chunked, starts, [], _limit(max_cost))
    search.run(progress or _show_progress)
    return lazy_field(search)


def find_path(
    client: Client,
    maze: Any,
    start: Point | Points,
    goal: Point | Points,
    *,
    costs: bool = False,
    invert: bool = False,
    heights: Any = None,
    max_cost: float | None = None,
    progress: Progress = None,
    **rules: Unpack[Rules],
) -> Path:
    """A shortest path through a chunked maze. The arguments are as in `field`, but `moves="any"` is refused.

    The search spreads from the start in all directions, and stops once the cost of the cheapest goal is certain.
    """
    if rules.get("moves") == "any":
        raise ValueError("a path on a chunked maze does not work with moves='any'; use 16 moves, or a field")
    chunked = ChunkedMaze(maze, costs, invert, heights, None, rules)
    starts, goals = usable_ends(client, chunked, "start", start), usable_ends(client, chunked, "goal", goal)
    search = Search(client, chunked, starts, goals, _limit(max_cost))
    search.run(progress or _show_progress)
    return path_of(search)


def _limit(max_cost: float | None) -> float:
    if max_cost is not None and not max_cost >= 0:
        raise ValueError(f"max_cost takes a number of 0 or more, not {max_cost!r}")
    return math.inf if max_cost is None else max_cost


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(
            f"\rSolving chunks: {done} of {total} so far\033[K" if done < total else "\r\033[K", end="", file=sys.stderr
        )
