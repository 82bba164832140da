/* Colours, for terminals with 256, with 8 and with none. */
#ifndef THEME_H
#define THEME_H

#include <curses.h>

typedef enum { INK_PLAIN, INK_GIVEN, INK_PEN, INK_NOTE, INK_RED, INK_FAINT, INK_GOOD, INKS } Ink;
/* PAPER_COLOUR is the first of the player's nine. */
typedef enum {
    PAPER_PLAIN,
    PAPER_PEER,
    PAPER_SAME,
    PAPER_HINT,
    PAPER_PICKED,
    PAPER_COLOUR,
    PAPERS = PAPER_COLOUR + 9
} Paper;

void theme_start(void);
attr_t theme(Ink ink, Paper paper);

#endif
