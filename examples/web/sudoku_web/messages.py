"""Reading what a page sends, and writing what it is sent."""

import json
import time
from typing import Any, Protocol, TypeVar

Message = dict[str, Any]
T = TypeVar("T")


class BadMessage(ValueError):
    """A message that cannot be acted on. Its text is for the sender."""


class HasJson(Protocol):
    def to_json(self) -> str: ...


def now() -> int:
    """The time that the engine is told, in milliseconds."""
    return time.monotonic_ns() // 1_000_000


def parse(text: str | bytes) -> Message:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadMessage(f"the message is not JSON: {error}") from None
    if not isinstance(message, dict):
        raise BadMessage("a message must be a JSON object")
    return message


def field(message: Message, name: str, kind: type[T]) -> T:
    value = message.get(name)
    if not isinstance(value, kind):
        raise BadMessage(f"the message needs `{name}`, of type {kind.__name__}")
    return value


def frame(kind: str, /, **fields: HasJson | str | int | list[str] | None) -> str:
    """One message for a page. The engine's objects write their own JSON, which is not reparsed."""
    parts = [f'"type":"{kind}"']
    for name, value in fields.items():
        if value is None or isinstance(value, (str, int, list)):
            parts.append(f'"{name}":{json.dumps(value)}')
        else:
            parts.append(f'"{name}":{value.to_json()}')
    return f"{{{','.join(parts)}}}"
