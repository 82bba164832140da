"""Things that draw themselves, in a notebook or as SVG text."""

from __future__ import annotations

from collections.abc import Sequence

from . import _native
from ._check import text, whole
from ._enums import LineWeight, NoteStyle, Theme
from ._json import dumps

_MAX_WIDTH = 2**16 - 1


class Svg(str):
    """An SVG document. A notebook shows it as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


class Drawable:
    """A puzzle, record, position, step, sheet, game or view. A notebook shows it as a picture."""

    __slots__ = ()

    def _picture(self) -> _native.Picture:
        raise NotImplementedError

    def svg(
        self,
        *,
        title: str | None = None,
        caption: str | None = None,
        symbols: str | Sequence[str] = "digits",
        notes: NoteStyle | str = NoteStyle.DIGITS,
        colour: bool = True,
        coordinates: bool | None = None,
        width: int | None = None,
        theme: Theme | str = Theme.LIGHT,
        clear: bool = False,
        lines: LineWeight | str | None = None,
        bold_givens: bool | None = None,
    ) -> Svg:
        """Its picture, with `title` above and `caption` below, `width` pixels wide.

        `symbols` is "digits", "numbers", "letters" or "colours", or one symbol for each digit, as
        in "♠♥♦♣" or ["do", "re", "mi", "#ff8800"]. Without `colour` it is in black and greys.
        `coordinates` numbers the rows and columns, which by default only a step does. A `clear`
        picture has no background. `lines` is "light", "normal" or "heavy".
        """
        picture = self._picture().labelled(
            None if title is None else text("title", title),
            None if caption is None else text("caption", caption),
        )
        style = style_of(
            symbols, notes, colour, coordinates, lines, bold_givens, width, theme, clear
        )
        return Svg(picture.svg(style))

    def _repr_svg_(self) -> str:
        return str(self.svg())


def style_of(
    symbols: str | Sequence[str],
    notes: NoteStyle | str,
    colour: bool,
    coordinates: bool | None,
    lines: LineWeight | str | None,
    bold_givens: bool | None,
    width: int | None = None,
    theme: Theme | str = Theme.LIGHT,
    clear: bool = False,
) -> _native.Style:
    form = {
        "notes": NoteStyle(notes),
        "colour": bool(colour),
        "coordinates": None if coordinates is None else bool(coordinates),
        "lines": None if lines is None else LineWeight(lines),
        "bold_givens": None if bold_givens is None else bool(bold_givens),
        "width": None if width is None else whole("width", width, 1, _MAX_WIDTH),
        "theme": Theme(theme),
        "clear": bool(clear),
    }
    if isinstance(symbols, str):
        return _native.Style(dumps(form), text("symbols", symbols))
    return _native.Style(dumps(form), [text("a symbol", symbol) for symbol in symbols])
