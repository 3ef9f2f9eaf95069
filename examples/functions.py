"""The operators as plain functions, each checked against NumPy."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

import aclnn_py


def show(name: str, actual: np.ndarray, expected: np.ndarray) -> None:
    np.testing.assert_allclose(actual, expected, atol=1e-5)
    error = np.abs(actual - expected).max()
    verdict = f"within {error:.0e} of NumPy's" if error else "equal to NumPy's"
    print(f"{name:16} gives an array of {actual.shape}, {verdict}")


def standardized(x: np.ndarray, axes: tuple[int, ...], eps: float) -> np.ndarray:
    exact = x.astype(np.float64)
    return (exact - exact.mean(axes, keepdims=True)) / np.sqrt(exact.var(axes, keepdims=True) + eps)


x = np.random.default_rng(0).standard_normal((2, 3, 8, 8), np.float32)  # NCHW
nhwc = x.transpose(0, 2, 3, 1)
ones, zeros = [1, 1, 1], [0, 0, 0]

maxima = x.reshape(2, 3, 4, 2, 4, 2).max((3, 5))
show("max_pool", aclnn_py.max_pool(x, 2, strides=2), maxima)

y = aclnn_py.max_pool_v3(nhwc, (1, 2, 2, 1), (1, 2, 2, 1), "VALID", data_format="NHWC")
show("max_pool_v3", y, maxima.transpose(0, 2, 3, 1))

padded = np.pad(x, [(0, 0), (0, 0), (1, 1), (1, 1)], constant_values=np.nan)
windows = sliding_window_view(padded, (3, 3), (2, 3))
sums = np.nansum(windows, (4, 5))
y = aclnn_py.avg_pool_update(sums, x, (1, 1, 3, 3), (1, 1, 1, 1), "SAME", data_format="NCHW")
show("avg_pool_update", y, np.nanmean(windows, (4, 5)))

result = aclnn_py.batch_norm_ext2(nhwc, ones, zeros)
show("batch_norm_ext2", result.y, standardized(nhwc, (0, 1, 2), 1e-4))

y, mean, variance = aclnn_py.instance_norm(x, ones, zeros)
show("instance_norm", y, standardized(x, (2, 3), 1e-5))

try:
    aclnn_py.max_pool(x, 2, pads=5)
except aclnn_py.AclnnError as error:
    print(f"A refusal, with status {error.status}: {error}")
else:
    raise SystemExit("pads wider than the window were accepted")
