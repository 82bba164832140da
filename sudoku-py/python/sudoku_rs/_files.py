"""Reading the files that people have, and writing them."""

from __future__ import annotations

import io
import os
import secrets
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import IO, Any

from . import _native
from ._check import text
from ._enums import Format
from ._errors import InvalidArgument, InvalidPuzzle, ReadError
from ._puzzle import Puzzle, PuzzleLike
from ._record import Record
from ._rules import RulesLike, rules_of
from ._words import Catalogue, catalogue_of

File = str | os.PathLike[str] | IO[bytes] | IO[str]
OnError = Callable[[ReadError], object]

_CHUNK = 1 << 16
_SUFFIXES = {f".{format}": format for format in Format} | {
    ".txt": Format.LINES,
    ".xml": Format.OPENSUDOKU,
}


def read_file(
    file: File,
    *,
    format: Format | str | None = None,
    column: str | None = None,
    rules: RulesLike | None = None,
    live: bool = False,
    meanings: Mapping[str, str] | None = None,
    partial: bool = False,
    on_error: OnError | None = None,
) -> Iterator[Record]:
    """Streams the puzzles of a path or an open file. The encoding and the format are detected.

    - `format`: settles what detection would have to guess
    - `column`: the column of a table that holds the puzzles
    - `rules`: for every puzzle that the file has no rules for
    - `live`: the file may pause to wait for an answer, as a pipe can, so no line is read ahead
    - `meanings`: what a link's drawings mean, such as `{"green": "whisper"}`
    - `partial`: takes what can be read of a link that is not understood; see the record's `notes`
    - `on_error`: gets the `ReadError` of each damaged record, and reading goes on; without it the
      first one is raised
    """
    options = (
        None if format is None else Format(format),
        None if column is None else text("column", column),
        None if rules is None else rules_of(rules)._core,
        bool(live),
        {text("meanings", look): text("meanings", rule) for look, rule in (meanings or {}).items()},
        bool(partial),
    )

    def records(opened: IO[Any]) -> Iterator[Record]:
        read = opened.readline if live else opened.read
        reader = _native.Reader(lambda: _encoded(read(_CHUNK)), *options)
        while (found := reader.read()) is not None:
            if isinstance(found, _native.Record):
                yield Record._of(found)
            elif on_error is None:
                raise ReadError(*found)
            else:
                on_error(ReadError(*found))

    def records_at(path: str | os.PathLike[str]) -> Iterator[Record]:
        with open(path, "rb") as opened:
            yield from records(opened)

    if isinstance(file, str) and file.startswith(("https://", "http://")):
        raise InvalidArgument("this is a link, and not a path: `read_text` opens it")
    return records_at(file) if isinstance(file, (str, os.PathLike)) else records(file)


def read_text(
    source: str | bytes,
    *,
    format: Format | str | None = None,
    column: str | None = None,
    rules: RulesLike | None = None,
    meanings: Mapping[str, str] | None = None,
    partial: bool = False,
    on_error: OnError | None = None,
) -> Iterator[Record]:
    """Like `read_file`, for a file's contents or a link."""
    file = io.BytesIO(_encoded(source))
    return read_file(
        file,
        format=format,
        column=column,
        rules=rules,
        meanings=meanings,
        partial=partial,
        on_error=on_error,
    )


def only_record(
    source: str | bytes, *, format: Format | None = None, rules: RulesLike | None = None
) -> Record:
    records = list(islice(read_text(source, format=format, rules=rules), 2))
    if len(records) != 1:
        raise InvalidPuzzle(f"the text has {'more than one' if records else 'no'} puzzle")
    return records[0]


def write_file(
    file: File,
    puzzles: Record | Puzzle | Iterable[Record | PuzzleLike],
    *,
    format: Format | str | None = None,
    language: str | Catalogue = "en",
) -> None:
    """Streams puzzles or records to a path or an open file. A path's suffix names the format.

    A format keeps what it has room for, but raises `UnsupportedFormat` rather than drop a rule.
    A file at a path is replaced only once all has been written. A link states its rules in
    `language`.
    """
    if not isinstance(file, (str, os.PathLike)):
        opened: IO[Any] = file
        for chunk in _chunks(puzzles, Format.LINES if format is None else Format(format), language):
            opened.write(chunk.decode() if isinstance(opened, io.TextIOBase) else chunk)
        return

    format = _SUFFIXES.get(Path(file).suffix.lower()) if format is None else Format(format)
    if format is None:
        raise InvalidArgument(f"the suffix of {os.fspath(file)!r} names no format: pass `format`")
    _replace(Path(file), _chunks(puzzles, format, language))


def write_text(
    puzzles: Record | Puzzle | Iterable[Record | PuzzleLike],
    *,
    format: Format | str = Format.LINES,
    language: str | Catalogue = "en",
) -> str:
    """The contents of a file of one puzzle or record, or of many."""
    return b"".join(_chunks(puzzles, Format(format), language)).decode()


def _encoded(data: str | bytes) -> bytes:
    return data.encode(errors="surrogatepass") if isinstance(data, str) else data


def _chunks(
    puzzles: Record | Puzzle | Iterable[Record | PuzzleLike],
    format: Format,
    language: str | Catalogue,
) -> Iterator[bytes]:
    writer = _native.Writer(format, catalogue_of(language)._core)
    for it in [puzzles] if isinstance(puzzles, (Record, Puzzle, str)) else puzzles:
        yield writer.write((it if isinstance(it, Record) else Record(it))._core)
    yield writer.finish()


def _replace(path: Path, chunks: Iterable[bytes]) -> None:
    if path.exists() and not path.is_file():  # A pipe or a device is written to, not replaced.
        with path.open("wb") as opened:
            opened.writelines(chunks)
        return
    path = path.resolve()
    # The puzzles may be hours in coming, and a file with no name goes when its process is killed.
    with _unnamed_beside(path) as gathered:
        gathered.writelines(chunks)
        gathered.seek(0)
        _put_at(path, gathered)


def _unnamed_beside(path: Path) -> IO[bytes]:
    try:
        return tempfile.TemporaryFile(dir=path.parent)
    except OSError as cause:
        raise OSError(cause.errno, cause.strerror, str(path)) from None


def _put_at(path: Path, contents: IO[bytes]) -> None:
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as opened:
            shutil.copyfileobj(contents, opened)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
