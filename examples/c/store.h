/* The save file. */
#ifndef STORE_H
#define STORE_H

#include <stdbool.h>

/* The whole file, which the caller frees. NULL with errno set if it cannot be read. */
char *store_read(const char *path);

/* Replaces the file in one step, so that a crash leaves the old text or the new. Sets errno and
 * returns false if it cannot. */
bool store_write(const char *path, const char *text);

#endif
