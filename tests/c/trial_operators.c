/* A valid call of each operator, for any Problem. */
#include "aclnnop/aclnn_ops_nn.h"
#include "base/arith.h"
#include "trial.h"

/* A Problem may hold any numbers, so what is derived from them wraps around. */
static int64_t times(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a * (uint64_t)b);
}

static TensorSpec dense(aclDataType dtype, ListSpec shape)
{
    TensorSpec spec = {.dtype = dtype, .format = ACL_FORMAT_ND, .rank = shape.count};
    int64_t stride = 1;
    for (int axis = shape.count - 1; axis >= 0; axis--) {
        spec.dims[axis] = shape.values[axis];
        spec.strides[axis] = stride;
        stride = times(stride, shape.values[axis]);
    }
    return spec;
}

#define LIST(...) ((ListSpec){false, COUNT_OF(((int64_t[]){__VA_ARGS__})), {__VA_ARGS__}})

/* An NCHW view, of memory in either layout. */
static TensorSpec planes(const Problem *p, aclDataType dtype, int64_t rows, int64_t columns)
{
    TensorSpec spec = dense(dtype, LIST(p->samples, p->channels, rows, columns));
    spec.format = ACL_FORMAT_NCHW;
    if (p->channels_last) {
        spec.strides[1] = 1;
        spec.strides[2] = times(columns, p->channels);
        spec.strides[3] = p->channels;
    }
    return spec;
}

static int64_t count_windows(const Problem *p, int axis)
{
    __extension__ typedef __int128 Wide;
    const Wide stride = max64(p->stride[axis], 1);
    const Wide reach = (Wide)p->extent[axis] + p->pad[axis];
    const Wide last =
        (reach + p->pad[axis] - p->kernel[axis] + p->ceil_mode * (stride - 1)) / stride;
    return (int64_t)(last + 1 - (p->ceil_mode && last * stride >= reach));
}

/* The rest is a table, in which `t` is the trial and `p` its problem. */
#define IMAGE planes(p, p->dtype, p->extent[0], p->extent[1])
#define POOLED(dtype) planes(p, dtype, count_windows(p, 0), count_windows(p, 1))
#define PER_PLANE planes(p, p->dtype, 1, 1)
#define PER_CHANNEL(dtype) dense(dtype, LIST(p->channels))
#define PER_GROUP dense(p->dtype, LIST(p->samples, p->groups))
#define PER_ROW dense(ACL_FLOAT, LIST(p->samples, p->channels, p->extent[0], 1))
#define ROW dense(p->dtype, LIST(p->extent[1]))

#define IN(spec) trial_tensor(t, spec, false)
#define OUT(spec) trial_tensor(t, spec, true)
#define VECTOR_IN IN(PER_CHANNEL(ACL_FLOAT))
#define VECTOR_OUT OUT(PER_CHANNEL(ACL_FLOAT))
#define ARRAY(...) trial_array(t, LIST(__VA_ARGS__))
#define PAIR(pair) ARRAY((pair)[0], (pair)[1])
#define INTEGER(value) trial_integer(t, value)
#define EPSILON trial_real(t, 1e-5)
#define NCHW trial_text(t, "NCHW")

#define GRAPH_WINDOW                                                                  \
    ARRAY(1, 1, p->kernel[0], p->kernel[1]), ARRAY(1, 1, p->stride[0], p->stride[1]), \
        trial_text(t, "CALCULATED"), ARRAY(p->pad[0], p->pad[0], p->pad[1], p->pad[1]), NCHW
#define WINDOW PAIR(p->kernel), PAIR(p->stride), PAIR(p->pad)
#define AVERAGING WINDOW, p->ceil_mode, p->training, INTEGER(0), (int8_t)INTEGER(2)
#define DILATED_WINDOW WINDOW, ARRAY(1), p->ceil_mode
#define OUTPUT_SIZE ARRAY(count_windows(p, 0), count_windows(p, 1))
#define LAYER_NORM                                                                       \
    IN(IMAGE), ARRAY(p->extent[1]), IN(ROW), IN(ROW), EPSILON, OUT(IMAGE), OUT(PER_ROW), \
        OUT(PER_ROW)

