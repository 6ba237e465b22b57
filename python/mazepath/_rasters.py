"""Takes georeferenced rasters from rasterio and xarray, and returns results with the same georeferencing."""

import importlib.util
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arrays import as_cells
from ._axes import Layout, axes_of, is_xarray, layout_of, layout_of_map
from ._extras import extra
from ._files import write_file
from ._pictures import is_stack, stacked
from ._types import FilePath

NO_DATA = -9999


@contextmanager
def _rasterio() -> Iterator[Any]:
    rasterio = extra("rasterio")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", rasterio.errors.NotGeoreferencedWarning)
        yield rasterio


def is_raster(maze: object) -> bool:
    """Whether `maze` is a rasterio dataset, or an xarray array that rioxarray may be able to georeference."""
    package = type(maze).__module__.partition(".")[0]
    return package == "rasterio" or (package == "xarray" and importlib.util.find_spec("rioxarray") is not None)


def _require_one_band(count: int) -> None:
    if count != 1:
        raise ValueError(f"the raster has {count} bands, and a maze needs one; choose it, and mask it by any alpha")


def _place(compiled: _core.Map, transform: Any, crs: Any) -> None:
    compiled.place(transform.to_gdal(), crs.to_wkt() if crs else "")


def _map_of_dataset(dataset: Any, costs: bool, invert: bool) -> _core.Map:
    if not hasattr(dataset, "read"):
        raise ValueError("of rasterio's objects only an open dataset is a maze; pass that, or a band's array")
    _require_one_band(dataset.count)
    if dataset.gcps[0]:
        raise ValueError("the raster is placed by control points, and so may be rotated or sheared; warp it first")
    compiled = _core.Map.from_array(as_cells(dataset.read(1, masked=True), costs, invert), costs)
    if not dataset.transform.is_identity:
        _place(compiled, dataset.transform, dataset.crs)
    return compiled


def _is_even(axis: NDArray[Any]) -> bool:
    """Whether the spacing is even to within a tenth of a cell, since coordinates are often rounded."""
    return bool(np.all(abs(axis - np.linspace(axis[0], axis[-1], len(axis))) <= np.ptp(axis) / len(axis) / 10))


def _masked(array: Any) -> Any:
    return array.values if array.rio.nodata is None else np.ma.masked_equal(array.values, array.rio.nodata)


def _is_latitude_by_longitude(array: Any) -> bool:
    """Judges by the names of the axes, or by their units as the CF conventions spell them."""
    names = [str(name).lower() for name in array.dims]
    units = [str(array[name].attrs.get("units")).lower().replace("degrees", "degree") for name in array.dims]
    return names in (["lat", "lon"], ["latitude", "longitude"]) or units == ["degree_north", "degree_east"]


def _transform_of(array: Any) -> Any:
    """Where one axis has a single coordinate, rioxarray keeps the old steps of both, though the array was thinned."""
    transform = array.rio.transform(recalc=True)
    if min(array.shape) > 1 or not all(name in array.coords for name in array.dims):
        return transform
    y, x = (array[name].values.astype(float) for name in array.dims)
    step, width = (np.diff(axis).mean() if len(axis) > 1 else old for axis, old in ((y, transform.e), (x, transform.a)))
    return type(transform)(width, transform.b, x[0] - width / 2, transform.d, step, y[0] - step / 2)


def _map_of_data_array(array: Any, costs: bool, invert: bool) -> _core.Map:
    errors = extra("rioxarray").exceptions
    if array.ndim == 3 and len(array) > 1 and "band" not in array.dims:
        return _core.Map.from_array(as_cells(_masked(array), costs, invert), costs)
    if array.ndim == 3:
        _require_one_band(len(array))
        array = array[0]
    compiled = _core.Map.from_array(as_cells(_masked(array), costs, invert), costs)
    if _is_latitude_by_longitude(array):
        array = array.rio.write_crs(array.rio.crs or 4326).rename(dict(zip(array.dims, "yx", strict=True)))
    try:
        if array.dims != (array.rio.y_dim, array.rio.x_dim):
            raise ValueError("its rows do not run along y; transpose it")
        if not all(axis is None or _is_even(axis) for axis in axes_of(array).values()):
            raise ValueError("its coordinates are not evenly spaced; resample it")
        if array.rio.x_dim in array.coords or array.rio.crs:
            _place(compiled, _transform_of(array), array.rio.crs)
    except errors.MissingSpatialDimensionError:
        pass
    except (ValueError, TypeError, errors.RioXarrayError) as error:
        # Its cells are still an array like any other.
        warnings.warn(f"the array's place in the world is left out: {error}", stacklevel=6)
    return compiled


