"""A hand while it is being entered: a few questions, one at a time, and any detail that is offered."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from schmear.core.cards import Suit
from schmear.core.contract import Contract
from schmear.core.seating import Sides
from schmear.core.words import capitalised, listed
from schmear.scores.scorekeeper.possible import is_itemised, scores_every_point
from schmear.scores.sheet.model import Sheet
from schmear.storage.kept_game import HandEntry

NOBODY, MISDEAL = -1, -2  # answers that are no seat


class Ask(NamedTuple):
    key: str
    question: str
    choices: dict[int, str]
    recap: str  # goes before the choice, once it is made
    of_seats: bool = False


@dataclass
class HandDraft:
    """An answer that an earlier one makes impossible is asked for again. A forced one is never asked for."""

    before: Sheet = field(compare=False)
    answers: dict[str, int] = field(default_factory=dict)  # by an Ask's key
    trump: Suit | None = None
    takers: dict[str, int | None] = field(
        default_factory=dict
    )  # by a prize's key: a side, or None for nobody

    @staticmethod
    def of(before: Sheet, entry: HandEntry) -> "HandDraft":
        if entry.misdeal is not None:
            return HandDraft(before, {"bidder": MISDEAL, "misdeal": entry.misdeal})
        if entry.bidder is None:
            return HandDraft(before, {"bidder": NOBODY})
        partner = NOBODY if entry.partner is None else entry.partner
        answers = {"bidder": entry.bidder, "bid": entry.bid, "partner": partner, "swept": int(entry.swept)}
        answers |= {f"took {side}": taken for side, taken in enumerate(entry.points)}
        unwon = dict.fromkeys(prize.key for prize in before.rules.prizes * is_itemised(before.rules, entry))
        return HandDraft(before, answers, entry.trump, {**unwon, **entry.awards})

    def walk(self) -> Iterator[tuple[Ask, int | None]]:
        """Each question with its answer, up to the first that has none."""
        known: dict[str, int] = {}
        for ask in self._asks(known):
            answer = next(iter(ask.choices)) if len(ask.choices) == 1 else self.answers.get(ask.key)
            if answer is None or answer not in ask.choices:
                yield ask, None
                return
            known[ask.key] = answer
            yield ask, answer

    @property
    def known(self) -> dict[str, int]:
        return {ask.key: answer for ask, answer in self.walk() if answer is not None}

    @property
    def asking(self) -> Ask | None:
        return next((ask for ask, answer in self.walk() if answer is None), None)

    @property
    def answered(self) -> list[tuple[Ask, int]]:
        """Where there was a choice."""
        return [(ask, answer) for ask, answer in self.walk() if answer is not None and len(ask.choices) > 1]

    @property
    def sides(self) -> Sides | None:
        """Once they are known."""
        known = self.known
        if "bid" not in known or (self.before.rules.seating.calls_partner and "partner" not in known):
            return None
        return self.before.rules.seating.sides(known["bidder"], known.get("partner"))

    def ask_again(self, key: str) -> None:
        """A side's points are asked for again with those of the sides after it, which they bear on."""
        asked = [ask.key for ask, _ in self.walk()]
        for one in asked[asked.index(key) :] if key.startswith("took") else [key]:
            self.answers.pop(one, None)

    def give_the_rest(self, side: int | None) -> None:
        """Every prize that is not yet marked."""
        self.takers = {prize.key: side for prize in self.before.rules.prizes} | self.takers

    def entry(self) -> HandEntry | None:
        """None until every question is answered."""
        known, sides = self.known, self.sides
        if self.asking:
            return None
        if sides is None:
            return HandEntry(None, misdeal=known.get("misdeal"))
        awards = {key: side for key, side in self.takers.items() if side is not None}
        points = tuple(known[f"took {side}"] for side in range(len(sides)))
        partner = None if known.get("partner", NOBODY) == NOBODY else known["partner"]
        swept = bool(known.get("swept"))
        return HandEntry(known["bidder"], known["bid"], awards, self.trump, swept, points, partner)

    def _asks(self, known: dict[str, int]) -> Iterator[Ask]:
        """Each is answered, in `known`, before the next is made."""
        rules, names = self.before.rules, dict(enumerate(self.before.names))
        no_bid = [(NOBODY, "Nobody")] * (rules.all_pass != "stick") + [(MISDEAL, "Misdeal")] * rules.misdeal
        yield Ask("bidder", "Who won the bid?", names | dict(no_bid), "", of_seats=True)
        bidder = known["bidder"]
        if bidder == MISDEAL:
            yield Ask("misdeal", "Whose hand was it?", names, "by", of_seats=True)
        if bidder not in names:
            return
        bids = {bid: capitalised(Contract(rules, bidder, bid).word) for bid in rules.bids}
        yield Ask("bid", f"What did {names[bidder]} bid?", bids, "bid")
        if rules.seating.calls_partner:
            others = {seat: name for seat, name in names.items() if seat != bidder} | {NOBODY: "Nobody"}
            yield Ask("partner", f"Who was {names[bidder]}’s partner?", others, "with", of_seats=True)
        sides = rules.seating.sides(bidder, known.get("partner"))
        yield from self._points_asks(known, sides, sides.of(bidder))
        has_every_point = known[f"took {sides.of(bidder)}"] == rules.points
        if has_every_point and Contract(rules, bidder, known["bid"]).needs_every_trick:
            yield Ask("swept", "Did the bidders take every trick?", {1: "Yes", 0: "No"}, "every trick:")

    def _points_asks(self, known: dict[str, int], sides: Sides, bidders: int) -> Iterator[Ask]:
        """The bidders first. A side has what is marked as its own, and any of what is not yet spoken for."""
        sheet, prizes = self.before, self.before.rules.prizes
        unclaimed = sum(prize.worth for prize in prizes if prize.key not in self.takers)
        order = (*range(bidders, len(sides)), *range(bidders))
        for side in order:
            own = sum(prize.worth for prize in prizes if self.takers.get(prize.key) == side)
            least = own + unclaimed * (side == order[-1] and scores_every_point(sheet.rules))
            choices = {points: str(points) for points in range(least, own + unclaimed + 1)}
            who, mark = listed(sheet.names_at(sides[side])), sheet.marks[side]
            if sheet.rules.seating.calls_partner:
                who, mark = (who, "bidders") if side == bidders else ("the others", "others")
            yield Ask(f"took {side}", f"How many points did {who} take?", choices, f"{mark} took")
            unclaimed -= known[f"took {side}"] - own
