"""Threads, forks, Ctrl-C and the end of the interpreter."""

import contextlib
import ctypes
import io
import itertools
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import mazepath

OPEN = np.zeros((40, 40), bool)
FOR_EVER = {"algorithm": "backtrack", "max_expansions": 2**62}
BLOTCHES = np.random.default_rng(1).integers(0, 256, (500, 500), np.uint8)


def test_shared_objects_stay_whole_while_the_grid_is_edited():
    walls = OPEN.copy()
    walls[20, 1:-1] = True
    grid = mazepath.Grid(walls)
    solver, batch = mazepath.Solver(grid), mazepath.Batch(grid, threads=2)
    ends = (0, 0), (39, 0)
    done = threading.Event()

    def edit():
        grid.set_cost((5, 30), 1)  # allocates all the costs under the searches' feet
        while not done.is_set():
            grid.set_open((20, 0), not grid.is_open((20, 0)))

    def search(find):
        return {find() for _ in range(300)}

    finders = [
        lambda: solver.find_path(*ends).cost,
        lambda: solver.field(ends[0]).costs[ends[1]],
        lambda: mazepath.solve(grid, *ends).cost,
        lambda: batch.find_paths([ends[0]] * 4, [ends[1]] * 4)[3].cost,
    ]
    with ThreadPoolExecutor(5) as pool:
        searches = pool.map(search, finders)
        editor = pool.submit(edit)
        try:
            costs = set().union(*searches)
        finally:
            done.set()
        editor.result()
    assert costs == {39, 39 + 2 * 39}


# The timer's thread runs only if the work lets go of the GIL.
@pytest.mark.parametrize(
    "work",
    [
        lambda: mazepath.solve(OPEN, **FOR_EVER),
        lambda: mazepath.Batch(OPEN, threads=2).find_paths([(0, 0)] * 4, [(39, 39)] * 4, **FOR_EVER),
        lambda: mazepath.Routes(OPEN, all=True, max_expansions=2**62).count(),
        lambda: mazepath.Index(mazepath.generate((1500, 1500), style="rubble"), moves=8),
        lambda: mazepath.read_map(io.BytesIO(b"P5 4000 4000 255\n" + BLOTCHES.repeat(8, 0).repeat(8, 1).tobytes())),
    ],
    ids=["solve", "batch", "routes", "index", "read"],
)
def test_ctrl_c_stops_long_work(work):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        work()
    signal.signal(signal.SIGINT, previous)


def test_ctrl_c_just_before_a_refusal_is_still_ctrl_c():
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    grid = mazepath.Grid([[0, 1]])
    # Unpacking this point makes the signal arrive with no Python code left to run before the refusal.
    goal = itertools.chain([0, 1], filter(None, map(ctypes.CDLL(None)["raise"], [signal.SIGINT])))
    with pytest.raises(KeyboardInterrupt):
        refuse(lambda: mazepath.solve(grid, (0, 0), goal))
    signal.signal(signal.SIGINT, previous)


def refuse(work):
    with contextlib.suppress(ValueError):
        work()


def test_a_child_forked_during_a_search_can_edit_and_search():
    script = f"""
import os, signal, threading, time, numpy, mazepath
grid = mazepath.Grid(numpy.zeros((40, 40)))
solver, batch = mazepath.Solver(grid), mazepath.Batch(grid, threads=2)
threading.Thread(target=solver.find_path, kwargs={FOR_EVER}, daemon=True).start()
threading.Thread(target=batch.find_paths, args=([(0, 0)] * 2, [(39, 39)] * 2), kwargs={FOR_EVER}, daemon=True).start()
time.sleep(0.2)
if os.fork() == 0:
    signal.alarm(30)
    grid.set_open((0, 1), False)
    print(solver.find_path((0, 0), (0, 2)).cost, batch.find_paths([(0, 0)], [(0, 2)])[0].cost, flush=True)
    os._exit(0)
os.wait()
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120, check=False)
    assert run.stdout == "4.0 4.0\n"


def test_a_progress_callback_can_stop_the_work_but_not_edit_its_grid():
    grid = mazepath.Grid(OPEN)
    batch = mazepath.Batch(grid)
    trips = [(0, 0)] * 50, [(39, 39)] * 50
    with pytest.raises(ValueError, match="at work"):
        batch.find_paths(*trips, progress=lambda *_: grid.set_open((1, 1), False), **FOR_EVER)
    told = []
    assert [result.cost for result in batch.find_paths(*trips, progress=lambda *pair: told.append(pair))] == [78] * 50
    assert told[-1] == (50, 50)


def test_python_exits_cleanly_while_daemon_threads_search():
    script = f"""
import threading, time, numpy, mazepath
def search(**options):
    while True:
        mazepath.solve(numpy.zeros((40, 40)), **options)
threading.Thread(target=search, daemon=True).start()
threading.Thread(target=search, kwargs={FOR_EVER}, daemon=True).start()
time.sleep(0.2)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120, check=False)
    assert (run.returncode, run.stderr) == (0, "")
