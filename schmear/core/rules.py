"""Every house rule, each declared once, and the set of them that a game is played by."""

from __future__ import annotations

from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

from schmear.core.actions import MOON
from schmear.core.cards import ALL_CARDS, JOKERS, Cards
from schmear.core.exchange import EXCHANGES, Exchange
from schmear.core.options import Choice, Group, Option, Value
from schmear.core.prizes import MOST_POINTS, PRIZES, Prize
from schmear.core.seating import Seating
from schmear.core.words import counted


def _rule(group: Group, label: str, default: Value, *choices: tuple[Value, str, str], **more: Any) -> Any:
    table = {value: Choice(name, sentence) for value, name, sentence in choices}
    option = Option("", default, group, label, table, **more)
    return field(default=default, metadata={"option": option})


def _switch(group: Group, label: str, off: str, on: str, **more: Any) -> Any:
    return _rule(group, label, False, (False, "No", off), (True, "Yes", on), **more)


def _without_jokers(rules: Rules) -> str | None:
    return None if rules.jokers else "There are no Jokers in this game."


def _without_target(rules: Rules) -> str | None:
    return "This game lasts a set number of hands and has no target." if rules.hands else None


def _only_trumps(rules: Rules) -> str | None:
    return "Only trumps are played in this game." if rules.trumps_only else None


def _one_winner_at_a_time(rules: Rules) -> str | None:
    return _without_target(rules) or ("Only the bidders can go out." if rules.win_on_bid else None)


