"""Uses what the last release's manual shows of the Python package.

Run it in an empty folder, with the extras "geo" and "dask".
"""

import math
import pickle
from pathlib import Path

import numpy as np
import pytest
import rasterio
import xarray
from distributed import Client

import mazepath
import mazepath.dask
from mazepath import Batch, Grid, Index, Position, Routes, Solver, field, solve

INF = math.inf

# The hook has one path from START to GOAL.
HOOK = [[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]]
START, GOAL = (0, 0), (0, 3)
CELLS = [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 3]]
TURNS = [[0, 0], [2, 0], [2, 2], [0, 2], [0, 3]]
YARD = np.zeros((3, 3), int)
SLOPE = [[1, 2, 5]]
LEVEL = """{"jsonVersion": "1.5.3", "levels": [{"identifier": "Cave", "layerInstances": [{"__identifier": "Walls",
    "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "intGridCsv": [0, 7, 0]}]}]}"""


def from_text(text, name="map", **keywords):
    Path(name).write_text(text)
    return mazepath.read_map(name, **keywords)


def check_results():
    result = solve(HOOK, start=START, goal=GOAL)
    assert isinstance(result, mazepath.Result)
    assert (result.status, result.cost, result.steps, result.start, result.goal) == ("found", 7, 7, START, GOAL)
    assert (bool(result), result.path.tolist(), type(result.expanded)) == (True, CELLS, int)
    none = solve([[0, 1, 0]])
    assert (bool(none), none.status, none.cost, len(none.path)) == (False, "no_path", INF, 0)


def check_arrays_and_ends():
    walls = np.array(HOOK)
    for maze in walls == 1, np.asfortranarray(walls, np.float32), np.ma.masked_equal(walls, 1):
        assert solve(maze, START, GOAL).path.tolist() == CELLS
    assert solve(walls == 0, START, GOAL, invert=True).cost == solve(["S#.G", ".#.#", "...."]).cost == 7
    assert solve([[1, np.nan, 1], [1, -1, 1], [1, 0, 1]], START, (0, 2), costs=True).cost == 5
    assert solve(HOOK, [START, (2, 2)], [GOAL, (1, 0)]).goal == (1, 0)
    for goal, cost in {"top": 0, "left": 0, "border": 0, "bottom": 2, "right": 2, "centre": 2}.items():
        assert solve(YARD, START, goal).cost == cost, goal


def check_rules():
    for maze, goal, cost, rules in [
        (HOOK, GOAL, 1 + 3 * math.sqrt(2), mazepath.Rules(moves=8, cut_corners="one-wall")),
        (HOOK, GOAL, 4, {"moves": 8, "cut_corners": "always", "diagonal_cost": 1}),
        (HOOK, GOAL, 3, {"break_walls": 1}),
        (SLOPE, (0, 2), 5, {"costs": True, "step_cost": "average"}),
        (YARD, (2, 2), 4, {"moves": "knight"}),
        (YARD, (1, 2), 3, {"moves": "hex", "hex_layout": "odd-r"}),
        (YARD, (1, 2), 2, {"offsets": [(1, 1), (0, 1)]}),
        (YARD, (1, 2), 8, {"cell_size": (2, 3)}),
        (YARD, (1, 2), 2, {"wrap": "x"}),
        (YARD, (0, 2), 3, {"turn_cost": 1, "heading": "up"}),
        (YARD, (2, 2), 10, {"inflate": (1, 0)}),
        (YARD, (2, 2), 2, {"unit": 2, "snap": True}),
        (np.zeros((2, 2, 2)), (1, 1, 1), math.sqrt(3), {"moves": 26}),
        ([[0, 0]], (0, 1), INF, {"heights": [[0, 2]], "max_climb": 1}),
        ([[0, 0]], (0, 1), INF, {"heights": [[2, 0]], "max_drop": 1}),
        ([[0, 0]], (0, 1), 18 * math.exp(3.5 * 0.15), {"heights": [[0, 3]], "hiking": True, "cell_size": 30}),
    ]:
        assert math.isclose(solve(maze, (0,) * len(goal), goal, **rules).cost, cost), rules
    assert [Solver(YARD, radius=1).is_usable(point) for point in ((1, 1), (0, 1))] == [True, False]


def check_options():
    def hook(**options):
        return solve(HOOK, START, GOAL, **options)

    assert hook(**mazepath.Options(path_form="turns", fewest_turns=True)).path.tolist() == TURNS
    assert hook(**mazepath.Limits(max_cost=6)).status == "no_path"
    assert hook(avoid=[(0, 2)], nearest=True).status == "nearest"
    assert hook(algorithm="bfs", max_expansions=1).status == "limit"
    assert hook(algorithm="dfs").algorithm == "dfs"
    assert hook(smooth=True).waypoints[[0, -1]].tolist() == [[0, 0], [0, 3]]
    stops = hook(via=[(2, 2), (2, 0)], any_order=True, letters=True)
    assert (stops.order, stops.letters) == ([1, 0], "DDRRUUR")


