"""The pickles that each release wrote open whole. pickles/samples.py says what they hold."""

import pickle
import runpy
from pathlib import Path

import numpy as np
import pytest

import mazepath

FOLDER = Path(__file__).resolve().with_name("pickles")
samples_of = runpy.run_path(FOLDER / "samples.py")["samples_of"]
STORED = {file.stem: pickle.loads(file.read_bytes()) for file in sorted(FOLDER.glob("*.pickle"))}
INF = np.inf

ANSWERS = {
    "result": {
        "status": "found",
        "cost": 7,
        "steps": 7,
        "start": (0, 0),
        "goal": (0, 3),
        "path": [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 3]],
        "waypoints": [[0, 0], [2, 0], [2, 2], [0, 2], [0, 3]],
        "algorithm": "flood",
        "expanded": 9,
        "letters": "",
        "leaps": [],
        "order": [],
    },
    "result with no path": {"status": "no_path", "cost": INF, "start": None, "path": [], "waypoints": None},
    "result with stops": {"cost": 4, "letters": "DD*R", "leaps": [3], "order": [1, 0]},
    "result at any angle": {"cost": 5, "length": 5, "exact": True, "path": [[0, 0], [4, 3]]},
    "result in metres": {"cost": 10, "length": 4, "exact": True},
    "field in metres": {"costs": [[0, 4, 22, 19], [2, INF, 20, 17], [10, 12, 14, 15]]},
    "reach in metres": {"cells": [[0, 0], [1, 0]], "costs": [0, 2]},
    "plan": {"cost": 2, "makespan": 1, "exact": True, "paths": [[[0, 0], [0, 1]], [[0, 1], [0, 2]]]},
    "result in the world": {"cost": 15, "length": 10, "waypoints": [[0, 0], [2, 0], [2, 3]]},
    "field": {
        "costs": [[0, INF, 6, 7], [1, INF, 5, INF], [2, 3, 4, 5]],
        "flow": [[8, 8, 2, 1], [0, 8, 2, 8], [0, 1, 1, 1]],
        "sources": None,
        "toward_goals": False,
    },
    "field in the world": {
        "costs": [[0, 2, 11, 9.5], [1, INF, 10, 8.5], [5, 6, 7, 7.5]],
        "flow": [[8, 1, 1, 2], [0, 8, 2, 2], [0, 1, 1, 1]],
        "sources": [[0, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0, 0]],
    },
    "field toward a goal": {"costs": [[2.5, INF, 0]], "link_steps": {0: (0, 2)}, "toward_goals": True},
    "reach in the world": {"cells": [[0, 0], [0, 1], [1, 0]], "costs": [0, 2, 1], "steps": [[0, 0], [0, -1], [-1, 0]]},
    "trace": {
        "kinds": [0, 0, 0, 2, 1, 1, 1],
        "cells": [[0, 0], [0, 1], [0, 2], [0, 2], [0, 2], [0, 1], [0, 0]],
        "costs": [0, 1, 2, 2, 2, 1, 0],
        "cut": False,
        "result.cost": 2,
    },
    "trace in the world": {"costs": [0, 0, 1, 2, 1, 5], "result.cost": 2},
    "trips": {"starts": [[0, 0]], "goals": [[2, 3]]},
    "position": {"x": 1.5, "y": -2},
    "event kind": {"name": "LEAVE"},
    "limit error": {"args": ("stopped",)},
}
"""The attributes that a stored answer must have. Any other sample must behave as one that is made today."""


def attribute(value, names):
    for name in names.split("."):
        value = getattr(value, name)
    return np.asarray(value).tolist() if isinstance(value, np.ndarray) or names == "paths" else value


def facts_of_world(world):
    return world and (world.transform, world.yaw, world.degrees, world.to_cell(world.to_position((1, 1))))


def facts_of_grid(grid):
    names = ["shape", "tiles", "links"]
    if isinstance(grid, mazepath.Map):
        names += ["starts", "goals", "moves", "thin_walls", "format", "title", "first_tile", "object_names"]
    cells = [*np.ndindex(grid.shape)]
    facts = [grid.to_array().tolist(), mazepath.draw_image(grid).tolist(), facts_of_world(grid.world)]
    facts += [attribute(grid, name) for name in names]
    facts.append(grid._map.planes()[0].tolist())  # no public name gives the heights
    solver = mazepath.Solver(grid)
    usable = [*filter(solver.is_usable, cells)]
    facts.append(solver.distances(usable, usable).tolist())
    if grid.world:
        array = solver.field(usable[0]).to_xarray()
        facts += [array.drop_vars("spatial_ref").to_dict("list")["coords"], array.rio.crs]
    grid.set_open(cells, True)  # a blocked cell keeps its cost
    return [*facts, grid.to_array().tolist()]


def facts_of_index(index):
    cells = [*np.ndindex(index._map.shape())]
    results = mazepath.Batch(index).find_paths(*zip(*((start, goal) for start in cells for goal in cells), strict=True))
    assert any(result.steps for result in results)
    return index.rules, [(result.status, result.cost) for result in results]


FACTS = {mazepath.World: facts_of_world, mazepath.Grid: facts_of_grid, mazepath.Map: facts_of_grid}
FACTS[mazepath.Index] = facts_of_index


@pytest.mark.parametrize(("release", "name"), [(release, name) for release in STORED for name in samples_of(release)])
def test_a_stored_pickle_opens_whole_and_can_be_stored_again(release, name):
    stored = pickle.loads(STORED[release][name])
    for value in pickle.loads(pickle.dumps(stored)), stored:
        new = samples_of(release)[name]()
        assert type(value) is type(new)
        if name in ANSWERS:
            assert {names: attribute(value, names) for names in ANSWERS[name]} == ANSWERS[name]
        else:
            assert FACTS[type(value)](value) == FACTS[type(new)](new)


def test_an_old_result_does_not_claim_to_be_exact():
    assert not pickle.loads(STORED["1.1"]["result in the world"]).exact


def test_a_stored_answer_is_still_of_use():
    for stored in STORED.values():
        field, result = pickle.loads(stored["field"]), pickle.loads(stored["result"])
        assert np.array_equal(field.path_to(result.goal), result.path)
        assert mazepath.draw_text(pickle.loads(stored["grid of walls"]), result)
