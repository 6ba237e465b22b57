"""Tiled's shapes against Shapely, and the editor's coordinates in every kind of answer."""

import copy
import io
import json
import math
import pickle
import random

import numpy as np
import pytest
import shapely
from shapely import affinity

import mazepath
from mazepath import Position

WIDTH, HEIGHT = 32, 16


def read(level, **keywords):
    whole = {"tiledversion": "1.10", "tilewidth": WIDTH, "tileheight": HEIGHT, **level}
    return mazepath.read_map(io.BytesIO(json.dumps(whole).encode()), **keywords)


def cell_on_screen(level, x, y):
    if level["orientation"] == "orthogonal":
        return shapely.box(x * WIDTH, y * HEIGHT, (x + 1) * WIDTH, (y + 1) * HEIGHT)
    if level["orientation"] == "isometric":
        return on_screen(level, shapely.box(x * HEIGHT, y * HEIGHT, (x + 1) * HEIGHT, (y + 1) * HEIGHT))
    are_rows, side = level["staggeraxis"] == "y", level["hexsidelength"] * (level["orientation"] == "hexagonal")
    (along, line), (wide, high) = ((x, y), (WIDTH, HEIGHT)) if are_rows else ((y, x), (HEIGHT, WIDTH))
    left = (along + (line % 2 == (level["staggerindex"] == "odd")) / 2) * wide
    top, slope = line * (high + side) / 2, (high - side) / 2
    rim = [(0.5, 0), (1, slope), (1, high - slope), (0.5, high), (0, high - slope), (0, slope)]
    return shapely.Polygon([(left + a * wide, top + b)[:: 1 if are_rows else -1] for a, b in rim])


def on_screen(level, shape):
    ratio = WIDTH / HEIGHT / 2
    is_isometric = level["orientation"] == "isometric"
    return affinity.affine_transform(shape, [ratio, -ratio, 0.5, 0.5, 0, 0]) if is_isometric else shape


def random_level(draw, orientation):
    """An infinite map of 8 by 8 cells, and its walls with no offset."""
    first = draw.choice([0, -4]), draw.choice([0, -6])
    data = [int(draw.random() < 0.15) for _ in range(64)]
    chunk = {"x": first[0], "y": first[1], "width": 8, "height": 8, "data": data}
    layout = {"staggeraxis": draw.choice("xy"), "staggerindex": draw.choice(["odd", "even"]), "hexsidelength": 8}
    layers = [{"type": "tilelayer", "name": "walls", "chunks": [chunk]}]
    cells = [(first[1] + y, first[0] + x) for y in range(8) for x in range(8)]
    return {"orientation": orientation, "infinite": True, "layers": layers, **layout}, cells, data


def random_object(draw, level, offset):
    x, y, width, height = (draw.randrange(low, high, 4) for low, high in [(-60, 120), (-60, 80), (4, 90), (4, 60)])
    item = {"x": x, "y": y, "width": width, "height": height, "rotation": draw.choice([0, 0, 90, 33.3, -170])}
    shape, kind = shapely.box(0, 0, width, height), draw.randrange(3)
    if kind == 1:
        item["ellipse"] = True
        shape = affinity.scale(shapely.Point(1, 1).buffer(1, 200), width / 2, height / 2, origin=(0, 0))
    elif kind == 2:
        turns = [(i * math.pi / 3, draw.uniform(5, 70)) for i in range(6)]
        shape = shapely.Polygon([(far * math.cos(angle), far * math.sin(angle)) for angle, far in turns])
        item["polygon"] = [{"x": a, "y": b} for a, b in shape.exterior.coords[:-1]]
    corner = on_screen(level, shapely.Point(x, y))
    turned = affinity.rotate(on_screen(level, shape), item["rotation"], (0, 0))
    return item, affinity.translate(turned, corner.x + offset[0], corner.y + offset[1])


@pytest.mark.parametrize("orientation", ["orthogonal", "isometric", "staggered", "hexagonal"])
def test_a_cell_is_a_wall_if_a_shape_overlaps_its_inside(orientation):
    draw = random.Random(orientation)
    for _ in range(60):
        level, cells, data = random_level(draw, orientation)
        offset = draw.choice([(0, 0), (8, -5)])
        items, shapes = zip(*(random_object(draw, level, offset) for _ in range(2)), strict=True)
        group = {"type": "objectgroup", "name": "Collisions", "objects": items}
        level["layers"].append({"type": "group", "offsetx": offset[0], "offsety": offset[1], "layers": [group]})
        grid = read(level)
        assert grid.first_tile == cells[0]
        for (y, x), tile, is_wall in zip(cells, data, grid.to_array().flat, strict=True):
            cell = cell_on_screen(level, x, y)
            assert grid.is_open((y, x)) != is_wall
            if tile or shapely.intersects(shapes, cell.buffer(-0.03)).any():
                assert is_wall
            elif shapely.area(shapely.intersection(shapes, cell)).max() < 1e-9:
                assert not is_wall