# fmt: off
@dataclass(frozen=True)
class Rules:
    """A value for every house rule. It may hold a clash: `limits.check` says whether it can be played."""

    jick: str = _rule(
        Group.POINTS, "The Jick", "off",
        ("off", "None", "The other Jack of the trump colour is an ordinary card."),
        ("trump", "Trump", "The other Jack of the trump colour is a trump, just below the Jack, "
                           "and is worth 1 to the team that takes it."),
        ("plain", "Not trump", "The other Jack of the trump colour stays in its own suit, "
                               "but is worth 1 to the team that takes it."),
        also_called=("off-jack", "left bower"))
    jokers: int = _rule(
        Group.POINTS, "Jokers", 0,
        (0, "None", "There are no Jokers in the deck."),
        (1, "One", "The red Joker is always a trump, worth 1 to the team that takes it."),
        (2, "Two", "Both Jokers are always trumps, each worth 1 to the team that takes it."))
    joker_game_value: int = _rule(
        Group.POINTS, "A Joker's count for Game", 1, numbers=range(11),
        says=lambda worth: f"A Joker adds {worth or 'nothing'} to the count for Game.",
        why_no_effect=lambda rules: _without_jokers(rules) or OPTIONS["game_tie"].why_no_effect(rules))
    three: bool = _switch(
        Group.POINTS, "The 3 of trump scores",
        "The 3 of trump is an ordinary trump.",
        "The 3 of trump is worth 3 to the team that takes it.",
        also_called=("trey",))
    deal: str = _rule(
        Group.DEAL, "Cards dealt", "six",
        ("six", "Six", "Six cards each. The suit of the bidder's first lead is trump."),
        ("nine", "Nine", "Nine cards each (the muck deal). The bidder calls trump, and everyone "
                         "discards down to six."),
        ("ten", "Ten", "Ten cards each. The bidder calls trump and picks up the rest of the deck, "
                       "and everyone discards down to six."),
        ("draw", "Draw", "Six cards each. The bidder calls trump, and everyone may discard and "
                         "draw back up to six."),
        ("eight", "Eight", "Eight cards each. The bidder calls trump and picks up the rest of the deck, "
                           "and everyone discards down to six."),
        ("fill", "Fill", "Nine cards each. The bidder calls trump, the others discard and fill up to six "
                         "from the deck, and the bidder takes what is left and keeps six."))
    blind: int = _rule(
        Group.DEAL, "The Blind", 0, numbers=range(7),
        says=lambda size: f"The bidder picks up {counted(size, 'extra card')}, dealt face down." if size
        else "No extra cards are dealt for the bidder. The usual Blind is 3.",
        also_called=("kitty", "widow"))
    min_bid: int = _rule(
        Group.BIDDING, "Lowest bid", 2, numbers=range(1, MOST_POINTS + 1),
        says=lambda bid: f"Bidding starts at {bid}.")
    target: int = _rule(
        Group.WINNING, "Play to", 15, numbers=range(5, 201),
        says=lambda score: f"The game is played to {score} points.",
        why_no_effect=_without_target)
    hands: int = _rule(
        Group.WINNING, "Set number of hands", 0, numbers=range(51),
        says=lambda hands: f"The game lasts {counted(hands, 'hand')}, and the higher score wins." if hands
        else "No set number: the game goes on until a team reaches the target.")
    win_on_bid: bool = _switch(
        Group.WINNING, "Win on your own bid only",
        "A team that reaches the target wins, whether it bid that hand or not.",
        "A team can win only on a hand that it bid and made. Until then its score stops at the target.",
        also_called=("bid to go out",), why_no_effect=_without_target)
    strict_suit: bool = _switch(
        Group.PLAY, "Must follow suit",
        "You may trump even when you could follow suit.",
        "You may not trump while you can follow suit.",
        also_called=("strict suit",), why_no_effect=_only_trumps)
    strict_trump: bool = _switch(
        Group.PLAY, "Must trump when out of a suit",
        "If you cannot follow suit, you may play any card.",
        "If you cannot follow suit, you must play a trump if you have one.",
        also_called=("strict trump",), why_no_effect=_only_trumps)
    game_tie: str = _rule(
        Group.POINTS, "A tie for Game", "bidders",
        ("bidders", "Bidders", "On an equal count, the bidders get Game."),
        ("nobody", "Nobody", "On an equal count, nobody gets Game."),
        ("defenders", "Defenders", "On an equal count, the defenders get Game."),
        usual=False,
        why_no_effect=lambda rules: "Game goes with the 10 of trump, so nothing is counted."
        if rules.game_point == "ten" else None)
    low: str = _rule(
        Group.POINTS, "Low goes to", "player",
        ("player", "Who played it", "Low goes to the team that played the lowest trump, whoever takes it."),
        ("taker", "Who took it", "Low goes to the team that takes the lowest trump in a trick."),
        usual=False)
    all_pass: str = _rule(
        Group.BIDDING, "If everyone passes", "redeal",
        ("redeal", "Deal again", "If everyone passes, the cards are thrown in and dealt again."),
        ("stick", "Dealer must bid", "If all the others pass, the dealer must bid."),
        also_called=("stick the dealer",))
    dealer_may_match: bool = _switch(
        Group.BIDDING, "Dealer may match",
        "The dealer must bid higher, like everyone else.",
        "The dealer may take the bid by equalling it.",
        also_called=("dealer steals",), usual=False)
    smudge: bool = _switch(
        Group.BIDDING, "Smudge",
        "The highest bid is all the points in the game.",
        "There is one higher bid, made only by taking every trick and every point.",
        also_called=("slam",), usual=False)
    first_lead: str = _rule(
        Group.PLAY, "The first lead", "natural",
        ("natural", "Natural card", "The first lead may be any card but a Joker or an off card, "
                                    "such as the Jick."),
        ("any", "Any card", "The bidder may lead any card to the first trick."),
        ("trump", "A trump", "The bidder must lead a trump to the first trick, if holding one."),
        usual=False,
        why_no_effect=lambda rules: _only_trumps(rules) if rules.calls_trump
        else "With six cards dealt, the first lead names trump.")
    joker_rank: str = _rule(
        Group.PLAY, "Jokers rank", "middle",
        ("middle", "Above the 10", "A Joker ranks just above the 10 of trump."),
        ("bottom", "Lowest", "A Joker ranks below every other trump, and is never High or Low."),
        usual=False, why_no_effect=_without_jokers)
    joker_tie: str = _rule(
        Group.PLAY, "The higher Joker", "first",
        ("first", "First played", "Of two Jokers, the one played first is the higher."),
        ("last", "Last played", "Of two Jokers, the one played last is the higher."),
        ("red", "The red one", "The red Joker is higher than the black one."),
        also_called=("big and little Joker",), usual=False,
        why_no_effect=lambda rules: None if rules.jokers == 2 else "It takes two Jokers to tie.")
    lowest_rank: int = _rule(
        Group.DEAL, "Lowest card in the deck", 2,
        (2, "2", "The whole deck is used."),
        (4, "4", "The 2s and 3s are left out of the deck."),
        (5, "5", "The 2s to 4s are left out of the deck."),
        (7, "7", "The 2s to 6s are left out of the deck."),
        (9, "9", "The 2s to 8s are left out of the deck."),
        also_called=("short deck",), usual=False)
    both_out: str = _rule(
        Group.WINNING, "If both teams go out", "higher",
        ("higher", "Higher score", "If both teams reach the target in one hand, the higher score wins, "
                                   "and the bidders win a tie."),
        ("bidders", "Bidders", "If both teams reach the target in one hand, the bidders win."),
        also_called=("bidder goes out",), usual=False, why_no_effect=_one_winner_at_a_time)
    lose_at_minus: bool = _switch(
        Group.WINNING, "Lose at minus the target",
        "A team plays on however far below zero it falls.",
        "A team that falls to minus the target loses.",
        also_called=("out the back door",), usual=False, why_no_effect=_without_target)
    players: int = _rule(
        Group.TABLE, "Players", 4, numbers=range(2, 9),
        says=lambda players: f"There are {players} players.",
        also_called=("seats",))
    teams: str = _rule(
        Group.TABLE, "Teams", "two",
        ("two", "Two teams", "There are two teams, sitting alternately."),
        ("pairs", "Pairs", "Partners sit opposite each other, and each pair keeps a score."),
        ("none", "No partners", "Everyone plays alone, and keeps a score of their own: cut-throat."),
        ("called", "Called partner", "Everyone keeps a score of their own. The bidder calls a trump, and "
                                     "whoever holds it is the bidder's partner for that hand."),
        also_called=("partnerships",))
    partner_shows: str = _rule(
        Group.TABLE, "The called card", "first_trick",
        ("first_trick", "Played at once", "The called card must be played to the first trick."),
        ("when_played", "Kept secret", "The called card is played when its holder likes, and until then "
                                       "nobody else knows who the partner is."),
        also_called=("secret partner",),
        why_no_effect=lambda rules: None if rules.teams == "called" else "No partner is called in this game.")
    trumps_only: bool = _switch(
        Group.PLAY, "Only trumps are played",
        "Every card is played, trump or not.",
        "Only trumps are played. A player with none left is out of the hand.",
        also_called=("pitch",), usual=False)
    game_point: str = _rule(
        Group.POINTS, "Game goes to", "count",
        ("count", "Highest count", "Game goes to the team whose tricks count highest."),
        ("ten", "The 10 of trump", "Game goes to the team that takes the 10 of trump, and to nobody if "
                                   "it is not played."),
        also_called=("ten for game",), usual=False)
    off_ace: bool = _switch(
        Group.POINTS, "The off Ace scores",
        "The other Ace of the trump colour is an ordinary card.",
        "The other Ace of the trump colour is a trump, just below the Ace, and is worth 1 to the team "
        "that takes it.",
        also_called=("off-ace",), usual=False)
    off_three: bool = _switch(
        Group.POINTS, "The off 3 scores",
        "The other 3 of the trump colour is an ordinary card.",
        "The other 3 of the trump colour is a trump, just below the 3, and is worth 3 to the team "
        "that takes it.",
        also_called=("off-trey",), usual=False)
    five: bool = _switch(
        Group.POINTS, "The 5 of trump scores",
        "The 5 of trump is an ordinary trump.",
        "The 5 of trump is worth 5 to the team that takes it.",
        also_called=("pedro", "nickel"), usual=False)
    moon: str = _rule(
        Group.BIDDING, "The moon", "off",
        ("off", "No", "Nobody may shoot the moon."),
        ("costs_target", "Costs the target", "The moon is a bid to take every point. Made, it lifts the "
         "score to the target, or to 0 from below 0. Failed, it costs as much as the target."),
        ("costs_game", "Costs the game", "The moon is a bid to take every point. Made, it lifts the "
         "score to the target, or to 0 from below 0. Failed, it loses the game."),
        also_called=("shoot the moon",), why_no_effect=_without_target)
    misdeal: bool = _switch(
        Group.DEAL, "A hopeless hand is a misdeal",
        "Every hand must be kept, however poor.",
        "A player dealt nothing but 3s to 9s, none of which could score, may show them and have the "
        "deal thrown in.",
        also_called=("no ace no face",), usual=False)
    redeal: str = _rule(
        Group.DEAL, "After a deal is thrown in", "next",
        ("next", "Next dealer", "After a deal is thrown in, the deal moves on."),
        ("same", "Same dealer", "After a deal is thrown in, the same player deals again."),
        usual=False,
        why_no_effect=lambda rules: "No deal is thrown in: the dealer must bid."
        if rules.all_pass == "stick" and not rules.misdeal else None)
    bidder_scores: str = _rule(
        Group.WINNING, "A made bid scores", "points",
        ("points", "All points taken", "Bidders who make their bid score all the points that they took."),
        ("bid", "Only the bid", "Bidders who make their bid score only what they bid."),
        usual=False)
    # fmt: on

    def __post_init__(self) -> None:
        for key, option in OPTIONS.items():
            option.check(getattr(self, key))

    def __hash__(self) -> int:
        # Rules are looked up at every card, and a few fields tell most mixes apart.
        return hash((self.jick, self.jokers, self.deal, self.target, self.players))

    def changed(self, **values: Any) -> Rules:
        return replace(self, **values)

    def values(self) -> dict[str, Value]:
        return {key: getattr(self, key) for key in OPTIONS}

    @cached_property
    def seating(self) -> Seating:
        teams = {"two": 2, "pairs": self.players // 2}.get(self.teams, self.players)
        return Seating(range(self.players), range(teams), self.teams == "called")

    @property
    def exchange(self) -> Exchange:
        return EXCHANGES[self.deal]

    @cached_property
    def prizes(self) -> tuple[Prize, ...]:
        return tuple(prize for prize in PRIZES if not prize.rule or getattr(self, prize.rule) in prize.when)

    @cached_property
    def points(self) -> int:
        """The points in the game."""
        return sum(prize.worth for prize in self.prizes)

    @property
    def max_bid(self) -> int:
        """The highest number; the moon is above it."""
        return self.points + self.smudge

    @cached_property
    def bids(self) -> tuple[int, ...]:
        """All that can be bid, from the lowest."""
        moon = (MOON,) if self.moon != "off" and not self.hands else ()
        return (*range(self.min_bid, self.max_bid + 1), *moon)

    @property
    def calls_trump(self) -> bool:
        return self.exchange.calls_trump

    @property
    def cards_dealt(self) -> int:
        return self.exchange.dealt

    @cached_property
    def deck(self) -> Cards:
        suited = (card for card in ALL_CARDS if card.rank >= self.lowest_rank)
        return (*suited, *JOKERS[: self.jokers])


OPTIONS: dict[str, Option] = {
    rule.name: replace(rule.metadata["option"], key=rule.name) for rule in fields(Rules)
}
