/* What the test programs share. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sudoku.h>

/* Its first row is solved by 534678912. */
#define CLASSIC "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
/* Its solution is 2143 3421 4312 1234. */
#define SMALL ".1....2..3....3."

static inline void check_at(bool holds, const char *claim, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: not true: %s\nlast error: %s\n", file, line, claim,
            sudoku_last_error());
    exit(1);
}

#define CHECK(claim) check_at(claim, #claim, __FILE__, __LINE__)
#define OK(call) CHECK((call) == SUDOKU_OK)
#define SAME(a, b) CHECK(strcmp(a, b) == 0)
/* The call fails with SUDOKU_ERROR_kind, and its message has `words`. */
#define FAILS(call, kind, words) \
    CHECK((call) == SUDOKU_ERROR_##kind && strstr(sudoku_last_error(), words))

static inline SudokuPuzzle *parsed(const char *text) {
    SudokuPuzzle *puzzle;
    OK(sudoku_puzzle_parse(text, &puzzle));
    return puzzle;
}

static inline void configure(SudokuSession *session, SudokuGame *game, const char *settings) {
    char request[256];
    SudokuAnswer *answer;
    snprintf(request, sizeof request,
             "{\"call\": \"game.configure\", \"with\": {\"now\": 0, \"settings\": %s}}", settings);
    OK(sudoku_session_call_game(session, game, request, &answer));
    CHECK(strstr(answer->json, "{\"gives\"") == answer->json);
    sudoku_answer_free(answer);
}
#endif
