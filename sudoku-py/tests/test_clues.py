import json
from pathlib import Path

import pytest
import sudoku_rs as sk

THERMO = {"rule": "thermo", "cells": [(0, 0), (0, 1), (0, 2), (0, 3)]}
ARROW = {"rule": "arrow", "bulb": [(1, 0)], "cells": [sk.Cell(2, 0), (2, 1)]}
SIX = {"rule": sk.RuleKind.XV, "cells": [(2, 2), (3, 2)], "value": 6}


@pytest.fixture
def puzzle():
    return sk.Puzzle("." * 16, rules=sk.Rules(4, clues=[THERMO, ARROW, SIX]))


def test_a_puzzle_with_clues_is_solved_and_explained(puzzle):
    assert str(puzzle.solve()) == "1234341221434321"
    assert puzzle.rules.clues[2] == {"rule": "xv", "cells": [[2, 2], [3, 2]], "value": 6}
    assert sk.Rules(4, clues=puzzle.rules.clues) == puzzle.rules
    first = puzzle.explain()[0]
    assert (first.technique, first.clues) == (sk.Technique.CLUE_BOUNDS, (0,))


def test_a_puzzle_with_clues_is_dealt():
    dealt = sk.deal("medium", variant="6+kropki", seed=1)
    assert {clue["rule"] for clue in dealt.rules.clues} == {"difference", "ratio"}
    assert dealt.grade() == sk.Level.MEDIUM
    with pytest.raises(sk.ImpossibleDeal, match="the easiest are medium"):
        sk.deal("easy", variant="sandwich")


def test_a_bad_clue_is_refused_with_its_place():
    with pytest.raises(sk.InvalidRules, match=r"clue 2 \(ratio\): it needs `cells`"):
        sk.Rules(clues=[THERMO, {"rule": "ratio"}])
    with pytest.raises(sk.InvalidRules, match="colour"):
        sk.Rules(clues=[{**THERMO, "colour": 1}])


def test_rules_state_themselves_in_any_language(puzzle):
    assert "Digits rise along a thermometer" in str(puzzle.rules.statement())
    last = puzzle.rules.statements()[-1]
    assert sk.Catalogue("es").text(last) == "X y V (f3c3, f4c3): f3c3 y f4c3 suman 6."


def test_rules_give_their_glyphs_and_pictures_have_themes(puzzle):
    picture = puzzle.rules.glyphs(theme="dark")
    line, bulb = (glyph for glyph in picture.glyphs if glyph.clue == 0)
    assert (picture.paper, line.rule, line.shape.lines[0][-1]) == ("#1a1a1a", "thermo", (3.5, 0.5))
    assert (bulb.shape.type, bulb.shape.centre, bulb.fill) == (
        "circle",
        (0.5, 0.5),
        line.stroke.colour,
    )
    assert "#1a1a1a" in puzzle.svg(theme=sk.Theme.DARK)
    assert "<rect" not in puzzle.svg(clear=True)


def test_a_total_is_larger_among_the_glyphs_for_a_narrow_screen():
    rules = sk.Rules.from_dict({"size": 9, "cages": [{"cells": [[0, 0], [0, 1]], "sum": 17}]})
    usual, narrow = (
        next(it.shape.size for it in rules.glyphs(width=width).glyphs if it.shape.type == "text")
        for width in (None, 300)
    )
    assert narrow * 300 / 9 > 10.9 > usual * 300 / 9


def test_the_type_of_a_clue_has_the_engines_fields():
    schema = Path(__file__).parents[2] / "sudoku-engine/src/call/schema.json"
    fields = json.loads(schema.read_text(encoding="utf-8"))["$defs"]["Clue"]["properties"]
    assert set(sk.Clue.__annotations__) == set(fields)


@pytest.mark.parametrize("clues", [{"rule": "anti_king"}, ["anti_king"]])
def test_clues_are_a_list_of_dicts(clues):
    with pytest.raises(TypeError, match="list of dicts"):
        sk.Rules(clues=clues)
