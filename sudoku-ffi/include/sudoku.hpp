// The sudoku engine for C++17: sudoku.h with RAII, string_view and exceptions.
// Licensed under MIT or Apache-2.0.
//
// Each method calls the C function of the same name, which sudoku.h documents: Game::pen is
// sudoku_game_pen. Copying a class clones its handle, and a failed call throws sudoku::Error.
// Views and other structs are those of C, each in a unique_ptr. Nothing in `detail` is public.
//
//     sudoku::Game game(sudoku::Dealer(SUDOKU_LEVEL_HARD).deal());
//     game.pencil(0, 2, 4, now);
//     std::cout << game.view(now)->sheet->filled_percent;
#ifndef SUDOKU_HPP
#define SUDOKU_HPP

#include <cstdint>
#include <istream>
#include <memory>
#include <optional>
#include <ostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sudoku.h"

namespace sudoku {

/// A failed call, with its status and its message.
class Error : public std::runtime_error {
public:
    Error(SudokuStatus status, const char *message)
        : std::runtime_error(message), status_(status) {}
    SudokuStatus status() const noexcept { return status_; }

private:
    SudokuStatus status_;
};

/// A byte for each cell, or the bytes of a file.
using Bytes = std::vector<uint8_t>;
using Strings = std::vector<std::string>;
using OptionalText = std::optional<std::string_view>;

namespace detail {

inline void check(SudokuStatus status) {
    if (status != SUDOKU_OK) throw Error(status, sudoku_last_error());
}

/// Text with a NUL after it. One inside it would cut it short, and two ids could become one.
class Text {
public:
    explicit Text(OptionalText text) : text_(text) {
        if (text && text->find('\0') != text->npos)
            throw Error(SUDOKU_ERROR_INVALID, "text holds a NUL");
    }
    operator const char *() const { return text_ ? text_->c_str() : nullptr; }

private:
    std::optional<std::string> text_;
};

template <auto Free> struct Deleter {
    template <class T> void operator()(T *owned) const noexcept { Free(owned); }
};

template <class T, auto Free> using Owned = std::unique_ptr<T, Deleter<Free>>;

/// Calls a function whose last argument is its output.
template <class T, class Call, class... Args> T value(Call call, const Args &...args) {
    T output{};
    check(call(args..., &output));
    return output;
}

/// The same, for an output that the caller owns.
template <class T, class Call, class... Args> T owned(Call call, const Args &...args) {
    return T(value<typename T::pointer>(call, args...));
}

/// Calls a function whose last arguments are a buffer, again with a longer one if need be.
template <class T, class Call, class... Args>
T filled(size_t guess, Call call, const Args &...args) {
    T buffer(guess, 0);
    size_t needed = 0;
    SudokuStatus status;
    while ((status = call(args..., buffer.data(), buffer.size(), &needed)) ==
           SUDOKU_ERROR_SHORT_BUFFER) {
        buffer.resize(needed);
    }
    check(status);
    buffer.resize(needed);
    return buffer;
}

template <class Call, class... Args> std::string text(Call call, const Args &...args) {
    auto buffer = filled<std::string>(1024, call, args...);
    buffer.pop_back();
    return buffer;
}

template <class Call, class... Args> Strings strings(Call call, const Args &...args) {
    auto texts = owned<Owned<SudokuTexts, sudoku_texts_free>>(call, args...);
    return Strings(texts->items, texts->items + texts->count);
}

template <class T> auto handles(const std::vector<T> &objects) {
    std::vector<decltype(objects[0].get())> pointers;
    for (const T &object : objects) pointers.push_back(object.get());
    return pointers;
}

inline ptrdiff_t read_stream(void *context, uint8_t *buffer, size_t capacity) noexcept {
    auto &stream = *static_cast<std::istream *>(context);
    try {
        stream.read(reinterpret_cast<char *>(buffer), static_cast<std::streamsize>(capacity));
    } catch (...) {
        // Nothing may be thrown through the library. The stream's state says what happened.
    }
    return stream.bad() || (stream.fail() && !stream.eof()) ? -1 : stream.gcount();
}

inline bool write_stream(void *context, const uint8_t *bytes, size_t length) noexcept {
    auto &stream = *static_cast<std::ostream *>(context);
    try {
        return !!stream.write(reinterpret_cast<const char *>(bytes),
                              static_cast<std::streamsize>(length));
    } catch (...) {
        return false;
    }
}

/// Owns a handle. After a move it has none, and its methods throw.
template <class T, auto Free> class Unique {
public:
    using pointer = T *;
    /// Takes over a handle from the C API.
    explicit Unique(T *handle) noexcept : handle_(handle) {}
    T *get() noexcept { return handle_.get(); }
    const T *get() const noexcept { return handle_.get(); }

private:
    Owned<T, Free> handle_;
};

template <class T, auto Free, auto Clone> class Handle : public Unique<T, Free> {
public:
    explicit Handle(T *handle) noexcept : Unique<T, Free>(handle) {}
    Handle(const Handle &other) : Handle(value<T *>(Clone, other.get())) {}
    Handle(Handle &&) noexcept = default;
    Handle &operator=(const Handle &other) { return *this = Handle(other); }
    Handle &operator=(Handle &&) noexcept = default;

protected:
    /// Calls a constructor of the C API.
    template <class... Params, class... Args>
    explicit Handle(SudokuStatus (*make)(Params...), const Args &...args)
        : Handle(value<T *>(make, args...)) {}

    /// Calls a setter, for chaining.
    template <class Self, class Call, class... Args>
    static Self &set(Self *self, Call call, const Args &...args) {
        check(call(self->get(), args...));
        return *self;
    }
};

}  // namespace detail

using Change = detail::Owned<SudokuChange, sudoku_change_free>;
using GameView = detail::Owned<SudokuGameView, sudoku_game_view_free>;
using Layout = detail::Owned<SudokuLayout, sudoku_layout_free>;
using Outcome = detail::Owned<SudokuOutcome, sudoku_outcome_free>;
using Explanation = detail::Owned<SudokuExplanation, sudoku_explanation_free>;
using RaceResult = detail::Owned<SudokuRaceResult, sudoku_race_result_free>;
using RecordView = detail::Owned<SudokuRecordView, sudoku_record_view_free>;
using Results = detail::Owned<SudokuResults, sudoku_results_free>;
using SheetView = detail::Owned<SudokuSheetView, sudoku_sheet_view_free>;
using Step = detail::Owned<SudokuStep, sudoku_step_free>;
using Steps = detail::Owned<SudokuSteps, sudoku_steps_free>;
using TableView = detail::Owned<SudokuTableView, sudoku_table_view_free>;

/// An array in a struct, for a range-based `for`: `each(view->seats, view->seat_count)`.
template <class T> struct Range {
    const T *first;
    size_t count;
    const T *begin() const { return first; }
    const T *end() const { return first + count; }
};
template <class T> Range<T> each(const T *items, size_t count) { return {items, count}; }
template <class List> auto each(const List &list) { return each(list.items, list.count); }

/// An argument that is an object or, as `{}`, the defaults.
template <class T> struct Maybe {
    Maybe() = default;
    Maybe(const T &object) : handle(object.get()) {}
    decltype(std::declval<const T &>().get()) handle = nullptr;
};

inline std::string_view version() { return sudoku_version(); }
inline Strings names(std::string_view list) {
    return detail::strings(sudoku_names, detail::Text(list));
}
inline std::string seed_random() { return detail::text(sudoku_seed_random); }
inline std::string race_schema() { return detail::text(sudoku_race_schema); }
inline std::string step_json(const SudokuStep &step) {
    return detail::text(sudoku_step_json, &step);
}
inline std::string grid_text(const Bytes &digits) {
    return detail::text(sudoku_grid_text, digits.data(), digits.size());
}
inline std::string_view level_name(SudokuLevel level) { return sudoku_level_name(level); }
inline SudokuLevel level_from_name(std::string_view name) {
    return detail::value<SudokuLevel>(sudoku_level_from_name, detail::Text(name));
}
inline std::string technique_title(std::string_view name) {
    return detail::text(sudoku_technique_title, detail::Text(name));
}
inline SudokuLevel technique_level(std::string_view name) {
    return detail::value<SudokuLevel>(sudoku_technique_level, detail::Text(name));
}
inline SudokuKey key_from_name(std::string_view name) {
    return detail::value<SudokuKey>(sudoku_key_from_name, detail::Text(name));
}
inline RaceResult race_replay(std::string_view log) {
    return detail::owned<RaceResult>(sudoku_race_replay, detail::Text(log));
}

// ---- Puzzles, solving and dealing ----

class Cancel : public detail::Handle<SudokuCancel, sudoku_cancel_free, sudoku_cancel_clone> {
public:
    Cancel() : Handle(sudoku_cancel_new) {}
    void raise() const { detail::check(sudoku_cancel_raise(get())); }
};

class Solver : public detail::Handle<SudokuSolver, sudoku_solver_free, sudoku_solver_clone> {
public:
    Solver() : Handle(sudoku_solver_new) {}
    Solver &budget(uint64_t steps) { return set(this, sudoku_solver_set_budget, steps); }
    Solver &cancel(const Cancel &flag) { return set(this, sudoku_solver_set_cancel, flag.get()); }
    Solver &method(std::string_view name) {
        return set(this, sudoku_solver_set_method, detail::Text(name));
    }
    Solver &kernel(std::string_view name) {
        return set(this, sudoku_solver_set_kernel, detail::Text(name));
    }
    Solver &threads(size_t most) { return set(this, sudoku_solver_set_threads, most); }
    Solver &techniques(std::string_view list) {
        return set(this, sudoku_solver_set_techniques, detail::Text(list));
    }
};

class Puzzle : public detail::Handle<SudokuPuzzle, sudoku_puzzle_free, sudoku_puzzle_clone> {
public:
    using Handle::Handle;
    explicit Puzzle(std::string_view line) : Handle(sudoku_puzzle_parse, detail::Text(line)) {}
    explicit Puzzle(const Bytes &givens)
        : Handle(sudoku_puzzle_new, givens.data(), givens.size()) {}
    /// A copy of a puzzle that is in a struct.
    static Puzzle clone(const SudokuPuzzle *puzzle) {
        return detail::owned<Puzzle>(sudoku_puzzle_clone, puzzle);
    }

