#include "app.h"

#include <curses.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "store.h"

#define FIRST_SETTINGS                                                           \
    "{\"keys\": \"extended\", \"highlight_notes\": true, \"keep_notes\": true, " \
    "\"strict_pause\": true, \"hints\": \"step\", \"log\": true}"

uint64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000 + (uint64_t)time.tv_nsec / 1000000;
}

void fail(const char *doing, const char *cause) {
    if (stdscr) endwin();
    fprintf(stderr, "sudoku-play: %s: %s\n", doing, cause);
    exit(1);
}

void must(SudokuStatus status, const char *doing) {
    if (status != SUDOKU_OK) fail(doing, sudoku_last_error());
}

void say(App *app, const char *message) {
    snprintf(app->message, sizeof app->message, "%s", message);
}

static SudokuAnswer *ask(App *app, const char *name, const char *arguments) {
    char request[1024];
    SudokuAnswer *answer;
    snprintf(request, sizeof request, "{\"call\": \"%s\", \"with\": {%s}}", name, arguments);
    must(sudoku_session_call_game(app->session, app->game, request, &answer), name);
    return answer;
}

bool app_call(App *app, const char *name, const char *arguments) {
    static const char ERROR[] = "{\"error\":", MESSAGE[] = "\"message\":\"";
    SudokuAnswer *answer = ask(app, name, arguments);
    bool failed = strncmp(answer->json, ERROR, strlen(ERROR)) == 0;
    if (failed) {
        say(app, strstr(answer->json, MESSAGE) + strlen(MESSAGE));
        app->message[strcspn(app->message, "\"")] = '\0';
    }
    sudoku_answer_free(answer);
    return !failed;
}

bool app_call_now(App *app, const char *name, const char *arguments) {
    char timed[768];
    snprintf(timed, sizeof timed, "%s%s\"now\": %" PRIu64, arguments, *arguments ? ", " : "",
             now());
    return app_call(app, name, timed);
}

void app_configure(App *app, const char *settings) {
    char arguments[640];
    snprintf(arguments, sizeof arguments, "\"settings\": %s", settings);
    app_call_now(app, "game.configure", arguments);
}

bool app_save(App *app) {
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

void app_deal(App *app, const char *size, const char *seed) {
    SudokuDealer *dealer;
    SudokuPuzzle *puzzle;
    SudokuGame *game;
    must(sudoku_dealer_new(app->level, &dealer), "dealing");
    must(sudoku_dealer_set_variant(dealer, size), "--size");
    must(sudoku_dealer_deal(dealer, seed, 0, &puzzle), "dealing");
    must(sudoku_game_new(puzzle, NULL, &game), "dealing");
    sudoku_puzzle_free(puzzle);
    sudoku_dealer_free(dealer);

    char settings[512] = FIRST_SETTINGS;
    if (app->game) {
        SudokuAnswer *answer = ask(app, "game.settings", "");
        /* The settings are the only object inside the answer's. */
        const char *object = strchr(answer->json + 1, '{');
        snprintf(settings, sizeof settings, "%.*s", (int)strlen(object) - 1, object);
        sudoku_answer_free(answer);
    }
    begin(app, game);
    app_configure(app, settings);
}

bool app_resume(App *app) {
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
