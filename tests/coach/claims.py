"""What each kind of sentence claims, checked against the hidden cards and the engine."""

import re
from functools import cached_property
from itertools import takewhile

from schmear.coach.equivalent_choices import are_alike
from schmear.core.actions import MOON, Bid, Discard, Pass, Play
from schmear.core.cards import ACE, KING, SUITS, TEN
from schmear.core.hand import Played
from schmear.core.ranking import game_value, ranking
from schmear.core.tricks import winning_play
from schmear.core.view import view_to_act
from schmear.players.deductions import Deductions
from tests.players.positions import can_be_beaten, true_side


class Facts:
    """An action in the true state of the game, and a sentence about it."""

    def __init__(self, state, action, values, trump, text="", usual=None):
        self.state, self.action, self.text, self.trump = state, action, text, trump
        self.rules, self.hand, self.seat = state.rules, state.hand, state.turn
        self.view, self.usual = view_to_act(state), usual
        self.values = {value.action: value for value in values}
        self.value = self.values[action]
        self.order = ranking(state.rules, trump)
        self.card, self.bid = getattr(action, "card", None), getattr(action, "amount", 0)
        self.going = action.cards if isinstance(action, Discard) else ()
        self.kept = [card for card in self.view.cards if card != self.card and card not in self.going]
        self.trumps = self.order.trumps_in(self.view.cards)
        seating, scores = state.rules.seating, state.standing.scores
        side = true_side(state)
        self.partners = [seat for seat in side if seat != self.seat]
        self.opponents = [seat for seat in seating.seats if seat not in side]
        self.ours, self.theirs = scores[self.view.team], scores[seating.team_of(self.hand.bidder or 0)]
        self.behind = max(scores) - self.ours
        silent = {seat for seat, amount in self.hand.bids if amount is None or self.rules.bidding == "once"}
        self.pass_settles_it = silent | {self.hand.bidder} == set(seating.seats) - {self.seat}
        self.last_to_speak = silent == set(seating.seats) - {self.seat}
        self.left = seating.left_of(self.seat)
        waiting = takewhile(
            lambda seat: seat != (self.hand.trick or [[self.seat]])[0][0],
            seating.clockwise_from(self.seat)[1:],
        )
        self.later = [seat for seat in waiting if seat not in self.hand.out]
        self.called = self.hand.called
        self.legal = [one.card for one in self.values if isinstance(one, Play)]
        self.bids = sorted(one.amount for one in self.values if isinstance(one, Bid))
        self.table = [play.card for play in self.hand.trick]
        self.top = winning_play(self.order, self.hand.trick) if self.table else None
        self.others_cards = [
            c for seat in seating.seats if seat != self.seat for c in state.holdings[seat].cards
        ]

    def says(self, words):
        return (
            re.search(rf"(?<![\w.]){re.escape(str(words))}(?!\w|\.\d)", self.text, re.IGNORECASE) is not None
        )

    @cached_property
    def named(self):
        """The cards that the sentence names, in order."""
        by_name = {card.name: card for card in self.rules.deck} | {"Jick": self.order.jick}
        rank = r"(?:Ace|King|Queen|Jack|\d+)"
        found = []
        suits, others = "clubs|diamonds|hearts|spades", "Jick|red Joker|black Joker"
        pattern = rf"({rank}(?:(?:, | and | or ){rank})*) of ({suits})|({others})"
        for ranks, suit, odd in re.findall(pattern, self.text):
            found += [by_name[odd]] if odd else [by_name[f"{r} of {suit}"] for r in re.findall(rank, ranks)]
        return found

    @cached_property
    def brief(self):
        """The same, where the trump suit may be understood."""
        ranks = r"(?:Ace|King|Queen|Jack|10|\d)(?:(?:, | and | or )(?:Ace|King|Queen|Jack|10|\d))*"
        whole = re.sub(rf"\b([Tt]he (?>{ranks}))(?! of)", rf"\1 of {self.trump.word}", self.text)
        return Facts(self.state, self.action, self.values.values(), self.trump, whole).named

    @property
    def sure(self):
        best = winning_play(self.order, (*self.hand.trick, Played(self.seat, self.card)))
        return best.seat not in self.opponents and not can_be_beaten(self.state, self.order, best)

    @property
    def heads(self):
        return self.order.beats(self.card, self.top.card)

    @property
    def partner_ahead(self):
        return self.top.seat in self.partners

    @property
    def under(self):
        return not self.partner_ahead and not self.heads

    @property
    def partner_won(self):
        return self.partner_ahead and not can_be_beaten(self.state, self.order, self.top)

    @property
    def their_trumps(self):
        return [
            card for seat in self.opponents for card in self.order.trumps_in(self.state.holdings[seat].cards)
        ]

    @cached_property
    def unseen(self):
        """Less a called card that the play has shown nobody to hold."""
        unseen = Deductions(self.view, self.trump).unseen
        assert set(self.others_cards) <= set(unseen) <= set(self.view.unseen)
        return unseen

    def higher(self, card):
        suit = self.order.in_suit(self.unseen, self.order.suit_of(card))
        return {other for other in suit if other != card and self.order.beats(other, card)}

    def is_low(self, card):
        live = [*self.view.cards, *self.unseen, *(play.card for play in self.hand.plays)]
        if self.rules.high_low == "fixed":
            return card in live and (card.suit, card.rank) == (self.trump, self.rules.bottom_rank)
        return card == min(filter(self.order.can_be_high_or_low, live), key=self.order.strength)

    def prize(self, card):
        to_taker = card in self.order.prizes and not (card.is_joker and self.rules.jokers_score == "player")
        return to_taker or (self.rules.low == "taker" and self.is_low(card))

    def rich(self, card):
        return self.prize(card) or (self.count(card) >= 10 and card.rank == TEN)

    def count(self, *cards):
        return sum(game_value(self.rules, card) for card in cards) * (self.rules.game_point == "count")

    def blank(self, *cards):
        return not self.count(*cards) and not any(map(self.prize, cards))

    def side(self, cards):
        return [card for card in cards if not self.order.is_trump(card)]

    def says_bid(self, bid):
        return self.says("the moon" if bid == MOON else bid) and not self.says(MOON)

    @property
    def gambles(self):
        passing = self.values[Pass()]
        wins = self.says(f"{self.value.win_chance:.0%} of games") and self.says(
            f"{passing.win_chance:.0%} by passing"
        )
        better = passing.win_chance < self.value.win_chance if wins else self.says("worse")
        return better and passing.utility < self.value.utility and self.quotes_chance(self.bid)

    def quotes_chance(self, bid):
        percent = round(100 * self.values[Bid(bid)].make_chance)
        words = {0: "less than 1%", 100: "nearly always"}.get(percent, f"{percent}%")
        return self.says_bid(bid) and self.says(words)

    @property
    def quotes_bid(self):
        holding = (
            set(self.named) == set(self.trumps) if self.named else self.says(len(self.trumps) or "nothing")
        )
        takes_stock = self.rules.exchange.taker(self.seat, self.hand.dealer) == self.seat
        holding &= (takes_stock or not self.says("stock")) and (
            self.rules.blind > 0 or not self.says("Blind")
        )
        holding &= self.says("a partner") == (self.rules.teams == "called")
        holding &= self.rules.exchange.draws or not self.says("a draw")
        return holding and self.says(self.trump.word) and self.quotes_chance(self.bid)

    @property
    def holds_ace(self):
        return self.order.trumps[0] in self.trumps and self.says(self.trump.word)

    @property
    def longest(self):
        others = [
            ranking(self.rules, suit).trumps_in(self.view.cards) for suit in SUITS if suit != self.trump
        ]
        return all(len(cards) < len(self.trumps) for cards in others) and self.says(self.trump.word)

    @property
    def they_go_out(self):
        reach = self.theirs + self.hand.bid >= self.rules.target
        if self.hand.bid == MOON:
            reach = self.theirs >= 0 or self.rules.moon_wins == "game"
        reach = reach and not self.rules.hands
        return reach and self.hand.bidder in self.opponents and self.says(self.rules.target)

    @property
    def they_are_near(self):
        scores = [self.state.standing.scores[self.rules.seating.team_of(seat)] for seat in self.opponents]
        return not self.rules.hands and max(scores) + self.rules.points >= self.rules.target

    @property
    def rival(self):
        others = (one for one in self.values.values() if not are_alike(one, self.value))
        return self.values[self.usual] if self.usual else max(others, key=lambda one: one.utility)

    @property
    def betters_the_bid(self):
        making = self.says("making")
        own, other = (one.make_chance if making else 1 - one.make_chance for one in (self.value, self.rival))
        on_that_side = making == (self.hand.bidder not in self.opponents)
        return on_that_side and own > other and self.says(f"to {own:.0%}, against {other:.0%}")

    @property
    def they_must_follow(self):
        """To a led trump."""
        free = self.card.is_joker and self.rules.joker_lead == "free" and not self.rules.trumps_only
        return self.card in self.trumps and not free

    @property
    def moon_is_as_told(self):
        terms, ours = self.rules.moon_wins, self.ours
        if self.says("wins the game"):
            return not self.rules.hands and (terms == "game" or (terms == "unless_negative" and ours >= 0))
        if self.says("back to 0"):
            return ours < 0 and (terms == "unless_negative" or ours == -self.rules.target)
        return self.says(
            f"worth {self.rules.target if terms == 'target' else max(0, self.rules.target - ours)}"
        )

    @property
    def alike_as_told(self):
        if self.says("no trumps left"):
            return not self.their_trumps
        if self.says("in any order"):
            played = self.order.trumps_in(self.view.cards) if self.rules.trumps_only else self.view.cards
            return not any(self.order.beats(card, own) for card in self.others_cards for own in played)
        return self.blank(*self.legal) or not self.says("counts for anything")

    @property
    def to_come(self):
        """The sentence counts the opponents who play after us; or, while sides are secret, no fewer."""
        number, who = re.search(r"(one|\d) (opponent|player)", self.text).groups()
        count, really = 1 if number == "one" else int(number), len(set(self.later) & set(self.opponents))
        return count == really if who == "opponent" else really <= count <= len(self.later)

    def saves(self, test):
        """The last card named stays in the hand, and passes the test."""
        return self.named[-1] in self.kept and test(self.named[-1])


