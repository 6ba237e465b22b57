"""Opens files, and names them in messages."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from . import _core
from ._types import FilePath


def shown_name(file: FilePath) -> str:
    """A file's name for a message, with nothing in it that could steer a terminal."""
    return _core.printable(os.fsencode(file))


@contextlib.contextmanager
def contents(file: FilePath | BinaryIO) -> Iterator[bytes]:
    """A file's bytes. A ValueError about them gets the file's name."""
    if hasattr(file, "read"):
        data = file.read()
        yield data.encode() if isinstance(data, str) else data
        return
    data = Path(file).read_bytes()
    try:
        yield data
    except ValueError as error:
        raise ValueError(f"{shown_name(file)}: {error}") from None
