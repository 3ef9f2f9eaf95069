/* Average pooling and its gradient against nested loops in double. */
#include <math.h>

#include "aclnnop/aclnn_ops_nn.h"
#include "base/arith.h"
#include "expect.h"
#include "poolings.h"

typedef struct {
    bool counts_padding;
    int64_t override;
} Divisor;

static Divisor random_divisor(const Pooling *pooling)
{
    bool may_override = !pooling->down.adaptive && random_below(4) == 0;
    return (Divisor){random_below(2), may_override ? random_below(11) - 5 : 0};
}

static double divisor_of(Divisor divisor, Patch patch)
{
    if (divisor.override) {
        return (double)divisor.override;
    }
    return (double)(divisor.counts_padding ? patch.rows.padded * patch.columns.padded
                                           : (patch.rows.end - patch.rows.begin) *
                                                 (patch.columns.end - patch.columns.begin));
}

/* Equal terms round the same way every time, which is the worst case for a float sum. An infinity
 * or a NaN shows any lane that is multiplied by zero where it should be left out. */
static Image random_terms(const Pooling *pooling, Shape shape)
{
    Image image = image_new(pooling->dtype, shape, pooling->channels_last);
    image_randomize(&image, 0.7, random_below(4) ? 2 : 0);
    if (random_below(4) == 0) {
        image_set(&image, random_below(image.count), random_below(2) ? INFINITY : NAN);
    }
    return image;
}

/* Forward and backward have the same terms, which flow in opposite directions. */
static void expect_averages(const Pooling *pooling, Divisor divisor, const Image *from,
                            const Image *to, bool backward)
{
    const Image *pooled = backward ? from : to;
    const double *values = image_values(from);
    double *sums = doubles_new(to->count);
    double *sizes = doubles_new(to->count);
    for (int64_t window = 0; window < pooled->count; window++) {
        const Patch patch = patch_of(pooling, pooled->shape, window);
        for (int64_t row = patch.rows.begin; row < patch.rows.end; row++) {
            for (int64_t column = patch.columns.begin; column < patch.columns.end; column++) {
                const int64_t cell = patch.plane + row * pooling->in.w + column;
                const double term = values[backward ? window : cell] / divisor_of(divisor, patch);
                sums[backward ? cell : window] += term;
                sizes[backward ? cell : window] += fabs(term);
            }
        }
    }
    const double accuracy = to->dtype == ACL_DOUBLE ? 1e-11 : ACCURACY;
    for (int64_t i = 0; i < to->count; i++) {
        expect_element(to, i, sums[i], accuracy * sizes[i]);
    }
}

static void try_forward(const Pooling *pooling)
{
    const Divisor divisor = random_divisor(pooling);
    Image x = random_terms(pooling, pooling->in);
    Image y = image_new(x.dtype, pooled_shape(pooling), x.channels_last);
    if (pooling->down.adaptive) {
        RUN_OPERATOR(aclnnAdaptiveAvgPool2d, x.tensor, AXES(pooling, adaptive), y.tensor);
    } else {
        RUN_OPERATOR(aclnnAvgPool2d, x.tensor, AXES(pooling, kernel), AXES(pooling, stride),
                     AXES(pooling, pad), pooling->ceil_mode, divisor.counts_padding,
                     divisor.override, 0, y.tensor);
    }
    expect_averages(pooling, divisor, &x, &y, false);
}

static void try_backward(const Pooling *pooling)
{
    const Divisor divisor = random_divisor(pooling);
    Image gradient = random_terms(pooling, pooled_shape(pooling));
    Image x = image_new(pooling->dtype, pooling->in, pooling->channels_last);
    Image result = image_new(x.dtype, x.shape, x.channels_last);
    if (pooling->down.adaptive) {
        RUN_OPERATOR(aclnnAdaptiveAvgPool2dBackward, gradient.tensor, x.tensor, result.tensor);
    } else {
        RUN_OPERATOR(aclnnAvgPool2dBackward, gradient.tensor, x.tensor, AXES(pooling, kernel),
                     AXES(pooling, stride), AXES(pooling, pad), pooling->ceil_mode,
                     divisor.counts_padding, divisor.override, 0, result.tensor);
    }
    expect_averages(pooling, divisor, &gradient, &result, true);
}

static void try_global(const Pooling *pooling)
{
    Image x = random_terms(pooling, pooling->in);
    Image y = image_new(x.dtype, pooled_shape(pooling), x.channels_last);
    RUN_OPERATOR(aclnnGlobalAveragePool, x.tensor, y.tensor);
    expect_averages(pooling, (Divisor){0}, &x, &y, false);
}

/* Each cell's gradient has hundreds of terms. */
static void test_heavy_overlap(aclDataType dtype, bool channels_last)
{
    const Axis many = {.adaptive = 70};
    const Axis wide = {21, 1, 10, 1, 0};
    try_pooling(try_backward, (Pooling){dtype, {1, 2, 2, 3}, channels_last, many, many, false});
    try_pooling(try_backward, (Pooling){dtype, {1, 2, 22, 23}, channels_last, wide, wide, false});
}

int main(void)
{
    static const aclDataType dtypes[] = {ACL_FLOAT, ACL_FLOAT16, ACL_BF16};
    for (size_t i = 0; i < COUNT_OF(dtypes); i++) {
        try_poolings(try_forward, dtypes[i], REGULAR);
        try_poolings(try_forward, dtypes[i], ADAPTIVE);
        try_poolings(try_backward, dtypes[i], REGULAR);
        try_poolings(try_backward, dtypes[i], ADAPTIVE);
        try_global_poolings(try_global, dtypes[i]);
        try_global_poolings(try_backward, dtypes[i]);
        test_heavy_overlap(dtypes[i], false);
        test_heavy_overlap(dtypes[i], true);
    }
    try_global_poolings(try_global, ACL_DOUBLE);
    return 0;
}
