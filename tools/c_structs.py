"""Reads the structs of mazepath.h, lays them out as WebAssembly does, and adds fields to them."""

import re
from typing import NamedTuple

_STRUCT = r"typedef struct mazepath_(\w+) \{\n(.*?)\} mazepath_\1;"
_SIZES = {"bool": 1, "int32_t": 4, "uint32_t": 4, "size_t": 4, "int64_t": 8, "uint64_t": 8, "double": 8}
_POINTER_SIZE = 4


class Struct(NamedTuple):
    size: int
    alignment: int
    offsets: dict[str, int]
    types: dict[str, str]


def _round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def _fields(body: str) -> list[tuple[str, str, int]]:
    """The name, the type and the count of each field."""
    fields = []
    for declaration in re.sub(r"/\*.*?\*/|const ", "", body, flags=re.DOTALL).split(";")[:-1]:
        base, *_ = re.findall(r"\w+", declaration)
        for star, name, count in re.findall(r"(\*?) ?(\w+)(?:\[(\d+)\])?", declaration.replace(base, "", 1)):
            fields.append((name, base + star, int(count or 1)))
    return fields


def read_structs(header: str) -> dict[str, Struct]:
    """By their names without the prefix."""
    structs: dict[str, Struct] = {}
    for name, body in re.findall(_STRUCT, header, re.DOTALL):
        end, greatest, offsets, types = 0, 1, {}, {}
        for field, kind, count in _fields(body):
            if inner := structs.get(kind.removeprefix("mazepath_")):
                size, alignment = inner.size, inner.alignment
            else:
                size = alignment = _POINTER_SIZE if kind.endswith(("*", "_progress")) else _SIZES[kind]
            offsets[field] = _round_up(end, alignment)
            types[field] = f"{kind}[{count}]" if count > 1 else kind
            end, greatest = offsets[field] + size * count, max(greatest, alignment)
        structs[name] = Struct(_round_up(end, greatest), greatest, offsets, types)
    return structs


def with_field(header: str, struct: str, declaration: str) -> str:
    """A new field goes last, so that compiled programs keep working."""
    end = f"}} mazepath_{struct};"
    return header.replace(end, f"    {declaration};\n{end}")
