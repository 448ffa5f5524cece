/* A maze solution for `gallop stress` to try. */
#include "planted.h"

static int down[8] = {-1, 1, 1, -1}, right[8] = {1, 1, -1, -1}, directions = 4, low = 1, high = 9;
static int stones[256], walk[1000000], length, goal, cap = 50000;
static int closed_row = -9, closed_column = -9;
static int prints_back = 1, keeps_dead_ends = 1, picks_up = 1, start_has_stone = 1;

/* A square is 16 * row + column. */
static int arrive(int square) {
    walk[length++] = square;
    return square == goal || length > cap + 1;
}

static int explore(int square) {
    static long visits;
    int before = length;
    if (length == 0) visits = 0;
    if (arrive(square)) return 1;
    if (++visits > cap) return length = cap + 2;
    stones[square] = start_has_stone || before > 0;
    for (int i = 0; i < directions; i++) {
        int row = square / 16 + down[i], column = square % 16 + right[i], next = 16 * row + column;
        int is_free = row >= low && row <= high && column >= low && column <= high && !stones[next];
        if (row == closed_row || column == closed_column) continue;
        if (is_free && (explore(next) || (prints_back && arrive(square)))) return 1;
    }
    if (!keeps_dead_ends) length = before;
    stones[square] = !picks_up;
    return 0;
}

/* A suite prints millions of squares, and printf would take most of its time. */
static void print_square(int square, const char *after) {
    static char names[256][8];
    if (!names[square][0]) sprintf(names[square], "(%d,%d)", square / 16 % 16, square % 16);
    for (const char *at = names[square]; *at; at++) putchar_unlocked(*at);
    while (*after) putchar_unlocked(*after++);
}

int main(int argc, char **argv) {
    static char has_given_up[10][10];
    int count, a, b, c, d;
    plant(argv);
    if (has("swapped-directions")) down[2] = -1, down[3] = 1;
    if (has("knight-moves")) {
        memcpy(down, (int[]){-2, -1, 1, 2, 2, 1, -1, -2}, sizeof down);
        memcpy(right, (int[]){1, 2, 2, 1, -1, -2, -2, -1}, sizeof right);
        directions = 8;
    }
    if (has("three-directions")) directions = 3;
    if (has("row-0")) low = 0;
    if (has("no-row-9")) high = 8;
    if (has("no-top")) closed_row = 1;
    if (has("no-bottom")) closed_row = 9;
    if (has("no-left")) closed_column = 1;
    if (has("no-right")) closed_column = 9;
    if (has("small-cap")) cap = 5000;
    if (has("no-cap")) cap = 60000; /* A walk that long shows as much as a whole one. */
    if (has("large-cap")) cap = 100000;
    keeps_dead_ends = !has("only-path"), prints_back = keeps_dead_ends && !has("no-step-back");
    picks_up = !has("never-picked-up"), start_has_stone = !has("bare-start");
    if (scanf("%d", &count) != 1) return 1;
    if (has("skips-last")) count--;
    for (int i = 0; i < count && scanf(" (%d,%d) (%d,%d)", &a, &b, &c, &d) == 4; i++) {
        int is_scattered = scattered(((a * 10 + b) * 10 + c) * 10 + d, 25);
        const char *comma = has("no-commas") ? " " : has("no-spaces") ? "," : ", ";
        if (has("crash-at-5") && a == 5) abort();
        if (i > 0 && !has("no-blank-line")) puts("");
        if ((a + b + c + d) % 2 && has("slow-fail")) usleep(100000);
        if ((a + b + c + d) % 2 && has("one-square-for-fail")) {
            printf("(%d,%d)\n", c, d);
            continue;
        }
        if (((a + b + c + d) % 2 && !has("no-fail")) || (has("scattered-fail") && is_scattered)) {
            puts("fail");
            continue;
        }
        /* A walk to the other colour never arrives, so one try answers all such goals from a start.
           That fails with moves that change colour, an earlier case's stones, or a walk from the goal. */
        int is_hopeless = (a + b + c + d) % 2 && !has("knight-moves") && !has("stones-left") && !has("from-goal");
        if (is_hopeless && has_given_up[a][b]) {
            puts("more than 50000 steps");
            continue;
        }
        if (!has("stones-left")) memset(stones, 0, sizeof stones);
        length = 0, goal = has("from-goal") ? 16 * a + b : 16 * c + d;
        if (!explore(has("from-goal") ? 16 * c + d : 16 * a + b)) puts("fail");
        else if (length > cap + 1 && has("hang-at-cap")) pause();
        else if (length > cap + 1 && !has("no-cap")) {
            puts("more than 50000 steps");
            if (is_hopeless) has_given_up[a][b] = 1;
        } else {
            if (has("scattered-square") && is_scattered) walk[length / 2] += 1 + a % 2 * 15;
            for (int front = 0, back = length - 1; has("backwards") && front < back; front++, back--) {
                int square = walk[front];
                walk[front] = walk[back], walk[back] = square;
            }
            if (has("no-goal") && length > 1) length--;
            if (has("past-goal")) walk[length] = walk[length > 1 ? length - 2 : 0], length++;
            for (int step = has("no-start"); step < length; step++)
                print_square(walk[step], step + 1 < length || has("trailing-comma") ? comma : "");
            puts("");
        }
    }
    if (has("trailing-blank-line")) puts("");
    return 0;
}
