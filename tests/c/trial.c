#include "trial.h"

#include <string.h>

#include "acl/acl.h"
#include "base/arith.h"
#include "expect.h"

enum { MOST_BYTES = 8 << 20, MOST_ELEMENTS = 1 << 19 };

Problem threaded_problem(bool channels_last)
{
    return (Problem){.samples = 2,
                     .channels = 20,
                     .extent = {57, 59},
                     .kernel = {3, 3},
                     .stride = {1, 1},
                     .pad = {1, 1},
                     .groups = 4,
                     .dtype = ACL_FLOAT,
                     .channels_last = channels_last,
                     .training = true};
}

/* The elements from the base address to the view's end. INT64_MAX if it is unfit to launch on. */
static int64_t reach_of(const TensorSpec *spec)
{
    int64_t lowest = spec->offset;
    int64_t highest = spec->offset;
    int64_t count = 1;
    for (int axis = 0; axis < spec->rank; axis++) {
        int64_t *side = spec->strides[axis] < 0 ? &lowest : &highest;
        int64_t step = 0;
        if (spec->dims[axis] < 0 ||
            !checked_mul(max64(spec->dims[axis] - 1, 0), spec->strides[axis], &step) ||
            !checked_add(*side, step, side)) {
            return INT64_MAX;
        }
        count = saturating_mul(count, spec->dims[axis]);
    }
    if (count == 0) {
        return 0;
    }
    return lowest < 0 || count > MOST_ELEMENTS ? INT64_MAX : saturating_add(highest, 1);
}

aclTensor *trial_tensor(Trial *trial, TensorSpec spec, bool written)
{
    if (trial->spoiler) {
        trial->spoiler->tensor(&spec);
    }
    if (spec.absent) {
        return NULL;
    }
    const int64_t storage = reach_of(&spec);
    aclTensor *handle = aclCreateTensor(spec.dims, (uint64_t)spec.rank, spec.dtype, spec.strides,
                                        spec.offset, spec.format, &storage, 1, NULL);
    trial->lacks_handle |= !handle;
    trial->tensors[trial->tensor_count++] = (TrialTensor){handle, spec, written, NULL, 0};
    return handle;
}

aclIntArray *trial_array(Trial *trial, ListSpec list)
{
    if (trial->spoiler) {
        trial->spoiler->list(&list);
    }
    aclIntArray *handle = list.absent ? NULL : aclCreateIntArray(list.values, (uint64_t)list.count);
    trial->lacks_handle |= !handle && !list.absent;
    return trial->arrays[trial->array_count++] = handle;
}

aclBoolArray *trial_mask(Trial *trial)
{
    ListSpec list = {.count = 3, .values = {1, 1, 1}};
    if (trial->spoiler) {
        trial->spoiler->list(&list);
    }
    bool flags[TRIAL_AXES];
    for (int i = 0; i < TRIAL_AXES; i++) {
        flags[i] = list.values[i] & 1;
    }
    return trial->mask = list.absent ? NULL : aclCreateBoolArray(flags, (uint64_t)list.count);
}

int64_t trial_integer(Trial *trial, int64_t value)
{
    if (trial->spoiler) {
        trial->spoiler->integer(&value);
    }
    return value;
}

double trial_real(Trial *trial, double value)
{
    if (trial->spoiler) {
        trial->spoiler->real(&value);
    }
    return value;
}

const char *trial_text(Trial *trial, const char *value)
{
    if (trial->spoiler) {
        trial->spoiler->text(&value);
    }
    return value;
}

static void fill(const Problem *problem, const TrialTensor *tensor, uint64_t state)
{
    /* Each half of these words makes a positive, finite number in every floating dtype. */
    uint64_t kept = 0x03FF03FF03FF03FF;
    uint64_t set = 0x3C003C003C003C00;
    if (problem->any_bits) {
        kept = UINT64_MAX;
        set = 0;
    } else if (tensor->spec.dtype == ACL_INT32) {
        kept = 0x000001FF000001FF;
        set = 0;
    }
    for (size_t at = 0; at < tensor->size; at += sizeof state) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        const uint64_t word = ((state ^ state >> 29) & kept) | set;
        memcpy(tensor->data + at, &word, (size_t)min64(sizeof word, (int64_t)(tensor->size - at)));
    }
}

