"""Everything that the policy is told, by name, with the range of each part.

A value outside its range is an error: see Network.check. Any change here calls for new weights.
"""

from itertools import accumulate

from schmear.players.kernel.constants import BID_STEPS, BID_STYLES, GROUPS, KINDS, RELATIONS, SEATS, TEACHERS
from schmear.players.kernel.layout import Feature, Head, Rows, fingerprint

_NEEDS, _LEADS = 20, 25
_PLACES = 4  # of another seat: next, next but one, further on, or just before us

# Every network is told the rules.
_rules = Rows()
ALWAYS = _rules()
TABLE = _rules(seats=SEATS + 1, teams=4)
CALL_RULE = _rules(shows_at_once=2, trumps_only=2)
DEAL = _rules(dealt=12, takes_stock=2, draws=2, names_trump=2)
SPARE = _rules(stock_in_fours=12)
BLIND_SIZE = _rules(cards=7)
POINTS = _rules(points=21)
PRIZE_CARDS = _rules(single=7, larger=4, side=2)
SUIT_LENGTHS = _rules(extra_trumps=6, short_deck=4, unranked=2)
STRICTNESS = _rules(first_lead=3, suit=2, trump=2)
GAME_RULE = _rules(tie=3, counted=2, low_is_taken=2, dear_jokers=2)
LOWEST_BID = _rules(eighths=9)
AUCTION_RULE = _rules(stick=2, match=2, scores_bid=2)
ENDING_RULE = _rules(moon=3, on_bid=2, bidders_first=2, sinks=2)
# The rarer customs are told only where they are in force.
SHORT_DECK = _rules(lowest_rank=11, has_kept_rank=2)
FIXED_ENDS = _rules()
JOKERS_SCORE = _rules(for_player=2)
DISCARDS_COUNT = _rules()
DEALER_TAKES = _rules(draws=2)
MUST_DRAW = _rules()
DRAW_LIMIT = _rules(cards=6)
BURNS_BLANKS = _rules()
ROUNDS = _rules()
TOP_MATCH = _rules(dealer=2, anyone=2)
JOKER_LEAD = _rules(free=2)
SHOWS_AT_CALL = _rules()
MOON_TERMS = _rules(wins=3, needs_tricks=2)
SWEEP = _rules(by_anyone=2)
CAP = _rules(none=2)
WIN_BY = _rules()
COUNTS_OUT = _rules()

# An option's first feature picks the weights that turn its hidden units into a score.
_outputs = Rows()
OUTPUT = _outputs(sort=GROUPS, marked=2)

_card = Head(_rules, _outputs)
STAGE = _card.state(trick=6, role=4, opponents_to_play=4)
CONTRACT = _card.state(amount=BID_STEPS, attacking=2)
MARGINS = _card.state(lacking=8, to_spare=7, attacking=2)
HIGH = _card.state(owner=5, higher_unseen=3)
LOW = _card.state(owner=5, lower_unseen=5, on_table=2)
GAME = _card.state(lead=17, stage=3)
TENS = _card.state(side_unseen=4, side_held=4, trump=3)
TRUMP_COUNT = _card.state(unseen=14, held=7)
HELD = _card.state(kind=KINDS, higher_unseen=4)
PRIZE_UNSEEN = _card.state(kind=KINDS, can_beat=2)
TOP_UNSEEN = _card.state(kind=KINDS, honours=4)
SEAT = _card.state(relation=RELATIONS, place=_PLACES, trumps_spent=4, to_play=2)
SEAT_BID = _card.state(relation=RELATIONS, place=_PLACES, stance=4)
SEAT_KEPT = _card.state(relation=RELATIONS, place=_PLACES, unplayed=6)
SEAT_VOID = _card.state(relation=RELATIONS, place=_PLACES, out_of_trumps=2)
SEAT_SHOWED = _card.state(last_trump=15, place=_PLACES, friend=3)
CALLED = _card.state(whereabouts=4, higher_unseen=3)
WINNER = _card.state(relation=RELATIONS, threats=4, suits=3, opponents_to_play=3)
BEST = _card.state(kind=KINDS, ours=2)
POT = _card.state(count=6, points=6, friend=3)
LED_SUIT = _card.state(unseen=5, held=3, ten_unseen=2)
OUR_NEED = _card.state(need=_NEEDS, attacking=2)
THEIR_NEED = _card.state(need=_NEEDS, attacking=2)
LAST_HAND = _card.state(lead=_LEADS, attacking=2)
SEAT_TOOK_STOCK = _card.state(relation=RELATIONS, place=_PLACES)
SEAT_BURNT = _card.state(relation=RELATIONS, place=_PLACES)
SUSPECT = _card.state(leaning=5, place=_PLACES, attacking=2, winning=2)
FELLOW_GAME = _card.state(lead=17, bidder_goes_out=2, fellow_winning=2)
TEACHER = _card.state(style=TEACHERS)
CARD = _card.option(kind=KINDS, marked=2)
CARD_RANK = _card.option(higher_unseen=5, lower_unseen=4, trump=2, marked=2)
CARD_COMPANY = _card.option(shape=6, guards=2, hunts=2, trump=2)
CARD_WORTH = _card.option(points=6, low=5, marked=2)
CARD_SUIT = _card.option(gone=4, opponents_void=3, allies_void=2, next_void=2)
CARD_CALLED = _card.option()