# fmt: off
REASONS = {
    "no_choice": lambda f: len(f.values) == 1,
    "all_alike": lambda f: all(abs(one.points - f.value.points) < 0.02 for one in f.values.values())
        and f.alike_as_told,
    "better_for_the_bid": lambda f: f.betters_the_bid,
    "more_points": lambda f: f.says(f"{f.value.points - f.rival.points:.1f} points"),
    "more_games": lambda f: f.says(f"{f.value.win_chance:.0%}") and f.value.win_chance > f.rival.win_chance,
    "no_difference": lambda f: abs(f.value.utility - f.rival.utility) <= 0.05,
    "close_call": lambda f: f.value.points - f.rival.points <= 0.05,

    "stuck": lambda f: Pass() not in f.values and f.bid == f.rules.min_bid and f.quotes_bid,
    "stop_them_going_out": lambda f: f.they_go_out and f.says_bid(f.hand.bid) and f.quotes_chance(f.bid),
    "raise_partner": lambda f: f.hand.bidder in f.partners and f.quotes_bid and f.says(f.hand.bid)
        and (f.last_to_speak and f.values[Pass()].make_chance < f.value.make_chance if f.says("would make")
            else not f.last_to_speak and (f.they_are_near or not f.says("reach"))),
    "smudge": lambda f: f.bid == f.rules.points + 1 and f.quotes_bid,
    "bid_to_go_out": lambda f: f.rules.win_on_bid and f.ours + f.bid >= f.rules.target and f.quotes_bid,
    "behind_on_the_last_hand": lambda f: f.rules.hands == 1 and f.says(f"{f.behind} behind"),
    "match_the_bid": lambda f: f.says("dealer") == (f.seat == f.hand.dealer) and f.bid == f.hand.bid
        and f.quotes_bid,
    "gamble": lambda f: (f.rules.hands == 1 or not f.says("last hand"))
        and f.gambles and (f.they_are_near or not f.says("reach"))
        and (not f.says("behind") or f.behind >= 4)
        and (not f.says("likelier") or (f.pass_settles_it
            and f.values[Pass()].make_chance > f.value.make_chance)),
    "moon": lambda f: f.bid == MOON and f.quotes_bid and f.moon_is_as_told
        and f.says("every trick") == (f.rules.smudge or f.rules.moon_needs == "tricks"),
    "sweep": lambda f: f.rules.sweep == "bid" and f.bid >= f.rules.points and f.ours > 0 and f.quotes_bid
        and not f.rules.hands,
    "too_far_behind_to_block": lambda f: f.behind > 2 * f.rules.points and f.quotes_chance(f.bids[0]),
    "better_to_set_them": lambda f: f.pass_settles_it and f.hand.bidder in f.opponents
        and f.quotes_chance(f.bids[0]) and 1 - f.value.make_chance > f.values[Bid(f.bids[0])].make_chance
        and (f.says(f"{1 - f.value.make_chance:.0%}") or f.says("nearly always")),
    "the_bid_is_the_score": lambda f: f.rules.bidder_scores == "bid" and f.bid > f.bids[0] and f.quotes_bid,
    "nothing_to_play_with": lambda f: all(f.rules.bottom_rank < card.rank < TEN for card in f.kept),
    "last_to_speak": lambda f: f.last_to_speak and f.bid == f.bids[0] and f.quotes_bid,
    "shut_them_out": lambda f: not f.last_to_speak and f.bid > f.bids[0] and f.quotes_bid,
    "good_for_the_bid": lambda f: f.quotes_bid,
    "leave_it_with_partner": lambda f: f.hand.bidder in f.partners and f.says_bid(f.hand.bid),
    "go_out_defending": lambda f: f.hand.bidder in f.opponents and f.says(f.rules.target - f.ours)
        and not f.rules.win_on_bid and not f.rules.hands and not f.rules.win_by,
    "too_weak": lambda f: f.quotes_chance(f.bids[0]) and (max(card.rank for card in f.kept) < KING
        if f.says("no Ace") else f.says(f.values[Bid(f.bids[0])].suit.word)),
    "room_for_partner": lambda f: set(f.partners) - {seat for seat, _ in f.hand.bids}
        and f.says_bid(f.bids[0]) and f.values[Bid(f.bids[0])].utility < f.value.utility,
    "not_worth_the_set": lambda f: f.values[Bid(f.bids[0])].utility < f.value.utility
        and f.quotes_chance(f.bids[0]),

    "high_and_low_in_hand": lambda f: f.holds_ace and f.rules.low == "player"
        and any(f.is_low(card) and f.says(card.rank_word) for card in f.trumps),
    "ace_over_prizes": lambda f: f.holds_ace
        and set(f.named) == set(filter(f.prize, f.trumps)) & set(f.order.prizes),
    "longest_suit": lambda f: f.longest and f.says(len(f.trumps)) and f.says("Ace") == f.holds_ace
        and f.says("Jick") == (f.order.jick in f.trumps),
    "ace_for_high": lambda f: f.holds_ace,
    "open_with_the_ace": lambda f: f.card.rank == ACE and f.holds_ace and (not f.named or f.saves(f.prize)),
    "open_under_a_prize": lambda f: f.saves(f.prize) and f.higher(f.named[-1]),
    "open_from_the_top": lambda f: set(f.named) == f.higher(f.card),
    "open_the_longest_suit": lambda f: f.longest,
    "call_the_top": lambda f: f.named == [f.card] and not f.higher(f.card) and f.order.is_trump(f.card),
    "call_a_side_winner": lambda f: f.named == [f.card] and not f.higher(f.card) and f.side([f.card]),
    "call_a_prize": lambda f: f.named == [f.card] and f.prize(f.card)
        and f.says(f"worth {f.order.prizes[f.card].worth}"),
    "call_low": lambda f: f.is_low(f.card) and f.rules.low == "player",
    "go_alone": lambda f: f.card is None and f.rules.teams == "called",

    "side_cards_are_no_use": lambda f: f.rules.trumps_only and f.side(f.going) == list(f.going)
        and f.says(f"draw {6 - len(f.kept)}") == (len(f.kept) < 6),
    "winners_for_every_trick": lambda f: f.hand.bid > f.rules.points
        and (f.rules.smudge or f.rules.moon_needs == "tricks")
        and all(card.rank == ACE and card in f.side(f.kept) for card in f.named),
    "keep_a_suit_to_name": lambda f: not f.rules.calls_trump
        and set(f.named) == set(f.order.trumps_in(f.kept)),
    "too_many_trumps": lambda f: f.says(f"{len(f.trumps)} trumps") and not f.side(f.kept)
        and set(f.order.trumps_in(f.going)) == set(f.named) - set(f.kept),
    "draw_for_trumps": lambda f: f.says(f"draw {6 - len(f.kept)}") and set(f.named) == set(f.side(f.kept))
        and f.says(f"with {len(f.order.trumps_in(f.view.unseen))}"),
    "keep_points_to_schmear": lambda f: f.hand.bidder in f.partners and f.saves(f.rich),
    "keep_the_plain_jick": lambda f: f.rules.jick == "plain" and f.saves(f.prize),
    "keep_winners_and_tens": lambda f: set(f.named) == {c for c in f.side(f.kept)
        if c.rank == ACE or (c.rank == TEN and f.count(c))},
    "make_a_void": lambda f: f.rules.strict_suit and len(f.kept) == 6
        and any(f.says(suit.word) and not f.order.in_suit(f.kept, suit) for suit in SUITS),
    "give_the_bidders_nothing": lambda f: f.hand.bidder in f.opponents
        and all(f.count(card) and card in f.going for card in f.named),
    "bank_the_count": lambda f: f.rules.discards_count and f.seat == f.hand.bidder
        and f.says(f"put {f.count(*f.going)} away"),
    "surprising_cards": lambda f: f.says(f"{len(f.trumps)} trumps")
        == (len(f.trumps) > 6 and not f.side(f.kept)),
    "throw_what_counts_nothing": lambda f: set(f.named) == set(f.going) and f.blank(*f.going),

    "cash_points": lambda f: f.sure and f.rich(f.card),
    "lead_to_the_called_card": lambda f: f.seat == f.hand.bidder and f.called in f.named
        and f.called in f.higher(f.card) and not f.higher(f.called),
    "lead_points_back": lambda f: f.called and f.hand.bidder in f.partners and f.prize(f.card)
        and f.named[1] in f.higher(f.card),
    "keep_the_top_trump_back": lambda f: f.they_must_follow and f.brief[0] == f.card and f.brief[1] in f.kept
        and f.brief[1] in f.trumps and not f.higher(f.brief[1]) and f.higher(f.card)
        and all(f.prize(card) and card in f.unseen for card in f.brief[2:])
        and (f.partners or not f.says("partner"))
        and (not f.says("Low") or (f.is_low(f.card) and f.rules.low == "player")),
    "wait_with_the_top_trump": lambda f: f.brief[1] in f.trumps and not f.higher(f.brief[1])
        and f.prize(f.brief[2]) and f.brief[2] in f.unseen,
    "hunt_a_prize": lambda f: f.sure and f.they_must_follow and f.named[1] in f.view.unseen
        and f.prize(f.named[1]) and f.order.is_trump(f.named[1]),
    "clear_the_way": lambda f: f.they_must_follow and f.saves(f.prize) and f.higher(f.named[-1]),
    "draw_trumps": lambda f: f.sure and f.they_must_follow,
    "lead_for_a_schmear": lambda f: f.sure and not f.their_trumps and f.partners,
    "cash_a_side_winner": lambda f: f.sure and not f.their_trumps,
    "lead_low_freely": lambda f: f.is_low(f.card) and f.rules.low == "player" and f.blank(f.card),
    "force_out_the_top": lambda f: f.they_must_follow
        and set(f.brief[: f.brief.index(f.card)]) == f.higher(f.card)
        and all(f.prize(card) and card in f.unseen and card not in f.higher(f.card)
            for card in f.brief[f.brief.index(f.card) + 1 :]),
    "trump_to_the_bidder": lambda f: f.card in f.trumps and f.hand.bidder in f.partners,
    "lead_from_length": lambda f: f.they_must_follow and f.says(f"hold {len(f.trumps)} trumps"),
    "top_of_a_side_suit": lambda f: not any(f.order.beats(card, f.card) for card in f.side(f.others_cards)),
    "points_for_partner_to_trump": lambda f: not f.their_trumps and f.card not in f.trumps,
    "wait_with_a_prize": lambda f: f.saves(f.prize) and f.higher(f.named[-1]),
    "through_the_bidder": lambda f: f.hand.bidder == f.left and f.left in f.opponents and f.partners
        and f.blank(f.card),
    "lead_nothing_away": lambda f: f.says(f"only {f.count(f.card)}" if f.count(f.card) else "nothing")
        and not f.prize(f.card) and (len(f.named) == 1 or f.saves(f.rich)),

    "schmear": lambda f: f.partner_won and f.sure and f.rich(f.card),
    "take_it_home": lambda f: f.heads and f.sure and f.rich(f.card) and f.says("last") == (not f.later),
    "capture": lambda f: f.sure and f.heads and f.named[0] in f.table and f.rich(f.named[0]),
    "starve_the_called_card": lambda f: f.hand.bidder in f.opponents and f.later and f.saves(f.rich)
        and f.named[0] == f.called and f.called in f.unseen,
    "wait_to_know_the_sides": lambda f: not f.view.knows_sides and f.named[0] == f.top.card
        and f.saves(f.rich),
    "fight_for_points": lambda f: f.heads and f.named[0] in f.table and f.rich(f.named[0]),
    "schmear_on_a_likely_trick": lambda f: f.partner_ahead and f.to_come and f.named[0] == f.top.card,
    "run_for_home": lambda f: f.heads and f.to_come and f.rich(f.card)
        and (f.higher(f.card) or f.side([f.card])),
    "add_to_the_count": lambda f: f.partner_won and f.says(f"adds {f.count(f.card)}"),
    "spare_partners_trick": lambda f: f.partner_won and not f.heads
        and (f.saves(bool) if f.says("save") else f.card not in f.trumps and f.trumps),
    "scores_anyway": lambda f: f.under and (f.card.is_joker and f.rules.jokers_score == "player"
        if f.says("a Joker") else f.is_low(f.card) and f.rules.low == "player"),
    "no_hurry_to_bring_it_home": lambda f: f.sure and f.named[0] in f.kept and f.rich(f.named[0])
        and not any(f.order.beats(card, f.named[0]) for card in f.their_trumps) and f.named[0] in f.trumps,
    "keep_low_from_them": lambda f: f.rules.low == "taker" and f.saves(f.is_low) and f.under,
    "keep_points_from_them": lambda f: f.under and f.saves(f.rich),
    "trust_partner_to_take_it": lambda f: set(f.later) & set(f.partners) and f.named[0] == f.top.card
        and f.under,
    "win_cheaply": lambda f: f.sure and f.heads
        and f.says(f"with {f.count(f.card, *f.table)} for Game") == bool(f.count(f.card, *f.table))
        and not (f.says("cheapest") and any(
            card != f.card and f.order.beats(card, f.top.card) and f.order.beats(f.card, card)
            for card in f.legal)),
    "shut_out_a_prize": lambda f: f.heads and f.later and f.rich(prize := f.named[1]) and prize in f.unseen
        and f.order.beats(prize, f.top.card) and not f.order.beats(prize, f.card),
    "force_a_top_card": lambda f: f.heads and f.card in f.trumps and set(f.brief[1:]) == f.higher(f.card),
    "contest_the_count": lambda f: f.heads and not f.partner_ahead
        and f.says(f"{f.count(*f.table)} for Game"),
    "not_worth_a_trump": lambda f: f.trumps and f.card not in f.trumps
        and f.says(f"only {f.count(*f.table)}" if f.count(*f.table) else "nothing"),
    "keep_the_guard": lambda f: f.saves(lambda rich: f.rich(rich) and f.higher(rich))
        and set(f.order.in_suit(f.kept, f.order.suit_of(f.named[-1]))) == set(f.named[1:]),
    "too_soon_to_schmear": lambda f: f.partner_ahead and f.later and f.saves(f.rich),
    "save_the_higher_trump": lambda f: f.order.beats(top := f.named[not f.says("cannot win")], f.card)
        and top in f.trumps and top in f.kept
        and not (f.says("cannot win") and f.order.beats(top, f.top.card))
        and all(f.rich(card) and f.order.beats(top, card) and card in f.unseen for card in f.named[2:])
        and not (f.says("no point") and any(map(f.rich, f.table))),
    "give_the_least": lambda f: not any(f.order.beats(card, f.top.card) for card in f.legal) and f.under
        and (f.blank(f.card) if f.says("nothing") else not any(map(f.blank, f.side(f.legal)))),
    "keep_the_count_back": lambda f: f.blank(f.card)
        and f.saves(lambda card: f.says(f"counts {f.count(card)}")),
}

