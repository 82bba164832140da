"""Words as data, and in other languages."""

import pickle

import pytest
import sudoku_rs as sk

SMALL = ".1....2..3....3."


def test_a_step_has_typed_arguments_and_what_it_takes_to_draw_it():
    step = sk.Puzzle(SMALL).explain()[0]
    reason = step.words.args["reason"]
    assert (reason.key, str(step.words)) == ("hidden_single", step.text)
    assert reason.args == {
        "blockers": (sk.Cell(1, 2),),
        "cell": sk.Cell(0, 0),
        "digit": 2,
        "house": (sk.HouseKind.BOX, 0, None),
    }
    (blocker,) = step.blockers
    assert (blocker.cell, blocker.digit, blocker.blocks) == ((1, 2), 2, {(1, 0), (1, 1)})
    assert (step.combinations, step.added, step.taken, step.eureka) == ((), (), (), None)


def test_whole_values_are_translated_and_still_work():
    spanish, game = pickle.loads(pickle.dumps(sk.Catalogue("es"))), sk.Game(SMALL)
    path = spanish.translate(game.puzzle.explain())
    assert str(path).startswith("1. Único oculto: El 2 de f2c3") and path.end.is_solved()
    assert "f2c3" in path[0].svg()
    game.hint()
    hint = spanish.translate(game.view()).hint
    assert (hint.kind, hint.text) == ("placement", "Fíjate en la caja 1.")
    assert [(house.kind, house.number) for house in hint.houses] == [("box", 0)]


def test_names_have_titles_and_descriptions():
    english, japanese = sk.Catalogue(), sk.Catalogue("ja")
    assert [english.text(technique) for technique in sk.Technique] == [
        technique.heading for technique in sk.Technique
    ]
    assert japanese.text(sk.Level.EASY) == "初級"
    assert english.describe(sk.RuleKind.MAGIC_SQUARE) != english.describe(sk.Technique.MAGIC_SQUARE)
    with pytest.raises(TypeError):
        english.describe("x_wing")


def test_a_refusal_has_words_wherever_it_is_raised():
    spanish, table = sk.Catalogue("es"), sk.Table("ann", level="easy", now=0)
    with pytest.raises(sk.Refused) as raised:
        table.handle("ann", {"type": "start"}, now=0)
    refusal = raised.value.outcome.reply.refusal
    assert spanish.text(refusal) == "una carrera necesita al menos dos jugadores"
    assert pickle.loads(pickle.dumps(raised.value)).words == refusal.words
    with pytest.raises(sk.Refused) as raised:
        sk.RaceClient(table.view("ann", now=0), now=0).send({"type": "undo"})
    assert spanish.text(raised.value.words) == "eso solo se puede hacer durante una carrera"


def test_a_catalogue_of_your_own_says_what_it_lacks_and_where_it_is_wrong():
    assert "hint-stuck" in sk.Catalogue("fr", "level-easy = Facile").missing()
    assert sk.Catalogue("fr", sk.Catalogue.sources()["es"]).missing() == []
    with pytest.raises(sk.InvalidArgument, match="line 2"):
        sk.Catalogue("fr", "a = b\nc = {")
    with pytest.raises(sk.InvalidArgument, match="en, es, ja"):
        sk.Catalogue("fr")


def test_a_book_takes_a_language():
    books = [sk.book_pdf([sk.deal("easy", seed=1)], title="T", language=it) for it in ("en", "es")]
    assert books[0] != books[1]


def test_a_cage_lists_its_combinations():
    cage = sk.Cage([(0, 0), (0, 1)], sum=15)
    assert cage.combinations() == [{6, 9}, {7, 8}]
    assert sk.Position("6" + "." * 80).combinations(cage) == [{6, 9}]
