/* The sudoku engine: dealing, solving, grading, steps, solo games and races.
 * Licensed under MIT or Apache-2.0. Made by cbindgen from sudoku-ffi/src: do not edit.
 *
 *     SudokuDealer *dealer;
 *     SudokuPuzzle *puzzle;
 *     char line[82];
 *     if (sudoku_dealer_new(SUDOKU_LEVEL_HARD, &dealer) ||
 *         sudoku_dealer_deal(dealer, NULL, 0, &puzzle) ||
 *         sudoku_puzzle_text(puzzle, line, sizeof line, NULL)) {
 *         fprintf(stderr, "%s\n", sudoku_last_error());
 *         exit(1);
 *     }
 *     puts(line);
 *     sudoku_puzzle_free(puzzle);
 *     sudoku_dealer_free(dealer);
 *
 * Status    A call returns SUDOKU_OK, which is 0, or an error; sudoku_last_error() has its message.
 *           A failed call changes no handle and writes no output but a needed length.
 * Pointers  One may be NULL only if its name ends in _or_null, if it is an array of length 0, or if
 *           it is being freed. Any other NULL is an error. One that is not NULL must be valid until
 *           the call returns, and is not kept unless the call says so.
 * Handles   are opaque. A call that takes `T **` gives you one, which you release with its _free.
 *           Each says which threads may use it. Any of them may be passed between threads.
 * Structs   such as views are allocated by the library, and you read them. They never change, do
 *           not depend on the handle that they came from, and may be read by any thread. A call
 *           that takes `T **` gives you one; its _free releases all that it points to. An empty
 *           array in one is NULL. Never call free() on our memory.
 * Buffers   go as `buffer`, `capacity` and `needed_or_null`. The needed length is written even when
 *           the buffer is too short, so NULL and 0 ask for it. For text it counts the final NUL.
 * Text      is UTF-8 and ends in a NUL.
 * Cells     have a row and a column from 0, and digits count from 1. An array with an item for each
 *           cell is in reading order.
 * Time      `now` is milliseconds on any clock of yours. One earlier than the last counts as that,
 *           even if the last was given to a call whose buffer was too short.
 * Growth    A later release may add functions, values to any set of constants, and fields to the end
 *           of any struct that does not say "Its size is fixed". Give each switch a default.
 */

#ifndef SUDOKU_H
#define SUDOKU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Define SUDOKU_STATIC when linking the static library on Windows. */
#ifndef SUDOKU_API
#if defined(_WIN32) && !defined(SUDOKU_STATIC)
#define SUDOKU_API __declspec(dllimport)
#else
#define SUDOKU_API
#endif
#endif

/// The side of the largest grid, which is also the largest digit.
#define SUDOKU_MAX_SIZE 25

/// The cells of the largest grid. A buffer of this many bytes holds any solution.
#define SUDOKU_MAX_CELLS 625

/// In a field of a struct: there is no such value.
#define SUDOKU_NONE -1

/// The level of a packed row whose verdict is not unique.
#define SUDOKU_UNGRADED 255

/// The options of a PDF book, which are checked against each other when it is made. Any number of
/// threads may use it at once, while none changes it. The `sudoku_book_` calls are in a library
/// built with the `pdf` feature, as it is by default.
typedef struct SudokuBook SudokuBook;

/// A flag that stops work. Any thread may raise it at any time.
typedef struct SudokuCancel SudokuCancel;

/// What to deal. The options are checked against each other when it deals. Any number of threads
/// may use it at once, while none changes it.
typedef struct SudokuDealer SudokuDealer;

/// A solo game: a sheet, a pick and a mode, a clock, and help on request. One thread at a time may
/// use it. A move that has no effect is not an error; a move in an ended game is.
typedef struct SudokuGame SudokuGame;

/// One grid, ready to be drawn. Any number of threads may use it at once, while none changes it.
typedef struct SudokuPicture SudokuPicture;

/// The digits placed so far, and the candidates of every empty cell. Any number of threads may use
/// it at once, while none changes it.
typedef struct SudokuPosition SudokuPosition;

/// Rules and givens. It never changes, so any number of threads may use it at once.
typedef struct SudokuPuzzle SudokuPuzzle;

/// The player's end of a race. It takes the server's messages, shows the player's own moves at
/// once, and makes numbered requests. The messages are JSON, which the front end passes on unread.
/// One thread at a time may use it.
///
/// Calls that take input give `requests`: none or one, to send to `sudoku_table_handle_json`.
typedef struct SudokuRaceClient SudokuRaceClient;

/// Options for reading files. Any number of threads may use it at once, while none changes it.
typedef struct SudokuReadOptions SudokuReadOptions;

/// Reads a file's records one at a time. One thread at a time may use it. It cannot be cloned.
typedef struct SudokuReader SudokuReader;

/// A puzzle with what a file says about it: words such as a title, a player's progress, and
/// candidates. Any number of threads may use it at once, while none changes it. The calls for
/// records, readers and writers are in a library built with the `formats` feature, as it is by
/// default.
typedef struct SudokuRecord SudokuRecord;

/// Rules that are being put together. Their parts are checked against each other when they are
/// built. One thread at a time may change it.
typedef struct SudokuRulesBuilder SudokuRulesBuilder;

/// Answers JSON requests, and keeps the games, tables and other objects that they make. One thread
/// at a time may use it.
typedef struct SudokuSession SudokuSession;

/// Digits, notes, undo, a pick and a mode on any puzzle, with no clock, help or solution. Any
/// number of threads may use it at once, while none changes it.
typedef struct SudokuSheet SudokuSheet;

/// A search that gives a puzzle's solutions one at a time, in no stated order. One thread at a time
/// may use it. It cannot be cloned.
typedef struct SudokuSolutions SudokuSolutions;

/// Options for solving, grading, explaining and batches. Wherever one is taken, NULL stands for the
/// defaults. It keeps its batches' threads until it is changed or freed; in a child forked
/// after they started, its batches run on the calling thread.
/// Any number of threads may use it at once, while none changes it.
typedef struct SudokuSolver SudokuSolver;

/// The library's own form of a step.
typedef struct SudokuStepSource SudokuStepSource;

/// How grids are drawn. Any number of threads may use it at once, while none changes it.
typedef struct SudokuStyle SudokuStyle;

/// A table for races of two to four: commands in, and events and views out. It has no sockets and
/// no clock. One thread at a time may use it.
typedef struct SudokuTable SudokuTable;

/// Options for opening tables. Any number of threads may use it at once, while none changes it.
typedef struct SudokuTableOptions SudokuTableOptions;

/// Writes a file's records one at a time, and keeps none of them. One thread at a time may use it.
/// It cannot be cloned.
typedef struct SudokuWriter SudokuWriter;

/// `SUDOKU_OK`, or one of the `SUDOKU_ERROR_` values.
typedef int32_t SudokuStatus;

/// Some strings. Its size is fixed.
typedef struct SudokuTexts {
    /// The strings.
    const char *const *items;
    /// How many there are.
    size_t count;
} SudokuTexts;

/// How hard a puzzle is: one of the `SUDOKU_LEVEL_` values.
typedef int32_t SudokuLevel;

/// Why some cells hold every digit once: one of the `SUDOKU_HOUSE_` values.
typedef int32_t SudokuHouseKind;

/// A place on a grid. Its index in an array of cells is `row * size + column`. Its size is fixed.
typedef struct SudokuCell {
    /// From 0 at the top.
    uint8_t row;
    /// From 0 at the left.
    uint8_t column;
} SudokuCell;

/// Some cells. Its size is fixed.
typedef struct SudokuCells {
    /// The cells, in reading order.
    const struct SudokuCell *items;
    /// How many there are.
    size_t count;
} SudokuCells;

/// Cells that hold every digit once.
typedef struct SudokuHouse {
    /// What kind it is.
    SudokuHouseKind kind;
    /// Its place among those of its kind in its grid, from 0.
    uint32_t number;
    /// Its cells.
    struct SudokuCells cells;
} SudokuHouse;

/// How a cage's digits come to its target: one of the `SUDOKU_CAGE_` values.
typedef int32_t SudokuCageKind;

/// Cells that hold no digit twice, and whose digits come to a target.
typedef struct SudokuCage {
    /// A sum or a product.
    SudokuCageKind kind;
    /// The number in its corner.
    uint64_t target;
    /// Its cells.
    struct SudokuCells cells;
} SudokuCage;

/// A mark between neighbours whose digits are consecutive. Its size is fixed.
typedef struct SudokuMark {
    /// The upper or left cell.
    struct SudokuCell first;
    /// The other.
    struct SudokuCell second;
} SudokuMark;

/// How a mark limits a cell: one of the `SUDOKU_LIMIT_` values.
typedef int32_t SudokuLimitKind;

/// A mark that limits one cell to some digits.
typedef struct SudokuLimit {
    /// The cell.
    struct SudokuCell cell;
    /// The kind of mark.
    SudokuLimitKind kind;
    /// Its digits or segments, or else 0.
    uint32_t mask;
} SudokuLimit;

/// All that there is to draw of a puzzle before play.
typedef struct SudokuLayout {
    /// Its size and kinds of rule, as a dealer takes them: "3x3+killer".
    const char *variant;
    /// The side of the board.
    uint32_t size;
    /// The height of a box, or 0 for a jigsaw.
    uint32_t box_rows;
    /// The width of a box, or 0 for a jigsaw.
    uint32_t box_columns;
    /// Each cell's given, or 0.
    const uint8_t *givens;
    /// Each cell's box or region, from 0, or 255 for a hole. Draw a thick line where it changes.
    const uint8_t *regions;
    /// The name of the symmetry of the pattern of givens.
    const char *symmetry;
    /// The rows, columns, boxes or regions, and then any others.
    const struct SudokuHouse *const *houses;
    /// How many houses there are.
    size_t house_count;
    /// The cages.
    const struct SudokuCage *const *cages;
    /// How many cages there are.
    size_t cage_count;
    /// The marks. Under the rule "consecutive", no other pair is so.
    const struct SudokuMark *consecutive_marks;
    /// How many marks there are.
    size_t consecutive_mark_count;
    /// The limits.
    const struct SudokuLimit *const *limits;
    /// How many limits there are.
    size_t limit_count;
    /// The top left cell of the 3×3 magic square, or NULL.
    const struct SudokuCell *magic_square;
    /// The givens that break a rule.
    struct SudokuCells clashes;
    /// The largest digit, and the side of a grid. It is `size`, unless there are several grids.
    uint32_t digit_count;
    /// The top left cell of each grid. Most puzzles have one.
    struct SudokuCells grids;
} SudokuLayout;

/// A digit in a cell. Its size is fixed.
typedef struct SudokuCandidate {
    /// Where.
    struct SudokuCell cell;
    /// Which digit.
    uint8_t digit;
} SudokuCandidate;

/// Some candidates. Its size is fixed.
typedef struct SudokuCandidates {
    /// The candidates.
    const struct SudokuCandidate *items;
    /// How many there are.
    size_t count;
} SudokuCandidates;

/// One link of a chain.
typedef struct SudokuLink {
    /// Where it starts.
    struct SudokuCandidate from;
    /// Where it ends.
    struct SudokuCandidate to;
    /// At least one end of a strong link is true. At most one end of a weak link is.
    bool strong;
} SudokuLink;

/// The argument of a what-if.
typedef struct SudokuSupposition {
    /// What is supposed to be true.
    struct SudokuCandidate candidate;
    /// What follows, in order.
    const struct SudokuStep *const *steps;
    /// How many steps there are.
    size_t step_count;
    /// What is impossible after that, in words.
    const char *contradiction;
    /// The cell or the house where it is so.
    struct SudokuCells cells;
} SudokuSupposition;

/// A digit on the grid, and the cells that it keeps that digit out of.
typedef struct SudokuBlocker {
    /// The digit, and where it is.
    struct SudokuCandidate by;
    /// The cells of the step that it blocks.
    struct SudokuCells blocks;
} SudokuBlocker;

/// One deduction. Calls take only steps that the library made.
typedef struct SudokuStep {
    /// The technique's name: "hidden_single".
    const char *technique;
    /// Its name as a heading: "Hidden single".
    const char *title;
    /// The lowest level that may use it.
    SudokuLevel level;
    /// The step as a sentence.
    const char *text;
    /// The houses to look at.
    const struct SudokuHouse *const *houses;
    /// How many houses there are.
    size_t house_count;
    /// The cages to look at.
    const struct SudokuCage *const *cages;
    /// How many cages there are.
    size_t cage_count;
    /// The cells that make the pattern.
    struct SudokuCells cells;
    /// The digits that make the pattern: bit d - 1 for digit d.
    uint32_t digits;
    /// The pattern's candidates, in one colour for each role.
    const struct SudokuCandidates *colours;
    /// How many colours there are, up to four.
    size_t colour_count;
    /// The links of its chain, in order.
    const struct SudokuLink *const *links;
    /// How many links there are.
    size_t link_count;
    /// The argument of a what-if, or NULL.
    const struct SudokuSupposition *supposition;
    /// The digits that it places.
    struct SudokuCandidates placements;
    /// The candidates that it removes.
    struct SudokuCandidates eliminations;
    /// For the library's use.
    const struct SudokuStepSource *source;
    /// For a single, the digits that rule out its other cells or its other digits.
    const struct SudokuBlocker *const *blockers;
    /// How many blockers there are.
    size_t blocker_count;
} SudokuStep;

