"""Arrays with a value for each cell that say where a field begins: start costs, and label images."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._axes import aligned, layout_of_map, only_variable, without_band
from ._heights import layer_of
from ._rasters import is_raster, raster_of


def _shaped(what: str, values: NDArray[Any], compiled: _core.Map) -> NDArray[Any]:
    shape = compiled.shape()
    if values.shape not in (shape, (1, *shape)):
        raise ValueError(f"{what} needs the maze's shape, {shape}, and not {values.shape}")
    return values.reshape(shape)


def start_costs_of(given: Any, compiled: _core.Map) -> NDArray[np.float64]:
    """The numbers in the map's reading order, with NaN for no data. There are none for None."""
    if given is None:
        return np.empty(0)
    given = only_variable(given)
    if not hasattr(given, "read") and np.asarray(given).dtype.kind not in "iufO":
        raise ValueError("start_costs takes an array with a number for each cell; pass a mask as the start")
    layer = layer_of(given)
    numbers = aligned("start_costs", layer.numbers, layer.layout, layout_of_map(compiled))
    return _shaped("start_costs", numbers, compiled).ravel()


def _is_label_image(array: Any, shape: tuple[int, ...]) -> bool:
    """A table with a column for each axis is a list of points, even if it has the maze's shape."""
    if not isinstance(getattr(array, "dtype", None), np.dtype) or array.dtype.kind not in "iu":
        return False
    if array.ndim != 2:
        return bool(array.ndim > 2)
    return len(shape) == 2 and (array.shape[1] > 3 or (array.shape == shape and shape[1] != 2))


def labelled_cells(array: Any, compiled: _core.Map) -> tuple[NDArray[np.intp], NDArray[Any]] | None:
    """The non-zero cells of a label image and their labels, the lowest label first. None for anything else."""
    if not _is_label_image(without_band(array), compiled.shape()):
        return None
    if is_raster(array):
        raster = raster_of(array)
        array = aligned("the label image", raster.values, raster.layout, layout_of_map(compiled))
    image = _shaped("a label image", np.ma.filled(np.ma.asarray(array), 0), compiled)
    places = np.flatnonzero(image)
    labels = image.ravel()[places]
    if not len(labels):
        raise ValueError("every cell of the label image is 0 or masked, so it marks no cell")
    if labels.min() < 0 or int(labels.max()) >= 2**63:
        raise ValueError("labels must be from 1 to 2**63 - 1, since -1 is the source of unreached cells; mask others")
    order = np.argsort(labels.astype(np.min_scalar_type(labels.max())), kind="stable")  # Narrow types sort faster.
    cells = np.column_stack(np.unravel_index(places[order], image.shape))
    first = compiled.first_tile() if image.ndim == 2 else 0
    return cells + first, labels[order].astype(np.int32 if int(labels.max()) < 2**31 else np.int64)
