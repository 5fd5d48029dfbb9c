"""What the table says is going on."""

from collections.abc import Sequence

from schmear.core import events
from schmear.core.actions import Pass
from schmear.core.exchange import TRICKS
from schmear.core.hand import Hand, Phase
from schmear.core.rules import Rules
from schmear.core.seats import team_of
from schmear.core.tricks import winning_play
from schmear.core.view import View
from schmear.core.words import capitalised, counted

_DOING = {Phase.BID: "bidding", Phase.CALL: "calling trump", Phase.DISCARD: "discarding"}


def does(view: View, names: Sequence[str], seat: int, verb: str) -> str:
    """ "You take", or "North takes"."""
    return f"You {verb}" if seat == view.seat else f"{names[seat]} {verb}s"


def bid_words(rules: Rules, amount: int) -> str:
    return "smudge" if amount > rules.points else str(amount)


def situation(view: View, names: Sequence[str], event: events.Event | None = None) -> str:
    """One sentence for somebody who is watching, given what happened last."""
    hand = view.hand
    match event:
        case events.BiddingWon(seat, amount):
            return f"{does(view, names, seat, 'win')} the bidding with {bid_words(view.rules, amount)}."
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
        cards = "any cards" if view.rules.deal == "draw" else counted(choice.least, "card")
        if by_keyboard:
            return f"Mark {cards} to discard with Space, then press Enter."
        if view.rules.deal == "draw":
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
    hand: Hand = view.hand
    assert hand.score is not None and hand.bidder is not None
    bidders = team_of(hand.bidder)
    ours = bidders == team_of(view.seat)
    if hand.score.made:
        headline = "We made our bid" if ours else "They made their bid"
    else:
        headline = "We are set" if ours else "They are set"
    who = "You" if hand.bidder == view.seat else names[hand.bidder]
    trump = f" in {hand.trump.word}" if hand.trump else ""
    took = f"{'we' if ours else 'they'} took {counted(hand.score.points[bidders], 'point')}"
    sentence = f"{who} bid {bid_words(view.rules, hand.bid)}{trump}, and {took}."
    if not hand.score.made:
        sentence += f" {'We' if ours else 'They'} score nothing and lose {hand.bid}."
    if hand.bid > view.rules.points and not hand.score.made:
        sentence += " A smudge needs every point and all six tricks."
    if hand.score.change[1 - bidders] < hand.score.points[1 - bidders]:
        sentence += (
            f" {'Their' if ours else 'Our'} score stops at {view.rules.target}: only bidders can go out."
        )
    return headline, sentence
