#include "introspect/introspect.h"

#include "checker/checker.h"
#include "cpu/isa.h"
#include "descriptors/tensor.h"
#include "executor/operator.h"
#include "executor/registry.h"
#include "runtime/context.h"

const char *aclnnLitePrivateOperatorName(int op)
{
    return all_operators[op] ? all_operators[op]->name : NULL;
}

bool aclnnLitePrivateIsOutput(int op, int tensor)
{
    return parameter_is_output(&all_operators[op]->parameters[tensor]);
}

bool aclnnLitePrivateIsWritten(int op, int tensor)
{
    return all_operators[op]->parameters[tensor].flags & WRITTEN;
}

aclDataType aclnnLitePrivateUsualDtype(int op, int tensor, aclDataType data)
{
    return operator_usual_dtype(all_operators[op], tensor, data, soc_current()->family);
}

aclFormat aclnnLitePrivateUsualFormat(int op, int rank)
{
    EnumSet accepted = all_operators[op]->support[FAMILY_ANY].formats;
    /* Operators that know NCL are used to PyTorch's tags, and some refuse ND at some ranks. */
    if (!set_has(accepted, ACL_FORMAT_NCL)) {
        return ACL_FORMAT_ND;
    }
    switch (rank) {
    case 3:
        return ACL_FORMAT_NCL;
    case 4:
        return ACL_FORMAT_NCHW;
    case 5:
        return ACL_FORMAT_NCDHW;
    default:
        return ACL_FORMAT_ND;
    }
}

aclTensor *aclnnLitePrivateCreateBlank(void)
{
    return tensor_create_blank();
}

aclnnLitePrivateLayout aclnnLitePrivateReadBlank(const aclTensor *blank)
{
    Tensor *tensor = handle_acquire(HANDLE_TENSOR, blank);
    const View *view = &tensor->view;
    aclnnLitePrivateLayout layout = {view->dtype, view->rank, view->dims, view->strides};
    object_release(tensor);
    return layout;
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

const void *aclnnLitePrivateSaveSoc(void)
{
    return soc_current();
}

void aclnnLitePrivateRestoreSoc(const void *saved)
{
    soc_restore(saved);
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
