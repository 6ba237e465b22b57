"""Gives fields and paths the place in the world that their map has."""

import html
import os
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._axes import layout_of_map
from ._extras import extra
from ._files import write_file
from ._raster_files import quiet_rasterio
from ._systems import WGS_84, conversion, is_on_globe
from ._types import FilePath

NO_DATA = -9999


def _require_true_place(compiled: _core.Map) -> None:
    """Refuses coordinates that a transform cannot express, and a coordinate system that was left behind."""
    (world, crs), axes = compiled.placing(), layout_of_map(compiled).axes
    if world is None and all(axes.get(name) is not None for name in "xy"):
        raise ValueError("the maze's coordinates have no place in the world; make them even, with y along the rows")
    if world and not crs and ("grid mapping" in world.doubt or "rioxarray" in world.doubt):
        raise ValueError(f"the maze's place in the world is not known: {world.doubt}")


def to_data_array(compiled: _core.Map, values: NDArray[Any], unit: str) -> Any:
    """`values` is NaN where there is no data."""
    extra("rioxarray")  # It adds `rio` to arrays.
    transform = extra("rasterio").Affine.from_gdal(*_core.world_for_output(compiled).transform)
    rows, columns = (np.arange(count) + 0.5 for count in values.shape)
    coords = {"y": transform.f + transform.e * rows, "x": transform.c + transform.a * columns}
    is_upright, attrs = transform.b == transform.d == 0, {"units": unit} if unit else {}
    array = extra("xarray").DataArray(values, coords if is_upright else None, ("y", "x"), attrs=attrs)
    array = array.rio.write_nodata(np.nan).rio.write_transform(transform)
    array = array.rio.write_crs(crs) if (crs := compiled.placing()[1]) else array
    if compiled.axes and all(axis is not None for axis in compiled.axes.values()):
        array = array.rename(dict(zip("yx", compiled.axes, strict=True))).assign_coords(compiled.axes)
    return array


def _sidecar(crs: str) -> str:
    """The text of the .aux.xml file, if a GeoTIFF cannot hold the coordinate system."""
    if not crs:
        return ""
    with quiet_rasterio() as rasterio, rasterio.MemoryFile() as memory:
        memory.open("GTiff", 1, 1, 1, dtype="uint8", crs=crs).close()
        with rasterio.MemoryFile(bytes(memory.getbuffer())) as alone, alone.open() as dataset:
            return "" if dataset.crs else f"<PAMDataset><SRS>{html.escape(crs, quote=False)}</SRS></PAMDataset>\n"


def write_geotiff(file: FilePath, compiled: _core.Map, values: NDArray[Any], unit: str) -> None:
    _require_true_place(compiled)
    numbers, crs = _core.world_for_output(compiled).transform, compiled.placing()[1]
    sidecar = _sidecar(crs)

    def encode() -> bytes:
        with quiet_rasterio() as rasterio, rasterio.MemoryFile() as memory:
            place = {"crs": crs or None, "transform": rasterio.Affine.from_gdal(*numbers), "nodata": NO_DATA}
            with memory.open("GTiff", *values.shape[::-1], 1, dtype=values.dtype, **place) as dataset:
                dataset.units = [unit]
                dataset.write(np.where(np.isnan(values), NO_DATA, values), 1)
            return bytes(memory.getbuffer())

    path = Path(os.fsdecode(file))
    if sidecar and path.exists() and not path.is_file():
        raise ValueError("a GeoTIFF holds this coordinate system only in a second file; give a file's name")
    write_file(file, encode, compiled)
    # The sidecar of an earlier raster would override this one's system.
    Path(f"{path}.aux.xml").unlink(missing_ok=True)
    if sidecar:
        write_file(f"{path}.aux.xml", sidecar.encode)


def to_positions(world: _core.World, cells: NDArray[Any]) -> NDArray[np.float64]:
    left, width, shear, top, lean, step = world.transform
    centres: NDArray[np.float64] = (cells + 0.5) @ np.array([[shear, step], [width, lean]]) + [left, top]
    return centres


def to_geometry(compiled: _core.Map, cells: NDArray[Any], keywords: dict[str, object]) -> dict[str, Any]:
    """The line through these cells, as the command's GeoJSON has it."""
    _require_true_place(compiled)
    crs = compiled.placing()[1]
    to_degrees = (conversion(crs, WGS_84) or np.array) if is_on_globe(crs) else None
    parts = _core.lines_through(np.ascontiguousarray(cells, float), compiled, to_degrees, keywords)
    lines = [(part.round(9) if to_degrees else part).tolist() for part in parts]
    kind, coordinates = ("LineString", lines[0]) if len(lines) == 1 else ("MultiLineString", lines)
    return {"type": kind, "coordinates": coordinates}