/* Whether each axis steps over all that the axes with shorter strides span. */
static bool is_nested(const TensorSpec *spec)
{
    for (int axis = 0; axis < spec->rank; axis++) {
        int64_t span = 0;
        for (int inner = 0; inner < spec->rank && spec->dims[axis] > 1; inner++) {
            if (inner != axis && spec->dims[inner] > 1 &&
                llabs(spec->strides[inner]) <= llabs(spec->strides[axis])) {
                span += (spec->dims[inner] - 1) * llabs(spec->strides[inner]);
            }
        }
        if (spec->dims[axis] > 1 && span >= llabs(spec->strides[axis])) {
            return false;
        }
    }
    return true;
}

static uint64_t digest_of(const TrialTensor *tensor, uint64_t digest)
{
    for (size_t at = 0; at < tensor->size; at += sizeof digest) {
        uint64_t word = 0;
        memcpy(&word, tensor->data + at, (size_t)min64(sizeof word, (int64_t)(tensor->size - at)));
        digest = (digest ^ word ^ digest >> 32) * 0x100000001B3;
    }
    return digest;
}

static bool give_data(Trial *trial)
{
    for (int i = 0; i < trial->tensor_count; i++) {
        TrialTensor *tensor = &trial->tensors[i];
        const int64_t element_size = (int64_t)aclDataTypeSize(tensor->spec.dtype);
        const int64_t size = saturating_mul(reach_of(&tensor->spec), max64(element_size, 1));
        tensor->data = size > MOST_BYTES ? NULL : malloc((size_t)max64(size, 1));
        if (!tensor->data) {
            return false;
        }
        tensor->size = (size_t)size;
        fill(trial->problem, tensor, (uint64_t)i);
        EXPECT_OK(aclSetRawTensorAddr(tensor->handle, tensor->data));
    }
    return true;
}

static Outcome launch(const TrialOperator *op, Trial *trial, unsigned char dirt)
{
    const uint64_t size = trial->workspace_size;
    char *memory = size <= MOST_BYTES && give_data(trial) ? malloc(size + 1) : NULL;
    if (!memory) {
        EXPECT_OK(aclDestroyAclOpExecutor(trial->executor));
        return (Outcome){0};
    }
    memset(memory, dirt, size + 1);
    EXPECT_OK(op->launch(memory + 1, size, trial->executor, NULL));
    free(memory);
    Outcome outcome = {.ran = true};
    for (int i = 0; i < trial->tensor_count; i++) {
        const TrialTensor *tensor = &trial->tensors[i];
        if (tensor->written && tensor->size > 0 && is_nested(&tensor->spec)) {
            outcome.digest = digest_of(tensor, outcome.digest);
        }
    }
    return outcome;
}

Outcome trial_run(const TrialOperator *op, const Problem *problem, const Spoiler *spoiler,
                  unsigned char dirt)
{
    Trial trial = {.problem = problem, .spoiler = spoiler};
    Outcome outcome = {0};
    aclGetRecentErrMsg();
    if (op->plan(&trial) != 0) {
        const char *message = aclGetRecentErrMsg();
        EXPECT(!trial.executor && message && strstr(message, op->name));
    } else if (trial.lacks_handle) {
        EXPECT_OK(aclDestroyAclOpExecutor(trial.executor));
    } else {
        outcome = launch(op, &trial, dirt);
    }
    for (int i = 0; i < trial.tensor_count; i++) {
        EXPECT_OK(aclDestroyTensor(trial.tensors[i].handle));
        free(trial.tensors[i].data);
    }
    for (int i = 0; i < trial.array_count; i++) {
        EXPECT_OK(aclDestroyIntArray(trial.arrays[i]));
    }
    EXPECT_OK(aclDestroyBoolArray(trial.mask));
    return outcome;
}
