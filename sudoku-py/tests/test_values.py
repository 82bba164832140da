"""Grids, puzzles, variants and rules, and the enums."""

import copy
import json
import pickle
import typing

import numpy as np
import pytest
import sudoku_rs as sk
from sudoku_rs import _native

TINY = "1.....2..3.....4"


def test_a_puzzle_goes_to_and_from_text_lists_and_arrays(puzzle):
    rows = puzzle.to_list()
    flat = [digit for row in rows for digit in row]
    forms = [
        str(puzzle),
        str(puzzle).replace(".", "0") + "\n",
        puzzle.to_json(),
        rows,
        flat,
        tuple(map(tuple, rows)),
        [[digit or None for digit in row] for row in rows],
        puzzle.to_numpy(),
        np.array(flat, dtype=np.int64),
        np.asfortranarray(rows),
        list(puzzle.to_numpy()),
        puzzle.givens,
    ]
    assert [sk.Puzzle(form) for form in forms] == [puzzle] * len(forms)
    assert "".join(str(digit or ".") for digit in flat) == str(puzzle)
    assert np.array(puzzle).tolist() == rows
    assert sk.Puzzle.from_dict(puzzle.to_dict()) == eval(repr(puzzle), vars(sk)) == puzzle


def test_changing_what_a_puzzle_gave_does_not_change_it():
    puzzle = sk.Puzzle(TINY)
    puzzle.to_numpy()[0, 0] = puzzle.to_list()[0][0] = 3
    assert puzzle.givens.with_digit((0, 0), None).filled == 3
    assert (puzzle[0, 0], puzzle[0, 1]) == (1, None)


@pytest.mark.parametrize(
    ("givens", "message"),
    [
        ("123", "3 cells"),
        ("x" * 81, "'x'"),
        ("\ud800" * 81, "surrogate at position 1"),
        ([], "0 cells"),
        ([[1, 2, 3, 4]] * 3 + [[1]], "row 3 has 1 cells, but there are 4 rows"),
        ([[1, 2, 3, 4]] * 3 + [7], "row 3 is not a list"),
        ([0] * 80 + [10], r"at \(8, 8\) must be from 0 to 9, not 10"),
        (np.full((9, 9), 257), "not 257"),
        (range(10**12), "at most 625 cells"),
        ('{"rules": {"size": 9, "thermometers": []}}', "thermometers"),
    ],
)
def test_a_bad_puzzle_names_its_cause(givens, message):
    with pytest.raises(sk.InvalidPuzzle, match=message):
        sk.Puzzle(givens)


@pytest.mark.parametrize("givens", [5, {"a": 1}, [1.0] * 16, np.zeros((4, 4))])
def test_a_wrong_type_is_a_type_error(givens):
    with pytest.raises(TypeError):
        sk.Puzzle(givens)


def test_a_variant_is_named_in_several_ways():
    variant = sk.Variant(6, sk.RuleKind.KILLER, "diagonal")
    assert variant == sk.Variant("2x3+diagonal+killer") == sk.Variant.from_dict(variant.to_dict())
    assert (variant.size, variant.box, variant.rules) == (6, (2, 3), ("diagonal", "killer"))
    assert sk.Variant(5, "jigsaw").box is None
    with pytest.raises(sk.InvalidRules, match="fog"):
        sk.Variant("fog")


@pytest.mark.parametrize("kind", list(sk.RuleKind)[:12])
def test_every_layout_can_be_read_and_built_again(kind):
    puzzle = sk.deal("easy", variant=kind, seed=1)
    rules = puzzle.rules
    built = sk.Rules(
        puzzle.variant,
        regions=rules.regions if kind == "jigsaw" else None,
        houses=[house.cells for house in rules.houses if house.kind == "extra"],
        cages=rules.cages,
        consecutive=rules.consecutive or None,
        odd=rules.odd,
        even=rules.even,
        pencil_marks=rules.pencil_marks,
        segments=rules.segments,
        magic_square=rules.magic_square,
    )
    assert built.to_dict() == rules.to_dict() and built.variant.rules == (kind,)
    assert built.is_solved_by(sk.Puzzle(str(puzzle), rules=built).solve())
    assert sk.Puzzle(puzzle.to_text()) == puzzle != sk.Puzzle(str(puzzle))


