#include "store.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *store_read(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    struct stat status;
    char *text = fstat(fileno(file), &status) ? NULL : calloc((size_t)status.st_size + 1, 1);
    if (text && fread(text, 1, (size_t)status.st_size, file) < (size_t)status.st_size) {
        free(text);
        text = NULL;
    }
    int cause = errno;
    fclose(file);
    errno = cause;
    return text;
}

static bool write_all(int file, const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(file, text, left);
        if (written < 0) return false;
        text += written;
        left -= (size_t)written;
    }
    return fsync(file) == 0;
}

bool store_write(const char *path, const char *text) {
    /* The draft is beside the file, because a rename is atomic only within one file system. */
    size_t length = strlen(path) + sizeof ".XXXXXX";
    char *draft = malloc(length);
    if (!draft) return false;
    snprintf(draft, length, "%s.XXXXXX", path);

    int file = mkstemp(draft);
    bool stored = file >= 0 && write_all(file, text);
    if (file >= 0) stored = close(file) == 0 && stored && rename(draft, path) == 0;
    int cause = errno;
    if (file >= 0 && !stored) unlink(draft);
    free(draft);
    errno = cause;
    return stored;
}
