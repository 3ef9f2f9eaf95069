/* The normalization kernels against two passes in double, at the specified accuracy. */
#include <inttypes.h>
#include <math.h>

#include "aclnnop/aclnn_ops_nn.h"
#include "base/arith.h"
#include "base/dtype.h"
#include "expect.h"
#include "guarded.h"

typedef enum {
    CENTRED,
    OFFSET,
    TWO_VALUES,
    STRAY_FIRST,
    HUGE_VALUES,
    TINY_VALUES,
    DATA_KINDS
} Data;

typedef struct {
    aclDataType dtype;
    Shape shape;
    bool channels_last;
    Data data;
} Case;

static Image input_of(Case test)
{
    const bool half = test.dtype == ACL_FLOAT16;
    const double centres[DATA_KINDS] = {[OFFSET] = half ? 500 : 1e5, [STRAY_FIRST] = 3};
    const double spreads[DATA_KINDS] = {1, 2, 0, 0.01, half ? 6e4 : 1e30, half ? 1e-6 : 1e-30};
    Image x = image_new(test.dtype, test.shape, test.channels_last);
    image_randomize(&x, centres[test.data], spreads[test.data]);
    /* Equal terms round the same way every time, which is the worst case for a float sum. */
    const double level = 1 + (double)random_below(1000) / 999;
    for (int64_t i = 0; test.data == TWO_VALUES && i < x.count; i++) {
        image_set(&x, i, i / 67 % 3 ? level : 1 / level);
    }
    for (int64_t i = 0; test.data == STRAY_FIRST && i < x.count; i += test.shape.h * test.shape.w) {
        image_set(&x, i, 1000);
    }
    return x;
}

static Image random_vector(aclDataType dtype, int64_t count, double centre)
{
    Image vector = vector_new(dtype, count);
    image_randomize(&vector, centre, 1);
    return vector;
}

/* Element i is in set i / run % count. Its gamma and beta are entry i / affine_run of theirs. */
typedef struct {
    int64_t run;
    int64_t count;
    int64_t affine_run;
    double epsilon;
    double *mean;
    double *variance;
} Sets;

static void measure(Sets *sets, const Image *x)
{
    const double *values = image_values(x);
    const double size = (double)x->count / (double)sets->count;
    sets->mean = doubles_new(sets->count);
    sets->variance = doubles_new(sets->count);
    for (int64_t i = 0; i < x->count; i++) {
        sets->mean[i / sets->run % sets->count] += values[i];
    }
    for (int64_t set = 0; set < sets->count; set++) {
        sets->mean[set] /= size;
    }
    for (int64_t i = 0; i < x->count; i++) {
        double deviation = values[i] - sets->mean[i / sets->run % sets->count];
        sets->variance[i / sets->run % sets->count] += deviation * deviation / size;
    }
}

static void expect_normalized(const Image *y, const Image *x, const Sets *sets, const Image *gamma,
                              const Image *beta)
{
    for (int64_t i = 0; i < x->count; i++) {
        int64_t set = i / sets->run % sets->count;
        double h = (image_get(x, i) - sets->mean[set]) / sqrt(sets->variance[set] + sets->epsilon);
        double scale = image_get(gamma, i / sets->affine_run % gamma->count);
        double shift = beta ? image_get(beta, i / sets->affine_run % beta->count) : 0;
        expect_element(y, i, h * scale + shift,
                       ACCURACY * (fabs(scale) * (1 + fabs(h)) + fabs(shift)));
    }
}

static void expect_means(const Image *mean, const Sets *sets)
{
    for (int64_t set = 0; set < sets->count; set++) {
        expect_element(mean, set, sets->mean[set],
                       ACCURACY * (fabs(sets->mean[set]) + sqrt(sets->variance[set])));
    }
}

static void expect_reciprocal_roots(const Image *roots, const Sets *sets)
{
    for (int64_t set = 0; set < sets->count; set++) {
        double root = 1 / sqrt(sets->variance[set] + sets->epsilon);
        expect_element(roots, set, root, ACCURACY * root);
    }
}

