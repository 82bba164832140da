import pickle

import pytest
import sudoku_rs as sk

# A 4x4 grid whose four blanks only a green line decides.
GREEN_LINE = (
    "https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSQA3AQwBsBXOeAZlTQgpgDsE"
    "AXDBkqGr1GKdOy69+MIgF1khSrQYIW4jt3h8B5YSqSsJm7TN3LGARkMapOoeYQAma5K3S5Csl6UiEYtjZudj76ag"
    "GuJh6KeqIuxu5mvsxxtqb2Sc7qEQnp+lZZ8QKy8iA0EJyMimUVYPh4IABKFgDCjiCoTc1MIMWoAPZ0PNUwzQggAM"
    "QAbADsAGIADDMgckRA"
)


@pytest.mark.parametrize("format", ["fpuzzles", "sudokupad"])
def test_a_link_reads_back_in_any_language(format):
    puzzle = sk.Puzzle.parse(".Shape~4x4.Thermo~R1C1~R1C2~R1C3")
    link, spanish = (sk.write_text(puzzle, format=format, language=it) for it in ["en", "es"])
    assert link.startswith("https://") and link != spanish
    assert sk.Puzzle.parse(link) == sk.Puzzle.parse(spanish) == puzzle


def test_a_drawing_is_refused_until_it_has_a_meaning_or_is_left_out():
    with pytest.raises(sk.ReadError, match="green line") as refusal:
        sk.Puzzle.parse(GREEN_LINE)
    assert refusal.value.kind is sk.ReadErrorKind.NOT_UNDERSTOOD

    (record,) = sk.read_text(GREEN_LINE, meanings={"green": "whisper"})
    assert (str(record.puzzle.solve()), record.notes) == ("2134341212434321", ())
    (part,) = sk.read_text(GREEN_LINE, partial=True)
    assert "green line" in part.notes[0] and pickle.loads(pickle.dumps(part)).notes == part.notes
    with pytest.raises(sk.InvalidArgument, match="unknown look"):
        list(sk.read_text(GREEN_LINE, meanings={"mauve": "whisper"}))


def test_a_link_is_a_puzzle_and_not_a_path(puzzle):
    link = sk.write_text(puzzle, format="sudokupad")
    assert sk.Puzzle(link) == puzzle
    with pytest.raises(sk.InvalidArgument, match="read_text"):
        sk.read_file(link)
