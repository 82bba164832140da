#include "panel.h"

#include <string.h>

#include "theme.h"

static const char *const KEYS[][2] = {
    {"arrows", "move, or click"}, {"1-9 0", "write, erase"},     {"Space", "next mode"},
    {"u r", "undo, redo"},        {"h Enter", "hint, apply it"}, {"o q", "options, quit"},
    {"?", "all the keys"},
};
static const char *const MODES[] = {"Pen", "Pencil", "Corner", "Colour", "Note colour"};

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

static void draw_set(const char *label, uint32_t set) {
    char text[10];
    board_spell_notes(set, text);
    if (set) printw("%s %s", label, text);
}

static void draw_picked(const SudokuSheetView *sheet, int y, int x) {
    const SudokuCellView *cell = board_picked(sheet);
    if (!cell) return;
    mvprintw(y, x, "r%dc%d", sheet->pick->row + 1, sheet->pick->column + 1);
    draw_set("  notes", cell->notes);
    if (cell->corrected) printw("  you wrote %d", cell->wrong_digit);
    move(y + 1, x + 4);
    draw_set("  corner", cell->corner);
    move(y + 2, x + 4);
    draw_set("  colours", cell->colours);
}

static void draw_mode(const SudokuSheetView *sheet, int y, int x) {
    Paper paper = sheet->mode == SUDOKU_MODE_PEN ? PAPER_PLAIN : PAPER_PICKED;
    if (sheet->mode == SUDOKU_MODE_NOTE_COLOUR) paper = PAPER_COLOUR + sheet->colour - 1;
    attrset(theme(INK_GIVEN, paper));
    mvaddstr(y, x, sheet->mode <= SUDOKU_MODE_NOTE_COLOUR ? MODES[sheet->mode] : "?");
    if (sheet->held_digit) printw(" %d", sheet->held_digit);
    use(INK_PLAIN);
    if (sheet->selection.count > 1) printw("  %zu cells", sheet->selection.count);
}

static void draw_tally(const SudokuGameView *view, int y, int x) {
    uint32_t limit = view->settings->mistake_limit;
    move(y, x);
    if (view->hints_used) printw("hints %u  ", view->hints_used);
    if (view->mistakes_made || limit) printw("mistakes %u", view->mistakes_made);
    if (limit) printw("/%u", limit);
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
        draw_wrapped(y, "Solved! Press l to look back, g for a new game, or q to quit.");
    } else if (view->status == SUDOKU_GAME_GIVEN_UP) {
        draw_wrapped(y, "This is the answer. Press g for a new game, or q to quit.");
    } else if (view->status == SUDOKU_GAME_LOST) {
        draw_wrapped(y, "Too many mistakes. Press e to try again, or g for a new game.");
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
    draw_tally(view, 3, x);
    draw_mode(sheet, 4, x);
    draw_picked(sheet, 5, x);
    draw_counts(sheet, 9, x);
    for (int key = 0; key < (int)(sizeof KEYS / sizeof *KEYS); key++) {
        use(INK_PLAIN);
        mvaddstr(12 + key, x, KEYS[key][0]);
        use(INK_NOTE);
        mvaddstr(12 + key, x + 8, KEYS[key][1]);
    }
    draw_message(board.height > PANEL_HEIGHT ? board.height : PANEL_HEIGHT, view, message);
}

void panel_draw_replay(Board board, const SudokuSheetView *sheet, size_t turn) {
    int x = board.width + 2;
    use(INK_GIVEN);
    mvprintw(0, x, "Replay, turn %zu", turn);
    use(INK_PLAIN);
    mvprintw(2, x, "%u%% filled", sheet->filled_percent);
    mvaddstr(4, x, "Left and right step,");
    mvaddstr(5, x, "other keys go back.");
}
