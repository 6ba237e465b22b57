"""Lines at any angle."""

import dataclasses
import math
import pickle
from pathlib import Path

import numpy as np
import pytest

import mazepath

HOOK = [[0, 0, 0, 0], [1, 1, 1, 0], [0, 0, 0, 0]]
LINE = [[0, 0], [0.5, 2.5], [1.5, 2.5], [2, 0]]
LENGTH = 2 * math.hypot(2.5, 0.5) + 1


def test_the_path_holds_the_ends_and_the_bends():
    result = mazepath.solve(HOOK, (0, 0), (2, 0), moves="any")
    assert (result.path.tolist(), result.steps, result.exact) == (LINE, 3, True)
    assert result.cost == pytest.approx(LENGTH)
    assert pickle.loads(pickle.dumps(result)) == result
    assert result._repr_png_().startswith(b"\x89PNG")
    assert result.to_geojson()["features"][0]["geometry"]["coordinates"][1] == [3, -1]


def test_a_line_is_checked_after_edits():
    grid = mazepath.Grid(HOOK)
    solver = mazepath.Solver(grid, moves="any")
    assert solver.is_walkable(LINE)
    assert not solver.is_walkable([(0, 0), (2, 0)])
    grid.set_open((1, 3), False)
    assert not solver.is_walkable(LINE)
    assert not solver.find_path((0, 0), (2, 0))


def test_an_index_gives_the_same_line():
    index = pickle.loads(pickle.dumps(mazepath.Index(HOOK, moves="any")))
    assert index.find_path((0, 0), (2, 0)).path.tolist() == LINE
    assert index.distance((0, 0), (2, 0)) == pytest.approx(LENGTH)


def test_a_trace_has_the_segments_of_its_search():
    trace = mazepath.Solver(HOOK, moves="any").record((0, 0), (2, 0))
    assert trace.segments.shape == (len(trace.kinds), 2, 2)
    assert trace.segments[1].tolist() == LINE[:2]
    assert "2.5,0.5" in trace._repr_html_()


@pytest.mark.parametrize(
    ("moves", "algorithm", "exact"), [("any", "auto", "true"), (4, "bfs", "true"), (4, "plain-dfs", "false")]
)
def test_a_replay_says_whether_its_path_is_exact(moves, algorithm, exact):
    trace = mazepath.Solver(HOOK, moves=moves).record((0, 0), (2, 0), algorithm=algorithm)
    assert f'"exact":{exact}' in trace._repr_html_().replace("&quot;", '"').replace(" ", "")


@pytest.mark.parametrize("radius", [0, 0.15])
def test_a_robots_line_is_in_metres(radius):
    office = mazepath.read_map(Path(__file__).parents[2] / "examples/office.yaml")
    solver = mazepath.Solver(office, moves="any", world=True, radius=radius)
    result = solver.find_path(mazepath.Position(0, 0), mazepath.Position(16, -4.5))
    assert np.linalg.norm(np.diff(result.path_m, axis=0), axis=1).sum() == pytest.approx(result.cost)
    assert np.allclose(result.poses()[:, :2], result.path_m)
    assert solver.is_walkable([mazepath.Position(*point) for point in result.path_m])
    assert solver.is_walkable(result.poses(0.1))
    with pytest.raises(ValueError, match="positions or cells"):
        solver.is_walkable(result.path)


def test_a_line_in_a_volume_has_three_axes():
    walls = np.zeros((4, 5, 6), bool)
    walls[:3, :, 3] = True
    solver = mazepath.Solver(walls, moves="any")
    result = solver.find_path((0, 0, 0), (1, 4, 5))
    assert (result.path.dtype, result.path[[0, -1]].tolist()) == (float, [[0, 0, 0], [1, 4, 5]])
    assert solver.is_walkable(result.path)
    assert not solver.is_walkable(result.path[[0, -1]])
    flat = dataclasses.replace(result, path=result.path * [0, 1, 1])
    assert not np.array_equal(mazepath.draw_image(walls, result), mazepath.draw_image(walls, flat))
    with pytest.raises(ValueError, match=r"\(floor, row, column\)"):
        solver.is_walkable(result.path[:, 1:])
