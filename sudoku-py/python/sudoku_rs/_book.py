"""Books of puzzles as PDF, and batches of images."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any, TypeAlias, TypeVar

from . import _native
from ._book_part import BookPart
from ._call import ask
from ._check import U32, search, text, whole
from ._enums import ImageFormat, Level, LineWeight, NoteStyle, Theme
from ._errors import InvalidArgument
from ._json import Struct, dumps
from ._meta import MetaPuzzle
from ._picture import Drawable, style_of
from ._puzzle import PuzzleLike, puzzle_of
from ._record import Record
from ._task import Progress, checked_progress
from ._words import Catalogue, catalogue_of

FontLike: TypeAlias = bytes | str | os.PathLike[str]

_T = TypeVar("_T")
_NAMED_REPEATS = 10


@dataclass(frozen=True, kw_only=True)
class BookImage:
    """The file of one puzzle or answer, with a `name` such as "answer-007.png"."""

    name: str
    level: str | None
    data: bytes = field(repr=False)


class RepeatedPuzzle(Struct):
    """A puzzle that has come before."""

    place: int
    """Its place among the puzzles, from 0."""
    earlier: int
    """The place of the one that it repeats."""
    is_identical: bool
    """Whether they are the very same, and not just equivalent."""


class RepeatWarning(UserWarning):
    """A puzzle was printed twice, as it was or in disguise."""


def book_pdf(
    puzzles: Iterable[Drawable | PuzzleLike] | Iterable[BookPart],
    *,
    title: str = "",
    subtitle: str = "",
    author: str = "",
    front_matter: bool = True,
    rules: bool | None = None,
    large_print: bool = False,
    page: str = "a4",
    margin: str = "15mm",
    gutter: str = "0",
    per_page: int = 2,
    first_number: int = 1,
    levels: bool = True,
    level_names: Mapping[str, str] | None = None,
    sections: bool = False,
    answers: bool = True,
    answers_per_page: int = 12,
    symbols: str | Sequence[str] = "digits",
    notes: NoteStyle | str = NoteStyle.DIGITS,
    colour: bool = False,
    coordinates: bool | None = None,
    lines: LineWeight | str | None = None,
    bold_givens: bool | None = None,
    fonts: FontLike | Iterable[FontLike] = (),
    bold_fonts: FontLike | Iterable[FontLike] = (),
    budget: int | None = None,
    language: str | Catalogue = "en",
    progress: Progress | None = None,
) -> bytes:
    """The bytes of a PDF book. Each item is printed as it draws itself, a record with its title.

    The items may instead be `BookPart`s: sections, and pages of your own. `page` is a name like
    "a5" or "letter", or a size like "6x9in". `margin` and `gutter` are in mm, cm, in or pt.
    `per_page` is 1, 2, 4 or 6. With a title and `front_matter` the book opens with a title page and
    the contents. `rules`, which by default follows `front_matter`, says how to play each kind of
    puzzle where it first appears. `large_print` has words and digits of at least 16 points.
    `levels` labels each puzzle, `sections` gathers them by level, and `answers` adds a key; with
    any of these, each puzzle must have one solution. Fonts are files or their bytes, and are tried
    in order before the built-in ones, which have no Japanese. `language` is that of the headings
    and the instructions. `progress` is called with how many more puzzles are done. Puzzles that
    repeat an earlier one give a `RepeatWarning`.

    >>> book_pdf(["1.....2..3.....4"], title="Tiny", page="6x9in", gutter="6mm")[:4]
    b'%PDF'
    """
    pictures, parts = _contents(puzzles)
    pages = {
        "title": text("title", title),
        "subtitle": text("subtitle", subtitle),
        "author": text("author", author),
        "front_matter": bool(front_matter),
        "rules": None if rules is None else bool(rules),
        "large_print": bool(large_print),
        "page": text("page", page),
        "margin": text("margin", margin),
        "gutter": text("gutter", gutter),
        "per_page": whole("per_page", per_page, 1, 6),
        "answers_per_page": whole("answers_per_page", answers_per_page, 1, 12),
        "sections": bool(sections),
        "parts": parts,
        **_series(first_number, levels, level_names, answers),
    }
    style = style_of(symbols, notes, colour, coordinates, lines, bold_givens)
    book = _native.Book(
        pictures,
        dumps(pages, InvalidArgument),
        _materials(style, language, fonts, bold_fonts),
        search(budget),
        checked_progress(progress),
    )
    pdf = book.pdf()
    _warn_of_repeats(book)
    return pdf


def book_images(
    puzzles: Iterable[Drawable | PuzzleLike],
    *,
    format: ImageFormat | str = ImageFormat.SVG,
    first_number: int = 1,
    levels: bool = True,
    level_names: Mapping[str, str] | None = None,
    answers: bool = True,
    symbols: str | Sequence[str] = "digits",
    notes: NoteStyle | str = NoteStyle.DIGITS,
    colour: bool = True,
    coordinates: bool | None = None,
    width: int | None = None,
    theme: Theme | str = Theme.LIGHT,
    clear: bool = False,
    lines: LineWeight | str | None = None,
    bold_givens: bool | None = None,
    fonts: FontLike | Iterable[FontLike] = (),
    bold_fonts: FontLike | Iterable[FontLike] = (),
    budget: int | None = None,
    language: str | Catalogue = "en",
    progress: Progress | None = None,
) -> list[BookImage]:
    """An "svg" or "png" file of each puzzle, followed by one of its answer.

    The options are those of `book_pdf` and of a puzzle's `svg`.

    >>> book_images(["1.....2..3.....4"], format="png", width=200)[1]
    BookImage(name='answer-001.png', level='Easy')
    """
    style = style_of(symbols, notes, colour, coordinates, lines, bold_givens, width, theme, clear)
    book = _native.Book(
        _pictures(puzzles, 0),
        dumps(_series(first_number, levels, level_names, answers)),
        _materials(style, language, fonts, bold_fonts),
        search(budget),
        checked_progress(progress),
    )
    images = [
        BookImage(name=name, level=level, data=data)
        for name, level, data in book.images(ImageFormat(format))
    ]
    _warn_of_repeats(book)
    return images


def repeats(puzzles: Iterable[PuzzleLike | Record | MetaPuzzle]) -> list[RepeatedPuzzle]:
    """The puzzles that repeat an earlier one, as it was or in disguise.

    >>> repeats(["1.....2..3.....4", "2.....1..3.....4"])
    [<RepeatedPuzzle place=1 earlier=0>]
    """
    each = (it.puzzle if isinstance(it, Record) else it for it in _collection(puzzles))
    texts = [str(it) if isinstance(it, MetaPuzzle) else puzzle_of(it).to_text() for it in each]
    return list(map(RepeatedPuzzle._read, ask("book.repeats", slow=True, puzzles=texts)))


def _pictures(puzzles: Iterable[Drawable | PuzzleLike], before: int) -> list[_native.Picture]:
    """No more than it takes to tell that, with so many `before` them, there are too many."""
    most = max(_native.MAX_BOOK_PUZZLES + 1 - before, 1)
    return [
        (item if isinstance(item, Drawable) else puzzle_of(item))._picture()
        for item in islice(_collection(puzzles), most)
    ]


def _collection(items: Iterable[_T]) -> Iterator[_T]:
    if isinstance(items, str | Drawable):
        raise TypeError("a book takes a collection of puzzles: put a single one in a list")
    return iter(items)


def _contents(items: Iterable[Any]) -> tuple[list[_native.Picture], list[object] | None]:
    """All the pictures, and the form of any parts, in which a count stands for their puzzles."""
    rest = _collection(items)
    first = list(islice(rest, 1))
    if not any(isinstance(item, BookPart) for item in first):
        return _pictures(chain(first, rest), 0), None
    pictures: list[_native.Picture] = []
    outline: list[object] = []
    for part in chain(first, islice(rest, _native.MAX_BOOK_PARTS)):
        if not isinstance(part, BookPart):
            raise TypeError("a book takes either puzzles or parts, and not both")
        section = None if part.puzzles is None else _pictures(part.puzzles, len(pictures))
        pictures += section or []
        outline.append({**vars(part), "puzzles": None if section is None else len(section)})
    return pictures, outline


def _series(
    first_number: int, levels: bool, level_names: Mapping[str, str] | None, answers: bool
) -> dict[str, object]:
    names = (level_names or {}).items()
    return {
        "first_number": whole("first_number", first_number, 0, U32),
        "levels": bool(levels),
        "level_names": {Level(level): text("a level's name", name) for level, name in names},
        "answers": bool(answers),
    }


def _materials(
    style: _native.Style,
    language: str | Catalogue,
    fonts: FontLike | Iterable[FontLike],
    bold_fonts: FontLike | Iterable[FontLike],
) -> dict[str, object]:
    return {
        "style": style,
        "catalogue": catalogue_of(language)._core,
        "fonts": _font_files(fonts),
        "bold_fonts": _font_files(bold_fonts),
    }


def _warn_of_repeats(book: _native.Book) -> None:
    named = [
        f"puzzle {place + 1} is {'the same as' if same else 'equivalent to'} puzzle {earlier + 1}"
        for place, earlier, same in book.repeats()
    ]
    if len(named) > _NAMED_REPEATS:
        named[_NAMED_REPEATS:] = [f"and {len(named) - _NAMED_REPEATS} more"]
    if named:
        warnings.warn(f"in the input, {'; '.join(named)}", RepeatWarning, stacklevel=3)


def _font_files(fonts: FontLike | Iterable[FontLike]) -> list[bytes]:
    each = [fonts] if isinstance(fonts, bytes | str | os.PathLike) else fonts
    return [font if isinstance(font, bytes) else _read(font) for font in each]


def _read(path: str | os.PathLike[str]) -> bytes:
    with open(os.fspath(path), "rb") as file:
        return file.read(_native.MAX_FONT_BYTES + 1)
