"""Live occupancy grids, poses, and a robot's size in metres."""

import array
import math
import pickle
from pathlib import Path
from types import SimpleNamespace as Message

import numpy as np
import pytest

import mazepath
from mazepath import Position

# The lowest row comes first.
DATA = np.array([[0, 0, 0, 0], [0, 100, -1, 0], [0, 99, 70, 0]], np.int8)


def message(data, yaw=0.0):
    turn = Message(x=0, y=0, z=math.sin(yaw / 2), w=math.cos(yaw / 2))
    origin = Message(position=Message(x=-1, y=2), orientation=turn)
    info = Message(width=data.shape[1], height=len(data), resolution=float(np.float32(0.05)), origin=origin)
    return Message(info=info, data=array.array("b", data.tobytes()))


def test_a_message_or_an_array_is_the_same_map_as_a_file():
    with Path("map.pgm").open("wb") as picture, Path("map.yaml").open("w") as settings:
        picture.write(b"P5 4 3 255\n" + DATA[::-1].tobytes())
        settings.write("image: map.pgm\nmode: raw\nresolution: 0.05\norigin: [-1, 2, 0.5]\nnegate: 0\n")
        settings.write("occupied_thresh: 0.65\nfree_thresh: 0.2\n")
    saved = mazepath.read_map("map.yaml")
    arrays = [DATA, DATA.tolist(), DATA.view(np.uint8), DATA.astype(float), np.ma.masked_less(DATA.astype(int), 0)]
    maps = [mazepath.read_occupancy(data, resolution=0.05, origin=(-1, 2, 0.5)) for data in arrays]
    for live in [*maps, mazepath.read_occupancy(message(DATA, 0.5))]:
        assert (live.to_array().tolist(), live.moves) == (saved.to_array().tolist(), 8)
        assert live.world.transform == pytest.approx(saved.world.transform, abs=1e-12)


def test_an_update_keeps_the_options_and_reaches_a_solver():
    live = pickle.loads(pickle.dumps(mazepath.read_occupancy(message(DATA), occupied=65, unknown="open")))
    solver = mazepath.Solver(live, world=True, moves=4)
    ends = Position(-0.99, 2.14), Position(-0.81, 2.14)
    assert solver.find_path(*ends).cost == pytest.approx(0.35)
    assert live.update_occupancy(np.where(DATA == 100, -1, DATA)) == 1
    assert solver.find_path(*ends).cost == pytest.approx(0.25)
    with pytest.raises(ValueError, match="make a new map"):
        live.update_occupancy(message(DATA[:2]))


def test_a_wrong_call_names_the_right_one():
    with pytest.raises(ValueError, match=r"holds 100.*read_occupancy") as error:
        mazepath.Grid(DATA)
    assert "costs=True" not in str(error.value)
    for data, cause in [
        (DATA.ravel(), "shape"),
        (DATA / 200, "whole number"),
        (DATA > 0, "not bool"),
        (DATA + 1, "0 to 100"),
    ]:
        with pytest.raises(ValueError, match=cause):
            mazepath.read_occupancy(data, resolution=1, origin=(0, 0))
    with pytest.raises(ValueError, match="needs its resolution"):
        mazepath.read_occupancy(DATA)


def test_a_square_robot_is_measured_in_metres_and_placed_by_its_centre():
    data = np.zeros((10, 10))
    data[:6, 5] = 100
    room = mazepath.read_occupancy(data, resolution=0.1, origin=(0, 0))
    ends = Position(0.2, 0.2), Position(0.8, 0.2)
    assert mazepath.solve(room, *ends, world=True, unit=0.41, snap=True, max_cost=9, nearest=True).status == "nearest"
    robot = mazepath.Solver(room, world=True, unit=0.4)
    result = robot.find_path(*ends)
    assert result.path_m[[0, -1]] == pytest.approx(np.array([[0.2, 0.2], [0.8, 0.2]]))
    assert result.path_m[:, 1].max() == pytest.approx(0.8)
    assert result.to_geojson()["features"][0]["geometry"]["coordinates"][0] == pytest.approx([0.2, 0.2])
    assert pickle.loads(pickle.dumps(mazepath.Index(room, world=True, unit=0.4))).find_path(*ends).cost == result.cost
    poses = result.poses(0.04)
    assert np.hypot(*np.diff(poses[:, :2], axis=0).T).max() <= 0.04 + 1e-9
    assert poses[:-1, 2] == pytest.approx(np.arctan2(*np.diff(poses[:, 1::-1], axis=0).T))
    assert [*map(robot.is_walkable, (poses[3:], result.path_m, ends))] == [True, True, False]
    with pytest.raises(ValueError, match="for metres add world=True"):
        mazepath.Solver(room, unit=0.4)
