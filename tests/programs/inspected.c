/* Has a partly written tensor, which it prints if it has an argument, and then launches on. */
#include "../c/pooling_job.h"
#include "aclnn_lite.h"

int main(int argc, char **argv)
{
    (void)argv;
    EXPECT_OK(aclrtSetDevice(0));
    char *data = device_block(X_BYTES);
    EXPECT_OK(aclrtMemcpy(data, X_BYTES, x_values, X_BYTES - 8, ACL_MEMCPY_HOST_TO_DEVICE));
    aclTensor *tensor = aclCreateTensor((int64_t[]){2, 3}, 2, ACL_FLOAT, (int64_t[]){1, 4}, 5,
                                        ACL_FORMAT_ND, (int64_t[]){X_COUNT}, 1, data);
    if (argc > 1) {
        aclnnLitePrintTensor(tensor);
        aclnnLitePrintMemory(data + 52, 16);
        aclnnLitePrintMemory(NULL, 2);
        aclnnLitePrintTensor((aclTensor *)data);
        return 0;
    }
    return pool(data, device_block(Y_BYTES), NULL) != 0;
}
