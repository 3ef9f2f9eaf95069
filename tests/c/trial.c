/* Makes the arguments of a trial, gives them data, and launches the call. */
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
                     .axis = 1,
                     .axes = 1 << 0 | 1 << 2,
                     .dtype = ACL_FLOAT,
                     .other_dtype = ACL_FLOAT,
                     .result_dtype = ACL_FLOAT,
                     .vector_dtype = ACL_FLOAT,
                     .index_dtype = ACL_INT32,
                     .channels_last = channels_last,
                     .training = true};
}

int64_t plus(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a + (uint64_t)b);
}

int64_t times(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a * (uint64_t)b);
}

aclDataType instead_of_float(aclDataType dtype, aclDataType replacement)
{
    return dtype == ACL_FLOAT ? replacement : dtype;
}

int64_t count_windows(const Problem *problem, int axis)
{
    __extension__ typedef __int128 Wide;
    const Wide stride = max64(problem->stride[axis], 1);
    const Wide reach = (Wide)problem->extent[axis] + problem->pad[axis];
    const Wide overhang = problem->ceil_mode * (stride - 1);
    const Wide last = (reach + problem->pad[axis] - problem->kernel[axis] + overhang) / stride;
    return (int64_t)(last + 1 - (problem->ceil_mode && last * stride >= reach));
}

int64_t count_whole_windows(const Problem *problem, int axis)
{
    Problem floored = *problem;
    floored.ceil_mode = false;
    return count_windows(&floored, axis);
}

ListSpec chosen_axes(const Problem *problem)
{
    ListSpec list = {0};
    for (int axis = 0; axis < IMAGE_AXES; axis++) {
        if (problem->axes >> axis & 1) {
            list.values[list.count++] = axis;
        }
    }
    return list;
}

ListSpec collapsed_shape(const Problem *problem, unsigned axes)
{
    ListSpec shape = {
        .count = IMAGE_AXES,
        .values = {problem->samples, problem->channels, problem->extent[0], problem->extent[1]}};
    for (int axis = 0; axis < IMAGE_AXES; axis++) {
        if (axes >> axis & 1) {
            shape.values[axis] = 1;
        }
    }
    return shape;
}

int64_t axis_extent(const Problem *problem)
{
    return collapsed_shape(problem, 0).values[problem->axis];
}

ListSpec with_extent(const Problem *problem, int64_t extent)
{
    ListSpec shape = collapsed_shape(problem, 0);
    shape.values[problem->axis] = extent;
    return shape;
}

static TensorSpec lay_out(const Problem *problem, const TensorPlan *plan)
{
    TensorSpec spec = {.dtype = plan->dtype,
                       .format = plan->image ? ACL_FORMAT_NCHW : ACL_FORMAT_ND,
                       .rank = plan->shape.count};
    int64_t stride = 1;
    for (int axis = spec.rank - 1; axis >= 0; axis--) {
        spec.dims[axis] = plan->shape.values[axis];
        spec.strides[axis] = stride;
        stride = times(stride, spec.dims[axis]);
    }
    if (plan->image && problem->channels_last) {
        spec.strides[1] = 1;
        spec.strides[2] = times(spec.dims[3], spec.dims[1]);
        spec.strides[3] = spec.dims[1];
    }
    return spec;
}

static void fill(const Problem *problem, unsigned char *data, size_t size, uint64_t state)
{
    /* Each half of these words makes a positive, finite number in every floating dtype. */
    uint64_t kept = 0x03FF03FF03FF03FF;
    uint64_t set = 0x3C003C003C003C00;
    if (problem->any_bits) {
        kept = UINT64_MAX;
        set = 0;
    }
    for (size_t at = 0; at < size; at += sizeof state) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        const uint64_t word = ((state ^ state >> 29) & kept) | set;
        memcpy(data + at, &word, (size_t)min64(sizeof word, (int64_t)(size - at)));
    }
}

