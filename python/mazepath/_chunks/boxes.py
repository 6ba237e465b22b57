"""Boxes of cells, and the windows in which chunks are solved.

Along an axis that wraps, a box may extend past the maze's edge. Its cells there are those of the other side.
"""

import bisect
import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Cell: TypeAlias = tuple[int, ...]
Chunk: TypeAlias = tuple[int, ...]
"""A chunk's position among the chunks."""


def minus(cell: Sequence[int], other: Sequence[int]) -> Cell:
    return tuple(int(a - b) for a, b in zip(cell, other, strict=True))


def plus(cell: Sequence[int], other: Sequence[int]) -> Cell:
    return tuple(int(a + b) for a, b in zip(cell, other, strict=True))


class Box(NamedTuple):
    """The cells from `low` up to, but not including, `high`."""

    low: Cell
    high: Cell

    @classmethod
    def of_cell(cls, cell: Cell) -> "Box":
        return cls(cell, tuple(index + 1 for index in cell))

    @property
    def shape(self) -> Cell:
        return minus(self.high, self.low)

    def __bool__(self) -> bool:
        return min(self.shape) > 0

    def __and__(self, other: "Box") -> "Box":
        return Box(tuple(map(max, self.low, other.low)), tuple(map(min, self.high, other.high)))

    def moved(self, shift: Cell) -> "Box":
        return Box(plus(self.low, shift), plus(self.high, shift))

    def slices_in(self, outer: "Box") -> tuple[slice, ...]:
        return tuple(map(slice, minus(self.low, outer.low), minus(self.high, outer.low)))


class Patch(NamedTuple):
    """A value for each cell of a box."""

    box: Box
    values: NDArray[Any]

    def cut(self, box: Box) -> "Patch":
        """A view of the part that is in the box. The two must overlap."""
        return Patch(box & self.box, self.values[(box & self.box).slices_in(self.box)])

    def copy(self) -> "Patch":
        return Patch(self.box, self.values.copy())

    def moved(self, shift: Cell) -> "Patch":
        return Patch(self.box.moved(shift), self.values)


class Neighbour(NamedTuple):
    """A chunk as another chunk sees it. `shift` is not zero if it lies across a wrapped edge."""

    chunk: Chunk
    shift: Cell

    def seeing(self, chunk: Chunk) -> "Neighbour":
        """The other chunk, as this neighbour sees it."""
        return Neighbour(chunk, tuple(-length for length in self.shift))


class Tiling:
    """The chunks of a maze."""

    def __init__(self, sizes: Sequence[Sequence[int]], wraps: Sequence[bool]) -> None:
        self.edges = [[0, *itertools.accumulate(axis)] for axis in sizes]
        self.shape = tuple(edges[-1] for edges in self.edges)
        self.wraps = wraps

    def chunks(self) -> Iterator[Chunk]:
        return np.ndindex(*(len(edges) - 1 for edges in self.edges))

    def box(self, chunk: Chunk) -> Box:
        return Box(*(tuple(edges[i + end] for edges, i in zip(self.edges, chunk, strict=True)) for end in (0, 1)))

    def chunk_of(self, cell: Cell) -> Chunk:
        return tuple(bisect.bisect(edges, index) - 1 for edges, index in zip(self.edges, cell, strict=True))

    def folded(self, cell: Cell) -> Cell:
        """The cell's coordinates within the maze."""
        return tuple(index % size for index, size in zip(cell, self.shape, strict=True))

    def copies_in(self, box: Box, cell: Cell) -> list[Cell]:
        """The coordinates that a cell has in a box. A box that goes all the way around may hold a cell twice."""
        axes = zip(*box, cell, self.shape, strict=True)
        return [*itertools.product(*(range(low + (index - low) % size, high, size) for low, high, index, size in axes))]

    def widened(self, box: Box, margins: Sequence[int]) -> Box:
        """The box with a margin on each side, but no cells beyond an edge that does not wrap."""
        wide = Box(minus(box.low, margins), plus(box.high, margins))
        axes = zip(*wide, self.shape, self.wraps, strict=True)
        ends = [(low, high) if wraps else (max(low, 0), min(high, size)) for low, high, size, wraps in axes]
        return Box(*zip(*ends, strict=True))

    def chunks_in(self, box: Box) -> list[Neighbour]:
        """The chunks that hold a cell of the box."""

        def along(edges: list[int], low: int, high: int) -> Iterator[tuple[int, int]]:
            while low < high:
                turns, index = divmod(low, edges[-1])
                number = bisect.bisect(edges, index) - 1
                yield number, turns * edges[-1]
                low += edges[number + 1] - index

        return [Neighbour(*zip(*axes, strict=True)) for axes in itertools.product(*map(along, self.edges, *box))]
