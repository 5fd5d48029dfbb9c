"""What is always in sight: the score, the trump and the bid, and who holds each point."""

import math
from functools import lru_cache
from itertools import pairwise

from pygame import Rect

from schmear.core.cards import Suit
from schmear.core.outlook import Claim, Outlook
from schmear.core.prizes import WonBy
from schmear.core.rules import Rules
from schmear.core.words import capitalised, signed
from schmear.talk.table_names import TableNames
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.card_art import Badge, Deck, badge_picture
from schmear.ui.draw.emblems import side_colour, side_radius
from schmear.ui.draw.painter import Painter, remembered
from schmear.ui.draw.theme import Colour, Face, Metrics, SizedFace
from schmear.ui.table.layout import Layout
from schmear.ui.table.ring import chip_height
from schmear.ui.table.tags import GLASS, paint_card_name, paint_tag
from schmear.ui.widgets.cards import short_rank

SCORE_WIDTH = 290

# In letters, at the most. Chips are shared out by it, so that none moves during the hand.
_AFTER_THE_LABEL = {WonBy.CARD: 1, WonBy.HIGHEST: 4, WonBy.LOWEST: 5, WonBy.COUNT: 7}
_CALLED_LETTERS = 11
_ROOM_FOR_A_SENTENCE = 215