static double epsilon_for(Case test)
{
    return test.data == TINY_VALUES ? 1e-70 : 1e-5;
}

static void try_instance_norm(Case test)
{
    const Shape shape = test.shape;
    Sets sets = {
        shape.h * shape.w, shape.n * shape.c, shape.h * shape.w, epsilon_for(test), NULL, NULL};
    Image x = input_of(test);
    Image gamma = random_vector(test.dtype, shape.c, 0.5);
    Image beta = random_vector(test.dtype, shape.c, 0);
    Image y = image_new(test.dtype, shape, test.channels_last);
    Image mean = image_new(test.dtype, (Shape){shape.n, shape.c, 1, 1}, false);
    Image variance = image_new(test.dtype, mean.shape, false);
    RUN_OPERATOR(aclnnInstanceNorm, x.tensor, gamma.tensor, beta.tensor, "NCHW", sets.epsilon,
                 y.tensor, mean.tensor, variance.tensor);
    measure(&sets, &x);
    expect_normalized(&y, &x, &sets, &gamma, &beta);
    expect_means(&mean, &sets);
    for (int64_t set = 0; set < sets.count; set++) {
        expect_element(&variance, set, sets.variance[set], ACCURACY * sets.variance[set]);
    }
}

static void try_batch_norm(Case test, bool training)
{
    const Shape shape = test.shape;
    Sets sets = {shape.h * shape.w, shape.c, shape.h * shape.w, epsilon_for(test), NULL, NULL};
    Image x = input_of(test);
    Image gamma = random_vector(ACL_FLOAT, shape.c, 0.5);
    Image beta = random_vector(ACL_FLOAT, shape.c, 0);
    Image mean = random_vector(ACL_FLOAT, shape.c, image_get(&x, 0));
    Image variance = random_vector(ACL_FLOAT, shape.c, 2);
    Image y = image_new(test.dtype, shape, test.channels_last);
    Image saved[4];
    for (int i = 0; i < 4; i++) {
        saved[i] = vector_new(ACL_FLOAT, shape.c);
    }
    RUN_OPERATOR(aclnnBatchNormExt2, x.tensor, gamma.tensor, beta.tensor,
                 training ? NULL : mean.tensor, training ? NULL : variance.tensor, sets.epsilon,
                 "NCHW", training, y.tensor, saved[0].tensor, saved[1].tensor, saved[2].tensor,
                 saved[3].tensor);
    measure(&sets, &x);
    for (int64_t set = 0; !training && set < sets.count; set++) {
        sets.mean[set] = image_get(&mean, set);
        sets.variance[set] = image_get(&variance, set);
        expect_element(&saved[3], set, sets.variance[set], 0);
    }
    expect_normalized(&y, &x, &sets, &gamma, &beta);
    expect_means(&saved[0], &sets);
    if (training) {
        expect_reciprocal_roots(&saved[3], &sets);
    }
}

static void try_training(Case test)
{
    try_batch_norm(test, true);
}

static void try_inference(Case test)
{
    try_batch_norm(test, false);
}

static void try_groups(Case test, int64_t groups)
{
    const Shape shape = test.shape;
    const int64_t plane = shape.h * shape.w;
    Sets sets = {shape.c / groups * plane, shape.n * groups, plane, epsilon_for(test), NULL, NULL};
    Image x = input_of(test);
    Image gamma = random_vector(test.dtype, shape.c, 0.5);
    Image beta = random_vector(test.dtype, shape.c, 0);
    Image y = image_new(test.dtype, shape, test.channels_last);
    Image mean = array_new(test.dtype, 2, (int64_t[]){shape.n, groups});
    Image root = array_new(test.dtype, 2, (int64_t[]){shape.n, groups});
    RUN_OPERATOR(aclnnGroupNorm, x.tensor, gamma.tensor, beta.tensor, shape.n, shape.c, plane,
                 groups, sets.epsilon, y.tensor, mean.tensor, root.tensor);
    measure(&sets, &x);
    expect_normalized(&y, &x, &sets, &gamma, &beta);
    expect_means(&mean, &sets);
    expect_reciprocal_roots(&root, &sets);
}

