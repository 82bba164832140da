"""The kinds of puzzle that this site offers."""

from dataclasses import dataclass
from functools import cached_property

import sudoku_rs as sk

from .messages import BadMessage

LEVELS = ("easy", "medium", "hard", "expert")


@dataclass(frozen=True)
class Kind:
    key: str
    variant: sk.Variant
    title: str
    rule: str

    @cached_property
    def levels(self) -> list[str]:
        """The levels that the engine can deal it at."""
        return [level for level in LEVELS if self._has(level)]

    def check_level(self, level: object) -> str:
        if not isinstance(level, str) or level not in self.levels:
            raise BadMessage(f"the levels of {self.title} are {', '.join(self.levels)}")
        return level

    def _has(self, level: str) -> bool:
        try:
            sk.Dealer(level, variant=self.variant)
        except sk.ImpossibleDeal:
            return False
        return True


MENU = tuple(
    Kind(key, sk.Variant(variant), title, rule)
    for key, variant, title, rule in [
        ("classic", "classic", "Classic", "Every row, column and box holds 1 to 9, once each."),
        ("mini", "6", "6×6", "A quicker game, with the digits 1 to 6."),
        ("tiny", "4", "4×4", "A first sudoku, with the digits 1 to 4."),
        ("diagonal", "diagonal", "Diagonal", "The two long diagonals hold 1 to 9 as well."),
        ("jigsaw", "jigsaw", "Jigsaw", "Irregular regions take the place of the boxes."),
        ("killer", "killer", "Killer", "Each dashed cage adds up to its total, with no repeats."),
    ]
)


def kind_with_key(key: object) -> Kind:
    for kind in MENU:
        if kind.key == key:
            return kind
    raise BadMessage(f"the kinds of puzzle are {', '.join(kind.key for kind in MENU)}")


def kind_of(variant: sk.Variant) -> Kind:
    for kind in MENU:
        if kind.variant == variant:
            return kind
    raise BadMessage(f"this site does not offer {variant} puzzles")
