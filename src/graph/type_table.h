/* The operator types of graphs and of calls by name. The catalogue generates the table. */
#pragma once

#include "executor/operator.h"

typedef enum {
    ROLE_INPUT, /* a tensor, or integers that are the data of one */
    ROLE_OUTPUT,
    ROLE_ATTRIBUTE,
    ROLE_FIXED, /* always its default */
} Role;

/* Where the argument for a parameter comes from. A port or attribute has the parameter's name. */
typedef struct {
    Role role;
    bool has_default;
    Argument value;
    const int64_t *entries; /* the default of a list */
    uint64_t entry_count;
} Origin;

/* What the rules make of format tags. */
typedef enum {
    TAGS_IGNORED, /* attributes give the layout, so a graph passes every tensor as ND */
    TAGS_KEPT,
    TAGS_BY_RANK, /* they want PyTorch's tags, or one that puts the channels last */
} Tags;

typedef struct {
    const Operator *op;    /* has the type's name */
    const Origin *origins; /* one for each parameter */
    Tags tags;
} GraphType;

/* In order of name. */
extern const GraphType graph_types[];
extern const size_t graph_type_count;

/* Null if no such type can run. */
const GraphType *graph_type_find(const char *name);

/* The parameter of this name and role, or -1. */
int graph_type_parameter(const GraphType *type, Role role, const char *name);

/* "x1 and x2", or "none" */
Phrase phrase_parameters(const GraphType *type, Role role);