static void bound_indices(const TrialTensor *tensor)
{
    const size_t size = aclDataTypeSize(tensor->spec.dtype);
    for (size_t at = 0; size > 0 && size <= sizeof(uint64_t) && at < tensor->size; at += size) {
        uint64_t index = 0;
        memcpy(&index, tensor->data + at, size);
        index %= (uint64_t)tensor->below;
        memcpy(tensor->data + at, &index, size);
    }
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

aclTensor *trial_tensor(Trial *trial, TensorPlan plan)
{
    if (plan.absent) {
        return NULL;
    }
    TensorSpec spec = lay_out(trial->problem, &plan);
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
    EXPECT(trial->tensor_count < TRIAL_TENSORS);
    trial->tensors[trial->tensor_count++] =
        (TrialTensor){.handle = handle, .spec = spec, .below = plan.below, .written = plan.written};
    return handle;
}

/* Keeps what a constructor returned, to be destroyed after the trial. */
static TrialHandle keep(Trial *trial, TrialHandle handle)
{
    trial->lacks_handle |= !handle.array && !handle.mask && !handle.scalar && !handle.list;
    EXPECT(trial->handle_count < TRIAL_HANDLES);
    return trial->handles[trial->handle_count++] = handle;
}

static ListSpec spoiled_list(const Trial *trial, ListSpec list)
{
    if (trial->spoiler) {
        trial->spoiler->list(&list);
    }
    return list;
}

aclTensorList *trial_tensor_list(Trial *trial, int count, const TensorPlan *plans)
{
    const ListSpec spec = spoiled_list(trial, (ListSpec){.count = count});
    if (spec.absent) {
        return NULL;
    }
    const int first = trial->tensor_count;
    const aclTensor *members[TRIAL_AXES] = {0};
    for (int i = 0; i < spec.count; i++) {
        members[i] = trial_tensor(trial, plans[i % count]);
    }
    aclTensorList *list = aclCreateTensorList(members, (uint64_t)spec.count);
    for (int i = first; i < trial->tensor_count; i++) {
        trial->tensors[i].listed = list != NULL;
    }
    return keep(trial, (TrialHandle){.list = list}).list;
}

aclScalar *trial_scalar(Trial *trial, aclDataType dtype, double value)
{
    bool absent = false;
    if (trial->spoiler) {
        trial->spoiler->scalar(&dtype, &absent);
    }
    if (absent) {
        return NULL;
    }
    union {
        unsigned char bytes[16];
        float real;
        int64_t integer;
    } number;
    const Problem *problem = trial->problem;
    fill(problem, number.bytes, sizeof number, (uint64_t)problem->extent[1] + trial->handle_count);
    if (!problem->any_bits && dtype == ACL_FLOAT) {
        number.real = (float)value;
    } else if (!problem->any_bits && dtype == ACL_INT64) {
        number.integer = (int64_t)value;
    }
    return keep(trial, (TrialHandle){.scalar = aclCreateScalar(&number, dtype)}).scalar;
}

aclIntArray *trial_array(Trial *trial, ListSpec list)
{
    list = spoiled_list(trial, list);
    if (list.absent) {
        return NULL;
    }
    aclIntArray *array = aclCreateIntArray(list.values, (uint64_t)list.count);
    return keep(trial, (TrialHandle){.array = array}).array;
}

aclBoolArray *trial_mask(Trial *trial, ListSpec list)
{
    list = spoiled_list(trial, list);
    if (list.absent) {
        return NULL;
    }
    bool flags[TRIAL_AXES];
    for (int i = 0; i < TRIAL_AXES; i++) {
        flags[i] = list.values[i] & 1;
    }
    return keep(trial, (TrialHandle){.mask = aclCreateBoolArray(flags, (uint64_t)list.count)}).mask;
}

aclDataType trial_dtype(Trial *trial, aclDataType dtype)
{
    if (trial->spoiler) {
        trial->spoiler->dtype(&dtype);
    }
    return dtype;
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

static uint64_t digest_of(const TrialTensor *tensor, uint64_t digest)
{
    for (size_t at = 0; at < tensor->size; at += sizeof digest) {
        uint64_t word = 0;
        memcpy(&word, tensor->data + at, (size_t)min64(sizeof word, (int64_t)(tensor->size - at)));
        digest = (digest ^ word ^ digest >> 32) * 0x100000001B3;
    }
    return digest;
}

static uint64_t digest_of_outputs(const Trial *trial)
{
    uint64_t digest = 0;
    for (int i = 0; i < trial->tensor_count; i++) {
        const TrialTensor *tensor = &trial->tensors[i];
        if (tensor->written && tensor->size > 0) {
            digest = digest_of(tensor, digest);
        }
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
        fill(trial->problem, tensor->data, tensor->size, (uint64_t)i);
        if (tensor->below > 0 && !trial->problem->any_bits) {
            bound_indices(tensor);
        }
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
    const uint64_t before = op->takes_buffers ? digest_of_outputs(trial) : 0;
    const aclnnStatus status = op->launch(memory + 1, size, trial->executor, NULL);
    free(memory);
    if (status != 0 && op->takes_buffers) {
        expect_message(__FILE__, __LINE__, "out of memory");
        EXPECT(digest_of_outputs(trial) == before);
        EXPECT_OK(aclDestroyAclOpExecutor(trial->executor));
        return (Outcome){0};
    }
    EXPECT_OK(status);
    return (Outcome){.ran = true, .digest = digest_of_outputs(trial)};
}

static void destroy_arguments(const Trial *trial)
{
    for (int i = 0; i < trial->tensor_count; i++) {
        if (!trial->tensors[i].listed) {
            EXPECT_OK(aclDestroyTensor(trial->tensors[i].handle));
        }
        free(trial->tensors[i].data);
    }
    for (int i = 0; i < trial->handle_count; i++) {
        const TrialHandle *handle = &trial->handles[i];
        EXPECT_OK(aclDestroyIntArray(handle->array));
        EXPECT_OK(aclDestroyBoolArray(handle->mask));
        EXPECT_OK(aclDestroyScalar(handle->scalar));
        EXPECT_OK(aclDestroyTensorList(handle->list));
    }
}

Outcome trial_run(const TrialOperator *op, const Problem *problem, const Spoiler *spoiler,
                  unsigned char dirt)
{
    Trial trial = {.problem = problem, .spoiler = spoiler};
    Outcome outcome = {0};
    aclGetRecentErrMsg();
    if (op->plan(&trial, problem) != 0) {
        const char *message = aclGetRecentErrMsg();
        EXPECT(!trial.executor && message && strstr(message, op->name));
    } else if (trial.lacks_handle) {
        EXPECT_OK(aclDestroyAclOpExecutor(trial.executor));
    } else {
        outcome = launch(op, &trial, dirt);
    }
    destroy_arguments(&trial);
    return outcome;
}
