/* Tensors and workspaces that lie against unreadable pages, for comparing kernels with plain
 * references:
 *
 *     while (next_trial()) {
 *         Image x = image_new(...);
 *         ...
 *     }
 */
#pragma once

#include <stdbool.h>

#include "aclnn/acl_meta.h"

/* Of sums and normalizations, relative to the sizes that docs/operators/README.md gives. */
#define ACCURACY 2e-6

/* Goes through every instruction set with every placement: against the page before, against the
 * page after, and misaligned. Each turn frees the last one's tensors, once it has seen that nothing
 * wrote beside them. False after the last turn; the next call starts again. */
bool next_trial(void);

/* Names the case in the report of a failure. */
__attribute__((format(printf, 1, 2))) void name_case(const char *format, ...);

typedef struct {
    int64_t n;
    int64_t c;
    int64_t h;
    int64_t w;
} Shape;

/* An NCHW view. Elements are numbered in that order, whatever the layout. */
typedef struct {
    aclTensor *tensor;
    char *data;
    aclDataType dtype;
    Shape shape;
    bool channels_last;
    int64_t count;
} Image;

/* Filled with bytes that no test expects. */
Image image_new(aclDataType dtype, Shape shape, bool channels_last);
/* Dense, with any dims, of which `shape` is then only the product. */
Image array_new(aclDataType dtype, int rank, const int64_t *dims);
Image vector_new(aclDataType dtype, int64_t count);

double image_get(const Image *image, int64_t index);
/* Every element, until the trial ends. */
const double *image_values(const Image *image);
/* Zeros, until the trial ends. */
double *doubles_new(int64_t count);
void image_set(const Image *image, int64_t index, double number);
/* Uniform in centre +- spread. */
void image_randomize(const Image *image, double centre, double spread);

/* `expected` is exact; the element is within `tolerance` of it before one rounding. NaN equals NaN.
 */
void expect_element(const Image *image, int64_t index, double expected, double tolerance);

/* It lasts for the trial. */
aclIntArray *ints_new(int count, const int64_t *values);
#define INTS(...) \
    ints_new(sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t), (int64_t[]){__VA_ARGS__})

/* Seeded; from 0 to bound - 1. */
int64_t random_below(int64_t bound);

typedef aclnnStatus Phase2(void *workspace, uint64_t size, aclOpExecutor *executor,
                           aclrtStream stream);

/* With a dirty, misaligned workspace of exactly this size. */
void launch_guarded(Phase2 *phase2, uint64_t size, aclOpExecutor *executor);

/* Both phases, which must succeed. */
#define RUN_OPERATOR(name, ...)                                             \
    do {                                                                    \
        uint64_t size_ = 0;                                                 \
        aclOpExecutor *executor_ = NULL;                                    \
        EXPECT_OK(name##GetWorkspaceSize(__VA_ARGS__, &size_, &executor_)); \
        launch_guarded(name, size_, executor_);                             \
    } while (0)
