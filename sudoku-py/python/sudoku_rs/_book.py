"""Books of puzzles, as PDF."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from . import _native
from ._check import U32, search, text, whole
from ._enums import NoteStyle
from ._picture import Drawable, style_of
from ._puzzle import PuzzleLike, puzzle_of
from ._words import Catalogue

FontLike: TypeAlias = bytes | str | os.PathLike[str]


def book_pdf(
    puzzles: Iterable[Drawable | PuzzleLike],
    *,
    title: str = "",
    subtitle: str = "",
    author: str = "",
    front_matter: bool = True,
    page: str = "a4",
    margin: str = "15mm",
    gutter: str = "0",
    per_page: int = 2,
    first_number: int = 1,
    levels: bool = True,
    sections: bool = False,
    answers: bool = True,
    symbols: str | Sequence[str] = "digits",
    notes: NoteStyle | str = NoteStyle.DIGITS,
    colour: bool = False,
    coordinates: bool | None = None,
    fonts: FontLike | Iterable[FontLike] = (),
    bold_fonts: FontLike | Iterable[FontLike] = (),
    budget: int | None = None,
    language: str | Catalogue = "en",
) -> bytes:
    """The bytes of a PDF book. Each item is printed as it draws itself, a record with its title.

    `page` is a name like "a5" or "letter", or a size like "6x9in". `margin` and `gutter` are in
    mm, cm, in or pt. `per_page` is 1, 2, 4 or 6. With a title and `front_matter` the book opens
    with a title page, the contents and the rules. `levels` labels each puzzle, `sections` gathers
    them by level, and `answers` adds a key; with any of these, each puzzle must have one solution.
    Fonts are files or their bytes, and are tried in order before the built-in ones, which have
    no Japanese. `language` is that of the headings and the instructions.

    >>> book_pdf(["1.....2..3.....4"], title="Tiny", page="6x9in", gutter="6mm")[:4]
    b'%PDF'
    """
    if isinstance(puzzles, str | Drawable):
        raise TypeError("a book takes a collection of puzzles: put a single one in a list")
    design = {
        "title": text("title", title),
        "subtitle": text("subtitle", subtitle),
        "author": text("author", author),
        "front_matter": bool(front_matter),
        "page": text("page", page),
        "margin": text("margin", margin),
        "gutter": text("gutter", gutter),
        "per_page": whole("per_page", per_page, 1, 6),
        "first_number": whole("first_number", first_number, 0, U32),
        "levels": bool(levels),
        "sections": bool(sections),
        "answers": bool(answers),
        "catalogue": (language if isinstance(language, Catalogue) else Catalogue(language))._core,
        "fonts": _font_files(fonts),
        "bold_fonts": _font_files(bold_fonts),
    }
    pictures = [
        (item if isinstance(item, Drawable) else puzzle_of(item))._picture()
        for item in islice(puzzles, _native.MAX_BOOK_PUZZLES + 1)
    ]
    style = style_of(symbols, notes, colour, coordinates)
    return _native.book_pdf(pictures, design, style, search(budget))


def _font_files(fonts: FontLike | Iterable[FontLike]) -> list[bytes]:
    each = [fonts] if isinstance(fonts, bytes | str | os.PathLike) else fonts
    return [font if isinstance(font, bytes) else _read(font) for font in each]


def _read(path: str | os.PathLike[str]) -> bytes:
    with open(os.fspath(path), "rb") as file:
        return file.read(_native.MAX_FONT_BYTES + 1)
