"""Parses and unpacks the files of Tiled and LDtk, for the library's reader."""

import json
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias
from xml.etree import ElementTree

from . import _core
from ._files import add_files, contents

Element: TypeAlias = tuple[str, str, list["Element"]]
"""A name, its text and its children, as the library's `Element` has them."""


def _require_shallow(depth: int) -> None:
    if depth > _core.max_depth:
        raise RecursionError


def _of_xml(node: ElementTree.Element, depth: int) -> Element:
    _require_shallow(depth)
    attributes: list[Element] = [(name, text, []) for name, text in node.items()]
    return node.tag.rpartition("}")[2], node.text or "", attributes + [_of_xml(inner, depth + 1) for inner in node]


def _of_json(name: str, value: Any, depth: int) -> Iterator[Element]:
    _require_shallow(depth)
    if isinstance(value, dict):
        yield name, "", [element for key, member in value.items() for element in _of_json(key, member, depth + 1)]
    elif isinstance(value, list) and value and isinstance(value[0], int | float):
        yield name, ",".join(map(str, value)), []
    elif isinstance(value, list):
        for item in value:
            yield from _of_json(name, item, depth + 1)
    elif value is not None:
        yield name, value.encode(errors="replace").decode() if isinstance(value, str) else json.dumps(value), []


def _parsed(what: str, parse: Callable[[], Element]) -> Element:
    try:
        return parse()
    except RecursionError:
        raise ValueError(f"the file is nested past the limit of {_core.max_depth} deep") from None
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise ValueError(f"the {what} is not valid ({error}); save it again") from None


def parse_xml(data: bytes, what: str) -> Element:
    return _parsed(f"{what}'s XML", lambda: _of_xml(ElementTree.fromstring(data), 1))


def _parse(data: bytes) -> Element:
    if b"<" in data.partition(b"{")[0]:
        return parse_xml(data, "level")
    return _parsed("level's JSON", lambda: next(_of_json("", json.loads(data), 1), ("", "", [])))


def _unpack(method: str, packed: bytes, size: int) -> bytes | None:
    """Returns None if the data is damaged."""
    import zstandard

    try:
        if method == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(size + 1)
        stream = zlib.decompressobj(32 + zlib.MAX_WBITS)
        data = stream.decompress(packed, size + 1)
    except (zlib.error, zstandard.ZstdError):
        return None
    return data if stream.eof or len(data) > size else None


def read_level(data: bytes, folder: Path, options: _core.ReadOptions) -> _core.Map:
    files: list[Path] = []

    def open_level(name: str) -> Element | None:
        if not (folder / name).is_file():
            return None
        files.append(folder / name)
        with contents(folder / name) as level:
            return _parse(level)

    folder_name = folder.resolve().name.encode(errors="replace")
    compiled = _core.read_level(_parse(data), _unpack, open_level, folder_name, options)
    add_files(compiled, files)
    return compiled
