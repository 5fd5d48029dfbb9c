"""The stored challenges, as one of the people at this computer sees them."""

import time
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from msgspec import structs

from schmear.challenge.code import players_mark
from schmear.challenge.message import Message
from schmear.challenge.model import Challenge
from schmear.challenge.scorecard import KIND, OWNER, ExpertsHand, Played, Rival, Scorecard, Try
from schmear.storage.saved_game import PERSON
from schmear.storage.store import Store


class Rivalry(NamedTuple):
    """The running score with one person, over what both have played without help."""

    name: str
    margins: list[int]  # ours less theirs, for each challenge

    @property
    def tally(self) -> tuple[int, int, int]:
        """Won, lost and drawn."""
        return (
            sum(one > 0 for one in self.margins),
            sum(one < 0 for one in self.margins),
            self.margins.count(0),
        )


class Ledger:
    def __init__(self, store: Store) -> None:
        self._store, self.documents = store, store.documents("challenges", KIND)
        self._cards: dict[str, Scorecard] = {}
        self.person = OWNER

    def read_all(self) -> "Ledger":
        """It may take a second, after years of daily deals."""
        cards = filter(None, map(self.documents.peek, self.documents.all_keys()))
        self._cards = {card.challenge.key: card for card in cards}
        return self

    @property
    def cards(self) -> list[Scorecard]:
        """The latest first."""
        return sorted(self._cards.values(), key=lambda card: -card.updated)

    def name_of(self, person: str) -> str:
        return person or self._store.preferences.name

    def person_named(self, name: str) -> str:
        """Letter case makes nobody another person."""
        known = {one.casefold(): one for card in self.cards for one in (*card.tries, *card.received)}
        return (known | {self.name_of(OWNER).casefold(): OWNER}).get(name.casefold(), name)

    def people(self) -> list[str]:
        """Who have played a challenge here, or have a seat in a game here."""
        lineups = self._store.preferences.lineups
        seated = (name for seats in lineups for player, name in seats[1:] if player == PERSON)
        return [
            *dict.fromkeys(
                [
                    OWNER,
                    self.person,
                    *(one for card in self.cards for one in card.tries),
                    *map(self.person_named, seated),
                ]
            )
        ]

    def card(self, challenge: Challenge) -> Scorecard:
        """As it is stored now, whatever another window has done."""
        if card := self.documents.get(challenge.key):
            self._cards[challenge.key] = card
        return card or Scorecard(challenge)

    def rivals(self, card: Scorecard) -> list[Rival]:
        return card.rivals(self.person, self.name_of(OWNER))

    def days(self) -> dict[date, Scorecard]:
        """The person's first try at each day's deal, under the rules that were theirs then."""
        tried = [card for card in self.cards if self.person in card.tries]
        tried.sort(key=lambda card: -card.tries[self.person].begun)
        return {
            day: card for card in tried if (day := card.challenge.day) and card.tries[self.person].own_rules
        }

    def rivalries(self) -> list[Rivalry]:
        found: dict[str, Rivalry] = {}
        for card in self.cards:
            ours = card.result(self.person)
            for name, theirs in self.rivals(card):
                margins = found.setdefault(name.casefold(), Rivalry(name, [])).margins
                if ours and not (ours.helped or theirs.helped):
                    margins.append(ours.total - theirs.total)
        return [*found.values()]

    def keep(self, challenge: Challenge, deal: int, played: Played, helped: bool = False) -> bool:
        """The person's moves so far. False if they have played that hand otherwise, in another window."""
        card = self.card(challenge)
        own_rules = challenge.rules == self._store.preferences.rules
        old = card.tries.get(self.person) or Try(time.time(), players_mark(), (), helped, own_rules)
        new = structs.replace(old, hands=(*old.hands[:deal], played))
        if new.continues(old) and len(old.outcomes) == deal:
            self._put(replace(card, updated=time.time(), tries=card.tries | {self.person: new}))
            return True
        return False

    def keep_experts(self, challenge: Challenge, person: str, deal: int, expert: ExpertsHand) -> None:
        card = self.card(challenge)
        if deal < len(card.outcomes(person)):
            hands = [*card.tries[person].hands]
            hands[deal] = structs.replace(hands[deal], expert=expert)
            self._put(
                replace(
                    card, tries=card.tries | {person: structs.replace(card.tries[person], hands=tuple(hands))}
                )
            )

    def is_news(self, message: Message) -> bool:
        """Whether it has a result that is not yet known, as one that was sent from here is."""
        card, result = self.card(message.coded.challenge), message.coded.result
        known = card.received | {self.name_of(one): card.result(one) for one in card.tries}
        sender = message.sender.casefold()
        return bool(result) and not any(
            one == result and sender in ("", name.casefold()) for name, one in known.items()
        )

    def receive(self, message: Message) -> str | None:
        """Returns a sentence if its result cannot be counted."""
        sender, (challenge, players, result) = (
            self.person_named(message.sender) or message.sender,
            message.coded,
        )
        card = self.card(challenge)
        card = replace(
            card, updated=time.time(), other_players=card.other_players or players != players_mark()
        )
        news = result if sender and self.is_news(message) else None
        self._put(replace(card, received={sender: news} | card.received) if news else card)
        return (
            f"{sender} has sent a result for this before, and only the first counts."
            if news and sender in card.received
            else None
        )

    def remember(self, challenge: Challenge) -> None:
        """So that it is listed, though nobody has played it."""
        self._put(replace(self.card(challenge), updated=time.time()))

    def decline(self, challenge: Challenge) -> None:
        """One that nobody here has begun. Raises StorageError."""
        if not self.card(challenge).tries:
            self.documents.delete(challenge.key)
            self._cards.pop(challenge.key, None)

    def _put(self, card: Scorecard) -> None:
        self._cards[card.challenge.key] = card
        self.documents.put(card.challenge.key, card)
