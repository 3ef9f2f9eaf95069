/* aclopAttr and its setters. */
#include "aclop/attr.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

static void free_attrs(void *object)
{
    attr_free_all(((AttrSet *)object)->first);
}

aclopAttr *aclopCreateAttr(void)
{
    return handle_open_or_fail(__func__, HANDLE_OP_ATTR, calloc(1, sizeof(AttrSet)), free_attrs);
}

void aclopDestroyAttr(const aclopAttr *attr)
{
    handle_destroy(ACL_ERROR_INVALID_PARAM, __func__, "attr", HANDLE_OP_ATTR, attr);
}

static aclError set(const char *function, aclopAttr *handle, const char *name, int kind,
                    const void *value, size_t size)
{
    if (!name) {
        return fail_null(ACL_ERROR_INVALID_PARAM, function, "attrName");
    }
    AttrSet *target = handle_acquire(HANDLE_OP_ATTR, handle);
    if (!target) {
        return handle_fail(ACL_ERROR_INVALID_PARAM, function, "attr", HANDLE_OP_ATTR, handle);
    }
    const bool stored = attr_set(&target->first, name, kind, value, size);
    object_release(target);
    return stored ? ACL_SUCCESS : fail(ACL_ERROR_BAD_ALLOC, function, "out of memory");
}

static aclError check_list(const char *function, int count, const void *values)
{
    if (count < 0) {
        return fail(ACL_ERROR_INVALID_PARAM, function, "numValues is %d, which is negative", count);
    }
    if (!values && count > 0) {
        return fail_null(ACL_ERROR_INVALID_PARAM, function, "values");
    }
    return ACL_SUCCESS;
}

static aclError set_list(const char *function, aclopAttr *handle, const char *name, int kind,
                         int count, const void *values, size_t value_size)
{
    aclError status = check_list(function, count, values);
    if (status) {
        return status;
    }
    return set(function, handle, name, ATTR_LIST + kind, values, (size_t)count * value_size);
}

aclError aclopSetAttrBool(aclopAttr *attr, const char *attrName, uint8_t attrValue)
{
    return set(__func__, attr, attrName, ATTR_BOOL, &attrValue, sizeof attrValue);
}

aclError aclopSetAttrListBool(aclopAttr *attr, const char *attrName, int numValues,
                              const uint8_t *values)
{
    return set_list(__func__, attr, attrName, ATTR_BOOL, numValues, values, sizeof *values);
}

aclError aclopSetAttrInt(aclopAttr *attr, const char *attrName, int64_t attrValue)
{
    return set(__func__, attr, attrName, ATTR_INT, &attrValue, sizeof attrValue);
}

aclError aclopSetAttrListInt(aclopAttr *attr, const char *attrName, int numValues,
                             const int64_t *values)
{
    return set_list(__func__, attr, attrName, ATTR_INT, numValues, values, sizeof *values);
}

aclError aclopSetAttrFloat(aclopAttr *attr, const char *attrName, float attrValue)
{
    return set(__func__, attr, attrName, ATTR_FLOAT, &attrValue, sizeof attrValue);
}

aclError aclopSetAttrListFloat(aclopAttr *attr, const char *attrName, int numValues,
                               const float *values)
{
    return set_list(__func__, attr, attrName, ATTR_FLOAT, numValues, values, sizeof *values);
}

aclError aclopSetAttrDataType(aclopAttr *attr, const char *attrName, aclDataType attrValue)
{
    return set(__func__, attr, attrName, ATTR_TYPE, &attrValue, sizeof attrValue);
}

aclError aclopSetAttrListDataType(aclopAttr *attr, const char *attrName, int numValues,
                                  const aclDataType *values)
{
    return set_list(__func__, attr, attrName, ATTR_TYPE, numValues, values, sizeof *values);
}

aclError aclopSetAttrString(aclopAttr *attr, const char *attrName, const char *attrValue)
{
    return attrValue ? set(__func__, attr, attrName, ATTR_STRING, attrValue, strlen(attrValue) + 1)
                     : fail_null(ACL_ERROR_INVALID_PARAM, __func__, "attrValue");
}

aclError aclopSetAttrListString(aclopAttr *attr, const char *attrName, int numValues,
                                const char **values)
{
    aclError status = check_list(__func__, numValues, values);
    if (status) {
        return status;
    }
    size_t size = 0;
    for (int i = 0; i < numValues; i++) {
        if (!values[i]) {
            return fail(ACL_ERROR_INVALID_PARAM, __func__, "values[%d] is null", i);
        }
        size += strlen(values[i]) + 1;
    }
    char *joined = calloc(size + 1, 1);
    if (!joined) {
        return fail(ACL_ERROR_BAD_ALLOC, __func__, "out of memory");
    }
    char *end = joined;
    for (int i = 0; i < numValues; i++) {
        end = stpcpy(end, values[i]) + 1;
    }
    status = set(__func__, attr, attrName, ATTR_LIST + ATTR_STRING, joined, size);
    free(joined);
    return status;
}
