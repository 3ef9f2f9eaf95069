// A program in the manner of published CANN samples, with the liberties that they take: printf
// through <iostream> alone, int arrays that are never destroyed, statuses of the other API's type,
// smart pointers that free after the device is reset, and an exit without cleaning up.
#include <iostream>
#include <memory>
#include <vector>

#include "acl/acl.h"
#include "aclnnop/aclnn_max_pool.h"

#define REQUIRE(call)                                \
    if (aclError ret = (call); ret != ACL_SUCCESS) { \
        printf("%s gave %d\n", #call, ret);          \
        return 1;                                    \
    }

using TensorPtr = std::unique_ptr<aclTensor, aclnnStatus (*)(const aclTensor *)>;
using DevicePtr = std::unique_ptr<void, aclError (*)(void *)>;

static TensorPtr Describe(const std::vector<int64_t> &shape, void *data)
{
    return {aclCreateTensor(shape.data(), shape.size(), aclDataType::ACL_FLOAT, nullptr, 0,
                            aclFormat::ACL_FORMAT_NCHW, shape.data(), shape.size(), data),
            aclDestroyTensor};
}

int main(int argc, char **)
{
    aclrtStream stream = nullptr;
    REQUIRE(aclInit(nullptr));
    REQUIRE(aclrtSetDevice(0));
    REQUIRE(aclrtCreateStream(&stream));

    std::vector<float> values = {1, 2, 3, 4, 8, 7, 6, 5};
    const size_t size = values.size() * sizeof(float);
    void *x = nullptr;
    void *y = nullptr;
    REQUIRE(aclrtMalloc(&x, size, ACL_MEM_MALLOC_HUGE_FIRST));
    REQUIRE(aclrtMalloc(&y, size, ACL_MEM_MALLOC_HUGE_FIRST));
    DevicePtr owner(x, aclrtFree);
    REQUIRE(aclrtMemcpy(x, size, values.data(), size, ACL_MEMCPY_HOST_TO_DEVICE));
    TensorPtr self = Describe({1, 1, 2, 4}, x);
    TensorPtr out = Describe({1, 1, 1, 2}, y);
    const int64_t two = 2;
    aclIntArray *twos = aclCreateIntArray(&two, 1);
    aclIntArray *none = aclCreateIntArray(nullptr, 0);

    uint64_t workspaceSize = 0;
    aclOpExecutor *executor = nullptr;
    REQUIRE(aclnnMaxPoolGetWorkspaceSize(self.get(), twos, twos, 0, none, none, 0, out.get(),
                                         &workspaceSize, &executor));
    void *workspace = nullptr;
    if (workspaceSize > 0) {
        REQUIRE(aclrtMalloc(&workspace, workspaceSize, ACL_MEM_MALLOC_HUGE_FIRST));
    }
    REQUIRE(aclnnMaxPool(workspace, workspaceSize, executor, stream));
    REQUIRE(aclrtSynchronizeStream(stream));
    REQUIRE(aclrtMemcpy(values.data(), size, y, 2 * sizeof(float), ACL_MEMCPY_DEVICE_TO_HOST));

    int64_t *dims = nullptr;
    uint64_t rank = 0;
    REQUIRE(aclGetViewShape(out.get(), &dims, &rank));
    printf("%s: %g %g, width %ld\n", aclrtGetSocName(), values[0], values[1], dims[rank - 1]);
    delete[] dims;

    if (argc > 1) {
        REQUIRE(aclrtDestroyStream(stream));
        REQUIRE(aclrtResetDevice(0));
        REQUIRE(aclFinalize());
    }
    return 0;
}
