#include "keys.h"

#include <string.h>

#include "options.h"
#include "theme.h"

#define COUNT(array) (sizeof array / sizeof *array)
#define CHECKPOINT "\"name\": \"checkpoint\""

/* A terminal sends its own codes, and the symbol that Shift types on a US keyboard. */
static SudokuStatus pass_on(App *app, int key) {
    enum { SHIFT = SUDOKU_MODIFIER_SHIFT, CTRL = SUDOKU_MODIFIER_CTRL };
    static const int KEYS[][3] = {
        {KEY_LEFT, SUDOKU_KEY_LEFT, 0},
        {KEY_RIGHT, SUDOKU_KEY_RIGHT, 0},
        {KEY_UP, SUDOKU_KEY_UP, 0},
        {KEY_DOWN, SUDOKU_KEY_DOWN, 0},
        {KEY_SLEFT, SUDOKU_KEY_LEFT, SHIFT},
        {KEY_SRIGHT, SUDOKU_KEY_RIGHT, SHIFT},
        {KEY_SR, SUDOKU_KEY_UP, SHIFT},
        {KEY_SF, SUDOKU_KEY_DOWN, SHIFT},
        {KEY_DC, SUDOKU_KEY_DELETE, 0},
        {KEY_BACKSPACE, SUDOKU_KEY_BACKSPACE, 0},
        {'\b', SUDOKU_KEY_BACKSPACE, 0},
        {127, SUDOKU_KEY_BACKSPACE, 0},
        {CONTROL('['), SUDOKU_KEY_ESCAPE, 0},
        {CONTROL('a'), 'a', CTRL},
        {CONTROL('y'), 'y', CTRL},
        {CONTROL('z'), 'z', CTRL},
    };
    static const char SHIFTED[] = "!@#$%^&*(";
    for (size_t row = 0; row < COUNT(KEYS); row++) {
        if (KEYS[row][0] == key)
            return sudoku_game_key(app->game, KEYS[row][1], KEYS[row][2], now(), NULL);
    }
    const char *shifted = key > 0 && key < 128 ? strchr(SHIFTED, key) : NULL;
    if (shifted) key = '1' + (int)(shifted - SHIFTED);
    return sudoku_game_key(app->game, key, shifted ? SHIFT : 0, now(), NULL);
}

static SudokuStatus point(App *app) {
    MEVENT event;
    uint32_t row, column;
    if (getmouse(&event) != OK) return SUDOKU_OK;
    /* Events that come together are given latest first, so the earlier ones go before this. */
    SudokuStatus status = point(app);
    if (status != SUDOKU_OK) return status;
    if (!board_cell_at(app->board, event.y, event.x, &row, &column) ||
        !(event.bstate & (BUTTON1_PRESSED | REPORT_MOUSE_POSITION)))
        return SUDOKU_OK;
    SudokuGesture gesture = SUDOKU_GESTURE_DRAG;
    if (event.bstate & BUTTON1_PRESSED)
        gesture = event.bstate & BUTTON_CTRL ? SUDOKU_GESTURE_TOGGLE : SUDOKU_GESTURE_TAP;
    return sudoku_game_point(app->game, gesture, row, column, now(), NULL);
}

/* Gives an input that has one number. */
static SudokuStatus input(App *app, const char *type, const char *field, int number) {
    char json[64];
    snprintf(json, sizeof json, "{\"type\": \"%s\", \"%s\": %d}", type, field, number);
    return sudoku_game_input_json(app->game, json, now(), NULL);
}

static SudokuStatus select_alike(App *app, const SudokuSheetView *sheet) {
    const SudokuCellView *picked = board_picked(sheet);
    int digit = sheet->held_digit ? sheet->held_digit : picked ? picked->digit : 0;
    return digit ? input(app, "select_digit", "digit", digit) : SUDOKU_OK;
}

static SudokuStatus check(App *app) {
    size_t wrong = 0;
    SudokuStatus status = sudoku_game_check(app->game, &wrong);
    snprintf(app->message, sizeof app->message, "Wrong digits: %zu.", wrong);
    return status;
}

