/* Both phases of any operator on generated data, for tests that hold whatever it computes. Only
 * the public API is used. The calls come from tests/table/, by way of trial_calls.c. */
#pragma once

#include "aclnn/acl_meta.h"

enum { TRIAL_AXES = 10, TRIAL_TENSORS = 40, TRIAL_HANDLES = 16, IMAGE_AXES = 4 };

/* From this, each operator takes what it needs for a valid call. Pairs are H and W. */
typedef struct {
    int64_t samples;
    int64_t channels;
    int64_t extent[2];
    int64_t kernel[2];
    int64_t stride[2];
    int64_t pad[2];
    int64_t groups;
    int axis;      /* one of N, C, H and W */
    unsigned axes; /* some of them, a bit for each */
    aclDataType dtype;
    aclDataType other_dtype;  /* of a second input */
    aclDataType result_dtype; /* of an output that need not be like the inputs */
    aclDataType vector_dtype; /* of weights and statistics: FLOAT or `dtype` */
    aclDataType index_dtype;
    bool channels_last;
    bool ceil_mode;
    bool training;
    bool any_bits; /* in the data, instead of moderate numbers and valid indices */
} Problem;

typedef struct {
    bool absent;
    aclDataType dtype;
    aclFormat format;
    int rank;
    int64_t dims[TRIAL_AXES];
    int64_t strides[TRIAL_AXES];
    int64_t offset;
} TensorSpec;

typedef struct {
    int count;
    int64_t values[TRIAL_AXES];
    bool absent;
} ListSpec;

/* A tensor as a call asks for it. An image is an NCHW view, of memory in the problem's layout. */
typedef struct {
    aclDataType dtype;
    ListSpec shape;
    bool image;
    bool written;
    bool absent;
    int64_t below; /* for indices: valid ones lie from 0 up to this */
} TensorPlan;

/* Sees each argument before the library does. */
typedef struct {
    void (*tensor)(TensorSpec *tensor);
    void (*list)(ListSpec *list);
    void (*scalar)(aclDataType *dtype, bool *absent);
    void (*dtype)(aclDataType *dtype);
    void (*integer)(int64_t *integer);
    void (*real)(double *real);
    void (*text)(const char **text);
} Spoiler;

typedef struct {
    aclTensor *handle;
    TensorSpec spec;
    int64_t below;
    bool written;
    bool listed;         /* a list owns the handle */
    unsigned char *data; /* exactly the elements' span */
    size_t size;
} TrialTensor;

/* Any descriptor but a tensor's. One of the fields is set. */
typedef struct {
    aclIntArray *array;
    aclBoolArray *mask;
    aclScalar *scalar;
    aclTensorList *list;
} TrialHandle;

typedef struct {
    const Problem *problem;
    const Spoiler *spoiler; /* may be null */
    bool lacks_handle;
    int tensor_count;
    int handle_count;
    TrialTensor tensors[TRIAL_TENSORS];
    TrialHandle handles[TRIAL_HANDLES];
    uint64_t workspace_size;
    aclOpExecutor *executor;
} Trial;

typedef struct {
    const char *name;
    aclnnStatus (*plan)(Trial *trial, const Problem *problem);
    aclnnStatus (*launch)(void *workspace, uint64_t size, aclOpExecutor *executor,
                          aclrtStream stream);
    bool takes_buffers; /* at the launch, which may then run out of memory */
} TrialOperator;

/* All of the library's, and then a null name. */
extern const TrialOperator trial_operators[];
extern const int trial_operator_count;

typedef struct {
    bool ran; /* false after a refusal, or if the call needs more memory than there is to spare */
    uint64_t digest; /* of the outputs */
} Outcome;

/* The workspace is misaligned and filled with `dirt`. Fails the test if a refusal has no message.
 */
Outcome trial_run(const TrialOperator *op, const Problem *problem, const Spoiler *spoiler,
                  unsigned char dirt);

/* Large enough to be shared among threads. */
Problem threaded_problem(bool channels_last);

/* What the table's rows derive from a problem. It may hold any numbers, so these wrap around. */
int64_t plus(int64_t a, int64_t b);
int64_t times(int64_t a, int64_t b);
aclDataType instead_of_float(aclDataType dtype, aclDataType replacement);
int64_t count_windows(const Problem *problem, int axis);
int64_t count_whole_windows(const Problem *problem, int axis); /* whatever `ceil_mode` says */
ListSpec chosen_axes(const Problem *problem);
/* The image's shape, with extent 1 on these axes. */
ListSpec collapsed_shape(const Problem *problem, unsigned axes);
/* The image's extent on the problem's axis, and its shape with another one there. */
int64_t axis_extent(const Problem *problem);
ListSpec with_extent(const Problem *problem, int64_t extent);

/* These make a call's arguments, once the spoiler has seen them. */
aclTensor *trial_tensor(Trial *trial, TensorPlan plan);
aclTensorList *trial_tensor_list(Trial *trial, int count, const TensorPlan *plans);
/* Only FLOAT and INT64 get `value`, and only if the problem has moderate numbers. */
aclScalar *trial_scalar(Trial *trial, aclDataType dtype, double value);
aclIntArray *trial_array(Trial *trial, ListSpec list);
aclBoolArray *trial_mask(Trial *trial, ListSpec list);
aclDataType trial_dtype(Trial *trial, aclDataType dtype);
int64_t trial_integer(Trial *trial, int64_t value);
double trial_real(Trial *trial, double value);
const char *trial_text(Trial *trial, const char *value);
