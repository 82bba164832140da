/* A sudoku game for the terminal. It only passes keys to the engine and draws the engine's view. */
#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sudoku.h>
#include <time.h>
#include <unistd.h>

#include "panel.h"
#include "store.h"
#include "theme.h"

#define CONTROL(letter) ((letter) & 0x1f)

static const char USAGE[] =
    "usage: sudoku-play [--new] [--level easy|medium|hard|expert] [--size 4|6|8|9] [--seed N]\n"
    "                   [--save FILE]\n"
    "Resumes the game in FILE (~/.sudoku-play.json), unless another option asks for a new one.\n";

typedef struct {
    const char *path;
    SudokuGame *game;
    SudokuLayout *layout;
    SudokuLevel level;
    Board board;
    /* The key that has been pressed once, and must be pressed again to confirm. */
    int asked;
    char message[256];
} App;

static volatile sig_atomic_t quitting;

static void request_quit(int signal_number) { quitting = signal_number; }

static uint64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000 + (uint64_t)time.tv_nsec / 1000000;
}

static void fail(const char *doing, const char *cause) {
    if (stdscr) endwin();
    fprintf(stderr, "sudoku-play: %s: %s\n", doing, cause);
    exit(1);
}

static void must(SudokuStatus status, const char *doing) {
    if (status != SUDOKU_OK) fail(doing, sudoku_last_error());
}

static void say(App *app, const char *message) {
    snprintf(app->message, sizeof app->message, "%s", message);
}

static bool save(App *app) {
    uint64_t time = now();
    size_t needed = 0;
    sudoku_game_save(app->game, time, NULL, 0, &needed);
    char *text = malloc(needed);
    if (!text) fail("saving", strerror(errno));
    must(sudoku_game_save(app->game, time, text, needed, NULL), "saving");
    bool saved = store_write(app->path, text);
    if (!saved)
        snprintf(app->message, sizeof app->message, "Not saved in %s: %s", app->path,
                 strerror(errno));
    free(text);
    return saved;
}

static void begin(App *app, SudokuGame *game) {
    sudoku_game_free(app->game);
    sudoku_layout_free(app->layout);
    app->game = game;
    SudokuPuzzle *puzzle;
    must(sudoku_game_puzzle(game, &puzzle), "starting");
    must(sudoku_puzzle_layout(puzzle, &app->layout), "starting");
    must(sudoku_puzzle_grade(puzzle, NULL, &app->level), "starting");
    sudoku_puzzle_free(puzzle);
    if (app->layout->size > 9 || strchr(app->layout->variant, '+')) {
        fail(app->layout->variant, "this program draws only plain grids up to 9 by 9");
    }
}

static void deal(App *app, const char *size, const char *seed) {
    SudokuDealer *dealer;
    SudokuPuzzle *puzzle;
    SudokuGame *game;
    must(sudoku_dealer_new(app->level, &dealer), "dealing");
    must(sudoku_dealer_set_variant(dealer, size), "--size");
    must(sudoku_dealer_deal(dealer, seed, 0, &puzzle), "dealing");
    must(sudoku_game_new(puzzle, NULL, &game), "dealing");
    sudoku_puzzle_free(puzzle);
    sudoku_dealer_free(dealer);
    begin(app, game);
}

/* Returns false if there is no save. One that cannot be loaded is left as it is. */
static bool resume(App *app) {
    char *text = store_read(app->path);
    if (!text && errno == ENOENT) return false;
    if (!text) fail(app->path, strerror(errno));
    SudokuGame *game;
    if (sudoku_game_load(text, NULL, now(), &game)) {
        snprintf(app->message, sizeof app->message, "%s (--new replaces it)", sudoku_last_error());
        fail(app->path, app->message);
    }
    free(text);
    begin(app, game);
    return true;
}

static void draw(App *app, const SudokuGameView *view) {
    erase();
    app->board = board_fit(view->sheet, LINES - MESSAGE_LINES, COLS - PANEL_WIDTH);
    if (app->board.width + PANEL_WIDTH > COLS || PANEL_HEIGHT + 1 > LINES) {
        mvaddstr(0, 0, "Make the window larger, or press q.");
    } else {
        board_draw(app->board, app->layout, view->sheet, view->paused);
        panel_draw(app->board, view, sudoku_level_name(app->level), app->message);
    }
    refresh();
}

static SudokuStatus click(App *app) {
    MEVENT event;
    uint32_t row, column;
    bool on_cell =
        getmouse(&event) == OK && board_cell_at(app->board, event.y, event.x, &row, &column);
    return on_cell ? sudoku_game_tap(app->game, row, column, NULL) : SUDOKU_OK;
}

static SudokuStatus check(App *app) {
    size_t wrong = 0;
    SudokuStatus status = sudoku_game_check(app->game, &wrong);
    snprintf(app->message, sizeof app->message, "Wrong digits: %zu.", wrong);
    return status;
}

