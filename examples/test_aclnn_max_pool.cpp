// Pools a 4x4 image with a 2x2 window at stride 2, from C++. Every step is spelled out here, so
// this file needs no other.
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "acl/acl.h"
#include "aclnnop/aclnn_max_pool.h"

using Extents = std::vector<int64_t>;
using Memory = std::unique_ptr<void, aclError (*)(void *)>;
using Tensor = std::unique_ptr<aclTensor, aclnnStatus (*)(const aclTensor *)>;
using IntArray = std::unique_ptr<aclIntArray, aclnnStatus (*)(const aclIntArray *)>;

static void check(int status)
{
    if (status != ACL_SUCCESS) {
        const char *message = aclGetRecentErrMsg();
        throw std::runtime_error(std::to_string(status) + ": " + (message ? message : ""));
    }
}

static Memory allocate(size_t size)
{
    void *memory = nullptr;
    if (size > 0) { // a workspace may be empty, but aclrtMalloc refuses that
        check(aclrtMalloc(&memory, size, ACL_MEM_MALLOC_HUGE_FIRST));
    }
    return {memory, aclrtFree};
}

static Tensor describe(const Extents &shape, const Memory &data)
{
    return {aclCreateTensor(shape.data(), shape.size(), aclDataType::ACL_FLOAT, nullptr, 0,
                            aclFormat::ACL_FORMAT_NCHW, shape.data(), shape.size(), data.get()),
            aclDestroyTensor};
}

static IntArray int_array(const Extents &values)
{
    return {aclCreateIntArray(values.data(), values.size()), aclDestroyIntArray};
}

static std::vector<float> max_pool(const std::vector<float> &image, aclrtStream stream)
{
    std::vector<float> maxima(4);
    const size_t image_size = image.size() * sizeof(float);
    const size_t maxima_size = maxima.size() * sizeof(float);
    const Memory self_data = allocate(image_size);
    const Memory out_data = allocate(maxima_size);
    check(aclrtMemcpy(self_data.get(), image_size, image.data(), image_size,
                      ACL_MEMCPY_HOST_TO_DEVICE));

    const Tensor self = describe({1, 1, 4, 4}, self_data);
    const Tensor out = describe({1, 1, 2, 2}, out_data);
    const IntArray kernel = int_array({2, 2});
    const IntArray strides = int_array({2, 2});
    const IntArray pads = int_array({0, 0, 0, 0});
    const IntArray dilations = int_array({1, 1});

    uint64_t workspace_size = 0;
    aclOpExecutor *executor = nullptr;
    check(aclnnMaxPoolGetWorkspaceSize(self.get(), kernel.get(), strides.get(), /*autoPad=*/0,
                                       pads.get(), dilations.get(), /*ceilMode=*/0, out.get(),
                                       &workspace_size, &executor));
    const Memory workspace = allocate(workspace_size);
    check(aclnnMaxPool(workspace.get(), workspace_size, executor, stream));
    check(aclrtSynchronizeStream(stream));

    check(aclrtMemcpy(maxima.data(), maxima_size, out_data.get(), maxima_size,
                      ACL_MEMCPY_DEVICE_TO_HOST));
    return maxima;
}

int main()
try {
    aclrtStream stream = nullptr;
    check(aclInit(nullptr));
    check(aclrtSetDevice(0));
    check(aclrtCreateStream(&stream));

    const auto maxima = max_pool({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}, stream);
    std::cout << "maxima   ";
    for (float value : maxima) {
        std::cout << ' ' << value;
    }
    std::cout << '\n';

    check(aclrtDestroyStream(stream));
    check(aclrtResetDevice(0));
    check(aclFinalize());
    return maxima == std::vector<float>{6, 8, 14, 16} ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