/// Some steps. Its size is fixed.
typedef struct SudokuSteps {
    /// The steps.
    const struct SudokuStep *const *items;
    /// How many there are.
    size_t count;
} SudokuSteps;

/// How often an explanation uses a technique. Its size is fixed.
typedef struct SudokuTechniqueCount {
    /// The technique's name.
    const char *technique;
    /// How many steps it made.
    size_t count;
} SudokuTechniqueCount;

/// The steps through a puzzle, each by the simplest allowed technique that changes anything.
typedef struct SudokuExplanation {
    /// The steps, in order.
    struct SudokuSteps steps;
    /// Whether they reach the solution. They may not, if some techniques are barred.
    bool solved;
    /// The level of the hardest, or beyond if they stop short.
    SudokuLevel level;
    /// The techniques used, simplest first.
    const struct SudokuTechniqueCount *techniques;
    /// How many techniques there are.
    size_t technique_count;
    /// What shows that the position had no solution, in words, if they stop for that; or NULL.
    const char *contradiction;
} SudokuExplanation;

/// What became of one puzzle. Only the fields that the call names are set, and only if it is OK.
typedef struct SudokuResult {
    /// What the call for this puzzle alone would return.
    SudokuStatus status;
    /// Its message, or NULL if it is OK.
    const char *message;
    /// The puzzle, which is the struct's own. Or NULL.
    const struct SudokuPuzzle *puzzle;
    /// A byte for each cell, or NULL.
    const uint8_t *solution;
    /// How many solutions were counted, or 0.
    uint64_t solution_count;
    /// The level, or `SUDOKU_NONE`.
    SudokuLevel level;
    /// The score, or 0.
    double score;
    /// The steps, or NULL.
    const struct SudokuExplanation *explanation;
} SudokuResult;

/// A result for each puzzle of a batch, so that one bad puzzle does not lose the rest.
typedef struct SudokuResults {
    /// The results, in order.
    const struct SudokuResult *const *items;
    /// How many there are.
    size_t count;
} SudokuResults;

/// A key: the Unicode character on it, such as '5' or 'n', or one of the `SUDOKU_KEY_` values. Pass
/// the key and not the symbol that it types: Shift+1 is '1' with `SUDOKU_MODIFIER_SHIFT`.
typedef int32_t SudokuKey;

/// What an input changed, so that a front end can animate or redraw only that.
typedef struct SudokuChange {
    /// Whether the sheet changed. Picking, and input with no effect, are not moves.
    bool is_move;
    /// Every cell that must be drawn again.
    struct SudokuCells cells;
    /// The cell whose pen digit changed; of several, the last. Or NULL.
    const struct SudokuCell *written;
    /// The digit that it held, or 0.
    uint8_t digit_before;
    /// The digit that it holds now, or 0.
    uint8_t digit_after;
    /// The cells whose notes, corner marks or colours changed.
    struct SudokuCells notes;
    /// The cells that began or ceased to clash.
    struct SudokuCells clashes;
    /// The cells whose pen digits changed.
    struct SudokuCells digits;
} SudokuChange;

/// How a cell relates to the picked one: one of the `SUDOKU_SHADE_` values.
typedef int32_t SudokuShade;

/// All that there is to draw in one cell. Its size is fixed.
typedef struct SudokuCellView {
    /// The notes: bit d - 1 for digit d.
    uint32_t notes;
    /// Its shading.
    SudokuShade shade;
    /// A given, a pen digit or, once it is shown, the answer. 0 if there is none.
    uint8_t digit;
    /// The player's digit in a corrected cell, or else 0.
    uint8_t wrong_digit;
    /// Whether the digit is a given.
    bool given;
    /// Whether the digit breaks a rule. Draw it in red.
    bool clash;
    /// Whether the digit has been shown to be wrong.
    bool mistake;
    /// Whether the hint on show points here.
    bool hinted;
    /// Whether the digit is the answer, in a cell that was empty. Draw it in pencil.
    bool revealed;
    /// Whether the digit is the answer, in place of a wrong one. Draw it in red.
    bool corrected;
    /// The corner marks: bit d - 1 for digit d.
    uint32_t corner;
    /// The colours of its background: bit c - 1 for colour c, from 1 to 9.
    uint16_t colours;
    /// The note or corner mark to highlight, or 0.
    uint8_t matched_note;
    /// Whether it is a hole between overlapping grids. Draw nothing there.
    bool hole;
} SudokuCellView;

/// What a digit key writes: one of the `SUDOKU_MODE_` values.
typedef int32_t SudokuMode;

/// All that there is to draw of a sheet, in a solo game or in a race.
typedef struct SudokuSheetView {
    /// The side of the board.
    uint32_t size;
    /// The `size * size` cells, in reading order.
    const struct SudokuCellView *cells;
    /// How many of digit d are still to go, at d - 1. Fade its button at 0.
    const uint8_t *remaining;
    /// Pen digits over the cells that began empty, rounded down.
    uint32_t filled_percent;
    /// Whether there is a move to undo.
    bool can_undo;
    /// Whether there is a move to redo.
    bool can_redo;
    /// The picked cell, or NULL.
    const struct SudokuCell *pick;
    /// What a digit key writes.
    SudokuMode mode;
    /// The height of the small grid of notes in a cell.
    uint32_t note_rows;
    /// Its width. Notes have fixed spots on it, in reading order from digit 1.
    uint32_t note_columns;
    /// The cells that input goes to, the picked one among them.
    struct SudokuCells selection;
    /// The digit that each tap writes, with digit-first input. Or 0.
    uint8_t held_digit;
    /// The colour that `SUDOKU_MODE_NOTE_COLOUR` gives.
    uint8_t colour;
    /// The colour of note d in cell i, or 0, at `i * size + d - 1`. NULL if no note has one.
    const uint8_t *note_colours;
    /// The largest digit. It is `size`, unless the board is of overlapping grids.
    uint32_t digit_count;
} SudokuSheetView;

/// Whether a game is on, or how it ended: one of the `SUDOKU_GAME_` values.
typedef int32_t SudokuGameStatus;

/// How much of a hint is on show: one of the `SUDOKU_STAGE_` values.
typedef int32_t SudokuHintStage;

/// Which sort of hint one is: one of the `SUDOKU_HINT_` values.
typedef int32_t SudokuHintKind;

/// One stage of a hint. It has nothing that a later stage gives away.
typedef struct SudokuHint {
    /// The stage.
    SudokuHintStage stage;
    /// What to say.
    const char *text;
    /// The cells to highlight.
    struct SudokuCells cells;
    /// From the second stage, the hardest technique's name. Or NULL.
    const char *technique;
    /// At the last stage, the steps to draw. A wrong digit has none.
    struct SudokuSteps steps;
    /// The candidates of cell i before step s, at `s * size * size + i`: bit d - 1 for digit d.
    const uint32_t *candidates;
    /// Which sort of hint it is.
    SudokuHintKind kind;
    /// The houses that it names.
    const struct SudokuHouse *const *houses;
    /// How many houses there are.
    size_t house_count;
    /// What to say, as the JSON that the call "catalogue.text" puts in any language.
    const char *words_json;
} SudokuHint;

/// A player's choices. The call "game.configure" changes them.
typedef struct SudokuSettings {
    /// Whether `keys` is "extended".
    bool extended_keys;
    /// Whether a digit's key or button takes up that digit, for each tap to write.
    bool digit_first;
    /// Whether the notes that match the held or the picked digit are marked.
    bool highlight_notes;
    /// Whether a pen digit takes that note from its peers.
    bool remove_notes;
    /// Whether the notes that a pen digit takes come back when it goes.
    bool keep_notes;
    /// Whether the notes are the live candidates, less those that are struck out.
    bool auto_candidates;
    /// Whether the digits that break a rule are marked.
    bool show_clashes;
    /// Whether `mistakes` is "at_once".
    bool mistakes_at_once;
    /// Whether mistakes are counted even with no limit, and when shown only on request.
    bool count_mistakes;
    /// The game is lost at this many mistakes. 0 is no limit.
    uint32_t mistake_limit;
    /// Whether `clock` is "first_view".
    bool clock_from_first_view;
    /// Whether a paused game shows an empty grid, and refuses input and help.
    bool strict_pause;
    /// Whether `hints` is "step".
    bool step_hints;
    /// Whether the game keeps a timed log.
    bool log;
} SudokuSettings;

/// All that changes on the screen of a solo game. The rest is its puzzle's `SudokuLayout`.
typedef struct SudokuGameView {
    /// The cells, the counts, the pick and the mode.
    const struct SudokuSheetView *sheet;
    /// Whether the game is on, or how it ended.
    SudokuGameStatus status;
    /// The time played.
    uint64_t elapsed_ms;
    /// Whether that time is going up.
    bool clock_running;
    /// Whether the game is paused.
    bool paused;
    /// As much of the hint as has been asked for, or NULL.
    const struct SudokuHint *hint;
    /// How many hints have been asked for.
    uint32_t hints_used;
    /// How many checks have been asked for.
    uint32_t checks_used;
    /// How many times all notes have been filled in.
    uint32_t note_fills_used;
    /// How many mistakes have been shown, if the settings have them counted.
    uint32_t mistakes_made;
    /// The settings.
    const struct SudokuSettings *settings;
    /// The names of the checkpoints, oldest first.
    const char *const *checkpoints;
    /// How many there are.
    size_t checkpoint_count;
} SudokuGameView;

/// What a finger or a mouse does on a cell: one of the `SUDOKU_GESTURE_` values.
typedef int32_t SudokuGesture;

/// The modifier keys that are held: 0, or `SUDOKU_MODIFIER_` values joined with `|`.
typedef int32_t SudokuModifiers;

/// A button on the screen: a digit from 1, or one of the `SUDOKU_BUTTON_` values.
typedef int32_t SudokuButton;

/// What a person asks of a table: one of the `SUDOKU_COMMAND_` values.
typedef int32_t SudokuCommandKind;

/// A command, which the caller fills in. Only the fields that its kind names are read. A client
/// adds the numbers that make a command safe to retry; they travel in its JSON form. A later
/// release may add fields at the end, which only its new kinds read.
typedef struct SudokuCommand {
    /// What is asked.
    SudokuCommandKind kind;
    /// A row, from 0.
    uint32_t row;
    /// A column, from 0.
    uint32_t column;
    /// A digit, from 1.
    uint32_t digit;
    /// A level.
    SudokuLevel level;
    /// A display name or an id.
    const char * text;
} SudokuCommand;

/// What a table is doing: one of the `SUDOKU_PHASE_` values.
typedef int32_t SudokuPhase;

/// Someone at a table, as everyone sees them.
typedef struct SudokuPerson {
    /// Their public id.
    const char *id;
    /// Their display name.
    const char *name;
    /// Whether they are disconnected.
    bool away;
    /// For how long, or else 0.
    uint64_t away_ms;
    /// Their wins at this table.
    uint32_t wins;
    /// Their draws.
    uint32_t draws;
    /// Their losses.
    uint32_t losses;
} SudokuPerson;

/// How a racer went out: one of the `SUDOKU_EXIT_` values.
typedef int32_t SudokuExit;

/// An occupied seat.
typedef struct SudokuSeat {
    /// Which, from 0.
    int32_t seat;
    /// Who is in it.
    const struct SudokuPerson *person;
    /// Whether they are the host.
    bool host;
    /// Whether they have pressed Ready.
    bool ready;
    /// If they are away, the time until they forfeit or lose the seat. Or else 0.
    uint64_t countdown_ms;
    /// How they went out of the race, or `SUDOKU_NONE`.
    SudokuExit out;
    /// Whether they have agreed to the draw on offer.
    bool agreed;
    /// Their filled share, wrong digits included.
    uint32_t filled_percent;
} SudokuSeat;

/// How a race ended: one of the `SUDOKU_ENDING_` values.
typedef int32_t SudokuEnding;

/// What a race counts as for one racer: one of the `SUDOKU_PLACING_` values.
typedef int32_t SudokuPlacing;

/// How a race ended for one racer.
typedef struct SudokuStanding {
    /// Their id.
    const char *id;
    /// Their display name.
    const char *name;
    /// What it counts as.
    SudokuPlacing placing;
    /// How they went out, or `SUDOKU_NONE`.
    SudokuExit out;
    /// Their filled share at the end.
    uint32_t filled_percent;
} SudokuStanding;

/// How a race ended.
typedef struct SudokuRaceResult {
    /// Why.
    SudokuEnding reason;
    /// The winner's id, or NULL.
    const char *winner;
    /// How long it took.
    uint64_t elapsed_ms;
    /// Every racer, in seat order.
    const struct SudokuStanding *const *standings;
    /// How many racers there were.
    size_t standing_count;
} SudokuRaceResult;

/// What a viewer is to a table: one of the `SUDOKU_ROLE_` values.
typedef int32_t SudokuRole;

