"""Runs the examples in the docstrings, and the Python examples in the manual."""

import ast
import doctest
import pydoc
import re
from pathlib import Path

import pytest
import sudoku_rs as sk

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(?:python|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks_of(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", list(filter(blocks_of, PAGES)), ids=lambda page: page.name)
def test_a_pages_examples_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, runner = {}, doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for block in blocks_of(page):
        if block.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(block, names, page.name, None, None)
            runner.run(session, clear_globs=False)
            names = session.globs
        else:
            exec(compile(block, page.name, "exec"), names)
    assert runner.failures == 0


def test_the_examples_in_docstrings():
    # doctest's own finder passes over methods whose class says that it is from another module.
    runner, examples = doctest.DocTestRunner(), 0
    for source in Path(sk.__file__).parent.glob("*.py"):
        text = source.read_text(encoding="utf-8")
        examples += text.count(">>> ")
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
                doc = ast.get_docstring(node) or ""
                runner.run(doctest.DocTestParser().get_doctest(doc, vars(sk), source.name, None, 0))
    assert (runner.tries, runner.failures) == (examples, 0) and examples > 0


def test_help_gives_each_fields_type_and_meaning():
    page = pydoc.plain(pydoc.render_doc(sk.GameView))
    assert "class GameView in module sudoku_rs\n" in page
    assert "remaining = <field: tuple[int, ...]>" in page
    assert "How many of each digit are still to go" in page
