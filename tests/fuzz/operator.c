/* A call of any operator, valid or with spoiled descriptors and attributes, is refused with a
 * message, or gives the same bytes whatever the workspace held and however many threads work. */
#include <math.h>

#include "../c/expect.h"
#include "../c/trial.h"
#include "aclnn_lite.h"
#include "cpu/isa.h"
#include "fuzz.h"

static aclDataType draw_dtype(void)
{
    static const aclDataType usual[] = {ACL_FLOAT, ACL_FLOAT16, ACL_BF16};
    return draw_below(4) < 3 ? DRAW_FROM(usual) : (aclDataType)(draw_below(44) - 1);
}

/* Mostly the data's, so that calls stay valid; else one that the tensor operators convert. */
static aclDataType draw_dtype_beside(aclDataType data)
{
    static const aclDataType dtypes[] = {ACL_FLOAT,  ACL_FLOAT16, ACL_BF16,  ACL_DOUBLE, ACL_BOOL,
                                         ACL_INT8,   ACL_UINT8,   ACL_INT16, ACL_INT32,  ACL_INT64,
                                         ACL_UINT16, ACL_UINT32,  ACL_UINT64};
    return draw_below(3) == 2 ? DRAW_FROM(dtypes) : data;
}

static int64_t wrapped(uint64_t value)
{
    return (int64_t)value;
}

static void spoil_axis(TensorSpec *tensor, int axis)
{
    int64_t *stride = &tensor->strides[axis];
    switch (draw_below(6)) {
    case 0:
        tensor->dims[axis] = draw_mostly_below(0, 8);
        break;
    case 1:
        *stride = draw_mostly_below(0, 8);
        break;
    case 2: /* reversed */
        tensor->offset = wrapped((uint64_t)tensor->offset +
                                 ((uint64_t)tensor->dims[axis] - 1) * (uint64_t)*stride);
        *stride = wrapped(-(uint64_t)*stride);
        break;
    case 3: /* with gaps */
        for (int outer = 0; outer <= axis; outer++) {
            tensor->strides[outer] = wrapped((uint64_t)tensor->strides[outer] * 2);
        }
        break;
    case 4: /* left out */
        for (; axis + 1 < tensor->rank; axis++) {
            tensor->dims[axis] = tensor->dims[axis + 1];
            tensor->strides[axis] = tensor->strides[axis + 1];
        }
        tensor->rank--;
        break;
    default:
        if (tensor->rank < TRIAL_AXES) {
            tensor->dims[tensor->rank] = tensor->strides[tensor->rank] = 1;
            tensor->rank++;
        }
    }
}

/* Ranks and tags must change in step for a call to stay valid. */
static enum { AS_PLANNED, WITHOUT_BATCH, WITH_FIFTH_AXIS, TAGGED_NHWC, TAGGED_ND } restyling;

static void restyle_image(TensorSpec *tensor)
{
    const TensorSpec nchw = *tensor;
    static const struct {
        aclFormat format;
        int rank;
        int axes[5];
    } styles[] = {
        [AS_PLANNED] = {ACL_FORMAT_NCHW, 4, {0, 1, 2, 3}},
        [WITHOUT_BATCH] = {ACL_FORMAT_NCL, 3, {1, 2, 3}},
        [WITH_FIFTH_AXIS] = {ACL_FORMAT_NCDHW, 5, {0, 1, 4, 2, 3}},
        [TAGGED_NHWC] = {ACL_FORMAT_NHWC, 4, {0, 2, 3, 1}},
        [TAGGED_ND] = {ACL_FORMAT_ND, 4, {0, 1, 2, 3}},
    };
    tensor->format = styles[restyling].format;
    tensor->rank = styles[restyling].rank;
    for (int axis = 0; axis < tensor->rank; axis++) {
        const int source = styles[restyling].axes[axis];
        tensor->dims[axis] = source < 4 ? nchw.dims[source] : 1;
        tensor->strides[axis] = nchw.strides[source];
    }
}

static void spoil_tensor(TensorSpec *tensor)
{
    if (tensor->format == ACL_FORMAT_NCHW) {
        restyle_image(tensor);
    }
    while (draw_below(8) == 7) {
        switch (draw_below(12)) {
        case 0:
            tensor->absent = true;
            break;
        case 1:
            tensor->dtype = draw_dtype();
            break;
        case 2:
            tensor->format = (aclFormat)(draw_below(70) - 1);
            break;
        case 3:
            tensor->offset = draw_mostly_below(0, 8);
            break;
        default:
            if (tensor->rank > 0) {
                spoil_axis(tensor, draw_below(tensor->rank));
            }
        }
    }
}

