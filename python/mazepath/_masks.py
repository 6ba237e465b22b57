"""Turns a mask, which may stand for many points, into its cells."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._axes import aligned, layout_of_map
from ._rasters import layout_of_array, without_band


def cells_of_mask(points: Any, compiled: _core.Map) -> NDArray[np.intp] | None:
    """The true cells of a bool array, in the map's reading order. None for anything else."""
    if not hasattr(points, "dtype") or points.dtype != np.bool_:
        return None
    mask, shape = points, compiled.shape()
    if type(points) is not np.ndarray:
        mask = np.ma.filled(np.ma.asarray(without_band(points)), False)
        mask = aligned("the mask", mask, layout_of_array(points), layout_of_map(compiled))
    if mask.shape not in (shape, (1, *shape)):
        raise ValueError(f"a mask needs the maze's shape, {shape}, and not {mask.shape}")
    return np.argwhere(mask.reshape(shape))
