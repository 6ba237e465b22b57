"""Batches on a real cluster of two processes on loopback."""

import itertools
import os
import signal

import numpy as np
import pytest
from distributed import Client, LocalCluster

import mazepath
import mazepath.dask

MAZE = mazepath.generate((101, 101), loops=0.1)
STARTS, GOALS = np.random.default_rng(1).integers(0, 101, (2, 600, 2))


@pytest.fixture(scope="module")
def client():
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(processes=True, **options) as cluster, Client(cluster) as client:
        yield client


def jobs_of(dask_worker):
    return [name for name in dask_worker.plugins if name.startswith("mazepath")]


class CountedGrid(mazepath.Grid):
    """Counts how often it is packed to be sent."""

    sent = 0

    def __reduce__(self):
        CountedGrid.sent += 1
        return mazepath.Grid, (self.to_array(),)


def test_answers_come_in_order_and_the_grid_is_sent_once(client):
    results = mazepath.dask.find_paths(
        client, CountedGrid(MAZE.to_array()), STARTS, GOALS, chunk_size=32, moves=8, max_cost=90
    )
    assert list(results) == mazepath.Batch(MAZE, moves=8).find_paths(STARTS, GOALS, max_cost=90)
    assert CountedGrid.sent == 1
    assert list(client.run(jobs_of).values()) == [[], []]


def test_endless_queries_stream(client):
    results = mazepath.dask.find_paths(client, MAZE, itertools.repeat((1, 1)), itertools.repeat((1, 1)), chunk_size=5)
    assert [result.cost for result in itertools.islice(results, 100)] == [0] * 100
    results.close()
    assert list(client.run(jobs_of).values()) == [[], []]


def test_bad_keywords_fail_at_once(client):
    with pytest.raises(ValueError, match="moves takes one of 4, 8"):
        mazepath.dask.find_paths(client, MAZE, STARTS, GOALS, moves=5)


def test_a_worker_is_lost_midway(client):
    index = mazepath.Index(MAZE)
    results = mazepath.dask.find_paths(client, index, STARTS, GOALS, chunk_size=10)
    first = list(itertools.islice(results, 200))
    os.kill(min(client.run(os.getpid).values()), signal.SIGKILL)
    assert first + list(results) == mazepath.Batch(index).find_paths(STARTS, GOALS)
