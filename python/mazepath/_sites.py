"""Turns what may stand for many points into cells: vector features, and masks."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._axes import aligned, layout_of_map, without_band
from ._rasters import layout_of_array
from ._systems import WGS_84, conversion, is_geographic, is_on_globe
from ._warn import warn

_Shape: TypeAlias = tuple[int, list[NDArray[np.float64]]]
_POINTS, _LINES, _POLYGON = range(3)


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
    return np.argwhere(mask.reshape(shape)) + (compiled.first_tile() if len(shape) == 2 else 0)


def positions_of(points: Any, world: bool, may_be_cells: bool = False) -> NDArray[np.float64] | None:
    """The rows of x and y, if the points are `Position`s, or under `world` floats. None for anything else.

    Pairs of floats are refused if they `may_be_cells` as well.
    """
    if not isinstance(points, list | tuple | np.ndarray) or len(points) == 0:
        return None
    if all(isinstance(point, _core.Position) for point in points):
        return np.array([[*point] for point in points])
    if not world or not all(isinstance(point, list | tuple | np.ndarray) for point in points):
        return None
    rows = np.asarray(points)
    is_line = rows.dtype.kind == "f" and rows.shape[1:] in ((2,), (3,))
    if is_line and may_be_cells and rows.shape[1] == 2:
        raise ValueError(
            "under world=True and moves='any', pairs of floats could be positions or cells; "
            "pass result.poses(), or a list of Position(x, y)"
        )
    return np.ascontiguousarray(rows[:, :2], float) if is_line else None


def _geojson_of(item: Any) -> Mapping[str, Any] | None:
    geojson = getattr(item, "__geo_interface__", item)
    return geojson if isinstance(geojson, Mapping) and "type" in geojson else None


def has_features(points: Any) -> bool:
    return any(_geojson_of(item) is not None for item in (points if isinstance(points, list | tuple) else [points]))


def _shapes(geometry: Mapping[str, Any] | None) -> Iterator[_Shape]:
    if not geometry:
        return
    kind = geometry["type"]
    if kind == "GeometryCollection":
        yield from (shape for part in geometry["geometries"] for shape in _shapes(part))
        return
    for part in geometry["coordinates"] if kind.startswith("Multi") else [geometry["coordinates"]]:
        number = _POINTS if kind.endswith("Point") else _POLYGON if kind.endswith("Polygon") else _LINES
        lines = {_POINTS: [[part]], _LINES: [part], _POLYGON: part}[number] if len(part) else []
        yield number, [np.array([point[:2] for point in line], float).reshape(-1, 2) for line in lines]


def _features(geojson: Mapping[str, Any]) -> list[list[_Shape]]:
    features = geojson["features"] if geojson["type"] == "FeatureCollection" else [geojson]
    geometries = (feature["geometry"] if feature["type"] == "Feature" else feature for feature in features)
    return [[*_shapes(geometry)] for geometry in geometries]


def _cells_of_features(what: str, layer: Any, features: list[list[_Shape]], compiled: _core.Map) -> list[Any]:
    """geopandas tells its system in an attribute, and older GeoJSON in a member."""
    if compiled.placing()[0] is None:
        raise ValueError(f"{what} has vector features, which need a maze with a place in the world, such as a raster")
    for number, shapes in enumerate(features):
        if not any(len(part) for _, parts in shapes for part in parts):  # geopandas drops what it cannot parse.
            raise ValueError(f"feature {number} of {what} has no geometry that can be read; correct it, or remove it")
    member = (layer.get("crs") or {}).get("properties", {}).get("name") if isinstance(layer, Mapping) else None
    system, crs = getattr(layer, "crs", member), compiled.placing()[1]
    is_assumed = not system or not crs
    if not system and _core.are_in_degrees([shape for shapes in features for shape in shapes], compiled):
        system = WGS_84
    name = system.to_wkt() if system and hasattr(system, "to_wkt") else str(system)
    to_map = conversion(name, crs) if system and is_on_globe(crs) else None
    if system and is_on_globe(crs) and is_geographic(name) and not all(map(_core.fit_degrees, features)):
        raise ValueError(f"{what} is not in longitude and latitude, as it says; give it its true system with set_crs")
    areas = [_core.cells_touched(shapes, compiled, to_map) for shapes in features]
    if is_assumed and features and not any(map(len, areas)):
        raise ValueError(f"no feature of {what} lies on the maze, and one of the two has no coordinate system")
    # A layer of barriers often covers more than the map. Where a feature cannot be skipped, the solver refuses it.
    off = sum(not len(area) for area in areas)
    if off and (off == len(areas) if what == "avoid" else what in ("start", "goal") and off < len(areas)):
        warn(f"skipping {off} of {len(areas)} features of {what}, which are outside the maze")
    return areas


def areas_of(what: str, points: Any, compiled: _core.Map) -> list[Any] | None:
    """The cells of each feature, or of a mask as one area. None for anything else."""
    if what in ("avoid", "goal") and (cells := cells_of_mask(points, compiled)) is not None:
        return [cells]
    layers = points if isinstance(points, list | tuple) else [points]
    if not layers or _geojson_of(layers[0]) is None:
        return None
    try:
        groups = [_features(_geojson_of(layer) or {}) for layer in layers]
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"{what} has a feature that is not valid GeoJSON: {error!r}") from None
    if all(getattr(layer, "crs", None) is None for layer in layers) and len(layers) > 1:
        layers, groups = [None], [[feature for group in groups for feature in group]]
    return [
        area
        for layer, features in zip(layers, groups, strict=True)
        for area in _cells_of_features(what, layer, features, compiled)
    ]
