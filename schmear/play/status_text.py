"""What the table says is going on."""

from collections.abc import Sequence

from schmear.core import events
from schmear.core.actions import Pass
from schmear.core.contract import Contract
from schmear.core.exchange import TRICKS
from schmear.core.hand import Phase
from schmear.core.tricks import winning_play
from schmear.core.view import View
from schmear.core.words import capitalised, counted

_DOING = {Phase.BID: "bidding", Phase.CALL: "calling trump", Phase.DISCARD: "discarding"}


def does(view: View, names: Sequence[str], seat: int, verb: str) -> str:
    """ "You take", or "North takes"."""
    return f"You {verb}" if seat == view.seat else f"{names[seat]} {verb}s"


def bid_label(view: View, amount: int | None) -> str:
    """ "Pass", "Bid 3" or "Smudge"."""
    word = "pass" if amount is None else Contract(view.rules, view.seat, amount).word
    return f"Bid {word}" if word.isdecimal() else capitalised(word)


def situation(view: View, names: Sequence[str], event: events.Event | None = None) -> str:
    """One sentence for somebody who is watching, given what happened last."""
    hand = view.hand
    match event:
        case events.BiddingWon(seat, amount):
            bid = Contract(view.rules, seat, amount).word
            return f"{does(view, names, seat, 'win')} the bidding with {bid}."
        case events.TrumpNamed(seat, suit):
            return f"{does(view, names, seat, 'make')} {suit.word} trump."
        case events.PickedUp(seat, events.Source.BLIND):
            return f"{does(view, names, seat, 'pick')} up the Blind."
        case events.PickedUp(seat, _, count):
            return f"{does(view, names, seat, 'take')} {counted(count, 'card')} from the deck."
        case events.Discarded(seat, count):
            return f"{does(view, names, seat, 'discard')} {counted(count, 'card') if count else 'nothing'}."
        case events.Dealt(dealer):
            return f"{does(view, names, dealer, 'deal')}."
    if hand.phase is Phase.DONE:
        return "The hand is over." if hand.score else "Everyone passed, so the cards are thrown in."
    if hand.turn is None:
        order = view.ranking
        return (
            f"{does(view, names, winning_play(order, hand.trick).seat, 'take')} the trick."
            if order and hand.trick
            else ""
        )
    if hand.turn == view.seat:
        return "Your turn."
    if hand.phase is Phase.PLAY:
        return f"{names[hand.turn]} to {'play' if hand.trick else 'lead'}."
    return f"{names[hand.turn]} is {_DOING[hand.phase]}."


def instruction(view: View, by_keyboard: bool = False) -> str:
    """What the person is to do, on their turn."""
    prompt, hand, order = view.prompt, view.hand, view.ranking
    assert prompt is not None
    if prompt.phase is Phase.BID:
        if Pass() not in prompt.actions:
            return "The others passed, so as dealer you must bid."
        if len(prompt.actions) == 1:
            return "No bid is higher, so you can only pass."
        return "How many points will you and your partner take?"
    if prompt.phase is Phase.CALL:
        return "You won the bidding. Choose the trump suit."
    if choice := prompt.discard:
        cards = "any cards" if view.rules.exchange.draws else counted(choice.least, "card")
        if by_keyboard:
            return f"Mark {cards} to discard with Space, then press Enter."
        if view.rules.exchange.draws:
            return f"Click {cards} to discard. You will draw back up to {TRICKS}."
        return f"Click {cards} to discard, leaving {TRICKS}."
    if order is None:
        return "Lead a card. Its suit becomes trump."
    if not hand.trick:
        how = "Choose a card, and press Enter" if by_keyboard else "Click a card, or drag it to the table"
        return f"Your lead. {how}."
    led = order.suit_of(hand.trick[0].card)
    return f"Your turn. {'Trump was' if led is order.trump else capitalised(led.word) + ' were'} led."


def verdict(view: View, names: Sequence[str]) -> tuple[str, str]:
    """A headline for a scored hand, and a sentence under it."""
    score, contract, trump = view.hand.score, view.contract, view.hand.trump
    assert score is not None and contract is not None
    bidders = view.sides.of(contract.bidder)
    ours = view.seat in view.sides[bidders]
    they, their = ("we", "our") if ours else ("they", "their")
    who = "You" if contract.bidder == view.seat else names[contract.bidder]
    bid = f"{contract.word} in {trump.word}" if trump else contract.word
    sentences = [f"{who} bid {bid}, and {they} took {counted(score.points[bidders], 'point')}."]
    if not score.made:
        sentences.append(f"{capitalised(they)} score nothing and lose {contract.penalty}.")
    if contract.needs_every_trick and not score.made:
        sentences.append("A smudge needs every point and all six tricks.")
    if score.change[1 - bidders] < score.points[1 - bidders]:
        whose = "Their" if ours else "Our"
        sentences.append(f"{whose} score stops at {view.rules.target}: only bidders can go out.")
    return capitalised(f"{they} made {their} bid" if score.made else f"{they} are set"), " ".join(sentences)
