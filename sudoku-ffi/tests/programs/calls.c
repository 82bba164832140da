/* The call layer on handles, with bytes, and cancelled. */
#include "check.h"

static SudokuSession *session;
static SudokuAnswer *answer;

static void gave(const char *part) {
    check_at(strstr(answer->json, part) != NULL, answer->json, __FILE__, __LINE__);
    sudoku_answer_free(answer);
}

static void on_handles(void) {
    SudokuPuzzle *puzzle = parsed(CLASSIC);
    OK(sudoku_session_call_puzzle(session, puzzle, "{\"call\": \"puzzle.grade\"}", &answer));
    gave("{\"gives\":\"easy\"}");

    SudokuGame *game;
    SudokuGameView *view;
    OK(sudoku_game_new(puzzle, NULL, &game));
    const char *pen = "{\"call\": \"game.play\", \"with\": {\"now\": 0, \"move\":"
                      "{\"type\": \"pen\", \"cell\": [0, 2], \"digit\": 4}}}";
    OK(sudoku_session_call_game(session, game, pen, &answer));
    gave("\"after\":4");
    OK(sudoku_game_view(game, 700, &view));
    CHECK(view->elapsed_ms == 700 && view->sheet->can_undo);
    OK(sudoku_session_call_puzzle(session, puzzle, pen, &answer));
    gave("\"field\":\"on\"");

    sudoku_game_view_free(view);
    sudoku_game_free(game);
    sudoku_puzzle_free(puzzle);
}

static void with_bytes(void) {
    uint8_t row[81];
    for (int cell = 0; cell < 81; cell++)
        row[cell] = CLASSIC[cell] == '.' ? 0 : (uint8_t)(CLASSIC[cell] - '0');
    const char *solve = "{\"call\": \"rows.solve\", \"with\": {\"threads\": 1}}";
    OK(sudoku_session_call(session, solve, row, sizeof row, &answer));
    CHECK(answer->byte_count == 82 && answer->bytes[2] == 4);
    gave("\"unique\"");
}

static void to_order(void) {
    const char *deal = "{\"call\": \"deal\", \"with\": {\"level\": \"easy\", \"seed\": 1, "
                       "\"pattern\": \"star\", \"word\": \"wordplays\"}}";
    OK(sudoku_session_call(session, deal, NULL, 0, &answer));
    gave("\"letters\":\"ADLOPRSWY\"");
}

static void cancelled(void) {
    const char *deal = "{\"call\": \"deal\", \"with\": {\"level\": \"easy\", \"seed\": 1}}";
    SudokuCancel *cancel;
    OK(sudoku_cancel_new(&cancel));
    OK(sudoku_session_set_cancel(session, cancel));
    OK(sudoku_cancel_raise(cancel));
    OK(sudoku_session_call(session, deal, NULL, 0, &answer));
    gave("\"kind\":\"cancelled\"");
    OK(sudoku_session_set_cancel(session, NULL));
    OK(sudoku_session_call(session, deal, NULL, 0, &answer));
    gave("\"solution\"");
    sudoku_cancel_free(cancel);
}

static void count(void *reports, uint64_t done, uint64_t total) {
    CHECK(done == 1 && total == 1);
    ++*(int *)reports;
}

static void a_book_is_made_once(void) {
    SudokuPuzzle *puzzle = parsed(CLASSIC);
    SudokuPicture *picture;
    SudokuBook *book;
    OK(sudoku_picture_new(puzzle, &picture));
    OK(sudoku_book_new(&book));
    const SudokuPicture *pictures[] = {picture};
    int reports = 0;
    size_t untitled, length;
    OK(sudoku_book_set_progress(book, count, &reports));
    FAILS(sudoku_book_pdf(book, pictures, 1, NULL, 0, &untitled), SHORT_BUFFER, "needs");
    OK(sudoku_book_set_title(book, "Changed"));
    FAILS(sudoku_book_pdf(book, pictures, 1, NULL, 0, &length), SHORT_BUFFER, "needs");
    CHECK(reports == 2 && length > untitled);
    uint8_t *pdf = malloc(length);
    OK(sudoku_book_pdf(book, pictures, 1, pdf, length, NULL));
    CHECK(reports == 2 && memcmp(pdf, "%PDF", 4) == 0);
    free(pdf);
    sudoku_book_free(book);
    sudoku_picture_free(picture);
    sudoku_puzzle_free(puzzle);
}

static void images_with_progress(void) {
    const char *images =
        "{\"call\": \"book.images\", \"with\": {\"format\": \"png\","
        "\"puzzles\": [\".1....2..3....3.\"], \"style\": {\"width\": 50}}}";
    int reports = 0;
    OK(sudoku_session_set_progress(session, count, &reports));
    OK(sudoku_session_call(session, images, NULL, 0, &answer));
    CHECK(reports == 1 && memcmp(answer->bytes, "\x89PNG", 4) == 0);
    gave("answer-001.png");
    OK(sudoku_session_set_progress(session, NULL, NULL));
}

static void meta_sudoku(void) {
    const char *deal = "{\"call\": \"meta.deal\", \"with\": {\"seed\": 7}}";
    OK(sudoku_session_call(session, deal, NULL, 0, &answer));
    gave("....1..5........32.......");
}

int main(void) {
    OK(sudoku_session_new(&session));
    on_handles();
    with_bytes();
    to_order();
    cancelled();
    a_book_is_made_once();
    images_with_progress();
    meta_sudoku();
    sudoku_session_free(session);
    return 0;
}
