"""Checks that the frames of a 6×6 table tell a person nothing that they may not know."""

import json
import re

import sudoku_rs as sk


def walk(value):
    """Everything inside some JSON, at any depth."""
    yield value
    if isinstance(value, (dict, list)):
        for child in value.values() if isinstance(value, dict) else value:
            yield from walk(child)


def grids_in(frame):
    """Each puzzle line and each list of cell views, as a line."""
    for value in walk(frame):
        if isinstance(value, str):
            yield from re.findall(r"[.0-6]{36}", value)
        elif isinstance(value, dict) and "remaining" in value:
            yield "".join(str(cell["digit"] or ".") for cell in value["cells"])


def entries_in(frame):
    """The pen digits and notes of every sheet and move."""
    if move := parts_of(frame)[0].get("move"):
        (row, column), digit = move.get("cell") or move["cells"][0], move["digit"]
        yield (6 * row + column, digit if move["type"] == "pen" else (digit,))
    for sheet in (it for it in walk(frame) if isinstance(it, dict) and "remaining" in it):
        for index, cell in enumerate(sheet["cells"]):
            if not cell["given"] and (cell["digit"] or cell["notes"]):
                yield (index, cell["digit"] or tuple(cell["notes"]))


def parts_of(frame):
    """Its event and its view, which a page with a race client is sent bare."""
    if frame["type"] == "view":
        return {}, frame
    return frame if "number" in frame else frame.get("event", {}), frame.get("view", {})


def check_secrecy(frames, own_entries, is_racer):
    solution, phases, seen = None, [], set()
    for frame in frames:
        event, view = parts_of(frame)
        givens = event.get("puzzle", view).get("givens")
        if givens:
            solution = str(sk.Puzzle(givens).solve())
        changes = {"started": "racing", "finished": "finished", "returned_to_lobby": "lobby"}
        phases.append(
            view.get("phase") or changes.get(event.get("type")) or (phases or ["lobby"])[-1]
        )

        text = json.dumps(frame)
        seen |= set(entries_in(frame))
        if phases[-1] == "lobby":
            assert not list(grids_in(frame)) and '"rules": {' not in text, text
        if phases[-1] == "racing":
            assert solution not in grids_in(frame), text
        assert seen <= own_entries and "seed" not in text, text
        history = (view.get("you", {}).get("sheet") or {}).get("history")
        assert history is None or (is_racer and history["revision"] <= len(own_entries))
    assert set(phases) == {"lobby", "racing", "finished"}
    assert seen == own_entries
