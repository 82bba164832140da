"""A user's program for the first release. Every later release must run it as it stands."""

import copy
import json
import pickle
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import numpy as np
import sudoku_rs as sk

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
ANSWER = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
HARD_7 = "...62.1..1.374.8...64....737...3..8.3..5.8..4.4..6...563....49...9.173.8..7.96..."
TINY = "1.....2..3.....4"


@contextmanager
def raises(error):
    caught = []
    try:
        yield caught
    except error as raised:
        caught.append(raised)
    assert caught, f"no {error.__name__}"


def answers(puzzle):
    return [(cell, digit) for cell, digit in puzzle.solve().items() if puzzle[cell] is None]


def solving():
    puzzle = sk.Puzzle(LINE)
    assert (str(puzzle), str(puzzle.solve()), str(puzzle.grade())) == (LINE, ANSWER, "easy")
    assert (puzzle[0, 0], puzzle[0, 2], puzzle.size, puzzle.givens.filled) == (5, None, 9, 30)
    assert sk.Puzzle(puzzle.to_list()) == sk.Puzzle(puzzle.to_numpy()) == puzzle
    assert puzzle.verdict() == ("unique", (sk.Grid(ANSWER),))
    assert sk.Puzzle("." * 16).count_solutions() == 288
    assert sk.Puzzle().count_solutions(limit=7) == 7
    assert len(set(islice(sk.Puzzle().solutions(), 5))) == 5
    assert sk.Puzzle("11" + "." * 14).clashes() == {(0, 0), (0, 1)}
    with raises(sk.NoSolution):
        sk.Puzzle("11" + "." * 79).solve()
    with raises(sk.MultipleSolutions):
        sk.Puzzle("." * 81).solve()
    with raises(sk.BudgetSpent):
        sk.Puzzle().count_solutions(budget=5)
    with raises(sk.InvalidPuzzle):
        sk.Puzzle("123")
    with raises(sk.NotClassic):
        sk.Puzzle(TINY).score()
    with raises(TypeError):
        sk.Puzzle(5)


def dealing():
    puzzle = sk.deal("hard", seed=7)
    assert (str(puzzle), puzzle.grade(), puzzle.symmetry()) == (HARD_7, sk.Level.HARD, "rotate180")
    assert puzzle.score() == puzzle.score(version=1) == 4.144
    assert sk.Level.EASY < sk.Level.MEDIUM < puzzle.grade() < sk.Level.EXPERT < "beyond"
    dealer = sk.Dealer("easy", symmetry="none", givens=range(36, 39))
    assert sk.Dealer(**dealer.to_dict()) == dealer
    dealt = dealer.deal_many(2, seed=7, start=5, threads=1)
    assert dealt.puzzles[1] == dealer.deal(seed=dealt.seed, index=6)
    assert 36 <= dealt[0].givens.filled <= 38 and dealt.solutions[0] == dealt[0].solve()
    assert len(bytes.fromhex(sk.random_seed())) == 32
    with raises(sk.ImpossibleDeal):
        sk.deal("expert", variant=4)
    with raises(sk.InvalidArgument):
        sk.deal("evil")


def variants():
    killer = sk.deal("easy", variant=sk.Variant(6, "killer"), seed=7)
    assert (str(killer.variant), killer.variant.box) == ("2x3+killer", (2, 3))
    assert sk.Puzzle(killer.to_text()) == sk.Puzzle.from_dict(killer.to_dict()) == killer
    solution = killer.solve()
    assert {cage.sum - sum(solution[it] for it in cage.cells) for cage in killer.rules.cages} == {0}
    rules = sk.Rules(4, cages=[sk.Cage([(0, 0), (0, 1)], sum=3)], odd=[(0, 0)])
    assert (sk.Puzzle(rules=rules).count_solutions(), rules.allowed((0, 0))) == (24, {1, 3})
    with raises(sk.InvalidRules):
        sk.Rules("killer")


