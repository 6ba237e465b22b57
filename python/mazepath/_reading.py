"""Reads maps and queries from files. Pictures and YAML are decoded here, and the library's readers do the rest."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _core, _levels, _pictures, _raster_files
from ._files import Source, add_files, contents, named
from ._grid import Grid, Map
from ._heights import Layer, layer_of_file, map_with_heights
from ._keywords import ReadKeywords, add_links, reading_options
from ._types import FilePath


def read_map(file: FilePath | BinaryIO, **keywords: Unpack[ReadKeywords]) -> Map:
    """Reads text, a picture, a raster, an array, a game's level or a ROS map's YAML file, detected by content.

    See `Reading` for how to read it, and `Features` for links and heights.
    """
    colour = keywords.get("wall_colour")
    if colour is not None and not isinstance(colour, str):
        keywords["wall_colour"] = ",".join(map(str, colour)) or repr(colour)
    if isinstance(ends := keywords.get("ends"), Iterator):
        keywords["ends"] = tuple(ends)
    reading_options(keywords)  # A bad keyword is refused before the file is opened.
    costs, invert, floors = (bool(keywords.get(flag)) for flag in ("costs", "invert", "floors"))
    threshold = keywords.get("threshold")
    chooses_walls = keywords.get("wall") or invert or threshold is not None or colour
    source = Source(file, may_be_folder=costs or bool(keywords.get("tiles") or "heights" in keywords))

    def read(costs: bool) -> _core.Map:
        options = reading_options({**keywords, "costs": costs})
        plan = _core.plan_reading(source.head, options, source.path)
        if plan.reader == "level":
            compiled = _levels.read_level(source.data, source.folder, options)
        elif plan.reader == "ros":
            compiled = _read_ros(source.data, source.folder, options)
        elif plan.reader == "picture":
            compiled = _read_picture(source, plan, options, keywords)
        elif plan.reader == "grey":
            compiled = _read_grey_costs(source.data)
        elif plan.reader == "raster":
            compiled = _raster_files.read_costs(source.head, source.path, options)
        else:
            compiled = _core.parse_map(source.data, options)
            if plan.has_sidecars and source.path:
                is_maze = not (costs or keywords.get("tiles") or keywords.get("wall"))
                compiled = _raster_files.with_sidecars(compiled, source.path, is_maze)[0]
        plan.finish(options, compiled)
        return compiled

    def own_numbers() -> Layer:
        return layer_of_file(source, str(keywords.get("layer") or ""), floors)

    with named(file):
        if keywords.get("heights") is None:
            compiled = read(costs)
        else:
            own = None if keywords.get("tiles") or (chooses_walls and not costs) else own_numbers
            compiled = map_with_heights(read, costs, keywords["heights"], own, floors)
    add_files(compiled, source.files)
    add_links(compiled, keywords.get("links"))
    return Map._of(compiled)


def _read_picture(
    source: Source, plan: _core.ReadPlan, options: _core.ReadOptions, keywords: ReadKeywords
) -> _core.Map:
    threshold, invert, page = keywords.get("threshold"), bool(keywords.get("invert")), keywords.get("page") or 1

    def decode() -> _core.Map:
        stack = _pictures.read_stack(source.data, threshold, invert, options) if plan.format == "TIFF" else None
        return stack or _core.read_picture(*_pictures.decode(source.data, page), options, source.data)

    try:
        if plan.has_sidecars or (plan.format == "TIFF" and _pictures.is_georeferenced(source.data)):
            compiled = _raster_files.read_placed_picture(source.head, source.path, decode)
        else:
            compiled = decode()
    except ValueError as error:
        if plan.format != "TIFF" or "costs" in str(error):
            raise
        raise ValueError(f"{error}. For a raster of costs add costs=True") from None
    if plan.format == "TIFF" and len(compiled.shape()) == 2:
        _pictures.tiff_pages(source.data, 1).set_voxel_size(compiled)
    return compiled


def _read_grey_costs(data: bytes) -> _core.Map:
    compiled = _core.Map.from_array(_pictures.decode_costs(data), True)
    compiled.describe("grey picture", "samples are costs")
    return compiled


def _parse_yaml(data: bytes) -> _levels.Element:
    import yaml

    def text(node: yaml.Node) -> str:
        return str(node.value) if isinstance(node, yaml.ScalarNode) else ""

    def items(node: yaml.Node) -> list[_levels.Element]:
        return [("", text(item), []) for item in node.value] if isinstance(node, yaml.SequenceNode) else []

    try:
        # PyYAML refuses the tabs that YAML allows between tokens.
        root = yaml.compose(data.replace(b"\t", b" "), yaml.SafeLoader)
    except yaml.YAMLError as error:
        raise ValueError(f"the ROS map's YAML is not valid: {error}") from error
    if not isinstance(root, yaml.MappingNode):
        raise ValueError("a ROS map's YAML file needs a 'name: value' on each line")
    return "", "", [(text(key), text(value), items(value)) for key, value in root.value]


def _read_ros(data: bytes, folder: Path, options: _core.ReadOptions) -> _core.Map:
    files: list[Path] = []

    def decode(name: str) -> NDArray[np.uint8]:
        files.append(folder / name)
        with contents(folder / name) as image:
            if not _core.picture_format(image):
                raise ValueError("this is not a picture; name a PGM, PNG or BMP file after 'image:'")
            return _pictures.decode(image).pixels

    compiled = _core.read_ros(_parse_yaml(data), decode, options)
    add_files(compiled, files)
    return compiled


class Trips(NamedTuple):
    """Queries for a `Batch`. `lengths` are those that a scenario publishes, and NaN for a table."""

    starts: NDArray[np.int32]
    goals: NDArray[np.int32]
    lengths: NDArray[np.float64]


def read_trips(file: FilePath | BinaryIO, grid: Grid, *, world: bool = False, unit: float | None = None) -> Trips:
    """Reads a Moving AI scenario for `grid`, or a table of sx,sy,gx,gy. The points come back as (row, column).

    With `world=True`, a table holds positions on a raster, a ROS map or a level. Those are the centres of an agent
    of the size `unit`.
    """
    with contents(file) as data:
        return Trips(*_core.read_trips(data, grid._map, {"world": bool(world), "unit": unit}))
