"""The house rules as rows, group by group, each with whatever there is to say about it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from schmear.core.options import Group, Option
from schmear.core.rules import OPTIONS
from schmear.rulebook.chosen import changes
from schmear.rulebook.draft import RulesDraft
from schmear.storage.book import game_named
from schmear.ui.scenes.rules import notices, rows
from schmear.ui.widgets import Column, Columns, Widget, heading


@dataclass
class RuleList:
    """Make one for each draft. A rule keeps its place while it is changed, to stay under the pointer."""

    draft: RulesDraft
    set_rules: rows.SetRules
    refresh: Callable[[], None]
    unfolded: set[Group] = field(default_factory=set)  # the groups whose less usual rules show
    news: dict[str, Widget] = field(default_factory=dict)  # the notices that must not go unseen, by rule

    def __post_init__(self) -> None:
        self._differing = changes(self.draft.wanted)  # to begin with; these stand above the groups

    def differences(self) -> Iterator[Widget]:
        options = [OPTIONS[key] for key in self._differing]
        if parts := [Column(*found, gap=8) for one in options if (found := list(self._if_listed(one)))]:
            yield heading(f"What differs from {game_named(self.draft.wanted.base).title}")
            yield Columns(*parts, least=440)

    def group(self, group: Group) -> Widget:
        # The number of players heads the screen.
        elsewhere = ("players", *self._differing)
        options = [one for one in OPTIONS.values() if one.group is group and one.key not in elsewhere]
        parts = [row for option in options if option.usual for row in self._if_listed(option)]
        if unusual := [option for option in options if not option.usual and self._is_listed(option)]:
            changed = len({option.key for option in unusual} & set(changes(self.draft.wanted)))
            parts.append(
                rows.fold(group, unusual, group in self.unfolded, changed, partial(self._flip, group))
            )
        for option in (option for option in options if not option.usual):
            parts += self._if_listed(option) if group in self.unfolded else self.notices_at(option.key)
        return Column(Widget(), heading(group), *parts, gap=8) if parts else Widget()

    def _is_listed(self, option: Option) -> bool:
        rules = self.draft.wanted.rules
        follows = not option.follows or getattr(rules, option.follows) or getattr(rules, option.key)
        return bool(follows or self.draft.latest((option.key,))) and not option.why_no_effect(rules)

    def _if_listed(self, option: Option) -> Iterator[Widget]:
        return self.rule(option) if self._is_listed(option) else self.notices_at(option.key)

    def rule(self, option: Option) -> Iterator[Widget]:
        yield rows.rule_row(option, self.draft, self.set_rules)
        yield from self.notices_at(option.key)

    def notices_at(self, key: str) -> Iterator[Widget]:
        draft, set_rules = self.draft, self.set_rules
        found = [
            notices.clash_notice(one, draft, set_rules) for one in draft.clashes if draft.place_of(one) == key
        ]
        if change := draft.suggestion(key):
            found.append(
                notices.suggestion_notice(change, draft.wanted.rules.points, set_rules, self._decline)
            )
        cautions = [notices.caution_notice(one, set_rules) for one in draft.cautions if one.key == key]
        # A caution that another rule brought about is not worth scrolling away from that rule for.
        if found or (cautions and key == draft.latest(tuple(OPTIONS))):
            self.news[key] = (found + cautions)[0]
        yield from found + cautions

    def _flip(self, group: Group) -> None:
        self.unfolded ^= {group}
        self.refresh()

    def _decline(self) -> None:
        self.draft.decline_suggestion()
        self.refresh()