    bool operator==(const Puzzle &other) const {
        return detail::value<bool>(sudoku_puzzle_equals, get(), other.get());
    }
    bool operator!=(const Puzzle &other) const { return !(*this == other); }
    std::string text() const { return detail::text(sudoku_puzzle_text, get()); }
    std::string json() const { return detail::text(sudoku_puzzle_json, get()); }
    Layout layout() const { return detail::owned<Layout>(sudoku_puzzle_layout, get()); }
    bool is_solved_by(const Bytes &digits) const {
        return detail::value<bool>(sudoku_puzzle_is_solved_by, get(), digits.data(), digits.size());
    }

    /// A byte for each cell: 1 for a peer of this one.
    Bytes peers(uint32_t row, uint32_t column) const {
        return detail::filled<Bytes>(SUDOKU_MAX_CELLS, sudoku_puzzle_peers, get(), row, column);
    }
    uint32_t allowed(uint32_t row, uint32_t column) const {
        return detail::value<uint32_t>(sudoku_puzzle_allowed, get(), row, column);
    }

    Bytes solve(Maybe<Solver> solver = {}) const {
        return detail::filled<Bytes>(SUDOKU_MAX_CELLS, sudoku_puzzle_solve, get(), solver.handle);
    }
    uint64_t count_solutions(uint64_t limit, Maybe<Solver> solver = {}) const {
        return detail::value<uint64_t>(sudoku_puzzle_count_solutions, get(), solver.handle, limit);
    }
    SudokuLevel grade(Maybe<Solver> solver = {}) const {
        return detail::value<SudokuLevel>(sudoku_puzzle_grade, get(), solver.handle);
    }
    bool needs(std::string_view technique, Maybe<Solver> solver = {}) const {
        return detail::value<bool>(sudoku_puzzle_needs, get(), solver.handle,
                                   detail::Text(technique));
    }
    double score(uint32_t version = 1, Maybe<Solver> solver = {}) const {
        return detail::value<double>(sudoku_puzzle_score, get(), solver.handle, version);
    }
    Explanation explain(Maybe<Solver> solver = {}) const {
        return detail::owned<Explanation>(sudoku_puzzle_explain, get(), solver.handle);
    }
    std::string explain_json(Maybe<Solver> solver = {}) const {
        return detail::text(sudoku_puzzle_explain_json, get(), solver.handle);
    }