static void try_one_group(Case test)
{
    try_groups(test, 1);
}

static void try_some_groups(Case test)
{
    int64_t groups = 1 + random_below(1 + random_below(test.shape.c));
    while (test.shape.c % groups != 0) {
        groups++;
    }
    try_groups(test, groups);
}

/* Each plane is a row. */
static void try_rows(Case test, bool centred)
{
    const Shape shape = test.shape;
    Sets sets = {shape.h * shape.w, shape.n * shape.c, 1, epsilon_for(test), NULL, NULL};
    Image x = input_of(test);
    Image gamma =
        array_new(random_below(2) ? ACL_FLOAT : x.dtype, 2, (int64_t[]){shape.h, shape.w});
    Image beta = array_new(gamma.dtype, 2, (int64_t[]){shape.h, shape.w});
    image_randomize(&gamma, 0.5, 1);
    image_randomize(&beta, 0, 1);
    Image y = image_new(test.dtype, shape, test.channels_last);
    Image mean = image_new(ACL_FLOAT, (Shape){shape.n, shape.c, 1, 1}, false);
    Image root = image_new(ACL_FLOAT, mean.shape, false);
    const bool shifted = centred && random_below(4);
    measure(&sets, &x);
    if (centred) {
        RUN_OPERATOR(aclnnLayerNorm, x.tensor, INTS(shape.h, shape.w), gamma.tensor,
                     shifted ? beta.tensor : NULL, sets.epsilon, y.tensor, mean.tensor,
                     root.tensor);
        expect_means(&mean, &sets);
    } else {
        RUN_OPERATOR(aclnnRmsNorm, x.tensor, gamma.tensor, sets.epsilon, y.tensor, root.tensor);
        for (int64_t set = 0; set < sets.count; set++) {
            sets.variance[set] += sets.mean[set] * sets.mean[set];
            sets.mean[set] = 0;
        }
    }
    expect_normalized(&y, &x, &sets, &gamma, shifted ? &beta : NULL);
    expect_reciprocal_roots(&root, &sets);
}

static void try_layer_norm(Case test)
{
    try_rows(test, true);
}

static void try_rms_norm(Case test)
{
    try_rows(test, false);
}

/* For one channel, sums over the gradient g and the normalized input h, and over their sizes. */
typedef struct {
    double g;
    double g_size;
    double gh;
    double gh_size;
} GradientSums;

