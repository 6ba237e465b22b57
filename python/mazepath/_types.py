"""The types of arguments that several functions share."""

from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from typing import Any, Literal, TypeAlias, TypedDict

from numpy.typing import NDArray

Point: TypeAlias = Sequence[int] | NDArray[Any]
Points: TypeAlias = Iterable[Point]
Edge: TypeAlias = Literal["top", "bottom", "left", "right", "border", "centre"]
Start: TypeAlias = Point | Points | None
Goal: TypeAlias = Point | Edge | Iterable[Point | Edge] | None
FilePath: TypeAlias = str | PathLike[str]
Progress: TypeAlias = Callable[[int, int], object] | None


class Rules(TypedDict, total=False):
    """The keywords that say how an agent may move.

    moves: 4 (default) or 8; game maps and robots' maps default to 8. A diagonal's length is √2.
    cut_corners: A diagonal step may pass no wall ("never", default), "one-wall", or between two ("always").
    step_cost: A step pays its length times the cell entered ("enter", default), or the "average" of both cells.
    radius: Use only cells whose centre is more than this far from every wall's. Beyond the grid is wall.
    cell_size: A cell's side, or (a row's height, a column's width). Costs and the radius are then in its unit.
    world: Measure steps with the cells of the map's `world`, and the radius in its unit. Costs are in widths of a cell,
        and `Result.cost_m` in that unit. Points stay (row, column): `World.to_cell` converts positions.
    """

    moves: int
    cut_corners: Literal["never", "one-wall", "always"]
    step_cost: Literal["enter", "average"]
    radius: float
    cell_size: float | tuple[float, float] | None
    world: bool


class Options(TypedDict, total=False):
    """The keywords of one query.

    max_cost: A path that costs more is no path.
    nearest: If no goal can be reached, go to the reachable cell nearest to one. A goal may then be a wall.
    fewest_turns: Of the shortest paths, take one with the fewest turns.
    smooth: Also give `Result.waypoints`.
    path_form: Every cell ("cells", default), only the ends and "turns", or "none".
    algorithm: "auto" (default) is the fastest exact one. The others are those of the command.
    max_expansions: Stop with the status "limit" after this many.
    """

    max_cost: float
    nearest: bool
    fewest_turns: bool
    smooth: bool
    path_form: Literal["cells", "turns", "none"]
    algorithm: str
    max_expansions: int


class RulesAndOptions(Rules, Options, total=False):
    """Both kinds of keyword."""
