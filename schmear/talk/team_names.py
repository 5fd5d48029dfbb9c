"""What a team is called."""

from collections.abc import Sequence

from schmear.core.words import listed

TEAM_NAMES = {
    "bird": ("Loons", "Herons", "Owls", "Blue Jays", "Mallards", "Wrens", "Orioles", "Cranes"),
    "fish": ("Walleyes", "Muskies", "Minnows", "Bluegills"),
    "animal": ("Otters", "Badgers", "Beavers", "Gophers"),
    "tree": ("Pines", "Cedars", "Spruces", "Tamaracks"),
    "tool": ("Hammers", "Chisels", "Mallets", "Anvils", "Augers", "Trowels"),
}
NAMED_AFTER = {name: kind for kind, names in TEAM_NAMES.items() for name in names}


def team_names(names: Sequence[str], team: int, team_count: int = 2) -> str:
    """A tournament's computer team goes by its own name, and any other by its players'."""
    players = list(names[team::team_count])
    one = players[0].partition(" ")[2]
    compass = ("West", "East", "North", "South")
    if f"{one}s" in NAMED_AFTER and all(name.startswith(compass) and name.endswith(one) for name in players):
        return f"{one}s"
    return listed(players)
