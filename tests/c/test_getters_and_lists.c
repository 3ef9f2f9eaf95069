/* Reading descriptors back, scalars, lists, and setting addresses through a list. */
#include <string.h>

#include "aclnn_lite.h"
#include "pooling_job.h"

typedef aclnnStatus Getter(const aclTensor *, int64_t **, uint64_t *);

static void expect_array(Getter *get, const aclTensor *tensor, const int64_t *expected,
                         uint64_t size)
{
    int64_t *values = NULL;
    uint64_t count = 99;
    EXPECT_EQUAL(get(NULL, &values, &count), 161001);
    EXPECT_EQUAL(get(tensor, NULL, &count), 161001);
    EXPECT_EQUAL(get(tensor, &values, NULL), 161001);
    EXPECT_OK(get(tensor, &values, &count));
    EXPECT_EQUAL(count, size);
    EXPECT(values && memcmp(values, expected, size * sizeof *values) == 0);
    aclnnLiteFreeArray(values);
}

static void test_getters(void)
{
    const int64_t dims[] = {2, 0, 3};
    int64_t offset = 0;
    aclDataType dtype = ACL_FLOAT;
    aclFormat format = ACL_FORMAT_ND;
    void *data = NULL;
    aclTensor *tensor = aclCreateTensor(dims, 3, ACL_BF16, NULL, 5, ACL_FORMAT_NCL, NULL, 0, &data);
    expect_array(aclGetViewShape, tensor, dims, 3);
    expect_array(aclGetViewStrides, tensor, (int64_t[]){0, 3, 1}, 3);
    expect_array(aclGetStorageShape, tensor, dims, 0);
    EXPECT_OK(aclGetViewOffset(tensor, &offset));
    EXPECT_OK(aclGetDataType(tensor, &dtype));
    EXPECT_OK(aclGetFormat(tensor, &format));
    EXPECT(offset == 5 && dtype == 27 && format == 47);

    EXPECT_OK(
        aclInitTensor(tensor, NULL, 0, (aclDataType)5, NULL, 0, (aclFormat)99, dims, 1, NULL));
    expect_array(aclGetViewShape, tensor, dims, 3);
    expect_array(aclGetStorageShape, tensor, dims, 1);
    EXPECT_OK(aclGetDataType(tensor, &dtype));
    EXPECT_OK(aclGetFormat(tensor, &format));
    EXPECT_OK(aclGetRawTensorAddr(tensor, &data));
    EXPECT(dtype == -1 && format == -1 && data == &data);
    EXPECT_EQUAL(aclGetViewOffset(tensor, NULL), 161001);
    EXPECT_OK(aclDestroyTensor(tensor));
    EXPECT_REFUSED(aclGetFormat(tensor, &format), 161002, "already destroyed");
    aclnnLiteFreeArray(NULL);
}

static void test_scalars(void)
{
    char byte = 1;
    double pair[2] = {1, 2};
    const aclDataType unfit[] = {ACL_DT_UNDEFINED, ACL_STRING,    ACL_INT4,
                                 ACL_UINT1,        ACL_COMPLEX32, (aclDataType)5};
    for (size_t i = 0; i < sizeof unfit / sizeof unfit[0]; i++) {
        EXPECT(!aclCreateScalar(pair, unfit[i]));
    }
    EXPECT(!aclCreateScalar(NULL, ACL_FLOAT));
    EXPECT_OK(aclDestroyScalar(NULL));

    const aclScalar *scalars[] = {aclCreateScalar(pair, ACL_COMPLEX128),
                                  aclCreateScalar(&byte, ACL_FLOAT4_E2M1)};
    EXPECT(scalars[0] && scalars[1]);
    aclScalarList *list = aclCreateScalarList(scalars, 2);
    uint64_t size = 0;
    EXPECT_OK(aclGetScalarListSize(list, &size));
    EXPECT_EQUAL(size, 2);
    EXPECT_OK(aclDestroyScalarList(list));
    EXPECT_EQUAL(aclDestroyScalar(scalars[1]), 161002);
}

static void test_lists_are_destroyed_whole_or_not_at_all(void)
{
    uint64_t size = 9;
    aclTensorList *empty = aclCreateTensorList(NULL, 3);
    EXPECT_OK(aclGetTensorListSize(empty, &size));
    EXPECT_EQUAL(size, 0);
    EXPECT_OK(aclDestroyTensorList(empty));
    EXPECT_EQUAL(aclDestroyTensorList(empty), 161002);
    EXPECT_OK(aclDestroyTensorList(NULL));
    EXPECT_EQUAL(aclGetTensorListSize(NULL, &size), 161001);

    const aclTensor *a = square(NULL, 2, 1);
    const aclTensor *b = square(NULL, 2, 1);
    EXPECT_REFUSED(aclDestroyTensorList(aclCreateTensorList((const aclTensor *[]){a, b, a}, 3)),
                   161002, "members 0 and 2");
    EXPECT_OK(aclDestroyTensor(b));
    EXPECT_REFUSED(aclDestroyTensorList(aclCreateTensorList((const aclTensor *[]){a, b}, 2)),
                   161002, "member 1");
    EXPECT_OK(aclDestroyTensorList(aclCreateTensorList((const aclTensor *[]){NULL, a, NULL}, 3)));
    EXPECT_EQUAL(aclDestroyTensor(a), 161002);
}

static void test_dynamic_setters(void)
{
    float outputs[4][Y_COUNT] = {0};
    Job job = job_plan(NULL, NULL, 1);
    aclOpExecutor *executor = job.executor;
    aclTensorList *list = aclCreateTensorList((const aclTensor *[]){job.x, job.y}, 2);
    EXPECT_OK(aclSetAclOpExecutorRepeatable(executor));
    EXPECT_EQUAL(aclSetDynamicTensorAddr(executor, 0, 2, list, outputs), 161002);
    EXPECT_EQUAL(aclSetDynamicTensorAddr(executor, 0, 0, NULL, outputs), 561103);
    EXPECT_EQUAL(AclSetDynamicInputTensorAddr(NULL, 0, 0, list, outputs), 561103);
    EXPECT_EQUAL(AclSetInputTensorAddr(executor, 0, NULL, outputs), 561103);

    EXPECT_OK(aclSetDynamicInputTensorAddr(executor, 0, 0, list, (void *)x_values));
    for (int i = 0; i < 4; i++) {
        EXPECT_OK(i == 0   ? aclSetDynamicOutputTensorAddr(executor, 0, 1, list, outputs[i])
                  : i == 1 ? AclSetDynamicTensorAddr(executor, 1, 1, list, outputs[i])
                  : i == 2 ? AclSetOutputTensorAddr(executor, 0, job.y, outputs[i])
                           : AclSetTensorAddr(executor, 1, job.y, outputs[i]));
        EXPECT_OK(aclnnMaxPool(NULL, 0, executor, NULL));
        expect_pooled(outputs[i]);
    }
    EXPECT_OK(aclDestroyTensorList(list));
    job.x = job.y = NULL;
    job_release(&job);
}

int main(void)
{
    EXPECT_OK(aclrtSetDevice(0));
    test_getters();
    test_scalars();
    test_lists_are_destroyed_whole_or_not_at_all();
    test_dynamic_setters();
    return 0;
}
