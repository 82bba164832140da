// Uses the whole engine through sudoku.hpp, and so through the C functions beneath it.
#include <algorithm>
#include <fstream>
#include <sstream>
#include <sudoku.hpp>

#include "check.h"

using namespace sudoku;

namespace {

template <class Call> bool throws(SudokuStatus status, const char *words, Call call) {
    try {
        call();
    } catch (const Error &error) {
        return error.status() == status && strstr(error.what(), words);
    }
    return false;
}

#define THROWS(call, kind, words) CHECK(throws(SUDOKU_ERROR_##kind, words, [&] { call; }))

bool has(const std::string &text, std::string_view part) { return text.find(part) != text.npos; }

Bytes givens(const Puzzle &puzzle) {
    const Layout layout = puzzle.layout();
    return Bytes(layout->givens, layout->givens + layout->size * layout->size);
}

void solving() {
    const Puzzle puzzle(std::string_view(CLASSIC "and more", 81)), empty(Bytes(16));
    CHECK(puzzle.text() == CLASSIC && Puzzle(puzzle.json()) == puzzle && puzzle != empty);
    CHECK(puzzle.solve()[2] == 4 && puzzle.is_solved_by(puzzle.solve()) &&
          !puzzle.is_solved_by(givens(puzzle)));
    for (const std::string &kernel : names("kernel"))
        CHECK(puzzle.solve(Solver().kernel(kernel)) == puzzle.solve());
    CHECK(empty.count_solutions(1000) == 288 &&
          empty.count_solutions(5, Solver().method("dancing_links")) == 5);
    CHECK(puzzle.grade() == SUDOKU_LEVEL_EASY && puzzle.score(1) > 0 && !puzzle.needs("x_wing"));
    THROWS(empty.solve(), MULTIPLE_SOLUTIONS, "more than one");
    THROWS(Puzzle("11..............").solve(), NO_SOLUTION, "r1c1 and r1c2");
    THROWS(Puzzle("12x"), INVALID, "character 3");
    THROWS(Puzzle(std::string_view(SMALL "\0", 17)), INVALID, "NUL");
    THROWS(empty.count_solutions(1000, Solver().budget(3)), BUDGET_SPENT, "budget");
    THROWS(Puzzle(SMALL).score(), UNSUPPORTED, "classic");
    const Cancel cancel;
    Cancel(cancel).raise();
    THROWS(empty.count_solutions(1000, Solver().cancel(cancel)), CANCELLED, "cancelled");

    CHECK(grid_text(Puzzle(SMALL).solve()) == "2143342143121234" &&
          grid_text(givens(puzzle)) == CLASSIC);
    CHECK(level_name(level_from_name("HARD")) == "hard" && level_name(SUDOKU_NONE).empty());
    THROWS(puzzle.score(2), RANGE, "from 1 to 1");

    int found = 0;
    for (Solutions search(empty); search.next();) found++;
    CHECK(found == 288);
    CHECK(puzzle.random_equivalent("3") != puzzle &&
          puzzle.random_equivalent("3").canonical() == puzzle.canonical());
    CHECK(!puzzle.is_minimal() && puzzle.minimise().is_minimal());
    SAME(puzzle.minimise("rotate180", "5").layout()->symmetry, "rotate180");
}

void layouts() {
    RulesBuilder builder("9+diagonal");
    builder.cage({{0, 0}, {0, 1}}, SUDOKU_CAGE_PRODUCT, 12)
        .consecutive({3, 3}, {4, 3})
        .magic_square({6, 0});
    builder.limit({8, 8}, SUDOKU_LIMIT_SEGMENTS, 0x41);
    const Puzzle puzzle = builder.build(Bytes(81));
    const Layout layout = RulesBuilder(puzzle).build(Bytes(81)).layout();
    CHECK(layout->house_count == 29 && layout->houses[28]->kind == SUDOKU_HOUSE_DIAGONAL &&
          layout->regions[80] == 8);
    CHECK(layout->cages[0]->kind == SUDOKU_CAGE_PRODUCT && layout->cages[0]->target == 12);
    CHECK(layout->consecutive_marks[0].second.row == 4 && layout->magic_square->row == 6);
    CHECK(layout->limits[0]->kind == SUDOKU_LIMIT_SEGMENTS && layout->limits[0]->mask == 0x41);
    THROWS(builder.house({{0, 0}}).build(Bytes(81)), INVALID, "house");
    CHECK(RulesBuilder(puzzle).build() == puzzle);
    const Bytes bands{0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3};
    CHECK(RulesBuilder("4").regions(bands).build(Bytes(16)).layout()->box_rows == 0);
}

void dealing_and_steps() {
    Dealer dealer(SUDOKU_LEVEL_MEDIUM);
    dealer.symmetry("none").givens(24, 30).needs("pointing").version(1).attempts(100000).check();
    const Puzzle puzzle = dealer.deal("7", 2);
    CHECK(puzzle == Dealer(dealer).deal("7", 2) && puzzle != dealer.deal("7", 3) &&
          puzzle.needs("pointing"));
    CHECK(Dealer(SUDOKU_LEVEL_EASY).variant("4+killer").deal(seed_random()).layout()->cage_count >
          0);
    const double score = Dealer::for_score(1, 4).score(1, 3).deal("1").score();
    CHECK(score >= 1 && score <= 3);
    THROWS(Dealer(SUDOKU_LEVEL_EASY).needs("x_wing").check(), INVALID, "");

    const Explanation explanation = puzzle.explain();
    CHECK(explanation->solved && explanation->level == SUDOKU_LEVEL_MEDIUM &&
          !puzzle.explain(Solver().techniques("easy"))->solved);
    SAME(explanation->techniques[0].technique, "hidden_single");
    Position position(puzzle);
    CHECK(position.all_steps()->count >= 1 &&
          position.explain()->steps.count == explanation->steps.count);
    for (const SudokuStep *step : each(explanation->steps)) {
        CHECK(step->placements.count + step->eliminations.count > 0 &&
              has(step_json(*step), step->text));
        CHECK(technique_title(step->technique) == step->title &&
              technique_level(step->technique) == step->level);
        CHECK(!position.is_solved());
        position.apply(*step_from_json(step_json(*step), puzzle));
    }
    CHECK(position.cell(8, 8).digit == puzzle.solve()[80] && !position.next_step() &&
          position.is_solved());
    CHECK(Position(Puzzle(CLASSIC)).eliminate(0, 2, 1).cell(0, 2).candidates == 0b1010);
    THROWS(Position(Puzzle(CLASSIC)).place(0, 2, 5), INVALID, "5 is not a candidate in r1c3");

    THROWS(step_from_json(step_json(*Position(Puzzle(CLASSIC)).next_step()), Puzzle(SMALL)),
           INVALID, "cannot read the step");

    const Step what_if =
        Position(Puzzle(CLASSIC)).known_unique().next_step(Solver().techniques("what_if"));
    CHECK(what_if->supposition->cells.count > 0);
}

void batches() {
    const Batch batch(Solver().threads(2));
    const std::vector<Puzzle> puzzles{Puzzle(CLASSIC), Puzzle(Bytes(81))};
    const Results solved = batch.solve(puzzles);
    CHECK(solved->items[0]->solution[2] == 4 &&
          solved->items[1]->status == SUDOKU_ERROR_MULTIPLE_SOLUTIONS);
    CHECK(batch.grade(puzzles)->items[0]->level == SUDOKU_LEVEL_EASY &&
          batch.grade({})->count == 0);
    const Results counted = batch.count_solutions(puzzles, 7);
    CHECK(counted->items[0]->solution_count == 1 && counted->items[1]->solution_count == 7);
    CHECK(batch.score(puzzles)->items[0]->score == puzzles[0].score());
    CHECK(batch.explain(puzzles)->items[0]->explanation->steps.count == 51);
    const Dealer dealer(SUDOKU_LEVEL_EASY);
    CHECK(Puzzle::clone(batch.deal(dealer, "7", 4, 2)->items[1]->puzzle) == dealer.deal("7", 5));

    Bytes rows = givens(puzzles[0]);
    rows.resize(3 * 81);
    rows.back() = 10;
    const Bytes verdicts{SUDOKU_VERDICT_UNIQUE, SUDOKU_VERDICT_MULTIPLE, SUDOKU_VERDICT_INVALID};
    Bytes solutions = puzzles[0].solve();
    solutions.resize(rows.size());
    CHECK(batch.solve_rows(rows).values == solutions &&
          batch.solve_rows(rows).verdicts == verdicts);
    CHECK(batch.grade_rows(rows).values ==
          Bytes({SUDOKU_LEVEL_EASY, SUDOKU_UNGRADED, SUDOKU_UNGRADED}));
    const Bytes canonical = givens(puzzles[0].canonical());
    CHECK(
        std::equal(canonical.begin(), canonical.end(), batch.canonical_rows(rows).values.begin()));
    uint8_t verdict;
    FAILS(sudoku_batch_solve_rows(nullptr, rows.data(), 81, rows.data() + 80, 81, &verdict, 1),
          INVALID, "overlaps");
}

void a_game() {
    Game game{Puzzle(SMALL)};
    game.tap(0, 0);
    CHECK(game.key(key_from_name("Digit2"), 0, 100)->digit_after == 2);
    Game copy = Game::load(game.save(200), 0);
    copy = game;
    CHECK(copy.undo(300)->is_move && game.view(300)->sheet->filled_percent == 8);
    const Game moved = std::move(copy);
    THROWS(copy.hint(), NULL, "`game` is NULL");
    while (game.view(0)->status == SUDOKU_GAME_PLAYING) game.apply_hint(400);
    CHECK(has(game.view_json(500), R"("status":"solved","elapsed_ms":300)") &&
          moved.puzzle() == game.puzzle());
}

void cancelling() {
    const Cancel cancel;
    cancel.raise();
    const Solver stopped = Solver().cancel(cancel);
    const Puzzle puzzle = Dealer(SUDOKU_LEVEL_BEYOND).deal("7");
    Game game(puzzle);
    const std::string save = game.save(0);
    THROWS(Game(puzzle, stopped), CANCELLED, "cancelled");
    THROWS(Game::load(save, 0, stopped), CANCELLED, "cancelled");
    THROWS(game.hint(stopped), CANCELLED, "cancelled");
    THROWS(game.apply_hint(0, stopped), CANCELLED, "cancelled");
    CHECK(game.save(0) == save);
    THROWS(puzzle.needs("x_wing", stopped), CANCELLED, "cancelled");
    THROWS(puzzle.is_minimal(stopped), CANCELLED, "cancelled");
    THROWS(Position(puzzle).next_step(stopped), CANCELLED, "cancelled");
    THROWS(Position(puzzle).all_steps(stopped), CANCELLED, "cancelled");
}

void a_race() {
    Table table(TableOptions(SUDOKU_LEVEL_EASY).variant("4").seed("1").history_cap(16), "ann", 0);
    const std::string snapshot = table.save(0);
    const Strings journal{table.handle("bo", Command::join("Bo"), 1)->journal_json};
    CHECK(Table::recover(snapshot, journal, 0).people() == table.people() &&
          Table::restore(snapshot, 0).next_deadline());
    CHECK(table.handle("ann", SUDOKU_COMMAND_START, 2)->refusal == SUDOKU_REFUSAL_NOT_READY);
    table.handle_json("bo", R"({"type": "ready"})", 3);
    table.handle("ann", SUDOKU_COMMAND_START, 4);
    RaceClient client(table.view_json("bo", 4), 0);
    const Bytes solution = Puzzle::clone(client.table_view(0)->puzzle).solve();
    for (uint32_t cell = 0; cell < 16; cell++)
        client.send(Command::pen(cell / 4, cell % 4, solution[cell]));
    CHECK(client.table_view(0)->sheet->filled_percent == 100 && !client.needs_view() &&
          has(Picture(client).svg(), "<svg"));
    for (const std::string &request : client.pending()) table.handle_json("bo", request, 5);
    SAME(table.view("ann", 6)->result->winner, "bo");
    CHECK(race_replay(table.log_json())->reason == SUDOKU_ENDING_SOLVED &&
          table.tick(7)->event_count == 0);
}

void pictures_and_files() {
    const Puzzle puzzle(SMALL);
    const std::string svg =
        Picture(puzzle, puzzle.solve()).title("A <b>").svg(Style().symbols("wxyz").width(123));
    CHECK(has(svg, "A &lt;b") && has(svg, ">z<") && has(svg, "\"123\""));
    THROWS(Picture(puzzle).svg(Style().symbols("a,b")), INVALID, "");
    const Bytes pdf = Book().title("Two").page("a5").per_page(1).pdf({Picture(puzzle)});
    CHECK(std::string(pdf.begin(), pdf.begin() + 5) == "%PDF-");
    THROWS(Book().pdf({Picture(Puzzle(Bytes(16)))}), MULTIPLE_SOLUTIONS, "1");

    Bytes progress(81);
    progress[2] = 4;
    const std::string file =
        records_text({Record(Puzzle(CLASSIC)).field("title", "One").progress(progress)}, "json");
    const Record record = *Reader(file).next();
    const RecordView view = record.view();
    CHECK(Puzzle::clone(view->puzzle).text() == CLASSIC && view->progress[2] == 4 &&
          record.position().cell(0, 2).digit == 4);
    SAME(view->fields[0].text, "One");

    const char *rest = CLASSIC "\n53..7\n" CLASSIC "\n";
    const auto byte_by_byte = [](void *context, uint8_t *buffer, size_t) -> ptrdiff_t {
        const char *&next = *static_cast<const char **>(context);
        return *next ? (*buffer = uint8_t(*next++), 1) : 0;
    };
    Reader reader(byte_by_byte, &rest, ReadOptions().format("lines"));
    CHECK(reader.next()->view()->line == 1);
    THROWS(reader.next(), INVALID, "line 2");
    CHECK(reader.next()->view()->line == 3 && !reader.next());
}

void streams() {
    const Record classic{Puzzle(CLASSIC)}, small{Puzzle(SMALL)};
    std::stringstream file;
    Writer writer("opensudoku", file);
    writer.write(classic);
    CHECK(has(file.str(), "530070000"));
    THROWS(writer.write(small), UNSUPPORTED, "cannot hold");
    writer.write(classic);
    writer.finish();
    CHECK(file.str() == records_text({classic, classic}, "opensudoku"));
    THROWS(writer.write(classic), INVALID, "finished");
    THROWS(writer.finish(), INVALID, "finished");

    file.exceptions(std::ios::failbit);
    Reader reader(file);
    CHECK(reader.next() && reader.next() && !reader.next());
    std::ifstream missing("no such file");
    THROWS(Reader(missing).next(), IO, "read function");
    std::ofstream full("/dev/full");
    THROWS(Writer("csv", full).finish(), IO, "stream");

    int calls = 0;
    const auto fails_once = [](void *context, const uint8_t *, size_t) {
        return ++*static_cast<int *>(context) > 1;
    };
    Writer broken("lines", fails_once, &calls);
    THROWS(broken.write(classic), IO, "write function");
    THROWS(broken.write(classic), IO, "write function");
    THROWS(broken.finish(), IO, "write function");
    CHECK(calls == 1);

    const auto houses = [](const ReadOptions &options) {
        return Puzzle::clone(Reader(SMALL, options).next()->view()->puzzle).layout()->house_count;
    };
    CHECK(houses(ReadOptions().rules(Puzzle(SMALL)).variant("4+diagonal")) == 14);
    CHECK(houses(ReadOptions().variant("4+diagonal").rules(Puzzle(SMALL))) == 12);
    THROWS(ReadOptions().variant("4+killer"), INVALID, "killer");
}

}  // namespace

int main() {
    solving();
    layouts();
    dealing_and_steps();
    batches();
    a_game();
    cancelling();
    a_race();
    pictures_and_files();
    streams();
}
