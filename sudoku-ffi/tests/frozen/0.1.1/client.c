/* A program written for release 0.1.1, which every later library must run. Never edit it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sudoku.h"

#define SMALL ".1....2..3....3."

static void check_at(bool holds, const char *claim, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: not true: %s\nlast error: %s\n", line, claim, sudoku_last_error());
    exit(1);
}

#define CHECK(claim) check_at(claim, #claim, __LINE__)
#define OK(call) CHECK((call) == SUDOKU_OK)
#define SAME(a, b) CHECK(strcmp(a, b) == 0)

static SudokuSession *session;
static SudokuAnswer *answer;

static void ask(const char *request) {
    sudoku_answer_free(answer);
    OK(sudoku_session_call(session, request, NULL, 0, &answer));
}

static void tell(SudokuGame *game, const char *request) {
    sudoku_answer_free(answer);
    OK(sudoku_session_call_game(session, game, request, &answer));
    check_at(answer->error_kind == NULL, answer->json, __LINE__);
}

static void count(void *reports, uint64_t done, uint64_t total) {
    CHECK(done <= total);
    ++*(int *)reports;
}

static void answers(void) {
    int reports = 0;
    ask("{\"call\": \"puzzle.solve\", \"on\": \"" SMALL "\"}");
    SAME(answer->text, "2143342143121234");
    SAME(answer->gives_json, "\"2143342143121234\"");
    CHECK(answer->byte_count == 0 && !answer->error_kind && !answer->error_message);
    ask("{\"call\": \"puzzle.solve\", \"on\": \"................\"}");
    SAME(answer->error_kind, "multiple_solutions");
    CHECK(!answer->gives_json && *answer->error_message);

    OK(sudoku_session_set_progress(session, count, &reports));
    ask("{\"call\": \"book.pdf\", \"with\": {\"puzzles\": [\"" SMALL "\"]}}");
    CHECK(reports > 0 && answer->byte_count > 4 && memcmp(answer->bytes, "%PDF", 4) == 0);
    OK(sudoku_session_set_progress(session, NULL, NULL));
}

static void overlapping_grids(void) {
    SudokuPuzzle *twins;
    SudokuLayout *layout;
    SudokuSheet *sheet;
    SudokuSheetView *view;
    uint8_t peers[36];
    uint32_t allowed;
    OK(sudoku_puzzle_parse("{\"rules\": {\"size\": 4, \"grids\": [[0, 0], [2, 2]]}}", &twins));
    OK(sudoku_puzzle_layout(twins, &layout));
    CHECK(layout->size == 6 && layout->digit_count == 4 && layout->regions[5] == 255);
    CHECK(layout->grids.count == 2 && layout->grids.items[1].row == 2);
    OK(sudoku_puzzle_peers(twins, 2, 2, peers, sizeof peers, NULL));
    CHECK(peers[2] && peers[5 * 6 + 2] && !peers[0]);
    OK(sudoku_puzzle_allowed(twins, 2, 2, &allowed));
    CHECK(allowed == 15);
    OK(sudoku_sheet_new(twins, 10, &sheet));
    OK(sudoku_sheet_view(sheet, &view));
    CHECK(view->digit_count == 4 && view->cells[5].hole && !view->cells[0].hole);
    sudoku_sheet_view_free(view);
    sudoku_sheet_free(sheet);
    sudoku_layout_free(layout);
    sudoku_puzzle_free(twins);
}

static void marks(SudokuGame *game) {
    SudokuChange *change;
    SudokuGameView *view;
    SudokuSheetView *replayed;
    OK(sudoku_game_point(game, SUDOKU_GESTURE_TAP, 0, 2, 0, NULL));
    OK(sudoku_game_point(game, SUDOKU_GESTURE_DRAG, 0, 3, 0, NULL));
    OK(sudoku_game_button(game, SUDOKU_BUTTON_CORNER, 0, NULL));
    OK(sudoku_game_key(game, '4', 0, 100, &change));
    CHECK(change->notes.count == 2 && change->digits.count == 0);
    OK(sudoku_game_button(game, SUDOKU_BUTTON_COLOUR, 200, NULL));
    OK(sudoku_game_key(game, '3', 0, 300, NULL));
    OK(sudoku_game_view(game, 400, &view));
    CHECK(view->sheet->mode == SUDOKU_MODE_COLOUR && view->sheet->selection.count == 2);
    CHECK(view->sheet->cells[3].corner == 8 && view->sheet->cells[3].colours == 4);
    OK(sudoku_game_replay(game, 1, &replayed));
    CHECK(replayed->cells[3].corner == 8 && replayed->cells[3].colours == 0);
    sudoku_sheet_view_free(replayed);
    sudoku_game_view_free(view);
    sudoku_change_free(change);
}

static void options(SudokuGame *game) {
    SudokuGameView *view;
    tell(game, "{\"call\": \"game.set_checkpoint\", \"with\": {\"name\": \"early\"}}");
    OK(sudoku_game_hint(game, NULL));
    OK(sudoku_game_view(game, 500, &view));
    CHECK(view->settings->log && view->settings->step_hints && view->settings->mistake_limit == 1);
    CHECK(view->hint->kind == SUDOKU_HINT_PLACEMENT && *view->hint->words_json == '{');
    CHECK(view->checkpoint_count == 1);
    SAME(view->checkpoints[0], "early");
    sudoku_game_view_free(view);

    OK(sudoku_game_pause(game, 600));
    CHECK(sudoku_game_pen(game, 0, 0, 3, 700, NULL) == SUDOKU_ERROR_PAUSED);
    OK(sudoku_game_resume(game, 800));
    OK(sudoku_game_pen(game, 0, 0, 3, 900, NULL));
    OK(sudoku_game_view(game, 1000, &view));
    CHECK(view->status == SUDOKU_GAME_LOST && view->mistakes_made == 1);
    sudoku_game_view_free(view);
}

int main(void) {
    SudokuPuzzle *puzzle;
    SudokuGame *game;
    OK(sudoku_session_new(&session));
    answers();
    overlapping_grids();

    OK(sudoku_puzzle_parse(SMALL, &puzzle));
    OK(sudoku_game_new(puzzle, NULL, &game));
    tell(game, "{\"call\": \"game.configure\", \"with\": {\"now\": 0, \"settings\": {\"log\": true,"
               "\"hints\": \"step\", \"strict_pause\": true, \"mistakes\": \"at_once\","
               "\"mistake_limit\": 1}}}");
    marks(game);
    options(game);
    sudoku_game_free(game);
    sudoku_puzzle_free(puzzle);
    sudoku_answer_free(answer);
    sudoku_session_free(session);
    return 0;
}
