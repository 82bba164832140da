"""What the CMake package and the pkg-config files accept and refuse."""

import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from installed import PREFIX, WORK, run

PROGRAM = "#include <sudoku.h>\nint main(void) { return !sudoku_version(); }\n"


def configures(request, prefix=PREFIX):
    project = Path(tempfile.mkdtemp(dir=WORK))
    (project / "main.c").write_text(PROGRAM)
    (project / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.19)\nproject(a C)\nfind_package(Sudoku {request})\n"
        "add_executable(main main.c)\ntarget_link_libraries(main Sudoku::shared)\n"
    )
    command = ["cmake", "-S", project, "-B", project / "build", f"-DCMAKE_PREFIX_PATH={prefix}"]
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


class Packages(unittest.TestCase):
    def test_cmake_keeps_to_the_versions_and_components_that_are_asked_for(self):
        version = run("pkg-config", "--modversion", "sudoku").strip()
        for request, is_met in (
            (f"0.0.1...{version} REQUIRED", True),
            (f"0.0.1...<{version} REQUIRED", False),
            ("0.0.1...0.0.9 REQUIRED", False),
            ("REQUIRED COMPONENTS shared static OPTIONAL_COMPONENTS nonsense", True),
            ("REQUIRED COMPONENTS nonsense", False),
        ):
            with self.subTest(request):
                self.assertEqual(configures(request), is_met)

    def test_cmake_finds_the_headers_when_lib_is_a_link(self):
        root = WORK / "merged"
        shutil.copytree(PREFIX, root / "usr", symlinks=True)
        (root / "lib").symlink_to("usr/lib")
        self.assertTrue(configures("REQUIRED", root))

    def test_a_program_can_be_fully_static(self):
        for package in ("sudoku", "sudoku-static"):
            flags = shlex.split(run("pkg-config", "--static", "--cflags", "--libs", package))
            run("cc", "-static", "-xc", "-", "-xnone", *flags, "-o", "alone", text=PROGRAM)
            run(WORK / "alone")
