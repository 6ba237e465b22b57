"""Runs a batch on a Dask cluster. It needs the `dask` extra."""

import collections
import itertools
import threading
import uuid
from collections.abc import Generator, Iterable, Iterator
from typing import Any, Unpack

import numpy as np
from distributed import Client, Future, WorkerPlugin, get_worker

from . import _core
from ._answers import Result
from ._grid import Grid, Maze, as_grid
from ._index import Index
from ._keywords import RulesAndOptions
from ._options import Rules
from ._solver import Batch
from ._types import Point, Points

__all__ = ["find_paths"]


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
