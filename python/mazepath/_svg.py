"""Draws SVG with CairoSVG, at the size at which the command does. It follows no link to another file."""

import io
from typing import Any

from cairosvg.parser import Tree
from cairosvg.surface import PNGSurface
from PIL import Image

_LONGEST_SIDE = 32767


class _Surface(PNGSurface):  # type: ignore[misc]
    def _create_surface(self, width: float, height: float) -> Any:
        if max(width, height) > _LONGEST_SIDE or width * height > (Image.MAX_IMAGE_PIXELS or _LONGEST_SIDE**2):
            raise ValueError("its size is past the limit; lower its width and height")
        return super()._create_surface(width, height)


def to_png(data: bytes) -> tuple[bytes, str]:
    """The drawing, and a note on its size."""
    output, note = io.BytesIO(), ""
    try:
        tree = Tree(bytestring=data)
        if any(tree.get(side, "100%").endswith("%") for side in ("width", "height")):
            *_, width, height = map(float, tree.get("viewBox", "0 0").replace(",", " ").split())
            # Its units may be whole cells, whose walls would then be thinner than a pixel.
            scale = max(1, int(1000 / max(width, height, 1)))
            tree.update(width=str(width * scale), height=str(height * scale))
            note = f"the SVG has no size, and a unit of its viewBox is drawn as {scale} px"
        _Surface(tree, output, 96).finish()
    except MemoryError:
        raise
    except Exception as error:  # CairoSVG has no error of its own, and lets those of its parsers through
        raise ValueError(f"the SVG cannot be drawn: {error}") from error
    return output.getvalue(), note
