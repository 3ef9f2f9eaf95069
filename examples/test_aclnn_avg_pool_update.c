/* A window 3 wide moves by 2 over the row [2, 4, 6, 8], padded by 1. It covers 2, 3 and then 1 real
 * cells, so its sums 6, 18 and 8 become the averages 3, 6 and 8. */
#include "aclnnop/aclnn_avg_pool_update.h"
#include "example.h"

int main(void)
{
    aclrtStream stream = set_up();

    const int64_t pooled_shape[] = {1, 1, 1, 3};
    const float cells[] = {2, 4, 6, 8};
    const float window_sums[] = {6, 18, 8};
    DeviceTensor row = tensor_create((int64_t[]){1, 1, 1, 4}, 4, cells);
    DeviceTensor sums = tensor_create(pooled_shape, 4, window_sums);
    DeviceTensor averages = tensor_create(pooled_shape, 4, NULL);
    aclIntArray *ksize = aclCreateIntArray((int64_t[]){1, 1, 1, 3}, 4);
    aclIntArray *strides = aclCreateIntArray((int64_t[]){1, 1, 1, 2}, 4);
    aclIntArray *pads = aclCreateIntArray((int64_t[]){0, 0, 1, 1}, 4);

    uint64_t workspace_size = 0;
    aclOpExecutor *executor = NULL;
    CHECK(aclnnAvgPoolUpdateGetWorkspaceSize(
        sums.descriptor, row.descriptor, ksize, strides, "CALCULATED", pads, "NCHW",
        /*ceilMode=*/true, /*exclusive=*/true, averages.descriptor, &workspace_size, &executor));
    void *workspace = device_allocate(workspace_size);
    CHECK(aclnnAvgPoolUpdate(workspace, workspace_size, executor, stream));
    CHECK(aclrtSynchronizeStream(stream));

    input_show("row", cells, 4);
    input_show("sums", window_sums, 3);
    int wrong = tensor_show("averages", averages, (float[]){3, 6, 8}, 3);

    CHECK(aclDestroyIntArray(ksize));
    CHECK(aclDestroyIntArray(strides));
    CHECK(aclDestroyIntArray(pads));
    tensor_destroy(row);
    tensor_destroy(sums);
    tensor_destroy(averages);
    device_free(workspace);
    tear_down(stream);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
