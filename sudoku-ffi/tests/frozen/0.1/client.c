/* A program written for release 0.1, which every later library must run. Never edit it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sudoku.h"

#define CLASSIC "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define HARD_7 "...62.1..1.374.8...64....737...3..8.3..5.8..4.4..6...563....49...9.173.8..7.96..."

static void check_at(bool holds, const char *claim, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: not true: %s\nlast error: %s\n", line, claim, sudoku_last_error());
    exit(1);
}

#define CHECK(claim) check_at(claim, #claim, __LINE__)
#define OK(call) CHECK((call) == SUDOKU_OK)
#define SAME(a, b) CHECK(strcmp(a, b) == 0)
#define INTO_TEXT text, sizeof text, NULL

static char text[1 << 18];
static uint8_t digits[SUDOKU_MAX_CELLS];
static SudokuPuzzle *classic;

static void solving(void) {
    SudokuPuzzle *other;
    SudokuLevel level;
    uint64_t count;
    size_t needed;
    double score;
    CHECK(sudoku_puzzle_solve(classic, NULL, NULL, 0, &needed) == SUDOKU_ERROR_SHORT_BUFFER);
    CHECK(needed == 81);
    OK(sudoku_puzzle_solve(classic, NULL, digits, needed, NULL));
    OK(sudoku_grid_text(digits, needed, INTO_TEXT));
    SAME(text, SOLVED);
    OK(sudoku_puzzle_grade(classic, NULL, &level));
    CHECK(level == SUDOKU_LEVEL_EASY);
    SAME(sudoku_level_name(level), "easy");
    OK(sudoku_puzzle_score(classic, NULL, 1, &score));
    CHECK(score == 1.859);
    OK(sudoku_puzzle_canonical(classic, &other));
    OK(sudoku_puzzle_text(other, INTO_TEXT));
    SAME(text, "........1.....2.34156...27......8.......51..232974......16..9....34..7..28.91.45.");
    sudoku_puzzle_free(other);

    CHECK(sudoku_puzzle_parse("12x", &other) == SUDOKU_ERROR_INVALID && *sudoku_last_error());
    CHECK(sudoku_puzzle_parse(NULL, &other) == SUDOKU_ERROR_NULL);
    OK(sudoku_puzzle_parse("................", &other));
    OK(sudoku_puzzle_count_solutions(other, NULL, 1000, &count));
    CHECK(count == 288);
    CHECK(sudoku_puzzle_grade(other, NULL, &level) == SUDOKU_ERROR_MULTIPLE_SOLUTIONS);
    sudoku_puzzle_free(other);
}

static void dealing_and_explaining(void) {
    SudokuDealer *dealer;
    SudokuPuzzle *puzzle;
    SudokuExplanation *explanation;
    SudokuPosition *position;
    bool solved;
    OK(sudoku_dealer_new(SUDOKU_LEVEL_HARD, &dealer));
    OK(sudoku_dealer_set_version(dealer, 1));
    OK(sudoku_dealer_deal(dealer, "7", 0, &puzzle));
    OK(sudoku_puzzle_text(puzzle, INTO_TEXT));
    SAME(text, HARD_7);

    OK(sudoku_puzzle_solve(puzzle, NULL, digits, sizeof digits, NULL));
    OK(sudoku_puzzle_explain(puzzle, NULL, &explanation));
    CHECK(explanation->solved && explanation->level == SUDOKU_LEVEL_HARD);
    SAME(explanation->techniques[0].technique, "hidden_single");
    OK(sudoku_position_new(puzzle, &position));
    for (size_t i = 0; i < explanation->steps.count; i++) {
        const SudokuStep *step = explanation->steps.items[i];
        CHECK(*step->text && step->level <= SUDOKU_LEVEL_HARD);
        for (size_t j = 0; j < step->placements.count; j++) {
            SudokuCandidate placed = step->placements.items[j];
            CHECK(digits[placed.cell.row * 9 + placed.cell.column] == placed.digit);
        }
        OK(sudoku_position_apply(position, step));
    }
    OK(sudoku_position_is_solved(position, &solved));
    CHECK(solved);
    sudoku_position_free(position);
    sudoku_explanation_free(explanation);
    sudoku_puzzle_free(puzzle);
    sudoku_dealer_free(dealer);
}

static void rules_of_its_own(void) {
    SudokuRulesBuilder *builder;
    SudokuPuzzle *puzzle;
    SudokuLayout *layout;
    const SudokuCell cells[] = {{0, 0}, {0, 1}};
    OK(sudoku_rules_builder_new("6+diagonal", &builder));
    OK(sudoku_rules_builder_add_cage(builder, cells, 2, SUDOKU_CAGE_PRODUCT, 12));
    OK(sudoku_rules_builder_build(builder, (const uint8_t[36]){[35] = 5}, 36, &puzzle));
    OK(sudoku_puzzle_layout(puzzle, &layout));
    CHECK(layout->size == 6 && layout->box_rows == 2 && layout->box_columns == 3);
    CHECK(layout->givens[35] == 5 && layout->regions[35] == 5 && layout->house_count == 20);
    CHECK(layout->houses[19]->kind == SUDOKU_HOUSE_DIAGONAL && layout->cage_count == 1);
    CHECK(layout->cages[0]->target == 12 && layout->cages[0]->cells.items[1].column == 1);
    sudoku_layout_free(layout);
    sudoku_puzzle_free(puzzle);
    sudoku_rules_builder_free(builder);
}

static void batches(void) {
    SudokuSolver *solver;
    SudokuResults *results;
    uint8_t rows[2 * 81] = {0}, verdicts[2];
    OK(sudoku_solver_new(&solver));
    OK(sudoku_solver_set_threads(solver, 1));
    OK(sudoku_batch_solve(solver, (const SudokuPuzzle *[]){classic, classic}, 2, &results));
    CHECK(results->count == 2 && results->items[1]->status == SUDOKU_OK);
    memcpy(rows, results->items[1]->solution, 80);
    OK(sudoku_batch_solve_rows(solver, rows, sizeof rows, digits, sizeof digits, verdicts, 2));
    CHECK(verdicts[0] == SUDOKU_VERDICT_UNIQUE && verdicts[1] == SUDOKU_VERDICT_MULTIPLE);
    CHECK(digits[2] == 4 && digits[80] == 9 && digits[81] == 0);
    sudoku_results_free(results);
    sudoku_solver_free(solver);
}

static void a_game(void) {
    SudokuGame *game;
    SudokuGameView *view;
    SudokuChange *change;
    OK(sudoku_game_new(classic, NULL, &game));
    OK(sudoku_game_pencil(game, 0, 3, 6, 1000, NULL));
    OK(sudoku_game_tap(game, 0, 2, NULL));
    OK(sudoku_game_key(game, '5', 0, 1500, &change));
    CHECK(change->is_move && change->digit_after == 5 && change->clashes.count == 2);
    sudoku_change_free(change);
    CHECK(sudoku_game_pen(game, 9, 0, 1, 1500, NULL) == SUDOKU_ERROR_RANGE);
    OK(sudoku_game_save(game, 3000, INTO_TEXT));
    sudoku_game_free(game);

    OK(sudoku_game_load(text, NULL, 0, &game));
    OK(sudoku_game_view(game, 0, &view));
    const SudokuCellView *cells = view->sheet->cells;
    CHECK(view->status == SUDOKU_GAME_PLAYING && view->elapsed_ms == 2000 && view->sheet->can_undo);
    CHECK(cells[0].given && cells[2].digit == 5 && cells[2].clash && cells[3].notes == 1 << 5);
    CHECK(cells[80].digit == 9 && view->sheet->remaining[4] == 5);
    sudoku_game_view_free(view);
    OK(sudoku_game_undo(game, 0, NULL));
    for (int blank = 0; blank < 51; blank++) OK(sudoku_game_apply_hint(game, NULL, 500, NULL));
    OK(sudoku_game_view(game, 9000, &view));
    CHECK(view->status == SUDOKU_GAME_SOLVED && view->elapsed_ms == 2500 && view->hints_used == 51);
    CHECK(sudoku_game_undo(game, 9000, NULL) == SUDOKU_ERROR_GAME_ENDED);
    sudoku_game_view_free(view);
    sudoku_game_free(game);
}

static SudokuRefusalKind tell(SudokuTable *table, const char *who, SudokuCommandKind kind) {
    SudokuOutcome *outcome;
    OK(sudoku_table_handle(table, who, &(SudokuCommand){.kind = kind}, 1000, &outcome));
    SudokuRefusalKind refusal = outcome->refusal;
    sudoku_outcome_free(outcome);
    return refusal;
}

/* Sends what Bo's client asks, and gives it all that comes back. */
static void send_for_bo(SudokuTable *table, SudokuRaceClient *bo, SudokuCommand command) {
    SudokuTexts *requests;
    SudokuOutcome *outcome;
    OK(sudoku_race_client_send(bo, &command, &requests));
    CHECK(requests->count == 1);
    OK(sudoku_table_handle_json(table, "bo", requests->items[0], 8000, &outcome));
    CHECK(outcome->reply == SUDOKU_REPLY_APPLIED && outcome->events[0]->kind == SUDOKU_EVENT_MOVED);
    for (size_t i = 0; i < outcome->event_count; i++) {
        const SudokuEvent *event = outcome->events[i];
        for (size_t j = 0; j < event->to.count; j++) {
            if (strcmp(event->to.items[j], "bo") == 0)
                OK(sudoku_race_client_receive(bo, event->json, 0));
        }
    }
    OK(sudoku_race_client_receive(bo, outcome->reply_json, 0));
    sudoku_outcome_free(outcome);
    sudoku_texts_free(requests);
}

