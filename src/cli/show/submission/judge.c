/* Knight's Trip (UVa 11852): for each square "x y" up to END, the fewest
 * knight's moves from (0, 0) on an infinite board, where |x|, |y| <= 10^9.
 *
 * Idea: let a = max(|x|, |y|) and s = |x| + |y|. One move raises a by 2 at
 * most, raises s by 3 at most, and flips the parity of s. The least count that
 * allows all three is reached on every square but (1, 0) and (2, 2).
 *
 * Cost: O(1) time for each square, and O(1) memory. Both C89 and C++.
 */
#include <limits.h>
#include <stdio.h>

/* Every value is an int, and none passes 2 * 10^9 + 2. */
#if INT_MAX < 2147483647
#error "int must have at least 32 bits"
#endif

enum { BLOCK = 1 << 16, NONE = -1 };

/* No answer outgrows its square, and only one square can span two blocks. */
static char input[BLOCK], output[BLOCK + 32];

static int min_moves(int x, int y)
{
    int sum = x + y;
    int by_axis = ((x > y ? x : y) + 1) / 2;
    int by_sum = (sum + 2) / 3;
    int bound = by_axis > by_sum ? by_axis : by_sum;
    if (sum == 1) return 3;
    if (x == 2 && y == 2) return 4;
    return bound + ((bound ^ sum) & 1); /* bound + sum could overflow */
}

/* Writes value and a line end at out, and returns the place after them. */
static char *put_line(char *out, int value)
{
    char *end = out + 1;
    int power;
    for (power = 10; power <= value; power *= 10) end++; /* value < 10^9 */
    for (out = end; value > 9; value /= 10) *--out = (char)('0' + value % 10);
    out[-1] = (char)('0' + value);
    *end = '\n';
    return end + 1;
}

int main(void)
{
    int x = NONE, number = 0, in_number = 0, ended = 0;
    while (!ended) {
        const char *in = input, *end = input + fread(input, 1, BLOCK, stdin);
        char *out = output;
        if (end == input) { /* the end of input stands for END */
            input[0] = 'E';
            end++;
        }
        for (; in < end && !ended; in++) {
            /* A minus sign is skipped like a space: the distance is symmetric. */
            if (*in >= '0' && *in <= '9') {
                number = 10 * number + (*in - '0');
                in_number = 1;
                continue;
            }
            if (in_number) {
                if (x != NONE) out = put_line(out, min_moves(x, number));
                x = x == NONE ? number : NONE;
                number = in_number = 0;
            }
            ended = *in == 'E';
        }
        fwrite(output, 1, (size_t)(out - output), stdout);
    }
    return 0;
}
