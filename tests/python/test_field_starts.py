"""Fields that begin from start costs or from a label image."""

import numpy as np
import pytest
import xarray

import mazepath

ROW = np.zeros((1, 5))
START_COSTS = np.ma.masked_equal([[-3, np.nan, 99, -np.inf, 0.5]], 99)


def test_start_costs_may_be_negative_and_missing():
    solver = mazepath.Solver(ROW)
    assert solver.field(start_costs=START_COSTS).costs.tolist() == [[-3, -2, -1, 0, 0.5]]
    assert solver.reach(max_cost=0, start_costs=START_COSTS).costs.tolist() == [-3, -2, -1, 0]
    assert mazepath.field(ROW, start_costs=START_COSTS, goal=(0, 3), corridor=True).costs.tolist() == [[0] * 4 + [1.5]]


def test_a_solver_takes_the_same_starts():
    walls = np.array([[0, 0, 0], [1, 0, 0], [0, 0, 0]])
    for find_field in mazepath.Solver(walls).field, lambda *start, **more: mazepath.field(walls, *start, **more):
        with pytest.warns(UserWarning, match="1 of 3 starts") as caught:
            field = find_field("left", sources=True)
        assert caught[0].filename == __file__
        assert field.sources[:, 2].tolist() == [0, 0, 2]


def test_start_costs_are_numbered_after_skipped_starts():
    with pytest.warns(UserWarning, match="1 of 2 starts"):
        field = mazepath.field([[0, 1, 0]], [(0, 1), (0, 0)], start_costs=[[np.nan, np.nan, 4]], sources=True)
    assert field.sources.tolist() == [[1, -1, 2]]


def test_rasters_are_matched_by_their_coordinates():
    maze = xarray.DataArray(np.zeros((2, 3)), {"y": [15.0, 5], "x": [5.0, 15, 25]})
    given = maze.copy(data=[[7, 0, 0], [0, 0, 0]])[::-1, ::-1]
    assert mazepath.field(maze, start_costs=given.where(given > 0)).costs[0, 0] == 7
    assert mazepath.field(maze, given).costs[0, 0] == 0


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"start_costs": np.zeros((5, 1))}, r"shape, \(1, 5\), and not \(5, 1\)"),
        ({"start_costs": ROW + np.nan}, "no finite number"),
        ({"start_costs": ROW == 0}, "pass a mask as the start"),
        ({"start": np.ones((2, 5), int)}, r"shape, \(1, 5\), and not \(2, 5\)"),
        ({"start": np.zeros((1, 5), int)}, "marks no cell"),
        ({"start": -np.ones((1, 5), int)}, "labels must be from 1"),
        ({"start": np.ones((1, 5), int), "start_costs": ROW, "sources": True}, "have no labels"),
    ],
)
def test_bad_starts_get_their_cause(keywords, cause):
    with pytest.raises(ValueError, match=cause):
        mazepath.field(ROW, **keywords)


@pytest.mark.parametrize("end", ["start", "goal"])
def test_sources_are_labels_and_the_lowest_wins_a_tie(end):
    labels = np.ma.masked_equal([[2**40, 0, 7, 5, 0, 3]], 3)
    with pytest.warns(UserWarning, match=f"1 of 3 {end}s"):
        field = mazepath.field([[0, 0, 0, 1, 0, 0]], sources=True, **{end: labels})
    assert field.sources.tolist() == [[2**40, 7, 7, -1, -1, -1]]


def test_labels_in_a_volume_and_as_the_goal_of_a_corridor():
    labels = np.zeros((2, 1, 3), np.uint8)
    labels[0, 0, 0], labels[1, 0, 2] = 200, 9
    sources = mazepath.field(np.zeros(labels.shape), labels, moves=6, sources=True).sources
    assert (sources.dtype, sources.tolist()) == (np.int32, [[[200, 200, 9]], [[200, 9, 9]]])
    corridor = mazepath.field(ROW, (0, 0), goal=np.array([[0, 0, 0, 4, 0]]), corridor=True)
    assert corridor.costs.tolist() == [[3, 3, 3, 3, 5]]


def test_two_columns_are_points_unless_they_have_a_third_axis():
    table = np.array([[0, 1], [0, 0]])
    assert mazepath.field(np.zeros((2, 2)), table).costs.tolist() == [[0, 0], [1, 1]]
    assert mazepath.field(np.zeros((2, 2)), table[None]).costs.tolist() == [[1, 0], [2, 1]]
