"""Many agents that never share a cell or swap places: a plan for all their trips, and a crowd for games."""

from typing import Unpack

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._answers import Plan
from ._grid import Maze, as_grid, as_grid_with
from ._keywords import MapfKeywords
from ._options import Rules
from ._types import Point, Points, Progress


def mapf(
    maze: Maze,
    starts: Points,
    goals: Points,
    *,
    seconds: float | None = None,
    exact: bool = False,
    max_bytes: int | None = None,
    threads: int | None = None,
    progress: Progress = None,
    invert: bool = False,
    **rules: Unpack[MapfKeywords],
) -> Plan:
    """Plans for all agents at once, from each start to its goal. In each tick an agent makes one step or waits.

    maze, invert: As in `solve`.
    seconds: Improve the plan until the call has taken this long. 0 gives the first plan that is found.
    exact: Go on until the plan is proved the cheapest, or until `seconds` or another limit is reached.
    max_bytes: About the most memory that the search may take. The default is 2 GB.
    threads: The default is one for each core.
    progress: `progress(done, total)` is called now and then. Under `seconds`, it counts milliseconds.
    rules: The `Rules`, under which every step must take the same time, and the `Features`.

    With neither `seconds` nor `exact`, the work is bounded, and the plan is the same on every machine. With either of
    them, Ctrl-C gives the best plan so far if there is one.

    No plan is a status. An end off the grid raises IndexError, and other bad input ValueError.
    """
    compiled = as_grid_with(maze, False, invert, rules)._map
    values = _core.mapf(compiled, starts, goals, seconds, exact, max_bytes, threads, progress, rules)
    return Plan(*values, (compiled, False, None, None, rules))


class Crowd:
    """Moves the agents of a game one tick at a time, with no collisions.

    Between ticks, the grid may be edited, and agents and goals may change. An agent on its goal steps aside for others,
    and then returns. An agent waits while its goal cannot be reached.
    """

    __slots__ = ("_crowd",)

    def __init__(self, maze: Maze, **rules: Unpack[Rules]) -> None:
        self._crowd = _core.Crowd(as_grid(maze, rules)._map, rules)

    def add(self, start: Point, goal: Point) -> int:
        """Adds an agent on an open cell that has no agent, and returns its number, from 0."""
        return self._crowd.add(start, goal)

    def remove(self, agent: int) -> None:
        """The numbers of the later agents go down by one, as in a list."""
        self._crowd.remove(agent)

    def set_goal(self, agent: int, goal: Point) -> None:
        """The goal may be a wall for now."""
        self._crowd.set_goal(agent, goal)

    def step(self) -> NDArray[np.int32]:
        """Moves every agent by one step or not at all, and returns `places`."""
        return self._crowd.step()

    @property
    def places(self) -> NDArray[np.int32]:
        """A new array with a row for each agent's cell."""
        return self._crowd.places()

    @property
    def goals(self) -> NDArray[np.int32]:
        """A new array with a row for each agent's goal."""
        return self._crowd.goals()
