#include "board.h"

#include <string.h>

#include "theme.h"

enum { SHORT_CELL_WIDTH = 6 };
enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8 };

static Board with_cells(int size, int cell_height, int cell_width) {
    return (Board){size, cell_height, cell_width, size * cell_height + 1, size * cell_width + 1};
}

Board board_fit(const SudokuSheetView *sheet, int lines, int columns) {
    /* An odd height gives a digit a middle line to stand on. */
    int size = (int)sheet->size, inside = (int)sheet->note_rows | 1;
    Board tall = with_cells(size, inside + 1, 2 * (int)sheet->note_columns + 2);
    Board narrow = with_cells(size, inside + 1, 2 * (int)sheet->note_columns);
    if (tall.height > lines) return with_cells(size, 2, SHORT_CELL_WIDTH);
    return tall.width <= columns ? tall : narrow;
}

bool board_cell_at(Board board, int y, int x, uint32_t *row, uint32_t *column) {
    if (y < 0 || x < 0 || y >= board.height - 1 || x >= board.width - 1) return false;
    *row = (uint32_t)(y / board.cell_height);
    *column = (uint32_t)(x / board.cell_width);
    return true;
}

void board_spell_notes(uint32_t notes, char *text) {
    for (char digit = '1'; digit <= '9'; digit++, notes >>= 1) {
        if (notes & 1) *text++ = digit;
    }
    *text = '\0';
}

static int region_at(const SudokuLayout *layout, int row, int column) {
    int size = (int)layout->size;
    bool inside = row >= 0 && row < size && column >= 0 && column < size;
    return inside ? layout->regions[row * size + column] : -1;
}

/* Which of the four lines from a cell's top left corner part two boxes. */
static int heavy_arms(const SudokuLayout *layout, int row, int column) {
    int here = region_at(layout, row, column), corner = region_at(layout, row - 1, column - 1);
    int above = region_at(layout, row - 1, column), before = region_at(layout, row, column - 1);
    return (corner != above) * UP | (before != here) * DOWN | (corner != before) * LEFT |
           (above != here) * RIGHT;
}

static chtype junction(int arms) {
    switch (arms) {
        case UP | DOWN:
            return ACS_VLINE;
        case LEFT | RIGHT:
            return ACS_HLINE;
        case DOWN | RIGHT:
            return ACS_ULCORNER;
        case DOWN | LEFT:
            return ACS_URCORNER;
        case UP | RIGHT:
            return ACS_LLCORNER;
        case UP | LEFT:
            return ACS_LRCORNER;
        case UP | DOWN | RIGHT:
            return ACS_LTEE;
        case UP | DOWN | LEFT:
            return ACS_RTEE;
        case LEFT | RIGHT | DOWN:
            return ACS_TTEE;
        case LEFT | RIGHT | UP:
            return ACS_BTEE;
        default:
            return ACS_PLUS;
    }
}

static attr_t line_look(int is_heavy) {
    return theme(is_heavy ? INK_GIVEN : INK_FAINT, PAPER_PLAIN);
}

static void draw_lines(Board board, const SudokuLayout *layout) {
    for (int row = 0; row <= board.size; row++) {
        for (int column = 0; column <= board.size; column++) {
            int y = row * board.cell_height, x = column * board.cell_width;
            int arms = heavy_arms(layout, row, column);
            mvaddch(y, x, junction(arms) | line_look(arms));
            if (column < board.size)
                mvhline(y, x + 1, ACS_HLINE | line_look(arms & RIGHT), board.cell_width - 1);
            if (row < board.size)
                mvvline(y + 1, x, ACS_VLINE | line_look(arms & DOWN), board.cell_height - 1);
        }
    }
}

static Paper paper_of(const SudokuCellView *cell) {
    if (cell->shade == SUDOKU_SHADE_PICKED) return PAPER_PICKED;
    if (cell->hinted) return PAPER_HINT;
    if (cell->shade == SUDOKU_SHADE_SAME_DIGIT) return PAPER_SAME;
    return cell->shade == SUDOKU_SHADE_PEER ? PAPER_PEER : PAPER_PLAIN;
}

static Ink ink_of(const SudokuCellView *cell) {
    if (cell->clash || cell->mistake || cell->corrected) return INK_RED;
    if (cell->revealed) return INK_NOTE;
    return cell->given ? INK_GIVEN : INK_PEN;
}

static void draw_notes(Board board, const SudokuSheetView *sheet, uint32_t notes, int y, int x) {
    char text[10];
    board_spell_notes(notes, text);
    int width = board.cell_width - 1, columns = (int)sheet->note_columns;
    if (board.cell_height == 2) {
        /* The panel has the picked cell's notes in full. */
        if ((int)strlen(text) > width) strcpy(text + width - 1, "+");
        mvaddstr(y, x, text);
        return;
    }
    int indent = (width - (2 * columns - 1)) / 2;
    for (const char *note = text; *note; note++) {
        int spot = *note - '1';
        mvaddch(y + spot / columns, x + indent + 2 * (spot % columns), (chtype)*note);
    }
}

static void draw_cell(Board board, const SudokuSheetView *sheet, int index) {
    const SudokuCellView *cell = &sheet->cells[index];
    int y = index / board.size * board.cell_height + 1,
        x = index % board.size * board.cell_width + 1;
    int height = board.cell_height - 1, width = board.cell_width - 1;
    attr_t look = theme(cell->digit ? ink_of(cell) : INK_NOTE, paper_of(cell));
    for (int line = 0; line < height; line++)
        mvhline(y + line, x, ' ' | (look & ~A_UNDERLINE), width);
    attrset(look);
    if (cell->digit) {
        mvprintw(y + height / 2, x + width / 2, "%d%s", cell->digit, cell->mistake ? "?" : "");
    } else {
        draw_notes(board, sheet, cell->notes, y, x);
    }
    attrset(A_NORMAL);
}

void board_draw(Board board, const SudokuLayout *layout, const SudokuSheetView *sheet,
                bool covered) {
    attrset(A_NORMAL);
    draw_lines(board, layout);
    if (covered) return;
    for (int index = 0; index < board.size * board.size; index++) draw_cell(board, sheet, index);
}
