"""A connection to a table, in each of the two ways that a page can speak to one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import sudoku_rs as sk

from .link import Link
from .messages import BadMessage, Message, field, frame, now

# After any other event a thin page is sent a whole view, so that it never has to apply one.
FREQUENT_EVENTS = ("moved", "progress")


class Guest(ABC):
    def __init__(self, who: str, link: Link) -> None:
        self.who = who
        self.link = link

    @abstractmethod
    def show(self, view: sk.TableView) -> None:
        """Sends the whole table."""

    @abstractmethod
    def hear(self, reply: sk.Reply | None, events: Sequence[sk.Event]) -> None:
        """Passes on a change that has been stored. The reply is only for its sender."""

    def request_in(self, message: Message) -> sk.Request | Message | None:
        """What a message asks of the table, if anything."""
        if message.get("type") != "command":
            raise BadMessage("a table has no message of that type")
        return field(message, "command", dict)

    @abstractmethod
    def answered(self, refusal: sk.Refused | None) -> None:
        """The table has dealt with its latest message."""


class ClientGuest(Guest):
    """A page with a race client of its own, which is sent the engine's messages as they are."""

    def show(self, view: sk.TableView) -> None:
        self.link.send(view.to_json())

    def hear(self, reply: sk.Reply | None, events: Sequence[sk.Event]) -> None:
        for message in ([reply] if reply else []) + list(events):
            self.link.send(message.to_json())

    def answered(self, refusal: sk.Refused | None) -> None:
        """Its reply has said it all."""


class ThinGuest(Guest):
    """A page with no engine. A race client here turns its taps and keys into cells to draw."""

    _client: sk.RaceClient

    def show(self, view: sk.TableView) -> None:
        self._client = sk.RaceClient(view, now=now())
        self._send_table()

    def hear(self, reply: sk.Reply | None, events: Sequence[sk.Event]) -> None:
        if reply:
            self._client.receive(reply, now=now())
        for event in events:
            self._client.receive(event, now=now())
            if event.type != "moved":
                self.link.send(frame("event", event=event))
        has_left = any(event.type == "left" and event.id == self.who for event in events)
        if not has_left and any(event.type not in FREQUENT_EVENTS for event in events):
            self._send_table()

    def request_in(self, message: Message) -> sk.Request | Message | None:
        if message.get("type") == "input":
            return self._client.input(field(message, "input", dict))
        return super().request_in(message)

    def answered(self, refusal: sk.Refused | None) -> None:
        if refusal:
            self.link.send(frame("refused", message=str(refusal)))
        else:
            self.link.send(frame("sheet", sheet=self._client.sheet_view()))

    def _send_table(self) -> None:
        view = self._client.table_view(now=now())
        self.link.send(frame("table", view=view, sheet=self._client.sheet_view()))