    Puzzle canonical() const { return detail::owned<Puzzle>(sudoku_puzzle_canonical, get()); }
    Puzzle random_equivalent(std::string_view seed, uint64_t index = 0) const {
        return detail::owned<Puzzle>(sudoku_puzzle_random_equivalent, get(), detail::Text(seed),
                                     index);
    }
    bool is_minimal(Maybe<Solver> solver = {}) const {
        return detail::value<bool>(sudoku_puzzle_is_minimal, get(), solver.handle);
    }
    Puzzle minimise(OptionalText symmetry = {}, OptionalText seed = {},
                    Maybe<Solver> solver = {}) const {
        return detail::owned<Puzzle>(sudoku_puzzle_minimise, get(), solver.handle,
                                     detail::Text(symmetry), detail::Text(seed));
    }
};

inline Step step_from_json(std::string_view json, const Puzzle &puzzle) {
    return detail::owned<Step>(sudoku_step_from_json, detail::Text(json), puzzle.get());
}

class RulesBuilder : public detail::Handle<SudokuRulesBuilder, sudoku_rules_builder_free,
                                           sudoku_rules_builder_clone> {
public:
    explicit RulesBuilder(std::string_view variant)
        : Handle(sudoku_rules_builder_new, detail::Text(variant)) {}
    explicit RulesBuilder(const Puzzle &puzzle)
        : Handle(sudoku_rules_builder_from_puzzle, puzzle.get()) {}
    RulesBuilder &regions(const Bytes &map) {
        return set(this, sudoku_rules_builder_set_regions, map.data(), map.size());
    }
    RulesBuilder &house(const std::vector<SudokuCell> &cells) {
        return set(this, sudoku_rules_builder_add_house, cells.data(), cells.size());
    }
    RulesBuilder &cage(const std::vector<SudokuCell> &cells, SudokuCageKind kind, uint64_t target) {
        return set(this, sudoku_rules_builder_add_cage, cells.data(), cells.size(), kind, target);
    }
    RulesBuilder &consecutive(SudokuCell a, SudokuCell b) {
        return set(this, sudoku_rules_builder_add_consecutive, a.row, a.column, b.row, b.column);
    }
    RulesBuilder &limit(SudokuCell cell, SudokuLimitKind kind, uint32_t mask = 0) {
        return set(this, sudoku_rules_builder_add_limit, cell.row, cell.column, kind, mask);
    }
    RulesBuilder &magic_square(SudokuCell top_left) {
        return set(this, sudoku_rules_builder_set_magic_square, top_left.row, top_left.column);
    }
    Puzzle build(const Bytes &givens = {}) const {
        return detail::owned<Puzzle>(sudoku_rules_builder_build, get(), givens.data(),
                                     givens.size());
    }
};

class Solutions : public detail::Unique<SudokuSolutions, sudoku_solutions_free> {
public:
    explicit Solutions(const Puzzle &puzzle, Maybe<Solver> solver = {})
        : Unique(detail::value<pointer>(sudoku_solutions_new, puzzle.get(), solver.handle)) {}
    std::optional<Bytes> next() {
        bool found = false;
        Bytes solution =
            detail::filled<Bytes>(SUDOKU_MAX_CELLS, sudoku_solutions_next, get(), &found);
        return found ? std::optional(std::move(solution)) : std::nullopt;
    }
};

class Dealer : public detail::Handle<SudokuDealer, sudoku_dealer_free, sudoku_dealer_clone> {
public:
    explicit Dealer(SudokuDealer *handle) noexcept : Handle(handle) {}
    explicit Dealer(SudokuLevel level) : Handle(sudoku_dealer_new, level) {}
    static Dealer for_score(double least, double most) {
        return detail::owned<Dealer>(sudoku_dealer_for_score, least, most);
    }
    Dealer &variant(std::string_view name) {
        return set(this, sudoku_dealer_set_variant, detail::Text(name));
    }
    Dealer &symmetry(std::string_view name) {
        return set(this, sudoku_dealer_set_symmetry, detail::Text(name));
    }
    Dealer &givens(uint32_t least, uint32_t most) {
        return set(this, sudoku_dealer_set_givens, least, most);
    }
    Dealer &minimal(bool on = true) { return set(this, sudoku_dealer_set_minimal, on); }
    Dealer &needs(std::string_view technique) {
        return set(this, sudoku_dealer_set_needs, detail::Text(technique));
    }
    Dealer &score(double least, double most) {
        return set(this, sudoku_dealer_set_score, least, most);
    }
    Dealer &version(uint32_t number) { return set(this, sudoku_dealer_set_version, number); }
    Dealer &attempts(uint64_t most) { return set(this, sudoku_dealer_set_attempts, most); }
    Dealer &cancel(const Cancel &flag) { return set(this, sudoku_dealer_set_cancel, flag.get()); }
    void check() const { detail::check(sudoku_dealer_check(get())); }
    Puzzle deal(OptionalText seed = {}, uint64_t index = 0) const {
        return detail::owned<Puzzle>(sudoku_dealer_deal, get(), detail::Text(seed), index);
    }
};

class Position
    : public detail::Handle<SudokuPosition, sudoku_position_free, sudoku_position_clone> {
public:
    struct Cell {
        uint32_t digit, candidates;
    };

    using Handle::Handle;
    explicit Position(const Puzzle &puzzle) : Handle(sudoku_position_new, puzzle.get()) {}
    /// Cells past the end of `candidates` keep all of theirs.
    static Position from_digits(const Puzzle &puzzle, const Bytes &digits,
                                std::vector<uint32_t> candidates = {}) {
        candidates.resize(digits.size(), UINT32_MAX);
        return detail::owned<Position>(sudoku_position_from_digits, puzzle.get(), digits.data(),
                                       candidates.data(), digits.size());
    }
    Cell cell(uint32_t row, uint32_t column) const {
        Cell held{};
        detail::check(sudoku_position_cell(get(), row, column, &held.digit, &held.candidates));
        return held;
    }
    Position &known_unique() { return set(this, sudoku_position_set_known_unique); }
    Position &place(uint32_t row, uint32_t column, uint32_t digit) {
        return set(this, sudoku_position_place, row, column, digit);
    }
    Position &eliminate(uint32_t row, uint32_t column, uint32_t digit) {
        return set(this, sudoku_position_eliminate, row, column, digit);
    }
    Position &apply(const SudokuStep &step) { return set(this, sudoku_position_apply, &step); }
    bool is_solved() const { return detail::value<bool>(sudoku_position_is_solved, get()); }
    /// Null if there is none.
    Step next_step(Maybe<Solver> solver = {}) const {
        return detail::owned<Step>(sudoku_position_next_step, get(), solver.handle);
    }
    Steps all_steps(Maybe<Solver> solver = {}) const {
        return detail::owned<Steps>(sudoku_position_all_steps, get(), solver.handle);
    }
    Explanation explain(Maybe<Solver> solver = {}) const {
        return detail::owned<Explanation>(sudoku_position_explain, get(), solver.handle);
    }
};

// ---- Batches ----

/// The batch calls, with one solver's options and threads.
class Batch {
public:
    /// What packed rows gave: their solutions, levels or canonical forms, and their verdicts.
    struct Rows {
        Bytes values, verdicts;
    };

