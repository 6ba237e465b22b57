"""What the stored pickles hold. Run with a release installed, this writes that release's file, which is never edited.

A file is a pickled dict from each sample's name to its own pickle, so that one which fails hides no other.
"""

import io
import json
import pickle
import tempfile
from pathlib import Path

import numpy as np

import mazepath
from mazepath import Grid, Index, Solver, solve

HOOK = [[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]]
COSTS = [[1, 2, 9, 1], [1, np.nan, 3, 1], [4, 1, 1, 0.5]]
ROOM = np.zeros((9, 11), bool)
ROOM[4, 5] = ROOM[0, 7] = True
RASTER = "ncols 4\nnrows 3\nxllcorner 10\nyllcorner 20\ncellsize 2\nNODATA_value -1\n1 2 9 1\n1 -1 3 1\n4 1 1 0.5\n"
LEVEL = {
    "type": "map",
    "orientation": "orthogonal",
    "width": 3,
    "height": 2,
    "tilewidth": 16,
    "tileheight": 8,
    "layers": [
        {"type": "tilelayer", "name": "walls", "width": 3, "height": 2, "data": [0, 1, 0, 0, 0, 0]},
        {"type": "objectgroup", "name": "things", "objects": [{"name": "chest", "x": 40, "y": 4, "point": True}]},
    ],
}
STAGGERED = {"orientation": "staggered", "staggeraxis": "y", "staggerindex": "odd"}
SAVED_MAZE = "mazepath maze 1\ncells 4,2\n....\n.#..\nstart 0,1\ngoal 3,1\nturn_cost 10\nend\n"


def read(text, **keywords):
    return mazepath.read_map(io.BytesIO(text.encode()), **keywords)


def robot_map():
    """The room, at 0.5 m a cell."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "room.pgm").write_bytes(b"P5 11 9 255\n" + np.where(ROOM, 0, 254).astype(np.uint8).tobytes())
        Path(folder, "room.yaml").write_text(
            "image: room.pgm\nresolution: 0.5\norigin: [1, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.1\n"
        )
        return mazepath.read_map(Path(folder, "room.yaml"))


def shut(grid, cell):
    grid.set_open(cell, False)
    return grid


def labelled():
    import xarray

    return Grid(xarray.DataArray(np.array(COSTS), {"lat": [60.3, 60.2, 60.1], "lon": [1, 2, 3, 4]}), costs=True)


SAMPLES = {
    "1.0": {
        "grid of walls": lambda: Grid(HOOK),
        "grid of costs": lambda: shut(Grid(COSTS, costs=True), (0, 1)),
        "grid from text": lambda: read("Level 3\nS#.G\n.#.#\n....\n"),
        "grid of thin walls": lambda: read("+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n"),
        "grid from a picture": lambda: read("P2 3 3 255 20 240 20 20 250 20 20 230 20\n"),
        "grid of a robot": robot_map,
        "index of walls": lambda: Index(HOOK),
        "index with eight moves": lambda: Index(ROOM, moves=8),
        "index with a radius": lambda: Index(ROOM, radius=1),
        "result": lambda: solve(HOOK, (0, 0), (0, 3), smooth=True),
        "result with no path": lambda: solve([[0, 1, 0]]),
        "field": lambda: Solver(HOOK).field((0, 0)),
        "trace": lambda: Solver([[0, 0, 0]]).record(algorithm="backtrack"),
        "trips": lambda: mazepath.read_trips(io.BytesIO(b"0,0,3,2\n"), Grid(HOOK)),
        "world of a robot": lambda: robot_map().world,
        "event kind": lambda: mazepath.EventKind.LEAVE,
        "limit error": lambda: mazepath.LimitError("stopped"),
    },
    "1.1": {
        "grid of a raster": lambda: read(RASTER, costs=True),
        "grid from xarray": labelled,
        "grid of tiles": lambda: shut(Grid(["..~.", ".#~.", "...."], tiles=True), (0, 1)),
        "grid of hexagons": lambda: mazepath.generate((7, 9), moves="hex", hex_layout="even-q"),
        "grid with every feature": lambda: Grid(
            [["@a>."], ["$A.."]],
            floors=True,
            keys=True,
            arrows=True,
            links=[((0, 0, 3), (1, 0, 3), 2.5)],
            heights=[[[0, -1, 0, 0]], [[5, 5, 5, 5]]],
        ),
        "index of costs": lambda: Index(Grid(COSTS, costs=True), moves=8, step_cost="average"),
        "index of tiles": lambda: Index(Grid(["..~.", "..~."], tiles=True), tile_costs={".": 1, "~": 5}),
        "index with a cell size": lambda: Index(ROOM, cell_size=(2, 3)),
        "index in the world": lambda: Index(read(RASTER, costs=True), moves=4, world=True),
        "index in degrees": lambda: Index(labelled(), moves=4, world=True),
        "index with a radius in the world": lambda: Index(robot_map(), radius=0.5, world=True),
        "index with inflation": lambda: Index(robot_map(), radius=0.5, inflate=(1.5, 2), world=True),
        "result in the world": lambda: solve(read(RASTER, costs=True), (0, 0), (2, 3), world=True, smooth=True),
        "result with stops": lambda: solve(
            HOOK, (0, 0), (0, 3), via=[(0, 2), (2, 0)], any_order=True, letters=True, links=[((2, 0), (0, 2))]
        ),
        "field in the world": lambda: Solver(read(RASTER, costs=True), world=True).field((0, 0), sources=True),
        "field toward a goal": lambda: mazepath.field([[0, 1, 0]], goal=(0, 2), links=[((0, 0), (0, 2), 2.5)]),
        "reach in the world": lambda: Solver(read(RASTER, costs=True), world=True).reach((0, 0), 2),
        "trace in the world": lambda: Solver(read(RASTER, costs=True), world=True).record((0, 0), (1, 0)),
        "world of a raster": lambda: labelled().world,
        "position": lambda: mazepath.Position(1.5, -2),
    },
    "2.0": {
        "grid of a level": lambda: read(json.dumps(LEVEL)),
        "grid of a staggered level": lambda: read(json.dumps({**LEVEL, **STAGGERED})),
        "grid of a saved maze": lambda: read(SAVED_MAZE),
        "index at any angle": lambda: Index(HOOK, moves="any"),
        "result at any angle": lambda: solve([[0] * 4] * 5, (0, 0), (4, 3), moves="any"),
        "result in metres": lambda: solve(read(RASTER, costs=True), (0, 0), (2, 0), world=True),
        "field in metres": lambda: mazepath.field(read(RASTER, costs=True), (0, 0), world=True, moves=4),
        "reach in metres": lambda: Solver(read(RASTER, costs=True), world=True).reach((0, 0), 2),
        **dict.fromkeys(["field in the world", "reach in the world", "trace in the world"]),
        "plan": lambda: mazepath.mapf([[0, 0, 0]], [(0, 0), (0, 1)], [(0, 1), (0, 2)]),
    },
}
"""How to make each sample, by the release that first stored it. None ends a sample whose meaning has changed."""


def version(release):
    return [*map(int, release.split("."))]


def samples_of(release):
    samples = {}
    for first, added in SAMPLES.items():
        if version(first) <= version(release):
            samples |= added
    return {name: make for name, make in samples.items() if make}


if __name__ == "__main__":
    release = mazepath.__version__.rpartition(".")[0]
    with Path(__file__).with_name(f"{release}.pickle").open("xb") as file:
        pickle.dump({name: pickle.dumps(make()) for name, make in samples_of(release).items()}, file)
