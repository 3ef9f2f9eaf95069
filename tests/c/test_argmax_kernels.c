/* Max pooling with indices, and the scattering of its gradient, against nested loops. */
#include <math.h>

#include "aclnnop/aclnn_ops_nn.h"
#include "base/arith.h"
#include "expect.h"
#include "poolings.h"

/* Mostly negative, so that padding with zeros would show, and often with ties and special values.
 */
static Image random_input(const Pooling *pooling)
{
    static const double common[] = {-INFINITY, -INFINITY, -1, -0.0, 0.0, INFINITY, NAN, -NAN};
    Image x = image_new(pooling->dtype, pooling->in, pooling->channels_last);
    image_randomize(&x, -1, 1.2);
    const int64_t choices = 1 + random_below(COUNT_OF(common));
    const int64_t rarity = (int64_t[]){1, 2, 50}[random_below(3)];
    for (int64_t i = 0; i < x.count; i++) {
        if (random_below(rarity) == 0) {
            image_set(&x, i, common[random_below(choices)]);
        }
    }
    return x;
}

static Image indices_new(const Pooling *pooling)
{
    aclDataType dtype = pooling->down.adaptive || random_below(2) ? ACL_INT64 : ACL_INT32;
    return image_new(dtype, pooled_shape(pooling), pooling->channels_last);
}

/* The first of equal maxima wins, but the last NaN. A window without cells gives -1. */
static int64_t find_maximum(const double *plane, int64_t width, Patch patch)
{
    int64_t best = -1;
    for (int64_t row = patch.rows.begin; row < patch.rows.end; row += patch.rows.step) {
        for (int64_t column = patch.columns.begin; column < patch.columns.end;
             column += patch.columns.step) {
            const int64_t cell = row * width + column;
            best = best < 0 || plane[cell] > plane[best] || isnan(plane[cell]) ? cell : best;
        }
    }
    return best;
}

static void expect_maxima(const Pooling *pooling, const Image *x, const Image *y,
                          const Image *indices)
{
    const double *values = image_values(x);
    for (int64_t i = 0; i < y->count; i++) {
        const Patch patch = patch_of(pooling, y->shape, i);
        const int64_t best = find_maximum(values + patch.plane, x->shape.w, patch);
        expect_element(y, i, best < 0 ? -INFINITY : values[patch.plane + best], 0);
        if (indices) {
            expect_element(indices, i, (double)best, 0);
        }
    }
}

static void try_argmax(const Pooling *pooling)
{
    Image x = random_input(pooling);
    Image y = image_new(x.dtype, pooled_shape(pooling), x.channels_last);
    Image indices = indices_new(pooling);
    if (pooling->down.adaptive) {
        RUN_OPERATOR(aclnnAdaptiveMaxPool2d, x.tensor, AXES(pooling, adaptive), y.tensor,
                     indices.tensor);
    } else {
        RUN_OPERATOR(aclnnMaxPool2dWithIndices, x.tensor, AXES(pooling, kernel),
                     AXES(pooling, stride), AXES(pooling, pad), AXES(pooling, dilation),
                     pooling->ceil_mode, y.tensor, indices.tensor);
    }
    expect_maxima(pooling, &x, &y, &indices);
}

static void try_global(const Pooling *pooling)
{
    Image x = random_input(pooling);
    Image y = image_new(x.dtype, pooled_shape(pooling), x.channels_last);
    RUN_OPERATOR(aclnnGlobalMaxPool, x.tensor, y.tensor);
    expect_maxima(pooling, &x, &y, NULL);
}

/* Mostly the forward pass's, with some outside the plane. */
static int64_t random_index(const Image *x, const double *values, Patch patch, bool wide)
{
    const int64_t cells = x->shape.h * x->shape.w;
    const int64_t others[] = {-1, cells, INT32_MIN, wide ? (int64_t)1 << 32 : INT32_MAX};
    return random_below(8) ? find_maximum(values + patch.plane, x->shape.w, patch)
                           : others[random_below(COUNT_OF(others))];
}

