/* One training step on a batch of two pixels, whose channels hold {1, 3} and {10, 30}. */
#include "aclnnop/aclnn_batch_norm_ext2.h"
#include "example.h"

enum { MEAN, VARIANCE, SAVED_MEAN, RECIPROCAL_ROOT, STATISTIC_COUNT };

int main(void)
{
    aclrtStream stream = set_up();

    const int64_t shape[] = {2, 1, 1, 2};
    const int64_t channels = 2;
    const float values[] = {1, 10, 3, 30};
    DeviceTensor x = tensor_create(shape, 4, values);
    DeviceTensor scale = tensor_create(&channels, 1, (float[]){1, 2});
    DeviceTensor offset = tensor_create(&channels, 1, (float[]){0, 5});
    DeviceTensor y = tensor_create(shape, 4, NULL);
    DeviceTensor statistics[STATISTIC_COUNT];
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        statistics[i] = tensor_create(&channels, 1, NULL);
    }

    uint64_t workspace_size = 0;
    aclOpExecutor *executor = NULL;
    CHECK(aclnnBatchNormExt2GetWorkspaceSize(
        x.descriptor, scale.descriptor, offset.descriptor, /*meanOptional=*/NULL,
        /*varianceOptional=*/NULL, /*epsilon=*/0, "NHWC", /*isTraining=*/true, y.descriptor,
        statistics[MEAN].descriptor, statistics[VARIANCE].descriptor,
        statistics[SAVED_MEAN].descriptor, statistics[RECIPROCAL_ROOT].descriptor, &workspace_size,
        &executor));
    void *workspace = device_allocate(workspace_size);
    CHECK(aclnnBatchNormExt2(workspace, workspace_size, executor, stream));
    CHECK(aclrtSynchronizeStream(stream));

    /* The variance that comes out is unbiased. The one behind y and the root is biased: 1 and 100.
     */
    input_show("x", values, 4);
    int wrong = tensor_show("y", y, (float[]){-1, 3, 1, 7}, 4);
    wrong += tensor_show("mean", statistics[MEAN], (float[]){2, 20}, 2);
    wrong += tensor_show("variance", statistics[VARIANCE], (float[]){2, 200}, 2);
    wrong += tensor_show("1 / root", statistics[RECIPROCAL_ROOT], (float[]){1, 0.1f}, 2);

    for (int i = 0; i < STATISTIC_COUNT; i++) {
        tensor_destroy(statistics[i]);
    }
    tensor_destroy(x);
    tensor_destroy(scale);
    tensor_destroy(offset);
    tensor_destroy(y);
    device_free(workspace);
    tear_down(stream);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
