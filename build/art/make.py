"""Draw the cards, suits, portraits and icon and synthesise the sounds: python build/art/make.py [FOLDER]."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from app_icon import icon_icns, icon_ico, icon_png, icon_svg
from card_backs import BACKS
from card_faces import CODES, DECKS, card, face
from expressions import MOODS
from motifs import SUITS
from pen import document, shape
from portraits import SITTERS, portrait
from synth import SOUNDS, wav

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def drawings() -> Iterator[tuple[str, str]]:
    for name, deck in DECKS.items():
        for code in CODES:
            yield f"cards/{name}/{code}.svg", face(code, deck)
    for name, back in BACKS.items():
        yield f"cards/backs/{name}.svg", card(back())
    for suit, outline in SUITS.items():
        yield f"suits/{suit}.svg", document(shape(outline, "#000000"), 100, 100)
    for key in SITTERS:
        for mood in MOODS:
            yield f"portraits/{key}-{mood}.svg", portrait(key, mood)
    yield "icon/schmear.svg", icon_svg()


def files() -> Iterator[tuple[str, bytes]]:
    for name, text in drawings():
        yield name, text.encode()
    yield "icon/schmear.png", icon_png(256)
    yield "icon/schmear.ico", icon_ico()
    yield "icon/schmear.icns", icon_icns()
    for name in SOUNDS:
        yield f"sounds/{name}.wav", wav(name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ASSETS, help="where to write (assets/)")
    folder = parser.parse_args().folder
    for name, content in files():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


if __name__ == "__main__":
    main()
