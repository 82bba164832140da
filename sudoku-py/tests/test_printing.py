import itertools
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
import sudoku_rs as sk

SMALL = sk.Puzzle(".1....2..3....3.")


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iterfind("{*}text")]


def page_texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def test_a_puzzle_draws_itself():
    assert texts(SMALL._repr_svg_()) == ["1", "2", "3", "3"]
    styled = SMALL.svg(title="<b>&", symbols=["w", "x", "y,y", "z"], width=200)
    assert texts(styled._repr_svg_()) == ["<b>&", "w", "x", "y,y", "y,y"]
    assert ElementTree.fromstring(styled).get("width") == "200"


def test_a_game_draws_itself_without_moving_its_clock():
    game = sk.Game(SMALL)
    game.pen((0, 0), 4, now=0)
    game.pencil((3, 3), 2, now=10)
    assert texts(game._repr_svg_()) == ["4", "1", "2", "3", "3", "2"]
    assert texts(game.svg(notes="dots")) == ["4", "1", "2", "3", "3"]
    assert game.view(now=20).elapsed_ms == 20
    assert game.view(now=20)._repr_svg_() == game._repr_svg_()
    assert texts(sk.Sheet(SMALL)._repr_svg_()) == ["1", "2", "3", "3"]


def test_every_step_draws_itself_with_its_sentence():
    explanation = sk.deal("hard", seed=3).explain(techniques="easy,what_if")
    what_if = next(step for step in explanation if step.supposition)
    for step in [*explanation, *what_if.supposition.steps]:
        assert " ".join(texts(step._repr_svg_())).endswith(str(step))
    assert len(texts(what_if.position._repr_svg_())) > 81


def test_a_record_draws_its_title_its_progress_and_its_candidates():
    record = sk.Record(SMALL, title="Tiny", progress="2" + "." * 15, candidates={(3, 3): [1, 4]})
    assert texts(record._repr_svg_()) == ["Tiny", "2", "1", "2", "3", "3", "1", "4"]


def test_another_reader_finds_the_book_as_it_was_designed():
    puzzles = [sk.deal(level, seed=1) for level in ["hard", "easy"]]
    items = [sk.Record(puzzles[0], title="Żubr ♞"), str(puzzles[1])]
    pdf = sk.book_pdf(items, title="(Rainy) Day", page="6x9in", sections=True, first_number=7)
    document, pages = pypdfium2.PdfDocument(pdf), page_texts(pdf)
    assert document.get_metadata_dict()["Title"] == "(Rainy) Day"
    assert [mark.get_title() for mark in document.get_toc()] == ["Easy", "Hard", "Answers"]
    assert (len(pages), document[0].get_size()) == (5, (432, 648))
    assert "Żubr ♞" in pages[3]
    digits = "".join(filter(str.isdigit, pages[4]))
    assert f"{puzzles[1].solve()}7{puzzles[0].solve()}8" in digits


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"title": "数独"}, r"U\+6570"),
        ({"per_page": 3}, "1, 2, 4 or 6"),
        ({"first_number": -1}, "first_number"),
        ({"page": "foolscap"}, "foolscap"),
        ({"margin": "20cm"}, "do not fit"),
        ({"symbols": "xyz"}, "needs 4 symbols"),
        ({"fonts": b"junk"}, "not a readable"),
        ({"bold_fonts": [Path(__file__)]}, "not a readable"),
    ],
)
def test_a_bad_design_is_refused(options, message):
    with pytest.raises(sk.InvalidArgument, match=message):
        sk.book_pdf([SMALL], **options)


def test_bad_contents_are_refused():
    with pytest.raises(sk.MultipleSolutions, match="puzzle 2 of the input"):
        sk.book_pdf([SMALL, sk.Puzzle()])
    with pytest.raises(sk.InvalidArgument, match="at most 10000"):
        sk.book_pdf(itertools.repeat(SMALL))
    with pytest.raises(TypeError, match="in a list"):
        sk.book_pdf(SMALL)


def test_a_book_of_parts_has_them_in_order_and_reports_its_progress():
    done = []
    parts = [
        sk.BookPart(type="copyright", text="© Us"),
        sk.BookPart(title="Small", puzzles=[SMALL], level_names={"easy": "Gentle"}),
        sk.BookPart(title="Usual", puzzles=iter([sk.deal("hard", seed=1)]), per_page=1),
    ]
    pdf = sk.book_pdf(
        parts, title="Two", large_print=True, level_names={"hard": "Ow"}, progress=done.append
    )
    wanted = ["Two", "© Us", "Contents", "", "1 to 4", "Gentle", "1 to 9", "Ow", "Answers"]
    assert all(part in page for part, page in zip(wanted, page_texts(pdf), strict=True))
    assert sum(done) == 2
    with pytest.raises(sk.InvalidArgument, match=r"parts\[0\].type: unknown type"):
        sk.book_pdf([sk.BookPart(type="cover", puzzles=[SMALL])])
    with pytest.raises(TypeError, match="not both"):
        sk.book_pdf([parts[0], SMALL])


def test_another_reader_finds_shaped_words():
    title = "office q\u0303 \u0441\u0443\u0434\u043e\u043a\u0443"
    assert title in page_texts(sk.book_pdf([SMALL], title=title))[2]


def test_images_come_with_their_answers_and_repeats_are_warned_of():
    with pytest.warns(sk.RepeatWarning, match="puzzle 2 is equivalent to puzzle 1"):
        images = sk.book_images([SMALL, SMALL.random_equivalent(seed=1)], first_number=9)
    assert [image.name for image in images[1:3]] == ["answer-009.svg", "puzzle-010.svg"]
    assert "".join(texts(images[1].data)) == str(SMALL.solve())
    assert sk.book_images([SMALL], format="png", width=60)[0].data.startswith(b"\x89PNG")
    assert 'font-weight="bold"' in SMALL.svg(bold_givens=True, lines="heavy")


def test_repeats_are_listed_with_no_book():
    meta = sk.MetaPuzzle.deal(seed=7)
    found = sk.repeats([SMALL, meta, sk.Record(SMALL.random_equivalent(seed=1)), meta])
    assert [(it.place, it.earlier, it.is_identical) for it in found] == [
        (2, 0, False),
        (3, 1, True),
    ]


def test_images_take_a_publishers_names_for_levels():
    assert sk.book_images([SMALL], level_names={"easy": "Gentle"})[0].level == "Gentle"
