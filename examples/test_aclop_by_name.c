/* Calls the graph operator MaxPoolV3 by name, which on an NPU is the way to all its attributes. */
#include "acl/acl_op_compiler.h"
#include "example.h"

int main(void)
{
    aclrtStream stream = set_up();

    const int64_t x_shape[] = {1, 1, 3, 3};
    const int64_t y_shape[] = {1, 1, 2, 2};
    DeviceTensor x = tensor_create(x_shape, 4, (float[]){1, 2, 3, 4, 5, 6, 7, 8, 9});
    DeviceTensor y = tensor_create(y_shape, 4, NULL);
    const aclTensorDesc *x_desc = aclCreateTensorDesc(ACL_FLOAT, 4, x_shape, ACL_FORMAT_NCHW);
    const aclTensorDesc *y_desc = aclCreateTensorDesc(ACL_FLOAT, 4, y_shape, ACL_FORMAT_NCHW);
    const aclDataBuffer *x_buffer = aclCreateDataBuffer(x.data, x.size);
    aclDataBuffer *y_buffer = aclCreateDataBuffer(y.data, y.size);

    aclopAttr *attr = aclopCreateAttr();
    CHECK(aclopSetAttrListInt(attr, "ksize", 4, (int64_t[]){1, 1, 2, 2}));
    CHECK(aclopSetAttrListInt(attr, "strides", 4, (int64_t[]){1, 1, 2, 2}));
    CHECK(aclopSetAttrBool(attr, "ceil_mode", true));
    CHECK(aclopCompileAndExecute("MaxPoolV3", 1, &x_desc, &x_buffer, 1, &y_desc, &y_buffer, attr,
                                 ACL_ENGINE_SYS, ACL_COMPILE_SYS, NULL, stream));
    CHECK(aclrtSynchronizeStream(stream));

    int wrong = tensor_show("maxima", y, (float[]){5, 6, 8, 9}, 4);

    aclopDestroyAttr(attr);
    aclDestroyTensorDesc(x_desc);
    aclDestroyTensorDesc(y_desc);
    CHECK(aclDestroyDataBuffer(x_buffer));
    CHECK(aclDestroyDataBuffer(y_buffer));
    tensor_destroy(x);
    tensor_destroy(y);
    tear_down(stream);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
