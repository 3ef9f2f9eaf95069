"""WeightQuantBatchMatmulV2 in each layout, with INT8 and with packed INT4."""

from types import SimpleNamespace

import ml_dtypes
import numpy as np
import pytest

import aclnn_py
from support import raw, samples
from support.accuracy import assert_same_bits, assert_within, noting
from support.arrays import FLOATS, random_array
from table.weights import dequantized_product, quantized

NAME = "aclnnWeightQuantBatchMatmulV2"


def described(array, dtype=None):
    """After 6 other elements, which the storage's shape leaves out."""
    elements = np.concatenate([np.zeros(6, array.dtype), array.ravel("K")])
    if dtype == "INT4":
        elements = elements[::2] & 15 | elements[1::2] << 4
    spec = raw.spec_of(array, data=elements, offset=6, storage=(array.size,))
    return spec.but(dtype=dtype or spec.dtype)


def draw(rng, bits):
    m, n = rng.choice([1, 1, 3, 8, 9, 50]), rng.choice([2, 6, 70, 300])
    k = rng.choice([2, 32, 70, 576, 4400 if n < 100 else 290])
    group = int(rng.choice([size for size in (0, 32, 32, 96, 320) if size <= k]))
    dtype = rng.choice(["FLOAT16", "BF16"])
    changes = quantized(m, k, n, group, None if group or rng.integers(2) else (1,))
    if rng.integers(2):
        changes["antiquantOffsetOptional"] = None
    if rng.integers(2):
        changes["biasOptional"] = raw.Spec((n,), "FLOAT" if dtype == "BF16" else dtype)
    arrays = samples.with_data(rng, samples.changed(samples.typed(NAME, dtype), changes))
    arrays["weight"] >>= 8 - bits
    arrays["antiquantScale"] /= 16
    return samples.map_arrays(lambda array: array.copy(rng.choice(["C", "F"])), arrays)


@pytest.mark.parametrize("bits", [8, 4])
def test_random_calls(isa, rng, set_threads, bits):
    for _ in range(30):
        arrays = draw(rng, bits)
        stored = {key: described(arrays[key]) for key in ("x", "antiquantScale")}
        stored["weight"] = described(arrays["weight"], f"INT{bits}")
        alone = np.zeros_like(arrays["y"])
        for threads, y in ((1, alone), (3, arrays["y"])):
            set_threads(threads)
            raw.run(NAME, arrays | stored | {"y": y})
        with noting(samples.map_arrays(lambda array: (array.shape, array.strides), arrays)):
            assert_within(alone, *dequantized_product(SimpleNamespace(**arrays)))
            assert_same_bits(arrays["y"], alone)


def test_the_even_element_is_in_the_low_bits():
    weight = raw.Spec((1, 4), "INT4", data=np.uint8([0x87, 0x1F]))
    one, y = np.float16([[1]]), np.zeros((1, 4), np.float16)
    changes = {"x": one, "weight": weight, "antiquantScale": one, "antiquantOffsetOptional": None}
    raw.run(NAME, samples.arguments(NAME, y=y, **changes))
    assert y.tolist() == [[7, -8, -1, 1]]


def test_python_takes_int4_arrays():
    weight = np.array([[7, -8, -1]], ml_dtypes.int4)
    y = aclnn_py.weight_quant_batch_matmul_v2(np.float16([[2]]), weight, [0.5], [1])
    assert y.tolist() == [[8, -7, 0]]


@pytest.mark.torch
@pytest.mark.parametrize("dtype", FLOATS[1:])
def test_against_pytorch(isa, rng, dtype):
    import torch

    for m, k, n, group in [(1, 576, 200, 32), (40, 300, 70, 64)]:
        x, weight = random_array(rng, (m, k), dtype), random_array(rng, (n, k), np.int8).T
        scale, offset = random_array(rng, (2, -(-k // group), n), dtype)
        y = aclnn_py.weight_quant_batch_matmul_v2(x, weight, scale, offset, None, group)
        x, weight, *groups = (torch.tensor(v.astype("f8")) for v in (x, weight, scale, offset))
        scale, offset = (each.repeat_interleave(group, 0)[:k] for each in groups)
        weight = (weight + offset) * scale
        assert_within(y, (x @ weight).numpy(), (abs(x) @ abs(weight)).numpy(), 2e-5)
