import pickle

import pytest
import sudoku_rs as sk


@pytest.fixture(scope="module")
def samurai():
    return sk.deal("easy", variant="samurai", seed=1)


def test_a_samurai_has_a_side_a_size_and_holes(samurai):
    rules = samurai.rules
    assert (samurai.size, samurai.side, samurai.variant.side, len(rules.holes)) == (9, 21, 21, 72)
    assert sk.Rules(grids=rules.grids) == rules == sk.Rules("samurai")
    assert (rules.houses[-1].grid, rules.houses[-1].number) == ((12, 12), 8)
    assert len(rules.peers((6, 6))) == 32 and not rules.allowed((0, 9))
    assert samurai.is_solved_by(samurai.solve())
    assert sk.Puzzle(str(samurai)) == pickle.loads(pickle.dumps(samurai)) == samurai
    with pytest.raises(sk.InvalidRules, match="r1c10, in cage 1, is in none of the grids"):
        sk.Rules("samurai", cages=[sk.Cage([(0, 8), (0, 9)], sum=3)])


def test_it_is_explained_and_played_to_its_far_corner(samurai):
    assert all(house.grid for step in samurai.explain() for house in step.houses)
    game = sk.Game(samurai)
    for cell, digit in [((0, 9), 1), ((20, 20), 10), ((21, 0), 1)]:
        with pytest.raises(sk.IllegalMove):
            game.pen(cell, digit)
    for cell, digit in set(samurai.solve().items()) - set(samurai.givens.items()):
        game.pen(cell, digit)
    view = game.view()
    assert (view.status, view[0, 9].hole, view[20, 20].hole) == ("solved", True, False)


def test_arrays_have_a_place_for_each_cell_of_the_board():
    dealt = sk.deal_many("easy", 2, variant="twins", seed=1, as_array=True)
    assert dealt.puzzles.shape == (2, 225)
    assert (sk.solve_many(dealt.puzzles, rules="twins").solutions == dealt.solutions).all()
    assert sk.candidates_many(dealt.puzzles, rules="twins").shape == (2, 225, 9)