// clang-format off
#define EACH_OPERATOR(X) \
    X(aclnnAdaptiveAvgPool2d, IN(IMAGE), OUTPUT_SIZE, OUT(POOLED(p->dtype))) \
    X(aclnnAdaptiveAvgPool2dBackward, IN(POOLED(p->dtype)), IN(IMAGE), OUT(IMAGE)) \
    X(aclnnAdaptiveMaxPool2d, IN(IMAGE), OUTPUT_SIZE, OUT(POOLED(p->dtype)), \
      OUT(POOLED(ACL_INT64))) \
    X(aclnnAvgPool2d, IN(IMAGE), AVERAGING, OUT(POOLED(p->dtype))) \
    X(aclnnAvgPool2dBackward, IN(POOLED(p->dtype)), IN(IMAGE), AVERAGING, OUT(IMAGE)) \
    X(aclnnAvgPoolUpdate, IN(POOLED(p->dtype)), IN(IMAGE), GRAPH_WINDOW, p->ceil_mode, INTEGER(1), \
      OUT(POOLED(p->dtype))) \
    X(aclnnBatchNorm, IN(IMAGE), VECTOR_IN, VECTOR_IN, VECTOR_OUT, VECTOR_OUT, p->training, \
      trial_real(t, 0.1), EPSILON, OUT(IMAGE), VECTOR_OUT, VECTOR_OUT) \
    X(aclnnBatchNormBackward, IN(IMAGE), IN(IMAGE), VECTOR_IN, VECTOR_IN, VECTOR_IN, VECTOR_IN, \
      VECTOR_IN, p->training, EPSILON, trial_mask(t), OUT(IMAGE), VECTOR_OUT, VECTOR_OUT) \
    X(aclnnBatchNormExt2, IN(IMAGE), VECTOR_IN, VECTOR_IN, p->training ? NULL : VECTOR_IN, \
      p->training ? NULL : VECTOR_IN, EPSILON, NCHW, p->training, OUT(IMAGE), VECTOR_OUT, \
      VECTOR_OUT, VECTOR_OUT, VECTOR_OUT) \
    X(aclnnGlobalAveragePool, IN(IMAGE), OUT(PER_PLANE)) \
    X(aclnnGlobalMaxPool, IN(IMAGE), OUT(PER_PLANE)) \
    X(aclnnGroupNorm, IN(IMAGE), IN(PER_CHANNEL(p->dtype)), IN(PER_CHANNEL(p->dtype)), \
      INTEGER(p->samples), INTEGER(p->channels), INTEGER(times(p->extent[0], p->extent[1])), \
      INTEGER(p->groups), EPSILON, OUT(IMAGE), OUT(PER_GROUP), OUT(PER_GROUP)) \
    X(aclnnInstanceNorm, IN(IMAGE), IN(PER_CHANNEL(p->dtype)), IN(PER_CHANNEL(p->dtype)), NCHW, \
      EPSILON, OUT(IMAGE), OUT(PER_PLANE), OUT(PER_PLANE)) \
    X(aclnnLayerNorm, LAYER_NORM) \
    X(aclnnLayerNormWithImplMode, LAYER_NORM, (int32_t)INTEGER(0)) \
    X(aclnnMaxPool, IN(IMAGE), PAIR(p->kernel), PAIR(p->stride), INTEGER(0), PAIR(p->pad), \
      ARRAY(1), p->ceil_mode, OUT(POOLED(p->dtype))) \
    X(aclnnMaxPool2dWithIndices, IN(IMAGE), DILATED_WINDOW, OUT(POOLED(p->dtype)), \
      OUT(POOLED(ACL_INT32))) \
    X(aclnnMaxPool2dWithIndicesBackward, IN(POOLED(p->dtype)), IN(IMAGE), IN(POOLED(ACL_INT32)), \
      DILATED_WINDOW, OUT(IMAGE)) \
    X(aclnnMaxPoolV3, IN(IMAGE), GRAPH_WINDOW, INTEGER(0), p->ceil_mode, OUT(POOLED(p->dtype))) \
    X(aclnnRmsNorm, IN(IMAGE), IN(ROW), EPSILON, OUT(IMAGE), OUT(PER_ROW))
// clang-format on

#define DEFINE_PLAN(name, ...)                                                        \
    static aclnnStatus plan_##name(Trial *t)                                          \
    {                                                                                 \
        const Problem *p = t->problem;                                                \
        return name##GetWorkspaceSize(__VA_ARGS__, &t->workspace_size, &t->executor); \
    }
EACH_OPERATOR(DEFINE_PLAN)

#define ENTRY(name, ...) {#name, plan_##name, name},
const TrialOperator trial_operators[] = {EACH_OPERATOR(ENTRY){0}};
