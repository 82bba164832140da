"""Runs the examples in the docstrings, and the Python examples in the manual."""

import doctest
import importlib
import pkgutil
import re
from pathlib import Path

import pytest
import sudoku_rs as sk

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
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
    names = ["sudoku_rs", *(it.name for it in pkgutil.iter_modules(sk.__path__, "sudoku_rs."))]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert sum(it.attempted for it in results) > 0 == sum(it.failed for it in results)
