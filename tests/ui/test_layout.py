from itertools import combinations, product

import pytest
from pygame import Rect

from schmear.ui.draw import theme
from schmear.ui.draw.card_art import ASPECT, Deck
from schmear.ui.draw.theme import Look
from schmear.ui.shell.window import opening_size
from schmear.ui.table.layout import lay_out

SIZES = [
    (800, 600),
    (1024, 600),
    (800, 1280),
    (1366, 768),
    (1920, 1080),
    (3440, 1440),
    (5120, 1440),
    (3840, 2160),
]


@pytest.mark.parametrize(("size", "text_size"), list(product(SIZES, (100, 125, 150))))
def test_nothing_on_the_table_is_off_screen_or_in_the_way(size, text_size):
    window = Rect((0, 0), size)
    for held, points, jumbo in product(range(25), (4, 8), (False, True)):
        share = Deck(jumbo_index=jumbo).index_share
        layout = lay_out(Look(size, text_size), 0, held, points, share)
        fixed = [layout.bar, layout.points, layout.contract, *layout.plates[1:], layout.status, layout.middle]
        cards = [*layout.hand, *map(layout.in_trick, range(4)), *layout.fan(1, 24), *layout.fan(3, 24)]
        assert all(window.contains(rect) for rect in (*fixed, *(card.bounds for card in cards)))
        assert not any(one.colliderect(other) for one, other in combinations(fixed, 2)), (held, points)
        assert all(card.bounds.top >= layout.status.bottom for card in layout.hand)
        assert layout.fan_height >= 0.25 * layout.trick_height
        own_tags = layout.status.move(0, -Look(size, text_size).control_px(22))
        assert own_tags.collidelist(layout.plates[1:]) < 0
        for left, right in zip(layout.hand, layout.hand[1:], strict=False):
            assert right.x < left.x or right.x - left.x >= share * ASPECT * left.height


def luminance(colour):
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in (c / 255 for c in colour)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_text_has_enough_contrast_on_what_it_is_written_on():
    dark = (theme.WELL, theme.PANEL, theme.ROW, theme.RAISED)
    light = (theme.CREAM, theme.MUTED, theme.GOLD, theme.WARNING, theme.GOOD, *theme.TEAM_COLOURS)
    pairs = [
        *product(light, dark),
        *product((theme.GOLD, theme.GOLD_HOVER, theme.PAPER, theme.GOOD, *theme.TEAM_COLOURS), [theme.INK]),
        *product([theme.CREAM], (theme.RAISED_HOVER, theme.WARNING_PANEL, *theme.FELTS.values())),
        *product([theme.DISABLED], dark[:3]),
    ]
    for lighter, darker in pairs:
        assert (luminance(lighter) + 0.05) / (luminance(darker) + 0.05) >= 4.5, (lighter, darker)


@pytest.mark.parametrize("remembered", [None, (900, 700), (3840, 2160)])
@pytest.mark.parametrize("screen", [(800, 600), (1366, 768), (1920, 1080)])
def test_the_window_never_opens_larger_than_the_screen(remembered, screen):
    assert Rect((0, 0), screen).contains(Rect((0, 0), opening_size(remembered, screen)))