def map_of_raster(raster: Any, costs: bool, invert: bool) -> _core.Map:
    return (_map_of_data_array if hasattr(raster, "dims") else _map_of_dataset)(raster, costs, invert)


def without_band(array: Any) -> Any:
    """An xarray array of one band, or of one time, loses that axis."""
    if not is_xarray(array) or array.ndim != 3:
        return array
    single = [name for name, size in array.sizes.items() if size == 1 and name in (array.dims[0], "band", "time")]
    return array.squeeze(single[0]) if single else array


def numbers_of(source: Any) -> tuple[NDArray[np.float64], float]:
    """The samples of an array or a raster, with NaN where there is no data, and their scale."""
    scale = 1
    if hasattr(source, "read"):
        _require_one_band(source.count)
        scale, source = source.scales[0], source.read(1, masked=True)
    elif is_raster(source):
        extra("rioxarray")
        scale, source = source.attrs.get("scale_factor", 1), _masked(without_band(source))
    elif type(source) is np.ndarray:
        return np.asarray(source, np.float64), scale
    return np.ma.asarray(without_band(source), np.float64).filled(np.nan), float(scale)


def layout_of_dataset(dataset: Any) -> Layout:
    transform = None if dataset.transform.is_identity else dataset.transform.to_gdal()
    return layout_of({}, dataset.shape, transform, dataset.crs.to_wkt() if dataset.crs else "")


def layout_of_array(array: Any) -> Layout:
    array, crs, transform = without_band(array), "", None
    axes = axes_of(array)
    if is_raster(array) and extra("rioxarray") and array.rio.crs:
        crs = array.rio.crs.to_wkt()
        if all(axis is None for axis in axes.values()) and not array.rio.transform().is_identity:
            transform = array.rio.transform().to_gdal()
    return layout_of(axes, array.shape, transform, crs) if axes else Layout({})


@contextmanager
def opened_tiff(file: Path | BinaryIO) -> Iterator[Any]:
    """The dataset of a TIFF that has one page."""
    with _rasterio() as rasterio:
        try:
            with rasterio.open(file, driver="GTiff") as dataset:
                if dataset.subdatasets:
                    raise ValueError("the TIFF has several pages; pass the heights as an array")
                yield dataset
        except rasterio.errors.RasterioError as error:
            raise ValueError(f"the TIFF cannot be decoded ({error}); download it again") from error


def _read_stack(rasterio: Any, pages: list[str]) -> _core.Map:
    floors = []
    for name in pages:
        with rasterio.open(name) as page:
            _require_one_band(page.count)
            floors.append(page.read(1, masked=True).astype(np.result_type(page.dtypes[0], np.float32)).filled(np.nan))
    compiled = _core.Map.from_array(stacked(floors), True)
    compiled.describe("TIFF stack", "samples are costs")
    return compiled


def read_geotiff(data: bytes, options: _core.ReadOptions) -> _core.Map:
    with _rasterio() as rasterio:
        try:
            with rasterio.MemoryFile(data) as file, file.open(driver="GTiff") as dataset:
                # Each is named GTIFF_DIR:number:file, and rasterio puts 10 before 2.
                pages = sorted(dataset.subdatasets, key=lambda name: int(name.split(":")[1])) or [file.name]
                if is_stack(data, len(pages), options):
                    return _read_stack(rasterio, pages)
                compiled, no_data = _map_of_dataset(dataset, True, False), dataset.nodata
        except rasterio.errors.RasterioError as error:
            raise ValueError(f"the TIFF cannot be decoded ({error}); download it again") from error
    compiled.describe("GeoTIFF" if compiled.details()["world"] else "TIFF", "samples are costs")
    if no_data is not None:
        compiled.describe(compiled.details()["format"], f"no data ({no_data:g}) is a wall")
    return compiled


