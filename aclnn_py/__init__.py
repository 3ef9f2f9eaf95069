"""CANN's operators on a CPU, over NumPy arrays.

>>> import aclnn_py
>>> aclnn_py.max_pool([[[1, 2], [4, 3]]], 2)
array([[[4.]]], dtype=float32)
"""

# Generated from src/catalog by ./dev generate. Do not edit.

from aclnn_py import _pickles as _pickles
from aclnn_py import capi
from aclnn_py._errors import AclnnError
from aclnn_py._executor import Executor
from aclnn_py._norm import (
    BatchNormBackwardResult,
    BatchNormExt2Result,
    BatchNormResult,
    GroupNormResult,
    InstanceNormResult,
    LayerNormResult,
    RmsNormResult,
    batch_norm,
    batch_norm_backward,
    batch_norm_ext2,
    group_norm,
    instance_norm,
    layer_norm,
    layer_norm_with_impl_mode,
    rms_norm,
)
from aclnn_py._operator import plan
from aclnn_py._pointwise import add, div, exp, mul, relu, sub
from aclnn_py._pooling import (
    AdaptiveMaxPool2dResult,
    MaxPool2dWithIndicesResult,
    adaptive_avg_pool2d,
    adaptive_avg_pool2d_backward,
    adaptive_max_pool2d,
    avg_pool2d,
    avg_pool2d_backward,
    avg_pool_update,
    global_average_pool,
    global_max_pool,
    max_pool,
    max_pool2d_with_indices,
    max_pool2d_with_indices_backward,
    max_pool_v3,
)
from aclnn_py._reduce import reduce_sum
from aclnn_py._resources import Stream, Workspace
from aclnn_py._settings import __version__, get_num_threads, set_num_threads, soc
from aclnn_py._shape import cast, cat, inplace_copy, inplace_fill_scalar
from aclnn_py._tensor import Tensor

__all__ = [
    "AclnnError",
    "AdaptiveMaxPool2dResult",
    "BatchNormBackwardResult",
    "BatchNormExt2Result",
    "BatchNormResult",
    "Executor",
    "GroupNormResult",
    "InstanceNormResult",
    "LayerNormResult",
    "MaxPool2dWithIndicesResult",
    "RmsNormResult",
    "Stream",
    "Tensor",
    "Workspace",
    "__version__",
    "adaptive_avg_pool2d",
    "adaptive_avg_pool2d_backward",
    "adaptive_max_pool2d",
    "add",
    "avg_pool2d",
    "avg_pool2d_backward",
    "avg_pool_update",
    "batch_norm",
    "batch_norm_backward",
    "batch_norm_ext2",
    "capi",
    "cast",
    "cat",
    "div",
    "exp",
    "get_num_threads",
    "global_average_pool",
    "global_max_pool",
    "group_norm",
    "inplace_copy",
    "inplace_fill_scalar",
    "instance_norm",
    "layer_norm",
    "layer_norm_with_impl_mode",
    "max_pool",
    "max_pool2d_with_indices",
    "max_pool2d_with_indices_backward",
    "max_pool_v3",
    "mul",
    "plan",
    "reduce_sum",
    "relu",
    "rms_norm",
    "set_num_threads",
    "soc",
    "sub",
]
