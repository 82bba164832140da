"""The installed library keeps what each release in `frozen` promised.

Nothing in `frozen` is ever edited. A release that adds to the library gets a new folder, with its
whole header, the symbols that it added, and clients that use them.
"""

import shutil
import unittest

from declarations import HEADER
from installed import PREFIX, ROOT, WORK, exported_symbols, run, under_valgrind, with_pkg_config
from promises import promises

RELEASES = sorted(shutil.copytree(ROOT / "sudoku-ffi/tests/frozen", WORK / "frozen").iterdir())
FIRST = (WORK / "frozen/0.1/sudoku.h").read_text()

# Edits to the first header, each with the start of a promise that it breaks.
BREAKS = [
    ("sudoku_game_undo(", "sudoku_game_back(", "sudoku_game_undo is"),
    (
        "SudokuDealer *dealer, uint64_t attempts",
        "SudokuDealer *dealer, uint32_t n",
        "sudoku_dealer",
    ),
    ("size_t *mistakes_or_null", "size_t *mistakes", "sudoku_game_check takes NULL"),
    ("typedef ptrdiff_t (*", "typedef int (*", "SudokuReadFunction is"),
    ("SUDOKU_LEVEL_HARD 2", "SUDOKU_LEVEL_HARD 3", "SUDOKU_LEVEL_HARD is 2"),
    ("#define SUDOKU_KEY_UP -3", "", "SUDOKU_KEY_UP is -3"),
    ("int32_t SudokuKey;", "uint32_t SudokuKey;", "SudokuKey is int32_t"),
    ("    double score;", "    uint64_t score;", "SudokuResult.score is"),
    ("    bool paused;", "    bool in_padding;\n    bool paused;", "SudokuGameView.hint is"),
    ("} SudokuCandidate;", "    bool more;\n} SudokuCandidate;", "sizeof(SudokuCandidate)"),
    ("reserved[8]", "reserved[12]", "sizeof(SudokuCellView)"),
    ("#include <stdint.h>", "#include <stdint.h>\n#pragma pack(1)", "offsetof(SudokuCage, target)"),
]
ADDITIONS = [
    ("#define SUDOKU_OK 0", "#define SUDOKU_OK 0\n#define SUDOKU_ERROR_LATER 99"),
    ("#define SUDOKU_OK 0", "#define SUDOKU_OK 0\nSUDOKU_API void sudoku_later(void);"),
    ("} SudokuGameView;", "    uint64_t later;\n} SudokuGameView;"),
    ("uint8_t reserved[8];", "bool later;\n    uint8_t reserved[7];"),
]


def symbols_of(release):
    return set((release / "symbols.txt").read_text().split())


class Releases(unittest.TestCase):
    def test_the_library_exports_their_symbols_under_the_same_soname(self):
        self.assertIn("[libsudoku.so.1]", run("readelf", "--dynamic", PREFIX / "lib/libsudoku.so"))
        for release in RELEASES:
            self.assertEqual(symbols_of(release) - exported_symbols(), set())

    def test_the_header_keeps_their_prototypes_constants_and_layouts(self):
        kept = promises((PREFIX / "include/sudoku.h").read_text())
        for release in RELEASES:
            self.assertEqual(promises((release / "sudoku.h").read_text()) - kept, set())

    def test_their_c_clients_work_with_their_own_headers_and_with_this_one(self):
        for release in RELEASES:
            # `#include "sudoku.h"` takes the header beside the source, if there is one.
            under_valgrind(with_pkg_config(release / "client.c", "sudoku"))
            moved = shutil.copy(release / "client.c", WORK / "rebuilt.c")
            run(with_pkg_config(moved, "sudoku-static"))

    def test_their_cpp_clients_work_with_this_wrapper_and_reach_every_function(self):
        for release in RELEASES:
            client = with_pkg_config(release / "client.cpp", "sudoku")
            run(client)
            called = run("nm", "--dynamic", "--undefined-only", "--just-symbols", client)
            self.assertEqual(symbols_of(release) - set(called.split()), set())


class Comparison(unittest.TestCase):
    def broken_by(self, old, new):
        self.assertEqual(FIRST.count(old), 1)
        return promises(FIRST) - promises(FIRST.replace(old, new))

    def test_it_finds_each_kind_of_break(self):
        for old, new, promise in BREAKS:
            with self.subTest(new):
                self.assertTrue(any(one.startswith(promise) for one in self.broken_by(old, new)))

    def test_it_allows_additions(self):
        for old, new in ADDITIONS:
            with self.subTest(new):
                self.assertEqual(self.broken_by(old, new), set())

    def test_a_struct_that_is_inside_another_has_a_fixed_size(self):
        inside = {field.type for struct in HEADER.structs for field in struct.fields}
        growing = {struct.name for struct in HEADER.structs if not struct.is_fixed}
        self.assertEqual(inside & growing, set())
