"""Decodes and encodes pictures with Pillow, which is slow to import and so is imported on first use."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _core

if TYPE_CHECKING:
    from PIL import Image, ImageFile

_PAGE_KIND, _PHOTOMETRIC, _DESCRIPTION, _ORIENTATION, _SAMPLE_FORMAT, _DEPTH = 254, 262, 270, 274, 339, 32997
_RESOLUTION, _GEO_TAGS = (282, 283), frozenset({33922, 34264, 34735})
_WHITE_IS_ZERO, _UNSIGNED, _SIGNED = 0, 1, 2


class Picture(NamedTuple):
    """Upright pixels of shape (rows, columns, channels), and what the user should know of their decoding."""

    pixels: NDArray[np.uint8]
    note: str


def _require_whole_jpeg(data: bytes, mode: str) -> None:
    """Pillow hides the decoder's warning that it has invented pixels, so a small copy is decoded strictly."""
    import simplejpeg

    try:
        simplejpeg.decode_jpeg(data, "CMYK" if mode == "CMYK" else "GRAY", min_height=1, min_width=1)
    except ValueError as warning:
        if "Corrupt JPEG" in str(warning) and not _core.is_harmless_jpeg_warning(str(warning), data):
            raise


@contextmanager
def _opened(data: bytes, kind: str) -> Iterator["ImageFile.ImageFile"]:
    from PIL import Image, UnidentifiedImageError

    if kind == "PNM":
        kind, data = "PPM", _core.tidied_pnm(data)
    try:
        image = Image.open(io.BytesIO(data), formats=[kind])
        if kind == "WebP" and getattr(image, "is_animated", False):
            raise ValueError("it is animated")
        if kind == "JPEG":
            _require_whole_jpeg(data, image.mode)
        if kind == "PNG" and image.mode == "L" and "transparency" in image.info:
            # Pillow spreads samples of 2 and 4 bits over a byte, but not the transparent sample.
            image.info["transparency"] *= 255 // _core.greatest_sample(data)
        yield image
    except Image.DecompressionBombError as error:
        raise ValueError(
            "the picture is past Pillow's limit; if you trust it, raise PIL.Image.MAX_IMAGE_PIXELS"
        ) from error
    except (OSError, SyntaxError, ValueError) as error:
        if "out of memory" in str(error):  # Pillow's decoders have no error class for this
            raise MemoryError from error
        unread = "it is damaged, or of a kind that Pillow does not read" if kind == "TIFF" else "it is damaged"
        cause = unread if isinstance(error, UnidentifiedImageError) else error
        raise ValueError(
            f"the picture cannot be decoded ({cause}); download it again, or save it again as PNG"
        ) from error


def decode(data: bytes, page: int = 1) -> Picture:
    """The pixels that the command gets from the same bytes, which must be a picture."""
    from PIL import ImageOps

    kind, note = _core.picture_format(data), ""
    if kind == "PDF":
        from ._pdf import draw_page

        return Picture(*draw_page(data, page))
    if kind == "SVG":
        from ._svg import to_png

        kind, (data, note) = "PNG", to_png(data)
    with _opened(data, kind) as image:
        if kind == "TIFF" and getattr(image, "is_animated", False):
            note = "the first of several pages is read"
        if kind == "TIFF" and (image.mode[0] in "IF" or image.getexif().get(_SAMPLE_FORMAT) == _SIGNED):
            flip = 255 if image.getexif().get(_PHOTOMETRIC) == _WHITE_IS_ZERO else 0
            samples = _with_sign(np.asarray(ImageOps.exif_transpose(image)), image)
            return Picture(_stretched(np.atleast_3d(samples)) ^ np.uint8(flip), note)
        return Picture(_pixels(ImageOps.exif_transpose(_on_screen(image) if kind == "GIF" else image)), note)


def _with_sign(samples: NDArray[Any], page: "Image.Image") -> NDArray[Any]:
    """Pillow takes a TIFF's bytes for unsigned and its 32 bits for signed, whatever the file says."""
    kind = page.getexif().get(_SAMPLE_FORMAT, _UNSIGNED)
    if page.mode == "L" and kind == _SIGNED:
        return samples.view(np.int8)
    return samples.view(np.uint32) if page.mode == "I" and kind == _UNSIGNED else samples


def _is_floor(page: "Image.Image") -> bool:
    """GDAL keeps masks and overviews as further pages, which are not floors."""
    return not page.getexif().get(_PAGE_KIND, 0) & 0b101


def stacked(floors: list[NDArray[Any]]) -> NDArray[Any]:
    for number, floor in enumerate(floors, 1):
        if floor.shape != floors[0].shape:
            sizes = f"{floor.shape}, and those before it {floors[0].shape}"
            raise ValueError(f"page {number} is of size {sizes}; make all the floors the same size")
    return np.stack(floors)


def _tiff_tags(source: Path | bytes) -> Any:
    """Reads only the tags, since Pillow cannot open a TIFF whose samples it cannot decode."""
    from PIL.TiffImagePlugin import ImageFileDirectory_v2

    with source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as file:
        head = file.read(16).ljust(16)
        tags = ImageFileDirectory_v2(
            b"II+\0" + head[4:] if b"+" in head[2:4] else b"II*\0" + head[4:8], prefix=head[:2]
        )
        file.seek(min(tags.next or 0, 2**62))
        tags.load(file)
    return tags


