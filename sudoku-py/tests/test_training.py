"""Ratings, backdoors, short paths, and the labels for those who train models."""

import pickle

import numpy as np
import pytest
import sudoku_rs as sk

PUZZLE = sk.Puzzle(
    "..18..9.47.6..2....4.......4.....5.......721.3..59......2.......6..7..4.....8.1.2"
)
DEALT = sk.deal_many("medium", 4, seed=1, as_array=True)
ROWS = np.vstack([DEALT.puzzles, np.zeros((1, 81), np.uint8), np.full((1, 81), 10, np.uint8)])
STATUSES = ["unique"] * 4 + ["multiple", "invalid"]


def test_a_rating_and_its_ceiling():
    puzzle = sk.Puzzle(ROWS[0])
    rating = puzzle.rate()
    assert str(rating) == f"{rating.er}/{rating.ep}/{rating.ed}"
    assert puzzle.rate_up_to(rating.er) == rating and puzzle.rate_up_to(rating.er - 0.1) is None
    with pytest.raises(sk.NotClassic):
        sk.Puzzle(".1....2..3....3.").rate()
    with pytest.raises(sk.InvalidArgument):
        puzzle.rate(version=2)


def test_batches_rate_and_count_as_each_puzzle_does():
    puzzles = [sk.Puzzle(row) for row in DEALT.puzzles]
    rated, guessed = sk.rate_many(ROWS), sk.count_guesses_many(ROWS)
    assert list(rated.statuses) == list(guessed.statuses) == STATUSES
    assert rated.ratings[:4].tolist() == [list(it.rate()) for it in puzzles]
    assert np.isnan(rated.ratings[4:]).all()
    assert sk.rate_many(puzzles).ratings == [it.rate() for it in puzzles]
    assert guessed.guesses[:4].tolist() == [it.count_guesses() for it in puzzles]
    assert guessed.guesses[:4].min() >= 2


def test_a_short_path_with_chains_through_sets():
    path, short = PUZZLE.explain(), PUZZLE.explain(short=True)
    assert short.solved and len(short) < len(path)
    assert {it: len(steps) for it, steps in path.by_technique().items()} == path.counts
    chain = path.by_technique()[sk.Technique.ALS_XY_WING][0].chains[0]
    assert [node.holds for node in chain] == [False, True] * 3
    assert all(node.cells <= node.set for node in chain)


def test_a_backdoor_makes_a_puzzle_easy():
    ((cell, digit),) = sk.Puzzle(ROWS[0]).backdoors()[0]
    row = ROWS[0].copy()
    row[9 * cell[0] + cell[1]] = digit
    assert sk.Puzzle(row).grade() == "easy"
    assert sk.Puzzle(ROWS[0]).backdoors(techniques="medium") == [()]


def test_candidates_are_those_of_the_position():
    flags = sk.candidates_many(ROWS[:5].reshape(5, 9, 9))
    position = sk.Position(sk.Puzzle(ROWS[1]))
    for cell in np.ndindex(9, 9):
        assert set(np.flatnonzero(flags[1][cell]) + 1) == position.candidates(cell)
    assert flags.shape == (5, 9, 9, 9) and flags[4].all()
    with pytest.raises(sk.InvalidPuzzle, match="row 5"):
        sk.candidates_many(ROWS)


def test_a_trace_has_the_changes_of_the_explanation():
    traces = pickle.loads(pickle.dumps(sk.trace_many(ROWS, threads=2)))
    assert list(traces.statuses) == STATUSES and traces[4] is None
    expected = [
        [number, list(sk.Technique).index(step.technique), placed, 9 * row + column, digit]
        for number, step in enumerate(sk.Puzzle(ROWS[2]).explain())
        for placed, changes in enumerate([step.eliminations, step.placements])
        for (row, column), digit in changes
    ]
    assert traces[2].tolist() == expected
    assert traces.offsets[-1] == len(traces.events) and len(sk.trace_many(ROWS[:0])) == 0


def test_moves_are_judged_alone_and_in_a_batch():
    small = sk.Puzzle(".1....2..3....3.")
    right = small.judge((0, 0), 2)
    assert (right.verdict, right.level) == ("right", sk.Level.EASY)
    rows = np.array([[int(it) for it in "0100002003000030"]] * 5 + [[0] * 16])
    judged = sk.judge_many(rows, [0, 0, 0, -1, 0, 0], [2, 4, 1, 2, 258, 2])
    assert judged.verdict_codes.tolist() == [2, 1, 0, 0, 0, -1]
    assert judged.level_codes.tolist() == [0, -1, -1, -1, -1, -1]
    assert judged[:3] == [small.judge((0, 0), digit) for digit in (2, 4, 1)] and judged[5] is None
    with pytest.raises(sk.InvalidArgument):
        sk.judge_many(rows, [0], [1])


def test_a_position_has_the_short_path_of_its_puzzle():
    puzzle = sk.deal("hard", seed=7)
    short = sk.Position(puzzle, known_unique=True).explain(short=True)
    assert short == puzzle.explain(short=True) != puzzle.explain()
