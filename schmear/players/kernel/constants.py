"""The numbers that the kernel is laid out by. They are written into the compiled code as literals."""

POINT = 1024  # one point, in the policy's scores and in utilities
CERTAIN = 1 << 16  # a chance of 1
NAT = 256  # a factor of e, in logarithms of chances
NOBODY = -1  # no seat, suit or card

# A set of cards is a 64-bit mask: four lanes of 16 slots, each from low to high. See encoding.py.
TRUMPS = 0xFFFF
JICK_SLOT = 11
JACK_SLOT = 12
KING_SLOT = 14
ACE_SLOT = 15
OFF_JACK_SLOT = 48 + JACK_SLOT

SIX, NINE, TEN, DRAW = range(4)
LEAD_NATURAL, LEAD_ANY, LEAD_TRUMP = range(3)
TIE_BIDDERS, TIE_DEFENDERS, TIE_NOBODY = range(3)
BIDDING, CALLING, DISCARDING, OPENING, PLAYING = range(5)  # OPENING is a lead that names trump
PASS = 0
AMOUNTS = 12  # a pass, and bids up to a smudge in the ten-point game

# The piles of a deal. Piles 0 to 3 are the cards dealt to each seat, and 4 to 7 those that it drew.
DRAWN, BLIND, STOCK, PILES = 4, 8, 9, 10

# How a hand ended: ((bidding team * 2 + made) * AMOUNTS + points won or lost) * TAKINGS + defenders' points.
TAKINGS = 11
THROWN_IN = 4 * AMOUNTS * TAKINGS
OUTCOMES = THROWN_IN + 1

# The kinds of player that another seat may be: our own policy, two worse copies of it, and a club player.
KEEN, STEADY, TIMID, CLUB, STYLES = range(5)

# The policy tells cards apart by kind, and more coarsely by role.
KINDS = 24
ROLES = 10
LOW_KIND = 21  # and the two after it: a trump that is sure, likely or able to be a Low that can be taken

# The weights: tables for following and for leading, one for suits and one for discards, then the network.
CARD_TABLES = 10
BLOCK = 1 << 16
LEAD_WEIGHTS = CARD_TABLES * BLOCK
SUIT_WEIGHTS = 2 * LEAD_WEIGHTS
KEEP_WEIGHTS = SUIT_WEIGHTS + BLOCK
BID_WEIGHTS = KEEP_WEIGHTS + BLOCK
HIDDEN = 64
RULE_INPUTS = 5
SCORE_INPUTS = 3
INPUTS = 9 + RULE_INPUTS + SCORE_INPUTS
INPUT_VALUES = 128
OUTPUT_WEIGHTS = BID_WEIGHTS + BLOCK
INPUT_WEIGHTS = OUTPUT_WEIGHTS + AMOUNTS * HIDDEN
# A second set follows, laid out alike, that foretells a club player's bids and cards.
CLUB_WEIGHTS = INPUT_WEIGHTS + INPUTS * INPUT_VALUES * HIDDEN
WEIGHTS = 2 * CLUB_WEIGHTS

MAX_OPTIONS = 24  # the bidder's cards in the ten-card deal
OPTION_FEATURES = MAX_OPTIONS * CARD_TABLES
MAX_CANDIDATES = 64

# What a search adds up for each candidate.
SUM_UTILITY, SUM_POINTS, SUM_WINS, SUM_PLAYED, SUM_MADE, SUMS = range(6)