def _placing(compiled: _core.Map) -> tuple[list[float], str]:
    """A map that is not georeferenced is placed where GIS programs show a plain picture."""
    details = compiled.details()
    if details["floor_rows"]:
        raise ValueError("the formats of GIS cannot hold floors; use the arrays")
    return details["world"].transform if details["world"] else [0, 1, 0, 0, 0, -1], details["crs"]


def _true_placing(compiled: _core.Map) -> tuple[list[float], str]:
    """Like `_placing`, but refuses coordinates that a transform cannot express."""
    placing, axes = _placing(compiled), layout_of_map(compiled).axes
    if compiled.placing()[0] is None and all(axes.get(name) is not None for name in "xy"):
        raise ValueError("the maze's coordinates have no place in the world; make them even, with y along the rows")
    return placing


def to_data_array(compiled: _core.Map, values: NDArray[Any]) -> Any:
    """`values` is NaN where there is no data."""
    extra("rioxarray")  # it adds `rio` to arrays
    numbers, crs = _placing(compiled)
    transform = extra("rasterio").Affine.from_gdal(*numbers)
    rows, columns = (np.arange(count) + 0.5 for count in values.shape)
    coords = {"y": transform.f + transform.e * rows, "x": transform.c + transform.a * columns}
    array = extra("xarray").DataArray(values, coords if transform.b == transform.d == 0 else None, ("y", "x"))
    array = array.rio.write_nodata(np.nan).rio.write_transform(transform)
    array = array.rio.write_crs(crs) if crs else array
    if compiled.axes and all(axis is not None for axis in compiled.axes.values()):
        array = array.rename(dict(zip("yx", compiled.axes, strict=True))).assign_coords(compiled.axes)
    return array


def write_geotiff(file: FilePath, compiled: _core.Map, values: NDArray[Any]) -> None:
    numbers, crs = _true_placing(compiled)

    def encode() -> bytes:
        with _rasterio() as rasterio, rasterio.MemoryFile() as memory:
            place = {"crs": crs or None, "transform": rasterio.Affine.from_gdal(*numbers), "nodata": NO_DATA}
            with memory.open("GTiff", *values.shape[::-1], 1, dtype=values.dtype, **place) as dataset:
                dataset.write(np.where(np.isnan(values), NO_DATA, values), 1)
            return bytes(memory.getbuffer())

    write_file(file, encode, compiled)


def _centres(transform: list[float], cells: NDArray[np.int32]) -> NDArray[np.float64]:
    left, width, shear, top, lean, step = transform
    centres: NDArray[np.float64] = (cells + 0.5) @ np.array([[shear, step], [width, lean]]) + [left, top]
    return centres


def to_positions(compiled: _core.Map, cells: NDArray[np.int32]) -> NDArray[np.float64]:
    world = compiled.details()["world"]
    if world is None:
        raise ValueError("this maze has no world, as a ROS map or a raster has; use the cells")
    return _centres(world.transform, cells)


def to_geojson(compiled: _core.Map, line: NDArray[np.int32], properties: dict[str, Any]) -> dict[str, Any]:
    transform, crs = _true_placing(compiled)
    coordinates = _centres(transform, np.repeat(line, 2 if len(line) == 1 else 1, axis=0)).tolist()  # a line needs two
    feature = {
        "type": "Feature",
        "properties": properties,
        "geometry": {"type": "LineString", "coordinates": coordinates},
    }
    collection: dict[str, Any] = {"type": "FeatureCollection", "features": [feature] if len(line) else []}
    code = extra("rasterio").CRS.from_wkt(crs).to_epsg() if crs else None
    if crs and code != 4326:
        collection["crs"] = {"type": "name", "properties": {"name": f"urn:ogc:def:crs:EPSG::{code}" if code else crs}}
    return collection
