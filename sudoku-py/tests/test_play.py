"""Games, sheets, tables and clients. The engine's own tests cover their rules."""

import copy
import pickle
import time

import pytest
import sudoku_rs as sk

TINY = sk.Puzzle("1.....2..3.....4")
TWINS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


def answers(puzzle):
    return [(cell, digit) for cell, digit in puzzle.solve().items() if not puzzle[cell]]


def assert_every_field_is_an_attribute(record):
    for name in record.to_dict().keys() - {"version", "type", "history"}:
        value = getattr(record, name)
        for part in value if isinstance(value, tuple) else [value]:
            if hasattr(part, "_fields") and hasattr(part, "to_dict"):
                assert_every_field_is_an_attribute(part)


def test_moves_report_what_they_changed():
    game = sk.Game(TINY)
    assert game.pencil((0, 2), 1, now=0).notes == {(0, 2)}
    change = game.pen((0, 1), 1, now=10)
    assert (change.digit.cell, change.digit.before, change.digit.after) == ((0, 1), None, 1)
    assert change.cells == {(0, 0), (0, 1), (0, 2)}
    assert not game.pen((0, 0), 3, now=20)
    assert game.check() == {(0, 1)}
    view = game.view(now=30)
    assert view[0, 1] is view.cells[1] and view[0, 1].clash and view[0, 1].mistake
    assert (view.remaining, view.elapsed_ms) == ((2, 3, 3, 3), 30)
    assert game.undo(now=40).digit.after is None and game.redo(now=50).digit.after == 1
    with pytest.raises(AttributeError):
        view.elapsed_ms = 0


def test_a_game_ends_and_only_then_gives_its_solution():
    game = sk.Game(TINY)
    for cell, digit in answers(TINY):
        assert game.solution is None
        game.tap(cell)
        game.key(str(digit))
    assert (game.status, game.solution) == (sk.GameStatus.SOLVED, TINY.solve())
    with pytest.raises(sk.GameOver):
        game.undo()


def test_now_defaults_to_the_monotonic_clock(monkeypatch):
    game = sk.Game(TINY)
    monkeypatch.setattr(time, "monotonic_ns", lambda: 5_000_000_000)
    game.pen((0, 1), 2)
    monkeypatch.setattr(time, "monotonic_ns", lambda: 7_500_000_000)
    assert game.view().elapsed_ms == 2500


def test_a_hint_has_steps_that_place_its_digit(puzzle):
    game = sk.Game(puzzle)
    while (hint := game.hint()).technique.level == "easy":
        game.apply_hint()
    assert hint.steps[-1].placements == ((hint.cell, hint.digit),)
    assert hint.steps[0].position.digits == game.digits
    assert game.view().hint.steps == ()
    game.hint(), game.hint()
    assert game.view().hint.steps == hint.steps
    assert_every_field_is_an_attribute(game.view())


def test_a_hint_that_spends_its_budget_changes_nothing():
    line = "..9..87......6.....2.3...8.....3.8.......54.9.8.....2..6.4..59.4...872.3..8..9..."
    game = sk.Game(line)
    with pytest.raises(sk.BudgetSpent):
        while game.apply_hint(now=0, budget=0):
            save = game.save(now=0)
    with pytest.raises(sk.BudgetSpent):
        game.hint(budget=0)
    assert game.save(now=0) == save and game.hint().technique == "what_if"


@pytest.mark.parametrize("twin_of", TWINS)
def test_a_copy_of_a_game_goes_on_alone_on_the_same_clock(twin_of):
    game = sk.Game(TINY)
    game.pen((0, 1), 2, now=1000)
    game.pencil((0, 2), 3, now=3000)
    twin = twin_of(game)
    assert twin.view(now=4000) == game.view(now=4000)
    assert twin.undo(now=5000) and game.view(now=5000)[0, 2].notes == (3,)


@pytest.mark.parametrize("twin_of", TWINS)
def test_a_sheet_takes_any_puzzle_and_is_copied_with_its_history(twin_of):
    sheet = sk.Sheet("." * 16)
    sheet.tap((1, 1))
    sheet.key("3")
    twin = twin_of(sheet)
    assert twin.view() == sheet.view()
    assert twin.undo().digit.before == 3 == sheet.digits[1, 1]


def test_a_sheet_reports_the_changes_that_a_game_does():
    sheet, game = sk.Sheet(TINY), sk.Game(TINY)
    assert sheet.tap((0, 1)).cells == game.tap((0, 1)).cells != set()
    for key in ("2", "right", "n", "1", "escape"):
        assert sheet.key(key).cells == game.key(key).cells


