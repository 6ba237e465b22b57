"""Gives a map its heights, and finds out whether the maze itself is the elevation model."""

import contextlib
import io
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _core, _rasters
from ._arrays import refuse_image
from ._axes import Layout, aligned, layout_of_map
from ._files import add_files, contents, files_of, is_path, is_same_file
from ._pictures import decode_costs


class Layer(NamedTuple):
    """A number for each cell, with NaN for no data. `source` is the object that held them, or its file's path."""

    numbers: NDArray[np.float64]
    layout: Layout
    source: object = None
    files: Sequence[Path] = ()
    scale: float = 1


def layer_of(source: Any) -> Layer:
    """The layer of an array, or of a raster from rasterio or xarray."""
    refuse_image(source, as_numbers=True)
    numbers, scale = _rasters.numbers_of(source)
    if hasattr(source, "read"):
        return Layer(numbers, _rasters.layout_of_dataset(source), Path(source.name), files_of(source), scale)
    return Layer(numbers, _rasters.layout_of_array(source), source, files_of(source), scale)


def layer_of_file(data: bytes, path: Path | None, floors: bool) -> Layer:
    """Reads any format that can hold costs. If `path` is given, its sidecar files are read too."""
    options = _core.ReadOptions({"costs": True, "floors": floors}, as_heights=True)
    plan = _core.plan_reading(data, options)
    if plan.format == "TIFF":
        with _rasters.opened_tiff(path or io.BytesIO(data)) as dataset:
            return layer_of(dataset)
    if plan.reader == "picture":
        raise ValueError("a drawing holds no heights; use a raster, a grey picture or a table")
    if plan.reader == "raster":
        return Layer(decode_costs(data), Layout({}), path)
    compiled = _core.parse_map(data, options)
    if path:
        plan.finish(path, options, compiled)
    heights = compiled.planes()[0]
    if not heights.size:
        raise ValueError("the file holds no heights; use a raster, a grey picture or a table of numbers")
    return Layer(heights.reshape(compiled.shape()), layout_of_map(compiled), path, compiled.files())


def _layer_of_heights(heights: Any, floors: bool) -> Layer:
    if not is_path(heights):
        return layer_of(heights)
    with contents(heights) as data:
        layer = layer_of_file(data, Path(heights).absolute(), floors)
    return layer._replace(files=[Path(heights), *layer.files])


def _are_equal(first: NDArray[np.float64], second: NDArray[np.float64]) -> bool:
    """Compares to the precision of float32, wherever both have data."""
    return not np.any(np.isfinite(first) & (abs(first - second) > 1e-6 * abs(second)))


def _is_elevation_model(maze: Layer, heights: Layer) -> bool:
    """Whether the maze is the heights themselves, or a copy of them that cannot be walls."""
    first, second = maze.source, heights.source
    if first is second or (isinstance(first, Path) and isinstance(second, Path) and is_same_file(first, second)):
        return True
    own, numbers = maze.numbers.squeeze(), aligned("heights", heights.numbers, heights.layout, maze.layout).squeeze()
    if own.shape != numbers.shape:
        return False
    with np.errstate(invalid="ignore"):
        for scale in {1, heights.scale}:
            # A sample of the cells decides nearly every case at once.
            if _are_equal(own.flat[::101], numbers.flat[::101] * scale) and _are_equal(own, numbers * scale):
                return bool(np.any(np.isfinite(own + numbers) & (own != 0) & (own != 1)))
    return False


def map_with_heights(
    make: Callable[[bool], _core.Map], costs: bool, heights: Any, own: Callable[[], Layer] | None, floors: bool
) -> _core.Map:
    """`make(costs)` makes the map without heights. `own()` gives the maze's numbers, if they may be the heights."""
    layer, model = _layer_of_heights(heights, floors), None
    with contextlib.suppress(ValueError, TypeError, ImportError):  # `make` reports any fault of the maze
        if own and _is_elevation_model(maze := own(), layer):
            model = maze.numbers
    if model is not None and costs and np.any(np.isfinite(model) & (model != 1)):
        raise ValueError(
            "the maze holds the heights, so each elevation would be a cost too; leave out costs=True, and all ground "
            "costs 1"
        )
    compiled = make(costs or model is not None)
    numbers = aligned("heights", layer.numbers, layer.layout, layout_of_map(compiled)) * layer.scale
    if model is not None:
        compiled.make_ground_plain()
        numbers[~np.isfinite(model).reshape(numbers.shape)] = np.nan
    compiled.set_heights(numbers.shape, numbers.ravel())
    add_files(compiled, layer.files)
    return compiled
