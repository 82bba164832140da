"""The games and races that Rust, C and JavaScript run too: requests, each with its reply."""

import json
from pathlib import Path

import pytest
import sudoku_rs as sk
from sudoku_rs import _native

FILES = sorted((Path(__file__).parents[2] / "sudoku-engine/tests/scenarios").glob("*.jsonl"))


def calls_of(path):
    lines = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return list(zip(lines[::2], lines[1::2], strict=True))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_call_gives_what_is_recorded(path):
    session = _native.Session()
    for request, reply in calls_of(path):
        # An error names its column, so the request must be spaced as it was recorded.
        line = json.dumps(request, separators=(",", ":"))
        worked, text = session.call(line, None, False)
        assert ({"gives": json.loads(text)} if worked else json.loads(text)) == reply, request


def test_the_scenarios_apply_every_command_and_cause_every_event_and_ending():
    calls = [{**request, **reply} for path in FILES for request, reply in calls_of(path)]
    outcomes = [it for it in calls if it["call"] in ("table.handle", "table.tick")]
    applied = [it["with"] for it in outcomes if it["gives"]["reply"]["status"] == "applied"]
    events = [sent["event"] for it in outcomes for sent in it["gives"]["events"]]
    views = [it["gives"] for it in calls if it["call"] == "game.view"]
    assert {it["command"]["type"] for it in applied if "command" in it} == set(sk.CommandKind)
    assert {event["type"] for event in events} == set(sk.EventKind)
    assert {it["result"]["reason"] for it in events if it["type"] == "finished"} == set(sk.Ending)
    assert {view["status"] for view in views} == set(sk.GameStatus)