static void spoil_list(ListSpec *list)
{
    list->absent = draw_rarely();
    while (draw_below(16) == 15) {
        if (draw_below(2)) {
            list->count = draw_below(TRIAL_AXES + 1);
        } else {
            list->values[draw_below(TRIAL_AXES)] = draw_mostly_below(0, 8);
        }
    }
}

static void spoil_dtype(aclDataType *dtype)
{
    *dtype = draw_below(16) == 15 ? draw_dtype() : *dtype;
}

static void spoil_scalar(aclDataType *dtype, bool *absent)
{
    *absent = draw_rarely();
    *dtype = draw_dtype_beside(*dtype);
    spoil_dtype(dtype);
}

static void spoil_integer(int64_t *integer)
{
    *integer = draw_below(16) == 15 ? draw_mostly_below(-2, 6) : *integer;
}

static void spoil_real(double *real)
{
    static const double reals[] = {0, -1, 1, 1e-320, 1e300, INFINITY, -INFINITY, NAN};
    *real = draw_below(8) == 7 ? DRAW_FROM(reals) : *real;
}

static void spoil_text(const char **text)
{
    static const char *const texts[] = {"NHWC", "SAME", "VALID", "", "%s%n", NULL};
    *text = draw_below(8) == 7 ? DRAW_FROM(texts) : *text;
}

/* Sizes near 64 bits pass the checks only beside tiny ones, so some problems have only those. */
static int64_t draw_size(bool vast, int bound)
{
    if (!vast) {
        return draw_mostly_below(1, bound);
    }
    return draw_below(3) == 2 ? draw_extreme() : 1 + draw_below(4) / 2 * draw_below(3);
}

static Problem draw_problem(void)
{
    const bool vast = draw_below(3) == 2;
    Problem problem = {0};
    problem.samples = draw_size(vast, 4);
    problem.channels = draw_size(vast, draw_below(4) ? 6 : 80);
    for (int axis = 0; axis < 2; axis++) {
        problem.extent[axis] = draw_size(vast, axis ? 70 : 20);
        problem.kernel[axis] = draw_size(vast, draw_below(4) ? 5 : 40);
        problem.stride[axis] = draw_size(vast, 5);
        problem.pad[axis] = draw_below(2) ? problem.kernel[axis] / 2 : draw_mostly_below(0, 2);
    }
    problem.groups = draw_below(2) ? problem.channels : draw_size(vast, 4);
    problem.axis = draw_below(IMAGE_AXES);
    problem.axes = (unsigned)draw_below(1 << IMAGE_AXES);
    problem.dtype = draw_dtype();
    problem.other_dtype = draw_dtype_beside(problem.dtype);
    problem.result_dtype = draw_dtype_beside(problem.dtype);
    problem.vector_dtype = draw_below(4) == 3 ? problem.dtype : ACL_FLOAT;
    problem.index_dtype = draw_below(4) == 3 ? ACL_INT64 : ACL_INT32;
    problem.channels_last = draw_below(2);
    problem.ceil_mode = draw_below(2);
    problem.training = draw_below(2);
    problem.any_bits = draw_below(2);
    return problem;
}

void fuzz_operator(void)
{
    static const Spoiler spoiler = {.tensor = spoil_tensor,
                                    .list = spoil_list,
                                    .scalar = spoil_scalar,
                                    .dtype = spoil_dtype,
                                    .integer = spoil_integer,
                                    .real = spoil_real,
                                    .text = spoil_text};
    static const char *const chips[] = {"Ascend950PR_9599", "Ascend910_9391", "Ascend910B3",
                                        "Ascend310B1",      "Ascend310P3",    "Ascend910A"};
    const int low = draw_below(256);
    const TrialOperator *op = &trial_operators[(draw_below(256) << 8 | low) % trial_operator_count];
    EXPECT_OK(aclnnLiteSetSoc(draw_below(4) == 3 ? DRAW_FROM(chips) : NULL));
    isa_set_cap((Isa)draw_below(ISA_COUNT));
    restyling = draw_below(4) == 3 ? draw_below(TAGGED_ND + 1) : AS_PLANNED;
    const Problem problem = draw_problem();

    const Input arguments = input;
    EXPECT_OK(aclnnLiteSetNumThreads(3));
    const Outcome first = trial_run(op, &problem, &spoiler, 0xFF);
    if (first.ran) {
        input = arguments;
        EXPECT_OK(aclnnLiteSetNumThreads(1));
        const Outcome second = trial_run(op, &problem, &spoiler, 0x11);
        EXPECT(second.ran && second.digest == first.digest);
    }
    EXPECT_OK(aclnnLiteSetSoc(NULL));
}