_suit = Head(_rules, _outputs)
BLIND_SEEN = _suit.state(seen=2)
SUIT_DEALER = _suit.state(relation=3)
SUIT_TRUMP = _suit.option(kind=KINDS, is_prize=2)
SUIT_SHAPE = _suit.option(length=9, top_three=8)
SUIT_PRIZES = _suit.option(points=10, guards=5)
SUIT_SIDES = _suit.option(aces=4, tens=4, courts=4)

_bid = Head(_rules, _outputs)
BID_TRUMP = _bid.state(kind=KINDS, is_prize=2)
BID_SHAPE = _bid.state(length=9, top_three=8)
BID_SIDES = _bid.state(aces=4, tens=4, courts=4)
BEST_WORTH = _bid.state(fortieths=41)
OTHER_WORTH = _bid.state(twentieths=21, order=3)
TO_SPEAK = _bid.state(seats=SEATS, holder=3, allies=2)
HIGH_BID = _bid.state(amount=BID_STEPS, ours=2)
SPOKEN = _bid.state(seats_ago=4, stance=4, ally=2)
BID_OUR_NEED = _bid.state(need=_NEEDS)
BID_THEIR_NEED = _bid.state(need=_NEEDS)
BOTH_NEEDS = _bid.state(ours=7, theirs=7)
HOLDER_NEED = _bid.state(beyond_bid=8, ours=2)
BID_LEAD = _bid.state(lead=_LEADS, hands_left=4)
DEPTH = _bid.state(bids_from_sinking=4)
BID_DEALER = _bid.state(relation=3)
LATER_ROUND = _bid.state(above_own_bid=4, ours=2, partner_has_bid=2)
BID_TEACHER = _bid.state(style=BID_STYLES)
AMOUNT = _bid.option(amount=BID_STEPS)
MARGIN = _bid.option(worth_less_amount=32)
RAISE = _bid.option(above_least=4, last=2)
GOES_OUT = _bid.option(need_less_amount=8)

_keep = Head(_rules, _outputs)
KEEPER = _keep.state(trumps=9, role=3, needs_all=2)
KEEPER_PLACE = _keep.state(after_bidder=SEATS)
KEEPER_TRUMP = _keep.state(kind=KINDS)
KEEP = _keep.option(kind=KINDS)
KEEP_COMPANY = _keep.option(ace_king_ten=8, length=5)
KEEP_ORDER = _keep.option(points=6, higher_held=4, lowest=2)

_call = Head(_rules, _outputs)
CALLER_BID = _call.state(amount=BID_STEPS)
CALLER_TRUMP = _call.state(kind=KINDS)
CALL = _call.option(kind=KINDS)
CALL_ORDER = _call.option(points=6, higher_missing=5)

# Leading and following are told the same things, but have weights of their own.
LEADING, FOLLOWING, SUITS, BIDS, KEEPS, CALLS, HEADS = range(7)
NETWORKS = (_card, _card, _suit, _bid, _keep, _call)
# Where each of the three parts of each head begins, and last the number of weights.
STARTS = [0, *accumulate(size for head in NETWORKS for size in head.sizes)]
WEIGHTS = STARTS[-1]
OUTPUT_ROWS = _outputs.count
FINGERPRINT = fingerprint(globals())


def name_of(feature: int) -> str:
    return next(name for name, one in globals().items() if isinstance(one, Feature) and one == feature)