@pytest.mark.parametrize("twin_of", TWINS)
def test_a_sheet_undoes_only_as_far_as_its_history_cap(twin_of):
    sheet = sk.Sheet(TINY, history_cap=2)
    for digit in (1, 2, 3):
        sheet.pen((0, 1), digit)
    for it in (twin_of(sheet), sheet):
        assert [bool(it.undo()) for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize("twin_of", TWINS)
def test_a_copy_of_a_table_goes_on_alone_with_everyone_connected(twin_of, racing):
    racing.pen("bo", *answers(racing.view("bo", now=0).puzzle)[0], now=500)
    twin = twin_of(racing)
    assert twin.view("bo", now=900) == racing.view("bo", now=900)
    twin.resign("bo", now=1000)
    assert (twin.phase, racing.phase) == ("finished", "racing")


@pytest.mark.parametrize("kind", sk.CommandKind)
def test_each_command_has_a_typed_method(kind, racing, monkeypatch):
    arguments = {
        "unseat": {"id": "bo"},
        "set_level": {"level": "hard"},
        "pen": {"cell": (0, 1), "digit": 2},
        "pencil": {"cell": (0, 1), "digit": 2},
        "erase": {"cell": (0, 1)},
        "centre": {"cells": [(0, 1)], "digit": 2},
        "corner": {"cells": [(0, 1)], "digit": 2},
        "colour": {"cells": [(0, 1)], "colour": 9},
        "note_colour": {"cells": [(0, 1)], "digit": 2, "colour": 9},
    }.get(kind, {})
    monkeypatch.setattr(racing, "handle", lambda who, command, now: (who, command, now))
    who, command, now = getattr(racing, kind)("ann", *arguments.values(), now=5)
    assert (who, now) == ("ann", 5)
    assert sk.Request.from_dict(command) == sk.Request.from_dict({"type": kind, **arguments})


def test_a_refusal_carries_the_events_of_deadlines_that_had_passed(racing):
    racing.disconnect("bo", now=100)
    assert racing.next_deadline == 100 + sk.GRACE_MS
    with pytest.raises(sk.Refused) as raised:
        racing.handle("ann", "\ud800", now=100_000)
    assert raised.value.kind is sk.RefusalKind.MALFORMED
    assert "finished" in [event.type for _, event in raised.value.outcome.events]


def test_a_table_is_recovered_from_its_snapshot_and_journal(racing):
    snapshot = racing.save(now=0)
    cell, digit = answers(racing.view("bo", now=0).puzzle)[0]
    entry = racing.pen("bo", cell, digit, now=10).journal_entry
    for journal in ([entry], [entry.to_json()]):
        view = sk.Table.recover(snapshot, journal, now=0).view("bo", now=0)
        assert view.you.sheet[cell].digit == digit and view.seats[1].away_ms == 0


def test_a_table_is_restored_with_everyone_away_or_still_connected(racing):
    for restore, away_ms in ((sk.Table.restore, 5), (sk.Table.restore_connected, None)):
        view = restore(racing.save(now=700), now=0).view("bo", now=5)
        assert (view.elapsed_ms, view.seats[1].away_ms) == (705, away_ms)


def test_a_client_races_to_the_end_over_json(racing):
    client = sk.RaceClient(racing.view("bo", now=0).to_json(), now=0)
    for cell, digit in answers(client.puzzle):
        assert client.tap(cell) is None
        request = client.key(str(digit))
        assert client.pending == (request,) and client.sheet_view()[cell].digit == digit
        outcome = racing.handle("bo", request.to_json(), now=1)
        for message in [*(event for to, event in outcome.events if "bo" in to), outcome.reply]:
            assert type(message).from_json(message.to_json()) == message
            assert_every_field_is_an_attribute(message)
            client.receive(message.to_json(), now=1)
    view = racing.view("bo", now=1)
    assert client.table_view(now=1) == view and view.result.winner == "bo"
    assert sk.RaceLog.from_json(racing.log.to_json()).replay() == view.result
    assert_every_field_is_an_attribute(view)
    assert_every_field_is_an_attribute(racing.log)


def test_a_client_is_copied_but_says_why_it_is_not_pickled(racing):
    client = sk.RaceClient(racing.view("bo", now=0), now=0)
    request = client.pen(*answers(client.puzzle)[0])
    assert copy.copy(client).pending == copy.deepcopy(client).pending == (request,)
    with pytest.raises(TypeError, match="make a new client from the table's next view"):
        pickle.dumps(client)


def test_no_repr_shows_a_solution_or_a_seed(racing):
    puzzle = racing.view("bo", now=0).puzzle
    outcome, dealt = racing.resign("bo", now=1), sk.deal_many("easy", 1, seed=987654321)
    shown = repr([racing, outcome, racing.log, racing.view("bo", now=1), sk.Game(puzzle), dealt])
    assert str(puzzle.solve()) not in shown and str(dealt.solutions[0]) not in shown
    assert dealt.seed not in shown
