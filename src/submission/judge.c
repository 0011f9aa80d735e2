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

enum { BLOCK = 1 << 16, LINE = 10 };

static char input[BLOCK], output[BLOCK + LINE];
static int input_at, input_end, output_end;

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

/* The end of input reads as the E of END. */
static int next_byte(void)
{
    if (input_at == input_end) {
        input_at = 0;
        input_end = (int)fread(input, 1, BLOCK, stdin);
        if (input_end == 0) return 'E';
    }
    return input[input_at++];
}

/* The next number without its sign, which cannot matter, or -1 at END. */
static int next_magnitude(void)
{
    int byte, value = 0;
    while ((byte = next_byte()) < '0') continue;
    if (byte > '9') return -1;
    for (; byte >= '0' && byte <= '9'; byte = next_byte())
        value = 10 * value + (byte - '0');
    return value;
}

static void flush(void)
{
    fwrite(output, 1, (size_t)output_end, stdout);
    output_end = 0;
}

static void print_line(int value)
{
    char digits[LINE], *end = output + output_end;
    int count = 0;
    do {
        digits[count++] = (char)('0' + value % 10);
        value /= 10;
    } while (value > 0);
    output_end += count + 1;
    while (count > 0) *end++ = digits[--count];
    *end = '\n';
    if (output_end >= BLOCK) flush();
}

int main(void)
{
    int x, y;
    while ((x = next_magnitude()) >= 0 && (y = next_magnitude()) >= 0)
        print_line(min_moves(x, y));
    flush();
    return 0;
}
