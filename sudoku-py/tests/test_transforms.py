import pytest
import sudoku_rs as sk

PUZZLE = sk.Puzzle(
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
)


def test_equivalents_differ_and_share_a_canonical_form():
    others = {PUZZLE.random_equivalent(seed=7, index=index) for index in range(20)}
    others |= {PUZZLE.random_equivalent(), PUZZLE.random_equivalent()}
    assert len(others) == 22
    assert {other.canonical() for other in others} == {PUZZLE.canonical()}
    assert PUZZLE.random_equivalent(seed=7, index=3) in others


def test_a_variant_has_equivalents_but_no_canonical_form():
    killer = sk.deal("medium", variant="6+killer", seed=1)
    other = killer.random_equivalent(seed=2)
    assert (other.variant, other.grade()) == (killer.variant, "medium")
    with pytest.raises(sk.NotClassic, match="6×6 killer"):
        killer.canonical()


def test_minimising_keeps_the_solution_and_a_symmetry_if_asked():
    assert not PUZZLE.is_minimal()
    minimal = PUZZLE.minimise()
    assert minimal.is_minimal() and minimal.solve() == PUZZLE.solve()
    assert minimal != PUZZLE.minimise(seed=1)
    assert PUZZLE.symmetry() is sk.Symmetry.ROTATE180
    assert PUZZLE.minimise(symmetry="rotate180").symmetry() == "rotate180"


def test_minimising_names_what_is_wrong():
    with pytest.raises(sk.InvalidArgument, match="vertical"):
        PUZZLE.minimise(symmetry="vertical")
    with pytest.raises(sk.MultipleSolutions):
        sk.Puzzle().minimise()
    with pytest.raises(sk.InvalidArgument, match="index"):
        PUZZLE.random_equivalent(seed=1, index=-1)
