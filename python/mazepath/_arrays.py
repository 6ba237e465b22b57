"""Brings whatever a caller passes as a maze into a form that the compiled code reads in place."""

import contextlib
import itertools
import math
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

_READ_IN_PLACE = frozenset(np.dtype(code) for code in "?bhilqBHILQfd")
_COSTS_IN_PLACE = _READ_IN_PLACE - {np.dtype(bool)}
_MOST_CELLS = 2**31


def as_lines(maze: object) -> list[str] | None:
    """The rows of a maze that is made of strings, or of rows of single characters; otherwise None."""
    if isinstance(maze, np.ndarray) and maze.dtype.kind == "U":
        maze = maze.tolist()
    if not isinstance(maze, list | tuple) or not maze:
        return None

    def is_text(row: object) -> bool:
        return isinstance(row, str) or (
            isinstance(row, list | tuple) and bool(row) and all(isinstance(c, str) and len(c) == 1 for c in row)
        )

    return ["".join(row).rstrip("\r\n") for row in maze] if all(map(is_text, maze)) else None


def as_lines_of_floors(maze: object) -> list[str] | None:
    """The rows of a list of such mazes, with an empty line after each maze; otherwise None."""
    if isinstance(maze, np.ndarray) and maze.dtype.kind == "U":
        maze = maze.tolist()
    if not isinstance(maze, list | tuple) or not maze or as_lines(maze):
        return None
    floors = list(itertools.takewhile(bool, map(as_lines, maze)))
    return [line for floor in floors for line in (*(floor or ()), "")] if len(floors) == len(maze) else None


def refuse_image(maze: Any, as_numbers: bool) -> None:
    """As an array, a Pillow image would have white for walls, its colours for floors and its palette for costs.

    `as_numbers` is true where the caller has said what the pixels' numbers mean.
    """
    image = maze[0] if isinstance(maze, list | tuple) and maze else maze
    pillow = sys.modules.get("PIL.Image")
    if not pillow or not isinstance(image, pillow.Image):
        return
    if not as_numbers:
        raise ValueError(
            "a Pillow image does not say which pixels are walls; read its file with mazepath.read_map, or for dark "
            "walls pass np.asarray(image.convert('L')) < 128"
        )
    if image.mode.partition(";")[0] not in ("1", "L", "I", "F") or image.has_transparency_data:
        raise ValueError(
            f"a Pillow image of mode {image.mode} does not hold one opaque grey number for each cell; read its file "
            "with mazepath.read_map, or pass the array that you mean"
        )


@contextlib.contextmanager
def advising_dask(maze: Any) -> Iterator[None]:
    """Gives the remedy if the maze is a chunked array, and memory runs out while it is loaded or searched."""
    if getattr(maze, "chunks", None) is None or not hasattr(maze, "__dask_graph__") or not hasattr(maze, "shape"):
        yield
        return
    try:
        if math.prod(maze.shape) > _MOST_CELLS:
            raise MemoryError
        np.empty(maze.shape)  # If one number for each cell does not fit, this fails before any chunk is read.
        yield
    except MemoryError as error:
        raise MemoryError(
            f"a chunked array of shape {maze.shape} is too large to search in memory; use mazepath.dask.field or "
            "mazepath.dask.find_path, which read a few chunks at a time"
        ) from error


def as_cells(maze: ArrayLike, costs: bool, invert: bool) -> NDArray[Any]:
    """A 2D or 3D array of native numbers, in which masked cells are walls. Most arrays are not copied."""
    if costs and invert:
        raise ValueError("costs cannot be inverted; leave out invert=True or costs=True")
    plain = _COSTS_IN_PLACE if costs else _READ_IN_PLACE
    if type(maze) is np.ndarray and maze.dtype in plain and maze.ndim in (2, 3) and not invert:
        return maze
    refuse_image(maze, as_numbers=costs or invert)
    if isinstance(maze, str | bytes) or hasattr(maze, "__fspath__"):
        raise ValueError("a maze is an array, a list of strings or a Grid; read a file with mazepath.read_map")
    try:
        masked: np.ma.MaskedArray[Any, Any] = np.ma.asarray(maze)
    except ValueError as error:
        raise ValueError("a maze's rows must all have the same length") from error
    cells = np.asarray(masked)
    if cells.ndim not in (2, 3):
        raise ValueError(f"a maze has two dimensions, or three with floors, but this has the shape {cells.shape}")
    if costs and isinstance(next(cells.flat, None), bool | np.bool_):
        raise ValueError(
            "bools are not costs, since False would be free of charge; leave out costs=True if True is a wall, or pass "
            "invert=True in its place if True is open"
        )
    if cells.dtype.kind == "c" and not cells.imag.any():
        cells = cells.real
    if cells.dtype.kind not in "biufO":
        raise ValueError(f"a maze holds real numbers or bools, not {cells.dtype}; compare it, as in array == '#'")
    if cells.dtype not in _READ_IN_PLACE:
        try:
            cells = cells.astype(np.float64)
        except (TypeError, ValueError, OverflowError) as error:
            raise ValueError(f"a maze holds real numbers or bools: {error}") from error
    if invert:
        # Other numbers than 0 and 1 stay, to be refused by their value.
        cells = ~cells if cells.dtype == bool else np.where((cells == 0) | (cells == 1), cells == 0, cells)
    if masked.mask.any():
        cells = np.where(masked.mask, np.nan if costs else True, cells)
    return cells
