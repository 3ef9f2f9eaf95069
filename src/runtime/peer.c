/* Peer access. All devices share the host's memory, so only checking mode keeps track of it. */
#include "acl/acl_rt.h"
#include "base/error.h"
#include "base/soc.h"
#include "checker/checker.h"
#include "runtime/context.h"
#include "runtime/device.h"

static aclError check_pair(const char *function, int32_t device, int32_t peer)
{
    if (soc_current()->family == FAMILY_200I) {
        return device_fail_feature(function, "peer access");
    }
    if (device == peer) {
        return fail(ACL_ERROR_INVALID_PARAM, function,
                    "peerDeviceId is %d, but a device cannot be its own peer", peer);
    }
    const aclError status = device_check_id(function, device);
    return status ? status : device_check_id(function, peer);
}

aclError aclrtDeviceCanAccessPeer(int32_t *canAccessPeer, int32_t deviceId, int32_t peerDeviceId)
{
    if (!canAccessPeer) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "canAccessPeer");
    }
    const aclError status = check_pair(__func__, deviceId, peerDeviceId);
    if (!status) {
        *canAccessPeer = 1;
    }
    return status;
}

static aclError set_access(const char *function, int32_t peer, bool enabled)
{
    aclrtContext context = NULL;
    aclError status = context_require(function, &context);
    if (status) {
        return status;
    }
    const int32_t device = context_device(context);
    status = check_pair(function, device, peer);
    if (!status && checking()) {
        checker_set_peer_access(device, peer, enabled);
    }
    return status;
}

aclError aclrtDeviceEnablePeerAccess(int32_t peerDeviceId, uint32_t flags)
{
    if (flags != 0) {
        return fail(ACL_ERROR_FEATURE_UNSUPPORTED, __func__, "flags is %u, but must be 0", flags);
    }
    return set_access(__func__, peerDeviceId, true);
}

aclError aclrtDeviceDisablePeerAccess(int32_t peerDeviceId)
{
    return set_access(__func__, peerDeviceId, false);
}