static void a_race(void) {
    SudokuTableOptions *options;
    SudokuTable *table;
    SudokuRaceClient *bo;
    SudokuTableView *view;
    OK(sudoku_table_options_new(SUDOKU_LEVEL_EASY, &options));
    OK(sudoku_table_options_set_variant(options, "4"));
    OK(sudoku_table_new(options, "ann", 0, &table));
    sudoku_table_options_free(options);
    CHECK(tell(table, "bo", SUDOKU_COMMAND_JOIN) == SUDOKU_NONE);
    CHECK(tell(table, "ann", SUDOKU_COMMAND_START) == SUDOKU_REFUSAL_NOT_READY);
    CHECK(tell(table, "bo", SUDOKU_COMMAND_READY) == SUDOKU_NONE);
    CHECK(tell(table, "ann", SUDOKU_COMMAND_START) == SUDOKU_NONE);

    OK(sudoku_table_view_json(table, "bo", 1000, INTO_TEXT));
    OK(sudoku_race_client_new(text, 0, &bo));
    OK(sudoku_race_client_table_view(bo, 0, &view));
    CHECK(view->phase == SUDOKU_PHASE_RACING && view->seat == 1 && !view->solution);
    CHECK(view->allowed >> SUDOKU_COMMAND_RESIGN & 1);
    OK(sudoku_puzzle_solve(view->puzzle, NULL, digits, sizeof digits, NULL));
    for (uint32_t cell = 0; cell < 16; cell++) {
        SudokuCommand pen = {
            .kind = SUDOKU_COMMAND_PEN, .row = cell / 4, .column = cell % 4, .digit = digits[cell]};
        if (!view->sheet->cells[cell].given) send_for_bo(table, bo, pen);
    }
    sudoku_table_view_free(view);
    sudoku_race_client_free(bo);
    OK(sudoku_table_save(table, 9000, INTO_TEXT));
    sudoku_table_free(table);

    OK(sudoku_table_restore(text, 0, &table));
    OK(sudoku_table_view(table, "ann", 0, &view));
    CHECK(view->phase == SUDOKU_PHASE_FINISHED && memcmp(view->solution, digits, 16) == 0);
    CHECK(view->result->reason == SUDOKU_ENDING_SOLVED && view->result->elapsed_ms == 7000);
    SAME(view->result->winner, "bo");
    CHECK(view->seats[1]->person->wins == 1 && view->seats[1]->person->away);
    CHECK(view->result->standings[0]->placing == SUDOKU_PLACING_LOST);
    sudoku_table_view_free(view);
    sudoku_table_free(table);
}