def transforming():
    puzzle = sk.Puzzle(LINE)
    disguised = puzzle.random_equivalent(seed=1)
    assert disguised != puzzle
    assert str(disguised.canonical()) == (
        "........1.....2.34156...27......8.......51..232974......16..9....34..7..28.91.45."
    )
    smaller = puzzle.minimise()
    assert smaller.is_minimal() and not puzzle.is_minimal() and str(smaller.solve()) == ANSWER


def explaining():
    puzzle = sk.Puzzle(HARD_7)
    explanation, solution = puzzle.explain(), puzzle.solve()
    assert (explanation.solved, explanation.level) == (True, "hard")
    assert explanation.end.digits == solution
    assert sum(explanation.counts.values()) == len(explanation)
    for step in explanation:
        assert str(step) == step.text and step.level == step.technique.level
        assert all(solution[cell] == digit for cell, digit in step.placements)
        assert all(solution[cell] != digit for cell, digit in step.eliminations)
    assert not puzzle.explain(techniques="medium").solved
    assert "x_wing" in sk.techniques("medium,x_wing")

    position = sk.Position(LINE, known_unique=True)
    assert position.candidates((0, 2)) == {1, 2, 4}
    while step := position.next_step(techniques=[sk.Level.EASY]):
        position.apply(step)
    assert str(position.digits) == ANSWER


def batches():
    items, done = [LINE, "11" + "." * 79, "." * 81, "not a puzzle"], []
    solved = sk.solve_many(items, threads=2, progress=done.append)
    assert solved.statuses == ["unique", "none", "multiple", "invalid"]
    assert (solved.status_codes, solved.ok) == ([0, 1, 2, 3], [True, False, False, False])
    assert (list(solved), sum(done)) == ([sk.Grid(ANSWER), None, None, None], 4)
    assert list(solved.errors) == [3]
    assert sk.count_solutions_many(items, limit=9).counts == [1, 0, 9, None]
    assert sk.solve_many([items[2]], budget=0).status_codes == [4]
    assert sk.explain_many([TINY]).explanations[0].solved

    rows = np.array([sk.Puzzle(LINE), sk.Puzzle(HARD_7), sk.Puzzle()])
    solutions = sk.solve_many(rows).solutions
    assert (solutions.shape, solutions.dtype) == ((3, 9, 9), np.uint8)
    assert str(sk.Grid(solutions[0])) == ANSWER and not solutions[2].any()
    graded = sk.grade_many(rows.reshape(3, 81))
    assert graded.levels.tolist() == ["easy", "hard", ""]
    assert graded.level_codes.tolist() == [0, 2, -1]
    assert np.isnan(sk.score_many(rows).scores).tolist() == [False, False, True]
    assert sk.count_techniques_many(rows[:1]).counts.shape == (1, len(sk.Technique))
    assert sk.Puzzle(sk.canonical_many(rows[:1]).puzzles[0]) == sk.Puzzle(LINE).canonical()
    dealt = sk.deal_many("hard", 1, seed=7, version=1, as_array=True)
    assert dealt.puzzles.shape == (1, 81) and str(sk.Puzzle(dealt.puzzles[0])) == HARD_7


def playing():
    game = sk.Game(sk.Puzzle(LINE))
    assert game.pen((0, 2), 5, now=0).clashes == {(0, 0), (0, 2)}
    game.pencil((0, 3), 6, now=900)
    assert game.erase((0, 2), now=1500).digit.before == 5
    game.undo(now=2000)
    assert not game.pen((0, 0), 1, now=2000)
    view = game.view(now=2500)
    assert (view.status, view.elapsed_ms, view.filled_percent) == ("playing", 2500, 1)
    assert view.remaining == (6, 7, 6, 7, 5, 4, 6, 4, 5)
    cell = view.cells[2]
    assert (cell.digit, cell.notes, cell.given, cell.clash) == (5, (), False, True)
    assert view[0, 3].notes == (6,)
    with raises(sk.IllegalMove):
        game.pen((9, 0), 1, now=2500)

    game = sk.Game.load(game.save(now=2500), now=0)
    assert game.view(now=100).elapsed_ms == 2600
    assert (game.check(), game.hint().type) == ({(0, 2)}, "wrong_digit")
    quitter = copy.copy(game)
    quitter.show_answer(now=200)
    assert (quitter.status, quitter.view(now=200)[0, 2].wrong_digit) == ("given_up", 5)
    for cell, digit in answers(game.puzzle):
        game.tap(cell)
        game.key(str(digit), now=300)
    assert (game.status, str(game.solution)) == ("solved", ANSWER)
    with raises(sk.GameOver):
        game.undo(now=400)
    with raises(sk.InvalidData):
        sk.Game.load("{")

    sheet = sk.Sheet("." * 16)
    sheet.play({"type": "pen", "cell": [1, 1], "digit": 3})
    assert pickle.loads(pickle.dumps(sheet)).undo().digit.before == sheet.digits[1, 1] == 3


