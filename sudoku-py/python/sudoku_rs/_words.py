"""What the engine says to a player, as data and in other languages."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any, TypeVar, cast

from . import _native
from ._call import ask, make
from ._cell import Cell
from ._check import text
from ._enums import HouseKind, Level, RuleKind, Technique
from ._errors import Refused
from ._json import Struct

_S = TypeVar("_S", bound=Struct)


class Words(Struct):
    """Something to say: the key of a sentence or a phrase, and the facts that it states."""

    _in_repr = ("key",)

    key: str

    @cached_property
    def args(self) -> dict[str, object]:
        """Each is a number, a `Cell`, text, `Words`, a tuple of such values, or a house.

        A house is its kind, its number and, among overlapping grids, the `Words` that name its
        grid, or else None.
        """
        return {name: _value(value) for name, value in self._fields()["args"].items()}

    def __str__(self) -> str:
        return Catalogue().text(self)


def _value(form: Mapping[str, Any]) -> object:
    ((kind, value),) = form.items()
    match kind:
        case "cell":
            return Cell(*value)
        case "house":
            grid = value.get("grid")
            return HouseKind(value["kind"]), value["number"], grid and Words._read(grid)
        case "words":
            return Words._read(value)
        case "list":
            return tuple(map(_value, value["items"]))
    return value


def verbatim(said: str) -> Words:
    """The words of something that an earlier release stored, which has only its English."""
    return Words._read({"key": "text", "args": {"text": {"text": said}}})


class Worded(Struct):
    @cached_property
    def words(self) -> Words:
        """What it says, for a `Catalogue` to put in any language."""
        fields = self._fields()
        if "words" in fields:
            return Words._read(fields["words"])
        return verbatim(fields.get("text") or fields.get("message", ""))


class Catalogue:
    """The wording of every message in one language.

    The engine has "en", and the model-translated "es" and "ja". `source` is Fluent text of your
    own, for any language; what it lacks comes from the engine's catalogue, or else from English.

    >>> step = Puzzle(".143342143121234").explain()[0]
    >>> Catalogue("es").text(step)
    'En la caja 1, solo f1c1 está vacía y solo falta el 2, así que f1c1 es 2.'
    >>> Catalogue("en", "step = { $result }!").text(step)
    'r1c1 is 2!'
    """

    def __init__(self, language: str = "en", source: str | None = None) -> None:
        self._language = text("language", language)
        self._source = None if source is None else text("source", source)
        self._core: _native.Catalogue = make("catalogue.new", language=language, source=source)

    @staticmethod
    def sources() -> dict[str, str]:
        """The Fluent text of the engine's catalogues, by language, to start a translation from."""
        return cast("dict[str, str]", ask("languages"))

    @property
    def language(self) -> str:
        """Its language's tag."""
        return self._language

    def text(self, what: Words | Worded | Refused | Technique | Level | RuleKind) -> str:
        """The sentence of a step, a hint's view or a refusal; or a name as a heading."""
        if isinstance(what, str):
            return self._term(what)["title"]
        words = getattr(what, "words", what)
        if not isinstance(words, Words):
            raise TypeError(f"a {type(what).__name__} has no words")
        return cast("str", self._ask("catalogue.text", words=words._fields()))

    def describe(self, what: Technique | Level | RuleKind) -> str:
        """A paragraph that teaches a technique, or says what a level or a rule asks of a player."""
        return self._term(what)["description"]

    def translate(self, value: _S) -> _S:
        """A copy of a step, an explanation, a view or a reply, with its text in this language."""
        if not isinstance(value, Struct):
            raise TypeError(f"a {type(value).__name__} is not one of the engine's values")
        context = {name: it for name, it in vars(value).items() if name.startswith("_")}
        context.pop("_json", None)
        context["_data"] = self._ask("catalogue.translate", value=value._fields())
        translated = object.__new__(type(value))
        vars(translated).update(context)
        return translated

    def missing(self) -> list[str]:
        """The keys of the messages that it gives in English, for want of its own."""
        return cast("list[str]", self._ask("catalogue.missing"))

    @cached_property
    def _glossary(self) -> Any:
        return self._ask("catalogue.glossary")

    def _term(self, what: Technique | Level | RuleKind) -> dict[str, str]:
        families: dict[type, str] = {Technique: "techniques", Level: "levels", RuleKind: "rules"}
        if type(what) not in families:
            # A string will not do, since "skyscraper" is both a technique and a rule.
            raise TypeError(f"expected a Technique, a Level or a RuleKind, not {what!r:.40}")
        return cast("dict[str, str]", self._glossary[families[type(what)]][what])

    def _ask(self, name: str, /, **arguments: Any) -> Any:
        return ask(name, self._core, **arguments)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Catalogue):
            return NotImplemented
        return (self._language, self._source) == (other._language, other._source)

    def __hash__(self) -> int:
        return hash((self._language, self._source))

    def __reduce__(self) -> tuple[type[Catalogue], tuple[str, str | None]]:
        return type(self), (self._language, self._source)

    def __repr__(self) -> str:
        return f"<Catalogue {self._language}>"


def catalogue_of(language: str | Catalogue) -> Catalogue:
    return language if isinstance(language, Catalogue) else Catalogue(language)
