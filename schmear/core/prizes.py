"""Every point that a hand can hold, each declared once."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto

from schmear.core.cards import ACE, BLACK_JOKER, JACK, RED_JOKER, TEN, Card, Suit


class WonBy(Enum):
    CARD = auto()  # one particular card
    HIGHEST = auto()  # trump played
    LOWEST = auto()
    COUNT = auto()  # the higher count for Game


@dataclass(frozen=True, eq=False)
class Prize:
    """A prize that a house rule changes has a row for each way, under one key. Those rows are equal."""

    key: str  # permanent: records and `replay --json` use it
    label: str  # as a heading: "Red Joker"
    spoken: str  # in a sentence: "the red Joker"
    worth: int = 1
    _: KW_ONLY
    won_by: WonBy = WonBy.CARD
    rank: int = 0  # of its card, which is of the trump suit unless `off`
    joker: Card | None = None  # its card, in place of a rank
    off: bool = False  # its card is of the other suit of trump's colour
    joins_trump: bool = False  # an `off` card that leaves its suit, to rank just below the trump of its rank
    to_player: bool = False  # it goes to whoever played the card, and not to whoever took it
    rule: str = ""  # the house rule that brings this row in; none if it is in every game
    when: tuple[str | int | bool, ...] = (True,)  # at these values

    def card(self, trump: Suit) -> Card | None:
        """None unless it is won by one particular card."""
        return Card.of(self.rank, trump.same_colour if self.off else trump) if self.rank else self.joker

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Prize) and other.key == self.key

    def __hash__(self) -> int:
        return hash(self.key)


# In the order in which they are counted. `Rules.prizes` has the rows of one game.
# fmt: off
PRIZES = (
    Prize("high", "High", "High", won_by=WonBy.HIGHEST, to_player=True),
    Prize("low", "Low", "Low", won_by=WonBy.LOWEST, to_player=True, rule="low", when=("player",)),
    Prize("low", "Low", "Low", won_by=WonBy.LOWEST, rule="low", when=("taker",)),
    Prize("off_ace", "Off Ace", "the off Ace", rank=ACE, off=True, joins_trump=True, rule="off_ace"),
    Prize("jack", "Jack", "the Jack", rank=JACK),
    Prize("jick", "Jick", "the Jick", rank=JACK, off=True, joins_trump=True, rule="jick", when=("trump",)),
    Prize("jick", "Jick", "the Jick", rank=JACK, off=True, rule="jick", when=("plain",)),
    Prize("red_joker", "Red Joker", "the red Joker", joker=RED_JOKER, rule="jokers", when=(1, 2)),
    Prize("black_joker", "Black Joker", "the black Joker", joker=BLACK_JOKER, rule="jokers", when=(2,)),
    Prize("five", "Five", "the Five", 5, rank=5, rule="five"),
    Prize("three", "Three", "the Three", 3, rank=3, rule="three"),
    Prize("off_three", "Off Three", "the off Three", 3, rank=3, off=True, joins_trump=True, rule="off_three"),
    Prize("game", "Game", "Game", won_by=WonBy.COUNT, rule="game_point", when=("count",)),
    Prize("game", "Game", "Game", rank=TEN, rule="game_point", when=("ten",)),
)
# fmt: on

MOST_POINTS = sum(prize.worth for prize in set(PRIZES))
