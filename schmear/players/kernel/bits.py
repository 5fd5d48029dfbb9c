"""Sets of cards as bit masks, and random numbers: in plain C arithmetic, the same on every platform."""

import cython

Mask = cython.typedef(cython.ulonglong)

ALL_BITS = cython.declare(Mask, 0xFFFFFFFFFFFFFFFF)
EVERY_LANE = cython.declare(Mask, 0x0001000100010001)
EVEN_LANES = cython.declare(Mask, 0x0000FFFF0000FFFF)
# Multiplying by a de Bruijn number leaves different top bits for each power of two.
DE_BRUIJN = cython.declare(Mask, 0x03F79D71B4CB0A89)
MULTIPLIER = cython.declare(Mask, 6364136223846793005)

BIT = cython.declare(cython.ulonglong[64], [2**slot for slot in map(int, range(64))])
SLOT_BY_HASH = cython.declare(
    cython.int[64], sorted(range(64), key=lambda slot: (0x03F79D71B4CB0A89 << slot >> 58) % 64)
)
BITS_IN_LANE = cython.declare(cython.uchar[65536], list(map(int.bit_count, range(65536))))


@cython.cfunc
@cython.inline
@cython.nogil
def lowest(cards: Mask) -> cython.int:
    """The lowest slot of a set that is not empty."""
    return SLOT_BY_HASH[((cards & (~cards + 1)) * DE_BRUIJN & ALL_BITS) >> 58]


@cython.cfunc
@cython.inline
@cython.nogil
def lane_size(cards: Mask) -> cython.int:
    """How many cards are in lane 0."""
    return BITS_IN_LANE[cards & 0xFFFF]


@cython.cfunc
@cython.inline
@cython.nogil
def size(cards: Mask) -> cython.int:
    return lane_size(cards) + lane_size(cards >> 16) + lane_size(cards >> 32) + lane_size(cards >> 48)


@cython.cfunc
@cython.inline
@cython.nogil
def lane_mask(lane: cython.int) -> Mask:
    return BIT[16 * lane] * 0xFFFF


@cython.final
@cython.cclass
class Dice:
    """A 64-bit linear congruential generator, of which only the top bits are used."""

    state: Mask

    def __init__(self, seed: int) -> None:
        self.state = seed

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def roll(self, sides: cython.int) -> cython.int:
        """A number from 0 to `sides` - 1."""
        self.state = (self.state * MULTIPLIER + 1) & ALL_BITS
        return (self.state >> 32) * sides >> 32