/// All that one person may know about a table: enough to redraw everything after a reconnect.
typedef struct SudokuTableView {
    /// What the table is doing.
    SudokuPhase phase;
    /// The level of its puzzles.
    SudokuLevel level;
    /// The kind of its puzzles.
    const char *variant;
    /// The number of the latest race, or 0 before the first.
    uint64_t race;
    /// The puzzle, which is the view's own. NULL in the lobby.
    const struct SudokuPuzzle *puzzle;
    /// The race clock. 0 in the lobby.
    uint64_t elapsed_ms;
    /// The occupied seats, in seat order.
    const struct SudokuSeat *const *seats;
    /// How many seats are occupied.
    size_t seat_count;
    /// The watchers.
    const struct SudokuPerson *const *watchers;
    /// How many watchers there are.
    size_t watcher_count;
    /// The id of the maker of the draw offer that stands, or NULL.
    const char *draw_offered_by;
    /// That offer's number.
    uint64_t draw_offer;
    /// How the race ended. NULL unless the phase is finished.
    const struct SudokuRaceResult *result;
    /// A byte for each cell. NULL unless the phase is finished.
    const uint8_t *solution;
    /// The viewer's id.
    const char *id;
    /// What the viewer is to the table.
    SudokuRole role;
    /// The viewer's seat, from 0, or `SUDOKU_NONE`.
    int32_t seat;
    /// The buttons to enable: bit k is set if the viewer may send command kind k now.
    uint64_t allowed;
    /// The viewer's highest applied sequence number, or NULL.
    const uint64_t *last_seq;
    /// The viewer's own cells, or NULL if they have none.
    const struct SudokuSheetView *sheet;
    /// Whether the table takes corner marks, colours and moves on many cells.
    bool rich_marks;
    /// Whether the next race is on a puzzle that the table was given.
    bool puzzle_given;
} SudokuTableView;

/// What became of a command: one of the `SUDOKU_REPLY_` values.
typedef int32_t SudokuReplyKind;

/// Why a command was refused: one of the `SUDOKU_REFUSAL_` values.
typedef int32_t SudokuRefusalKind;

/// What happened at a table: one of the `SUDOKU_EVENT_` values.
typedef int32_t SudokuEventKind;

/// Something that happened. A front end can announce it from these fields, and draw from a view.
typedef struct SudokuEvent {
    /// What happened.
    SudokuEventKind kind;
    /// The id of the person whom it is about, or NULL.
    const char *id;
    /// Its number among the events that everyone sees.
    uint64_t number;
    /// When it happened, in milliseconds since the table opened, less any time down.
    uint64_t at;
    /// The ids of those who may see it. Send it to nobody else.
    struct SudokuTexts to;
    /// The whole event, to send to their clients.
    const char *json;
} SudokuEvent;

/// What came of a command or a tick.
typedef struct SudokuOutcome {
    /// What became of the command.
    SudokuReplyKind reply;
    /// Why it was refused, or `SUDOKU_NONE`.
    SudokuRefusalKind refusal;
    /// That reason as a sentence for the sender, or NULL.
    const char *message;
    /// The answer to send to the sender's client.
    const char *reply_json;
    /// The events to deliver, in order, even after a refusal.
    const struct SudokuEvent *const *events;
    /// How many events there are.
    size_t event_count;
    /// What to store first for `sudoku_table_recover`, or NULL.
    const char *journal_json;
} SudokuOutcome;

/// Hears that `done` of `total` is finished. It may be called on any thread, and must not throw,
/// jump out, or use the handle that is at work. Its context must outlive the handle and its clones.
typedef void (*SudokuProgressFunction)(void *context, uint64_t done, uint64_t total);

/// The reply to a request.
typedef struct SudokuAnswer {
    /// `{"gives": ...}`, or `{"error": {"kind": ..., "message": ..., "field": ...}}`.
    const char *json;
    /// The JSON of what the call gives, which can go in another request. NULL if it failed.
    const char *gives_json;
    /// If it gives a string, such as an SVG or a save, what that holds. Otherwise NULL.
    const char *text;
    /// What a few calls give besides, such as packed rows or a PDF.
    const uint8_t *bytes;
    /// How many bytes there are.
    size_t byte_count;
    /// If it failed, the kind of error, such as "bad_request". Otherwise NULL.
    const char *error_kind;
    /// If it failed, the cause in one line, after any field at fault. Otherwise NULL.
    const char *error_message;
} SudokuAnswer;

/// One thing that a file says in words. Its size is fixed.
typedef struct SudokuField {
    /// What it is: "title", "author" and so on.
    const char *name;
    /// What the file says.
    const char *text;
} SudokuField;

/// What a record holds.
typedef struct SudokuRecordView {
    /// The rules and the givens, which are the view's own.
    const struct SudokuPuzzle *puzzle;
    /// The line of its file where it starts, from 1, or else 0.
    uint64_t line;
    /// What the file says in words.
    const struct SudokuField *fields;
    /// How many fields there are.
    size_t field_count;
    /// The player's digit in each cell, without the givens. Or NULL.
    const uint8_t *progress;
    /// Each cell's candidates, with bit d - 1 for digit d. Or NULL.
    const uint32_t *candidates;
} SudokuRecordView;

/// Puts up to `capacity` more bytes of a file in `buffer`. It returns how many, 0 at the end, or -1
/// if it cannot read. It must not throw or jump out.
typedef ptrdiff_t (*SudokuReadFunction)(void *context, uint8_t *buffer, size_t capacity);

/// Takes the next `length` bytes of a file, and returns whether it wrote them all. It must not
/// throw or jump out.
typedef bool (*SudokuWriteFunction)(void *context, const uint8_t *bytes, size_t length);

/// What became of one packed row: one of the `SUDOKU_VERDICT_` values.
typedef int32_t SudokuVerdict;

/// The call worked.
#define SUDOKU_OK 0

/// A pointer that is needed is NULL.
#define SUDOKU_ERROR_NULL 1

/// A number is out of its range: a cell off the grid, say, or a value that no constant has.
#define SUDOKU_ERROR_RANGE 2

/// Some text is not UTF-8.
#define SUDOKU_ERROR_UTF8 3

/// A buffer is too short. The length that it needs has been written.
#define SUDOKU_ERROR_SHORT_BUFFER 4

/// Some input cannot be read or makes no sense: a puzzle, a name, a save, or a set of options.
#define SUDOKU_ERROR_INVALID 5

/// The puzzle has no solution.
#define SUDOKU_ERROR_NO_SOLUTION 6

/// The puzzle has more than one solution.
#define SUDOKU_ERROR_MULTIPLE_SOLUTIONS 7

/// The steps or attempts allowed were spent before there was an answer.
#define SUDOKU_ERROR_BUDGET_SPENT 8

/// The work was cancelled.
#define SUDOKU_ERROR_CANCELLED 9

/// The game has ended.
#define SUDOKU_ERROR_GAME_ENDED 10

/// A later release wrote this save or message.
#define SUDOKU_ERROR_NEWER_VERSION 11

/// The table would refuse this.
#define SUDOKU_ERROR_REFUSED 12

/// The call is only for classic 9×9 puzzles, the format cannot hold the puzzle, or this build or
/// system cannot do it.
#define SUDOKU_ERROR_UNSUPPORTED 13

/// The library has a bug. Free the handles that the call was given.
#define SUDOKU_ERROR_PANIC 14

/// A reader's or a writer's function failed.
#define SUDOKU_ERROR_IO 15

/// The game is paused, and its settings refuse input and help until it is resumed.
#define SUDOKU_ERROR_PAUSED 16

/// Singles finish it.
#define SUDOKU_LEVEL_EASY 0

/// It needs pointing, claiming or pairs.
#define SUDOKU_LEVEL_MEDIUM 1

/// It needs triples, an X-wing or an XY-wing.
#define SUDOKU_LEVEL_HARD 2

/// It needs a swordfish, an XYZ-wing or simple colouring.
#define SUDOKU_LEVEL_EXPERT 3

/// It needs more than those.
#define SUDOKU_LEVEL_BEYOND 4

/// A row.
#define SUDOKU_HOUSE_ROW 0

/// A column.
#define SUDOKU_HOUSE_COLUMN 1

/// A rectangular box.
#define SUDOKU_HOUSE_BOX 2

/// A jigsaw's region, which takes the place of a box.
#define SUDOKU_HOUSE_REGION 3

/// One of the two long diagonals.
#define SUDOKU_HOUSE_DIAGONAL 4

/// A shaded box-sized window.
#define SUDOKU_HOUSE_WINDOW 5

/// The cells at one position in every box.
#define SUDOKU_HOUSE_COLOUR_GROUP 6

/// Any other house that a puzzle states.
#define SUDOKU_HOUSE_EXTRA 7

/// A house that is not drawn, but follows from the others.
#define SUDOKU_HOUSE_IMPLIED 8

/// They add up to it.
#define SUDOKU_CAGE_SUM 0

/// They multiply to it.
#define SUDOKU_CAGE_PRODUCT 1

/// To an odd digit.
#define SUDOKU_LIMIT_ODD 0

/// To an even digit.
#define SUDOKU_LIMIT_EVEN 1

/// To the printed pencil marks in `mask`: bit d - 1 for digit d.
#define SUDOKU_LIMIT_DIGITS 2

/// To digits whose seven-segment form has the segments in `mask`: bit 0 is the top, bits 1
/// to 5 follow clockwise, and bit 6 is the middle.
#define SUDOKU_LIMIT_SEGMENTS 3

/// It has exactly one solution.
#define SUDOKU_VERDICT_UNIQUE 0

/// It has no solution.
#define SUDOKU_VERDICT_NONE 1

/// It has more than one solution.
#define SUDOKU_VERDICT_MULTIPLE 2

/// It is not a puzzle: a byte is above 9.
#define SUDOKU_VERDICT_INVALID 3

/// The budget was spent or the work was cancelled.
#define SUDOKU_VERDICT_UNKNOWN 4

/// The left arrow.
#define SUDOKU_KEY_LEFT -1

/// The right arrow.
#define SUDOKU_KEY_RIGHT -2

/// The up arrow.
#define SUDOKU_KEY_UP -3

/// The down arrow.
#define SUDOKU_KEY_DOWN -4

/// Delete.
#define SUDOKU_KEY_DELETE -5

/// Backspace.
#define SUDOKU_KEY_BACKSPACE -6

/// Escape.
#define SUDOKU_KEY_ESCAPE -7

/// Any other key. It does nothing.
#define SUDOKU_KEY_OTHER -8

/// Shift.
#define SUDOKU_MODIFIER_SHIFT 1

/// Ctrl.
#define SUDOKU_MODIFIER_CTRL 2

/// Command, or the Windows key.
#define SUDOKU_MODIFIER_META 4

/// Alt or Option.
#define SUDOKU_MODIFIER_ALT 8

/// Clears the picked cell.
#define SUDOKU_BUTTON_ERASE -1

/// Undo.
#define SUDOKU_BUTTON_UNDO -2

/// Redo.
#define SUDOKU_BUTTON_REDO -3

/// Switches to pen.
#define SUDOKU_BUTTON_PEN -4

/// Switches to pencil.
#define SUDOKU_BUTTON_PENCIL -5

/// A tap away from the grid, after which no cell is picked.
#define SUDOKU_BUTTON_UNPICK -6

/// Switches to corner marks.
#define SUDOKU_BUTTON_CORNER -7

/// Switches to colours, in which a digit's button is that colour's.
#define SUDOKU_BUTTON_COLOUR -8

/// Switches to colouring notes.
#define SUDOKU_BUTTON_NOTE_COLOUR -9

/// Picks it alone, and writes the held digit if there is one.
#define SUDOKU_GESTURE_TAP 0

/// Adds it to the selection or takes it out: a click with Ctrl or Shift.
#define SUDOKU_GESTURE_TOGGLE 1

/// A drag reaches it, and goes on as the tap or the toggle began.
#define SUDOKU_GESTURE_DRAG 2

/// The cell's digit.
#define SUDOKU_MODE_PEN 0

/// A note.
#define SUDOKU_MODE_PENCIL 1

/// A corner mark.
#define SUDOKU_MODE_CORNER 2

/// The colour with that number, on the cell.
#define SUDOKU_MODE_COLOUR 3

/// The chosen colour, on that note.
#define SUDOKU_MODE_NOTE_COLOUR 4

/// Not at all, or no cell is picked.
#define SUDOKU_SHADE_NONE 0

/// It shares a house or a cage with it. Shade it lightly.
#define SUDOKU_SHADE_PEER 1

/// It shows the same digit. Shade it darker.
#define SUDOKU_SHADE_SAME_DIGIT 2

/// It is the picked cell, or another of the selection.
#define SUDOKU_SHADE_PICKED 3

/// It takes moves. A full grid with a wrong digit is still in play.
#define SUDOKU_GAME_PLAYING 0

/// The grid is full and correct.
#define SUDOKU_GAME_SOLVED 1

/// The answer was shown.
#define SUDOKU_GAME_GIVEN_UP 2

/// The mistakes reached their limit.
#define SUDOKU_GAME_LOST 3

/// Where to look.
#define SUDOKU_STAGE_WHERE 0

/// Which technique to use there.
#define SUDOKU_STAGE_TECHNIQUE 1

/// The whole reasoning.
#define SUDOKU_STAGE_STEP 2

/// A pen digit is wrong.
#define SUDOKU_HINT_WRONG_DIGIT 0

/// A digit can be worked out.
#define SUDOKU_HINT_PLACEMENT 1

/// No known technique applies.
#define SUDOKU_HINT_STUCK 2

/// A true candidate has been removed.
#define SUDOKU_HINT_MISSING_NOTE 3

