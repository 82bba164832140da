/* Runs one of the scenario files that the other languages' tests run too: `scenario FILE`. Each
 * request in it is followed by its reply. */
#include "check.h"

static bool read_line(FILE *file, char *line, int capacity) {
    if (!fgets(line, capacity, file)) return false;
    line[strcspn(line, "\r\n")] = '\0';
    return true;
}

int main(int count, char **arguments) {
    static char request[1 << 20], reply[1 << 20];
    FILE *file = count == 2 ? fopen(arguments[1], "r") : NULL;
    CHECK(file != NULL);
    SudokuSession *session;
    OK(sudoku_session_new(&session));
    int lines = 0;
    while (read_line(file, request, sizeof request) && read_line(file, reply, sizeof reply)) {
        SudokuAnswer *answer;
        OK(sudoku_session_call(session, request, NULL, 0, &answer));
        check_at(strcmp(answer->json, reply) == 0, answer->json, arguments[1], lines += 2);
        sudoku_answer_free(answer);
    }
    fclose(file);
    sudoku_session_free(session);
    printf("%d\n", lines);
    return 0;
}
