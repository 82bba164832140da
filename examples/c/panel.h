/* The words around the grid. */
#ifndef PANEL_H
#define PANEL_H

#include "board.h"

enum { PANEL_WIDTH = 25, PANEL_HEIGHT = 19, MESSAGE_LINES = 3 };

/* Draws the clock, the counts and the keys beside the board, and the hint or `message` below. */
void panel_draw(Board board, const SudokuGameView *view, const char *level, const char *message);

void panel_draw_replay(Board board, const SudokuSheetView *sheet, size_t turn);

#endif
