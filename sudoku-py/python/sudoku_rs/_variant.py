"""A kind of puzzle."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native
from ._check import text, whole
from ._enums import RuleKind
from ._errors import InvalidRules
from ._json import JsonValue, dumps

if TYPE_CHECKING:
    from typing_extensions import Self

VariantLike: TypeAlias = "Variant | str | int"


class Variant(JsonValue):
    """A size, a box shape and kinds of rule. Dealers and tables take one, or its text or size.

    As text it is a size or a box's rows and columns, and then its rules, joined by `+`.

    >>> Variant(6, "killer") == Variant("2x3+killer")
    True
    >>> Variant("diagonal").size, Variant(12).box
    (9, (3, 4))
    """

    __slots__ = ("_form", "_side", "_text")

    def __init__(self, base: VariantLike = "classic", /, *rules: RuleKind | str) -> None:
        if not isinstance(base, (Variant, str)):
            base = whole("size", base, _native.MIN_SIZE, _native.MAX_SIZE, InvalidRules)
        words = [text("a variant", word, InvalidRules) for word in (str(base), *rules)]
        self._text, form, self._side = _native.variant_forms("+".join(words))
        self._form = json.loads(form)

    @classmethod
    def from_json(cls, source: str | bytes) -> Self:
        """Reads the JSON form, such as `{"size": 6, "rules": ["killer"]}`."""
        return cls(dumps(source, InvalidRules))

    @property
    def size(self) -> int:
        """The side of a grid, which is also the largest digit."""
        return int(self._form["size"])

    @property
    def side(self) -> int:
        """The side of the whole board: 21 for a samurai, and `size` for a single grid."""
        return self._side

    @property
    def box(self) -> tuple[int, int] | None:
        """The rows and columns of a box, or None for a jigsaw."""
        box = self._form["box"]
        return None if box is None else (box[0], box[1])

    @property
    def rules(self) -> tuple[RuleKind, ...]:
        """Its kinds of rule beyond rows, columns and boxes."""
        return tuple(map(RuleKind, self._form["rules"]))

    def to_json(self) -> str:
        """The JSON form."""
        return dumps(self._form)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._text!r})"

    def __eq__(self, other: object) -> bool:
        return self._text == other._text if isinstance(other, Variant) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._text,)


def variant_text(variant: VariantLike) -> str:
    """Text for the engine to read, and to check."""
    if isinstance(variant, str):
        return text("a variant", variant, InvalidRules)
    return str(variant if isinstance(variant, Variant) else Variant(variant))
