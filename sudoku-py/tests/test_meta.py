import pickle

import pypdfium2
import pytest
import sudoku_rs as sk


def test_hints_finish_a_dealt_puzzle_and_its_jigsaw_can_be_played():
    puzzle, drawn = sk.MetaPuzzle.deal(seed=7), []
    assert puzzle.count_solutions() == 1
    assert puzzle.check(drawn)[0].kind == "wrong_size"
    assert sk.Catalogue("es").text(puzzle.hint()).startswith("Traza el borde")
    while hint := puzzle.hint(drawn):
        drawn.append(hint.border)
    solved = puzzle.solve()
    assert (puzzle.check(drawn), {*drawn, *puzzle.borders}) == ([], set(solved.borders))
    assert solved.puzzle.solve() == solved.solution
    assert sk.Game(solved.puzzle).view().size == 5


def test_it_is_a_value_and_bad_ones_are_refused():
    puzzle = sk.MetaPuzzle.deal(seed=7, index=1)
    again = sk.MetaPuzzle(puzzle.givens, [pair[::-1] for pair in puzzle.borders])
    assert {again, pickle.loads(pickle.dumps(puzzle)), sk.MetaPuzzle.from_json(str(puzzle))} == {
        puzzle
    }
    assert sk.MetaPuzzle(str(puzzle)) == puzzle
    assert len(sk.MetaPuzzle(puzzle.givens).solutions()) > 1
    with pytest.raises(sk.MultipleSolutions):
        sk.MetaPuzzle(puzzle.givens).solve()
    with pytest.raises(sk.InvalidPuzzle, match="no border between r1c1 and r3c1"):
        sk.MetaPuzzle(puzzle.givens, [[(0, 0), (2, 0)]])


def test_it_is_drawn_and_printed():
    puzzle = sk.MetaPuzzle.deal(seed=7)
    assert (
        puzzle.showing([puzzle.hint().border]).svg().count("<path")
        == puzzle.svg().count("<path") + 1
    )
    book = pypdfium2.PdfDocument(sk.book_pdf([puzzle]))
    first, answers = (page.get_textpage().get_text_range() for page in book)
    assert "Finish the heavy borders" in first
    assert str(puzzle.solve().solution) in "".join(filter(str.isdigit, answers))
