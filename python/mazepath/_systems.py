"""Asks pyproj about coordinate systems. The library decides what the answers mean."""

import functools
import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._extras import extra

Conversion: TypeAlias = Callable[[NDArray[np.float64]], NDArray[np.float64]]
"""Converts an array of positions, with a row of x and y for each."""

WGS_84 = "OGC:CRS84"

_NETWORK_SETTING = threading.Lock()


@functools.lru_cache(maxsize=16)
def _system(name: str) -> Any:
    pyproj = extra("pyproj")
    try:
        return pyproj.CRS.from_user_input(name)
    except pyproj.exceptions.CRSError as error:
        raise ValueError(f"the coordinate system is not valid ({error}); set it again") from None


def _degrees_in_unit(system: Any) -> float:
    degrees = math.degrees(system.axis_info[0].unit_conversion_factor)
    return 1 if math.isclose(degrees, 1) else degrees


@contextmanager
def _offline() -> Iterator[None]:
    """Under PROJ_NETWORK=ON, PROJ would download the datum grids that a file's coordinate system names."""
    network = extra("pyproj").network
    with _NETWORK_SETTING:
        was_enabled = network.is_network_enabled()
        network.set_network_enabled(False)
        try:
            yield
        finally:
            network.set_network_enabled(was_enabled)


def _conversion(source: Any, target: Any, factor: float = 1) -> Conversion:
    pyproj = extra("pyproj")
    try:
        with _offline():
            transformer = pyproj.Transformer.from_crs(source, target, always_xy=True)
    except pyproj.exceptions.ProjError:
        raise ValueError(f"coordinates cannot be converted from {source.name!r} to {target.name!r}") from None

    @_offline()
    def convert(positions: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray(np.column_stack(transformer.transform(*positions.T.tolist())) * factor)

    return convert


def is_geographic(name: str) -> bool:
    return bool(_system(name).is_geographic)


def is_on_globe(name: str) -> bool:
    """False for a local system, and for none."""
    return bool(name) and _system(name).ellipsoid is not None


@functools.lru_cache(maxsize=16)
def conversion(source: str, target: str) -> Conversion | None:
    """None if the two systems are the same."""
    same = _system(source).equals(_system(target), ignore_axis_order=True)
    return None if same else _conversion(_system(source), _system(target))


def system_facts(wkt: str) -> _core.SystemFacts:
    facts = _core.SystemFacts()
    if not wkt:
        return facts
    system = _system(wkt)
    if system.is_compound:
        vertical = system.axis_info[-1]
        facts.vertical_unit = vertical.unit_conversion_factor * (-1 if vertical.direction == "down" else 1)
        system = system.sub_crs_list[0]
        wkt = system.to_wkt()
    facts.wkt, facts.is_geographic = wkt, system.is_geographic
    facts.unit = _degrees_in_unit(system) if system.is_geographic else system.axis_info[0].unit_conversion_factor
    if system.ellipsoid is not None:
        facts.equator_radius = system.ellipsoid.semi_major_metre
        facts.flattening = 1 - system.ellipsoid.semi_minor_metre / facts.equator_radius
    if system.is_projected:
        facts.set_to_degrees(_conversion(system, system.geodetic_crs, _degrees_in_unit(system.geodetic_crs)))
    return facts