def racing():
    assert (sk.SEATS, sk.GRACE_MS) == (4, 60_000) and "$defs" in json.loads(sk.RACE_SCHEMA)
    table = sk.Table("ann", level="easy", host_name="Ann", now=0)
    ((to, event),) = table.handle("bo", {"type": "join"}, now=10).events
    assert (to, event.type, event.id) == (("ann", "bo"), "joined", "bo")
    with raises(sk.Refused) as refused:
        table.start("ann", now=15)
    assert (refused[0].kind, refused[0].outcome.reply.status) == ("not_ready", "refused")
    table.handle("bo", '{"type": "ready"}', now=20)
    lobby = table.view("bo", now=20).to_dict()
    assert [lobby[key] for key in ("rules", "givens", "draw_offer")] == [None] * 3
    table.start("ann", now=30)

    snapshot, journal = table.save(now=30), []
    client = sk.RaceClient(table.view("bo", now=30).to_json(), now=0)
    for cell, digit in answers(client.puzzle):
        assert table.view("ann", now=1030).solution is None
        outcome = table.handle("bo", client.pen(cell, digit).to_json(), now=1030)
        journal.append(outcome.journal_entry.to_json())
        for message in [*(it.event for it in outcome.events if "bo" in it.to), outcome.reply]:
            client.receive(message.to_json(), now=1000)
    view = client.table_view(now=1000)
    assert (view.phase, view.result.winner, view.result.elapsed_ms) == ("finished", "bo", 1000)
    assert [(it.name, it.wins, it.losses) for it in view.seats] == [("Ann", 0, 1), ("bo", 1, 0)]
    assert table.log.replay() == view.result and client.pending == ()
    assert sk.Table.recover(snapshot, journal, now=0).view("ann", now=0).result == view.result

    table = sk.Table.restore(snapshot, now=0)
    table.reconnect("ann", now=5)
    assert table.next_deadline == 60_000
    assert table.tick(now=60_000).events[-1].event.result.winner == "ann"


def files_and_pictures():
    words = "title author description comment date source url level rating id"
    record = sk.Record(LINE, **{word: f"its {word}" for word in words.split()})
    for name in ("set.csv", "set.jsonl"):
        sk.write_file(name, [record, sk.Puzzle(HARD_7)])
        assert list(sk.read_file(Path(name))) == [record, sk.Record(HARD_7)]
    assert sk.write_text([LINE]) == LINE + "\n"
    assert sk.Puzzle.parse(sk.write_text([LINE], format="grid")) == record.puzzle
    errors = []
    read = sk.read_text(f"{LINE}\n{LINE[1:]}\n{HARD_7}\n", on_error=errors.append)
    assert [it.line for it in read] == [1, 3]
    assert [(it.line, it.kind) for it in errors] == [(2, "damaged")]
    with raises(sk.UnsupportedFormat):
        sk.write_text(sk.Puzzle(rules="diagonal"), format="sdk")

    assert "<svg" in record.puzzle.svg(title="First") and "First" in record.svg(title="First")
    assert sk.book_pdf([TINY], title="Tiny", page="6x9in").startswith(b"%PDF")


solving()
dealing()
variants()
transforming()
explaining()
batches()
playing()
racing()
files_and_pictures()
print("all is as it was")
