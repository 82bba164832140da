"""The private road to the call layer, over which typed methods are written."""

import json

import pytest
import sudoku_rs as sk
from sudoku_rs._call import call, make

SMALL = ".1....2..3....3."


@pytest.mark.parametrize("slow", [False, True])
def test_a_call_acts_on_the_object_that_a_class_holds(slow):
    game = sk.Game(SMALL)
    call(
        "game.play", game._core, slow=slow, move={"type": "pen", "cell": (0, 0), "digit": 2}, now=0
    )
    assert game.view(now=0).cells[0].digit == 2
    assert json.loads(call("puzzle.solve", game.puzzle._core, budget=None)) == str(
        game.puzzle.solve()
    )
    assert make("game.copy", game._core).digits() == game._core.digits()


def test_errors_are_the_packages_exceptions():
    with pytest.raises(sk.MultipleSolutions):
        make("game.new", puzzle="." * 16)
    with pytest.raises(sk.InvalidArgument, match=r"^level: unknown level"):
        call("deal", level="tricky")
    table = sk.Table("ann", level="easy", now=0)
    with pytest.raises(sk.Refused) as refused:
        call(
            "client.send",
            make("client.new", view=table.view("ann", now=0).to_json(), now=0),
            command={"type": "undo"},
        )
    assert refused.value.kind == "wrong_phase"
