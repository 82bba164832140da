"""Marks, settings, step hints and history in a solo game, and the options of a table."""

import pickle

import pytest
import sudoku_rs as sk

SMALL = ".1....2..3....3."
CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def test_marks_go_on_many_cells_and_survive_a_pickle():
    game, both = sk.Game(CLASSIC), [(0, 2), (0, 3)]
    assert game.play({"type": "corner", "cells": both, "digit": 4}).notes == set(both)
    game.centre(both, 2)
    game.colour(both, 1)
    game.note_colour(both, 4, 7)
    game.select(both)
    view = pickle.loads(pickle.dumps(game)).view()
    cell = view.cells[2]
    assert (cell.corner, cell.notes, cell.colours, cell.note_colours) == ((4,), (2,), (1,), {4: 7})
    assert view.selection == game.key("1").digits == set(both)
    with pytest.raises(sk.IllegalMove, match="colour"):
        game.colour(both, 10)


def test_settings_are_typed_or_a_dict_of_changes():
    assert sk.Game(SMALL).settings == sk.Game(SMALL).view().settings == sk.Settings()
    game = sk.Game(SMALL, settings=sk.Settings(hints="step", mistake_limit=1))
    game.configure({"mistakes": sk.MistakeTiming.AT_ONCE})
    assert game.settings == sk.Settings(hints="step", mistake_limit=1, mistakes="at_once")
    game.pen((0, 0), 4)
    assert (game.status, game.view().mistakes_made) == (sk.GameStatus.LOST, 1)
    game.configure({"mistake_limit": None, "strict_pause": True})
    game.restart()
    game.pause()
    for refused in (game.undo, game.hint):
        with pytest.raises(sk.GamePaused):
            refused()
    with pytest.raises(sk.InvalidArgument, match="hnits"):
        sk.Game(SMALL, settings={"hnits": "step"})


def test_step_hints_finish_a_game_one_undoable_step_at_a_time():
    game = sk.Game(sk.deal("hard", seed=1), settings={"hints": "step"})
    game.fill_notes()
    kinds = set()
    while game.status == "playing":
        hint, before = game.hint(), game.view()
        (step,) = hint.steps
        kinds.add(hint.type)
        assert all(
            step.position.candidates(it.cell) == set(before[it.cell].notes)
            for it in step.eliminations
        )
        game.apply_hint()
        assert all(it.digit not in game.view()[it.cell].notes for it in step.eliminations)
    assert kinds == {"placement", "elimination"}


def test_a_game_keeps_a_log_checkpoints_and_the_apps_data():
    game = sk.Game(SMALL, settings={"log": True})
    game.app_data = '{"day": 3}'
    game.set_checkpoint("start")
    game.pen((0, 0), 4, now=1000)
    game.hint()
    assert game.dismiss_hint() and game.undo_mistakes(now=1500).digits == {(0, 0)}
    game.pen((0, 0), 2, now=2000)
    assert game.clear(now=2100) and not game.return_to_checkpoint("start", now=2200)
    game.finish_singles(now=3000)
    game = sk.Game.load(game.save(now=3000))
    kinds = "start pen hint dismiss_hint undo_mistakes pen clear finish_singles"
    assert [turn.kind for turn in game.log()] == kinds.split()
    assert (game.replay(1)[0, 0].digit, game.replay(99)) == (4, None)
    statistics = game.statistics()
    assert (statistics.mistakes, statistics.placements[1].took_ms) == (1, 1000)
    assert (game.app_data, game.view().checkpoints) == ('{"day": 3}', ("start",))
    assert game.remove_checkpoint("start") and sk.Game(SMALL).log() is None


def test_a_game_starts_from_a_record_or_a_position():
    record = sk.Record(SMALL, progress="2...............", candidates={(0, 2): [3, 4]})
    view = sk.Game(record.puzzle, digits=record.digits, notes=record.candidates).view()
    assert (view[0, 0].digit, view[0, 2].notes, view.can_undo) == (2, (3, 4), False)
    position = sk.Position(CLASSIC, candidates={(0, 2): [2, 4]})
    assert sk.Game.from_position(position).view()[0, 2].notes == (2, 4)
    with pytest.raises(sk.InvalidPuzzle, match="r1c2"):
        sk.Game(SMALL, digits=".2..............")


def test_a_sheet_has_settings_too():
    sheet = sk.Sheet("." * 16)
    sheet.configure({"auto_candidates": True})
    sheet.centre([(0, 0), (0, 1)], 4)
    assert pickle.loads(pickle.dumps(sheet)).view()[0, 1].notes == (1, 2, 3)


def test_a_table_races_a_given_puzzle_with_rich_marks():
    table = sk.Table("ann", level="easy", puzzle=SMALL, rich_marks=True)
    assert table.view("ann").rich_marks and table.view("ann").puzzle_given
    table.join("bo")
    table.ready("bo")
    table.start("ann")
    client = sk.RaceClient(table.view("bo"))
    client.configure({"keys": "extended"})
    client.select([(0, 0), (0, 2)])
    request = client.key("4", shift=True)
    assert (request.type, request.cells) == ("corner", {(0, 0), (0, 2)})
    table.handle("bo", request)
    assert (table.view("bo").you.sheet[0, 2].corner, client.puzzle) == ((4,), sk.Puzzle(SMALL))
    with pytest.raises(sk.MultipleSolutions):
        sk.Table("ann", level="easy", puzzle="." * 16)


def test_one_cell_is_not_taken_for_many(puzzle):
    with pytest.raises(TypeError, match="put a single one in a list"):
        sk.Game(puzzle).corner((0, 2), 4)
