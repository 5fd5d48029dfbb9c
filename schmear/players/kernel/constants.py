"""The numbers that the kernel is laid out by. They are written into the compiled code as literals."""

NOBODY = -1  # no seat, suit or card
BY_POLICY = -2  # in place of a suit or a card to call: the policy chooses
SEATS = 8  # at most
HAND = 6  # the cards with which a seat begins to play
CARDS = 54

QUARTER = 1024  # in the policy's scores, a quarter of the points in the game
CERTAIN = 1 << 16  # a chance of 1
NAT = 256  # a factor of e, in logarithms of chances
IMPOSSIBLE = -1000 * NAT

# Once trump is known a card is a slot of a 64-bit mask: the trumps from low to high, then three side suits.
SLOTS = 64
TRUMP_SLOTS = 25
TRUMPS = (1 << TRUMP_SLOTS) - 1
HIGH_SLOT, LOW_SLOT, GAME_SLOT = range(TRUMP_SLOTS - 3, TRUMP_SLOTS)  # for the awards that have no card
AWARDS = 16  # at most
OUT = -1  # in place of a card: the seat has no trump left, where only trumps are played
MOVES = 2 * SEATS * (HAND + 1)  # a seat that is out may be skipped twice in a trick

# The policy tells cards apart by kind, and more coarsely by group. See encoding.py.
KINDS = 26
GROUPS = 10

PASS, MOON, MISDEAL = 0, 62, 63  # any other bid is its amount
SAYINGS = 2 * MOON + 2 * SEATS  # in an auction: each amount bid and matched, the top one by all, and passes
# Whose the highest bid is, to the seat to speak. A seat's stance is the one that it passed on, or HAS_BID.
NO_BID, THEIR_BID, OUR_BID, HAS_BID = range(4)
# For the networks, a bid is a step: the numbers come first, and then these.
SMUDGE_STEP, MOON_STEP, MISDEAL_STEP, BID_STEPS = range(20, 24)
LEAD_NATURAL, LEAD_ANY, LEAD_TRUMP = range(3)
TIE_BIDDERS, TIE_DEFENDERS, TIE_NOBODY = range(3)
MOON_UNLESS_NEGATIVE, MOON_WINS_GAME, MOON_ADDS_TARGET = range(3)
SWEEP_OFF, SWEEP_IF_BID, SWEEP_ANY = range(3)
BIDDING, NAMING, DISCARDING, CALLING, OPENING, PLAYING = range(6)  # OPENING is a lead that names trump

# The piles of a deal: those dealt to each seat, those that each drew, and two more.
DRAWN = SEATS
BLIND, STOCK, PILES = range(2 * SEATS, 2 * SEATS + 3)

# What another seat is to us. A fellow defends too, but for a score of its own.
ALLY, ALLIED_BIDDER, OPPOSING_BIDDER, OPPONENT, FELLOW, UNKNOWN, RELATIONS = range(7)

# How a seat plays its cards: as the policy does, with more or less care; leaning to convention, as the upper
# levels do; as `regular` would; or, after that, in the plainer ways of build/train/teachers.py.
KEEN, LOOSE, SOUND, CLUB = range(4)
CARD_STYLES = CLUB + 8
IMITATED_HEAT = 128  # at which the club weights are learned: see Options.soften
TEACHERS = 12  # the kinds of club player that the network has room to tell apart
# How it bids: KEEN, or in the ways of build/train/bidders.py. The first style of each family is named.
SOUND_BIDS, REGULAR_BIDS, NOVICE_BIDS, COUNTING = 1, 2, 5, 8
NERVES = 8
BID_STYLES = COUNTING + 4 * NERVES

# The networks: the widths of their two layers, and room for one decision.
FIRST = 128
SECOND = 64
OPTIONS = 64
STATE_ROWS = 128
OPTION_ROWS = 8 * OPTIONS
RULE_ROWS = 40

ENDINGS = 96  # the commonest ways for a hand to end, by which the next one is foreseen
REMEMBERED = 512  # places for the chances so worked out
CANDIDATES = 96

# What a search adds up for each candidate.
SUM_UTILITY, SUM_POINTS, SUM_WINS, SUM_PLAYED, SUM_MADE, SUM_WORK, SUMS = range(7)
