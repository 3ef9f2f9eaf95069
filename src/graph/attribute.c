/* Attributes are a linked list of copied values. */
#include "graph/attribute.h"

#include <stdlib.h>
#include <string.h>

#include "graph/object.h"

static size_t count_tensors(const Attr *attr)
{
    return attr->kind % ATTR_LIST == ATTR_TENSOR ? attr->size / sizeof(void *) : 0;
}

aclnnLitePrivateTensor *attr_tensor(const Attr *attr, size_t index)
{
    void *tensor = NULL;
    memcpy(&tensor, attr->value + index * sizeof tensor, sizeof tensor);
    return tensor;
}

static void free_one(Attr *attr)
{
    for (size_t i = 0; i < count_tensors(attr); i++) {
        object_release(attr_tensor(attr, i));
    }
    free(attr);
}

bool attr_set(Attr **list, const char *name, int kind, const void *value, size_t size)
{
    Attr *attr = malloc(sizeof *attr + size + strlen(name) + 1);
    if (!attr) {
        return false;
    }
    attr->name = memcpy(attr->value + size, name, strlen(name) + 1);
    attr->kind = kind;
    attr->size = size;
    memcpy(attr->value, size ? value : "", size);
    for (size_t i = 0; i < count_tensors(attr); i++) {
        object_retain(attr_tensor(attr, i));
    }

    while (*list && strcmp((*list)->name, name) != 0) {
        list = &(*list)->next;
    }
    Attr *replaced = *list;
    attr->next = replaced ? replaced->next : NULL;
    *list = attr;
    if (replaced) {
        free_one(replaced);
    }
    return true;
}

const Attr *attr_find(const Attr *list, const char *name)
{
    while (list && strcmp(list->name, name) != 0) {
        list = list->next;
    }
    return list;
}

void attr_free_all(Attr *list)
{
    for (Attr *next = NULL; list; list = next) {
        next = list->next;
        free_one(list);
    }
}

Phrase phrase_attr_kind(int kind)
{
    static const char *const names[] = {
        [ATTR_BOOL] = "Bool",     [ATTR_INT] = "Int",       [ATTR_FLOAT] = "Float",
        [ATTR_STRING] = "String", [ATTR_TYPE] = "DataType", [ATTR_TENSOR] = "Tensor",
        [ATTR_ROW] = "ListInt",
    };
    return phrase("%s%s", kind >= ATTR_LIST ? "List" : "", names[kind % ATTR_LIST]);
}
