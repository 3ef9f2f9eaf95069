/* This program has a bug: it reads a result without waiting for the stream. Here it always gets
 * the right answer, and on an NPU only sometimes. Checking mode finds the bug on every run:
 *
 *     aclnn-lite run --check examples/missing_synchronize.c
 */
#include "aclnnop/aclnn_max_pool_v3.h"
#include "example.h"

int main(void)
{
    aclrtStream stream = set_up();
    DeviceTensor x = tensor_create((int64_t[]){1, 1, 2, 2}, 4, (float[]){1, 2, 4, 3});
    DeviceTensor y = tensor_create((int64_t[]){1, 1, 1, 1}, 4, NULL);

    uint64_t workspace_size = 0;
    aclOpExecutor *executor = NULL;
    CHECK(aclnnMaxPoolV3GetWorkspaceSize(x.descriptor, NULL, NULL, "CALCULATED", NULL, "NCHW",
                                         /*globalPooling=*/true, /*ceilMode=*/false, y.descriptor,
                                         &workspace_size, &executor));
    void *workspace = device_allocate(workspace_size);
    CHECK(aclnnMaxPoolV3(workspace, workspace_size, executor, stream));

    /* aclrtSynchronizeStream(stream) belongs here. Like many programs, this one ignores a status.
     */
    float maximum = 0;
    aclrtMemcpy(&maximum, sizeof maximum, y.data, y.size, ACL_MEMCPY_DEVICE_TO_HOST);
    printf("maximum   %g\n", maximum);

    CHECK(aclrtSynchronizeStream(stream));
    tensor_destroy(x);
    tensor_destroy(y);
    device_free(workspace);
    tear_down(stream);
    return maximum == 4 ? EXIT_SUCCESS : EXIT_FAILURE;
}
