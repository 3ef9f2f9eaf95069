/* An operator called by name stays within the sizes that its buffers declare. */
#include <stdlib.h>

#include "../c/expect.h"
#include "acl/acl_op_compiler.h"
#include "base/arith.h"
#include "fuzz.h"

enum { MOST_TENSORS = 6, MOST_BYTES = 1 << 16 };

typedef struct {
    int count;
    aclTensorDesc *descs[MOST_TENSORS];
    aclDataBuffer *buffers[MOST_TENSORS];
} Tensors;

/* `ranks` has a digit for each tensor: 4 for an image, and 1 for a vector. */
static Tensors draw_tensors(const char *ranks, const int64_t image[4])
{
    Tensors tensors = {0};
    for (; ranks[tensors.count] && !draw_rarely(); tensors.count++) {
        const int rank = draw_rarely() ? draw_below(6) - 1 : ranks[tensors.count] - '0';
        int64_t dims[4];
        for (int axis = 0; axis < 4; axis++) {
            dims[axis] = draw_rarely() ? draw_mostly_below(0, 4) : image[rank == 1 ? 1 : axis];
        }
        const aclDataType dtype = draw_rarely() ? (aclDataType)(draw_below(44) - 1) : ACL_FLOAT;
        aclTensorDesc *desc = aclCreateTensorDesc(dtype, rank, dims, (aclFormat)draw_below(3));
        const int64_t needed = (int64_t)(aclGetTensorDescSize(desc) % MOST_BYTES);
        const size_t size = (size_t)max64(needed - draw_rarely(), 1);
        tensors.descs[tensors.count] = desc;
        tensors.buffers[tensors.count] =
            aclCreateDataBuffer(draw_rarely() ? NULL : calloc(size, 1), size);
    }
    return tensors;
}

static void release(const Tensors *tensors)
{
    for (int i = 0; i < tensors->count; i++) {
        free(aclGetDataBufferAddr(tensors->buffers[i]));
        EXPECT_OK(aclDestroyDataBuffer(tensors->buffers[i]));
        aclDestroyTensorDesc(tensors->descs[i]);
    }
}

static void set_any_attribute(aclopAttr *attr)
{
    static const char *const names[] = {
        "ksize",       "strides",        "pads",      "padding_mode",
        "data_format", "global_pooling", "ceil_mode", "exclusive",
        "epsilon",     "is_training",    "",          NULL};
    static const char *texts[] = {"NCHW", "NHWC", "SAME", "VALID", "", NULL};
    const char *name = DRAW_FROM(names);
    const int count = draw_below(6) - 1;
    int64_t values[4];
    for (int i = 0; i < 4; i++) {
        values[i] = draw_mostly_below(0, 4);
    }
    switch (draw_below(6)) {
    case 0:
        aclopSetAttrListInt(attr, name, count, draw_rarely() ? NULL : values);
        break;
    case 1:
        aclopSetAttrBool(attr, name, (uint8_t)values[0]);
        break;
    case 2:
        aclopSetAttrString(attr, name, DRAW_FROM(texts));
        break;
    case 3:
        aclopSetAttrFloat(attr, name, (float)values[0]);
        break;
    case 4:
        aclopSetAttrInt(attr, name, values[0]);
        break;
    default:
        aclopSetAttrListString(attr, name, count, texts + 2);
    }
}

void fuzz_by_name(void)
{
    static const struct {
        const char *name;
        const char *inputs;
        const char *outputs;
        bool has_window;
    } operators[] = {{"MaxPoolV3", "4", "4", true},
                     {"AvgPoolUpdate", "44", "4", true},
                     {"BatchNormExt2", "411", "41111", false},
                     {"BatchNormExt2", "41111", "41111", false},
                     {"Other", "444444", "", false},
                     {NULL, "", "4", false}};
    const int which = draw_below(COUNT_OF(operators));
    int64_t image[4];
    for (int axis = 0; axis < 4; axis++) {
        image[axis] = draw_mostly_below(1, 6);
    }
    Tensors in = draw_tensors(operators[which].inputs, image);
    Tensors out = draw_tensors(operators[which].outputs, image);

    aclopAttr *attr = aclopCreateAttr();
    EXPECT_OK(aclopSetAttrString(attr, "data_format", "NCHW"));
    if (operators[which].has_window) {
        EXPECT_OK(aclopSetAttrListInt(attr, "ksize", 4, (int64_t[]){1, 1, 3, 3}));
        EXPECT_OK(aclopSetAttrListInt(attr, "strides", 4, (int64_t[]){1, 1, 1, 1}));
        EXPECT_OK(aclopSetAttrListInt(attr, "pads", 4, (int64_t[]){1, 1, 1, 1}));
    }
    while (draw_below(2)) {
        set_any_attribute(attr);
    }
    aclGetRecentErrMsg();
    const aclError status = aclopExecuteV2(operators[which].name, in.count, in.descs, in.buffers,
                                           out.count, out.descs, out.buffers, attr, NULL);
    EXPECT((status != 0) == (aclGetRecentErrMsg() != NULL));
    aclopDestroyAttr(attr);
    release(&in);
    release(&out);
}
