"""What a player can choose about a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from ._enums import ClockStart, HintStyle, KeyLayout, MistakeTiming

_NAMED = {"keys": KeyLayout, "mistakes": MistakeTiming, "clock": ClockStart, "hints": HintStyle}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A player's choices. Wherever they are taken, a dict of those to change does too.

    >>> Settings(hints="step").hints
    HintStyle.STEP
    """

    keys: KeyLayout | str = KeyLayout.BASIC
    """With "extended", keys also select many cells, and write corner marks and colours."""
    digit_first: bool = False
    """A digit's key or button takes up that digit, and each tap writes it."""
    highlight_notes: bool = False
    """The view marks the notes that match the held digit, or else the picked cell's."""
    remove_notes: bool = True
    """A pen digit takes that note from its peers."""
    keep_notes: bool = False
    """The notes that a pen digit takes, from its cell and its peers, come back when it goes."""
    auto_candidates: bool = False
    """The notes are the digits that no peer holds, less those that the player has struck out."""
    show_clashes: bool = True
    mistakes: MistakeTiming | str = MistakeTiming.ON_REQUEST
    count_mistakes: bool = False
    """Mistakes are counted as they are marked. Marking them at once or a limit implies this."""
    mistake_limit: int | None = None
    """The game is lost at this many mistakes."""
    clock: ClockStart | str = ClockStart.FIRST_MOVE
    strict_pause: bool = False
    """A paused game shows an empty grid, and refuses input and help."""
    hints: HintStyle | str = HintStyle.PLACEMENT
    log: bool = False
    """The game keeps a timed log, for replay and statistics. Turning it off discards the log."""

    def __post_init__(self) -> None:
        for name, kind in _NAMED.items():
            object.__setattr__(self, name, kind(getattr(self, name)))

    @classmethod
    def _read(cls, data: dict[str, Any]) -> Settings:
        return cls(**data)


SettingsLike = Settings | Mapping[str, Any]


def changes_of(settings: SettingsLike) -> dict[str, Any]:
    return asdict(settings) if isinstance(settings, Settings) else {**settings}
