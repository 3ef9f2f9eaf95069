/* Both phases of any operator on generated data, for tests that hold whatever it computes. Only
 * the public API is used. */
#pragma once

#include "aclnn/acl_meta.h"

enum { TRIAL_AXES = 10, TRIAL_TENSORS = 10, TRIAL_ARRAYS = 4 };

/* From this, each operator takes what it needs for a valid call. Pairs are H and W. */
typedef struct {
    int64_t samples;
    int64_t channels;
    int64_t extent[2];
    int64_t kernel[2];
    int64_t stride[2];
    int64_t pad[2];
    int64_t groups;
    aclDataType dtype;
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
    bool absent;
    int count;
    int64_t values[TRIAL_AXES];
} ListSpec;

/* Sees each argument before the library does. */
typedef struct {
    void (*tensor)(TensorSpec *tensor);
    void (*list)(ListSpec *list);
    void (*integer)(int64_t *integer);
    void (*real)(double *real);
    void (*text)(const char **text);
} Spoiler;

typedef struct {
    aclTensor *handle;
    TensorSpec spec;
    bool written;
    unsigned char *data; /* exactly the elements' span */
    size_t size;
} TrialTensor;

typedef struct {
    const Problem *problem;
    const Spoiler *spoiler; /* may be null */
    bool lacks_handle;
    int tensor_count;
    int array_count;
    TrialTensor tensors[TRIAL_TENSORS];
    aclIntArray *arrays[TRIAL_ARRAYS];
    aclBoolArray *mask;
    uint64_t workspace_size;
    aclOpExecutor *executor;
} Trial;

typedef struct {
    const char *name;
    aclnnStatus (*plan)(Trial *trial);
    aclnnStatus (*launch)(void *workspace, uint64_t size, aclOpExecutor *executor,
                          aclrtStream stream);
} TrialOperator;

/* All of the library's, and then a null name. */
extern const TrialOperator trial_operators[];

typedef struct {
    bool ran; /* false after a refusal, or if the call needs more memory than there is to spare */
    uint64_t digest; /* of the outputs, but for any that may overlap itself */
} Outcome;

/* The workspace is misaligned and filled with `dirt`. Fails the test if a refusal has no message.
 */
Outcome trial_run(const TrialOperator *op, const Problem *problem, const Spoiler *spoiler,
                  unsigned char dirt);

/* Large enough to be shared among threads. */
Problem threaded_problem(bool channels_last);

/* For the operators' table: these make the arguments. */
aclTensor *trial_tensor(Trial *trial, TensorSpec spec, bool written);
aclIntArray *trial_array(Trial *trial, ListSpec list);
aclBoolArray *trial_mask(Trial *trial);
int64_t trial_integer(Trial *trial, int64_t value);
double trial_real(Trial *trial, double value);
const char *trial_text(Trial *trial, const char *value);
