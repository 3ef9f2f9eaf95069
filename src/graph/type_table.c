/* Looking up operator types and their parameters by name. */
#include "graph/type_table.h"

#include <stdlib.h>
#include <string.h>

static int compare_with_name(const void *name, const void *type)
{
    return strcmp(name, ((const GraphType *)type)->op->name);
}

const GraphType *graph_type_find(const char *name)
{
    return bsearch(name, graph_types, graph_type_count, sizeof *graph_types, compare_with_name);
}

int graph_type_parameter(const GraphType *type, Role role, const char *name)
{
    for (int i = 0; i < type->op->parameter_count; i++) {
        if (type->origins[i].role == role && strcmp(type->op->parameters[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

Phrase phrase_parameters(const GraphType *type, Role role)
{
    const char *names[MAX_PARAMETERS];
    size_t count = 0;
    for (int i = 0; i < type->op->parameter_count; i++) {
        if (type->origins[i].role == role) {
            names[count++] = type->op->parameters[i].name;
        }
    }
    return count ? phrase_list(names, count, "and") : phrase("none");
}
