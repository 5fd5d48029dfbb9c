"""What the table says is going on. `people` are the seats of those at the computer, if there are several."""

from collections.abc import Sequence

from schmear.core import events
from schmear.core.actions import Bid, Misdeal, Pass
from schmear.core.bidding import still_bidding
from schmear.core.cards import TEN, Card
from schmear.core.contract import Contract
from schmear.core.discards import DiscardChoice
from schmear.core.exchange import TRICKS, Taker
from schmear.core.hand import Phase
from schmear.core.tricks import winning_play
from schmear.core.view import View
from schmear.core.words import capitalised, counted
from schmear.talk.results import bid_phrase
from schmear.talk.table_names import TableNames

_DOING = {
    Phase.BID: "bidding",
    Phase.CALL: "calling trump",
    Phase.DISCARD: "discarding",
    Phase.PARTNER: "calling a partner",
}


def bid_label(view: View, amount: int | None) -> str:
    """ "Pass", "Bid 3", "Smudge" or "Moon"."""
    word = "pass" if amount is None else Contract(view.rules, view.seat, amount).word
    return f"Bid {word}" if word.isdecimal() else capitalised(word)


def bidding_standing(view: View, seat: int) -> str:
    """Empty unless the bidding is going round."""
    if view.rules.bidding != "rounds" or view.hand.phase is not Phase.BID:
        return ""
    return "Still in" if seat in still_bidding(view.rules, view.hand) else "Passed"


def draw_label(view: View, seat: int) -> str:
    """What a seat had from the stock. Empty until its turn, and in a game without a draw."""
    hand, exchange = view.hand, view.rules.exchange
    if not exchange.draws or hand.bidder is None or hand.discards[seat] is None:
        return ""
    return f"{'drew' if exchange.may_draw(seat, hand.bidder, hand.dealer) else 'took'} {hand.drawn[seat]}"


def off_card_name(view: View, card: Card) -> str:
    """ "Jick" or "Off 3", for a card that belongs to trump's colour and not to its suit."""
    prize = view.ranking.prizes.get(card) if view.ranking else None
    if not (prize and prize.off):
        return ""
    return prize.label if prize.rank > TEN else f"Off {prize.rank}"


def situation(
    view: View, names: Sequence[str], event: events.Event | None = None, people: Sequence[int] = ()
) -> str:
    """One sentence for somebody who is watching, given what happened last."""
    hand, table_names = view.hand, TableNames(view, names, people)
    if told := news(table_names, event):
        return told
    if hand.misdeal is not None:
        return f"{table_names.does(hand.misdeal, 'show')} a hand of low cards. It is a misdeal."
    if hand.phase is Phase.DONE:
        return "The hand is over." if hand.score else "Everyone passed, so the cards are thrown in."
    if hand.turn is None:
        order = view.ranking
        taker = winning_play(order, hand.trick).seat if order and hand.trick else None
        return "" if taker is None else f"{table_names.does(taker, 'take')} the trick."
    if table_names.is_you(hand.turn):
        return "Your turn."
    if hand.phase is Phase.PLAY:
        return f"{names[hand.turn]} to {'play' if hand.trick else 'lead'}."
    return f"{names[hand.turn]} is {_DOING[hand.phase]}."


def news(table_names: TableNames, event: events.Event | None) -> str:
    view, does = table_names.view, table_names.does
    match event:
        case events.BiddingWon(seat, amount):
            return f"{does(seat, 'win')} the bidding with {bid_phrase(Contract(view.rules, seat, amount))}."
        case events.TrumpNamed(seat, suit):
            return f"{does(seat, 'make')} {suit.word} trump."
        case events.PickedUp(seat, events.Source.BLIND):
            return f"{does(seat, 'pick')} up the Blind."
        case events.PickedUp(seat, _, count) if _robs_the_pack(view, seat):
            return f"{does(seat, 'rob')} the pack of {counted(count, 'card')}."
        case events.PickedUp(seat, _, count):
            return f"{does(seat, 'take')} {counted(count, 'card')} from the deck."
        case events.Discarded(seat, _, _, burnt) if burnt:
            named = f"the {burnt[0].name}" if len(burnt) == 1 else f"{len(burnt)} trumps"
            return f"{does(seat, 'burn')} {named}, face up."
        case events.Discarded(seat, count):
            return f"{does(seat, 'discard')} {counted(count, 'card') if count else 'nothing'}."
        case events.Dealt(dealer):
            return f"{does(dealer, 'deal')}."
        case events.PartnerCalled(seat, None):
            return f"{does(seat, 'play')} alone."
        case events.PartnerCalled(seat, card) if card:
            return f"{does(seat, 'call')} the {card.name}. {_holder(table_names, seat, card)}".strip()
        case events.CardPlayed(seat, card) if card == view.hand.called:
            return f"{does(seat, 'play')} the called card, and {table_names.is_(seat)} the partner."
        case events.WentOut(seat):
            return f"{table_names.name(seat)} {table_names.is_(seat)} out of trumps, and out of the hand."
    return ""


def _robs_the_pack(view: View, seat: int) -> bool:
    return view.rules.exchange.stock_to is Taker.DEALER and seat == view.hand.dealer


def _holder(table_names: TableNames, bidder: int, called: Card) -> str:
    view, hand, does = table_names.view, table_names.view.hand, table_names.does
    if called in view.cards:
        return "You hold it, so you are the partner."
    if hand.partner is not None:
        return f"{does(hand.partner, 'show')} it, and {table_names.is_(hand.partner)} the partner."
    if hand.burner(called) is not None:
        return f"It was burnt, so {table_names.party([bidder]).subject} will be alone."
    if view.rules.partner_shows == "at_once":
        return f"Nobody shows it, so {table_names.party([bidder]).subject} will be alone."
    return ""


