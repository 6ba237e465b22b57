"""Fields and paths on chunked arrays, against those in memory."""

import os
import signal
from pathlib import Path

import dask.array as da
import numpy as np
import pytest
import rioxarray  # noqa: F401  It adds `rio` to arrays.
import xarray
from distributed import Client, LocalCluster

import mazepath
import mazepath.dask

LOCAL = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
CHUNKS = ((13, 2, 15), (17, 19))
START, GOAL = (14, 16), (26, 5)


@pytest.fixture(scope="module")
def client():
    with Client(processes=False, protocol="tcp", threads_per_worker=2, set_as_default=False, **LOCAL) as client:
        yield client


def terrain(shape=(30, 36), walls=0.15, seed=1):
    rng = np.random.default_rng(seed)
    costs = np.where(rng.random(shape) < walls, np.nan, rng.uniform(1, 9, shape))
    for row, column in START, GOAL:
        costs[..., row - 3 : row + 4, column - 3 : column + 4] = 2
    return costs


def assert_same(chunked, costs):
    assert np.isfinite(costs).sum() > 20
    np.testing.assert_allclose(chunked.compute(scheduler="sync"), costs, rtol=1e-9, atol=1e-9)


HEIGHTS = np.random.default_rng(2).normal(size=(30, 36))
RULES = [
    {"moves": 4, "max_cost": 70},
    {"moves": 8},
    {"moves": 8, "cut_corners": "always", "step_cost": "average", "cell_size": (2, 3)},
    {"moves": 16},
    {"moves": "knight"},
    {"moves": "hex"},
    {"hex_layout": "even-q", "wrap": "xy"},
    {"offsets": [(0, 1), (3, -1), (-1, 0)]},
    {"moves": 8, "wrap": "x"},
    {"moves": 8, "radius": 0.6, "cell_size": 0.5},
    {"moves": 8, "unit": 2, "wrap": "y"},
    {"moves": 8, "inflate": (3, 0.5)},
    {"moves": 8, "heights": HEIGHTS, "hiking": True, "cell_size": 10},
    {"moves": 8, "heights": HEIGHTS, "max_climb": 1, "max_drop": 2},
]


def terrain_for(rules):
    return terrain(walls=0.02 if rules.keys() & {"radius", "unit"} else 0.15)


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: "-".join(rules))
def test_fields_and_paths_equal_those_in_memory(client, rules):
    costs = terrain_for(rules)
    maze, whole = da.from_array(costs, CHUNKS), mazepath.field(costs, START, costs=True, **rules)
    assert_same(mazepath.dask.field(client, maze, START, costs=True, **rules), whole.costs)

    farthest = np.unravel_index(np.where(np.isinf(whole.costs), 0, whole.costs).argmax(), costs.shape)
    found = mazepath.dask.find_path(client, maze, START, farthest, costs=True, **rules)
    assert found.cost == pytest.approx(whole.costs[farthest])
    assert (tuple(found.path[0]), tuple(found.path[-1])) == (START, farthest)
    assert mazepath.solve(costs, START, farthest, via=found.path, costs=True, **rules | {"max_cost": None}).cost == (
        pytest.approx(found.cost)
    )


@pytest.mark.parametrize("rules", [RULES[i] for i in (2, 7, 10, 12, 13)], ids=lambda rules: "-".join(rules))
def test_fields_toward_goals(client, rules):
    costs, rules = terrain_for(rules), rules | {"costs": True, "step_cost": "average", "goal": [START, GOAL]}
    assert_same(
        mazepath.dask.field(client, da.from_array(costs, CHUNKS), **rules), mazepath.field(costs, **rules).costs
    )


@pytest.mark.parametrize("chunks", [(40, 35), (23, 70)])
def test_fields_at_any_angle(client, chunks):
    costs, rules = terrain((70, 70), walls=0.01), {"costs": True, "moves": "any"}
    costs[:45] = np.where(np.isnan(costs[:45]), np.nan, 2)
    chunked = mazepath.dask.field(client, da.from_array(costs, chunks), [START, (39, 36)], **rules)
    assert_same(chunked, mazepath.field(costs, [START, (39, 36)], **rules).costs)


