"""Times `mazepath.dask` on mazes that are made chunk by chunk, with two local workers of 2 GB each.

The memory is the highest resident size of any worker, and of the client with its scheduler, since the case began.
"""

import argparse
import math
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import dask.array as da
import numpy as np
from distributed import Client, LocalCluster

import mazepath.dask

RULES = {"costs": True, "moves": 8}
LANE = 100


def noise(rows, columns):
    return 1 + 9 * np.random.default_rng([rows[0], columns[0]]).random((len(rows), len(columns)), np.float32)


def lanes(rows, columns, width):
    """A wall across every hundredth row, with a gap at the right and at the left in turn."""
    gaps = np.where(rows // LANE % 2, 0, width - 1)
    is_wall = (rows % LANE == LANE - 1)[:, None] & (columns != gaps[:, None])
    return np.where(is_wall, np.float32(np.nan), np.float32(1))


def maze_of(make, side, chunk, **keywords):
    indexes, meta = da.arange(side, chunks=chunk), np.empty((0, 0), np.float32)
    return da.blockwise(make, "ij", indexes, "i", indexes, "j", align_arrays=False, meta=meta, **keywords)


def whole_field(client, side, progress):
    maze = maze_of(noise, side, 2000)
    return maze, mazepath.dask.field(client, maze, (side // 2 + 500,) * 2, progress=progress, **RULES)


def near_ends(client, side, progress):
    maze, middle = maze_of(noise, side, 2000), side // 2 + 500
    assert mazepath.dask.find_path(client, maze, (middle, middle), (middle, middle + 10), progress=progress, **RULES)
    return maze, None


def winding(client, side, progress):
    maze = maze_of(lanes, side // 10, 1000, width=side // 10)
    return maze, mazepath.dask.field(client, maze, (0, 0), progress=progress, **RULES)


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(case, side):
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "memory_limit": "2GB"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster, Client(cluster) as client:
        solves, began = [], time.perf_counter()
        maze, field = case(client, side, lambda done, _: solves.append(done))
        searched = time.perf_counter()
        if field is not None:
            assert np.isfinite(field).sum().compute() > 0.98 * maze.size
        cells = [
            f"{case.__name__.replace('_', ' ')}, {maze.shape[0]}²",
            f"{searched - began:.1f}",
            "" if field is None else f"{time.perf_counter() - searched:.1f}",
            f"{math.prod(maze.numblocks)}",
            f"{solves[-1]}",
            f"{max(client.run(peak_megabytes).values()):.0f}",
            f"{peak_megabytes():.0f}",
        ]
    print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("side", nargs="?", type=int, default=30_000, help="the winding maze has a tenth of it")
    side = parser.parse_args().side
    print("| Case | Search, s | Computing the result, s | Chunks | Solves | Worker, MB | Client, MB |")
    print("| --- " * 7 + "|", flush=True)
    for case in near_ends, winding, whole_field:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:  # Each case has a peak of its own.
            process.submit(measure, case, side).result()
