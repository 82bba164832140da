"""A short tour of sudoku_rs: deal, solve, explain, play, race, and work in bulk."""

import sudoku_rs as sk


def solve_and_explain() -> None:
    puzzle = sk.deal("hard", seed=7)
    print(sk.write_text(puzzle, format="grid"))
    print(f"It is {puzzle.grade()}, scores {puzzle.score():.1f}, and its solution is")
    print(puzzle.solve())

    hardest = max(puzzle.explain(), key=lambda step: step.technique)
    print(f"The hardest step is this. {hardest.title}: {hardest}")


def play_with_hints() -> None:
    game = sk.Game(sk.deal("easy", variant=sk.Variant(6, "killer"), seed=7))
    print(f"\nThe first hint for a 6×6 killer: {game.hint().steps[-1]}")
    while game.status == "playing":
        game.apply_hint()
    print(f"It is {game.status} after {game.view().help_used.hints} hints.")


def race() -> None:
    table = sk.Table("ann", level="easy", variant=4, now=0)
    table.join("bo", now=100)
    try:
        table.start("ann", now=200)
    except sk.Refused as refusal:
        print(f"\nAnn cannot start yet: {refusal}")
    table.ready("bo", now=300)
    table.start("ann", now=1000)

    puzzle = table.view("bo", now=1000).puzzle
    assert puzzle is not None
    answers = [(cell, digit) for cell, digit in puzzle.solve().items() if puzzle[cell] is None]
    for second, (cell, digit) in enumerate(answers, 2):
        table.pen("bo", cell, digit, now=1000 * second)
    print(f"The race is {table.phase}: {table.view('ann', now=60_000).result}")


def work_in_bulk() -> None:
    dealt = sk.deal_many("medium", 1000, seed=7)
    solved = sk.solve_many([*filter(None, dealt), "not a puzzle"])
    print(f"\nA batch goes on past a bad row: {solved}")


if __name__ == "__main__":
    solve_and_explain()
    play_with_hints()
    race()
    work_in_bulk()
