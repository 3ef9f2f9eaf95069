/* The steps around an operator, which are the same in every CANN program. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "acl/acl.h"
#include "aclnn/acl_meta.h"

#define CHECK(call) check(call, #call)

static inline void check(int status, const char *call)
{
    if (status != ACL_SUCCESS) {
        const char *message = aclGetRecentErrMsg();
        fprintf(stderr, "%s gave %d: %s\n", call, status, message ? message : "");
        exit(EXIT_FAILURE);
    }
}

static inline aclrtStream set_up(void)
{
    aclrtStream stream = NULL;
    CHECK(aclInit(NULL));
    CHECK(aclrtSetDevice(0));
    CHECK(aclrtCreateStream(&stream));
    return stream;
}

static inline void tear_down(aclrtStream stream)
{
    CHECK(aclrtDestroyStream(stream));
    CHECK(aclrtResetDevice(0));
    CHECK(aclFinalize());
}

/* Null for a size of 0, which aclrtMalloc refuses but a workspace may have. */
static inline void *device_allocate(size_t size)
{
    void *memory = NULL;
    if (size > 0) {
        CHECK(aclrtMalloc(&memory, size, ACL_MEM_MALLOC_HUGE_FIRST));
    }
    return memory;
}

static inline void device_free(void *memory)
{
    if (memory) {
        CHECK(aclrtFree(memory));
    }
}

/* Both phases of an operator, given its arguments up to workspaceSize. Waits for the result. */
#define RUN(stream, name, ...)                                          \
    do {                                                                \
        uint64_t size_ = 0;                                             \
        aclOpExecutor *executor_ = NULL;                                \
        CHECK(name##GetWorkspaceSize(__VA_ARGS__, &size_, &executor_)); \
        void *workspace_ = device_allocate(size_);                      \
        CHECK(name(workspace_, size_, executor_, stream));              \
        CHECK(aclrtSynchronizeStream(stream));                          \
        device_free(workspace_);                                        \
    } while (0)

/* A dense tensor in device memory. */
typedef struct {
    aclTensor *descriptor;
    void *data;
    size_t size;
} DeviceTensor;

/* `values` is null for an output. */
static inline DeviceTensor tensor_create_as(aclDataType dtype, aclFormat format,
                                            const int64_t *shape, uint64_t rank, const void *values)
{
    size_t size = aclDataTypeSize(dtype);
    for (uint64_t axis = 0; axis < rank; axis++) {
        size *= (size_t)shape[axis];
    }
    void *data = device_allocate(size);
    if (values) {
        CHECK(aclrtMemcpy(data, size, values, size, ACL_MEMCPY_HOST_TO_DEVICE));
    }
    DeviceTensor tensor = {aclCreateTensor(shape, rank, dtype, NULL, 0, format, shape, rank, data),
                           data, size};
    return tensor;
}

static inline DeviceTensor tensor_create(const int64_t *shape, uint64_t rank, const float *values)
{
    return tensor_create_as(ACL_FLOAT, ACL_FORMAT_ND, shape, rank, values);
}

/* For the operators that refuse the tag ND at rank 4. */
static inline DeviceTensor image_create(const int64_t shape[4], const float *values)
{
    return tensor_create_as(ACL_FLOAT, ACL_FORMAT_NCHW, shape, 4, values);
}

static inline void tensor_destroy(DeviceTensor tensor)
{
    CHECK(aclDestroyTensor(tensor.descriptor));
    device_free(tensor.data);
}

static inline void input_show(const char *name, const float *values, size_t count)
{
    printf("%-9s", name);
    for (size_t i = 0; i < count; i++) {
        printf(" %g", values[i]);
    }
    printf("\n");
}

/* Copies a FLOAT tensor to the host and prints it. Returns how many values are not as expected. */
static inline int tensor_show(const char *name, DeviceTensor tensor, const float *expected,
                              size_t count)
{
    void *host = NULL;
    CHECK(aclrtMallocHost(&host, count * sizeof(float)));
    CHECK(aclrtMemcpy(host, count * sizeof(float), tensor.data, tensor.size,
                      ACL_MEMCPY_DEVICE_TO_HOST));
    const float *values = (const float *)host;
    int wrong = 0;
    printf("%-9s", name);
    for (size_t i = 0; i < count; i++) {
        printf(" %g", values[i]);
        if (!(fabsf(values[i] - expected[i]) <= 1e-5f)) {
            printf(" (WRONG, expected %g)", expected[i]);
            wrong++;
        }
    }
    puts(wrong ? "" : "   (as expected)");
    CHECK(aclrtFreeHost(host));
    return wrong;
}

#endif
