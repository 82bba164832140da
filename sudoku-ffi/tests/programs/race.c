/* Runs races to their ends, with no JSON parser. */
#include "check.h"

static char text[1 << 16];
static SudokuTable *table;
static SudokuRaceClient *bo;

/* Gives Bo's client the events that it may see, and returns the reply. */
static SudokuReplyKind deliver(SudokuOutcome *outcome) {
    for (size_t i = 0; i < outcome->event_count; i++) {
        const SudokuEvent *event = outcome->events[i];
        CHECK(event->kind != SUDOKU_NONE &&
              (event->kind != SUDOKU_EVENT_MOVED || event->to.count == 1));
        for (size_t j = 0; j < event->to.count; j++) {
            if (bo && strcmp(event->to.items[j], "bo") == 0)
                OK(sudoku_race_client_receive(bo, event->json, 0));
        }
    }
    SudokuReplyKind reply = outcome->reply;
    sudoku_outcome_free(outcome);
    return reply;
}

static void command(const char *who, SudokuCommand asked, uint64_t now) {
    SudokuOutcome *outcome;
    OK(sudoku_table_handle(table, who, &asked, now, &outcome));
    CHECK(deliver(outcome) == SUDOKU_REPLY_APPLIED);
}

/* Sends the request twice, as a retry would. */
static void send_for_bo(SudokuTexts *requests, uint64_t now) {
    CHECK(requests->count == 1);
    for (int attempt = 0; attempt < 2; attempt++) {
        SudokuOutcome *outcome;
        OK(sudoku_table_handle_json(table, "bo", requests->items[0], now, &outcome));
        snprintf(text, sizeof text, "%s", outcome->reply_json);
        CHECK(deliver(outcome) == (attempt ? SUDOKU_REPLY_DUPLICATE : SUDOKU_REPLY_APPLIED));
        OK(sudoku_race_client_receive(bo, text, now));
    }
    sudoku_texts_free(requests);
}

static void gather(void) {
    SudokuTableOptions *options;
    SudokuTableView *view;
    SudokuTexts *requests;
    OK(sudoku_table_options_new(SUDOKU_LEVEL_MEDIUM, &options));
    OK(sudoku_table_options_set_variant(options, "6"));
    OK(sudoku_table_options_set_host_name(options, "Änn"));
    OK(sudoku_table_new(options, "ann", 0, &table));
    sudoku_table_options_free(options);
    command("ann", (SudokuCommand){.kind = SUDOKU_COMMAND_SET_LEVEL, .level = SUDOKU_LEVEL_EASY},
            5);
    command("bo", (SudokuCommand){.kind = SUDOKU_COMMAND_JOIN, .text = "Bo"}, 10);
    command("cy", (SudokuCommand){.kind = SUDOKU_COMMAND_JOIN}, 10);
    command("ann", (SudokuCommand){.kind = SUDOKU_COMMAND_UNSEAT, .text = "cy"}, 10);
    OK(sudoku_table_view_json(table, "bo", 10, text, sizeof text, NULL));
    OK(sudoku_race_client_new(text, 0, &bo));

    OK(sudoku_race_client_table_view(bo, 0, &view));
    CHECK(view->phase == SUDOKU_PHASE_LOBBY && view->level == SUDOKU_LEVEL_EASY && !view->puzzle &&
          !view->sheet);
    CHECK(view->role == SUDOKU_ROLE_PLAYER && view->seat == 1 && view->seat_count == 2 &&
          view->seats[0]->host);
    CHECK((view->allowed >> SUDOKU_COMMAND_READY & 1) &&
          !(view->allowed >> SUDOKU_COMMAND_START & 1));
    SAME(view->seats[0]->person->name, "Änn");
    SAME(view->watchers[0]->id, "cy");
    sudoku_table_view_free(view);
    OK(sudoku_race_client_send(bo, &(SudokuCommand){.kind = SUDOKU_COMMAND_READY}, &requests));
    send_for_bo(requests, 20);
    command("ann", (SudokuCommand){.kind = SUDOKU_COMMAND_START}, 1000);
}

