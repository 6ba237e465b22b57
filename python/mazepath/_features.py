"""Gives a new map its links and its heights."""

from typing import Any, cast

from . import _core
from ._files import contents
from ._rasters import heights_of
from ._types import Features, Point

FEATURES = frozenset(Features.__annotations__)


def take_features(keywords: Any) -> Features:
    """Removes them from the other keywords."""
    return cast(Features, {name: keywords.pop(name) for name in FEATURES & keywords.keys()})


def add_link(compiled: _core.Map, start: Point, goal: Point, cost: float = 1, both: bool = False) -> None:
    compiled.add_link(start, goal, float(cost))
    if both:
        compiled.add_link(goal, start, float(cost))


def with_features(compiled: _core.Map, features: Features) -> _core.Map:
    if unknown := features.keys() - FEATURES:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    if features.get("heights") is not None:
        heights = heights_of(features["heights"])
        compiled.set_heights(heights.shape, heights.ravel())
    links: Any = features.get("links")
    if isinstance(links, str) or hasattr(links, "__fspath__"):
        with contents(links) as data:
            _core.read_links(data, compiled)
    elif links is not None:
        for link in links:
            add_link(compiled, *link)
    return compiled
