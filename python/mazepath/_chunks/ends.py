"""Finds out which ends an agent can stand on, by reading only the cells around them."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

from dask.delayed import delayed
from distributed import Client
from numpy.typing import NDArray

from .._warn import warn
from .boxes import Box, Cell, Patch
from .maze import ChunkedMaze
from .window import Setting, Window


def _is_usable(
    setting: Setting, frame: Box, cell: Cell, boxes: Sequence[Box], parts: Sequence[Mapping[str, NDArray[Any]]]
) -> bool:
    borders = [
        {name: Patch(box, values) for name, values in arrays.items()} for box, arrays in zip(boxes, parts, strict=True)
    ]
    return Window(setting, frame, boxes[0], borders, [], []).is_usable(cell, **parts[0])


def _question(maze: ChunkedMaze, cell: Cell) -> Any:
    around = maze.tiling.widened(Box.of_cell(cell), [maze.body] * len(cell))
    boxes, parts = [], []
    for chunk, shift in maze.tiling.chunks_in(around):
        whole = maze.tiling.box(chunk).moved(shift)
        boxes.append(whole & around)
        parts.append({name: layer.blocks[chunk][boxes[-1].slices_in(whole)] for name, layer in maze.layers.items()})
    return delayed(functools.partial(_is_usable, maze.setting(), maze.frame_of(around), cell, boxes))(parts)


def usable_ends(client: Client, maze: ChunkedMaze, what: str, points: Any) -> list[Cell]:
    """The cells of the points. Those that are not usable are skipped with a warning, unless none is usable."""
    cells = maze.cells_of(what, points)
    answers = client.gather(client.compute([_question(maze, cell) for cell in cells]))
    usable = [cell for cell, is_usable in zip(cells, answers, strict=True) if is_usable]
    if not usable:
        raise ValueError(f"the {what} {cells[0]} is on a wall or on no data, or too near one for the agent; move it")
    if skipped := len(cells) - len(usable):
        warn(f"{skipped} of {len(cells)} {what}s are on a wall or on no data, and are skipped")
    return usable
