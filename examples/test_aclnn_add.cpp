// out = self + alpha * other, with every step that an NPU needs, in CANN's order. This file needs
// no other.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "acl/acl.h"
#include "aclnnop/aclnn_add.h"

static void check(int status)
{
    if (status != ACL_SUCCESS) {
        std::fprintf(stderr, "status %d: %s\n", status, aclGetRecentErrMsg());
        std::exit(EXIT_FAILURE);
    }
}

struct DeviceMatrix {
    void *data = nullptr;
    aclTensor *tensor = nullptr;
};

static DeviceMatrix upload(const std::vector<float> &values, int64_t rows, int64_t columns)
{
    DeviceMatrix matrix;
    const size_t size = values.size() * sizeof(float);
    check(aclrtMalloc(&matrix.data, size, ACL_MEM_MALLOC_HUGE_FIRST));
    check(aclrtMemcpy(matrix.data, size, values.data(), size, ACL_MEMCPY_HOST_TO_DEVICE));
    const int64_t shape[] = {rows, columns};
    const int64_t strides[] = {columns, 1};
    matrix.tensor =
        aclCreateTensor(shape, 2, ACL_FLOAT, strides, 0, ACL_FORMAT_ND, shape, 2, matrix.data);
    return matrix;
}

int main()
{
    // 1. Initialize, choose a device and make a stream.
    aclrtStream stream = nullptr;
    check(aclInit(nullptr));
    check(aclrtSetDevice(0));
    check(aclrtCreateStream(&stream));

    // 2. Put the data on the device, and describe it. The one row of `other` is broadcast.
    std::vector<float> result(6);
    const DeviceMatrix self = upload({1, 2, 3, 4, 5, 6}, 2, 3);
    const DeviceMatrix other = upload({20, 40, 60}, 1, 3);
    const DeviceMatrix out = upload(result, 2, 3);
    float half = 0.5F;
    aclScalar *alpha = aclCreateScalar(&half, ACL_FLOAT);

    // 3. Phase 1 checks the call, and says how much workspace it needs.
    uint64_t workspace_size = 0;
    aclOpExecutor *executor = nullptr;
    check(aclnnAddGetWorkspaceSize(self.tensor, other.tensor, alpha, out.tensor, &workspace_size,
                                   &executor));
    void *workspace = nullptr;
    if (workspace_size > 0) {
        check(aclrtMalloc(&workspace, workspace_size, ACL_MEM_MALLOC_HUGE_FIRST));
    }

    // 4. Phase 2 queues the work. Wait for it before reading the result.
    check(aclnnAdd(workspace, workspace_size, executor, stream));
    check(aclrtSynchronizeStream(stream));

    // 5. Copy the result back.
    const size_t size = result.size() * sizeof(float);
    check(aclrtMemcpy(result.data(), size, out.data, size, ACL_MEMCPY_DEVICE_TO_HOST));
    std::printf("sums     ");
    for (float value : result) {
        std::printf(" %g", value);
    }
    std::printf("\n");

    // 6. Release everything, the device last.
    check(aclDestroyScalar(alpha));
    for (const DeviceMatrix &matrix : {self, other, out}) {
        check(aclDestroyTensor(matrix.tensor));
        check(aclrtFree(matrix.data));
    }
    if (workspace) {
        check(aclrtFree(workspace));
    }
    check(aclrtDestroyStream(stream));
    check(aclrtResetDevice(0));
    check(aclFinalize());
    return result == std::vector<float>{11, 22, 33, 14, 25, 36} ? EXIT_SUCCESS : EXIT_FAILURE;
}
