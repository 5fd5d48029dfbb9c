"""The table in words, for somebody who cannot see it. It is told from a view, so it gives nothing away."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from schmear.core import events
from schmear.core.cards import Card
from schmear.core.contract import Contract
from schmear.core.hand import Phase, Played
from schmear.core.outlook import outlook
from schmear.core.tricks import winning_play
from schmear.core.view import View
from schmear.core.words import capitalised, counted, listed
from schmear.play import status_text
from schmear.play.company import Company


def names_of(cards: Iterable[Card]) -> str:
    return listed(card.name for card in cards)


def happened(company: Company, event: events.Event, order: Sequence[Card]) -> str:
    """`order` is the viewer's cards as they hold them."""
    view, does = company.view, company.does
    news = status_text.news(company, event)
    match event:
        case events.Dealt() if order:
            return f"{news} {cards_held(view, order)}"
        case events.Spoke(seat, amount):
            return f"{_bid(company, seat, amount)}."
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
            return f"{status_text.verdict(view, company.names, company.people)[0]}. {score(company)}"
        case events.TrickTaken(seat):
            cards = tuple(play.card for play in view.hand.tricks[-1].plays)
            won = [
                claim.prize.label
                for claim in outlook(view.rules, view.hand).claims
                if claim.certain and claim.card in cards
            ]
            return f"{does(seat, 'take')} the trick{f', which holds {listed(won)}' if won else ''}."
    return news


def _bid(company: Company, seat: int, amount: int | None) -> str:
    if amount is None:
        return "You pass" if company.name(seat) == "You" else f"{company.name(seat)} passes"
    return f"{company.does(seat, 'bid')} {status_text.bid_phrase(Contract(company.view.rules, seat, amount))}"


def card_played(view: View, card: Card) -> str:
    return f"{card.name}, a trump" if view.ranking and view.ranking.is_trump(card) else card.name


def cards_held(view: View, order: Sequence[Card]) -> str:
    def group_of(card: Card) -> str:
        if view.ranking and view.ranking.is_trump(card):
            return "Trumps"
        return capitalised(card.suit.word) if card.suit else "Jokers"

    def within(group: str, card: Card) -> str:
        implied = card.suit and (group != "Trumps" or card.suit is view.hand.trump)
        return card.rank_word if implied else card.name

    groups = (
        f"{group}: {', '.join(within(group, card) for card in cards)}."
        for group, cards in groupby(order, group_of)
    )
    return f"You hold {counted(len(order), 'card')}. {' '.join(groups)}" if order else "No cards are showing."


def trick(company: Company) -> str:
    hand, order = company.view.hand, company.view.ranking
    if hand.trick and order:
        best = company.name(winning_play(order, hand.trick).seat)
        winning = "You are" if best == "You" else f"{best} is"
        return f"On the table: {_plays(company, hand.trick)}. {winning} winning it."
    if hand.tricks:
        last = hand.tricks[-1]
        return f"The last trick: {_plays(company, last.plays)}. {company.name(last.taker)} took it."
    return "No card has been played."


def _plays(company: Company, plays: Sequence[Played]) -> str:
    return "; ".join(f"{company.name(play.seat)}, {play.card.name}" for play in plays)


def contract(company: Company) -> str:
    """The bids so far; or the winning one, trump, and who holds each point."""
    view, hand = company.view, company.view.hand
    if hand.phase is Phase.BID or view.contract is None:
        bids = [f"{_bid(company, *spoken)}." for spoken in hand.bids] or ["Nobody has bid yet."]
        return " ".join([f"{company.name(hand.dealer)} dealt.", *bids])
    said = [f"{company.name(view.contract.bidder)} bid {status_text.bid_phrase(view.contract)}."]
    said.append(f"{capitalised(hand.trump.word)} are trump." if hand.trump else "Trump is not yet known.")
    if hand.called:
        said.append(f"The called card is the {hand.called.name}.")
    prospect = outlook(view.rules, hand)
    for side, seats in enumerate(prospect.sides):
        held = [
            one.prize.label + " so far" * (not one.certain) for one in prospect.claims if one.side == side
        ]
        if held:
            said.append(f"{company.group(seats)}: {listed(held)}.")
    if prospect.made is not None:
        said.append("The bid is made." if prospect.made else "The bid is set.")
    return " ".join(said)


def score(company: Company) -> str:
    view = company.view
    scores = ", ".join(
        f"{company.team(team)} {f'minus {-points}' if points < 0 else points}"
        for team, points in enumerate(view.standing.scores)
    )
    length = counted(view.rules.hands, "hand") if view.rules.hands else f"to {view.rules.target}"
    return f"The score: {scores}. The game is {length}."


def seats(company: Company) -> str:
    view = company.view
    others = []
    for seat in view.rules.seating.clockwise_from(view.seat)[1:]:
        about = (company.name(seat), company.role(seat).lower(), counted(view.hand.held[seat], "card"))
        others.append(", ".join(filter(None, about)))
    return f"From your left: {'; '.join(others)}."
