"""Gives a new map its links, and sets the keywords that add to a maze apart from the others."""

from collections.abc import Mapping
from typing import Any, cast

from . import _core
from ._files import add_files, contents, is_path
from ._keywords import Features
from ._types import Point

FEATURES = frozenset(Features.__annotations__)


def take_features(keywords: Any) -> Features:
    """Removes them from the other keywords."""
    return cast(Features, {name: keywords.pop(name) for name in FEATURES & keywords.keys()})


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
            start, goal = _core.to_cells("a link's end", [start, goal], compiled, world) if world else (start, goal)
            add_link(compiled, start, goal, *rest)


def check_features(features: Features) -> None:
    for name, value in features.items():
        if name not in FEATURES:
            raise TypeError(f"unexpected keyword argument {name!r}")
        if Features.__annotations__[name] is bool:
            _core.to_flag(name, value)
