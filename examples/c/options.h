/* The pages that list the settings and the keys. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include <sudoku.h>

void options_draw(const SudokuSettings *settings);

/* Writes the JSON that switches the setting listed beside `key`. Returns false if none is. */
bool options_switch(const SudokuSettings *settings, int key, char *json, size_t capacity);

void keys_draw(void);

#endif
