"""Decodes and encodes pictures with Pillow, which is slow to import and so is imported on first use."""

import io
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Each of these starts with a signature, so that no text is taken for a picture.
_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "PPM", "TIFF", "WEBP")


def decode(data: bytes) -> NDArray[np.uint8] | None:
    """Upright pixels of shape (rows, columns, channels), or None if this is no picture."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        image = ImageOps.exif_transpose(Image.open(io.BytesIO(data), formats=_FORMATS))
        if image.mode.startswith("I"):
            return np.atleast_3d((np.asarray(image) >> 8).astype(np.uint8))
        mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
        return np.atleast_3d(np.asarray(image.convert(mode)))
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError as error:
        raise ValueError(
            "the picture is past Pillow's limit; if you trust it, raise PIL.Image.MAX_IMAGE_PIXELS"
        ) from error
    except (OSError, SyntaxError, ValueError) as error:
        if "out of memory" in str(error):  # Pillow's decoders say so only in words
            raise MemoryError from error
        raise ValueError(
            f"the picture cannot be decoded ({error}); download it again, or save it anew as PNG"
        ) from error


def encode_png(pixels: NDArray[Any]) -> bytes:
    from PIL import Image

    output = io.BytesIO()
    Image.fromarray(pixels).save(output, "PNG")
    return output.getvalue()
