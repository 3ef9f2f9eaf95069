/* Queries about devices: their number, the run mode and the name of the chip. */
#include "runtime/device.h"

#include "acl/acl_rt.h"
#include "base/error.h"
#include "base/settings.h"
#include "base/soc.h"
#include "checker/checker.h"

aclError device_check_id(const char *function, int32_t device)
{
    int count = settings()->devices;
    if (device < 0 || device >= count) {
        return fail(ACL_ERROR_RT_INVALID_DEVICEID, function,
                    "the device id is %d, but must be from 0 to %d; ACLNN_LITE_DEVICES sets the "
                    "number of devices",
                    device, count - 1);
    }
    return ACL_SUCCESS;
}

aclError device_fail_feature(const char *function, const char *feature)
{
    const Soc *soc = soc_current();
    return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, function,
                "%s is selected, and the %s family has no %s", soc->name, family_name(soc->family),
                feature);
}

bool device_is_strict(void)
{
    return checking() || soc_current()->family != FAMILY_ANY;
}

aclError aclrtGetDeviceCount(uint32_t *count)
{
    if (!count) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "count");
    }
    *count = (uint32_t)settings()->devices;
    return ACL_SUCCESS;
}

aclError aclrtGetRunMode(aclrtRunMode *runMode)
{
    if (!runMode) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "runMode");
    }
    *runMode = ACL_HOST;
    return ACL_SUCCESS;
}

const char *aclrtGetSocName(void)
{
    const Soc *soc = soc_current();
    if (!soc->known) {
        soc_fail_unknown(ACL_ERROR_INVALID_PARAM, __func__, soc->name);
        return NULL;
    }
    return soc->name;
}
