/* A solver whose threads have started still works, and can be freed, in a forked child. */
#define _POSIX_C_SOURCE 200809L
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

static void grade_some(const SudokuSolver *solver) {
    SudokuPuzzle *puzzle = parsed(SMALL);
    SudokuResults *results;
    OK(sudoku_batch_grade(solver, (const SudokuPuzzle *[]){puzzle, puzzle, puzzle}, 3, &results));
    CHECK(results->items[2]->level == SUDOKU_LEVEL_EASY);
    sudoku_results_free(results);
    sudoku_puzzle_free(puzzle);
}

int main(void) {
    SudokuSolver *solver;
    OK(sudoku_solver_new(&solver));
    OK(sudoku_solver_set_threads(solver, 2));
    grade_some(solver);
    pid_t child = fork();
    CHECK(child >= 0);
    alarm(120);
    grade_some(solver);
    grade_some(NULL);
    sudoku_solver_free(solver);
    int status = 0;
    CHECK(child == 0 || (waitpid(child, &status, 0) == child && status == 0));
    return 0;
}
