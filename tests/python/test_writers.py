"""No writer replaces a file that its maze was read from."""

import copy
import os
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest
import rasterio
import rioxarray

import mazepath

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
OPEN = np.zeros((2, 2), int)


def assert_kept(name, write):
    before = Path(name).read_bytes()
    with pytest.raises(FileExistsError, match="was read from this file"):
        write(name)
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize(
    "write",
    [
        mazepath.write_maze,
        mazepath.write_picture,
        lambda file, maze: mazepath.write_maze(file, copy.copy(maze)),
        lambda file, maze: mazepath.write_maze(file, pickle.loads(pickle.dumps(maze))),
        lambda file, maze: mazepath.write_picture(file, maze.to_array(), mazepath.solve(maze)),
        lambda file, maze: mazepath.Index(maze).save(file),
        lambda file, maze: mazepath.field(maze).write_geotiff(file),
    ],
)
def test_the_source_is_kept_by_any_name(write):
    mazepath.write_maze("maze.png", mazepath.generate((5, 7)))
    maze = mazepath.read_map("maze.png")
    Path("link.png").symlink_to("maze.png")
    Path("inner").mkdir()
    os.chdir("inner")
    for name in "../maze.png", "../link.png":
        assert_kept(name, lambda file: write(file, maze))
    for _ in range(2):
        write("maze.png", maze)


def test_every_file_of_a_map_is_kept():
    shutil.copytree(EXAMPLES, ".", dirs_exist_ok=True)
    Path("a.asc").write_text("ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n0 0\n0 0\n")
    Path("a.prj").write_text('LOCAL_CS["here"]')
    Path("links.csv").write_text("0,0,1,1\n")
    Path("heights.csv").write_text("5,6\n7,8\n")
    np.save("a.npy", OPEN)
    mazepath.field(mazepath.read_map("a.asc", costs=True), (0, 0), sources=True).write_geotiff("a.tif", "sources")
    for maze, names in [
        (mazepath.read_map("office.yaml"), ["office.yaml", *Path().glob("office.p*")]),
        (mazepath.read_map("a.asc", costs=True), ["a.asc", "a.prj"]),
        (mazepath.Grid(OPEN, links="links.csv", heights="heights.csv"), ["links.csv", "heights.csv"]),
        (mazepath.Grid(np.load("a.npy", "r")), ["a.npy"]),
        (mazepath.Grid(rasterio.open("a.tif"), costs=True), ["a.tif"]),
        (mazepath.Grid(rioxarray.open_rasterio("a.tif"), costs=True), ["a.tif"]),
        (mazepath.Grid(OPEN, heights=rasterio.open("a.tif")), ["a.tif"]),
    ]:
        solver = mazepath.Solver(maze)
        for name in names:
            assert_kept(name, solver.field(solver.nearest_usable((0, 0))).write_geotiff)
