// A program written for release 0.1.1, which must build and run with every later sudoku.hpp. It
// calls every method that this release added. Never edit it.
#include <cstdlib>
#include <iostream>
#include <sudoku.hpp>

namespace sk = sudoku;

namespace {

constexpr std::string_view SMALL = ".1....2..3....3.";

void check_at(bool holds, const char *claim, int line) {
    if (holds) return;
    std::cerr << "line " << line << ": not true: " << claim << '\n';
    std::exit(1);
}

#define CHECK(...) check_at(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

bool is(const char *text, std::string_view expected) { return text && text == expected; }
bool gave(const sk::Answer &answer, std::string_view part) {
    return answer->gives_json && std::string_view(answer->gives_json).find(part) != part.npos;
}
void count(void *reports, uint64_t, uint64_t) { ++*static_cast<int *>(reports); }

void calls_on_handles() {
    sk::Session session;
    const sk::Puzzle puzzle(SMALL);
    CHECK(is(session.call(puzzle, R"({"call": "puzzle.grade"})")->text, "easy"));
    sk::Position position(puzzle);
    CHECK(gave(session.call(position, R"({"call": "position.view"})"), SMALL));
    sk::Sheet sheet(puzzle);
    CHECK(gave(session.call(sheet, R"({"call": "sheet.view"})"), "\"selection\""));

    sk::Table table(sk::TableOptions(SUDOKU_LEVEL_EASY).variant("4").seed("1"), "ann", 0);
    CHECK(gave(session.call(table, R"({"call": "table.people"})"), "ann"));
    sk::RaceClient client(table.view_json("ann", 0), 0);
    CHECK(is(session.call(client, R"({"call": "client.pending"})")->gives_json, "[]"));
}

void a_game() {
    const sk::Puzzle puzzle(SMALL);
    CHECK(puzzle.allowed(0, 0) == 15 && puzzle.peers(0, 0)[5] == 1 && puzzle.peers(0, 0)[6] == 0);
    sk::Game game(puzzle);
    sk::Session().call(
        game, R"({"call": "game.configure", "with": {"now": 0, "settings": {"log": true}}})");
    game.point(SUDOKU_GESTURE_TAP, 0, 0, 0);
    game.point(SUDOKU_GESTURE_TOGGLE, 1, 3, 0);
    CHECK(game.key('4', 0, 10)->digits.count == 2);
    CHECK(game.replay(1)->cells[7].digit == 4);
}

void long_work() {
    int reports = 0;
    sk::Book().progress(count, &reports).pdf({sk::Picture(sk::Puzzle(SMALL))});
    CHECK(reports == 1);

    sk::Session session;
    session.progress(count, &reports);
    session.call(R"({"call": "book.pdf", "with": {"puzzles": [".1....2..3....3."]}})");
    CHECK(reports == 2);
    const sk::Answer rows = session.progress(nullptr).call(R"({"call": "rows.candidates"})",
                                                           sk::Bytes(81));
    CHECK(rows->byte_count == 162 && rows->bytes[0] == 255 && rows->bytes[1] == 1);

    sk::Cancel cancel;
    cancel.raise();
    session.cancel(cancel);
    CHECK(is(session.call(R"({"call": "deal", "with": {"level": "easy", "seed": 1}})")->error_kind,
             "cancelled"));
}

}  // namespace

int main() {
    calls_on_handles();
    a_game();
    long_work();
}