    explicit Batch(Solver solver = {}) : solver_(std::move(solver)) {}
    Results solve(const std::vector<Puzzle> &puzzles) const {
        return each_of(sudoku_batch_solve, puzzles);
    }
    Results count_solutions(const std::vector<Puzzle> &puzzles, uint64_t limit) const {
        return each_of(sudoku_batch_count_solutions, puzzles, limit);
    }
    Results grade(const std::vector<Puzzle> &puzzles) const {
        return each_of(sudoku_batch_grade, puzzles);
    }
    Results explain(const std::vector<Puzzle> &puzzles) const {
        return each_of(sudoku_batch_explain, puzzles);
    }
    Results score(const std::vector<Puzzle> &puzzles, uint32_t version = 1) const {
        return each_of(sudoku_batch_score, puzzles, version);
    }
    Results deal(const Dealer &dealer, OptionalText seed, uint64_t start, size_t count) const {
        return detail::owned<Results>(sudoku_batch_deal, solver_.get(), dealer.get(),
                                      detail::Text(seed), start, count);
    }
    Rows solve_rows(const Bytes &rows) const { return packed(sudoku_batch_solve_rows, rows, 81); }
    Rows grade_rows(const Bytes &rows) const { return packed(sudoku_batch_grade_rows, rows, 1); }
    Rows canonical_rows(const Bytes &rows) const {
        return packed(sudoku_batch_canonical_rows, rows, 81);
    }

private:
    template <class Call, class... Args>
    Results each_of(Call call, const std::vector<Puzzle> &puzzles, const Args &...args) const {
        return detail::owned<Results>(call, solver_.get(), detail::handles(puzzles).data(),
                                      puzzles.size(), args...);
    }
    template <class Call> Rows packed(Call call, const Bytes &rows, size_t width) const {
        Rows out{Bytes(rows.size() / 81 * width), Bytes(rows.size() / 81)};
        detail::check(call(solver_.get(), rows.data(), rows.size(), out.values.data(),
                           out.values.size(), out.verdicts.data(), out.verdicts.size()));
        return out;
    }
    Solver solver_;
};

// ---- Games and races ----

/// A command for a table, a client or a sheet. One with no arguments is just its kind.
class Command {
public:
    Command(SudokuCommandKind kind) : Command(kind, 0, 0, 0) {}
    static Command join(std::string_view name) {
        return Command(SUDOKU_COMMAND_JOIN, 0, 0, 0, 0, name);
    }
    static Command unseat(std::string_view id) {
        return Command(SUDOKU_COMMAND_UNSEAT, 0, 0, 0, 0, id);
    }
    static Command set_level(SudokuLevel level) {
        return Command(SUDOKU_COMMAND_SET_LEVEL, 0, 0, 0, level);
    }
    static Command pen(uint32_t row, uint32_t column, uint32_t digit) {
        return Command(SUDOKU_COMMAND_PEN, row, column, digit);
    }
    static Command pencil(uint32_t row, uint32_t column, uint32_t digit) {
        return Command(SUDOKU_COMMAND_PENCIL, row, column, digit);
    }
    static Command erase(uint32_t row, uint32_t column) {
        return Command(SUDOKU_COMMAND_ERASE, row, column, 0);
    }
    /// The C form, which points into this one.
    SudokuCommand fields() const {
        return {fields_.kind, fields_.row, fields_.column, fields_.digit, fields_.level, text_};
    }

private:
    Command(SudokuCommandKind kind, uint32_t row, uint32_t column, uint32_t digit,
            SudokuLevel level = 0, OptionalText words = {})
        : fields_{kind, row, column, digit, level, nullptr}, text_(words) {}
    SudokuCommand fields_;
    detail::Text text_;
};

class Game : public detail::Handle<SudokuGame, sudoku_game_free, sudoku_game_clone> {
public:
    using Handle::Handle;
    explicit Game(const Puzzle &puzzle, Maybe<Solver> solver = {})
        : Handle(sudoku_game_new, puzzle.get(), solver.handle) {}
    static Game load(std::string_view save, uint64_t now, Maybe<Solver> solver = {}) {
        return detail::owned<Game>(sudoku_game_load, detail::Text(save), solver.handle, now);
    }
    std::string save(uint64_t now) { return detail::text(sudoku_game_save, get(), now); }
    Puzzle puzzle() const { return detail::owned<Puzzle>(sudoku_game_puzzle, get()); }
    GameView view(uint64_t now) { return detail::owned<GameView>(sudoku_game_view, get(), now); }
    std::string view_json(uint64_t now) { return detail::text(sudoku_game_view_json, get(), now); }

