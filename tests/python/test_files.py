"""Reading, writing and drawing."""

import io
import math
import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import mazepath

MAZE = mazepath.generate((21, 31), seed=3)
THIN = b"+--+--+--+\n|S |    E|\n+  +  +--+\n|        |\n+--+--+--+\n"
ROS = "image: floor.pgm\nresolution: 5e-1\norigin: [-1, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"


@pytest.mark.parametrize(("name", "format"), [("m.txt", None), ("m.map", None), ("m.png", None), ("m", "classic")])
def test_a_written_maze_reads_back(name, format):
    mazepath.write_maze(name, MAZE, format=format)
    assert np.array_equal(mazepath.read_map(Path(name)).to_array(), MAZE.to_array())
    assert mazepath.read_map(name).moves == (8 if name == "m.map" else 4)


def test_pictures_of_every_kind():
    walls = MAZE.to_array().repeat(8, axis=0).repeat(8, axis=1)
    grey = np.where(walls, 0, 255).astype(np.uint8)
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.fromarray(grey).save("photo.jpg", quality=90)
    Image.fromarray(np.rot90(grey)).save("turned.jpg", exif=turned)
    Image.fromarray(grey).convert("P").save("palette.gif")
    Image.fromarray(grey).convert("RGB").save("colour.bmp")
    Image.fromarray(grey.astype(np.uint16) * 200 + 3000).save("deep.png")
    Image.fromarray(np.dstack([0 * grey] * 3 + [255 - grey])).save("transparent.png")
    for path in Path().iterdir():
        assert np.array_equal(mazepath.read_map(path).to_array(), walls), path


def test_a_thin_wall_maze_counts_its_own_cells_everywhere():
    maze = pickle.loads(pickle.dumps(mazepath.read_map(io.BytesIO(THIN))))
    assert (maze.shape, maze.starts, maze.goals, maze.thin_walls) == ((2, 3), [(0, 0)], [(0, 2)], True)
    path = [[0, 0], [1, 0], [1, 1], [0, 1], [0, 2]]
    solver, index = mazepath.Solver(maze), mazepath.Index(maze)
    for result in (
        mazepath.solve(maze, max_cost=4),
        next(mazepath.Routes(maze)),
        index.find_path((0, 0), (0, 2)),
        *mazepath.Batch(index).find_paths([(0, 0)], [(0, 2)]),
        *mazepath.Batch(maze).find_paths([(0, 0)], [(0, 2)], max_cost=4),
    ):
        assert (result.cost, result.path.tolist()) == (4, path)
    assert solver.field(max_cost=3).costs.tolist() == [[0, 3, math.inf], [1, 2, 3]]
    assert solver.field().path_to((0, 2)).tolist() == path
    assert index.distances([(0, 0)], [(0, 2)]).tolist() == [[4]]
    assert solver.is_walkable(path)
    assert not solver.is_walkable([(0, 0), (0, 1)])
    maze.set_open((1, 1), False)
    assert not solver.find_path()


def test_a_ros_map():
    Path("maps").mkdir()
    Path("maps/floor.yaml").write_text(ROS + "resolution: 7\nnegate: 1\n")  # the first of a repeated key counts
    Image.fromarray(np.array([[254, 205, 254], [254, 0, 254]], np.uint8)).save("maps/floor.pgm")
    assert mazepath.read_map("maps/floor.yaml").to_array().tolist() == [[0, 1, 0], [0, 1, 0]]
    maze = pickle.loads(pickle.dumps(mazepath.read_map("maps/floor.yaml", unknown="open")))
    assert maze.is_open((0, 1))
    assert maze.world.to_cell((0.4, 2.1)) == (1, 2)
    assert maze.world.to_position((1, 2)) == (0.25, 2.25)
    assert mazepath.read_trips(io.BytesIO(b"0.4,2.1,0.4,2.1\n"), maze, world=True).starts.tolist() == [[1, 2]]
    assert maze.world.to_cells(1.5) == 3


