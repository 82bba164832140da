"""Solving, explaining and dealing one puzzle."""

import pickle
from collections import Counter

import pytest
import sudoku_rs as sk

EMPTY = sk.Puzzle("." * 16)


@pytest.mark.parametrize("method", sk.Method)
@pytest.mark.parametrize("kernel", sk.Kernel.available())
def test_a_solution_obeys_the_rules_and_the_givens(puzzle, method, kernel):
    solution = puzzle.solve(method=method, kernel=kernel)
    rows = solution.to_list()
    assert all(sorted(line) == list(range(1, 10)) for line in [*rows, *zip(*rows, strict=True)])
    assert set(puzzle.givens.items()) < set(solution.items())


def test_a_solution_draws_itself_on_its_puzzle(puzzle):
    solution = puzzle.solve()
    assert solution._repr_svg_() == sk.Record(puzzle, progress=solution).svg() != puzzle.svg()
    assert sk.Grid(str(solution))._repr_svg_() is None


def test_counts_verdicts_and_solutions_agree():
    assert EMPTY.count_solutions() == len(set(EMPTY.solutions())) == 288
    assert EMPTY.count_solutions(limit=10) == 10
    status, (one, other) = EMPTY.verdict()
    assert status == "multiple" and one != other
    assert sk.Puzzle("11" + "." * 14).verdict() == ("none", ())


def test_a_count_goes_on_past_its_first_brief_try():
    assert sk.Puzzle().count_solutions(limit=50_000) == 50_000


def test_solutions_found_before_the_budget_ends_are_not_lost():
    found = []
    with pytest.raises(sk.BudgetSpent):
        found.extend(EMPTY.solutions(budget=30))
    assert 0 < len(found) < 288


def test_an_explanation_replays_to_the_solution(puzzle):
    explanation, position = puzzle.explain(), sk.Position(puzzle, known_unique=True)
    for step in explanation:
        assert step.position == position and position.next_step() == step
        position.apply(step)
    assert position == explanation.end and position.digits == puzzle.solve()
    assert explanation.counts == Counter(step.technique for step in explanation)
    assert explanation.solved and explanation.level == "hard"
    assert str(explanation).splitlines()[0] == f"1. {explanation[0].title}: {explanation[0]}"


def test_techniques_can_be_limited(puzzle):
    assert not puzzle.explain(techniques="medium").solved
    assert set(puzzle.explain(techniques=["hidden_single"]).counts) == {"hidden_single"}
    assert len(puzzle.explain(techniques=[])) == 0
    assert sk.techniques([sk.Level.EASY, "x_wing"]) == (*sk.techniques("easy"), "x_wing")


def test_a_what_if_has_its_own_steps_and_positions(puzzle):
    explanation = puzzle.explain(techniques="easy,what_if")
    step = next(step for step in explanation if step.supposition and step.supposition.steps)
    supposition = pickle.loads(pickle.dumps(step)).supposition
    cell, digit = supposition.candidate
    assert step.eliminations == ((cell, digit),)
    assert supposition.steps[0].position.digits[cell] == digit
    assert f"\n    {supposition.steps[0].title}: {supposition.steps[0]}" in str(explanation)


def test_every_step_is_read_back_by_the_engine_as_it_was_written():
    for variant, level in [("classic", "beyond"), ("killer", "hard"), ("windows", "hard")]:
        explanation = sk.deal(level, variant=variant, seed=1).explain()
        assert explanation.end.is_solved()
        assert all(step.svg().startswith("<svg") for step in explanation)


def test_a_position_takes_candidates_and_changes_apart_from_its_copy():
    position = sk.Position(EMPTY, candidates={(0, 0): [1, 2], (0, 1): [1, 2]})
    before = pickle.loads(pickle.dumps(position))
    assert before == position == position.copy()
    assert [len(it.eliminations) for it in position.all_steps(techniques="naked_pair")] == [8]
    assert position.eliminate((0, 0), 1) and not position.place((0, 0), 1)
    assert position.place((0, 0), 2) and position.candidates((0, 1)) == {1}
    assert before.candidates((0, 0)) == {1, 2}


def test_a_step_for_another_grid_is_refused(puzzle):
    with pytest.raises(sk.InvalidData, match="does not fit a 4×4 grid"):
        sk.Position(EMPTY).apply(next(it for it in puzzle.explain() if 9 in it.digits))


@pytest.mark.parametrize("level", sk.Level)
def test_a_seed_and_an_index_fix_a_puzzle_of_the_level(level):
    puzzle = sk.deal(level, seed=3, index=5)
    assert puzzle == sk.Dealer(level).deal(seed="3", index=5) != sk.deal(level, seed=3)
    assert puzzle.grade() is level


def test_unseeded_deals_differ():
    assert sk.deal("easy") != sk.deal("easy") != sk.deal("easy", seed=sk.random_seed())


def test_the_dealer_honours_its_options():
    assert sk.deal("easy", seed=1, givens=range(40, 42), symmetry="none").givens.filled in (40, 41)
    assert sk.deal(seed=1, needs="x_wing").needs("x_wing")
    assert 3.5 <= sk.deal(seed=1, score=(3.5, 3.7)).score() <= 3.7
    assert sk.deal("medium", seed=1, minimal=True, symmetry="none").is_minimal()
    dealer = sk.Dealer("easy", variant=6, givens=(12, 20))
    assert eval(repr(dealer), vars(sk)) == sk.Dealer(**dealer.to_dict()) == dealer


def test_a_grid_solves_a_puzzle_only_if_it_keeps_the_givens():
    puzzle = sk.Puzzle(".1....2..3....3.")
    assert puzzle.is_solved_by("2143342143121234")
    assert puzzle.rules.is_solved_by("1234341221434321")
    assert not puzzle.is_solved_by("1234341221434321")
    assert not puzzle.is_solved_by(puzzle.givens)


def test_explaining_a_wrong_position_stops_and_names_the_contradiction():
    position = sk.Position(sk.deal("hard", seed=1))
    position.place((0, 1), 1)
    path = position.explain()
    assert not path.solved
    assert path.contradiction.type in ("no_digit", "no_place")
    assert str(path).endswith(f"Contradiction: {path.contradiction.text}.")
    assert path.end.next_step() is None
    assert sk.deal("hard", seed=1).explain().contradiction is None
