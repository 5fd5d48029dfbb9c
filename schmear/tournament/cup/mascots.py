"""The names that the first release gave its computer teams, which stored cups still have."""

_NAMES = {
    "bird": ("Loons", "Herons", "Owls", "Blue Jays", "Mallards", "Wrens", "Orioles", "Cranes"),
    "fish": ("Walleyes", "Muskies", "Minnows", "Bluegills"),
    "animal": ("Otters", "Badgers", "Beavers", "Gophers"),
    "tree": ("Pines", "Cedars", "Spruces", "Tamaracks"),
    "tool": ("Hammers", "Chisels", "Mallets", "Anvils", "Augers", "Trowels"),
}
NAMED_AFTER = {name: kind for kind, names in _NAMES.items() for name in names}
