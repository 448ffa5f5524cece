/* Lets a test plant faults in a solution, by naming them as its arguments. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static char **planted;

/* Takes the arguments. FAULTS lists the names that the source tests for, each between spaces. */
static void plant(char **argv) {
    planted = argv;
    for (char **name = planted + 1; *name; name++) {
        char spaced[64];
        snprintf(spaced, sizeof spaced, " %s ", *name);
        if (**name && !strstr(FAULTS, spaced)) {
            fprintf(stderr, "no fault is called %s\n", *name);
            exit(2);
        }
    }
}

static int is_planted(const char *fault) {
    for (char **name = planted + 1; *name; name++)
        if (strcmp(*name, fault) == 0) return 1;
    return 0;
}

/* Each use looks its fault up once, since most stand in inner loops. */
#define has(fault) ({ static int known = -1; known < 0 ? known = is_planted(fault) : known; })

/* True for about one key in `odds`, with no pattern, and the same on every run. */
static int scattered(unsigned long long key, int odds) {
    for (int round = 0; round < 3; round++) key = (key ^ key >> 29) * 0xBF58476D1CE4E5B9 + 1;
    return (key >> 32) % odds == 0;
}