@pytest.mark.parametrize("moves", [6, 26, "any"])
def test_volumes(client, moves):
    costs, rules = terrain((5, 30, 36)), {"costs": True, "moves": moves}
    chunked = mazepath.dask.field(client, da.from_array(costs, (3, 17, 36)), (2, *START), **rules)
    assert_same(chunked, mazepath.field(costs, (2, *START), **rules).costs)


@pytest.mark.parametrize("rules", [{}, {"unit": 2}])
def test_start_costs(client, rules):
    costs, start_costs = terrain(walls=0.02), np.full((30, 36), np.nan)
    start_costs[14, 16], start_costs[26, 5], start_costs[0, 30], start_costs[3, 3] = -40, 3, 500, -np.inf
    rules = rules | {"costs": True, "moves": 8}
    chunked = mazepath.dask.field(
        client, da.from_array(costs, CHUNKS), start_costs=da.from_array(start_costs, 20), **rules
    )
    assert_same(chunked, mazepath.field(costs, start_costs=start_costs, **rules).costs)


def test_a_winding_maze_of_free_cells(client):
    walls = mazepath.generate((21, 21), seed=3).to_array()
    assert_same(mazepath.dask.field(client, da.from_array(walls, 11), (1, 1)), mazepath.field(walls, (1, 1)).costs)
    free = da.from_array(np.where(walls, np.nan, 0), 11)
    found = mazepath.dask.find_path(client, free, (1, 1), (19, 19), costs=True)
    assert found.cost == 0
    assert found.path.tolist() == mazepath.solve(walls, (1, 1), (19, 19)).path.tolist()


def test_one_chunk_that_wraps_onto_itself(client):
    costs, rules = terrain(), {"costs": True, "moves": 8, "wrap": "xy"}
    maze = da.from_array(costs, -1)
    assert_same(mazepath.dask.field(client, maze, GOAL, **rules), mazepath.field(costs, GOAL, **rules).costs)
    found = mazepath.dask.find_path(client, maze, GOAL, (1, 34), **rules)
    expected = mazepath.solve(costs, GOAL, (1, 34), **rules)
    assert (found.cost, len(found.path)) == (pytest.approx(expected.cost), len(expected.path))


def test_no_path(client):
    found = mazepath.dask.find_path(client, da.from_array(np.eye(6), 3), (0, 5), (5, 0))
    assert (bool(found), found.status, found.cost, found.path.shape) == (False, "no_path", np.inf, (0, 2))


def noted_ones(folder, block_id=None):
    Path(folder, "-".join(map(str, block_id))).touch()
    return np.ones((500, 500), np.float32)


def test_only_reached_chunks_are_read(client, tmp_path):
    maze = da.map_blocks(noted_ones, str(tmp_path), chunks=((500,) * 60,) * 2, meta=np.empty((0, 0), np.float32))
    assert mazepath.dask.find_path(client, maze, (1250, 1250), (1250, 1260), costs=True).cost == 10
    assert [file.name for file in tmp_path.iterdir()] == ["2-2"]
    near = mazepath.dask.field(client, maze, (1250, 1490), costs=True, max_cost=30)
    assert np.isfinite(near[:2000, :2000]).sum().compute(scheduler="sync") == 2 * 30 * 31 + 1
    assert sorted(file.name for file in tmp_path.iterdir()) == ["2-2", "2-3"]


def raster(values, crs, x, y):
    place = {"y": np.linspace(*y, values.shape[0]), "x": np.linspace(*x, values.shape[1])}
    return xarray.DataArray(values, place).rio.write_crs(crs)


