"""The call layer, from C and from the JVM."""

import unittest

from installed import PREFIX, PROGRAMS, ROOT, WORK, run, under_valgrind, with_pkg_config

JARS = "/usr/share/java/jna.jar:/usr/share/java/gson.jar"


class Calls(unittest.TestCase):
    def test_calls_act_on_handles_take_bytes_and_can_be_cancelled(self):
        under_valgrind(with_pkg_config(PROGRAMS / "calls.c", "sudoku"))

    def test_the_java_example_plays_a_game_to_the_end(self):
        source = ROOT / "examples/java/Play.java"
        run("javac", "-Xlint:all", "-Werror", "-cp", JARS, "-d", WORK / "java", source)
        library = f"-Djna.library.path={PREFIX}/lib"
        lines = run("java", "-cp", f"{JARS}:{WORK}/java", library, "Play").splitlines()
        self.assertEqual(
            lines,
            [
                "Refused: illegal_move, in move",
                "solved in 46000 ms",
                "578623149123749856964185273795234681316578924842961735631852497259417368487396512",
            ],
        )
