"""Builds programs as a user would: outside the checkout, against an installed prefix."""

import atexit
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
PREFIX = Path(os.environ["SUDOKU_PREFIX"])
WORK = Path(tempfile.mkdtemp(prefix="sudoku-c-"))
atexit.register(shutil.rmtree, WORK)
PROGRAMS = Path(shutil.copytree(ROOT / "sudoku-ffi/tests/programs", WORK / "programs"))

WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror"]
ENVIRONMENT = os.environ | {"PKG_CONFIG_PATH": str(PREFIX / "lib/pkgconfig"), "LC_ALL": "C.UTF-8"}


def run(*command: object, text: str = "") -> str:
    words = [str(word) for word in command]
    done = subprocess.run(
        words, input=text, capture_output=True, text=True, env=ENVIRONMENT, cwd=WORK, check=False
    )
    assert done.returncode == 0, (
        f"{shlex.join(words)}\n{done.stdout[-3000:]}\n{done.stderr[-6000:]}"
    )
    return done.stdout


def exported_symbols() -> set[str]:
    library = PREFIX / "lib/libsudoku.so"
    return set(run("nm", "--dynamic", "--defined-only", "--just-symbols", library).split())


def with_pkg_config(source: Path, *packages: str) -> Path:
    compiler = ["cc", "-std=c99"] if source.suffix == ".c" else ["c++", "-std=c++17"]
    program = WORK / f"{source.stem}-{packages[0]}"
    flags = shlex.split(run("pkg-config", "--cflags", "--libs", *packages))
    run(*compiler, *WARNINGS, source, *flags, f"-Wl,-rpath,{PREFIX}/lib", "-o", program)
    return program


def with_cmake(project: Path) -> Path:
    """Returns the folder of what was built."""
    copy = Path(shutil.copytree(project, WORK / f"cmake-{project.name}"))
    flags = [f"-DCMAKE_{language}_FLAGS={' '.join(WARNINGS)}" for language in ("C", "CXX")]
    run("cmake", "-S", copy, "-B", copy / "build", f"-DCMAKE_PREFIX_PATH={PREFIX}", *flags)
    run("cmake", "--build", copy / "build")
    return copy / "build"


def under_valgrind(*command: object) -> str:
    leaks = ["--leak-check=full", "--errors-for-leak-kinds=definite,indirect,possible"]
    # A suppression matches only the frames that valgrind keeps.
    known = [f"--suppressions={ROOT}/sudoku-ffi/tests/valgrind.supp", "--num-callers=60"]
    return run("valgrind", "--quiet", "--error-exitcode=9", *leaks, *known, *command)