/// Some candidates can be struck out.
#define SUDOKU_HINT_ELIMINATION 4

/// Comes to the table, with `text` as a display name if it is not NULL.
#define SUDOKU_COMMAND_JOIN 0

/// A watcher takes a free seat in the lobby.
#define SUDOKU_COMMAND_SIT 1

/// Leaves the table, which in a race is resigning.
#define SUDOKU_COMMAND_LEAVE 2

/// A seated friend is ready to start.
#define SUDOKU_COMMAND_READY 3

/// Takes Ready back.
#define SUDOKU_COMMAND_UNREADY 4

/// The host makes the friend whose id is `text` a watcher.
#define SUDOKU_COMMAND_UNSEAT 5

/// The host changes to `level`, which clears Ready.
#define SUDOKU_COMMAND_SET_LEVEL 6

/// The host starts the race.
#define SUDOKU_COMMAND_START 7

/// Writes `digit` at `row` and `column`.
#define SUDOKU_COMMAND_PEN 8

/// Toggles the note `digit` at `row` and `column`.
#define SUDOKU_COMMAND_PENCIL 9

/// Clears the cell at `row` and `column`.
#define SUDOKU_COMMAND_ERASE 10

/// Takes back a move.
#define SUDOKU_COMMAND_UNDO 11

/// Reverses an undo.
#define SUDOKU_COMMAND_REDO 12

/// Gives up the race and keeps the seat.
#define SUDOKU_COMMAND_RESIGN 13

/// Offers a draw, or agrees to the one on offer.
#define SUDOKU_COMMAND_OFFER_DRAW 14

/// Agrees to the draw on offer.
#define SUDOKU_COMMAND_ACCEPT_DRAW 15

/// Turns down the draw on offer.
#define SUDOKU_COMMAND_DECLINE_DRAW 16

/// Deals again at once to those still seated.
#define SUDOKU_COMMAND_PLAY_AGAIN 17

/// The host takes the table back to the lobby after a race.
#define SUDOKU_COMMAND_CHANGE_SETTINGS 18

/// The person's connection is lost. The server sends this for them.
#define SUDOKU_COMMAND_DISCONNECT 19

/// The person is back.
#define SUDOKU_COMMAND_RECONNECT 20

/// A note in many cells. It is sent as JSON, or by a client's input, and so are the next three.
#define SUDOKU_COMMAND_CENTRE 21

/// A corner mark.
#define SUDOKU_COMMAND_CORNER 22

/// A colour on cells.
#define SUDOKU_COMMAND_COLOUR 23

/// A colour on notes.
#define SUDOKU_COMMAND_NOTE_COLOUR 24

/// People are sitting down and getting ready.
#define SUDOKU_PHASE_LOBBY 0

/// A race is on.
#define SUDOKU_PHASE_RACING 1

/// The race is over, and its result is on show.
#define SUDOKU_PHASE_FINISHED 2

/// Seated, and the host.
#define SUDOKU_ROLE_HOST 0

/// Seated.
#define SUDOKU_ROLE_PLAYER 1

/// At the table with no seat.
#define SUDOKU_ROLE_WATCHER 2

/// Not at the table.
#define SUDOKU_ROLE_ABSENT 3

/// They resigned.
#define SUDOKU_EXIT_RESIGNED 0

/// They left the table.
#define SUDOKU_EXIT_LEFT 1

/// They were away for 60 s.
#define SUDOKU_EXIT_FORFEITED 2

/// Someone filled their grid correctly.
#define SUDOKU_ENDING_SOLVED 0

/// All but one went out.
#define SUDOKU_ENDING_LAST_ONE_LEFT 1

/// All who were not out agreed to a draw.
#define SUDOKU_ENDING_DRAWN 2

/// The last racers went out together.
#define SUDOKU_ENDING_ABANDONED 3

/// A win.
#define SUDOKU_PLACING_WON 0

/// A draw.
#define SUDOKU_PLACING_DREW 1

/// A loss.
#define SUDOKU_PLACING_LOST 2

/// Nothing, because it was abandoned.
#define SUDOKU_PLACING_UNSCORED 3

/// It changed the table.
#define SUDOKU_REPLY_APPLIED 0

/// It was accepted, and had nothing to do.
#define SUDOKU_REPLY_UNCHANGED 1

/// Its sequence number had been applied already.
#define SUDOKU_REPLY_DUPLICATE 2

/// It was refused, and changed nothing.
#define SUDOKU_REPLY_REFUSED 3

/// The JSON is not a command.
#define SUDOKU_REFUSAL_MALFORMED 0

/// The JSON is too long.
#define SUDOKU_REFUSAL_TOO_LONG 1

/// An id or a name is blank, too long or has a control character.
#define SUDOKU_REFUSAL_BAD_NAME 2

/// It is for another race than the latest.
#define SUDOKU_REFUSAL_STALE_RACE 3

/// It is for another draw offer than the one that stands.
#define SUDOKU_REFUSAL_STALE_OFFER 4

/// The sender has not joined, or has lost their place.
#define SUDOKU_REFUSAL_NOT_AT_TABLE 5

/// The sender is away, and can only reconnect or leave.
#define SUDOKU_REFUSAL_AWAY 6

/// The command does not exist in this phase.
#define SUDOKU_REFUSAL_WRONG_PHASE 7

/// Only the host may do this.
#define SUDOKU_REFUSAL_NOT_HOST 8

/// A watcher may not do this.
#define SUDOKU_REFUSAL_NOT_SEATED 9

/// Every seat is taken.
#define SUDOKU_REFUSAL_NO_FREE_SEAT 10

/// There is no room for another watcher.
#define SUDOKU_REFUSAL_TOO_MANY_WATCHERS 11

/// The person to unseat is not a seated friend.
#define SUDOKU_REFUSAL_NO_SUCH_FRIEND 12

/// A race needs two players.
#define SUDOKU_REFUSAL_TOO_FEW_PLAYERS 13

/// A seated friend is not ready, or is away.
#define SUDOKU_REFUSAL_NOT_READY 14

/// The sender is out of this race.
#define SUDOKU_REFUSAL_OUT 15

/// The cell is off the grid, or the digit is too large for it.
#define SUDOKU_REFUSAL_BAD_MOVE 16

/// No draw offer stands.
#define SUDOKU_REFUSAL_NO_OFFER 17

/// No puzzle was dealt. Another try uses fresh randomness.
#define SUDOKU_REFUSAL_DEAL_FAILED 18

/// Someone came to the table.
#define SUDOKU_EVENT_JOINED 0

/// A watcher took a seat.
#define SUDOKU_EVENT_SAT 1

/// The host made a friend a watcher.
#define SUDOKU_EVENT_UNSEATED 2

/// Someone is no longer at the table.
#define SUDOKU_EVENT_LEFT 3

/// The table has a new host.
#define SUDOKU_EVENT_HOST_CHANGED 4

/// A friend pressed Ready, or took it back.
#define SUDOKU_EVENT_READY_CHANGED 5

/// The level changed.
#define SUDOKU_EVENT_LEVEL_CHANGED 6

/// Someone is away.
#define SUDOKU_EVENT_DISCONNECTED 7

/// Someone is back.
#define SUDOKU_EVENT_RECONNECTED 8

/// A puzzle was dealt, and the race is on.
#define SUDOKU_EVENT_STARTED 9

/// A racer's sheet changed. Only that racer sees this.
#define SUDOKU_EVENT_MOVED 10

/// A racer's filled share changed.
#define SUDOKU_EVENT_PROGRESS 11

/// A racer is out of the race.
#define SUDOKU_EVENT_WENT_OUT 12

/// A racer offered a draw.
#define SUDOKU_EVENT_DRAW_OFFERED 13

/// A racer agreed to the draw.
#define SUDOKU_EVENT_DRAW_AGREED 14

/// A racer turned the draw down.
#define SUDOKU_EVENT_DRAW_DECLINED 15

/// The offer lapsed, because its maker went out.
#define SUDOKU_EVENT_DRAW_LAPSED 16

/// The race ended.
#define SUDOKU_EVENT_FINISHED 17

/// The table is in the lobby again.
#define SUDOKU_EVENT_RETURNED_TO_LOBBY 18

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/// The message of the last call that failed on this thread, or "" if none has. It names the cause
/// and the place, and lasts until another call fails on this thread.
SUDOKU_API const char *sudoku_last_error(void);

/// Lists names, for a menu or a log.
///
/// For the names that calls take as text, `list` is "technique" (simplest first), "symmetry",
/// "rule", "method", "kernel" (those that this processor can run), "format" or "field". For the
/// name of each constant, at its value, `list` is its prefix in lower case: "level", "verdict",
/// "house", "game", "mode", "shade", "hint", "stage", "command", "reply", "refusal", "event",
/// "phase", "role", "exit", "ending" or "placing".
SUDOKU_API SudokuStatus sudoku_names(const char * list, struct SudokuTexts **names);

/// A level's name, such as "hard", or "" for a value that is not a level. It lasts for ever.
SUDOKU_API const char *sudoku_level_name(SudokuLevel level);

/// The level with this name, in any letter case.
SUDOKU_API SudokuStatus sudoku_level_from_name(const char * level_name, SudokuLevel *level);

/// Writes a technique's name as a heading: "Hidden single" for "hidden_single".
SUDOKU_API
SudokuStatus sudoku_technique_title(const char * technique,
                                    char * buffer,
                                    size_t capacity,
                                    size_t *needed_or_null);

/// The lowest level that may use a technique.
SUDOKU_API SudokuStatus sudoku_technique_level(const char * technique, SudokuLevel *level);

/// Writes a new seed from the operating system, which needs 65 bytes. A seed is text: 64
/// hexadecimal digits, or a decimal number below 2^64. Without the `entropy` feature this is
/// unsupported.
SUDOKU_API SudokuStatus sudoku_seed_random(char * buffer, size_t capacity, size_t *needed_or_null);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_texts_free(struct SudokuTexts *texts);

/// The library's version, such as "0.1.0". It lasts for ever.
SUDOKU_API const char *sudoku_version(void);

/// Writes a grid, such as a solution, as a line with a character for each of its bytes: "1" to "9"
/// and then "A" to "P", and "." for 0.
SUDOKU_API
SudokuStatus sudoku_grid_text(const uint8_t * digits,
                              size_t length,
                              char * buffer,
                              size_t capacity,
                              size_t *needed_or_null);

/// Reads a puzzle: a line such as "53..7....6..195...", at any size with its usual boxes, or the
/// JSON form, which holds any rules. It may have any number of solutions.
SUDOKU_API SudokuStatus sudoku_puzzle_parse(const char * text, struct SudokuPuzzle **puzzle);

/// Makes a puzzle with the usual boxes from its givens: a byte for each cell in reading order, 0
/// for a blank. Their number gives the size.
SUDOKU_API
SudokuStatus sudoku_puzzle_new(const uint8_t * givens,
                               size_t length,
                               struct SudokuPuzzle **puzzle);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_puzzle_clone(const struct SudokuPuzzle *original,
                                 struct SudokuPuzzle **copy);

/// Frees it.
SUDOKU_API void sudoku_puzzle_free(struct SudokuPuzzle *puzzle);

/// Whether two puzzles have the same rules and givens.
SUDOKU_API
SudokuStatus sudoku_puzzle_equals(const struct SudokuPuzzle *puzzle,
                                  const struct SudokuPuzzle *other,
                                  bool *equal);

/// Writes one line that parses back to this puzzle: its givens if they say it all, or else JSON.
SUDOKU_API
SudokuStatus sudoku_puzzle_text(const struct SudokuPuzzle *puzzle,
                                char * buffer,
                                size_t capacity,
                                size_t *needed_or_null);

/// Writes the JSON form.
SUDOKU_API
SudokuStatus sudoku_puzzle_json(const struct SudokuPuzzle *puzzle,
                                char * buffer,
                                size_t capacity,
                                size_t *needed_or_null);

/// Whether `digits`, a byte for each cell, are full, keep the givens and break no rule.
SUDOKU_API
SudokuStatus sudoku_puzzle_is_solved_by(const struct SudokuPuzzle *puzzle,
                                        const uint8_t * digits,
                                        size_t length,
                                        bool *solved);

/// Writes a byte for each cell in reading order: 1 if it may not hold the same digit as the cell at
/// `row` and `column`, and otherwise 0.
SUDOKU_API
SudokuStatus sudoku_puzzle_peers(const struct SudokuPuzzle *puzzle,
                                 uint32_t row,
                                 uint32_t column,
                                 uint8_t * buffer,
                                 size_t capacity,
                                 size_t *needed_or_null);

/// The digits that the rules allow in a cell, whatever its peers hold: bit d - 1 for digit d.
SUDOKU_API
SudokuStatus sudoku_puzzle_allowed(const struct SudokuPuzzle *puzzle,
                                   uint32_t row,
                                   uint32_t column,
                                   uint32_t *digits);

/// The puzzle's size, givens, houses, cages and marks.
SUDOKU_API
SudokuStatus sudoku_puzzle_layout(const struct SudokuPuzzle *puzzle,
                                  struct SudokuLayout **layout);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_layout_free(struct SudokuLayout *layout);

/// Starts with the boxes, diagonals, windows and colour groups of `variant`, such as "9",
/// "2x3" or "9+diagonal".
SUDOKU_API
SudokuStatus sudoku_rules_builder_new(const char * variant,
                                      struct SudokuRulesBuilder **builder);

