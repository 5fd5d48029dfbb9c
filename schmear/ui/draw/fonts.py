"""Our fonts, and the computer's own for letters that ours lack."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from io import BytesIO
from itertools import groupby

import pygame
from pygame.font import Font

from schmear.ui.draw.bundled import package_file
from schmear.ui.draw.theme import Face, SizedFace

# For Chinese, Japanese, Korean and other scripts in names and folders: Windows', the Mac's, then Linux's.
_SYSTEM_FONTS = (
    "microsoftyahei", "yugothic", "malgungothic", "segoeui", "nirmalaui", "arialunicodems",
    "arialunicode", "hiraginosansgb", "applesdgothicneo", "geezapro",
    "notosanscjksc", "notosanscjkjp", "droidsansfallback", "dejavusans",
)  # fmt: skip
# Scripts whose letters change with their neighbours, by the first word of a letter's name.
_SHAPED = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
}
_LEFTWARD = (
    "\u0590-\u065f\u066a-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"  # Hebrew and Arabic, but not digits
)
_LEFTWARD_WORDS = re.compile(f"([{_LEFTWARD}]+(?:[ .-]+[{_LEFTWARD}]+)*)")
_NO_LETTER = "\uffff"
_PROBE_PIXELS = 24

Source = Face | str  # one of ours, or the name of one of the computer's


def font_place(face: Face) -> tuple[str, str, str]:
    package = "font_source_serif_pro" if face is Face.SERIF else "font_source_sans_pro"
    return package, "files", f"{face.value}.ttf"


@cache
def _file(face: Face) -> bytes:
    # Read here, because the font library cannot open a path with non-Latin letters on Windows.
    return package_file(*font_place(face)).read_bytes()


@lru_cache(maxsize=12)
def _font(source: Source, pixels: int) -> Font:
    """Each takes a fifth of a megabyte, but one that changed its size would forget every letter's shape."""
    pygame.font.init()
    return Font(BytesIO(_file(source)) if isinstance(source, Face) else source, max(pixels, 1))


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


def runs(text: str, kind: SizedFace) -> Iterator[tuple[Font, str]]:
    """The text in stretches from left to right, each with a font that is set to draw it."""
    if text.isascii():
        yield _font(kind.face, kind.pixels), text
        return
    for number, part in enumerate(_LEFTWARD_WORDS.split(text)):
        leftward = number % 2 == 1
        source_of = partial(_source_for, face=kind.face)
        stretches = [(source_of(part[0]), part)] if leftward else groupby(part, source_of)
        for source, letters in stretches:
            run, font = "".join(letters), _font(source, kind.pixels)
            if not isinstance(source, Face):
                font.set_script(_SHAPED.get(unicodedata.name(run[0], "").partition(" ")[0], "Zyyy"))
                font.set_direction(pygame.DIRECTION_RTL if leftward else pygame.DIRECTION_LTR)
            yield font, run
