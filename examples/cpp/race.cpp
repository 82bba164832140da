// A scripted race: one table, a client for each player, and a pretend network between them.
#include <iostream>
#include <map>
#include <sudoku.hpp>

namespace {

struct Room {
    uint64_t now = 0;
    // The seed is fixed only so that the script always runs the same way.
    sudoku::Table table{sudoku::TableOptions(SUDOKU_LEVEL_EASY).variant("6").seed("7"), "ann", now};
    std::map<std::string, sudoku::RaceClient> clients;

    sudoku::RaceClient &connect(const std::string &who) {
        return clients.insert_or_assign(who, sudoku::RaceClient(table.view_json(who, now), now))
            .first->second;
    }

    // What a server does with each message: ask the table, answer the sender, pass on the events.
    void deliver(const std::string &who, const sudoku::Strings &requests) {
        for (const std::string &request : requests) {
            const sudoku::Outcome outcome = table.handle_json(who, request, now += 1500);
            for (const SudokuEvent *event : sudoku::each(outcome->events, outcome->event_count)) {
                for (const char *id : sudoku::each(event->to))
                    clients.at(id).receive(event->json, now);
            }
            clients.at(who).receive(outcome->reply_json, now);
            if (outcome->message) std::cout << who << " is refused: " << outcome->message << '\n';
        }
    }

    void send(const std::string &who, const sudoku::Command &command) {
        deliver(who, clients.at(who).send(command));
    }

    // Types the next digit that the engine can explain, from what this player sees.
    void take_turn(const std::string &who) {
        sudoku::RaceClient &client = clients.at(who);
        const sudoku::TableView view = client.table_view(now);
        sudoku::Bytes digits;
        for (const auto &cell :
             sudoku::each(view->sheet->cells, view->sheet->size * view->sheet->size))
            digits.push_back(cell.digit);
        const auto position =
            sudoku::Position::from_digits(sudoku::Puzzle::clone(view->puzzle), digits);
        const SudokuCandidate next = position.next_step()->placements.items[0];
        client.tap(next.cell.row, next.cell.column);
        deliver(who, client.button(next.digit));
    }
};

void race() {
    Room room;
    room.connect("ann");
    room.connect("bo");
    room.send("bo", sudoku::Command::join("Bo"));
    room.send("ann", SUDOKU_COMMAND_START);
    room.send("bo", SUDOKU_COMMAND_READY);
    room.send("ann", SUDOKU_COMMAND_START);

    // Bo falls behind and offers a draw. Ann turns it down by playing on.
    for (int turn = 0; room.clients.at("ann").table_view(room.now)->phase == SUDOKU_PHASE_RACING;
         turn++) {
        if (turn == 10) room.send("bo", SUDOKU_COMMAND_OFFER_DRAW);
        room.take_turn(turn % 3 == 2 ? "bo" : "ann");
    }

    const sudoku::TableView view = room.clients.at("bo").table_view(room.now);
    std::cout << view->result->winner << " wins after " << view->result->elapsed_ms / 1000
              << " s\n";
    for (const SudokuSeat *seat : sudoku::each(view->seats, view->seat_count)) {
        std::cout << "  " << seat->person->name << ": " << seat->filled_percent << "% filled, "
                  << seat->person->wins << " won, " << seat->person->losses << " lost\n";
    }
}

}  // namespace

int main() {
    try {
        race();
    } catch (const sudoku::Error &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
