/* A ryuma solution for `gallop stress` to try. An argument plants the fault of that name. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *planted = "";

static int has(const char *fault) { return strcmp(planted, fault) == 0; }

static int moves(long long a, long long b, long long c, long long d) {
    long long rows = c - a, columns = d - b, distance = llabs(rows) + llabs(columns);
    long long off_a = llabs(rows + columns), off_b = llabs(rows - columns);
    int is_diagonal = off_a == 0 || off_b == 0, is_same_colour = off_a % 2 == 0;

    if (has("remainder-sign")) is_same_colour = (rows + columns) % 2 != 1;
    if (has("remainder-of-start")) is_same_colour = (a - b) % 2 == (c - d) % 2;
    if (has("both-even")) is_same_colour = rows % 2 == 0 && columns % 2 == 0;
    if (has("one-diagonal")) is_diagonal = off_b == 0;
    if (has("one-diagonal-then-c")) off_a = 99;
    if (has("mirrored-diagonal")) off_b = llabs(llabs(a - b) - llabs(c - d));
    if (has("float")) is_diagonal = (float)llabs(rows) == (float)llabs(columns);
    if (has("32-bit-product")) is_diagonal = (unsigned)(rows * rows) == (unsigned)(columns * columns);
    if (has("32-bit-sum")) is_same_colour = (int)(a + b + c + d) % 2 != 1;

    if (distance == 0) return 0;
    if (is_diagonal || distance <= 3) return 1;
    if (distance <= 6 && !has("no-c-plus-c")) return 2;
    return is_same_colour || off_a <= 3 || off_b <= 3 ? 2 : 3;
}

int main(int argc, char **argv) {
    long long a, b, c, d;
    if (argc > 1) planted = argv[1];
    if (scanf("%lld %lld %lld %lld", &a, &b, &c, &d) != 4) return 1;
    printf("%d\n", moves(a, b, c, d));
    return 0;
}
