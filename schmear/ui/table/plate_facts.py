"""What a seat's name plate says. A plate is painted again only when this changes."""

from typing import NamedTuple

from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.core.words import capitalised, counted, signed
from schmear.talk.status_text import bid_label, bidding_standing, draw_label
from schmear.talk.table_names import TableNames
from schmear.ui.draw import theme
from schmear.ui.draw.theme import Colour, Face


class PlateCaption(NamedTuple):
    """The line under the name."""

    choices: tuple[str, ...]  # the first that fits is shown
    face: Face = Face.REGULAR
    ink: Colour = theme.MUTED
    needed: bool = False  # then the last is made to fit


class PlateFacts(NamedTuple):
    name: str
    side_style: int
    has_turn: bool
    out: bool  # of the hand, or of bidding that goes round
    dealer: bool
    tag: tuple[str, Colour, Colour] | None  # the bid or the like: its words, fill and ink
    score: str  # only where there are more scores than the bar can hold
    standing: PlateCaption
    brief: str  # the standing, for a slim plate


def plate_facts(table_names: TableNames, seat: int) -> PlateFacts:
    view, hand, seating = table_names.view, table_names.view.hand, table_names.view.rules.seating
    taken = sum(trick.taker == seat for trick in hand.tricks)
    tricks, drew = counted(taken, "trick") if taken else "", draw_label(view, seat)
    bidding, role = bidding_standing(view, seat), table_names.role(seat)
    passed = bool(bidding) and (seat, None) in hand.bids
    if seat in hand.out:
        standing = PlateCaption(_joined([role, drew], [role]), Face.BOLD, theme.WARNING, needed=True)
    elif bidding and not passed:
        standing = PlateCaption((bidding,), Face.SEMIBOLD, theme.GOOD, needed=True)
    elif drew:
        standing = PlateCaption(_joined([role, drew, tricks], [drew, tricks], [drew]), needed=True)
    else:
        standing = PlateCaption(
            _joined([role, tricks], [role if role == "Partner" else tricks], [tricks or role])
        )
    if tricks and seat == view.seat and seat not in hand.out:
        # "Our side · 2 tricks" would seem to count the partner's too.
        standing = standing._replace(choices=_joined([drew, tricks], [drew]))
    return PlateFacts(
        table_names.names[seat],
        table_names.side_style(seat),
        hand.turn == seat,
        passed or seat in hand.out,
        seat == hand.dealer,
        _tag(view, seat),
        signed(view.standing.scores[seating.team_of(seat)]) if len(seating.teams) > 2 else "",
        standing,
        role if seat in hand.out else tricks or drew,
    )


def _joined(*choices: list[str]) -> tuple[str, ...]:
    return tuple(capitalised(" · ".join(filter(None, parts))) for parts in choices if any(parts))


def _tag(view: View, seat: int) -> tuple[str, Colour, Colour] | None:
    hand = view.hand
    if seat == hand.partner or (seat == view.seat and hand.called in view.cards):
        return "Called", theme.GOLD, theme.INK
    if seat == hand.misdeal:
        return "Misdeal", theme.WARNING, theme.INK
    spoken = next((spoken for spoken in reversed(hand.bids) if spoken.seat == seat), None)
    if spoken is None:
        return None
    passed_over = theme.RAISED_HOVER if hand.phase is Phase.BID else theme.ROW
    fill, ink = (theme.GOLD, theme.INK) if seat == hand.bidder else (passed_over, theme.CREAM)
    return bid_label(view, spoken.amount), fill, ink