static void bo_solves_it(void) {
    SudokuTableView *view;
    SudokuTexts *requests;
    SudokuRaceResult *replayed;
    uint8_t solution[SUDOKU_MAX_CELLS];
    command("ann", (SudokuCommand){.kind = SUDOKU_COMMAND_OFFER_DRAW}, 1000);
    OK(sudoku_race_client_table_view(bo, 0, &view));
    CHECK(view->phase == SUDOKU_PHASE_RACING && !view->solution && view->seats[0]->agreed);
    SAME(view->draw_offered_by, "ann");
    OK(sudoku_puzzle_solve(view->puzzle, NULL, solution, sizeof solution, NULL));
    for (uint32_t cell = 0; cell < 36; cell++) {
        if (view->sheet->cells[cell].given) continue;
        OK(sudoku_race_client_tap(bo, cell / 6, cell % 6));
        OK(sudoku_race_client_key(bo, '0' + solution[cell], 0, &requests));
        send_for_bo(requests, 8000);
    }
    sudoku_table_view_free(view);

    OK(sudoku_race_client_table_view(bo, 0, &view));
    CHECK(view->phase == SUDOKU_PHASE_FINISHED && memcmp(view->solution, solution, 36) == 0);
    CHECK(view->result->reason == SUDOKU_ENDING_SOLVED && view->result->elapsed_ms == 7000);
    CHECK(view->result->standings[0]->placing == SUDOKU_PLACING_LOST && !view->draw_offered_by);
    CHECK(view->seats[1]->person->wins == 1 && view->seats[1]->filled_percent == 100 &&
          *view->last_seq > 1);
    sudoku_table_view_free(view);
    FAILS(sudoku_race_client_button(bo, SUDOKU_BUTTON_UNDO, &requests), REFUSED, "");
    OK(sudoku_table_log_json(table, text, sizeof text, NULL));
    OK(sudoku_race_replay(text, &replayed));
    SAME(replayed->winner, "bo");
    sudoku_race_result_free(replayed);
}

static void a_refusal_keeps_the_events_of_a_forfeit(void) {
    SudokuOutcome *outcome;
    SudokuTable *recovered;
    SudokuTableView *view;
    uint64_t deadline;
    command("bo", (SudokuCommand){.kind = SUDOKU_COMMAND_PLAY_AGAIN}, 9000);
    OK(sudoku_table_next_deadline(table, &deadline));
    CHECK(deadline == UINT64_MAX);
    command("bo", (SudokuCommand){.kind = SUDOKU_COMMAND_DISCONNECT}, 10000);
    OK(sudoku_table_next_deadline(table, &deadline));
    CHECK(deadline == 70000);
    OK(sudoku_table_save(table, 10000, text, sizeof text, NULL));

    OK(sudoku_table_handle(table, "ann", &(SudokuCommand){.kind = SUDOKU_COMMAND_UNDO}, 70000,
                           &outcome));
    CHECK(outcome->reply == SUDOKU_REPLY_REFUSED && outcome->refusal == SUDOKU_REFUSAL_WRONG_PHASE);
    CHECK(outcome->event_count == 2 && outcome->events[0]->kind == SUDOKU_EVENT_WENT_OUT);
    SAME(outcome->events[0]->id, "bo");
    OK(sudoku_table_recover(text, &outcome->journal_json, 1, 0, &recovered));
    OK(sudoku_table_view(recovered, "cy", 400, &view));
    CHECK(view->result->reason == SUDOKU_ENDING_LAST_ONE_LEFT && view->role == SUDOKU_ROLE_WATCHER);
    CHECK(view->seats[0]->out == SUDOKU_EXIT_FORFEITED && view->seats[1]->out == SUDOKU_NONE);
    CHECK(view->seats[1]->person->away_ms == 400 && view->seats[1]->countdown_ms == 59600);
    sudoku_table_view_free(view);
    sudoku_table_free(recovered);
    sudoku_outcome_free(outcome);
}

int main(void) {
    gather();
    bo_solves_it();
    a_refusal_keeps_the_events_of_a_forfeit();
    sudoku_race_client_free(bo);
    sudoku_table_free(table);
    return 0;
}
