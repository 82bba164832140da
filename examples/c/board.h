/* The grid on the screen. */
#ifndef BOARD_H
#define BOARD_H

#include <sudoku.h>

/* Sizes in characters. A cell's size includes the lines above it and to its left. */
typedef struct {
    int size, cell_height, cell_width, height, width;
} Board;

/* The largest board that fits. In a tall one each note has its own spot. */
Board board_fit(const SudokuSheetView *sheet, int lines, int columns);

void board_draw(Board board, const SudokuLayout *layout, const SudokuSheetView *sheet);

/* The picked cell, or NULL. */
const SudokuCellView *board_picked(const SudokuSheetView *sheet);

/* Finds the cell at a place on the screen. */
bool board_cell_at(Board board, int y, int x, uint32_t *row, uint32_t *column);

/* Writes a set of notes or colours as digits. `text` needs room for ten characters. */
void board_spell_notes(uint32_t notes, char *text);

#endif
