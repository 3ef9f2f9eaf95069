#include "aclop/operators.h"

#include <string.h>

#include "aclnnop/aclnn_avg_pool_update.h"
#include "aclnnop/aclnn_batch_norm_ext2.h"
#include "aclnnop/aclnn_max_pool_v3.h"
#include "base/arith.h"
#include "base/error.h"

static const GraphAttribute ksize = {"ksize", ATTR_LIST_INT, .required = true};
static const GraphAttribute strides = {"strides", ATTR_LIST_INT, .required = true};
static const GraphAttribute pads = {"pads", ATTR_LIST_INT, .fallback.ints = NULL};
static const GraphAttribute padding_mode = {"padding_mode", ATTR_STRING,
                                            .fallback.text = "CALCULATED"};
static const GraphAttribute format_nchw = {"data_format", ATTR_STRING, .fallback.text = "NCHW"};
static const GraphAttribute format_nhwc = {"data_format", ATTR_STRING, .fallback.text = "NHWC"};
static const GraphAttribute global_pooling = {"global_pooling", ATTR_BOOL, .fallback.flag = false};
static const GraphAttribute ceil_mode = {"ceil_mode", ATTR_BOOL, .fallback.flag = false};
static const GraphAttribute exclusive = {"exclusive", ATTR_BOOL, .fallback.flag = true};
static const GraphAttribute is_training = {"is_training", ATTR_BOOL, .fallback.flag = true};
static const GraphAttribute epsilon = {"epsilon", ATTR_FLOAT, .fallback.number = 1e-4};

static aclnnStatus plan_max_pool_v3(const GraphArguments *arguments, uint64_t *workspace_size,
                                    aclOpExecutor **executor)
{
    aclTensor *const *t = arguments->tensors;
    const AttributeValue *a = arguments->attributes;
    return aclnnMaxPoolV3GetWorkspaceSize(t[0], a[0].ints, a[1].ints, a[2].text, a[3].ints,
                                          a[4].text, a[5].flag, a[6].flag, t[1], workspace_size,
                                          executor);
}

static const GraphOperator max_pool_v3 = {
    .name = "MaxPoolV3",
    .required_inputs = 1,
    .inputs = 1,
    .outputs = 1,
    .attributes = {&ksize, &strides, &padding_mode, &pads, &format_nchw, &global_pooling,
                   &ceil_mode},
    .plan = plan_max_pool_v3,
    .launch = aclnnMaxPoolV3,
};

static aclnnStatus plan_avg_pool_update(const GraphArguments *arguments, uint64_t *workspace_size,
                                        aclOpExecutor **executor)
{
    aclTensor *const *t = arguments->tensors;
    const AttributeValue *a = arguments->attributes;
    return aclnnAvgPoolUpdateGetWorkspaceSize(t[0], t[1], a[0].ints, a[1].ints, a[2].text,
                                              a[3].ints, a[4].text, a[5].flag, a[6].flag, t[2],
                                              workspace_size, executor);
}

static const GraphOperator avg_pool_update = {
    .name = "AvgPoolUpdate",
    .required_inputs = 2,
    .inputs = 2,
    .outputs = 1,
    .attributes = {&ksize, &strides, &padding_mode, &pads, &format_nhwc, &ceil_mode, &exclusive},
    .plan = plan_avg_pool_update,
    .launch = aclnnAvgPoolUpdate,
};

static aclnnStatus plan_batch_norm_ext2(const GraphArguments *arguments, uint64_t *workspace_size,
                                        aclOpExecutor **executor)
{
    aclTensor *const *t = arguments->tensors;
    const AttributeValue *a = arguments->attributes;
    return aclnnBatchNormExt2GetWorkspaceSize(t[0], t[1], t[2], t[3], t[4], a[0].number, a[1].text,
                                              a[2].flag, t[5], t[6], t[7], t[8], t[9],
                                              workspace_size, executor);
}

static const GraphOperator batch_norm_ext2 = {
    .name = "BatchNormExt2",
    .required_inputs = 3,
    .inputs = 5,
    .outputs = 5,
    .attributes = {&epsilon, &format_nhwc, &is_training},
    .plan = plan_batch_norm_ext2,
    .launch = aclnnBatchNormExt2,
};

const GraphOperator *graph_operator_find(const char *function, const char *name)
{
    static const GraphOperator *const operators[] = {&max_pool_v3, &avg_pool_update,
                                                     &batch_norm_ext2};
    const char *names[COUNT_OF(operators)];
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        if (strcmp(name, operators[i]->name) == 0) {
            return operators[i];
        }
        names[i] = operators[i]->name;
    }
    fail(ACL_ERROR_OP_NOT_FOUND, function,
         "opType is \"%.100s\", but only %s can be called by name", name,
         phrase_list(names, COUNT_OF(names), "and").text);
    return NULL;
}
