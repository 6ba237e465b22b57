"""Times the Python package beside scikit-image, pyastar2d, tcod, dijkstra3d and scikit-fmm, and compares answers.

Each peer gets the array in the form that it wants, ready made. mazepath's times include its conversion.
"""

import math
import statistics
import sys
import timeit
from functools import partial

import dijkstra3d
import numpy as np
import pyastar2d
import skfmm
import tcod.path
from skimage.graph import MCP_Geometric
from skimage.transform import resize

import mazepath

RUNS = 5  # for mazepath and for each peer alike
WALL = 1e7  # more expensive than any path, for the peer that has no walls


def timed(work, runs=RUNS):
    """The seconds of the fastest of so many runs, and the answer."""
    answers = []
    return min(timeit.repeat(lambda: answers.append(work()), number=1, repeat=runs)), answers[0]


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def random_costs(side):
    return np.random.default_rng(1).uniform(1, 10, (side, side))


def slopes(side):
    """Costs that grow with the steepness of hills of every size."""
    rng = np.random.default_rng(1)
    hills = sum(
        resize(rng.normal(size=(count, count)), (side, side), order=3) / count**0.8 for count in 2 ** np.arange(2, 11)
    )
    return (1 + (np.hypot(*np.gradient(hills)) * 150) ** 2).astype(np.float32)


def field():
    start = (1024, 1024)
    rules = {"moves": 8, "cut_corners": "always", "step_cost": "average"}
    heading("Field on 2048x2048", "scikit-image, ms", "mazepath, ms", "Ratio", "On two threads")
    for name, costs in {"slopes": slopes(2048), "noise": random_costs(2048)}.items():
        theirs, (expected, _) = timed(lambda costs=costs: MCP_Geometric(costs).find_costs([start]))
        one, answer = timed(partial(mazepath.field, costs, start, costs=True, threads=1, **rules))
        two, _ = timed(partial(mazepath.field, costs, start, costs=True, threads=2, **rules))
        np.testing.assert_allclose(answer.costs, expected, rtol=1e-12)
        row(name, f"{theirs * 1e3:.0f}", f"{one * 1e3:.0f}", f"{theirs / one:.1f}", f"{theirs / two:.1f}")


def errors(times, distances):
    """The mean and the worst error beyond 20 cells."""
    shares = abs(times[distances > 20] / distances[distances > 20] - 1)
    return f"{shares.mean():.3%}, {shares.max():.3%}"


def eikonal():
    """scikit-fmm starts from the one cell at which its level set is zero, and is of second order."""
    heading("Field at any angle", "scikit-fmm, ms", "mazepath, ms", "Ratio", "Its mean and worst error", "mazepath's")
    grounds = {
        "2048x2048, even": np.ones((2048, 2048)),
        "2048x2048, slopes": slopes(2048).astype(float),
        "160x160x160, even": np.ones((160, 160, 160)),
    }
    for name, costs in grounds.items():
        start = tuple(side // 2 for side in costs.shape)
        distances = np.sqrt(
            sum((axis - middle) ** 2 for axis, middle in zip(np.indices(costs.shape), start, strict=True))
        )
        theirs, times = timed(partial(skfmm.travel_time, np.sign(distances), 1 / costs, order=2), runs=3)
        ours, answer = timed(partial(mazepath.field, costs, start, costs=True, moves="any", threads=1), runs=3)
        both = [errors(field, distances) if name.endswith("even") else "" for field in (times, answer.costs)]
        row(name, f"{theirs * 1e3:.0f}", f"{ours * 1e3:.0f}", f"{theirs / ours:.1f}", *both)


def tcod_astar(cost, start, goal):
    return np.array([start, *tcod.path.AStar(cost, diagonal=0).get_path(*start, *goal)])


def tcod_pathfinder(cost, start, goal):
    pathfinder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=1, diagonal=0))
    pathfinder.add_root(start)
    return pathfinder.path_to(goal)


def peers(costs):
    """Each peer's ways to a path under four moves that pay for the cell entered, the rules that they all share."""
    zero_for_walls = np.where(np.isinf(costs), 0, costs)
    dear_walls = np.asfortranarray(np.minimum(costs, WALL), np.float32)
    tcod_ways = [partial(tcod_astar, zero_for_walls.astype(np.float32))]
    if np.array_equal(zero_for_walls, zero_for_walls.round()):
        tcod_ways.append(partial(tcod_pathfinder, zero_for_walls.astype(np.int8)))
    return {
        "pyastar2d": [partial(pyastar2d.astar_path, costs.astype(np.float32))],
        "tcod": tcod_ways,
        "dijkstra3d": [
            partial(dijkstra3d.dijkstra, dear_walls, connectivity=4, **way)
            for way in ({}, {"compass": True}, {"bidirectional": True})
        ],
    }


