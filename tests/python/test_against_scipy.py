"""Paths, fields, batches and the index, against SciPy's Dijkstra on a graph that is built here."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy.sparse.csgraph import csgraph_from_dense, dijkstra

import mazepath

shapes = array_shapes(min_dims=2, max_dims=2, max_side=8)
walls = arrays(bool, shapes, elements=st.sampled_from([False, False, False, True]), fill=st.nothing())
costs = arrays(
    float, shapes, elements=st.floats(0, 100) | st.sampled_from([0, 1, 2, np.nan, np.inf, -1]), fill=st.nothing()
)
any_rules = st.fixed_dictionaries(
    {
        "moves": st.sampled_from([4, 8]),
        "cut_corners": st.sampled_from(["never", "one-wall", "always"]),
        "step_cost": st.sampled_from(["enter", "average"]),
    }
)


class Oracle:
    """`steps` and `best` are indexed by the row and column of one cell, then those of another."""

    def __init__(self, array, moves=4, cut_corners="never", step_cost="enter"):
        cost = np.where(array, np.inf, 1.0) if array.dtype == bool else np.where(array >= 0, array, np.inf)
        self.cells = [cell for cell in np.ndindex(array.shape) if cost[cell] < np.inf]
        self.steps = np.full(array.shape * 2, np.inf)
        for a, b in itertools.permutations(self.cells, 2):
            length = math.dist(a, b)
            brushed = np.isinf([cost[a[0], b[1]], cost[b[0], a[1]]]).sum() if length < 2 else 3
            if length == 1 or (moves == 8 and brushed <= ["never", "one-wall", "always"].index(cut_corners)):
                self.steps[a + b] = length * (cost[b] if step_cost == "enter" else (cost[a] + cost[b]) / 2)
        graph = csgraph_from_dense(self.steps.reshape(array.size, -1), null_value=np.inf)
        self.best = dijkstra(graph).reshape(self.steps.shape)

    def some_cells(self, data):
        return data.draw(st.lists(st.sampled_from(self.cells), min_size=1, max_size=3))

    def walk(self, path):
        return sum(self.steps[tuple(a + b)] for a, b in itertools.pairwise(path.tolist()))

    def check(self, result, starts, goals):
        best = min(self.best[start + goal] for start in starts for goal in goals)
        assert result.cost == pytest.approx(best)
        assert result.found == bool(result) == (best < math.inf)
        if result:
            assert self.walk(result.path) == pytest.approx(best)
            assert tuple(result.path[0]) == result.start in starts
            assert tuple(result.path[-1]) == result.goal in goals
            assert len(result.path) == result.steps + 1
        else:
            assert result.path.shape == (0, 2)


def has_floor(array):
    return not array.all() if array.dtype == bool else ((array >= 0) & (array < np.inf)).any()


@given((walls | costs).filter(has_floor), any_rules, st.data())
def test_solve(array, rules, data):
    oracle = Oracle(array, **rules)
    starts, goals = oracle.some_cells(data), oracle.some_cells(data)
    oracle.check(mazepath.solve(array, starts, goals, costs=array.dtype != bool, **rules), starts, goals)


@given((walls | costs).filter(has_floor), any_rules, st.data())
def test_field(array, rules, data):
    oracle = Oracle(array, **rules)
    starts = oracle.some_cells(data)
    field = mazepath.Solver(mazepath.Grid(array, costs=array.dtype != bool), **rules).field(starts)
    assert field.costs == pytest.approx(np.min([oracle.best[start] for start in starts], axis=0))
    for cell in oracle.cells:
        path = field.path_to(cell)
        assert (oracle.walk(path) if len(path) else math.inf) == pytest.approx(field.costs[cell])
        assert not len(path) or (tuple(path[0]) in starts and tuple(path[-1]) == cell)


@given(walls.filter(has_floor), st.sampled_from([4, 8]), st.data())
def test_batch_and_index(array, moves, data):
    oracle = Oracle(array, moves)
    starts, goals = oracle.some_cells(data), oracle.some_cells(data)
    index = mazepath.Index(array, moves=moves)
    assert index.distances(starts, goals) == pytest.approx(
        np.array([[oracle.best[a + b] for b in goals] for a in starts])
    )
    assert index.distance(starts[0], goals[0]) == pytest.approx(oracle.best[starts[0] + goals[0]])
    oracle.check(index.find_path(starts, goals), starts, goals)
    trips = [*itertools.product(starts, goals), (starts[0], (99, 0))]
    for answerer in mazepath.Batch(index), mazepath.Batch(array, moves=moves, threads=2):
        *results, off_the_grid = answerer.find_paths(*zip(*trips, strict=True))
        assert off_the_grid.status == "blocked"
        for result, (start, goal) in zip(results, trips[:-1], strict=True):
            oracle.check(result, [start], [goal])


@given(costs, any_rules, st.data())
def test_a_solver_follows_edits(array, rules, data):
    grid = mazepath.Grid(array, costs=True)
    solver = mazepath.Solver(grid, **rules)
    for _ in range(3):
        cell = data.draw(st.sampled_from(list(np.ndindex(array.shape))))
        array[cell] = data.draw(st.sampled_from([0.5, 3, np.inf]))
        grid.set_cost(cell, array[cell])
        if has_floor(array):
            oracle = Oracle(array, **rules)
            starts, goals = oracle.some_cells(data), oracle.some_cells(data)
            oracle.check(solver.find_path(starts, goals), starts, goals)
