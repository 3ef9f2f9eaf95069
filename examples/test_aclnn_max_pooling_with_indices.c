/* Finds the maxima of a 2x4 plane, and uses their indices to send a gradient back to them. */
#include "aclnnop/aclnn_adaptive_max_pool2d.h"
#include "aclnnop/aclnn_global_max_pool.h"
#include "aclnnop/aclnn_max_pool2d_with_indices.h"
#include "aclnnop/aclnn_max_pool2d_with_indices_backward.h"
#include "example.h"

int main(void)
{
    aclrtStream stream = set_up();

    const int64_t shape[] = {1, 1, 2, 4};
    const int64_t pooled_shape[] = {1, 1, 1, 2};
    DeviceTensor x = image_create(shape, (float[]){1, 8, 3, 4, 5, 6, 7, 2});
    DeviceTensor y = image_create(pooled_shape, NULL);
    DeviceTensor largest = image_create((int64_t[]){1, 1, 1, 1}, NULL);
    DeviceTensor y_gradient = image_create(pooled_shape, (float[]){10, 20});
    DeviceTensor x_gradient = image_create(shape, NULL);
    /* The backward pass of Atlas A3 and A2 takes only INT32, and adaptive pooling only INT64. */
    DeviceTensor indices = tensor_create_as(ACL_INT32, ACL_FORMAT_NCHW, pooled_shape, 4, NULL);
    DeviceTensor wide_indices = tensor_create_as(ACL_INT64, ACL_FORMAT_NCHW, pooled_shape, 4, NULL);
    aclIntArray *two = aclCreateIntArray((int64_t[]){2}, 1);
    aclIntArray *no_padding = aclCreateIntArray((int64_t[]){0}, 1);
    aclIntArray *no_dilation = aclCreateIntArray((int64_t[]){1}, 1);
    aclIntArray *output_size = aclCreateIntArray(&pooled_shape[2], 2);

    RUN(stream, aclnnMaxPool2dWithIndices, x.descriptor, two, two, no_padding, no_dilation,
        /*ceilMode=*/false, y.descriptor, indices.descriptor);
    int wrong = tensor_show("y", y, (float[]){8, 7}, 2);
    RUN(stream, aclnnMaxPool2dWithIndicesBackward, y_gradient.descriptor, x.descriptor,
        indices.descriptor, two, two, no_padding, no_dilation, /*ceilMode=*/false,
        x_gradient.descriptor);
    wrong += tensor_show("gradient", x_gradient, (float[]){0, 10, 0, 0, 0, 0, 20, 0}, 8);

    RUN(stream, aclnnAdaptiveMaxPool2d, x.descriptor, output_size, y.descriptor,
        wide_indices.descriptor);
    wrong += tensor_show("adaptive", y, (float[]){8, 7}, 2);
    RUN(stream, aclnnGlobalMaxPool, x.descriptor, largest.descriptor);
    wrong += tensor_show("global", largest, (float[]){8}, 1);

    CHECK(aclDestroyIntArray(two));
    CHECK(aclDestroyIntArray(no_padding));
    CHECK(aclDestroyIntArray(no_dilation));
    CHECK(aclDestroyIntArray(output_size));
    tensor_destroy(x);
    tensor_destroy(y);
    tensor_destroy(largest);
    tensor_destroy(y_gradient);
    tensor_destroy(x_gradient);
    tensor_destroy(indices);
    tensor_destroy(wide_indices);
    tear_down(stream);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
