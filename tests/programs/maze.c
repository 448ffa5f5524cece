/* A maze solution for `gallop stress` to try. An argument plants the fault of that name. */
#include <stdio.h>
#include <string.h>

static const char *planted = "";

static int has(const char *fault) { return strcmp(planted, fault) == 0; }

static int down[] = {-1, 1, 1, -1}, right[] = {1, 1, -1, -1};
static int stones[100], walk[50002], length, goal;

/* A square is 10 * row + column. */
static int arrive(int square) {
    walk[length++] = square;
    return square == goal || length > 50001;
}

static int explore(int square) {
    if (arrive(square)) return 1;
    stones[square] = 1;
    for (int i = 0; i < 4; i++) {
        int next = square + 10 * down[i] + right[i];
        int is_free = next > 10 && next < 100 && next % 10 != 0 && !stones[next];
        if (is_free && (explore(next) || arrive(square))) return 1;
    }
    return stones[square] = 0;
}

int main(int argc, char **argv) {
    int count, a, b, c, d;
    if (argc > 1) planted = argv[1];
    if (has("swapped-directions")) down[2] = -1, down[3] = 1;
    if (scanf("%d", &count) != 1) return 1;
    for (int i = 0; i < count && scanf(" (%d,%d) (%d,%d)", &a, &b, &c, &d) == 4; i++) {
        if (i > 0 && !has("no-blank-line")) puts("");
        if ((a + b + c + d) % 2 && !has("no-fail")) {
            puts("fail");
            continue;
        }
        if (!has("stones-left")) memset(stones, 0, sizeof stones);
        length = 0, goal = 10 * c + d;
        explore(10 * a + b);
        if (length > 50001) puts("more than 50000 steps");
        else
            for (int step = 0; step < length; step++)
                printf("(%d,%d)%s", walk[step] / 10, walk[step] % 10, step + 1 < length ? ", " : "\n");
    }
    if (has("trailing-blank-line")) puts("");
    return 0;
}
