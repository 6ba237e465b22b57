"""Draws a page of a PDF with PDFium, at the resolution at which the command does."""

import base64
import re
import zlib

import numpy as np
import pypdfium2
from numpy.typing import NDArray

from . import _core

_PACKED_STREAM = re.compile(
    rb"/Filter\s*\[?\s*(/ASCII85Decode\s*)?/FlateDecode(?:(?!endobj).){0,2000}?>>\s*stream\r?\n", re.DOTALL
)


def _unpacks_whole(packed: bytes | memoryview) -> bool:
    stream = zlib.decompressobj()
    for at in range(0, len(packed), 1 << 14):
        stream.decompress(packed[at : at + (1 << 14)])
        if stream.eof:
            return True
    return False


def _has_damaged_stream(data: bytes) -> bool:
    """PDFium reports no damage, but a compressed stream has a checksum."""
    for match in () if b"/Encrypt" in data else _PACKED_STREAM.finditer(data):
        start = match.end()
        if re.match(rb"\s*endstream", data[start : start + 16]):
            continue
        try:
            packed = base64.a85decode(data[start : data.index(b"~", start)]) if match[1] else memoryview(data)[start:]
            if not _unpacks_whole(packed):
                return True
        except (ValueError, zlib.error):
            return True
    return False


def draw_page(data: bytes, number: int) -> tuple[NDArray[np.uint8], str]:
    """The pixels of a page, which is counted from 1, and a note on its resolution."""
    # PDFium may draw what is left of a file that is cut off, and the missing walls would be open.
    if b"%%EOF" not in data[-1024:]:
        raise ValueError("the PDF is cut off; download it again")
    if _has_damaged_stream(data):
        raise ValueError("the PDF has a damaged stream; download it again")
    try:
        document = pypdfium2.PdfDocument(data)
        if not 1 <= number <= len(document):
            raise ValueError(f"the PDF's pages are 1 to {len(document)}; give page the number of one")
        page = document[number - 1]
        width, height = page.get_size()
        if max(width, height) * 96 / 72 > 32767 or width * height * (96 / 72) ** 2 > 2**28:
            raise ValueError("the page's size is past the limit; lower its width and height")

        def draw(scale: int) -> NDArray[np.uint8]:
            # PDFium rounds the size up, so a whole number of pixels must not come out slightly larger.
            return np.array(page.render(scale * 96 / 72 * (1 - 1e-6), rev_byteorder=True).to_numpy())

        scale = _core.choose_pdf_scale(width, height, draw)
        return draw(scale), _core.describe_pdf_page(number, len(document), scale)
    except pypdfium2.PdfiumError as error:
        raise ValueError(f"the PDF cannot be drawn: {error}") from error
