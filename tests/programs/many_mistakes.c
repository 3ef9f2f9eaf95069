/* A client that aborts on any error, and has several mistakes that it could survive. With an
 * argument it ends on one that it could not. */
#include <stdio.h>

#include "../c/pooling_job.h"
#include "aclnn_lite.h"

static void vendor_free(void *block)
{
    EXPECT_OK(aclrtFree(block));
}

static void vendor_run(void *x, void *y)
{
    void *copy = device_block(X_BYTES);
    EXPECT_OK(aclrtMemcpyAsync(copy, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_DEVICE, NULL));
    EXPECT_OK(pool(copy, y, NULL));
    vendor_free(copy);
    EXPECT_OK(aclrtSynchronizeStream(NULL));
}

int main(int argc, char **argv)
{
    (void)argv;
    static float on_host[Y_COUNT];
    aclrtStream stream = NULL;
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_OK(aclrtCreateStream(&stream));
    void *x = device_block(X_BYTES);
    void *y = device_block(Y_BYTES);
    void *short_y = device_block(Y_BYTES - 1);
    EXPECT_OK(upload(x));
    vendor_run(x, y);
    printf("%d\n", (int)aclnnLiteGetFindingCount());

    void *unwritten = device_block(X_BYTES);
    EXPECT_OK(pool(unwritten, y, NULL));
    EXPECT_OK(pool(x, y, stream));
    expect_pooled(y);
    EXPECT_OK(pool(x, short_y, stream));
    EXPECT_OK(pool(x, on_host, stream));
    EXPECT(on_host[3] == y_values[3]);
    EXPECT_OK(aclrtFree(x));
    printf("%d\n", (int)aclnnLiteGetFindingCount());
    if (argc > 1) {
        EXPECT_OK(upload(x));
    }
    return 0;
}
