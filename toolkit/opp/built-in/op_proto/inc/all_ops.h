// Every operator class.
// Generated from src/catalog by ./dev generate. Do not edit.
#ifndef ACLNN_LITE_OP_PROTO_ALL_OPS_H
#define ACLNN_LITE_OP_PROTO_ALL_OPS_H

#include "array_ops.h"
#include "elewise_calculation_ops.h"
#include "transformation_ops.h"
#include "graph/operator_reg.h"

namespace ge {

#ifndef OPS_PROTO_DEF_MAXPOOLV3
#define OPS_PROTO_DEF_MAXPOOLV3
REG_OP(MaxPoolV3)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .ATTR(padding_mode, String, "CALCULATED")
    .ATTR(pads, ListInt, {0, 0, 0, 0})
    .ATTR(data_format, String, "NCHW")
    .ATTR(global_pooling, Bool, false)
    .ATTR(ceil_mode, Bool, false)
    .OP_END_FACTORY_REG(MaxPoolV3)
#endif

#ifndef OPS_PROTO_DEF_AVGPOOLUPDATE
#define OPS_PROTO_DEF_AVGPOOLUPDATE
REG_OP(AvgPoolUpdate)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .ATTR(padding_mode, String, "CALCULATED")
    .ATTR(pads, ListInt, {0, 0, 0, 0})
    .ATTR(data_format, String, "NHWC")
    .ATTR(ceil_mode, Bool, false)
    .ATTR(exclusive, Bool, true)
    .OP_END_FACTORY_REG(AvgPoolUpdate)
#endif

#ifndef OPS_PROTO_DEF_MAXPOOL
#define OPS_PROTO_DEF_MAXPOOL
REG_OP(MaxPool)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .REQUIRED_ATTR(padding, String)
    .ATTR(data_format, String, "NHWC")
    .OP_END_FACTORY_REG(MaxPool)
#endif

#ifndef OPS_PROTO_DEF_MAXPOOLV2
#define OPS_PROTO_DEF_MAXPOOLV2
REG_OP(MaxPoolV2)
    .INPUT(x, "T")
    .INPUT(ksize, "T")
    .INPUT(strides, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(padding, String)
    .ATTR(data_format, String, "NHWC")
    .OP_END_FACTORY_REG(MaxPoolV2)
#endif

#ifndef OPS_PROTO_DEF_MAXPOOLV3GRAD
#define OPS_PROTO_DEF_MAXPOOLV3GRAD
REG_OP(MaxPoolV3Grad)
    .INPUT(orig_input, "T")
    .INPUT(orig_output, "T")
    .INPUT(grad, "T")
    .OUTPUT(out_grad, "T")
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .ATTR(padding_mode, String, "CALCULATED")
    .ATTR(pads, ListInt, {0, 0, 0, 0})
    .ATTR(data_format, String, "NCHW")
    .ATTR(global_pooling, Bool, false)
    .ATTR(ceil_mode, Bool, false)
    .OP_END_FACTORY_REG(MaxPoolV3Grad)
#endif

#ifndef OPS_PROTO_DEF_MAXPOOLWITHARGMAX
#define OPS_PROTO_DEF_MAXPOOLWITHARGMAX
REG_OP(MaxPoolWithArgmax)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OUTPUT(argmax, "T")
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .REQUIRED_ATTR(padding, String)
    .ATTR(data_format, String, "NHWC")
    .ATTR(Targmax, Int, 9)
    .ATTR(include_batch_in_index, Bool, false)
    .ATTR(nan_prop, Bool, false)
    .OP_END_FACTORY_REG(MaxPoolWithArgmax)
#endif

#ifndef OPS_PROTO_DEF_MAXPOOLGRADWITHARGMAX
#define OPS_PROTO_DEF_MAXPOOLGRADWITHARGMAX
REG_OP(MaxPoolGradWithArgmax)
    .INPUT(x, "T")
    .INPUT(grad, "T")
    .INPUT(argmax, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .REQUIRED_ATTR(padding, String)
    .ATTR(data_format, String, "NHWC")
    .ATTR(include_batch_in_index, Bool, false)
    .OP_END_FACTORY_REG(MaxPoolGradWithArgmax)
#endif

#ifndef OPS_PROTO_DEF_MAXPOOLWITHARGMAXV3
#define OPS_PROTO_DEF_MAXPOOLWITHARGMAXV3
REG_OP(MaxPoolWithArgmaxV3)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OUTPUT(argmax, "T")
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .REQUIRED_ATTR(pads, ListInt)
    .ATTR(dtype, Int, 3)
    .ATTR(dilation, ListInt, {1, 1})
    .ATTR(ceil_mode, Bool, false)
    .ATTR(data_format, String, "NCHW")
    .OP_END_FACTORY_REG(MaxPoolWithArgmaxV3)
#endif

#ifndef OPS_PROTO_DEF_MAXPOOLGRADWITHARGMAXV3
#define OPS_PROTO_DEF_MAXPOOLGRADWITHARGMAXV3
REG_OP(MaxPoolGradWithArgmaxV3)
    .INPUT(x, "T")
    .INPUT(grad, "T")
    .INPUT(argmax, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .REQUIRED_ATTR(pads, ListInt)
    .ATTR(dtype, Int, 3)
    .ATTR(dilation, ListInt, {1, 1})
    .ATTR(ceil_mode, Bool, false)
    .ATTR(data_format, String, "NCHW")
    .OP_END_FACTORY_REG(MaxPoolGradWithArgmaxV3)
#endif

#ifndef OPS_PROTO_DEF_AVGPOOL
#define OPS_PROTO_DEF_AVGPOOL
REG_OP(AvgPool)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .REQUIRED_ATTR(padding, String)
    .ATTR(data_format, String, "NHWC")
    .OP_END_FACTORY_REG(AvgPool)
#endif

#ifndef OPS_PROTO_DEF_AVGPOOLV2
#define OPS_PROTO_DEF_AVGPOOLV2
REG_OP(AvgPoolV2)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .ATTR(padding_mode, String, "CALCULATED")
    .ATTR(pads, ListInt, {0, 0, 0, 0})
    .ATTR(data_format, String, "NCHW")
    .ATTR(global_pooling, Bool, false)
    .ATTR(ceil_mode, Bool, false)
    .ATTR(exclusive, Bool, true)
    .ATTR(divisor_override, Int, 0)
    .OP_END_FACTORY_REG(AvgPoolV2)
#endif

#ifndef OPS_PROTO_DEF_AVGPOOLV2GRAD
#define OPS_PROTO_DEF_AVGPOOLV2GRAD
REG_OP(AvgPoolV2Grad)
    .INPUT(orig_input_shape, "T")
    .INPUT(input_grad, "T")
    .OUTPUT(out_grad, "T")
    .REQUIRED_ATTR(ksize, ListInt)
    .REQUIRED_ATTR(strides, ListInt)
    .ATTR(padding_mode, String, "CALCULATED")
    .ATTR(pads, ListInt, {0, 0, 0, 0})
    .ATTR(data_format, String, "NCHW")
    .ATTR(global_pooling, Bool, false)
    .ATTR(ceil_mode, Bool, false)
    .ATTR(exclusive, Bool, true)
    .ATTR(divisor_override, Int, 0)
    .OP_END_FACTORY_REG(AvgPoolV2Grad)
#endif

#ifndef OPS_PROTO_DEF_ADAPTIVEAVGPOOL2D
#define OPS_PROTO_DEF_ADAPTIVEAVGPOOL2D
REG_OP(AdaptiveAvgPool2d)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(output_size, ListInt)
    .OP_END_FACTORY_REG(AdaptiveAvgPool2d)
#endif

#ifndef OPS_PROTO_DEF_ADAPTIVEAVGPOOL2DGRAD
#define OPS_PROTO_DEF_ADAPTIVEAVGPOOL2DGRAD
REG_OP(AdaptiveAvgPool2dGrad)
    .INPUT(input_grad, "T")
    .OUTPUT(output_grad, "T")
    .REQUIRED_ATTR(orig_input_shape, ListInt)
    .OP_END_FACTORY_REG(AdaptiveAvgPool2dGrad)
#endif

#ifndef OPS_PROTO_DEF_ADAPTIVEMAXPOOL2D
#define OPS_PROTO_DEF_ADAPTIVEMAXPOOL2D
REG_OP(AdaptiveMaxPool2d)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OUTPUT(argmax, "T")
    .REQUIRED_ATTR(output_size, ListInt)
    .OP_END_FACTORY_REG(AdaptiveMaxPool2d)
#endif

#ifndef OPS_PROTO_DEF_GLOBALAVERAGEPOOL
#define OPS_PROTO_DEF_GLOBALAVERAGEPOOL
REG_OP(GlobalAveragePool)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(GlobalAveragePool)
#endif

#ifndef OPS_PROTO_DEF_BATCHNORMEXT2
#define OPS_PROTO_DEF_BATCHNORMEXT2
REG_OP(BatchNormExt2)
    .INPUT(input_x, "T")
    .INPUT(input_scale, "T")
    .INPUT(input_offset, "T")
    .OPTIONAL_INPUT(input_mean, "T")
    .OPTIONAL_INPUT(input_variance, "T")
    .OUTPUT(output_y, "T")
    .OUTPUT(output_mean, "T")
    .OUTPUT(output_variance, "T")
    .OUTPUT(output_reserve_space_1, "T")
    .OUTPUT(output_reserve_space_2, "T")
    .ATTR(epsilon, Float, 0.0001)
    .ATTR(data_format, String, "NHWC")
    .ATTR(is_training, Bool, true)
    .OP_END_FACTORY_REG(BatchNormExt2)
#endif

#ifndef OPS_PROTO_DEF_INSTANCENORM
#define OPS_PROTO_DEF_INSTANCENORM
REG_OP(InstanceNorm)
    .INPUT(x, "T")
    .INPUT(gamma, "T")
    .INPUT(beta, "T")
    .OUTPUT(y, "T")
    .OUTPUT(mean, "T")
    .OUTPUT(variance, "T")
    .ATTR(data_format, String, "NDHWC")
    .ATTR(epsilon, Float, 1e-06)
    .OP_END_FACTORY_REG(InstanceNorm)
#endif

#ifndef OPS_PROTO_DEF_BATCHNORM
#define OPS_PROTO_DEF_BATCHNORM
REG_OP(BatchNorm)
    .INPUT(x, "T")
    .INPUT(scale, "T")
    .INPUT(offset, "T")
    .OPTIONAL_INPUT(mean, "T")
    .OPTIONAL_INPUT(variance, "T")
    .OUTPUT(y, "T")
    .OUTPUT(batch_mean, "T")
    .OUTPUT(batch_variance, "T")
    .OUTPUT(reserve_space_1, "T")
    .OUTPUT(reserve_space_2, "T")
    .OUTPUT(reserve_space_3, "T")
    .ATTR(epsilon, Float, 0.0001)
    .ATTR(data_format, String, "NHWC")
    .ATTR(is_training, Bool, true)
    .ATTR(exponential_avg_factor, Float, 1.0)
    .OP_END_FACTORY_REG(BatchNorm)
#endif

#ifndef OPS_PROTO_DEF_BATCHNORMV3
#define OPS_PROTO_DEF_BATCHNORMV3
REG_OP(BatchNormV3)
    .INPUT(x, "T")
    .INPUT(weight, "T")
    .INPUT(bias, "T")
    .INPUT(running_mean, "T")
    .INPUT(running_var, "T")
    .OUTPUT(y, "T")
    .OUTPUT(running_mean, "T")
    .OUTPUT(running_var, "T")
    .OUTPUT(save_mean, "T")
    .OUTPUT(save_rstd, "T")
    .ATTR(epsilon, Float, 1e-05)
    .ATTR(momentum, Float, 0.1)
    .ATTR(is_training, Bool, true)
    .OP_END_FACTORY_REG(BatchNormV3)
#endif

#ifndef OPS_PROTO_DEF_BATCHNORMGRADV3
#define OPS_PROTO_DEF_BATCHNORMGRADV3
REG_OP(BatchNormGradV3)
    .INPUT(dy, "T")
    .INPUT(x, "T")
    .INPUT(weight, "T")
    .INPUT(running_mean, "T")
    .INPUT(running_var, "T")
    .INPUT(save_mean, "T")
    .INPUT(save_rstd, "T")
    .OUTPUT(dx, "T")
    .OUTPUT(dweight, "T")
    .OUTPUT(dbias, "T")
    .ATTR(is_training, Bool, true)
    .ATTR(epsilon, Float, 1e-05)
    .OP_END_FACTORY_REG(BatchNormGradV3)
#endif

#ifndef OPS_PROTO_DEF_GROUPNORM
#define OPS_PROTO_DEF_GROUPNORM
REG_OP(GroupNorm)
    .INPUT(x, "T")
    .INPUT(gamma, "T")
    .INPUT(beta, "T")
    .OUTPUT(y, "T")
    .OUTPUT(mean, "T")
    .OUTPUT(variance, "T")
    .REQUIRED_ATTR(num_groups, Int)
    .ATTR(data_format, String, "NCHW")
    .ATTR(eps, Float, 0.0001)
    .ATTR(is_training, Bool, true)
    .OP_END_FACTORY_REG(GroupNorm)
#endif

#ifndef OPS_PROTO_DEF_GROUPNORMV2
#define OPS_PROTO_DEF_GROUPNORMV2
REG_OP(GroupNormV2)
    .INPUT(x, "T")
    .INPUT(gamma, "T")
    .INPUT(beta, "T")
    .OUTPUT(y, "T")
    .OUTPUT(mean, "T")
    .OUTPUT(rstd, "T")
    .REQUIRED_ATTR(num_groups, Int)
    .ATTR(data_format, String, "NHWC")
    .ATTR(eps, Float, 1e-05)
    .ATTR(is_training, Bool, true)
    .OP_END_FACTORY_REG(GroupNormV2)
#endif

#ifndef OPS_PROTO_DEF_LAYERNORM
#define OPS_PROTO_DEF_LAYERNORM
REG_OP(LayerNorm)
    .INPUT(x, "T")
    .INPUT(gamma, "T")
    .INPUT(beta, "T")
    .OUTPUT(y, "T")
    .OUTPUT(mean, "T")
    .OUTPUT(variance, "T")
    .ATTR(begin_norm_axis, Int, 0)
    .ATTR(begin_params_axis, Int, 0)
    .ATTR(epsilon, Float, 1e-07)
    .OP_END_FACTORY_REG(LayerNorm)
#endif

#ifndef OPS_PROTO_DEF_LAYERNORMV3
#define OPS_PROTO_DEF_LAYERNORMV3
REG_OP(LayerNormV3)
    .INPUT(x, "T")
    .INPUT(gamma, "T")
    .INPUT(beta, "T")
    .OUTPUT(y, "T")
    .OUTPUT(mean, "T")
    .OUTPUT(rstd, "T")
    .ATTR(begin_norm_axis, Int, 0)
    .ATTR(begin_params_axis, Int, 0)
    .ATTR(epsilon, Float, 1e-05)
    .OP_END_FACTORY_REG(LayerNormV3)
#endif

#ifndef OPS_PROTO_DEF_RMSNORM
#define OPS_PROTO_DEF_RMSNORM
REG_OP(RmsNorm)
    .INPUT(x, "T")
    .INPUT(gamma, "T")
    .OUTPUT(y, "T")
    .OUTPUT(rstd, "T")
    .ATTR(epsilon, Float, 1e-06)
    .OP_END_FACTORY_REG(RmsNorm)
#endif

#ifndef OPS_PROTO_DEF_SELECTV2
#define OPS_PROTO_DEF_SELECTV2
REG_OP(SelectV2)
    .INPUT(condition, "T")
    .INPUT(then, "T")
    .INPUT(else, "T")
    .OUTPUT(result, "T")
    .OP_END_FACTORY_REG(SelectV2)
#endif

#ifndef OPS_PROTO_DEF_RELU
#define OPS_PROTO_DEF_RELU
REG_OP(Relu)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Relu)
#endif

#ifndef OPS_PROTO_DEF_RELU6
#define OPS_PROTO_DEF_RELU6
REG_OP(Relu6)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Relu6)
#endif

#ifndef OPS_PROTO_DEF_SIGMOID
#define OPS_PROTO_DEF_SIGMOID
REG_OP(Sigmoid)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Sigmoid)
#endif

#ifndef OPS_PROTO_DEF_TANH
#define OPS_PROTO_DEF_TANH
REG_OP(Tanh)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Tanh)
#endif

