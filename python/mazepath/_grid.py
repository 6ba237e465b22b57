"""Grids: made from an array, read from a file, or generated."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Self, TypeAlias, Unpack, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import as_cells, as_lines, as_lines_of_floors
from ._axes import axes_of, only_variable, without_band
from ._files import add_files, files_of
from ._heights import layer_of, map_with_heights
from ._keywords import FEATURES, Features, add_link, add_links, reading_options
from ._occupancy import occupancy_of
from ._options import Generating, Rules
from ._pictures import for_notebook
from ._rasters import is_raster, map_of_raster, measure_again, raster_of
from ._sites import cells_of_mask
from ._tiles import map_of_tiles, tile_of, tiles_of
from ._types import Point, Points


def _map_of_lines(lines: list[str], costs: bool, invert: bool, features: Features) -> _core.Map:
    # A file may have a title and empty lines around its maze, but here each line is a row.
    text = "\n".join(line if line.strip() or features.get("tiles") else "." * len(line) for line in lines)
    compiled = _core.parse_map(text.encode(), reading_options({"costs": costs, "invert": invert, **features}))
    rows = sum(map(bool, lines)) if features.get("floors") else len(lines)
    if not compiled.details()["thin_walls"] and math.prod(compiled.shape()[:-1]) != rows:
        raise ValueError("each string must be a row of the maze; read other text with mazepath.read_map")
    return compiled


def _map_of_cells(array: ArrayLike, costs: bool, invert: bool, features: Features) -> _core.Map:
    if lines := as_lines(array):
        return _map_of_lines(lines, costs, invert, features)
    if features.get("floors") and (lines := as_lines_of_floors(array)):
        return _map_of_lines(lines, costs, invert, features)
    if features.get("arrows") or features.get("keys"):
        raise ValueError("arrows and keys are drawn in text; pass a list of strings")
    if features.get("tiles"):
        if costs or invert:
            raise ValueError("a cell's kind of tile decides its cost; leave out costs=True and invert=True")
        return map_of_tiles(array)
    if is_raster(array):
        return map_of_raster(raster_of(array), costs, invert)
    return _core.Map.from_array(as_cells(array, costs, invert), costs)


def _map_of(array: ArrayLike, costs: bool, invert: bool, features: Features) -> _core.Map:
    def make(as_costs: bool) -> _core.Map:
        compiled = _map_of_cells(array, as_costs, invert, features)
        if type(array) is not np.ndarray:
            compiled.axes.update(axes_of(without_band(array)))
            add_files(compiled, files_of(array))
        return compiled

    if features.get("heights") is None:
        return make(costs)
    has_no_heights = invert or features.get("tiles") or getattr(array, "dtype", None) == np.dtype(bool)
    own = None if has_no_heights else lambda: layer_of(array)
    return map_with_heights(make, costs, features["heights"], own, bool(features.get("floors")))


def _listed(values: Any) -> list[Any]:
    return [values] if isinstance(values, str) or np.ndim(values) == 0 else list(values)


def _from_first_tile(tiles: Any, links: Any, first: tuple[int, ...]) -> tuple[Any, Any]:
    """A pickle of version 1.1 counts the blocked cells and the links of an infinite level from its first cell."""
    if not any(first):
        return tiles, links
    moved = [(np.add(start, first), np.add(goal, first), cost) for start, goal, cost in links]
    return (tiles[0], tiles[1] + first, *tiles[2:]), moved


class Grid:
    """The cells of a maze, copied from an array, for many queries and for edits.

    1, True or a masked cell is a wall, and 0 is open. With `costs=True` the numbers are the costs of the cells,
    and NaN, infinite, negative and masked cells are walls. With `invert=True`, 1 and True are open and 0 is a wall.
    A list of strings is read as the lines of a text file are. A rasterio dataset or an xarray array keeps its `world`,
    and its cells with no data are walls. A 3D array has floors. See `Features` for tiles, links, heights and more.

    Threads may share a grid: an edit waits for the searches that are under way.
    """

    __slots__ = ("_map",)

    def __init__(
        self, array: ArrayLike, *, costs: bool = False, invert: bool = False, **features: Unpack[Features]
    ) -> None:
        if unknown := features.keys() - FEATURES:
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        reading_options(features)  # It refuses a flag that is not True or False.
        self._map = _map_of(
            only_variable(array), _core.to_flag("costs", costs), _core.to_flag("invert", invert), features
        )
        add_links(self._map, features.get("links"))

    @classmethod
    def _of(cls, compiled: _core.Map) -> Self:
        grid = cls.__new__(cls)
        grid._map = compiled
        return grid

    @property
    def shape(self) -> tuple[int, ...]:
        """(rows, columns), or (floors, rows, columns)."""
        return self._map.shape()

    @property
    def has_costs(self) -> bool:
        """Whether any cell was given a cost."""
        return self._map.has_costs()

    @property
    def world(self) -> _core.World | None:
        """Converts between cells and positions, on a raster, a robot's map or a level."""
        return self._map.placing()[0]

    def is_open(self, point: Point) -> bool:
        """False for a wall."""
        return self._map.cost(point) < math.inf

    def cost(self, point: Point) -> float:
        """A cell's cost: 1 where it was given none, and infinity for a wall."""
        return self._map.cost(point)

    def set_open(self, point: Point | Points, is_open: bool | ArrayLike) -> None:
        """Opens or blocks cells, in constant time for each. Solvers see the edit. A blocked cell keeps its cost.

        Like `set_cost` and `set_tile`, it takes one point, many, or a mask; and one value, or one for each point.
        """
        self._map.set_open(self._cells(point), [*map(bool, _listed(is_open))])

    def set_cost(self, point: Point | Points, cost: float | ArrayLike) -> None:
        """Gives cells a cost and opens them. A NaN, infinite or negative cost blocks them."""
        self._map.set_cost(self._cells(point), [*map(float, _listed(cost))])

    def _cells(self, points: Point | Points) -> Point | Points:
        cells = cells_of_mask(points, self._map)
        return points if cells is None else cells

    @property
    def tiles(self) -> NDArray[Any] | None:
        """A copy of the kinds of tile, if it keeps them: integers, or strings if any is a symbol."""
        kept = self._map.tiles()
        return None if kept is None else tiles_of(kept[0].reshape(self.shape))

    def tile(self, point: Point) -> int | str | None:
        """A cell's kind of tile; None where a raster has no data."""
        return tile_of(self._map.tile(point))

    def set_tile(self, point: Point | Points, tile: int | str | ArrayLike) -> None:
        """Changes cells' kind of tile. Each solver sees that through its own `tile_costs`."""
        self._map.set_tile(self._cells(point), _listed(tile))

    @property
    def links(self) -> list[tuple[tuple[int, ...], tuple[int, ...], float]]:
        """The start, the goal and the cost of each link. A link has one direction."""
        return self._map.links()

    def add_link(self, start: Point, goal: Point, cost: float = 1, both: bool = False) -> None:
        """Adds a step of this cost, in constant time. Of two links between two cells, the cheaper stays."""
        add_link(self._map, start, goal, cost, both)

    def remove_link(self, start: Point, goal: Point) -> bool:
        """Removes the link in this direction only, in constant time. False if there was none."""
        return self._map.remove_link(start, goal)

    def count_regions(self, **rules: Unpack[Rules]) -> int:
        """The number of connected components under these `Rules`."""
        return self._map.count_regions(rules)

    def to_array(self) -> NDArray[Any]:
        """A copy of the cells: True for walls, or, if the grid has costs, those with infinity for walls.

        A thin-wall maze comes with its walls as cells, and its own (row, column) at (2 * row + 1, 2 * column + 1).
        """
        walls, costs = self._map.arrays()
        cells = walls if costs is None else np.where(walls, np.inf, costs)
        if self._map.details()["stagger"]:
            return np.reshape(cells[tuple(self._map.grid_points().T)], self.shape)
        if len(self.shape) == 2:
            return cells
        # The compiled map has a row of walls between each two floors.
        return np.delete(cells, np.s_[self.shape[1] :: self.shape[1] + 1], axis=0).reshape(self.shape)

    def __repr__(self) -> str:
        return f"<mazepath.{type(self).__name__} of shape {self.shape}{', with costs' if self.has_costs else ''}>"

    def _repr_png_(self) -> bytes:
        return for_notebook(_core.Scene(self._map, None, None, {}, None, None), self.shape)

    def __getstate__(self) -> tuple[Any, ...]:
        walls, costs = self._map.arrays()
        cells = np.packbits(walls, axis=1), walls.shape[1], costs
        later = self._map.planes(), self.links, self._map.tiles(), self._map.axes
        files = [str(file) for file in self._map.files()]
        return *cells, self._map.picture(), self._map.details(), *later, files, self._map.level()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        packed, width, costs, picture, details, *rest = state
        self._map = _core.Map.from_parts(np.unpackbits(packed, axis=1, count=width), costs, picture, details)
        if rest:  # pickles of version 1.0 end before these
            planes, links, tiles, axes, *newer = rest
            if not newer:
                tiles, links = _from_first_tile(tiles, links, self._map.first_tile())
            self._map.axes.update(axes)
            if tiles:
                self._map.restore_tiles(*tiles)
            self._map.set_planes(*planes)
            add_links(self._map, links)
            if newer:
                add_files(self._map, newer[0])
                self._map.restore_level(*newer[1])
        if "cell_size" not in details:
            measure_again(self._map)

    def __copy__(self) -> Self:
        return self._of(self._map.copy())


