"""Input that could pass for something else is refused with the cause, wherever it is taken."""

import io
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import mazepath
import mazepath.dask
from mazepath import Batch, Grid, Index, Position, Routes, Solver, field, solve

OPEN = np.zeros((4, 4), int)
RASTER = b"ncols 4\nnrows 4\nxllcorner 0\nyllcorner 0\ncellsize 1\n" + b"0 0 0 0\n" * 4


def raster():
    return mazepath.read_map(io.BytesIO(RASTER))


TAKE_POINTS = [
    lambda maze, points, **rules: solve(maze, points, (3, 3), **rules),
    lambda maze, points, **rules: solve(maze, (3, 3), points, **rules),
    lambda maze, points, **rules: solve(maze, (3, 2), (3, 3), via=points, **rules),
    lambda maze, points, **rules: solve(maze, (3, 2), (3, 3), avoid=points, **rules),
    lambda maze, points, **rules: field(maze, points, **rules),
    lambda maze, points, **rules: Routes(maze, points, (3, 3), **rules),
    lambda maze, points, **rules: Solver(maze, **rules).field(goal=points),
    lambda maze, points, **rules: Solver(maze, **rules).reach(points, 2),
    lambda maze, points, **rules: Solver(maze, **rules).is_walkable(points),
    lambda maze, points, **rules: Batch(maze, **rules).find_paths(points, points),
    lambda maze, points, **rules: Batch(Index(maze, **rules)).find_paths(points, points),
    lambda maze, points, **rules: Index(maze, **rules).distances(points, points),
]
TAKE_A_POINT = [
    lambda maze, point, **rules: Solver(maze, **rules).is_usable(point),
    lambda maze, point, **rules: Solver(maze, **rules).has_line_of_sight(point, (3, 3)),
    lambda maze, point, **rules: Index(maze, **rules).distance(point, (3, 3)),
    lambda maze, point, **rules: field(maze, (3, 3), **rules).path_to(point),
]


@pytest.mark.parametrize("call", TAKE_POINTS + TAKE_A_POINT)
def test_floats_in_the_world_are_no_cell(call):
    for point in (1.0, 2.0), (1, 2.5), np.array([1, 2], np.float32):
        with pytest.raises(ValueError, match=r"pass Position\(x, y\)"):
            call(raster(), point, world=True)
    for point in (1, 2), Position(2.5, 2.5), np.array([1, 2], np.uint8):
        call(raster(), point, world=True)
    call(raster(), (1.0, 2.0))


def test_links_in_the_world_are_positions():
    array = field(raster(), (0, 0)).to_xarray() * 0
    Path("links.csv").write_text("0.5,3.5,3.5,0.5\n")
    for links in "links.csv", [(Position(0.5, 3.5), (3, 3))]:
        assert solve(array, (0, 0), (3, 3), world=True, links=links).leaps == [1]
    with pytest.raises(ValueError, match="Position"):
        solve(array, world=True, links=[((0.0, 3.0), (3.0, 0.0))])


@pytest.mark.parametrize("call", [*TAKE_POINTS, lambda maze, points: Grid(maze).set_open(points, False)])
@pytest.mark.parametrize(
    ("points", "message"),
    [
        *((np.nonzero(np.arange(16).reshape(4, 4) < count), "np.argwhere") for count in range(4)),
        ([[True, False], [False, True]], "np.argwhere"),
        ({(0, 1): 5, (1, 1): 0}, "without weights"),
        (pd.Series({(0, 1): 1, (1, 1): 2}), "without weights"),
        (pd.DataFrame([[2, 2], [1, 1]]), "to_numpy"),
    ],
)
def test_index_arrays_bools_and_mappings_are_no_points(call, points, message):
    with pytest.raises(ValueError, match=message):
        call(OPEN, points)


def test_index_arrays_never_reach_a_cluster():
    with pytest.raises(ValueError, match=r"np\.argwhere"):
        mazepath.dask.find_paths(None, OPEN, np.nonzero(np.eye(2)), [(3, 3), (3, 3)])


