/* The mistake with a device block that `argv[1]` names, or none, for other tools to find. */
#include <string.h>

#include "../c/pooling_job.h"

int main(int argc, char **argv)
{
    const char *mistake = argc > 1 ? argv[1] : "";
    float host[Y_COUNT];
    EXPECT_OK(aclrtSetDevice(0));
    void *x = device_block(X_BYTES - 4 * (strcmp(mistake, "copy-overrun") == 0));
    void *y = device_block(Y_BYTES - 4 * (strcmp(mistake, "launch-overrun") == 0));
    EXPECT_OK(upload(x));
    if (strcmp(mistake, "launch-after-free") == 0) {
        EXPECT_OK(aclrtFree(x));
        return pool(x, y, NULL);
    }
    EXPECT_OK(pool(x, y, NULL));
    EXPECT_OK(aclrtFree(x));
    EXPECT_OK(aclrtFree(y));
    return strcmp(mistake, "copy-after-free") == 0 ? download(host, y) : 0;
}
