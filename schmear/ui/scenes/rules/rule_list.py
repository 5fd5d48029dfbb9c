"""The house rules as rows, group by group, each with whatever there is to say about it."""

from collections.abc import Callable, Iterator
from functools import partial

from schmear.core.options import Group, Option
from schmear.core.rules import OPTIONS
from schmear.rulebook.chosen import changes
from schmear.rulebook.draft import RulesDraft
from schmear.ui.scenes.rules import rows
from schmear.ui.widgets import Column, Widget, heading


class RuleList:
    """Make one for each build. `unfolded` holds the groups whose less usual rules show, and is changed."""

    def __init__(
        self, draft: RulesDraft, unfolded: set[Group], set_rules: rows.SetRules, refresh: Callable[[], None]
    ) -> None:
        self.draft, self.unfolded, self.set_rules, self.refresh = draft, unfolded, set_rules, refresh
        self.news: dict[str, Widget] = {}  # the notices that must not go unseen, by rule

    def group(self, group: Group) -> Widget:
        options = [option for option in OPTIONS.values() if option.group is group and self._listed(option)]
        unusual = [option for option in options if not option.usual]
        parts = [heading(group), *(row for option in options if option.usual for row in self.rule(option))]
        if unusual:
            changed = len({option.key for option in unusual} & set(changes(self.draft.wanted)))
            parts.append(
                rows.fold(group, unusual, group in self.unfolded, changed, partial(self._flip, group))
            )
        for option in unusual:
            parts += self.rule(option) if group in self.unfolded else self.notices_at(option.key)
        return Column(Widget(), *parts, gap=8)

    def _listed(self, option: Option) -> bool:
        """The number of players heads the screen, and most tables never need to hear of a called card."""
        return option.key != "players" and not (
            option.group is Group.TABLE and option.why_no_effect(self.draft.wanted.rules)
        )

    def rule(self, option: Option) -> Iterator[Widget]:
        yield rows.rule_row(option, self.draft, self.set_rules)
        yield from self.notices_at(option.key)

    def notices_at(self, key: str) -> Iterator[Widget]:
        draft, set_rules = self.draft, self.set_rules
        found = [
            rows.clash_notice(one, draft, set_rules) for one in draft.clashes if draft.place_of(one) == key
        ]
        if change := draft.suggestion(key):
            found.append(rows.suggestion_notice(change, draft.wanted.rules.points, set_rules, self._decline))
        cautions = [rows.caution_notice(one, set_rules) for one in draft.cautions if one.key == key]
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
