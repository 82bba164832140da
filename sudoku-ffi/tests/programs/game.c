/* Plays solo games to their ends. */
#include "check.h"

static SudokuGame *started(const char *text) {
    SudokuPuzzle *puzzle = parsed(text);
    SudokuGame *game;
    OK(sudoku_game_new(puzzle, NULL, &game));
    sudoku_puzzle_free(puzzle);
    return game;
}

static SudokuGameView *look(SudokuGame *game, uint64_t now) {
    static SudokuGameView *last;
    sudoku_game_view_free(last);
    last = NULL;
    if (game) OK(sudoku_game_view(game, now, &last));
    return last;
}

static void keys_write_notes_and_digits(SudokuGame *game) {
    SudokuChange *change;
    OK(sudoku_game_tap(game, 0, 3, NULL));
    OK(sudoku_game_key(game, '5', SUDOKU_MODIFIER_SHIFT, 1000, NULL));
    OK(sudoku_game_key(game, SUDOKU_KEY_LEFT, 0, 1100, NULL));
    OK(sudoku_game_button(game, 5, 1200, &change));
    CHECK(change->is_move && change->written->column == 2 && change->digit_after == 5);
    CHECK(change->notes.count == 1 && change->notes.items[0].column == 3);
    CHECK(change->clashes.count == 2 && change->cells.count == 5);
    sudoku_change_free(change);

    const SudokuGameView *view = look(game, 3000);
    const SudokuSheetView *sheet = view->sheet;
    CHECK(view->elapsed_ms == 2000 && view->clock_running && !view->hint);
    CHECK(sheet->size == 9 && sheet->note_columns == 3 && sheet->pick->column == 2);
    CHECK(sheet->cells[0].given && sheet->cells[0].clash && sheet->cells[2].clash);
    CHECK(sheet->cells[0].shade == SUDOKU_SHADE_SAME_DIGIT &&
          sheet->cells[1].shade == SUDOKU_SHADE_PEER);
    CHECK(sheet->remaining[4] == 5 && sheet->filled_percent == 1 && sheet->can_undo);
    FAILS(sudoku_game_pen(game, 9, 0, 1, 3000, NULL), RANGE, "r10c1 is off the 9×9 grid");
    FAILS(sudoku_game_button(game, 10, 3000, NULL), RANGE, "not 10");
}

static SudokuGame *reloaded(SudokuGame *game) {
    char save[1024];
    OK(sudoku_game_save(game, 4000, save, sizeof save, NULL));
    sudoku_game_free(game);
    OK(sudoku_game_load(save, NULL, 0, &game));
    SudokuGame *never;
    strstr(save, "\"version\":1")[10] = '9';
    FAILS(sudoku_game_load(save, NULL, 0, &never), NEWER_VERSION, "version 9");
    save[40] = '\0';
    FAILS(sudoku_game_load(save, NULL, 0, &never), INVALID, "cut off");
    return game;
}

static void hints_finish_it(SudokuGame *game) {
    OK(sudoku_game_hint(game, NULL));
    const SudokuHint *hint = look(game, 0)->hint;
    CHECK(hint->stage == SUDOKU_STAGE_WHERE && hint->cells.count == 9 && !hint->technique);
    CHECK(hint->kind == SUDOKU_HINT_PLACEMENT && hint->house_count == 1);
    OK(sudoku_game_hint(game, NULL));
    OK(sudoku_game_hint(game, NULL));
    hint = look(game, 0)->hint;
    SAME(hint->technique, "hidden_single");
    const SudokuStep *single = hint->steps.items[0];
    SAME(hint->text, single->text);
    CHECK(single->blocker_count > 0 && single->blockers[0]->blocks.count > 0);
    CHECK(single->blockers[0]->by.digit == single->placements.items[0].digit);
    while (look(game, 0)->status == SUDOKU_GAME_PLAYING)
        OK(sudoku_game_apply_hint(game, NULL, 500, NULL));

    const SudokuGameView *view = look(game, 9000);
    CHECK(view->status == SUDOKU_GAME_SOLVED && view->elapsed_ms == 3500 && view->hints_used == 51);
    CHECK(view->sheet->filled_percent == 100 && view->sheet->cells[2].digit == 4);
    FAILS(sudoku_game_undo(game, 9000, NULL), GAME_ENDED, "ended");
}

static void giving_up_shows_the_answer(void) {
    SudokuGame *game = started(SMALL), *copy;
    size_t mistakes;
    OK(sudoku_game_fill_notes(game, 0, NULL));
    OK(sudoku_game_pen(game, 0, 0, 4, 0, NULL));
    OK(sudoku_game_check(game, &mistakes));
    OK(sudoku_game_clone(game, &copy));
    OK(sudoku_game_show_answer(game, 10, NULL));
    const SudokuCellView *cells = look(game, 20)->sheet->cells;
    CHECK(mistakes == 1 && cells[0].corrected && cells[0].digit == 2 && cells[0].wrong_digit == 4);
    CHECK(cells[2].revealed && cells[2].digit == 4);
    const SudokuGameView *view = look(copy, 20);
    CHECK(view->status == SUDOKU_GAME_PLAYING && view->sheet->cells[0].mistake);
    CHECK(view->checks_used == 1 && view->note_fills_used == 1);
    sudoku_game_free(game);
    sudoku_game_free(copy);
}

