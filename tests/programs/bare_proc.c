/* Preloaded, it makes /proc look as it does in some sandboxes: every status file loses the lines
   that begin with $HIDDEN. That of a process named "secret" cannot be opened. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

int open64(const char *path, int flags, ...) {
    const char *hidden = getenv("HIDDEN");
    char line[4096];
    va_list rest;
    va_start(rest, flags);
    int file = openat(AT_FDCWD, path, flags, va_arg(rest, int));
    va_end(rest);
    if (file < 0 || strncmp(path, "/proc/", 6) != 0 || !strstr(path, "/status")) return file;

    int copy = memfd_create("status", MFD_CLOEXEC);
    FILE *status = fdopen(file, "r");
    int is_secret = 0;
    while (fgets(line, sizeof line, status)) {
        is_secret |= strcmp(line, "Name:\tsecret\n") == 0;
        if (strncmp(line, hidden, strlen(hidden)) != 0) dprintf(copy, "%s", line);
    }
    fclose(status);
    if (is_secret) return close(copy), -1;
    lseek(copy, 0, SEEK_SET);
    return copy;
}
