"""The files in assets/ keep the promises that the table relies on (docs/dev/art.md)."""

import io
import re
import struct
import subprocess
import sys
import wave
from array import array
from functools import cache
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from schmear.players.cast import CAST, Mood

ROOT = Path(__file__).resolve().parents[1]
ASSETS = ROOT / "assets"
CODES = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"] + ["RJ", "BJ"]
BACKS = ["crimson", "navy", "forest", "lodge", "lake"]
SOUNDS = ["shuffle", "deal", "play", "trick", "made", "set", "win"]
INDEX_BOX = {"regular": (56, 118), "jumbo": (84, 165)}
RED, BLACK, PAPER = "#c4161c", "#16161d", "#fffdf7"
each_deck = pytest.mark.parametrize("deck", INDEX_BOX)


@cache
def picture(folder, name):
    return pygame.image.load_sized_svg(ASSETS / "cards" / folder / f"{name}.svg", (250, 350))


def pixels_of(surface, colour, tolerance=12):
    return pygame.mask.from_threshold(surface, pygame.Color(colour), (tolerance,) * 3 + (255,))


def ink_of(code):
    return RED if code == "RJ" or code[1] in "DH" else BLACK


def share_changed_by_turning(surface):
    turned = pygame.transform.rotate(surface, 180)
    alike = pygame.mask.from_threshold(surface, (0, 0, 0), (70, 70, 70, 255), turned)
    return 1 - alike.count() / (250 * 350)


def test_the_files_are_what_the_programs_make(tmp_path):
    subprocess.run([sys.executable, ROOT / "build/art/make.py", tmp_path], check=True, capture_output=True)
    made = [path.relative_to(tmp_path) for path in tmp_path.rglob("*.*")]
    assert len(made) == 2 * len(CODES) + len(BACKS) + 4 + 4 + len(SOUNDS) + len(CAST) * len(Mood)
    for name in made:
        assert (ASSETS / name).is_file()
        # Compression and the last bit of a sample may differ between platforms; the drawings may not.
        if name.suffix == ".svg":
            assert (ASSETS / name).read_text("utf-8") == (tmp_path / name).read_text("utf-8"), name


def test_drawings_use_only_what_the_loader_draws():
    for path in [
        path
        for folder in ("cards", "suits", "icon", "portraits")
        for path in (ASSETS / folder).rglob("*.svg")
    ]:
        tags = {element.tag.partition("}")[2] for element in ElementTree.parse(path).iter()}
        assert tags <= {"svg", "g", "path", "defs", "radialGradient", "stop"}, path


@pytest.mark.parametrize(("folder", "names"), [("regular", CODES), ("jumbo", CODES), ("backs", BACKS)])
def test_cards_have_clear_corners_and_a_white_border(folder, names):
    for name in names:
        card = picture(folder, name)
        assert card.get_size() == (250, 350)
        assert [card.get_at((x, y)).a for x in (2, 247) for y in (2, 347)] == [0] * 4, name
        assert card.get_at((125, 6)) == card.get_at((6, 175)) == pygame.Color(PAPER), name


@each_deck
def test_every_index_is_large_and_differs_in_shape_from_every_other(deck):
    width, height = INDEX_BOX[deck]
    indices = {}
    for code in CODES:
        # One unit to spare on two sides shows that the ink ends inside the box.
        index = pixels_of(picture(deck, code).subsurface(0, 0, width + 1, height + 1), ink_of(code))
        # What starts at the far right belongs to the picture.
        first, *rest = [part for part in index.get_bounding_rects() if part.left < 0.9 * width]
        extent = first.unionall(rest)
        assert extent.right <= width and extent.bottom <= height, code
        assert extent.width > 0.6 * width and extent.height > 0.8 * height, code
        for other, seen in indices.items():
            assert index.count() + seen.count() - 2 * index.overlap_area(seen, (0, 0)) > 100, (code, other)
        indices[code] = index


