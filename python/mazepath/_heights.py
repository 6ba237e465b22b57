"""Gives a map its heights, and finds out whether the maze itself is the elevation model."""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arrays import refuse_image
from ._axes import Layout, aligned, layout_of_map, only_variable
from ._files import Source, add_files, files_of, is_path, is_same_file, named
from ._pictures import decode_costs
from ._raster_files import read_raster, with_sidecars
from ._rasters import Raster, is_raster, layout_of_array, leave_unplaced, raster_of


class Layer(NamedTuple):
    """A number for each cell, with NaN for no data. `source` is the object that held them, if any."""

    numbers: NDArray[np.float64]
    layout: Layout
    source: object = None
    files: Sequence[Path] = ()
    facts: _core.RasterFacts | None = None


def _filled(values: Any) -> NDArray[np.float64]:
    return np.ma.asarray(values, np.float64).filled(np.nan)


def _layer_of_raster(raster: Raster, source: object, files: Sequence[Path]) -> Layer:
    return Layer(_filled(raster.values), raster.layout, source, files, raster.facts)


def layer_of(source: Any) -> Layer:
    """The layer of an array, or of a raster from rasterio or xarray."""
    refuse_image(source, as_numbers=True)
    if is_raster(source):
        return _layer_of_raster(raster_of(source), source, files_of(source))
    return Layer(_filled(source), layout_of_array(source), source, files_of(source))


def layer_of_file(source: Source, layer: str, floors: bool) -> Layer:
    """Reads any format that can hold costs."""
    options = _core.ReadOptions({"costs": True, "floors": floors, "layer": layer}, as_heights=True)
    plan = _core.plan_reading(source.head, options, source.path)
    if plan.reader == "raster":
        raster, files = read_raster(source.head, source.path, options)
        return _layer_of_raster(raster, None, [*source.files, *files])
    if plan.reader == "picture":
        raise ValueError("a drawing holds no heights; use a raster, a grey picture or a table")
    if plan.reader == "grey":
        return Layer(decode_costs(source.data), Layout({}), None, source.files)
    compiled = _core.parse_map(source.data, options)
    heights, world, facts = compiled.planes()[0], compiled.placing()[0], _core.RasterFacts()
    if not heights.size:
        raise ValueError("the file holds no heights; use a raster, a grey picture or a table of numbers")
    if plan.has_sidecars and source.path:
        compiled, changed, facts = with_sidecars(compiled, source.path, False)
        heights = _filled(changed.values) if changed else heights
    elif world:
        facts.transform, facts.axis_unit = world.transform, "degrees" if world.degrees else ""
    files = [*source.files, *compiled.files()]
    return Layer(heights.reshape(compiled.shape()), layout_of_map(compiled), None, files, facts)


def _layer_of_heights(heights: Any, floors: bool) -> Layer:
    if not is_path(heights):
        return layer_of(only_variable(heights))
    path, layer = _core.split_layer(heights)
    with named(path):
        return layer_of_file(Source(path, may_be_folder=True), layer, floors)


def _are_equal(first: NDArray[np.float64], second: NDArray[np.float64]) -> bool:
    """Compares to the precision of float32, wherever both have data."""
    return not np.any(np.isfinite(first) & (abs(first - second) > 1e-6 * abs(second)))


def _is_elevation_model(maze: Layer, heights: Layer) -> bool:
    """Whether the maze is the heights themselves, or a copy of them that cannot be walls."""
    if maze.source is heights.source is not None:
        return True
    own, numbers = maze.numbers.squeeze(), aligned("heights", heights.numbers, heights.layout, maze.layout).squeeze()
    if own.shape != numbers.shape:
        return False
    with np.errstate(invalid="ignore"):
        # A sample of the cells decides nearly every case at once.
        if not (_are_equal(own.flat[::101], numbers.flat[::101]) and _are_equal(own, numbers)):
            return False
        are_same_file = bool(maze.files and heights.files) and is_same_file(maze.files[0], heights.files[0])
        return are_same_file or bool(np.any(np.isfinite(own + numbers) & (own != 0) & (own != 1)))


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
    metres, note = layer.facts.height_unit() if layer.facts else (1, "")
    numbers = aligned("heights", layer.numbers, layer.layout, layout_of_map(compiled)) * metres
    if model is not None:
        compiled.make_ground_plain()
        numbers[~np.isfinite(model).reshape(numbers.shape)] = np.nan
    compiled.set_heights(numbers.shape, numbers.ravel())
    if layer.facts and compiled.placing()[0] is None and not compiled.axes and len(compiled.shape()) == 2:
        layer.facts.place(compiled)  # The heights may be all that says how large a cell is.
    elif layer.facts and compiled.placing()[0] is None and (layer.facts.transform or layer.facts.has_coordinates):
        leave_unplaced(compiled)
    if note:
        compiled.describe("", note)
    add_files(compiled, layer.files)
    return compiled
