"""Grids, results and routes as Python values: they pickle, copy, and keep what they were given."""

import copy
import gc
import math
import pickle

import numpy as np
import pytest

import mazepath

MAZE = mazepath.generate((21, 31), loops=0.2)
ENDS = (0, 1), (20, 29)


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def test_later_queries_leave_arrays_alone():
    solver = mazepath.Solver(mazepath.generate((21, 31)))
    arrays = solver.find_path().path, solver.field((1, 1)).costs
    before = copy.deepcopy(arrays)
    gc.collect()
    solver.find_path((3, 3), (9, 9)), solver.field((19, 19))
    del solver
    assert all(map(np.array_equal, arrays, before))


def test_answers_pickle_without_their_maze():
    solver = mazepath.Solver(MAZE)
    for answer in solver.find_path(smooth=True), solver.find_path(max_cost=1), solver.field(), solver.record():
        assert pickled(answer) == answer
        assert b"Map" not in pickle.dumps(answer)
    assert solver.find_path() != solver.find_path(*reversed(ENDS))


@pytest.mark.parametrize("duplicate", [pickled, copy.copy, copy.deepcopy])
def test_a_copy_of_a_grid_is_its_own(duplicate):
    grid = mazepath.Grid([[2.5, 3, np.nan]], costs=True)
    grid.set_open((0, 0), False)
    other = duplicate(grid)
    assert other.to_array().tolist() == [[math.inf, 3, math.inf]]
    other.set_open((0, 0), True)
    assert (other.cost((0, 0)), grid.is_open((0, 0))) == (2.5, False)


def test_an_index_pickles_saves_and_ignores_edits():
    grid = copy.copy(MAZE)
    index = mazepath.Index(grid, moves=8)
    index.save("maze.index")
    expected = index.find_path(*ENDS)
    grid.set_open((1, 1), False)
    for other in index, pickled(index), mazepath.Index.load("maze.index", MAZE):
        assert other.find_path(*ENDS) == expected
        assert other.rules == {"moves": 8, "radius": 0}
        assert other.matches(MAZE)
        assert not other.matches(grid)
    with pytest.raises(ValueError, match=r"maze\.index: "):
        mazepath.Index.load("maze.index", grid)


def test_a_path_stops_being_walkable_when_a_door_shuts():
    grid = copy.copy(MAZE)
    solver = mazepath.Solver(grid)
    path = solver.find_path().path
    assert solver.is_walkable(path)
    grid.set_open(path[5], False)
    assert not solver.is_walkable(path)
    with pytest.raises(IndexError, match=r"\(21, 0\)"):
        grid.set_open((21, 0), True)


def test_regions_follow_the_rules():
    grid = mazepath.Grid(np.eye(2))
    assert (grid.count_regions(), grid.count_regions(moves=8, cut_corners="always")) == (2, 1)


def test_a_trace_and_step_numbers():
    solver = mazepath.Solver([[0, 0, 0]])
    trace = solver.record(algorithm="backtrack")
    assert trace.cells[trace.kinds == mazepath.EventKind.ENTER].tolist() == [[0, 0], [0, 1], [0, 2]]
    assert solver.step_numbers().costs.tolist() == [[0, 1, 2]]
    assert solver.record(algorithm="backtrack", max_events=1).cut


def test_routes_are_listed_and_counted():
    routes = mazepath.Routes(np.zeros((3, 3)), all=True)
    assert sorted(route.steps for route in routes) == [4] * 6 + [6] * 4 + [8] * 2
    assert (routes.count(), routes.shortest_cost) == (12, 4)
    assert mazepath.Routes(np.zeros((90, 70))).count() == math.comb(158, 69)
    limited = mazepath.Routes(np.zeros((9, 9)), all=True, max_expansions=50)
    for work in limited.count, lambda: list(limited):
        with pytest.raises(mazepath.LimitError, match="raise max_expansions"):
            work()
