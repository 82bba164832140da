/* A sudoku game for the terminal. It only passes keys to the engine and draws the engine's view. */
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "keys.h"
#include "options.h"
#include "panel.h"
#include "theme.h"

static const char USAGE[] =
    "usage: sudoku-play [--new] [--level easy|medium|hard|expert] [--size 4|6|8|9] [--seed N]\n"
    "                   [--save FILE]\n"
    "Resumes the game in FILE (~/.sudoku-play.json), unless another option asks for a new one.\n";

static volatile sig_atomic_t quitting;

static void request_quit(int signal_number) { quitting = signal_number; }

static void draw_replay(App *app) {
    SudokuSheetView *sheet;
    must(sudoku_game_replay(app->game, app->turn, &sheet), "replaying");
    board_draw(app->board, app->layout, sheet);
    panel_draw_replay(app->board, sheet, app->turn);
    sudoku_sheet_view_free(sheet);
}

static void draw(App *app, const SudokuGameView *view) {
    erase();
    app->board = board_fit(view->sheet, LINES - MESSAGE_LINES, COLS - PANEL_WIDTH);
    if (app->board.width + PANEL_WIDTH > COLS || PANEL_HEIGHT + 1 > LINES) {
        mvaddstr(0, 0, "Make the window larger, or press q.");
    } else if (app->page == PAGE_KEYS) {
        keys_draw();
    } else if (app->page == PAGE_OPTIONS) {
        options_draw(view->settings);
    } else if (app->page == PAGE_REPLAY) {
        draw_replay(app);
    } else {
        board_draw(app->board, app->layout, view->sheet);
        panel_draw(app->board, view, sudoku_level_name(app->level), app->message);
    }
    refresh();
}

/* Curses has no call that asks a terminal to report a drag. */
static void report_drags(bool on) {
    fputs(on ? "\033[?1002h" : "\033[?1002l", stdout);
    fflush(stdout);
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
    /* Terminals agree on Shift with an arrow, but not all their descriptions have it. */
    define_key("\033[1;2A", KEY_SR);
    define_key("\033[1;2B", KEY_SF);
    define_key("\033[1;2C", KEY_SRIGHT);
    define_key("\033[1;2D", KEY_SLEFT);
    set_escdelay(50);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON_CTRL | REPORT_MOUSE_POSITION, NULL);
    refresh();
    report_drags(true);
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
            app_save(app);
        }
        sudoku_game_view_free(view);
    }
    report_drags(false);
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
    must(sudoku_session_new(&app.session), "starting");
    if (is_new || !app_resume(&app)) app_deal(&app, size, seed);
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) fail("starting", "it needs a terminal");

    play(&app);
    if (!app_save(&app)) fail("quitting", app.message);
    sudoku_game_free(app.game);
    sudoku_layout_free(app.layout);
    sudoku_session_free(app.session);
    return 0;
}
