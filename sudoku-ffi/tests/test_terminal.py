"""examples/c, played through a pseudo-terminal. tmux provides that, and reads the screen back."""

import json
import re
import shlex
import subprocess
import time
import unittest

from installed import ROOT, WORK, run, with_cmake

# Its solution is 2143 3421 4312 1234.
SAVE = {
    "format": "sudoku-game",
    "version": 1,
    "puzzle": {"givens": ".1....2..3....3."},
    "status": "playing",
    "elapsed_ms": 0,
    "paused": False,
    "help_used": {"hints": 0, "checks": 0, "note_fills": 0},
    "hint": None,
    "mistakes": [],
    "pick": None,
    "mode": "pen",
    "moves": "",
    "undone": 0,
}
RED, PEER, PICKED = "38;5;160m", "48;5;254m", "48;5;222m"


class TerminalGame(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.program = with_cmake(ROOT / "examples/c") / "sudoku-play"

    def setUp(self):
        self.folder = WORK / self.id()
        self.folder.mkdir()
        self.save = self.folder / "game.json"
        self.socket = WORK / f"tmux-{abs(hash(self.id()))}"
        self.tmux("new-session", "-d", "-x", 80, "-y", 24, "sh")
        self.addCleanup(self.tmux, "kill-server")

    def tmux(self, *command):
        return run("tmux", "-u", "-f", "/dev/null", "-S", self.socket, *command)

    def start(self, *options):
        command = shlex.join([str(self.program), "--save", str(self.save), *options])
        self.press(f'clear; TERM=screen-256color {command}; echo "status $?"', "Enter")
        self.see("To go")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def see(self, pattern, *options):
        deadline = time.monotonic() + 60
        while not re.search(pattern, screen := self.tmux("capture-pane", "-p", *options)):
            self.assertLess(time.monotonic(), deadline, f"no {pattern!r} in:\n{screen}")
            time.sleep(0.02)
        return screen

    def test_a_game_is_played_quit_resumed_and_solved(self):
        self.save.write_text(json.dumps(SAVE))
        self.start()
        self.press("Right", "@", "$")
        self.see("r1c1  notes 24")
        self.press("1")
        self.see("8% filled")
        screen = self.see(RED, "-e")
        self.assertIn(PEER, screen)
        self.assertIn(PICKED, screen)
        self.see("To go 2 3 2 4")
        self.press("h")
        self.see("There is a wrong digit in box 1")
        self.press("C-z")
        self.assertNotIn(RED, self.see("notes 24", "-e"))
        self.see("0:0[1-9]")
        self.press("q")
        self.see("status 0")
        self.assertEqual([file.name for file in self.folder.iterdir()], ["game.json"])

        self.start()
        self.assertNotIn("0:00", self.see("r1c1  notes 24"))
        for row in ("2143", "3421", "4312", "1234"):
            self.press(*(key for digit in row for key in (digit, "Right")), "Down", *["Left"] * 3)
        self.see("Solved!")
        self.press("q")
        self.see("status 0")
        self.assertEqual(json.loads(self.save.read_text())["status"], "solved")

    def test_hints_finish_a_dealt_game(self):
        self.start("--level", "hard", "--seed", "1")
        self.press("p")
        self.assertNotRegex(self.see("Paused").splitlines()[1][:55], r"\d")
        self.press("p", *["h", "Enter"] * 90)
        self.assertIn("Sudoku, hard", self.see("Solved!"))

    def test_marks_options_checkpoints_and_replay_are_the_engines_and_survive_a_restart(self):
        self.save.write_text(json.dumps(SAVE))
        self.start()
        self.press("o", "a", "h", "i", "m")
        self.see(r"a \[x\].*(\n.*)+m \[x\]")
        self.press("Space", "Down", "S-Down", "S-Right", "$", "c", "3", "v", "7", "[")
        self.see(r"Colour  3 cells.*\n.*r2c2  notes 3.*\n.*corner 4.*\n.*colours 7")
        self.press("z", "1")
        self.see("mistakes 3/3(.*\n)+ Too many mistakes")
        self.press("l", *["Right"] * 3)
        self.assertIn("48;5;183m", self.see("Replay, turn 3", "-e"))
        self.press("Space", "e")
        self.see("0% filled.*\n.*mistakes 0/3")
        # A press on r1c3, and a drag to r1c4.
        self.tmux("send-keys", "-l", '\x1b[M 0"\x1b[M@6"\x1b[M#6"')
        self.see("Pen  2 cells")
        self.press("!", "[", "u", "q")
        self.see("status 0")

        self.start()
        self.press("]")
        self.see(r"Pen  2 cells.*\n.*r1c4.*\n.*corner 1")
        self.press("i")
        self.see("Solved!")

    def test_a_damaged_save_is_reported_and_kept(self):
        damaged = json.dumps(SAVE)[:50]
        self.save.write_text(damaged)
        done = subprocess.run(
            [self.program, "--save", self.save], capture_output=True, text=True, check=False
        )
        self.assertEqual(done.returncode, 1)
        self.assertIn("cut off after 50 bytes", done.stderr)
        self.assertEqual(self.save.read_text(), damaged)
