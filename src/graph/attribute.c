/* Attributes are a linked list of copied values. */
#include "graph/attribute.h"

#include <stdlib.h>
#include <string.h>

#include "graph/host_tensor.h"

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

/* Replaces the program's tensors, which it may fill again, by copies. Those that fail are null. */
static bool clone_tensors(Attr *attr)
{
    bool cloned = true;
    for (size_t i = 0; i < count_tensors(attr); i++) {
        const void *clone = host_tensor_clone(attr_tensor(attr, i));
        memcpy(attr->value + i * sizeof clone, &clone, sizeof clone);
        cloned &= clone != NULL;
    }
    return cloned;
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
    if (!clone_tensors(attr)) {
        free_one(attr);
        return false;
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