/// Starts with a puzzle's rules.
SUDOKU_API
SudokuStatus sudoku_rules_builder_from_puzzle(const struct SudokuPuzzle *puzzle,
                                              struct SudokuRulesBuilder **builder);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_rules_builder_clone(const struct SudokuRulesBuilder *original,
                                        struct SudokuRulesBuilder **copy);

/// Frees it.
SUDOKU_API void sudoku_rules_builder_free(struct SudokuRulesBuilder *builder);

/// Replaces the boxes with regions: a region's number, from 0, for each cell.
SUDOKU_API
SudokuStatus sudoku_rules_builder_set_regions(struct SudokuRulesBuilder *builder,
                                              const uint8_t * regions,
                                              size_t length);

/// Adds a house.
SUDOKU_API
SudokuStatus sudoku_rules_builder_add_house(struct SudokuRulesBuilder *builder,
                                            const struct SudokuCell * cells,
                                            size_t count);

/// Adds a cage. Cages may overlap and may leave gaps.
SUDOKU_API
SudokuStatus sudoku_rules_builder_add_cage(struct SudokuRulesBuilder *builder,
                                           const struct SudokuCell * cells,
                                           size_t count,
                                           SudokuCageKind kind,
                                           uint64_t target);

/// Marks two neighbours as consecutive, which makes every unmarked pair not consecutive.
SUDOKU_API
SudokuStatus sudoku_rules_builder_add_consecutive(struct SudokuRulesBuilder *builder,
                                                  uint32_t row,
                                                  uint32_t column,
                                                  uint32_t other_row,
                                                  uint32_t other_column);

/// Limits a cell to some digits. `mask` is 0 for odd and even.
SUDOKU_API
SudokuStatus sudoku_rules_builder_add_limit(struct SudokuRulesBuilder *builder,
                                            uint32_t row,
                                            uint32_t column,
                                            SudokuLimitKind kind,
                                            uint32_t mask);

/// Makes the 3×3 block with this top left cell a magic square.
SUDOKU_API
SudokuStatus sudoku_rules_builder_set_magic_square(struct SudokuRulesBuilder *builder,
                                                   uint32_t row,
                                                   uint32_t column);

/// Checks the rules, and makes a puzzle of them and `givens`: a byte for each cell, 0 for a blank.
/// With a `length` of 0, it has no givens.
SUDOKU_API
SudokuStatus sudoku_rules_builder_build(const struct SudokuRulesBuilder *builder,
                                        const uint8_t * givens,
                                        size_t length,
                                        struct SudokuPuzzle **puzzle);

/// Makes a flag that is not raised.
SUDOKU_API SudokuStatus sudoku_cancel_new(struct SudokuCancel **cancel);

/// Makes another handle on the same flag.
SUDOKU_API
SudokuStatus sudoku_cancel_clone(const struct SudokuCancel *original,
                                 struct SudokuCancel **copy);

/// Frees it.
SUDOKU_API void sudoku_cancel_free(struct SudokuCancel *cancel);

/// Stops all the work that was given this flag, now and later.
SUDOKU_API SudokuStatus sudoku_cancel_raise(const struct SudokuCancel *cancel);

/// Makes the default options.
SUDOKU_API SudokuStatus sudoku_solver_new(struct SudokuSolver **solver);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_solver_clone(const struct SudokuSolver *original,
                                 struct SudokuSolver **copy);

/// Frees it.
SUDOKU_API void sudoku_solver_free(struct SudokuSolver *solver);

/// Sets how many guesses one puzzle may take. The default is 20,000,000; UINT64_MAX is no limit.
SUDOKU_API SudokuStatus sudoku_solver_set_budget(struct SudokuSolver *solver, uint64_t steps);

/// Has work stop when `cancel` is raised. The flag may be freed at any time.
SUDOKU_API
SudokuStatus sudoku_solver_set_cancel(struct SudokuSolver *solver,
                                      const struct SudokuCancel *cancel);

/// Sets how to search, by name. Every method gives the same answers, and "auto" is the fastest.
SUDOKU_API SudokuStatus sudoku_solver_set_method(struct SudokuSolver *solver, const char * method);

/// Sets the kernel for classic puzzles, by name. All give the same answers; the default is the
/// fastest.
SUDOKU_API SudokuStatus sudoku_solver_set_kernel(struct SudokuSolver *solver, const char * kernel);

/// Sets the most threads for a batch. The default, 0, is one for each core. Without the `threads`
/// feature, a batch runs on the calling thread.
SUDOKU_API SudokuStatus sudoku_solver_set_threads(struct SudokuSolver *solver, size_t threads);

/// Sets the techniques that steps and explanations may use: techniques and levels with commas
/// between, as in "medium,x_wing". A word after "-" is taken away, as in "-what_if". The default is
/// "all".
SUDOKU_API
SudokuStatus sudoku_solver_set_techniques(struct SudokuSolver *solver,
                                          const char * techniques);

/// Writes the solution, a byte for each cell, once it is proved to be the only one.
SUDOKU_API
SudokuStatus sudoku_puzzle_solve(const struct SudokuPuzzle *puzzle,
                                 const struct SudokuSolver *solver_or_null,
                                 uint8_t * buffer,
                                 size_t capacity,
                                 size_t *needed_or_null);

/// Counts the solutions, and stops at `limit`. A count below `limit` is exact.
SUDOKU_API
SudokuStatus sudoku_puzzle_count_solutions(const struct SudokuPuzzle *puzzle,
                                           const struct SudokuSolver *solver_or_null,
                                           uint64_t limit,
                                           uint64_t *count);

/// The level of a puzzle with one solution.
SUDOKU_API
SudokuStatus sudoku_puzzle_grade(const struct SudokuPuzzle *puzzle,
                                 const struct SudokuSolver *solver_or_null,
                                 SudokuLevel *level);

/// Whether the puzzle's level cannot finish it without this technique.
SUDOKU_API
SudokuStatus sudoku_puzzle_needs(const struct SudokuPuzzle *puzzle,
                                 const struct SudokuSolver *solver_or_null,
                                 const char * technique,
                                 bool *needs);

/// Starts a search. The budget is for all its solutions together.
SUDOKU_API
SudokuStatus sudoku_solutions_new(const struct SudokuPuzzle *puzzle,
                                  const struct SudokuSolver *solver_or_null,
                                  struct SudokuSolutions **solutions);

/// Frees it.
SUDOKU_API void sudoku_solutions_free(struct SudokuSolutions *solutions);

/// Writes the next solution, a byte for each cell. `found` is false when there are no more.
SUDOKU_API
SudokuStatus sudoku_solutions_next(struct SudokuSolutions *solutions,
                                   bool *found,
                                   uint8_t * buffer,
                                   size_t capacity,
                                   size_t *needed_or_null);

/// Makes a dealer of classic puzzles at exactly `level`, whose givens look the same after a half
/// turn.
SUDOKU_API SudokuStatus sudoku_dealer_new(SudokuLevel level, struct SudokuDealer **dealer);

/// Makes a dealer of classic puzzles whose score is from `least` to `most` inclusive, at whichever
/// level suits that best.
SUDOKU_API
SudokuStatus sudoku_dealer_for_score(double least,
                                     double most,
                                     struct SudokuDealer **dealer);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_dealer_clone(const struct SudokuDealer *original,
                                 struct SudokuDealer **copy);

/// Frees it.
SUDOKU_API void sudoku_dealer_free(struct SudokuDealer *dealer);

/// Sets the size or box shape, and the kinds of rule: "6", "3x4", "9+killer", "7+jigsaw+diagonal".
SUDOKU_API
SudokuStatus sudoku_dealer_set_variant(struct SudokuDealer *dealer,
                                       const char * variant);

/// Sets the symmetry of the givens, by name: "none", "rotate180" and so on.
SUDOKU_API
SudokuStatus sudoku_dealer_set_symmetry(struct SudokuDealer *dealer,
                                        const char * symmetry);

/// Sets how many givens there may be, from `least` to `most` inclusive.
SUDOKU_API
SudokuStatus sudoku_dealer_set_givens(struct SudokuDealer *dealer,
                                      uint32_t least,
                                      uint32_t most);

/// Sets whether every given must be needed, with its images under the symmetry.
SUDOKU_API SudokuStatus sudoku_dealer_set_minimal(struct SudokuDealer *dealer, bool minimal);

/// Asks for a puzzle that needs a technique, which the level must allow.
SUDOKU_API
SudokuStatus sudoku_dealer_set_needs(struct SudokuDealer *dealer,
                                     const char * technique);

/// Asks for a classic puzzle whose score is from `least` to `most` inclusive.
SUDOKU_API
SudokuStatus sudoku_dealer_set_score(struct SudokuDealer *dealer,
                                     double least,
                                     double most);

/// Chooses the dealer's version, from 1, which is the default for good.
SUDOKU_API SudokuStatus sudoku_dealer_set_version(struct SudokuDealer *dealer, uint32_t version);

/// Sets how many fresh grids one deal may try.
SUDOKU_API SudokuStatus sudoku_dealer_set_attempts(struct SudokuDealer *dealer, uint64_t attempts);

/// Has deals stop when `cancel` is raised. The flag may be freed at any time.
SUDOKU_API
SudokuStatus sudoku_dealer_set_cancel(struct SudokuDealer *dealer,
                                      const struct SudokuCancel *cancel);

/// Fails, without dealing, if the options are known to be impossible.
SUDOKU_API SudokuStatus sudoku_dealer_check(const struct SudokuDealer *dealer);

/// Deals puzzle number `index` of a seed, such as "7". It is the same on every platform, for good.
/// With no seed, one is drawn from the operating system.
SUDOKU_API
SudokuStatus sudoku_dealer_deal(const struct SudokuDealer *dealer,
                                const char * seed_or_null,
                                uint64_t index,
                                struct SudokuPuzzle **puzzle);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_steps_free(struct SudokuSteps *steps);

/// Frees a step that a call gave on its own. One in a list is freed with the list.
SUDOKU_API void sudoku_step_free(struct SudokuStep *step);

/// Reads the JSON form of a step that was found under this puzzle's rules, so that it can be drawn
/// or applied. It must fit the grid; its reasoning is taken on trust.
SUDOKU_API
SudokuStatus sudoku_step_from_json(const char * step_json,
                                   const struct SudokuPuzzle *puzzle,
                                   struct SudokuStep **step);

/// Writes a step's JSON form, which also has its words as data, its combinations and its Eureka
/// notation.
SUDOKU_API
SudokuStatus sudoku_step_json(const struct SudokuStep *step,
                              char * buffer,
                              size_t capacity,
                              size_t *needed_or_null);

/// The steps from the givens to the one solution, by the solver's techniques.
SUDOKU_API
SudokuStatus sudoku_puzzle_explain(const struct SudokuPuzzle *puzzle,
                                   const struct SudokuSolver *solver_or_null,
                                   struct SudokuExplanation **explanation);

/// Writes the same explanation as JSON.
SUDOKU_API
SudokuStatus sudoku_puzzle_explain_json(const struct SudokuPuzzle *puzzle,
                                        const struct SudokuSolver *solver_or_null,
                                        char * buffer,
                                        size_t capacity,
                                        size_t *needed_or_null);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_explanation_free(struct SudokuExplanation *explanation);

/// The start of a puzzle, with every candidate that its givens leave.
SUDOKU_API
SudokuStatus sudoku_position_new(const struct SudokuPuzzle *puzzle,
                                 struct SudokuPosition **position);

/// A position under a puzzle's rules. Both arrays have `length` items, one for each cell. `digits`
/// has the givens too, and 0 for an empty cell. With `candidates_or_null`, each empty cell keeps
/// only those of its candidates that are in it: bit d - 1 for digit d.
SUDOKU_API
SudokuStatus sudoku_position_from_digits(const struct SudokuPuzzle *puzzle,
                                         const uint8_t * digits,
                                         const uint32_t * candidates_or_null,
                                         size_t length,
                                         struct SudokuPosition **position);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_position_clone(const struct SudokuPosition *original,
                                   struct SudokuPosition **copy);

/// Frees it.
SUDOKU_API void sudoku_position_free(struct SudokuPosition *position);

/// Vouches that the placed digits lead to exactly one solution. Only then, and only in classic
/// sudoku, are unique rectangles and BUG+1 used.
SUDOKU_API SudokuStatus sudoku_position_set_known_unique(struct SudokuPosition *position);

/// A cell's digit, or 0, and its candidates: bit d - 1 for digit d.
SUDOKU_API
SudokuStatus sudoku_position_cell(const struct SudokuPosition *position,
                                  uint32_t row,
                                  uint32_t column,
                                  uint32_t *digit,
                                  uint32_t *candidates);

/// Whether every cell is filled, and no rule is broken.
SUDOKU_API
SudokuStatus sudoku_position_is_solved(const struct SudokuPosition *position,
                                       bool *solved);

/// Fills a cell with one of its candidates, which its peers then lose.
SUDOKU_API
SudokuStatus sudoku_position_place(struct SudokuPosition *position,
                                   uint32_t row,
                                   uint32_t column,
                                   uint32_t digit);

/// Takes away one of a cell's candidates.
SUDOKU_API
SudokuStatus sudoku_position_eliminate(struct SudokuPosition *position,
                                       uint32_t row,
                                       uint32_t column,
                                       uint32_t digit);

