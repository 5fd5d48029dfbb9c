"""What the table says is going on. `people` are the seats of those at the computer, if there are several."""

from collections.abc import Sequence

from schmear.core import events
from schmear.core.actions import Misdeal, Pass
from schmear.core.contract import BidKind, Contract
from schmear.core.discards import DiscardChoice
from schmear.core.exchange import TRICKS
from schmear.core.hand import Phase
from schmear.core.tricks import winning_play
from schmear.core.view import View
from schmear.core.words import capitalised, counted, listed, signed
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


def bid_phrase(contract: Contract) -> str:
    """As it follows "bid"."""
    return "the moon" if contract.kind is BidKind.MOON else contract.word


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
    if table_names.name(hand.turn) == "You":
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
        case events.PickedUp(seat, _, count):
            return f"{does(seat, 'take')} {counted(count, 'card')} from the deck."
        case events.Discarded(seat, count):
            return f"{does(seat, 'discard')} {counted(count, 'card') if count else 'nothing'}."
        case events.Dealt(dealer):
            return f"{does(dealer, 'deal')}."
        case events.PartnerCalled(seat, None):
            return f"{does(seat, 'play')} alone."
        case events.PartnerCalled(seat, card) if card:
            yours = " You hold it, so you are the partner." * (card in view.cards)
            return f"{does(seat, 'call')} the {card.name}.{yours}"
        case events.CardPlayed(seat, card) if card == view.hand.called:
            return f"{does(seat, 'play')} the called card, and {_is(table_names, seat)} the partner."
        case events.WentOut(seat):
            return f"{table_names.name(seat)} {_is(table_names, seat)} out of trumps, and out of the hand."
    return ""


def _is(table_names: TableNames, seat: int) -> str:
    return "are" if table_names.name(seat) == "You" else "is"


def curtain_call(name: str) -> str:
    passing = "" if name == "You" else f"Pass the computer to {name}. "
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
        return "Call a trump. Whoever holds it is your partner."
    if prompt.discard:
        return _discard_instruction(view, prompt.discard, by_keyboard)
    if order is None:
        return "Lead a card. Its suit becomes trump."
    if hand.called in view.cards and rules.partner_shows == "first_trick":
        return "You hold the called card, and must play it now."
    if not hand.trick:
        how = "Choose a card, and press Enter" if by_keyboard else "Click a card, or drag it to the table"
        return "Your lead. Only trumps are played." if rules.trumps_only else f"Your lead. {how}."
    led = order.suit_of(hand.trick[0].card)
    return f"Your turn. {'Trump was' if led is order.trump else capitalised(led.word) + ' were'} led."


def chooses_what_stays(view: View) -> bool:
    """Once trump is called, a player thinks of the few cards to keep and not of the many to throw."""
    return view.hand.trump is not None


def _discard_instruction(view: View, choice: DiscardChoice, by_keyboard: bool) -> str:
    how, then = ("Mark", " with Space, then press Enter") if by_keyboard else ("Click", "")
    if not chooses_what_stays(view):
        return f"{how} {counted(choice.least, 'card')} to discard{then or f', leaving {TRICKS}'}."
    trumps = len(view.cards) - len(choice.may_go)
    if choice.must_go:
        return f"You have more than {TRICKS} trumps. {how} those to let go{then}."
    if trumps == TRICKS:
        return f"Your {TRICKS} trumps are the cards to keep."
    kept = f"Your {'trump stays' if trumps == 1 else 'trumps stay'}. " * bool(trumps)
    cards = "others" if trumps else "cards"
    if choice.least < choice.most:
        return f"{kept}{how} any {cards} to keep{then or f', and draw up to {TRICKS}'}."
    return f"{kept}{how} {cards} to keep{then or f', {TRICKS} in all'}."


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
        return f"Keeping {staying}: that is {staying - TRICKS} too many"
    if choice.least == choice.most:
        return f"{staying} of {TRICKS} chosen to keep"
    if going > choice.most:
        return f"Keep at least {len(view.cards) - choice.most}: the stock is short"
    return f"Keep {staying}, and draw {TRICKS - staying}" if staying < TRICKS else f"Keep these {TRICKS}"


def _bid_instruction(view: View) -> str:
    actions, seating = view.prompt.actions if view.prompt else (), view.rules.seating
    if Misdeal() in actions:
        return "Your cards are all low, so you may call a misdeal."
    if Pass() not in actions:
        return "The others passed, so as dealer you must bid."
    if len(actions) == 1:
        return "No bid is higher, so you can only pass."
    partners = ("", " and your partner", " and your partners")[min(len(seating.seats_of(view.team)) - 1, 2)]
    return f"How many points will you{' and a partner' if seating.calls_partner else partners} take?"


