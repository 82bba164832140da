#include "theme.h"

static const short RICH_INKS[INKS] = {238, 16, 26, 241, 160, 251, 28};
static const short RICH_PAPERS[PAPERS] = {231, 254, 153, 157, 222, 217, 215,
                                          229, 150, 123, 111, 183, 218, 250};
static const short BASIC_INKS[INKS] = {COLOR_WHITE, COLOR_WHITE, COLOR_CYAN, COLOR_WHITE,
                                       COLOR_RED,   COLOR_BLUE,  COLOR_GREEN};
static const short BASIC_PAPERS[PAPER_COLOUR] = {COLOR_BLACK, COLOR_BLUE, COLOR_MAGENTA,
                                                 COLOR_GREEN, COLOR_BLACK};

static short pair_of(int ink, int paper) { return (short)(1 + paper * INKS + ink); }

static bool is_rich(void) { return COLORS >= 256; }

void theme_start(void) {
    if (!has_colors()) return;
    start_color();
    const short *inks = is_rich() ? RICH_INKS : BASIC_INKS;
    const short *papers = is_rich() ? RICH_PAPERS : BASIC_PAPERS;
    for (int ink = 0; ink < INKS; ink++) {
        for (int paper = 0; paper < (is_rich() ? PAPERS : PAPER_COLOUR); paper++) {
            init_pair(pair_of(ink, paper), inks[ink], papers[paper]);
        }
    }
    bkgd(theme(INK_PLAIN, PAPER_PLAIN));
}

attr_t theme(Ink ink, Paper paper) {
    /* With few colours, the panel tells the player's apart. */
    if (!is_rich() && paper >= PAPER_COLOUR) paper = PAPER_SAME;
    attr_t look = has_colors() ? COLOR_PAIR(pair_of(ink, paper)) : A_NORMAL;
    if (ink == INK_GIVEN || ink == INK_PEN || ink == INK_RED) look |= A_BOLD;
    if (!is_rich() && paper == PAPER_PICKED) look |= A_REVERSE;
    if (!has_colors() && ink == INK_PEN) look &= ~A_BOLD;
    if (!has_colors() && ink == INK_RED) look |= A_UNDERLINE;
    if (!has_colors() && (ink == INK_NOTE || ink == INK_FAINT)) look |= A_DIM;
    return look;
}
