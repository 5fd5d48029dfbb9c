"""The table in words, for somebody who cannot see it. It is told from a view, so it gives nothing away."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from schmear.core import events
from schmear.core.bidding import still_bidding
from schmear.core.cards import Card
from schmear.core.contract import Contract
from schmear.core.hand import Phase, Played
from schmear.core.outlook import outlook
from schmear.core.tricks import winning_play
from schmear.core.view import View
from schmear.core.words import capitalised, counted, listed
from schmear.talk import results, status_text
from schmear.talk.table_names import TableNames


def names_of(cards: Iterable[Card]) -> str:
    return listed(card.name for card in cards)


def happened(table_names: TableNames, event: events.Event, order: Sequence[Card]) -> str:
    """`order` is the viewer's cards as they hold them."""
    view, does = table_names.view, table_names.does
    news = status_text.news(table_names, event)
    match event:
        case events.Dealt() if order:
            return f"{news} {cards_held(view, order)}"
        case events.Spoke(seat, amount):
            return f"{_bid(table_names, seat, amount)}."
        case events.MisdealShown(seat, cards):
            return f"{does(seat, 'show')} {names_of(cards)}. It is a misdeal."
        case events.ThrownIn():
            return "The cards are thrown in."
        case events.PickedUp(_, _, _, cards) if new := [card for card in cards if card in view.cards]:
            return f"{news} New: {names_of(new)}."
        case events.CardPlayed(seat, card):
            verb = "lead" if len(view.hand.trick) == 1 else "play"
            return f"{does(seat, verb)} the {card_played(view, card)}. {news}".strip()
        case events.HandScored():
            return f"{results.verdict(table_names)[0]}. {score(table_names)}"
        case events.Discarded(_, _, _, burnt) if len(burnt) > 1:
            return f"{news} They are {names_of(burnt)}."
        case events.TrickTaken(seat):
            cards = tuple(play.card for play in view.hand.tricks[-1].plays)
            won = [
                claim.prize.label
                for claim in outlook(view.rules, view.hand).claims
                if claim.certain and claim.card in cards
            ]
            return f"{does(seat, 'take')} the trick{f', which holds {listed(won)}' if won else ''}."
    return news


def _bid(table_names: TableNames, seat: int, amount: int | None) -> str:
    if amount is None:
        return table_names.does(seat, "pass")
    contract = Contract(table_names.view.rules, seat, amount)
    return f"{table_names.does(seat, 'bid')} {results.bid_phrase(contract)}"


def card_played(view: View, card: Card) -> str:
    trump = ", a trump" if view.ranking and view.ranking.is_trump(card) else ""
    return f"{_with_title(view, card, card.name)}{trump}"


def _with_title(view: View, card: Card, name: str) -> str:
    title = status_text.off_card_name(view, card)
    return f"{name} (the {title})" if title else name


def cards_held(view: View, order: Sequence[Card]) -> str:
    def group_of(card: Card) -> str:
        if view.ranking and view.ranking.is_trump(card):
            return "Trumps"
        return capitalised(card.suit.word) if card.suit else "Jokers"

    def within(group: str, card: Card) -> str:
        implied = card.suit and (group != "Trumps" or card.suit is view.hand.trump)
        return _with_title(view, card, card.rank_word if implied else card.name)

    groups = (
        f"{group}: {', '.join(within(group, card) for card in cards)}."
        for group, cards in groupby(order, group_of)
    )
    return f"You hold {counted(len(order), 'card')}. {' '.join(groups)}" if order else "No cards are showing."


def trick(table_names: TableNames) -> str:
    hand, order = table_names.view.hand, table_names.view.ranking
    if hand.trick and order:
        best = winning_play(order, hand.trick).seat
        winning = f"{table_names.name(best)} {table_names.is_(best)}"
        return f"On the table: {_plays(table_names, hand.trick)}. {winning} winning it."
    if hand.tricks:
        last = hand.tricks[-1]
        return f"The last trick: {_plays(table_names, last.plays)}. {table_names.name(last.taker)} took it."
    return "No card has been played."


def _plays(table_names: TableNames, plays: Sequence[Played]) -> str:
    return "; ".join(f"{table_names.name(play.seat)}, {play.card.name}" for play in plays)


def contract(table_names: TableNames) -> str:
    """The bids so far; or the winning one, trump, and who holds each point."""
    view, hand = table_names.view, table_names.view.hand
    if hand.phase is Phase.BID or view.contract is None:
        bids = [f"{_bid(table_names, *spoken)}." for spoken in hand.bids] or ["Nobody has bid yet."]
        if status_text.bidding_standing(view, view.seat):
            bids.append(f"Still in: {listed(map(table_names.name, still_bidding(view.rules, hand)))}.")
        return " ".join([f"{table_names.name(hand.dealer)} dealt.", *bids])
    said = [f"{table_names.name(view.contract.bidder)} bid {results.bid_phrase(view.contract)}."]
    said.append(f"{capitalised(hand.trump.word)} are trump." if hand.trump else "Trump is not yet known.")
    if hand.called:
        said.append(f"The called card is the {hand.called.name}.")
    for seat, plays in groupby(hand.burnt, lambda play: play.seat):
        said.append(f"{table_names.name(seat)} burnt {names_of(play.card for play in plays)}.")
    prospect = outlook(view.rules, hand)
    for side, seats in enumerate(prospect.sides):
        held = [
            one.prize.label + " so far" * (not one.certain) for one in prospect.claims if one.side == side
        ]
        if held:
            said.append(f"{table_names.group(seats)}: {listed(held)}.")
    if prospect.made is not None:
        said.append("The bid is made." if prospect.made else "The bid is set.")
    return " ".join(said)


def score(table_names: TableNames) -> str:
    view = table_names.view
    scores = ", ".join(
        f"{table_names.team(team)} {f'minus {-points}' if points < 0 else points}"
        for team, points in enumerate(view.standing.scores)
    )
    length = counted(view.rules.hands, "hand") if view.rules.hands else f"to {view.rules.target}"
    lead = (
        f", and a winner must lead by {view.rules.win_by}"
        if view.rules.win_by and not view.rules.hands
        else ""
    )
    return f"The score: {scores}. The game is {length}{lead}."


def seats(table_names: TableNames) -> str:
    view = table_names.view
    others = []
    for seat in view.rules.seating.clockwise_from(view.seat)[1:]:
        about = (
            table_names.name(seat),
            table_names.role(seat).lower(),
            counted(view.hand.held[seat], "card"),
            status_text.bidding_standing(view, seat).lower(),
            status_text.draw_label(view, seat),
        )
        others.append(", ".join(filter(None, about)))
    return f"From your left: {'; '.join(others)}."
