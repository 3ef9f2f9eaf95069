/* A small convolutional network that tells a vertical line from a horizontal one and from neither:
 * convolution, ReLU, max pooling, a linear layer and softmax. */
#include "aclnnop/aclnn_addmm.h"
#include "aclnnop/aclnn_convolution.h"
#include "aclnnop/aclnn_flatten.h"
#include "aclnnop/aclnn_max_pool.h"
#include "aclnnop/aclnn_relu.h"
#include "aclnnop/aclnn_softmax.h"
#include "example.h"

enum { CUBE_MATH_TYPE = 1 }; /* lets a product without FLOAT arithmetic lower the precision */

// clang-format off
static const float picture[6][6] = {
    {0, 0, 1, 0, 0, 0},
    {0, 0, 1, 0, 0, 0},
    {0, 0, 1, 0, 0, 0},
    {0, 0, 1, 0, 0, 0},
    {0, 0, 1, 0, 0, 0},
    {0, 0, 1, 0, 0, 0},
};
// clang-format on
static const float line_filters[2][3][3] = {
    {{-1, 2, -1}, {-1, 2, -1}, {-1, 2, -1}},
    {{-1, -1, -1}, {2, 2, 2}, {-1, -1, -1}},
};
/* The first two classes each take the mean of one filter's four features. */
static const float class_weights[8][3] = {
    {0.25f, 0, 0}, {0.25f, 0, 0}, {0.25f, 0, 0}, {0.25f, 0, 0},
    {0, 0.25f, 0}, {0, 0.25f, 0}, {0, 0.25f, 0}, {0, 0.25f, 0},
};

int main(void)
{
    aclrtStream stream = set_up();

    DeviceTensor image = image_create((int64_t[]){1, 1, 6, 6}, (const float *)picture);
    DeviceTensor filters = image_create((int64_t[]){2, 1, 3, 3}, (const float *)line_filters);
    DeviceTensor filter_bias = tensor_create((int64_t[]){2}, 1, (float[]){-1, 1});
    DeviceTensor maps = image_create((int64_t[]){1, 2, 4, 4}, NULL);
    DeviceTensor pooled = image_create((int64_t[]){1, 2, 2, 2}, NULL);
    DeviceTensor features = tensor_create((int64_t[]){1, 8}, 2, NULL);
    DeviceTensor weights = tensor_create((int64_t[]){8, 3}, 2, (const float *)class_weights);
    DeviceTensor class_bias = tensor_create((int64_t[]){3}, 1, (float[]){0, 0, 0.5f});
    DeviceTensor logits = tensor_create((int64_t[]){1, 3}, 2, NULL);
    DeviceTensor probabilities = tensor_create((int64_t[]){1, 3}, 2, NULL);
    aclIntArray *zeros = aclCreateIntArray((int64_t[]){0, 0}, 2);
    aclIntArray *ones = aclCreateIntArray((int64_t[]){1, 1}, 2);
    aclIntArray *twos = aclCreateIntArray((int64_t[]){2, 2}, 2);
    aclScalar *one = aclCreateScalar(&(float){1}, ACL_FLOAT);

    RUN(stream, aclnnConvolution, image.descriptor, filters.descriptor, filter_bias.descriptor,
        /*stride=*/ones, /*padding=*/zeros, /*dilation=*/ones, /*transposed=*/false,
        /*outputPadding=*/zeros, /*groups=*/1, maps.descriptor, CUBE_MATH_TYPE);
    RUN(stream, aclnnInplaceRelu, maps.descriptor);
    RUN(stream, aclnnMaxPool, maps.descriptor, /*kernelShape=*/twos, /*strides=*/twos,
        /*autoPad=*/0, /*pads=*/zeros, /*dilations=*/ones, /*ceilMode=*/0, pooled.descriptor);
    RUN(stream, aclnnFlatten, pooled.descriptor, /*axis=*/1, features.descriptor);
    RUN(stream, aclnnAddmm, class_bias.descriptor, features.descriptor, weights.descriptor,
        /*beta=*/one, /*alpha=*/one, logits.descriptor, CUBE_MATH_TYPE);
    RUN(stream, aclnnSoftmax, logits.descriptor, /*dim=*/1, probabilities.descriptor);

    /* The first filter gives -3, 6, -3, 0 along each row, and the second 0 everywhere. With their
     * biases and ReLU, that is 0, 5, 0, 0 and 1. */
    int wrong = tensor_show("features", features, (float[]){5, 0, 5, 0, 1, 1, 1, 1}, 8);
    wrong += tensor_show("logits", logits, (float[]){2.5f, 1, 0.5f}, 3);
    /* Their exponentials are 12.182494, 2.718282 and 1.648721, which add up to 16.549497. */
    wrong += tensor_show("softmax", probabilities, (float[]){0.736125f, 0.164252f, 0.099624f}, 3);

    CHECK(aclDestroyIntArray(zeros));
    CHECK(aclDestroyIntArray(ones));
    CHECK(aclDestroyIntArray(twos));
    CHECK(aclDestroyScalar(one));
    const DeviceTensor tensors[] = {image,    filters, filter_bias, maps,   pooled,
                                    features, weights, class_bias,  logits, probabilities};
    for (size_t i = 0; i < sizeof tensors / sizeof *tensors; i++) {
        tensor_destroy(tensors[i]);
    }
    tear_down(stream);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
