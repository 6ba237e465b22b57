"""The types of arguments that several functions share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypeAlias, TypedDict

from numpy.typing import ArrayLike, NDArray

from ._core import Position

Point: TypeAlias = Sequence[int] | NDArray[Any] | Position
Points: TypeAlias = Iterable[Point]
Edge: TypeAlias = Literal["top", "bottom", "left", "right", "border", "centre", "keys"]
Start: TypeAlias = Point | Points | None
Goal: TypeAlias = Point | Edge | Iterable[Point | Edge] | None
FilePath: TypeAlias = str | PathLike[str]
Link: TypeAlias = tuple[Point, Point] | tuple[Point, Point, float] | tuple[Point, Point, float, bool]
HexLayout: TypeAlias = Literal["odd-r", "even-r", "odd-q", "even-q"]
Progress: TypeAlias = Callable[[int, int], object] | None


class Features(TypedDict, total=False):
    """The keywords that add to a maze's cells, where it is made or read.

    links: Steps between any two cells: each is (start, goal), and may add its cost (1) and whether it goes both ways
        (False). Or the name of a file with a table of them, as for the command. The table holds cells, or positions in
        a call that has `world=True`.
    heights: An array, a raster or the name of a file, with a height for each cell. A missing height makes a wall.
        Heights with coordinates are matched to the maze's. If they are the maze itself, all ground costs 1.
    floors: In text, empty lines part the floors. Or the maze is a list of strings for each floor.
    arrows: In text, a cell drawn as ^, v, < or > is left only that way.
    keys: In text, small letters are keys and capitals their doors. @ is the start and $ the goal.
    tiles: Each character or whole number is a kind of tile, for `Rules.tile_costs`. Levels and Moving AI maps need no
        telling.
    """

    links: Iterable[Link] | FilePath
    heights: ArrayLike | FilePath
    floors: bool
    arrows: bool
    keys: bool
    tiles: bool


class Rules(TypedDict, total=False):
    """The keywords that say how an agent may move.

    moves: 4 (default) or 8; game maps and robots' maps default to 8. A diagonal's length is √2. Also 16, "hex" or
        "knight", and among floors 6 (their default), 18 or 26.
    cut_corners: A diagonal step may pass no wall ("never", default), "one-wall", or between two ("always").
    step_cost: A step pays its length times the cell entered ("enter", default), or the "average" of both cells.
    radius: Use only cells whose centre is at least this far from every wall's square and from the grid's edge.
    cell_size: A cell's side, or (a row's height, a column's width). Costs and the radius are then in its unit.
    world: Measure with the cells of the map's `world`. Every length is then in its unit, and every cost in that unit
        times the cells' costs. Give points in it as `Position`s; a pair of floats is an error.
    hex_layout: Hexagons with odd or even rows shifted right ("odd-r", default), or columns down.
    offsets: Only these steps, each of length 1. There must be at least one.
    diagonal_cost: A diagonal's length under eight moves, from 1 to 2.
    wrap: Join the left edge to the right ("x"), the top to the bottom ("y"), or both.
    max_climb, max_drop: The most that a step may rise, or fall, on a maze with `heights`.
    hiking: A step costs its walking time in seconds, by its slope.
    turn_cost, heading: The cost of each quarter turn, and which way the walker faces at first.
    break_walls: How many wall cells a path may enter.
    tile_costs: What each kind of tile costs, as in {0: 1, 3: 2.5, range(10, 20): "wall"} or {".": 1, "else": "wall"},
        or as the command takes it. A tile that is not listed is an error.
    unit: The walker covers so many cells each way, and its point is the top-left one.
    inflate: (reach, scale) or (reach, scale, weight). Within `reach` of a wall, a cell's cost is multiplied by
        1 + weight * exp(-scale * (distance - radius)). The weight defaults to 2.
    """

    moves: int | Literal["hex", "knight"]
    cut_corners: Literal["never", "one-wall", "always"]
    step_cost: Literal["enter", "average"]
    radius: float
    cell_size: float | tuple[float, ...] | None
    world: bool
    hex_layout: HexLayout | None
    offsets: Points
    diagonal_cost: float
    wrap: Literal["x", "y", "xy"] | None
    max_climb: float
    max_drop: float
    hiking: bool
    turn_cost: float
    heading: Literal["up", "left", "down", "right"] | None
    break_walls: int
    tile_costs: Mapping[Any, float | Literal["wall"]] | str | None
    unit: int
    inflate: tuple[float, ...] | None


class Limits(TypedDict, total=False):
    """The keywords that paths, fields and tables share.

    max_cost: A path that costs more is no path.
    avoid: Cells that are walls for this call alone, except those that the unit covers at its start.
    snap: An end or a stop that is not usable moves to the nearest usable cell, and from an open cell crosses no wall.
    snap_within: How far it may move; it implies `snap`. The default is two cells, or twice the radius or the unit.
    """

    max_cost: float
    avoid: Point | Points | None
    snap: bool
    snap_within: float | None


class Options(Limits, total=False):
    """The keywords of one query, besides its `Limits`.

    via: Stops on the way, in this order.
    any_order: Visit up to 20 stops in the cheapest order, which `Result.order` gives.
    nearest: If no goal can be reached, go to the reachable cell nearest to one. A goal may then be a wall.
    fewest_turns: Of the shortest paths, take one with the fewest turns.
    smooth: Also give `Result.waypoints`.
    letters: Also give `Result.letters`.
    path_form: Every cell ("cells", default), only the ends and "turns", or "none".
    algorithm: "auto" (default) is the fastest exact one. The others are those of the command.
    max_expansions: Stop with the status "limit" after this many.
    """

    via: Point | Points | None
    any_order: bool
    nearest: bool
    fewest_turns: bool
    smooth: bool
    letters: bool
    path_form: Literal["cells", "turns", "none"]
    algorithm: str
    max_expansions: int


class RulesAndOptions(Rules, Options, total=False):
    """Both kinds of keyword."""


class FieldKeywords(Features, Rules, Limits, total=False):
    """The keywords of `field`."""


class AllKeywords(Features, RulesAndOptions, total=False):
    """The keywords of `solve`."""