    SheetView replay(size_t turn) const {
        return detail::owned<SheetView>(sudoku_game_replay, get(), turn);
    }

    Change tap(uint32_t row, uint32_t column) {
        return detail::owned<Change>(sudoku_game_tap, get(), row, column);
    }
    Change point(SudokuGesture gesture, uint32_t row, uint32_t column, uint64_t now) {
        return detail::owned<Change>(sudoku_game_point, get(), gesture, row, column, now);
    }
    Change key(SudokuKey pressed, SudokuModifiers held, uint64_t now) {
        return detail::owned<Change>(sudoku_game_key, get(), pressed, held, now);
    }
    Change button(SudokuButton pressed, uint64_t now) {
        return detail::owned<Change>(sudoku_game_button, get(), pressed, now);
    }
    Change input_json(std::string_view json, uint64_t now) {
        return detail::owned<Change>(sudoku_game_input_json, get(), detail::Text(json), now);
    }
    Change pen(uint32_t row, uint32_t column, uint32_t digit, uint64_t now) {
        return detail::owned<Change>(sudoku_game_pen, get(), row, column, digit, now);
    }
    Change pencil(uint32_t row, uint32_t column, uint32_t digit, uint64_t now) {
        return detail::owned<Change>(sudoku_game_pencil, get(), row, column, digit, now);
    }
    Change erase(uint32_t row, uint32_t column, uint64_t now) {
        return detail::owned<Change>(sudoku_game_erase, get(), row, column, now);
    }
    Change undo(uint64_t now) { return detail::owned<Change>(sudoku_game_undo, get(), now); }
    Change redo(uint64_t now) { return detail::owned<Change>(sudoku_game_redo, get(), now); }
    void pause(uint64_t now) { detail::check(sudoku_game_pause(get(), now)); }
    void resume(uint64_t now) { detail::check(sudoku_game_resume(get(), now)); }

