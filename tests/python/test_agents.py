"""Levels, tiles, units, stops and metres."""

import base64
import gzip
import io
import json
import math
import pickle
import zlib
from pathlib import Path

import numpy as np
import pytest
import zstandard

import mazepath
from mazepath import Position

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
KINDS = np.array([[0, 1, 2], [0, 0, 3]], "<u4")
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def tmx(method, data):
    text = base64.b64encode(data).decode()
    layer = f'<layer name="a"><data encoding="base64" compression="{method}">{text}</data></layer>'
    return io.StringIO(f'<map tilewidth="8" width="3" height="2">{layer}</map>')


@pytest.mark.parametrize("method", PACKERS)
def test_packed_layers(method):
    pack = PACKERS[method]
    assert np.array_equal(mazepath.read_map(tmx(method, pack((KINDS | 1 << 31).tobytes()))).tiles, KINDS)
    with pytest.raises(ValueError, match="past its size of 6 tiles"):
        mazepath.read_map(tmx(method, pack(bytes(1 << 20))))
    with pytest.raises(ValueError, match="damaged"):
        mazepath.read_map(tmx(method, pack(KINDS.tobytes())[:12]))
    with pytest.raises(ValueError, match=r"layer named 'b'; give layer .*1 'a'"):
        mazepath.read_map(tmx(method, b""), layer="b")


def test_an_ldtk_level_in_a_file_of_its_own(tmp_path):
    layer = {
        "__identifier": "walls",
        "__type": "IntGrid",
        "__cWid": 3,
        "__cHei": 2,
        "intGridCsv": KINDS.ravel().tolist(),
    }
    (tmp_path / "cave.ldtkl").write_text(json.dumps({"layerInstances": [layer]}), "utf-8-sig")
    levels = [{"identifier": "Hall"}, {"identifier": "Cave", "layerInstances": None, "externalRelPath": "cave.ldtkl"}]
    (tmp_path / "game.ldtk").write_text(json.dumps({"__header__": {"app": "LDtk"}, "levels": levels}))
    level = mazepath.read_map(tmp_path / "game.ldtk", level="Cave")
    assert np.array_equal(level.to_array(), KINDS != 0)
    with pytest.raises(ValueError, match="nested past the limit"):
        mazepath.read_map(io.StringIO('{"tiledversion": ' + "[" * 5000 + "]" * 5000 + "}"))


def test_tile_costs_belong_to_the_solver_and_survive_pickling():
    grid = mazepath.Grid([[0, 12, 0], [0, -1, 0], [0, 0, 0]], tiles=True)
    costs = {0: 1, range(10, 20): 2.5, -1: math.inf}
    solver, index = mazepath.Solver(grid, tile_costs=costs), mazepath.Index(grid, tile_costs=costs)
    assert mazepath.solve(grid.tiles, (0, 0), (0, 2), tile_costs=costs).cost == 3.5
    assert pickle.loads(pickle.dumps(index)).distance((0, 0), (0, 2)) == 3.5
    assert index.matches(grid)
    grid.set_open((0, 1), False)
    assert solver.find_path((0, 0), (0, 2)).cost == index.updated(grid).distance((0, 0), (0, 2)) == 6
    assert mazepath.solve(pickle.loads(pickle.dumps(grid)), (0, 0), (0, 2), tile_costs=costs).cost == 6
    grid.set_tile(grid.tiles == -1, 0)
    assert solver.find_path((0, 0), (0, 2)).cost == 4
    with pytest.raises(ValueError, match=r"the tile 12 at \(0, 1\) is not in tile_costs"):
        mazepath.Solver(grid, tile_costs={0: 1})
    assert mazepath.Grid(["a~", "~7"], tiles=True).tiles.tolist() == [["a", "~"], ["~", "7"]]


def test_many_cells_are_edited_in_one_call_or_not_at_all():
    grid = mazepath.Grid(np.zeros((2, 3)))
    grid.set_cost(np.array([[0, 0], [1, 2]]), [4, 5])
    grid.set_open([(0, 1), (1, 1)], False)
    with pytest.raises(IndexError):
        grid.set_open([(0, 2), (9, 9)], False)
    with pytest.raises(ValueError, match="2 cells and 3 values"):
        grid.set_cost([(0, 0), (0, 2)], [1, 2, 3])
    assert grid.to_array().tolist() == [[4, math.inf, 1], [1, math.inf, 5]]


def test_units_follow_the_field_toward_their_goal():
    field = mazepath.field([[9, 1, 1], [1, 9, 1]], goal=(0, 2), costs=True, moves=8)
    assert (field.costs[1, 1], field.path_from((1, 1)).tolist()) == (math.sqrt(2), [[1, 1], [0, 2]])
    assert pickle.loads(pickle.dumps(field)).toward_goals


def test_a_sliced_search_outlives_its_solver_and_reports_an_edit():
    grid = mazepath.generate((41, 41))
    search, other = mazepath.Solver(grid).begin_search(), mazepath.Solver(grid).begin_search()
    assert (search.advance(10), search.result().status) == ("running", "nearest")
    assert (search.advance(10**6), search.result().cost) == ("done", mazepath.solve(grid).cost)
    grid.set_open((0, 0), True)
    assert other.state == "edited"
    with pytest.raises(RuntimeError, match="edited"):
        other.result()


def test_a_robot_plans_in_metres():
    office = mazepath.read_map(EXAMPLES / "office.yaml")
    with pytest.raises(ValueError, match=r"less than one cell.*world=True"):
        mazepath.solve(office, Position(0, 0), Position(1, 0), radius=0.22)
    solver = mazepath.Solver(office, world=True, radius=0.22)
    result = solver.find_path(Position(0.01, 0.01), Position(1.51, 0.01), via=Position(0.51, 0.01), smooth=True)
    assert (result.cost, result.length, result.order) == (pytest.approx(1.5), pytest.approx(1.5), [0])
    np.testing.assert_allclose(result.path_m[[0, -1]], [[0.025, 0.025], [1.525, 0.025]])
    assert not solver.find_path(Position(0.01, 0.01), Position(1.51, 0.01), max_cost=1.49)
    points = [Position(0.01, 0.01), Position(1.51, 0.01)]
    assert solver.distances(points, points).tolist() == [[0, 1.5], [1.5, 0]]
    assert solver.field(goal=points[0], max_cost=2).path_from(points[1]).shape == (31, 2)
    assert pickle.loads(pickle.dumps(points)) == points
    with pytest.raises(ValueError, match="map with a world"):
        mazepath.solve(np.zeros((2, 2)), Position(0, 0), (1, 1))


def test_a_snap_is_bounded_and_says_how_far_it_went():
    row = [[1, 1, 1, 0, 0]]
    with pytest.raises(ValueError, match="raise snap_within"):
        mazepath.solve(row, (0, 0), (0, 4), snap=True)
    result = mazepath.solve(row, (0, 0), (0, 4), snap_within=3)
    assert (result.start, result.snap_distance, result.length, result.exact) == ((0, 3), 3, 1, True)
    assert mazepath.field(row, (0, 0), snap_within=3).costs[0, 4] == 1


def test_an_index_of_priced_tiles_is_not_loaded_without_the_prices(tmp_path):
    level, prices = mazepath.Grid([".~.", "..."], tiles=True), {".": 1, "~": 0.5}
    mazepath.Index(level, tile_costs=prices).save(tmp_path / "index")
    with pytest.raises(ValueError, match="give the tile_costs"):
        mazepath.Index.load(tmp_path / "index", level)
    assert mazepath.Index.load(tmp_path / "index", level, tile_costs=prices).distance((0, 0), (0, 2)) == 1.5
