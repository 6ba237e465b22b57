"""The types of arguments that several functions share."""

from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from typing import Any, Literal, TypeAlias

from numpy.typing import NDArray

from ._core import Position

Point: TypeAlias = Sequence[int] | NDArray[Any] | Position
Points: TypeAlias = Iterable[Point]
Edge: TypeAlias = Literal["top", "bottom", "left", "right", "border", "centre", "keys"]
Start: TypeAlias = Point | Points | None
Goal: TypeAlias = Point | Edge | Iterable[Point | Edge] | None
FilePath: TypeAlias = str | PathLike[str]
Link: TypeAlias = tuple[Point, Point] | tuple[Point, Point, float] | tuple[Point, Point, float, bool]
Progress: TypeAlias = Callable[[int, int], object] | None
