/* AvgPoolUpdate against counting cells one by one. */
#include <inttypes.h>

#include "aclnnop/aclnn_avg_pool_update.h"
#include "base/dtype.h"
#include "expect.h"
#include "guarded.h"

static double count_cells(int64_t index, int64_t input, int64_t kernel)
{
    int64_t count = 0;
    for (int64_t cell = index - kernel / 2; cell <= index + kernel / 2; cell++) {
        count += cell >= 0 && cell < input;
    }
    return (double)count;
}

static void compare(aclDataType dtype, Shape shape, bool channels_last, int64_t kernel,
                    bool every_value)
{
    const int64_t pad = kernel / 2;
    name_case("%s, %" PRId64 " channels of %" PRId64 "x%" PRId64 ", channels last %d",
              dtype_name(dtype), shape.c, shape.h, shape.w, channels_last);
    while (next_trial()) {
        Image x = image_new(dtype, shape, channels_last);
        Image y = image_new(dtype, shape, channels_last);
        image_randomize(&x, 0, 100);
        for (int64_t i = 0; every_value && i < 2 * x.count; i++) {
            x.data[i] = (char)(i / 2 >> (i % 2 * 8));
        }
        RUN_OPERATOR(aclnnAvgPoolUpdate, x.tensor, x.tensor, INTS(1, 1, kernel, kernel),
                     INTS(1, 1, 1, 1), "CALCULATED", INTS(pad, pad, pad, pad), "NCHW", false, true,
                     y.tensor);
        for (int64_t i = 0; i < y.count; i++) {
            double cells = count_cells(i / shape.w % shape.h, shape.h, kernel) *
                           count_cells(i % shape.w, shape.w, kernel);
            expect_element(&y, i, image_get(&x, i) / cells, 0);
        }
    }
}

int main(void)
{
    for (aclDataType dtype = ACL_FLOAT; dtype <= ACL_FLOAT16; dtype++) {
        for (int64_t length = 1; length <= 70; length++) {
            compare(dtype, (Shape){1, 2, 3, length}, false, 5, false);
            compare(dtype, (Shape){1, length, 2, 1024 / length + 1}, true, 3, false);
        }
        compare(dtype, (Shape){2, 30, 35, 35}, false, 3, false);
        compare(dtype, (Shape){1, 2, 140, 133}, false, 7, false);
    }
    /* Each FLOAT16 over 6, which has ties among the subnormals, and over 1. */
    compare(ACL_FLOAT16, (Shape){1, 1 << 14, 2, 3}, true, 5, true);
    compare(ACL_FLOAT16, (Shape){1, 257, 16, 17}, true, 17, true);
    compare(ACL_FLOAT16, (Shape){1, 1 << 16, 1, 1}, false, 1, true);
    return 0;
}
