"""Opens the answers that releases 1.0 and 1.1 pickled, which name this module."""

import math
from typing import Any

from . import _answers
from ._answers import EventKind, Field, Reach, Trace

__all__ = ["EventKind", "Field", "Reach", "Result", "Trace"]


def Result(*stored: Any) -> _answers.Result:
    """Release 1.0 stored the first nine values. Neither release stored `exact`, or a length without waypoints."""
    status, cost, steps, start, goal, path, waypoints, algorithm, expanded = stored[:9]
    cost_m, letters, leaps, order, smooth_length_m = stored[9:] or (None, "", [], [], None)
    cost = cost if cost_m is None else cost_m
    unknown_length = math.inf if start is None else math.nan
    length = unknown_length if smooth_length_m is None else smooth_length_m
    return _answers.Result(
        status, cost, steps, start, goal, path, waypoints, algorithm, expanded, length, False, letters, leaps, order
    )
