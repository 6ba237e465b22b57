"""Floors, volumes, other neighbours, links, heights and what the walker carries."""

import pickle
from pathlib import Path

import numpy as np
import pytest
from skimage.graph import MCP_Geometric

import mazepath


@pytest.mark.parametrize("moves", [6, 26])
@pytest.mark.parametrize("order", "CF")
def test_a_volume_costs_what_scikit_image_says(moves, order):
    random = np.random.default_rng(moves)
    costs = np.where(random.random((9, 14, 11)) < 0.2, np.inf, random.uniform(0.5, 9, (9, 14, 11))).copy(order)
    start, goal = map(tuple, np.argwhere(np.isfinite(costs))[[5, -5]])
    expected, _ = MCP_Geometric(costs, fully_connected=moves == 26, sampling=(2.5, 1, 0.5)).find_costs([start])
    rules = {"moves": moves, "cut_corners": "always", "step_cost": "average", "cell_size": (2.5, 1, 0.5)}
    field = mazepath.field(costs, start, costs=True, **rules)
    np.testing.assert_allclose(field.costs, expected, rtol=1e-12)
    result = mazepath.solve(costs, start, goal, costs=True, **rules)
    assert (result.cost, result.start, result.goal) == (pytest.approx(expected[goal]), start, goal)
    assert np.array_equal(field.path_to(goal), result.path)


def test_a_point_needs_as_many_coordinates_as_the_maze_has_axes():
    with pytest.raises(ValueError, match="floor, row, column"):
        mazepath.solve(np.zeros((2, 2, 2)), (0, 0), (1, 1))
    with pytest.raises(ValueError, match=r"takes \(row, column"):
        mazepath.solve(np.zeros((2, 2)), (0, 0, 0), (1, 1))
    with pytest.raises(IndexError, match=r"\(0, 2, 0\) is outside"):
        mazepath.solve(np.zeros((2, 2, 2)), (0, 2, 0))
    with pytest.raises(ValueError, match=r"\(0, 0, 1\) is on a wall"):
        mazepath.solve(np.eye(2)[None, ::-1], (0, 0, 1))


def test_links_come_and_go_between_queries():
    grid = mazepath.Grid([[0, 1, 0, 0]])
    solver = mazepath.Solver(grid)
    assert not solver.find_path()
    grid.add_link((0, 0), (0, 2), 2.5, both=True)
    result = solver.find_path(letters=True)
    assert (result.cost, result.letters, result.leaps) == (3.5, "*R", [1])
    assert pickle.loads(pickle.dumps(solver.field((0, 0)))).path_to((0, 3)).tolist() == result.path.tolist()
    assert (grid.remove_link((0, 0), (0, 2)), grid.remove_link((0, 0), (0, 2))) == (True, False)
    assert grid.links == [((0, 2), (0, 0), 2.5)]
    assert not solver.find_path()
    with pytest.raises(ValueError, match="negative"):
        grid.add_link((0, 0), (0, 2), -1)


def test_a_grid_pickles_with_all_that_it_has():
    Path("stairs.csv").write_text("sx,sy,sz,gx,gy,gz\n3,0,0,3,0,1\n")
    heights = [[[0, -1, 0, 0]], [[5, 5, 5, 5]]]
    grid = mazepath.Grid([["@a>."], ["$A.."]], floors=True, keys=True, arrows=True, links="stairs.csv", heights=heights)
    for copy in (grid, pickle.loads(pickle.dumps(grid))):
        assert mazepath.solve(copy, moves=4, max_climb=1, letters=True).letters == "RRR*LLL"
        assert not mazepath.solve(copy, moves=4, max_climb=0.5)
        assert not mazepath.solve(copy, (0, 0, 2), (0, 0, 1), moves=4)


def test_an_offset_is_a_row_and_then_a_column():
    assert mazepath.solve(np.zeros((3, 7)), offsets=[(1, 3)]).path.tolist() == [[0, 0], [1, 3], [2, 6]]


def test_what_is_not_served_is_named():
    with pytest.raises(ValueError, match="smooth=True does not work with moves='hex'"):
        mazepath.solve(np.zeros((3, 3)), moves="hex", smooth=True)
    with pytest.raises(ValueError, match="an index does not work with a map with floors"):
        mazepath.Index(np.zeros((3, 3, 3)))
    with pytest.raises(ValueError, match="no flow"):
        mazepath.field(np.zeros((3, 3)), (0, 0), turn_cost=1).path_to((2, 2))
    with pytest.raises(ValueError, match="heights are of size 2x3, and the map is 3x3"):
        mazepath.solve(np.zeros((3, 3)), heights=np.zeros((2, 3)))


def test_results_differ_by_their_letters():
    assert mazepath.solve(["S.E"], letters=True) != mazepath.solve(["S.E"])


@pytest.mark.parametrize("keywords", [{"shape": (3, 7, 9)}, {"moves": "hex"}])
def test_a_new_maze_is_solved_drawn_and_saved(keywords):
    maze = mazepath.generate(**keywords)
    solver = mazepath.Solver(maze)
    assert "•" in mazepath.draw_text(maze, solver.find_path())
    assert solver.field()._repr_png_().startswith(b"\x89PNG")
    assert "<iframe" in solver.record()._repr_html_()
    mazepath.write_maze("maze.txt", maze)
    assert np.array_equal(mazepath.read_map("maze.txt", floors=len(maze.shape) == 3).to_array(), maze.to_array())
    assert [result.cost for result in mazepath.Batch(maze).find_paths(*[solver.find_path().path[:2]] * 2)] == [0, 0]


def test_the_lessons_options():
    result = mazepath.solve(["S.G", "..."], algorithm="plain-dfs", directions="DRUL")
    assert (result.steps, result.exact) == (4, False)
    assert mazepath.solve(["SG.", "..#"], slide=True).steps == 3
    assert mazepath.solve(["S.G", "..."], run=(1, 1)).steps == 4
    assert mazepath.solve(["S..G"], run=(3, float("inf"))).steps == 3


def test_a_saved_maze_keeps_its_rules_unless_others_are_given(tmp_path):
    path = tmp_path / "maze.txt"
    path.write_text("mazepath maze 1\ncells 2,2\n..\n..\nstart 0,0\ngoal 1,1\nturn_cost 10\nend\n")
    grid = pickle.loads(pickle.dumps(mazepath.read_map(path)))
    assert mazepath.solve(grid).cost == 12
    assert mazepath.solve(grid, turn_cost=0).cost == 2


@pytest.mark.parametrize("moves", [8, "hex", "knight", "any"])
def test_a_saved_maze_names_its_moves(tmp_path, moves):
    path = tmp_path / "maze.txt"
    path.write_text(f"mazepath maze 1\ncells 3,3\n...\n.#.\n...\nstart 0,0\ngoal 2,1\nmoves {moves}\nend\n")
    grid = mazepath.read_map(path)
    assert grid.moves == moves
    assert mazepath.Solver(grid).is_walkable(mazepath.solve(grid).path)


def test_a_trace_has_the_keys():
    trace = mazepath.Solver(mazepath.Grid(["@bB$"], keys=True)).record()
    assert (trace.keys[0], trace.keys[-1]) == (0, 2)
    assert pickle.loads(pickle.dumps(trace)) == trace
