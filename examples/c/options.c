#include "options.h"

#include "theme.h"

typedef struct {
    const char *label, *name, *on, *off;
    bool is_on;
} Option;

enum { OPTIONS = 13 };

static Option option_at(const SudokuSettings *now, int place) {
    const Option options[OPTIONS] = {
        {"Keys for selections, corners and colours", "keys", "\"extended\"", "\"basic\"",
         now->extended_keys},
        {"Choose the digit first, then click or press Space", "digit_first", "true", "false",
         now->digit_first},
        {"Highlight matching notes", "highlight_notes", "true", "false", now->highlight_notes},
        {"A digit removes its note from its peers", "remove_notes", "true", "false",
         now->remove_notes},
        {"Notes come back when a digit goes", "keep_notes", "true", "false", now->keep_notes},
        {"Automatic candidates", "auto_candidates", "true", "false", now->auto_candidates},
        {"Show clashes", "show_clashes", "true", "false", now->show_clashes},
        {"Show mistakes at once", "mistakes", "\"at_once\"", "\"on_request\"",
         now->mistakes_at_once},
        {"Lose at the third mistake", "mistake_limit", "3", "null", now->mistake_limit > 0},
        {"Start the clock when the puzzle is shown", "clock", "\"first_view\"", "\"first_move\"",
         now->clock_from_first_view},
        {"Cover the grid in a pause", "strict_pause", "true", "false", now->strict_pause},
        {"Hints of one step, from my notes", "hints", "\"step\"", "\"placement\"", now->step_hints},
        {"Keep a log, for replay", "log", "true", "false", now->log},
    };
    return options[place];
}

static void draw_title(const char *title) {
    attrset(theme(INK_GIVEN, PAPER_PLAIN));
    mvaddstr(0, 1, title);
    attrset(theme(INK_PLAIN, PAPER_PLAIN));
}

void options_draw(const SudokuSettings *settings) {
    draw_title("Options: a letter switches one, and any other key goes back");
    for (int place = 0; place < OPTIONS; place++) {
        Option option = option_at(settings, place);
        mvprintw(2 + place, 1, "%c [%c] %s", 'a' + place, option.is_on ? 'x' : ' ', option.label);
    }
}

bool options_switch(const SudokuSettings *settings, int key, char *json, size_t capacity) {
    if (key < 'a' || key >= 'a' + OPTIONS) return false;
    Option option = option_at(settings, key - 'a');
    snprintf(json, capacity, "{\"%s\": %s}", option.name, option.is_on ? option.off : option.on);
    return true;
}

void keys_draw(void) {
    static const char *const KEYS[][2] = {
        {"arrows", "Move; with Shift, select more. Or click, drag and Ctrl+click"},
        {"a Ctrl+A", "Select the cells with the picked digit; select all"},
        {"1-9 0", "Write; erase. Shift with a digit writes a corner mark"},
        {"z x c v", "Pen, corner, pencil or colour mode; Space takes them in turn"},
        {"b", "Colour notes, in the colour that was last chosen with t"},
        {"u r", "Undo, redo"},
        {"h Enter Esc", "Hint, apply it, put it away"},
        {"k m", "Check; undo to before the first mistake"},
        {"f i", "Fill in the notes; finish the singles"},
        {"[ ]", "Set the checkpoint; return to it"},
        {"l", "Look back over the game, with the arrows"},
        {"p o", "Pause; options"},
        {"e s", "Restart; give up and see the answer"},
        {"g q", "New game; quit"},
    };
    draw_title("Keys: press any to go back");
    for (int key = 0; key < (int)(sizeof KEYS / sizeof *KEYS); key++) {
        mvprintw(2 + key, 1, "%-12s %s", KEYS[key][0], KEYS[key][1]);
    }
}
