"""Shows a maze with a result, a field, a plan or a replay, and writes mazes to files."""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._answers import Field, Plan, Result, Source, Trace, _map_of
from ._files import shown_name, write_file
from ._grid import Grid, Maze, as_grid
from ._pictures import encode_png
from ._types import FilePath


def _source_of(answer: object) -> Source | None:
    return getattr(answer.result if isinstance(answer, Trace) else answer, "_source", None)


def _map_to_draw(maze: Maze, answer: object) -> _core.Map:
    """Reads an array as it was read when the answer was found, which may be as costs or inverted."""
    source = _source_of(answer)
    if source and not isinstance(maze, Grid) and not source[4].get("tile_costs"):
        solved = Grid._of(_map_of(source)).to_array()
        costs = solved.dtype != bool
        with contextlib.suppress(ValueError):
            grid = Grid(maze, costs=costs, invert=not costs)
            if np.array_equal(grid.to_array(), solved):
                return grid._map
    return as_grid(maze, source[4] if source else None)._map


def _scene(compiled: _core.Map, answer: Result | Field | Plan | Trace | None) -> _core.Scene:
    if answer is None:
        return _core.Scene(compiled, None, None, {}, None, None)
    if not isinstance(answer, Result | Field | Plan | Trace):
        raise ValueError(f"a drawing shows a Result, a Field or a Plan, not a {type(answer).__name__}")
    return answer._scene(compiled)


def draw_text(
    maze: Maze, answer: Result | Field | None = None, *, columns: int = 120, lines: int = 200, colour: bool = False
) -> str:
    """The maze with a path, or with each cell's cost, for a terminal. `colour` adds ANSI colours."""
    if isinstance(answer, Plan):
        raise ValueError("text cannot show a plan; use draw_image or write_picture")
    text = _scene(_map_to_draw(maze, answer), answer).text(columns, lines, bool(colour))
    if not text:
        raise ValueError(
            f"the drawing needs more than {columns} columns or {lines} lines; raise these limits, or use draw_image"
        )
    return text


def draw_image(maze: Maze, answer: Result | Field | Plan | None = None) -> NDArray[np.uint8]:
    """The maze with a path or a plan, or as a heat map, as pixels of shape (rows, columns, 3)."""
    return _scene(_map_to_draw(maze, answer), answer).image()


def write_picture(
    file: FilePath,
    maze: Maze,
    answer: Result | Field | Plan | Trace | Sequence[Trace] | None = None,
    *,
    title: str = "",
) -> None:
    """Writes a .png or .svg picture, or an .html page that plays a plan or replays traces side by side.

    The file is written completely or not at all.
    """
    traces = list(answer) if isinstance(answer, Sequence) else [answer]
    extension = Path(file).suffix.lower()
    is_plan = isinstance(answer, Plan) and bool(answer.paths)
    if extension == ".html" and not (is_plan or (traces and all(isinstance(trace, Trace) for trace in traces))):
        raise ValueError(f"{shown_name(file)}: a replay needs one or more traces from Solver.record, or a plan's paths")
    if extension != ".html" and len(traces) != 1:
        raise ValueError(f"{shown_name(file)}: a picture shows one answer; only an .html replay shows several")
    compiled = _map_to_draw(maze, traces[0])
    writers: dict[str, Callable[[], bytes]] = {
        ".png": lambda: encode_png(_scene(compiled, traces[0]).image()),
        ".svg": lambda: _scene(compiled, traces[0]).svg(title),
        ".html": lambda: _scene(compiled, traces[0]).replay([] if is_plan else traces, title),
    }
    if extension not in writers:
        raise ValueError(f"{shown_name(file)}: unknown extension; use .png, .svg or .html")
    solved = [source[0] for source in map(_source_of, traces) if source and isinstance(source[0], _core.Map)]
    write_file(file, writers[extension], compiled, *solved)


def write_maze(
    file: FilePath, maze: Maze, *, format: Literal["text", "classic", "movingai", "png"] | None = None
) -> None:
    """Writes the walls in a form that `read_map` reads back. The file is written completely or not at all.

    The extension, .txt, .map or .png, gives the format unless `format` does.
    """
    chosen = format or {".txt": "text", ".map": "movingai", ".png": "png"}.get(Path(file).suffix.lower())
    if chosen is None:
        raise ValueError(f"{shown_name(file)}: unknown extension; use .txt, .map or .png, or give a format")
    grid = as_grid(maze)
    if grid.has_costs:
        raise ValueError("these formats hold only walls; save costs with numpy.save(file, grid.to_array())")
    if chosen == "png" and len(grid.shape) == 3:
        raise ValueError("only the text format can hold several floors; choose that format")
    write_file(
        file, lambda: encode_png(~grid.to_array()) if chosen == "png" else _core.text_of(grid._map, chosen), grid._map
    )
