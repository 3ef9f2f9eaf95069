"""CANN's pooling and normalization operators on a CPU, over NumPy arrays.

>>> import aclnn_py
>>> aclnn_py.max_pool([[[1, 2], [4, 3]]], 2)
array([[[4.]]], dtype=float32)
"""

from aclnn_py._average_pooling import (
    adaptive_avg_pool2d,
    adaptive_avg_pool2d_backward,
    avg_pool2d,
    avg_pool2d_backward,
    global_average_pool,
)
from aclnn_py._batch_norm import (
    BatchNormBackwardResult,
    BatchNormResult,
    batch_norm,
    batch_norm_backward,
)
from aclnn_py._errors import AclnnError
from aclnn_py._executor import Executor
from aclnn_py._max_pooling import (
    AdaptiveMaxPool2dResult,
    MaxPool2dWithIndicesResult,
    adaptive_max_pool2d,
    global_max_pool,
    max_pool2d_with_indices,
    max_pool2d_with_indices_backward,
)
from aclnn_py._normalization import (
    BatchNormExt2Result,
    InstanceNormResult,
    batch_norm_ext2,
    instance_norm,
)
from aclnn_py._operator import plan
from aclnn_py._pooling import avg_pool_update, max_pool, max_pool_v3
from aclnn_py._resources import Stream, Workspace
from aclnn_py._sample_norm import (
    GroupNormResult,
    LayerNormResult,
    RmsNormResult,
    group_norm,
    layer_norm,
    layer_norm_with_impl_mode,
    rms_norm,
)
from aclnn_py._settings import __version__, get_num_threads, set_num_threads, soc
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
    "avg_pool2d",
    "avg_pool2d_backward",
    "avg_pool_update",
    "batch_norm",
    "batch_norm_backward",
    "batch_norm_ext2",
    "get_num_threads",
    "global_average_pool",
    "global_max_pool",
    "group_norm",
    "instance_norm",
    "layer_norm",
    "layer_norm_with_impl_mode",
    "max_pool",
    "max_pool2d_with_indices",
    "max_pool2d_with_indices_backward",
    "max_pool_v3",
    "plan",
    "rms_norm",
    "set_num_threads",
    "soc",
]
