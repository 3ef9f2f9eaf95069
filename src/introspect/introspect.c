/* The registry, inference and a few internal switches, exported for aclnn_py. */
#include "introspect/introspect.h"

#include "checker/checker.h"
#include "cpu/isa.h"
#include "executor/executor.h"
#include "executor/registry.h"
#include "graph/type_table.h"
#include "runtime/context.h"

const char *aclnnLitePrivateOperatorName(int op)
{
    return all_operators[op] ? all_operators[op]->name : NULL;
}

const Parameter *aclnnLitePrivateParameter(int op, int index)
{
    const Operator *found = all_operators[op];
    return index < found->parameter_count ? &found->parameters[index] : NULL;
}

aclDataType aclnnLitePrivateUsualDtype(int op, int parameter, aclDataType data)
{
    const unsigned flags = all_operators[op]->parameters[parameter].flags;
    if (flags & LIKE_DATA) {
        return data;
    }
    const Support *support = &all_operators[op]->support[soc_current()->family];
    if (flags & ANY_INDEX) {
        return support_index_dtype(support);
    }
    const EnumSet dtypes = all_operators[op]->support[FAMILY_ANY].dtypes;
    return set_has(dtypes, ACL_FLOAT16) && !set_has(dtypes, ACL_FLOAT) ? ACL_FLOAT16 : ACL_FLOAT;
}

bool aclnnLitePrivateTakesDouble(int op)
{
    return set_has(all_operators[op]->support[FAMILY_ANY].dtypes, ACL_DOUBLE);
}

aclFormat aclnnLitePrivateUsualFormat(int op, int rank)
{
    EnumSet accepted = all_operators[op]->support[FAMILY_ANY].formats;
    /* Operators that know NCL are used to PyTorch's tags, and some refuse ND at some ranks. */
    const bool needs_tag = accepted && !set_has(accepted, ACL_FORMAT_ND);
    return needs_tag || set_has(accepted, ACL_FORMAT_NCL) ? format_for_rank(rank) : ACL_FORMAT_ND;
}

_Static_assert((int)MAX_LAYOUT_RANK == (int)MAX_RANK, "a layout must hold any view");

aclnnStatus aclnnLitePrivateInfer(int op, const Argument *arguments, OutputLayout *layouts)
{
    const Operator *found = all_operators[op];
    View views[MAX_OUTPUTS];
    const aclnnStatus status = operator_infer(found, arguments, views);
    const View *view = views;
    for (int i = 0; i < found->parameter_count && !status; i++) {
        if (parameter_is_output(&found->parameters[i])) {
            layouts->dtype = view->dtype;
            layouts->format = view->format;
            layouts->rank = view->rank;
            for (int axis = 0; axis < view->rank; axis++) {
                layouts->dims[axis] = view->dims[axis];
                layouts->strides[axis] = view->strides[axis];
            }
            layouts++;
            view++;
        }
    }
    return status;
}

aclnnStatus aclnnLitePrivatePlan(int op, const Argument *arguments, uint64_t *workspace_size,
                                 aclOpExecutor **executor)
{
    return operator_plan(all_operators[op], arguments, workspace_size, executor);
}

bool aclnnLitePrivateSkipsOutput(const aclOpExecutor *executor, const aclTensor *tensor)
{
    Executor *planned = handle_acquire(HANDLE_EXECUTOR, executor);
    const Operand *operand = planned->operands;
    while (operand && !(operand->tensor && operand->handle == tensor)) {
        operand = operand->next;
    }
    const bool skips = operand && operand->present && parameter_is_output(operand->parameter) &&
                       !(operand->usage.access & WRITTEN);
    object_release(planned);
    return skips;
}

aclnnStatus aclnnLitePrivateLaunch(int op, void *workspace, uint64_t workspace_size,
                                   aclOpExecutor *executor, aclrtStream stream)
{
    return operator_launch_on_host(all_operators[op], workspace, workspace_size, executor, stream);
}

const char *aclnnLitePrivateFamilyName(int family)
{
    return family < FAMILY_COUNT ? family_name((Family)family) : NULL;
}

int aclnnLitePrivateCurrentFamily(void)
{
    return (int)soc_current()->family;
}

uint64_t aclnnLitePrivateDtypes(int op, int family)
{
    return all_operators[op]->support[family].dtypes;
}

uint64_t aclnnLitePrivateFormats(int op, int family)
{
    return all_operators[op]->support[family].formats;
}

const char *aclnnLitePrivateGraphTypeName(size_t type)
{
    return type < graph_type_count ? graph_types[type].op->name : NULL;
}

const void *aclnnLitePrivateSaveSoc(void)
{
    return soc_current();
}

void aclnnLitePrivateRestoreSoc(const void *saved)
{
    soc_restore(saved);
}

void aclnnLitePrivateExcuseStreams(int change)
{
    checker_excuse_streams(change);
}

bool aclnnLitePrivateChecking(void)
{
    return checking();
}

aclrtContext aclnnLitePrivateCurrentContext(void)
{
    return context_current();
}

const char *aclnnLitePrivateIsaName(int isa)
{
    return isa < ISA_COUNT ? isa_name((Isa)isa) : NULL;
}

int aclnnLitePrivateCurrentIsa(void)
{
    return (int)isa_current();
}

void aclnnLitePrivateCapIsa(int isa)
{
    isa_set_cap((Isa)isa);
}