/// Makes a step's eliminations and placements, as far as they are still candidates.
SUDOKU_API
SudokuStatus sudoku_position_apply(struct SudokuPosition *position,
                                   const struct SudokuStep *step);

/// One step, by the simplest of the solver's techniques that changes anything, or NULL if none
/// does.
SUDOKU_API
SudokuStatus sudoku_position_next_step(const struct SudokuPosition *position,
                                       const struct SudokuSolver *solver_or_null,
                                       struct SudokuStep **step);

/// Every step that the solver's techniques find here, simplest first.
SUDOKU_API
SudokuStatus sudoku_position_all_steps(const struct SudokuPosition *position,
                                       const struct SudokuSolver *solver_or_null,
                                       struct SudokuSteps **steps);

/// The steps from here, until the grid is full or the solver's techniques find nothing.
SUDOKU_API
SudokuStatus sudoku_position_explain(const struct SudokuPosition *position,
                                     const struct SudokuSolver *solver_or_null,
                                     struct SudokuExplanation **explanation);

/// An estimate of a person's effort on a classic puzzle, from about 1 to 12. One more is about
/// twice the time. `score_version` counts from 1, and each gives the same scores for good.
SUDOKU_API
SudokuStatus sudoku_puzzle_score(const struct SudokuPuzzle *puzzle,
                                 const struct SudokuSolver *solver_or_null,
                                 uint32_t score_version,
                                 double *score);

/// The one puzzle that stands for all those equivalent to this classic one.
SUDOKU_API
SudokuStatus sudoku_puzzle_canonical(const struct SudokuPuzzle *puzzle,
                                     struct SudokuPuzzle **canonical);

/// Equivalent number `index` of `seed`: a puzzle that looks different and is solved by the same
/// reasoning. The same arguments give the same puzzle for good.
SUDOKU_API
SudokuStatus sudoku_puzzle_random_equivalent(const struct SudokuPuzzle *puzzle,
                                             const char * seed,
                                             uint64_t index,
                                             struct SudokuPuzzle **equivalent);

/// The puzzle less as many givens as can go while it keeps its one solution. It keeps the symmetry
/// that is named, if any. The seed, "0" by default, sets the order in which givens are tried.
SUDOKU_API
SudokuStatus sudoku_puzzle_minimise(const struct SudokuPuzzle *puzzle,
                                    const struct SudokuSolver *solver_or_null,
                                    const char * symmetry_or_null,
                                    const char * seed_or_null,
                                    struct SudokuPuzzle **minimal);

/// Whether removing any one given would leave more than one solution.
SUDOKU_API
SudokuStatus sudoku_puzzle_is_minimal(const struct SudokuPuzzle *puzzle,
                                      const struct SudokuSolver *solver_or_null,
                                      bool *minimal);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_results_free(struct SudokuResults *results);

/// Gives each puzzle's `solution`.
SUDOKU_API
SudokuStatus sudoku_batch_solve(const struct SudokuSolver *solver_or_null,
                                const struct SudokuPuzzle *const * puzzles,
                                size_t count,
                                struct SudokuResults **results);

/// Gives each puzzle's `solution_count`, which stops at `limit`.
SUDOKU_API
SudokuStatus sudoku_batch_count_solutions(const struct SudokuSolver *solver_or_null,
                                          const struct SudokuPuzzle *const * puzzles,
                                          size_t count,
                                          uint64_t limit,
                                          struct SudokuResults **results);

/// Gives each puzzle's `level`.
SUDOKU_API
SudokuStatus sudoku_batch_grade(const struct SudokuSolver *solver_or_null,
                                const struct SudokuPuzzle *const * puzzles,
                                size_t count,
                                struct SudokuResults **results);

/// Gives each classic puzzle's `score`.
SUDOKU_API
SudokuStatus sudoku_batch_score(const struct SudokuSolver *solver_or_null,
                                const struct SudokuPuzzle *const * puzzles,
                                size_t count,
                                uint32_t score_version,
                                struct SudokuResults **results);

/// Gives each puzzle's `explanation`, with its technique counts.
SUDOKU_API
SudokuStatus sudoku_batch_explain(const struct SudokuSolver *solver_or_null,
                                  const struct SudokuPuzzle *const * puzzles,
                                  size_t count,
                                  struct SudokuResults **results);

/// Gives the `puzzle` and the `solution` of `count` deals, from number `start` of the seed. Each is
/// just as `sudoku_dealer_deal` gives it. One call deals up to 10,000,000.
SUDOKU_API
SudokuStatus sudoku_batch_deal(const struct SudokuSolver *solver_or_null,
                               const struct SudokuDealer *dealer,
                               const char * seed_or_null,
                               uint64_t start,
                               size_t count,
                               struct SudokuResults **results);

/// Solves classic puzzles packed as 81 bytes each, 0 for a blank; `length` counts bytes. `buffer`
/// gets 81 bytes a row, which are 0 unless its solution is unique, and must not overlap `rows`.
/// `verdicts` gets one `SUDOKU_VERDICT_` value a row.
SUDOKU_API
SudokuStatus sudoku_batch_solve_rows(const struct SudokuSolver *solver_or_null,
                                     const uint8_t * rows,
                                     size_t length,
                                     uint8_t * buffer,
                                     size_t capacity,
                                     uint8_t * verdicts,
                                     size_t verdict_capacity);

/// Grades packed rows. `buffer` gets one byte a row: a `SUDOKU_LEVEL_` value or `SUDOKU_UNGRADED`.
SUDOKU_API
SudokuStatus sudoku_batch_grade_rows(const struct SudokuSolver *solver_or_null,
                                     const uint8_t * rows,
                                     size_t length,
                                     uint8_t * buffer,
                                     size_t capacity,
                                     uint8_t * verdicts,
                                     size_t verdict_capacity);

/// Finds the canonical forms of packed rows. `buffer` gets 81 bytes a row. Nothing is solved, so a
/// row's verdict is `SUDOKU_VERDICT_INVALID`, with 81 zeros, or else `SUDOKU_VERDICT_UNKNOWN`.
SUDOKU_API
SudokuStatus sudoku_batch_canonical_rows(const struct SudokuSolver *solver_or_null,
                                         const uint8_t * rows,
                                         size_t length,
                                         uint8_t * buffer,
                                         size_t capacity,
                                         uint8_t * verdicts,
                                         size_t verdict_capacity);

/// The key with this name: one character, or a browser's `key` or `code`, such as "ArrowLeft" or
/// "Digit5". Any other name is `SUDOKU_KEY_OTHER`.
SUDOKU_API SudokuStatus sudoku_key_from_name(const char * name, SudokuKey *key);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_change_free(struct SudokuChange *change);

/// Starts a game. The puzzle must have exactly one solution. Here and in loading and hints, a
/// solver gives only its budget and its flag, for that call alone.
SUDOKU_API
SudokuStatus sudoku_game_new(const struct SudokuPuzzle *puzzle,
                             const struct SudokuSolver *solver_or_null,
                             struct SudokuGame **game);

/// Brings back a saved game. `now` may be on a new clock, and the time away does not count.
SUDOKU_API
SudokuStatus sudoku_game_load(const char * save,
                              const struct SudokuSolver *solver_or_null,
                              uint64_t now,
                              struct SudokuGame **game);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_game_clone(const struct SudokuGame *original,
                               struct SudokuGame **copy);

/// Frees it.
SUDOKU_API void sudoku_game_free(struct SudokuGame *game);

/// Writes the whole game as one line of JSON. It does not hold the solution.
SUDOKU_API
SudokuStatus sudoku_game_save(struct SudokuGame *game,
                              uint64_t now,
                              char * buffer,
                              size_t capacity,
                              size_t *needed_or_null);

/// A copy of the game's puzzle.
SUDOKU_API
SudokuStatus sudoku_game_puzzle(const struct SudokuGame *game,
                                struct SudokuPuzzle **puzzle);

/// What to draw at `now`.
SUDOKU_API
SudokuStatus sudoku_game_view(struct SudokuGame *game,
                              uint64_t now,
                              struct SudokuGameView **view);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_game_view_free(struct SudokuGameView *view);

/// Writes the view as JSON.
SUDOKU_API
SudokuStatus sudoku_game_view_json(struct SudokuGame *game,
                                   uint64_t now,
                                   char * buffer,
                                   size_t capacity,
                                   size_t *needed_or_null);

/// The sheet as it looked just after a turn of the log, counted from 0. A turn that the log lacks
/// is out of range. The calls "game.log" and "game.statistics" have the rest.
SUDOKU_API
SudokuStatus sudoku_game_replay(const struct SudokuGame *game,
                                size_t turn,
                                struct SudokuSheetView **view);

/// Picks a cell.
SUDOKU_API
SudokuStatus sudoku_game_tap(struct SudokuGame *game,
                             uint32_t row,
                             uint32_t column,
                             struct SudokuChange **change_or_null);

/// Takes a tap, a toggle or a drag on a cell. With digit-first input a tap is a move, so use this.
SUDOKU_API
SudokuStatus sudoku_game_point(struct SudokuGame *game,
                               SudokuGesture gesture,
                               uint32_t row,
                               uint32_t column,
                               uint64_t now,
                               struct SudokuChange **change_or_null);

/// Takes a key press. Arrows move the pick, and digits write in it. N or Space switches between pen
/// and pencil, and Shift with a digit writes a note. Delete, Backspace and 0 erase. Ctrl+Z or
/// Command+Z undoes, and with Shift redoes. Other keys do nothing, unless the settings
/// choose the extended keys.
SUDOKU_API
SudokuStatus sudoku_game_key(struct SudokuGame *game,
                             SudokuKey key,
                             SudokuModifiers modifiers,
                             uint64_t now,
                             struct SudokuChange **change_or_null);

/// Takes a press of a button on the screen.
SUDOKU_API
SudokuStatus sudoku_game_button(struct SudokuGame *game,
                                SudokuButton button,
                                uint64_t now,
                                struct SudokuChange **change_or_null);

/// Takes a tap, a key or a button as JSON, such as `{"type": "key", "key": "5", "shift": true}`.
SUDOKU_API
SudokuStatus sudoku_game_input_json(struct SudokuGame *game,
                                    const char * json,
                                    uint64_t now,
                                    struct SudokuChange **change_or_null);

/// Writes a digit, and removes that note from the cell's peers. The cell's own digit empties it.
SUDOKU_API
SudokuStatus sudoku_game_pen(struct SudokuGame *game,
                             uint32_t row,
                             uint32_t column,
                             uint32_t digit,
                             uint64_t now,
                             struct SudokuChange **change_or_null);

/// Adds or removes a note. It replaces a pen digit.
SUDOKU_API
SudokuStatus sudoku_game_pencil(struct SudokuGame *game,
                                uint32_t row,
                                uint32_t column,
                                uint32_t digit,
                                uint64_t now,
                                struct SudokuChange **change_or_null);

/// Clears a cell's digit or all its notes.
SUDOKU_API
SudokuStatus sudoku_game_erase(struct SudokuGame *game,
                               uint32_t row,
                               uint32_t column,
                               uint64_t now,
                               struct SudokuChange **change_or_null);

/// Takes back the last move, with its side effects. There is no limit.
SUDOKU_API
SudokuStatus sudoku_game_undo(struct SudokuGame *game,
                              uint64_t now,
                              struct SudokuChange **change_or_null);

/// Reverses the last undo.
SUDOKU_API
SudokuStatus sudoku_game_redo(struct SudokuGame *game,
                              uint64_t now,
                              struct SudokuChange **change_or_null);

/// Stops the clock, until it is resumed or the next move.
SUDOKU_API SudokuStatus sudoku_game_pause(struct SudokuGame *game, uint64_t now);

/// Ends a pause.
SUDOKU_API SudokuStatus sudoku_game_resume(struct SudokuGame *game, uint64_t now);

/// Shows one more stage of the hint in the view. It points to a wrong digit if there is one, or
/// else leads to the next digit, or with step hints takes one step from the notes. It is the same
/// hint, counted once, until what it was worked from changes.
SUDOKU_API
SudokuStatus sudoku_game_hint(struct SudokuGame *game,
                              const struct SudokuSolver *solver_or_null);

/// Plays the hint as one move, asking for it first if need be: erases the wrong digit, writes the
/// next one, or changes the notes. It is not a move if no known technique applies.
SUDOKU_API
SudokuStatus sudoku_game_apply_hint(struct SudokuGame *game,
                                    const struct SudokuSolver *solver_or_null,
                                    uint64_t now,
                                    struct SudokuChange **change_or_null);

/// Counts the wrong digits. The view marks each as a mistake until it changes.
SUDOKU_API SudokuStatus sudoku_game_check(struct SudokuGame *game, size_t *mistakes_or_null);

/// Gives every cell without a digit all the notes that its peers leave, as one move.
SUDOKU_API
SudokuStatus sudoku_game_fill_notes(struct SudokuGame *game,
                                    uint64_t now,
                                    struct SudokuChange **change_or_null);

/// Gives up, and shows the answer in the view. This cannot be undone.
SUDOKU_API
SudokuStatus sudoku_game_show_answer(struct SudokuGame *game,
                                     uint64_t now,
                                     struct SudokuChange **change_or_null);

