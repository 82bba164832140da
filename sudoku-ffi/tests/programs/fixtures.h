/* One object of every type for the sweep to pass, and a digest of each one that a call may change.
 */
#include "check.h"

#define POISON 0x5a

static char scratch[1 << 20];
static uint8_t room[1 << 20], verdict_room[2], font[1 << 20];
static uint8_t solution[81], rows[2 * 81], regions[81];
static uint32_t masks[81];
static size_t font_length;
static char save[1024], snapshot[1 << 14], view_json[1 << 15], race_log[1 << 14], entry_json[1024];
static char step_json[1024];
static const SudokuCell cells[2] = {{0, 0}, {0, 1}};
static const SudokuCommand note = {
    .kind = SUDOKU_COMMAND_PENCIL, .row = 0, .column = 2, .digit = 4};

static struct {
    SudokuPuzzle *puzzle;
    SudokuRulesBuilder *rules_builder;
    SudokuCancel *cancel;
    SudokuSolver *solver;
    SudokuSolutions *solutions;
    SudokuDealer *dealer;
    SudokuPosition *position;
    SudokuStep *step;
    SudokuGame *game;
    SudokuSheet *sheet;
    SudokuTableOptions *table_options;
    SudokuTable *table;
    SudokuRaceClient *race_client;
    SudokuStyle *style;
    SudokuPicture *picture;
    SudokuBook *book;
    SudokuRecord *record;
    SudokuReadOptions *read_options;
    SudokuReader *reader;
    SudokuWriter *writer;
    SudokuSession *session;
} f;

static ptrdiff_t read_nothing(void *context, uint8_t *buffer, size_t capacity) {
    (void)context, (void)buffer, (void)capacity;
    return 0;
}

static bool write_nowhere(void *context, const uint8_t *bytes, size_t length) {
    (void)context, (void)bytes, (void)length;
    return true;
}

static void tell(SudokuTable *table, const char *who, SudokuCommandKind kind) {
    SudokuOutcome *outcome;
    OK(sudoku_table_handle(table, who, &(SudokuCommand){.kind = kind}, 0, &outcome));
    CHECK(outcome->reply == SUDOKU_REPLY_APPLIED);
    snprintf(entry_json, sizeof entry_json, "%s", outcome->journal_json);
    sudoku_outcome_free(outcome);
}

static void set_up(void) {
    f.puzzle = parsed(CLASSIC);
    OK(sudoku_rules_builder_new("9", &f.rules_builder));
    OK(sudoku_cancel_new(&f.cancel));
    OK(sudoku_solver_new(&f.solver));
    OK(sudoku_solver_set_threads(f.solver, 1));
    OK(sudoku_solver_set_techniques(f.solver, "medium"));
    OK(sudoku_solutions_new(f.puzzle, NULL, &f.solutions));
    OK(sudoku_dealer_new(SUDOKU_LEVEL_EASY, &f.dealer));
    OK(sudoku_position_new(f.puzzle, &f.position));
    OK(sudoku_position_next_step(f.position, NULL, &f.step));
    OK(sudoku_game_new(f.puzzle, NULL, &f.game));
    OK(sudoku_sheet_new(f.puzzle, SIZE_MAX, &f.sheet));
    OK(sudoku_table_options_new(SUDOKU_LEVEL_EASY, &f.table_options));
    OK(sudoku_table_options_set_variant(f.table_options, "4"));
    OK(sudoku_table_options_set_seed(f.table_options, "1"));
    OK(sudoku_table_new(f.table_options, "ann", 0, &f.table));
    tell(f.table, "bo", SUDOKU_COMMAND_JOIN);
    tell(f.table, "bo", SUDOKU_COMMAND_READY);
    tell(f.table, "ann", SUDOKU_COMMAND_START);
    OK(sudoku_table_view_json(f.table, "bo", 0, view_json, sizeof view_json, NULL));
    OK(sudoku_race_client_new(view_json, 0, &f.race_client));
    OK(sudoku_style_new(&f.style));
    OK(sudoku_picture_new(f.puzzle, &f.picture));
    OK(sudoku_book_new(&f.book));
    OK(sudoku_record_new(f.puzzle, &f.record));
    OK(sudoku_read_options_new(&f.read_options));
    OK(sudoku_reader_from_bytes(NULL, (const uint8_t *)CLASSIC, 81, &f.reader));
    OK(sudoku_writer_new("csv", write_nowhere, NULL, &f.writer));
    OK(sudoku_session_new(&f.session));
    configure(f.session, f.game, "{\"log\": true}");
}

