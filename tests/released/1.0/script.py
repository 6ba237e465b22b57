"""Frozen for release 1.0: this file is never edited. If it fails, mend the package.

It uses every public Python name of that release, and checks only what the compatibility promise covers.
Run it in an empty folder.
"""

import contextlib
import copy
import dataclasses
import io
import math
import pickle
import zlib
from pathlib import Path

import numpy as np
from distributed import Client

import mazepath
import mazepath.dask
from mazepath import Batch, EventKind, Field, Grid, Index, Result, Routes, Solver, Trace, solve

INF = math.inf
ROOT2 = math.sqrt(2)

# The hook has one path from START to GOAL.
HOOK = [[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]]
START, GOAL = (0, 0), (0, 3)
CELLS = [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 3]]
TURNS = [[0, 0], [2, 0], [2, 2], [0, 2], [0, 3]]

# Every keyword at its default.
RULES = mazepath.Rules(moves=4, cut_corners="never", step_cost="enter", radius=0)
OPTIONS = mazepath.Options(
    max_cost=INF, nearest=False, fewest_turns=False, smooth=False, path_form="cells", algorithm="auto"
)


@contextlib.contextmanager
def raises(kind):
    try:
        yield
    except kind:
        return
    raise AssertionError(f"no {kind.__name__} was raised")


def from_text(text, **keywords):
    return mazepath.read_map(io.BytesIO(text.encode()), **keywords)


def progress(done, total):
    assert min(done, total) >= 0


def check_names():
    names = """DIRECTIONS Batch EventKind Field Grid Index LimitError Map Options Result Routes Rules Solver Trace
        Trips World __version__ draw_image draw_text generate read_map read_trips solve write_maze write_picture"""
    assert set(names.split()) <= set(mazepath.__all__) & set(dir(mazepath))
    assert "find_paths" in mazepath.dask.__all__
    assert int(mazepath.__version__.split(".")[0]) >= 1
    assert set(RULES) <= mazepath.Rules.__optional_keys__
    assert {*OPTIONS, "max_expansions"} <= mazepath.Options.__optional_keys__


def check_results():
    result = solve(HOOK, START, GOAL)
    assert (result.status, result.cost, result.steps, result.start, result.goal) == ("found", 7, 7, START, GOAL)
    assert (result.path.tolist(), result.path.dtype, result.waypoints) == (CELLS, np.int32, None)
    assert (bool(result), result.found) == (True, True)
    assert (type(result.algorithm), type(result.expanded)) == (str, int)
    assert solve(maze=HOOK, start=START, goal=GOAL, costs=False, **RULES, **OPTIONS) == result
    none = solve([[0, 1, 0]])
    assert (none.status, none.cost, none.start, none.goal, none.path.shape) == ("no_path", INF, None, None, (0, 2))
    assert (bool(none), none.found) == (False, False)

    values = {"status": "found", "cost": 7, "steps": 7, "start": START, "goal": GOAL, "path": np.array(CELLS)}
    assert Result(**values, waypoints=None, algorithm=result.algorithm, expanded=0) == result
    assert Result(*values.values(), None, result.algorithm, 0) == result
    assert dataclasses.replace(result, cost=8) != result
    match result:
        case Result("found", 7, 7, (0, 0), (0, 3)):
            pass
        case _:
            raise AssertionError("the fields have another order")


def check_arrays_and_ends():
    walls = np.array(HOOK)
    masked = np.ma.masked_equal(walls, 1)
    for maze in (walls, walls == 1, walls.astype(np.float32), np.asfortranarray(walls), masked, Grid(walls)):
        assert solve(maze, np.array(START), list(GOAL)).path.tolist() == CELLS
    assert solve(HOOK).goal == (2, 3)
    assert solve(HOOK, None, GOAL).start == START
    assert solve(HOOK, [START, (2, 2)], [GOAL, (1, 0)]).goal == (1, 0)
    assert [solve(HOOK, (1, 2), edge).goal for edge in ("top", "bottom", "left")] == [(0, 2), (2, 2), (2, 0)]
    assert [solve(HOOK, (1, 2), edge).cost for edge in ("right", "border", ["left", GOAL])] == [2, 1, 2]


