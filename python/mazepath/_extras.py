"""Imports the packages of the extra "geo" on first use."""

import importlib
from typing import Any


def extra(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        raise ImportError(f"rasters need {name}; install it with pip install 'mazepath[geo]'") from error
