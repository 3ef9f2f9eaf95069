/* Looking an operator type up by its name. */
#include "aclop/graph_types.h"

#include <string.h>

#include "base/error.h"

const GraphType *graph_type_find(const char *function, const char *name)
{
    for (const GraphType *type = graph_types; type->name; type++) {
        if (strcmp(name, type->name) == 0) {
            return type;
        }
    }
    Phrase known = phrase("%s", graph_types[0].name);
    for (const GraphType *type = graph_types + 1; type->name; type++) {
        phrase_append(&known, "%s%s", type[1].name ? ", " : " and ", type->name);
    }
    fail(ACL_ERROR_OP_NOT_FOUND, function,
         "opType is \"%.100s\", but only %s can be called by name", name, known.text);
    return NULL;
}
