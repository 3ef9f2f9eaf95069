/* What a program can ask about its failures, and about the version of CANN that this models. */
#include <string.h>

#include "acl/acl_rt.h"
#include "base/error.h"

const char *aclGetRecentErrMsg(void)
{
    return error_take();
}

static aclError last_error(const char *function, aclrtLastErrLevel level, bool clear)
{
    if (level != ACL_RT_THREAD_LEVEL) {
        return fail(ACL_ERROR_INVALID_PARAM, function,
                    "level is %d, but must be ACL_RT_THREAD_LEVEL", level);
    }
    return error_runtime_status(clear);
}

aclError aclrtGetLastError(aclrtLastErrLevel level)
{
    return last_error(__func__, level, true);
}

aclError aclrtPeekAtLastError(aclrtLastErrLevel level)
{
    return last_error(__func__, level, false);
}

aclError aclrtGetVersion(int32_t *majorVersion, int32_t *minorVersion, int32_t *patchVersion)
{
    if (!majorVersion || !minorVersion || !patchVersion) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "a result pointer");
    }
    *majorVersion = ACL_MAJOR_VERSION;
    *minorVersion = ACL_MINOR_VERSION;
    *patchVersion = ACL_PATCH_VERSION;
    return ACL_SUCCESS;
}

aclError aclsysGetVersionStr(char *pkgName, char *versionStr)
{
    static const char version[] = "9.1.0";
    if (!pkgName || !versionStr) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, pkgName ? "versionStr" : "pkgName");
    }
    memcpy(versionStr, version, sizeof version);
    return ACL_SUCCESS;
}