static bool has_turn(App *app, size_t turn) {
    SudokuSheetView *sheet = NULL;
    SudokuStatus status = sudoku_game_replay(app->game, turn, &sheet);
    sudoku_sheet_view_free(sheet);
    return status == SUDOKU_OK;
}

/* Takes a key on a page other than the game's. */
static void browse(App *app, const SudokuGameView *view, int key) {
    char json[64];
    if (app->page == PAGE_OPTIONS && options_switch(view->settings, key, json, sizeof json)) {
        app_configure(app, json);
    } else if (app->page == PAGE_REPLAY && (key == KEY_LEFT || key == KEY_RIGHT)) {
        size_t turn = key == KEY_LEFT ? app->turn - 1 : app->turn + 1;
        if (has_turn(app, turn)) app->turn = turn;
    } else if (key != KEY_MOUSE) {
        app->page = PAGE_GAME;
    }
}

/* What to ask before a key that cannot be undone, or NULL. */
static const char *question(int key) {
    if (key == 's') return "Press s again to give up and see the answer.";
    if (key == 'e') return "Press e again to restart this puzzle.";
    return key == 'g' ? "Press g again to drop this game for a new one." : NULL;
}

static SudokuStatus play(App *app, const SudokuGameView *view, int key) {
    switch (key) {
        case 'u':
            return sudoku_game_undo(app->game, now(), NULL);
        case 'r':
            return sudoku_game_redo(app->game, now(), NULL);
        case 'a':
            return select_alike(app, view->sheet);
        case 'b':
            return sudoku_game_button(app->game, SUDOKU_BUTTON_NOTE_COLOUR, now(), NULL);
        case 't':
            if (view->sheet->mode != SUDOKU_MODE_NOTE_COLOUR) break;
            return input(app, "colour", "colour", view->sheet->colour % 9 + 1);
        case 'h':
            return sudoku_game_hint(app->game, NULL);
        case '\n':
            return view->hint ? sudoku_game_apply_hint(app->game, NULL, now(), NULL) : SUDOKU_OK;
        case 'k':
            return check(app);
        case 'f':
            return sudoku_game_fill_notes(app->game, now(), NULL);
        case 'p':
            return sudoku_game_pause(app->game, now());
        case 's':
            return sudoku_game_show_answer(app->game, now(), NULL);
        case KEY_MOUSE:
            return point(app);
        case CONTROL('['):
            if (!view->hint) return pass_on(app, key);
            app_call_now(app, "game.dismiss_hint", "");
            break;
        case 'i':
            app_call_now(app, "game.finish_singles", "");
            break;
        case 'm':
            app_call_now(app, "game.undo_mistakes", "");
            break;
        case 'e':
            app_call_now(app, "game.restart", "");
            break;
        case '[':
            if (app_call(app, "game.set_checkpoint", CHECKPOINT)) say(app, "Press ] to come back.");
            break;
        case ']':
            if (view->checkpoint_count) app_call_now(app, "game.return_to_checkpoint", CHECKPOINT);
            break;
        case 'g':
            app_deal(app, app->layout->variant, NULL);
            break;
        case 'l':
            app->turn = 0;
            if (has_turn(app, 0)) app->page = PAGE_REPLAY;
            if (!view->settings->log) say(app, "There is no log: press o to turn it on.");
            break;
        case 'o':
        case '?':
            app->page = key == 'o' ? PAGE_OPTIONS : PAGE_KEYS;
            break;
        default:
            return pass_on(app, key);
    }
    return SUDOKU_OK;
}

SudokuStatus obey(App *app, const SudokuGameView *view, int key) {
    bool is_drastic = question(key) && view->status == SUDOKU_GAME_PLAYING && app->asked != key;
    app->asked = 0;
    if (view->paused) return sudoku_game_resume(app->game, now());
    if (app->page != PAGE_GAME) {
        browse(app, view, key);
    } else if (is_drastic) {
        app->asked = key;
        say(app, question(key));
    } else {
        return play(app, view, key);
    }
    return SUDOKU_OK;
}
