"""One part of a book. Its hints are not strings, since the package's names cannot resolve them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    from ._picture import Drawable
    from ._puzzle import PuzzleLike

    _Shown: TypeAlias = Drawable | PuzzleLike
else:
    _Shown = object


@dataclass(frozen=True, kw_only=True)
class BookPart:
    """A section of `puzzles`, or the publisher's own pages of `text`.

    By default its `type` is "section" if it has puzzles, and otherwise "text".
    """

    type: Literal["section", "text", "copyright", "blank"] | None = None
    title: str | None = None
    text: str | None = None
    puzzles: Iterable[_Shown] | None = None
    per_page: int | None = None
    level_names: Mapping[str, str] | None = None
    symbols: Sequence[str] | None = None
