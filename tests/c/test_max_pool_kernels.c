/* Every max pooling kernel against nested loops, at every length of a tail. */
#include <inttypes.h>
#include <math.h>

#include "aclnnop/aclnn_max_pool.h"
#include "base/arith.h"
#include "base/dtype.h"
#include "expect.h"
#include "guarded.h"

typedef struct {
    int64_t kernel;
    int64_t stride;
    int64_t before;
    int64_t after;
} Axis;

static int64_t count_windows(int64_t input, Axis axis)
{
    int64_t count = 0;
    /* In ceil mode, the last window may overhang by less than a stride. */
    for (int64_t start = -axis.before;
         start < input && start + axis.kernel < input + axis.after + axis.stride;
         start += axis.stride) {
        count++;
    }
    return count;
}

static void fill(const Image *x)
{
    bool is_float = set_has(DTYPE(FLOAT) | DTYPE(FLOAT16) | DTYPE(BF16) | DTYPE(DOUBLE), x->dtype);
    /* Mostly negative, so that padding with zeros would show. Integers wrap over their range. */
    image_randomize(x, is_float ? -1 : -0x1p39, is_float ? 1.2 : 0x1p40);
    static const double specials[] = {NAN, -NAN, INFINITY, -INFINITY};
    for (int64_t i = 0; is_float && i < x->count / 100; i++) {
        image_set(x, random_below(x->count), specials[random_below(COUNT_OF(specials))]);
    }
}

static void compare(aclDataType dtype, Shape in, bool channels_last, Axis down, Axis across)
{
    const Shape out = {in.n, in.c, count_windows(in.h, down), count_windows(in.w, across)};
    name_case("%s [%" PRId64 ", %" PRId64 ", %" PRId64 ", %" PRId64 "], kernel %" PRId64 "x%" PRId64
              ", channels last %d",
              dtype_name(dtype), in.n, in.c, in.h, in.w, down.kernel, across.kernel, channels_last);
    while (out.h * out.w > 0 && next_trial()) {
        Image x = image_new(dtype, in, channels_last);
        Image y = image_new(dtype, out, channels_last);
        fill(&x);
        RUN_OPERATOR(aclnnMaxPool, x.tensor, INTS(down.kernel, across.kernel),
                     INTS(down.stride, across.stride), 0,
                     INTS(down.before, across.before, down.after, across.after), INTS(1), 1,
                     y.tensor);

        const double *values = image_values(&x);
        for (int64_t i = 0; i < y.count; i++) {
            const double *plane = values + i / (out.h * out.w) * in.h * in.w;
            int64_t top = i / out.w % out.h * down.stride - down.before;
            int64_t left = i % out.w * across.stride - across.before;
            double best = -INFINITY;
            for (int64_t row = max64(top, 0); row < min64(top + down.kernel, in.h); row++) {
                for (int64_t column = max64(left, 0); column < min64(left + across.kernel, in.w);
                     column++) {
                    double value = plane[row * in.w + column];
                    best = value > best || isnan(value) ? value : best;
                }
            }
            expect_element(&y, i, best, 0);
        }
    }
}

static void test_every_tail(aclDataType dtype)
{
    static const Axis windows[] = {{2, 2, 0, 0}, {3, 2, 1, 1}, {3, 2, 0, 0},
                                   {3, 1, 1, 1}, {5, 2, 2, 2}, {4, 3, 0, 1}};
    const int64_t lanes = 64 / (int64_t)dtype_size(dtype);
    for (int64_t length = 1; length <= 5 * lanes + 1; length++) {
        for (size_t i = 0; i < COUNT_OF(windows); i++) {
            /* Only the running maximum works on more than two vectors at a time. */
            if (length <= 2 * lanes + 3 || windows[i].stride == 1) {
                compare(dtype, (Shape){1, 1, 4, length}, false, windows[i], windows[i]);
            }
        }
        compare(dtype, (Shape){1, length, 3, 3}, true, windows[3], windows[3]);
        compare(dtype, (Shape){1, length, 2, 3}, true, windows[length % 2], windows[length % 2]);
        const int64_t width = 4 + length % 7;
        compare(dtype, (Shape){2, length, 2, width}, true, (Axis){2, 2, 0, 0},
                (Axis){width, width, 0, 0});
        compare(dtype, (Shape){2, 1, 1, length}, false, (Axis){1, 1, 0, 0},
                (Axis){length, 1, 0, 0});
    }
}

static Axis random_axis(int64_t largest)
{
    int64_t kernel = 1 + random_below(largest);
    int64_t before = random_below(kernel);
    return (Axis){kernel, 1 + random_below(1 + random_below(largest)), before,
                  random_below(min64(kernel - before + 1, kernel))};
}

static void test_random_windows(aclDataType dtype)
{
    for (int i = 0; i < 60; i++) {
        int64_t largest = (int64_t[]){3, 7, 70}[i % 3];
        Shape shape = {1 + random_below(2), 1 + random_below(i % 4 ? 4 : 40), 1 + random_below(9),
                       1 + random_below(i % 4 ? 40 : 9)};
        compare(dtype, shape, random_below(2), random_axis(largest), random_axis(largest));
    }
}

static void test_many_tiles(void)
{
    const Axis stem = {3, 2, 1, 1};
    const Axis pyramid = {5, 1, 2, 2};
    for (int channels_last = 0; channels_last < 2; channels_last++) {
        compare(ACL_FLOAT, (Shape){2, 3, 150, 131}, channels_last, stem, stem);
        compare(ACL_FLOAT, (Shape){1, 3, 90, 131}, channels_last, pyramid, pyramid);
        compare(ACL_FLOAT, (Shape){2, 203, 9, 11}, channels_last, (Axis){9, 9, 0, 0},
                (Axis){11, 11, 0, 0});
        compare(ACL_DOUBLE, (Shape){1, 300, 7, 19}, channels_last, pyramid, pyramid);
    }
}

int main(void)
{
    static const aclDataType dtypes[] = {ACL_FLOAT, ACL_FLOAT16, ACL_BF16,  ACL_DOUBLE,
                                         ACL_INT8,  ACL_UINT8,   ACL_INT16, ACL_UINT16,
                                         ACL_INT32, ACL_INT64,   ACL_QINT8};
    for (size_t i = 0; i < COUNT_OF(dtypes); i++) {
        test_every_tail(dtypes[i]);
        test_random_windows(dtypes[i]);
    }
    test_many_tiles();
    return 0;
}