static bool write_to(void *file, const uint8_t *bytes, size_t length) {
    return fwrite(bytes, 1, length, file) == length;
}

static ptrdiff_t read_from(void *file, uint8_t *buffer, size_t capacity) {
    return (ptrdiff_t)fread(buffer, 1, capacity, file);
}

static void files(void) {
    SudokuRecord *record;
    SudokuRecordView *view;
    SudokuWriter *writer;
    SudokuReader *reader;
    FILE *file = tmpfile();
    CHECK(file != NULL);
    OK(sudoku_record_new(classic, &record));
    OK(sudoku_record_set_field(record, "title", "One"));
    OK(sudoku_writer_new("csv", write_to, file, &writer));
    OK(sudoku_writer_write(writer, record));
    OK(sudoku_writer_finish(writer));
    sudoku_writer_free(writer);
    sudoku_record_free(record);

    rewind(file);
    OK(sudoku_reader_new(NULL, read_from, file, &reader));
    OK(sudoku_reader_next(reader, &record));
    OK(sudoku_record_view(record, &view));
    OK(sudoku_puzzle_text(view->puzzle, INTO_TEXT));
    SAME(text, CLASSIC);
    CHECK(view->line == 2 && view->field_count == 1);
    SAME(view->fields[0].name, "title");
    SAME(view->fields[0].text, "One");
    sudoku_record_view_free(view);
    sudoku_record_free(record);
    OK(sudoku_reader_next(reader, &record));
    CHECK(record == NULL);
    sudoku_reader_free(reader);
    fclose(file);
}

static void pictures(void) {
    SudokuPicture *picture;
    SudokuBook *book;
    OK(sudoku_picture_new(classic, &picture));
    OK(sudoku_picture_set_title(picture, "Monday"));
    OK(sudoku_picture_svg(picture, NULL, INTO_TEXT));
    CHECK(strstr(text, "<svg") && strstr(text, "Monday"));
    OK(sudoku_book_new(&book));
    OK(sudoku_book_pdf(book, (const SudokuPicture *[]){picture}, 1, (uint8_t *)INTO_TEXT));
    CHECK(memcmp(text, "%PDF-", 5) == 0);
    sudoku_book_free(book);
    sudoku_picture_free(picture);
}

int main(void) {
    OK(sudoku_puzzle_parse(CLASSIC, &classic));
    solving();
    dealing_and_explaining();
    rules_of_its_own();
    batches();
    a_game();
    a_race();
    files();
    pictures();
    sudoku_puzzle_free(classic);
    return 0;
}