static void try_gradient(Case test)
{
    const Shape shape = test.shape;
    const int64_t plane = shape.h * shape.w;
    const bool training = random_below(4);
    Sets sets = {plane, shape.c, plane, epsilon_for(test), NULL, NULL};
    Image x = input_of(test);
    Image g = image_new(test.dtype, shape, test.channels_last);
    image_randomize(&g, 0.7, random_below(4) ? 2 : 0);
    Image weight = random_vector(ACL_FLOAT, shape.c, 0.5);
    Image mean = vector_new(ACL_FLOAT, shape.c);
    Image spread = random_vector(ACL_FLOAT, shape.c, 2);
    measure(&sets, &x);
    for (int64_t c = 0; c < shape.c; c++) {
        image_set(&mean, c, sets.mean[c]);
        if (training) {
            image_set(&spread, c, 1 / sqrt(sets.variance[c] + sets.epsilon));
        }
    }
    Image x_gradient = image_new(test.dtype, shape, test.channels_last);
    Image weight_gradient = vector_new(ACL_FLOAT, shape.c);
    Image bias_gradient = vector_new(ACL_FLOAT, shape.c);
    aclBoolArray *mask = aclCreateBoolArray((bool[]){true, true, true}, 3);
    RUN_OPERATOR(aclnnBatchNormBackward, g.tensor, x.tensor, weight.tensor, mean.tensor,
                 spread.tensor, mean.tensor, spread.tensor, training, sets.epsilon, mask,
                 x_gradient.tensor, weight_gradient.tensor, bias_gradient.tensor);
    EXPECT_OK(aclDestroyBoolArray(mask));

    const int64_t size = shape.n * plane;
    const double share = training ? 1 / (double)size : 0;
    double *h = doubles_new(size);
    for (int64_t c = 0; c < shape.c; c++) {
        const double given = image_get(&spread, c);
        const double root = training ? given : 1 / sqrt(given + sets.epsilon);
        GradientSums sums = {0};
        for (int64_t j = 0; j < size; j++) {
            const int64_t i = (j / plane * shape.c + c) * plane + j % plane;
            const double term = image_get(&g, i);
            h[j] = (image_get(&x, i) - image_get(&mean, c)) * root;
            sums = (GradientSums){sums.g + term, sums.g_size + fabs(term), sums.gh + term * h[j],
                                  sums.gh_size + fabs(term * h[j])};
        }
        expect_element(&bias_gradient, c, sums.g, ACCURACY * sums.g_size);
        expect_element(&weight_gradient, c, sums.gh, ACCURACY * sums.gh_size);
        const double scale = image_get(&weight, c) * root;
        for (int64_t j = 0; j < size; j++) {
            const int64_t i = (j / plane * shape.c + c) * plane + j % plane;
            const double term = image_get(&g, i);
            expect_element(&x_gradient, i, scale * (term - share * (sums.g + h[j] * sums.gh)),
                           ACCURACY * fabs(scale) *
                               (fabs(term) + share * (sums.g_size + fabs(h[j]) * sums.gh_size)));
        }
    }
}

static void compare(void (*try_case)(Case), aclDataType dtype, Shape shape, bool channels_last,
                    Data data)
{
    name_case("%s [%" PRId64 ", %" PRId64 ", %" PRId64 ", %" PRId64 "], channels last %d, data %d",
              dtype_name(dtype), shape.n, shape.c, shape.h, shape.w, channels_last, data);
    while (next_trial()) {
        try_case((Case){dtype, shape, channels_last, data});
    }
}

static void test_every_tail(void (*try_case)(Case), aclDataType dtype)
{
    for (int64_t length = 1; length <= 2 * 64 + 1; length++) {
        compare(try_case, dtype, (Shape){2, 2, 1, length}, false, (Data)(length % DATA_KINDS));
        compare(try_case, dtype, (Shape){1, length, 1, length < 24 ? 83 : 5}, true,
                (Data)((length + length / 6) % DATA_KINDS));
    }
}

/* Whole and split sets, long chains, and more channels than a tile holds. */
static void test_many_tiles(void (*try_case)(Case), aclDataType dtype)
{
    static const Shape shapes[] = {
        {2, 1, 190, 191}, {1, 3, 150, 231}, {3, 2100, 2, 2}, {40, 6, 7, 7}};
    for (size_t i = 0; i < 2 * COUNT_OF(shapes); i++) {
        compare(try_case, dtype, shapes[i / 2], i % 2, (Data)random_below(DATA_KINDS));
    }
}

int main(void)
{
    enum { WITHOUT_BF16 = 3 };
    void (*const operators[])(Case) = {try_instance_norm, try_training,   try_inference,
                                       try_some_groups,   try_layer_norm, try_rms_norm,
                                       try_gradient};
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        test_every_tail(operators[i], ACL_FLOAT);
        test_every_tail(operators[i], ACL_FLOAT16);
        if (i >= WITHOUT_BF16) {
            test_every_tail(operators[i], ACL_BF16);
        }
        test_many_tiles(operators[i], ACL_FLOAT);
    }
    test_many_tiles(try_one_group, ACL_FLOAT);
    return 0;
}
