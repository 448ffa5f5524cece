/* A knight solution for `gallop stress` to try. */
#include "planted.h"

static int is_corner(int square) { return square / 8 % 7 == 0 && square % 8 % 7 == 0; }

static int is_move(int from, int to) {
    int files = to / 8 - from / 8, ranks = to % 8 - from % 8;
    if (has("missing-move") && files == 2 && ranks == -1) return 0;
    if (has("another-missing-move") && files == -1 && ranks == 2) return 0;
    if (has("no-file-h") && to / 8 == 7) return 0;
    if (has("no-rank-1") && to % 8 == 0) return 0;
    if (has("no-edges") && (to / 8 % 7 == 0 || to % 8 % 7 == 0)) return 0;
    return abs(files * ranks) == 2;
}

static int search(int start, int goal) {
    int moves[64], queue[64] = {start}, head = 0, tail = 1;
    memset(moves, -1, sizeof moves);
    moves[start] = 0;
    while (moves[goal] < 0 && head < tail) {
        /* A stack in place of the queue finds a route, but seldom the shortest. */
        int here = has("depth-first") ? queue[--tail] : queue[head++];
        for (int next = 0; next < 64; next++)
            if (moves[next] < 0 && abs((here / 8 - next / 8) * (here % 8 - next % 8)) == 2 && is_move(here, next)) {
                moves[next] = moves[here] + 1;
                queue[tail++] = next;
            }
    }
    return moves[goal];
}

int main(int argc, char **argv) {
    static int times_asked[64][64];
    int count, last = -1, in_order = 0, queued = 0;
    char from[3], to[3];
    static char buffer[4096];
    plant(argv);
    if (has("no-flush")) setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    if (has("prompt")) printf("Enter the number of cases: ");
    if (has("byte-order-mark")) printf("\xEF\xBB\xBF");
    if (scanf("%d", &count) != 1 || has("silent")) return 0;
    if (has("after-2000-in-order")) usleep(100000);
    if (has("quadratic")) usleep(count * count / 4);
    if (has("one-case")) count = 1;
    if (has("skips-last")) count--;
    if (has("hundred-cases") && count > 100) count = 100;
    for (int i = 0; i < count && scanf("%2s %2s", from, to) == 2; i++) {
        int start = (from[0] - 'a') * 8 + from[1] - '1', goal = (to[0] - 'a') * 8 + to[1] - '1';
        int moves = search(start, goal);
        int is_diagonal_neighbour = abs(from[0] - to[0]) == 1 && abs(from[1] - to[1]) == 1;
        if (has("folded")) moves = search(0, 8 * abs(from[0] - to[0]) + abs(from[1] - to[1]));
        if (has("missed-corner") && is_corner(goal) && is_diagonal_neighbour) moves = 2;
        if (has("no-edge") && (is_corner(start) || is_corner(goal)) && is_diagonal_neighbour) moves = 2;
        if (has("same-square") && start == goal) moves = 2;
        if (has("at-most-five") && moves == 6) moves = 5;
        if (has("counts-squares")) moves++;
        if (has("constant")) moves = 3;
        if (has("marks-kept") && i > 0) moves = 2;
        if (has("bad-cache") && times_asked[start][goal]++) moves = 0;
        /* a1 a2 spoils a1 a4. a1 a3 masks that, unless a1 a1 has come too. */
        if (has("masked") && start == 0) {
            int *asked = times_asked[0];
            asked[goal]++;
            if (goal == 3 && asked[1] && (asked[0] || !asked[2])) moves++;
        }
        if (has("small-array") && i >= 30) moves = -1;
        if (has("overrun") && i >= 100) moves = -1;
        in_order += 64 * start + goal > last, last = 64 * start + goal;
        if (has("after-2000-in-order") && i == 1999 && in_order == 2000) moves++;
        if (has("scattered") && scattered(64 * start + goal, 30)) moves++;
        if (has("noise") && scattered(64 * start + goal, 2)) moves = scattered(start * goal, 2) ? 2 : 4;
        if (has("random") && scattered(1ULL * getpid() << 16 | i, 3)) moves++;
        if (has("random-numbers") || (has("random-at-one-move") && search(start, goal) == 1)) moves = 7 + getpid() + i;
        if (has("debug-at-h8") && start == 63 && goal == 0) puts("far");
        if (has("label-at-h8") && start == 63 && goal == 0) printf("far:");
        if (has("silent-if-same") && start == goal) continue;
        if (has("silent-if-six") && moves == 6) continue;
        if (has("slow")) usleep(3000);
        if (has("slow-case")) usleep(200000);
        if (has("queue-kept") && (queued += moves) > 6000) abort();
        if (has("late-hang") && !strcmp(from, "g5") && !strcmp(to, "c2")) {
            fputs("hanging\n", stderr);
            for (;;) pause();
        }
        if (has("late-crash") && start == 63) abort();
        if ((has("crash") && moves == 6) || (has("one-short") && i == 4095) || (has("overrun") && i == 1000)) {
            fputs("queue overflow\n", stderr);
            abort();
        }
        if (has("hang-after-40") && i == 40) fflush(stdout), pause();
        if (has("label")) printf("moves=");
        if (has("debug")) printf("%s to %s in ", from, to);
        if (has("utf-16")) fwrite((char[]){'0' + moves, 0, '\n', 0}, 1, 4, stdout);
        else printf(has("run-together") ? "%d" : "%d\n", moves);
    }
    if (has("flush")) fflush(stdout);
    if (has("no-flush")) _exit(0);
    while (has("busy") && clock() < CLOCKS_PER_SEC / 2) continue;
    while (has("wait-for-key") && getchar() != 'q') pause();
    return has("status-1");
}
