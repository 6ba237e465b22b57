"""Reads maps and queries from files. Pictures and YAML are decoded here, and the library's readers do the rest."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO, Literal, NamedTuple, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _core, _levels, _pictures, _rasters
from ._features import add_links, check_features
from ._files import add_files, contents
from ._grid import Grid, Map
from ._heights import Layer, layer_of_file, map_with_heights
from ._types import Features, FilePath, Points


def read_map(
    file: FilePath | BinaryIO,
    *,
    costs: bool = False,
    wall: str = "",
    invert: bool = False,
    unknown: Literal["wall", "open"] = "wall",
    ends: Points = (),
    threshold: int | None = None,
    wall_colour: str | tuple[int, int, int] = "",
    layer: str | int = "",
    level: str | int = "",
    **features: Unpack[Features],
) -> Map:
    """Reads text, a picture, a raster, an array, a game's level or a ROS map's YAML file, known by its content.

    costs: Numbers are costs, as are the samples of a GeoTIFF or a grey picture. NaN, infinite, negative and empty cells
        are walls, and so are those with no data.
    wall: The symbols that are walls; "0" where 1 is open.
    invert: Swaps wall and floor.
    unknown: What the unknown cells of a ROS map are.
    ends: Points that you will use. The outside of a picture's maze is shut, but not around these.
    threshold: In a picture, a brightness below this, of 0 to 255, is dark.
    wall_colour: In a picture, the walls' colour: a name, "#rrggbb" or (red, green, blue). `threshold` is then how far
        from it each of a wall's channels may be.
    layer, level: In a file of Tiled or LDtk, which to read: its name, or its number from 1.
    features: See `Features` for links, heights, floors, arrows, keys and tiles.
    """
    check_features(features)
    colour = wall_colour if isinstance(wall_colour, str) else ",".join(map(str, wall_colour)) or repr(wall_colour)
    floors, arrows, keys, tiles = map(features.get, ("floors", "arrows", "keys", "tiles"))
    walls = {"wall": wall, "invert": invert, "unknown": unknown, "threshold": threshold, "wall_colour": colour}
    chooses_walls = wall or invert or threshold is not None or wall_colour
    name = getattr(file, "name", "") if hasattr(file, "read") else file
    path = Path(name).absolute() if name and not isinstance(name, int) else None

    def read(costs: bool) -> _core.Map:
        options = _core.ReadOptions(costs=costs, ends=ends, layer=layer, level=level, **walls, **features)
        if _core.level_syntax(data):
            return _levels.read_level(data, Path(name).parent if path else Path(), options)
        if layer or level:
            raise ValueError("only Tiled and LDtk files have layers and levels; leave them out")
        kind = _core.picture_format(data)
        if not kind:
            return (
                _read_ros(data, Path(name).parent, options)
                if _core.is_ros_yaml(data)
                else _read_other(data, path, options)
            )
        if arrows or keys or (floors and kind != "TIFF"):
            raise ValueError("a picture cannot serve arrows, keys or floors; leave them out")
        if (costs or tiles) and kind != "SVG":
            if chooses_walls or (costs and tiles):
                raise ValueError("each sample is a cost or a tile; leave out the options that choose walls")
            compiled = _read_picture_of_costs(data, options)
            _core.heed_sidecars(path or "-", compiled)
            if tiles:
                compiled.costs_to_tiles()
            return compiled
        try:
            dark = _pictures.decode_stack(data, threshold, options)
            return _read_picture(data, options) if dark is None else _read_stack(dark, bool(invert))
        except ValueError as error:
            if kind != "TIFF":
                raise
            raise ValueError(f"{error}. For a raster of costs add costs=True") from None

    def own_numbers() -> Layer:
        return layer_of_file(data, None, bool(floors))._replace(source=path)

    with contents(file) as data:
        if features.get("heights") is None:
            compiled = read(costs)
        else:
            own = None if tiles or (chooses_walls and not costs) else own_numbers
            compiled = map_with_heights(read, costs, features["heights"], own, bool(floors))
    add_files(compiled, [path, f"{path}.aux.xml"] if path else [])
    add_links(compiled, features.get("links"))
    return Map._of(compiled)


def _read_other(data: bytes, path: Path | None, options: _core.ReadOptions) -> _core.Map:
    compiled = _core.parse_map(data, options)
    if compiled.details()["world"]:
        _core.heed_sidecars(path or "-", compiled)
    return compiled


def _read_picture(data: bytes, options: _core.ReadOptions) -> _core.Map:
    picture = _pictures.decode(data)
    assert picture
    return _core.read_picture(picture.pixels, picture.note, options, data)


def _read_stack(dark: NDArray[np.bool_], invert: bool) -> _core.Map:
    compiled = _core.Map.from_array(dark != invert, False)
    compiled.describe("TIFF stack", f"{'light' if invert else 'dark'} cells are walls")
    return compiled


def _read_picture_of_costs(data: bytes, options: _core.ReadOptions) -> _core.Map:
    if _core.picture_format(data) == "TIFF":
        return _rasters.read_geotiff(data, options)
    compiled = _core.Map.from_array(_pictures.decode_costs(data), True)
    compiled.describe("grey picture", "samples are costs")
    return compiled


def _read_ros(data: bytes, folder: Path, options: _core.ReadOptions) -> _core.Map:
    import yaml

    class Loader(yaml.SafeLoader):
        """As in ROS and the command, the first of a repeated key counts."""

        def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
            return super().construct_mapping(yaml.MappingNode(node.tag, node.value[::-1]), deep)

    try:
        # PyYAML refuses the tabs that YAML allows between tokens.
        settings = {"mode": "trinary", **yaml.load(data.replace(b"\t", b" "), Loader)}
    except (yaml.YAMLError, TypeError) as error:
        raise ValueError(f"the ROS map's YAML needs a 'name: value' on each line: {error}") from error

    def setting(key: str, convert: Callable[[Any], Any], example: str) -> Any:
        try:
            return convert(settings[key])
        except (KeyError, TypeError, ValueError):
            raise ValueError(f"the ROS map has no usable {key}; write a line such as '{key}: {example}'") from None

    def three_numbers(values: Any) -> tuple[float, float, float]:
        x, y, yaw = map(float, values)
        return x, y, yaw

    arguments = (
        setting("resolution", float, "0.05"),
        setting("origin", three_numbers, "[0, 0, 0]"),
        setting("negate", int, "0") != 0,
        setting("occupied_thresh", float, "0.65"),
        setting("free_thresh", float, "0.196"),
        setting("mode", str, "trinary"),
    )
    file = folder / setting("image", Path, "map.pgm")
    with contents(file) as image:
        picture = _pictures.decode(image)
        if picture is None:
            raise ValueError("this is no picture; name a PGM, PNG or BMP file after 'image:'")
    compiled = _core.read_ros(picture.pixels, options, *arguments)
    add_files(compiled, [file])
    return compiled


class Trips(NamedTuple):
    """Queries for a `Batch`. `lengths` are those that a scenario publishes, and NaN for a table."""

    starts: NDArray[np.int32]
    goals: NDArray[np.int32]
    lengths: NDArray[np.float64]


def read_trips(file: FilePath | BinaryIO, grid: Grid, *, world: bool = False) -> Trips:
    """Reads a Moving AI scenario for `grid`, or a table of sx,sy,gx,gy. The points come back as (row, column).

    With `world=True`, a table holds positions on a raster or a ROS map.
    """
    with contents(file) as data:
        return Trips(*_core.read_trips(data, grid._map, bool(world)))
