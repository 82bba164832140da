"""Real race messages, of every type, are checked against the JSON Schema."""

import json
import random

import pytest
import sudoku_rs as sk
from jsonschema import Draft202012Validator

SCHEMA = json.loads(sk.RACE_SCHEMA)
PEOPLE = ["ann", "bo", "cy", "di", "ed"]


def validator(name):
    return Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{name}"})


def random_command(dice, view):
    """Mostly one that is allowed, and seldom one that would cut a race short."""
    kinds = list(view.you.allowed) if dice.random() < 0.9 else list(sk.CommandKind)
    weights = [1 if kind in ("leave", "disconnect", "unready") else 5 for kind in kinds]
    (kind,) = dice.choices(kinds, weights)
    cell, digit = [dice.randrange(4), dice.randrange(4)], dice.randint(1, 4)
    fields = {
        "join": {"name": "Some One"},
        "unseat": {"id": dice.choice(PEOPLE)},
        "set_level": {"level": dice.choice(["easy", "medium"])},
        "pen": {"cell": cell, "digit": digit},
        "pencil": {"cell": cell, "digit": digit},
        "erase": dice.choice([{"cell": cell}, {"cells": [cell], "mode": "corner"}]),
        "centre": {"cells": [cell], "digit": digit},
        "corner": {"cells": [cell], "digit": digit},
        "colour": {"cells": [cell], "colour": digit},
        "note_colour": {"cells": [cell], "digit": digit, "colour": 9},
    }
    return {"type": str(kind), **fields.get(kind, {})}


def shape(value):
    """What is left of some JSON without its particular numbers and names."""
    if isinstance(value, dict):
        words = ("type", "status", "phase", "role", "reason", "kind", "out", "placing")
        return tuple((key, item if key in words else shape(item)) for key, item in value.items())
    return frozenset(map(shape, value)) if isinstance(value, list) else type(value)


@pytest.fixture(scope="module")
def messages():
    """One message of each shape that random play produces, by its name in the schema."""
    found = {name: {} for name in ("command", "reply", "event", "view", "log")}

    def keep(name, message):
        found[name].setdefault(shape(message), message)

    for seed, variant in enumerate(["6", "6+killer", "5+jigsaw"] * 3):
        dice, now = random.Random(seed), 0
        table = sk.Table(
            "ann", level="easy", variant=variant, seed=seed, rich_marks=seed > 3, now=now
        )
        for seq in range(400):
            now += dice.choice([100] * 30 + [60_000])
            who = dice.choice(PEOPLE)
            view = table.view(who, now=now)
            command = {**random_command(dice, view), "seq": seq - dice.choice([0] * 9 + [9]) + 9}
            try:
                outcome = table.handle(who, command, now=now)
            except sk.Refused as refusal:
                outcome = refusal.outcome
            keep("command", sk.Request.from_json(json.dumps(command)).to_dict())
            keep("reply", outcome.reply.to_dict())
            for envelope in outcome.events:
                keep("event", envelope.event.to_dict())
            if seq % 20 == 0:
                keep("view", view.to_dict())
                if table.log:
                    keep("log", table.log.to_dict())
    return {name: list(shapes.values()) for name, shapes in found.items()}


def test_the_schema_is_itself_valid():
    Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("name", ["command", "reply", "event", "view", "log"])
def test_real_messages_fit_the_schema(messages, name):
    for message in messages[name]:
        validator(name).validate(message)
    Draft202012Validator(SCHEMA).validate(messages[name][0])


def test_every_type_of_message_was_among_them(messages):
    assert {message["type"] for message in messages["command"]} == set(sk.CommandKind)
    assert {message["type"] for message in messages["event"]} == set(sk.EventKind)
    assert {message["status"] for message in messages["reply"]} == set(sk.ReplyStatus)
    assert {message["phase"] for message in messages["view"]} == set(sk.Phase)
    assert {message["you"]["role"] for message in messages["view"]} == set(sk.Role)


@pytest.mark.parametrize("name", ["command", "reply", "event", "view", "log"])
def test_the_schema_refuses_an_unknown_field_and_a_missing_type(messages, name):
    message = messages[name][0]
    assert not validator(name).is_valid({**message, "seed": 7})
    assert not validator(name).is_valid({key: message[key] for key in message if key != "type"})
