/* A ryuma solution for `gallop stress` to try. */
#include "planted.h"

static int moves(long long a, long long b, long long c, long long d) {
    long long rows = c - a, columns = d - b, distance = llabs(rows) + llabs(columns);
    long long off_a = llabs(rows + columns), off_b = llabs(rows - columns);
    int is_diagonal = off_a == 0 || off_b == 0, is_same_colour = off_a % 2 == 0;
    int jump = 3, two_jumps = 6, jump_after = 3;

    if (has("remainder-sign")) is_same_colour = (rows + columns) % 2 != 1;
    if (has("remainder-of-start")) is_same_colour = (a - b) % 2 == (c - d) % 2;
    if (has("remainder-of-each")) is_same_colour = rows % 2 == columns % 2;
    if (has("both-even")) is_same_colour = rows % 2 == 0 && columns % 2 == 0;
    if (has("no-brackets")) is_same_colour = rows + (columns & 1) == 0;
    if (has("no-colour")) is_same_colour = 0;
    if (has("any-colour")) is_same_colour = 1;
    if (has("no-a")) is_diagonal = off_b == 0;
    if (has("no-b")) is_diagonal = off_a == 0;
    if (has("mirrored-b")) is_diagonal = off_a == 0 || llabs(a - b) == llabs(c - d);
    if (has("colour-in-one")) is_diagonal = is_same_colour;
    if (has("no-a-plus-c")) off_a = 99;
    if (has("no-b-plus-c")) off_b = 99;
    if (has("no-abs")) off_b = rows - columns;
    if (has("extra-abs")) off_b = llabs(llabs(a - b) - llabs(c - d));
    if (has("float")) is_diagonal = (float)llabs(rows) == (float)llabs(columns);
    if (has("32-bit-product")) is_diagonal = (unsigned)(rows * rows) == (unsigned)(columns * columns);
    if (has("32-bit-sum")) is_same_colour = (int)(a + b + c + d) % 2 != 1;
    if (has("no-c")) jump = 0;
    if (has("jump-2")) jump = 2;
    if (has("jump-4")) jump = 4;
    if (has("square-jump") && llabs(rows) <= 3 && llabs(columns) <= 3) jump = 6;
    if (has("no-c-plus-c")) two_jumps = 0;
    if (has("no-jumps-up") && rows < 0 && columns == 0) two_jumps = 0;
    if (has("two-jumps-5")) two_jumps = 5;
    if (has("two-jumps-7")) two_jumps = 7;
    if (has("jump-after-2")) jump_after = 2;
    if (has("jump-after-5")) jump_after = 5;

    if (distance == 0 && !has("no-same-square")) return 0;
    if (has("colour-first") && is_same_colour) return 2;
    if (is_diagonal || distance <= jump) return 1;
    return is_same_colour || distance <= two_jumps || off_a <= jump_after || off_b <= jump_after ? 2 : 3;
}

static void fill(long megabytes, int milliseconds) {
    volatile char *memory = malloc(megabytes << 20);
    for (long at = 0; at < megabytes << 20; at += 4096) memory[at] = 1;
    usleep(1000 * milliseconds);
}

int main(int argc, char **argv) {
    long long a, b, c, d;
    plant(argv);
    /* Many cases in one input let a test ask `gallop check` for a diagnosis in one run. */
    while (scanf("%lld %lld %lld %lld", &a, &b, &c, &d) == 4) {
        int slip = has("scattered") && scattered(((a * 31 + b) * 31 + c) * 31 + d, 10);
        /* On few cases, so that a judge that lets them pass still ends soon. */
        if (a == c && b == d) {
            if (has("just-over-memory")) fill(1040, 100);
            if (has("endless-memory")) fill(2000, 0);
            if (has("late-with-memory")) fill(600, 300);
        }
        if (has("crash-when-far") && c - a > 1000) fputs("too far\n", stderr), abort();
        if (has("crash-at-the-end") && llabs(c - a) > 900000000) abort();
        if (has("hang-when-far") && c - a > 1000) pause();
        if (has("word-when-far") && c - a > 1000) puts("far");
        if (has("no-else") && a == c && b == d) puts("0");
        if (has("debug-lines") && (a != c || b != d)) printf("%lld\n%lld\n", c - a, d - b);
        if (has("debug-when-far") && c - a > 1000) puts("7");
        printf("%d\n", moves(a, b, c, d) + slip + has("counts-squares"));
    }
    return 0;
}
