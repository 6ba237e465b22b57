"""Rewords the library's messages, which spell options and points as the command does."""

import re

_PHRASES = {
    "X,Y is column then row": "points are (row, column)",
    "--start X,Y": "start=(row, column)",
    "--goal X,Y": "goal=(row, column)",
    "--size": "shape",
    "--max-mb": "max_bytes",
    "--wall SYMBOLS": "wall",
    "`mazepath index MAP -o FILE`": "Index.save",
}
_FLAGS = ("costs", "invert", "nearest", "fewest-turns", "smooth", "world")

_PATTERN = re.compile(
    "|".join(
        [
            r"(?<!\w)'[^']*'",  # the user's own text, which stays as it is
            f"(?P<phrase>{'|'.join(_PHRASES)})",
            r"--(?P<option>[a-z]+(?:-[a-z]+)*)(?:[ =](?P<value>\d+\b|@\w+|(?<==)-))?",
            r"(?<![\w.,])(?P<x>-?\d+),(?P<y>-?\d+)(?![,.]?\d)",
            r"\b(?P<width>\d+)x(?P<height>\d+)\b",
        ]
    )
)


def _replace(match: re.Match[str]) -> str:
    if match["phrase"]:
        return _PHRASES[match["phrase"]]
    if match["x"]:
        return f"({match['y']}, {match['x']})"
    if match["width"]:
        return f"{match['height']}x{match['width']}"
    if not match["option"]:
        return match[0]
    keyword, value = match["option"].replace("-", "_"), match["value"]
    if match["option"] in _FLAGS:
        return f"{keyword}=True" + (f" {value}" if value else "")
    if not value:
        return keyword
    return f"{keyword}={value!r}" if keyword == "wall" else f"{keyword}={value}"


def reword(message: str) -> str:
    """The message with keywords for options, (row, column) for X,Y, and rows first in a size."""
    return _PATTERN.sub(_replace, message)
