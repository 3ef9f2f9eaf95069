/* Normalizes two 2x2 planes. The second lies far from zero, which costs no accuracy. */
#include "aclnnop/aclnn_instance_norm.h"
#include "example.h"

int main(void)
{
    aclrtStream stream = set_up();

    const int64_t shape[] = {1, 2, 2, 2};
    const int64_t statistics_shape[] = {1, 2, 1, 1};
    const int64_t channels = 2;
    const float values[] = {1, 5, 5, 1, 99999, 100001, 99999, 100001};
    DeviceTensor x = tensor_create(shape, 4, values);
    DeviceTensor gamma = tensor_create(&channels, 1, (float[]){1, 3});
    DeviceTensor beta = tensor_create(&channels, 1, (float[]){0, 10});
    DeviceTensor y = tensor_create(shape, 4, NULL);
    DeviceTensor mean = tensor_create(statistics_shape, 4, NULL);
    DeviceTensor variance = tensor_create(statistics_shape, 4, NULL);

    uint64_t workspace_size = 0;
    aclOpExecutor *executor = NULL;
    CHECK(aclnnInstanceNormGetWorkspaceSize(x.descriptor, gamma.descriptor, beta.descriptor, "NCHW",
                                            /*eps=*/0, y.descriptor, mean.descriptor,
                                            variance.descriptor, &workspace_size, &executor));
    void *workspace = device_allocate(workspace_size);
    CHECK(aclnnInstanceNorm(workspace, workspace_size, executor, stream));
    CHECK(aclrtSynchronizeStream(stream));

    input_show("x", values, 8);
    int wrong = tensor_show("y", y, (float[]){-1, 1, 1, -1, 7, 13, 7, 13}, 8);
    wrong += tensor_show("mean", mean, (float[]){3, 100000}, 2);
    wrong += tensor_show("variance", variance, (float[]){4, 1}, 2);

    tensor_destroy(x);
    tensor_destroy(gamma);
    tensor_destroy(beta);
    tensor_destroy(y);
    tensor_destroy(mean);
    tensor_destroy(variance);
    device_free(workspace);
    tear_down(stream);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
