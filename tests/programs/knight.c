/* A knight solution for `gallop stress` to try. An argument plants the fault of that name. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *planted = "";

static int has(const char *fault) { return strcmp(planted, fault) == 0; }

static int is_corner(int square) { return square / 8 % 7 == 0 && square % 8 % 7 == 0; }

static int search(int start, int goal) {
    int moves[64], queue[64] = {start}, head = 0, tail = 1;
    memset(moves, -1, sizeof moves);
    moves[start] = 0;
    while (moves[goal] < 0) {
        int here = queue[head++];
        for (int next = 0; next < 64; next++)
            if (moves[next] < 0 && abs((here / 8 - next / 8) * (here % 8 - next % 8)) == 2) {
                moves[next] = moves[here] + 1;
                queue[tail++] = next;
            }
    }
    return moves[goal];
}

int main(int argc, char **argv) {
    int count;
    char from[3], to[3];
    if (argc > 1) planted = argv[1];
    if (scanf("%d", &count) != 1) return 1;
    for (int i = 0; i < count && scanf("%2s %2s", from, to) == 2; i++) {
        int start = (from[0] - 'a') * 8 + from[1] - '1', goal = (to[0] - 'a') * 8 + to[1] - '1';
        int moves = search(start, goal);
        int is_diagonal_neighbour = abs(from[0] - to[0]) == 1 && abs(from[1] - to[1]) == 1;
        if (has("missed-corner") && is_corner(goal) && is_diagonal_neighbour) moves = 2;
        if (has("late-hang") && !strcmp(from, "g5") && !strcmp(to, "c2")) {
            fputs("hanging\n", stderr);
            for (;;) pause();
        }
        if (has("small-array") && i >= 30) moves = -1;
        if (has("crash") && moves == 6) {
            fputs("queue overflow\n", stderr);
            abort();
        }
        printf("%d\n", moves);
    }
    return 0;
}
