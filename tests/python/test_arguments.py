"""Every way to pass a maze or a point gives the same answer, and every wrong way a message."""

import io
from pathlib import Path

import numpy as np
import pytest

import mazepath

WALLS = mazepath.generate((71, 131), style="rubble", outer_wall=False).to_array()
COSTS = np.random.default_rng(1).integers(1, 100, WALLS.shape)
DTYPES = [*"bhilqBHILQefdgFD", ">i4", ">f8", object]
SMALL = [[0, 0, 1], [0, 0, 0]]


def layouts(array):
    yield array
    yield array.tolist()
    yield np.asfortranarray(array)
    yield array[::-1, ::-1].copy()[::-1, ::-1]
    yield array.repeat(2, axis=0).repeat(3, axis=1)[::2, ::3]
    yield np.ma.masked_array(array)
    unaligned = np.zeros(array.shape, [("pad", "u1"), ("cell", array.dtype)])
    unaligned["cell"] = array
    unaligned.flags.writeable = False
    yield unaligned["cell"]


@pytest.mark.parametrize("dtype", [*DTYPES, bool])
def test_walls_in_any_dtype_and_layout(dtype):
    for array in layouts(WALLS.astype(dtype)):
        assert np.array_equal(mazepath.Grid(array).to_array(), WALLS)
        assert mazepath.solve(array) == mazepath.solve(WALLS)


@pytest.mark.parametrize("dtype", DTYPES)
def test_costs_in_any_dtype_and_layout(dtype):
    for array in layouts(COSTS.astype(dtype)):
        assert np.array_equal(mazepath.Grid(array, costs=True).to_array(), COSTS)


def test_a_broadcast_array_and_bools_of_any_byte():
    assert mazepath.solve(np.broadcast_to(0, (4, 5))).steps == 7
    assert mazepath.Grid(np.array([[0, 255]], np.uint8).view(bool)).to_array().tolist() == [[False, True]]


def test_masked_cells_are_walls_whatever_they_hide():
    assert np.array_equal(mazepath.Grid(np.ma.masked_array(WALLS * 7, WALLS)).to_array(), WALLS)
    masked = np.ma.masked_array(COSTS.astype(np.uint8), WALLS)
    assert np.array_equal(mazepath.Grid(masked, costs=True).to_array(), np.where(WALLS, np.inf, COSTS))


@pytest.mark.parametrize(
    "goal",
    [
        [1, 2],
        np.array([1, 2], np.uint8),
        (np.int64(1), 2.0),
        [(1, 2)],
        {(1, 2)},
        np.array([[1, 2]]),
        "right",
        ["right"],
    ],
)
def test_points_in_any_form(goal):
    assert mazepath.solve(SMALL, (0, 0), goal).goal == (1, 2)


def test_options_reach_the_search():
    assert mazepath.solve(SMALL, max_cost=2).status == "no_path"
    assert mazepath.solve([[0, 0, 1]], (0, 0), (0, 2), nearest=True).goal == (0, 1)
    assert mazepath.solve(SMALL, fewest_turns=True, path_form="turns").path.tolist() == [[0, 0], [1, 0], [1, 2]]
    assert mazepath.solve(np.zeros((3, 9)), smooth=True).waypoints.tolist() == [[0, 0], [2, 8]]
    assert mazepath.solve(SMALL, algorithm="dfs").algorithm == "dfs"
    assert mazepath.solve(SMALL, algorithm="dfs", max_expansions=1).status == "limit"
    assert not mazepath.Solver(np.zeros((3, 3)), radius=1).is_usable((0, 1))


