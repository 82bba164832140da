"""The shapes from which a front end can draw any rules. Lengths are in cells."""

from typing import Literal

from ._enums import RuleKind
from ._json import Struct


class Shape(Struct):
    """A path of straight `lines`, a circle, or a line of text. A point is `(x, y)`."""

    _in_repr = ("type",)

    type: Literal["path", "circle", "text"]
    lines: tuple[tuple[tuple[float, float], ...], ...] | None
    closed: bool | None
    centre: tuple[float, float] | None
    radius: float | None
    size: float | None
    text: str | None


class Stroke(Struct):
    """How a shape is outlined. A solid line that is not closed has round ends and corners."""

    colour: str
    width: float
    dash: tuple[float, ...] | None
    """The lengths of a dash and of a gap."""


class Glyph(Struct):
    """One shape of a puzzle's picture. A colour is `#rrggbb`."""

    _in_repr = ("layer", "shape", "rule")

    layer: Literal["shading", "tints", "lines", "grid", "cells", "marks", "notes"]
    shape: Shape
    fill: str | None
    stroke: Stroke | None
    rule: RuleKind | None
    clue: int | None
    """The place of its clue in `Rules.clues`."""


class Glyphs(Struct):
    """A puzzle's empty grid and all that is drawn on it."""

    _in_repr = ("margin",)

    margin: float
    """The room that they need all round the grid."""
    paper: str
    glyphs: tuple[Glyph, ...]
    """In the order in which to paint them."""
