"""The sets of keywords that the functions take, and what `Features` do. The library's options are in `_options`."""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from numpy.typing import ArrayLike

from . import _core
from ._files import add_files, contents, is_path
from ._options import Limits, Options, Reading, Rules
from ._types import FilePath, Link, Point


class Features(TypedDict, total=False):
    """The keywords that add to a maze's cells, where it is made or read.

    links: Steps between any two cells: each is (start, goal), and may add its cost (1) and whether it goes both ways
        (False). Or the name of a file with a table of them, as for the command. The table holds cells, or positions in
        a call that has `world=True`.
    heights: An array, a raster or the name of a file, with a height for each cell. A missing height makes a wall.
        Heights with coordinates are matched to the maze's. If they are the maze itself, every cell costs 1.
    floors: In text, floors are separated by empty lines. Or the maze is a list of strings for each floor.
    arrows: In text, a cell drawn as ^, v, < or > is left only in that direction.
    keys: In text, small letters are keys and capitals their doors. @ is the start and $ the goal.
    tiles: Each character or whole number is a kind of tile, for `Rules.tile_costs`. Levels and Moving AI maps always
        have tiles.
    """

    links: Iterable[Link] | FilePath
    heights: ArrayLike | FilePath
    floors: bool
    arrows: bool
    keys: bool
    tiles: bool


class RulesAndOptions(Rules, Options, total=False):
    """Both kinds of keyword."""


class FieldKeywords(Features, Rules, Limits, total=False):
    """The keywords of `field`."""


class MapfKeywords(Features, Rules, total=False):
    """The keywords of `mapf`."""


class AllKeywords(Features, RulesAndOptions, total=False):
    """The keywords of `solve`."""


class ReadKeywords(Features, Reading, total=False):
    """The keywords of `read_map`."""


FEATURES = frozenset(Features.__annotations__)


def reading_options(keywords: Mapping[str, object]) -> _core.ReadOptions:
    """Links and heights are added once the cells are read."""
    return _core.ReadOptions({name: value for name, value in keywords.items() if name not in ("links", "heights")})


def add_link(compiled: _core.Map, start: Point, goal: Point, cost: float = 1, both: bool = False) -> None:
    compiled.add_link(start, goal, float(cost))
    if both:
        compiled.add_link(goal, start, float(cost))


def add_links(compiled: _core.Map, links: Any, world: bool = False) -> None:
    """Under `world`, a file holds positions, as for the command."""
    if is_path(links):
        with contents(links) as data:
            _core.read_links(data, compiled, world)
        add_files(compiled, [links])
    elif hasattr(links, "keys"):
        raise ValueError("links takes a list of (start, goal, cost), and would ignore the values of a mapping")
    elif links is not None:
        for start, goal, *rest in links:
            start, goal = (
                _core.to_cells("a link's end", [start, goal], compiled, {"world": True}) if world else (start, goal)
            )
            add_link(compiled, start, goal, *rest)
