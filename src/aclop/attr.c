/* aclopAttr and its setters. The attributes are a linked list of copied values. */
#include "aclop/attr.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

const char *attr_setter_name(AttrType type)
{
    static const char *const names[] = {
        [ATTR_BOOL] = "aclopSetAttrBool",
        [ATTR_LIST_BOOL] = "aclopSetAttrListBool",
        [ATTR_INT] = "aclopSetAttrInt",
        [ATTR_LIST_INT] = "aclopSetAttrListInt",
        [ATTR_FLOAT] = "aclopSetAttrFloat",
        [ATTR_LIST_FLOAT] = "aclopSetAttrListFloat",
        [ATTR_STRING] = "aclopSetAttrString",
        [ATTR_LIST_STRING] = "aclopSetAttrListString",
        [ATTR_DATA_TYPE] = "aclopSetAttrDataType",
        [ATTR_LIST_DATA_TYPE] = "aclopSetAttrListDataType",
    };
    return names[type];
}

static void free_attrs(void *object)
{
    for (Attr *attr = ((AttrSet *)object)->first, *next = NULL; attr; attr = next) {
        next = attr->next;
        free(attr);
    }
}

aclopAttr *aclopCreateAttr(void)
{
    return handle_open_or_fail(__func__, HANDLE_OP_ATTR, calloc(1, sizeof(AttrSet)), free_attrs);
}

void aclopDestroyAttr(const aclopAttr *attr)
{
    handle_destroy(ACL_ERROR_INVALID_PARAM, __func__, "attr", HANDLE_OP_ATTR, attr);
}

static void insert_or_replace(AttrSet *set, Attr *attr)
{
    Attr **link = &set->first;
    while (*link && strcmp((*link)->name, attr->name) != 0) {
        link = &(*link)->next;
    }
    attr->next = *link ? (*link)->next : NULL;
    free(*link);
    *link = attr;
}

static aclError set(aclopAttr *handle, const char *name, AttrType type, const void *value,
                    size_t size)
{
    const char *function = attr_setter_name(type);
    if (!name) {
        return fail_null(ACL_ERROR_INVALID_PARAM, function, "attrName");
    }
    AttrSet *target = handle_acquire(HANDLE_OP_ATTR, handle);
    if (!target) {
        return handle_fail(ACL_ERROR_INVALID_PARAM, function, "attr", HANDLE_OP_ATTR, handle);
    }
    Attr *attr = malloc(sizeof *attr + size + strlen(name) + 1);
    if (attr) {
        attr->name = memcpy(attr->value + size, name, strlen(name) + 1);
        attr->type = type;
        attr->size = size;
        memcpy(attr->value, size ? value : "", size);
        insert_or_replace(target, attr);
    }
    object_release(target);
    return attr ? ACL_SUCCESS : fail(ACL_ERROR_BAD_ALLOC, function, "out of memory");
}

static aclError check_list(AttrType type, int count, const void *values)
{
    if (count < 0) {
        return fail(ACL_ERROR_INVALID_PARAM, attr_setter_name(type),
                    "numValues is %d, which is negative", count);
    }
    if (!values && count > 0) {
        return fail_null(ACL_ERROR_INVALID_PARAM, attr_setter_name(type), "values");
    }
    return ACL_SUCCESS;
}

static aclError set_list(aclopAttr *handle, const char *name, AttrType type, int count,
                         const void *values, size_t value_size)
{
    aclError status = check_list(type, count, values);
    if (status) {
        return status;
    }
    return set(handle, name, type, values, (size_t)count * value_size);
}

aclError aclopSetAttrBool(aclopAttr *attr, const char *attrName, uint8_t attrValue)
{
    return set(attr, attrName, ATTR_BOOL, &attrValue, sizeof attrValue);
}

aclError aclopSetAttrListBool(aclopAttr *attr, const char *attrName, int numValues,
                              const uint8_t *values)
{
    return set_list(attr, attrName, ATTR_LIST_BOOL, numValues, values, sizeof *values);
}

aclError aclopSetAttrInt(aclopAttr *attr, const char *attrName, int64_t attrValue)
{
    return set(attr, attrName, ATTR_INT, &attrValue, sizeof attrValue);
}

aclError aclopSetAttrListInt(aclopAttr *attr, const char *attrName, int numValues,
                             const int64_t *values)
{
    return set_list(attr, attrName, ATTR_LIST_INT, numValues, values, sizeof *values);
}

aclError aclopSetAttrFloat(aclopAttr *attr, const char *attrName, float attrValue)
{
    return set(attr, attrName, ATTR_FLOAT, &attrValue, sizeof attrValue);
}

aclError aclopSetAttrListFloat(aclopAttr *attr, const char *attrName, int numValues,
                               const float *values)
{
    return set_list(attr, attrName, ATTR_LIST_FLOAT, numValues, values, sizeof *values);
}

aclError aclopSetAttrDataType(aclopAttr *attr, const char *attrName, aclDataType attrValue)
{
    return set(attr, attrName, ATTR_DATA_TYPE, &attrValue, sizeof attrValue);
}

aclError aclopSetAttrListDataType(aclopAttr *attr, const char *attrName, int numValues,
                                  const aclDataType *values)
{
    return set_list(attr, attrName, ATTR_LIST_DATA_TYPE, numValues, values, sizeof *values);
}

aclError aclopSetAttrString(aclopAttr *attr, const char *attrName, const char *attrValue)
{
    return attrValue ? set(attr, attrName, ATTR_STRING, attrValue, strlen(attrValue) + 1)
                     : fail_null(ACL_ERROR_INVALID_PARAM, __func__, "attrValue");
}

aclError aclopSetAttrListString(aclopAttr *attr, const char *attrName, int numValues,
                                const char **values)
{
    aclError status = check_list(ATTR_LIST_STRING, numValues, values);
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
    status = set(attr, attrName, ATTR_LIST_STRING, joined, size);
    free(joined);
    return status;
}
