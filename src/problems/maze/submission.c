/* UVa 676, Horse Step Maze. Language to pick: ANSI C.
 *
 * A depth-first walk, one square diagonally at a time. The mouse drops a stone,
 * tries four directions in order, never steps forward onto a stone, then picks
 * the stone up and steps back. A step back is counted and printed.
 */
#include <stdio.h>

enum { SIDE = 9, STEP_CAP = 50000 };

struct square {
    int row, column;
};

static const struct square directions[4] = {{-1, 1}, {1, 1}, {1, -1}, {-1, -1}};

static char stone[SIDE + 1][SIDE + 1];
static struct square goal, walk[STEP_CAP + 2];
static long steps;

static int is_inside(long row, long column)
{
    return row >= 1 && row <= SIDE && column >= 1 && column <= SIDE;
}

/* Records a step, and says whether it ends the walk. */
static int stand_on(struct square here)
{
    walk[++steps] = here;
    return steps > STEP_CAP || (here.row == goal.row && here.column == goal.column);
}

/* Says whether the walk has ended. Leaves no stone behind either way. */
static int search(struct square here)
{
    int i, ended = stand_on(here);

    stone[here.row][here.column] = 1;
    for (i = 0; i < 4 && !ended; i++) {
        struct square next;
        next.row = here.row + directions[i].row;
        next.column = here.column + directions[i].column;
        if (is_inside(next.row, next.column) && !stone[next.row][next.column])
            ended = search(next) || stand_on(here);
    }
    stone[here.row][here.column] = 0;
    return ended;
}

static void answer(struct square start)
{
    long i;

    /* Decided first: the search would pass the cap long before it gave up. */
    if ((start.row + start.column + goal.row + goal.column) % 2 != 0) {
        puts("fail");
        return;
    }
    steps = -1; /* standing on the start is step 0 */
    search(start);
    if (steps > STEP_CAP) {
        printf("more than %d steps\n", STEP_CAP);
        return;
    }
    for (i = 0; i <= steps; i++)
        printf("(%d,%d)%s", walk[i].row, walk[i].column, i < steps ? ", " : "\n");
}

/* The next run of digits, whatever stands before it; 0 at the end of the input. */
static long read_number(void)
{
    long number;

    if (scanf("%*[^0123456789]") == EOF || scanf("%ld", &number) != 1)
        return 0;
    return number;
}

static int read_square(struct square *square)
{
    long row = read_number();
    long column = read_number();

    square->row = (int)row;
    square->column = (int)column;
    return is_inside(row, column);
}

/* Any status but 0 fails the entry, so a fault in the data only ends the run. */
int main(void)
{
    long i, count = read_number();
    struct square start;

    for (i = 0; i < count && read_square(&start) && read_square(&goal); i++) {
        if (i > 0)
            putchar('\n');
        answer(start);
    }
    return 0;
}
