"""Our fonts, and the computer's own for letters that ours lack."""

from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby

import pygame
from pygame.font import Font

from schmear.ui.draw.bundled import package_file
from schmear.ui.draw.theme import Face, Type

# For Chinese, Japanese, Korean and other scripts in names and folders: Windows', the Mac's, then Linux's.
_SYSTEM_FONTS = (
    "microsoftyahei", "yugothic", "malgungothic", "segoeui", "nirmalaui", "arialunicodems",
    "notosanscjksc", "notosanscjkjp", "droidsansfallback", "dejavusans",
)  # fmt: skip
_NO_LETTER = "\uffff"
_PROBE_PIXELS = 24

Source = Face | str  # one of ours, or the name of one of the computer's


def font_place(face: Face) -> tuple[str, str, str]:
    package = "font_source_serif_pro" if face is Face.SERIF else "font_source_sans_pro"
    return package, "files", f"{face.value}.ttf"


@cache
def _font_file(face: Face) -> bytes:
    return package_file(*font_place(face)).read_bytes()


@lru_cache(maxsize=48)
def _font(source: Source, pixels: int) -> Font:
    pygame.font.init()
    if isinstance(source, Face):
        # From memory, because the font library cannot open a path with non-Latin letters on Windows.
        return Font(BytesIO(_font_file(source)), max(pixels, 1))
    return Font(source, max(pixels, 1))


def _draws(source: Source, letter: str) -> bool:
    """pygame cannot say which letters a font has, so the letter is compared with the box shown for none."""
    try:
        font = _font(source, _PROBE_PIXELS)
        drawn, box = (font.render(one, False, "white") for one in (letter, _NO_LETTER))
    except (pygame.error, OSError):
        return False
    return pygame.image.tobytes(drawn, "P") != pygame.image.tobytes(box, "P")


@lru_cache(maxsize=4096)
def _source_for(letter: str, face: Face) -> Source:
    if letter.isascii() or _draws(face, letter):
        return face
    if _draws(Face.SEMIBOLD, letter):
        return Face.SEMIBOLD
    files = filter(None, map(pygame.font.match_font, _SYSTEM_FONTS))
    return next((file for file in files if _draws(file, letter)), face)


def runs(text: str, kind: Type) -> list[tuple[Font, str]]:
    """The text in stretches, each with a font that can draw it."""
    if text.isascii():
        return [(_font(kind.face, kind.pixels), text)]
    stretches = groupby(text, lambda letter: _source_for(letter, kind.face))
    return [(_font(source, kind.pixels), "".join(letters)) for source, letters in stretches]