def test_the_remedies_give_points():
    mask = np.eye(4, k=2, dtype=bool)
    for goal in np.argwhere(mask), zip(*np.nonzero(mask), strict=True), {(0, 2): 1}.keys(), pd.Series([0, 2]):
        assert solve(OPEN, (0, 0), goal).goal == (0, 2)
    with pytest.raises(ValueError, match=r"np\.argwhere"):
        field(np.zeros((3, 3, 3)), np.nonzero(np.eye(3)[None]))


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB"])
def test_a_pillow_image_does_not_say_what_its_walls_are(mode):
    image = Image.fromarray(np.array([[True, False, True]])).convert(mode)
    for call in solve, Grid, Solver, mazepath.draw_text, lambda image: Grid([image, image]):
        with pytest.raises(ValueError, match="Pillow image"):
            call(image)
    assert Grid(np.asarray(image.convert("L")) < 128).to_array().tolist() == [[False, True, False]]


def test_a_pillow_image_serves_where_its_numbers_are_given_a_meaning():
    image = Image.fromarray(np.array([[True, False, True]]))
    assert Grid(image, invert=True).to_array().tolist() == [[False, True, False]]
    assert Grid(image.convert("L"), costs=True).to_array().tolist() == [[255, 0, 255]]
    for mode in "P", "RGB", "LA":
        with pytest.raises(ValueError, match=f"mode {mode}"):
            Grid(image.convert(mode), costs=True)


@pytest.mark.parametrize(
    "form",
    [np.array, np.ma.array, list, lambda rows: np.array(rows, object), lambda rows: Image.fromarray(np.array(rows))],
)
@pytest.mark.parametrize("call", [solve, field, Grid])
def test_bools_are_no_costs(call, form):
    with pytest.raises(ValueError, match="bools are not costs"):
        call(form([[False, True, False]]), costs=True)


@pytest.mark.parametrize(
    "keywords",
    [
        {"offsets": []},
        {"offsets": np.zeros((0, 2), int)},
        {"tile_costs": {}},
        {"tile_costs": ""},
        {"cell_size": ()},
        {"inflate": []},
        {"goal": []},
        {"costs": []},
        {"costs": [[1, 2]]},
        {"costs": np.ones((1, 2))},
        {"tiles": [[1, 2]]},
        {"snap": "no"},
        {"links": {((0, 0), (3, 3)): 5}},
    ],
    ids=str,
)
@pytest.mark.parametrize("call", [solve, field])
def test_no_value_is_ignored(call, keywords):
    with pytest.raises(ValueError, match=rf"^{min(keywords)} "):
        call(OPEN, (0, 0), **keywords)


def test_no_value_is_ignored_by_fields_and_readers():
    with pytest.raises(ValueError, match="sources takes True or False"):
        field(OPEN, sources=[(2, 2)])
    for keywords in {"wall": []}, {"wall": ["x", "y"]}, {"wall_colour": ()}:
        with pytest.raises(ValueError, match=min(keywords)):
            mazepath.read_map(io.BytesIO(b"P2 2 1 255 0 255\n"), **keywords)


def test_an_answer_is_drawn_on_the_array_and_with_the_keywords_that_gave_it():
    for array, keywords in (
        (np.array([[1, 0], [1, 1]]), {"invert": True}),
        (np.array([[1, 0], [1, 1]]), {"costs": True}),
    ):
        result = solve(array, **keywords)
        assert mazepath.draw_text(array, result) == mazepath.draw_text(Grid(array, **keywords), result)
    drawings = [mazepath.draw_text(OPEN, solve(OPEN, via=form([(2, 1)]))) for form in (list, iter)]
    assert drawings[0] == drawings[1]


def test_running_out_of_memory_is_explained():
    script = """
import resource, numpy, mazepath
solver = mazepath.Solver(numpy.zeros((8000, 8000), bool))
resource.setrlimit(resource.RLIMIT_AS, (1 << 28, 1 << 28))
solver.field((0, 0))
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120, check=False)
    assert "MemoryError: out of memory; try a smaller map" in run.stderr
