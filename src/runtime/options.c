/* The system options. They are stored but have no effect: results are always deterministic. */
#include <inttypes.h>

#include "acl/acl_rt.h"
#include "base/error.h"
#include "runtime/context.h"

enum { PROCESS_OPTION_COUNT = ACL_OPT_ENABLE_KERNEL_EARLY_START + 1 };

static _Atomic int64_t process_options[PROCESS_OPTION_COUNT];

static aclError check_option(const char *function, int option, int count)
{
    if (option < 0 || option >= count) {
        return fail(ACL_ERROR_INVALID_PARAM, function, "opt is %d, but must be from 0 to %d",
                    option, count - 1);
    }
    return ACL_SUCCESS;
}

static aclError check_value(const char *function, aclSysParamOpt option, int64_t value)
{
    int most = option == ACL_OPT_DETERMINISTIC ? 3 : 1;
    if (value < 0 || value > most) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "value is %" PRId64 ", but option %d takes 0 to %d", value, option, most);
    }
    return ACL_SUCCESS;
}

aclError aclrtSetSysParamOpt(aclSysParamOpt opt, int64_t value)
{
    aclError status = check_option(__func__, opt, PROCESS_OPTION_COUNT);
    if (status) {
        return status;
    }
    status = check_value(__func__, opt, value);
    if (!status) {
        process_options[opt] = value;
    }
    return status;
}

aclError aclrtGetSysParamOpt(aclSysParamOpt opt, int64_t *value)
{
    if (!value) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "value");
    }
    aclError status = check_option(__func__, opt, PROCESS_OPTION_COUNT);
    if (!status) {
        *value = process_options[opt];
    }
    return status;
}

aclError aclrtCtxSetSysParamOpt(aclSysParamOpt opt, int64_t value)
{
    Context *context = context_acquire_current(__func__);
    if (!context) {
        return ACL_ERROR_RT_CONTEXT_NULL;
    }
    aclError status = check_option(__func__, opt, CONTEXT_OPTION_COUNT);
    if (!status) {
        status = check_value(__func__, opt, value);
    }
    if (!status) {
        context->options[opt] = value;
        process_options[opt] = value;
    }
    object_release(context);
    return status;
}

aclError aclrtCtxGetSysParamOpt(aclSysParamOpt opt, int64_t *value)
{
    if (!value) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "value");
    }
    Context *context = context_acquire_current(__func__);
    if (!context) {
        return ACL_ERROR_RT_CONTEXT_NULL;
    }
    aclError status = check_option(__func__, opt, CONTEXT_OPTION_COUNT);
    if (!status && context->options[opt] == OPTION_UNSET) {
        status = fail(ACL_ERROR_RT_SYSPARAMOPT_NOT_SET, __func__,
                      "option %d was never set in this context", opt);
    }
    if (!status) {
        *value = context->options[opt];
    }
    object_release(context);
    return status;
}
