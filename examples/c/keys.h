/* What each key and click asks of the engine. */
#ifndef KEYS_H
#define KEYS_H

#include "app.h"

#define CONTROL(letter) ((letter) & 0x1f)

SudokuStatus obey(App *app, const SudokuGameView *view, int key);

#endif
