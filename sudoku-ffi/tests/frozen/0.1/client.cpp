// A program written for release 0.1, which must build and run with every later sudoku.hpp. It calls
// every public method. Never edit it.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <sudoku.hpp>

namespace sk = sudoku;

namespace {

constexpr std::string_view CLASSIC =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
constexpr std::string_view SMALL = ".1....2..3....3.";

void check_at(bool holds, const char *claim, int line) {
    if (holds) return;
    std::cerr << "line " << line << ": not true: " << claim << '\n';
    std::exit(1);
}

template <class Call> SudokuStatus status_of(Call call) {
    try {
        call();
    } catch (const sk::Error &error) {
        check_at(*static_cast<const std::runtime_error &>(error).what(), "it has a message",
                 __LINE__);
        return error.status();
    }
    return SUDOKU_OK;
}

#define CHECK(...) check_at(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define THROWS(kind, ...) CHECK(status_of([&] { __VA_ARGS__; }) == SUDOKU_ERROR_##kind)

bool has(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }
bool is(const char *text, std::string_view expected) { return text && text == expected; }
template <class T> T copied(const T &original) { return original; }

void names() {
    CHECK(has(sk::version(), ".") && sk::names("level")[2] == "hard");
    CHECK(sk::level_name(sk::level_from_name("expert")) == "expert");
    CHECK(has(sk::technique_title("hidden_single"), "single"));
    CHECK(sk::technique_level("x_wing") == SUDOKU_LEVEL_HARD);
    CHECK(sk::key_from_name("ArrowLeft") == SUDOKU_KEY_LEFT);
    CHECK(sk::seed_random().size() == 64 && has(sk::race_schema(), "offer_draw"));
}

void solving() {
    const sk::Puzzle puzzle(CLASSIC), empty(sk::Bytes(16));
    CHECK(puzzle.text() == CLASSIC && sk::Puzzle(puzzle.json()) == puzzle && puzzle != empty);
    CHECK(sk::Puzzle::clone(puzzle.get()) == copied(puzzle));
    CHECK(sk::grid_text(sk::Puzzle(SMALL).solve()) == "2143342143121234");
    const sk::Solver solver = sk::Solver().method("dancing_links").kernel("portable").threads(1);
    CHECK(puzzle.is_solved_by(puzzle.solve(solver)) && empty.count_solutions(1000) == 288);
    CHECK(puzzle.grade() == SUDOKU_LEVEL_EASY && puzzle.grade(solver) == SUDOKU_LEVEL_EASY);
    CHECK(puzzle.score() > 0 && puzzle.score(1, solver) == puzzle.score(1) &&
          !puzzle.needs("x_wing"));
    THROWS(MULTIPLE_SOLUTIONS, empty.solve());
    THROWS(BUDGET_SPENT, empty.count_solutions(1000, sk::Solver().budget(3)));
    const sk::Cancel cancel;
    copied(cancel).raise();
    THROWS(CANCELLED, empty.count_solutions(1000, sk::Solver().cancel(cancel)));

    int found = 0;
    for (sk::Solutions search(empty, solver); search.next();) found++;
    CHECK(found == 288 && sk::Solutions(puzzle).next() == puzzle.solve());
    CHECK(puzzle.random_equivalent("3") != puzzle.random_equivalent("3", 1));
    CHECK(puzzle.random_equivalent("3").canonical() == puzzle.canonical());
    CHECK(!puzzle.is_minimal() && puzzle.minimise().is_minimal(solver));
    CHECK(is(puzzle.minimise("rotate180", "5", solver).layout()->symmetry, "rotate180"));
}

void rules() {
    sk::RulesBuilder builder("9+diagonal");
    builder.cage({{0, 0}, {0, 1}}, SUDOKU_CAGE_SUM, 7)
        .consecutive({3, 3}, {4, 3})
        .magic_square({6, 0});
    builder.limit({0, 8}, SUDOKU_LIMIT_ODD).limit({8, 8}, SUDOKU_LIMIT_DIGITS, 0b11);
    const sk::Puzzle puzzle = copied(builder).build(sk::Bytes(81));
    const sk::Layout layout = sk::RulesBuilder(puzzle).build().layout();
    CHECK(layout->house_count == 29 && layout->cages[0]->target == 7 &&
          layout->limits[1]->mask == 3);
    CHECK(layout->consecutive_marks[0].second.row == 4 && layout->magic_square->row == 6);
    THROWS(INVALID, builder.house({{0, 0}}).build(sk::Bytes(81)));
    const sk::Bytes regions{0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3};
    CHECK(sk::RulesBuilder("4").regions(regions).build(sk::Bytes(16)).layout()->box_rows == 0);
}

void dealing_and_steps() {
    sk::Dealer dealer(SUDOKU_LEVEL_MEDIUM);
    dealer.symmetry("none").givens(20, 30).minimal().needs("pointing").version(1).attempts(100000);
    dealer.cancel(sk::Cancel()).check();
    const sk::Puzzle puzzle = dealer.deal("7", 2);
    CHECK(puzzle == copied(dealer).deal("7", 2) && puzzle != dealer.deal("7"));
    CHECK(puzzle.is_minimal() && puzzle.needs("pointing"));
    CHECK(sk::Dealer(SUDOKU_LEVEL_EASY).variant("6").deal().layout()->size == 6);
    CHECK(sk::Dealer::for_score(1, 4).score(1, 3).deal("1").score() <= 3);

    const sk::Solver easy = sk::Solver().techniques("easy");
    const sk::Explanation explanation = puzzle.explain();
    CHECK(explanation->solved && !puzzle.explain(easy)->solved);
    CHECK(has(puzzle.explain_json(), "pointing") && !has(puzzle.explain_json(easy), "pointing"));
    sk::Position position(puzzle);
    const sk::Steps steps = copied(position).known_unique().all_steps(easy);
    CHECK(position.all_steps()->count > steps->count && position.explain()->solved &&
          !position.explain(easy)->solved);
    for (const SudokuStep *step : sk::each(explanation->steps)) {
        const sk::Step read = sk::step_from_json(sk::step_json(*step), puzzle);
        CHECK(is(position.next_step()->technique, read->technique));
        position.apply(*read);
    }
    CHECK(position.is_solved() && !position.next_step(easy));

    const sk::Puzzle empty(sk::Bytes(16));
    position = sk::Position::from_digits(empty, sk::Bytes(16), {0b0111});
    const sk::Position::Cell cell = position.place(0, 1, 1).eliminate(0, 0, 2).cell(0, 0);
    CHECK(cell.digit == 0 && cell.candidates == 0b0100);
    CHECK(sk::Position::from_digits(puzzle, puzzle.solve()).is_solved());
}

void batches() {
    const sk::Batch batch(sk::Solver().threads(2));
    const std::vector<sk::Puzzle> puzzles{sk::Puzzle(CLASSIC), sk::Puzzle(sk::Bytes(81))};
    const sk::Results solved = batch.solve(puzzles);
    CHECK(solved->items[0]->solution[2] == 4 &&
          solved->items[1]->status == SUDOKU_ERROR_MULTIPLE_SOLUTIONS);
    CHECK(batch.count_solutions(puzzles, 7)->items[1]->solution_count == 7);
    CHECK(sk::Batch().grade(puzzles)->items[0]->level == SUDOKU_LEVEL_EASY);
    CHECK(batch.score(puzzles)->items[0]->score == puzzles[0].score());
    CHECK(batch.score(puzzles, 1)->items[0]->score == puzzles[0].score(1));
    CHECK(batch.explain(puzzles)->items[0]->explanation->solved);
    const sk::Dealer dealer(SUDOKU_LEVEL_EASY);
    CHECK(sk::Puzzle::clone(batch.deal(dealer, "7", 4, 2)->items[1]->puzzle) ==
          dealer.deal("7", 5));

    const sk::Bytes row = puzzles[0].solve();
    const sk::Batch::Rows rows = batch.solve_rows(row);
    CHECK(rows.values == row && rows.verdicts == sk::Bytes{SUDOKU_VERDICT_UNIQUE});
    CHECK(batch.grade_rows(sk::Bytes(81)).values == sk::Bytes{SUDOKU_UNGRADED});
    CHECK(sk::Puzzle(batch.canonical_rows(row).values) == sk::Puzzle(row).canonical());
}

void a_game() {
    sk::Game game{sk::Puzzle(SMALL)};
    game.tap(0, 0);
    const sk::Change change = game.key('4', 0, 100);
    CHECK(change->digit_after == 4 && game.check() == 1 && game.button(2, 100)->digit_before == 4);
    CHECK(game.pencil(0, 2, 4, 100)->is_move && game.erase(0, 2, 100)->is_move);
    CHECK(game.undo(100)->is_move && game.redo(100)->is_move && game.fill_notes(100)->is_move);
    CHECK(game.pen(0, 2, 4, 100)->is_move && game.input_json(R"({"type": "undo"})", 100)->is_move);
    game.pause(200);
    game.resume(900);
    game.hint();
    const sk::GameView view = game.view(1000);
    CHECK(view->elapsed_ms == 200 && view->hint->stage == SUDOKU_STAGE_WHERE);
    CHECK(game.apply_hint(1000)->is_move && has(sk::Picture(game).svg(), "<svg"));
    sk::Game loaded = sk::Game::load(copied(game).save(1000), 0);
    const sk::Solver solver;
    sk::Game other = sk::Game::load(sk::Game(game.puzzle(), solver).save(0), 0, solver);
    other.hint(solver);
    CHECK(other.apply_hint(0, solver)->is_move && !other.puzzle().needs("x_wing", solver));
    loaded.show_answer(0);
    CHECK(has(loaded.view_json(0), "given_up") && loaded.puzzle() == game.puzzle());
    THROWS(GAME_ENDED, loaded.undo(0));
}

void a_sheet() {
    sk::Sheet sheet(sk::Puzzle(sk::Bytes(16)), 1);
    sheet.tap(1, 1);
    CHECK(sheet.key('3', SUDOKU_MODIFIER_SHIFT)->notes.count == 1 &&
          sheet.key('3')->digit_after == 3);
    CHECK(sheet.play(sk::Command::pencil(0, 3, 2))->is_move &&
          sheet.play(sk::Command::erase(0, 3))->is_move);
    CHECK(sheet.button(SUDOKU_BUTTON_UNDO)->is_move &&
          !sheet.input_json(R"({"type": "undo"})")->is_move);
    const sk::SheetView view = copied(sheet).view();
    CHECK(view->cells[3].notes == 0b10 && view->cells[5].digit == 3 && view->pick->row == 1);
    CHECK(has(sk::Picture(sk::Sheet(sk::Puzzle(SMALL))).svg(), "<svg"));
}

void a_race() {
    sk::TableOptions options(SUDOKU_LEVEL_MEDIUM);
    options.variant("6").host_name("Ann").seed("1").deal_attempts(1000).history_cap(99).log(true);
    sk::Table table(copied(options), "ann", 0);
    const std::string snapshot = table.cancel(sk::Cancel()).save(0);
    const sk::Outcome joined = table.handle("bo", sk::Command::join("Bo"), 1);
    CHECK(sk::Table::recover(snapshot, {joined->journal_json}, 0).people() ==
          sk::Strings{"ann", "bo"});
    CHECK(sk::Table::restore(snapshot, 5).next_deadline() == 60005u);
    CHECK(!sk::Table::restore_connected(snapshot, 5).next_deadline());
    CHECK(table.handle("bo", sk::Command::unseat("ann"), 1)->refusal == SUDOKU_REFUSAL_NOT_HOST);
    CHECK(sk::Command::set_level(SUDOKU_LEVEL_HARD).fields().level == SUDOKU_LEVEL_HARD);
    table.handle("ann", sk::Command::set_level(SUDOKU_LEVEL_EASY), 2);
    table.handle_json("bo", R"({"type": "ready"})", 3);
    table.handle("ann", SUDOKU_COMMAND_START, 4);

    sk::RaceClient client(table.view_json("bo", 4), 0);
    const sk::TableView view = client.table_view(0);
    const auto cells = sk::each(view->sheet->cells, 36);
    const auto blank =
        std::find_if(cells.begin(), cells.end(), [](auto cell) { return !cell.given; });
    const auto place = static_cast<uint32_t>(blank - cells.begin());
    client.tap(place / 6, place % 6);
    CHECK(client.key('1').size() == 1 && client.key('2', SUDOKU_MODIFIER_SHIFT).size() == 1);
    CHECK(client.button(SUDOKU_BUTTON_UNDO).size() == 1 &&
          client.input_json(R"({"type": "erase"})").size() == 1);
    const sk::Bytes solution = sk::Puzzle::clone(view->puzzle).solve();
    for (uint32_t cell = 0; cell < 36; cell++)
        client.send(sk::Command::pen(cell / 6, cell % 6, solution[cell]));
    for (const std::string &request : copied(client).pending()) table.handle_json("bo", request, 5);
    client.receive(table.view_json("bo", 5), 1);
    CHECK(client.pending().empty() && !client.needs_view() &&
          has(sk::Picture(client).svg(), "<svg"));
    CHECK(is(copied(table).view("ann", 6)->result->winner, "bo") &&
          table.tick(7)->event_count == 0);
    const sk::RaceResult replayed = sk::race_replay(table.log_json());
    CHECK(replayed->reason == SUDOKU_ENDING_SOLVED && is(replayed->standings[0]->name, "Ann"));
}

void pictures() {
    const sk::Puzzle puzzle(SMALL);
    const sk::Style style =
        sk::Style().symbols("wxyz").notes("dots").colour(false).coordinates(true).width(123);
    const std::string svg =
        sk::Picture(puzzle, puzzle.solve()).title("Above").caption("Below").svg(style);
    CHECK(has(svg, "Above") && has(svg, "Below"));
    CHECK(sk::Picture(puzzle).svg(style) != sk::Picture(puzzle).svg());
    CHECK(sk::Picture(puzzle).notes(std::vector<uint32_t>(16, 1)).svg() !=
          sk::Picture(puzzle).svg());
    const sk::Position position(puzzle);
    CHECK(sk::Picture(position, position.next_step().get(), puzzle).svg() !=
          sk::Picture(position).svg());

    sk::Book book;
    book.title("One").subtitle("Two").author("Ann").front_matter(true).page("a5").margin("1cm");
    book.gutter("5mm").per_page(1).first_number(3).levels(true).sections(true).answers(false);
    const sk::Bytes pdf =
        copied(book).style(sk::Style()).solver(sk::Solver()).pdf({sk::Picture(puzzle)});
    CHECK(std::string(pdf.begin(), pdf.begin() + 5) == "%PDF-");
    THROWS(INVALID, book.font(sk::Bytes(4)));
    THROWS(INVALID, book.font(sk::Bytes(4), true));
}

void files() {
    sk::Record record{sk::Puzzle(SMALL)};
    sk::Bytes progress(16);
    progress[0] = 2;
    record.field("title", "One").progress(progress).candidates(std::vector<uint32_t>(16, 0xf));
    CHECK(record.position().cell(0, 0).digit == 2 &&
          record.position(sk::Solver()).cell(0, 1).digit == 1);
    const std::string text = sk::records_text({record}, "json");
    const sk::RecordView view = sk::Reader(text).next()->view();
    CHECK(is(view->fields[0].text, "One") && view->progress[0] == 2);

    std::stringstream file;
    sk::Writer writer("json", file);
    writer.write(record);
    writer.finish();
    sk::Reader reader(file);
    CHECK(file.str() == text && reader.next() && !reader.next());
    const auto refuse = [](void *, const uint8_t *, size_t) { return false; };
    THROWS(IO, sk::Writer("csv", refuse, nullptr).write(record));
    const auto fail = [](void *, uint8_t *, size_t) -> ptrdiff_t { return -1; };
    THROWS(IO, sk::Reader(fail, nullptr).next());

    const sk::ReadOptions options = sk::ReadOptions()
                                        .format("csv")
                                        .column("b")
                                        .live(false)
                                        .rules(sk::Puzzle(SMALL))
                                        .variant("4+diagonal");
    const sk::RecordView second =
        sk::Reader("a,b\nx," + std::string(SMALL) + "\n", options).next()->view();
    CHECK(sk::Puzzle::clone(second->puzzle).layout()->house_count == 14);
}

}  // namespace

int main() {
    names();
    solving();
    rules();
    dealing_and_steps();
    batches();
    a_game();
    a_sheet();
    a_race();
    pictures();
    files();
}