def test_reading_options_and_queries():
    assert mazepath.read_map(io.BytesIO(b"1,5\n,2\n"), costs=True).to_array().tolist() == [[1, 5], [math.inf, 2]]
    assert mazepath.read_map(io.BytesIO(b"1 0 1\n1 1 1\n"), wall="0").to_array().tolist() == [[0, 1, 0], [0, 0, 0]]
    trips = mazepath.read_trips(io.BytesIO(b"sx,sy,gx,gy\n1,0,29,20\n"), MAZE)
    assert (trips.starts.tolist(), trips.goals.tolist()) == ([[0, 1]], [[20, 29]])


def test_bad_files_are_named():
    mazepath.write_maze("whole.png", MAZE)
    for name, data, cause in [
        ("cut.png", Path("whole.png").read_bytes()[:70], "cannot be decoded"),
        ("1,2.txt", b"0 1 0\n0 7 0\n", "line 2.*costs=True"),
        ("empty.txt", b"", "empty"),
        ("keyless.yaml", ROS.replace("resolution", "scale").encode(), "resolution"),
        ("broken.yaml", ROS.encode() + b"[", "YAML"),
    ]:
        Path(name).write_bytes(data)
        with pytest.raises(ValueError, match=f"^{name}: .*{cause}"):
            mazepath.read_map(name)
    with pytest.raises(FileNotFoundError):
        mazepath.read_map("missing.txt")


def test_a_failed_write_leaves_no_file():
    result = mazepath.solve(MAZE)
    for name, maze, error in [
        ("p.gif", MAZE, ValueError),
        ("p.html", MAZE, ValueError),
        ("missing/p.png", MAZE, OSError),
        ("p.svg", [[0]], IndexError),
    ]:
        with pytest.raises(error):
            mazepath.write_picture(name, maze, result)
    assert not list(Path().iterdir())


def test_a_notebook_shows_what_draw_image_draws():
    solver = mazepath.Solver(MAZE)
    plain = mazepath.draw_image(MAZE)
    assert np.array_equal(Image.open(io.BytesIO(MAZE._repr_png_())), plain)
    for answer in mazepath.solve(MAZE.to_array()), solver.find_path(), solver.field():
        shown = Image.open(io.BytesIO(answer._repr_png_()))
        assert np.array_equal(shown, mazepath.draw_image(MAZE, pickle.loads(pickle.dumps(answer))))
        assert not np.array_equal(shown, plain)
    assert ElementTree.fromstring(solver.record()._repr_html_()).get("srcdoc").lower().startswith("<!doctype html")


def test_pictures_text_and_replays():
    solver = mazepath.Solver(MAZE)
    mazepath.write_picture("p.svg", MAZE, solver.find_path(), title="<a & b>")
    assert "<a & b>" in "".join(ElementTree.parse("p.svg").getroot().itertext())
    mazepath.write_picture("p.html", MAZE, [solver.record(algorithm=name) for name in ("dfs", "astar")])
    assert "astar" in Path("p.html").read_text()
    assert mazepath.draw_text([[0, 0, 0]], mazepath.Solver([[0, 0, 0]]).field((0, 0))).split() == ["0", "1", "2"]
    with pytest.raises(ValueError, match="columns"):
        mazepath.draw_text(MAZE, columns=5)


@pytest.mark.parametrize("mode", ["L", "RGB", "CMYK"])
@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_may_be_padded_but_not_corrupt(mode, progressive):
    walls = mazepath.generate((31, 31), seed=3).to_array().repeat(12, 0).repeat(12, 1)
    file = io.BytesIO()
    Image.fromarray(~walls).convert(mode).save(file, "JPEG", quality=90, progressive=progressive)
    whole = file.getvalue()

    def cost(data):
        return mazepath.solve(mazepath.read_map(io.BytesIO(data))).cost

    assert cost(whole[:-2] + bytes(500) + whole[-2:]) == cost(whole) < np.inf
    with pytest.raises(ValueError, match="Corrupt JPEG"):
        cost(whole[:-200] + whole[-100:])
