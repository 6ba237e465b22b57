"""Lists and counts all the routes between the ends."""

import decimal
from typing import Self, Unpack

from . import _core
from ._answers import Result
from ._grid import Maze, as_grid
from ._keywords import RulesAndOptions
from ._types import Goal, Start


class LimitError(RuntimeError):
    """A search for routes used up `max_expansions`, so there may be more."""


class Routes:
    """Iterates over the shortest routes as `Result`s, or with `all=True` over every route that repeats no cell.

    A route ends at the first goal that it reaches, and a shortest one comes first. The grid has no costs, and later
    edits do not matter. The keywords are the `Rules`, `max_cost`, `path_form` and `max_expansions`, which defaults
    to 100 million under `all=True`. Using them up raises `LimitError`.
    """

    __slots__ = ("_routes",)

    def __init__(
        self,
        maze: Maze,
        start: Start = None,
        goal: Goal = None,
        *,
        all: bool = False,
        **options: Unpack[RulesAndOptions],
    ) -> None:
        self._routes = _core.Routes(as_grid(maze, options)._map, start, goal, bool(all), options)

    @property
    def shortest_cost(self) -> float:
        """Equal to the `cost` of exactly the shortest routes. Infinity if there is none."""
        return self._routes.shortest_cost()

    def count(self) -> int:
        """The number of routes. Shortest routes are counted without being listed, however many they are."""
        status, digits = self._routes.count()
        if status == "limit":
            raise LimitError(f"stopped after {digits} routes; raise max_expansions, or set max_cost")
        return int(decimal.Decimal(digits))  # int() refuses long strings

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Result:
        route = Result(*self._routes.next())
        if route.status == "limit":
            raise LimitError(f"stopped after {route.expanded} expansions; raise max_expansions, or set max_cost")
        if not route:
            raise StopIteration
        return route
