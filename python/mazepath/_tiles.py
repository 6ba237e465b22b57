"""Kinds of tile, between the library's numbers and Python's integers and characters."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arrays import as_cells, refuse_image
from ._rasters import is_raster, map_of_raster, raster_of


def map_of_tiles(array: Any) -> _core.Map:
    if is_raster(array):
        is_mask = getattr(array, "dtype", None) == np.dtype(bool)
        compiled = map_of_raster(raster_of(array.astype(np.uint8) if is_mask else array), True, False)
    else:
        if getattr(array, "mode", None) != "P":  # a palette's indexes are kinds
            refuse_image(array, as_numbers=True)
        kinds = as_cells(np.ma.asarray(array, np.float64), True, False)
        if (np.isfinite(kinds) & (abs(kinds) >= _core.first_symbol)).any():
            raise ValueError("a kind of tile is a character, or a whole number of up to nine digits")
        # As costs, negative numbers would be walls.
        compiled = _core.Map.from_array(np.where(kinds < 0, kinds + 2**32, kinds), True)
    compiled.costs_to_tiles()
    return compiled


def tile_of(number: int) -> int | str | None:
    if number == _core.no_tile:
        return None
    return number if number < _core.first_symbol else chr(number - _core.first_symbol)


def tiles_of(numbers: NDArray[np.int32]) -> NDArray[Any]:
    if numbers.max() < _core.first_symbol:
        return numbers
    kinds, places = np.unique(numbers, return_inverse=True)
    return np.array([str(tile_of(kind)) for kind in kinds.tolist()])[places].reshape(numbers.shape)
