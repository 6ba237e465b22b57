"""Matches the cells of a second array, such as heights or a mask, to a map's by their axes and coordinates."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._systems import conversion

Axes: TypeAlias = dict[str, NDArray[Any] | None]
"""The name of each axis in order, with its coordinates if it has any."""

_SHORT_NAMES = {"lat": "y", "latitude": "y", "northing": "y", "lon": "x", "longitude": "x", "easting": "x"}


class Layout(NamedTuple):
    """Where an array's cells lie, as far as that is known. `rotated` is the transform of rotated cells."""

    axes: Axes
    crs: str = ""
    rotated: Sequence[float] = ()


def is_xarray(array: object) -> bool:
    """Other packages' arrays may have `dims` or `coords`, but not both."""
    return hasattr(array, "dims") and hasattr(array, "coords")


def only_variable(dataset: Any) -> Any:
    """An xarray Dataset stands for its only variable that has rows and columns. Anything else stays as it is."""
    if not hasattr(dataset, "data_vars"):
        return dataset
    names = [name for name, array in dataset.data_vars.items() if array.ndim > 1 and "bnds" not in array.dims]
    if len(names) != 1:
        raise ValueError(f"the Dataset has the variables {names}, and a maze needs one; pass it as dataset[name]")
    mapping = dataset[names[0]].attrs.get("grid_mapping")
    return (dataset.set_coords(mapping) if mapping in dataset else dataset)[names[0]]


def without_band(array: Any) -> Any:
    """An xarray array of one band, or of one time, loses that axis."""
    if not is_xarray(array) or array.ndim != 3:
        return array
    single = [name for name, size in array.sizes.items() if size == 1 and name in (array.dims[0], "band", "time")]
    return array.squeeze(single[0]) if single else array


def short_name(axis: object) -> str:
    return _SHORT_NAMES.get(str(axis).lower(), str(axis).lower())


def axes_of(array: Any) -> Axes:
    """An xarray array has axes, and so has a pandas table that names its rows and its columns, as a pivot does."""
    if is_xarray(array):
        return {name: array[name].values if name in array.coords else None for name in array.dims}
    named = {axis.name: axis.to_numpy() for axis in getattr(array, "axes", ()) if getattr(axis, "name", None)}
    return named if len(named) == 2 else {}


def layout_of(axes: Axes, shape: Sequence[int], transform: Sequence[float] | None, crs: str) -> Layout:
    """`transform` has GDAL's six numbers, and stands in for the coordinates of axes that have none."""
    names = [*map(short_name, axes)]
    named = dict(zip(names if len(set(names)) == len(names) else axes, axes.values(), strict=True))
    if transform is None or len(shape) != 2:
        return Layout(named, crs)
    left, width, shear, top, lean, step = transform
    if shear or lean:
        return Layout(named, crs, transform)
    centres = {"y": top + step * (np.arange(shape[0]) + 0.5), "x": left + width * (np.arange(shape[1]) + 0.5)}
    pairs = zip((named or centres).items(), centres.values(), strict=True)
    return Layout({name: centre if given is None else given for (name, given), centre in pairs}, crs)


def layout_of_map(compiled: _core.Map) -> Layout:
    world, crs = compiled.placing()
    return layout_of(compiled.axes, compiled.shape(), world.transform if world else None, crs)


def _tolerance(*axes: NDArray[Any]) -> float:
    """A tenth of a cell, since coordinates are often rounded."""
    steps = [np.diff(np.sort(axis)).min() / 10 for axis in axes if len(axis) > 1]
    return float(min(steps, default=1e-9 * (1 + abs(axes[0][0]))))


def _indexes(own: NDArray[Any], wanted: NDArray[Any]) -> NDArray[np.intp] | None:
    """Where each wanted coordinate is among the array's own, or None if any is missing."""
    if own.dtype.kind not in "iuf" or wanted.dtype.kind not in "iuf" or not len(own):
        places = {label: index for index, label in enumerate(own)}
        return np.array([places[label] for label in wanted]) if places.keys() >= set(wanted) else None
    own, wanted = own.astype(float), wanted.astype(float)
    order, tolerance = np.argsort(own), _tolerance(own, wanted)
    indexes = order[np.searchsorted(own, wanted - tolerance, sorter=order).clip(max=len(own) - 1)]
    return indexes if np.all(abs(own[indexes] - wanted) <= tolerance) else None


def _is_same_system(own: Layout, wanted: Layout) -> bool:
    """A system has many spellings, so this asks whether the map's corners stay where they are."""
    if not own.crs or not wanted.crs or own.crs == wanted.crs:
        return True
    try:
        axes = [np.asarray(wanted.axes[name], float) for name in "xy"]
        moved = (conversion(wanted.crs, own.crs) or np.array)(np.column_stack([axis[[0, -1]] for axis in axes])).T
    except (LookupError, ValueError):
        return False
    return all(np.all(abs(axis[[0, -1]] - ends) <= _tolerance(axis)) for axis, ends in zip(axes, moved, strict=True))


def _is_placed(layout: Layout) -> bool:
    return bool(layout.rotated) or any(axis is not None for axis in layout.axes.values())


def aligned(what: str, values: NDArray[Any], own: Layout, wanted: Layout) -> NDArray[Any]:
    """The values transposed, flipped and cropped to the wanted cells. Where nothing places them, they stay as given."""
    remedy = "resample to the map's cells, or pass a plain array to match them by index"
    if not _is_same_system(own, wanted):
        raise ValueError(f"the coordinate system of {what} is not the maze's; {remedy}")
    if (own.rotated or wanted.rotated) and _is_placed(own) and _is_placed(wanted):
        if not (own.rotated and wanted.rotated and np.allclose(own.rotated, wanted.rotated, rtol=1e-12, atol=0)):
            raise ValueError(f"the rotation or the place of {what} is not the maze's; {remedy}")
        return values
    if not own.axes or len(own.axes) != len(wanted.axes):
        return values
    others = (name for name in own.axes if name not in wanted.axes)
    names = [name if name in own.axes else next(others) for name in wanted.axes]
    values = values.transpose([list(own.axes).index(name) for name in names])
    for axis, (name, coordinates) in enumerate(zip(names, wanted.axes.values(), strict=True)):
        given = own.axes[name]
        if given is None or coordinates is None or np.array_equal(given, coordinates):
            continue
        if (indexes := _indexes(given, coordinates)) is None:
            raise ValueError(f"in {what}, the {name} coordinates are not the maze's; {remedy}")
        values = np.take(values, indexes, axis)
    return values
