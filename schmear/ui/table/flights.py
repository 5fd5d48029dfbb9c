"""Where each event brings cards from, and sends them to. `pace` is 1 at normal speed."""

from collections.abc import Hashable, Iterable, Sequence

from schmear.core import events
from schmear.core.cards import Card
from schmear.ui.draw.card_art import Pose
from schmear.ui.table.layout import Layout, Place
from schmear.ui.table.pace import DEAL_SECONDS, FLIGHT_SECONDS, GATHER_SECONDS, SHUFFLE_SECONDS
from schmear.ui.table.sprites import Flight


def deck_place(layout: Layout) -> Place:
    return Place(*layout.middle.center, layout.fan_height)


def _seat_place(layout: Layout, seat: int) -> Place:
    plate = layout.status if seat == layout.viewer else layout.plates[seat]
    return Place(plate.centerx, plate.top, layout.fan_height)


def arrivals(
    layout: Layout,
    event: events.Event,
    keys: Iterable[Hashable],
    held: Sequence[Card],
    back: Pose,
    pace: float,
) -> dict[Hashable, Flight]:
    seconds = FLIGHT_SECONDS * pace
    if isinstance(event, events.CardPlayed):
        return {event.card: Flight(_seat_place(layout, event.seat), seconds, back=back)}
    if isinstance(event, events.MisdealShown):
        return dict.fromkeys(event.cards, Flight(_seat_place(layout, event.seat), seconds, back=back))
    if isinstance(event, events.Discarded) and event.burnt:
        return dict.fromkeys(event.burnt, Flight(_seat_place(layout, event.seat), seconds, back=back))
    flights = {}
    for key in keys:
        delay = _dealt_after(layout, event.dealer, key, held) * pace if isinstance(event, events.Dealt) else 0
        flights[key] = Flight(deck_place(layout), seconds, delay, back if isinstance(key, Card) else None)
    return flights


def _dealt_after(layout: Layout, dealer: int, key: Hashable, held: Sequence[Card]) -> float:
    """Round the table from the dealer's left, and the Blind last."""
    match key:
        case Card() if key in held:
            seat, number = layout.viewer, held.index(key)
        case (int(seat), int(number)):
            pass
        case _:
            seat, number = dealer + 1, len(layout.hand)
    seats = len(layout.plates)
    share = (number + (seat - dealer - 1) % seats / seats) / len(layout.hand)
    return SHUFFLE_SECONDS + share * (DEAL_SECONDS - SHUFFLE_SECONDS - FLIGHT_SECONDS)


def departure(layout: Layout, event: events.Event, pace: float) -> Flight | None:
    match event:
        case events.TrickTaken(seat) | events.PickedUp(seat):
            return Flight(_seat_place(layout, seat), GATHER_SECONDS * pace)
        case events.Discarded() | events.ThrownIn():
            return Flight(deck_place(layout), GATHER_SECONDS * pace)
    return None
