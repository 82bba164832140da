"""The kinds of puzzle that this site offers. The page reads the same list."""

import json
from dataclasses import dataclass
from pathlib import Path

import sudoku_rs as sk

from .messages import BadMessage


@dataclass(frozen=True)
class Kind:
    key: str
    variant: sk.Variant
    title: str
    levels: list[str]
    sample: sk.Rules
    """A small layout with the same kinds of rule."""

    @property
    def rule(self) -> str:
        described = " ".join(sk.Catalogue().describe(rule) for rule in self.variant.rules)
        return described or str(self.sample.statement())

    def check_level(self, level: object) -> str:
        if not isinstance(level, str) or level not in self.levels:
            raise BadMessage(f"the levels of {self.title} are {', '.join(self.levels)}")
        return level


MENU = tuple(
    Kind(
        kind["key"],
        sk.Variant(kind["variant"]),
        kind["title"]["en"],
        kind["levels"],
        sk.Rules.from_dict(kind["sample"]),
    )
    for kind in json.loads(Path(__file__).with_name("static").joinpath("menu.json").read_bytes())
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
