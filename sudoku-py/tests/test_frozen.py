"""What each release promised. The files in `frozen/` are added to, and never changed."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest
import sudoku_rs as sk
import surface

FROZEN = Path(__file__).with_name("frozen")


def test_nothing_public_is_removed_or_changed():
    lines = surface.frozen_lines()
    assert lines
    assert not (broken := list(surface.broken(lines))), "\n".join(broken)


@pytest.mark.parametrize(
    ("later", "is_break"),
    [
        (lambda cell, digit=1, *, now=None: None, False),
        (lambda cell, digit=1, more=0, *, added=0, now=None: None, False),
        (lambda cell, digit=1, *, added, now=None: None, True),
        (lambda cell, more=0, digit=1, *, now=None: None, True),
        (lambda cell, digit=2, *, now=None: None, True),
        (lambda cell, digit, *, now=None: None, True),
        (lambda place, digit=1, *, now=None: None, True),
        (lambda cell, /, digit=1, *, now=None: None, True),
        (lambda cell, *, digit=1, now=None: None, True),
        (lambda cell, digit=1: None, True),
        (None, True),
    ],
)
def test_the_listing_tells_an_addition_from_a_break(later, is_break, monkeypatch):
    monkeypatch.setattr(sk, "deal", later)
    assert any(surface.broken(["function deal(cell, digit=1, *, now=None)"])) == is_break


@pytest.mark.parametrize("program", ["program.py", "program_2.py"])
def test_a_program_for_each_release_still_works(program, tmp_path):
    command = [sys.executable, "-I", "-W", "error", FROZEN / program]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stderr, run.stdout) == (0, "", "all is as it was\n")


class PublicUnpickler(pickle.Unpickler):
    def find_class(self, module, name):
        assert module == "builtins" or (module == "sudoku_rs" and name in sk.__all__)
        return super().find_class(module, name)


def lasting_values():
    """One of each kind of value whose pickles last. `frozen/values.pickle` is this list."""
    tiny = sk.Puzzle("1.....2..3.....4")
    rules = sk.Rules("4+diagonal", cages=[sk.Cage([(0, 0), (0, 1)], sum=3)], odd=[(3, 3)])
    return [
        *(tiny, sk.Puzzle("1" + "." * 15, rules=rules), tiny.solve(), rules, rules.variant),
        *(sk.Cell(1, 2), sk.Cage([(0, 0), (1, 0)], product=6), sk.Level.HARD, sk.Technique.X_WING),
        sk.Record(tiny, title="Tiny", progress=".2" + "." * 14, candidates={(0, 2): [3, 4]}),
        sk.Dealer(needs="x_wing", symmetry="none", givens=(22, 30), attempts=999, version=1),
    ]


def lasting_values_2():
    """Those of the second release, which are `frozen/values_2.pickle`."""
    rules = sk.Rules(
        4, grids=[(0, 0), (2, 2)], clues=[{"rule": "xv", "cells": [(0, 0), (0, 1)], "value": 5}]
    )
    return [
        *(rules, rules.variant, sk.Puzzle("1" + "." * 35, rules=rules), sk.Variant("samurai")),
        *(sk.RuleKind.THERMO, sk.TurnKind.CORNER, sk.Rating(7.2, 1.2, 1.2)),
        sk.Settings(hints="step", mistake_limit=3, keep_notes=True),
        sk.MetaPuzzle("....1..5........32.......", [[(0, 2), (1, 2)]]),
        sk.Catalogue("fr", "level-easy = Facile"),
        sk.Dealer(needs="x_wing", crafted=True, key_steps=2, path="narrow"),
        sk.Dealer(rating=(7, None), sparse=True),
        sk.Dealer("easy", word="wordplays", word_in="diagonal"),
        sk.Dealer("easy", pattern="heart"),
    ]


@pytest.mark.parametrize(
    ("name", "values"), [("values.pickle", lasting_values), ("values_2.pickle", lasting_values_2)]
)
def test_stored_pickles_load(name, values):
    with open(FROZEN / name, "rb") as file:
        stored = PublicUnpickler(file).load()
    expected = values()
    assert [(type(it), it) for it in stored] == [(type(it), it) for it in expected]
    assert stored[-1].deal(seed=1) == expected[-1].deal(seed=1)


def test_a_stored_record_keeps_its_notes():
    with open(FROZEN / "noted_record.pickle", "rb") as file:
        record = PublicUnpickler(file).load()
    assert (record.puzzle, record.line) == (sk.Puzzle("." * 16), 1)
    assert ["NoSuchRule" in note for note in record.notes] == [True]
