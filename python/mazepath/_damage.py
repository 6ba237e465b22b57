"""Refuses the damaged rasters that rasterio would read in part."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from . import _core


def require_all_samples(dataset: Any) -> None:
    if dataset.driver in ("ENVI", "netCDF") and dataset.files:
        size = sum(np.dtype(kind).itemsize for kind in dataset.dtypes) * dataset.width * dataset.height
        tags = dataset.tags(ns="ENVI")
        _core.require_all_samples(dataset.driver, Path(dataset.files[0]), size, lambda name: tags.get(name, ""))


@contextmanager
def refusing_damage() -> Iterator[None]:
    """GDAL only warns where a decoder has invented samples, and rasterio only logs that."""
    log, thread, faults = logging.getLogger("rasterio._err"), threading.get_ident(), []
    level, least_shown = log.level, log.getEffectiveLevel()

    def listen(record: logging.LogRecord) -> bool:
        if threading.get_ident() == thread and _core.reports_damage(record.getMessage()):
            faults.append(record.getMessage())
        return record.levelno >= least_shown

    log.addFilter(listen)
    if least_shown > logging.WARNING:
        log.setLevel(logging.WARNING)
    try:
        yield
    finally:
        log.removeFilter(listen)
        if least_shown > logging.WARNING:
            log.setLevel(level)
    if faults:
        raise ValueError(f"the file cannot be decoded ({faults[0]}); it may be cut off, so download it again")
