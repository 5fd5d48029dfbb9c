from itertools import combinations, pairwise, product

import pytest
from pygame import Rect

from schmear.ui.draw import theme
from schmear.ui.draw.card_art import ASPECT, Deck
from schmear.ui.draw.theme import Metrics
from schmear.ui.shell.window import opening_size
from schmear.ui.table.layout import LayoutNeeds, lay_out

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


MOST_HELD = {2: 46, 3: 30, 4: 24, 5: 22, 6: 14, 7: 12, 8: 12}


@pytest.mark.parametrize(("size", "text_size"), list(product(SIZES, (100, 125, 150))))
def test_nothing_on_the_table_is_off_screen_or_in_the_way(size, text_size):
    window, metrics = Rect((0, 0), size), Metrics(size, text_size)
    for seats, most in MOST_HELD.items():
        for held, chips, jumbo, name in product({0, 6, 10, most}, (4, 8, 12), (False, True), (0, 900)):
            share = Deck(jumbo_index=jumbo).index_share
            layout = lay_out(
                metrics,
                needs := LayoutNeeds(seats, 0, held, chips, share, name, portraits=jumbo, piles=chips > 4),
            )
            others = layout.plates[1:]
            fixed = [layout.bar, layout.points, layout.contract, *others, layout.status, layout.middle]
            fans = [place for seat in range(1, seats) for place in layout.fan(seat, most)]
            assert all(window.contains(rect) for rect in (*fixed, *(one.bounds for one in fans))), needs
            assert all(window.inflate(4, 4).contains(card.bounds) for card in layout.hand), needs
            assert not any(one.colliderect(other) for one, other in combinations(fixed, 2)), needs
            assert layout.tray.collidelist([layout.points, layout.contract, *others]) < 0, needs
            assert all(card.bounds.top >= layout.status.bottom for card in layout.hand), needs
            own_tags = layout.plates[0].move(0, -metrics.control_px(16))
            assert own_tags.collidelist(others) < 0, needs
            for left, right in pairwise(layout.hand):
                assert right.x < left.x or right.x - left.x >= int(share * ASPECT * left.height), needs


@pytest.mark.parametrize(("size", "text_size"), list(product(SIZES, (100, 150))))
def test_every_index_in_a_trick_shows(size, text_size):
    for seats, chips in product(MOST_HELD, (4, 8, 12)):
        layout = lay_out(Metrics(size, text_size), needs := LayoutNeeds(seats, 0, 6, chips, 0.3))
        cards = [layout.in_trick(seat)._replace(angle=0).bounds for seat in (*range(1, seats), 0)]
        assert layout.trick_height >= 72, needs
        for number, card in enumerate(cards):
            index = Rect(card.topleft, (0.33 * card.width, 0.42 * card.height))
            assert index.collidelist([*cards[number + 1 :], *layout.plates, layout.tray]) < 0, needs


@pytest.mark.parametrize("seats", MOST_HELD)
def test_whoever_is_looking_sits_at_the_foot_with_the_next_seat_on_their_left(seats):
    first = lay_out(Metrics((800, 600)), LayoutNeeds(seats, 0, 6, 4, 0.3))
    for viewer in range(seats):
        layout = lay_out(Metrics((800, 600)), LayoutNeeds(seats, viewer, 6, 4, 0.3))
        for step in range(seats):
            seat = (viewer + step) % seats
            assert (layout.plates[seat], layout.in_trick(seat)) == (first.plates[step], first.in_trick(step))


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
