"""Frozen for release 1.1: this file is never edited. If it fails, mend the package.

It uses every public Python name and keyword that the release added, and checks only what the compatibility promise
covers. Run it in an empty folder, with the extra "geo".
"""

import io
import math
from pathlib import Path

import numpy as np
import rasterio

import mazepath
from mazepath import Features, Grid, Index, Limits, Position, Reach, SlicedSearch, Solver, field, solve

INF = math.inf

# The hook has one path from START to GOAL.
HOOK = [[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]]
START, GOAL = (0, 0), (0, 3)
YARD = np.zeros((3, 3), int)
SLOPE = [[1, 2, 5]]
LIMITS = Limits(max_cost=INF, max_cost_m=INF, avoid=None, snap=False)
LEVEL = """{"jsonVersion": "1.5.3", "levels": [{"identifier": "Cave", "layerInstances": [{"__identifier": "Walls",
    "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "intGridCsv": [0, 7, 0]}]}]}"""


def from_text(text, **keywords):
    return mazepath.read_map(io.BytesIO(text.encode()), **keywords)


def check_names():
    assert {"Features", "Limits", "Position", "Reach", "SlicedSearch", "field"} <= set(mazepath.__all__)


def check_rules():
    for goal, cost, rules in [
        ((1, 2), math.sqrt(5), {"moves": 16}),
        ((2, 2), 4, {"moves": "knight"}),
        ((1, 2), 3, {"moves": "hex", "hex_layout": "odd-r"}),
        ((2, 1), 3, {"hex_layout": "odd-q"}),
        *(((1, 1), 1, {"hex_layout": layout}) for layout in ("even-r", "even-q")),
        ((1, 2), 2, {"offsets": [(1, 1), (0, 1)]}),
        ((2, 2), 3, {"moves": 8, "diagonal_cost": 1.5}),
        ((1, 2), 8, {"cell_size": (2, 3)}),
        ((1, 2), 6, {"cell_size": 2}),
        *(((1, 2), cost, {"wrap": wrap}) for wrap, cost in {"x": 2, "y": 3, "xy": 2}.items()),
        *(
            ((0, 2), cost, {"turn_cost": 1, "heading": way})
            for way, cost in {"up": 3, "left": 4, "down": 3, "right": 2}.items()
        ),
        ((2, 2), 13, {"inflate": (1, 0, 3)}),
        ((2, 2), 2, {"unit": 2, "snap": True}),
        ((0, 2), 6, {"avoid": [(0, 1), (1, 1)]}),
        ("centre", 2, {}),
    ]:
        assert math.isclose(solve(YARD, START, goal, **rules).cost, cost), rules
    for moves, cost in {6: 3, 18: 1 + math.sqrt(2), 26: math.sqrt(3)}.items():
        assert math.isclose(solve(np.zeros((2, 2, 2)), (0, 0, 0), (1, 1, 1), moves=moves).cost, cost)
    assert solve(HOOK, START, GOAL, break_walls=1).cost == 3
    assert solve([[1, 0], [1, 1]], invert=True).cost == field([[1, 0], [1, 1]], START, invert=True).costs[1, 1] == 2


def check_features():
    hill = Grid(
        [[0, 0, 0]], **Features(heights=[[0, 2, 1]], links=[], floors=False, arrows=False, keys=False, tiles=False)
    )
    assert solve(hill, max_climb=1).cost == solve(hill, max_drop=0.5).cost == INF
    assert math.isclose(solve(hill, (0, 1), hiking=True).cost, 0.6 * math.exp(3.5 * 0.95))
    assert [solve(["a@A>$"], goal=goal, keys=True, arrows=True).cost for goal in (None, "keys")] == [5, 1]
    assert Grid([["..."], ["..."]], floors=True).shape == from_text("...\n\n...\n", floors=True).shape == (2, 1, 3)
    Path("links.csv").write_text("0,0,2,1\n")
    assert Grid(YARD, links="links.csv").links == [(START, (1, 2), 1)]
    assert solve(YARD, links=[((2, 2), START, 0.5, True)]).leaps == [1]
    grid = Grid(YARD)
    grid.add_link(start=START, goal=(2, 2), cost=0.5, both=True)
    assert grid.remove_link(start=START, goal=(2, 2))
    assert grid.links == [((2, 2), START, 0.5)]
    grid.set_cost([(0, 1), (0, 2)], [2, 5])
    grid.set_open(np.eye(3, dtype=bool), False)
    assert grid.to_array()[0].tolist() == [INF, 2, 5]
    assert mazepath.generate((3, 7, 9)).shape == (3, 7, 9)
    assert solve(mazepath.generate((7, 9), moves="hex", hex_layout="even-q")).found


