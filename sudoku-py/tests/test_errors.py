import pickle

import pytest
import sudoku_rs as sk

TINY = sk.Puzzle("1.....2..3.....4")

TAKE_A_NUMBER = [
    (sk.InvalidArgument, "seed", lambda n: sk.deal("easy", seed=n)),
    (sk.InvalidArgument, "index", lambda n: sk.deal("easy", index=n)),
    (sk.InvalidArgument, "givens", lambda n: sk.deal("easy", givens=n)),
    (sk.InvalidArgument, "attempts", lambda n: sk.deal("easy", attempts=n)),
    (sk.InvalidArgument, "version", lambda n: sk.deal("easy", version=n)),
    (sk.InvalidArgument, "score", lambda n: sk.deal("easy", score=(n, n))),
    (sk.InvalidArgument, "count", lambda n: sk.deal_many("easy", n)),
    (sk.InvalidArgument, "start", lambda n: sk.deal_many("easy", 1, start=n)),
    (sk.InvalidArgument, "threads", lambda n: sk.solve_many([], threads=n)),
    (sk.InvalidArgument, "budget", lambda n: TINY.solve(budget=n)),
    (sk.InvalidArgument, "limit", lambda n: TINY.count_solutions(limit=n)),
    (sk.InvalidArgument, "off the grid", lambda n: TINY[n, 0]),
    (sk.InvalidArgument, "now", lambda n: sk.Game(TINY).view(now=n)),
    (sk.InvalidArgument, "now", lambda n: sk.Table("ann", level="easy", now=n)),
    (sk.InvalidArgument, "history_cap", lambda n: sk.Table("ann", level="easy", history_cap=n)),
    (sk.InvalidPuzzle, "digit", lambda n: sk.Puzzle([n] * 16)),
    (sk.InvalidRules, "size", lambda n: sk.Variant(n)),
    (sk.InvalidRules, "sum", lambda n: sk.Cage([(0, 0)], sum=n)),
    (sk.IllegalMove, "digit", lambda n: sk.Game(TINY).pen((0, 1), n)),
    (sk.IllegalMove, "off the grid", lambda n: sk.Game(TINY).erase((0, n))),
    (sk.IllegalMove, "digit", lambda n: sk.Table("ann", level="easy").pen("ann", (0, 0), n)),
    (
        sk.Refused,
        "command",
        lambda n: sk.Table("ann", level="easy").handle("ann", {"type": "undo", "seq": n}),
    ),
]


@pytest.mark.parametrize("number", [-1, 2**64, 10**5000], ids=["negative", "huge", "unprintable"])
@pytest.mark.parametrize(("error", "message", "call"), TAKE_A_NUMBER)
def test_a_number_out_of_range_is_refused_by_name(number, error, message, call):
    with pytest.raises(error, match=message):
        call(number)


def test_a_number_just_out_of_range_reads_like_a_negative_one():
    for digit in (-1, 0, 5):
        with pytest.raises(sk.IllegalMove, match=f"^digit must be from 1 to 4, not {digit}$"):
            sk.Game(TINY).pen((0, 1), digit)


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (sk.NoSolution, lambda: sk.Puzzle("11" + "." * 79).solve()),
        (sk.MultipleSolutions, lambda: sk.Puzzle().grade()),
        (sk.MultipleSolutions, lambda: sk.Game("." * 81)),
        (sk.BudgetSpent, lambda: sk.Puzzle().count_solutions(budget=5)),
        (sk.NotClassic, lambda: TINY.score()),
        (sk.ImpossibleDeal, lambda: sk.deal("expert", variant=4)),
        (sk.DealFailed, lambda: sk.deal("easy", givens=18, attempts=1, seed=1)),
        (sk.InvalidData, lambda: sk.Game.load("{")),
        (sk.InvalidData, lambda: sk.Table.restore(b"\xff")),
        (sk.ReadError, lambda: sk.Puzzle.parse("1" * 80)),
        (sk.Refused, lambda: sk.Table("ann", level="easy").start("ann")),
    ],
)
def test_each_failure_has_its_own_value_error_that_crosses_processes(error, call):
    with pytest.raises(error) as raised:
        call()
    assert raised.type is error and issubclass(error, sk.SudokuError)
    assert isinstance(raised.value, ValueError)
    twin = pickle.loads(pickle.dumps(raised.value))
    assert (type(twin), str(twin), vars(twin)) == (error, str(raised.value), vars(raised.value))


def test_the_largest_numbers_are_taken():
    most = 2**64 - 1
    assert TINY.count_solutions(limit=most, budget=most) == 1
    assert sk.Game(TINY).view(now=most).elapsed_ms == 0
    assert sk.Table("ann", level="easy", now=most).view("ann", now=most).at == 0
    last = sk.deal("easy", variant=4, seed=most, index=most - 1)
    assert sk.deal_many("easy", 1, variant=4, seed=most, start=most - 1).puzzles == [last]
    with pytest.raises(sk.InvalidArgument, match=r"start \+ count"):
        sk.deal_many("easy", 2, start=most - 1)


# No search can settle it without guessing.
HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


@pytest.mark.parametrize(
    "call",
    [
        lambda **budget: sk.Game(HARDEST, **budget),
        lambda **budget: sk.Game.load(sk.Game(HARDEST).save(), **budget),
        lambda **budget: sk.Puzzle(HARDEST).needs("x_wing", **budget),
        lambda **budget: sk.Puzzle(HARDEST).is_minimal(**budget),
        lambda **budget: sk.Position(HARDEST).next_step(techniques="what_if", **budget),
        lambda **budget: sk.Position(HARDEST).all_steps(techniques="what_if", **budget),
    ],
)
def test_every_search_takes_a_budget(call):
    with pytest.raises(sk.BudgetSpent):
        call(budget=0)
