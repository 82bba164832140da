"""What the first release promised. The files in `frozen/` are added to, and never changed."""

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


def test_a_program_for_the_first_release_still_works(tmp_path):
    command = [sys.executable, "-I", "-W", "error", FROZEN / "program.py"]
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


def test_stored_pickles_load():
    with open(FROZEN / "values.pickle", "rb") as file:
        stored = PublicUnpickler(file).load()
    expected = lasting_values()
    assert [(type(it), it) for it in stored] == [(type(it), it) for it in expected]
    assert stored[-1].deal(seed=1) == expected[-1].deal(seed=1)
