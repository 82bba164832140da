"""Runs the games and races that Rust and C run too. As a program, it records them anew."""

import json
from pathlib import Path

import sudoku_rs as sk

FILES = sorted((Path(__file__).parents[2] / "sudoku-engine/tests/scenarios").glob("*.jsonl"))


class Scene:
    def call(self, line):
        subject, call = line["call"].split(".")
        if subject == "game":
            return self.call_game(call, line.get("with"), line["now"])
        return self.call_table(call, line.get("who"), line.get("with"), line["now"])

    def call_game(self, call, argument, now):
        match call:
            case "new":
                self.game = sk.Game(argument)
            case "reload":
                self.game = sk.Game.load(self.game.save(now=now), now=argument)
            case "view":
                return self.game.view(now=now).to_dict()
            case "pause" | "resume":
                getattr(self.game, call)(now=now)
            case "input":
                return verdict(lambda: self.game.input(argument, now=now))
            case "hint" | "check":
                return verdict(getattr(self.game, call))
            case _:
                return verdict(lambda: getattr(self.game, call)(now=now))

    def call_table(self, call, who, argument, now):
        match call:
            case "new":
                self.table = sk.Table(who, now=now, **argument)
            case "reload":
                self.table = sk.Table.restore(self.table.save(now=now), now=argument)
            case "view":
                return self.table.view(who, now=now).to_dict()
            case "log":
                return self.table.log and self.table.log.to_dict()
            case "next_deadline":
                return self.table.next_deadline
            case "handle":
                return outcome(lambda: self.table.handle(who, argument, now=now))
            case _:
                return outcome(lambda: getattr(self.table, call)(now=now))


def verdict(call):
    try:
        call()
    except (sk.IllegalMove, sk.GameOver):
        return "error"
    return "ok"


def outcome(call):
    try:
        result = call()
    except sk.Refused as refused:
        result = refused.outcome
    events = [{"to": list(to), "event": event.to_dict()} for to, event in result.events]
    return {"reply": result.reply.to_dict(), "events": events}


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


if __name__ == "__main__":
    for path in FILES:
        scene = Scene()
        lines = [{**line, "gives": scene.call(line)} for line in lines_of(path)]
        path.write_text("".join(json.dumps(it, separators=(",", ":")) + "\n" for it in lines))