def moves_of(compiled: _core.Map) -> int | Literal["hex", "knight", "any"]:
    """The moves of a search that is given none."""
    moves = compiled.moves()
    return int(moves) if moves.isdigit() else cast(Literal["hex", "knight", "any"], moves)


class Map(Grid):
    """A grid as `read_map` gives it, with what else its file said.

    In a thin-wall maze, points and steps count the maze's cells, not the drawing's characters.
    """

    __slots__ = ()

    @property
    def starts(self) -> list[tuple[int, ...]]:
        """The starts that the file marks."""
        return self._map.details()["starts"]

    @property
    def goals(self) -> list[tuple[int, ...]]:
        """The goals that the file marks."""
        return self._map.details()["goals"]

    @property
    def moves(self) -> int | Literal["hex", "knight", "any"]:
        """The moves that the format implies, which searches use unless told otherwise."""
        return moves_of(self._map)

    @property
    def first_tile(self) -> tuple[int, ...]:
        """The (row, column) of the first cell, at which the map's arrays begin. It is (0, 0) but in infinite levels."""
        return self._map.first_tile()

    @property
    def object_names(self) -> list[str]:
        """The names and the classes of a level's objects. Each may stand for an end, a stop or avoided cells."""
        return sorted({name for *names, _ in self._map.level()[0] for name in names if name})

    @property
    def tile_names(self) -> dict[str, list[int]]:
        """The kinds of a level's tiles that have each class, property or name, for `tile_costs`."""
        return self._map.level()[1]

    def cells_of(self, name: str) -> NDArray[np.int32]:
        """The cells of all the objects of a level that have this name or class."""
        return self._map.cells_of(name)

    def update_occupancy(
        self, source: Any, *, resolution: float | None = None, origin: Sequence[float] | None = None
    ) -> int:
        """Makes a robot's map agree with the next message, or its array, and returns the number of cells that changed.

        The changes are edits, so solvers keep their caches. The origin may have moved. If the size or the resolution
        differs, it raises ValueError and changes nothing: make a new map and new solvers then.
        """
        return _core.update_occupancy(self._map, *occupancy_of(source, resolution, origin, self.world))

    @property
    def thin_walls(self) -> bool:
        """Whether walls lie between the cells."""
        return self._map.details()["thin_walls"]

    @property
    def format(self) -> str:
        """The format's name."""
        return self._map.details()["format"]

    @property
    def title(self) -> str:
        """The title that the file gives, or an empty string."""
        return self._map.details()["title"]

    @property
    def notes(self) -> list[str]:
        """Each choice that the reader made, as a short phrase."""
        return self._map.details()["notes"]

    @property
    def doubt_about_walls(self) -> str:
        """What the reader of a picture may have wrongly made a wall, or an empty string. See it if there is no path."""
        return self._map.details()["doubt_about_walls"]


