"""Which text in assets/licences/ covers each library that a package holds."""

import re
from collections.abc import Iterable
from pathlib import PurePath

# The start of a library's file name, less any "lib".
COVERS = {
    "Brotli": "brotli",
    "Expat": "expat",
    "FLAC": "flac",
    "FluidSynth": "fluidsynth",
    "FreeType": "freetype",
    "HarfBuzz": "harfbuzz",
    "Ogg_and_Vorbis": "ogg|vorbis",
    "Opus": "opus",
    "Python": "python",
    "SDL": "sdl2",
    "Visual_C++_runtime": "vcruntime",
    "WavPack": "wavpack",
    "WebP": "webp|sharpyuv",
    "bzip2": "bz2",
    "libffi": "ffi",
    "libjpeg": "jpeg",
    "libpng": "png",
    "libsndfile": "sndfile",
    "libtiff": "tiff",
    "libxmp": "xmp",
    "mpdecimal": "mpdec",
    "mpg123": "mpg123",
    "zlib": r"z\.|zlib",
}


def uncovered(libraries: Iterable[str]) -> list[str]:
    known = re.compile(f"(lib)?({'|'.join(COVERS.values())})", re.IGNORECASE)
    return sorted({name for path in libraries if not known.match(name := PurePath(path).name)})