def stakes(view: View, contract: Contract) -> str:
    """What a smudge or the moon needs, wins and costs."""
    rules, score = view.rules, view.standing.scores[view.team]
    needs = f"all {rules.points} points{' and every trick' * contract.needs_every_trick}"
    after = score + contract.reward(rules.points, score)
    made = f"your score goes from {signed(score)} to {signed(after)}"
    if contract.kind is BidKind.MOON and after >= rules.target:
        made += ", which is enough to win"
    lost = (
        "the game"
        if contract.stakes_the_game
        else f"{contract.penalty}, and fall to {signed(score - contract.penalty)}"
    )
    return f"You need {needs}.\nIf you make it, {made}.\nIf you fail, you lose {lost}."


def verdict(view: View, names: Sequence[str], people: Sequence[int] = ()) -> tuple[str, str]:
    """A headline for a scored hand, and a few sentences under it."""
    score, contract, hand, table_names = (
        view.hand.score,
        view.contract,
        view.hand,
        TableNames(view, names, people),
    )
    assert score is not None and contract is not None
    bidders, bidder = view.sides.with_seat(contract.bidder), table_names.name(contract.bidder)
    group = table_names.group(bidders)
    who = {"Us": "we", "Them": "they", "You": "you", "Bidders": "the bidders"}.get(group, group)
    whose = {"we": "our", "they": "their", "you": "your"}.get(who, "the" if len(bidders) == 1 else "their")
    one = len(bidders) == 1 and who != "you"
    bid = f"{bid_phrase(contract)} in {hand.trump.word}" if hand.trump else bid_phrase(contract)
    took = f"took {counted(score.points[view.sides.of(contract.bidder)], 'point')}"
    sentences = [f"{bidder} bid {bid}, and {took if len(bidders) == 1 else f'{who} {took}'}."]
    if hand.called:
        holder = "Nobody" if hand.partner is None else table_names.name(hand.partner)
        sentences.append(f"{holder} held the called card, the {hand.called.name}.")
    if not score.made:
        lost = "the game" if contract.stakes_the_game else contract.penalty
        sentences.append(f"{capitalised(who)} score{'s' * one} nothing and lose{'s' * one} {lost}.")
        if contract.kind is not BidKind.PLAIN:
            kind = "The moon" if contract.kind is BidKind.MOON else "A smudge"
            sentences.append(f"{kind} needs every point{' and every trick' * contract.needs_every_trick}.")
    elif contract.kind is BidKind.PLAIN and view.rules.bidder_scores == "bid":
        sentences.append("Bidders score only what they bid.")
    sentences += _stopped(table_names)
    headline = f"{who} made {whose} bid" if score.made else f"{who} {'is' if one else 'are'} set"
    return capitalised(headline), " ".join(sentences)


def _stopped(table_names: TableNames) -> list[str]:
    """About those who took more points than `win_on_bid` let them score."""
    view, seating = table_names.view, table_names.view.rules.seating
    score, rules = view.hand.score, view.rules
    assert score is not None and view.hand.bidder is not None
    stopped = [
        table_names.team(team)
        for team in seating.teams
        if team != seating.team_of(view.hand.bidder)
        and view.standing.scores[team] == rules.target
        and score.change[team] < score.points[view.sides.of(seating.seats_of(team)[0])]
    ]
    if not (rules.win_on_bid and not rules.hands and stopped):
        return []
    whose = {"Us": "Our", "Them": "Their", "You": "Your"}.get(stopped[0], f"{stopped[0]}'s")
    scores = f"{whose} score stops" if len(stopped) == 1 else "The others' scores stop"
    return [f"{scores} at {rules.target}: only bidders can go out."]


def ending(view: View, names: Sequence[str], people: Sequence[int] = ()) -> str:
    """The headline of a game that is over."""
    table_names, winners = TableNames(view, names, people), view.standing.winners
    if len(winners) == len(view.rules.seating.teams):
        return "A draw"
    if len(winners) > 1 and table_names.you is not None and view.team in winners:
        return "You share the win!"
    if len(winners) > 1:
        return (
            f"{listed(map(table_names.team, winners))} share the win" if len(winners) == 2 else "A shared win"
        )
    seats = view.rules.seating.seats_of(winners[0])
    if table_names.are_ours(seats) or table_names.group(seats) == "You":
        return "You win!"
    wins = f"{table_names.group(seats).replace('Them', 'They', len(seats) > 1)} win{'s' * (len(seats) == 1)}"
    return f"{wins}!" if set(seats) & set(table_names.people) else f"{wins} this one"
