"""Exact shortest paths in mazes and on grids.

Points are (row, column) or (floor, row, column), so that a point indexes its array. 1 or True is a wall.

>>> import mazepath
>>> mazepath.solve([[0, 1, 0],
...                 [0, 0, 0]], start=(0, 0), goal=(0, 2)).steps
4
"""

from ._agents import Crowd, mapf
from ._answers import DIRECTIONS, EventKind, Field, Plan, Reach, Result, Trace, to_geojson
from ._core import Position, World
from ._core import version as __version__
from ._drawing import draw_image, draw_text, write_maze, write_picture
from ._grid import Grid, Map, generate, read_occupancy
from ._index import Index
from ._keywords import Features
from ._options import Generating, Limits, Options, Reading, Rules
from ._reading import Trips, read_map, read_trips
from ._routes import LimitError, Routes
from ._solver import Batch, SlicedSearch, Solver, field, solve

__all__ = [
    "DIRECTIONS",
    "Batch",
    "Crowd",
    "EventKind",
    "Features",
    "Field",
    "Generating",
    "Grid",
    "Index",
    "LimitError",
    "Limits",
    "Map",
    "Options",
    "Plan",
    "Position",
    "Reach",
    "Reading",
    "Result",
    "Routes",
    "Rules",
    "SlicedSearch",
    "Solver",
    "Trace",
    "Trips",
    "World",
    "__version__",
    "draw_image",
    "draw_text",
    "field",
    "generate",
    "mapf",
    "read_map",
    "read_occupancy",
    "read_trips",
    "solve",
    "to_geojson",
    "write_maze",
    "write_picture",
]
