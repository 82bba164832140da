"""Writes THIRD-PARTY-NOTICES.txt from the licence files of every crate that we ship.

With --check it writes nothing, and fails if that file is out of date.
"""

import json
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[1]
NOTICES = ROOT / "THIRD-PARTY-NOTICES.txt"
PACKAGES = ["sudoku-cli", "sudoku-ffi", "sudoku-py"]
TARGETS = [
    "aarch64-apple-darwin",
    "aarch64-apple-ios",
    "aarch64-linux-android",
    "aarch64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
]

PREAMBLE = """\
The command, the C library and the Python package contain the work of others, under the terms below.
Ship this file with them, and with any program that links them. Each build has only part of that
work. Where a crate offers a choice of licences that includes MIT, it is used under MIT.

Rust's standard library, copyright The Rust Project Contributors, is used under Apache-2.0, whose
text is in LICENSE-APACHE.

scripts/notices.py makes this file from each crate's own licence files.
"""

# For a crate that offers this licence and ships no file of its own.
APACHE = "Used under Apache-2.0, whose text is in LICENSE-APACHE."

# Noto's licence file has no copyright line. This is the one in the fonts themselves.
NOTO_COPYRIGHT = "Copyright 2012 Google Inc. All Rights Reserved."


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def linked_crates() -> Iterator[tuple[str, str, Path]]:
    """The name, the licence and the folder of each. Macros and build scripts are not linked."""
    options = [f"--package={one}" for one in PACKAGES] + [f"--target={one}" for one in TARGETS]
    tree = cargo(
        "tree", "--all-features", "--edges=normal,no-proc-macro", "--prefix=none", *options
    )
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    platforms = [f"--filter-platform={one}" for one in TARGETS]
    packages = json.loads(cargo("metadata", "--format-version=1", *platforms))["packages"]
    known = {(package["name"], package["version"]): package for package in packages}
    for package in (known[crate] for crate in sorted(linked)):
        if package["source"]:
            yield package["name"], package["license"], Path(package["manifest_path"]).parent


def licence_files(licence: str, folder: Path) -> list[Path]:
    def named(pattern: str) -> list[Path]:
        return sorted(path for path in folder.iterdir() if re.match(pattern, path.name.upper()))

    mit = named("LICEN[CS]E.MIT") if "AND" not in licence else []
    files = mit or named("LICEN[CS]E|COPYING")
    if not files and "Apache-2.0" not in re.split(" OR |/", licence):
        sys.exit(f"{folder.name} has no licence file")
    return files + named("NOTICE")


def read(path: Path) -> str:
    lines = path.read_text(encoding="utf-8").splitlines()
    return "\n".join(line.rstrip() for line in lines).strip("\n")


def terms() -> Iterator[tuple[str, str]]:
    """Each work, with a text that must accompany it."""
    for name, licence, folder in linked_crates():
        texts = [read(path) for path in licence_files(licence, folder)]
        yield from ((name, text) for text in texts or [APACHE])
        if name == "dejavu":
            (path,) = folder.glob("assets/*/LICENSE")
            yield "The font DejaVu Sans", read(path)
        if name == "notosans":
            for weight in ("Regular", "Bold"):
                font = (folder / f"fonts/NotoSans-{weight}.ttf").read_bytes()
                if NOTO_COPYRIGHT.encode("utf-16-be") not in font:
                    sys.exit(f"Noto Sans {weight} has a new copyright line")
            text = read(folder / "fonts/LICENSE_OFL.txt")
            yield "The font Noto Sans", f"{NOTO_COPYRIGHT}\n\n{text}"


def notices() -> str:
    works: dict[str, list[str]] = {}
    for work, text in terms():
        works.setdefault(text, []).append(work)
    rule = "=" * 80
    sections = (
        f"{rule}\n{textwrap.fill(', '.join(names), 80, break_on_hyphens=False)}\n{rule}\n\n{text}\n"
        for text, names in works.items()
    )
    return "\n".join([PREAMBLE, *sections])


if __name__ == "__main__":
    if sys.argv[1:] == ["--check"]:
        if NOTICES.read_text(encoding="utf-8") != notices():
            sys.exit(f"{NOTICES.name} is out of date: run python3 scripts/notices.py")
    elif sys.argv[1:]:
        sys.exit("usage: python3 scripts/notices.py [--check]")
    else:
        NOTICES.write_text(notices(), encoding="utf-8")
