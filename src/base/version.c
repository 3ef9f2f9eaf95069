/* The library's own version. */
#include "aclnn_lite.h"

const char *aclnnLiteVersion(void)
{
    return ACLNN_LITE_VERSION;
}
