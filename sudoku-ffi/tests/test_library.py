"""The installed library, headers and packages."""

import re
import sys
import unittest
from pathlib import Path

import sweep
from declarations import HEADER, INCLUDE
from installed import (
    PREFIX,
    PROGRAMS,
    ROOT,
    WARNINGS,
    WORK,
    exported_symbols,
    run,
    under_valgrind,
    with_cmake,
    with_pkg_config,
)

NAMES = {function.name for function in HEADER.functions}
FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")


def needs_shared_library(program):
    return "[libsudoku.so.1]" in run("readelf", "--dynamic", program)


class Installation(unittest.TestCase):
    def test_the_shared_library_exports_the_headers_functions_and_nothing_else(self):
        self.assertEqual(exported_symbols(), NAMES)

    def test_the_licences_are_installed_and_the_notices_are_current(self):
        for name in ("LICENSE-APACHE", "LICENSE-MIT", "THIRD-PARTY-NOTICES.txt"):
            installed = PREFIX / "share/doc/sudoku" / name
            self.assertEqual(installed.read_bytes(), (ROOT / name).read_bytes())
        run(sys.executable, ROOT / "scripts/notices.py", "--check")

    def test_the_header_compiles_alone_as_c99_and_cpp11(self):
        for compiler in ("gcc", "clang"):
            for language, standard in (("c", "c99"), ("c++", "c++11")):
                options = [
                    f"-x{language}",
                    f"-std={standard}",
                    "-fsyntax-only",
                    f"-I{PREFIX}/include",
                ]
                run(compiler, *options, *WARNINGS, "-", text="#include <sudoku.h>\n")

    def test_the_module_map_can_be_imported(self):
        modules = [
            "-fmodules",
            f"-fmodules-cache-path={WORK}/modules",
            f"-I{PREFIX}/include/sudoku",
        ]
        program = "@import CSudoku;\nint main(void) { return !sudoku_version(); }\n"
        run("clang", "-xobjective-c", "-fsyntax-only", *modules, "-", text=program)

    def test_the_cpp_header_wraps_every_function_and_compiles_with_clang(self):
        self.assertEqual(
            NAMES - set(re.findall(r"sudoku_\w+", (INCLUDE / "sudoku.hpp").read_text())), set()
        )
        run(
            "clang++",
            "-std=c++17",
            "-fsyntax-only",
            *WARNINGS,
            f"-I{PREFIX}/include",
            PROGRAMS / "classes.cpp",
        )


class Programs(unittest.TestCase):
    def test_programs_built_with_pkg_config_are_clean(self):
        for source, package in (
            ("game.c", "sudoku-static"),
            ("race.c", "sudoku"),
            ("classes.cpp", "sudoku-static"),
        ):
            with self.subTest(source):
                program = with_pkg_config(PROGRAMS / source, package)
                self.assertEqual(needs_shared_library(program), package == "sudoku")
                under_valgrind(program)

    def test_programs_built_with_cmake_are_clean(self):
        built = with_cmake(PROGRAMS)
        for name, is_shared in (("game", True), ("race", False), ("classes", True)):
            with self.subTest(name):
                self.assertEqual(needs_shared_library(built / name), is_shared)
                under_valgrind(built / name)

    def test_every_function_refuses_bad_arguments_and_leaves_its_handle_usable(self):
        source = PROGRAMS / "sweep.c"
        source.write_text(sweep.program())
        under_valgrind(with_pkg_config(source, "sudoku"), FONT)

    def test_the_shared_scenarios_give_their_recorded_results(self):
        runner = with_pkg_config(PROGRAMS / "scenario.c", "sudoku")
        files = sorted((ROOT / "sudoku-engine/tests/scenarios").glob("*.jsonl"))
        self.assertTrue(files)
        for file in files:
            with self.subTest(file.name):
                calls = int(under_valgrind(runner, file))
                self.assertEqual(calls, len(file.read_text().splitlines()))

    def test_batches_work_in_a_forked_child(self):
        run(with_pkg_config(PROGRAMS / "fork.c", "sudoku"))

    def test_the_cpp_example_races_to_the_end(self):
        lines = under_valgrind(with_cmake(ROOT / "examples/cpp") / "sudoku-race").splitlines()
        self.assertRegex(lines[0], "^ann is refused: ")
        self.assertRegex(lines[1], r"^ann wins after \d+ s$")
        self.assertEqual(lines[2], "  ann: 100% filled, 1 won, 0 lost")

    def test_the_manuals_examples_print_what_it_says(self):
        page = "".join(path.read_text() for path in sorted((ROOT / "docs").rglob("*.md")))
        examples = re.findall(r"```(c|cpp)\n(.*?)```\n\n```text\n(.*?)```", page, re.DOTALL)
        self.assertEqual(len(examples), len(re.findall(r"```(c|cpp)\n", page)))
        self.assertEqual({language for language, _, _ in examples}, {"c", "cpp"})
        for number, (language, code, output) in enumerate(examples):
            source = WORK / f"manual{number}.{language}"
            source.write_text(code)
            self.assertEqual(under_valgrind(with_pkg_config(source, "sudoku")), output)
