"""Finds the samples of a raster that are missing, where rasterio and xarray give ordinary numbers."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._damage import refusing_damage, require_all_samples
from ._extras import extra
from ._levels import Element, parse_xml


def bands_of(dataset: Any) -> list[int]:
    """The numbers of the bands but for an alpha band, which is their mask."""
    return [band for band in dataset.indexes if band == 1 or dataset.colorinterp[band - 1].name != "alpha"]


def parse_virtual(file: Path) -> Element:
    return parse_xml(file.read_bytes(), "virtual raster")


def _are_masked(dataset: Any, band: int) -> NDArray[np.bool_]:
    """A file may have a mask, alpha bands and gaps between its sources, and GDAL applies at most one of them."""
    gaps = np.zeros(dataset.shape, bool)
    for left, top, right, bottom, has_data in _core.mosaic_patches(Path(dataset.name), band, parse_virtual):
        gaps[top:bottom, left:right] = not has_data
    if [flag.name for flag in dataset.mask_flag_enums[band - 1]] != ["all_valid"]:
        gaps |= dataset.read_masks(band) == 0
    for alpha in set(dataset.indexes).difference(bands_of(dataset)):
        gaps |= ~(dataset.read(alpha) > 0)
    return gaps


def read_samples(dataset: Any, band: int, facts: _core.RasterFacts) -> NDArray[Any]:
    """The band's samples as they are stored, masked where there is no data."""
    require_all_samples(dataset)
    tags = defaultdict(str, dataset.tags(band))
    with refusing_damage():
        if facts.hides_invalid_samples(tags.__getitem__):
            with extra("rasterio").open(dataset.name, driver="netCDF", HONOUR_VALID_RANGE="NO") as unchanged:
                samples = unchanged.read(band)
            facts.require_clear_limits(tags.__getitem__, np.unique(samples).astype(float).tolist())
        else:
            samples = dataset.read(band)
        gaps = _are_masked(dataset, band)
    # As arrays, the ends are not rounded to the samples' type.
    for low, high in np.reshape(facts.no_data_ranges(tags.__getitem__), (-1, 2, 1)):
        gaps |= (samples >= low) & (samples <= high)
    return np.ma.masked_array(samples, gaps)


def are_invalid(values: NDArray[Any], attrs: Mapping[str, Any], encoding: Mapping[str, Any]) -> Any:
    """Which values of an xarray array are beyond the limits of the CF conventions, which xarray never applies.

    A limit is one of the stored numbers, unless those are integers and the limit is a float.
    """
    pair = attrs.get("valid_range", ())
    pair = [*map(float, pair.strip("{}").replace(",", " ").split())] if isinstance(pair, str) else np.ravel(pair)
    limits = pair if len(pair) == 2 else [attrs.get("valid_min"), attrs.get("valid_max")]
    invalid, is_packed = False, np.dtype(encoding.get("dtype", values.dtype)).kind in "iu"
    for limit, is_beyond in zip(limits, (np.less, np.greater), strict=True):
        if limit is None:
            continue
        kind, bound = np.asarray(limit).dtype, float(limit)
        if kind.kind == "i" and str({**attrs, **encoding}.get("_Unsigned")).lower() == "true":
            bound %= 256**kind.itemsize
        # xarray moves a scale from `attrs` to `encoding` when it applies the scale.
        if is_packed and (kind == np.float32 or bound % 1):
            numbers = values * float(attrs.get("scale_factor", 1)) + float(attrs.get("add_offset", 0))
        else:
            numbers = (values - float(encoding.get("add_offset", 0))) / float(encoding.get("scale_factor", 1))
            numbers = np.rint(numbers) if is_packed else numbers
        invalid |= is_beyond(numbers, bound)
    return invalid