def test_rules_answer_questions_about_cells():
    rules = sk.Rules(4, regions=["aaab", "cabb", "ccdb", "cddd"], odd=[(0, 0)])
    assert rules.allowed((0, 0)) == {1, 3}
    assert rules.peers((0, 0)) == {(0, 1), (0, 2), (0, 3), (1, 0), (2, 0), (3, 0), (1, 1)}
    assert rules.clashes("1....1.........2") == {(0, 0), (1, 1)}
    assert len(sk.Rules("windows").implied_houses) == 5


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: sk.Rules("killer"), "killer rule needs a layout"),
        (lambda: sk.Puzzle(TINY, rules="4+consecutive"), "consecutive rule needs a layout"),
        (lambda: sk.Rules(4, regions=[0] * 16), "16 cells"),
        (lambda: sk.Rules(4, regions=range(400)), "400 regions"),
        (lambda: sk.Rules(4, cages=[sk.Cage([(0, 4)], sum=1)]), r"\(0, 4\) is off the grid"),
        (lambda: sk.Rules(4, cages=[sk.Cage([(0, 0)], sum=9)]), "cage 1"),
        (lambda: sk.Rules(4, segments={(0, 0): "xyz"}), "xyz"),
        (lambda: sk.Cage([(0, 0)]), "either a sum or a product"),
    ],
)
def test_a_bad_layout_names_its_cause(build, message):
    with pytest.raises(sk.InvalidRules, match=message):
        build()


def test_values_are_equal_hashable_and_survive_copy_and_pickle(puzzle, racing):
    killer = sk.deal("easy", variant="4+killer", seed=1)
    game, meta = sk.Game(puzzle, settings={"log": True}), sk.MetaPuzzle.deal(seed=7)
    values = [
        *(puzzle, killer, puzzle.solve(), puzzle.verdict(), puzzle.rules, killer.rules),
        *(killer.variant, killer.rules.cages[0], killer.rules.houses[0], sk.Cell(1, 2)),
        *(puzzle.explain(), puzzle.explain()[3], sk.Level.HARD, sk.Dealer("easy", givens=35)),
        *(game.hint(), game.view(now=0), game.apply_hint(now=0), sk.Record(puzzle, title="A")),
        *(racing.view("bo", now=1), racing.resign("bo", now=2), racing.log),
        *(killer.redundant()[0], sk.Puzzle("11" + "." * 14).conflict(), killer.rules.glyphs()),
        *(killer.estimate_solutions(), killer.search_statistics(), killer.rules.statement()),
        *(puzzle.rate(), puzzle.judge((0, 2), 4), puzzle.explain()[3].blockers[0]),
        *(meta, meta.solve(), meta.hint(), meta.check([])[0], sk.repeats([killer, killer])[0]),
        *(game.settings, game.log()[1], game.statistics(), sk.Catalogue("es")),
    ]
    assert len(set(values)) == len(values)
    for value in values:
        for twin in (copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
            assert (twin, hash(twin), repr(twin)) == (value, hash(value), repr(value))


def test_what_callers_make_is_read_back_from_its_json(puzzle):
    record = sk.Record(puzzle, title="A", progress=puzzle.solve(), candidates=None)
    for value in (puzzle, puzzle.rules, puzzle.variant, record):
        kind = type(value)
        assert kind.from_json(value.to_json()) == kind.from_dict(value.to_dict()) == value
        with pytest.raises(sk.InvalidPuzzle):
            kind.from_json("{")


@pytest.mark.parametrize("name", sorted(_native.NAMES))
def test_each_enum_has_the_engines_names_in_its_order(name):
    assert list(getattr(sk, name)) == _native.NAMES[name]


def test_enums_are_their_names():
    assert (str(sk.Level.HARD), f"{sk.Level.HARD:>5}", json.dumps(sk.Level.HARD)) == (
        "hard",
        " hard",
        '"hard"',
    )
    assert sk.Level.EASY < sk.Level.MEDIUM < "hard" < sk.Level.EXPERT
    technique = sk.Technique("X-Wing")
    assert (technique, technique.heading, technique.level) == ("x_wing", "X-wing", "hard")
    with pytest.raises(sk.InvalidArgument, match=r"unknown level 'evil'.*easy, medium"):
        sk.deal("evil")


def test_everything_public_has_a_docstring():
    for name in sk.__all__:
        thing = getattr(sk, name)
        assert thing.__doc__, name
        for member, value in vars(thing).items() if isinstance(thing, type) else ():
            if not member.startswith("_") and (callable(value) or isinstance(value, property)):
                assert value.__doc__, f"{name}.{member}"


def test_only_the_package_itself_is_public():
    assert sorted(name for name in vars(sk) if not name.startswith("_")) == sorted(sk.__all__)
    for thing in filter(callable, (getattr(sk, name) for name in sk.__all__)):
        assert thing.__module__ == "sudoku_rs" and pickle.loads(pickle.dumps(thing)) is thing
        if isinstance(thing, type) and not issubclass(thing, Exception):
            typing.get_type_hints(thing)
