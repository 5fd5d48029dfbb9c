"""Every point that a hand can hold, each declared once."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace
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
    only_if: tuple[str, str] | None = None  # a second rule, and the value that it must have

    def is_in(self, rules: object) -> bool:
        if self.only_if and getattr(rules, self.only_if[0]) != self.only_if[1]:
            return False
        return not self.rule or getattr(rules, self.rule) in self.when

    def card(self, trump: Suit) -> Card | None:
        """None unless it is won by one particular card."""
        return Card.of(self.rank, trump.same_colour if self.off else trump) if self.rank else self.joker

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Prize) and other.key == self.key

    def __hash__(self) -> int:
        return hash(self.key)


def _joker(prize: Prize) -> tuple[Prize, Prize]:
    return (
        replace(prize, only_if=("jokers_score", "taker")),
        replace(prize, only_if=("jokers_score", "player"), to_player=True),
    )


# In the order in which they are listed. `Rules.prizes` has the rows of one game.
# fmt: off
PRIZES = (
    Prize("high", "High", "High", won_by=WonBy.HIGHEST, to_player=True),
    Prize("low", "Low", "Low", won_by=WonBy.LOWEST, to_player=True, rule="low", when=("player",)),
    Prize("low", "Low", "Low", won_by=WonBy.LOWEST, rule="low", when=("taker",)),
    Prize("off_ace", "Off Ace", "the off Ace", rank=ACE, off=True, joins_trump=True, rule="off_ace"),
    Prize("jack", "Jack", "the Jack", rank=JACK),
    Prize("jick", "Jick", "the Jick", rank=JACK, off=True, joins_trump=True, rule="jick", when=("trump",)),
    Prize("jick", "Jick", "the Jick", rank=JACK, off=True, rule="jick", when=("plain",)),
    *_joker(Prize("red_joker", "Red Joker", "the red Joker", joker=RED_JOKER, rule="jokers", when=(1, 2))),
    *_joker(Prize("black_joker", "Black Joker", "the black Joker", joker=BLACK_JOKER, rule="jokers",
                  when=(2,))),
    Prize("five", "Five", "the Five", 5, rank=5, rule="five"),
    Prize("off_five", "Off Five", "the off Five", 5, rank=5, off=True, joins_trump=True, rule="off_five"),
    Prize("three", "Three", "the Three", 3, rank=3, rule="three"),
    Prize("off_three", "Off Three", "the off Three", 3, rank=3, off=True, joins_trump=True, rule="off_three"),
    Prize("game", "Game", "Game", won_by=WonBy.COUNT, rule="game_point", when=("count",)),
    Prize("game", "Game", "Game", rank=TEN, rule="game_point", when=("ten",)),
)

# The order in which points are added when teams count out. A prize that is not named comes after these.
COUNTING_OUT = ("high", "low", "jack", "jick", "off_ace", "red_joker", "black_joker", "game",
                "three", "off_three", "five", "off_five")
# fmt: on

MOST_POINTS = sum(prize.worth for prize in set(PRIZES))


def in_counting_order(prizes: Iterable[Prize]) -> list[Prize]:
    places = {key: place for place, key in enumerate(COUNTING_OUT)}
    return sorted(prizes, key=lambda prize: places.get(prize.key, len(places)))