@pytest.mark.parametrize(
    "place",
    [
        ("EPSG:32633", (500_005, 500_355), (5_100_580, 5_100_000)),
        (4326, (10, 45), (70, 41)),
        (4326, (-175, 175), (72, -73)),
    ],
    ids=["projected", "degrees", "globe"],
)
def test_rasters_keep_their_place(client, place):
    whole = raster(np.nan_to_num(terrain(), nan=99), *place).rio.write_nodata(99)
    maze, rules = whole.chunk(dict(zip("yx", CHUNKS, strict=True))), {"costs": True, "world": True}
    start, goal = (mazepath.Position(whole.x[column], whole.y[row]) for row, column in (GOAL, (14, 33)))
    chunked, expected = mazepath.dask.field(client, maze, start, **rules), mazepath.field(whole, start, **rules)
    assert_same(chunked, expected.to_xarray())
    assert (chunked.rio.crs, chunked.rio.transform()) == (whole.rio.crs, whole.rio.transform())
    assert (chunked.chunks, chunked.attrs["units"]) == (CHUNKS, expected.unit)
    found = mazepath.dask.find_path(client, maze, start, goal, **rules)
    assert found.cost == pytest.approx(expected.costs[14, 33])
    np.testing.assert_allclose(found.path_m[[0, -1]], [[*start], [*goal]])


def test_an_elevation_model_alone_and_heights_in_another_order(client):
    whole = raster(HEIGHTS, 4326, (10, 10.0035), (60.0029, 60)).assign_attrs(units="ft")
    expected = mazepath.field(whole, START, heights=whole, hiking=True).costs
    model = whole.chunk(16)
    assert_same(mazepath.dask.field(client, model, START, heights=model, hiking=True), expected)
    plain = xarray.zeros_like(model)
    assert_same(mazepath.dask.field(client, plain, START, heights=model[::-1], hiking=True), expected)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"turn_cost": 1}, "turn_cost does not work on a chunked maze"),
        ({"sources": True}, "sources does not work on a chunked maze"),
        ({"moves": 5}, "moves takes one of"),
        ({"hiking": True}, "needs.*heights"),
        ({"start": (1, 1)}, r"the start \(1, 1\) is on a wall"),
        ({"start": "left"}, "start takes points"),
        ({"start": None}, "give one or the other"),
        ({"start": None, "goal": (0, 1), "inflate": (2, 1)}, "needs step_cost='average'"),
        ({"start_costs": np.zeros((2, 2))}, r"\(7, 7\), and not \(2, 2\)"),
        ({"start": None, "start_costs": np.full((7, 7), np.nan)}, "no finite number"),
        ({"start": None, "start_costs": np.where(np.eye(7), 0, np.nan)}, "is on a wall"),
        ({"start_costs": np.eye(7) > 0}, "for a mask pass"),
        ({"moves": "hex", "wrap": "y"}, "even number of rows"),
        ({"max_cost": -1}, "max_cost takes"),
    ],
)
def test_bad_input_gets_its_cause(client, keywords, cause):
    with pytest.raises(ValueError, match=cause):
        mazepath.dask.field(client, da.eye(7, chunks=4), **{"start": (0, 1)} | keywords)


def test_bad_paths_get_their_cause(client):
    with pytest.raises(IndexError, match=r"the goal \(0, 7\) is outside"):
        mazepath.dask.find_path(client, da.eye(7), (0, 1), (0, 7))
    with pytest.raises(ValueError, match="does not work with moves='any'"):
        mazepath.dask.find_path(client, da.eye(7), (0, 1), (0, 2), moves="any")


def test_a_search_in_memory_points_here():
    huge = da.zeros((10**6, 10**6), chunks=10**5)
    for search in mazepath.solve, mazepath.field:
        with pytest.raises(MemoryError, match=r"use mazepath\.dask\.field"):
            search(huge, (0, 0))


def test_a_worker_is_lost_midway():
    costs, counts = terrain(), []
    with LocalCluster(n_workers=2, threads_per_worker=1, **LOCAL) as cluster, Client(cluster) as client:
        workers = sorted(client.run(os.getpid).values())

        def progress(done, total):
            counts.append((done, total))
            if len(counts) == 4:
                os.kill(workers[0], signal.SIGKILL)

        chunked = mazepath.dask.field(client, da.from_array(costs, 10), START, costs=True, progress=progress)
        np.testing.assert_allclose(chunked.compute(), mazepath.field(costs, START, costs=True).costs)
    assert counts[0] == (0, 1)
    assert counts[-1][0] == counts[-1][1] >= 12