def score_pills(metrics: Metrics, layout: Layout, table_names: TableNames) -> dict[int, Rect]:
    """The two teams in the bar: the person's, and the best of the rest."""
    seating, scores = table_names.view.rules.seating, table_names.view.standing.scores
    # Two teams keep their places, whoever is looking.
    first = seating.team_of(table_names.people[0] if len(scores) == 2 else table_names.view.seat)
    second = max((team for team in seating.teams if team != first), key=lambda team: scores[team])
    whole = Rect(0, 0, metrics.control_px(SCORE_WIDTH), layout.bar.height - metrics.px(12))
    whole.center = layout.bar.center
    pill = whole.move_to(width=whole.width * 37 // 100)
    return {first: pill, second: pill.move_to(right=whole.right)}


def paint_bar(painter: Painter, layout: Layout, table_names: TableNames) -> None:
    metrics, bar, view = painter.metrics, layout.bar, table_names.view
    painter.shade(bar, 0.34)
    painter.box(Rect(0, bar.bottom - metrics.px(1), bar.width, metrics.px(1)), (*theme.GOLD, 110), 0)
    pills = score_pills(metrics, layout, table_names)
    short = all(map(table_names.is_us_or_them, pills))
    for place, (team, pill) in enumerate(pills.items()):
        label = table_names.rival(team) if place else table_names.team(team)
        _paint_score(painter, pill, label, view.standing.scores[team], table_names.team_style(team), short)
    rules = view.rules
    now = min(view.standing.hands_scored + (view.hand.score is None), rules.hands)
    above, below = ("Hand", f"{now} of {rules.hands}") if rules.hands else ("Game to", str(rules.target))
    if rules.win_by > 1 and not rules.hands:
        below += f" by {rules.win_by}"
    left, right = pills.values()
    between = Rect(left.right, left.top, right.left - left.right, left.height // 2).inflate(-metrics.px(4), 0)
    painter.text(above, SizedFace(Face.REGULAR, metrics.control_px(14)), theme.MUTED, between)
    between.top = between.bottom
    painter.text(below, SizedFace(Face.SEMIBOLD, metrics.control_px(17)), theme.CREAM, between)


@remembered(4)
def _paint_score(painter: Painter, pill: Rect, label: str, score: int, side_style: int, short: bool) -> None:
    metrics = painter.metrics
    painter.box(pill, side_colour(side_style), side_radius(side_style))
    inner = pill.inflate(-metrics.px(20), -metrics.px(2))
    if short:
        word = inner.move_to(width=inner.width // 2)
        number = word.move_to(left=word.right + metrics.px(4))
    else:
        word = inner.move_to(height=inner.height * 9 // 20)
        number = inner.move_to(height=inner.height * 3 // 5).move_to(bottom=inner.bottom)
    sizes = (17, 28) if short else (14, 22)
    name, kind = text.fitted(label, SizedFace(Face.SEMIBOLD, metrics.control_px(sizes[0])), word.width, 0.8)
    painter.text(name, kind, theme.INK, word)
    painter.text(signed(score), SizedFace(Face.BOLD, metrics.control_px(sizes[1])), theme.INK, number)


def paint_contract(
    painter: Painter, rect: Rect, table_names: TableNames, made: bool | None, deck: Deck
) -> None:
    contract = table_names.view.contract
    bid = (table_names.name(contract.bidder), f" bid {contract.word}") if contract else None
    _paint_contract(painter, rect, table_names.view.hand.trump, bid, made, deck)


@remembered(2)
def _paint_contract(
    painter: Painter,
    rect: Rect,
    trump: Suit | None,
    bid: tuple[str, str] | None,
    made: bool | None,
    deck: Deck,
) -> None:
    metrics = painter.metrics
    roomy = rect.width >= metrics.control_px(_ROOM_FOR_A_SENTENCE)
    painter.box(rect, GLASS, 12)
    side = min(rect.height - metrics.px(14), rect.width // 4)
    disc = Rect(0, 0, side, side).move_to(midleft=(rect.left + metrics.px(7), rect.centery))
    painter.box(disc, theme.PAPER if trump else None, 99, theme.GOLD if trump else theme.EDGE, 2)
    if trump:
        painter.centred(shapes.suit_sign(trump, side * 5 // 8, deck.ink(trump)), disc.center)
        star = (disc.right - metrics.px(5), disc.bottom - metrics.px(6))
        painter.centred(badge_picture(Badge.TRUMP, side * 2 // 5), star)
    else:
        painter.text("?", theme.HEADING, theme.MUTED, disc)
    line = Rect(
        disc.right + metrics.px(10 if roomy else 6),
        rect.top + metrics.px(5),
        0,
        rect.height // 2 - metrics.px(4),
    )
    line.width = rect.right - line.left - metrics.px(6)
    title = capitalised(trump.word) + " are trump" * roomy if trump else "No trump yet"
    painter.text(
        title,
        theme.STRONG if roomy else SizedFace(Face.SEMIBOLD, metrics.control_px(17)),
        theme.CREAM,
        line,
        "start",
    )
    line.top = line.bottom - metrics.px(1)
    if made is not None:
        words, fill = ("Made", theme.GOOD) if made else ("Set", theme.WARNING)
        line.width -= paint_tag(
            painter, words, fill, size=15 if roomy else 13, midright=line.midright
        ).width + metrics.px(3)
    words, small = "No bid yet", SizedFace(Face.REGULAR, metrics.control_px(14))
    if bid:
        # A long name gives way, so that the bid itself is always in sight.
        bidder, amount = bid
        name = text.shortened(bidder, small, line.width - text.width_of(amount, small))
        words = name + amount if roomy or name == bidder else capitalised(amount.strip())
    kind = theme.BODY if roomy else SizedFace(Face.REGULAR, metrics.control_px(16))
    painter.text(words, kind, theme.MUTED, line, "start")


def chip_count(rules: Rules) -> int:
    return len(rules.prizes) + rules.seating.calls_partner


def paint_points(painter: Painter, rect: Rect, table_names: TableNames, outlook: Outlook, deck: Deck) -> None:
    """A chip for each point, and one for the called card where there can be one."""
    rules = table_names.view.rules
    painter.box(rect, GLASS, 12)
    chips = _chips(painter.metrics, (rect.x, rect.y, rect.w, rect.h), rules)
    for claim, chip in zip(outlook.claims, chips, strict=False):
        holder, colour = "Nobody" if claim.certain else "–", None
        if claim.side is not None:
            seats = outlook.sides[claim.side]
            holder, colour = table_names.group(seats), side_colour(table_names.side_style(seats[0]))
        _paint_claim(painter, chip, _claim_label(table_names, claim, outlook), holder, colour, claim.certain)
    if rules.seating.calls_partner:
        _paint_called(painter, chips[-1], table_names, deck)


@lru_cache(maxsize=2)
def _chips(metrics: Metrics, area: tuple[int, int, int, int], rules: Rules) -> list[Rect]:
    rect, gap = Rect(area), metrics.px(4)
    least = 8 if len(rules.seating.teams) == 2 else 11  # for "Them?", or for names
    shares = [max(len(prize.label) + _AFTER_THE_LABEL[prize.won_by], least) for prize in rules.prizes]
    shares += [_CALLED_LETTERS] * rules.seating.calls_partner
    rows = max(rect.height // chip_height(metrics), 1)
    across, high = math.ceil(len(shares) / rows), (rect.height - gap) // rows - gap
    chips = []
    for start in range(0, len(shares), across):
        row, top = shares[start : start + across], rect.top + gap + start // across * (high + gap)
        edges = [rect.left + gap + (rect.width - gap) * sum(row[:n]) // sum(row) for n in range(len(row) + 1)]
        chips += [Rect(left, top, right - left - gap, high) for left, right in pairwise(edges)]
    return chips


def _claim_label(table_names: TableNames, claim: Claim, outlook: Outlook) -> str:
    label, count = claim.prize.label, outlook.count
    if claim.prize.won_by is WonBy.COUNT and any(count):
        ours = outlook.sides.of(table_names.people[0])
        return f"{label} {count[ours]}–{count[1 - ours]}" if len(count) == 2 else f"{label} {max(count)}"
    return (
        f"{label}: {short_rank(claim.card)}" if claim.card and claim.prize.won_by is not WonBy.CARD else label
    )


@remembered(16)
def _paint_claim(
    painter: Painter, chip: Rect, label: str, holder: str, colour: Colour | None, certain: bool
) -> None:
    won, kind = colour is not None and certain, SizedFace(Face.SEMIBOLD, painter.metrics.control_px(14))
    painter.box(chip, colour if won else theme.PANEL, 8, None if won else colour, 1.5)
    painter.text(label, kind, theme.INK if won else theme.CREAM, _line(painter, chip, 0))
    doubt = "?" * (colour is not None and not won)
    _paint_holder(painter, chip, holder, doubt, theme.INK if won else colour or theme.MUTED)


def _paint_called(painter: Painter, chip: Rect, table_names: TableNames, deck: Deck) -> None:
    view, hand, line = table_names.view, table_names.view.hand, _line(painter, chip, 0)
    kind = SizedFace(Face.SEMIBOLD, painter.metrics.control_px(14))
    if hand.called is None:
        painter.box(chip, theme.PANEL, 8)
        painter.text("Called", kind, theme.CREAM, line)
        _paint_holder(painter, chip, "Alone" if view.knows_sides else "–", "", theme.MUTED)
        return
    painter.box(chip, theme.PAPER, 8, theme.GOLD, 2)
    paint_card_name(painter, line, hand.called, deck, kind._replace(face=Face.BOLD), "Called ")
    holder = "Who?"
    if view.knows_sides and hand.bidder is not None:
        partners = [seat for seat in view.sides.with_seat(hand.bidder) if seat != hand.bidder]
        holder = table_names.name(partners[0]) if partners else "Nobody"
    _paint_holder(painter, chip, holder, "", theme.INK)


def _line(painter: Painter, chip: Rect, number: int) -> Rect:
    inner = chip.inflate(-painter.metrics.px(6), -painter.metrics.px(5))
    return inner.move_to(height=inner.height // 2).move(0, number * inner.height // 2)


def _paint_holder(painter: Painter, chip: Rect, holder: str, doubt: str, ink: Colour) -> None:
    """A long name is cut short sooner than made small, and never loses its question mark."""
    line, kind = _line(painter, chip, 1), SizedFace(Face.BOLD, painter.metrics.control_px(16))
    shown, kind = text.fitted(holder, kind, line.width - text.width_of(doubt, kind), 0.74)
    if shown != holder and " & " in holder:
        shown = " & ".join(name[:2] for name in holder.split(" & "))
    painter.text(shown + doubt, kind, ink, line)