static void tear_down(void);

static void prepare(const char *font_path) {
    FILE *file = fopen(font_path, "rb");
    CHECK(file != NULL);
    font_length = fread(font, 1, sizeof font, file);
    fclose(file);
    set_up();
    OK(sudoku_puzzle_solve(f.puzzle, NULL, solution, 81, NULL));
    for (int cell = 0; cell < 81; cell++) {
        rows[cell] = rows[81 + cell] = solution[cell];
        regions[cell] = (uint8_t)(cell / 9);
        masks[cell] = 0x1ff;
    }
    OK(sudoku_step_json(f.step, step_json, sizeof step_json, NULL));
    OK(sudoku_game_save(f.game, 0, save, sizeof save, NULL));
    OK(sudoku_table_save(f.table, 0, snapshot, sizeof snapshot, NULL));
    tell(f.table, "bo", SUDOKU_COMMAND_RESIGN);
    OK(sudoku_table_log_json(f.table, race_log, sizeof race_log, NULL));
    tear_down();
}

static bool is_poison(const void *memory, size_t length) {
    for (const uint8_t *byte = memory; length > 0; byte++, length--) {
        if (*byte != POISON) return false;
    }
    return true;
}

static uint64_t digest(const void *memory, size_t length) {
    uint64_t sum = 0;
    for (const uint8_t *byte = memory; length > 0; byte++, length--) sum = sum * 257 + *byte;
    return sum;
}

/* Defines state_of_TYPE as the digest of what `call` writes to INTO. */
#define INTO (void *)scratch, sizeof scratch, &length
#define STATE(type, call)                   \
    static uint64_t state_of_##type(void) { \
        size_t length;                      \
        OK(call);                           \
        return digest(scratch, length);     \
    }

STATE(game, sudoku_game_save(f.game, 0, INTO))
STATE(table, sudoku_table_save(f.table, 0, INTO))
STATE(solver, sudoku_puzzle_explain_json(f.puzzle, f.solver, INTO))
STATE(picture, sudoku_picture_svg(f.picture, f.style, INTO))
STATE(style, sudoku_picture_svg(f.picture, f.style, INTO))
STATE(book, sudoku_book_pdf(f.book, (const SudokuPicture *[]){f.picture}, 1, INTO))
STATE(record, sudoku_records_text((const SudokuRecord *[]){f.record}, 1, "json", INTO))

/* The same, for a type that is seen through the object `made` that `make` makes from it. */
#define STATE_BY(type, Made, noun, make, call) \
    static uint64_t state_of_##type(void) {    \
        size_t length;                         \
        Made *made;                            \
        OK(make);                              \
        OK(call);                              \
        sudoku_##noun##_free(made);            \
        return digest(scratch, length);        \
    }

STATE_BY(rules_builder, SudokuPuzzle, puzzle,
         sudoku_rules_builder_build(f.rules_builder, solution, 81, &made),
         sudoku_puzzle_json(made, INTO))
STATE_BY(dealer, SudokuPuzzle, puzzle, sudoku_dealer_deal(f.dealer, "1", 0, &made),
         sudoku_puzzle_json(made, INTO))
STATE_BY(table_options, SudokuTable, table, sudoku_table_new(f.table_options, "ann", 0, &made),
         sudoku_table_save(made, 0, INTO))
STATE_BY(position, SudokuPicture, picture,
         sudoku_picture_from_position(f.position, NULL, NULL, &made),
         sudoku_picture_svg(made, NULL, INTO))
STATE_BY(sheet, SudokuPicture, picture, sudoku_picture_from_sheet(f.sheet, &made),
         sudoku_picture_svg(made, NULL, INTO))
STATE_BY(race_client, SudokuPicture, picture, sudoku_picture_from_race_client(f.race_client, &made),
         sudoku_picture_svg(made, NULL, INTO))
