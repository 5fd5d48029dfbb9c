"""What is always in sight: the score, the trump and the bid, and who holds each point."""

import math
from collections.abc import Sequence

from pygame import Rect

from schmear.core.outlook import Claim, Outlook
from schmear.core.prizes import WonBy
from schmear.core.view import View
from schmear.core.words import capitalised, signed
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.card_art import Badge, Deck, badge_picture
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Face, Type
from schmear.ui.table.layout import CHIPS_ACROSS, Layout
from schmear.ui.table.tags import GLASS, paint_tag
from schmear.ui.widgets.cards import short_rank

SCORE_WIDTH = 290

_AFTER_THE_LABEL = {WonBy.CARD: 1, WonBy.HIGHEST: 4, WonBy.LOWEST: 5, WonBy.COUNT: 7}  # letters, at the most


def paint_bar(painter: Painter, layout: Layout, view: View) -> None:
    look, bar = painter.look, layout.bar
    painter.shade(bar, 0.34)
    painter.box(Rect(0, bar.bottom - look.px(1), bar.width, look.px(1)), (*theme.GOLD, 110), 0)
    score = Rect(0, 0, look.control_px(SCORE_WIDTH), bar.height - look.px(14)).move_to(center=bar.center)
    for team in view.rules.seating.teams:
        pill = score.inflate(-score.width * 64 // 100, 0)
        pill.left = score.right - pill.width if team else score.left
        painter.box(pill, theme.TEAM_COLOURS[team], 8 if team else 99)
        inner = pill.inflate(-look.px(20), 0)
        word = inner.move_to(width=inner.width // 2)
        number = word.move_to(right=inner.right)
        painter.text(theme.TEAM_WORDS[team], Type(Face.SEMIBOLD, look.control_px(17)), theme.INK, word)
        points = signed(view.standing.scores[team])
        painter.text(points, Type(Face.BOLD, look.control_px(28)), theme.INK, number)
    rules = view.rules
    number_now = min(view.standing.hands_scored + (view.hand.score is None), rules.hands)
    above, below = (
        ("Hand", f"{number_now} of {rules.hands}") if rules.hands else ("Game to", str(rules.target))
    )
    between = score.inflate(-score.width * 74 // 100, 0)
    between.height //= 2
    painter.text(above, Type(Face.REGULAR, look.control_px(14)), theme.MUTED, between)
    painter.text(
        below, Type(Face.SEMIBOLD, look.control_px(17)), theme.CREAM, between.move(0, between.height)
    )


def paint_contract(
    painter: Painter, rect: Rect, view: View, names: Sequence[str], made: bool | None, deck: Deck
) -> None:
    look, hand = painter.look, view.hand
    painter.box(rect, GLASS, 12)
    disc = Rect(0, 0, rect.height - look.px(14), rect.height - look.px(14))
    disc.midleft = (rect.left + look.px(8), rect.centery)
    painter.box(disc, theme.PAPER if hand.trump else None, 99, theme.GOLD if hand.trump else theme.EDGE, 2)
    if hand.trump:
        painter.centred(shapes.suit_sign(hand.trump, disc.height * 5 // 8, deck.ink(hand.trump)), disc.center)
        painter.centred(
            badge_picture(Badge.TRUMP, disc.height * 2 // 5),
            (disc.right - look.px(5), disc.bottom - look.px(6)),
        )
    else:
        painter.text("?", theme.HEADING, theme.MUTED, disc)
    line = Rect(disc.right + look.px(12), rect.top + look.px(5), 0, rect.height // 2 - look.px(4))
    line.width = rect.right - line.left - look.px(8)
    trump = f"{capitalised(hand.trump.word)} are trump" if hand.trump else "No trump yet"
    painter.text(trump, theme.STRONG, theme.CREAM, line, "start")
    line.top = line.bottom - look.px(1)
    if made is not None:
        words, fill = ("Made", theme.GOOD) if made else ("Set", theme.WARNING)
        tag = paint_tag(painter, words, fill, midright=line.midright)
        line.width -= tag.width + look.px(4)
    bid = "No bid yet"
    if contract := view.contract:
        # A long name gives way, so that the bid itself is always in sight.
        amount, small = f" bid {contract.word}", Type(Face.REGULAR, look.control_px(14))
        bid = (
            text.shortened(names[contract.bidder], small, line.width - text.width_of(amount, small)) + amount
        )
    painter.text(bid, theme.BODY, theme.MUTED, line, "start")


def paint_points(painter: Painter, rect: Rect, outlook: Outlook) -> None:
    gap = painter.look.px(4)
    painter.box(rect, GLASS, 12)
    claims = outlook.claims
    across = len(claims) if len(claims) <= CHIPS_ACROSS else (len(claims) + 1) // 2
    high = (rect.height - gap) // math.ceil(len(claims) / across) - gap
    for start in range(0, len(claims), across):
        row = claims[start : start + across]
        # Shared out by the longest that each label gets, so that no chip moves during the hand.
        shares = [max(len(claim.prize.label) + _AFTER_THE_LABEL[claim.prize.won_by], 7) for claim in row]
        edges = [
            rect.left + gap + (rect.width - gap) * sum(shares[:n]) // sum(shares) for n in range(len(row) + 1)
        ]
        top = rect.top + gap + start // across * (high + gap)
        for claim, left, right in zip(row, edges, edges[1:], strict=False):
            _paint_claim(painter, Rect(left, top, right - left - gap, high), claim, outlook)


def _claim_words(claim: Claim, outlook: Outlook) -> tuple[str, str]:
    label = claim.prize.label
    if claim.prize.won_by is not WonBy.CARD and claim.card:
        label += f": {short_rank(claim.card)}"
    if claim.prize.won_by is WonBy.COUNT and any(outlook.count):
        label = "Game {}–{}".format(*outlook.count)
    if claim.side is None:
        return label, "Nobody" if claim.certain else "–"
    return label, theme.TEAM_WORDS[claim.side] + ("" if claim.certain else "?")


def _paint_claim(painter: Painter, chip: Rect, claim: Claim, outlook: Outlook) -> None:
    look = painter.look
    colour = None if claim.side is None else theme.TEAM_COLOURS[claim.side]
    won = colour is not None and claim.certain
    painter.box(chip, colour if won else theme.PANEL, 8, None if won else colour, 1.5)
    label, holder = _claim_words(claim, outlook)
    line = Rect(
        chip.left + look.px(2), chip.top + look.px(3), chip.width - look.px(4), chip.height // 2 - look.px(3)
    )
    painter.text(label, Type(Face.SEMIBOLD, look.control_px(14)), theme.INK if won else theme.CREAM, line)
    ink = theme.INK if won else colour or theme.MUTED
    painter.text(holder, Type(Face.BOLD, look.control_px(16)), ink, line.move(0, line.height))