#ifndef OPS_PROTO_DEF_GELU
#define OPS_PROTO_DEF_GELU
REG_OP(Gelu)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Gelu)
#endif

#ifndef OPS_PROTO_DEF_CONCATD
#define OPS_PROTO_DEF_CONCATD
REG_OP(ConcatD)
    .DYNAMIC_INPUT(x, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(concat_dim, Int)
    .ATTR(N, Int, 1)
    .OP_END_FACTORY_REG(ConcatD)
#endif

#ifndef OPS_PROTO_DEF_CONCATV2
#define OPS_PROTO_DEF_CONCATV2
REG_OP(ConcatV2)
    .DYNAMIC_INPUT(x, "T")
    .INPUT(concat_dim, "T")
    .OUTPUT(y, "T")
    .ATTR(N, Int, 1)
    .OP_END_FACTORY_REG(ConcatV2)
#endif

#ifndef OPS_PROTO_DEF_BROADCASTTO
#define OPS_PROTO_DEF_BROADCASTTO
REG_OP(BroadcastTo)
    .INPUT(x, "T")
    .INPUT(shape, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(BroadcastTo)
#endif

#ifndef OPS_PROTO_DEF_REDUCESUM
#define OPS_PROTO_DEF_REDUCESUM
REG_OP(ReduceSum)
    .INPUT(x, "T")
    .INPUT(axes, "T")
    .OUTPUT(y, "T")
    .ATTR(keep_dims, Bool, false)
    .ATTR(noop_with_empty_axes, Bool, true)
    .OP_END_FACTORY_REG(ReduceSum)
#endif

#ifndef OPS_PROTO_DEF_REDUCEMEAN
#define OPS_PROTO_DEF_REDUCEMEAN
REG_OP(ReduceMean)
    .INPUT(x, "T")
    .INPUT(axes, "T")
    .OUTPUT(y, "T")
    .ATTR(keep_dims, Bool, false)
    .ATTR(noop_with_empty_axes, Bool, true)
    .OP_END_FACTORY_REG(ReduceMean)
#endif

#ifndef OPS_PROTO_DEF_REDUCEMAX
#define OPS_PROTO_DEF_REDUCEMAX
REG_OP(ReduceMax)
    .INPUT(x, "T")
    .INPUT(axes, "T")
    .OUTPUT(y, "T")
    .ATTR(keep_dims, Bool, false)
    .ATTR(noop_with_empty_axes, Bool, true)
    .OP_END_FACTORY_REG(ReduceMax)
#endif

#ifndef OPS_PROTO_DEF_SOFTMAXV2
#define OPS_PROTO_DEF_SOFTMAXV2
REG_OP(SoftmaxV2)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .ATTR(axes, ListInt, {-1})
    .ATTR(half_to_float, Bool, false)
    .OP_END_FACTORY_REG(SoftmaxV2)
#endif

#ifndef OPS_PROTO_DEF_LOGSOFTMAXV2
#define OPS_PROTO_DEF_LOGSOFTMAXV2
REG_OP(LogSoftmaxV2)
    .INPUT(logits, "T")
    .OUTPUT(logsoftmax, "T")
    .ATTR(axes, ListInt, {-1})
    .OP_END_FACTORY_REG(LogSoftmaxV2)
#endif

#ifndef OPS_PROTO_DEF_GATHERV2
#define OPS_PROTO_DEF_GATHERV2
REG_OP(GatherV2)
    .INPUT(x, "T")
    .INPUT(indices, "T")
    .INPUT(axis, "T")
    .OUTPUT(y, "T")
    .ATTR(batch_dims, Int, 0)
    .ATTR(is_preprocessed, Bool, false)
    .ATTR(negative_index_support, Bool, false)
    .OP_END_FACTORY_REG(GatherV2)
#endif

#ifndef OPS_PROTO_DEF_MATMULV2
#define OPS_PROTO_DEF_MATMULV2
REG_OP(MatMulV2)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OPTIONAL_INPUT(bias, "T")
    .OPTIONAL_INPUT(offset_w, "T")
    .OUTPUT(y, "T")
    .ATTR(transpose_x1, Bool, false)
    .ATTR(transpose_x2, Bool, false)
    .ATTR(offset_x, Int, 0)
    .OP_END_FACTORY_REG(MatMulV2)
#endif

#ifndef OPS_PROTO_DEF_BATCHMATMULV2
#define OPS_PROTO_DEF_BATCHMATMULV2
REG_OP(BatchMatMulV2)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OPTIONAL_INPUT(bias, "T")
    .OPTIONAL_INPUT(offset_w, "T")
    .OUTPUT(y, "T")
    .ATTR(adj_x1, Bool, false)
    .ATTR(adj_x2, Bool, false)
    .ATTR(offset_x, Int, 0)
    .OP_END_FACTORY_REG(BatchMatMulV2)
#endif

#ifndef OPS_PROTO_DEF_CONV2D
#define OPS_PROTO_DEF_CONV2D
REG_OP(Conv2D)
    .INPUT(x, "T")
    .INPUT(filter, "T")
    .OPTIONAL_INPUT(bias, "T")
    .OPTIONAL_INPUT(offset_w, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(strides, ListInt)
    .REQUIRED_ATTR(pads, ListInt)
    .ATTR(dilations, ListInt, {1, 1, 1, 1})
    .ATTR(groups, Int, 1)
    .ATTR(data_format, String, "NHWC")
    .ATTR(offset_x, Int, 0)
    .OP_END_FACTORY_REG(Conv2D)
#endif

} // namespace ge

#endif
