"""A result with no path names a rule under which there is one."""

import pickle

import numpy as np
import pytest

import mazepath

CORNER = np.array([[0, 1], [1, 0]])
ENDS = (0, 0), (1, 1)
BOTH = "there is a path with moves=8 and cut_corners='always'"


@pytest.mark.parametrize("maze", [CORNER, CORNER.tolist(), mazepath.Grid(CORNER)])
def test_the_hint_names_the_rules_that_differ(maze):
    assert mazepath.solve(maze, *ENDS).explain_no_path() == BOTH
    assert mazepath.solve(maze, *ENDS, moves=8).explain_no_path() == "there is a path with cut_corners='always'"
    assert mazepath.solve(maze, *ENDS, moves=8, cut_corners="always").explain_no_path() == ""


def test_the_hint_suggests_more_moves_in_a_volume_and_inverting_text():
    volume = np.ones((2, 2, 2), bool)
    volume[0, 0, 0] = volume[1, 1, 1] = False
    assert "moves=26" in mazepath.solve(volume, (0, 0, 0), (1, 1, 1)).explain_no_path()
    assert "invert=True" in mazepath.solve(["S###G"]).explain_no_path()


def test_every_source_of_results_gives_the_hint():
    assert mazepath.Solver(CORNER).find_path(*ENDS).explain_no_path() == BOTH
    assert mazepath.Index(CORNER).find_path(*ENDS).explain_no_path() == BOTH
    results = mazepath.Batch(CORNER).find_paths(iter([(0, 0), (0, 0)]), np.array([(0, 0), (1, 1)]))
    assert [result.explain_no_path() for result in results] == ["", BOTH]
    assert mazepath.Batch(CORNER).find_paths(*ENDS)[0].explain_no_path() == BOTH


def test_a_loaded_index_gives_the_hint_for_its_own_rules():
    mazepath.Index(CORNER, moves=8).save("corner.index")
    hint = mazepath.Index.load("corner.index", CORNER).find_path(*ENDS).explain_no_path()
    assert hint == "there is a path with cut_corners='always'"


def test_there_is_no_hint_once_the_maze_is_gone_or_an_end_is_blocked():
    grid = mazepath.Grid(CORNER)
    result = mazepath.solve(grid, *ENDS)
    assert pickle.loads(pickle.dumps(result)).explain_no_path() == ""
    grid.set_open((1, 1), False)
    assert result.explain_no_path() == ""
