#include "panel.h"

#include <string.h>

#include "theme.h"

static const char *const KEYS[][2] = {
    {"arrows", "move, or click"}, {"1-9 0", "write, erase"}, {"n", "pen or pencil"},
    {"Shift+1", "write a note"},  {"u r", "undo, redo"},     {"h Enter", "hint, apply it"},
    {"c f", "check, fill in"},    {"p s", "pause, give up"}, {"g q", "new game, quit"},
};

static void use(Ink ink) { attrset(theme(ink, PAPER_PLAIN)); }

static void draw_counts(const SudokuSheetView *sheet, int y, int x) {
    use(INK_PLAIN);
    mvaddstr(y, x, "Digit");
    mvaddstr(y + 1, x, "To go");
    for (int digit = 1; digit <= (int)sheet->size; digit++) {
        int remaining = sheet->remaining[digit - 1];
        use(remaining ? INK_GIVEN : INK_FAINT);
        mvprintw(y, x + 4 + 2 * digit, "%d", digit);
        use(remaining ? INK_PLAIN : INK_FAINT);
        mvprintw(y + 1, x + 4 + 2 * digit, "%d", remaining);
    }
}

static void draw_picked(const SudokuSheetView *sheet, int y, int x) {
    if (!sheet->pick) return;
    const SudokuCellView *cell =
        &sheet->cells[sheet->pick->row * sheet->size + sheet->pick->column];
    char notes[10];
    board_spell_notes(cell->notes, notes);
    mvprintw(y, x, "r%dc%d", sheet->pick->row + 1, sheet->pick->column + 1);
    if (cell->notes) printw("  notes %s", notes);
    if (cell->corrected) printw("  you wrote %d", cell->wrong_digit);
}

/* Breaks lines at spaces, and ends in dots if the screen does first. */
static void draw_wrapped(int y, const char *text) {
    for (int width = COLS - 2; *text && y < LINES; y++) {
        int length = (int)strlen(text);
        if (length > width) {
            length = width - 3;
            while (length > 1 && text[length] != ' ') length--;
        }
        mvaddnstr(y, 1, text, length);
        text += length + (text[length] == ' ');
        if (*text && y == LINES - 1) addstr("...");
    }
}

static void draw_message(int y, const SudokuGameView *view, const char *message) {
    use(*message ? INK_GIVEN : INK_GOOD);
    if (*message) {
        draw_wrapped(y, message);
    } else if (view->status == SUDOKU_GAME_SOLVED) {
        draw_wrapped(y, "Solved! Press g for a new game, or q to quit.");
    } else if (view->status == SUDOKU_GAME_GIVEN_UP) {
        draw_wrapped(y, "This is the answer. Press g for a new game, or q to quit.");
    } else if (view->paused) {
        draw_wrapped(y, "Paused. Press any key to go on.");
    } else if (view->hint) {
        draw_wrapped(y, view->hint->text);
        if (view->hint->stage != SUDOKU_STAGE_STEP) addstr(" (h for more)");
    }
}

void panel_draw(Board board, const SudokuGameView *view, const char *level, const char *message) {
    const SudokuSheetView *sheet = view->sheet;
    int x = board.width + 2;
    unsigned long seconds = (unsigned long)(view->elapsed_ms / 1000);
    use(INK_GIVEN);
    mvprintw(0, x, "Sudoku, %s", level);
    use(INK_PLAIN);
    mvprintw(2, x, "%lu:%02lu  %u%% filled", seconds / 60, seconds % 60, sheet->filled_percent);
    if (!view->paused) draw_picked(sheet, 4, x);
    attrset(theme(INK_GIVEN, sheet->mode == SUDOKU_MODE_PEN ? PAPER_PLAIN : PAPER_PICKED));
    mvaddstr(3, x, sheet->mode == SUDOKU_MODE_PEN ? "Pen" : "Pencil");
    use(INK_PLAIN);
    if (view->hints_used) mvprintw(3, x + 8, "hints %u", view->hints_used);
    draw_counts(sheet, 6, x);
    for (int key = 0; key < (int)(sizeof KEYS / sizeof *KEYS); key++) {
        use(INK_PLAIN);
        mvaddstr(10 + key, x, KEYS[key][0]);
        use(INK_NOTE);
        mvaddstr(10 + key, x + 8, KEYS[key][1]);
    }
    draw_message(board.height > PANEL_HEIGHT ? board.height : PANEL_HEIGHT, view, message);
}
