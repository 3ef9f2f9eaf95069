/* Turns the attributes and tensors of a node, or of a call by name, into its operator's arguments.
 * The functions return ACL_ERROR_INVALID_PARAM or ACL_ERROR_BAD_ALLOC after a failure. */
#pragma once

#include "graph/attribute.h"
#include "graph/type_table.h"

/* The strides are not used. */
typedef struct {
    View view;
    void *data;
} DenseTensor;

/* It starts as zeros but for the first two. Tensors that are never set stay null. */
typedef struct {
    const GraphType *type;
    Phrase label;                       /* starts each message */
    Argument arguments[MAX_PARAMETERS]; /* owns their handles */

    /* Of the first tensor that was set. */
    bool has_data;
    int data_rank;
    aclFormat data_format;
} Binding;

/* Sets all but the ports, and ignores attributes that the type lacks. Messages put `kind_prefix`
 * before the name of a kind. Strings are not copied. */
aclError binding_set_attributes(Binding *binding, const Attr *list, const char *kind_prefix);

/* Sets a port, of which only a dynamic one has a `count` other than 1. If it stands for integers,
 * they are read now. */
aclError binding_set_port(Binding *binding, int parameter, const DenseTensor *tensors,
                          size_t count);

void binding_release(const Binding *binding);