def is_shortest(path, costs, best):
    """Whether a peer's path is legal and as cheap as ours, but for its rounding. It must never be cheaper."""
    path = np.asarray(path, np.int64)[:, :2]
    joins_ends = tuple(path[0]) == best.start and tuple(path[-1]) == best.goal
    if not joins_ends or np.any(np.abs(np.diff(path, axis=0)).sum(axis=1) != 1):
        return False
    cost = costs[tuple(path[1:].T)].sum()
    assert cost >= best.cost * (1 - 1e-12), "a peer found a cheaper path"
    return math.isclose(cost, best.cost, rel_tol=1e-5)


def compare_paths(title, arrays):
    heading(title, "mazepath, ms", "pyastar2d", "tcod", "dijkstra3d", "Ratio to the fastest")
    ratios = []
    for name, array in arrays.items():
        has_costs = array.dtype != bool
        costs = array if has_costs else np.where(array, np.inf, 1.0)
        ends = (1, 1), (array.shape[0] - 2, array.shape[1] - 2)
        ours, best = timed(partial(mazepath.solve, array, *ends, costs=has_costs))
        fastest = []
        for ways in peers(costs).values():
            runs = [timed(partial(way, *ends)) for way in ways]
            fastest.append(min((seconds for seconds, path in runs if is_shortest(path, costs, best)), default=math.inf))
        ratios.append(min(fastest) / ours)
        times = [f"{seconds * 1e3:.1f}" if seconds < math.inf else "not shortest" for seconds in (ours, *fastest)]
        row(name, *times, f"{ratios[-1]:.1f}")
    row("Geometric mean", "", "", "", "", f"{statistics.geometric_mean(ratios):.1f}")


def costs():
    arrays = {
        "512x512, real": random_costs(512),
        "1024x1024, real": random_costs(1024),
        "1024x1024, whole": random_costs(1024).astype(np.uint8),
    }
    compare_paths("One path on costs of 1 to 10", arrays)


def mazes():
    kinds = {
        "backtracker": {},
        "kruskal with loops": {"style": "kruskal", "loops": 0.05},
        "rooms": {"style": "rooms"},
        "rubble": {"style": "rubble"},
    }
    compare_paths(
        "One path on 1001x1001",
        {name: mazepath.generate((1001, 1001), **kind).to_array() for name, kind in kinds.items()},
    )


def volumes():
    """dijkstra3d takes every step to be of length 1, so only its costs for six moves can be compared."""
    costs = np.random.default_rng(1).uniform(1, 10, (256, 256, 256)).astype(np.float32)
    theirs_ready = np.asfortranarray(costs)
    start, goal = (10, 10, 10), (200, 220, 240)
    heading("In 256x256x256", "dijkstra3d, ms", "mazepath, ms", "Ratio")
    for moves in (6, 26):
        rules = {"costs": True, "moves": moves, "cut_corners": "always"}
        works = {
            "path": (
                partial(dijkstra3d.dijkstra, theirs_ready, start, goal),
                partial(mazepath.solve, costs, start, goal),
            ),
            "field": (partial(dijkstra3d.distance_field, theirs_ready, start), partial(mazepath.field, costs, start)),
        }
        for name, (their_work, our_work) in works.items():
            theirs, expected = timed(partial(their_work, connectivity=moves), runs=1)
            ours, answer = timed(partial(our_work, **rules), runs=1)
            if moves == 6 and name == "field":
                np.testing.assert_allclose(answer.costs, expected, rtol=1e-4)
            elif moves == 6:
                np.testing.assert_allclose(answer.cost, costs[tuple(expected[1:].T)].sum(), rtol=1e-4)
            row(f"A {name}, {moves} moves", f"{theirs * 1e3:.0f}", f"{ours * 1e3:.0f}", f"{theirs / ours:.1f}")


def overhead():
    walls = np.eye(3, k=2, dtype=bool)
    solver, index = mazepath.Solver(walls), mazepath.Index(walls)
    calls = {
        "`solve(array, start, goal)`": lambda: mazepath.solve(walls, (0, 0), (2, 2)),
        "`Solver.find_path`": lambda: solver.find_path((0, 0), (2, 2)),
        "`Index.find_path`": lambda: index.find_path((0, 0), (2, 2)),
        "`Index.distance`": lambda: index.distance((0, 0), (2, 2)),
    }
    heading("A call on 3x3 cells, search included", "µs")
    for name, call in calls.items():
        row(name, f"{min(timeit.repeat(call, number=10_000, repeat=7)) * 100:.2f}")


if __name__ == "__main__":
    tables = {table.__name__: table for table in (field, eikonal, costs, mazes, volumes, overhead)}
    if unknown := set(sys.argv[1:]) - tables.keys():
        sys.exit(f"unknown table {unknown.pop()}; choose from {', '.join(tables)}")
    for name in sys.argv[1:] or tables:
        tables[name]()