/// Makes a sheet with only the givens, which keeps `history_cap` moves for undo. SIZE_MAX is no
/// limit.
SUDOKU_API
SudokuStatus sudoku_sheet_new(const struct SudokuPuzzle *puzzle,
                              size_t history_cap,
                              struct SudokuSheet **sheet);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_sheet_clone(const struct SudokuSheet *original,
                                struct SudokuSheet **copy);

/// Frees it.
SUDOKU_API void sudoku_sheet_free(struct SudokuSheet *sheet);

/// Plays a pen, pencil, erase, undo or redo command.
SUDOKU_API
SudokuStatus sudoku_sheet_play(struct SudokuSheet *sheet,
                               const struct SudokuCommand *command,
                               struct SudokuChange **change_or_null);

/// Picks a cell.
SUDOKU_API
SudokuStatus sudoku_sheet_tap(struct SudokuSheet *sheet,
                              uint32_t row,
                              uint32_t column,
                              struct SudokuChange **change_or_null);

/// Takes a key press, as `sudoku_game_key` does.
SUDOKU_API
SudokuStatus sudoku_sheet_key(struct SudokuSheet *sheet,
                              SudokuKey key,
                              SudokuModifiers modifiers,
                              struct SudokuChange **change_or_null);

/// Takes a press of a button on the screen.
SUDOKU_API
SudokuStatus sudoku_sheet_button(struct SudokuSheet *sheet,
                                 SudokuButton button,
                                 struct SudokuChange **change_or_null);

/// Takes a tap, a key or a button as JSON, as `sudoku_game_input_json` does.
SUDOKU_API
SudokuStatus sudoku_sheet_input_json(struct SudokuSheet *sheet,
                                     const char * json,
                                     struct SudokuChange **change_or_null);

/// What to draw.
SUDOKU_API
SudokuStatus sudoku_sheet_view(const struct SudokuSheet *sheet,
                               struct SudokuSheetView **view);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_sheet_view_free(struct SudokuSheetView *view);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_table_view_free(struct SudokuTableView *view);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_race_result_free(struct SudokuRaceResult *result);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_outcome_free(struct SudokuOutcome *outcome);

/// Makes the options for classic races at `level`.
SUDOKU_API
SudokuStatus sudoku_table_options_new(SudokuLevel level,
                                      struct SudokuTableOptions **table_options);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_table_options_clone(const struct SudokuTableOptions *original,
                                        struct SudokuTableOptions **copy);

/// Frees it.
SUDOKU_API void sudoku_table_options_free(struct SudokuTableOptions *table_options);

/// Sets the kind of puzzle, as `sudoku_dealer_set_variant` does.
SUDOKU_API
SudokuStatus sudoku_table_options_set_variant(struct SudokuTableOptions *table_options,
                                              const char * variant);

/// Sets the host's display name. The default is their id.
SUDOKU_API
SudokuStatus sudoku_table_options_set_host_name(struct SudokuTableOptions *table_options,
                                                const char * name);

/// Fixes the randomness, for tests: whoever knows the seed knows every puzzle in advance. Without
/// the `entropy` feature a table needs one, so draw 64 hexadecimal digits from a secure source.
SUDOKU_API
SudokuStatus sudoku_table_options_set_seed(struct SudokuTableOptions *table_options,
                                           const char * seed);

/// Sets how many attempts a deal may take before its command is refused.
SUDOKU_API
SudokuStatus sudoku_table_options_set_deal_attempts(struct SudokuTableOptions *table_options,
                                                    uint64_t attempts);

/// Sets how many undo steps and log entries are kept for each racer. The default is 100,000.
SUDOKU_API
SudokuStatus sudoku_table_options_set_history_cap(struct SudokuTableOptions *table_options,
                                                  size_t history_cap);

/// Sets whether races are logged. By default they are.
SUDOKU_API
SudokuStatus sudoku_table_options_set_log(struct SudokuTableOptions *table_options,
                                          bool log);

/// Opens a table, with the person whose id is `host` seated.
SUDOKU_API
SudokuStatus sudoku_table_new(const struct SudokuTableOptions *table_options,
                              const char * host,
                              uint64_t now,
                              struct SudokuTable **table);

/// Brings back a saved table, with `now` on a new clock. Time down does not count, and everyone is
/// away with a fresh 60 s.
SUDOKU_API
SudokuStatus sudoku_table_restore(const char * snapshot,
                                  uint64_t now,
                                  struct SudokuTable **table);

/// The same, but whoever was connected still is: for moving a table between processes while its
/// connections stay up.
SUDOKU_API
SudokuStatus sudoku_table_restore_connected(const char * snapshot,
                                            uint64_t now,
                                            struct SudokuTable **table);

/// Restores a table, and then replays the `journal_json` of the outcomes since, in order. Entries
/// that the snapshot includes are skipped.
SUDOKU_API
SudokuStatus sudoku_table_recover(const char * snapshot,
                                  const char *const * journal,
                                  size_t count,
                                  uint64_t now,
                                  struct SudokuTable **table);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_table_clone(const struct SudokuTable *original,
                                struct SudokuTable **copy);

/// Frees it.
SUDOKU_API void sudoku_table_free(struct SudokuTable *table);

/// Writes the whole table as JSON. It holds the seed, the solution and every sheet, so it is for
/// the server's eyes only.
SUDOKU_API
SudokuStatus sudoku_table_save(struct SudokuTable *table,
                               uint64_t now,
                               char * buffer,
                               size_t capacity,
                               size_t *needed_or_null);

/// Takes a command from the person whose id is `who`; the caller must be sure that it is theirs.
///
/// A refusal is not an error of this call: it is in the outcome, beside the events of any deadlines
/// that had passed, so that those are never lost.
SUDOKU_API
SudokuStatus sudoku_table_handle(struct SudokuTable *table,
                                 const char * who,
                                 const struct SudokuCommand *command,
                                 uint64_t now,
                                 struct SudokuOutcome **outcome);

/// The same, for a command as JSON, such as a client's request. JSON that is not one is refused.
SUDOKU_API
SudokuStatus sudoku_table_handle_json(struct SudokuTable *table,
                                      const char * who,
                                      const char * json,
                                      uint64_t now,
                                      struct SudokuOutcome **outcome);

/// Applies the deadlines that have passed.
SUDOKU_API
SudokuStatus sudoku_table_tick(struct SudokuTable *table,
                               uint64_t now,
                               struct SudokuOutcome **outcome);

/// When a tick is next needed, or UINT64_MAX if none is. Any other call may change it.
SUDOKU_API
SudokuStatus sudoku_table_next_deadline(const struct SudokuTable *table,
                                        uint64_t *deadline);

/// What `who` may know. Someone who is not at the table sees what a watcher does.
SUDOKU_API
SudokuStatus sudoku_table_view(struct SudokuTable *table,
                               const char * who,
                               uint64_t now,
                               struct SudokuTableView **view);

/// Writes that view as JSON, to send to their client when it connects.
SUDOKU_API
SudokuStatus sudoku_table_view_json(struct SudokuTable *table,
                                    const char * who,
                                    uint64_t now,
                                    char * buffer,
                                    size_t capacity,
                                    size_t *needed_or_null);

/// The ids of everyone at the table, seated or watching, here or away.
SUDOKU_API
SudokuStatus sudoku_table_people(const struct SudokuTable *table,
                                 struct SudokuTexts **ids);

/// Has a deal stop, and its command refused, once `cancel` is raised. This is not saved.
SUDOKU_API
SudokuStatus sudoku_table_set_cancel(struct SudokuTable *table,
                                     const struct SudokuCancel *cancel);

/// Writes the timed log of the last race to end as JSON, or `null` if there is none. It holds every
/// racer's moves, so it is for the operator only.
SUDOKU_API
SudokuStatus sudoku_table_log_json(const struct SudokuTable *table,
                                   char * buffer,
                                   size_t capacity,
                                   size_t *needed_or_null);

/// Plays a log again at a new table, and gives how that race ends.
SUDOKU_API SudokuStatus sudoku_race_replay(const char * log, struct SudokuRaceResult **result);

/// Writes the JSON Schema of a race's commands, replies, events, views and logs.
SUDOKU_API SudokuStatus sudoku_race_schema(char * buffer, size_t capacity, size_t *needed_or_null);

/// Makes a client from the JSON of its player's view. `now` is on the player's own clock.
SUDOKU_API
SudokuStatus sudoku_race_client_new(const char * view_json,
                                    uint64_t now,
                                    struct SudokuRaceClient **client);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_race_client_clone(const struct SudokuRaceClient *original,
                                      struct SudokuRaceClient **copy);

/// Frees it.
SUDOKU_API void sudoku_race_client_free(struct SudokuRaceClient *client);

/// Takes a view, an event or a reply from the server. A repeat does no harm.
SUDOKU_API
SudokuStatus sudoku_race_client_receive(struct SudokuRaceClient *client,
                                        const char * message,
                                        uint64_t now);

/// Numbers a command. A move shows at once, and one that changes nothing gives no request.
SUDOKU_API
SudokuStatus sudoku_race_client_send(struct SudokuRaceClient *client,
                                     const struct SudokuCommand *command,
                                     struct SudokuTexts **requests);

/// Picks a cell. With digit-first input a tap is a move, so give it as JSON to get the request.
SUDOKU_API
SudokuStatus sudoku_race_client_tap(struct SudokuRaceClient *client,
                                    uint32_t row,
                                    uint32_t column);

/// Takes a key press, as `sudoku_game_key` does.
SUDOKU_API
SudokuStatus sudoku_race_client_key(struct SudokuRaceClient *client,
                                    SudokuKey key,
                                    SudokuModifiers modifiers,
                                    struct SudokuTexts **requests);

/// Takes a press of a button on the screen.
SUDOKU_API
SudokuStatus sudoku_race_client_button(struct SudokuRaceClient *client,
                                       SudokuButton button,
                                       struct SudokuTexts **requests);

/// Takes a tap, a key or a button as JSON, as `sudoku_game_input_json` does.
SUDOKU_API
SudokuStatus sudoku_race_client_input_json(struct SudokuRaceClient *client,
                                           const char * json,
                                           struct SudokuTexts **requests);

/// The requests with no answer yet, oldest first. Send them again after a reconnect.
SUDOKU_API
SudokuStatus sudoku_race_client_pending(const struct SudokuRaceClient *client,
                                        struct SudokuTexts **requests);

/// Whether it has missed something, and should be sent a new view.
SUDOKU_API
SudokuStatus sudoku_race_client_needs_view(const struct SudokuRaceClient *client,
                                           bool *needs);

/// What to draw at `now`, with the player's pending moves, pick and shading. A watcher's sheet has
/// the givens alone.
SUDOKU_API
SudokuStatus sudoku_race_client_table_view(struct SudokuRaceClient *client,
                                           uint64_t now,
                                           struct SudokuTableView **view);

/// Makes the default style.
SUDOKU_API SudokuStatus sudoku_style_new(struct SudokuStyle **style);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_style_clone(const struct SudokuStyle *original,
                                struct SudokuStyle **copy);

/// Frees it.
SUDOKU_API void sudoku_style_free(struct SudokuStyle *style);

/// Sets what stands for each digit: "digits", "numbers", "letters" or "colours", or the symbols
/// themselves, one character each or with commas between, as in "do,re,mi,#ff8800".
SUDOKU_API SudokuStatus sudoku_style_set_symbols(struct SudokuStyle *style, const char * symbols);

/// Sets how notes are shown: "digits" or "dots".
SUDOKU_API SudokuStatus sudoku_style_set_notes(struct SudokuStyle *style, const char * notes);

/// Chooses colour, or black and greys. By default an SVG is in colour and a book is not.
SUDOKU_API SudokuStatus sudoku_style_set_colour(struct SudokuStyle *style, bool colour);

/// Numbers the rows and columns, or not. By default only the picture of a step has numbers.
SUDOKU_API SudokuStatus sudoku_style_set_coordinates(struct SudokuStyle *style, bool coordinates);

/// Sets an SVG's width, up to 65,535 pixels. By default, and for 0, it follows from the grid's
/// size.
SUDOKU_API SudokuStatus sudoku_style_set_width(struct SudokuStyle *style, uint32_t pixels);

/// A puzzle as it is set: its rules and its givens.
SUDOKU_API
SudokuStatus sudoku_picture_new(const struct SudokuPuzzle *puzzle,
                                struct SudokuPicture **picture);

/// A puzzle with `digits` written in its empty cells: a player's progress, or the solution.
SUDOKU_API
SudokuStatus sudoku_picture_from_progress(const struct SudokuPuzzle *puzzle,
                                          const uint8_t * digits,
                                          size_t length,
                                          struct SudokuPicture **picture);

/// A position's digits and candidates, with a step that was found in it. With a puzzle, only its
/// givens are shown as given.
SUDOKU_API
SudokuStatus sudoku_picture_from_position(const struct SudokuPosition *position,
                                          const struct SudokuStep *step_or_null,
                                          const struct SudokuPuzzle *puzzle_or_null,
                                          struct SudokuPicture **picture);

/// What a solo player sees: digits, notes, clashes, shading and marks.
SUDOKU_API
SudokuStatus sudoku_picture_from_game(struct SudokuGame *game,
                                      struct SudokuPicture **picture);

/// What a sheet's player sees.
SUDOKU_API
SudokuStatus sudoku_picture_from_sheet(const struct SudokuSheet *sheet,
                                       struct SudokuPicture **picture);