@pytest.mark.parametrize(
    ("maze", "arguments", "error", "message"),
    [
        ([[0, 0, 0], [0, 0, 5]], {}, ValueError, r"\(1, 2\) holds 5.*costs=True"),
        ([[0, np.nan]], {}, ValueError, "holds nan"),
        (np.array([[-0.0, 1 + 1e-15]]), {}, ValueError, r"\(0, 1\) holds 1\.0+1"),
        (np.array([[0, 2**32 + 1]]), {}, ValueError, "holds 4294967297"),
        (np.array([[0, 256]]), {}, ValueError, "holds 256"),
        ([[0, 0], [0]], {}, ValueError, "same length"),
        ([0, 0], {}, ValueError, "two dimensions"),
        (None, {}, ValueError, "two dimensions"),
        (np.zeros((0, 3)), {}, ValueError, "0x3 cells is empty"),
        (np.broadcast_to(False, (100_000, 100_000)), {}, ValueError, "past the limit"),
        ([["wall", "floor"]], {}, ValueError, "real numbers"),
        ([[1j]], {}, ValueError, "real numbers"),
        ("maze.txt", {}, ValueError, "read_map"),
        (mazepath.Grid(SMALL), {"costs": True}, ValueError, "no costs"),
        ([[1, 1], [1, 1]], {}, ValueError, r"start=\(row, column\)"),
        (SMALL, {"goal": (0, 2)}, ValueError, r"goal \(0, 2\) is on a wall"),
        (SMALL, {"goal": (2, 0)}, IndexError, r"goal \(2, 0\) is outside.*to \(1, 2\)"),
        (SMALL, {"goal": (-1, 0)}, IndexError, "outside"),
        (SMALL, {"goal": (2**32, 0)}, IndexError, "outside"),
        (SMALL, {"goal": (0.5, 0)}, ValueError, "whole numbers"),
        (SMALL, {"goal": (0, 0, 0)}, ValueError, r"\(row, column\)"),
        (SMALL, {"goal": "south"}, ValueError, "'bottom'"),
        (SMALL, {"start": "top"}, ValueError, r"start takes \(row, column\)"),
        (SMALL, {"start": []}, ValueError, "no point"),
        (SMALL, {"moves": 5}, ValueError, "moves takes one of 4, 8"),
        (SMALL, {"radius": -1}, ValueError, "radius takes a number of 0 or more"),
        (SMALL, {"max_cost": np.nan}, ValueError, "max_cost takes"),
        (SMALL, {"cut_corners": True}, ValueError, "'one-wall'"),
        (SMALL, {"algorithm": "bfs", "moves": 8}, ValueError, "algorithm='bfs' does not work with moves=8"),
        (SMALL, {"diagonal": True}, TypeError, "'diagonal'"),
    ],
)
def test_bad_input_names_its_cause(maze, arguments, error, message):
    with pytest.raises(error, match=message):
        mazepath.solve(maze, **arguments)


def test_an_index_refuses_what_it_cannot_serve():
    with pytest.raises(ValueError, match="costs"):
        mazepath.Routes(mazepath.Grid(COSTS, costs=True))
    with pytest.raises(ValueError, match="a goal for each start"):
        mazepath.Batch(mazepath.Index(SMALL)).find_paths([(0, 0)], [])
    with pytest.raises(ValueError, match="fewest_turns"):
        mazepath.Index(SMALL).find_path(fewest_turns=True)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (b"1 - 1\n", {"costs": True}, "add wall='-' for a wall"),
        (b"1 1\n", {"costs": True, "invert": True}, "invert=True cannot swap costs; leave it or costs=True out"),
        (b"#.###\n#...#\n#####\n", {}, r"one gap, at \(0, 1\); give start=\(row, column\) and goal="),
        (b"2 3\n0 1\n9 8\n0 0 0\n0 0 0\n", {}, "the header gives 0,1 and 9,8, but counted from 0.*wall='0' swaps"),
    ],
)
def test_messages_spell_facts_as_python_does_and_quote_a_file_as_it_is(text, options, message):
    with pytest.raises(ValueError, match=message):
        mazepath.solve(mazepath.read_map(io.BytesIO(text), **options))


def test_a_name_cannot_steer_the_terminal():
    name = "a\x1b[2J"
    Path(name).write_bytes(b"")
    for work in (
        lambda: mazepath.read_map(name),
        lambda: mazepath.write_maze(name, SMALL),
        lambda: mazepath.write_maze(f"{name}/m.txt", SMALL),
    ):
        with pytest.raises((ValueError, OSError), match=r"^a\?\[2J"):
            work()
