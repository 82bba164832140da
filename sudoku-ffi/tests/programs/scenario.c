/* Runs one of the scenario files that the Rust and Python tests run too: `scenario FILE`.
 * sudoku-engine/tests/scenarios/main.rs defines the calls. */
#include <jansson.h>

#include "check.h"

static char text[1 << 20];
static SudokuGame *game;
static SudokuTable *table;

#define INTO text, sizeof text, NULL
#define IS(name) (strcmp(call, name) == 0)

static json_t *read_json(const char *json) {
    json_t *value = json_loads(json, JSON_DECODE_ANY, NULL);
    CHECK(value != NULL);
    return value;
}

static const char *written(const json_t *value) {
    size_t length = json_dumpb(value, text, sizeof text - 1, JSON_ENCODE_ANY | JSON_COMPACT);
    CHECK(length < sizeof text);
    text[length] = '\0';
    return text;
}

static const char *field(const json_t *object, const char *name) {
    return json_string_value(json_object_get(object, name));
}

static json_t *verdict(SudokuStatus status) {
    return json_string(status == SUDOKU_OK ? "ok" : "error");
}

static json_t *call_game(const char *call, const json_t *with, uint64_t now) {
    if (IS("game.input")) return verdict(sudoku_game_input_json(game, written(with), now, NULL));
    if (IS("game.hint")) return verdict(sudoku_game_hint(game, NULL));
    if (IS("game.apply_hint")) return verdict(sudoku_game_apply_hint(game, NULL, now, NULL));
    if (IS("game.check")) return verdict(sudoku_game_check(game, NULL));
    if (IS("game.fill_notes")) return verdict(sudoku_game_fill_notes(game, now, NULL));
    if (IS("game.show_answer")) return verdict(sudoku_game_show_answer(game, now, NULL));
    if (IS("game.view")) {
        OK(sudoku_game_view_json(game, now, INTO));
        return read_json(text);
    }
    if (IS("game.new")) {
        SudokuPuzzle *puzzle = parsed(json_string_value(with));
        sudoku_game_free(game);
        OK(sudoku_game_new(puzzle, NULL, &game));
        sudoku_puzzle_free(puzzle);
    } else if (IS("game.pause")) {
        OK(sudoku_game_pause(game, now));
    } else if (IS("game.resume")) {
        OK(sudoku_game_resume(game, now));
    } else {
        SAME(call, "game.reload");
        OK(sudoku_game_save(game, now, INTO));
        sudoku_game_free(game);
        OK(sudoku_game_load(text, NULL, (uint64_t)json_integer_value(with), &game));
    }
    return json_null();
}

static void open_table(const char *host, const json_t *with, uint64_t now) {
    SudokuTexts *levels;
    SudokuTableOptions *options;
    OK(sudoku_names("level", &levels));
    size_t level = 0;
    while (level < levels->count && strcmp(levels->items[level], field(with, "level")) != 0)
        level++;
    OK(sudoku_table_options_new((SudokuLevel)level, &options));
    OK(sudoku_table_options_set_variant(options, field(with, "variant")));
    OK(sudoku_table_options_set_seed(options, field(with, "seed")));
    sudoku_table_free(table);
    OK(sudoku_table_new(options, host, now, &table));
    sudoku_table_options_free(options);
    sudoku_texts_free(levels);
}

static json_t *take_outcome(SudokuOutcome *outcome) {
    json_t *events = json_array();
    for (size_t i = 0; i < outcome->event_count; i++) {
        const SudokuEvent *event = outcome->events[i];
        json_t *to = json_array();
        for (size_t j = 0; j < event->to.count; j++)
            json_array_append_new(to, json_string(event->to.items[j]));
        json_array_append_new(events,
                              json_pack("{soso}", "to", to, "event", read_json(event->json)));
    }
    json_t *whole = json_pack("{soso}", "reply", read_json(outcome->reply_json), "events", events);
    sudoku_outcome_free(outcome);
    return whole;
}

static json_t *call_table(const char *call, const char *who, const json_t *with, uint64_t now) {
    SudokuOutcome *outcome;
    uint64_t deadline;
    if (IS("table.handle")) {
        OK(sudoku_table_handle_json(table, who, written(with), now, &outcome));
        return take_outcome(outcome);
    }
    if (IS("table.tick")) {
        OK(sudoku_table_tick(table, now, &outcome));
        return take_outcome(outcome);
    }
    if (IS("table.next_deadline")) {
        OK(sudoku_table_next_deadline(table, &deadline));
        return deadline == UINT64_MAX ? json_null() : json_integer((json_int_t)deadline);
    }
    if (IS("table.view") || IS("table.log")) {
        OK(IS("table.log") ? sudoku_table_log_json(table, INTO)
                           : sudoku_table_view_json(table, who, now, INTO));
        return read_json(text);
    }
    if (IS("table.new")) {
        open_table(who, with, now);
    } else {
        SAME(call, "table.reload");
        OK(sudoku_table_save(table, now, INTO));
        sudoku_table_free(table);
        OK(sudoku_table_restore(text, (uint64_t)json_integer_value(with), &table));
    }
    return json_null();
}

int main(int count, char **arguments) {
    static char line_text[1 << 20];
    FILE *file = count == 2 ? fopen(arguments[1], "r") : NULL;
    CHECK(file != NULL);
    int number = 0;
    while (fgets(line_text, sizeof line_text, file)) {
        json_t *line = read_json(line_text), *with = json_object_get(line, "with");
        const char *call = field(line, "call");
        uint64_t now = (uint64_t)json_integer_value(json_object_get(line, "now"));
        json_t *result = strncmp(call, "game.", 5) == 0
                             ? call_game(call, with, now)
                             : call_table(call, field(line, "who"), with, now);
        check_at(json_equal(result, json_object_get(line, "gives")), written(result), arguments[1],
                 ++number);
        json_decref(result);
        json_decref(line);
    }
    fclose(file);
    sudoku_game_free(game);
    sudoku_table_free(table);
    printf("%d\n", number);
    return 0;
}
