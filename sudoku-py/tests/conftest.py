import pytest
import sudoku_rs as sk


@pytest.fixture
def puzzle():
    return sk.deal("hard", seed=7)


@pytest.fixture
def racing():
    """A table at which ann and bo have just been dealt a puzzle."""
    table = sk.Table("ann", level="easy", seed=1, now=0)
    table.join("bo", now=0)
    table.ready("bo", now=0)
    table.start("ann", now=0)
    return table