Maze: TypeAlias = Grid | ArrayLike


def read_occupancy(
    source: Any,
    *,
    resolution: float | None = None,
    origin: Sequence[float] | None = None,
    occupied: int = 99,
    unknown: Literal["wall", "open"] = "wall",
) -> Map:
    """A robot's map from a nav_msgs/OccupancyGrid, like the same map from a file: its row 0 is at the top.

    source: The message, or its data as an array of shape (height, width), whose first row is the lowest.
    resolution, origin: For an array, the metres per cell, and the (x, y) or (x, y, yaw) of the first cell's corner.
    occupied: The lowest occupancy that is a wall. A costmap has 99 where the robot would touch an obstacle. For a
        map of probabilities, 65 is usual.
    unknown: What the cells with -1 are.
    """
    return Map._of(_core.read_occupancy(*occupancy_of(source, resolution, origin), occupied, unknown))


def as_grid(maze: Maze, rules: Mapping[str, object] | None = None) -> Grid:
    """An array holds tiles if the rules give them costs."""
    return maze if isinstance(maze, Grid) else Grid(maze, tiles=bool(rules and rules.get("tile_costs")))


def as_grid_with(maze: Maze, costs: bool, invert: bool, keywords: Any) -> Grid:
    """Takes the `Features` out of the keywords."""
    features = {name: keywords.pop(name) for name in FEATURES & keywords.keys()}
    if not isinstance(maze, Grid):
        if keywords.get("tile_costs"):
            features["tiles"] = True
        links = features.pop("links", None)
        grid = Grid(maze, costs=costs, invert=invert, **features)
        add_links(grid._map, links, bool(keywords.get("world")))
        return grid
    if features:
        raise ValueError(f"the grid is already made; pass {min(features)} where it is made, to Grid or read_map")
    if invert:
        raise ValueError("the grid's walls are already set; pass invert=True where it is made, to Grid or read_map")
    if _core.to_flag("costs", costs) and not maze.has_costs:
        raise ValueError("this grid has no costs; pass costs=True where it is made, to Grid or read_map")
    return maze


def generate(shape: tuple[int, ...] = (21, 41), **options: Unpack[Generating]) -> Grid:
    """A new maze of (rows, columns) that can be solved. The same arguments give the same maze everywhere.

    The ends are the two gaps in the outer wall, or without that wall the top-left and bottom-right cells. With
    (floors, rows, columns), mazes alternate with slabs in which stairs are holes. See `Generating` for the options.
    """
    if options.get("density") is not None and options.get("style") != "rubble":
        raise ValueError("density needs style='rubble'; for other styles try loops")
    if sizes := options.keys() & {"width", "height", "floors"}:
        raise TypeError(f"unexpected keyword argument {sizes.pop()!r}; give the size as a shape")
    return Grid._of(_core.generate(shape, options))
