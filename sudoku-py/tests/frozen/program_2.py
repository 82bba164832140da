"""A user's program for the second release. Every later release must run it as it stands."""

import warnings
from contextlib import contextmanager

import numpy as np
import sudoku_rs as sk

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
HEART_7 = ".59...76.2..7.9..36...2...95..3.2..83..597..1.9..8..2...2...8.....8.4.......5...."
TINY = ".1....2..3....3."


@contextmanager
def raises(error):
    caught = []
    try:
        yield caught
    except error as raised:
        caught.append(raised)
    assert caught, f"no {error.__name__}"


def clues():
    thermo = sk.Clue(rule="thermo", cells=[(0, 0), (0, 1), (0, 2), (0, 3)])
    arrow = {"rule": "arrow", "bulb": [(1, 0)], "cells": [(2, 0), (2, 1)]}
    rules = sk.Rules(
        4, clues=[thermo, arrow, {"rule": "xv", "cells": [(2, 2), (3, 2)], "value": 6}]
    )
    assert str(sk.Puzzle(rules=rules).solve()) == "1234341221434321"
    assert rules.clues[2]["value"] == 6 and sk.Rules(4, clues=rules.clues) == rules
    assert sk.RuleKind.THERMO in rules.variant.rules
    assert str(rules.statement()) and all(it.key for it in rules.statements())
    glyphs = rules.glyphs(theme="dark", width=300).glyphs
    assert any(it.shape.type == "path" and it.shape.lines for it in glyphs)
    assert any((it.rule, it.clue) == ("arrow", 1) for it in glyphs)
    assert sk.Cage([(0, 0), (0, 1)], sum=15).combinations() == [{6, 9}, {7, 8}]
    with raises(sk.InvalidRules):
        sk.Rules(4, clues=[{"rule": "thermo", "cells": [(0, 0), (0, 0)]}])


def overlapping_grids():
    samurai = sk.deal("easy", variant="samurai", seed=7)
    assert (samurai.size, samurai.side, samurai.to_numpy().shape) == (9, 21, (21, 21))
    assert samurai.rules.grids == ((0, 0), (0, 12), (6, 6), (12, 0), (12, 12))
    assert len(samurai.rules.holes) == 72 and sk.Sheet(samurai).view()[0, 9].hole
    assert {house.grid for house in samurai.rules.houses} == set(samurai.rules.grids)
    assert sk.Rules(4, grids=[(0, 0), (2, 2)]).side == 6


def setting():
    assert sk.Puzzle("12....1.........").true_candidates()[0, 2] == {3: 1, 4: 1}
    spare = sk.Puzzle("1234............").redundant()[0]
    assert (spare.rule, spare.cells, spare.clue) == (None, ((0, 0),), None)
    conflict = sk.Puzzle("11..............").conflict()
    assert (len(conflict.parts), conflict.is_smallest) == (2, True)
    exact = sk.Puzzle("." * 16).estimate_solutions()
    assert (exact.type, exact.solutions, exact.error) == ("exactly", 288, None)
    assert sk.Puzzle("." * 36).estimate_solutions(samples=2).type == "about"
    assert sk.Puzzle(TINY).search_statistics().solutions == 1


def dealing():
    dealer = sk.Dealer("easy", pattern="heart", word="wordplays")
    heart = dealer.deal(seed=7)
    assert (str(heart), dealer.letters) == (HEART_7, "ADLOPRSWY") and "heart" in sk.Dealer.SHAPES
    spelt = (dealer.letters[heart.solve()[cell] - 1] for cell in dealer.word_cells(heart.solve()))
    assert "".join(spelt) == "WORDPLAYS"
    assert sk.Dealer(rating=(9, None)).level == "beyond"
    assert sk.Dealer(needs="x_wing", crafted=True, key_steps=1, path="wide").level == "hard"
    distinct = sk.Dealer("easy", variant=4).deal_distinct(2, seed=1)
    assert {at: str(it) for at, it in distinct.items()} == {
        0: ".....3.14.2.....",
        1: ".3.4........3.2.",
    }


def labels():
    hard, easy = sk.deal("hard", seed=7), sk.Puzzle(LINE)
    assert (hard.rate(), str(hard.rate()), hard.rate_up_to(3)) == (
        (4.2, 1.2, 1.2),
        "4.2/1.2/1.2",
        None,
    )
    assert hard.explain(short=True).solved and len(hard.backdoors()[0]) == 1
    verdicts = [easy.judge((0, 2), digit).verdict for digit in (5, 1, 4)]
    assert verdicts == ["illegal", "wrong", "right"] and easy.count_guesses() == 0
    rows = np.array([easy.to_numpy().ravel(), [0] * 81])
    assert sk.rate_many([easy]).ratings == [easy.rate()]
    assert sk.rate_many(rows).ratings.shape == (2, 3)
    assert sk.count_guesses_many(rows).ok.tolist() == [True, False]
    assert np.flatnonzero(sk.candidates_many(rows)[0, 2]).tolist() == [0, 1, 3]
    traces = sk.trace_many(rows)
    assert (traces.events.shape, traces.offsets.tolist()) == ((51, 5), [0, 51, 51])
    judged = sk.judge_many(rows, [40, 0], [5, 1])
    assert (judged.verdict_codes.tolist(), judged.level_codes.tolist()) == ([2, -1], [0, -1])
    assert (judged[0].level, judged[1]) == (sk.Level.EASY, None)


