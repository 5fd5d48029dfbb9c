"""Drawing lots, so that the same tournament always draws the same."""

from collections.abc import Iterable
from typing import TypeVar

from schmear.core.deal import derive_seed

_Item = TypeVar("_Item")


def by_lot(items: Iterable[_Item], *seed: object) -> list[_Item]:
    placed = sorted(enumerate(items), key=lambda pair: derive_seed(*seed, pair[0]))
    return [item for _, item in placed]