def is_georeferenced(tiff: bytes) -> bool:
    return not _GEO_TAGS.isdisjoint(_tiff_tags(tiff))


def tiff_pages(source: Path | bytes, count: int) -> _core.TiffPages:
    tags = _tiff_tags(source)
    depth, orientation = (int(tags.get(tag, 1)) for tag in (_DEPTH, _ORIENTATION))
    # Pillow decodes the description as Latin-1, and OME writes UTF-8.
    description = str(tags.get(_DESCRIPTION, "")).encode("latin-1", "replace").decode(errors="replace")
    return _core.TiffPages(count, description, depth, orientation, [float(tags.get(tag, 1)) for tag in _RESOLUTION])


def read_stack(data: bytes, threshold: int | None, invert: bool, options: _core.ReadOptions) -> _core.Map | None:
    """The map of a TIFF's pages, if they are floors."""
    from PIL import ImageSequence

    def brightness(page: "Image.Image") -> NDArray[Any]:
        if page.mode in ("RGB", "RGBA"):
            return np.asarray(np.asarray(page)[..., :3].mean(2))
        if page.mode[0] not in "1IF" and page.mode != "L":
            raise ValueError("the pages of this TIFF stack are not grey")
        is_flipped = page.mode[0] in "IF" and page.getexif().get(_PHOTOMETRIC) == _WHITE_IS_ZERO
        samples = _with_sign(np.asarray(page), page)
        return -samples.astype(float) if is_flipped else samples

    with _opened(data, "TIFF") as image:
        pages = sum(map(_is_floor, ImageSequence.Iterator(image)))
    if not (tags := tiff_pages(data, pages)).are_floors(options):
        return None
    with _opened(data, "TIFF") as image:
        floors = [brightness(page) for page in ImageSequence.Iterator(image) if _is_floor(page)]
    levels = stacked(floors)
    low, high = float(np.nanmin(levels)), float(np.nanmax(levels))
    is_light = levels >= low + (high - low) * (128 if threshold is None else threshold) / 255
    compiled = _core.Map.from_array(is_light == invert, False)
    compiled.describe("TIFF stack", f"{'light' if invert else 'dark'} cells are walls")
    tags.set_voxel_size(compiled)
    return compiled


def decode_costs(data: bytes) -> NDArray[np.float64]:
    """The samples of a grey picture, at their full depth. A transparent pixel is NaN."""
    with _opened(data, _core.picture_format(data)) as image:
        if image.mode.startswith("I"):
            white, grey = 65535, np.asarray(image)
            clear = grey == image.info.get("transparency")
        else:
            red, green, blue, alpha = np.moveaxis(np.asarray(image.convert("RGBA")), 2, 0)
            white, grey, clear = 255, red, alpha == 0
    if white == 255 and np.any(((red != green) | (red != blue)) & ~clear):
        raise ValueError("the picture has several bands, of colour, and costs=True needs one; save it in grey")
    if white < _core.greatest_sample(data):
        raise ValueError("Pillow keeps only 8 of this picture's 16 bits; save it in grey, with no alpha")
    return np.where(clear, np.nan, np.rint(grey * (_core.greatest_sample(data) / white)))


def _stretched(numbers: NDArray[Any]) -> NDArray[np.uint8]:
    """Scientific cameras and masks use only part of their number range, so that part is stretched to 0-255."""
    finite = np.ma.masked_invalid(numbers.astype(np.float64))
    return np.asarray(((finite - finite.min()) / (finite.max() - finite.min()) * 255).filled(0), np.uint8)


def _on_screen(gif: "ImageFile.ImageFile") -> "Image.Image":
    """The first frame may cover only a part of the screen, and the rest is then transparent."""
    from PIL import Image

    box = left, top, right, bottom = gif.tile[0][1] or (0, 0, *gif.size)
    if box == (0, 0, *gif.size):
        return gif
    if gif.width * gif.height > 2**22 + 4 * (right - left) * (bottom - top):
        raise ValueError("the GIF's screen is past the limit for so small a frame")
    screen = Image.new("RGBA", gif.size)
    screen.paste(gif.crop(box).convert("RGBA"), box)
    return screen


def _pixels(image: "Image.Image") -> NDArray[np.uint8]:
    if image.mode.startswith("I"):
        numbers = np.asarray(image)
        clear = image.info.get("transparency")
        channels = [numbers >> 8] if clear is None else [numbers >> 8, (numbers != clear) * 255]
        return np.dstack(channels).astype(np.uint8)
    mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
    return np.atleast_3d(np.asarray(image.convert(mode)))


def encode_png(pixels: NDArray[Any], quickly: bool = False) -> bytes:
    from PIL import Image, PngImagePlugin

    output, image = io.BytesIO(), Image.fromarray(pixels)
    if quickly:
        image.quantize(method=Image.Quantize.FASTOCTREE).save(output, "PNG", compress_level=1)
    else:
        chunks = PngImagePlugin.PngInfo()
        if pixels.dtype == bool:
            chunks.add(b"ceLL", b"")  # Tells the reader that each pixel is a cell.
        image.save(output, "PNG", pnginfo=chunks)
    return output.getvalue()


def for_notebook(scene: _core.Scene, shape: tuple[int, ...]) -> bytes:
    """A large maze is fitted to a screen, in fewer colours."""
    is_large = max(shape) > 400
    return encode_png(scene.image(800) if is_large else scene.image(), quickly=is_large)
