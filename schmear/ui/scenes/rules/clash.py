"""Rules that clash are never dealt, saved or shared: the person first chooses a way out."""

from collections.abc import Callable, Mapping
from functools import partial

from schmear.core.options import Value
from schmear.rulebook.draft import RulesDraft
from schmear.ui.scenes.long_answers import LongAnswers
from schmear.ui.scenes.rules.rows import SetRules
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer


def when_playable(app: App, draft: RulesDraft, set_rules: SetRules, action: Callable[[], object]) -> None:
    def mend(values: Mapping[str, Value]) -> None:
        set_rules(values)
        when_playable(app, draft, set_rules, action)

    if not draft.clashes:
        action()
        return
    clash = draft.clashes[0]
    ways = [Answer(way.label, partial(mend, way.values)) for way in draft.ways_out(clash)]
    words = f"{clash.sentence} Choose a way out. Your other changes are kept."
    app.push(LongAnswers(app, "These rules clash", words, ways, focus="Cancel"))