/// What a racer or a watcher sees. There is nothing to draw in the lobby.
SUDOKU_API
SudokuStatus sudoku_picture_from_race_client(const struct SudokuRaceClient *client,
                                             struct SudokuPicture **picture);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_picture_clone(const struct SudokuPicture *original,
                                  struct SudokuPicture **copy);

/// Frees it.
SUDOKU_API void sudoku_picture_free(struct SudokuPicture *picture);

/// Sets the notes of each cell: bit d - 1 for digit d. Those of filled cells are not shown.
SUDOKU_API
SudokuStatus sudoku_picture_set_notes(struct SudokuPicture *picture,
                                      const uint32_t * notes,
                                      size_t length);

/// Sets a title, shown above the grid.
SUDOKU_API SudokuStatus sudoku_picture_set_title(struct SudokuPicture *picture, const char * title);

/// Sets a caption, shown below the grid in an SVG.
SUDOKU_API
SudokuStatus sudoku_picture_set_caption(struct SudokuPicture *picture,
                                        const char * caption);

/// Writes the picture as an SVG document.
SUDOKU_API
SudokuStatus sudoku_picture_svg(const struct SudokuPicture *picture,
                                const struct SudokuStyle *style_or_null,
                                char * buffer,
                                size_t capacity,
                                size_t *needed_or_null);

/// Makes the options of an untitled A4 book: two puzzles a page, with their levels and answers.
SUDOKU_API SudokuStatus sudoku_book_new(struct SudokuBook **book);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_book_clone(const struct SudokuBook *original,
                               struct SudokuBook **copy);

/// Frees it.
SUDOKU_API void sudoku_book_free(struct SudokuBook *book);

/// Sets the title, which has a page of its own and heads the others.
SUDOKU_API SudokuStatus sudoku_book_set_title(struct SudokuBook *book, const char * title);

/// Sets the line below the title.
SUDOKU_API SudokuStatus sudoku_book_set_subtitle(struct SudokuBook *book, const char * subtitle);

/// Sets the name at the foot of the title page.
SUDOKU_API SudokuStatus sudoku_book_set_author(struct SudokuBook *book, const char * author);

/// Sets whether a book with a title opens with a title page, its contents and its rules. It does by
/// default.
SUDOKU_API SudokuStatus sudoku_book_set_front_matter(struct SudokuBook *book, bool front_matter);

/// Sets the size of the pages: a name such as "a5" or "letter", or "6x9in" or "148x210mm".
SUDOKU_API SudokuStatus sudoku_book_set_page(struct SudokuBook *book, const char * page);

/// Sets the blank edge on all four sides: "15mm", which is the default, "2cm", "0.5in" or "36pt".
SUDOKU_API SudokuStatus sudoku_book_set_margin(struct SudokuBook *book, const char * margin);

/// Sets the extra margin for the binding, in the same units.
SUDOKU_API SudokuStatus sudoku_book_set_gutter(struct SudokuBook *book, const char * gutter);

/// Sets how many puzzles go on a page: 1, 2, 4 or 6.
SUDOKU_API SudokuStatus sudoku_book_set_per_page(struct SudokuBook *book, uint32_t per_page);

/// Sets the number of the first puzzle, as for a later volume.
SUDOKU_API
SudokuStatus sudoku_book_set_first_number(struct SudokuBook *book,
                                          uint32_t first_number);

/// Sets whether each puzzle is labelled with its level, as it is by default.
SUDOKU_API SudokuStatus sudoku_book_set_levels(struct SudokuBook *book, bool levels);

/// Sets whether puzzles are gathered into a section for each level, easiest first.
SUDOKU_API SudokuStatus sudoku_book_set_sections(struct SudokuBook *book, bool sections);

/// Sets whether the book ends with an answer key, as it does by default.
SUDOKU_API SudokuStatus sudoku_book_set_answers(struct SudokuBook *book, bool answers);

/// Sets how the grids are drawn.
SUDOKU_API
SudokuStatus sudoku_book_set_style(struct SudokuBook *book,
                                   const struct SudokuStyle *style);

/// Sets the budget for solving and grading each puzzle.
SUDOKU_API
SudokuStatus sudoku_book_set_solver(struct SudokuBook *book,
                                    const struct SudokuSolver *solver);

/// Adds the font in the bytes of a .ttf or .otf file, to be tried before the built-in ones. A bold
/// one is tried first for headings.
SUDOKU_API
SudokuStatus sudoku_book_add_font(struct SudokuBook *book,
                                  const uint8_t * font,
                                  size_t length,
                                  bool bold);

/// Sets the function that hears how many puzzles are done, or with NULL takes it away.
SUDOKU_API
SudokuStatus sudoku_book_set_progress(struct SudokuBook *book,
                                      SudokuProgressFunction progress_or_null,
                                      void *context_or_null);

/// Writes the book of these pictures as a PDF. The same input gives the same bytes. If the buffer is
/// too short, the handle keeps the PDF for the next call, so asking for its length first costs nothing.
SUDOKU_API
SudokuStatus sudoku_book_pdf(const struct SudokuBook *book,
                             const struct SudokuPicture *const * pictures,
                             size_t count,
                             uint8_t * buffer,
                             size_t capacity,
                             size_t *needed_or_null);

/// Makes a session with no objects.
SUDOKU_API SudokuStatus sudoku_session_new(struct SudokuSession **session);

/// Frees it, with all its objects.
SUDOKU_API void sudoku_session_free(struct SudokuSession *session);

/// Sets the flag that stops its calls, or with NULL takes it away.
SUDOKU_API
SudokuStatus sudoku_session_set_cancel(struct SudokuSession *session,
                                       const struct SudokuCancel *cancel_or_null);

/// Sets the function that hears how far its long calls have come, or with NULL takes it away.
SUDOKU_API
SudokuStatus sudoku_session_set_progress(struct SudokuSession *session,
                                         SudokuProgressFunction progress_or_null,
                                         void *context_or_null);

/// Answers a request, such as `{"call": "deal", "with": {"level": "hard"}}`. Only a few calls take
/// `bytes`. A request that fails is still SUDOKU_OK here: see the answer's `error_kind`.
SUDOKU_API
SudokuStatus sudoku_session_call(struct SudokuSession *session,
                                 const char * request,
                                 const uint8_t * bytes,
                                 size_t length,
                                 struct SudokuAnswer **answer);

/// Like `sudoku_session_call`, with a handle of yours in place of the request's "on".
SUDOKU_API
SudokuStatus sudoku_session_call_puzzle(struct SudokuSession *session,
                                        const struct SudokuPuzzle *puzzle,
                                        const char * request,
                                        struct SudokuAnswer **answer);

/// The same, on a position.
SUDOKU_API
SudokuStatus sudoku_session_call_position(struct SudokuSession *session,
                                          struct SudokuPosition *position,
                                          const char * request,
                                          struct SudokuAnswer **answer);

/// The same, on a game.
SUDOKU_API
SudokuStatus sudoku_session_call_game(struct SudokuSession *session,
                                      struct SudokuGame *game,
                                      const char * request,
                                      struct SudokuAnswer **answer);

/// The same, on a sheet.
SUDOKU_API
SudokuStatus sudoku_session_call_sheet(struct SudokuSession *session,
                                       struct SudokuSheet *sheet,
                                       const char * request,
                                       struct SudokuAnswer **answer);

/// The same, on a table.
SUDOKU_API
SudokuStatus sudoku_session_call_table(struct SudokuSession *session,
                                       struct SudokuTable *table,
                                       const char * request,
                                       struct SudokuAnswer **answer);

/// The same, on a race client.
SUDOKU_API
SudokuStatus sudoku_session_call_race_client(struct SudokuSession *session,
                                             struct SudokuRaceClient *client,
                                             const char * request,
                                             struct SudokuAnswer **answer);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_answer_free(struct SudokuAnswer *answer);

/// Makes a record of a puzzle and nothing else.
SUDOKU_API
SudokuStatus sudoku_record_new(const struct SudokuPuzzle *puzzle,
                               struct SudokuRecord **record);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_record_clone(const struct SudokuRecord *original,
                                 struct SudokuRecord **copy);

/// Frees it.
SUDOKU_API void sudoku_record_free(struct SudokuRecord *record);

/// Sets a field by name, such as "title". Empty text removes it.
SUDOKU_API
SudokuStatus sudoku_record_set_field(struct SudokuRecord *record,
                                     const char * field,
                                     const char * words);

/// Sets the player's digits, a byte for each cell. They may repeat the givens.
SUDOKU_API
SudokuStatus sudoku_record_set_progress(struct SudokuRecord *record,
                                        const uint8_t * digits,
                                        size_t length);

/// Sets each cell's candidates: bit d - 1 for digit d.
SUDOKU_API
SudokuStatus sudoku_record_set_candidates(struct SudokuRecord *record,
                                          const uint32_t * candidates,
                                          size_t length);

/// What it holds.
SUDOKU_API
SudokuStatus sudoku_record_view(const struct SudokuRecord *record,
                                struct SudokuRecordView **view);

/// Frees the struct and all that it points to.
SUDOKU_API void sudoku_record_view_free(struct SudokuRecordView *view);

/// Where the player stands, ready to be explained. It proves that the puzzle has one solution, and
/// that the player's digits and candidates have not left it.
SUDOKU_API
SudokuStatus sudoku_record_position(const struct SudokuRecord *record,
                                    const struct SudokuSolver *solver_or_null,
                                    struct SudokuPosition **position);

/// Makes the default options, with which the encoding and the format are detected.
SUDOKU_API SudokuStatus sudoku_read_options_new(struct SudokuReadOptions **read_options);

/// Makes an independent copy.
SUDOKU_API
SudokuStatus sudoku_read_options_clone(const struct SudokuReadOptions *original,
                                       struct SudokuReadOptions **copy);

/// Frees it.
SUDOKU_API void sudoku_read_options_free(struct SudokuReadOptions *read_options);

/// Names the format, which settles what detection has to guess.
SUDOKU_API
SudokuStatus sudoku_read_options_set_format(struct SudokuReadOptions *read_options,
                                            const char * format);

/// Names the column of a table that holds the puzzles.
SUDOKU_API
SudokuStatus sudoku_read_options_set_column(struct SudokuReadOptions *read_options,
                                            const char * heading);

/// Gives this puzzle's rules to every puzzle that the file has no rules for.
SUDOKU_API
SudokuStatus sudoku_read_options_set_rules(struct SudokuReadOptions *read_options,
                                           const struct SudokuPuzzle *puzzle);

/// The same, for a variant that needs no layout, such as "3x2" or "9+diagonal".
SUDOKU_API
SudokuStatus sudoku_read_options_set_variant(struct SudokuReadOptions *read_options,
                                             const char * variant);

/// Says that the input may pause to wait for an answer, as a pipe can. A grid is then taken as soon
/// as its last row arrives.
SUDOKU_API
SudokuStatus sudoku_read_options_set_live(struct SudokuReadOptions *read_options,
                                          bool live);

/// Makes a reader that streams a file from a function, which it keeps with `context_or_null`.
SUDOKU_API
SudokuStatus sudoku_reader_new(const struct SudokuReadOptions *read_options_or_null,
                               SudokuReadFunction read,
                               void *context_or_null,
                               struct SudokuReader **reader);

/// Makes a reader of a copy of a file's bytes, which may be UTF-8 or UTF-16.
SUDOKU_API
SudokuStatus sudoku_reader_from_bytes(const struct SudokuReadOptions *read_options_or_null,
                                      const uint8_t * file,
                                      size_t length,
                                      struct SudokuReader **reader);

/// Frees it.
SUDOKU_API void sudoku_reader_free(struct SudokuReader *reader);

/// Gives the next record, or NULL at the end of the file. A damaged one is `SUDOKU_ERROR_INVALID`,
/// with its line and cause in the message, and the next call goes on after it. After
/// `SUDOKU_ERROR_IO`, nothing more is read.
SUDOKU_API
SudokuStatus sudoku_reader_next(struct SudokuReader *reader,
                                struct SudokuRecord **record);

/// Makes a writer of a format, such as "sdk" or "csv". It streams the file to a function, which it
/// keeps with `context_or_null`.
SUDOKU_API
SudokuStatus sudoku_writer_new(const char * format,
                               SudokuWriteFunction write,
                               void *context_or_null,
                               struct SudokuWriter **writer);

/// Frees it. That does not finish the file.
SUDOKU_API void sudoku_writer_free(struct SudokuWriter *writer);

/// Writes one record. One whose rules the format cannot hold is `SUDOKU_ERROR_UNSUPPORTED`, and the
/// file can go on without it. After `SUDOKU_ERROR_IO`, nothing more is written.
SUDOKU_API
SudokuStatus sudoku_writer_write(struct SudokuWriter *writer,
                                 const struct SudokuRecord *record);

/// Completes the file, which fails if any of it could not be written. The writer can then only be
/// freed.
SUDOKU_API SudokuStatus sudoku_writer_finish(struct SudokuWriter *writer);

/// Writes the whole file that a writer of `format` would make of these records.
SUDOKU_API
SudokuStatus sudoku_records_text(const struct SudokuRecord *const * records,
                                 size_t count,
                                 const char * format,
                                 char * buffer,
                                 size_t capacity,
                                 size_t *needed_or_null);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SUDOKU_H */
