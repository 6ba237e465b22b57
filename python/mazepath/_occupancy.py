"""The data of a robot's OccupancyGrid, from a message or from an array."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core

Placing: TypeAlias = tuple[float, float, float, float]
"""The resolution, and the x, y and yaw of the origin."""


def _yaw_of(turn: Any) -> float:
    """A quaternion of four zeros, which a default message may have, is no turn."""
    return math.atan2(2 * (turn.w * turn.z + turn.x * turn.y), turn.w**2 + turn.x**2 - turn.y**2 - turn.z**2)


def _as_bytes(values: Any) -> NDArray[np.int8]:
    """A masked cell is unknown. So is 255 in unsigned bytes, which is how -1 arrives in a buffer."""
    array = np.ma.asarray(np.frombuffer(values, np.int8) if isinstance(values, bytes | bytearray) else values)
    array = array.view(np.int8) if array.dtype == np.uint8 else array
    if array.dtype.kind not in "iuf":
        raise ValueError(f"occupancies are numbers from 0 to 100, or -1 for unknown, not {array.dtype}")
    numbers = np.ma.filled(array.astype(np.int64) if array.dtype.kind == "u" else array, -1)
    if numbers.dtype != np.int8 and not np.all((numbers >= -1) & (numbers <= 100) & (numbers == np.round(numbers))):
        raise ValueError("an occupancy is a whole number from 0 to 100, or -1 for unknown")
    return np.ascontiguousarray(numbers, np.int8)


def occupancy_of(
    source: Any, resolution: float | None, origin: Sequence[float] | None, world: _core.World | None = None
) -> tuple[NDArray[np.int8], Placing]:
    """An array lies where `world` does, unless it is given a place of its own."""
    if hasattr(source, "info") and hasattr(source.info, "resolution"):
        if resolution is not None or origin is not None:
            raise ValueError("a message has its own resolution and origin; leave those out")
        info, data = source.info, _as_bytes(source.data)
        if data.size != info.width * info.height:
            raise ValueError(f"the message has {data.size} values for {info.width} by {info.height} cells")
        corner = info.origin.position
        # A message holds its resolution as a 32-bit float, in which 0.05 is slightly off.
        side = float(str(np.float32(info.resolution)))
        return data.reshape(info.height, info.width), (side, corner.x, corner.y, _yaw_of(info.origin.orientation))
    data = _as_bytes(source)
    if data.ndim != 2:
        raise ValueError("pass a message, or its data as an array of shape (height, width) with the lowest row first")
    if world is not None:
        resolution = world.resolution if resolution is None else resolution
        origin = (*world.origin, world.yaw) if origin is None else origin
    if resolution is None or origin is None or len(corner := tuple(origin)) not in (2, 3):
        raise ValueError("an array needs its resolution in metres, and its origin as (x, y) or (x, y, yaw)")
    return data, (resolution, corner[0], corner[1], corner[2] if len(corner) == 3 else 0)
