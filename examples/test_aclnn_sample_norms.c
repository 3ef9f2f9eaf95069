/* Group, layer and RMS normalization of two rows. With a single group, the first two agree. */
#include "aclnnop/aclnn_group_norm.h"
#include "aclnnop/aclnn_layer_norm.h"
#include "aclnnop/aclnn_rms_norm.h"
#include "example.h"

int main(void)
{
    aclrtStream stream = set_up();

    const int64_t shape[] = {2, 2};
    const int64_t statistics_shape[] = {2, 1};
    const double eps = 1e-12;
    DeviceTensor x = tensor_create(shape, 2, (float[]){1, 7, 14, -2});
    DeviceTensor gamma = tensor_create(&shape[1], 1, (float[]){1, 10});
    DeviceTensor y = tensor_create(shape, 2, NULL);
    DeviceTensor mean = tensor_create(statistics_shape, 2, NULL);
    DeviceTensor rstd = tensor_create(statistics_shape, 2, NULL);
    aclIntArray *row = aclCreateIntArray(&shape[1], 1);
    const float normalized[] = {-1, 10, 1, -10};

    RUN(stream, aclnnGroupNorm, x.descriptor, gamma.descriptor, /*beta=*/NULL, /*N=*/2, /*C=*/2,
        /*HxW=*/1, /*group=*/1, eps, y.descriptor, mean.descriptor, rstd.descriptor);
    int wrong = tensor_show("group", y, normalized, 4);
    wrong += tensor_show("mean", mean, (float[]){4, 6}, 2);

    RUN(stream, aclnnLayerNorm, x.descriptor, row, gamma.descriptor, /*biasOptional=*/NULL, eps,
        y.descriptor, /*meanOutOptional=*/NULL, rstd.descriptor);
    wrong += tensor_show("layer", y, normalized, 4);
    wrong += tensor_show("rstd", rstd, (float[]){1.0f / 3, 1.0f / 8}, 2);

    RUN(stream, aclnnLayerNormWithImplMode, x.descriptor, row, gamma.descriptor, NULL, eps,
        y.descriptor, NULL, NULL, /*implMode=*/1);
    wrong += tensor_show("mode 1", y, normalized, 4);

    /* The root mean squares are 5 and 10. */
    RUN(stream, aclnnRmsNorm, x.descriptor, gamma.descriptor, eps, y.descriptor, rstd.descriptor);
    wrong += tensor_show("rms", y, (float[]){0.2f, 14, 1.4f, -2}, 4);

    CHECK(aclDestroyIntArray(row));
    tensor_destroy(x);
    tensor_destroy(gamma);
    tensor_destroy(y);
    tensor_destroy(mean);
    tensor_destroy(rstd);
    tear_down(stream);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