@pytest.mark.parametrize("orientation", ["orthogonal", "staggered", "hexagonal"])
def test_steps_join_the_cells_that_touch_on_the_screen(orientation):
    draw = random.Random(orientation)
    for _ in range(12):
        level, cells, data = random_level(draw, orientation)
        grid = read(level)
        opened = [cell for cell, tile in zip(cells, data, strict=True) if not tile]
        outlines = {(y, x): cell_on_screen(level, x, y) for y, x in opened}
        start, link = opened[0], (opened[3], opened[-1])
        if draw.random() < 0.5:
            grid.add_link(*link)
        steps, queue = {start: 0}, [start]
        for here in queue:
            for there in opened:
                is_joined = outlines[here].intersection(outlines[there]).length > 1 or (here, there, 1) in grid.links
                if is_joined and there not in steps:
                    steps[there] = steps[here] + 1
                    queue.append(there)
        solver = mazepath.Solver(pickle.loads(pickle.dumps(grid)), tile_costs={0: 1, 1: "wall"})
        field, reach = solver.field(start), solver.reach(start)
        assert field.costs.ravel().tolist() == [steps.get(cell, math.inf) for cell in cells]
        assert [*map(tuple, reach.cells)] == sorted(steps)
        plan = mazepath.mapf(grid, [start], [queue[-1]], tile_costs={0: 1, 1: "wall"})
        assert [steps[tuple(cell)] for cell in plan.paths[0]] == list(range(steps[queue[-1]] + 1))
        assert all(
            steps[tuple(cell)] < cost or cost == 0
            for cell, cost in zip(reach.cells + reach.steps, reach.costs, strict=True)
        )
        for path in solver.find_path(start, queue[-1]).path, field.path_to(queue[-1]):
            assert [steps[tuple(cell)] for cell in path] == [*range(steps[queue[-1]] + 1)]
            assert solver.is_walkable(path)
        assert mazepath.draw_text(grid, solver.find_path(start, queue[-1])).count("S") == 1
        assert field._repr_png_()
        assert solver.record(start, queue[-1])._repr_html_()


def test_a_tiles_shape_follows_its_flips_and_its_image():
    tile = {"id": 0, "objectgroup": {"objects": [{"x": 1, "y": 1, "width": 6, "height": 6}]}}
    tileset = {"firstgid": 1, "tilewidth": 2 * WIDTH, "tileheight": 2 * HEIGHT, "tiles": [tile]}
    for flips, wall in [(0, (2, 1)), (4, (2, 2)), (2, (3, 1)), (1, (0, 1)), (3, (3, 1))]:
        layer = {"type": "tilelayer", "width": 4, "height": 4, "data": [0] * 13 + [1 + (flips << 29), 0, 0]}
        assert np.argwhere(read({"tilesets": [tileset], "layers": [layer]}).to_array()).tolist() == [[*wall]]


@pytest.fixture
def west():
    chunk = {"x": -4, "y": -2, "width": 4, "height": 2, "data": [0, 1, 0, 0, 0, 0, 0, 0]}
    things = [
        {"name": "player", "x": -120, "y": -30, "point": True},
        {"name": "chest", "type": "loot", "x": -64, "y": -32, "width": 64, "height": 16},
        {"type": "loot", "x": -96, "y": 0, "width": 32, "height": 32, "gid": 5},
    ]
    layers = [{"type": "tilelayer", "chunks": [chunk]}, {"type": "objectgroup", "name": "things", "objects": things}]
    return read({"infinite": True, "layers": layers})


def test_ends_are_names_pixels_or_the_editors_cells(west):
    for level in west, copy.copy(west), pickle.loads(pickle.dumps(west)):
        assert (level.object_names, level.cells_of("loot").tolist()) == (
            ["chest", "loot", "player"],
            [[-2, -2], [-2, -1], [-1, -3]],
        )
        assert mazepath.solve(level, "player", "chest").path.tolist() == [
            [-2, -4],
            [-1, -4],
            [-1, -3],
            [-1, -2],
            [-2, -2],
        ]
        result = mazepath.solve(level, Position(-120, -30), "loot", world=True)
        assert (result.cost, result.path_m[-1].tolist()) == (48, [-80, -8])
    assert mazepath.solve(west, "player", "player", via="loot").cost == 8
    assert mazepath.solve(west, "player", "right", avoid="loot").status == "no_path"
    assert mazepath.field(west, "player").costs[1].tolist() == [1, 2, 3, 4]
    with pytest.raises(ValueError, match="give one of 'chest', 'loot', 'player'"):
        mazepath.solve(west, "hero", "chest")
    with pytest.raises(IndexError, match=r"from \(-2, -4\) to \(-1, -1\)"):
        mazepath.solve(west, (0, 0), "chest")


def test_a_mask_begins_at_the_first_tile(west):
    mask = np.array([[True, False, False, True], [False] * 4])
    field = mazepath.field(west, goal=mask, sources=True)
    assert (field.costs[1].tolist(), field.sources[1, [0, 3]].tolist()) == ([1, 2, 2, 1], [0, 1])
    west.set_open(mask, False)
    assert not west.is_open((-2, -4))
