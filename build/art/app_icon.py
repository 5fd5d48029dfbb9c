"""The application icon, and its Windows and macOS containers."""

import io
import struct

import pygame
from lettering import letter
from motifs import pip
from palette import GOLD, PAPER, RED_INK
from pen import document, glow, group, panel

ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic14": 512}


def _card(art: str, at: complex, turn: float) -> str:
    shadow = f'<g opacity="0.35">{group(panel(60 + 82j, 15, "#04200f"), -2 + 3j)}</g>'
    return group(shadow + panel(57 + 79j, 12, PAPER) + art, at, turn=turn)


def icon_svg() -> str:
    art = glow("felt", -40j, 190, "#2a9a5e", "#0c4a2d") + panel(120 + 120j, 52, "url(#felt)")
    art += panel(113 + 113j, 45, "none", GOLD, 4)
    art += _card(letter("J", -29 - 43j, 46, RED_INK) + pip("H", -28 + 8j, 42), -30 - 2j, -14)
    art += _card(pip("S", 0, 98), 33 + 5j, 11)
    return document(art, 256, 256)


def icon_png(size: int) -> bytes:
    image = pygame.image.load_sized_svg(io.BytesIO(icon_svg().encode()), (size, size))
    file = io.BytesIO()
    pygame.image.save(image, file, "icon.png")
    return file.getvalue()


def icon_ico() -> bytes:
    directory = struct.pack("<3H", 0, 1, len(ICO_SIZES))
    images = b""
    for size in ICO_SIZES:
        image = icon_png(size)
        offset = 6 + 16 * len(ICO_SIZES) + len(images)
        # A side of 256 is written as 0.
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    return directory + images


def icon_icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", len(body) + 8) + body

    return chunk(b"icns", b"".join(chunk(kind, icon_png(size)) for kind, size in ICNS_SIZES.items()))