def check_rules():
    pinch = [[0, 1], [1, 0]]
    assert solve(HOOK, START, GOAL, moves=8, cut_corners="never").cost == 7
    assert math.isclose(solve(HOOK, START, GOAL, moves=8, cut_corners="one-wall").cost, 1 + 3 * ROOT2)
    assert not solve(pinch, moves=8, cut_corners="one-wall")
    assert math.isclose(solve(pinch, moves=8, cut_corners="always").cost, ROOT2)
    assert solve([[1, 2, 5]], costs=True, step_cost="enter").cost == 7
    assert solve([[1, 2, 5]], costs=True, step_cost="average").cost == 5
    assert solve([[1, np.nan, 1], [1, -1, 1], [1, 0, 1]], START, (0, 2), costs=True).cost == 5
    assert solve(np.zeros((5, 5)), (2, 2), (0, 2), radius=1, nearest=True).goal == (1, 2)


def check_options():
    assert [solve(HOOK, START, GOAL, max_cost=limit).status for limit in (6, 7)] == ["no_path", "found"]
    near = solve(HOOK, GOAL, (0, 1), nearest=True)
    assert (near.status, near.goal, near.cost, bool(near), near.found) == ("nearest", (0, 2), 1, True, False)
    straight = solve([[0, 0, 0], [0, 0, 0], [1, 0, 0]], fewest_turns=True)
    assert straight.path.tolist() == [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2]]
    assert solve(HOOK, START, GOAL, smooth=True).waypoints[[0, -1]].tolist() == [[0, 0], [0, 3]]
    for form, path in (("cells", CELLS), ("turns", TURNS), ("none", [])):
        assert solve(HOOK, START, GOAL, path_form=form).path.tolist() == path
    for name in ("flood", "bfs", "dijkstra", "astar", "jps", "dfs", "backtrack"):
        result = solve(HOOK, START, GOAL, algorithm=name, moves=8 if name == "jps" else 4)
        assert (result.algorithm, result.path.tolist()) == (name, CELLS)
    assert solve(HOOK, START, GOAL, algorithm="bfs", max_expansions=1).status == "limit"


def check_errors():
    with raises(IndexError):
        solve(HOOK, START, (3, 0))
    with raises(IndexError):
        solve(HOOK, START, (-1, 0))
    with raises(ValueError):
        solve(HOOK, START, (0, 1))
    with raises(ValueError):
        solve(HOOK, algorithm="bfs", moves=8)
    with raises(ValueError):
        from_text("")
    with raises(TypeError):
        solve(HOOK, no_such_keyword=1)
    with raises(OSError):
        mazepath.read_map("missing.txt")
    with raises(OSError):
        mazepath.write_maze(f"{__file__}/below a file.txt", HOOK)
    assert issubclass(mazepath.LimitError, RuntimeError)
    assert str(mazepath.LimitError("mine")) == "mine"


def check_grids():
    grid = Grid(HOOK)
    assert (grid.shape, grid.has_costs, grid.is_open(START), grid.is_open(point=(0, 1))) == ((3, 4), False, True, False)
    assert (grid.cost(START), grid.cost(point=(0, 1))) == (1, INF)
    assert (grid.to_array().dtype, grid.to_array().tolist()) == (np.bool_, HOOK)
    assert (grid.count_regions(), grid.count_regions(**RULES), grid.count_regions(radius=1)) == (1, 1, 0)
    for other in (copy.copy(grid), copy.deepcopy(grid)):
        other.set_open((2, 1), False)
        assert (other.count_regions(), grid.count_regions()) == (2, 1)
    grid.set_open(point=(0, 1), is_open=True)
    grid.set_cost((0, 2), 2.5)
    grid.set_cost(point=(0, 3), cost=-1)
    assert (grid.has_costs, grid.to_array()[0].tolist()) == (True, [1, 1, 2.5, INF])
    assert Grid(array=[[1, 2, 5]], costs=True).cost((0, 2)) == 5
    with raises(IndexError):
        grid.set_open((3, 0), True)


