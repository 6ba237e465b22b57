"""Takes the samples of a raster from rasterio or xarray, with the facts that decide its place and its units."""

import importlib.util
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arrays import as_cells
from ._axes import Layout, axes_of, is_xarray, layout_of, short_name, without_band
from ._extras import extra
from ._samples import are_invalid, bands_of, read_samples
from ._systems import system_facts
from ._warn import warn


class Raster(NamedTuple):
    """`values` have their scale and offset, and are masked where there is no data."""

    values: NDArray[Any]
    facts: _core.RasterFacts
    layout: Layout
    why_unplaced: str = ""


def is_raster(maze: object) -> bool:
    return type(maze).__module__.partition(".")[0] == "rasterio" or is_xarray(maze)


def _scaled(samples: NDArray[Any], scale: float, offset: float) -> NDArray[Any]:
    if (scale, offset) == (1, 0):
        return samples
    return samples.astype(np.float64) * scale + offset


def facts_of_dataset(dataset: Any, band: int = 1) -> _core.RasterFacts:
    facts = _core.RasterFacts()
    facts.transform = None if dataset.transform.is_identity else dataset.transform.to_gdal()
    facts.has_control_points = bool(dataset.gcps[0])
    facts.has_coordinates = bool(dataset.tags(ns="GEOLOCATION") or dataset.tags(ns="RPC"))
    facts.driver, facts.file = dataset.driver, Path(dataset.name)
    facts.system = system_facts(dataset.crs.to_wkt() if dataset.crs else facts.wkt_beside())
    facts.bits = {"int8": 8, "int16": 16}.get(dataset.dtypes[band - 1].removeprefix("u"), 32)
    facts.scale, facts.offset = dataset.scales[band - 1], dataset.offsets[band - 1]
    facts.no_data, facts.band_unit = dataset.nodatavals[band - 1], dataset.units[band - 1] or ""
    tags = dataset.tags()
    facts.name_axis(lambda name: tags.get(name, ""))
    return facts


def raster_of_band(dataset: Any, band: int) -> Raster:
    facts = facts_of_dataset(dataset, band)
    _core.check_size(dataset.width, dataset.height)
    samples = read_samples(dataset, band, facts)
    layout = layout_of({}, dataset.shape, facts.transform, facts.system.wkt)
    return Raster(_scaled(samples, facts.scale, facts.offset), facts, layout)


def _raster_of_dataset(dataset: Any) -> Raster:
    if not hasattr(dataset, "read"):
        raise ValueError("of rasterio's objects only an open dataset is a maze; pass that, or a band's array")
    if len(bands := bands_of(dataset)) != 1:
        raise ValueError(f"the raster has {len(bands)} bands, and a maze needs one; choose it with read_map and layer")
    return raster_of_band(dataset, bands[0])


def decoded(values: NDArray[Any], attrs: Mapping[str, Any], encoding: Mapping[str, Any]) -> NDArray[Any]:
    """Applies those attributes of an xarray array that xarray has not applied, and so has left among `attrs`."""
    if values.dtype.kind not in "iuf":
        return values
    if np.any(invalid := are_invalid(values, attrs, encoding)):
        if "dtype" not in encoding:
            raise ValueError(
                "the array has values outside its valid_range, valid_min or valid_max, which may be outdated; "
                "mask those values, or delete the attribute"
            )
        values = np.ma.masked_array(values, invalid)
    gaps = [attrs[name] for name in ("_FillValue", "missing_value", "nodata") if name in attrs]
    scale, offset = float(attrs.get("scale_factor", 1)), float(attrs.get("add_offset", 0))
    if (scale, offset) != (1, 0) and "dtype" not in encoding and np.any(values % 1 > 0):
        raise ValueError(
            "the array has a scale_factor or an add_offset, and may already be scaled; delete those attributes, or "
            "open it with mask_and_scale=True"
        )
    return _scaled(np.ma.masked_array(values, np.isin(values, np.hstack(gaps))) if gaps else values, scale, offset)


def _axis_of(array: Any, name: Any) -> str:
    """Judges whether an axis is "x" or "y" by its attributes, as the CF conventions spell them, or by its name."""
    words = " ".join(str(array[name].attrs.get(key, "")) for key in ("units", "standard_name")).lower()
    for axis, signs in ("x", ("_east", "longitude", "_x_")), ("y", ("_north", "latitude", "_y_")):
        if any(sign in words for sign in signs):
            return axis
    return str(array[name].attrs.get("axis", short_name(name))).lower()


def _is_even(axis: NDArray[Any]) -> bool:
    """Whether the spacing is even to within a tenth of a cell, since coordinates are often rounded."""
    return bool(np.all(abs(axis - np.linspace(axis[0], axis[-1], len(axis))) <= np.ptp(axis) / len(axis) / 10))


