/* aclopExecuteV2 and aclopCompileAndExecute. Expected values follow from the definitions. */
#include <math.h>
#include <string.h>

#include "acl/acl_op_compiler.h"
#include "pooling_job.h"

enum { MOST = 5 };

typedef struct {
    int count;
    aclTensorDesc *descs[MOST];
    aclDataBuffer *buffers[MOST];
} Side;

static void add(Side *side, int rank, const int64_t *dims, const float *data)
{
    aclTensorDesc *desc = aclCreateTensorDesc(ACL_FLOAT, rank, dims, ACL_FORMAT_ND);
    side->descs[side->count] = desc;
    side->buffers[side->count++] = aclCreateDataBuffer((void *)data, aclGetTensorDescSize(desc));
}

static aclError execute(const char *name, Side *in, Side *out, aclopAttr *attr)
{
    return aclopExecuteV2(name, in->count, in->descs, in->buffers, out->count, out->descs,
                          out->buffers, attr, NULL);
}

static aclopAttr *window(const int64_t *ksize, const int64_t *strides)
{
    aclopAttr *attr = aclopCreateAttr();
    EXPECT_OK(aclopSetAttrListInt(attr, "ksize", 4, ksize));
    EXPECT_OK(aclopSetAttrListInt(attr, "strides", 4, strides));
    return attr;
}

static void test_descriptions(void)
{
    int64_t extent = 0;
    aclTensorDesc *desc = aclCreateTensorDesc(ACL_FLOAT16, 2, (int64_t[]){3, 5}, ACL_FORMAT_NC);
    EXPECT_EQUAL(aclGetTensorDescType(desc), ACL_FLOAT16);
    EXPECT_EQUAL(aclGetTensorDescFormat(desc), ACL_FORMAT_NC);
    EXPECT_EQUAL(aclGetTensorDescNumDims(desc), 2);
    EXPECT_EQUAL(aclGetTensorDescElementCount(desc), 15);
    EXPECT_EQUAL(aclGetTensorDescSize(desc), 30);
    EXPECT_OK(aclGetTensorDescDimV2(desc, 1, &extent));
    EXPECT_EQUAL(extent, 5);
    EXPECT_EQUAL(aclGetTensorDescDimV2(desc, 2, &extent), 100000);
    aclDestroyTensorDesc(desc);
    EXPECT_EQUAL(aclGetTensorDescType(desc), ACL_DT_UNDEFINED);
    EXPECT_EQUAL(aclGetTensorDescElementCount(desc), 0);
    EXPECT(!aclCreateTensorDesc(ACL_FLOAT, -1, &extent, ACL_FORMAT_ND));
    EXPECT(!aclCreateTensorDesc(ACL_FLOAT, 1, NULL, ACL_FORMAT_ND));

    aclDataBuffer *buffer = aclCreateDataBuffer(NULL, 0);
    EXPECT_OK(aclUpdateDataBuffer(buffer, &extent, 8));
    EXPECT(aclGetDataBufferAddr(buffer) == &extent && aclGetDataBufferSizeV2(buffer) == 8);
    EXPECT_OK(aclDestroyDataBuffer(buffer));
    EXPECT_EQUAL(aclDestroyDataBuffer(buffer), 100000);
}

