"""Rotary embedding as the product of complex numbers, and in place."""

import numpy as np
import pytest

from aclnn_py import rotary_position_embedding
from support.accuracy import assert_same_bits, assert_within
from support.arrays import FLOATS, STRIDED, random_array, random_view

each_mode = pytest.mark.parametrize("mode", [0, 1])
each_dtype = pytest.mark.parametrize("dtype", FLOATS)


@pytest.mark.torch
@each_mode
@each_dtype
def test_against_pytorch(isa, rng, mode, dtype):
    import torch

    def joined(first, second):
        pairs = np.stack([first, second], -1 if mode else -2)
        return pairs.reshape(*first.shape[:-1], -1)

    def as_complex(real, imaginary):
        return torch.complex(*(torch.tensor(x.astype(np.float64)) for x in (real, imaginary)))

    for _ in range(20):
        shape = (*rng.integers(1, 8, 3), rng.choice([1, 7, 32, 45, 512]))
        angles = rng.uniform(0, 7, (*np.where(rng.integers(2, size=3), shape[:3], 1), shape[3]))
        cos, sin = np.cos(angles).astype(dtype), np.sin(angles).astype(dtype)
        a, b = random_array(rng, (2, *shape), dtype)
        given = (random_view(rng, joined(*pair)) for pair in [(a, b), (cos, cos), (sin, sin)])
        product = (as_complex(a, b) * as_complex(cos, sin)).numpy()
        exact, size = joined(product.real, product.imag), joined(abs(product), abs(product))
        assert_within(rotary_position_embedding(*given, mode), exact, size)


@each_mode
@each_dtype
def test_any_input_may_be_the_output(isa, rng, mode, dtype):
    inputs = random_array(rng, (3, 2, 30, 9, 70), dtype)
    expected = rotary_position_embedding(*inputs, mode)
    for arrange in (np.copy, *STRIDED):
        for target in range(3):
            copies = list(map(arrange, inputs))
            rotary_position_embedding(*copies, mode, out=copies[target])
            assert_same_bits(copies[target], expected)