static void try_scatter(const Pooling *pooling)
{
    Image x = random_input(pooling);
    Image indices = indices_new(pooling);
    Image gradient = image_new(x.dtype, indices.shape, x.channels_last);
    Image result = image_new(x.dtype, x.shape, x.channels_last);
    image_randomize(&gradient, 0.7, random_below(2) ? 2 : 0);
    image_set(&gradient, random_below(gradient.count), NAN);

    const double *values = image_values(&x);
    double *sums = doubles_new(x.count);
    double *sizes = doubles_new(x.count);
    /* One index outside its window sends the whole call down the slow path, so many calls have
     * none, and others a single one that must be noticed. */
    const int64_t strays = (int64_t[]){0, 0, 1, gradient.count / 8}[random_below(4)];
    const int64_t first_stray = random_below(gradient.count);
    for (int64_t i = 0; i < gradient.count; i++) {
        const Patch patch = patch_of(pooling, gradient.shape, i);
        const int64_t index = i >= first_stray && i < first_stray + strays
                                  ? random_below(x.shape.h * x.shape.w)
                                  : random_index(&x, values, patch, indices.dtype == ACL_INT64);
        image_set(&indices, i, (double)index);
        if (index >= 0 && index < x.shape.h * x.shape.w) {
            sums[patch.plane + index] += image_get(&gradient, i);
            sizes[patch.plane + index] += fabs(image_get(&gradient, i));
        }
    }
    RUN_OPERATOR(aclnnMaxPool2dWithIndicesBackward, gradient.tensor, x.tensor, indices.tensor,
                 AXES(pooling, kernel), AXES(pooling, stride), AXES(pooling, pad),
                 AXES(pooling, dilation), pooling->ceil_mode, result.tensor);
    for (int64_t i = 0; i < x.count; i++) {
        expect_element(&result, i, sums[i], ACCURACY * sizes[i]);
    }
}

static void test_extreme_windows(aclDataType dtype, bool channels_last)
{
    const Axis misses = {2, 1, 1, 3, 0}; /* takes positions -1 and 2 of 2 */
    const Axis stem = {3, 2, 1, 1, 0};
    const Axis wide = {21, 1, 10, 1, 0};
    try_pooling(try_argmax, (Pooling){dtype, {2, 3, 2, 37}, channels_last, misses, stem, false});
    try_pooling(try_argmax, (Pooling){dtype, {2, 3, 37, 2}, channels_last, stem, misses, false});
    try_pooling(try_scatter, (Pooling){dtype, {1, 2, 22, 23}, channels_last, wide, wide, false});
    for (int64_t width = 64; width < 64 + 34; width++) {
        const Axis across = {1 + random_below(3), 2, 0, 1, 0};
        const Axis down = {3, 1 + random_below(3), 1, 1, 0};
        try_pooling(try_scatter, (Pooling){dtype,
                                           {1, 2, 5, width},
                                           channels_last,
                                           down,
                                           width % 3 ? across : stem,
                                           random_below(2)});
    }
    try_pooling(try_scatter, (Pooling){dtype, {1, 70, 3, 15}, channels_last, stem, stem, false});
    try_pooling(try_scatter, (Pooling){dtype, {1, 300, 3, 5}, channels_last, stem, stem, false});
}

int main(void)
{
    static const aclDataType dtypes[] = {ACL_FLOAT, ACL_FLOAT16, ACL_BF16};
    for (size_t i = 0; i < COUNT_OF(dtypes); i++) {
        try_poolings(try_argmax, dtypes[i], REGULAR);
        try_poolings(try_argmax, dtypes[i], DILATED);
        try_poolings(try_argmax, dtypes[i], ADAPTIVE);
        try_global_poolings(try_argmax, dtypes[i]);
        try_poolings(try_scatter, dtypes[i], i == 2 ? DILATED : REGULAR);
        test_extreme_windows(dtypes[i], false);
        test_extreme_windows(dtypes[i], true);
    }
    try_poolings(try_argmax, ACL_DOUBLE, ADAPTIVE);
    try_global_poolings(try_global, ACL_FLOAT);
    try_global_poolings(try_global, ACL_FLOAT16);
    try_global_poolings(try_global, ACL_DOUBLE);
    return 0;
}
