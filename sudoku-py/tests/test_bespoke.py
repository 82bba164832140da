"""The dealer's options that take a search of their own."""

import math
import pickle

import pytest
import sudoku_rs as sk


def test_each_option_reaches_the_engine():
    steps = sk.deal("medium", key_steps=2, path="wide", seed=7).explain().steps
    assert sum(step.technique.level != "easy" for step in steps) == 2
    assert sk.deal("medium", crafted=True, seed=7) != sk.deal("medium", seed=7)
    assert "heart" in sk.Dealer.SHAPES
    heart = str(sk.deal("easy", pattern="heart", seed=7))
    assert [mark != "." for mark in heart[:9]] == [mark == "x" for mark in ".xx...xx."]
    assert sk.deal(rating=(7.1, math.inf), seed=7).rate().er >= 7.1


def test_a_sparse_puzzle_is_symmetric_only_if_that_is_asked_for():
    free = sk.Dealer("easy", sparse=True, givens=23)
    turned = sk.Dealer("easy", sparse=True, givens=23, symmetry=sk.Symmetry.ROTATE180)
    assert [it.deal(seed=7).symmetry() for it in (free, turned)] == ["none", "rotate180"]
    assert sk.Dealer(**free.to_dict()) == free == pickle.loads(pickle.dumps(free)) != turned


def test_a_word_is_spelt_in_its_letters():
    dealer = sk.Dealer("easy", variant=6, word="planet")
    solution = dealer.deal(seed=7).solve()
    assert (
        "".join(dealer.letters[solution[at] - 1] for at in dealer.word_cells(solution)) == "PLANET"
    )


def test_a_distinct_deal_has_no_repeats():
    dealer = sk.Dealer("easy", variant=4)
    puzzles = dealer.deal_distinct(100, seed=1, allow_equivalents=True)
    assert len(set(puzzles.values())) == 100
    assert puzzles[max(puzzles)] == dealer.deal(seed=1, index=max(puzzles))
    with pytest.raises(sk.DealFailed, match="no more different puzzles"):
        dealer.deal_distinct(100, seed=1)


def test_what_cannot_work_is_refused():
    with pytest.raises(sk.ImpossibleDeal, match="no key step"):
        sk.Dealer("easy", crafted=True)
    with pytest.raises(sk.InvalidArgument, match="U twice"):
        sk.Dealer("easy", word="sudoku")


def test_an_end_of_a_range_may_be_left_open():
    assert sk.Dealer(rating=(9, None)) == sk.Dealer(rating=(9, float("inf")))
    assert sk.Dealer("easy", score=(None, 3)) == sk.Dealer("easy", score=(0, 3))


def test_a_distinct_deal_reports_its_puzzles():
    done = []
    assert len(sk.Dealer("easy", variant=4).deal_distinct(5, seed=1, progress=done.append)) == 5
    assert sum(done) == 5
