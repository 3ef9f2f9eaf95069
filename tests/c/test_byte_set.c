/* The set of written bytes, against an array of flags. */
#include <string.h>

#include "checker/byte_set.h"
#include "expect.h"
#include "guarded.h"

enum { CHUNK = 256 * 1024, SIZE = 2 * CHUNK + 1001, TRIALS = 3000 };

/* Mostly at or near the edges of chunks. */
static size_t draw_offset(void)
{
    static const int64_t edges[] = {100, CHUNK, 2 * CHUNK, SIZE - 100};
    const int64_t edge = edges[random_below(4)];
    const int64_t near = edge - 100 + 100 * random_below(2) + random_below(2) * random_below(101);
    return (size_t)(random_below(8) == 0 ? random_below(SIZE) : near);
}

int main(void)
{
    static bool flags[SIZE];
    ByteSet set;
    EXPECT(byte_set_init(&set, SIZE));
    for (int trial = 0; trial < TRIALS; trial++) {
        const size_t a = draw_offset();
        const size_t b = draw_offset();
        const size_t begin = a < b ? a : b;
        const size_t end = a < b ? b : a;
        const bool member = random_below(2);
        const bool *found = memchr(flags + begin, member, end - begin);
        EXPECT_EQUAL(byte_set_find(&set, begin, end, member),
                     found ? (size_t)(found - flags) : end);
        byte_set_assign(&set, begin, end, member);
        memset(flags + begin, member, end - begin);
    }
    byte_set_free(&set);
    return 0;
}
