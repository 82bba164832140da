import pickle

import numpy as np
import pyarrow as pa
import pytest
import sudoku_rs as sk
from tqdm import tqdm

CLASHING, EMPTY = sk.Puzzle("11" + "." * 79), sk.Puzzle()
STATUSES = ["unique"] * 5 + ["none", "multiple", "invalid"]


@pytest.fixture(scope="module")
def good():
    return [sk.deal(level, seed=2) for level in sk.Level]


@pytest.fixture
def items(good):
    return [
        good[0],
        str(good[1]),
        good[2].to_list(),
        sk.Record(good[3]),
        good[4],
        CLASHING,
        EMPTY,
        "?",
    ]


@pytest.fixture
def rows(good):
    return np.array([*good, CLASHING, EMPTY, np.full((9, 9), 10)], np.uint8).reshape(-1, 81)


def test_solving_gives_each_row_its_own_status(good, items, rows):
    solutions = [puzzle.solve() for puzzle in good]
    listed, packed = sk.solve_many(iter(items)), sk.solve_many(rows)
    assert listed.statuses == packed.statuses.tolist() == STATUSES
    assert listed.ok == packed.ok.tolist() == (packed.statuses == sk.Status.UNIQUE).tolist()
    assert list(listed) == listed.solutions == [*solutions, None, None, None]
    assert list(map(sk.Grid, packed.solutions)) == [*solutions, *[EMPTY.givens] * 3]
    assert (len(listed), len(packed), packed[5]) == (8, 8, None)
    assert listed[4:6] == [solutions[4], None]
    assert list(listed.errors) == [7] and isinstance(listed.errors[7], sk.InvalidPuzzle)
    assert repr(packed) == "<Solved unique=5 none=1 multiple=1 invalid=1>"
    assert pickle.loads(pickle.dumps(listed)).solutions == listed.solutions


def test_grades(items, rows):
    assert sk.grade_many(items).levels == [*sk.Level, None, None, None]
    graded = sk.grade_many(rows)
    assert graded.levels.tolist() == [*sk.Level, "", "", ""]
    assert graded.level_codes.tolist() == [0, 1, 2, 3, 4, -1, -1, -1]
    assert graded.statuses.tolist() == STATUSES


def test_scores(good, items, rows):
    scores = [puzzle.score() for puzzle in good]
    assert sk.score_many(items).scores == [*scores, None, None, None]
    np.testing.assert_array_equal(sk.score_many(rows).scores, [*scores, *[np.nan] * 3])
    assert sk.score_many(["." * 16]).statuses == ["invalid"]


def test_counts_of_solutions(items, rows):
    assert list(sk.count_solutions_many(items, limit=7)) == [1] * 5 + [0, 7, None]
    assert sk.count_solutions_many(rows, limit=7).counts.tolist() == [1] * 5 + [0, 7, 0]
    assert sk.count_solutions_many([EMPTY], budget=3).statuses == ["unknown"]


def test_explanations_and_counts_of_techniques(good, items, rows):
    paths = [puzzle.explain(techniques="expert") for puzzle in good]
    assert sk.explain_many(items, techniques="expert").explanations == [*paths, None, None, None]
    assert sk.explain_many(rows, techniques="expert")[2] == paths[2]
    assert sk.count_techniques_many(items, techniques="expert").counts[:5] == [
        it.counts for it in paths
    ]
    counts = sk.count_techniques_many(rows, techniques="expert").counts
    assert counts[:5].tolist() == [
        [it.counts.get(name, 0) for name in sk.Technique] for it in paths
    ]


def test_canonical_forms(good, items, rows):
    forms = [puzzle.canonical() for puzzle in [*good, CLASHING, EMPTY]]
    assert list(sk.canonical_many(["." * 16, *items])) == [None, *forms, None]
    found = sk.canonical_many(rows)
    assert list(map(sk.Puzzle, found.puzzles[found.ok])) == forms
    assert found.statuses.tolist() == STATUSES


@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", ">i4", "u4", "i8", "u8"])
@pytest.mark.parametrize(
    "arrange",
    [
        lambda it: it,
        lambda it: it.reshape(-1, 9, 9),
        np.asfortranarray,
        lambda it: it.repeat(2, 0)[::2],
    ],
)
def test_any_integer_array_gives_the_same_answers(rows, dtype, arrange):
    array = arrange(rows.astype(dtype))
    array.flags.writeable = False
    solved = sk.solve_many(array)
    assert solved.solutions.shape == array.shape
    assert solved.solutions.tobytes() == sk.solve_many(rows).solutions.tobytes()


