"""Issues warnings that point at the user's own code."""

import inspect
import warnings


def warn(message: str) -> None:
    """The warning names the nearest line outside this package, however deep the call is."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)
