import pytest
import sudoku_rs as sk
from scenarios import FILES, Scene, lines_of


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_call_gives_what_is_recorded(path):
    scene = Scene()
    for number, line in enumerate(lines_of(path), 1):
        assert scene.call(line) == line["gives"], f"line {number}"


def test_the_scenarios_apply_every_command_and_cause_every_event_and_ending():
    lines = [line for path in FILES for line in lines_of(path)]
    outcomes = [line for line in lines if line["call"] in ("table.handle", "table.tick")]
    applied = [it for it in outcomes if it["gives"]["reply"]["status"] == "applied"]
    events = [sent["event"] for line in outcomes for sent in line["gives"]["events"]]
    views = [line["gives"] for line in lines if line["call"] == "game.view"]
    assert {line["with"]["type"] for line in applied if "with" in line} == set(sk.CommandKind)
    assert {event["type"] for event in events} == set(sk.EventKind)
    assert {it["result"]["reason"] for it in events if it["type"] == "finished"} == set(sk.Ending)
    assert {view["status"] for view in views} == set(sk.GameStatus)