@pytest.mark.parametrize("offset", [256, -256, 2**32, -(2**63)])
def test_a_value_does_not_wrap_round_into_a_digit(rows, offset):
    wide = rows[:2].astype(np.int64)
    wide[0, 0] += offset
    assert sk.solve_many(wide).statuses.tolist() == ["invalid", "unique"]


@pytest.mark.parametrize("shape", [(81,), (9, 80), (2, 3, 27), (2, 0), (1, 49), (1, 26, 26), ()])
def test_an_array_of_the_wrong_shape_is_refused(shape):
    with pytest.raises(sk.InvalidPuzzle):
        sk.solve_many(np.zeros(shape, int))


@pytest.mark.parametrize("puzzles", ["." * 81, EMPTY, np.zeros((1, 81)), 5])
def test_what_is_not_a_batch_is_a_type_error(puzzles):
    with pytest.raises(TypeError):
        sk.solve_many(puzzles)


def test_empty_batches_and_arrays_of_text(good):
    assert len(sk.solve_many([])) == len(sk.deal_many("easy", 0, as_array=True)) == 0
    assert sk.solve_many(np.zeros((0, 81), int)).solutions.shape == (0, 81)
    assert sk.grade_many(np.array([str(puzzle) for puzzle in good])).levels == list(sk.Level)
    assert sk.solve_many([None, 1.5]).statuses == ["invalid", "invalid"]


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("variant", ["classic", "diagonal"])
def test_dealt_batches_equal_single_deals(threads, variant):
    options = {"seed": 9, "variant": variant}
    singles = [sk.deal("medium", index=index, **options) for index in range(5, 55)]
    listed = sk.deal_many("medium", 50, start=5, threads=threads, **options)
    packed = sk.deal_many("medium", 50, start=5, threads=threads, as_array=True, **options)
    assert listed.puzzles == [sk.Puzzle(row, rules=variant) for row in packed.puzzles] == singles
    assert listed.solutions == [puzzle.solve() for puzzle in singles]
    assert (sk.solve_many(packed.puzzles, rules=variant).solutions == packed.solutions).all()


def test_an_unseeded_batch_says_its_seed():
    dealt = sk.deal_many("easy", 2)
    assert dealt[1] == sk.deal("easy", seed=dealt.seed, index=1)


def test_a_deal_that_fails_does_not_lose_the_rest():
    dealt = sk.deal_many("hard", 300, seed=1, attempts=1)
    assert set(dealt.statuses) == {"unique", "unknown"}
    assert [puzzle is not None for puzzle in dealt] == dealt.ok


def test_a_layout_is_never_dropped_to_fit_an_array():
    with pytest.raises(sk.InvalidArgument, match="killer layout"):
        sk.deal_many("easy", 1, variant="killer", as_array=True)


def test_progress_fits_tqdm(items, rows):
    with tqdm() as bar:
        sk.solve_many(items, progress=bar.update)
        sk.grade_many(rows.repeat(1000, 0), progress=bar.update)
        sk.deal_many("easy", 30, progress=bar.update)
        assert bar.n == 8 + 8000 + 30


def test_a_masked_cell_is_a_blank():
    puzzle = sk.deal("hard", seed=1)
    hidden = np.ma.array([puzzle.solve().to_numpy()], mask=[puzzle.to_numpy() == 0])
    assert sk.grade_many(hidden).levels.tolist() == ["hard"]
    assert sk.explain_many(hidden)[0] == puzzle.explain()


def test_a_data_frame_is_read_by_its_rows_and_never_by_its_names():
    dealt = sk.deal_many("easy", 2, seed=1, as_array=True)
    frame = pa.table({str(cell): column for cell, column in enumerate(dealt.puzzles.T)})
    assert (sk.solve_many(frame).solutions == dealt.solutions).all()
    with pytest.raises(TypeError, match="pass their column"):
        sk.solve_many(pa.table({"puzzle": [str(EMPTY)]}))
    with pytest.raises(TypeError, match="values"):
        sk.solve_many({"Monday": EMPTY})


def test_a_list_that_is_dealt_in_parts_has_each_puzzle_in_its_place(monkeypatch):
    whole = sk.deal_many("easy", 8, seed=1, start=5, variant=4)
    monkeypatch.setattr("sudoku_rs._memory._BYTES_A_PART", 0)
    monkeypatch.setattr("sudoku_rs._memory._FEWEST_ROWS", 3)
    assert sk.deal_many("easy", 8, seed=1, start=5, variant=4).puzzles == whole.puzzles