/* A terminal sends the symbol that Shift types, and not the key. These are a US keyboard's. */
static SudokuStatus pass_on(App *app, int key) {
    static const char SHIFTED[] = "!@#$%^&*(";
    const char *shifted = key > 0 && key < 128 ? strchr(SHIFTED, key) : NULL;
    SudokuModifiers held = 0;
    switch (key) {
        case KEY_LEFT:
            key = SUDOKU_KEY_LEFT;
            break;
        case KEY_RIGHT:
            key = SUDOKU_KEY_RIGHT;
            break;
        case KEY_UP:
            key = SUDOKU_KEY_UP;
            break;
        case KEY_DOWN:
            key = SUDOKU_KEY_DOWN;
            break;
        case KEY_DC:
            key = SUDOKU_KEY_DELETE;
            break;
        case KEY_BACKSPACE:
        case '\b':
        case 127:
            key = SUDOKU_KEY_BACKSPACE;
            break;
        case CONTROL('['):
            key = SUDOKU_KEY_ESCAPE;
            break;
        case CONTROL('z'):
            key = 'z', held = SUDOKU_MODIFIER_CTRL;
            break;
        case CONTROL('y'):
            key = 'y', held = SUDOKU_MODIFIER_CTRL;
            break;
        default:
            if (shifted) key = '1' + (int)(shifted - SHIFTED), held = SUDOKU_MODIFIER_SHIFT;
    }
    return sudoku_game_key(app->game, key, held, now(), NULL);
}

static SudokuStatus obey(App *app, const SudokuGameView *view, int key) {
    bool is_drastic = (key == 's' || key == 'g') && view->status == SUDOKU_GAME_PLAYING;
    app->asked = is_drastic && app->asked != key && !view->paused ? key : 0;
    if (view->paused) return sudoku_game_resume(app->game, now());
    if (app->asked) {
        say(app, key == 's' ? "Press s again to give up and see the answer."
                            : "Press g again to drop this game for a new one.");
        return SUDOKU_OK;
    }
    switch (key) {
        case 'u':
            return sudoku_game_undo(app->game, now(), NULL);
        case 'r':
            return sudoku_game_redo(app->game, now(), NULL);
        case 'h':
            return sudoku_game_hint(app->game, NULL);
        case '\n':
            return view->hint ? sudoku_game_apply_hint(app->game, NULL, now(), NULL) : SUDOKU_OK;
        case 'c':
            return check(app);
        case 'f':
            return sudoku_game_fill_notes(app->game, now(), NULL);
        case 'p':
            return sudoku_game_pause(app->game, now());
        case 's':
            return sudoku_game_show_answer(app->game, now(), NULL);
        case 'g':
            deal(app, app->layout->variant, NULL);
            return SUDOKU_OK;
        case KEY_MOUSE:
            return click(app);
        default:
            return pass_on(app, key);
    }
}

static void play(App *app) {
    setlocale(LC_ALL, "");
    signal(SIGHUP, request_quit);
    signal(SIGTERM, request_quit);
    initscr();
    raw();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    set_escdelay(50);
    mousemask(BUTTON1_PRESSED, NULL);
    mouseinterval(0);
    timeout(200);
    theme_start();
    while (!quitting) {
        SudokuGameView *view;
        must(sudoku_game_view(app->game, now(), &view), "drawing");
        draw(app, view);
        int key = getch();
        if (key == 'q' || key == CONTROL('c')) {
            quitting = 1;
        } else if (key != ERR && key != KEY_RESIZE) {
            say(app, "");
            SudokuStatus status = obey(app, view, key);
            if (status != SUDOKU_OK)
                say(app, status == SUDOKU_ERROR_GAME_ENDED ? "" : sudoku_last_error());
            save(app);
        }
        sudoku_game_view_free(view);
    }
    endwin();
}

int main(int count, char **arguments) {
    char usual_path[4096];
    snprintf(usual_path, sizeof usual_path, "%s/.sudoku-play.json",
             getenv("HOME") ? getenv("HOME") : ".");
    App app = {.path = usual_path, .level = SUDOKU_LEVEL_EASY};

    const char *size = "9", *seed = NULL;
    bool is_new = false;
    for (int next = 1; next < count; next++) {
        const char *option = arguments[next];
        bool has_value = next + 1 < count;
        is_new |= strcmp(option, "--save") != 0;
        if (has_value && strcmp(option, "--save") == 0) {
            app.path = arguments[++next];
        } else if (has_value && strcmp(option, "--level") == 0) {
            must(sudoku_level_from_name(arguments[++next], &app.level), "--level");
        } else if (has_value && strcmp(option, "--size") == 0) {
            size = arguments[++next];
        } else if (has_value && strcmp(option, "--seed") == 0) {
            seed = arguments[++next];
        } else if (strcmp(option, "--new") != 0) {
            bool wants_help = strcmp(option, "--help") == 0;
            fputs(USAGE, wants_help ? stdout : stderr);
            return wants_help ? 0 : 2;
        }
    }
    if (is_new || !resume(&app)) deal(&app, size, seed);
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) fail("starting", "it needs a terminal");

    play(&app);
    if (!save(&app)) fail("quitting", app.message);
    sudoku_game_free(app.game);
    sudoku_layout_free(app.layout);
    return 0;
}