static void test_max_pool_v3(void)
{
    const int64_t twos[] = {1, 1, 2, 2};
    float y[Y_COUNT] = {0};
    Side in = {0};
    Side out = {0};
    add(&in, 4, (int64_t[]){1, 1, 4, 4}, x_values);
    add(&out, 4, twos, y);
    aclopAttr *attr = window(twos, twos);
    EXPECT_OK(aclopCompileAndExecute("MaxPoolV3", 1, (const aclTensorDesc **)in.descs,
                                     (const aclDataBuffer **)in.buffers, 1,
                                     (const aclTensorDesc **)out.descs, out.buffers, attr,
                                     ACL_ENGINE_SYS, ACL_COMPILE_SYS, NULL, NULL));
    expect_pooled(y);
    EXPECT_OK(aclopSetAttrListInt(attr, "pads", 4, (int64_t[]){1, 0, 1, 0}));
    EXPECT_OK(execute("MaxPoolV3", &in, &out, attr));
    EXPECT(y[0] == 0 && y[1] == 2 && y[2] == 8 && y[3] == 10);

    EXPECT_REFUSED(execute("Conv3D", &in, &out, attr), 100024, "MaxPoolV3");
    EXPECT_REFUSED(execute("MaxPoolV3", &in, &out, NULL), 100000, "ksize is required");
    EXPECT_REFUSED(execute("MaxPoolV3", &in, &(Side){0}, attr), 100000, "0 outputs");
    EXPECT_REFUSED(execute("MaxPoolV3", &(Side){.count = 1}, &out, attr), 100000,
                   "inputDesc[0] is null");
    EXPECT_OK(aclopSetAttrBool(attr, "ceil_mode", 1));
    EXPECT_REFUSED(execute("MaxPoolV3", &in, &out, attr), 100000, "[1, 1, 3, 3]");
    EXPECT_OK(aclopSetAttrInt(attr, "ceil_mode", 0));
    EXPECT_REFUSED(execute("MaxPoolV3", &in, &out, attr), 100000, "needs aclopSetAttrBool");
    EXPECT_OK(aclopSetAttrBool(attr, "ceil_mode", 0));
    aclSetTensorDescName(out.descs[0], "pooled");
    EXPECT_OK(aclUpdateDataBuffer(out.buffers[0], y, Y_BYTES - 1));
    EXPECT_REFUSED(execute("MaxPoolV3", &in, &out, attr), 100000, "output 0 (pooled)");
    EXPECT_OK(aclopSetAttrListString(attr, "tags", 2, (const char *[]){"a", "b"}));
    EXPECT_REFUSED(execute("MaxPoolV3", &in, &out, attr), 100000, "\"tags\" is unknown");
    EXPECT_EQUAL(aclopSetAttrListFloat(attr, "a", -1, y), 100000);
    EXPECT_EQUAL(aclopSetAttrListBool(attr, "a", 1, NULL), 100000);
    EXPECT_EQUAL(aclopSetAttrString(attr, "a", NULL), 100000);
    EXPECT_EQUAL(aclopSetAttrDataType(attr, NULL, ACL_FLOAT), 100000);
    aclopDestroyAttr(attr);
    EXPECT_REFUSED(execute("MaxPoolV3", &in, &out, attr), 100000, "already destroyed");
    EXPECT(y[3] == 10);
}

static void test_avg_pool_update(void)
{
    const int64_t dims[] = {1, 1, 3, 1};
    float y[3] = {0};
    Side in = {0};
    Side out = {0};
    add(&in, 4, dims, (float[]){6, 6, 6});
    add(&in, 4, dims, NULL);
    add(&out, 4, dims, y);
    aclopAttr *attr = window(dims, (int64_t[]){1, 1, 1, 1});
    EXPECT_OK(aclopSetAttrString(attr, "padding_mode", "SAME"));
    EXPECT_OK(execute("AvgPoolUpdate", &in, &out, attr));
    EXPECT(y[0] == 3 && y[1] == 2 && y[2] == 3);
    EXPECT_OK(aclopSetAttrBool(attr, "exclusive", 0));
    EXPECT_REFUSED(execute("AvgPoolUpdate", &in, &out, attr), 100000, "exclusive");
}

static void test_batch_norm_ext2(void)
{
    const int64_t dims[] = {1, 1, 2, 1};
    const int64_t one = 1;
    const float x[] = {1, 5};
    const float parameters[] = {10, 100, 1, 3}; /* scale, offset, mean, variance */
    float y[2] = {0};
    float statistics[4] = {0};
    Side in = {0};
    Side out = {0};
    add(&in, 4, dims, x);
    add(&out, 4, dims, y);
    for (int i = 0; i < 4; i++) {
        add(&in, 1, &one, &parameters[i]);
        add(&out, 1, &one, &statistics[i]);
    }
    aclopAttr *attr = aclopCreateAttr();
    EXPECT_OK(aclopSetAttrBool(attr, "is_training", 0));
    EXPECT_OK(aclopSetAttrFloat(attr, "epsilon", 1));
    EXPECT_OK(execute("BatchNormExt2", &in, &out, attr));
    EXPECT(y[0] == 100 && y[1] == 120);

    in.descs[3] = aclCreateTensorDesc(ACL_DT_UNDEFINED, 0, NULL, ACL_FORMAT_UNDEFINED);
    in.buffers[4] = NULL;
    for (; in.count >= 3; in.count--) {
        memset(statistics, 0, sizeof statistics);
        EXPECT_OK(execute("BatchNormExt2", &in, &out, NULL));
        EXPECT(statistics[0] == 3 && statistics[1] == 8);
        EXPECT(fabs(statistics[3] - 1 / sqrt(4 + 1e-4)) < 1e-6);
    }
    EXPECT_REFUSED(execute("BatchNormExt2", &in, &out, NULL), 100000, "3 to 5");
}

int main(void)
{
    EXPECT_OK(aclrtSetDevice(0));
    test_descriptions();
    test_max_pool_v3();
    test_avg_pool_update();
    test_batch_norm_ext2();
    return 0;
}