    void hint(Maybe<Solver> solver = {}) { detail::check(sudoku_game_hint(get(), solver.handle)); }
    Change apply_hint(uint64_t now, Maybe<Solver> solver = {}) {
        return detail::owned<Change>(sudoku_game_apply_hint, get(), solver.handle, now);
    }
    size_t check() { return detail::value<size_t>(sudoku_game_check, get()); }
    Change fill_notes(uint64_t now) {
        return detail::owned<Change>(sudoku_game_fill_notes, get(), now);
    }
    Change show_answer(uint64_t now) {
        return detail::owned<Change>(sudoku_game_show_answer, get(), now);
    }
};

class Sheet : public detail::Handle<SudokuSheet, sudoku_sheet_free, sudoku_sheet_clone> {
public:
    explicit Sheet(const Puzzle &puzzle, size_t history_cap = SIZE_MAX)
        : Handle(sudoku_sheet_new, puzzle.get(), history_cap) {}
    Change play(const Command &move) {
        const SudokuCommand fields = move.fields();
        return detail::owned<Change>(sudoku_sheet_play, get(), &fields);
    }
    Change tap(uint32_t row, uint32_t column) {
        return detail::owned<Change>(sudoku_sheet_tap, get(), row, column);
    }
    Change key(SudokuKey pressed, SudokuModifiers held = 0) {
        return detail::owned<Change>(sudoku_sheet_key, get(), pressed, held);
    }
    Change button(SudokuButton pressed) {
        return detail::owned<Change>(sudoku_sheet_button, get(), pressed);
    }
    Change input_json(std::string_view json) {
        return detail::owned<Change>(sudoku_sheet_input_json, get(), detail::Text(json));
    }
    SheetView view() const { return detail::owned<SheetView>(sudoku_sheet_view, get()); }
};

class TableOptions : public detail::Handle<SudokuTableOptions, sudoku_table_options_free,
                                           sudoku_table_options_clone> {
public:
    explicit TableOptions(SudokuLevel level) : Handle(sudoku_table_options_new, level) {}
    TableOptions &variant(std::string_view name) {
        return set(this, sudoku_table_options_set_variant, detail::Text(name));
    }
    TableOptions &host_name(std::string_view name) {
        return set(this, sudoku_table_options_set_host_name, detail::Text(name));
    }
    TableOptions &seed(std::string_view digits) {
        return set(this, sudoku_table_options_set_seed, detail::Text(digits));
    }
    TableOptions &deal_attempts(uint64_t most) {
        return set(this, sudoku_table_options_set_deal_attempts, most);
    }
    TableOptions &history_cap(size_t most) {
        return set(this, sudoku_table_options_set_history_cap, most);
    }
    TableOptions &log(bool on) { return set(this, sudoku_table_options_set_log, on); }
};

/// A refusal does not throw: it is in the outcome, with events that must still be delivered.
class Table : public detail::Handle<SudokuTable, sudoku_table_free, sudoku_table_clone> {
public:
    using Handle::Handle;
    Table(const TableOptions &options, std::string_view host, uint64_t now)
        : Handle(sudoku_table_new, options.get(), detail::Text(host), now) {}
    static Table restore(std::string_view snapshot, uint64_t now) {
        return detail::owned<Table>(sudoku_table_restore, detail::Text(snapshot), now);
    }
    static Table restore_connected(std::string_view snapshot, uint64_t now) {
        return detail::owned<Table>(sudoku_table_restore_connected, detail::Text(snapshot), now);
    }
    static Table recover(std::string_view snapshot, const Strings &journal, uint64_t now) {
        const std::vector<detail::Text> entries(journal.begin(), journal.end());
        const std::vector<const char *> pointers(entries.begin(), entries.end());
        return detail::owned<Table>(sudoku_table_recover, detail::Text(snapshot), pointers.data(),
                                    pointers.size(), now);
    }
    std::string save(uint64_t now) { return detail::text(sudoku_table_save, get(), now); }