def check_solvers():
    grid = Grid(HOOK)
    solver = Solver(grid)
    assert solver.find_path(START, GOAL).path.tolist() == CELLS
    assert solver.find_path().goal == (2, 3)
    assert Solver(maze=HOOK, **RULES).find_path(start=START, goal=GOAL, **OPTIONS, max_expansions=999).cost == 7
    assert (solver.is_usable(START), solver.is_usable(point=(0, 1)), solver.is_usable((9, 9))) == (True, False, False)
    assert not Solver(np.zeros((5, 5)), radius=1).is_usable((0, 2))
    assert (solver.is_walkable(CELLS), solver.is_walkable(path=np.array(TURNS))) == (True, True)
    grid.set_open((2, 1), False)
    assert (solver.is_walkable(CELLS), solver.find_path(START, GOAL).status) == (False, "no_path")


def check_fields():
    assert mazepath.DIRECTIONS[:8] == ((-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (1, -1), (1, 1), (-1, 1))
    solver = Solver(HOOK)
    field = solver.field(START)
    assert (field.costs.dtype, field.costs.tolist()) == (np.float64, [[0, INF, 6, 7], [1, INF, 5, INF], [2, 3, 4, 5]])
    assert (field.flow.dtype, field.flow.tolist()) == (np.uint8, [[8, 8, 2, 1], [0, 8, 2, 8], [0, 1, 1, 1]])
    assert (field.path_to(GOAL).tolist(), field.path_to(point=(0, 1)).tolist()) == (CELLS, [])
    assert solver.field() == field == Field(field.costs, field.flow) == Field(costs=field.costs, flow=field.flow)
    assert solver.field(start=[START, GOAL], max_cost=2).costs[:, 2].tolist() == [1, 2, INF]


def check_traces():
    kinds = [EventKind.ENTER, EventKind.LEAVE, EventKind.IMPROVE, EventKind.DISCOVER, EventKind.SETTLE]
    assert kinds == [0, 1, 2, 3, 4]
    solver = Solver(HOOK)
    deep = solver.record(START, GOAL, algorithm="dfs")
    assert (deep.cut, deep.result.path.tolist()) == (False, CELLS)
    assert (deep.kinds.dtype, deep.cells.dtype, deep.costs.dtype) == (np.uint8, np.int32, np.float64)
    assert {EventKind(kind).name for kind in deep.kinds} >= {"ENTER", "LEAVE", "IMPROVE"}
    best = deep.kinds == EventKind.IMPROVE
    assert (deep.cells[best].tolist(), deep.costs[best].tolist()) == ([[0, 3]], [7])
    assert solver.step_numbers().costs[1, 2] == 5
    assert set(solver.record(algorithm="bfs").kinds) >= {EventKind.DISCOVER, EventKind.SETTLE}
    assert solver.step_numbers() is None
    cut = solver.record(start=START, goal=GOAL, max_events=2, **OPTIONS, max_expansions=999)
    assert (cut.cut, len(cut.kinds), cut.result.cost) == (True, 2, 7)
    assert Trace(cut.kinds, cut.cells, cut.costs, True, cut.result) == cut
    assert Trace(kinds=cut.kinds, cells=cut.cells, costs=cut.costs, cut=True, result=cut.result) == cut


def check_batches():
    starts, goals = [START] * 3, [GOAL, (0, 1), (2, 0)]
    for batch in (Batch(HOOK), Batch(maze=Grid(HOOK), threads=2, **RULES), Batch(Index(HOOK), threads=None)):
        results = batch.find_paths(starts, goals)
        assert isinstance(results, list)
        assert [(r.status, r.cost) for r in results] == [("found", 7), ("blocked", INF), ("found", 2)]
        assert batch.find_paths(starts=np.array(starts), goals=iter(goals), progress=progress, **OPTIONS) == results
        assert batch.find_paths(starts, goals, progress=None, path_form="turns")[0].path.tolist() == TURNS


def check_indexes():
    index = Index(HOOK)
    assert (index.distance(START, GOAL), index.distance(start=START, goal=(2, 0))) == (7, 2)
    assert (index.find_path(START, GOAL).path.tolist(), index.find_path().algorithm) == (CELLS, "index")
    assert index.find_path(start=START, goal="right", **OPTIONS).goal == (2, 3)
    assert not index.find_path(START, GOAL, max_cost=6)
    assert index.distances([START, (2, 3)], [GOAL, (2, 0)]).tolist() == [[7, 2], [4, 3]]
    assert index.distances(starts=[START], goals=[GOAL], progress=progress).tolist() == [[7]]
    assert (index.matches(HOOK), index.matches(maze=np.zeros((3, 4)))) == (True, False)
    assert Index(maze=Grid(HOOK), max_bytes=100_000, threads=1, progress=progress, **RULES).nbytes <= 100_000
    wide = Index(np.zeros((5, 5)), max_bytes=None, threads=None, progress=None, moves=8, radius=1)
    assert (wide.rules["moves"], wide.rules["radius"]) == (8, 1)
    assert math.isclose(Solver(np.zeros((5, 5)), **wide.rules).find_path((1, 1), (3, 3)).cost, 2 * ROOT2)

    index.save("hook.index")
    index.save(file=Path("same.index"))
    assert Path("hook.index").stat().st_size == index.nbytes
    assert Index.load("hook.index", HOOK).distance(START, GOAL) == 7
    assert Index.load(file=Path("same.index"), maze=Grid(HOOK)).matches(HOOK)
    with raises(ValueError):
        Index.load("hook.index", np.zeros((3, 4)))


def check_routes():
    ring, yard = [[0, 0, 0], [0, 1, 0], [0, 0, 0]], np.zeros((3, 3))
    routes = Routes(ring, START, (0, 2), all=True)
    assert (routes.shortest_cost, routes.count(), next(routes).path.tolist()) == (2, 2, [[0, 0], [0, 1], [0, 2]])
    assert [route.cost for route in routes] == [6]
    assert [Routes(yard).count(), Routes(yard, all=True).count(), Routes(yard, moves=8).count()] == [6, 12, 1]
    assert Routes(np.zeros((40, 40))).count() == math.comb(78, 39)
    only = Routes(maze=HOOK, start=START, goal=GOAL, all=False, max_cost=7, path_form="turns", **RULES)
    assert [route.path.tolist() for route in only] == [TURNS]
    with raises(mazepath.LimitError):
        list(Routes(yard, all=True, max_expansions=3))
    with raises(mazepath.LimitError):
        Routes(np.zeros((6, 6)), all=True, max_expansions=3).count()


def check_maps():
    Path("hook.txt").write_text("S#.G\n.#.#\n....\n")
    for hook in (mazepath.read_map("hook.txt"), mazepath.read_map(file=Path("hook.txt"))):
        assert (isinstance(hook, mazepath.Map), isinstance(hook, Grid)) == (True, True)
        assert (hook.starts, hook.goals, hook.moves, hook.thin_walls, hook.world) == ([START], [GOAL], 4, False, None)
        assert solve(hook).path.tolist() == CELLS
    table = from_text("Level 3\n0,1,0\n0,0,0\n")
    assert (table.title, type(table.format), type(table.notes), type(table.notes[0])) == ("Level 3", str, list, str)
    game = from_text("type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n")
    for same in (table, game, from_text("1,0,1\n1,1,1\n", wall="0"), from_text("1,0,1\n1,1,1\n", invert=True)):
        assert same.to_array().tolist() == [[0, 1, 0], [0, 0, 0]]
    assert (game.moves, from_text("1,2,5\n", costs=True).cost((0, 2))) == (8, 5)
    thin = from_text("+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n")
    assert (thin.thin_walls, thin.shape, thin.to_array().shape) == (True, (2, 2), (5, 5))
    assert solve(thin).path.tolist() == [[0, 0], [0, 1], [1, 1], [1, 0]]
    np.save("hook.npy", HOOK)
    assert mazepath.read_map("hook.npy").to_array().tolist() == HOOK


def check_pictures():
    walls = from_text("#.#####\n#.....#\n#####.#\n#.....#\n#.#####\n#.....#\n#####.#\n").to_array()
    pixels = np.where(np.pad(walls.repeat(8, 0).repeat(8, 1), 40), 0, 255).astype(np.uint8)
    Path("margin.pgm").write_bytes(b"P5 136 136 255\n" + pixels.tobytes())
    picture = mazepath.read_map("margin.pgm")
    assert (picture.shape, solve(picture).found, picture.is_open((5, 52))) == ((136, 136), True, False)
    assert mazepath.read_map("margin.pgm", ends=[(5, 52)]).is_open((5, 52))


def robot_map(**keywords):
    """A free row, above an occupied, an unknown and a free cell."""
    Path("room.pgm").write_bytes(b"P5 3 2 255\n" + bytes([254, 254, 254, 0, 128, 254]))
    Path("room.yaml").write_text(
        "image: room.pgm\nresolution: 0.5\norigin: [1, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n"
    )
    return mazepath.read_map("room.yaml", **keywords)


def check_worlds():
    room = robot_map()
    assert (room.moves, room.to_array().tolist()) == (8, [[0, 0, 0], [1, 1, 0]])
    assert [robot_map(unknown=unknown).is_open((1, 1)) for unknown in ("wall", "open")] == [False, True]
    for world in (room.world, mazepath.World(0.5, (1, 2), 0, 2), pickle.loads(pickle.dumps(room.world))):
        assert isinstance(world, mazepath.World)
        assert (world.resolution, world.origin, world.yaw) == (0.5, (1, 2), 0)
        assert world.to_cell((2.1, 2.9)) == world.to_cell(position=[2.1, 2.9]) == (0, 2)
        assert world.to_cells(1.5) == world.to_cells(metres=1.5) == 3
        assert world.to_position((0, 2)) == world.to_position(cell=(0, 2)) == (2.25, 2.75)


def check_trips():
    Path("hook.scen").write_text("version 1\n0\thook.map\t4\t3\t0\t0\t3\t0\t7.00\n")
    starts, goals, lengths = trips = mazepath.read_trips("hook.scen", Grid(HOOK))
    assert isinstance(trips, mazepath.Trips)
    assert (starts.tolist(), goals.tolist(), lengths.tolist()) == ([[0, 0]], [[0, 3]], [7])
    assert Batch(HOOK).find_paths(trips.starts, trips.goals)[0].cost == trips.lengths[0]
    assert mazepath.Trips(1, 2, 3) == mazepath.Trips(starts=1, goals=2, lengths=3)
    metres = mazepath.read_trips(file=io.BytesIO(b"1.1,2.9,2.1,2.1\n"), grid=robot_map(), world=True)
    assert (metres.goals.tolist(), math.isnan(metres.lengths[0])) == ([[1, 2]], True)


def check_generate():
    """The same arguments give the same maze, so a program may store only a seed."""
    prints = {
        "backtracker": 0xCE9F1939,
        "kruskal": 0x3B926ADA,
        "prim": 0xE9E7327E,
        "wilson": 0x5BE8B0CB,
        "rooms": 0x71290348,
        "rubble": 0x1F395031,
    }
    for style, expected in prints.items():
        assert zlib.crc32(mazepath.generate((15, 21), seed=7, style=style).to_array().tobytes()) == expected, style
    usual = mazepath.generate()
    same = mazepath.generate(shape=(21, 41), seed=0, style="backtracker", loops=0, density=None, outer_wall=True)
    assert (isinstance(usual, Grid), usual.to_array().tolist()) == (True, same.to_array().tolist())
    assert mazepath.generate(loops=0.5).to_array().sum() < usual.to_array().sum()
    assert not mazepath.generate(style="rubble", density=0, outer_wall=False).to_array().any()


def check_writing_mazes():
    maze = mazepath.generate()
    for name in ("maze.txt", "maze.map", "maze.png"):
        mazepath.write_maze(name, maze)
        assert np.array_equal(mazepath.read_map(name).to_array(), maze.to_array()), name
    for name, opening in (("text", b"#"), ("classic", b"21"), ("movingai", b"type octile"), ("png", b"\x89PNG")):
        mazepath.write_maze(file=Path(name), maze=maze, format=name)
        assert Path(name).read_bytes().startswith(opening), name
        assert np.array_equal(mazepath.read_map(name).to_array(), maze.to_array()), name
    mazepath.write_maze("plain.txt", HOOK, format=None)
    assert Path("plain.txt").read_text() == ".#..\n.#.#\n....\n"


def check_drawing():
    solver = Solver(HOOK)
    result, field, trace = solver.find_path(), solver.field(), solver.record()
    assert isinstance(mazepath.draw_text(HOOK), str)
    assert mazepath.draw_text(maze=HOOK, answer=result, columns=80, lines=24, colour=True)
    assert mazepath.draw_image(HOOK).shape == mazepath.draw_image(maze=HOOK, answer=None).shape
    for answer in (None, result, field):
        assert mazepath.draw_text(HOOK, answer)
        image = mazepath.draw_image(HOOK, answer)
        assert (image.dtype, image.shape[2:]) == (np.uint8, (3,))
        mazepath.write_picture(file=Path("drawn.svg"), maze=HOOK, answer=answer, title="Title")
        assert b"<svg" in Path("drawn.svg").read_bytes()
    with raises(ValueError):
        mazepath.draw_text(HOOK, columns=1)
    mazepath.write_picture("drawn.png", HOOK)
    assert Path("drawn.png").read_bytes().startswith(b"\x89PNG")
    for name, answer in (("one.html", trace), ("two.html", [trace, trace])):
        mazepath.write_picture(name, HOOK, answer)
        assert b"<html" in Path(name).read_bytes()


def check_pickling():
    def again(value):
        return pickle.loads(pickle.dumps(value))

    solver = Solver(HOOK)
    for value in (solver.find_path(smooth=True), solver.field(), solver.record(), EventKind.LEAVE):
        assert again(value) == value
    assert again(Grid(HOOK)).to_array().tolist() == HOOK
    assert again(Grid([[1, 2, 5]], costs=True)).to_array().tolist() == [[1, 2, 5]]
    assert (again(from_text("S#.G\n....\n")).goals, again(robot_map()).world.resolution) == ([GOAL], 0.5)
    assert again(Index(HOOK)).distance(START, GOAL) == 7
    assert again(mazepath.Trips(1, 2, 3)).goals == 2
    assert isinstance(again(mazepath.LimitError("mine")), mazepath.LimitError)


def check_dask():
    starts, goals = [START] * 3, [GOAL, (0, 1), (2, 0)]
    with Client(
        processes=False, protocol="tcp", host="127.0.0.1", dashboard_address="127.0.0.1:0", threads_per_worker=2
    ) as client:
        results = mazepath.dask.find_paths(client, HOOK, starts, goals)
        assert (next(results).path.tolist(), [result.status for result in results]) == (CELLS, ["blocked", "found"])
        results = mazepath.dask.find_paths(
            client=client, maze=Grid(HOOK), starts=iter(starts), goals=iter(goals), chunk_size=2, **RULES, **OPTIONS
        )
        assert [result.cost for result in results] == [7, INF, 2]
        results = mazepath.dask.find_paths(client, Index(HOOK), starts, goals, path_form="none")
        assert [(result.cost, len(result.path)) for result in results] == [(7, 0), (INF, 0), (2, 0)]


if __name__ == "__main__":
    if not __debug__:
        raise SystemExit("The checks are asserts; run this without -O.")
    for check in [value for name, value in globals().items() if name.startswith("check_")]:
        check()
    print("The Python script of release 1.0 works.")