static void a_sheet_takes_a_puzzle_that_a_game_does_not(void) {
    SudokuPuzzle *empty = parsed("................");
    SudokuGame *never;
    SudokuSheet *sheet;
    SudokuSheetView *view;
    SudokuChange *change;
    FAILS(sudoku_game_new(empty, NULL, &never), MULTIPLE_SOLUTIONS, "more than one");
    OK(sudoku_sheet_new(empty, SIZE_MAX, &sheet));
    OK(sudoku_sheet_tap(sheet, 1, 1, &change));
    CHECK(!change->is_move && change->cells.count == 8);
    OK(sudoku_sheet_button(sheet, SUDOKU_BUTTON_PENCIL, NULL));
    OK(sudoku_sheet_key(sheet, '3', 0, NULL));
    OK(sudoku_sheet_play(sheet, &(SudokuCommand){.kind = SUDOKU_COMMAND_PEN, .digit = 2}, NULL));
    OK(sudoku_sheet_view(sheet, &view));
    sudoku_sheet_free(sheet);
    CHECK(view->mode == SUDOKU_MODE_PENCIL && view->cells[5].notes == 4 &&
          view->cells[0].digit == 2);
    sudoku_sheet_view_free(view);
    sudoku_change_free(change);
    sudoku_puzzle_free(empty);
}

static void a_view_has_every_mark_and_setting(void) {
    SudokuGame *game = started(SMALL);
    SudokuSession *session;
    SudokuChange *change;
    SudokuSheetView *then;
    OK(sudoku_session_new(&session));
    configure(session, game, "{\"keys\": \"extended\", \"log\": true, \"strict_pause\": true}");
    configure(session, game, "{\"mistakes\": \"at_once\", \"mistake_limit\": 2}");
    OK(sudoku_game_point(game, SUDOKU_GESTURE_TAP, 0, 2, 0, NULL));
    OK(sudoku_game_point(game, SUDOKU_GESTURE_DRAG, 0, 3, 0, NULL));
    OK(sudoku_game_key(game, '4', SUDOKU_MODIFIER_SHIFT, 0, NULL));
    OK(sudoku_game_button(game, SUDOKU_BUTTON_COLOUR, 0, NULL));
    OK(sudoku_game_button(game, 9, 0, NULL));
    OK(sudoku_game_button(game, SUDOKU_BUTTON_NOTE_COLOUR, 0, NULL));
    OK(sudoku_game_button(game, 4, 0, NULL));
    const SudokuGameView *view = look(game, 0);
    const SudokuSheetView *sheet = view->sheet;
    CHECK(sheet->cells[3].corner == 1 << 3 && sheet->cells[3].colours == 1 << 8);
    CHECK(sheet->selection.count == 2 && sheet->note_colours[3 * 4 + 3] == sheet->colour);
    CHECK(view->settings->extended_keys && view->settings->mistake_limit == 2);

    OK(sudoku_game_pause(game, 0));
    FAILS(sudoku_game_undo(game, 0, NULL), PAUSED, "paused");
    OK(sudoku_game_resume(game, 0));
    OK(sudoku_game_button(game, SUDOKU_BUTTON_PEN, 0, NULL));
    OK(sudoku_game_button(game, 2, 0, &change));
    view = look(game, 0);
    CHECK(change->digits.count == 2 && view->mistakes_made == 2 &&
          view->status == SUDOKU_GAME_LOST);
    OK(sudoku_game_replay(game, 2, &then));
    CHECK(then->cells[3].corner && !then->cells[3].colours && !then->note_colours);
    sudoku_sheet_view_free(then);
    sudoku_change_free(change);
    sudoku_session_free(session);
    sudoku_game_free(game);
}

static void a_cell_has_peers_and_allowed_digits(void) {
    SudokuPuzzle *puzzle =
        parsed("{\"rules\": {\"size\": 4, \"diagonal\": true, \"odd\": [[0, 0]]}}");
    uint8_t peers[16];
    uint32_t allowed;
    OK(sudoku_puzzle_peers(puzzle, 0, 0, peers, sizeof peers, NULL));
    CHECK(!peers[0] && peers[1] && peers[15] && !peers[14]);
    OK(sudoku_puzzle_allowed(puzzle, 0, 0, &allowed));
    CHECK(allowed == 5);
    FAILS(sudoku_puzzle_allowed(puzzle, 4, 0, &allowed), RANGE, "row");
    sudoku_puzzle_free(puzzle);
}

static void overlapping_grids_have_holes(void) {
    SudokuGame *game = started("{\"rules\": {\"size\": 4, \"grids\": [[0, 0], [2, 2]]},"
                               "\"givens\": \".234..3412..214312432134..3421..124.\"}");
    const SudokuSheetView *sheet = look(game, 0)->sheet;
    CHECK(sheet->size == 6 && sheet->digit_count == 4 && sheet->remaining[5] == 0);
    CHECK(sheet->cells[4].hole && !sheet->cells[0].hole);
    FAILS(sudoku_game_pen(game, 0, 4, 1, 0, NULL), RANGE, "r1c5 is in none of the grids");
    OK(sudoku_game_pen(game, 0, 0, 1, 0, NULL));
    OK(sudoku_game_pen(game, 5, 5, 3, 0, NULL));
    CHECK(look(game, 0)->status == SUDOKU_GAME_SOLVED);
    sudoku_game_free(game);
}

int main(void) {
    SudokuGame *game = started(CLASSIC);
    keys_write_notes_and_digits(game);
    game = reloaded(game);
    OK(sudoku_game_key(game, 'z', SUDOKU_MODIFIER_META, 0, NULL));
    CHECK(look(game, 0)->sheet->cells[3].notes == 1 << 4);
    hints_finish_it(game);
    sudoku_game_free(game);
    giving_up_shows_the_answer();
    a_sheet_takes_a_puzzle_that_a_game_does_not();
    a_view_has_every_mark_and_setting();
    a_cell_has_peers_and_allowed_digits();
    overlapping_grids_have_holes();
    look(NULL, 0);
    return 0;
}
