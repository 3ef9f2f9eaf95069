/* One training step of batch normalization, on a channel of mean 3 and variance 9. */
#include "aclnnop/aclnn_batch_norm.h"
#include "aclnnop/aclnn_batch_norm_backward.h"
#include "example.h"

int main(void)
{
    aclrtStream stream = set_up();

    const int64_t shape[] = {4, 1};
    const int64_t channels = 1;
    const double eps = 16; /* so large that the root is 5 */
    DeviceTensor x = tensor_create(shape, 2, (float[]){0, 6, 0, 6});
    DeviceTensor weight = tensor_create(&channels, 1, (float[]){10});
    DeviceTensor running_mean = tensor_create(&channels, 1, (float[]){1});
    DeviceTensor y = tensor_create(shape, 2, NULL);
    DeviceTensor save_mean = tensor_create(&channels, 1, NULL);
    DeviceTensor save_invstd = tensor_create(&channels, 1, NULL);

    RUN(stream, aclnnBatchNorm, x.descriptor, weight.descriptor, /*bias=*/NULL,
        running_mean.descriptor, /*runningVar=*/NULL, /*training=*/true, /*momentum=*/0.5, eps,
        y.descriptor, save_mean.descriptor, save_invstd.descriptor);
    int wrong = tensor_show("y", y, (float[]){-6, 6, -6, 6}, 4);
    wrong += tensor_show("running", running_mean, (float[]){2}, 1);

    DeviceTensor y_gradient = tensor_create(shape, 2, (float[]){0, 0, 0, 4});
    DeviceTensor x_gradient = tensor_create(shape, 2, NULL);
    DeviceTensor weight_gradient = tensor_create(&channels, 1, NULL);
    aclBoolArray *no_bias = aclCreateBoolArray((bool[]){true, true, false}, 3);

    /* What save_invstd holds depends on the product, so hand it on unchanged. */
    RUN(stream, aclnnBatchNormBackward, y_gradient.descriptor, x.descriptor, weight.descriptor,
        /*runningMean=*/NULL, /*runningVar=*/NULL, save_mean.descriptor, save_invstd.descriptor,
        /*training=*/true, eps, no_bias, x_gradient.descriptor, weight_gradient.descriptor,
        /*gradBias=*/NULL);
    wrong += tensor_show("d x", x_gradient, (float[]){-1.28f, -2.72f, -1.28f, 5.28f}, 4);
    wrong += tensor_show("d weight", weight_gradient, (float[]){2.4f}, 1);

    CHECK(aclDestroyBoolArray(no_bias));
    tensor_destroy(x);
    tensor_destroy(weight);
    tensor_destroy(running_mean);
    tensor_destroy(y);
    tensor_destroy(save_mean);
    tensor_destroy(save_invstd);
    tensor_destroy(y_gradient);
    tensor_destroy(x_gradient);
    tensor_destroy(weight_gradient);
    tear_down(stream);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