# Each is given a surprising card of a discard too. Its sentence names only the other cards.
SURPRISES = {
    "banked_for_game": lambda f, card: f.rules.discards_count and f.seat == f.hand.bidder and f.count(card),
    "low_is_still_ours": lambda f, card: f.is_low(card) and f.rules.high_low == "played"
        and f.brief[0] in f.kept
        and set(f.brief[1:]) == {one for one in (*f.unseen, *f.kept) if f.order.can_be_high_or_low(one)
            and one != f.brief[0] and f.order.strength(one) <= f.order.strength(f.brief[0])} - set(f.kept),
    "could_be_caught": lambda f, card: f.rich(card) and (f.higher(card) or f.side([card]))
        and not (f.rules.exchange.burns_blanks and card in f.order.prizes and card in f.trumps),
    "a_lower_one_is_as_good": lambda f, card: f.brief[0] in f.kept and f.higher(f.brief[0]) == f.higher(card),
    "scoring_trumps_come_first": lambda f, card: card not in f.order.prizes
        and all(one in f.order.prizes or f.rich(one) or f.is_low(one)
        for one in f.kept if f.order.beats(card, one)),
    "six_are_higher": lambda f, card: len(f.kept) == 6
        and all(f.order.strength(one) >= f.order.strength(card) and one in f.trumps for one in f.kept),
    "unexplained": lambda f, card: all(f.value.utility + 0.3 > one.utility for one in f.values.values()),
    "could_be_trumped": lambda f, card: f.side([card]) and f.count(card) and f.order.trumps_in(f.unseen),
}

