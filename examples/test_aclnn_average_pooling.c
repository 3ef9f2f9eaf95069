/* Averages a 2x4 plane in three ways, and sends a gradient back through two of them. */
#include "aclnnop/aclnn_adaptive_avg_pool2d.h"
#include "aclnnop/aclnn_adaptive_avg_pool2d_backward.h"
#include "aclnnop/aclnn_avgpool2d.h"
#include "aclnnop/aclnn_avgpool2d_backward.h"
#include "aclnnop/aclnn_global_average_pool.h"
#include "example.h"

enum { CUBE_MATH_TYPE = 2 }; /* which every product accepts */

int main(void)
{
    aclrtStream stream = set_up();

    const int64_t shape[] = {1, 1, 2, 4};
    const int64_t pooled_shape[] = {1, 1, 1, 2};
    DeviceTensor x = image_create(shape, (float[]){1, 2, 3, 4, 5, 6, 7, 8});
    DeviceTensor y = image_create(pooled_shape, NULL);
    DeviceTensor mean = image_create((int64_t[]){1, 1, 1, 1}, NULL);
    DeviceTensor y_gradient = image_create(pooled_shape, (float[]){4, 8});
    DeviceTensor x_gradient = image_create(shape, NULL);
    aclIntArray *two = aclCreateIntArray((int64_t[]){2}, 1);
    aclIntArray *no_padding = aclCreateIntArray((int64_t[]){0}, 1);
    aclIntArray *output_size = aclCreateIntArray(&pooled_shape[2], 2);
    const float averages[] = {3.5f, 5.5f};
    const float shares[] = {1, 1, 2, 2, 1, 1, 2, 2};

    RUN(stream, aclnnAvgPool2d, x.descriptor, two, two, no_padding, /*ceilMode=*/false,
        /*countIncludePad=*/true, /*divisorOverride=*/0, CUBE_MATH_TYPE, y.descriptor);
    int wrong = tensor_show("y", y, averages, 2);
    RUN(stream, aclnnAvgPool2dBackward, y_gradient.descriptor, x.descriptor, two, two, no_padding,
        /*ceilMode=*/false, /*countIncludePad=*/true, /*divisorOverride=*/0, CUBE_MATH_TYPE,
        x_gradient.descriptor);
    wrong += tensor_show("gradient", x_gradient, shares, 8);

    /* These find the same windows from the size of the output. */
    RUN(stream, aclnnAdaptiveAvgPool2d, x.descriptor, output_size, y.descriptor);
    wrong += tensor_show("adaptive", y, averages, 2);
    RUN(stream, aclnnAdaptiveAvgPool2dBackward, y_gradient.descriptor, x.descriptor,
        x_gradient.descriptor);
    wrong += tensor_show("gradient", x_gradient, shares, 8);

    RUN(stream, aclnnGlobalAveragePool, x.descriptor, mean.descriptor);
    wrong += tensor_show("global", mean, (float[]){4.5f}, 1);

    CHECK(aclDestroyIntArray(two));
    CHECK(aclDestroyIntArray(no_padding));
    CHECK(aclDestroyIntArray(output_size));
    tensor_destroy(x);
    tensor_destroy(y);
    tensor_destroy(mean);
    tensor_destroy(y_gradient);
    tensor_destroy(x_gradient);
    tear_down(stream);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
