"""The types of arguments that several functions share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, TypeAlias

from numpy.typing import NDArray

from ._core import Position


class HasGeometry(Protocol):
    """A shapely geometry, a GeoDataFrame, or anything else that describes itself as GeoJSON."""

    @property
    def __geo_interface__(self) -> Mapping[str, Any]: ...


Geometry: TypeAlias = HasGeometry | Mapping[str, Any]
Point: TypeAlias = Sequence[int] | NDArray[Any] | Position
Points: TypeAlias = Iterable[Point] | Geometry | Sequence[Geometry] | str | Sequence[str]
Edge: TypeAlias = Literal["top", "bottom", "left", "right", "border", "centre", "keys"]
Start: TypeAlias = Point | Points | None
Goal: TypeAlias = Point | Edge | Iterable[Point | Edge] | Points | None
FilePath: TypeAlias = str | PathLike[str]
Link: TypeAlias = tuple[Point, Point] | tuple[Point, Point, float] | tuple[Point, Point, float, bool]
Progress: TypeAlias = Callable[[int, int], object] | None