# Each is given the facts of the action, and of the best one.
FAULTS = {
    "lets_them_go_out": lambda f, best: f.action == Pass() and f.they_go_out,
    "keeps_a_dead_hand": lambda f, best: str(best.action) == "misdeal",
    "calls_a_poor_card": lambda f, best: f.higher(f.card) and not f.prize(f.card) and not f.is_low(f.card),
    "turns_down_a_partner": lambda f, best: f.card is None and f.says(f.rules.players - 1),
    "feeds_the_called_card": lambda f, best: f.named == [f.card, f.called] and f.hand.bidder in f.opponents,
    "too_timid": lambda f, best: f.action == Pass() and best.value.make_chance >= 0.6,
    "raises_for_nothing": lambda f, best: f.last_to_speak and 0 < best.bid < f.bid <= f.rules.points
        and f.rules.bidder_scores == "points",
    "overbids": lambda f, best: f.says(f"{1 - f.value.make_chance:.0%}") or f.value.make_chance < 0.005,
    "outbids_partner": lambda f, best: f.bid and f.hand.bidder in f.partners,
    "names_a_short_suit": lambda f, best: f.says(f"{f.trump.word} give you {len(f.trumps)}")
        and f.says(f"{best.trump.word} give you {len(best.trumps)}"),
    "discards_a_prize": lambda f, best: all(card in f.order.prizes and card in f.going for card in f.named),
    "discards_low": lambda f, best: f.is_low(low := f.named[0]) and low in f.going and low in best.kept,
    "feeds_the_opponents": lambda f, best: f.under and f.rich(f.card) and f.named == [f.card, f.top.card],
    "gives_up_points": lambda f, best: f.under and best.heads and f.named[0] in f.table,
    "misses_a_safe_trick": lambda f, best: best.sure and f.named == [best.card] and f.rich(best.card),
    "overtakes_partner": lambda f, best: f.partner_won and f.heads,
    "risks_points": lambda f, best: f.rich(f.card) and (f.later or not f.heads),
    "wastes_a_high_card": lambda f, best: best.sure and f.order.beats(f.card, best.card),
    "spends_a_trump": lambda f, best: f.card in f.trumps and not any(map(f.rich, f.table)),
    "leaves_trumps_out": lambda f, best: not f.table and f.card not in f.trumps
        and f.order.trumps_in(f.view.unseen),
}
# fmt: on
