/* The overlap test of strided views, and the walk over their runs, against marking every byte. */
#include <string.h>

#include "checker/footprint.h"
#include "expect.h"
#include "guarded.h"

enum { RANK = 3, ARENA = 1024, TRIALS = 100000 };

static Footprint draw_view(bool *covered)
{
    int64_t size = (int64_t)1 << random_below(3);
    int64_t dims[RANK];
    int64_t steps[RANK];
    int64_t strides[RANK];
    for (int axis = 0; axis < RANK; axis++) {
        dims[axis] = 1 + random_below(4);
        steps[axis] = random_below(20);
        strides[axis] = random_below(2) ? steps[axis] : -steps[axis];
    }
    int64_t begin = 1 + random_below(64);
    memset(covered, 0, ARENA);
    for (int64_t i = 0; i < dims[0] * dims[1] * dims[2]; i++) {
        int64_t element = i % dims[0] * steps[0] + i / dims[0] % dims[1] * steps[1] +
                          i / dims[0] / dims[1] * steps[2];
        memset(covered + begin + element * size, true, (size_t)size);
    }
    return footprint_strided((uintptr_t)begin, size, RANK, dims, strides);
}

static void test_random_views(void)
{
    int overlaps = 0;
    int interleavings = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        bool in_a[ARENA];
        bool in_b[ARENA];
        Footprint a = draw_view(in_a);
        Footprint b = draw_view(in_b);
        bool expected = false;
        for (int byte = 0; byte < ARENA; byte++) {
            expected |= in_a[byte] & in_b[byte];
        }
        EXPECT_EQUAL(footprints_overlap(&a, &b), expected);
        overlaps += expected;
        interleavings += !expected && regions_overlap(a.span, b.span);
    }
    EXPECT(overlaps > TRIALS / 10 && interleavings > TRIALS / 10);
}

static void test_channel_slices_of_a_large_tensor(void)
{
    const int64_t dims[] = {64, 512, 512, 24};
    const int64_t strides[] = {512 * 512 * 48, 512 * 48, 48, 1};
    Footprint low = footprint_strided(0, 4, 4, dims, strides);
    Footprint high = footprint_strided(24 * 4, 4, 4, dims, strides);
    Footprint shifted = footprint_strided(23 * 4, 4, 4, dims, strides);
    EXPECT(!footprints_overlap(&low, &high));
    EXPECT(footprints_overlap(&low, &shifted));
}

static void test_runs(void)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        bool expected[ARENA];
        bool visited[ARENA] = {false};
        const Footprint view = draw_view(expected);
        for (Runs runs = runs_of(&view); runs_next(&runs);) {
            memset(visited + runs.current.begin, true, region_size(runs.current));
        }
        EXPECT(memcmp(visited, expected, ARENA) == 0);
    }
}

int main(void)
{
    test_random_views();
    test_channel_slices_of_a_large_tensor();
    test_runs();
    return 0;
}