@each_deck
def test_the_trump_badge_has_plain_paper_under_it(deck):
    for code in CODES:
        assert pixels_of(picture(deck, code).subsurface(8, 175, 42, 45), PAPER).count() == 42 * 45, code


@each_deck
def test_number_cards_show_as_many_separate_pips_as_their_rank(deck):
    margin = INDEX_BOX[deck][0]
    for suit in "CDHS":
        for count, rank in enumerate("23456789T", 2):
            middle = picture(deck, rank + suit).subsurface(margin, 0, 250 - 2 * margin, 350)
            assert len(pixels_of(middle, ink_of(rank + suit), 90).connected_components(50)) == count


@each_deck
def test_suit_ink_can_be_swapped_for_the_four_colour_deck(deck):
    for code in CODES:
        text = (ASSETS / "cards" / deck / f"{code}.svg").read_text("utf-8")
        assert set(re.findall(f"{RED}|{BLACK}", text)) == {ink_of(code)}, code


def test_courts_and_backs_look_the_same_either_way_up():
    courts = [picture("regular", code) for code in CODES if code[0] in "JQK"]
    for card in courts + [picture("backs", name) for name in BACKS]:
        assert share_changed_by_turning(card) < 0.01
    assert share_changed_by_turning(picture("regular", "RJ")) > 0.1


@pytest.mark.parametrize("suit", "CDHS")
def test_suit_signs_are_black_and_fill_their_square(suit):
    path = ASSETS / "suits" / f"{suit}.svg"
    assert set(re.findall(r"#\w+", path.read_text("utf-8"))) == {"#000000"}
    assert pygame.image.load_sized_svg(path, (100, 100)).get_bounding_rect().height >= 90


def test_at_the_size_of_a_name_plate_no_two_portraits_look_alike():
    faces = {
        (key, mood): pygame.image.load_sized_svg(ASSETS / "portraits" / f"{key}-{mood}.svg", (40, 40))
        for key in CAST
        for mood in Mood
    }
    for one, other in combinations(faces, 2):
        alike = pygame.mask.from_threshold(faces[one], (0, 0, 0), (30, 30, 30, 255), faces[other]).count()
        assert 40 * 40 - alike > (60 if one[0] == other[0] else 600), (one, other)


def png_side(data):
    return pygame.image.load(io.BytesIO(data), "icon.png").get_width()


def test_the_icon_files_hold_the_sizes_they_declare():
    assert png_side((ASSETS / "icon/schmear.png").read_bytes()) == 256
    ico = (ASSETS / "icon/schmear.ico").read_bytes()
    sides = []
    for entry in range(struct.unpack_from("<H", ico, 4)[0]):
        side, length, offset = struct.unpack_from("<B7x2I", ico, 6 + 16 * entry)
        sides.append(png_side(ico[offset : offset + length]))
        assert sides[-1] == (side or 256)
    assert {16, 32, 48, 256} <= set(sides)

    icns = (ASSETS / "icon/schmear.icns").read_bytes()
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    offset, found = 8, {}
    while offset < len(icns):
        kind, length = struct.unpack_from(">4sI", icns, offset)
        found[kind] = png_side(icns[offset + 8 : offset + length])
        offset += length
    assert found.items() >= {b"ic11": 32, b"ic07": 128, b"ic08": 256, b"ic09": 512}.items()


@pytest.mark.parametrize("name", SOUNDS)
def test_sounds_are_short_and_quiet_and_start_and_end_in_silence(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as sound:
        assert (sound.getnchannels(), sound.getsampwidth()) == (1, 2)
        assert 0.05 < sound.getnframes() / sound.getframerate() < 2.5
        samples = array("h", sound.readframes(sound.getnframes()))
    assert 0.1 < max(map(abs, samples)) / 32768 < 0.4
    assert max(map(abs, samples[:5] + samples[-5:])) < 30
    assert abs(sum(samples) / len(samples)) < 10


def test_the_sounds_are_small():
    assert sum(path.stat().st_size for path in (ASSETS / "sounds").iterdir()) < 600_000