def curtain_call(table_names: TableNames, seat: int) -> str:
    passing = "" if table_names.is_you(seat) else f"Pass the computer to {table_names.name(seat)}. "
    return f"{passing}Everyone else, look away."


def instruction(view: View, by_keyboard: bool = False) -> str:
    """What the person is to do, on their turn."""
    prompt, hand, order, rules = view.prompt, view.hand, view.ranking, view.rules
    assert prompt is not None
    if prompt.phase is Phase.BID:
        return _bid_instruction(view)
    if prompt.phase is Phase.CALL:
        return "You won the bidding. Choose the trump suit."
    if prompt.phase is Phase.PARTNER:
        anything = rules.callable == "any" and not rules.trumps_only
        return f"Call {'any card' if anything else 'a trump'}. Whoever holds it is your partner."
    if prompt.discard:
        return _discard_instruction(view, prompt.discard, by_keyboard)
    if order is None:
        return "Lead a card. Its suit becomes trump."
    if hand.called in view.cards and rules.shows_partner_early:
        return "You hold the called card, and must play it now."
    if not hand.trick:
        how = "Choose a card, and press Enter" if by_keyboard else "Click a card, or drag it to the table"
        return "Your lead. Only trumps are played." if rules.trumps_only else f"Your lead. {how}."
    if hand.trick[0].card.is_joker and rules.joker_lead == "free" and not rules.trumps_only:
        return "Your turn. A Joker was led, so you may play any card."
    led = order.suit_of(hand.trick[0].card)
    return f"Your turn. {'Trump was' if led is order.trump else capitalised(led.word) + ' were'} led."


def chooses_what_stays(view: View) -> bool:
    """Once trump is called, a player thinks of the few cards to keep and not of the many to throw."""
    return view.hand.trump is not None


def _discard_instruction(view: View, choice: DiscardChoice, by_keyboard: bool) -> str:
    how, then = ("Mark", " with Space, then press Enter") if by_keyboard else ("Click", "")
    if view.ranking is None:
        return f"{how} {counted(choice.least, 'card')} to discard{then or f', leaving {TRICKS}'}."
    trumps = len(view.ranking.trumps_in(view.cards))
    if trumps == TRICKS:
        return f"Your {TRICKS} trumps are the cards to keep."
    if choice.forced is not None:
        return f"{why_forced(view, choice)} {'Press Enter' if by_keyboard else 'Click the button'} to go on."
    if choice.burns and view.rules.exchange.burns_blanks:
        return f"You must burn {counted(choice.burns, 'trump')}, face up. {how} those to let go{then}."
    if choice.burns:
        return f"You have more than {TRICKS} trumps. {how} those to let go{then}."
    kept = f"Your {'trump stays' if trumps == 1 else 'trumps stay'}. " * bool(trumps)
    cards, most = "others" if trumps else "cards", TRICKS - len(view.cards) + choice.most
    if choice.least < choice.most:
        up_to = most if view.rules.exchange.draw_limit else TRICKS
        return f"{kept}{how} any {cards} to keep{then or f', and draw up to {up_to}'}."
    return f"{kept}{how} {cards} to keep{then or f', {len(view.cards) - choice.least} in all'}."


def why_forced(view: View, choice: DiscardChoice) -> str:
    if choice.burns:
        return f"You must burn {counted(choice.burns, 'trump')}, and the rules say which."
    if not choice.forced:
        return "You have nothing to put down."
    return "All but your trumps must go."


def ready_to_discard(by_keyboard: bool) -> str:
    return (
        f"That is {TRICKS}. {'Press Enter' if by_keyboard else 'Click “Keep these”'}, or change your choice."
    )


def discard_progress(view: View, going: int) -> str:
    """How the choice stands, with so many cards marked to go."""
    choice, staying = view.prompt and view.prompt.discard, len(view.cards) - going
    assert choice
    if not chooses_what_stays(view):
        return f"{going} of {choice.least} chosen to discard"
    if going < choice.least:
        return f"Keeping {staying}: that is {choice.least - going} too many"
    if choice.least == choice.most and choice.forced is None:
        return f"{staying} of {len(view.cards) - choice.least} chosen to keep"
    if going > choice.most:
        limit = view.rules.exchange.draw_limit
        why = f"you may draw only {limit}" if 0 < limit <= view.hand.stock else "the stock is short"
        return f"Keep at least {len(view.cards) - choice.most}: {why}"
    return f"Keep {staying}, and draw {TRICKS - staying}" if staying < TRICKS else f"Keep these {TRICKS}"


def _bid_instruction(view: View) -> str:
    actions, seating = view.prompt.actions if view.prompt else (), view.rules.seating
    if Misdeal() in actions:
        return "Your cards are all low, so you may call a misdeal."
    if Pass() not in actions:
        return "The others passed, so as dealer you must bid."
    if len(actions) == 1:
        return "No bid is higher, so you can only pass."
    if view.hand.bid == view.rules.top_bid and Bid(view.hand.bid) in actions:
        return "No bid is higher, but you may take it by bidding the same."
    if view.rules.bidding == "rounds" and view.hand.bidder is not None:
        return "Bid again, or pass. A pass is final." if _has_bid(view) else "Bid, or pass. A pass is final."
    partners = ("", " and your partner", " and your partners")[min(len(seating.seats_of(view.team)) - 1, 2)]
    return f"How many points will you{' and a partner' if seating.calls_partner else partners} take?"


def _has_bid(view: View) -> bool:
    return any(spoken.seat == view.seat for spoken in view.hand.bids)
