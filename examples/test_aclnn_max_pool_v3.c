/* Pools a 3x3 image with a 2x2 window at stride 2. SAME pads the bottom and the right, and the
 * negative results show that padding never wins. */
#include "aclnnop/aclnn_max_pool_v3.h"
#include "example.h"

int main(void)
{
    aclrtStream stream = set_up();

    const float image[] = {-9, -8, -7, -6, -5, -4, -3, -2, -1};
    DeviceTensor x = tensor_create((int64_t[]){1, 3, 3, 1}, 4, image);
    DeviceTensor y = tensor_create((int64_t[]){1, 2, 2, 1}, 4, NULL);
    aclIntArray *ksize = aclCreateIntArray((int64_t[]){1, 2, 2, 1}, 4);
    aclIntArray *strides = aclCreateIntArray((int64_t[]){1, 2, 2, 1}, 4);

    uint64_t workspace_size = 0;
    aclOpExecutor *executor = NULL;
    CHECK(aclnnMaxPoolV3GetWorkspaceSize(x.descriptor, ksize, strides, "SAME", /*pads=*/NULL,
                                         "NHWC", /*globalPooling=*/false, /*ceilMode=*/false,
                                         y.descriptor, &workspace_size, &executor));
    void *workspace = device_allocate(workspace_size);
    CHECK(aclnnMaxPoolV3(workspace, workspace_size, executor, stream));
    CHECK(aclrtSynchronizeStream(stream));

    input_show("image", image, 9);
    int wrong = tensor_show("maxima", y, (float[]){-5, -4, -2, -1}, 4);

    CHECK(aclDestroyIntArray(ksize));
    CHECK(aclDestroyIntArray(strides));
    tensor_destroy(x);
    tensor_destroy(y);
    device_free(workspace);
    tear_down(stream);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