    Outcome handle(std::string_view who, const Command &command, uint64_t now) {
        const SudokuCommand fields = command.fields();
        return detail::owned<Outcome>(sudoku_table_handle, get(), detail::Text(who), &fields, now);
    }
    Outcome handle_json(std::string_view who, std::string_view json, uint64_t now) {
        return detail::owned<Outcome>(sudoku_table_handle_json, get(), detail::Text(who),
                                      detail::Text(json), now);
    }
    Outcome tick(uint64_t now) { return detail::owned<Outcome>(sudoku_table_tick, get(), now); }
    std::optional<uint64_t> next_deadline() const {
        const auto deadline = detail::value<uint64_t>(sudoku_table_next_deadline, get());
        return deadline == UINT64_MAX ? std::nullopt : std::optional(deadline);
    }
    TableView view(std::string_view who, uint64_t now) {
        return detail::owned<TableView>(sudoku_table_view, get(), detail::Text(who), now);
    }
    std::string view_json(std::string_view who, uint64_t now) {
        return detail::text(sudoku_table_view_json, get(), detail::Text(who), now);
    }
    Strings people() const { return detail::strings(sudoku_table_people, get()); }
    std::string log_json() const { return detail::text(sudoku_table_log_json, get()); }
    Table &cancel(const Cancel &flag) { return set(this, sudoku_table_set_cancel, flag.get()); }
};

class RaceClient
    : public detail::Handle<SudokuRaceClient, sudoku_race_client_free, sudoku_race_client_clone> {
public:
    RaceClient(std::string_view view_json, uint64_t now)
        : Handle(sudoku_race_client_new, detail::Text(view_json), now) {}
    void receive(std::string_view message, uint64_t now) {
        detail::check(sudoku_race_client_receive(get(), detail::Text(message), now));
    }
    Strings send(const Command &command) {
        const SudokuCommand fields = command.fields();
        return detail::strings(sudoku_race_client_send, get(), &fields);
    }
    void tap(uint32_t row, uint32_t column) {
        detail::check(sudoku_race_client_tap(get(), row, column));
    }
    Strings key(SudokuKey pressed, SudokuModifiers held = 0) {
        return detail::strings(sudoku_race_client_key, get(), pressed, held);
    }
    Strings button(SudokuButton pressed) {
        return detail::strings(sudoku_race_client_button, get(), pressed);
    }
    Strings input_json(std::string_view json) {
        return detail::strings(sudoku_race_client_input_json, get(), detail::Text(json));
    }
    Strings pending() const { return detail::strings(sudoku_race_client_pending, get()); }
    bool needs_view() const { return detail::value<bool>(sudoku_race_client_needs_view, get()); }
    TableView table_view(uint64_t now) {
        return detail::owned<TableView>(sudoku_race_client_table_view, get(), now);
    }
};

// ---- Pictures and books ----

class Style : public detail::Handle<SudokuStyle, sudoku_style_free, sudoku_style_clone> {
public:
    Style() : Handle(sudoku_style_new) {}
    Style &symbols(std::string_view list) {
        return set(this, sudoku_style_set_symbols, detail::Text(list));
    }
    Style &notes(std::string_view name) {
        return set(this, sudoku_style_set_notes, detail::Text(name));
    }
    Style &colour(bool on) { return set(this, sudoku_style_set_colour, on); }
    Style &coordinates(bool on) { return set(this, sudoku_style_set_coordinates, on); }
    Style &width(uint32_t pixels) { return set(this, sudoku_style_set_width, pixels); }
};

class Picture : public detail::Handle<SudokuPicture, sudoku_picture_free, sudoku_picture_clone> {
public:
    explicit Picture(const Puzzle &puzzle) : Handle(sudoku_picture_new, puzzle.get()) {}
    Picture(const Puzzle &puzzle, const Bytes &digits)
        : Handle(sudoku_picture_from_progress, puzzle.get(), digits.data(), digits.size()) {}
    explicit Picture(const Position &position, const SudokuStep *step = nullptr,
                     Maybe<Puzzle> puzzle = {})
        : Handle(sudoku_picture_from_position, position.get(), step, puzzle.handle) {}
    explicit Picture(Game &game) : Handle(sudoku_picture_from_game, game.get()) {}
    explicit Picture(const Sheet &sheet) : Handle(sudoku_picture_from_sheet, sheet.get()) {}
    explicit Picture(const RaceClient &client)
        : Handle(sudoku_picture_from_race_client, client.get()) {}
    Picture &notes(const std::vector<uint32_t> &masks) {
        return set(this, sudoku_picture_set_notes, masks.data(), masks.size());
    }
    Picture &title(std::string_view words) {
        return set(this, sudoku_picture_set_title, detail::Text(words));
    }
    Picture &caption(std::string_view words) {
        return set(this, sudoku_picture_set_caption, detail::Text(words));
    }
    std::string svg(Maybe<Style> style = {}) const {
        return detail::text(sudoku_picture_svg, get(), style.handle);
    }
};

class Book : public detail::Handle<SudokuBook, sudoku_book_free, sudoku_book_clone> {
public:
    Book() : Handle(sudoku_book_new) {}
    Book &title(std::string_view words) {
        return set(this, sudoku_book_set_title, detail::Text(words));
    }
    Book &progress(SudokuProgressFunction watcher, void *context = nullptr) {
        return set(this, sudoku_book_set_progress, watcher, context);
    }
    Book &subtitle(std::string_view words) {
        return set(this, sudoku_book_set_subtitle, detail::Text(words));
    }
    Book &author(std::string_view name) {
        return set(this, sudoku_book_set_author, detail::Text(name));
    }
    Book &front_matter(bool on) { return set(this, sudoku_book_set_front_matter, on); }
    Book &page(std::string_view size) {
        return set(this, sudoku_book_set_page, detail::Text(size));
    }
    Book &margin(std::string_view length) {
        return set(this, sudoku_book_set_margin, detail::Text(length));
    }
    Book &gutter(std::string_view length) {
        return set(this, sudoku_book_set_gutter, detail::Text(length));
    }
    Book &per_page(uint32_t puzzles) { return set(this, sudoku_book_set_per_page, puzzles); }
    Book &first_number(uint32_t number) { return set(this, sudoku_book_set_first_number, number); }
    Book &levels(bool on) { return set(this, sudoku_book_set_levels, on); }
    Book &sections(bool on) { return set(this, sudoku_book_set_sections, on); }
    Book &answers(bool on) { return set(this, sudoku_book_set_answers, on); }
    Book &style(const Style &grids) { return set(this, sudoku_book_set_style, grids.get()); }
    Book &solver(const Solver &options) { return set(this, sudoku_book_set_solver, options.get()); }
    Book &font(const Bytes &file, bool bold = false) {
        return set(this, sudoku_book_add_font, file.data(), file.size(), bold);
    }
    Bytes pdf(const std::vector<Picture> &pictures) const {
        return detail::filled<Bytes>(1 << 20, sudoku_book_pdf, get(),
                                     detail::handles(pictures).data(), pictures.size());
    }
};

// ---- Files ----

class Record : public detail::Handle<SudokuRecord, sudoku_record_free, sudoku_record_clone> {
public:
    using Handle::Handle;
    explicit Record(const Puzzle &puzzle) : Handle(sudoku_record_new, puzzle.get()) {}
    Record &field(std::string_view name, std::string_view words) {
        return set(this, sudoku_record_set_field, detail::Text(name), detail::Text(words));
    }
    Record &progress(const Bytes &digits) {
        return set(this, sudoku_record_set_progress, digits.data(), digits.size());
    }
    Record &candidates(const std::vector<uint32_t> &masks) {
        return set(this, sudoku_record_set_candidates, masks.data(), masks.size());
    }
    RecordView view() const { return detail::owned<RecordView>(sudoku_record_view, get()); }
    Position position(Maybe<Solver> solver = {}) const {
        return detail::owned<Position>(sudoku_record_position, get(), solver.handle);
    }
};

inline std::string records_text(const std::vector<Record> &records, std::string_view format) {
    return detail::text(sudoku_records_text, detail::handles(records).data(), records.size(),
                        detail::Text(format));
}

class ReadOptions : public detail::Handle<SudokuReadOptions, sudoku_read_options_free,
                                          sudoku_read_options_clone> {
public:
    ReadOptions() : Handle(sudoku_read_options_new) {}
    ReadOptions &format(std::string_view name) {
        return set(this, sudoku_read_options_set_format, detail::Text(name));
    }
    ReadOptions &column(std::string_view heading) {
        return set(this, sudoku_read_options_set_column, detail::Text(heading));
    }
    ReadOptions &rules(const Puzzle &puzzle) {
        return set(this, sudoku_read_options_set_rules, puzzle.get());
    }
    ReadOptions &variant(std::string_view name) {
        return set(this, sudoku_read_options_set_variant, detail::Text(name));
    }
    ReadOptions &live(bool on) { return set(this, sudoku_read_options_set_live, on); }
};

class Reader : public detail::Unique<SudokuReader, sudoku_reader_free> {
public:
    /// Reads a copy of a file's bytes.
    explicit Reader(std::string_view file, Maybe<ReadOptions> options = {})
        : Unique(detail::value<pointer>(sudoku_reader_from_bytes, options.handle,
                                        reinterpret_cast<const uint8_t *>(file.data()),
                                        file.size())) {}
    Reader(SudokuReadFunction read, void *context, Maybe<ReadOptions> options = {})
        : Unique(detail::value<pointer>(sudoku_reader_new, options.handle, read, context)) {}
    /// The stream must outlive the reader. It is read ahead, so live input needs a function.
    explicit Reader(std::istream &stream, Maybe<ReadOptions> options = {})
        : Reader(detail::read_stream, &stream, options) {}
    /// Throws for a damaged record, and can then be called again.
    std::optional<Record> next() {
        auto record = detail::owned<Record>(sudoku_reader_next, get());
        return record.get() ? std::optional(std::move(record)) : std::nullopt;
    }
};

class Writer : public detail::Unique<SudokuWriter, sudoku_writer_free> {
public:
    Writer(std::string_view format, SudokuWriteFunction function, void *context)
        : Unique(
              detail::value<pointer>(sudoku_writer_new, detail::Text(format), function, context)) {}
    /// The stream must outlive the writer.
    Writer(std::string_view format, std::ostream &stream)
        : Writer(format, detail::write_stream, &stream) {
        stream_ = &stream;
    }
    void write(const Record &record) { detail::check(sudoku_writer_write(get(), record.get())); }
    /// Completes the file and flushes a stream. The destructor does neither, since they can fail.
    void finish() {
        detail::check(sudoku_writer_finish(get()));
        if (stream_ && !stream_->flush()) throw Error(SUDOKU_ERROR_IO, "the stream failed");
    }

private:
    std::ostream *stream_ = nullptr;
};

using Answer = detail::Owned<SudokuAnswer, sudoku_answer_free>;

/// A request that fails does not throw: see the answer's `error_kind`.
class Session : public detail::Unique<SudokuSession, sudoku_session_free> {
public:
    Session() : Unique(detail::value<pointer>(sudoku_session_new)) {}
    Session &cancel(Maybe<Cancel> flag) {
        detail::check(sudoku_session_set_cancel(get(), flag.handle));
        return *this;
    }
    Session &progress(SudokuProgressFunction watcher, void *context = nullptr) {
        detail::check(sudoku_session_set_progress(get(), watcher, context));
        return *this;
    }
    Answer call(std::string_view request, const Bytes &bytes = {}) {
        return detail::owned<Answer>(sudoku_session_call, get(), detail::Text(request),
                                     bytes.data(), bytes.size());
    }
    Answer call(const Puzzle &on, std::string_view request) {
        return call_on(sudoku_session_call_puzzle, on.get(), request);
    }
    Answer call(Position &on, std::string_view request) {
        return call_on(sudoku_session_call_position, on.get(), request);
    }
    Answer call(Game &on, std::string_view request) {
        return call_on(sudoku_session_call_game, on.get(), request);
    }
    Answer call(Sheet &on, std::string_view request) {
        return call_on(sudoku_session_call_sheet, on.get(), request);
    }
    Answer call(Table &on, std::string_view request) {
        return call_on(sudoku_session_call_table, on.get(), request);
    }
    Answer call(RaceClient &on, std::string_view request) {
        return call_on(sudoku_session_call_race_client, on.get(), request);
    }

private:
    template <class Call, class T> Answer call_on(Call function, T *on, std::string_view request) {
        return detail::owned<Answer>(function, get(), on, detail::Text(request));
    }
};

}  // namespace sudoku

#endif  // SUDOKU_HPP
