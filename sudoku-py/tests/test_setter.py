import pytest
import sudoku_rs as sk

OPEN = sk.Puzzle("12....1.........")


def test_true_candidates_count_the_solutions():
    solutions = [str(grid) for grid in OPEN.solutions()]
    found = OPEN.true_candidates(limit=100)
    assert len(found) == 16
    for (row, column), counts in found.items():
        held = [int(solution[4 * row + column]) for solution in solutions]
        assert counts == {digit: held.count(digit) for digit in set(held)}
    assert OPEN.true_candidates()[0, 2] == {3: 1, 4: 1}


def test_parts_that_are_spare_or_to_blame():
    spare = sk.Puzzle("1234............").redundant()[0]
    assert (spare.rule, spare.cells, spare.clue) == (None, ((0, 0),), None)
    assert OPEN.conflict() is None
    broken = sk.Puzzle("12....1....2..3.")
    conflict = broken.conflict()
    assert conflict.is_smallest
    assert len(conflict.parts) == 3
    with pytest.raises(sk.NoSolution):
        broken.redundant()


def test_estimates():
    exact = sk.Puzzle("." * 16).estimate_solutions()
    assert (exact.type, exact.solutions, exact.error) == ("exactly", 288, None)
    about = sk.Puzzle("." * 36).estimate_solutions(samples=8, seed=1)
    assert about.type == "about" and 0 < about.error < 0.1
    assert about.solutions == pytest.approx(28_200_960, rel=0.15)


def test_threads_and_statistics():
    empty = sk.Puzzle("." * 81)
    assert empty.count_solutions(limit=120_000, threads=2) == 120_000
    statistics = OPEN.search_statistics(limit=100)
    assert statistics.solutions == OPEN.count_solutions()
    assert statistics.guesses >= statistics.solutions - 1