def _transform_of(array: Any, stored: tuple[float, ...] | None) -> tuple[float, ...] | None:
    """The coordinates count, since rioxarray's `stored` transform is outdated once an array is cropped or thinned."""
    kinds, (y, x) = [_axis_of(array, name) for name in array.dims], axes_of(array).values()
    if sorted(kinds) != ["x", "y"]:
        return None
    if kinds != ["y", "x"]:
        raise ValueError("its rows do not run along y; transpose it")
    if y is None or x is None:
        return stored
    y, x = y.astype(float), x.astype(float)
    if not _is_even(y) or not _is_even(x):
        raise ValueError("its coordinates are not evenly spaced; resample it")
    if stored is None and min(array.shape) == 1:
        raise ValueError("one coordinate does not tell the size of a cell")
    _, width, _, _, _, step = stored or range(6)
    step, width = (np.diff(axis).mean() if len(axis) > 1 else old for axis, old in ((y, step), (x, width)))
    return x[0] - width / 2, width, 0, y[0] - step / 2, 0, step


def _add_system(array: Any, facts: _core.RasterFacts) -> tuple[float, ...] | None:
    """Returns the transform that rioxarray has stored."""
    mapping = array.attrs.get("grid_mapping", array.encoding.get("grid_mapping", "spatial_ref"))
    if importlib.util.find_spec("rioxarray") is None:
        if mapping in array.coords or "grid_mapping" in array.attrs:
            facts.doubt = "reading its coordinate system needs rioxarray; pip install 'mazepath[geo]'"
        return None
    extra("rioxarray")  # It adds `rio` to arrays.
    if array.rio.crs:
        facts.system = system_facts(array.rio.crs.to_wkt())
    elif "grid_mapping" in array.attrs:
        facts.doubt = f"its grid mapping {mapping!r} is not decoded; open the file with decode_coords='all'"
    numbers = array.coords[mapping].attrs.get("GeoTransform") if mapping in array.coords else None
    return tuple(map(float, numbers.split())) if numbers else None


def unread_raster(array: Any) -> Raster:
    """The raster of an xarray array, whose values are not yet loaded or `decoded`."""
    array = without_band(array)
    if array.ndim == 3 and "band" in array.dims:
        raise ValueError(f"the raster has {array.sizes['band']} bands, and a maze needs one; choose it with sel")
    facts, why_unplaced = _core.RasterFacts(), ""
    facts.band_unit, facts.file = str(array.attrs.get("units", "")), Path(array.encoding.get("source", ""))
    stored = _add_system(array, facts)
    if array.ndim == 2:
        facts.axis_name, facts.axis_unit = str(array.dims[1]), str(array[array.dims[1]].attrs.get("units", ""))
        try:
            facts.transform = _transform_of(array, stored)
        except (ValueError, TypeError) as error:
            why_unplaced = str(error)
    facts.has_coordinates = bool(why_unplaced) or any(
        array[name].ndim and _axis_of(array, name) in ("x", "y") for name in array.coords
    )
    axes = axes_of(array)
    has_no_coordinates = all(axis is None for axis in axes.values())
    layout = layout_of(axes, array.shape, stored if has_no_coordinates else None, facts.system.wkt)
    return Raster(array.data, facts, layout, why_unplaced)


def raster_of(source: Any) -> Raster:
    if not is_xarray(source):
        return _raster_of_dataset(source)
    raster = unread_raster(source)
    return raster._replace(values=decoded(np.asarray(raster.values), source.attrs, source.encoding))


def layout_of_array(array: Any) -> Layout:
    """An xarray array or a pandas table says where its cells lie."""
    return raster_of(array).layout if is_xarray(array) else layout_of(axes_of(array), (), None, "")


def leave_unplaced(compiled: _core.Map) -> None:
    """Records that the map's cells have a size that is not known."""
    facts = _core.RasterFacts()
    facts.has_coordinates = True
    facts.place(compiled)


def map_of_raster(raster: Raster, costs: bool, invert: bool) -> _core.Map:
    compiled = _core.Map.from_array(as_cells(raster.values, costs, invert), costs)
    why_unplaced = raster.why_unplaced
    try:
        raster.facts.place(compiled)
    except ValueError as error:
        if raster.facts.driver:
            raise
        why_unplaced = str(error)
        leave_unplaced(compiled)
    if why_unplaced:  # The cells of an xarray array are still an array like any other.
        warn(f"the array's place in the world is left out: {why_unplaced}")
    return compiled


def measure_again(compiled: _core.Map) -> None:
    """Release 1.1 pickled a raster with its coordinates taken for metres."""
    world, wkt = compiled.placing()
    if world is None or not world.is_raster:
        return
    facts = _core.RasterFacts()
    facts.transform, facts.axis_unit = world.transform, "degrees" if world.degrees else ""
    try:
        facts.system = system_facts(wkt)
    except (ImportError, ValueError) as error:
        facts.system.wkt, facts.doubt = "" if world.degrees else wkt, str(error)
    facts.place(compiled)