def check_errors():
    with pytest.raises(IndexError):
        solve(HOOK, START, (-1, 0))
    with pytest.raises(ValueError, match="wall"):
        solve(HOOK, START, (0, 1))
    with pytest.raises(OSError, match="missing"):
        mazepath.read_map("missing.txt")
    with pytest.raises(TypeError):
        solve(HOOK, no_such_keyword=1)
    with pytest.raises(mazepath.LimitError):
        list(Routes(YARD, all=True, max_expansions=3))


def check_features():
    assert solve(["a@A>$"], **mazepath.Features(keys=True, arrows=True)).cost == 5
    assert solve(from_text("...\n\n...\n", floors=True), (0, 0, 0), (1, 0, 2)).cost == 3
    assert solve([[0, 1, 0]], links=[(START, (0, 2), 2.5)]).leaps == [1]
    grid = Grid(YARD)
    grid.add_link(START, (2, 2), 0.5)
    assert solve(grid).cost == 0.5
    grid.remove_link(START, (2, 2))
    assert solve(grid).cost == 4
    river = Grid([".=."], tiles=True)
    river.set_tile(river.tiles == "=", "~")
    assert solve(river, START, (0, 2), tile_costs={"~": 5, "else": 1}).cost == 6
    level = from_text(LEVEL, level="Cave", layer="Walls")
    assert level.first_tile == (0, 0)
    assert solve(level, START, (0, 2), tile_costs={0: 1, range(5, 9): "wall"}).cost == INF


def check_solvers_and_edits():
    grid = Grid(HOOK)
    solver = Solver(grid)
    assert solver.distances([START], [GOAL, (2, 0)], max_cost=5).tolist() == [[INF, 2]]
    assert (solver.is_walkable(CELLS), solver.nearest_usable((1, 1))) == (True, (1, 0))
    assert (solver.are_connected(START, GOAL), solver.has_line_of_sight(START, GOAL)) == (True, False)
    search = solver.begin_search(START, GOAL)
    assert isinstance(search, mazepath.SlicedSearch)
    assert (search.advance(1), search.advance(99), search.result().cost) == ("running", "done", 7)
    search = solver.begin_search(START, GOAL)
    grid.set_open((0, 1), True)
    grid.set_cost([(0, 1), (0, 2)], 2)
    assert (search.state, solver.find_path(START, GOAL).cost) == ("edited", 5)
    with pytest.raises(RuntimeError):
        search.result()


def check_fields():
    solver = Solver(Grid(SLOPE, costs=True))
    out, back = solver.field(START), solver.field(goal=START)
    assert isinstance(out, mazepath.Field)
    assert (out.costs.tolist(), out.path_to((0, 1)).tolist()) == ([[0, 2, 7]], [[0, 0], [0, 1]])
    assert (back.costs.tolist(), back.path_from((0, 1)).tolist()) == ([[0, 1, 3]], [[0, 1], [0, 0]])
    assert mazepath.DIRECTIONS[out.flow[0, 1]] == (0, -1)
    reach = solver.reach(START, 2)
    assert isinstance(reach, mazepath.Reach)
    assert (reach.cells.tolist(), reach.costs.tolist()) == ([[0, 0], [0, 1]], [0, 2])
    assert reach.steps[1].tolist() == [0, -1]
    assert field(SLOPE, START, costs=True, corridor=True, goal=(0, 2)).costs.tolist() == [[7, 7, 7]]
    assert field(YARD, "left", sources=True).sources[:, 2].tolist() == [0, 1, 2]
    assert field(YARD, np.eye(3, dtype=bool)).costs[0].tolist() == [0, 1, 2]
    leaping = field(YARD, START, moves="knight", links=[(START, (1, 1), 1)])
    assert (leaping.steps[leaping.flow[1, 2]].tolist(), leaping.link_steps) == ([-1, -2], {4: (-1, -1)})


