"""A thermometer, an arrow or the like, as a dict that a type checker knows."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ._cell import CellLike
from ._enums import RuleKind


class _Ruled(TypedDict):
    rule: RuleKind | str


# A class cannot have a field that is named by a keyword.
_Excepting = TypedDict("_Excepting", {"except": Sequence[Sequence[CellLike]]}, total=False)


class Clue(_Ruled, _Excepting, total=False):
    """The JSON form of a clue: its `rule`, and those other fields that the rule takes.

    >>> Rules(4, clues=[Clue(rule="xv", cells=[(0, 0), (0, 1)], value=5)]).clues
    ({'rule': 'xv', 'cells': [[0, 0], [0, 1]], 'value': 5},)
    """

    cells: Sequence[CellLike]
    bulb: Sequence[CellLike]
    groups: Sequence[Sequence[CellLike]]
    value: int
    digit: int
    digits: Sequence[int]
    loop: bool
    weights: Sequence[int]
    difference: Sequence[int]
    ratio: Sequence[int]
    sum: Sequence[int]
    pairs: Literal["adjacent", "all"]
    allowed: Sequence[Sequence[int]]
    pattern: str
    of: Sequence["Clue"]
