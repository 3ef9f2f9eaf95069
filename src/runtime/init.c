/* Initialization and finalization. As in CANN, no other function checks that aclInit was called. */
#include "acl/acl_rt.h"
#include "aclnn/aclnn_base.h"
#include "base/error.h"
#include "base/lock.h"
#include "runtime/config.h"
#include "runtime/context.h"
#include "runtime/device.h"

static uint64_t init_count;
static bool finalized;
static bool configured;
static uint64_t first_fingerprint;

static aclError initialize(const char *function, const char *path)
{
    if (init_count > 0) {
        init_count++;
        /* Programs ignore this status, so a message would only precede their next real error. */
        return ACL_ERROR_REPEAT_INITIALIZE;
    }
    Config config;
    aclError status = config_read(function, path, &config);
    if (!status && config.default_device != NO_DEVICE) {
        status = device_check_id(function, config.default_device);
    }
    if (status) {
        return status;
    }
    if (configured && config.fingerprint != first_fingerprint) {
        return fail(ACL_ERROR_INVALID_PARAM, function,
                    "the configuration differs from the first of this process");
    }
    configured = true;
    first_fingerprint = config.fingerprint;
    context_set_implicit_device(config.default_device);
    error_set_process_wide(config.process_wide_errors);
    init_count = 1;
    finalized = false;
    return ACL_SUCCESS;
}

aclError aclInit(const char *configPath)
{
    lock(LOCK_RUNTIME);
    aclError status = initialize(__func__, configPath);
    unlock(LOCK_RUNTIME);
    return status;
}

static void finalize(void)
{
    init_count = 0;
    finalized = true;
    context_set_implicit_device(NO_DEVICE);
}

aclError aclFinalize(void)
{
    lock(LOCK_RUNTIME);
    bool repeated = finalized;
    finalize();
    unlock(LOCK_RUNTIME);
    return repeated ? fail(ACL_ERROR_REPEAT_FINALIZE, __func__, "the library is already finalized")
                    : ACL_SUCCESS;
}

aclError aclFinalizeReference(uint64_t *refCount)
{
    lock(LOCK_RUNTIME);
    bool initialized = init_count > 0;
    if (initialized && --init_count == 0) {
        finalize();
    }
    uint64_t remaining = init_count;
    unlock(LOCK_RUNTIME);
    if (refCount) {
        *refCount = remaining;
    }
    return initialized ? ACL_SUCCESS
                       : fail(ACL_ERROR_REPEAT_FINALIZE, __func__, "no aclInit is left to undo");
}

aclnnStatus aclnnInit(const char *configPath)
{
    (void)configPath;
    return ACLNN_SUCCESS;
}

aclnnStatus aclnnFinalize(void)
{
    return ACLNN_SUCCESS;
}