def check_many_queries():
    starts, goals = [START, START], [GOAL, (0, 1)]
    for maze in Grid(HOOK), Index(Grid(HOOK)):
        assert [result.status for result in Batch(maze).find_paths(starts, goals)] == ["found", "blocked"]
    with Client(processes=False, protocol="tcp", host="127.0.0.1", dashboard_address="127.0.0.1:0") as client:
        results = mazepath.dask.find_paths(client, Grid(HOOK), starts, goals, path_form="none")
        assert [result.cost for result in results] == [7, INF]
    grid = Grid(SLOPE, costs=True)
    Index(grid).save("slope.index")
    index = Index.load("slope.index", grid)
    grid.set_cost((0, 1), 3)
    assert index.find_path(START, (0, 2)).cost == 7
    assert index.updated(grid).distances([START], [(0, 1), (0, 2)]).tolist() == [[3, 8]]
    assert [route.steps for route in Routes([[0, 0, 0], [0, 1, 0], [0, 0, 0]], START, (0, 2), all=True)] == [2, 6]
    assert Routes(YARD).count() == 6


def check_pickles():
    answers = Grid(HOOK), Index(HOOK), solve(HOOK, START, GOAL), field(HOOK, START)
    grid, index, result, costs = pickle.loads(pickle.dumps(answers))
    assert solve(grid, START, GOAL).cost == index.find_path(START, GOAL).cost == result.cost == costs.costs[GOAL] == 7


def check_reading():
    hook = from_text("S#.G\n.#.#\n....\n")
    assert isinstance(hook, mazepath.Map)
    assert (hook.starts, hook.goals, hook.moves, type(hook.notes)) == ([START], [GOAL], 4, list)
    for keywords in {"wall": "0"}, {"invert": True}:
        assert solve(from_text("1,0,1\n1,1,1\n", **keywords), START, (0, 2)).cost == 4
    picture = from_text("P2 3 3 255 0 150 0 0 255 0 0 255 0\n", threshold=100, wall_colour="black")
    assert (solve(picture).cost, type(picture.doubt_about_walls)) == (2, str)
    Path("trips.csv").write_text("0,0,3,0\n")
    trips = mazepath.read_trips("trips.csv", hook)
    assert isinstance(trips, mazepath.Trips)
    assert (trips.starts.tolist(), trips.goals.tolist()) == ([[0, 0]], [[0, 3]])


def check_writing_and_drawing():
    mazepath.write_maze("maze.png", mazepath.generate((21, 41), seed=7, loops=0))
    maze = mazepath.read_map("maze.png")
    solver = Solver(maze)
    result, trace = solver.find_path(), solver.record(algorithm="dfs")
    assert result.steps == 86
    assert isinstance(trace, mazepath.Trace)
    assert isinstance(mazepath.EventKind(trace.kinds[0]), mazepath.EventKind)
    assert len(trace.kinds) == len(trace.cells) == len(trace.costs)
    assert (type(mazepath.draw_text(maze, result)), mazepath.draw_image(maze, result).ndim) == (str, 3)
    for name, answer, mark in (
        ("a.svg", result, b"<svg"),
        ("a.png", solver.field(), b"PNG"),
        ("a.html", [trace], b"<html"),
    ):
        mazepath.write_picture(name, maze, answer)
        assert mark in Path(name).read_bytes()


def check_robots():
    # The middle cell is unknown.
    Path("room.pgm").write_text("P2 3 1 255 254 128 254\n")
    settings = "resolution: 0.5\norigin: [1, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n"
    room = from_text(f"image: room.pgm\n{settings}", "room.yaml", unknown="open")
    assert isinstance(room.world, mazepath.World)
    robot = Solver(room, world=True, radius=0.2)
    start, goal = Position(1.1, 2.1), Position(2.1, 2.1)
    result = robot.find_path(start, goal, smooth=True, max_cost=1)
    assert (result.cost, result.length, result.waypoints_m.tolist()) == (1, 1, [[1.25, 2.25], [2.25, 2.25]])
    assert result.path_m[1].tolist() == [1.75, 2.25]
    assert not robot.find_path(start, goal, max_cost=0.9)


def check_rasters():
    place = {"y": [923, 921], "x": [11, 13, 15]}
    friction = Grid(xarray.DataArray(np.array([[1.0, 2, 5], [9, 9, 9]]), place), costs=True)
    depot = friction.world.to_cell((10.5, 923.5))
    line = solve(friction, depot, "right", world=True).to_geojson()
    assert line["features"][0]["geometry"]["coordinates"][0] == [11, 923]
    costs = field(friction, depot, world=True)
    assert costs.to_xarray().values[0].tolist() == [0, 4, 14]
    costs.write_geotiff("costs.tif")
    with rasterio.open("costs.tif") as dataset:
        assert solve(dataset, depot, (0, 2), costs=True).cost == 4 + 14
    assert solve(mazepath.read_map("costs.tif", costs=True), depot, (0, 2)).cost == 4 + 14


if __name__ == "__main__":
    if not __debug__:
        raise SystemExit("The checks are asserts; run this without -O.")
    for check in [value for name, value in globals().items() if name.startswith("check_")]:
        check()
