"""Every house rule, each declared once: its values, its words, and when it has no effect."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from schmear.core.exchange import EXCHANGES
from schmear.core.options import Choice, Group, Option, Value
from schmear.core.prizes import MOST_POINTS
from schmear.core.words import counted

_Rules = Any  # a Rules, which is built on this module


def _rule(group: Group, label: str, default: Value, *choices: tuple[Value, str, str], **more: Any) -> Any:
    table = {value: Choice(name, sentence) for value, name, sentence in choices}
    option = Option("", default, group, label, table, **more)
    return field(default=default, metadata={"option": option})


def _switch(group: Group, label: str, off: str, on: str, **more: Any) -> Any:
    return _rule(group, label, False, (False, "No", off), (True, "Yes", on), **more)


def _without_jokers(rules: _Rules) -> str | None:
    return None if rules.jokers else "There are no Jokers in this game."


def _without_target(rules: _Rules) -> str | None:
    return "This game lasts a set number of hands and has no target." if rules.hands else None


def _only_trumps(rules: _Rules) -> str | None:
    return "Only trumps are played in this game." if rules.trumps_only else None


def _one_winner_at_a_time(rules: _Rules) -> str | None:
    return _without_target(rules) or ("Only the bidders can go out." if rules.win_on_bid else None)


def _without_count(rules: _Rules) -> str | None:
    return "Game goes with the 10 of trump, so nothing is counted." if rules.game_point == "ten" else None


def _without_call(rules: _Rules) -> str | None:
    return None if rules.teams == "called" else "No partner is called in this game."


def _without_draw(rules: _Rules) -> str | None:
    return None if rules.exchange.draws else "Nobody draws in this game."


def _without_moon(rules: _Rules) -> str | None:
    return _without_target(rules) or ("Nobody may shoot the moon." if rules.moon == "off" else None)


def _left_out(lowest: int) -> str:
    ranks = {3: "2s", 4: "2s and 3s"}.get(lowest, f"2s to {lowest - 1}s")
    return "The whole deck is used." if lowest == 2 else f"The {ranks} are left out of the deck."


# fmt: off
@dataclass(frozen=True)
class HouseRules:
    """The fields of `Rules`. Their order is that of the releases which brought them."""

    jick: str = _rule(
        Group.POINTS, "The Jick", "off",
        ("off", "None", "The other Jack of the trump colour is an ordinary card."),
        ("trump", "Trump", "The other Jack of the trump colour is a trump, just below the Jack, "
                           "and is worth 1 to the team that takes it."),
        ("plain", "Not trump", "The other Jack of the trump colour stays in its own suit, "
                               "but is worth 1 to the team that takes it."),
        also_called=("off-jack", "left bower"),
        asks="What about the other Jack of the same colour as trump?", shows="JH JD")
    jokers: int = _rule(
        Group.POINTS, "Jokers", 0,
        (0, "None", "There are no Jokers in the deck."),
        (1, "One", "The red Joker is in the deck, and is always a trump."),
        (2, "Two", "Both Jokers are in the deck, and are always trumps."),
        asks="Are there any Jokers in your deck?", shows="RJ BJ")
    joker_game_value: int = _rule(
        Group.POINTS, "A Joker's count for Game", 1, numbers=range(11),
        says=lambda worth: f"A Joker adds {worth or 'nothing'} to the count for Game.",
        why_no_effect=lambda rules: _without_jokers(rules) or _without_count(rules),
        asks="When you count up your tricks, what is a Joker worth?", shows="RJ")
    three: bool = _switch(
        Group.POINTS, "The 3 of trump scores",
        "The 3 of trump is an ordinary trump.",
        "The 3 of trump is worth 3 to the team that takes it.",
        also_called=("trey",))
    deal: str = _rule(
        Group.DEAL, "Cards dealt", "six",
        ("six", "Six", "Six cards each. The suit of the bidder's first lead is trump."),
        ("nine", "Nine", "Nine cards each. The bidder calls trump, and everyone discards down to six."),
        ("ten", "Ten", "Ten cards each. The bidder calls trump, and everyone discards down to six."),
        ("draw", "Six, draw",
         "Six cards each. The bidder calls trump, and players discard and draw up to six."),
        ("eight", "Eight", "Eight cards each. The bidder calls trump, and everyone discards down to six."),
        ("fill", "Nine, draw",
         "Nine cards each. The bidder calls trump, and players discard and fill up to six."),
        ("named", "Six, call", "Six cards each. The bidder calls trump aloud before leading."),
        order=tuple(EXCHANGES),
        asks="How many cards are dealt, and what happens after the bid?")
    blind: int = _rule(
        Group.DEAL, "The Blind", 0, numbers=range(7), zero="None",
        says=lambda size: f"The bidder picks up {counted(size, 'extra card')}, dealt face down." if size
        else "No extra cards are dealt for the bidder.",
        also_called=("kitty", "widow"),
        asks="How many extra cards are dealt face down for the bidder?")
    min_bid: int = _rule(
        Group.BIDDING, "Lowest bid", 2, numbers=range(1, MOST_POINTS + 1),
        says=lambda bid: f"Bidding starts at {bid}.",
        asks="What is the least that you can bid?")
    target: int = _rule(
        Group.WINNING, "Play to", 15, numbers=range(5, 201),
        says=lambda score: f"The game is played to {score} points.",
        why_no_effect=_without_target,
        asks="What score do you play to?")
    hands: int = _rule(
        Group.WINNING, "Set number of hands", 0, numbers=range(51), zero="None",
        says=lambda hands: f"The game lasts {counted(hands, 'hand')}, and the higher score wins." if hands
        else "No set number: the game goes on until a team reaches the target.",
        asks="Do you stop after so many deals? If not, choose 0.")
    win_on_bid: bool = _switch(
        Group.WINNING, "Win on your own bid only",
        "A team that reaches the target wins, whether it bid that hand or not.",
        "A team can win only on a hand that it bid and made.",
        also_called=("bid to go out",), why_no_effect=_without_target,
        asks="Can you win without having bid?")
    strict_suit: bool = _switch(
        Group.PLAY, "Must follow suit",
        "You may trump even when you could follow suit.",
        "You may not trump while you can follow suit.",
        also_called=("strict suit",), why_no_effect=_only_trumps,
        asks="A spade is led, and you hold one. May you trump it instead?", shows="KS 4S 9H")
    strict_trump: bool = _switch(
        Group.PLAY, "Must trump when out of a suit",
        "If you cannot follow suit, you may play any card.",
        "If you cannot follow suit, you must play a trump if you have one.",
        also_called=("strict trump",), why_no_effect=_only_trumps,
        asks="A club is led, and you have none. Must you trump it?", shows="QC 4S 9H")
    game_tie: str = _rule(
        Group.POINTS, "A tie for Game", "bidders",
        ("bidders", "Bidders", "On an equal count, the bidders get Game."),
        ("nobody", "Nobody", "On an equal count, nobody gets Game."),
        ("defenders", "Defenders", "On an equal count, the defenders get Game."),
        usual=False, why_no_effect=_without_count,
        asks="You count up your tricks, and come out level. Who gets the point?", shows="TS AC")
    low: str = _rule(
        Group.POINTS, "Low goes to", "player",
        ("player", "Who played it", "Low goes to the team that played the lowest trump, whoever takes it."),
        ("taker", "Who took it", "Low goes to the team that takes the lowest trump in a trick."),
        usual=False,
        asks="You play the smallest trump, and they take it. Whose point is it?", shows="2H")
    all_pass: str = _rule(
        Group.BIDDING, "If everyone passes", "redeal",
        ("redeal", "Deal again", "If everyone passes, the cards are thrown in and dealt again."),
        ("stick", "Dealer must bid", "If all the others pass, the dealer must bid."),
        also_called=("stick the dealer",),
        asks="What happens when nobody wants to bid?")
    dealer_may_match: bool = _switch(
        Group.BIDDING, "Dealer may match",
        "The dealer must bid higher, like everyone else.",
        "The dealer may take the bid by equalling it.",
        also_called=("dealer steals",), usual=False,
        asks="Can the dealer take a bid without going higher?")
    smudge: bool = _switch(
        Group.BIDDING, "Smudge",
        "The highest bid is all the points in the game.",
        "There is one higher bid, made only by taking every trick and every point.",
        also_called=("slam",), usual=False,
        asks="Can you bid one more than all the points?")
    first_lead: str = _rule(
        Group.PLAY, "The first lead", "natural",
        ("natural", "Natural card", "The first lead may be any card but a Joker or an off card, "
                                    "such as the other Jack."),
        ("any", "Any card", "The bidder may lead any card to the first trick."),
        ("trump", "A trump", "The bidder must lead a trump to the first trick, if holding one."),
        usual=False,
        why_no_effect=lambda rules: _only_trumps(rules) if rules.calls_trump
        else "With six cards dealt, the first lead names trump.",
        asks="What may the bidder start with?")
    joker_rank: str = _rule(
        Group.PLAY, "Jokers rank", "middle",
        ("middle", "Above the 10", "A Joker ranks just above the 10 of trump."),
        ("bottom", "Lowest", "A Joker ranks below every other trump, and is never High or Low."),
        usual=False, why_no_effect=_without_jokers,
        asks="How strong is a Joker?", shows="TH RJ 2H")
    joker_tie: str = _rule(
        Group.PLAY, "The higher Joker", "first",
        ("first", "First played", "Of two Jokers, the one played first is the higher."),
        ("last", "Last played", "Of two Jokers, the one played last is the higher."),
        ("red", "The red one", "The red Joker is higher than the black one."),
        also_called=("big and little Joker",), usual=False,
        why_no_effect=lambda rules: None if rules.jokers == 2 else "It takes two Jokers to tie.",
        asks="Both Jokers fall on one trick. Which wins?", shows="RJ BJ")
    lowest_rank: int = _rule(
        Group.DEAL, "Lowest card in the deck", 2,
        *((rank, str(rank), _left_out(rank)) for rank in range(2, 11)),
        also_called=("short deck",), usual=False,
        asks="Do you take the small cards out of the deck?", shows="2C 4D 6S")
    both_out: str = _rule(
        Group.WINNING, "If both teams go out", "higher",
        ("higher", "Higher score", "If both teams reach the target in one hand, the higher score wins, "
                                   "and the bidders win a tie."),
        ("bidders", "Bidders", "If both teams reach the target in one hand, the bidders win."),
        ("count_out", "Count out", "Bidders who reach the target win. Otherwise the points are counted one "
                                   "by one, from High and Low on, and the first team to reach it wins."),
        also_called=("bidder goes out",), usual=False, why_no_effect=_one_winner_at_a_time,
        asks="Two of you get there in the same hand. Who wins?")
    lose_at_minus: bool = _switch(
        Group.WINNING, "Lose at minus the target",
        "A team plays on however far below zero it falls.",
        "A team that falls to minus the target loses.",
        also_called=("out the back door",), usual=False, why_no_effect=_without_target,
        asks="Can you lose by going too far in the hole?")
    players: int = _rule(
        Group.TABLE, "Players", 4, numbers=range(2, 9),
        says=lambda players: f"There are {players} players.",
        also_called=("seats",),
        asks="How many of you play?")
    teams: str = _rule(
        Group.TABLE, "Teams", "two",
        ("two", "Two teams", "There are two teams, sitting alternately."),
        ("pairs", "Pairs", "Partners sit opposite each other, and each pair keeps a score."),
        ("none", "No partners", "Everyone plays alone, and keeps a score of their own: cut-throat."),
        ("called", "Called partner", "Everyone keeps a score of their own. The bidder calls a trump, and "
                                     "whoever holds it is the bidder's partner for that hand."),
        also_called=("partnerships",),
        asks="Who plays with whom?")
    partner_shows: str = _rule(
        Group.TABLE, "The called card", "first_trick",
        ("first_trick", "Played at once", "The called card must be played to the first trick."),
        ("when_played", "Kept secret", "The called card is played when its holder likes, and until then "
                                       "nobody else knows who the partner is."),
        ("at_once", "Shown when called", "The called card is shown as soon as it is called, and must be "
                                         "played to the first trick."),
        also_called=("secret partner",), why_no_effect=_without_call,
        asks="When does everyone learn who the bidder's partner is?", shows="AH")
    trumps_only: bool = _switch(
        Group.PLAY, "Only trumps are played",
        "Every card is played, trump or not.",
        "Only trumps are played. A player with none left is out of the hand.",
        also_called=("pitch",), usual=False,
        asks="Do you play the other suits at all?", shows="AH KS QC")
    game_point: str = _rule(
        Group.POINTS, "Game goes to", "count",
        ("count", "Highest count", "Game goes to the team whose tricks count highest."),
        ("ten", "The 10 of trump", "Game goes to the team that takes the 10 of trump, and to nobody if "
                                   "it is not played."),
        also_called=("ten for game",), usual=False,
        asks="How is the point for Game won?", shows="TH")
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
        also_called=("off-trey",), usual=False, follows="three")
    five: bool = _switch(
        Group.POINTS, "The 5 of trump scores",
        "The 5 of trump is an ordinary trump.",
        "The 5 of trump is worth 5 to the team that takes it.",
        also_called=("pedro", "nickel"), usual=False)
    moon: str = _rule(
        Group.BIDDING, "The moon", "off",
        ("off", "No", "Nobody may shoot the moon."),
        ("costs_target", "Costs the target", "The moon is a bid to take every point. Failed, it costs as "
                                             "much as the target."),
        ("costs_game", "Costs the game", "The moon is a bid to take every point. Failed, it loses the "
                                         "game."),
        also_called=("shoot the moon",), why_no_effect=_without_target,
        asks="Can you stake everything on taking all the points?")
    misdeal: bool = _switch(
        Group.DEAL, "A hopeless hand is a misdeal",
        "Every hand must be kept, however poor.",
        "A player dealt nothing but 3s to 9s, none of which could score, may show them and have the "
        "deal thrown in.",
        also_called=("no ace no face",), usual=False,
        asks="Can you throw in a hand with nothing in it?", shows="4C 6D 8S")
    redeal: str = _rule(
        Group.DEAL, "After a deal is thrown in", "next",
        ("next", "Next dealer", "After a deal is thrown in, the deal moves on."),
        ("same", "Same dealer", "After a deal is thrown in, the same player deals again."),
        usual=False,
        why_no_effect=lambda rules: "No deal is thrown in: the dealer must bid."
        if rules.all_pass == "stick" and not rules.misdeal else None,
        asks="A hand is thrown in. Who deals next?")
    bidder_scores: str = _rule(
        Group.WINNING, "A made bid scores", "points",
        ("points", "All points taken", "Bidders who make their bid score all the points that they took."),
        ("bid", "Only the bid", "Bidders who make their bid score only what they bid."),
        usual=False,
        asks="You bid 2 and take 3. What do you score?")
    off_five: bool = _switch(
        Group.POINTS, "The off 5 scores",
        "The other 5 of the trump colour is an ordinary card.",
        "The other 5 of the trump colour is a trump, just below the 5, and is worth 5 to the team "
        "that takes it.",
        also_called=("off-pedro", "left pedro"), usual=False, follows="five")
    high_low: str = _rule(
        Group.POINTS, "High and Low are", "played",
        ("played", "Highest and lowest", "High and Low are the highest and lowest trumps that are played."),
        ("fixed", "Fixed cards", "High is only the Ace of trump, and Low only the lowest trump of the suit. "
                                 "One that is not played is nobody's."),
        also_called=("ace and deuce",), usual=False,
        asks="Nobody was dealt the Ace of trump. Can the King be High?", shows="AH KH")
    jokers_score: str = _rule(
        Group.POINTS, "A Joker's point goes to", "taker",
        ("taker", "Who took it", "A Joker is worth 1 to the team that takes it."),
        ("player", "Who played it", "A Joker is worth 1 to the team that played it, whoever takes it."),
        ("nobody", "Nobody", "A Joker is a trump, but is worth no point."),
        usual=False, why_no_effect=_without_jokers,
        asks="You play a Joker, and they take it. Who scores?", shows="RJ")
    discards_count: bool = _switch(
        Group.POINTS, "The bidder's discards count",
        "Discards count for nobody.",
        "The cards that the bidder puts down are added to the bidders' count for Game.",
        also_called=("bury",), usual=False,
        why_no_effect=lambda rules: _without_count(rules)
        if rules.exchange.bidder_discards else "The bidder puts no cards down in this game.",
        asks="The bidder puts down a ten. Does it count for anyone?", shows="TS")
    kept_rank: int = _rule(
        Group.DEAL, "Low cards kept in", 0,
        (0, "None", "No low cards are put back into the short deck."),
        *((rank, str(rank), f"The {rank}s stay in the deck.") for rank in range(2, 10)),
        also_called=("deuces stay",), usual=False,
        why_no_effect=lambda rules: _left_out(2) if rules.lowest_rank == 2 else None,
        asks="Do any of the small cards stay in?", shows="2C 6D")
    stock: str = _rule(
        Group.DEAL, "The rest of the deck", "usual",
        ("usual", "As usual", "The bidder takes the rest of the deck in the deals of eight, ten and fill, "
                              "and nobody does in the others."),
        ("dealer", "Dealer", "The dealer takes the rest of the deck, and keeps six."),
        ("nobody", "Nobody", "Nobody takes the rest of the deck."),
        also_called=("rob the pack", "stock"), usual=False,
        default_means=lambda rules: "The bidder takes the rest of the deck, and keeps six."
        if EXCHANGES[rules.deal].takes_stock else OPTIONS["stock"].sentence("nobody"),
        why_no_effect=lambda rules: None if rules.exchange.all_discard
        else "The rest of the deck is not used in this deal.",
        asks="What becomes of the cards that nobody was dealt or drew?")
    must_draw: bool = _switch(
        Group.DEAL, "Must throw all but trumps",
        "A player who draws may keep cards that are not trumps.",
        "A player who draws must put down every card that is not a trump, as far as the draw allows.",
        also_called=("must draw",), usual=False, why_no_effect=_without_draw,
        asks="Before you draw, may you keep an Ace of another suit?", shows="AS")
    draw_limit: int = _rule(
        Group.DEAL, "Most cards drawn", 0, numbers=range(6), zero="Any",
        says=lambda most: f"A player may draw at most {counted(most, 'card')}." if most
        else "A player may draw as many cards as the deck has left.",
        also_called=("draw limit",), usual=False, why_no_effect=_without_draw,
        asks="How many new cards may you take? For any number, choose 0.")
    burn: str = _rule(
        Group.DEAL, "With more than six trumps", "any",
        ("any", "Discard any", "A player with more than six trumps keeps any six. The rest go face down."),
        ("blanks", "Burn blanks", "A player with more than six trumps burns the extra ones face up, "
                                  "starting with those that do not score."),
        also_called=("burn trumps", "kill a card"), usual=False,
        why_no_effect=lambda rules: None if rules.calls_trump and rules.exchange.overfills
        else "Nobody has to put a trump down in this deal.",
        asks="You have seven trumps. What do you do with the extra one?", shows="JH 6H")
    bidding: str = _rule(
        Group.BIDDING, "The bidding goes", "once",
        ("once", "Once round", "Each player speaks once."),
        ("rounds", "Round and round", "The bidding goes round until only one is left. A pass is final."),
        also_called=("auction", "raise"), usual=False,
        asks="Once you have bid, can you bid again?")
    top_bid_match: str = _rule(
        Group.BIDDING, "Who may equal the top bid", "usual",
        ("usual", "As usual", "The highest possible bid may be equalled only as any other may."),
        ("dealer", "Dealer", "The dealer may take the highest possible bid by equalling it."),
        ("anyone", "Anyone", "Any player may take the highest possible bid by equalling it."),
        ("nobody", "Nobody", "Nobody may equal the highest possible bid."),
        usual=False,
        default_means=lambda rules: OPTIONS["top_bid_match"].sentence(
            "dealer" if rules.dealer_may_match else "nobody"),
        asks="Somebody bids as high as it goes. Can anyone take it away?")
    moon_wins: str = _rule(
        Group.BIDDING, "A made moon", "unless_negative",
        ("unless_negative", "Wins from 0 up", "A made moon lifts the score to the target, or to 0 from "
                                              "below 0."),
        ("game", "Always wins", "A made moon lifts the score to the target, even from below 0."),
        ("target", "Adds the target", "A made moon scores as many points as the target."),
        usual=False, why_no_effect=_without_moon,
        asks="You shoot the moon and make it. What do you get?")
    moon_needs: str = _rule(
        Group.BIDDING, "The moon needs", "points",
        ("points", "Every point", "The moon is made by taking every point, even if a trick is lost."),
        ("tricks", "Every trick too", "The moon needs every trick as well as every point."),
        usual=False,
        why_no_effect=lambda rules: _without_moon(rules)
        or ("With a smudge, the moon needs every trick anyway." if rules.smudge else None),
        asks="You shoot the moon and take every point, but lose a trick. Is it made?")
    sweep: str = _rule(
        Group.WINNING, "All the points win at once", "off",
        ("off", "No", "Taking all the points in a hand scores just those points."),
        ("bid", "If bid", "Bidders who bid all the points and take them win at once, if their score was "
                          "above 0."),
        ("any", "Always", "A side that takes all the points in one hand wins at once, unless it is set."),
        also_called=("sweep",), usual=False, why_no_effect=_without_target,
        asks="Can taking all the points in one hand end the game?")
    cap: str = _rule(
        Group.WINNING, "The others' scores stop", "target",
        ("target", "At the target", "The score of a team that did not bid stops at the target."),
        ("short", "One short", "The score of a team that did not bid stops one short of the target."),
        ("none", "Nowhere", "The score of a team that did not bid goes on past the target."),
        also_called=("score cap",), usual=False,
        why_no_effect=lambda rules: _without_target(rules)
        or (None if rules.win_on_bid else "Any team that reaches the target can win."),
        asks="You get there without having bid. What happens to your score?")
    win_by: int = _rule(
        Group.WINNING, "The winner must lead by", 0,
        (0, "No lead", "A team needs no lead to win."),
        (1, "1", "A team must be ahead of every other to win. On a level score the game goes on."),
        (2, "2", "A team must lead every other by 2 to win. Until one does, the game goes on."),
        also_called=("win by two",), usual=False, why_no_effect=_without_target,
        asks="Must you be ahead to win?")
    joker_lead: str = _rule(
        Group.PLAY, "Leading a Joker", "usual",
        ("usual", "Leads trump", "A Joker is led like any other trump."),
        ("last", "Last resort", "A Joker may be led only when no other card may."),
        ("free", "Frees the trick", "A led Joker is a trump, but anyone may play any card to it."),
        usual=False, why_no_effect=_without_jokers,
        asks="What if you want to lead a Joker?", shows="RJ")
    callable: str = _rule(
        Group.TABLE, "The bidder may call", "trump",
        ("trump", "Any trump", "The bidder may call any trump."),
        ("not_three", "Not the 3", "The bidder may call any trump but the 3."),
        ("any", "Any card", "The bidder may call any card, trump or not."),
        usual=False, why_no_effect=_without_call,
        asks="Which cards may the bidder ask for, to find a partner?", shows="AH 3H AS")
    # fmt: on

    def __post_init__(self) -> None:
        for key, option in OPTIONS.items():
            option.check(getattr(self, key))


OPTIONS: dict[str, Option] = {
    rule.name: replace(rule.metadata["option"], key=rule.name) for rule in fields(HouseRules)
}
