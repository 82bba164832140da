/* The program's state. Everything about the game itself is in the engine's `SudokuGame`. */
#ifndef APP_H
#define APP_H

#include "board.h"

typedef enum { PAGE_GAME, PAGE_KEYS, PAGE_OPTIONS, PAGE_REPLAY } Page;

typedef struct {
    const char *path;
    SudokuSession *session;
    SudokuGame *game;
    SudokuLayout *layout;
    SudokuLevel level;
    Board board;
    Page page;
    /* The turn of the log that the replay page shows. */
    size_t turn;
    /* The key that has been pressed once, and must be pressed again to confirm. */
    int asked;
    char message[256];
} App;

uint64_t now(void);
void fail(const char *doing, const char *cause);
void must(SudokuStatus status, const char *doing);
void say(App *app, const char *message);

/* Makes a call on the game, such as "game.restart", with the members of a JSON object as its
 * arguments. If it fails, says why and returns false. */
bool app_call(App *app, const char *name, const char *arguments);
/* The same, with the time as one more argument. */
bool app_call_now(App *app, const char *name, const char *arguments);
/* `settings` is a JSON object with those to change. */
void app_configure(App *app, const char *settings);

/* Deals a game, with the settings of the last one. */
void app_deal(App *app, const char *size, const char *seed);
/* Returns false if there is no save. One that cannot be loaded is left as it is. */
bool app_resume(App *app);
bool app_save(App *app);

#endif