def words():
    step = sk.Puzzle(".143342143121234").explain()[0]
    spanish = sk.Catalogue("es")
    assert spanish.text(step) == spanish.translate(step).text != step.text == str(step.words)
    assert (spanish.language, spanish.missing()) == ("es", [])
    assert isinstance(step.words.args, dict) and spanish.describe(sk.Technique.X_WING)
    assert sk.Catalogue("fr", "level-easy = Facile").text(sk.Level.EASY) == "Facile"
    assert set(sk.Catalogue.sources()) >= {"en", "es", "ja"}


def playing():
    game = sk.Game(TINY, settings={"hints": "step", "log": True})
    assert game.settings == sk.Settings(hints="step", log=True)
    game.pen((0, 2), 4, now=0)
    game.set_checkpoint("here")
    game.centre([(0, 0), (1, 0)], 2, now=100)
    game.play({"type": "corner", "cells": [[0, 0]], "digit": 3}, now=200)
    game.colour([(0, 0)], 5, now=300)
    game.note_colour([(0, 0)], 2, 6, now=400)
    game.select([(0, 0), (1, 0)])
    game.app_data = "mine"
    game = sk.Game.load(game.save(now=1000), now=0)
    view = game.view(now=500)
    cell = view.cells[0]
    assert (cell.notes, cell.corner, cell.colours, cell.note_colours) == ((2,), (3,), (5,), {2: 6})
    assert (view.selection, view.checkpoints) == ({(0, 0), (1, 0)}, ("here",))
    game.return_to_checkpoint("here", now=600)
    assert len(game.hint().steps) == len(game.apply_hint(now=700).digits) == 1
    game.finish_singles(now=800)
    assert (game.status, len(game.statistics().placements), game.app_data) == ("solved", 12, "mine")
    assert (game.log()[1].kind, game.replay(1)[0, 2].digit) == (sk.TurnKind.PEN, 4)

    game.restart(now=900)
    game.configure({"strict_pause": True, "mistakes": "at_once", "mistake_limit": 1}, now=900)
    game.pause(now=900)
    with raises(sk.GamePaused):
        game.hint()
    game.resume(now=900)
    game.pen((0, 0), 4, now=900)
    assert (game.status, game.view(now=900).mistakes_made) == (sk.GameStatus.LOST, 1)
    trainer = sk.Game.from_position(sk.Position(TINY))
    assert trainer.view(now=0)[0, 0].notes == (2, 3, 4)


def racing():
    table = sk.Table("ann", level="easy", puzzle=TINY, rich_marks=True, now=0)
    table.join("bo", now=1)
    with raises(sk.Refused) as refused:
        table.start("ann", now=2)
    assert sk.Catalogue().text(refused[0].words) == str(refused[0])
    table.ready("bo", now=3)
    table.start("ann", now=4)
    client = sk.RaceClient(table.view("bo", now=4), now=4)
    table.handle("bo", client.corner([(0, 0)], 2), now=5)
    view = table.view("bo", now=5)
    assert (view.rich_marks, str(view.puzzle), view.you.sheet[0, 0].corner) == (True, TINY, (2,))


def meta():
    puzzle = sk.MetaPuzzle.deal(seed=7)
    solved = puzzle.solve()
    assert (str(puzzle.givens), puzzle.borders[0]) == (
        "....1..5........32.......",
        ((0, 2), (1, 2)),
    )
    assert str(solved.solution) == str(solved.puzzle.solve()) == "2435141523354121324552134"
    assert (puzzle.check(solved.borders), puzzle.hint(solved.borders)) == ([], None)
    assert puzzle.check([])[0].kind == "wrong_size" and puzzle.hint().border in solved.borders
    assert sk.MetaPuzzle(str(puzzle)) == puzzle and puzzle.showing([]).svg().startswith("<svg")


def links():
    record = sk.Record(sk.deal("easy", variant="6+thermo", seed=7), title="Warm")
    for format in ("sudokupad", "fpuzzles"):
        link = sk.write_text(record, format=format, language="es")
        (again,) = sk.read_text(link, meanings={"green": "whisper"})
        assert (again.puzzle, again.title, sk.Puzzle(link)) == (
            record.puzzle,
            "Warm",
            record.puzzle,
        )
    with raises(sk.ReadError) as errors:
        list(sk.read_text("https://sudokupad.app/abcdef"))
    assert errors[0].kind == "short_link"
    assert next(sk.read_text(".Shape~4x4.NoSuchRule", partial=True)).notes


def books():
    parts = [sk.BookPart(type="blank"), sk.BookPart(title="One", puzzles=[TINY], per_page=1)]
    done = []
    assert sk.book_pdf(parts, large_print=True, progress=done.append).startswith(b"%PDF")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        images = sk.book_images([TINY, TINY], format="png", width=60)
    assert (images[1].name, images[1].data[1:4], sum(done)) == ("answer-001.png", b"PNG", 1)
    assert [it.category for it in caught] == [sk.RepeatWarning]
    (repeat,) = sk.repeats([TINY, TINY])
    assert (repeat.place, repeat.earlier, repeat.is_identical) == (1, 0, True)


clues()
overlapping_grids()
setting()
dealing()
labels()
words()
playing()
racing()
meta()
links()
books()
print("all is as it was")
