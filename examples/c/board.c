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

/* One cell, and where its inside is on the screen. */
typedef struct {
    const SudokuCellView *view;
    /* For each digit from 1, or NULL. */
    const uint8_t *note_colours;
    int y, x, height, width;
} Spot;

/* A cell's colours are stripes, between two edges that still show its shading. */
static Paper paper_at(Spot spot, int column) {
    char colours[10];
    board_spell_notes(spot.view->colours, colours);
    Paper shade = paper_of(spot.view);
    bool is_edge = column == 0 || column == spot.width - 1;
    if (!*colours || (is_edge && shade >= PAPER_HINT)) return shade;
    return PAPER_COLOUR + colours[column * (int)strlen(colours) / spot.width] - '1';
}

static void put(Spot spot, int line, int column, char symbol, Ink ink) {
    attr_t look = theme(ink, paper_at(spot, column));
    mvaddch(spot.y + line, spot.x + column, (chtype)symbol | look);
}

static void put_note(Spot spot, int line, int column, char symbol, Ink ink) {
    int colour = spot.note_colours && symbol != '+' ? spot.note_colours[symbol - '1'] : 0;
    Paper paper = colour ? (Paper)(PAPER_COLOUR + colour - 1) : paper_at(spot, column);
    attr_t matched = symbol - '0' == spot.view->matched_note ? A_BOLD | A_UNDERLINE : 0;
    mvaddch(spot.y + line, spot.x + column, (chtype)symbol | theme(ink, paper) | matched);
}

/* Writes notes side by side, with a plus if they pass `room`: the panel has them in full. */
static void put_notes(Spot spot, int line, int column, int room, const char *notes, Ink ink) {
    for (int place = 0; notes[place] && place < room; place++) {
        bool is_cut = place == room - 1 && notes[place + 1];
        put_note(spot, line, column + place, is_cut ? '+' : notes[place], ink);
    }
}

static void draw_notes(Spot spot, int note_columns) {
    char corner[10], notes[10];
    board_spell_notes(spot.view->corner, corner);
    board_spell_notes(spot.view->notes, notes);
    int length = (int)strlen(notes), room = spot.width;
    if (spot.height == 1) {
        int corner_room = *notes ? room / 2 : room, used = (int)strlen(corner);
        put_notes(spot, 0, 0, corner_room, corner, INK_GOOD);
        used = used < corner_room ? used : corner_room;
        put_notes(spot, 0, used, room - used, notes, INK_NOTE);
    } else if (*corner) {
        put_notes(spot, 0, 0, room, corner, INK_GOOD);
        put_notes(spot, 1, length < room ? (room - length) / 2 : 0, room, notes, INK_NOTE);
    } else {
        int indent = (room - (2 * note_columns - 1)) / 2;
        for (const char *note = notes; *note; note++) {
            int place = *note - '1';
            put_note(spot, place / note_columns, indent + 2 * (place % note_columns), *note,
                     INK_NOTE);
        }
    }
}

static void draw_cell(Board board, const SudokuSheetView *sheet, int index) {
    const SudokuCellView *cell = &sheet->cells[index];
    Spot spot = {
        .view = cell,
        .note_colours = sheet->note_colours ? sheet->note_colours + index * board.size : NULL,
        .y = index / board.size * board.cell_height + 1,
        .x = index % board.size * board.cell_width + 1,
        .height = board.cell_height - 1,
        .width = board.cell_width - 1,
    };
    for (int place = 0; place < spot.height * spot.width; place++)
        put(spot, place / spot.width, place % spot.width, ' ', INK_PLAIN);
    if (cell->digit) {
        put(spot, spot.height / 2, spot.width / 2, (char)('0' + cell->digit), ink_of(cell));
        if (cell->mistake) put(spot, spot.height / 2, spot.width / 2 + 1, '?', INK_RED);
    } else {
        draw_notes(spot, (int)sheet->note_columns);
    }
}

void board_draw(Board board, const SudokuLayout *layout, const SudokuSheetView *sheet) {
    attrset(A_NORMAL);
    draw_lines(board, layout);
    for (int index = 0; index < board.size * board.size; index++) draw_cell(board, sheet, index);
}

const SudokuCellView *board_picked(const SudokuSheetView *sheet) {
    return sheet->pick ? &sheet->cells[sheet->pick->row * sheet->size + sheet->pick->column] : NULL;
}
