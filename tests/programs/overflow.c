/* Squares 0, 1 and 2 six times. With an argument it does so seven times, and 2^128 overflows. */
#include "../c/pooling_job.h"
#include "aclnnop/aclnn_mul.h"

int main(int argc, char **argv)
{
    (void)argv;
    EXPECT_OK(aclrtSetDevice(0));
    void *data = device_block(X_BYTES);
    EXPECT_OK(upload(data));
    aclTensor *x = aclCreateTensor((int64_t[]){1, 1, 1, 3}, 4, ACL_FLOAT, NULL, 0, ACL_FORMAT_ND,
                                   (int64_t[]){X_COUNT}, 1, data);
    for (int i = 0; i < (argc > 1 ? 7 : 6); i++) {
        uint64_t size = 0;
        aclOpExecutor *executor = NULL;
        EXPECT_OK(aclnnInplaceMulGetWorkspaceSize(x, x, &size, &executor));
        EXPECT_OK(aclnnInplaceMul(TOKEN, size, executor, NULL)); /* the line of the launch */
    }
    EXPECT_OK(aclrtSynchronizeStream(NULL));
    EXPECT_OK(aclDestroyTensor(x));
    return aclrtFree(data);
}
