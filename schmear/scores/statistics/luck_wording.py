"""The luck of the cards in words."""

from schmear.core.words import capitalised, counted
from schmear.scores.statistics.luck import CHANCE, Luck

# Up to so many standard deviations, for good cards and for poor ones.
_VERDICTS = (
    (0.6, "about average", "about average"),
    (1.2, "a little better than average", "a little worse than average"),
    (CHANCE, "good, but no better than chance allows", "poor, but no worse than chance allows"),
    (3.3, "unusually good", "unusually poor"),
)


def verdict(luck: Luck, whose: str) -> str:
    size = abs(luck.points) / (luck.chance or 1) * CHANCE
    beyond = (
        "better than a fair shuffle gives once in a thousand",
        "worse than a fair shuffle gives once in a thousand",
    )
    good, poor = next((words for most, *words in _VERDICTS if size <= most), beyond)
    return f"{capitalised(whose)} cards were {good if luck.points > 0 else poor}."


def figures(luck: Luck) -> str:
    points = round(abs(luck.points))
    gap = (
        f"about {counted(points, 'point')} {'more' if luck.points > 0 else 'less'} than"
        if points
        else "as much as"
    )
    return (
        f"In {counted(luck.deals, 'deal')} they were worth {gap} average cards. "
        f"A fair shuffle stays within {counted(round(luck.chance), 'point')} either way, 19 times in 20."
    )


def seat_names(count: int, person: str) -> list[str]:
    """From the person to the left, for games in which other people sat there each time."""
    middle = ["Across"] if count == 4 else [f"{number} to the left" for number in range(2, count - 1)]
    return [person, "Across"] if count == 2 else [person, "On the left", *middle, "On the right"]
