"""The rules that the next game will be played by."""

from schmear.core.presets import DEFAULT_PRESET, PRESETS, differences, rules_title
from schmear.core.rules import OPTIONS, Rules
from schmear.rulebook.fitting import USUAL_PLAYERS, games_for, preset_for, resized, seated
from schmear.rulebook.wording import says
from schmear.storage.book import BookGame, book, game_named
from schmear.storage.files.text import clean_name
from schmear.storage.store import Store
from schmear.storage.typed.rule_file import RuleSet


def chosen_set(store: Store) -> RuleSet:
    """Its name is that of the saved set that it came from, and empty if there is none any longer."""
    chosen = store.preferences
    saved = store.rule_sets.get(chosen.rules_name) if chosen.rules_name else None
    return RuleSet(saved.name if saved else "", chosen.rules, chosen.rules_base)


def as_preferences(rule_set: RuleSet) -> dict[str, object]:
    return {"rules": rule_set.rules, "rules_base": rule_set.base, "rules_name": rule_set.name}


def choosing(store: Store, rule_set: RuleSet) -> dict[str, object]:
    """The preferences that change. Leaving the game of four remembers it."""
    present = chosen_set(store)
    leaving = present.rules.players == USUAL_PLAYERS != rule_set.rules.players
    return as_preferences(rule_set) | ({"game_of_four": (present.name, present.base)} if leaving else {})


def chosen_set_for(store: Store, players: int) -> RuleSet:
    """For another number of players. It may clash. Changes that the person has made are carried along."""
    present, (name, base) = chosen_set(store), store.preferences.game_of_four
    if players != USUAL_PLAYERS or is_unsaved(store, present):
        return resized(present, players)
    saved = store.rule_sets.get(name) if name else None
    return resized(
        saved or preset_set(base if base in PRESETS or base in book() else DEFAULT_PRESET), players
    )


def preset_set(key: str) -> RuleSet:
    """For a preset, or a game of the book."""
    return RuleSet("", game_named(key).rules, key)


def unchanged(rule_set: RuleSet) -> RuleSet:
    """Its preset, for as many players."""
    return preset_for(rule_set.base, rule_set.rules.players)


def changes(rule_set: RuleSet) -> list[str]:
    """The keys on which it differs from its preset."""
    return felt_differences(rule_set.rules, unchanged(rule_set).rules)


def felt_differences(rules: Rules, base: Rules) -> list[str]:
    """Less the rules that have nothing to act on."""
    return [key for key in differences(rules, base) if not OPTIONS[key].why_no_effect(rules)]


def namesake_note(game: BookGame) -> str:
    """How our preset of the same name differs from the published game, if there is one."""
    if (ours := game.namesake) is None:
        return ""
    if not (keys := felt_differences(ours.rules, game.rules)):
        return f"Our preset {ours.title} is this game exactly."
    return f"Our preset {ours.title} differs. In it: {' '.join(says(ours.rules, key) for key in keys)}"


def is_unsaved(store: Store, rule_set: RuleSet) -> bool:
    """Whether choosing other rules would lose these."""
    players = rule_set.rules.players
    kept = (unchanged(rule_set), *games_for(players), *store.rule_sets.list())
    return all(seated(one.rules, players) != rule_set.rules for one in kept)


def saved_name(store: Store, rules: Rules) -> str:
    """Empty unless the family has saved just these rules."""
    return next((saved.name for saved in store.rule_sets.list() if saved.rules == rules), "")


def title_of(store: Store, rule_set: RuleSet) -> str:
    named, rules = _named_source(store, rule_set), rule_set.rules
    if named is None:
        return rules_title(rules)
    if named.rules == rules:
        return named.name
    resized = seated(named.rules, rules.players) == rules
    return f"{named.name} for {rules.players}" if resized else f"{named.name}, changed"


def _named_source(store: Store, rule_set: RuleSet) -> RuleSet | None:
    """The saved set or game of the book that it comes from."""
    if rule_set.name and (saved := store.rule_sets.get(rule_set.name)):
        return saved
    game = game_named(rule_set.base)
    return None if game.key in PRESETS else RuleSet(game.title, game.rules, game.key)


def chosen_name(store: Store) -> str:
    """What a game begun now keeps as its `rules_name`: empty where the nearest preset's will do."""
    chosen = chosen_set(store)
    return title_of(store, chosen) if _named_source(store, chosen) else ""


def keep_import(store: Store, rule_set: RuleSet, file_stem: str = "") -> RuleSet:
    """Saves it without replacing any set, and without a second copy if it is imported twice."""
    name = rule_set.name or clean_name(file_stem) or rules_title(rule_set.rules)
    for saved in store.rule_sets.list():
        if saved.rules == rule_set.rules and saved.name.casefold().startswith(name.casefold()):
            return saved
    return store.rule_sets.save(store.rule_sets.unused_name(name), rule_set.rules, rule_set.base)