def check_tiles_and_reading():
    level = from_text(LEVEL, level="Cave", layer=1)
    assert (level.tiles.tolist(), level.first_tile) == ([[0, 7, 0]], (0, 0))
    assert solve(level, START, (0, 2), tile_costs={0: 2, range(5, 9): 5, "else": "wall"}).cost == 7
    river = Grid(["..."], tiles=True)
    river.set_tile(point=(0, 1), tile="~")
    assert (river.tile(point=(0, 1)), solve(river, tile_costs=".=1,~=5").cost) == ("~", 6)
    for colour in "black", (0, 0, 0):
        picture = from_text("P2 3 3 255 0 150 0 0 255 0 0 255 0\n", threshold=100, wall_colour=colour)
        assert solve(picture).cost == 2
        assert isinstance(picture.doubt_about_walls, str)


def check_solver():
    result = solve(HOOK, START, GOAL, via=[(2, 2), (2, 0)], any_order=True, letters=True)
    assert (result.order, result.letters, result.cost_m) == ([1, 0], "DDRRUUR", None)
    grid = Grid(HOOK)
    solver = Solver(grid, threads=2)
    assert solver.distances(starts=[START], goals=[GOAL, (2, 0)], progress=None, **LIMITS).tolist() == [[7, 2]]
    assert solver.nearest_usable(point=(1, 1)) == (1, 0)
    assert solver.are_connected(start=START, goal=GOAL)
    assert not solver.has_line_of_sight(start=START, goal=GOAL)
    search = solver.begin_search(start=START, goal=GOAL, max_cost=7)
    assert isinstance(search, SlicedSearch)
    assert (search.state, search.advance(budget=99), search.result().cost) == ("running", "done", 7)
    search = solver.begin_search(START, GOAL)
    grid.set_open((0, 1), True)
    assert search.state == "edited"


def check_fields():
    solver = Solver(Grid(SLOPE, costs=True))
    toward = solver.field(goal=START, sources=True, corridor=False, **LIMITS)
    assert (toward.toward_goals, toward.costs.tolist(), toward.sources.tolist()) == (True, [[0, 1, 3]], [[0, 0, 0]])
    assert toward.path_from(point=(0, 1)).tolist() == [[0, 1], [0, 0]]
    reach = solver.reach(start=START, max_cost=2, goal=None, snap=False)
    assert [part.tolist() for part in reach] == [[[0, 0], [0, 1]], [0, 2], [[0, 0], [0, -1]]]
    assert reach._fields == Reach._fields == ("cells", "costs", "steps")
    corridor = field(maze=SLOPE, start=START, costs=True, corridor=True, goal=(0, 2), threads=2, **LIMITS)
    assert corridor.costs.tolist() == [[7, 7, 7]]
    assert field(YARD, "left", sources=True).sources[:, 2].tolist() == [0, 1, 2]
    assert field(YARD, np.eye(3, dtype=bool)).costs[0].tolist() == [0, 1, 2]
    leaping = field(YARD, START, moves="knight", links=[(START, (1, 1))])
    assert (leaping.flow[1, 1], leaping.link_steps) == (255, {4: (-1, -1)})
    assert leaping.steps[leaping.flow[1, 2]].tolist() == [-1, -2]


def check_index():
    grid = Grid(SLOPE, costs=True)
    Index(grid, cell_size=2).save("slope.index")
    index = Index.load("slope.index", grid, cell_size=2)
    grid.set_cost((0, 1), 3)
    assert index.updated(maze=grid).distances([START], [(0, 1), (0, 2)], max_cost=9).tolist() == [[6, INF]]


def check_rasters():
    raster = from_text("ncols 3\nnrows 1\nxllcorner 10\nyllcorner 20\ncellsize 2\n1 2 5\n", costs=True)
    assert (list(raster.world.transform), raster.world.degrees) == ([10, 2, 0, 22, 0, -2], False)
    start, goal = Position(x=11, y=21), Position(15, 21)
    assert (start.x, start.y, *goal) == (11, 21, 15, 21)
    assert start in {Position(11, 21)}
    result = solve(raster, start, goal, world=True, smooth=True)
    assert (result.cost_m, result.smooth_length_m, result.path_m[1].tolist()) == (14, 4, [13, 21])
    assert result.to_geojson()["features"][0]["geometry"]["coordinates"] == result.waypoints_m.tolist()
    assert not solve(raster, start, goal, world=True, max_cost_m=13)
    costs = field(raster, start, sources=True)
    costs.write_geotiff(file="costs.tif", layer="costs")
    with rasterio.open("costs.tif") as dataset:
        assert solve(dataset, start, goal, costs=True).cost == 9
    assert Grid(costs.to_xarray(), costs=True).world.to_cell((15, 21)) == (0, 2)
    assert costs.to_xarray(layer="sources").values.tolist() == [[0, 0, 0]]


if __name__ == "__main__":
    if not __debug__:
        raise SystemExit("The checks are asserts; run this without -O.")
    for check in [value for name, value in globals().items() if name.startswith("check_")]:
        check()
    print("The Python script of release 1.1 works.")
