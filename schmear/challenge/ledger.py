"""The stored challenges, as one of the people at this computer sees them."""

import time
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from msgspec import structs

from schmear.challenge.code import players_mark
from schmear.challenge.message import Message
from schmear.challenge.model import Challenge, daily
from schmear.challenge.scorecard import KIND, OWNER, ExpertsHand, Played, Rival, Scorecard, Try
from schmear.storage.saved_game import PERSON
from schmear.storage.store import Store


class Rivalry(NamedTuple):
    """The running score with one person, over what both have played without help."""

    name: str
    margins: list[int]  # ours less theirs, for each challenge

    @property
    def won(self) -> int:
        return sum(margin > 0 for margin in self.margins)

    @property
    def lost(self) -> int:
        return sum(margin < 0 for margin in self.margins)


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
        tried = (person for card in self.cards for person in card.tries)
        return [*dict.fromkeys([OWNER, self.person, *tried, *map(self.person_named, seated)])]

    def card(self, challenge: Challenge) -> Scorecard:
        """As it is stored now, whatever another window has done."""
        if card := self.documents.get(challenge.key):
            self._cards[challenge.key] = card
        return card or Scorecard(challenge)

    def rivals(self, card: Scorecard) -> list[Rival]:
        return card.rivals(self.person, self.name_of(OWNER))

    def days(self) -> dict[date, Scorecard]:
        """The person's first try at each day's deal, under the rules that were theirs then."""
        tries = [(one, card) for card in self.cards if (one := card.tries.get(self.person))]
        tries.sort(key=lambda tried: -tried[0].begun)
        return {day: card for one, card in tries if one.own_rules and (day := card.challenge.day)}

    def of_the_day(self, day: date) -> Scorecard:
        return self.days().get(day) or self.card(daily(self._store.preferences.rules, day))

    def beyond_the_calendar(self) -> list[Scorecard]:
        """All but the person's daily deals that nobody else has played."""
        days = {card.challenge.key for card in self.days().values()}
        return [card for card in self.cards if card.challenge.key not in days or self.rivals(card)]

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
        if new.continues(old) and len(card.outcomes(self.person)) == deal:
            self._put(replace(card, updated=time.time(), tries=card.tries | {self.person: new}))
            return True
        return False

    def keep_experts(self, challenge: Challenge, person: str, deal: int, expert: ExpertsHand) -> None:
        card = self.card(challenge)
        if deal < len(card.outcomes(person)):
            hands = [*card.hands(person)]
            hands[deal] = structs.replace(hands[deal], expert=expert)
            changed = structs.replace(card.tries[person], hands=tuple(hands))
            self._put(replace(card, tries=card.tries | {person: changed}))

    def is_news(self, message: Message) -> bool:
        """Whether it has a result that is not yet known, as one that was sent from here is."""
        card, result = self.card(message.coded.challenge), message.coded.result
        known = card.received | {self.name_of(one): card.result(one) for one in card.tries}
        had_it = {name.casefold() for name, one in known.items() if one == result}
        return bool(result) and not (message.sender.casefold() in had_it if message.sender else had_it)

    def receive(self, message: Message) -> str | None:
        """Returns a sentence if its result cannot be counted."""
        challenge, players, result = message.coded
        card, sender = self.card(challenge), self.person_named(message.sender) or message.sender
        news = {sender: result} if sender and result and self.is_news(message) else {}
        differ = card.other_players or players != players_mark()
        self._put(replace(card, updated=time.time(), received=news | card.received, other_players=differ))
        if news and sender in card.received:
            return f"{sender} has sent a result for this before, and only the first counts."
        return None

    def note_sent(self, challenge: Challenge) -> None:
        """It is then listed, though nobody may have played it."""
        card, who = self.card(challenge), self.person
        sent = {who: structs.replace(card.tries[who], sent=True)} if card.result(who) else {}
        self._put(replace(card, updated=time.time(), tries=card.tries | sent))

    def decline(self, challenge: Challenge) -> None:
        """One that nobody here has begun. Raises StorageError."""
        if not self.card(challenge).tries:
            self.documents.delete(challenge.key)
            self._cards.pop(challenge.key, None)

    def _put(self, card: Scorecard) -> None:
        self._cards[card.challenge.key] = card
        self.documents.put(card.challenge.key, card)
