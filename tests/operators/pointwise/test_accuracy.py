"""The elementary functions and the activations over their whole range, against float64."""

from functools import partial

import numpy as np
import pytest
from ml_dtypes import bfloat16

import aclnn_py as ops
from support import activations
from support.accuracy import as_tuple, assert_within
from table.pointwise.unary import sinc

LEAST_NORMAL = np.finfo(np.float32).tiny


def slope(backward):
    return lambda x: backward(np.ones_like(x), x)


def gate(function, **options):
    """The activation of a gated function, whose other half is ones."""
    return lambda x: as_tuple(function(np.append(x, np.ones_like(x)), **options))[0]


SAME_NAME = "exp exp2 expm1 log log2 log10 log1p sin cos tan sinh cosh tanh sqrt reciprocal"
INVERSES = "sin cos tan sinh cosh tanh"
ELEMENTARY = {
    **{name: (getattr(ops, name), getattr(np, name)) for name in SAME_NAME.split()},
    **{f"a{f}": (getattr(ops, f"a{f}"), getattr(np, f"arc{f}")) for f in INVERSES.split()},
    "sinc": (ops.sinc, sinc),
    "power": (partial(ops.pow_tensor_scalar, exponent=7.25), lambda x: x**7.25),
    "power of 1.5": (partial(ops.pow_scalar_tensor, 1.5), lambda x: 1.5**x),
}
ACTIVATIONS = {
    "sigmoid": (ops.sigmoid, activations.sigmoid),
    "silu": (ops.silu, activations.silu),
    "gelu": (ops.gelu, activations.gelu_tanh),
    "gelu_v2": (ops.gelu_v2, activations.gelu_erf),
    "swi_glu": (gate(ops.swi_glu), activations.silu),
    "ge_glu_v3": (gate(ops.ge_glu_v3, activate_left=True), activations.gelu_erf),
    "tanh ge_glu_v3": (
        gate(ops.ge_glu_v3, approximate=1, activate_left=True),
        activations.gelu_tanh,
    ),
    "elu": (ops.elu, activations.elu),
    "scaled elu": (lambda x: ops.elu(x, 3, 0.5, 0.75), lambda x: activations.elu(x, 3, 0.5, 0.75)),
    "softplus": (ops.softplus, activations.softplus),
    "scaled softplus": (lambda x: ops.softplus(x, 3, 50), lambda x: activations.softplus(x, 3, 50)),
    "hardsigmoid": (ops.hardsigmoid, activations.hardsigmoid),
    "hardswish": (ops.hardswish, lambda x: x * activations.hardsigmoid(x)),
    "silu_backward": (slope(ops.silu_backward), activations.silu_slope),
    "gelu_backward": (slope(ops.gelu_backward), activations.gelu_tanh_slope),
    "sigmoid_backward": (slope(ops.sigmoid_backward), lambda y: y * (1 - y)),
    "tanh_backward": (slope(ops.tanh_backward), lambda y: (1 - y) * (1 + y)),
}
FUNCTIONS = ELEMENTARY | ACTIVATIONS

EVERY_16_BITS = np.arange(2**16, dtype=np.uint16)
SWEEPS = {
    "float16": EVERY_16_BITS.view(np.float16),
    "bfloat16": EVERY_16_BITS.view(bfloat16),
    # Every binade, and then more densely where the functions bend and where the tails end.
    "float32": np.concatenate(
        [
            np.arange(0, 2**32, 99_991).astype(np.uint32).view(np.float32),
            np.linspace(-15, 15, 30_011, dtype=np.float32),
            np.linspace(-130, 130, 20_011, dtype=np.float32),
        ]
    ),
}


@pytest.fixture(scope="module", params=FUNCTIONS)
def function(request):
    """Ours, its tolerance, and the exact results of each sweep."""
    ours, oracle = FUNCTIONS[request.param]
    with np.errstate(all="ignore"):
        exact = [oracle(x.astype(np.float64)) for x in SWEEPS.values()]
    return ours, 1e-6 if request.param in ELEMENTARY else 1e-5, exact


def test_sweep(isa, function):
    ours, tolerance, results = function
    for x, exact in zip(SWEEPS.values(), results, strict=True):
        y = ours(x)
        assert y.dtype == x.dtype
        with np.errstate(invalid="ignore"):  # of signalling NaNs
            assert_within(y, exact, np.maximum(np.abs(exact), LEAST_NORMAL), tolerance)


@pytest.mark.parametrize(("approximate", "exact"), [(0, -8.958688e-12), (1, -2.315442e-15)])
def test_the_tail_of_gelu_does_not_cancel(isa, approximate, exact):
    y = ops.gelu_v2(np.full(35, -7, np.float32), approximate)
    np.testing.assert_allclose(y, exact, 1e-5)
